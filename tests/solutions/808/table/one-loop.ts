function soupServings(n: number): number {
    if (n >= 5000) return 1;
    const m = Math.ceil(n / 25);
    const dp = Array.from({ length: m + 1 }, () => Array(m + 1).fill(0));
    for (let a = 0; a <= m; a++) {
        for (let b = 0; b <= m; b++) {
            if (a === 0 && b === 0) {
                dp[a][b] = 0.5;
            } else if (a === 0) {
                dp[a][b] = 1;
            } else if (b > 0) {
                const first = dp[Math.max(a - 4, 0)][b];
                const second = dp[Math.max(a - 3, 0)][b - 1];
                const third = dp[Math.max(a - 2, 0)][Math.max(b - 2, 0)];
                const fourth = dp[a - 1][Math.max(b - 3, 0)];
                dp[a][b] = (first + second + third + fourth) / 4;
            }
        }
    }
    return dp[m][m];
}
