class Solution {
    static final int MOD = 1000000007;
    int[] dr = {0, 0, 1, -1};
    int[] dc = {1, -1, 0, 0};
    Integer[][][] memo;

    public int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        memo = new Integer[m][n][maxMove + 1];
        return dfs(m, n, maxMove, startRow, startColumn);
    }

    private int dfs(int m, int n, int moves, int r, int c) {
        if (r < 0 || c < 0 || r >= m || c >= n) return 1;
        if (moves == 0) return 0;
        if (memo[r][c][moves] != null) return memo[r][c][moves];
        int count = 0;
        for (int d = 0; d < 4; d++) {
            count = (count + dfs(m, n, moves - 1, r + dr[d], c + dc[d])) % MOD;
        }
        memo[r][c][moves] = count;
        return count;
    }
}
