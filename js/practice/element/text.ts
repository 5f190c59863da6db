// What the element says when it has no box to show.

import { loader } from "../../../locales/en.json";
import { loader as chinese } from "../../../locales/zh.json";
import { languageOf, tagOf } from "../../locale.js";

/** In the language of `element`. */
export function loaderText(id: keyof typeof loader, element: Element, cause = ""): string {
  return (languageOf(tagOf(element)) === "zh" ? chinese : loader)[id].replace("{cause}", () => cause);
}
