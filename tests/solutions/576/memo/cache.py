class Solution:
    def findPaths(self, m: int, n: int, maxMove: int, startRow: int, startColumn: int) -> int:
        MOD = 10**9 + 7

        @cache
        def paths(r, c, left):
            if r < 0 or r >= m or c < 0 or c >= n:
                return 1
            if left == 0:
                return 0
            total = 0
            for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                total += paths(r + dr, c + dc, left - 1)
            return total % MOD

        return paths(startRow, startColumn, maxMove)
