// Everything that translated code may name.

import { array, newArray, store, storeChecked, within } from "./arrays";
import { box, primitiveText, unbox } from "./boxes";
import { at, isCaught, lackNow, notNull } from "./exceptions";
import { Instance } from "./instance";
import { boundedText } from "./memory";
import { divisor, doubleToInt, doubleToLong, longToFloat, wrapLong } from "./numbers";
import { cast, identical, isInstance, ready, text } from "./objects";

const SUPPORT = {
  ...{ array, newArray, store, storeChecked, within },
  ...{ box, primitiveText, unbox, boundedText },
  ...{ at, isCaught, lackNow, notNull },
  ...{ divisor, doubleToInt, doubleToLong, longToFloat, wrapLong },
  ...{ Instance, cast, identical, isInstance, ready, text },
};

/** Makes a function of translated statements, which may also name the `extras`. */
export function link(code: string, extras: Record<string, unknown> = {}): () => unknown {
  const names = { ...SUPPORT, ...extras };
  const run = new Function("names", `"use strict"; const { ${Object.keys(names)} } = names;\n${code}`);
  return () => run(names);
}
