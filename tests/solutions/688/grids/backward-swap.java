class Solution {
    static int[][] jumps = {{-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}};

    public double knightProbability(int n, int k, int row, int column) {
        double[][] prev = new double[n][n];
        double[][] now = new double[n][n];
        for (double[] a : prev) Arrays.fill(a, 1);
        while (k > 0) {
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    now[r][c] = 0;
                    for (int[] jump : jumps) {
                        int x = r + jump[0], y = c + jump[1];
                        if (x < 0 || x >= n || y < 0 || y >= n) continue;
                        now[r][c] += prev[x][y] / 8;
                    }
                }
            }
            double[][] temp = prev;
            prev = now;
            now = temp;
            k--;
        }
        return prev[row][column];
    }
}
