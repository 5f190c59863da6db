// The worker that runs TypeScript.

import { compileTypeScript } from "../../typescript/index.js";
import { guardArrays } from "../array-guard.js";
import { serve } from "../serve.js";

serve({ start: () => compileTypeScript, beforeEach: guardArrays() });
