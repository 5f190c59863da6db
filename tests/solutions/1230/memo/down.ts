function probabilityOfHeads(prob: number[], target: number): number {
    const memo = new Map<string, number>();
    function f(coins: number, heads: number): number {
        if (heads < 0) return 0;
        if (coins === 0) return heads === 0 ? 1 : 0;
        const key = `${coins},${heads}`;
        if (memo.has(key)) return memo.get(key)!;
        const p = prob[coins - 1];
        const result = p * f(coins - 1, heads - 1) + (1 - p) * f(coins - 1, heads);
        memo.set(key, result);
        return result;
    }
    return f(prob.length, target);
}
