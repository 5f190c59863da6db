// Written by `cargo test` from src/settings/table.rs. Change that file, not this one.

/** Each is also an attribute and a query parameter. */
export interface Settings {
  /** The side of a square board, 1 to 256. Null when the board is not square. */
  n: number | null;
  /** Rows and columns, in place of `n`. As text, "4x3". */
  board: [rows: number, columns: number] | null;
  /** Moves, 0 to 10,000. */
  k: number;
  /** The start's row, from 0 at the top. */
  row: number;
  /** The start's column, from 0 at the left. */
  column: number;
  /** A name, or up to 32 jumps within ±8. As text, "0,1 0,-1". */
  piece: "knight" | "king" | "orthogonal" | [rows: number, columns: number][];
  /** Squares that drain like the edge. As text, "3,0 3,2". */
  holes: [row: number, column: number][];
  /** The move shown, 0 to k. In the backward view, the moves left. */
  step: number;
  /** The place in a code view's trace, from 0. */
  traceStep: number;
  /** Whether to play once the element is visible. */
  autoplay: boolean;
  /** Whether to start again after the last move. */
  loop: boolean;
  /** The first and last step to play. As text, "2-5". */
  range: [first: number, last: number] | null;
  /** Moves a second, 0.1 to 60. */
  speed: number;
  /** How a chance becomes a size. "fit" magnifies water that is too little to see. */
  scale: "fit" | "absolute" | "log";
  /** "auto" is tilted in the forward view, and flat in the others. */
  camera: "auto" | "tilted" | "flat";
  /** A square that is shown as if pointed at. As text, "1,2". */
  highlight: [row: number, column: number] | null;
  /** "auto" follows the text colour around the element. */
  theme: "auto" | "light" | "dark";
  /** What to show. */
  view: "forward" | "backward" | "both" | "lifetime" | "tree" | "brute-force" | "memo" | "two-grids" | "mistake" | "predict";
  /** What the headline measures: a chance, or a count of paths modulo 10⁹+7. */
  quantity: "chance" | "paths" | "fallen" | "returns";
  /** With "all", every square of the forward view starts with one path. */
  starts: "one" | "all";
  /** One word a square, row by row. As text, "1 2 3 4". */
  labels: string[] | null;
  /** Which mistake the mistake view shows. */
  mistake: "valid-moves" | "comes-back" | "int32-overflow" | "int64-overflow" | "float-overflow" | "equal-paths" | "memo-without-moves" | "one-move-short" | "one-move-extra";
  /** The language of a code view's listing. */
  language: "java" | "python" | "cpp" | "javascript" | "rust";
  /** Whether the forward view also drops pieces that jump at random. */
  simulate: boolean;
  /** How many pieces `simulate` drops, 1 to 10,000. */
  walkers: number;
  /** The same seed drops them the same way. */
  seed: number;
  /** What choosing a square does: set the start, or dig and fill holes. */
  tool: "start" | "holes";
  /** Your own text, in place of the narration. */
  caption: string | null;
  /** Whether the reader is kept from changing the problem or leaving `range`. */
  lock: boolean;
  /** Whether the answer stays hidden until the reader has typed theirs. */
  ask: boolean;
  /** Parts to leave out. As text, "answer chart". */
  hide: ("answer" | "code" | "controls" | "inputs" | "chart" | "figures" | "tanks" | "legend" | "narration" | "numbers" | "speed" | "scale")[];
}

export type MistakeId = Settings["mistake"];

export const defaults: Settings = {
  n: 8,
  board: null,
  k: 10,
  row: 0,
  column: 0,
  piece: "knight",
  holes: [],
  step: 0,
  traceStep: 0,
  autoplay: false,
  loop: false,
  range: null,
  speed: 1,
  scale: "fit",
  camera: "auto",
  highlight: null,
  theme: "auto",
  view: "forward",
  quantity: "chance",
  starts: "one",
  labels: null,
  mistake: "valid-moves",
  language: "java",
  simulate: false,
  walkers: 1000,
  seed: 0,
  tool: "start",
  caption: null,
  lock: false,
  ask: false,
  hide: [],
};
