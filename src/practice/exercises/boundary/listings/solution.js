const MOD = 1e9 + 7;
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function findPaths(m, n, maxMove, startRow, startColumn) {
    // prev[r][c]: the paths that leave from (r, c), with one move fewer.
    let prev = Array.from({ length: m }, () => Array(n).fill(0));
    for (let left = 1; left <= maxMove; left++) {
        const cur = Array.from({ length: m }, () => Array(n).fill(0));
        for (let r = 0; r < m; r++)
            for (let c = 0; c < n; c++)
                for (const [dr, dc] of STEPS) {
                    const nr = r + dr, nc = c + dc;
                    if (nr < 0 || nr >= m || nc < 0 || nc >= n)
                        cur[r][c] = (cur[r][c] + 1) % MOD;
                    else
                        cur[r][c] = (cur[r][c] + prev[nr][nc]) % MOD;
                }
        prev = cur;
    }
    return prev[startRow][startColumn];
}
