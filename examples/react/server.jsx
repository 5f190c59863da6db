// Prints the page that it is given, with the lesson already rendered in it.

import { readFileSync } from "node:fs";
import { renderToString } from "react-dom/server";
import { Lesson } from "./lesson.jsx";

const page = readFileSync(process.argv[2], "utf8");
process.stdout.write(page.replace("<main></main>", () => `<main>${renderToString(<Lesson />)}</main>`));
