//! The lesson page around the element.

mod address;
mod board;
mod costs;
mod download;
mod elements;
mod elsewhere;
mod events;
mod exact;
mod exports;
mod hints;
mod language;
mod notebook;
mod parts;
mod playground;
mod presets;
mod results;
mod run;
mod share;
mod sliced;
mod start;
mod storage;
mod stumble;
mod variants;
mod verdict;
mod why_wrong;
