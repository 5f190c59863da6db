// The problem solved the plain way, with nothing shared with the product.

export const JUMPS = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

/** The n×n chances after k moves. */
export function massAfter(n, k, row, column) {
  const dry = () => Array.from({ length: n }, () => Array(n).fill(0));
  let grid = dry();
  grid[row][column] = 1;
  for (let move = 0; move < k; move++) {
    const next = dry();
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < n; c++) {
        for (const [down, right] of JUMPS) {
          if (next[r + down]?.[c + right] !== undefined) next[r + down][c + right] += grid[r][c] / 8;
        }
      }
    }
    grid = next;
  }
  return grid;
}

export function chance(n, k, row, column) {
  return massAfter(n, k, row, column).flat().reduce((sum, mass) => sum + mass);
}
