// The worker that runs Java.

import { compileJava } from "../../java/index.js";
import { guardArrays } from "../array-guard.js";
import { serve } from "../serve.js";

serve({ start: () => compileJava, beforeEach: guardArrays() });
