//! The widgets that show what each mod changes, and begin the trials.

use coinop_home::{ModChanges, brief};

use crate::{
    Interface,
    layers::dialogs::DialogContent,
    widgets::{
        WidgetTree,
        view::{Alignment, ButtonStyle, PanelStyle, Tone, button, column, dialog, label, panel, row, spacer},
        with_quotes,
    },
};

/// Pages are turned, since keys and pads cannot scroll through lines that take no focus.
const MODS_A_PAGE: usize = 5;
const LINES_A_PAGE: usize = 16;
const BODY_HEIGHT: u32 = 420;
const MAX_NAME_CHARACTERS: usize = 40;
const MAX_LINE_CHARACTERS: usize = 200;

pub(super) struct ProblemPage {
    /// None while they are being read.
    pub(super) changes: Option<Vec<ModChanges>>,
    /// Of the mods, or of one mod's lines.
    pub(super) page: usize,
    /// The index of the mod whose lines show.
    details: Option<usize>,
    game_name: String,
    /// Only the game that is running can be tried.
    is_playing: bool,
    mod_count: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ProblemAction {
    Back,
    /// With a mod's index, or None to go back to the list.
    ShowDetails(Option<usize>),
    TurnPage(usize),
    AllOff,
    Search,
}

impl ProblemPage {
    pub(super) fn new(game_name: String, is_playing: bool, mod_count: usize) -> Self {
        Self { changes: None, page: 0, details: None, game_name, is_playing, mod_count }
    }

    pub(super) fn show_details(&mut self, index: Option<usize>) {
        self.page = if index.is_some() { 0 } else { self.details.unwrap_or_default() / MODS_A_PAGE };
        self.details = index;
    }

    fn overview(&self, interface: &Interface) -> WidgetTree<ProblemAction> {
        let mods = self.changes.as_deref().unwrap_or_default();
        let mut list = column().gap(8).height(BODY_HEIGHT);
        if mods.is_empty() {
            let words = match (self.mod_count, &self.changes) {
                (0, _) => "no_mods_on",
                (_, None) => "reading_mods",
                (_, Some(_)) => "game_does_not_load",
            };
            let note = label(interface.text(words), 20).id(words).tone(Tone::Muted).align(Alignment::Center);
            list = list.child(note.wrap().margin([160, 0]));
        }
        let shown = mods.iter().enumerate().skip(self.page * MODS_A_PAGE).take(MODS_A_PAGE);
        list = list.children(shown.map(|(index, changes)| mod_row(changes, index, interface)));

        let advice = if self.is_playing { "find_advice" } else { "find_in_game" };
        let game = brief(&self.game_name, MAX_NAME_CHARACTERS);
        let advice = label(interface.text_with(advice, &[("name", &game)]), 17).id(advice).tone(Tone::Muted);
        let can_try = self.is_playing && self.mod_count > 0;
        let back = interface.button("back", ButtonStyle::Secondary, ProblemAction::Back);
        let all_off = interface.button("all_off", ButtonStyle::Secondary, ProblemAction::AllOff);
        let search = interface.button("start_search", ButtonStyle::Primary, ProblemAction::Search);
        let foot = row().gap(12).child(back.min_width(150).focus(true)).child(spacer().grow());
        self.frame(&interface.text("find_problem"), mods.len().div_ceil(MODS_A_PAGE), ProblemAction::Back)
            .child(advice.wrap())
            .child(list)
            .child(foot.child(all_off.enabled(can_try)).child(search.enabled(can_try)))
    }

    fn details(&self, changes: &ModChanges, interface: &Interface) -> WidgetTree<ProblemAction> {
        let lines = lines(changes);
        let line = |(words, what): &(&str, String)| {
            let verb = label(interface.text(words), 16).weight(700).tone(Tone::Muted).width(130);
            row().gap(12).child(verb).child(label(brief(what, MAX_LINE_CHARACTERS), 16).share_row())
        };
        let shown = lines.iter().skip(self.page * LINES_A_PAGE).take(LINES_A_PAGE);
        let list =
            panel(PanelStyle::Inset).padding([16]).gap(8).height(BODY_HEIGHT + 60).children(shown.map(line));
        let close = ProblemAction::ShowDetails(None);
        let back = interface.button("back", ButtonStyle::Secondary, close).min_width(150).focus(true);
        self.frame(&brief(&changes.name, MAX_NAME_CHARACTERS), lines.len().div_ceil(LINES_A_PAGE), close)
            .child(list)
            .child(row().child(back))
    }

    /// A dialog as large as the Mods screen, with its heading.
    fn frame(&self, title: &str, pages: usize, on_cancel: ProblemAction) -> WidgetTree<ProblemAction> {
        let mut heading = row().gap(12).child(label(title, 32).id("title").weight(800).share_row());
        if pages > 1 {
            let turn = |text: &str, id: &str, page: usize| {
                let action = ProblemAction::TurnPage(page % pages);
                button(text, ButtonStyle::Secondary, action).id(id).small()
            };
            heading = heading
                .child(turn("‹", "previous_page", self.page + pages - 1))
                .child(label(format!("{} / {pages}", self.page + 1), 18).id("page"))
                .child(turn("›", "next_page", self.page + 1));
        }
        dialog(on_cancel).width(930).padding([24]).gap(14).child(heading)
    }
}

impl DialogContent for ProblemPage {
    type Action = ProblemAction;

    fn view(&self, interface: &mut Interface) -> WidgetTree<ProblemAction> {
        match self.details.and_then(|index| self.changes.as_ref()?.get(index)) {
            Some(changes) => self.details(changes, interface),
            None => self.overview(interface),
        }
    }
}

fn mod_row(changes: &ModChanges, index: usize, interface: &Interface) -> WidgetTree<ProblemAction> {
    let lines = lines(changes);
    let tally = |same: &[(&str, String)]| {
        interface
            .text_with("tally", &[("what", &interface.text(same[0].0)), ("count", &same.len().to_string())])
    };
    let tallies: Vec<String> = lines.chunk_by(|a, b| a.0 == b.0).map(tally).collect();
    let summary = if tallies.is_empty() { interface.text("changes_nothing") } else { tallies.join("  ·  ") };
    let tone = if changes.problems.is_empty() { Tone::Muted } else { Tone::Danger };
    let words = column()
        .share_row()
        .gap(2)
        .child(label(brief(&changes.name, MAX_NAME_CHARACTERS), 21).weight(800))
        .child(label(summary, 16).id(&format!("changes {}", changes.id)).tone(tone));
    let details =
        interface.button("details", ButtonStyle::Secondary, ProblemAction::ShowDetails(Some(index)));
    let details = details.id(&format!("details {}", changes.id)).small().enabled(!lines.is_empty());
    panel(PanelStyle::Inset).padding([10, 16]).child(row().gap(16).child(words).child(details))
}

/// Each has the id of the words for its sort of change.
fn lines(changes: &ModChanges) -> Vec<(&'static str, String)> {
    let mut lines = Vec::new();
    lines.extend(changes.problems.iter().map(|problem| ("mod_problems", with_quotes(&problem.message))));
    for patch in &changes.patched {
        lines.push(("mod_patches", format!("{}  ·  {}", patch.definition, patch.operation())));
    }
    lines.extend(changes.deleted.iter().map(|definition| ("mod_deletes", definition.clone())));
    lines.extend(changes.hooks.iter().map(|hook| ("mod_hooks", hook.clone())));
    lines.extend(changes.events.iter().map(|event| ("mod_events", event.clone())));
    lines.extend(changes.handlers.iter().map(|handler| ("mod_handlers", (*handler).to_owned())));
    lines.extend(changes.added.iter().map(|definition| ("mod_adds", definition.clone())));
    lines
}
