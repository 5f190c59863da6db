var knightProbability = function(n, k, row, column) {
    const jumps = [[1,2],[2,1],[2,-1],[1,-2],[-1,-2],[-2,-1],[-2,1],[-1,2]];
    const dp = Array.from({ length: k + 1 }, () => Array.from({ length: n }, () => new Array(n).fill(-1)));

    function isOutside(i, j) {
        return i < 0 || i >= n || j < 0 || j >= n;
    }

    function find(step, i, j) {
        if (isOutside(i, j)) return 0;
        if (step === k) return 1;
        if (dp[step][i][j] !== -1) return dp[step][i][j];
        let sum = 0;
        for (let jump of jumps) {
            sum += find(step + 1, i + jump[0], j + jump[1]);
        }
        dp[step][i][j] = sum / 8;
        return dp[step][i][j];
    }

    return find(0, row, column);
};
