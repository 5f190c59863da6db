var soupServings = function (n) {
    if (n > 4800) return 1;
    const memo = new Map();
    const pour = (a, b) => {
        if (a <= 0 && b <= 0) return 0.5;
        if (a <= 0) return 1;
        if (b <= 0) return 0;
        const key = `${a},${b}`;
        if (memo.has(key)) return memo.get(key);
        let total = 0;
        total += pour(a - 100, b);
        total += pour(a - 75, b - 25);
        total += pour(a - 50, b - 50);
        total += pour(a - 25, b - 75);
        memo.set(key, total / 4);
        return total / 4;
    };
    return pour(n, n);
};
