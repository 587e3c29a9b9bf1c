//! `coinop bench`: times frames of one tick each, in a window or, with no display, in an image.

use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use coinop_draw::{DrawList, Fonts, Images};
use coinop_host::{Options, Packs, Session, seconds};
use coinop_render::{FrameStats, Offscreen};
use serde_json::json;

use super::{Failure, Outcome, log_problems, on_big_stack, printer, say};
use crate::{
    cli::{GameArgs, Global},
    library::Library,
    window::{self, Purpose, SIZE},
};

/// Frames that are not counted, while art is rasterised and buffers grow.
const WARM_UP: u32 = 20;

#[derive(Args)]
pub(crate) struct BenchArgs {
    #[command(flatten)]
    game: GameArgs,
    /// How many frames to measure
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u32).range(1..))]
    frames: u32,
    /// Jump to a point that the game declares
    #[arg(long, value_name = "NAME")]
    start: Option<String>,
}

struct Frame {
    cpu: Duration,
    whole: Duration,
    stats: FrameStats,
}

pub(crate) fn bench(args: BenchArgs, global: &Global) -> Outcome {
    let BenchArgs { game, frames, start } = args;
    let game = on_big_stack(|| Library::new(global).game(&game.game, &game.mods))?;
    let (packs, options) = (game.packs, || Options { start, games: game.cards, ..Options::default() });
    if !window::has_display() {
        return on_big_stack(|| {
            let mut image = Offscreen::new()?;
            measure(
                packs,
                options(),
                frames,
                |list, images, fonts| Ok(image.draw(SIZE, list, images, fonts)?),
            )
        });
    }
    window::open(Purpose::Measure, move |window| {
        let mut stage = window.wait()?;
        measure(packs, options(), frames, |list, images, fonts| {
            if stage.is_closing() {
                return Err("stopped before the last frame".into());
            }
            Ok(stage.draw_deaf(list, images, fonts)?)
        })
    })
}

fn measure(
    packs: Packs,
    options: Options,
    count: u32,
    mut render: impl FnMut(&DrawList, &Images, &mut Fonts) -> Outcome<FrameStats>,
) -> Outcome {
    let mut session = Session::new(packs, options, printer());
    let mut list = DrawList::default();
    let mut frames = Vec::new();
    for number in 0..count.saturating_add(WARM_UP) {
        let began = Instant::now();
        let (from, to) = (session.now(), session.next_tick_end());
        session.advance_to(to);
        session.take_output();
        session.draw(&mut list, seconds(to.saturating_sub(from)) as f32);
        let simulated = began.elapsed();
        let stats = session.with_art(|images, fonts| render(&list, images, fonts))?;
        if number >= WARM_UP {
            frames.push(Frame { cpu: simulated + stats.cpu, whole: began.elapsed(), stats });
        }
        log_problems(&session.take_new_problems());
        if session.is_stopped() {
            return Err(Failure::REPORTED);
        }
    }
    let millis = |time: Duration| time.as_micros() as f64 / 1000.0;
    say(json!({
        "cpu_ms": millis(median(&frames, |frame| frame.cpu)),
        "submit_ms": millis(median(&frames, |frame| frame.stats.submit)),
        "frame_ms": millis(median(&frames, |frame| frame.whole)),
        "sprites": median(&frames, |frame| frame.stats.sprites),
        "draw_calls": median(&frames, |frame| frame.stats.draw_calls),
    }))
}

fn median<T: Copy + Ord>(frames: &[Frame], figure: impl Fn(&Frame) -> T) -> T {
    let mut figures: Vec<T> = frames.iter().map(figure).collect();
    *figures.select_nth_unstable(frames.len() / 2).1
}
