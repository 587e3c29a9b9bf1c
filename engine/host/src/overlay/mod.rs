//! Problems on the screen: the error screen of a stopped game, and panels over one that goes on.

mod tree;

use coinop_draw::{Color, DrawList, Fonts};
use coinop_packs::Problem;
use coinop_sim::Input;
use coinop_ui::WidgetInfo;

use crate::chrome::{Controls, Sheet};

const NOTICE_SECONDS: f32 = 12.0;
const MAX_TRACKED_NOTICES: usize = 32;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Restart,
    RestartWithoutMods,
    Quit,
    GoOnWithoutSuspects,
}

impl Choice {
    const ALL: [Self; 4] = [Self::Restart, Self::RestartWithoutMods, Self::Quit, Self::GoOnWithoutSuspects];
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Status {
    NotStarted,
    Stopped,
    Crashed,
    Running,
}

pub(crate) struct Report {
    pub(crate) status: Status,
    /// The game's logical screen.
    pub(crate) size: [f32; 2],
    /// Shown until they are fixed, each with its line of source.
    pub(crate) blockers: Vec<(Problem, Option<String>)>,
    /// The names of the mods that the game can go on without.
    pub(crate) suspects: Vec<String>,
    /// Shown for a while.
    pub(crate) notices: Vec<Problem>,
}

#[derive(Default)]
pub(crate) struct Overlay {
    sheet: Sheet,
    controls: Controls,
    /// Each notice, and for how many seconds it has been shown.
    notices: Vec<(Problem, f32)>,
}

impl Overlay {
    pub(crate) fn background(&self) -> Color {
        self.sheet.theme().palette.background
    }

    pub(crate) fn draw(&mut self, report: &Report, list: &mut DrawList, fonts: &mut Fonts, dt: f32) {
        self.notices.iter_mut().for_each(|(_, age)| *age += dt);
        self.update(report, fonts);
        self.sheet.draw(list, fonts, dt);
    }

    pub(crate) fn widgets(&mut self, report: &Report, fonts: &mut Fonts) -> Vec<WidgetInfo> {
        self.update(report, fonts);
        self.sheet.widgets()
    }

    pub(crate) fn steer(&mut self, report: &Report, fonts: &mut Fonts, event: &Input) -> Option<Choice> {
        // Space accepts nothing: the player may well be hammering it when the game fails.
        if matches!(event, Input::Press { button, .. } if button == "space") {
            return None;
        }
        let input = self.controls.input(event)?;
        self.update(report, fonts);
        Choice::ALL.get(self.sheet.steer(input, fonts)?.handler as usize).copied()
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
        match tree::tree(report, &fresh.map(|(notice, _)| notice).collect::<Vec<_>>()) {
            Some(tree) => self.sheet.show(tree, report.size, report.status != Status::Running, fonts),
            None => self.sheet.clear(),
        }
    }
}
