class Solution {
    private final int[] rows = {-1, -2, -2, -1, 1, 2, 2, 1};
    private final int[] cols = {-2, -1, 1, 2, 2, 1, -1, -2};

    public double knightProbability(int n, int k, int row, int column) {
        Map<Integer, Double> current = new HashMap<>();
        current.put(row * n + column, 1.0);
        for (int i = 0; i < k; i++) {
            Map<Integer, Double> following = new HashMap<>();
            for (int cell : current.keySet()) {
                double share = current.get(cell) / 8;
                for (int m = 0; m < 8; m++) {
                    int r = cell / n + rows[m];
                    int c = cell % n + cols[m];
                    if (r < 0 || r >= n || c < 0 || c >= n) {
                        continue;
                    }
                    int key = r * n + c;
                    following.put(key, following.getOrDefault(key, 0.0) + share);
                }
            }
            current = following;
        }
        double onBoard = 0;
        for (double p : current.values()) {
            onBoard += p;
        }
        return onBoard;
    }
}
