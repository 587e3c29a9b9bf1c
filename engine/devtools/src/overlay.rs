//! The overlay as a layer of the runtime. Until it is first opened, it only keeps what scripts print.

use std::{rc::Rc, time::Duration};

use coinop_platform::Platform;
use coinop_render::{FrameStats, Viewport};
use coinop_runtime::{Frame, Game, KeyLabels, Layer, LayerContext, Mode, Routing};
use coinop_sim::{Cursor, InputEvent, Presentation, Printer};
use coinop_timeline::{Micros, Timeline};
use egui::{Pos2, RawInput, Rect, ViewportId};

use crate::{
    OverlayFrame, clipboard,
    debugger::Debugger,
    input::{OverlayAction, OverlayInput, Recipient},
    log::{ConsoleLog, LineKind},
    panels::Panels,
    style,
};

/// The side of the largest texture that every adapter takes.
const MAX_TEXTURE_SIDE: usize = 2048;
/// How many frames the art may take to be rasterised again for the whole window.
const SLOW_FRAMES_AFTER_CLOSING: u8 = 30;

/// The window that the overlay is in.
#[derive(Clone, Copy)]
pub struct WindowLayout {
    /// In physical pixels.
    pub size: [u32; 2],
    /// Physical pixels to one of egui's points.
    pub scale: f32,
    /// Where the game would be with no overlay. The positions in input events have been worked out from this.
    pub viewport: Viewport,
}

pub struct Overlay {
    platform: Platform,
    is_open: bool,
    /// How many frames may still be slow since it closed.
    slow_frames_left: u8,
    window: WindowLayout,
    /// Whether the game's last frame was.
    is_pixel_art: bool,
    log: ConsoleLog,
    router: OverlayInput,
    panels: Panels,
    /// Made when the overlay first opens, since that loads its fonts.
    egui: Option<egui::Context>,
    unpainted: Option<OverlayFrame>,
    /// Where the panels last showed the game.
    game_area: Option<Viewport>,
    /// That of the panels' text field, in points.
    caret: Option<Rect>,
}

impl Overlay {
    pub fn new(platform: Platform) -> Self {
        Self {
            is_open: false,
            slow_frames_left: 0,
            window: WindowLayout {
                size: [1, 1],
                scale: 1.0,
                viewport: Viewport::fit([1.0, 1.0], [1, 1], false),
            },
            is_pixel_art: false,
            log: ConsoleLog::default(),
            router: OverlayInput::default(),
            panels: Panels::new(&platform),
            egui: None,
            unpainted: None,
            game_area: None,
            caret: None,
            platform,
        }
    }

    /// Lua's `print`: each line goes to the console as well.
    pub fn printer(&self, print: Printer) -> Printer {
        let log = self.log.clone();
        Rc::new(move |line| {
            log.add(LineKind::Printed, line);
            print(line);
        })
    }

    /// Call it before each frame's input.
    pub fn set_window(&mut self, window: WindowLayout, key_labels: &KeyLabels) {
        self.window = window;
        self.router.set_key_labels(key_labels);
    }

    /// For a new [`crate::OverlayPainter`], which has none of the textures that earlier frames brought.
    pub fn forget_textures(&mut self) {
        self.egui = None;
        self.unpainted = None;
    }

    /// Whether a slow frame may be the doing of the overlay, or of an author's reload.
    pub fn excuses_stalls(&self) -> bool {
        self.slow_frames_left > 0
    }

    /// What the last update made, if the overlay is open. It makes no other until this one has been taken.
    pub fn take_frame(&mut self) -> Option<OverlayFrame> {
        self.unpainted.take()
    }

    /// Call it once a frame with the panels has been painted. `work` is the time that its ticks, any reload and
    /// [`coinop_runtime::Runtime::draw`] took.
    pub fn note_painted(&mut self, work: Duration, stats: FrameStats) {
        self.panels.profiler().note_painted(work, stats);
    }

    fn toggle(&mut self, context: &mut LayerContext) {
        self.is_open = !self.is_open;
        if !self.is_open {
            let mut debugger = Debugger::new(context, &self.log);
            self.panels.perform(OverlayAction::Cancel, &mut debugger);
            debugger.set_speed(1.0);
            self.panels.profiler().set_shown(false, &mut debugger);
            self.play_on(context);
        }
    }

    /// With the overlay closed, nothing would show why a paused game is still.
    fn play_on(&self, context: &mut LayerContext) {
        let mut debugger = Debugger::new(context, &self.log);
        if debugger.is_paused() {
            debugger.play_or_pause();
        }
    }

    fn run_panels(&mut self, context: &mut LayerContext) -> OverlayFrame {
        let (mut events, actions) = self.router.take();
        clipboard::fill_pastes(&mut events);
        let input = self.egui_input(events);
        let mut debugger = Debugger::new(context, &self.log);
        for action in actions {
            self.panels.perform(action, &mut debugger);
        }
        let egui = self.egui.get_or_insert_with(style::context);
        let mut game_area = self.window.viewport;
        let output =
            egui.run_ui(input, |ui| game_area = self.panels.show(ui, &mut debugger, self.is_pixel_art));
        clipboard::copy(output.platform_output.commands, &*self.platform.desktop);
        self.router.note_frame(self.window.scale, game_area, egui.text_edit_focused());
        self.game_area = Some(game_area);
        self.caret = output.platform_output.ime.map(|field| field.cursor_rect);
        OverlayFrame {
            primitives: egui.tessellate(output.shapes, output.pixels_per_point),
            textures: output.textures_delta,
            pixels_per_point: output.pixels_per_point,
            game_size: game_area.size.map(|side| side as u32),
        }
    }

    /// The caret of the panels, or else the game's, on the logical screen as it would lie with no overlay.
    fn caret_in_window(&self, of_game: Option<coinop_draw::Rect>) -> Option<coinop_draw::Rect> {
        let corners = match self.caret {
            Some(own) => [own.min, own.max].map(|corner| (corner * self.window.scale).into()),
            None => {
                let coinop_draw::Rect { x, y, w, h } = of_game?;
                let game_area = self.game_area?;
                [[x, y], [x + w, y + h]].map(|corner| game_area.to_physical(corner))
            }
        };
        let [[left, top], [right, bottom]] = corners.map(|corner| self.window.viewport.to_logical(corner));
        Some(coinop_draw::Rect::new(left, top, right - left, bottom - top))
    }

    fn egui_input(&self, events: Vec<egui::Event>) -> RawInput {
        let WindowLayout { size: [width, height], scale, .. } = self.window;
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_max(Pos2::ZERO, Pos2::new(width as f32, height as f32) / scale)),
            max_texture_side: Some(MAX_TEXTURE_SIDE),
            time: Some(self.platform.clock.now().as_secs_f64()),
            events,
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        input
    }
}

impl Layer for Overlay {
    /// The game goes on beside the panels.
    fn mode(&self, _: &Game) -> Mode {
        Mode::Passive
    }

    fn input(&mut self, _: Micros, event: &mut InputEvent, context: &mut LayerContext) -> Routing {
        self.router.set_click_selects(!context.game.is_live());
        match self.router.route(event, self.window.viewport, self.is_open) {
            Recipient::Game => Routing::PassedOn,
            Recipient::Panels => Routing::Taken,
            Recipient::Toggle => {
                self.toggle(context);
                Routing::Taken
            }
        }
    }

    fn update(&mut self, context: &mut LayerContext) {
        if !self.is_open {
            self.slow_frames_left = self.slow_frames_left.saturating_sub(1);
            self.play_on(context);
            return;
        }
        self.slow_frames_left = SLOW_FRAMES_AFTER_CLOSING;
        if self.unpainted.is_none() {
            self.unpainted = Some(self.run_panels(context));
        }
    }

    fn draw(&mut self, frame: &mut Frame, _: f32, context: &mut LayerContext) {
        self.is_pixel_art = frame.picture.pixel_art;
        if self.is_open {
            self.router.compose(&frame.composition);
            frame.caret = self.caret_in_window(frame.caret);
        }
        if self.unpainted.is_some() {
            self.panels.profiler().note_drawn(&mut Debugger::new(context, &self.log));
        }
        // Colliders go only in a frame that has the panels too, and so never in a screenshot.
        if self.unpainted.is_some()
            && self.panels.shows_colliders()
            && let Some(sim) = Debugger::new(context, &self.log).shown_sim()
        {
            sim.draw_colliders(&mut frame.picture);
        }
    }

    fn is_typing(&self, _: &Game) -> bool {
        self.is_open && self.router.is_typing()
    }

    fn present(&self, presentation: &mut Presentation, game: &Game) {
        if self.is_open {
            presentation.cursor = Cursor::System;
        }
        if game.timeline().is_some_and(Timeline::is_paused) {
            presentation.soundscape.silence();
        }
    }
}
