var probabilityOfHeads = function (prob, target) {
    let cur = Array(target + 2).fill(0);
    cur[0] = 1;
    for (let i = 0; i < prob.length; i++) {
        const next = Array(target + 2).fill(0);
        for (let j = 0; j <= target; j++) {
            next[j] += cur[j] * (1 - prob[i]);
            next[j + 1] += cur[j] * prob[i];
        }
        cur = next;
    }
    return cur[target];
};
