class Solution {
  static final int[][] JUMPS = {
    {1, 2}, {2, 1}, {2, -1}, {1, -2},
    {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
  Double[][][] memo;

  public double knightProbability(
      int n, int k, int row, int column) {
    memo = new Double[n][n][k + 1];
    return p(n, row, column, k); //@ start answer
  }

  double p(int n, int r, int c, int left) {
    if (r < 0 || r >= n || c < 0 || c >= n)
      return 0; //@ off
    if (left == 0) return 1; //@ safe
    if (memo[r][c][left] != null)
      return memo[r][c][left]; //@ hit
    double total = 0; //@ enter
    for (int[] j : JUMPS)
      total += p(n, r + j[0], c + j[1], left - 1); //@ jump
    return memo[r][c][left] = total / 8; //@ return
  }
}
