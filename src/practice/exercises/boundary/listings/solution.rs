impl Solution {
    pub fn find_paths(m: i32, n: i32, max_move: i32, start_row: i32, start_column: i32) -> i32 {
        const MOD: i32 = 1_000_000_007;
        // prev[r][c]: the paths that leave from (r, c), with one move fewer.
        let mut prev = vec![vec![0; n as usize]; m as usize];
        for _ in 0..max_move {
            let paths = |r: i32, c: i32| {
                let is_inside = (0..m).contains(&r) && (0..n).contains(&c);
                if is_inside { prev[r as usize][c as usize] } else { 1 }
            };
            let around = |r, c| [paths(r - 1, c), paths(r + 1, c), paths(r, c - 1), paths(r, c + 1)];
            let sum = |r, c| around(r, c).iter().fold(0, |sum, count| (sum + count) % MOD);
            prev = (0..m).map(|r| (0..n).map(|c| sum(r, c)).collect()).collect();
        }
        prev[start_row as usize][start_column as usize]
    }
}
