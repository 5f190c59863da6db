class Solution {
public:
    int dx[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
    int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};

    double solve(int i, int j, int k, int n, vector<vector<vector<double>>>& dp) {
        if (i < 0 || j < 0 || i >= n || j >= n) return 0;
        if (k == 0) return 1;
        if (dp[i][j][k] != -1) return dp[i][j][k];
        double ans = 0;
        for (int d = 0; d < 8; d++) {
            ans += solve(i + dx[d], j + dy[d], k - 1, n, dp);
        }
        return dp[i][j][k] = ans / 8.0;
    }

    double knightProbability(int n, int k, int row, int column) {
        vector<vector<vector<double>>> dp(n, vector<vector<double>>(n, vector<double>(k + 1, -1)));
        return solve(row, column, k, n, dp);
    }
};
