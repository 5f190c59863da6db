//! Reads what a driver prints: `kp n k row column answer;` for each input.
//!
//! The mark sets a record apart from whatever the solution prints, and the semicolon shows that it
//! was not cut off in the middle of its number.

use super::answer::TypedAnswer;

const MARK: &str = "kp ";

/// Each input, and its answer unless the solution failed on it.
pub(crate) fn read_driver_output(text: &str) -> Vec<([usize; 4], Option<f64>)> {
    let mut records: Vec<_> = text.split(MARK).skip(1).filter_map(read_record).collect();
    // Pasted after an earlier run's output, only the last run counts.
    let last_run = records.iter().rposition(|record| record.0 == records[0].0);
    records.split_off(last_run.unwrap_or(0))
}

fn read_record(text: &str) -> Option<([usize; 4], Option<f64>)> {
    let mut words = text.split_once(';')?.0.split_whitespace();
    let mut input = [0; 4];
    for number in &mut input {
        *number = words.next()?.parse().ok()?;
    }
    // A narrow terminal may have broken the line inside the number.
    Some((input, TypedAnswer::read(&words.collect::<String>()).ok().map(|answer| answer.value)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_whole_records_of_the_last_run_are_read() {
        let text = "kp 1 0 0 0 7;kp 9 9 0 0 7;$ ./a\r\ndebug 7kp 1 0 0 0 1;\r\nkp 3 1 0 0 2.5E\n-1;\nkp x;kp 3 2 0 0 error;\nkp 3 2 0 1 0.06";
        assert_eq!(
            read_driver_output(text),
            [([1, 0, 0, 0], Some(1.0)), ([3, 1, 0, 0], Some(0.25)), ([3, 2, 0, 0], None)]
        );
    }
}
