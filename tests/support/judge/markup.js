// Reads the trees of src/markup/html.rs as a browser would show them.

const BLOCKS = ["div", "p", "pre", "li", "details", "summary"];

const childrenOf = ({ tag, children }, isUnfolded) =>
  tag === "details" && !isUnfolded ? children.filter((child) => child.tag === "summary") : children;

/** The text, with a line for each block. */
export function textOf(node, { isUnfolded = false } = {}) {
  function inside(parent) {
    const text = parent.text + childrenOf(parent, isUnfolded).map(inside).join("");
    return BLOCKS.includes(parent.tag) ? `\n${text}\n` : text;
  }
  return node ? inside(node).replace(/\n+/g, "\n").trim() : "";
}

/** An attribute's value on each element that has it. */
export function valuesOf(node, attribute, { isUnfolded = true } = {}) {
  if (!node) return [];
  const own = node.attributes.filter(([name]) => name === attribute).map(([, value]) => value);
  return [...own, ...childrenOf(node, isUnfolded).flatMap((child) => valuesOf(child, attribute, { isUnfolded }))];
}
