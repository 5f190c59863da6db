// The build under test: that of `scripts/build --quick`, or with KNIGHT_BUILD=release that of `scripts/build`.

import { pathToFileURL } from "node:url";
import { QUICK_BUILD, root } from "../../scripts/lib/project.mjs";

export const isRelease = process.env.KNIGHT_BUILD === "release";

export const [dist, pkg] = ["dist", "pkg"].map((name) =>
  pathToFileURL(`${isRelease ? root : `${QUICK_BUILD}/`}${name}/`),
);
