//! Reads a number from the start of a text, as C does in the plain locale. Each reader also gives what is left.

/// A decimal or hexadecimal number, infinity or NaN.
pub(crate) fn real(text: &[u8]) -> Option<(f64, &[u8])> {
    let (is_negative, text) = sign(after_spaces(text));
    let (size, rest) = hexadecimal(text).or_else(|| decimal(text)).or_else(|| named(text))?;
    Some((if is_negative { -size } else { size }, rest))
}

/// A negative one wraps round, and one that is too large is the largest.
pub(crate) fn whole(text: &[u8], base: u32) -> Option<(u64, &[u8])> {
    if !(2..=36).contains(&base) {
        return None;
    }
    let (is_negative, mut text) = sign(after_spaces(text));
    if base == 16
        && let Some(after_prefix) = after_word(text, "0x")
        && after_prefix.first().is_some_and(u8::is_ascii_hexdigit)
    {
        text = after_prefix;
    }
    let (digits, rest) = digits(text, base);
    if digits.is_empty() {
        return None;
    }
    let number = match u64::from_str_radix(str::from_utf8(digits).ok()?, base) {
        Ok(size) if is_negative => size.wrapping_neg(),
        Ok(size) => size,
        Err(_) => u64::MAX,
    };
    Some((number, rest))
}

fn decimal(text: &[u8]) -> Option<(f64, &[u8])> {
    let (_, _, rest) = significand(text, 10)?;
    let (_, rest) = exponent(rest, "e");
    let written = str::from_utf8(&text[..text.len() - rest.len()]).ok()?;
    Some((written.parse().ok()?, rest))
}

fn hexadecimal(text: &[u8]) -> Option<(f64, &[u8])> {
    let (before_point, after_point, rest) = significand(after_word(text, "0x")?, 16)?;
    let (mut power, rest) = exponent(rest, "p");
    power -= 4 * after_point.len() as i64;
    let mut bits = 0u64;
    for digit in before_point.iter().chain(after_point) {
        let value = u64::from(char::from(*digit).to_digit(16)?);
        if bits >> 60 == 0 {
            bits = bits << 4 | value;
        } else {
            // Digits that do not fit can only break a tie in the rounding.
            bits |= u64::from(value != 0);
            power += 4;
        }
    }
    Some((libm::scalbn(bits as f64, power.clamp(-5000, 5000) as i32), rest))
}

fn named(text: &[u8]) -> Option<(f64, &[u8])> {
    if let Some(rest) = after_word(text, "infinity").or_else(|| after_word(text, "inf")) {
        return Some((f64::INFINITY, rest));
    }
    let rest = after_word(text, "nan")?;
    let after_brackets = rest.strip_prefix(b"(").and_then(|inner| {
        let length = inner.iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_').count();
        inner[length..].strip_prefix(b")")
    });
    Some((f64::NAN, after_brackets.unwrap_or(rest)))
}

/// The digits before and after the point, of which there is at least one.
fn significand(text: &[u8], base: u32) -> Option<(&[u8], &[u8], &[u8])> {
    let (before_point, rest) = digits(text, base);
    let (after_point, rest) = rest.strip_prefix(b".").map_or((&[][..], rest), |rest| digits(rest, base));
    (before_point.len() + after_point.len() > 0).then_some((before_point, after_point, rest))
}

/// It is 0 where there is none.
fn exponent<'a>(text: &'a [u8], letter: &str) -> (i64, &'a [u8]) {
    let Some(after_letter) = after_word(text, letter) else { return (0, text) };
    let (is_negative, unsigned) = sign(after_letter);
    let (digits, rest) = digits(unsigned, 10);
    if digits.is_empty() {
        return (0, text);
    }
    let size = digits.iter().fold(0, |size: i64, digit| (size * 10 + i64::from(digit - b'0')).min(1 << 40));
    (if is_negative { -size } else { size }, rest)
}

fn digits(text: &[u8], base: u32) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| char::from(**byte).is_digit(base)).count())
}

/// Whether it is a minus.
fn sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [mark @ (b'+' | b'-'), rest @ ..] => (*mark == b'-', rest),
        _ => (false, text),
    }
}

fn after_spaces(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|byte| matches!(byte, b' ' | b'\t'..=b'\r')).count()..]
}

/// In either case.
fn after_word<'a>(text: &'a [u8], word: &str) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word.as_bytes()).then_some(rest)
}
