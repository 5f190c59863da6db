// Clang's command lines. The build uses them too, since a precompiled header fits only the options that made it.
// Each writes to standard output, as the package copies a whole file on every write to it.

const MEGABYTE = 2 ** 20;
/** The judge's. It comes first in memory, so that an overflow traps instead of overwriting data. */
export const STACK_BYTES = 8 * MEGABYTE;
const MEMORY_BYTES = 512 * MEGABYTE;
/** AddressSanitizer's map of the memory follows the stack. */
const SHADOW_BYTES = MEMORY_BYTES / 8;

const words = (text: string): string[] => text.trim().split(/\s+/);

// The compiler proper is called, since its driver would cost a further start of a 74 MB program.
const COMPILER = words(`
  clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -mrelocation-model static -O1 -disable-free
  -fvisibility=hidden -mconstructor-aliases -discard-value-names -disable-llvm-verifier`);

const HEADERS = words(`
  -resource-dir /usr -isystem / -internal-isystem /usr/include/c++/v1 -internal-isystem /usr/include
  -internal-isystem /usr/include/wasm32-wasip1 -std=gnu++23 -fgnuc-version=4.2.1`);

/** The judge's sanitisers. Endless loops and recursions must stay endless, and unset variables must not be lucky. */
const CHECKS = words(`
  -fsanitize=address,array-bounds,signed-integer-overflow,integer-divide-by-zero,shift-exponent,float-cast-overflow,vla-bound
  -fsanitize-address-use-after-return=never -mllvm -asan-instrumentation-with-call-threshold=0
  -mllvm -asan-mapping-offset=${STACK_BYTES}
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -fno-finite-loops -fno-optimize-sibling-calls
  -fno-delete-null-pointer-checks -ftrivial-auto-var-init=pattern`);

/** What the build runs once. */
export const PRECOMPILE_PRELUDE = [
  ...[...COMPILER, ...HEADERS, ...CHECKS],
  ...words(`-emit-pch -fpch-instantiate-templates -fno-pch-timestamp -o - -x c++-header /bits/stdc++.h`),
];
export const COMPILE_RUNTIME = [
  ...[...COMPILER, ...HEADERS],
  ...words(`-O2 -fno-builtin-malloc -DSHADOW_START=${STACK_BYTES} -emit-obj -o - runtime.cpp`),
];

/** From main.cpp to LLVM's intermediate form, not yet optimised, with each instruction's line. */
export const TRANSLATE = [
  ...[...COMPILER, ...HEADERS, ...CHECKS],
  ...words(`
    -include-pch /usr/lib/prelude.pch -fno-validate-pch -debug-info-kind=line-tables-only -disable-llvm-passes
    -Wuninitialized -Wno-sometimes-uninitialized -Werror=return-type -fno-caret-diagnostics -ferror-limit 1 -emit-llvm -o - main.cpp`),
];

/** From main.ll to an object file. */
export const GENERATE = [...COMPILER, ...CHECKS, ...words("-emit-obj -o - main.ll")];

export const LIBRARIES = [
  ...["crt1-reactor.o", "libc++.a", "libc++abi.a", "libc-printscan-long-double.a", "libc.a"].map(
    (file) => `lib/wasm32-wasip1/${file}`,
  ),
  "lib/wasm32-wasip1/libwasi-emulated-process-clocks.a",
  "lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
];

/** From main.o to a program. imports.txt lists the functions that JavaScript supplies. */
export const LINK = [
  ...words("wasm-ld -m wasm32 main.o /usr/lib/runtime.o"),
  ...LIBRARIES.map((file) => `/usr/${file}`),
  ...["malloc", "calloc", "realloc", "aligned_alloc", "free"].map((name) => `--wrap=${name}`),
  ...words(`
    --allow-undefined-file=imports.txt --entry _initialize --export=knight_lines --export=__stack_pointer --strip-all
    --stack-first -z stack-size=${STACK_BYTES} --global-base=${STACK_BYTES + SHADOW_BYTES}
    --max-memory=${MEMORY_BYTES} -o -`),
];
