//! The widgets of Browse.

use coinop_home::{Sentence, brief};
use coinop_packs::{PackKind, Version};

use super::results::{BrowseRow, Query, Results, Scope};
use crate::{
    Interface,
    layers::dialogs::DialogContent,
    services::mods::{
        card_picture::{ROW_PICTURE_WIDTH, card_picture},
        status::Status,
    },
    widgets::{
        WidgetTree,
        view::{
            Alignment, ButtonStyle, PanelStyle, Tone, button, column, dialog, label, panel, row, scroll,
            spacer, tabs, text_field,
        },
    },
};

const MAX_FAILURES: usize = 3;

pub(super) struct BrowseScreen {
    game_name: String,
    pub(super) query: Query,
    pub(super) results: Results,
    pub(super) has_index: bool,
    /// Some index has not answered, or the results do not show it yet.
    pub(super) is_waiting: bool,
    pub(super) failures: Vec<Sentence>,
    pub(super) status: Status,
}

/// A `String` is what was typed, or else a pack's id.
#[derive(Clone)]
pub(super) enum BrowseAction {
    Close,
    Type(String),
    /// Enter in the search field, whose results are there already.
    Submit,
    PickScope(usize),
    TurnPage(usize),
    Details(String),
    Install(String),
    InstallVersion(String, Version),
    UpdateAll,
    Undo,
    Indexes,
    Retry,
}

impl BrowseScreen {
    pub(super) fn new(game_name: String, query: Query) -> Self {
        Self {
            game_name,
            query,
            results: Results::default(),
            has_index: false,
            is_waiting: false,
            failures: Vec::new(),
            status: Status::Hint(""),
        }
    }

    fn head(&self, interface: &Interface) -> WidgetTree<BrowseAction> {
        let field = text_field(&self.query.words, BrowseAction::Type, BrowseAction::Submit);
        let field =
            field.id("search").placeholder(&interface.text("search")).focus(self.has_index).share_row();
        let names = [brief(&self.game_name, 14), interface.text("everything"), interface.text("updates")];
        let options =
            names.into_iter().zip(["game", "everything", "updates"].map(Into::into)).collect::<Vec<_>>();
        let chosen = options.iter().zip(Scope::ALL).find(|(_, scope)| *scope == self.query.scope);
        let chosen = chosen.map(|((_, value), _)| serde_json::Value::clone(value)).unwrap_or_default();
        let scopes = tabs(options, chosen, BrowseAction::PickScope).id("scope").width(450);
        let title = label(interface.text("browse"), 32).id("title").weight(800);
        row().gap(16).child(title).child(field.enabled(self.has_index)).child(scopes.enabled(self.has_index))
    }

    fn list(&self, interface: &mut Interface) -> WidgetTree<BrowseAction> {
        let list = scroll().id(&format!("results/{}", self.results.key)).gap(8).height(448).margin([0, -12]);
        let failure = |sentence| {
            label(brief(&interface.sentence(sentence), 240), 16).id("index_failed").tone(Tone::Danger).wrap()
        };
        let list = list.children(self.failures.iter().take(MAX_FAILURES).map(failure));
        let words = match self.query.scope {
            _ if !self.results.rows.is_empty() => {
                return list.children(self.results.rows.iter().map(|row| pack_row(row, interface)));
            }
            _ if !self.has_index => "no_index",
            _ if self.is_waiting => "reading_indexes",
            Scope::Updates if self.query.words.is_empty() && self.failures.is_empty() => "no_updates",
            _ => "nothing_found",
        };
        let message =
            label(interface.text(words), 20).id(words).tone(Tone::Muted).wrap().align(Alignment::Center);
        let mut middle = column().gap(20).margin([120, 120]).child(message);
        if !self.has_index {
            let add = interface.button("add_an_index", ButtonStyle::Primary, BrowseAction::Indexes);
            middle = middle.child(add.align_self(Alignment::Center).focus(true));
        }
        list.child(middle)
    }

    fn tools(&self, interface: &Interface) -> WidgetTree<BrowseAction> {
        let tool = |id, action| interface.button(id, ButtonStyle::Quiet, action).small();
        let mut tools = row()
            .gap(8)
            .child(tool("indexes", BrowseAction::Indexes))
            .child(tool("undo", BrowseAction::Undo).enabled(self.results.can_undo));
        if !self.failures.is_empty() {
            tools = tools.child(tool("retry", BrowseAction::Retry));
        }
        let Results { page, pages, .. } = self.results;
        if pages <= 1 {
            return tools;
        }
        tools
            .child(spacer().grow())
            .child(tool("previous_page", BrowseAction::TurnPage(page.saturating_sub(1))).enabled(page > 0))
            .child(label(format!("{} / {pages}", page + 1), 16).id("page").tone(Tone::Muted))
            .child(tool("next_page", BrowseAction::TurnPage(page + 1)).enabled(page + 1 < pages))
    }
}

impl DialogContent for BrowseScreen {
    type Action = BrowseAction;

    fn view(&self, interface: &mut Interface) -> WidgetTree<BrowseAction> {
        let status = match &self.status {
            Status::Hint(_) if self.is_waiting && !self.results.rows.is_empty() => {
                Status::Hint("reading_indexes")
            }
            status => status.clone(),
        };
        let update = interface.button("update_all", ButtonStyle::Secondary, BrowseAction::UpdateAll);
        let foot = row()
            .gap(12)
            .child(status.view(interface))
            .child(update.enabled(self.results.has_updates))
            .child(interface.button("back", ButtonStyle::Primary, BrowseAction::Close).width(150));
        dialog(BrowseAction::Close)
            .width(930)
            .padding([24])
            .gap(12)
            .child(self.head(interface))
            .child(self.list(interface))
            .child(self.tools(interface))
            .child(foot)
    }
}

fn pack_row(shown: &BrowseRow, interface: &mut Interface) -> WidgetTree<BrowseAction> {
    let id = &shown.pack.id;
    let newest = shown.pack.newest();
    let version = match &shown.installed {
        Some(installed) if shown.has_update => format!("{installed} → {}", newest.version),
        _ => newest.version.to_string(),
    };
    let mut byline = vec![version, newest.authors.join(", ")];
    if shown.pack.kind == PackKind::Game {
        byline.push(interface.text("a_game"));
    }
    byline.retain(|part| !part.is_empty());
    let heading = row()
        .gap(12)
        .child(label(brief(&newest.name, 40), 21).weight(800))
        .child(label(brief(&byline.join("  ·  "), 50), 15).tone(Tone::Muted));
    let description = label(brief(&newest.description, 130), 16).tone(Tone::Muted).wrap();
    let details = button(&interface.text("details"), ButtonStyle::Quiet, BrowseAction::Details(id.clone()));
    let parts = row()
        .gap(12)
        .child(card_picture(shown.picture.as_ref(), newest.color.as_deref(), ROW_PICTURE_WIDTH, interface))
        .child(column().share_row().gap(3).child(heading).child(description))
        .child(details.id(&format!("details {id}")).small())
        .child(main_button(shown, interface).id(&format!("get {id}")).small().min_width(116));
    panel(PanelStyle::Inset).padding([10]).child(parts)
}

/// It stays a button when there is nothing to do, so that the focus has somewhere to return to.
fn main_button(shown: &BrowseRow, interface: &Interface) -> WidgetTree<BrowseAction> {
    let id = shown.pack.id.clone();
    let (words, style, action) = match shown.installed {
        None => ("install", ButtonStyle::Primary, BrowseAction::Install(id)),
        Some(_) if shown.is_pinned => ("pinned", ButtonStyle::Quiet, BrowseAction::Details(id)),
        Some(_) if shown.has_update => (
            "update",
            ButtonStyle::Primary,
            BrowseAction::InstallVersion(id, shown.pack.newest().version.clone()),
        ),
        Some(_) => ("is_installed", ButtonStyle::Quiet, BrowseAction::Details(id)),
    };
    interface.button(words, style, action)
}
