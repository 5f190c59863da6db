#include <vector>
using std::vector;

class Solution {
  static constexpr int JUMPS[8][2] = {
    {1, 2}, {2, 1}, {2, -1}, {1, -2},
    {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

public:
  double knightProbability(
      int n, int k, int row, int column) {
    vector cur(n, vector<double>(n));
    cur[row][column] = 1; //@ start
    for (int step = 1; step <= k; step++) {
      vector next(n, vector<double>(n)); //@ move
      for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
          if (cur[r][c] == 0) continue; //@ square
          for (auto [dr, dc] : JUMPS) {
            int nr = r + dr, nc = c + dc;
            if (nr < 0 || nr >= n || nc < 0 || nc >= n)
              continue; //@ spill
            next[nr][nc] += cur[r][c] / 8; //@ pour
          }
        }
      cur.swap(next); //@ swap
    }
    double total = 0;
    for (auto& line : cur)
      for (double water : line) total += water;
    return total; //@ answer
  }
};
