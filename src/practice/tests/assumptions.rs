use serde_json::json;

use crate::practice::exercise::Exercise;
use crate::practice::exercises::knight::Knight;
use crate::practice::judge::assumptions::{Assumptions, MEND_ATTRIBUTE};
use crate::practice::judge::run::SandboxReply;
use crate::practice::language::DraftLanguage::{Java, Python};
use crate::practice::stubs::stub;

fn reply(fields: serde_json::Value) -> SandboxReply {
    serde_json::from_value(fields).unwrap()
}

fn said(assumptions: &Assumptions) -> String {
    assumptions.html(true).map(|html| html.texts().concat()).unwrap_or_default()
}

#[test]
fn the_runtime_adds_to_what_cleaning_assumed() {
    let mut assumptions = Assumptions::new(Java, "```\nclass A {}\n```".into());
    assert_eq!(assumptions.code(), "\nclass A {}\n");
    assert_eq!(assumptions.offer().unwrap(), "class A {}\n");

    let ready = reply(json!({"kind": "ready", "assumed": ["Ran A."], "mended": "\nclass B {}\n"}));
    assumptions.receive(&ready);
    assumptions.receive(&ready);
    assert_eq!(said(&assumptions).matches("Ran A.").count(), 1);
    assert_eq!((assumptions.code(), assumptions.mended()), ("\nclass A {}\n", "\nclass B {}\n"));
    assert_eq!(assumptions.offer().unwrap(), "class B {}\n");
}

#[test]
fn another_language_is_named_only_if_the_code_does_not_compile() {
    let mut assumptions = Assumptions::new(Java, stub(Knight.signature(), Python));
    assumptions.receive(&reply(json!({"kind": "ready"})));
    assert_eq!(said(&assumptions), "");
    assumptions.receive(&reply(json!({"kind": "syntax"})));
    let said = said(&assumptions);
    assert!(said.contains("looks like Python"), "{said}");
    assert!(assumptions.html(true).unwrap().values(MEND_ATTRIBUTE).is_empty());
}
