var knightProbability = function (n, k, row, column) {
  const dr = [-2, -2, -1, -1, 1, 1, 2, 2];
  const dc = [-1, 1, -2, 2, -2, 2, -1, 1];
  let front = new Float64Array(n * n);
  let back = new Float64Array(n * n);
  front[row * n + column] = 1;
  while (k-- > 0) {
    back.fill(0);
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < n; c++) {
        for (let d = 0; d < 8; d++) {
          const nr = r + dr[d], nc = c + dc[d];
          if (nr >= 0 && nc >= 0 && nr < n && nc < n) back[nr * n + nc] += front[r * n + c] * 0.125;
        }
      }
    }
    [front, back] = [back, front];
  }
  let total = 0;
  for (const p of front) total += p;
  return total;
};
