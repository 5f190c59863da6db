class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        dx = [2, 1, -1, -2, -2, -1, 1, 2]
        dy = [1, 2, 2, 1, -1, -2, -2, -1]

        def inside(x, y):
            return 0 <= x < n and 0 <= y < n

        @lru_cache(maxsize=None)
        def go(x, y, made):
            if made == k:
                return 1.0
            p = 0.0
            for d in range(8):
                nx = x + dx[d]
                ny = y + dy[d]
                if inside(nx, ny):
                    p += 0.125 * go(nx, ny, made + 1)
            return p

        return go(row, column, 0)
