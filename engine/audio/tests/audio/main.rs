//! Tests of what comes out of the mixer, through the public API.

mod files;
mod in_step;
mod kinds;
mod limits;
mod loops;
mod measure;
mod mixing;
mod music;
mod refusals;
mod shipped;
mod synthesis;
