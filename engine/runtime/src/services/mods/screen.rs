//! The widgets of the Mods screen.

use coinop_home::brief;
use coinop_packs::Problem;

use super::listing::{Listing, PackRow};
use crate::{
    Interface,
    layers::dialogs::{DialogContent, card},
    widgets::{
        WidgetTree,
        view::{
            Alignment, ButtonStyle, Justify, PanelStyle, Tone, column, dialog, dropdown, image, label, panel,
            plain_label, row, scroll, stack, tabs, toggle,
        },
        with_quotes,
    },
};

const ROWS_A_PAGE: usize = 30;
const MAX_TABS: usize = 4;
const MAX_GAMES: usize = 200;
const MAX_PROBLEMS: usize = 2;
const PICTURE_SIZE: [u32; 2] = [144, 81];

#[derive(Default)]
pub(super) struct ModsScreen {
    pub(super) listing: Listing,
    pub(super) page: usize,
    pub(super) status: Status,
    /// The id and the name of what the player is being asked whether to remove.
    pub(super) removing: Option<(String, String)>,
}

/// What the foot of the screen says.
#[derive(Default)]
pub(super) enum Status {
    #[default]
    Hint,
    Choosing,
    /// With the file's name.
    Installing(String),
    /// The id of some words, and the name to put in them.
    Done(&'static str, String),
    /// The id of some words, and the reason.
    Failed(&'static str, String),
}

/// A `usize` is the index of a game, a page or a row.
#[derive(Clone)]
pub(super) enum ModsAction {
    Close,
    PickGame(usize),
    TurnPage(usize),
    Add,
    FindProblem,
    Switch(usize, bool),
    AskToRemove(usize),
    Remove,
    Keep,
}

impl DialogContent for ModsScreen {
    type Action = ModsAction;

    fn view(&self, interface: &mut Interface) -> WidgetTree<ModsAction> {
        if let Some((_, name)) = &self.removing {
            return removal_question(name, interface);
        }
        let pages = self.listing.rows.len().div_ceil(ROWS_A_PAGE).max(1);
        let page = self.page.min(pages - 1);
        let title = label(interface.text("mods"), 32).id("title").weight(800).grow();
        let is_busy = matches!(self.status, Status::Choosing | Status::Installing(_));
        let foot = row()
            .gap(12)
            .child(self.status(interface))
            .child(
                interface
                    .button("find_problem", ButtonStyle::Secondary, ModsAction::FindProblem)
                    .enabled(!is_busy),
            )
            .child(interface.button("add_mod", ButtonStyle::Secondary, ModsAction::Add).enabled(!is_busy))
            .child(interface.button("done", ButtonStyle::Primary, ModsAction::Close).width(150).focus(true));
        dialog(ModsAction::Close)
            .width(930)
            .padding([24])
            .gap(14)
            .child(row().gap(20).child(title).children(pager(page, pages)).children(self.games()))
            .child(self.rows(page, interface))
            .child(foot)
    }
}

impl ModsScreen {
    fn rows(&self, page: usize, interface: &mut Interface) -> WidgetTree<ModsAction> {
        let list = scroll().id(&format!("{}/{page}", self.listing.game)).gap(8).height(480).margin([0, -12]);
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

    fn status(&self, interface: &Interface) -> WidgetTree<ModsAction> {
        let (id, value, tone) = match &self.status {
            Status::Hint => ("drop_hint", "", Tone::Muted),
            Status::Choosing => ("choosing", "", Tone::Normal),
            Status::Installing(name) => ("installing", name.as_str(), Tone::Normal),
            Status::Done(id, name) => (*id, name.as_str(), Tone::Normal),
            Status::Failed(id, reason) => (*id, reason.lines().next().unwrap_or_default(), Tone::Danger),
        };
        let value = brief(&with_quotes(value), 220);
        let text = interface.text_with(id, &[("name", &value), ("reason", &value)]);
        label(text, 16).id("status").tone(tone).wrap().share_row()
    }
}

fn removal_question(name: &str, interface: &Interface) -> WidgetTree<ModsAction> {
    let advice = interface.text_with("remove_advice", &[("name", &brief(name, 60))]);
    let buttons = vec![
        interface.button("cancel", ButtonStyle::Secondary, ModsAction::Keep).focus(true),
        interface.button("remove", ButtonStyle::Danger, ModsAction::Remove),
    ];
    card(
        interface,
        "removing",
        ModsAction::Keep,
        vec![label(advice, 20).wrap().align(Alignment::Center)],
        buttons,
    )
}

fn pager(page: usize, pages: usize) -> Option<WidgetTree<ModsAction>> {
    if pages == 1 {
        return None;
    }
    let options = (0..pages).map(|page| (format!("{} / {pages}", page + 1), page.into())).collect();
    Some(dropdown(options, page.into(), ModsAction::TurnPage).id("page").width(130))
}

fn pack_row(pack: &PackRow, index: usize, interface: &mut Interface) -> WidgetTree<ModsAction> {
    let mut parts = row().gap(16).child(picture(pack, interface)).child(description(pack, interface));
    if pack.is_removable {
        let remove = interface.button("remove", ButtonStyle::Quiet, ModsAction::AskToRemove(index));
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
        byline.retain(|part| !part.is_empty());
        heading = heading.child(label(brief(&byline.join("  ·  "), 60), 15).tone(Tone::Muted));
        if !manifest.description.is_empty() {
            lines.push(label(brief(&manifest.description, 240), 16).tone(Tone::Muted).wrap());
        }
    }
    lines.extend(pack.problems.iter().take(MAX_PROBLEMS).map(problem));
    if pack.problems.len() > MAX_PROBLEMS {
        let count = (pack.problems.len() - MAX_PROBLEMS).to_string();
        lines.push(label(interface.text_with("more_problems", &[("count", &count)]), 15).tone(Tone::Muted));
    }
    column().share_row().gap(3).child(heading).children(lines)
}

/// The pack's own, or else an icon on its colour.
fn picture(pack: &PackRow, interface: &mut Interface) -> WidgetTree<ModsAction> {
    let [width, height] = PICTURE_SIZE;
    let frame = stack().width(width).min_width(width).height(height).radius(8).background("#80808060");
    let frame = frame.align(Alignment::Center).justify(Justify::Center);
    let frame = frame.alpha(if pack.is_on == Some(false) { 0.6 } else { 1.0 });
    if let Some((name, picture)) = &pack.picture {
        return frame.child(image(interface.picture(name, picture)).width(width).height(height));
    }
    let frame = match pack.manifest.as_ref().and_then(|manifest| manifest.color.as_deref()) {
        Some(color) => frame.background(color),
        None => frame,
    };
    frame.children(interface.icon("mods").map(|icon| image(icon).width(40).height(40)))
}

fn problem(problem: &Problem) -> WidgetTree<ModsAction> {
    let mut text = with_quotes(&problem.message);
    if !problem.file.is_empty() {
        text += &format!(" ({}:{})", problem.file, problem.line);
    }
    let tone = if problem.is_error() { Tone::Danger } else { Tone::Normal };
    label(brief(&text, 300), 15).id("problem").weight(600).tone(tone).wrap()
}
