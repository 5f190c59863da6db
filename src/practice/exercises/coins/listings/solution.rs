impl Solution {
    pub fn probability_of_heads(prob: Vec<f64>, target: i32) -> f64 {
        let target = target as usize;
        // dp[h]: the chance of h heads among the coins so far.
        let mut dp = vec![0.0; target + 1];
        dp[0] = 1.0;
        for p in prob {
            // Downward, so that dp[h - 1] is still from before this coin.
            for h in (1..=target).rev() {
                dp[h] = dp[h] * (1.0 - p) + dp[h - 1] * p;
            }
            dp[0] *= 1.0 - p;
        }
        dp[target]
    }
}
