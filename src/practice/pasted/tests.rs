use proptest::prelude::*;

use super::{Repair, clean, other_language};
use crate::model::choice::Choice;
use crate::practice::exercise::Exercise;
use crate::practice::exercises::knight::Knight;
use crate::practice::language::DraftLanguage::{
    self, Cpp, Java, JavaScript, Python, Rust, TypeScript,
};
use crate::practice::stubs::stub;

#[track_caller]
fn check(language: DraftLanguage, draft: &str, code: &str, repairs: &[Repair]) {
    let cleaned = clean(language, draft);
    assert_eq!((cleaned.code.as_str(), &cleaned.repairs[..]), (code, repairs), "{draft}");
}

#[test]
fn valid_code_is_left_alone() {
    for (language, code) in [
        (
            Java,
            "String a = \"“a”，\\\"；\"; // it’s（fine）\n/* ```\n```\n， */ char b = '，', c = '\"';",
        ),
        (Java, "String a = \"\"\"\n```\n\"，\u{A0}\n\"\"\"; int 概率＿ａ;"),
        (
            Python,
            "# 概率，“a”\ndef f():\r\n\t\'\'\'\n```py\nit's，\n```\n\'\'\'\n\treturn 4 // 2, '；'  \n",
        ),
        (Python, "a = f\"{d[\"，\"]}：{{“}}\" if\"{，\" else r'\\'，' \\\n  + '\\\r\n，'"),
        (
            JavaScript,
            "let\u{A0}a = `，${b ? `；${c}` : '`'}\n（`, d = /[/，]'“/.test(a) / 2 + '，';",
        ),
        (
            Cpp,
            "#pragma region 解法，一\nint a = 1'000; auto b = \"'，\"; auto c = R\"x(\"，\n)\"；)x\";",
        ),
        (Rust, "fn f<'a>(a: &'a str) { '，'; \"'，\n；\"; r#\"\"，\"#; /* /* */ ， */ }"),
        (Python, "1\nx = 2"),
    ] {
        check(language, code, code, &[]);
    }
    for &language in DraftLanguage::ALL {
        check(
            language,
            &stub(Knight.signature(), language),
            &stub(Knight.signature(), language),
            &[],
        );
    }
}

#[test]
fn only_the_fenced_solution_is_kept() {
    let fence = |first, last| [Repair::Fence { first, last }];
    check(JavaScript, "```js\r\nf();\r\n```", "\nf();\r\n", &fence(2, 2));
    check(Cpp, "Here's mine：\n~~~cpp\nf();\n~~~\nIt's fast.", "\n\nf();\n\n", &fence(3, 3));
    check(Rust, "f();\ng();\n```\n", "f();\ng();\n\n", &fence(1, 2));
    let article = "```Python []\nprob(1)\n```\n```java\nprob(2);\n```\n```\n0.0625\n```";
    check(Python, article, "\nprob(1)\n\n\n\n\n\n\n", &fence(2, 2));
    check(Java, article, "\n\n\n\nprob(2);\n\n\n\n", &fence(5, 5));
}

#[test]
fn a_label_above_the_code_goes() {
    check(Python, "Python3\r\n\nCopy code\nf()\ncopy", "\n\n\nf()\ncopy", &[Repair::Label]);
    check(Java, "java\n1 f(\n2 );", "\nf(\n);", &[Repair::Label, Repair::LineNumbers]);
}

#[test]
fn each_stub_is_recognised_in_another_language() {
    for &written in DraftLanguage::ALL {
        for &chosen in DraftLanguage::ALL {
            let runs = written == chosen || (written, chosen) == (JavaScript, TypeScript);
            let guess = other_language(chosen, &stub(Knight.signature(), written));
            assert_eq!(guess, (!runs).then_some(written), "{written:?} as {chosen:?}");
        }
    }
}

#[test]
fn line_numbers_go_and_indentation_stays() {
    for draft in [
        "8if a:\n9    b\n10    c\n11\n12d",
        " 8 if a:\n 9     b\n10     c\n11\n12 d",
        "8  if a:\n9      b\n10     c\n11\n12 d",
        "8. if a:\n9.     b\n10.     c\n11.\n12. d",
        "08 | if a:\n09 |     b\n10 |     c\n\n11 | d",
        "8\tif a:\n9\t    b\n10\t    c\n11\t\n12\td",
    ] {
        check(Python, draft, "if a:\n    b\n    c\n\nd", &[Repair::LineNumbers]);
    }
    check(Cpp, "1f(\n21);", "f(\n1);", &[Repair::LineNumbers]);
    check(Cpp, "1\n2\nf(\n);", "\n\nf(\n);", &[Repair::LineNumbers]);
}

#[test]
fn look_alikes_become_ascii_outside_strings() {
    check(
        Java,
        "\nf（a，“，”，‘b’，\"c”）；",
        "\nf(a,\"，\",'b',\"c\");",
        &[Repair::Punctuation(2)],
    );
    check(Cpp, "\u{FEFF}int\u{A0}a\u{200B}b;", "int ab;", &[Repair::Invisible(1)]);
    check(Python, "a\nb \\  \r\n + 1", "a\nb \\\r\n + 1", &[Repair::Invisible(2)]);
}

#[test]
fn an_indented_method_is_outdented() {
    let draft = "# a\n    def f():\n        b\nif c:\n    f()";
    check(Python, draft, "# a\ndef f():\n    b\nif c:\n    f()", &[Repair::Indentation]);
}

proptest! {
    #[test]
    fn any_text_keeps_its_lines(draft in "(```|[\n\n\r\"'`“’，\u{A0}\u{FEFF}/*#\\\\{}$()fRr12 .]){0,40}") {
        for &language in DraftLanguage::ALL {
            prop_assert_eq!(clean(language, &draft).code.split('\n').count(), draft.split('\n').count());
        }
    }
}
