// The worker that runs JavaScript.

import { compileJavaScript } from "../../javascript/index.js";
import { guardArrays } from "../array-guard.js";
import { serve } from "../serve.js";

serve({ start: () => compileJavaScript, beforeEach: guardArrays() });
