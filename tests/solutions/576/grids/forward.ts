function findPaths(m: number, n: number, maxMove: number, startRow: number, startColumn: number): number {
    const MOD = 1e9 + 7;
    const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    let cur = Array.from({ length: m }, () => Array(n).fill(0));
    cur[startRow][startColumn] = 1;
    let count = 0;
    for (let move = 0; move < maxMove; move++) {
        const next = Array.from({ length: m }, () => Array(n).fill(0));
        for (let r = 0; r < m; r++) {
            for (let c = 0; c < n; c++) {
                for (const [dr, dc] of dirs) {
                    const nr = r + dr;
                    const nc = c + dc;
                    if (nr >= 0 && nr < m && nc >= 0 && nc < n) {
                        next[nr][nc] = (next[nr][nc] + cur[r][c]) % MOD;
                    } else {
                        count = (count + cur[r][c]) % MOD;
                    }
                }
            }
        }
        cur = next;
    }
    return count;
}
