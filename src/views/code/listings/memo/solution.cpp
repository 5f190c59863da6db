#include <vector>
using std::vector;

class Solution {
  static constexpr int JUMPS[8][2] = {
    {1, 2}, {2, 1}, {2, -1}, {1, -2},
    {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
  vector<double> memo;  // -1 until known

  double p(int n, int r, int c, int left) {
    if (r < 0 || r >= n || c < 0 || c >= n)
      return 0; //@ off
    if (left == 0) return 1; //@ safe
    double& known = memo[(left * n + r) * n + c];
    if (known >= 0) return known; //@ hit
    double total = 0; //@ enter
    for (auto [dr, dc] : JUMPS)
      total += p(n, r + dr, c + dc, left - 1); //@ jump
    return known = total / 8; //@ return
  }

public:
  double knightProbability(
      int n, int k, int row, int column) {
    memo.assign((k + 1) * n * n, -1);
    return p(n, row, column, k); //@ start answer
  }
};
