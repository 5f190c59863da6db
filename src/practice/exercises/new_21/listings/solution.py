class Solution:
    def new21Game(self, n, k, maxPts):
        # win[s]: the chance of winning from a score of s.
        win = [0.0] * (k + maxPts)
        # The sum of the maxPts scores after s.
        window = 0
        for s in range(k, k + maxPts):
            win[s] = 1 if s <= n else 0
            window += win[s]
        for s in range(k - 1, -1, -1):
            win[s] = window / maxPts
            window += win[s]           # enters
            window -= win[s + maxPts]  # leaves
        return win[0]
