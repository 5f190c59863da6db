function knightProbability(n: number, k: number, row: number, column: number): number {
    const moves = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];
    const cache: Record<string, number> = {};
    const onBoard = (i: number, j: number): boolean => i >= 0 && j >= 0 && i < n && j < n;

    function visit(i: number, j: number, left: number): number {
        if (!onBoard(i, j)) return 0;
        if (left === 0) return 1;
        const key = [i, j, left].join();
        if (cache[key] !== undefined) return cache[key];
        const sum = moves.reduce((acc, [di, dj]) => acc + visit(i + di, j + dj, left - 1), 0);
        cache[key] = sum / 8;
        return cache[key];
    }

    return visit(row, column, k);
};
