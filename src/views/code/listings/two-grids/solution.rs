const JUMPS: [(i32, i32); 8] = [
  (1, 2), (2, 1), (2, -1), (1, -2),
  (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

impl Solution {
  pub fn knight_probability(
    n: i32, k: i32, row: i32, column: i32,
  ) -> f64 {
    let at = |r: i32, c: i32| (r * n + c) as usize;
    let mut cur = vec![0.0; at(n, 0)];
    cur[at(row, column)] = 1.0; //@ start
    for _step in 1..=k {
      let mut next = vec![0.0; at(n, 0)]; //@ move
      for r in 0..n {
        for c in 0..n {
          if cur[at(r, c)] == 0.0 { //@ square
            continue;
          }
          for (dr, dc) in JUMPS {
            let (nr, nc) = (r + dr, c + dc);
            if nr < 0 || nr >= n || nc < 0 || nc >= n {
              continue; //@ spill
            }
            next[at(nr, nc)] += cur[at(r, c)] / 8.0; //@ pour
          }
        }
      }
      cur = next; //@ swap
    }
    cur.iter().sum() //@ answer
  }
}
