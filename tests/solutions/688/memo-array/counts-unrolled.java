class Solution {
    public double knightProbability(int n, int k, int row, int column) {
        double[][][] ways = new double[n][n][k + 1];
        double good = count(row, column, k, n, ways);
        return good / Math.pow(8, k);
    }

    public double count(int i, int j, int left, int n, double[][][] ways) {
        if (i < 0 || j < 0 || i > n - 1 || j > n - 1)
            return 0;
        if (left == 0)
            return 1;
        if (ways[i][j][left] != 0)
            return ways[i][j][left];

        double sum = 0;
        sum += count(i - 2, j - 1, left - 1, n, ways);
        sum += count(i - 2, j + 1, left - 1, n, ways);
        sum += count(i - 1, j - 2, left - 1, n, ways);
        sum += count(i - 1, j + 2, left - 1, n, ways);
        sum += count(i + 1, j - 2, left - 1, n, ways);
        sum += count(i + 1, j + 2, left - 1, n, ways);
        sum += count(i + 2, j - 1, left - 1, n, ways);
        sum += count(i + 2, j + 1, left - 1, n, ways);
        ways[i][j][left] = sum;
        return sum;
    }
}
