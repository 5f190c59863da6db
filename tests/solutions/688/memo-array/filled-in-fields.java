class Solution {
    int[] dx = {-2, -2, -1, -1, 1, 1, 2, 2};
    int[] dy = {-1, 1, -2, 2, -2, 2, -1, 1};
    double[][][] dp;
    int size;

    public double knightProbability(int n, int k, int row, int column) {
        size = n;
        dp = new double[k + 1][n][n];
        for (double[][] layer : dp) {
            for (double[] line : layer) {
                Arrays.fill(line, -1.0);
            }
        }
        return helper(k, row, column);
    }

    boolean isValid(int x, int y) {
        return x >= 0 && y >= 0 && x < size && y < size;
    }

    double helper(int moves, int x, int y) {
        if (moves == 0) {
            return 1.0;
        }
        if (dp[moves][x][y] != -1.0) {
            return dp[moves][x][y];
        }
        double ans = 0.0;
        for (int i = 0; i < 8; i++) {
            int newX = x + dx[i];
            int newY = y + dy[i];
            if (isValid(newX, newY)) {
                ans += 0.125 * helper(moves - 1, newX, newY);
            }
        }
        return dp[moves][x][y] = ans;
    }
}
