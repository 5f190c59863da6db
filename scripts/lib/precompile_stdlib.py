"""Runs in Pyodide at build time. Compiling the modules it starts with is most of its start-up."""

import importlib.util
import marshal
import sys
import zipfile

# The flags of a .pyc that is never compared with its source, and the unused hash of that source.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def precompile(target: str) -> None:
    """Copies the standard library, with bytecode in place of each module that is loaded by now."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    # Left uncompressed, since gzip does better on the whole. A bare ZipInfo has a fixed date.
    with zipfile.ZipFile(library) as original, zipfile.ZipFile(target, "w") as copy:
        for name in original.namelist():
            contents, path = original.read(name), f"{library}/{name}"
            if path in loaded:
                code = compile(contents, path, "exec", dont_inherit=True)
                name, contents = f"{name}c", importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
            copy.writestr(zipfile.ZipInfo(name), contents)
