function probabilityOfHeads(prob, target) {
    const dp = Array(target + 1).fill(0);
    dp[0] = 1;
    for (let i = 0; i < prob.length; i++) {
        const p = prob[i];
        for (let h = target; h > 0; h--)
            dp[h] = dp[h] * (1 - p) + dp[h - 1] * p;
        dp[0] = dp[0] * (1 - p);
    }
    return dp[target];
}
