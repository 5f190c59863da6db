//! Bytes as a `data:` address.

const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub(super) fn data_address(kind: &str, bytes: &[u8]) -> String {
    let mut address = format!("data:{kind};base64,");
    for group in bytes.chunks(3) {
        let bits = (0..3).fold(0, |bits, at| bits << 8 | usize::from(*group.get(at).unwrap_or(&0)));
        let digit =
            |at: usize| if at > group.len() { b'=' } else { BASE64[bits >> (18 - 6 * at) & 63] };
        address.extend((0..4).map(digit).map(char::from));
    }
    address
}
