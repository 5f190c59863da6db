class Solution {
    public double soupServings(int n) {
        int m = (n + 24) / 25;
        if (m >= 200) return 1;
        double[][] dp = new double[m + 1][m + 1];
        dp[0][0] = 0.5;
        for (int b = 1; b <= m; b++) dp[0][b] = 1;
        for (int a = 1; a <= m; a++) {
            for (int b = 1; b <= m; b++) {
                double sum = 0;
                for (int t = 0; t < 4; t++) {
                    sum += dp[Math.max(0, a - 4 + t)][Math.max(0, b - t)];
                }
                dp[a][b] = sum / 4;
            }
        }
        return dp[m][m];
    }
}
