//! `coinop replay --export`. The tests of MP4 need ffmpeg.

use std::process::Command;

use crate::{
    comet::{FLIGHT, Picture, REPLAY, RUN, files, game_dir, with_replay},
    support::{Ran, TestDir},
};

fn export(dir: &TestDir, flags: &str) -> Ran {
    dir.run(&format!("replay {REPLAY} --game game --export {flags}"))
}

fn decode(dir: &TestDir, flags: &str) -> Vec<u8> {
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.arg("-i").arg(dir.path("out.mp4")).args(flags.split(' ')).arg("-");
    ffmpeg.output().expect("this test needs ffmpeg on the PATH").stdout
}

#[test]
fn a_gif_shows_the_whole_run_and_rests_on_its_last_frame() {
    let dir = with_replay();
    export(&dir, "out.gif").exits(0).says("exporting: 100%").says("wrote out.gif");
    let (last, length) = Picture::gif(&dir, "out.gif");
    assert_eq!((last.size, length), ([640, 360], 300));
    assert_eq!([50, 150, 200].map(|x| last.hue(x, 180)), ["b", "r", "b"]);
}

#[test]
fn a_part_of_a_recording_is_exported_at_any_size() {
    let dir = game_dir();
    dir.sim("--record r", &format!("wait 1; {RUN}")).exits(0);
    dir.run("replay r --export OUT.GIF --from 1.6 --to 2 --size 128x72").exits(0);
    let (last, length) = Picture::gif(&dir, "OUT.GIF");
    assert_eq!((last.size, length), ([128, 72], 140));
    assert_eq!([10, 20, 30].map(|x| last.hue(x, 36)), ["b", "r", "b"]);
}

#[test]
fn a_video_has_the_picture_the_music_and_each_sound_in_its_place() {
    let dir = with_replay();
    export(&dir, "out.mp4 --size 127x72").exits(0);
    let frames = decode(&dir, "-f rawvideo -pix_fmt rgba");
    let frames: Vec<_> =
        frames.chunks(128 * 72 * 4).map(|it| Picture { size: [128, 72], rgba: it.into() }).collect();
    assert_eq!((frames.len(), frames[30].hue(20, 36), frames[60].hue(20, 36)), (91, "r".into(), "b".into()));
    let sound = decode(&dir, "-f f32le -ac 1 -ar 10000");
    let samples: Vec<f32> =
        sound.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes).abs()).collect();
    let (music, beep) =
        [&samples[..9500], &samples[10_000..11_000]].map(|it| it.iter().copied().fold(0.0, f32::max)).into();
    assert!(music > 0.01 && beep > 2.0 * music, "{music} {beep}");
    assert_eq!(files(&dir, ""), ["game", "home", "out.mp4"]);
}

#[test]
fn an_export_that_fails_says_why_and_leaves_the_old_file() {
    let dir = with_replay();
    dir.write("out.mp4", "old");
    let mut bare = dir.command(&format!("replay {REPLAY} --game game --export out.mp4"));
    Ran::of(bare.env("PATH", ""), "").exits(1).says("needs ffmpeg");
    export(&dir, "nowhere/out.gif").exits(1).says("cannot write nowhere/out.gif");
    export(&dir, "out.gif --from 5").exits(1).says("ends at 2 s");
    for wrong in ["out.avi", "out.gif --size 0x9", "out.gif --to nan", "out.gif --verify"] {
        export(&dir, wrong).exits(2);
    }
    dir.edit(FLIGHT, "sound.play(\"beep\")", "error('boom')");
    for name in ["out.gif", "out.mp4"] {
        export(&dir, &format!("{name} --size 32x18")).exits(1).says("`comet` have changed").says("boom");
    }
    assert_eq!((files(&dir, "").len(), dir.read("out.mp4")), (3, "old".into()));
}

#[test]
#[cfg(unix)]
fn an_interrupted_export_leaves_no_file() {
    let dir = game_dir();
    dir.sim("--record r", "click Start; wait 600").exits(0);
    let export = dir.command("replay r --export out.mp4").spawn().unwrap();
    while !dir.path("out.mp4.sound.part").exists() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", export.id())]).status().unwrap();
    Ran::from(export.wait_with_output().unwrap()).exits(1).says("cancelled");
    assert_eq!(files(&dir, ""), ["game", "r", "usual"]);
}

#[test]
#[cfg(unix)]
fn without_libx264_the_video_is_still_one_that_browsers_play_or_the_export_says_why_not() {
    use crate::support::output_of;

    let dir = with_replay();
    let real = output_of(Command::new("sh").args(["-c", "command -v ffmpeg"]));
    let export_lacking = |encoders: &str| {
        dir.write(
            "bin/ffmpeg",
            format!("#!/bin/sh\ncase $* in {encoders}) exit 1 ;; esac\nexec {} \"$@\"\n", real.trim()),
        );
        output_of(Command::new("chmod").arg("+x").arg(dir.path("bin/ffmpeg")));
        let mut export = dir.command(&format!("replay {REPLAY} --game game --export out.mp4 --size 64x36"));
        Ran::of(export.env("PATH", dir.path("bin")), "")
    };
    export_lacking("*264* | *vpx*").exits(1).says("browsers could not play");
    assert!(!dir.path("out.mp4").exists());
    for (lacking, codec) in [("*264*", "vp9"), ("*vpx*", "h264")] {
        export_lacking(lacking).exits(0);
        let mut probe = Command::new("ffprobe");
        probe.args("-v error -select_streams v -show_entries stream=codec_name -of csv=p=0".split(' '));
        assert_eq!(output_of(probe.arg(dir.path("out.mp4"))).trim(), codec);
    }
}
