//! Lets a test's program write its own trace.

#[derive(Default)]
pub(super) struct Writer(pub(super) String);

impl Writer {
    /// Events are parted by semicolons, fields by spaces, and a step's names by commas.
    pub(super) fn say(&mut self, events: &str) {
        for event in events.split("; ") {
            let event = event.replace(' ', "\t");
            self.0 += &if event.starts_with("step") { event.replace(',', " ") } else { event };
            self.0.push('\n');
        }
    }
}
