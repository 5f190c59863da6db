class Solution {
    Double[][] memo;

    public double soupServings(int n) {
        // From here on, the answer is within 1e-5 of 1.
        if (n >= 4800) return 1;
        int units = (n + 24) / 25;
        memo = new Double[units + 1][units + 1];
        return p(units, units);
    }

    double p(int a, int b) {
        if (a <= 0 && b <= 0) return 0.5;
        if (a <= 0) return 1;
        if (b <= 0) return 0;
        if (memo[a][b] != null) return memo[a][b];
        double total = p(a - 4, b) + p(a - 3, b - 1) + p(a - 2, b - 2) + p(a - 1, b - 3);
        memo[a][b] = total / 4;
        return memo[a][b];
    }
}
