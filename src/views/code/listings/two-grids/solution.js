const JUMPS = [
  [1, 2], [2, 1], [2, -1], [1, -2],
  [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

var knightProbability = function (n, k, row, column) {
  const grid = () =>
    Array.from({ length: n }, () => Array(n).fill(0));
  let cur = grid();
  cur[row][column] = 1; //@ start
  for (let step = 1; step <= k; step++) {
    const next = grid(); //@ move
    for (let r = 0; r < n; r++)
      for (let c = 0; c < n; c++) {
        if (cur[r][c] === 0) continue; //@ square
        for (const [dr, dc] of JUMPS) {
          const nr = r + dr, nc = c + dc;
          if (nr < 0 || nr >= n || nc < 0 || nc >= n)
            continue; //@ spill
          next[nr][nc] += cur[r][c] / 8; //@ pour
        }
      }
    cur = next; //@ swap
  }
  return cur.flat().reduce((a, b) => a + b); //@ answer
};
