//! The developer's overlay, on F1: egui's panels round the game, which shrinks to make room for them.
//! Until it is first opened it only keeps what scripts print.

mod clipboard;
mod console;
mod entity;
mod input;
mod panels;
mod picture;
mod style;
mod timeline;
mod timings;
mod tree;

use std::{rc::Rc, time::Instant};

use coinop_draw::DrawList;
use coinop_host::Session;
use coinop_render::{Dock, Panels, RenderError, Screen, Viewport};
use coinop_sim::{Input, Printer};
use egui::{Context, Pos2, RawInput, Rect, ViewportId};

use self::{
    clipboard::Clipboard,
    console::{Log, Voice},
    input::{Router, Verdict},
    panels::Workbench,
};

/// The side of the largest texture that every adapter takes.
const MAX_TEXTURE_SIDE: usize = 2048;
/// How many frames the art may take to be rasterised again for the whole window.
const SETTLING_FRAMES: u8 = 30;

#[derive(Default)]
pub(crate) struct Developer {
    open: bool,
    /// Frames that may still be slow since it closed.
    settling: u8,
    log: Log,
    router: Router,
    tools: Option<Tools>,
}

/// All that is made when the overlay first opens.
struct Tools {
    context: Context,
    dock: Dock,
    workbench: Workbench,
    clipboard: Clipboard,
    began: Instant,
}

impl Developer {
    pub(crate) fn is_open(&self) -> bool {
        self.open
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.open && self.router.scene.typing
    }

    /// Whether a slow frame may be the doing of the overlay, or of an author's reload.
    pub(crate) fn excuses_stalls(&self) -> bool {
        self.settling > 0
    }

    /// Lua's `print`: each line goes to the console as well.
    pub(crate) fn printer(&self, print: Printer) -> Printer {
        let log = self.log.clone();
        Rc::new(move |line| {
            log.add(Voice::Script, line);
            print(line);
        })
    }

    /// Takes out the events that are the overlay's, and moves the rest to where the game is now shown. `viewport`
    /// is what placed them.
    pub(crate) fn intercept(
        &mut self,
        events: &mut Vec<(Instant, Input)>,
        viewport: Viewport,
        session: &mut Session,
    ) {
        let was_open = self.open;
        self.router.scene.choosing = session.is_away();
        events.retain_mut(|(_, event)| {
            let verdict = self.router.route(event, viewport, self.open);
            self.open ^= verdict == Verdict::Toggle;
            verdict == Verdict::Game
        });
        if was_open && !self.open {
            session.set_speed(1.0);
            session.set_stopwatch(None);
        }
        // Nothing would show why the game is still.
        if !self.open && session.is_paused() {
            self.log.complain(session.resume());
        }
        self.settling = if self.open { SETTLING_FRAMES } else { self.settling.saturating_sub(1) };
    }

    /// Draws a frame of the open overlay. `size` is the window's, and `scale` its pixels to a point.
    pub(crate) fn present(
        &mut self,
        session: &mut Session,
        screen: &mut Screen,
        size: [u32; 2],
        scale: f32,
        list: &mut DrawList,
        dt: f32,
    ) -> Result<(), RenderError> {
        let Tools { context, dock, workbench, clipboard, began } = self.tools.get_or_insert_with(|| Tools {
            context: style::context(),
            dock: Dock::new(screen),
            workbench: Workbench::new(self.log.clone()),
            clipboard: Clipboard::default(),
            began: Instant::now(),
        });
        let (mut events, orders) = self.router.take();
        clipboard.fill_pastes(&mut events);
        let corner = Pos2::new(size[0] as f32, size[1] as f32) / scale;
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_max(Pos2::ZERO, corner)),
            max_texture_side: Some(MAX_TEXTURE_SIDE),
            time: Some(began.elapsed().as_secs_f64()),
            events,
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);

        orders.into_iter().for_each(|order| workbench.obey(order, session));
        let mut shown = None;
        let output = context.run_ui(input, |ui| shown = Some(workbench.show(ui, session, dock.game(), list)));
        clipboard.obey(output.platform_output.commands);
        self.router.scene.scale = scale;
        self.router.scene.game = shown;
        self.router.scene.typing = workbench.is_typing(context);

        // Only now, since the panels may have taken the game to another moment, with other art.
        session.draw(list, if session.is_paused() { 0.0 } else { dt * session.speed() as f32 });
        if workbench.shows_colliders() {
            session.draw_colliders(list);
        }
        let panels = Panels {
            primitives: context.tessellate(output.shapes, output.pixels_per_point),
            textures: output.textures_delta,
            pixels_per_point: output.pixels_per_point,
            window_size: size,
            game_size: shown.map_or(size, |viewport| viewport.size.map(|side| side as u32)),
        };
        session.with_art(|images, fonts| dock.draw(screen, panels, list, images, fonts))
    }
}
