JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2),
         (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


class Solution:
    def knightProbability(
        self, n: int, k: int, row: int, column: int
    ) -> float:
        cur = [[0.0] * n for _ in range(n)]
        cur[row][column] = 1.0  #@ start
        for step in range(1, k + 1):
            next = [[0.0] * n for _ in range(n)]  #@ move
            for r in range(n):
                for c in range(n):
                    if cur[r][c] == 0:  #@ square
                        continue
                    for dr, dc in JUMPS:
                        nr, nc = r + dr, c + dc
                        if not (0 <= nr < n and 0 <= nc < n):
                            continue  #@ spill
                        next[nr][nc] += cur[r][c] / 8  #@ pour
            cur = next  #@ swap
        return sum(map(sum, cur))  #@ answer
