class Solution:
    def new21Game(self, n: int, k: int, maxPts: int) -> float:
        if k == 0:
            return 1
        dp = [0] * (n + 1)
        dp[0] = 1
        window = 1
        answer = 0
        for i in range(1, n + 1):
            dp[i] = window / maxPts
            if i < k:
                window += dp[i]
            else:
                answer += dp[i]
            if 0 <= i - maxPts < k:
                window -= dp[i - maxPts]
        return answer
