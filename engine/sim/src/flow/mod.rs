//! The order in which things happen: launch, input, the tick, and changes of scene.

mod deliver;
mod dispatch;
mod launch;
mod replay;
mod route;
mod runs;
mod scenes;
mod tick;

pub(crate) use deliver::widen;
pub(crate) use replay::Replaying;
pub(crate) use scenes::{Change, Opening};
