class Solution {
public:
    double knightProbability(int n, int k, int row, int column) {
        int mx[8] = {2, 2, -2, -2, 1, 1, -1, -1};
        int my[8] = {1, -1, 1, -1, 2, -2, 2, -2};
        map<pair<int, int>, double> now, later;
        now[{row, column}] = 1.0;
        for (int t = 0; t < k; t++) {
            later.clear();
            for (auto& [pos, p] : now) {
                for (int m = 0; m < 8; m++) {
                    int x = pos.first + mx[m];
                    int y = pos.second + my[m];
                    if (x >= 0 && y >= 0 && x < n && y < n) later[{x, y}] += p / 8;
                }
            }
            swap(now, later);
        }
        double total = 0;
        for (auto& entry : now) total += entry.second;
        return total;
    }
};
