// What the runtimes are told of the knight's problem, for tests that call them without the page's Rust.

const whole = (name, most) => ({ name, isList: false, most });

export const KNIGHT = {
  name: "knightProbability",
  parameters: [whole("n", 25), whole("k", 100), whole("row", 25), whole("column", 25)],
  isCount: false,
  depth: { parameter: 1, perCall: 1 },
  aliases: {
    name: "prob|knight|chance",
    parameters: [
      "n|size|boardsize|dim|dimension",
      "k|(n|num|max|total)?(steps?|moves?)",
      "(start|source|src|init|s)?(row|r|x|i)|(row|x)(start|0)",
      "(start|source|src|init|s)?(column|col|c|y|j)|(col|y)(start|0)",
    ],
    symmetric: [2, 3],
  },
};
