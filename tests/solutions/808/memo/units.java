class Solution {
    double[][] memo = new double[200][200];

    public double soupServings(int n) {
        if (n >= 4800) return 1;
        int m = (n + 24) / 25;
        return f(m, m);
    }

    private double f(int a, int b) {
        if (a <= 0 && b <= 0) return 0.5;
        if (a <= 0) return 1;
        if (b <= 0) return 0;
        if (memo[a][b] > 0) return memo[a][b];
        double sum = f(a - 4, b) + f(a - 3, b - 1) + f(a - 2, b - 2) + f(a - 1, b - 3);
        memo[a][b] = sum / 4;
        return memo[a][b];
    }
}
