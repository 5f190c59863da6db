//! Where a learner starts in each language, and what to try their solution on.

use super::language::Language;

/// Between them, these show every known mistake.
pub(crate) const TELLING_INPUTS: [[usize; 4]; 3] = [[3, 2, 0, 0], [8, 30, 6, 4], [25, 100, 12, 12]];

/// An empty solution in the judge's signature.
pub(crate) fn stub(language: Language) -> &'static str {
    match language {
        Language::Java => {
            "class Solution {\n    public double knightProbability(int n, int k, int row, int column) {\n        \n    }\n}\n"
        }
        Language::Python => {
            "class Solution:\n    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:\n        \n"
        }
        Language::Cpp => {
            "class Solution {\npublic:\n    double knightProbability(int n, int k, int row, int column) {\n        \n    }\n};\n"
        }
        Language::JavaScript => "function knightProbability(n, k, row, column) {\n    \n}\n",
        Language::Rust => {
            "impl Solution {\n    pub fn knight_probability(n: i32, k: i32, row: i32, column: i32) -> f64 {\n        \n    }\n}\n"
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::choice::Choice;
    use crate::{Mistake, Problem, diagnose, mistakes};

    #[test]
    fn the_telling_inputs_name_every_mistake_from_five_printed_digits() {
        let mut named = Vec::new();
        for [n, k, row, column] in TELLING_INPUTS {
            let problem = Problem::new(n, k, row, column).unwrap();
            for (_, answer) in mistakes(&problem).unwrap() {
                named.extend(diagnose(&problem, &format!("{answer:.4e}")).unwrap().matches);
            }
        }
        assert!(Mistake::ALL.iter().all(|mistake| named.contains(mistake)));
    }
}
