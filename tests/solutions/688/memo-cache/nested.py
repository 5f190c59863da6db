class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        moves = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

        @cache
        def dp(r, c, left):
            if r < 0 or r >= n or c < 0 or c >= n:
                return 0
            if left == 0:
                return 1
            total = 0
            for dr, dc in moves:
                total += dp(r + dr, c + dc, left - 1)
            return total / 8

        return dp(row, column, k)
