class Solution {
  static final int[][] JUMPS = {
    {1, 2}, {2, 1}, {2, -1}, {1, -2},
    {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

  public double knightProbability(
      int n, int k, int row, int column) {
    double[][] cur = new double[n][n];
    cur[row][column] = 1; //@ start
    for (int step = 1; step <= k; step++) {
      double[][] next = new double[n][n]; //@ move
      for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
          if (cur[r][c] == 0) continue; //@ square
          for (int[] j : JUMPS) {
            int nr = r + j[0], nc = c + j[1];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n)
              continue; //@ spill
            next[nr][nc] += cur[r][c] / 8; //@ pour
          }
        }
      cur = next; //@ swap
    }
    double total = 0;
    for (double[] line : cur)
      for (double water : line) total += water;
    return total; //@ answer
  }
}
