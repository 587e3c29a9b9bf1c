//! `coinop bench`: times frames of one tick each, in a window or, with no display, in an image.

mod report;
mod trace;

use std::{
    path::{Path, PathBuf},
    rc::Rc,
    time::Instant,
};

use clap::{Args, value_parser};
use coinop_desktop::{WINDOW_SIZE, WindowPurpose, has_display, shutdown};
use coinop_draw::Drawing;
use coinop_platform::Storage;
use coinop_render::{FrameStats, Offscreen};
use coinop_runtime::{Frame, LaunchOptions, Runtime};
use coinop_sim::Sim;
use coinop_system::Disk;
use coinop_timeline::{Micros, Timeline};

use self::{
    report::{FrameTiming, report},
    trace::{FrameMoments, Trace},
};
use super::{announce, check_writable, in_window, on_big_stack};
use crate::{
    args::GameArgs,
    context::CommandContext,
    failure::{CommandResult, Failure},
    finder::PackFinder,
    terminal::{log, log_problems, print},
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
    /// Also write each frame's phases, handlers and Lua functions, as a trace that Perfetto and speedscope open
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

struct Plan {
    warm_up: u32,
    frames: u32,
    trace_file: Option<PathBuf>,
}

pub(crate) fn bench(args: BenchArgs, context: &CommandContext) -> CommandResult {
    let BenchArgs { game, frames, warm_up, start, trace } = args;
    let game = on_big_stack(|| PackFinder::new(context).game(&game.game, &game.mods))?;
    if let Some(file) = &trace {
        let mut protected = context.protected_files();
        protected.add_packs(game.sources.paths());
        check_writable(&protected, file)?;
    }
    let plan = Plan { warm_up, frames, trace_file: trace };
    let launch = LaunchOptions { start, games: game.cards, ..LaunchOptions::default() };
    let context = context.clone();
    let start_game = move || Runtime::new(game.sources, context.runtime_options(launch));
    if !has_display() {
        return on_big_stack(|| {
            let mut image = Offscreen::new()?;
            let adapter = image.adapter_name();
            measure(start_game(), &plan, &adapter, |drawings| Ok(image.draw(WINDOW_SIZE, drawings)?))
        });
    }
    in_window(WindowPurpose::Measure, move |window| {
        let mut window = window.wait()?;
        let adapter = window.adapter_name();
        measure(start_game(), &plan, &adapter, |drawings| {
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
    plan: &Plan,
    adapter: &str,
    mut render: impl FnMut(&mut [Drawing]) -> CommandResult<FrameStats>,
) -> CommandResult {
    let mut frame = Frame::default();
    for _ in 0..plan.warm_up {
        run_frame(&mut runtime, &mut frame, &mut render)?;
    }
    let origin = Instant::now();
    let mut trace = plan.trace_file.is_some().then(|| Trace::new(trace::MAX_BYTES));
    let mut frames = Vec::new();
    for _ in 0..plan.frames {
        if trace.is_some() {
            // A game may have restarted, which ends its profiling.
            with_sim(&mut runtime, |sim| {
                sim.start_profiling(Rc::new(move || origin.elapsed().as_secs_f64()))
            });
        }
        let timing = run_frame(&mut runtime, &mut frame, &mut render)?;
        if let Some(trace) = &mut trace {
            let start = timing.began - origin;
            let moments = FrameMoments {
                start: start.as_secs_f64(),
                rendering: (start + timing.simulated).as_secs_f64(),
                end: (start + timing.whole).as_secs_f64(),
            };
            let profile = with_sim(&mut runtime, Sim::take_profile).unwrap_or_default();
            trace.add_frame(&moments, &profile, &timing.stats);
        }
        frames.push(timing);
    }
    let figures = report(&frames, plan.warm_up, adapter);
    let Some((file, trace)) = plan.trace_file.as_ref().zip(trace) else { return print(figures) };
    write_trace(file, trace, plan.frames)?;
    announce(file, figures)
}

fn run_frame(
    runtime: &mut Runtime,
    frame: &mut Frame,
    render: impl FnOnce(&mut [Drawing]) -> CommandResult<FrameStats>,
) -> CommandResult<FrameTiming> {
    let began = Instant::now();
    let from = runtime.now();
    let to = runtime.game().timeline().map_or(Micros::ZERO, Timeline::next_tick_end);
    runtime.advance_to(to);
    runtime.take_output();
    runtime.draw(frame, (to - from).seconds() as f32);
    let simulated = began.elapsed();
    let stats = runtime.with_drawings(frame, render)?;
    let whole = began.elapsed();
    log_problems(&runtime.take_new_problems());
    if runtime.game().is_stopped() {
        return Err(Failure::REPORTED);
    }
    Ok(FrameTiming { began, simulated, whole, stats })
}

fn with_sim<T>(runtime: &mut Runtime, work: impl FnOnce(&mut Sim) -> T) -> Option<T> {
    runtime.with_game(|game| game.with_timeline(|timeline| work(timeline.sim_mut())))
}

fn write_trace(file: &Path, trace: Trace, measured: u32) -> CommandResult {
    let traced = trace.frames();
    Disk.write_whole(file, trace.finish().as_bytes())?;
    if traced < measured {
        let mebibytes = trace::MAX_BYTES >> 20;
        log(format_args!(
            "warning: the trace has only the first {traced} frames, which fill its {mebibytes} MiB"
        ));
    }
    Ok(())
}
