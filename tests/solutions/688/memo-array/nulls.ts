function knightProbability(n: number, k: number, row: number, column: number): number {
  const rowStep = [1, 1, -1, -1, 2, 2, -2, -2];
  const colStep = [2, -2, 2, -2, 1, -1, 1, -1];
  const memo: (number | null)[][][] = Array.from({ length: n }, () => Array.from({ length: n }, () => Array(k + 1).fill(null)));

  function probability(r: number, c: number, remaining: number): number {
    if (remaining === 0) return 1;
    if (memo[r][c][remaining] !== null) return memo[r][c][remaining]!;
    let result = 0;
    for (let i = 0; i < 8; i++) {
      const nextR = r + rowStep[i];
      const nextC = c + colStep[i];
      if (nextR < 0 || nextC < 0 || nextR >= n || nextC >= n) continue;
      result += probability(nextR, nextC, remaining - 1) / 8;
    }
    memo[r][c][remaining] = result;
    return result;
  }

  return probability(row, column, k);
}
