//! Tests of several layers at once, which need the crate's internals.
//!
//! Some compare a committed file with what the code gives now. `UPDATE_EXPECT=1 cargo test` rewrites
//! those files, and nothing else does.

mod first_picture;
mod goals;
mod lesson_figures;
mod settings_types;
mod snapshots;
mod stress;
mod tiny;

/// `path` is from the project's root.
fn assert_file(path: &str, wanted: &str) {
    expect_test::expect_file![format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))].assert_eq(wanted);
}
