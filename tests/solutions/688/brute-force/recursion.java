class Solution {
    int[] xs = {1, 2, 2, 1, -1, -2, -2, -1};
    int[] ys = {2, 1, -1, -2, -2, -1, 1, 2};

    public double knightProbability(int n, int k, int row, int column) {
        if (row < 0 || column < 0 || row >= n || column >= n) return 0;
        if (k == 0) return 1;
        double rate = 0;
        for (int i = 0; i < xs.length; i++) {
            rate += knightProbability(n, k - 1, row + xs[i], column + ys[i]);
        }
        return rate / 8;
    }
}
