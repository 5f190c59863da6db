class Solution {
    static final int MOD = 1_000_000_007;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        // prev[r][c]: the paths that leave from (r, c), with one move fewer.
        int[][] prev = new int[m][n];
        for (int left = 1; left <= maxMove; left++) {
            int[][] cur = new int[m][n];
            for (int r = 0; r < m; r++)
                for (int c = 0; c < n; c++)
                    for (int[] step : STEPS) {
                        int nr = r + step[0], nc = c + step[1];
                        if (nr < 0 || nr >= m || nc < 0 || nc >= n)
                            cur[r][c] = (cur[r][c] + 1) % MOD;
                        else
                            cur[r][c] = (cur[r][c] + prev[nr][nc]) % MOD;
                    }
            prev = cur;
        }
        return prev[startRow][startColumn];
    }
}
