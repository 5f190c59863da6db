class Solution {
    static constexpr int MOD = 1'000'000'007;
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

public:
    int findPaths(int m, int n, int maxMove, int startRow, int startColumn) {
        // prev[r][c]: the paths that leave from (r, c), with one move fewer.
        vector<vector<int>> prev(m, vector<int>(n));
        for (int left = 1; left <= maxMove; left++) {
            vector<vector<int>> cur(m, vector<int>(n));
            for (int r = 0; r < m; r++)
                for (int c = 0; c < n; c++)
                    for (auto [dr, dc] : STEPS) {
                        int nr = r + dr, nc = c + dc;
                        if (nr < 0 || nr >= m || nc < 0 || nc >= n)
                            cur[r][c] = (cur[r][c] + 1) % MOD;
                        else
                            cur[r][c] = (cur[r][c] + prev[nr][nc]) % MOD;
                    }
            prev.swap(cur);
        }
        return prev[startRow][startColumn];
    }
};
