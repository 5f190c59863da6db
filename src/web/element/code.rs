//! The panel beside a code view: the listing, its running line, the variables and the stack.

use crate::lesson::listing::{Language, listing};
use crate::lesson::tracer::Tracer;
use crate::player::settings::{Key, Part};
use crate::player::state::Player;
use crate::player::transport::Moment;
use crate::scene::debugger;
use crate::web::html::{Html, el, option};

const KEYWORDS: &str = "auto class const constexpr continue def double fn for function if impl in int let mut new not of pub public return static type use using var";

pub(super) fn panel(player: &Player, tracer: &Tracer) -> Html {
    let (trace, language) = (&tracer.shown, player.settings.language);
    // At speed the highlight would flash.
    let is_steady = !matches!(player.moment(), Moment::Blend(_));
    let lines = listing(tracer.approach, language).map(|line| {
        highlighted(line.code).attr_if(
            is_steady && line.stands_for(trace.line),
            "aria-current",
            "step",
        )
    });
    let languages = el("select")
        .attr("aria-label", "Language")
        .attr("data-setting", Key::Language.name())
        .attr("value", language.name())
        .children(Language::ALL.iter().map(|language| option(language.name(), language.title())));
    let caveat = if player.problem().is_classic() {
        ""
    } else {
        "This code is for a knight on a plain square board."
    };
    let variables = debugger::variables(trace, player.problem());
    let stack = debugger::stack(trace);
    el("div.panel")
        .attr("part", "code")
        .hidden_if(player.settings.hides(Part::Code))
        .child(
            el("div.bar").child(languages).child(el("span").text(caveat)).child(
                el("button")
                    .attr("type", "button")
                    .attr("data-copy", "")
                    .attr("aria-live", "polite")
                    .text("Copy"),
            ),
        )
        .child(
            el("pre")
                .attr("part", "listing")
                .attr("tabindex", "0")
                .attr("role", "group")
                .attr("aria-label", "Code")
                .children(lines),
        )
        .child(el("ul.chips").attr("part", "variables").attr("aria-label", "Variables").children(
            variables.iter().map(|(name, value)| el("li").text(&format!("{name} = {value}"))),
        ))
        .child(
            el("ol.chips stack")
                .attr("part", "stack")
                .attr("aria-label", "Call stack")
                .hidden_if(stack.is_empty())
                .children(stack.iter().map(|call| el("li").text(call))),
        )
}

fn highlighted(code: &str) -> Html {
    let hang = format!("--hang:{}ch", code.len() - code.trim_start().len() + 4);
    let (mut line, mut plain) = (el("code").attr("style", &hang), String::new());
    for piece in code.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '_') {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        if KEYWORDS.split(' ').any(|keyword| keyword == word) {
            line = line.child(el("span").text(&plain)).child(el("b").text(word));
            piece[word.len()..].clone_into(&mut plain);
        } else {
            plain.push_str(piece);
        }
    }
    line.child(el("span").text(&(plain + "\n")))
}
