class Solution:
    def probabilityOfHeads(self, prob: List[float], target: int) -> float:
        @cache
        def chance(i, need):
            if need < 0:
                return 0
            if i == len(prob):
                return 1 if need == 0 else 0
            heads = prob[i] * chance(i + 1, need - 1)
            tails = (1 - prob[i]) * chance(i + 1, need)
            return heads + tails

        return chance(0, target)
