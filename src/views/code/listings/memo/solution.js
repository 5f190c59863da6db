const JUMPS = [
  [1, 2], [2, 1], [2, -1], [1, -2],
  [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

var knightProbability = function (n, k, row, column) {
  const memo = new Map();
  function p(r, c, left) {
    if (r < 0 || r >= n || c < 0 || c >= n)
      return 0; //@ off
    if (left === 0) return 1; //@ safe
    const key = (left * n + r) * n + c;
    if (memo.has(key)) return memo.get(key); //@ hit
    let total = 0; //@ enter
    for (const [dr, dc] of JUMPS)
      total += p(r + dr, c + dc, left - 1); //@ jump
    memo.set(key, total / 8); //@ return
    return total / 8;
  }
  return p(row, column, k); //@ start answer
};
