class Solution(object):
    def knightProbability(self, N, K, r, c):
        self.jumps = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)]
        table = [[[-1] * (K + 1) for _ in range(N)] for _ in range(N)]
        return self.solve(N, K, r, c, table)

    def solve(self, N, K, r, c, table):
        if K == 0:
            return 1.0
        if table[r][c][K] != -1:
            return table[r][c][K]
        ans = 0.0
        for a, b in self.jumps:
            new_r, new_c = r + a, c + b
            if new_r < 0 or new_c < 0 or new_r >= N or new_c >= N:
                continue
            ans += self.solve(N, K - 1, new_r, new_c, table)
        table[r][c][K] = ans / 8.0
        return table[r][c][K]
