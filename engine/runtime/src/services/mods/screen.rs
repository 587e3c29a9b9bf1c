//! The widgets of the Mods screen.

use coinop_home::brief;
use coinop_packs::Problem;

use super::{
    card_picture::{ROW_PICTURE_WIDTH, card_picture},
    listing::{Listing, PackRow},
    status::Status,
};
use crate::{
    Interface,
    layers::dialogs::DialogContent,
    widgets::{
        WidgetTree,
        view::{
            Alignment, ButtonStyle, PanelStyle, Tone, column, dialog, dropdown, label, panel, plain_label,
            row, scroll, tabs, toggle,
        },
    },
};

const ROWS_A_PAGE: usize = 30;
const MAX_TABS: usize = 4;
const MAX_GAMES: usize = 200;
const MAX_PROBLEMS: usize = 2;

pub(super) struct ModsScreen {
    pub(super) listing: Listing,
    pub(super) page: usize,
    pub(super) status: Status,
    /// The system's dialog for files is open.
    pub(super) is_choosing: bool,
}

/// A `usize` is the index of a game, a page or a row.
#[derive(Clone)]
pub(super) enum ModsAction {
    Close,
    PickGame(usize),
    TurnPage(usize),
    Add,
    Switch(usize, bool),
    Remove(usize),
    Browse,
    Lists,
    Undo,
    FindProblem,
}

impl DialogContent for ModsScreen {
    type Action = ModsAction;

    fn view(&self, interface: &mut Interface) -> WidgetTree<ModsAction> {
        let pages = self.listing.rows.len().div_ceil(ROWS_A_PAGE).max(1);
        let page = self.page.min(pages - 1);
        let title = label(interface.text("mods"), 32).id("title").weight(800).grow();
        let add = interface.button("add_mod", ButtonStyle::Quiet, ModsAction::Add).enabled(!self.is_choosing);
        let undo =
            interface.button("undo", ButtonStyle::Quiet, ModsAction::Undo).enabled(self.listing.can_undo);
        let lists = interface.button("lists", ButtonStyle::Quiet, ModsAction::Lists);
        let find = interface.button("find_problem", ButtonStyle::Quiet, ModsAction::FindProblem);
        let tools = row().gap(8).children([add, lists, undo, find].map(WidgetTree::small));
        let foot = row()
            .gap(12)
            .child(self.status.view(interface))
            .child(interface.button("browse", ButtonStyle::Secondary, ModsAction::Browse).min_width(150))
            .child(interface.button("done", ButtonStyle::Primary, ModsAction::Close).width(150).focus(true));
        dialog(ModsAction::Close)
            .width(930)
            .padding([24])
            .gap(12)
            .child(row().gap(20).child(title).children(pager(page, pages)).children(self.games()))
            .child(self.rows(page, interface))
            .child(tools)
            .child(foot)
    }
}

impl ModsScreen {
    fn rows(&self, page: usize, interface: &mut Interface) -> WidgetTree<ModsAction> {
        let list = scroll().id(&format!("{}/{page}", self.listing.game)).gap(8).height(448).margin([0, -12]);
        if self.listing.rows.is_empty() {
            let none = plain_label(&interface.text("no_mods")).tone(Tone::Muted).align(Alignment::Center);
            return list.child(none.margin([160, 0]));
        }
        let shown = self.listing.rows.iter().enumerate().skip(page * ROWS_A_PAGE).take(ROWS_A_PAGE);
        list.children(shown.map(|(index, pack)| pack_row(pack, index, interface)))
    }

    fn games(&self) -> Option<WidgetTree<ModsAction>> {
        let games = self.listing.games.iter().take(MAX_GAMES);
        let options: Vec<_> = games.map(|game| (brief(&game.name, 40), game.id.as_str().into())).collect();
        let chosen = self.listing.game.as_str().into();
        match options.len() {
            0 | 1 => None,
            count @ ..=MAX_TABS => {
                Some(tabs(options, chosen, ModsAction::PickGame).id("game").width(160 * count as u32))
            }
            _ => Some(dropdown(options, chosen, ModsAction::PickGame).id("game").width(360)),
        }
    }
}

fn pager(page: usize, pages: usize) -> Option<WidgetTree<ModsAction>> {
    if pages == 1 {
        return None;
    }
    let options = (0..pages).map(|page| (format!("{} / {pages}", page + 1), page.into())).collect();
    Some(dropdown(options, page.into(), ModsAction::TurnPage).id("page").width(130))
}

fn pack_row(pack: &PackRow, index: usize, interface: &mut Interface) -> WidgetTree<ModsAction> {
    let color = pack.manifest.as_ref().and_then(|manifest| manifest.color.as_deref());
    let picture = card_picture(pack.picture.as_ref(), color, ROW_PICTURE_WIDTH, interface);
    let picture = picture.alpha(if pack.is_on == Some(false) { 0.6 } else { 1.0 });
    let mut parts = row().gap(16).child(picture).child(description(pack, interface));
    if pack.is_removable {
        let remove = interface.button("remove", ButtonStyle::Quiet, ModsAction::Remove(index));
        parts = parts.child(remove.id(&format!("remove {}", pack.id)).value(index).small());
    }
    if let Some(is_on) = pack.is_on {
        parts = parts.child(toggle(is_on, move |on| ModsAction::Switch(index, on)).id(&pack.id));
    }
    panel(PanelStyle::Inset).padding([10]).child(parts)
}

fn description(pack: &PackRow, interface: &Interface) -> WidgetTree<ModsAction> {
    let mut heading = row().gap(12).child(label(brief(&pack.name, 60), 21).weight(800));
    let mut lines = Vec::new();
    if let Some(manifest) = &pack.manifest {
        let mut byline = vec![manifest.version.to_string(), manifest.authors.join(", ")];
        if pack.is_shipped {
            byline.push(interface.text("example"));
        }
        if pack.is_pinned {
            byline.push(interface.text("pinned"));
        }
        byline.retain(|part| !part.is_empty());
        heading = heading.child(label(brief(&byline.join("  ·  "), 60), 15).tone(Tone::Muted));
        if !manifest.description.is_empty() {
            lines.push(label(brief(&manifest.description, 240), 16).tone(Tone::Muted).wrap());
        }
    }
    lines.extend(pack.problems.iter().take(MAX_PROBLEMS).map(|found| problem(found, interface)));
    if pack.problems.len() > MAX_PROBLEMS {
        let count = (pack.problems.len() - MAX_PROBLEMS).to_string();
        lines.push(label(interface.text_with("more_problems", &[("count", &count)]), 15).tone(Tone::Muted));
    }
    column().share_row().gap(3).child(heading).children(lines)
}

fn problem(problem: &Problem, interface: &Interface) -> WidgetTree<ModsAction> {
    let mut text = interface.reason(&problem.message);
    if !problem.file.is_empty() {
        text += &format!(" ({}:{})", problem.file, problem.line);
    }
    let tone = if problem.is_error() { Tone::Danger } else { Tone::Normal };
    label(brief(&text, 300), 15).id("problem").weight(600).tone(tone).wrap()
}
