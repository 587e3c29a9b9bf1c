//! The layout: tabs at the side, the timeline below, and the game in the rest.

use coinop_draw::DrawList;
use coinop_host::Session;
use coinop_packs::Problem;
use coinop_render::Viewport;
use coinop_sim::EntityRef;
use egui::{Context, Frame, Margin, Panel, RichText, ScrollArea, TextureId, Ui};

use super::{
    console::{Log, Prompt},
    entity,
    input::Order,
    picture,
    style::{self, BAD, PANEL, TEXT},
    timeline::{self, Timeline},
    timings::Timings,
    tree,
};

const SIDE_WIDTH: f32 = 350.0;
const MAX_PROBLEM_CHARS: usize = 2000;
const MAX_LEFT_BEHIND: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Entity,
    State,
    Console,
    Time,
    Problems,
}

pub(super) struct Workbench {
    tab: Tab,
    log: Log,
    prompt: Prompt,
    timeline: Timeline,
    timings: Timings,
    chosen: Option<EntityRef>,
    colliders: bool,
    /// The tab to go back to once the errors that displaced it are mended.
    displaced: Option<Tab>,
}

impl Workbench {
    pub(super) fn new(log: Log) -> Self {
        Self {
            tab: Tab::Entity,
            log,
            prompt: Prompt::default(),
            timeline: Timeline::default(),
            timings: Timings::new(),
            chosen: None,
            colliders: false,
            displaced: None,
        }
    }

    pub(super) fn shows_colliders(&self) -> bool {
        self.colliders
    }

    pub(super) fn is_typing(&self, context: &Context) -> bool {
        self.tab == Tab::Console && Prompt::has_focus(context)
    }

    pub(super) fn obey(&mut self, order: Order, session: &mut Session) {
        match order {
            Order::Prompt => (self.tab, self.prompt.wants_focus) = (Tab::Console, true),
            Order::PlayOrPause => self.log.complain(timeline::play_or_pause(session)),
            Order::Step(ticks) => self.log.complain(session.step(ticks)),
            Order::Jump(seconds) => {
                let rate = session.latest_program().map_or(0, |program| program.tick_rate());
                self.log.complain(session.step(seconds * i64::from(rate)));
            }
            Order::NextSpeed => timeline::next_speed(session),
            Order::Choose(point) => {
                // A click on nothing is as likely to be one that brings the window to the front.
                if let Some(entity) = session.entity_under(point) {
                    (self.chosen, self.tab) = (Some(entity), Tab::Entity);
                }
            }
        }
    }

    /// Returns where in the window the game is. `last` is its frame before this one.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        game: TextureId,
        last: &DrawList,
    ) -> Viewport {
        let frame = Frame::NONE.fill(PANEL).inner_margin(Margin::symmetric(10, 8));
        let side = Panel::right("side").frame(frame).default_size(SIDE_WIDTH);
        side.size_range(SIDE_WIDTH / 2.0..=(ui.available_width() * 0.6).max(SIDE_WIDTH / 2.0))
            .show(ui, |ui| self.side(ui, session));
        Panel::bottom("timeline").frame(frame).show(ui, |ui| self.timeline.show(ui, session, &self.log));
        self.timings.measure(session, self.tab == Tab::Time);
        picture::show(ui, session, game, last, self.chosen)
    }

    fn side(&mut self, ui: &mut Ui, session: &mut Session) {
        let problems = session.problems();
        match (problems.iter().any(|problem| problem.is_error()), self.displaced) {
            (true, None) => self.displaced = Some(std::mem::replace(&mut self.tab, Tab::Problems)),
            (false, Some(tab)) if self.tab == Tab::Problems => (self.tab, self.displaced) = (tab, None),
            (false, _) => self.displaced = None,
            (true, Some(_)) => {}
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            for (tab, name) in [
                (Tab::Entity, "Entity"),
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
            show_left_behind(ui, session.left_behind());
        }
        if self.tab == Tab::Console {
            return self.prompt.show(ui, session, &self.log);
        }
        let area = ScrollArea::new([self.tab == Tab::Problems, true]).id_salt(self.tab as u8);
        area.auto_shrink(false).show(ui, |ui| match self.tab {
            Tab::Entity => {
                ui.checkbox(&mut self.colliders, "Outline colliders");
                entity::show(ui, session, self.chosen);
            }
            Tab::State => state(ui, session),
            Tab::Time => self.timings.show(ui),
            _ => show_problems(ui, session, problems.len()),
        });
    }
}

fn state(ui: &mut Ui, session: &mut Session) {
    let Some(look) = session.data() else { return };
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

fn show_problems(ui: &mut Ui, session: &Session, count: usize) {
    let rendered = session.rendered_problems();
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
