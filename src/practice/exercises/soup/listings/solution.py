class Solution:
    def soupServings(self, n):
        # From here on, the answer is within 1e-5 of 1.
        if n >= 4800:
            return 1
        memo = {}

        def p(a, b):
            if a <= 0 and b <= 0:
                return 0.5
            if a <= 0:
                return 1
            if b <= 0:
                return 0
            if (a, b) not in memo:
                total = p(a - 4, b) + p(a - 3, b - 1) + p(a - 2, b - 2) + p(a - 1, b - 3)
                memo[a, b] = total / 4
            return memo[a, b]

        units = (n + 24) // 25
        return p(units, units)
