//! A run in a link's fragment: `run=`, then lines of text, compressed with zlib and written in base64url.
//! zlib's checksum tells a link that was cut or damaged.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::exercise::Exercise;
use super::exercises::exercise_numbered;
use super::language::DraftLanguage;
use crate::model::choice::Choice;
use crate::parse::name::named;
use crate::text::message::say;

const PREFIX: &str = "run=";
/// Mail and chat programs cut links that are much longer.
const MAX_CHARACTERS: usize = 16_000;
const MAX_BYTES: usize = 100_000;

pub(crate) struct SentRun {
    pub(crate) exercise: &'static dyn Exercise,
    pub(crate) language: DraftLanguage,
    pub(crate) code: String,
    pub(crate) case: String,
    pub(crate) step: usize,
}

impl SentRun {
    /// The error is a sentence for the sender.
    pub(crate) fn to_fragment(&self) -> Result<String, String> {
        let Self { exercise, language, code, case, step } = self;
        // The case may have several lines, so its length comes first.
        let text = format!(
            "{} {} {step} {}\n{case}{code}",
            exercise.number(),
            language.name(),
            case.len()
        );
        let packed = (text.len() <= MAX_BYTES)
            .then(|| URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9)));
        let packed = packed.filter(|packed| packed.len() <= MAX_CHARACTERS);
        packed.map(|packed| format!("{PREFIX}{packed}")).ok_or_else(|| say!(link.too_large_to_send))
    }

    /// `None` for a fragment that is no run's. The error is a sentence for the reader.
    pub(crate) fn from_fragment(fragment: &str) -> Option<Result<Self, String>> {
        // A sentence around a link often leaves its full stop or bracket on the end.
        let packed = fragment
            .trim_start_matches('#')
            .strip_prefix(PREFIX)?
            .trim_end_matches(['.', ',', ')']);
        Some(unpacked(packed).and_then(|text| Self::read(&text).ok_or_else(|| say!(link.damaged))))
    }

    fn read(text: &str) -> Option<Self> {
        let (head, rest) = text.split_once('\n')?;
        let [number, language, step, length] = head.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (case, code) = rest.split_at_checked(length.parse().ok()?)?;
        let (exercise, language) = (exercise_numbered(number)?, named(language)?);
        Some(Self {
            exercise,
            language,
            code: code.into(),
            case: case.into(),
            step: step.parse().ok()?,
        })
    }

    /// Names the place where edits to this code are kept.
    pub(crate) fn key(&self) -> String {
        format!("{:08x}", miniz_oxide::mz_adler32_oxide(1, self.code.as_bytes()))
    }
}

fn unpacked(packed: &str) -> Result<String, String> {
    if packed.len() > MAX_CHARACTERS {
        return Err(say!(link.too_large));
    }
    // A cut may fall anywhere, and only whole groups of four are sure to decode.
    let whole = packed.get(..packed.len() / 4 * 4).unwrap_or(packed);
    let bytes = URL_SAFE_NO_PAD.decode(packed).or_else(|_| URL_SAFE_NO_PAD.decode(whole));
    let bytes = bytes.map_err(|_| say!(link.damaged))?;
    match decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).map_err(|error| error.status) {
        Ok(text) => String::from_utf8(text).map_err(|_| say!(link.damaged)),
        Err(TINFLStatus::FailedCannotMakeProgress) => Err(say!(link.cut)),
        Err(TINFLStatus::HasMoreOutput) => Err(say!(link.too_large)),
        Err(_) => Err(say!(link.damaged)),
    }
}
