//! The `<knight-probability>` element, behind the class in js/element.ts.

mod code;
mod controls;
mod exercises;
mod export;
mod input;
mod markup;
mod painter;
mod properties;
mod runner;
mod stage;
mod theme;
mod widget;
mod wiring;
