function soupServings(n) {
    // From here on, the answer is within 1e-5 of 1.
    if (n >= 4800) return 1;
    const units = Math.ceil(n / 25);
    const memo = Array.from({ length: units + 1 }, () => Array(units + 1).fill(null));

    function p(a, b) {
        if (a <= 0 && b <= 0) return 0.5;
        if (a <= 0) return 1;
        if (b <= 0) return 0;
        if (memo[a][b] !== null) return memo[a][b];
        const total = p(a - 4, b) + p(a - 3, b - 1) + p(a - 2, b - 2) + p(a - 1, b - 3);
        memo[a][b] = total / 4;
        return memo[a][b];
    }

    return p(units, units);
}
