//! Tests of what comes out of the mixer, through the public API.

mod files;
mod kinds;
mod limits;
mod measure;
mod mixing;
mod music;
mod refusals;
mod shipped;
mod synthesis;
