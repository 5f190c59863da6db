from functools import lru_cache

HOPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        @lru_cache(None)
        def paths(steps, i, j):
            if not (0 <= i < n and 0 <= j < n):
                return 0
            if steps == 0:
                return 1
            return sum(paths(steps - 1, i + di, j + dj) for di, dj in HOPS)

        return paths(k, row, column) / 8 ** k
