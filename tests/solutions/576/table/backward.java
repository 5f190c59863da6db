class Solution {
    public int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        final int MOD = 1_000_000_007;
        int[][] dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        long[][][] dp = new long[maxMove + 1][m][n];
        for (int k = 1; k <= maxMove; k++) {
            for (int r = 0; r < m; r++) {
                for (int c = 0; c < n; c++) {
                    for (int[] d : dirs) {
                        int nr = r + d[0];
                        int nc = c + d[1];
                        if (nr < 0 || nr >= m || nc < 0 || nc >= n) {
                            dp[k][r][c] += 1;
                        } else {
                            dp[k][r][c] += dp[k - 1][nr][nc];
                        }
                    }
                    dp[k][r][c] %= MOD;
                }
            }
        }
        return (int) dp[maxMove][startRow][startColumn];
    }
}
