//! Writes an MP4 with sound, through the player's own ffmpeg.

use std::{
    ffi::OsString,
    io::{self, BufWriter, Write},
    path::Path,
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use coinop_platform::{Film, FilmError, Progress};
use coinop_render::Offscreen;
use coinop_sim::Presentation;
use coinop_system::PendingFile;

use super::{failed, ffmpeg, frames::FilmFrames, unwritable};
use crate::sound::{GameAudio, SAMPLE_RATE};

const RATE: u32 = 30;
/// Sounds start on these steps of a second.
const SOUND_RATE: u32 = 120;
/// The last frame stays this many frames more, while the last sound die away.
const TAIL: u32 = RATE;
/// The share of the progress that the sound takes.
const SOUND_SHARE: f64 = 0.05;
const CANCEL_CHECK_EVERY: Duration = Duration::from_millis(20);
/// The encoders need even sides.
const ENCODING: &str = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -c:a aac -b:a 160k -movflags +faststart -f mp4";

pub(super) fn write(film: &Film, size: [u32; 2], file: &Path, progress: &Progress) -> Result<(), FilmError> {
    let codec = ffmpeg::video_encoder()?;
    let mut renderer = Offscreen::new().map_err(failed)?;
    // Only ffmpeg needs it, so it is never finished.
    let mut sound =
        PendingFile::create(&film.file.with_added_extension("sound")).map_err(unwritable(film))?;
    write_sound(film, &mut sound, progress)?;
    let mut encoder = start(size, codec, sound.path(), file).map_err(ffmpeg::cannot_start)?;
    let mut errors = encoder.stderr.take().expect("it was piped");
    let complaint = thread::spawn(move || io::read_to_string(&mut errors).unwrap_or_default());
    let fed = feed(&mut encoder, film, size, &mut renderer, progress)
        .and_then(|()| wait_for_end(&mut encoder, progress));
    if fed.is_err() {
        let _ = encoder.kill();
    }
    let status = encoder.wait().map_err(failed)?;
    fed?;
    // An interrupt from the terminal reaches ffmpeg too.
    progress.report(1.0)?;
    if status.success() {
        return Ok(());
    }
    let complaint = complaint.join().unwrap_or_default();
    Err(failed(format_args!(
        "ffmpeg failed ({status}): {}",
        complaint.lines().next().unwrap_or("it gave no reason")
    )))
}

/// ffmpeg may have many frames still to encode, and the player may cancel meanwhile.
fn wait_for_end(encoder: &mut Child, progress: &Progress) -> Result<(), FilmError> {
    while encoder.try_wait().map_err(failed)?.is_none() {
        progress.report(1.0)?;
        thread::sleep(CANCEL_CHECK_EVERY);
    }
    Ok(())
}

/// Raw stereo samples, at full volume whatever the player had set.
fn write_sound(film: &Film, file: impl Write, progress: &Progress) -> Result<(), FilmError> {
    let mut out = BufWriter::new(file);
    let mut frames = FilmFrames::new(film, SOUND_RATE, progress)?;
    let mut sound = GameAudio::to_buffer(film.program.content());
    let mut record = |samples: Vec<[f32; 2]>| {
        let bytes: Vec<u8> = samples.as_flattened().iter().flat_map(|sample| sample.to_le_bytes()).collect();
        out.write_all(&bytes).map_err(unwritable(film))
    };
    while frames.advance()? {
        let presentation = Presentation { soundscape: frames.soundscape(), ..Presentation::default() };
        sound.play(&frames.take_sounds(), &presentation);
        record(sound.render(1.0 / f64::from(SOUND_RATE)))?;
        progress.report(frames.share_done() * SOUND_SHARE)?;
    }
    // The music fades out.
    sound.play(&[], &Presentation::default());
    record(sound.render(f64::from(TAIL) / f64::from(RATE)))?;
    out.flush().map_err(unwritable(film))
}

fn start([width, height]: [u32; 2], codec: &str, sound: &Path, file: &Path) -> io::Result<Child> {
    // Otherwise a name with a colon or a leading dash would mean something else to ffmpeg.
    let named = |path: &Path| OsString::from_iter(["file:".as_ref(), path.as_os_str()]);
    let inputs = format!(
        "-loglevel error -y -f rawvideo -pix_fmt rgba -s {width}x{height} -r {RATE} -i pipe:0 \
         -f f32le -ar {SAMPLE_RATE} -ac 2 -i"
    );
    let mut command = ffmpeg::command();
    command.args(inputs.split(' ')).arg(named(sound));
    command.args(codec.split(' ')).args(ENCODING.split(' ')).arg(named(file));
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()
}

/// Stops without an error if ffmpeg stops listening: its status and its message then say why.
fn feed(
    encoder: &mut Child,
    film: &Film,
    size: [u32; 2],
    renderer: &mut Offscreen,
    progress: &Progress,
) -> Result<(), FilmError> {
    let mut pipe = encoder.stdin.take().expect("it was piped");
    let mut frames = FilmFrames::new(film, RATE, progress)?;
    let mut pixels = Vec::new();
    while frames.advance()? {
        pixels = frames.render(renderer, size)?.rgba;
        if pipe.write_all(&pixels).is_err() {
            return Ok(());
        }
        progress.report(SOUND_SHARE + frames.share_done() * (1.0 - SOUND_SHARE))?;
    }
    for _ in 0..TAIL {
        if pipe.write_all(&pixels).is_err() {
            break;
        }
    }
    Ok(())
}
