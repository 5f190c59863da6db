var new21Game = function (n, k, maxPts) {
    const dp = Array(n + 1).fill(0);
    dp[0] = 1;
    let sum = 0;
    for (let i = 1; i <= n; i++) {
        if (i - 1 < k) sum += dp[i - 1];
        const gone = i - maxPts - 1;
        if (gone >= 0 && gone < k) sum -= dp[gone];
        dp[i] = sum / maxPts;
    }
    let total = 0;
    for (let i = k; i <= n; i++) total += dp[i];
    return total;
};
