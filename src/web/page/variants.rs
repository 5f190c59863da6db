//! Other pieces and boards: their drawer, the related problems, and the simulation's button.

use wasm_bindgen::prelude::*;

use super::board::MainBoard;
use super::elements::by_id;
use super::events;
use super::results::{ResultBoard, showing};
use crate::markup::html::el;
use crate::model::choice::Choice;
use crate::model::limits::MAX_SEED;
use crate::parse::pairs::pairs_text;
use crate::player::action::Action;
use crate::player::state::Player;
use crate::practice::related::related_problems;
use crate::settings::table::{Setting, Settings, Tool};
use crate::settings::written::Written;
use crate::text::message::say;
use crate::web::dom::value_of;
use crate::web::js::{call, get, set, to_js_error};
use crate::web::mount::Mount;

pub(super) fn connect(board: &MainBoard) -> Result<(), JsValue> {
    let on = |id, name, handler| events::on_control(board, id, name, handler);
    on("piece-name", "change", |board, select| edit(board, Setting::Piece, value_of(select)))?;
    on("piece-jumps", "change", |board, input| edit(board, Setting::Piece, value_of(input)))?;
    on("board-sides", "change", |board, input| edit(board, Setting::Board, value_of(input)))?;
    on("board-holes", "change", |board, input| edit(board, Setting::Holes, value_of(input)))?;
    on("dig", "change", |board, checkbox| {
        let tool = if get(checkbox, "checked").is_truthy() { Tool::Holes } else { Tool::Start };
        set(&board.0, Setting::Tool.name(), &tool.name().into());
        board.scroll_into_view();
    })?;
    on("simulate", "click", |board, _| drop_pieces(board))?;
    let shown = board.clone();
    board.on_settings_change(move || drop(show(&shown)));
    show(board)?;

    let relatives = related_problems().map_err(|error| to_js_error(&error))?;
    let links = relatives.iter().map(|relative| {
        let settings = Settings { problem: relative.problem.clone(), ..Settings::default() };
        el("a").attr("href", &format!("?{}", settings.to_query())).text(&relative.title)
    });
    Mount::new(by_id("relatives-above")?.into()).render(el("nav").children(links));
    let list = by_id("relatives")?;
    let pattern_board = ResultBoard::connect("pattern-board", &list)?;
    let items = relatives.iter().map(|relative| {
        let button = pattern_board.offer(showing(&relative.problem, None));
        el("li").child(button.text(&relative.title)).child(el("span").text(&relative.sentence))
    });
    Mount::new(list.into()).render(el("ul").children(items));
    Ok(())
}

/// Makes the edit as the element's own inputs would. A bad one stays in its box, with its message.
fn edit(board: &MainBoard, setting: Setting, text: String) {
    let mut player = Player::new(Written::of(&board.settings().unwrap_or_default()));
    player.update(Action::Commit(setting, text), 0.0);
    let message = player.error.as_ref().map(|error| error.to_string()).or(player.notice.take());
    if let Ok(line) = by_id("variant-message") {
        line.set_text_content(message.as_deref());
    }
    if player.error.is_none() {
        board.open(Written::of(&player.settings));
    }
}

fn drop_pieces(board: &MainBoard) {
    let mut settings = board.settings().unwrap_or_default();
    settings.simulate = !settings.simulate;
    call(&board.0, "pause", &[]).ok();
    if settings.simulate {
        // A new seed each time, kept in the address so that a run can be shown again.
        settings.seed = settings.seed % MAX_SEED + 1;
        (settings.view, settings.step) = (Settings::default().view, 0);
        board.play_unless_motion_is_reduced();
    }
    board.open(Written::of(&settings));
    board.scroll_into_view();
}

fn show(board: &MainBoard) -> Result<(), JsValue> {
    let Some(settings) = board.settings() else { return Ok(()) };
    let (piece, sides) = (settings.problem.piece(), settings.problem.board());
    for (id, text) in [
        ("piece-name", piece.name().unwrap_or_default().to_owned()),
        ("piece-jumps", pairs_text(piece.jumps())),
        ("board-sides", format!("{}x{}", sides.rows(), sides.columns())),
        ("board-holes", settings.value(Setting::Holes).to_text().unwrap_or_default()),
    ] {
        set(by_id(id)?.as_ref(), "value", &text.into());
    }
    set(by_id("dig")?.as_ref(), "checked", &(settings.tool == Tool::Holes).into());
    let piece = settings.problem.piece_name();
    let label = if settings.simulate {
        say!(page.remove_walkers, piece)
    } else {
        say!(page.add_walkers, piece)
    };
    by_id("simulate")?.set_text_content(Some(&label));
    Ok(())
}
