//! One `%` of `string.format`, written as C's `printf` writes it in the plain locale.
//!
//! C leaves it to the processor what whole number NaN or a huge number becomes. Here it is what x86 gives.

use std::{borrow::Cow, ffi::CStr, iter};

const FLAGS: &[u8] = b"-+ #0";
const DEFAULT_PRECISION: usize = 6;
/// No width is as large as this.
const MAX_WIDTH: usize = 100;
const TWO_TO_THE_31: f64 = (1u64 << 31) as f64;
const TWO_TO_THE_63: f64 = (1u64 << 63) as f64;

pub(super) struct Directive<'a> {
    flags: &'a [u8],
    width: usize,
    precision: Option<usize>,
    /// It is 0 where the format ends too soon.
    pub(super) letter: u8,
}

impl<'a> Directive<'a> {
    /// Takes what follows a `%` off the front of `rest`.
    pub(super) fn take(rest: &mut &'a [u8]) -> Result<Self, &'static CStr> {
        let flags = take_while(rest, |byte| FLAGS.contains(byte));
        if flags.len() > FLAGS.len() {
            return Err(c"invalid format (repeated flags)");
        }
        let width = take_number(rest)?;
        let mut precision = None;
        if let Some(after_point) = rest.strip_prefix(b".") {
            *rest = after_point;
            precision = Some(take_number(rest)?);
        }
        let letter = rest.split_off_first().copied().unwrap_or(0);
        if letter == b'*' {
            // Luau's would show a table's address.
            return Err(c"`string.format` has no `%*`; use `%s` and `tostring`");
        }
        Ok(Self { flags, width, precision, letter })
    }

    pub(super) fn character(&self, code: f64) -> Vec<u8> {
        let byte = if code.abs() < TWO_TO_THE_31 { code as i32 as u8 } else { 0 };
        self.pad("", &[byte], false)
    }

    pub(super) fn text<'t>(&self, text: &'t [u8]) -> Cow<'t, [u8]> {
        let is_bare = self.flags.is_empty() && self.width == 0;
        if self.precision.is_none() && (is_bare || text.len() >= MAX_WIDTH) {
            return text.into();
        }
        let most = self.precision.unwrap_or(MAX_WIDTH);
        let length = text.iter().take(most).take_while(|byte| **byte != 0).count();
        self.pad("", &text[..length], false).into()
    }

    pub(super) fn integer(&self, number: f64) -> Vec<u8> {
        let signed = if number.abs() < TWO_TO_THE_63 { number as i64 } else { i64::MIN };
        let unsigned = if number >= 2.0 * TWO_TO_THE_63 {
            0
        } else if number >= 0.0 {
            number as u64
        } else {
            signed as u64
        };
        let mut digits = match self.letter {
            b'o' => format!("{unsigned:o}"),
            b'u' => unsigned.to_string(),
            b'x' => format!("{unsigned:x}"),
            b'X' => format!("{unsigned:X}"),
            _ => signed.unsigned_abs().to_string(),
        };
        if let Some(precision) = self.precision {
            digits = format!("{:0>precision$}", digits.trim_start_matches('0'));
        }
        let prefix = match self.letter {
            b'd' | b'i' => self.sign(signed < 0),
            b'o' if self.has(b'#') && !digits.starts_with('0') => "0",
            b'x' if self.has(b'#') && unsigned != 0 => "0x",
            b'X' if self.has(b'#') && unsigned != 0 => "0X",
            _ => "",
        };
        self.pad(prefix, digits.as_bytes(), self.precision.is_none())
    }

    pub(super) fn fraction(&self, number: f64) -> Vec<u8> {
        let size = number.abs();
        let precision = self.precision.unwrap_or(DEFAULT_PRECISION);
        let mut digits = match self.letter {
            _ if size.is_nan() => "nan".to_owned(),
            _ if size.is_infinite() => "inf".to_owned(),
            b'f' => self.with_point(format!("{size:.precision$}")),
            b'e' | b'E' => {
                let (digits, exponent) = scientific(size, precision);
                format!("{}e{exponent:+03}", self.with_point(digits))
            }
            _ => self.general(size, precision.max(1)),
        };
        if self.letter.is_ascii_uppercase() {
            digits.make_ascii_uppercase();
        }
        // Processors differ in the sign that they give to NaN.
        let sign = self.sign(number.is_sign_negative() && !number.is_nan());
        self.pad(sign, digits.as_bytes(), number.is_finite())
    }

    /// `%g`, with this many significant digits.
    fn general(&self, size: f64, significant: usize) -> String {
        let trim_zeros = |digits: String| {
            if digits.contains('.') && !self.has(b'#') {
                digits.trim_end_matches('0').trim_end_matches('.').to_owned()
            } else {
                self.with_point(digits)
            }
        };
        let (digits, exponent) = scientific(size, significant - 1);
        if (-4..significant as i32).contains(&exponent) {
            let precision = (significant as i32 - 1 - exponent) as usize;
            trim_zeros(format!("{size:.precision$}"))
        } else {
            format!("{}e{exponent:+03}", trim_zeros(digits))
        }
    }

    fn with_point(&self, mut digits: String) -> String {
        if self.has(b'#') && !digits.contains('.') {
            digits.push('.');
        }
        digits
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        if is_negative {
            "-"
        } else if self.has(b'+') {
            "+"
        } else if self.has(b' ') {
            " "
        } else {
            ""
        }
    }

    fn pad(&self, prefix: &str, body: &[u8], allows_zeros: bool) -> Vec<u8> {
        let missing = self.width.saturating_sub(prefix.len() + body.len());
        let [before, zeros, after] = if self.has(b'-') {
            [0, 0, missing]
        } else if self.has(b'0') && allows_zeros {
            [0, missing, 0]
        } else {
            [missing, 0, 0]
        };
        let mut padded = Vec::with_capacity(prefix.len() + body.len() + missing);
        padded.extend(iter::repeat_n(b' ', before));
        padded.extend(prefix.as_bytes());
        padded.extend(iter::repeat_n(b'0', zeros));
        padded.extend(body);
        padded.extend(iter::repeat_n(b' ', after));
        padded
    }

    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }
}

/// The digits, with one before the point, and the power of ten.
fn scientific(size: f64, precision: usize) -> (String, i32) {
    let mut digits = format!("{size:.precision$e}");
    let mark = digits.find('e').unwrap_or(digits.len());
    let exponent = digits[mark..].trim_start_matches('e').parse().unwrap_or(0);
    digits.truncate(mark);
    (digits, exponent)
}

fn take_while<'a>(rest: &mut &'a [u8], is_wanted: impl Fn(&u8) -> bool) -> &'a [u8] {
    let (taken, after) = rest.split_at(rest.iter().take_while(|byte| is_wanted(byte)).count());
    *rest = after;
    taken
}

fn take_number(rest: &mut &[u8]) -> Result<usize, &'static CStr> {
    let digits = take_while(rest, u8::is_ascii_digit);
    if digits.len() > 2 {
        return Err(c"invalid format (width or precision too long)");
    }
    Ok(digits.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0')))
}
