//! Chooses what the box is about: the problem, the language and whose code it is. It shows the statement too.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{Element, Event, HtmlSelectElement, HtmlTextAreaElement};

use super::notebook::NotebookPanel;
use crate::markup::html::{el, option};
use crate::model::choice::Choice;
use crate::parse::name::named;
use crate::practice::drafts::notebook::Source;
use crate::practice::drafts::preferences::{LANGUAGE_KEY, PROBLEM_KEY, load, load_language, save};
use crate::practice::exercise::Exercise;
use crate::practice::exercises::{EXERCISES, exercise_numbered};
use crate::practice::judge::assumptions::LANGUAGE_ATTRIBUTE;
use crate::practice::ladder::{MOVE_ATTRIBUTE, OPEN_ATTRIBUTE};
use crate::practice::language::DraftLanguage;
use crate::practice::setup::Setup;
use crate::practice::statement::{statement, title};
use crate::settings::raw::RawSettings;
use crate::text::message::say;
use crate::web::common::board::Board;
use crate::web::common::elements::{by_id, scroll_nearest};
use crate::web::common::events;
use crate::web::common::storage::LocalStorage;
use crate::web::dom::target_with;
use crate::web::mount::Mount;

pub(super) struct SubjectPanel {
    notebook: Rc<NotebookPanel>,
    problem_menu: Mount,
    language_menu: Mount,
    statement: Mount,
    notice: Mount,
    figure: Board,
    judge_link: Element,
    pub(super) case: HtmlTextAreaElement,
    /// What was wrong with the attributes or the address.
    errors: RefCell<Vec<String>>,
    /// The number of the problem whose statement is on show.
    stated: Cell<&'static str>,
}

/// Takes over an element that the page filled.
fn emptied(id: &str) -> Result<Mount, JsValue> {
    let element: Element = by_id(id)?;
    element.set_text_content(None);
    Ok(Mount::new(element))
}

impl SubjectPanel {
    /// The reader's last choices come before the author's language, so that they find their work.
    pub(super) fn connect(
        notebook: &Rc<NotebookPanel>,
        mut setup: Setup,
    ) -> Result<Rc<Self>, JsValue> {
        let (languages, problems): (HtmlSelectElement, HtmlSelectElement) =
            (by_id("try-language")?, by_id("try-problem")?);
        let on_page = named(&languages.value()).filter(|_| !notebook.is_embedded());
        let wanted = [load_language(&LocalStorage, &notebook.scope), setup.language, on_page];
        setup.language = Some(setup.first_offered(wanted.into_iter().flatten()));
        let last = load(&LocalStorage, &notebook.scope, PROBLEM_KEY);
        setup.exercise = setup.exercise.or(last.as_deref().and_then(exercise_numbered));
        let panel = Rc::new(Self {
            notebook: Rc::clone(notebook),
            problem_menu: emptied("try-problem")?,
            language_menu: emptied("try-language")?,
            statement: emptied("try-statement")?,
            notice: emptied("try-notice")?,
            figure: by_id("try-figure")?,
            judge_link: by_id("try-judge")?,
            case: by_id("try-case")?,
            errors: RefCell::default(),
            stated: Cell::default(),
        });
        notebook.section.toggle_attribute_with_force("data-embedded", notebook.is_embedded())?;
        notebook.on_switch(&panel, |panel| panel.show());
        notebook.on_change(&panel, |panel| panel.show_problems());
        events::bind(
            &(Rc::clone(&panel), languages.clone()),
            &languages,
            &["change"],
            |(panel, menu)| {
                save(&LocalStorage, &panel.notebook.scope, LANGUAGE_KEY, &menu.value());
                panel
                    .notebook
                    .switch(named(&menu.value()).unwrap_or(panel.notebook.language()), |_| {});
            },
        );
        events::bind(
            &(Rc::clone(&panel), problems.clone()),
            &problems,
            &["change"],
            |(panel, menu)| {
                exercise_numbered(&menu.value())
                    .into_iter()
                    .for_each(|exercise| panel.open(exercise, false));
            },
        );
        events::on(&notebook.section, &["click"], {
            let panel = Rc::clone(&panel);
            move |click: Event| panel.follow_button(&click)
        });
        panel.configure(setup);
        Ok(panel)
    }

    pub(super) fn configure(&self, setup: Setup) {
        let options =
            setup.languages.iter().map(|language| option(language.name(), language.title()));
        self.language_menu.render(el("select").children(options));
        let section = &self.notebook.section;
        section.toggle_attribute_with_force("data-listing-only", setup.is_listing).ok();
        section.toggle_attribute_with_force("data-one-language", setup.languages.len() == 1).ok();
        let language =
            setup.first_offered(setup.language.into_iter().chain([self.notebook.language()]));
        self.errors.replace(setup.errors);
        self.notebook.switch(language, |notebook| {
            notebook.choose(setup.exercise.unwrap_or(notebook.shown().exercise));
            notebook.shown_mut().set_starters(&setup.starters);
            notebook.shown_mut().is_fixed = setup.is_listing;
        });
        setup.case.iter().for_each(|case| self.case.set_value(case));
    }

    pub(super) fn report(&self, error: String) {
        self.errors.borrow_mut().push(error);
        self.show();
    }

    fn follow_button(&self, click: &Event) {
        if let Some(to) =
            target_with(click, LANGUAGE_ATTRIBUTE).and_then(|it| named::<DraftLanguage>(&it.1))
        {
            events::ignore_rest_of_double_click();
            save(&LocalStorage, &self.notebook.scope, LANGUAGE_KEY, to.name());
            let from = self.notebook.language();
            self.notebook.switch(to, |notebook| notebook.shown_mut().move_draft(from, to));
            return self.notebook.editor.focus();
        }
        for (attribute, takes_code) in [(OPEN_ATTRIBUTE, false), (MOVE_ATTRIBUTE, true)] {
            if let Some(exercise) =
                target_with(click, attribute).and_then(|it| exercise_numbered(&it.1))
            {
                events::ignore_rest_of_double_click();
                self.open(exercise, takes_code);
                self.notebook.editor.focus();
                return scroll_nearest(self.problem_menu.element());
            }
        }
    }

    fn open(&self, exercise: &dyn Exercise, takes_code: bool) {
        let language = self.notebook.language();
        self.errors.take();
        self.notebook.switch(language, |notebook| match takes_code {
            true => notebook.move_draft(language, exercise),
            false => notebook.choose(exercise),
        });
    }

    fn show(&self) {
        let (exercise, source) = (self.notebook.exercise(), self.notebook.notebook().source());
        crate::web::dom::set_value(self.language_menu.element(), self.notebook.language().name());
        let guest = (source != Source::Own).then(|| {
            let back = el("button").attr("type", "button").attr(OPEN_ATTRIBUTE, exercise.number());
            let text = say!(practice.guest, is_link = source == Source::Link);
            el("p").child(el("span").text(&text)).child(back.text(&say!(practice.back)))
        });
        let errors = self.errors.borrow().clone();
        let errors = errors.iter().map(|error| el("p").attr("data-trouble", "").text(error));
        self.notice.render(el("div").children(errors).children(guest));
        let stated = self.stated.replace(exercise.number());
        if stated != exercise.number() {
            self.show_statement(exercise);
            if !stated.is_empty() && source == Source::Own && !self.notebook.is_embedded() {
                save(&LocalStorage, "", PROBLEM_KEY, exercise.number());
            }
        }
    }

    fn show_statement(&self, exercise: &dyn Exercise) {
        self.statement.render(statement(exercise, self.notebook.is_embedded()));
        let address = format!("https://leetcode.com/problems/{}/", exercise.slug());
        self.judge_link.set_attribute("href", &address).ok();
        self.case.set_value("");
        self.case.set_placeholder(&exercise.signature().describe(&exercise.words().examples[0].0));
        let query = exercise.figure().filter(|_| !self.notebook.is_embedded());
        self.figure.pause();
        self.figure.set_hidden(query.is_none());
        query.into_iter().for_each(|query| {
            self.figure
                .open(RawSettings::from_query(&format!("{query}&lock&hide=inputs+chart+speed")))
        });
    }

    fn show_problems(&self) {
        let item = |&exercise: &&dyn Exercise| {
            let is_passed = self.notebook.notebook().is_passed(exercise);
            option(exercise.number(), &(title(exercise) + if is_passed { " ✓" } else { "" }))
        };
        let menu = el("select").attr("value", self.notebook.exercise().number());
        self.problem_menu.render(menu.children(EXERCISES.iter().map(item)));
    }
}
