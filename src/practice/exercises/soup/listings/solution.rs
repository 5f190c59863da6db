impl Solution {
    pub fn soup_servings(n: i32) -> f64 {
        // From here on, the answer is within 1e-5 of 1.
        if n >= 4800 {
            return 1.0;
        }
        let units = (n as usize + 24) / 25;
        // An empty A is worth 1, an empty B is worth 0, and both are worth a half.
        let mut p = vec![vec![0.0; units + 1]; units + 1];
        p[0].fill(1.0);
        p[0][0] = 0.5;
        for a in 1..=units {
            for b in 1..=units {
                let after = |less: usize| p[a.saturating_sub(4 - less)][b.saturating_sub(less)];
                p[a][b] = (0..4).map(after).sum::<f64>() / 4.0;
            }
        }
        p[units][units]
    }
}
