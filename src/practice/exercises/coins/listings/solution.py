class Solution:
    def probabilityOfHeads(self, prob, target):
        # dp[h]: the chance of h heads among the coins so far.
        dp = [0.0] * (target + 1)
        dp[0] = 1
        for p in prob:
            # Downward, so that dp[h - 1] is still from before this coin.
            for h in range(target, 0, -1):
                dp[h] = dp[h] * (1 - p) + dp[h - 1] * p
            dp[0] = dp[0] * (1 - p)
        return dp[target]
