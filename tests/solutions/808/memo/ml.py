class Solution:
    def soupServings(self, n: int) -> float:
        if n > 5000:
            return 1

        @cache
        def serve(a, b):
            if a <= 0 and b <= 0:
                return 0.5
            if a <= 0:
                return 1
            if b <= 0:
                return 0
            total = 0
            for da, db in [(100, 0), (75, 25), (50, 50), (25, 75)]:
                total += serve(a - da, b - db)
            return total / 4

        return serve(n, n)
