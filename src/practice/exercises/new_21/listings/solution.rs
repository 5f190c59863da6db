impl Solution {
    pub fn new21_game(n: i32, k: i32, max_pts: i32) -> f64 {
        let (n, k, max_pts) = (n as usize, k as usize, max_pts as usize);
        // win[s]: the chance of winning from a score of s.
        let mut win = vec![0.0; k + max_pts];
        // The sum of the max_pts scores after s.
        let mut window = 0.0;
        for s in k..k + max_pts {
            win[s] = if s <= n { 1.0 } else { 0.0 };
            window += win[s];
        }
        for s in (0..k).rev() {
            win[s] = window / max_pts as f64;
            window += win[s];           // enters
            window -= win[s + max_pts]; // leaves
        }
        win[0]
    }
}
