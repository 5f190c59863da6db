class Solution {
    map<pair<int, int>, double> memo;

    double solve(int a, int b) {
        if (a <= 0 && b <= 0) return 0.5;
        if (a <= 0) return 1;
        if (b <= 0) return 0;
        if (memo.count({a, b})) return memo[{a, b}];
        double total = 0;
        for (int i = 1; i <= 4; i++) {
            total += solve(a - i, b - 4 + i);
        }
        return memo[{a, b}] = total / 4;
    }

public:
    double soupServings(int n) {
        if (n > 4800) return 1;
        int units = (n + 24) / 25;
        return solve(units, units);
    }
};
