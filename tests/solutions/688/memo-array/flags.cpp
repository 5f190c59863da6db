class Solution
{
    double memo[101][25][25];
    bool done[101][25][25];
    int N;
    int jump[8][2] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};

    double rec(int rem, int x, int y)
    {
        if (rem == 0)
            return 1.0;
        if (done[rem][x][y])
            return memo[rem][x][y];
        double ways = 0;
        for (int t = 0; t < 8; t++)
        {
            int nx = x + jump[t][0];
            int ny = y + jump[t][1];
            if (nx >= 0 && nx < N && ny >= 0 && ny < N)
                ways += rec(rem - 1, nx, ny);
        }
        done[rem][x][y] = true;
        memo[rem][x][y] = ways;
        return ways;
    }

public:
    double knightProbability(int n, int k, int row, int column)
    {
        N = n;
        memset(done, 0, sizeof(done));
        return rec(k, row, column) / pow(8, k);
    }
};
