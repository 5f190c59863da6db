use crate::practice::exercises::exercise_numbered;
use crate::practice::language::DraftLanguage::Cpp;
use crate::practice::link::SentRun;

fn sent(code: &str) -> SentRun {
    let exercise = exercise_numbered("837").unwrap();
    SentRun { exercise, language: Cpp, code: code.into(), case: "6\n1 é\n10".into(), step: 12 }
}

fn error_of(fragment: &str) -> String {
    SentRun::from_fragment(fragment).unwrap().err().unwrap()
}

#[test]
fn a_link_gives_back_its_run() {
    for code in ["", "// ♞ <b>&#\r\n\n\tint x;\n"] {
        let fragment = sent(code).to_fragment().unwrap();
        for fragment in [format!("#{fragment}"), format!("{fragment}).")] {
            let SentRun { exercise, language, code: given, case, step } =
                SentRun::from_fragment(&fragment).unwrap().unwrap();
            assert_eq!(
                (exercise.number(), language, &*given, &*case, step),
                ("837", Cpp, code, "6\n1 é\n10", 12)
            );
        }
    }
    assert!(SentRun::from_fragment("#try").is_none());
}

#[test]
fn no_cut_or_changed_character_gives_other_code() {
    let code = exercise_numbered("837").unwrap().solution(Cpp.listing());
    let fragment = sent(code).to_fragment().unwrap();
    for at in "run=".len()..fragment.len() - 1 {
        assert!(error_of(&fragment[..at]).contains("cut short"), "{at}");
        let other = if &fragment[at..=at] == "A" { "é" } else { "A" };
        let changed =
            SentRun::from_fragment(&[&fragment[..at], other, &fragment[at + 1..]].concat())
                .unwrap();
        assert!(changed.is_err() || changed.is_ok_and(|run| run.code == code), "{at}");
    }
}

#[test]
fn too_much_code_is_refused_at_both_ends() {
    use base64::Engine;
    let mut random = fastrand::Rng::with_seed(1);
    let noise: String = std::iter::repeat_with(|| random.alphanumeric()).take(30_000).collect();
    for code in [noise, " ".repeat(200_000)] {
        assert!(sent(&code).to_fragment().unwrap_err().contains("too large"));
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(code.as_bytes(), 6);
        let fragment =
            format!("run={}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed));
        assert!(error_of(&fragment).contains("more code than a link may"));
    }
}
