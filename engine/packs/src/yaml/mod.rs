//! Reads YAML files into values that can say where they were written, and changes one value of a file.

mod advice;
mod comparison;
mod document;
mod error;
mod new_value;
mod parser;
mod positions;
mod spans;
mod spelling;
mod splice;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use document::Document;
pub(crate) use new_value::NewValue;
pub use splice::SpliceError;
pub(crate) use splice::{Aliases, Rewritten, YamlChange, rewrite};
pub(crate) use value::{ValueNumber, Yaml, YamlItem, YamlPath, YamlStep};
