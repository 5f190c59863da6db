//! Parses the output of a driver, the `main` that runs a learner's solution on their own machine.
//!
//! It prints `kp`, the input's numbers and `answer;` for each input. The `kp` sets a record apart from the
//! solution's own output, and the semicolon shows that the answer was not cut off.

use super::answer::TypedAnswer;

const MARK: &str = "kp ";

/// Each record's input and answer. The answer is `None` if the solution failed. Every run starts with `first`,
/// and its inputs all have as many numbers as that unless `has_list`.
pub(crate) fn read_driver_output(
    text: &str,
    first: &[f64],
    has_list: bool,
) -> Vec<(Vec<f64>, Option<f64>)> {
    // A narrow terminal may have broken a line inside a number.
    let text = text.replace(['\r', '\n'], "");
    let read = |record: &str| {
        let words: Vec<_> = record.split_once(';')?.0.split_whitespace().collect();
        let (input, answer) =
            words.split_at_checked(if has_list { words.len().max(3) - 1 } else { first.len() })?;
        let input = input
            .iter()
            .map(|word| word.parse().ok().filter(|&it: &f64| it >= 0.0))
            .collect::<Option<Vec<_>>>()?;
        Some((input, TypedAnswer::read(&answer.concat()).ok().map(|answer| answer.value())))
    };
    let mut records: Vec<_> = text.split(MARK).skip(1).filter_map(read).collect();
    // If several runs were pasted, keep the last.
    let last_run = records.iter().rposition(|record| record.0 == first);
    records.split_off(last_run.unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_whole_records_of_the_last_run_are_read() {
        let text = "kp 1 0 7;kp 9 9 7;$ ./a\r\ndebug 7kp 1 0 1;\r\nkp 3 1 2.5E\n-1;\nkp x;kp 3 2 error;\nkp 3 4 0.06";
        assert_eq!(
            read_driver_output(text, &[1.0, 0.0], false),
            [(vec![1.0, 0.0], Some(1.0)), (vec![3.0, 1.0], Some(0.25)), (vec![3.0, 2.0], None)]
        );
        assert_eq!(
            read_driver_output("kp 0.5 0.\n4 1 0.5;", &[], true),
            [(vec![0.5, 0.4, 1.0], Some(0.5))]
        );
    }
}
