//! The element's buttons. Each names its command in `data-command`.

use super::html::{Html, el};

fn button(command: &str) -> Html {
    el("button").attr("type", "button").attr("data-command", command)
}

pub(crate) fn text_button(command: &str, label: &str) -> Html {
    button(command).attr("part", "button").text(label)
}

/// `is_idle` only dims it: a disabled button would drop the keyboard's focus.
pub(crate) fn icon_button(
    command: &str,
    part: &str,
    label: &str,
    outline: &str,
    is_idle: bool,
) -> Html {
    let icon = el("svg").attr("viewBox", "0 0 24 24").attr("aria-hidden", "true");
    button(command)
        .attr("class", part)
        .attr("part", &format!("button {part}"))
        .attr("aria-label", label)
        .attr("title", label)
        .attr_if(is_idle, "data-idle", "")
        .child(icon.child(el("path").attr("d", outline)))
}
