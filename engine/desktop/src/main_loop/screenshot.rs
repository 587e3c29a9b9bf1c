//! F12: saves the game's part of the window, without the bars round it.

use std::{
    path::PathBuf,
    time::{SystemTime, SystemTimeError},
};

use coinop_home::{Home, Subfolder};
use coinop_platform::{PictureError, WriteError};
use coinop_runtime::Frame;

use crate::{Frontend, Window};

#[derive(Debug, thiserror::Error)]
pub(super) enum ScreenshotError {
    #[error("there is no folder for screenshots; name one with --home")]
    NoHome,
    #[error(transparent)]
    Clock(#[from] SystemTimeError),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    Write(#[from] WriteError),
}

/// Gives the file that it has written.
pub(super) fn save(
    frontend: &mut impl Frontend,
    window: &Window,
    home: Option<&Home>,
) -> Result<PathBuf, ScreenshotError> {
    let home = home.ok_or(ScreenshotError::NoHome)?;
    let program = frontend.program();
    let id = program.as_ref().map_or("coinop", |program| program.content().game().id());
    let name = format!("{id}-{}.png", SystemTime::UNIX_EPOCH.elapsed()?.as_millis());
    let file = home.subfolder(Subfolder::Captures).join(name);
    // The frame is drawn afresh, since a restart would have replaced the art that the last one names.
    let mut frame = Frame::default();
    frontend.draw(&mut frame, 0.0);
    let size = window.viewport(&frame.picture).size.map(|side| side as u32);
    let png = frontend.with_drawings(&frame, |drawings| home.platform().capture.picture(size, drawings))?;
    home.storage().write_new(&file, &png)?;
    Ok(file)
}
