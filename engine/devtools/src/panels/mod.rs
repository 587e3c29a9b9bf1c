//! The layout: tabs at the side, the timeline below, and the game in the rest.

mod browser;
mod console;
mod controls;
mod definition;
mod edit_bar;
mod entity;
mod game_view;
mod profiler;
mod timeline;
mod tree;

use coinop_packs::Problem;
use coinop_platform::Platform;
use coinop_render::Viewport;
use coinop_sim::{EntityRef, PlacedEntity};
use egui::{Frame, Margin, Panel, RichText, ScrollArea, Ui};

use self::{
    browser::BrowserPanel, console::ConsolePanel, definition::DefinitionPanel, profiler::ProfilerPanel,
    timeline::TimelinePanel,
};
use crate::{
    debugger::Debugger,
    edits::OverlayEdits,
    input::OverlayAction,
    style::{self, BAD, PANEL, TEXT},
};

const SIDE_WIDTH: f32 = 350.0;
const MAX_PROBLEM_CHARS: usize = 2000;
const MAX_LEFT_BEHIND: usize = 3;
const NOT_PLACED: &str =
    "A script or a map has placed this entity, so no YAML file has its x and y. Move it there.";

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Entity,
    Values,
    State,
    Console,
    Time,
    Problems,
}

/// What a press on the game has picked up.
enum Grabbed {
    Placed(PlacedEntity),
    /// An entity that no edit can move.
    Unplaced,
}

pub(crate) struct Panels {
    tab: Tab,
    /// That of the selected entity.
    definition: DefinitionPanel,
    browser: BrowserPanel,
    edits: OverlayEdits,
    grabbed: Option<Grabbed>,
    console: ConsolePanel,
    timeline: TimelinePanel,
    profiler: ProfilerPanel,
    selected: Option<EntityRef>,
    colliders: bool,
    /// The tab to go back to once the errors that displaced it are mended.
    displaced: Option<Tab>,
}

impl Panels {
    pub(crate) fn new(platform: &Platform) -> Self {
        Self {
            tab: Tab::Entity,
            definition: DefinitionPanel::default(),
            browser: BrowserPanel::default(),
            edits: OverlayEdits::new(platform.clone()),
            grabbed: None,
            console: ConsolePanel::default(),
            timeline: TimelinePanel::default(),
            profiler: ProfilerPanel::new(platform.clock.clone()),
            selected: None,
            colliders: false,
            displaced: None,
        }
    }

    pub(crate) fn shows_colliders(&self) -> bool {
        self.colliders
    }

    pub(crate) fn profiler(&mut self) -> &mut ProfilerPanel {
        &mut self.profiler
    }

    pub(crate) fn perform(&mut self, action: OverlayAction, debugger: &mut Debugger) {
        match action {
            OverlayAction::Prompt => {
                self.tab = Tab::Console;
                self.console.focus();
            }
            OverlayAction::PlayOrPause => debugger.play_or_pause(),
            OverlayAction::Step(ticks) => debugger.step(ticks),
            OverlayAction::Jump(seconds) => {
                let rate = debugger.latest_program().map_or(0, |program| program.tick_rate());
                debugger.step(seconds * i64::from(rate));
            }
            OverlayAction::NextSpeed => timeline::next_speed(debugger),
            OverlayAction::Select(point) => {
                self.grabbed = None;
                // A click on nothing is as likely to be one that brings the window to the front.
                if let Some(entity) = debugger.entity_under(point) {
                    self.selected = Some(entity);
                    self.edits.forget_outcome();
                    self.tab = Tab::Entity;
                    let placed = debugger.shown_sim().and_then(|sim| sim.placed_entity(entity));
                    self.grabbed = Some(placed.map_or(Grabbed::Unplaced, Grabbed::Placed));
                }
            }
            OverlayAction::Drag(distance) => match &self.grabbed {
                Some(Grabbed::Placed(entity)) => self.edits.hold(entity.edits(distance), debugger),
                Some(Grabbed::Unplaced) => self.edits.refuse(NOT_PLACED.into()),
                None => {}
            },
            OverlayAction::Drop => {
                self.grabbed = None;
                self.edits.release(debugger);
            }
            OverlayAction::Cancel => {
                self.grabbed = None;
                self.edits.cancel(debugger);
            }
            OverlayAction::Undo => {
                self.edits.undo(debugger);
                // Only these tabs say what became of it.
                if !matches!(self.tab, Tab::Entity | Tab::Values) {
                    self.tab = Tab::Values;
                }
            }
        }
    }

    /// Returns where in the window the game is.
    pub(crate) fn show(&mut self, ui: &mut Ui, debugger: &mut Debugger, is_pixel_art: bool) -> Viewport {
        let frame = Frame::NONE.fill(PANEL).inner_margin(Margin::symmetric(10, 8));
        let side = Panel::right("side").frame(frame).default_size(SIDE_WIDTH);
        side.size_range(SIDE_WIDTH / 2.0..=(ui.available_width() * 0.6).max(SIDE_WIDTH / 2.0))
            .show(ui, |ui| self.side(ui, debugger));
        Panel::bottom("timeline").frame(frame).show(ui, |ui| self.timeline.show(ui, debugger));
        // An entity is let go by an action, which may be a frame ahead of what egui has heard or behind it.
        let is_moving_entity = self.grabbed.is_some() && self.edits.is_holding();
        if !is_moving_entity && !ui.input(|input| input.pointer.any_down()) {
            self.edits.release(debugger);
        }
        self.edits.update(debugger);
        self.profiler.set_shown(self.tab == Tab::Time, debugger);
        game_view::show(ui, debugger, is_pixel_art, self.selected)
    }

    fn side(&mut self, ui: &mut Ui, debugger: &mut Debugger) {
        let problems = debugger.game().report().all();
        match (problems.iter().any(|problem| problem.is_error()), self.displaced) {
            (true, None) => self.displaced = Some(std::mem::replace(&mut self.tab, Tab::Problems)),
            (false, Some(tab)) if self.tab == Tab::Problems => {
                self.tab = tab;
                self.displaced = None;
            }
            (false, _) => self.displaced = None,
            (true, Some(_)) => {}
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            ui.spacing_mut().button_padding.x = 4.0;
            for (tab, name) in [
                (Tab::Entity, "Entity"),
                (Tab::Values, "Values"),
                (Tab::State, "State"),
                (Tab::Console, "Console"),
                (Tab::Time, "Time"),
            ] {
                ui.selectable_value(&mut self.tab, tab, name);
            }
            let title = match problems.len() {
                0 => RichText::new("Problems"),
                count => RichText::new(format!("Problems {count}")).color(BAD),
            };
            ui.selectable_value(&mut self.tab, Tab::Problems, title);
        });
        ui.separator();
        if self.tab != Tab::Problems {
            show_left_behind(ui, debugger.left_behind());
        }
        if self.tab == Tab::Console {
            self.console.show(ui, debugger);
            return;
        }
        if matches!(self.tab, Tab::Entity | Tab::Values) {
            edit_bar::show(ui, debugger, &mut self.edits);
        }
        if self.tab == Tab::Values {
            self.browser.show(ui, debugger, &mut self.edits);
            return;
        }
        let area = ScrollArea::new([self.tab == Tab::Problems, true]).id_salt(self.tab as u8);
        area.auto_shrink(false).show(ui, |ui| match self.tab {
            Tab::Entity => {
                ui.checkbox(&mut self.colliders, "Outline colliders");
                if let Some(linked) =
                    entity::show(ui, debugger, self.selected, &mut self.definition, &mut self.edits)
                {
                    self.browser.open(linked);
                    self.tab = Tab::Values;
                }
            }
            Tab::State => state(ui, debugger),
            Tab::Time => self.profiler.show(ui, debugger),
            _ => show_problems(ui, debugger, problems.len()),
        });
    }
}

fn state(ui: &mut Ui, debugger: &mut Debugger) {
    let Some(look) = debugger.data() else { return };
    let scene = look.scene.as_deref().unwrap_or("No scene");
    ui.label(style::hint(format!("{scene}, {} entities", look.entities.len())));
    for (name, sections) in [("state", &look.state), ("save", &look.save)] {
        ui.separator();
        for (pack, value) in sections {
            tree::show(ui, &format!("{name} of {pack}"), value, name == "state" && pack != "base");
        }
    }
}

/// These explain a picture that looks wrong after a scrub, so they show over whichever tab the author is using.
fn show_left_behind(ui: &mut Ui, problems: &[Problem]) {
    for problem in problems.iter().take(MAX_LEFT_BEHIND) {
        let message = style::clipped(&problem.message, MAX_PROBLEM_CHARS);
        let place = format!("{}:{}:{}", problem.pack, problem.file, problem.line);
        ui.add(egui::Label::new(RichText::new(message).color(style::ACCENT)).wrap());
        ui.add(egui::Label::new(style::code(place, TEXT)).wrap());
        ui.separator();
    }
    if problems.len() > MAX_LEFT_BEHIND {
        ui.label(style::hint(format!("and {} more, under Problems", problems.len() - MAX_LEFT_BEHIND)));
        ui.separator();
    }
}

fn show_problems(ui: &mut Ui, debugger: &Debugger, count: usize) {
    let rendered = debugger.game().report().rendered();
    for text in &rendered {
        let text = style::clipped(text, MAX_PROBLEM_CHARS);
        let (title, source) = text.split_once('\n').unwrap_or((&text, ""));
        let color = if title.starts_with("error") { BAD } else { style::ACCENT };
        ui.add(egui::Label::new(RichText::new(title).color(color)).wrap());
        ui.add(egui::Label::new(style::code(source, TEXT)).extend());
        ui.add_space(8.0);
    }
    if count == 0 {
        ui.label(style::hint("No problems."));
    } else if count > rendered.len() {
        ui.label(style::hint(format!("and {} more", count - rendered.len())));
    }
}
