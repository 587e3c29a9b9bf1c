//! The runs whose files are being made.

use std::{
    cell::{Cell, RefCell},
    path::PathBuf,
    rc::{Rc, Weak},
    sync::Arc,
};

use coinop_platform::{FilmFormat, Progress};
use coinop_sim::RunLog;

use crate::layers::dialogs::Line;

/// One run on its way to being a replay, a GIF and a video.
pub(crate) struct Share {
    pub(crate) run: Arc<RunLog>,
    pub(crate) replay_file: PathBuf,
    pub(crate) progress: Arc<Progress>,
    /// None once there is nothing left to do.
    pub(crate) making: Cell<Option<FilmFormat>>,
    /// What has become of each file so far.
    pub(crate) lines: RefCell<Vec<Line>>,
    /// A dialog shows all this, so no notice needs to.
    pub(crate) is_in_a_dialog: Cell<bool>,
}

#[derive(Default)]
pub(crate) struct Shares(Vec<Weak<Share>>);

impl Share {
    /// The id of the words for what is being done.
    pub(crate) fn doing(&self) -> &'static str {
        if self.making.get() == Some(FilmFormat::Mp4) { "making_video" } else { "making_gif" }
    }
}

impl Shares {
    pub(crate) fn add(&mut self, share: &Rc<Share>) {
        self.0.retain(|other| other.strong_count() > 0);
        self.0.push(Rc::downgrade(share));
    }

    /// The oldest first.
    pub(crate) fn under_way(&self) -> impl Iterator<Item = Rc<Share>> {
        self.0.iter().filter_map(Weak::upgrade).filter(|share| share.making.get().is_some())
    }

    /// Only the oldest share that needs a film of this format works on it, so that a video holds up no GIF.
    pub(crate) fn at_work_on(&self, format: FilmFormat) -> Option<Rc<Share>> {
        self.under_way().find(|share| share.making.get() == Some(format))
    }

    /// The one whose progress matters most.
    pub(crate) fn foremost(&self) -> Option<Rc<Share>> {
        self.at_work_on(FilmFormat::Gif).or_else(|| self.at_work_on(FilmFormat::Mp4))
    }
}
