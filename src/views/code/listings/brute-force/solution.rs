const JUMPS: [(i32, i32); 8] = [
  (1, 2), (2, 1), (2, -1), (1, -2),
  (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

impl Solution {
  pub fn knight_probability(
    n: i32, k: i32, row: i32, column: i32,
  ) -> f64 {
    p(n, row, column, k) //@ start answer
  }
}

fn p(n: i32, r: i32, c: i32, left: i32) -> f64 {
  if r < 0 || r >= n || c < 0 || c >= n {
    return 0.0; //@ off
  }
  if left == 0 {
    return 1.0; //@ safe
  }
  let mut total = 0.0; //@ enter
  for (dr, dc) in JUMPS {
    total += p(n, r + dr, c + dc, left - 1); //@ jump
  }
  total / 8.0 //@ return
}
