class Solution {
public:
    double new21Game(int n, int k, int maxPts) {
        vector<double> dp(k + maxPts);
        for (int i = k; i <= n && i < k + maxPts; i++) dp[i] = 1;
        double window = min(n - k + 1, maxPts);
        for (int i = k - 1; i >= 0; i--) {
            dp[i] = window / maxPts;
            window += dp[i];
            window -= dp[i + maxPts];
        }
        return dp[0];
    }
};
