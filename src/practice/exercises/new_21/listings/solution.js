function new21Game(n, k, maxPts) {
    // win[s]: the chance of winning from a score of s.
    const win = Array(k + maxPts).fill(0);
    // The sum of the maxPts scores after s.
    let window = 0;
    for (let s = k; s < k + maxPts; s++) {
        win[s] = s <= n ? 1 : 0;
        window += win[s];
    }
    for (let s = k - 1; s >= 0; s--) {
        win[s] = window / maxPts;
        window += win[s];          // enters
        window -= win[s + maxPts]; // leaves
    }
    return win[0];
}
