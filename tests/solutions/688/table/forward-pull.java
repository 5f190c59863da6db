class Solution {
    public double knightProbability(int n, int k, int row, int column) {
        int[][] offsets = {
            {1, 2}, {2, 1}, {2, -1}, {1, -2},
            {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}
        };
        double[][][] chance = new double[k + 1][n][n];
        chance[0][row][column] = 1.0;

        for (int t = 1; t <= k; t++) {
            for (int a = 0; a < n; a++) {
                for (int b = 0; b < n; b++) {
                    for (int[] o : offsets) {
                        int fromA = a - o[0];
                        int fromB = b - o[1];
                        if (fromA >= 0 && fromA < n && fromB >= 0 && fromB < n)
                            chance[t][a][b] += chance[t - 1][fromA][fromB] * 0.125;
                    }
                }
            }
        }

        double answer = 0.0;
        for (double[] line : chance[k])
            for (double p : line)
                answer += p;
        return answer;
    }
}
