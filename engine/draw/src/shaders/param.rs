//! One value that a shader is given.

use std::fmt;

use serde::Deserialize;

use crate::Color;

/// From one to four numbers. A colour is four.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Written")]
pub struct Param {
    numbers: [f32; 4],
    length: usize,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, a list of two to four numbers, or a colour")]
enum Written {
    Number(f32),
    List(Vec<f32>),
    Color(Color),
}

#[derive(Debug, thiserror::Error)]
#[error("a parameter is one finite number, a list of two to four, or a colour")]
pub struct NotAParam;

impl Param {
    pub fn of(given: &[f32]) -> Result<Self, NotAParam> {
        if !(1..=4).contains(&given.len()) || !given.iter().all(|number| number.is_finite()) {
            return Err(NotAParam);
        }
        let mut numbers = [0.0; 4];
        numbers[..given.len()].copy_from_slice(given);
        Ok(Self { numbers, length: given.len() })
    }

    pub(super) fn numbers(self) -> [f32; 4] {
        self.numbers
    }

    pub(super) fn length(self) -> usize {
        self.length
    }
}

impl From<Color> for Param {
    fn from(Color { r, g, b, a }: Color) -> Self {
        Self { numbers: [r, g, b, a].map(|channel| f32::from(channel) / 255.0), length: 4 }
    }
}

impl TryFrom<Written> for Param {
    type Error = NotAParam;

    fn try_from(written: Written) -> Result<Self, NotAParam> {
        match written {
            Written::Number(number) => Self::of(&[number]),
            Written::List(numbers) => Self::of(&numbers),
            Written::Color(color) => Ok(color.into()),
        }
    }
}

/// What sort of value it is.
impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.length {
            1 => f.write_str("a number"),
            4 => f.write_str("a colour or a list of 4 numbers"),
            length => write!(f, "a list of {length} numbers"),
        }
    }
}
