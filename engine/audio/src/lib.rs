//! Plays sound commands. A [`Bank`] holds checked definitions; a [`Mixer`] makes their samples in the
//! background, from a file or with the synthesiser, and plays them to a device or into a buffer.

mod bank;
mod decode;
mod error;
pub mod limits;
mod mixer;
mod notation;
mod synth;

pub use bank::Bank;
pub use error::SoundError;
pub use mixer::{Loop, Mixer, Moment, Music, Origin, PlayOptions, Volumes};
