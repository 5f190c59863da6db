class Solution {
  static constexpr int JUMPS[8][2] = {
    {1, 2}, {2, 1}, {2, -1}, {1, -2},
    {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

  double p(int n, int r, int c, int left) {
    if (r < 0 || r >= n || c < 0 || c >= n)
      return 0; //@ off
    if (left == 0) return 1; //@ safe
    double total = 0; //@ enter
    for (auto [dr, dc] : JUMPS)
      total += p(n, r + dr, c + dc, left - 1); //@ jump
    return total / 8; //@ return
  }

public:
  double knightProbability(
      int n, int k, int row, int column) {
    return p(n, row, column, k); //@ start answer
  }
};
