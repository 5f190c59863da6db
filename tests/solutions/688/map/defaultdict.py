from collections import defaultdict


class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        knight = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
        cur = {(row, column): 1.0}
        for _ in range(k):
            nxt = defaultdict(float)
            for (x, y), p in cur.items():
                for dx, dy in knight:
                    if 0 <= x + dx < n and 0 <= y + dy < n:
                        nxt[(x + dx, y + dy)] += p / 8
            cur = nxt
        return sum(cur.values())
