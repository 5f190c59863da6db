class Solution {
    const int MOD = 1e9 + 7;
    int memo[51][51][51];

    int solve(int m, int n, int left, int r, int c) {
        if (r < 0 || c < 0 || r >= m || c >= n) return 1;
        if (left == 0) return 0;
        if (memo[r][c][left] != -1) return memo[r][c][left];
        long long total = 0;
        total += solve(m, n, left - 1, r + 1, c);
        total += solve(m, n, left - 1, r - 1, c);
        total += solve(m, n, left - 1, r, c + 1);
        total += solve(m, n, left - 1, r, c - 1);
        return memo[r][c][left] = total % MOD;
    }

public:
    int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        memset(memo, -1, sizeof(memo));
        return solve(m, n, maxMove, startRow, startColumn);
    }
};
