//! The player's own ffmpeg, and which of its encoders makes a video that browsers play.

use std::{
    io::{self, ErrorKind, Write},
    process::{Command, Stdio},
};

use coinop_platform::FilmError;

use super::failed;

/// Each with its setting for quality, in the order of preference. Left to itself, an ffmpeg without libx264 would
/// choose MPEG-4 part 2, which no browser plays.
const ENCODERS: [&str; 5] = [
    "-c:v libx264",
    "-c:v libopenh264 -b:v 6M",
    "-c:v h264_videotoolbox -b:v 6M",
    "-c:v h264_mf -b:v 6M",
    "-c:v libvpx-vp9 -b:v 0 -crf 30 -deadline realtime -cpu-used 6 -row-mt 1",
];
/// Of the frame with which an encoder is tried. Those in hardware refuse a very small one.
const TRIAL_SIDE: usize = 256;

pub(super) fn command() -> Command {
    #[cfg_attr(not(windows), expect(unused_mut))]
    let mut command = Command::new("ffmpeg");
    // Otherwise Windows would open a console for it.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut command,
        windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
    );
    command
}

pub(super) fn cannot_start(error: io::Error) -> FilmError {
    match error.kind() {
        ErrorKind::NotFound => FilmError::NoFfmpeg,
        _ => failed(format_args!("ffmpeg cannot be started: {error}")),
    }
}

/// Gives the arguments that choose it. An encoder may be listed and still not work, so each is tried on one frame.
pub(super) fn video_encoder() -> Result<&'static str, FilmError> {
    for encoder in ENCODERS {
        if encodes_a_frame(encoder).map_err(cannot_start)? {
            return Ok(encoder);
        }
    }
    Err(failed(
        "this ffmpeg has no working encoder for H.264 or VP9, so browsers could not play its video. Install one that \
         has libx264, or export a GIF",
    ))
}

fn encodes_a_frame(encoder: &str) -> io::Result<bool> {
    let arguments = format!(
        "-f rawvideo -pix_fmt gray -s {TRIAL_SIDE}x{TRIAL_SIDE} -i pipe:0 -pix_fmt yuv420p {encoder} -f null -"
    );
    let mut command = command();
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut trial = command.spawn()?;
    // One that lacks the encoder does not read this, and its status says so.
    let _ = trial.stdin.take().expect("it was piped").write_all(&[0; TRIAL_SIDE * TRIAL_SIDE]);
    Ok(trial.wait()?.success())
}
