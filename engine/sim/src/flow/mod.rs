//! The order in which things happen: launch, input, the tick, and changes of scene.

mod deliver;
mod dispatch;
mod launch;
mod migrate;
mod replay;
mod route;
mod runs;
mod scenes;
mod tick;
mod withdraw;

pub(crate) use deliver::widen;
pub use migrate::is_outdated;
pub(crate) use replay::Replaying;
pub(crate) use scenes::{Asked, Change, Opening};
