class Solution:
    def findPaths(self, m, n, maxMove, startRow, startColumn):
        MOD = 10**9 + 7
        prev = [[0] * n for _ in range(m)]
        for _ in range(maxMove):
            cur = [[0] * n for _ in range(m)]
            for r in range(m):
                for c in range(n):
                    up = prev[r - 1][c] if r > 0 else 1
                    down = prev[r + 1][c] if r < m - 1 else 1
                    west = prev[r][c - 1] if c > 0 else 1
                    east = prev[r][c + 1] if c < n - 1 else 1
                    cur[r][c] = (up + down + west + east) % MOD
            prev = cur
        return prev[startRow][startColumn]
