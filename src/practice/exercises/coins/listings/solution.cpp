class Solution {
public:
    double probabilityOfHeads(vector<double>& prob, int target) {
        // dp[h]: the chance of h heads among the coins so far.
        vector<double> dp(target + 1);
        dp[0] = 1;
        for (double p : prob) {
            // Downward, so that dp[h - 1] is still from before this coin.
            for (int h = target; h > 0; h--)
                dp[h] = dp[h] * (1 - p) + dp[h - 1] * p;
            dp[0] = dp[0] * (1 - p);
        }
        return dp[target];
    }
};
