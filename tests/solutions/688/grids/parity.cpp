class Solution {
public:
    double knightProbability(int n, int k, int row, int column) {
        int dr[] = {1, 1, 2, 2, -1, -1, -2, -2};
        int dc[] = {2, -2, 1, -1, 2, -2, 1, -1};
        double f[2][25][25] = {};
        f[0][row][column] = 1;
        for (int s = 0; s < k; s++) {
            int from = s % 2, to = 1 - from;
            memset(f[to], 0, sizeof(f[to]));
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++)
                    for (int d = 0; d < 8; d++) {
                        int a = r + dr[d], b = c + dc[d];
                        if (a >= 0 && a < n && b >= 0 && b < n)
                            f[to][a][b] += f[from][r][c] / 8.0;
                    }
        }
        double res = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                res += f[k % 2][r][c];
        return res;
    }
};
