//! One widget's state, with no browser in it. Time arrives as an argument, in milliseconds.

pub(crate) mod action;
mod autoplay;
mod camera;
mod cues;
mod drag;
mod edit;
mod editing;
mod ending;
pub(crate) mod events;
mod exercise;
pub(crate) mod gathering;
mod playback;
mod playing;
mod pointer;
mod position;
pub(crate) mod settle;
pub(crate) mod show;
pub(crate) mod state;
mod work;

#[cfg(test)]
mod edit_tests;
#[cfg(test)]
mod gathering_tests;
#[cfg(test)]
mod picture_tests;
#[cfg(test)]
mod story_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod water_tests;
