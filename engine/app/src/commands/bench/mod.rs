//! `coinop bench`: times frames of one tick each, in a window or, with no display, in an image.

mod report;

use std::time::Instant;

use clap::{Args, value_parser};
use coinop_desktop::{WINDOW_SIZE, WindowPurpose, has_display, shutdown};
use coinop_draw::Drawing;
use coinop_render::{FrameStats, Offscreen};
use coinop_runtime::{Frame, LaunchOptions, Runtime};
use coinop_timeline::{Micros, Timeline};

use self::report::{FrameTiming, report};
use super::{in_window, on_big_stack};
use crate::{
    args::GameArgs,
    context::CommandContext,
    failure::{CommandResult, Failure},
    finder::PackFinder,
    terminal::{log_problems, print},
};

#[derive(Args)]
pub(crate) struct BenchArgs {
    #[command(flatten)]
    game: GameArgs,
    /// How many frames to measure
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u32).range(1..))]
    frames: u32,
    /// How many frames to run first without counting them. In those, art is rasterised, buffers grow, and scripts gain
    /// native code, one function a tick as the watchdog finds them at work
    #[arg(long, value_name = "N", default_value_t = 20)]
    warm_up: u32,
    /// Jump to one of the game's `starts`
    #[arg(long, value_name = "NAME")]
    start: Option<String>,
}

pub(crate) fn bench(args: BenchArgs, context: &CommandContext) -> CommandResult {
    let BenchArgs { game, frames, warm_up, start } = args;
    let game = on_big_stack(|| PackFinder::new(context).game(&game.game, &game.mods))?;
    let launch = LaunchOptions { start, games: game.cards, ..LaunchOptions::default() };
    let context = context.clone();
    let start_game = move || Runtime::new(game.sources, context.runtime_options(launch));
    if !has_display() {
        return on_big_stack(|| {
            let mut image = Offscreen::new()?;
            measure(start_game(), warm_up, frames, |drawings| Ok(image.draw(WINDOW_SIZE, drawings)?))
        });
    }
    in_window(WindowPurpose::Measure, move |window| {
        let mut window = window.wait()?;
        measure(start_game(), warm_up, frames, |drawings| {
            if shutdown::is_requested() {
                return Err("stopped before the last frame".into());
            }
            window.discard_input();
            Ok(window.draw(drawings)?)
        })
    })
}

fn measure(
    mut runtime: Runtime,
    warm_up: u32,
    count: u32,
    mut render: impl FnMut(&mut [Drawing]) -> CommandResult<FrameStats>,
) -> CommandResult {
    let mut frame = Frame::default();
    let mut frames = Vec::new();
    for number in 0..count.saturating_add(warm_up) {
        let began = Instant::now();
        let from = runtime.now();
        let to = runtime.game().timeline().map_or(Micros::ZERO, Timeline::next_tick_end);
        runtime.advance_to(to);
        runtime.take_output();
        runtime.draw(&mut frame, (to - from).seconds() as f32);
        let simulated = began.elapsed();
        let stats = runtime.with_drawings(&frame, &mut render)?;
        if number >= warm_up {
            frames.push(FrameTiming { cpu: simulated + stats.cpu, whole: began.elapsed(), stats });
        }
        log_problems(&runtime.take_new_problems());
        if runtime.game().is_stopped() {
            return Err(Failure::REPORTED);
        }
    }
    print(report(&frames, warm_up))
}
