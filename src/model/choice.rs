//! Enums that people choose from by name.

pub(crate) trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];
    const NAMES: &[&str];
    /// With the names that this build leaves out.
    const EVERY_NAME: &[&str] = Self::NAMES;

    fn name(self) -> &'static str;
}

/// Declares an enum whose variants have public names. `if flag` keeps one to builds with that `cfg`.
macro_rules! choice {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {
        $($(#[$doc:meta])* $variant:ident = $text:literal $(if $flag:ident)?),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name { $($(#[$doc])* $(#[cfg($flag)])? $variant),+ }

        impl $crate::model::choice::Choice for $name {
            const ALL: &[Self] = &[$($(#[cfg($flag)])? Self::$variant),+];
            const NAMES: &[&str] = &[$($(#[cfg($flag)])? $text),+];
            const EVERY_NAME: &[&str] = &[$($text),+];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}
pub(crate) use choice;
