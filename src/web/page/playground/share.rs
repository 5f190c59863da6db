//! The Share drawer.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{
    Element, HtmlAnchorElement, HtmlDetailsElement, HtmlElement, HtmlInputElement,
    HtmlTextAreaElement,
};

use crate::lesson::share::{Share, ShareOption, shareable_settings};
use crate::model::choice::Choice;
use crate::web::common::board::Board;
use crate::web::common::elements::{by_id, connect_copy_button, set_text};
use crate::web::common::events;
use crate::web::dom::window;

struct SharePanel {
    board: Board,
    drawer: HtmlDetailsElement,
    error_note: HtmlElement,
    forms: HtmlElement,
    checkboxes: Vec<(ShareOption, HtmlInputElement)>,
    lite_offer: HtmlElement,
    link: HtmlTextAreaElement,
    script: HtmlTextAreaElement,
    iframe: HtmlTextAreaElement,
    download: HtmlAnchorElement,
    /// Replaces the download link on a file:// page, and says where the script is.
    file_note: HtmlElement,
    script_names: [Element; 2],
    local_note: HtmlElement,
}

pub(super) fn connect(board: &Board) -> Result<(), JsValue> {
    let checkbox = |option| Some((option, by_id(&checkbox_id(option)).ok()?));
    let panel = Rc::new(SharePanel {
        board: board.clone(),
        drawer: by_id("share")?,
        error_note: by_id("share-blocked")?,
        forms: by_id("share-forms")?,
        checkboxes: ShareOption::all().filter_map(checkbox).collect(),
        lite_offer: by_id("share-lite-offer")?,
        link: by_id("share-link")?,
        script: by_id("share-script")?,
        iframe: by_id("share-iframe")?,
        download: by_id("share-download")?,
        file_note: by_id("share-beside")?,
        script_names: [by_id("share-download-name")?, by_id("share-beside-name")?],
        local_note: by_id("share-local")?,
    });
    [&panel.link, &panel.script, &panel.iframe, &by_id("share-practice")?]
        .into_iter()
        .for_each(connect_copy_button);
    events::bind(&panel, &panel.drawer, &["toggle", "change"], |panel| panel.update());
    board.watch(move || panel.update());
    Ok(())
}

fn checkbox_id(option: ShareOption) -> String {
    let (group, name) = match option {
        ShareOption::Hide(part) => ("hide", part.name()),
        ShareOption::Autoplay => ("share", "autoplay"),
        ShareOption::Loop => ("share", "loop"),
        ShareOption::Lock => ("share", "lock"),
        ShareOption::Ask => ("share", "ask"),
        ShareOption::Fallback => ("share", "fallback"),
        ShareOption::Lite => ("share", "lite"),
    };
    format!("{group}-{name}")
}

impl SharePanel {
    fn update(&self) {
        if !self.drawer.open() || self.board.read(|player| player.editing.is_typing) == Some(true) {
            return;
        }
        let settings = self.board.read(shareable_settings).flatten();
        self.error_note.set_hidden(settings.is_some());
        self.forms.set_hidden(settings.is_none());
        if let (Some(settings), Ok(url)) = (settings, window().location().href()) {
            let is_checked = |option, on_board| self.is_checked(option, on_board);
            self.show(&Share::new(settings, &url, is_checked), url.starts_with("file:"));
        }
    }

    /// A checkbox keeps the author's choice until the board's own value changes. Its default
    /// remembers that value.
    fn is_checked(&self, option: ShareOption, on_board: bool) -> bool {
        let Some((_, checkbox)) = self.checkboxes.iter().find(|(listed, _)| *listed == option)
        else {
            return on_board;
        };
        if checkbox.default_checked() != on_board {
            checkbox.set_default_checked(on_board);
            checkbox.set_checked(on_board);
        }
        checkbox.checked()
    }

    fn show(&self, Share { snippets, script_name, offers_lite }: &Share, is_file: bool) {
        self.lite_offer.set_hidden(!offers_lite);
        self.link.set_value(&snippets.link);
        self.script.set_value(&snippets.script);
        self.iframe.set_value(&snippets.iframe);
        self.download.set_href(script_name);
        self.script_names.iter().for_each(|name| set_text(name, script_name));
        // Browsers do not download from file://. They would leave the page to show the script.
        self.download.set_hidden(is_file);
        self.file_note.set_hidden(!is_file);
        self.local_note.set_hidden(!snippets.is_local);
    }
}
