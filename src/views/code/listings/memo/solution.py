JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2),
         (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


class Solution:
    def knightProbability(
        self, n: int, k: int, row: int, column: int
    ) -> float:
        memo = {}

        def p(r: int, c: int, left: int) -> float:
            if not (0 <= r < n and 0 <= c < n):
                return 0.0  #@ off
            if left == 0:
                return 1.0  #@ safe
            if (r, c, left) in memo:
                return memo[r, c, left]  #@ hit
            total = 0.0  #@ enter
            for dr, dc in JUMPS:
                total += p(r + dr, c + dc, left - 1)  #@ jump
            memo[r, c, left] = total / 8  #@ return
            return total / 8

        return p(row, column, k)  #@ start answer
