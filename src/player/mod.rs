//! One widget's state, with no browser in it. Time arrives as an argument, in milliseconds.

pub(crate) mod action;
pub(crate) mod draft;
mod edit;
mod query;
pub(crate) mod quiz;
pub(crate) mod settings;
pub(crate) mod state;
pub(crate) mod subject;
pub(crate) mod transport;
pub(crate) mod value;

#[cfg(test)]
mod tests;
