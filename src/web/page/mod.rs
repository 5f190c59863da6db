//! The lesson page around the element.

mod address;
mod board;
mod costs;
mod download;
mod elements;
mod events;
mod exact;
mod exports;
mod language;
mod notebook;
mod parts;
mod playground;
mod presets;
mod results;
mod share;
mod sliced;
mod start;
mod storage;
mod elsewhere;
mod hints;
mod run;
mod stumble;
mod verdict;
mod variants;
mod why_wrong;
