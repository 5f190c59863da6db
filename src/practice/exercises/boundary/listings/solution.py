MOD = 10**9 + 7
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

class Solution:
    def findPaths(self, m, n, maxMove, startRow, startColumn):
        # prev[r][c]: the paths that leave from (r, c), with one move fewer.
        prev = [[0] * n for _ in range(m)]
        for left in range(maxMove):
            cur = [[0] * n for _ in range(m)]
            for r in range(m):
                for c in range(n):
                    for dr, dc in STEPS:
                        nr, nc = r + dr, c + dc
                        if nr < 0 or nr >= m or nc < 0 or nc >= n:
                            cur[r][c] = (cur[r][c] + 1) % MOD
                        else:
                            cur[r][c] = (cur[r][c] + prev[nr][nc]) % MOD
            prev = cur
        return prev[startRow][startColumn]
