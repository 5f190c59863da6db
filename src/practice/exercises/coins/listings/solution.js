function probabilityOfHeads(prob, target) {
    // dp[h]: the chance of h heads among the coins so far.
    const dp = Array(target + 1).fill(0);
    dp[0] = 1;
    for (const p of prob) {
        // Downward, so that dp[h - 1] is still from before this coin.
        for (let h = target; h > 0; h--)
            dp[h] = dp[h] * (1 - p) + dp[h - 1] * p;
        dp[0] = dp[0] * (1 - p);
    }
    return dp[target];
}
