class Solution:
    def new21Game(self, n, k, maxPts):
        @cache
        def win(score):
            if score >= k:
                return 1 if score <= n else 0
            total = 0
            for draw in range(1, maxPts + 1):
                total += win(score + draw)
            return total / maxPts

        return win(0)
