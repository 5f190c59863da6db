function new21Game(n: number, k: number, maxPts: number): number {
    const dp: number[] = Array(k + maxPts).fill(0);
    let sum = 0;
    for (let i = k; i < k + maxPts; i++) {
        if (i <= n) dp[i] = 1;
        sum += dp[i];
    }
    for (let i = k - 1; i >= 0; i--) {
        dp[i] = sum / maxPts;
        sum += dp[i] - dp[i + maxPts];
    }
    return dp[0];
}
