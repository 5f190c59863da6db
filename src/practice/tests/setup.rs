use serde_json::{Value, json};

use crate::practice::language::DraftLanguage::{Cpp, Java, Python};
use crate::practice::setup::Setup;

fn setup(attributes: Value) -> Setup {
    Setup::new(serde_json::from_value(attributes).unwrap())
}

#[test]
fn starter_code_loses_the_indent_of_its_html() {
    let given = setup(json!({"starters": [["Python", "\n    def f():\n\n        pass\n  "]]}));
    assert_eq!(given.starters, [(Python, "def f():\n\n    pass".to_owned())]);
    assert_eq!((given.first_offered([]), given.languages.len()), (Python, 6));
}

#[test]
fn a_listing_offers_only_the_languages_that_it_has() {
    let given = setup(json!({"mode": "step", "starters": [["cpp", "a"], ["java", "b"]]}));
    assert_eq!((given.first_offered([Python]), given.languages), (Cpp, vec![Cpp, Java]));
}

#[test]
fn each_bad_attribute_is_named_and_the_rest_hold() {
    let given = setup(
        json!({"problem": "689", "mode": "walk", "languages": "java, cobol", "language": "python"}),
    );
    assert_eq!((given.errors.len(), given.first_offered(given.language)), (3, Java));
    for (error, cause) in given.errors.iter().zip([
        "walk",
        "cobol",
        "689\", but it must be 688, 576, 1230, 837 or 808",
    ]) {
        assert!(error.contains(cause), "{error}");
    }
}
