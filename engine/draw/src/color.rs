//! Colours, written as `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("`{0}` is not a colour; write `#rrggbb` or `#rrggbbaa`")]
pub struct ColorError(String);

impl Color {
    pub const WHITE: Self = Self::rgba(255, 255, 255, 255);
    pub const BLACK: Self = Self::rgba(0, 0, 0, 255);
    pub const CLEAR: Self = Self::rgba(0, 0, 0, 0);

    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// The same colour with its opacity multiplied by `alpha`.
    #[inline]
    pub fn faded(self, alpha: f32) -> Self {
        Self { a: (f32::from(self.a) * alpha.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }

    /// The colour `t` of the way from this one to `other`.
    pub fn mix(self, other: Self, t: f32) -> Self {
        let t = t.clamp(0.0, 1.0);
        let mix = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * t + 0.5) as u8;
        Self::rgba(mix(self.r, other.r), mix(self.g, other.g), mix(self.b, other.b), mix(self.a, other.a))
    }
}

impl FromStr for Color {
    type Err = ColorError;

    fn from_str(text: &str) -> Result<Self, ColorError> {
        let error = || ColorError(text.to_owned());
        let digits = text.strip_prefix('#').ok_or_else(error)?.as_bytes();
        let width = match digits.len() {
            3 | 4 => 1,
            6 | 8 => 2,
            _ => return Err(error()),
        };
        let digit = |byte: u8| char::from(byte).to_digit(16).map(|value| value as u8).ok_or_else(error);
        let mut channels = [255; 4];
        for (channel, digits) in channels.iter_mut().zip(digits.chunks(width)) {
            *channel = digit(digits[0])? * 16 + digit(digits[width - 1])?;
        }
        let [r, g, b, a] = channels;
        Ok(Self { r, g, b, a })
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)?;
        if self.a == 255 { Ok(()) } else { write!(f, "{:02x}", self.a) }
    }
}

impl TryFrom<String> for Color {
    type Error = ColorError;

    fn try_from(text: String) -> Result<Self, ColorError> {
        text.parse()
    }
}

impl From<Color> for String {
    fn from(color: Color) -> Self {
        color.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_short_and_long_forms() {
        assert_eq!("#f80".parse(), Ok(Color::rgba(255, 136, 0, 255)));
        assert_eq!("#10203040".parse(), Ok(Color::rgba(16, 32, 48, 64)));
        assert_eq!(Color::rgba(16, 32, 48, 64).to_string(), "#10203040");
    }

    #[test]
    fn refuses_anything_else() {
        for text in ["", "#", "red", "#12345", "#ggg", "#é1"] {
            assert!(text.parse::<Color>().is_err(), "{text}");
        }
    }
}
