//! The panel beside a code view: the listing, its running line, the variables and the stack.

use super::listing::listing;
use super::sentences::{stack, variables};
use super::tracer::Tracer;
use crate::draw::moment::Moment;
use crate::markup::buttons::icon_button;
use crate::markup::html::{Html, el, option};
use crate::model::choice::Choice;
use crate::model::language::Language;
use crate::settings::table::{Part, Setting};
use crate::text::message::say;
use crate::views::context::Context;

const KEYWORDS: &str = "auto class const constexpr continue def double fn for function if impl in int let mut new not of pub public return static type use using var";

pub(super) const STEP_OVER: &str = "over";

pub(super) fn step_over_button(is_idle: bool) -> Html {
    let icon = "M4 14a8 8 0 0 1 15-3M20 6l-1 5-5-1M12 17v.1";
    icon_button(STEP_OVER, "over", &say!(code.step_over), icon, is_idle)
}

pub(super) fn code_panel(context: &Context, tracer: &Tracer) -> Html {
    let (trace, language) = (&tracer.shown, context.settings.language);
    // No line is highlighted in fast playback, where it would flash.
    let is_steady = !matches!(context.status.moment, Moment::Blend(_));
    let lines = listing(tracer.program, language).map(|line| {
        highlighted(line.code).attr_if(
            is_steady && line.stands_for(trace.event),
            "aria-current",
            "step",
        )
    });
    let languages = el("select")
        .attr("part", "language")
        .attr("aria-label", &say!(code.language))
        .attr("data-setting", Setting::Language.name())
        .attr("value", language.name())
        .children(Language::ALL.iter().map(|language| option(language.name(), language.title())));
    let caveat =
        if context.problem().is_classic() { String::new() } else { say!(code.classic_only) };
    let variables = variables(trace, context.problem());
    let stack = stack(trace);
    el("div.panel")
        .attr("part", "code")
        .hidden_if(context.settings.hides(Part::Code))
        .child(
            el("div.bar").child(languages).child(el("span").text(&caveat)).child(
                el("button")
                    .attr("type", "button")
                    .attr("data-copy", "")
                    .attr("aria-live", "polite")
                    .text(&say!(control.copy)),
            ),
        )
        .child(
            el("pre")
                .attr("part", "listing")
                .attr("tabindex", "0")
                .attr("role", "group")
                .attr("aria-label", &say!(code.listing))
                .children(lines),
        )
        .child(
            el("ul.chips")
                .attr("part", "variables")
                .attr("aria-label", &say!(code.variables))
                .children(
                    variables
                        .iter()
                        .map(|(name, value)| el("li").text(&format!("{name} = {value}"))),
                ),
        )
        .child(
            el("ol.chips stack")
                .attr("part", "stack")
                .attr("aria-label", &say!(code.stack))
                .hidden_if(stack.is_empty())
                .children(
                    stack.iter().map(|call| {
                        el("li").attr("data-label", &say!(code.stack_short)).text(call)
                    }),
                ),
        )
}

fn highlighted(code: &str) -> Html {
    let (mut line, mut plain) = (el("code"), String::new());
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
