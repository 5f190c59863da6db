// Pyodide refuses a classic worker, which it knows by a working `importScripts`. A module worker
// cannot start in an opaque origin, and a bundled Pyodide needs none. Import this before Pyodide.

Reflect.set(globalThis, "importScripts", undefined);
