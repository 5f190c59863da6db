//! The lesson page's logic. It knows no browser: time and storage arrive as arguments, and results
//! leave as values that `web::page` puts on the screen.

pub(crate) mod board;
pub(crate) mod counts;
pub(crate) mod exports;
pub(crate) mod history;
pub(crate) mod rolling;
pub(crate) mod share;
#[cfg(test)]
mod tests;
pub(crate) mod variants;
