//! A link, an embed snippet and an iframe that each reopen some settings.

use super::escape::{data_url, escaped};
use super::still::still_svg;
use crate::model::choice::Choice;
use crate::player::state::Player;
use crate::settings::raw::RawSettings;
use crate::settings::table::{Part, Settings};
use crate::text::catalogue::current_language;
use crate::text::message::say;
use crate::views::ViewSet;

/// The author's choices for the embed snippet.
#[derive(Clone, Copy, Default)]
pub(crate) struct SnippetOptions {
    pub(crate) has_fallback: bool,
    pub(crate) is_lite: bool,
}

impl SnippetOptions {
    pub(crate) fn script_name(self) -> &'static str {
        if self.is_lite { "knight-probability.lite.js" } else { "knight-probability.js" }
    }
}

/// Whether the lite script can show these settings, in the current language.
pub(crate) fn lite_is_enough(settings: &Settings) -> bool {
    ViewSet::LITE.contains(settings.view) && current_language() == "en"
}

pub(crate) struct Snippets {
    pub(crate) link: String,
    pub(crate) script: String,
    pub(crate) iframe: String,
    /// Whether the page is on the author's own machine, where no reader could reach it.
    pub(crate) is_local: bool,
}

impl Snippets {
    /// `address` is the lesson page's own.
    pub(crate) fn new(settings: &Settings, address: &str, options: SnippetOptions) -> Self {
        let page = address.split(['?', '#']).next().unwrap_or_default();
        let host = page.split('/').nth(2).unwrap_or_default();
        let is_local = !page.starts_with("http")
            || host.starts_with("[::1]")
            || matches!(host.split(':').next(), Some("localhost" | "127.0.0.1"));
        let folder = page.rfind('/').map_or("", |slash| &page[..=slash]);

        let raw = RawSettings::of(settings);
        let query = raw.to_query();
        let mut attributes = String::new();
        for (setting, text) in raw.entries() {
            attributes += &format!(" {}=\"{}\"", setting.name(), escaped(text));
        }
        let (quantity, problem) = (settings.quantity.name(), settings.problem.described());
        let title = escaped(&say!(page.iframe_title, quantity, problem));

        let language = Some(current_language()).filter(|language| language != "en");
        let language_query =
            language.as_ref().map(|tag| format!("&lang={tag}")).unwrap_or_default();
        attributes.extend(language.map(|tag| format!(" lang=\"{tag}\"")));

        let element = match options.has_fallback.then(|| still_svg(raw.clone()).ok()).flatten() {
            // An image, which sanitisers keep where they drop inline SVG. The div stops Markdown splitting the tags into paragraphs.
            Some(svg) => format!(
                "<div><knight-probability{attributes}><img alt=\"{title}\" style=\"max-width:100%\" src=\"{}\"></knight-probability></div>",
                data_url("image/svg+xml", svg.as_bytes())
            ),
            None => format!("<knight-probability{attributes}></knight-probability>"),
        };
        Self {
            link: format!("{page}?{query}"),
            script: format!(
                "<script src=\"{}{}\"></script>\n{element}",
                escaped(if is_local { "" } else { folder }),
                options.script_name()
            ),
            iframe: format!(
                "<iframe src=\"{}\" title=\"{title}\" width=\"100%\" height=\"{}\" style=\"border:0\" loading=\"lazy\" allowfullscreen></iframe>",
                escaped(&format!("{folder}embed.html?{query}{language_query}")),
                frame_height(settings)
            ),
            is_local,
        }
    }
}

/// An iframe cannot follow its content, so it is as tall as a phone needs. A wider one fills it.
fn frame_height(settings: &Settings) -> usize {
    let has_panel = Player::new(RawSettings::of(settings)).has_panel();
    let hidden_rows =
        [Part::Controls, Part::Inputs].into_iter().filter(|&part| settings.hides(part));
    720 + if has_panel { 180 } else { 0 } - 50 * hidden_rows.count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hosted_page_is_named_in_full_and_stays_inside_its_attribute() {
        let snippets = Snippets::new(
            &Settings::default(),
            "https://example.org/\"><b/index.html?n=3#a",
            SnippetOptions::default(),
        );
        assert!(
            snippets
                .script
                .starts_with("<script src=\"https://example.org/&quot;&gt;&lt;b/knight-")
        );
        assert!(
            snippets
                .iframe
                .contains("/embed.html?n=8&amp;k=10&amp;row=0&amp;column=0\" title=\"The")
        );
    }

    #[test]
    fn the_lite_script_is_not_offered_for_what_it_lacks() {
        let is_enough =
            |query| lite_is_enough(&Player::new(RawSettings::from_query(query)).settings);
        for query in ["holes=1,1&quantity=paths", "goals=1,1", "piece=0,1&weights=1", "board=1x9"] {
            assert!(is_enough(query), "{query}");
        }
        assert!(!is_enough("view=memo&n=3&k=2"));
    }

    #[test]
    fn the_title_and_the_alternative_text_name_the_quantity() {
        let settings =
            Player::new(RawSettings::from_query("n=3&goals=1,2&quantity=reached")).settings;
        let options = SnippetOptions { has_fallback: true, is_lite: false };
        let Snippets { script, iframe, .. } =
            Snippets::new(&settings, "file:///index.html", options);
        assert!(script.contains("alt=\"The chance of reaching a goal: "));
        assert!(iframe.contains("title=\"The chance of reaching a goal: "));
    }

    #[test]
    fn a_local_page_gives_a_relative_script() {
        for address in ["file:///site/index.html", "http://localhost:8080/", "http://[::1]/"] {
            let snippets = Snippets::new(&Settings::default(), address, SnippetOptions::default());
            assert!(snippets.script.starts_with("<script src=\"knight-probability.js\">"));
        }
    }
}
