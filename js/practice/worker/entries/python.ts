// The worker that runs Python.

import { pythonCompiler } from "../../python/index.js";
import { startPyodide } from "../../python/pyodide.js";
import { serve } from "../serve.js";

serve({
  async start(assets, onProgress) {
    const compile = pythonCompiler(await startPyodide(assets, onProgress));
    onProgress(1);
    return compile;
  },
});
