class Solution {
    Double[][] memo;

    public double probabilityOfHeads(double[] prob, int target) {
        memo = new Double[prob.length][target + 1];
        return toss(prob, target, 0, 0);
    }

    double toss(double[] prob, int target, int i, int heads) {
        if (heads > target) return 0;
        if (i == prob.length) {
            return heads == target ? 1 : 0;
        }
        if (memo[i][heads] != null) return memo[i][heads];
        double total = 0;
        total += prob[i] * toss(prob, target, i + 1, heads + 1);
        total += (1 - prob[i]) * toss(prob, target, i + 1, heads);
        memo[i][heads] = total;
        return total;
    }
}
