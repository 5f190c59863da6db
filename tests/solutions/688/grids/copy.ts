function knightProbability(n: number, k: number, row: number, column: number): number {
  const dirs: [number, number][] = [[2, 1], [2, -1], [1, 2], [1, -2], [-1, 2], [-1, -2], [-2, 1], [-2, -1]];
  const dp: number[][] = Array.from({ length: n }, () => Array(n).fill(0));
  dp[row][column] = 1;
  for (let step = 0; step < k; step++) {
    const before = dp.map((line) => [...line]);
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < n; c++) {
        let inflow = 0;
        for (const [dr, dc] of dirs) {
          const pr = r - dr;
          const pc = c - dc;
          if (pr >= 0 && pr < n && pc >= 0 && pc < n) {
            inflow += before[pr][pc];
          }
        }
        dp[r][c] = inflow / 8;
      }
    }
  }
  let total = 0;
  for (const line of dp) {
    for (const value of line) {
      total += value;
    }
  }
  return total;
}
