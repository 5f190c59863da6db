class Solution:
    def probabilityOfHeads(self, prob, target):
        n = len(prob)
        dp = [[0] * (target + 1) for _ in range(n + 1)]
        dp[0][0] = 1
        for i in range(1, n + 1):
            p = prob[i - 1]
            dp[i][0] = dp[i - 1][0] * (1 - p)
            for j in range(1, target + 1):
                dp[i][j] = dp[i - 1][j - 1] * p + dp[i - 1][j] * (1 - p)
        return dp[n][target]
