use crate::markup::html::Html;
use crate::practice::verdict::why_wrong::WhyWrongForm;

fn explained(paste: &str) -> Html {
    WhyWrongForm::default().submit(paste, "").html
}

#[test]
fn an_output_is_explained() {
    let case = "n = 3, k = 2, row = 0, column = 0";
    for (case, output, headline, has_board) in [
        (case, "0.0625", "The judge accepts this", false),
        (case, "0.063", "Yours is the right answer, rounded", false),
        (case, "4", "That is wrong", true),
        (case, "", "The test case is clear", false),
        (case, "Time Limit Exceeded", "It ran out of time", false),
        (case, "Memory Limit Exceeded", "It ran out of memory", false),
        ("", "Runtime Error", "It stopped on an error.", false),
        ("knight", "1", "That could not be read", false),
    ] {
        let explanation = WhyWrongForm::default().submit(case, output);
        assert!(explanation.html.texts()[0].starts_with(headline), "{output}");
        assert_eq!(explanation.board.is_some(), has_board, "{output}");
    }
}

#[test]
fn a_new_test_case_clears_an_explained_output_but_not_a_fresh_one() {
    let mut form = WhyWrongForm::default();
    form.submit("3 2 0 0", "4");
    assert_eq!(form.edit_case("3 2 0 1").as_deref(), Some(""));
    assert_eq!(form.edit_case("3 2 0 2"), None);
    form.submit("3 2 0 2", "4");
    form.edit_output();
    assert_eq!(form.edit_case("3 2 0 1"), None);
    assert_eq!(form.edit_case("Input\n3\n2\n0\n0\nOutput\n0.5").as_deref(), Some("0.5"));
}

#[test]
fn what_was_printed_is_not_the_output_however_long_it_is() {
    for printed in ["result: 0.0625\n".to_owned(), "0.125 0.25 0.0\n".repeat(1200)] {
        let paste =
            format!("Input\n3\n2\n0\n0\nStdout\n{printed}Output\n0.01562\nExpected\n0.06250");
        assert_eq!(WhyWrongForm::default().edit_case(&paste).as_deref(), Some("0.01562"));
        assert!(explained(&paste).texts()[0].starts_with("That is wrong"));
    }
}

#[test]
fn a_pasted_crash_is_explained() {
    for (error, said) in [
        (
            "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 8",
            "An index",
        ),
        ("IndexError: list index out of range", "An index"),
        ("ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020", "An index"),
        ("runtime error: addition of unsigned offset to 0x6110 overflowed to 0x60f8", "An index"),
        (
            "runtime error: signed integer overflow: 2147483647 + 8 cannot be represented",
            "A number overflowed",
        ),
        ("attempt to add with overflow", "A number overflowed"),
        ("java.lang.StackOverflowError", "The recursion"),
        ("ZeroDivisionError: float division by zero", "It divided by zero"),
        ("Segmentation fault", "One result says little"),
    ] {
        let pasted =
            explained(&format!("Runtime Error\n{error}\nLast Executed Input\n8\n30\n6\n4"));
        assert!(
            pasted.texts()[0].contains("k = 30") && pasted.texts()[1].starts_with(said),
            "{error}"
        );
    }
    let typed = WhyWrongForm::default().submit("8 30 6 4", "IndexError: list index out of range");
    assert!(typed.html.texts()[1].starts_with("An index"));
}

#[test]
fn a_negative_zero_is_an_overflow_and_a_plain_one_names_nothing() {
    let explain = |output| WhyWrongForm::default().submit("8 30 6 4", output).html;
    let negative = explain("-0.00000");
    let named = negative.values("data-mistake");
    assert!(named.contains(&"int64-overflow") && named.iter().all(|id| id.ends_with("overflow")));
    assert_eq!(negative.values("data-finding"), ["below-zero"]);

    let plain = explain("0.00000");
    assert!(
        plain.texts()[0].contains("too many mistakes") && plain.values("data-mistake").is_empty()
    );
}

#[test]
fn a_failure_that_is_no_crash_is_named() {
    let input = "Last Executed Input\n8\n30\n6\n4";
    for (paste, said) in [
        (
            "Compile Error\nLine 5: Char 9: error: unknown type name 'overflow'".to_owned(),
            "did not compile",
        ),
        ("编译出错\nLine 5: error: ';' expected".to_owned(), "did not compile"),
        (format!("Output Limit Exceeded\n{input}"), "printed more"),
        (format!("超出输出限制\n{input}"), "printed more"),
        (
            format!(
                "Runtime Error\nTypeError: None is not valid value for the expected return type double\n{input}"
            ),
            "returned None",
        ),
    ] {
        assert!(explained(&paste).texts().concat().contains(said), "{paste}");
    }
}

#[test]
fn the_chance_of_leaving_is_recognised() {
    let explain = |case, output| WhyWrongForm::default().submit(case, output).html;
    let html = explain("3 2 0 0", "0.93750");
    assert_eq!(html.values("data-finding"), ["complement"]);
    assert!(!html.texts().concat().contains("no known mistake"));
    assert!(explain("3 30 0 0", "1.00000").values("data-finding").is_empty());
}
