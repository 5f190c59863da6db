// Modules that have no types of their own. scripts/lib/runtimes.mjs supplies the last two.

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}

declare module "#pyodide-lock-info" {
  const info: import("pyodide").LockfileInfo;
  export default info;
}

declare module "*.py" {
  const source: string;
  export default source;
}
