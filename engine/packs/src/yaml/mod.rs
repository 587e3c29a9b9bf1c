//! Reads YAML files into values that know where they were written.

mod advice;
mod document;
mod error;
mod parser;
mod spelling;
mod value;

pub(crate) use document::Document;
pub(crate) use value::{Yaml, YamlItem};
