/**
 * @param {number} n
 * @param {number} k
 * @param {number} row
 * @param {number} column
 * @return {number}
 */
var knightProbability = function(n, k, row, column) {
    const dirs = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];
    const memo = new Map();

    const dfs = (r, c, moves) => {
        if (r < 0 || c < 0 || r >= n || c >= n) return 0;
        if (moves === 0) return 1;
        const key = `${r}-${c}-${moves}`;
        if (memo.has(key)) return memo.get(key);

        let prob = 0;
        for (const [dr, dc] of dirs) {
            prob += dfs(r + dr, c + dc, moves - 1) / 8;
        }
        memo.set(key, prob);
        return prob;
    };

    return dfs(row, column, k);
};
