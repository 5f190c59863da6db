// The little of an operating system that a solution may use: output, a clock and random bytes. It has no input.

const [SUCCESS, BAD_FILE] = [0, 8];

type SystemCall = (...values: never[]) => number;

/** Supplies each WASI function that `module` imports. */
export function systemImports(
  module: WebAssembly.Module,
  memory: () => DataView,
  print: (text: string) => void,
): WebAssembly.ModuleImports {
  const decoder = new TextDecoder();
  function answer(...addressesAndValues: [number, number][]): number {
    for (const [address, value] of addressesAndValues) memory().setUint32(address, value, true);
    return SUCCESS;
  }
  const calls: Record<string, SystemCall> = {
    fd_write(_file: number, parts: number, count: number, written: number) {
      const view = memory();
      let total = 0;
      for (let part = parts; part < parts + 8 * count; part += 8) {
        const bytes = new Uint8Array(view.buffer, view.getUint32(part, true), view.getUint32(part + 4, true));
        if (bytes.length > 0) print(decoder.decode(bytes, { stream: true }));
        total += bytes.length;
      }
      return answer([written, total]);
    },
    environ_sizes_get: (count: number, size: number) => answer([count, 0], [size, 0]),
    clock_time_get(_clock: number, _precision: bigint, time: number) {
      memory().setBigUint64(time, BigInt(Date.now()) * 1_000_000n, true);
      return SUCCESS;
    },
    random_get(start: number, length: number) {
      crypto.getRandomValues(new Uint8Array(memory().buffer, start, length));
      return SUCCESS;
    },
  };
  return Object.fromEntries(
    WebAssembly.Module.imports(module).map(({ name }) => [name, calls[name] ?? (() => BAD_FILE)]),
  );
}
