var findPaths = function (m, n, maxMove, startRow, startColumn) {
    const MOD = 1e9 + 7;
    const memo = new Map();
    const go = (r, c, left) => {
        if (r < 0 || r >= m || c < 0 || c >= n) return 1;
        if (left === 0) return 0;
        const key = `${r},${c},${left}`;
        if (memo.has(key)) return memo.get(key);
        const up = go(r - 1, c, left - 1);
        const down = go(r + 1, c, left - 1);
        const west = go(r, c - 1, left - 1);
        const east = go(r, c + 1, left - 1);
        const total = (up + down + west + east) % MOD;
        memo.set(key, total);
        return total;
    };
    return go(startRow, startColumn, maxMove);
};
