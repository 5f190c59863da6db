class Solution {
    public double new21Game(int n, int k, int maxPts) {
        // win[s]: the chance of winning from a score of s.
        double[] win = new double[k + maxPts];
        // The sum of the maxPts scores after s.
        double window = 0;
        for (int s = k; s < k + maxPts; s++) {
            win[s] = s <= n ? 1 : 0;
            window += win[s];
        }
        for (int s = k - 1; s >= 0; s--) {
            win[s] = window / maxPts;
            window += win[s];          // enters
            window -= win[s + maxPts]; // leaves
        }
        return win[0];
    }
}
