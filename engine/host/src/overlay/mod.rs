//! Problems on the screen: the error screen of a stopped game, and panels over one that goes on.

mod tree;

use coinop_draw::{Color, DrawList, Fonts, Pen, View};
use coinop_packs::Problem;
use coinop_sim::Event;
use coinop_ui::{Input, Layout, Motion, Nav, Theme, UiState, Widget, WidgetInfo};
use serde_json::Value;

/// The overlay is laid out for a screen that holds this much, and scaled to the game's.
const ROOM: [f32; 2] = [960.0, 720.0];
const MAX_SIDE: f32 = 8192.0;
const NOTICE_SECONDS: f32 = 12.0;
const MAX_TRACKED_NOTICES: usize = 32;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Restart,
    RestartWithoutMods,
    Quit,
}

impl Choice {
    const ALL: [Self; 3] = [Self::Restart, Self::RestartWithoutMods, Self::Quit];
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Status {
    NotStarted,
    Stopped,
    Running,
}

pub(crate) struct Report {
    pub(crate) status: Status,
    /// The game's logical screen.
    pub(crate) size: [f32; 2],
    /// Shown until they are fixed, each with its line of source.
    pub(crate) blockers: Vec<(Problem, Option<String>)>,
    /// Shown for a while.
    pub(crate) notices: Vec<Problem>,
}

impl Report {
    fn scale(&self) -> f32 {
        (self.size[0] / ROOM[0]).min(self.size[1] / ROOM[1])
    }
}

#[derive(Default)]
pub(crate) struct Overlay {
    theme: Theme,
    state: UiState,
    motion: Motion,
    laid_out: Option<(Value, [f32; 2], Layout)>,
    /// Each notice, and for how many seconds it has been shown.
    notices: Vec<(Problem, f32)>,
    pointer: [f32; 2],
}

impl Overlay {
    pub(crate) fn background(&self) -> Color {
        self.theme.palette.background
    }

    pub(crate) fn draw(&mut self, report: &Report, list: &mut DrawList, fonts: &mut Fonts, dt: f32) {
        self.notices.iter_mut().for_each(|(_, age)| *age += dt);
        self.update(report, fonts);
        let Some((.., layout)) = &self.laid_out else { return };
        let pen = Pen { view: View::zoom_about([0.0; 2], report.scale()), ..Pen::default() };
        layout.draw(&self.state, &mut self.motion, &self.theme, fonts, dt, &pen, list, &mut |_, _, _, _| {});
    }

    pub(crate) fn widgets(&mut self, report: &Report, fonts: &mut Fonts) -> Vec<WidgetInfo> {
        self.update(report, fonts);
        let visible = self.laid_out.iter().flat_map(|(.., layout)| self.state.visible(layout));
        visible.map(|widget| WidgetInfo { rect: widget.rect.map(|n| n * report.scale()), ..widget }).collect()
    }

    pub(crate) fn steer(&mut self, report: &Report, fonts: &mut Fonts, event: &Event) -> Option<Choice> {
        if let Event::Move { at } | Event::Press { at: Some(at), .. } | Event::Release { at: Some(at), .. } =
            event
        {
            self.pointer = at.map(|n| n / report.scale());
        }
        let input = input(event, self.pointer)?;
        self.update(report, fonts);
        let (.., layout) = self.laid_out.as_ref()?;
        let response = self.state.input(layout, &self.theme, fonts, input);
        Choice::ALL.get(response.calls.first()?.handler as usize).copied()
    }

    fn update(&mut self, report: &Report, fonts: &mut Fonts) {
        let age =
            |notice| self.notices.iter().find(|(other, _)| other == notice).map_or(0.0, |(_, age)| *age);
        self.notices = report
            .notices
            .iter()
            .take(MAX_TRACKED_NOTICES)
            .map(|notice| (notice.clone(), age(notice)))
            .collect();
        let fresh = self.notices.iter().filter(|(_, age)| *age < NOTICE_SECONDS);
        let size = report.size.map(|side| (side / report.scale()).min(MAX_SIDE));
        let Some(tree) = tree::tree(report, &fresh.map(|(notice, _)| notice).collect::<Vec<_>>()) else {
            (self.laid_out, self.state) = Default::default();
            return;
        };
        if self.laid_out.as_ref().is_none_or(|(old, old_size, _)| *old != tree || *old_size != size) {
            let widget = Widget::from_json(tree.clone()).expect("the overlay's texts and counts are bounded");
            let layout = Layout::new(widget, size, &self.theme, fonts);
            self.state.settle(&layout, report.status != Status::Running);
            self.laid_out = Some((tree, size, layout));
        }
    }
}

/// Space accepts nothing: the player may well be hammering it when the game fails.
fn input(event: &Event, pointer: [f32; 2]) -> Option<Input> {
    Some(match event {
        Event::Move { .. } => Input::Move(pointer),
        Event::Wheel { dy } => Input::Wheel(*dy),
        Event::Blur => Input::Blur,
        Event::Release { button, .. } if matches!(&**button, "mouse_left" | "touch") => Input::Up(pointer),
        Event::Press { button, .. } => match &**button {
            "mouse_left" | "touch" => Input::Down(pointer),
            "left" | "pad_left" => Input::Nav(Nav::Left),
            "right" | "pad_right" => Input::Nav(Nav::Right),
            "up" | "pad_up" => Input::Nav(Nav::Up),
            "down" | "pad_down" => Input::Nav(Nav::Down),
            "tab" => Input::Nav(Nav::Next),
            "enter" | "numpad_enter" | "pad_south" => Input::Nav(Nav::Accept),
            _ => return None,
        },
        _ => return None,
    })
}
