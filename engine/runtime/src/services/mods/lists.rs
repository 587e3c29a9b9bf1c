//! The player's lists of mods for one game, and using a list that a friend has sent.

use std::path::{Path, PathBuf};

use coinop_home::{ChangeRequest, LIST_EXTENSION, ModList, PackStore, Sentence, Subfolder, brief, file_name};
use coinop_platform::{FileChoice, FileDialog};

use super::{
    changing::{Changed, NotChanged, change},
    status::Status,
};
use crate::{
    Interface,
    context::Context,
    layers::dialogs::{DialogContent, Dismissed, Line, card},
    services::plan_dialog::{PlanDialog, Proposal, Stopped},
    widgets::{
        WidgetTree,
        view::{ButtonStyle, PanelStyle, Tone, column, label, panel, row, scroll},
    },
};

const MAX_LISTS: usize = 50;

struct ListsScreen {
    lists: Vec<(PathBuf, ModList)>,
    status: Status,
}

#[derive(Clone)]
enum ListsAction {
    Close,
    Save,
    Open,
    Use(PathBuf),
}

/// Ends when the player goes back, or has changed to another list.
pub(super) async fn show(
    game: &str,
    store: &PackStore,
    context: &Context,
) -> Result<Option<Changed>, Dismissed> {
    let kept = || store.home().map(|home| ModList::kept(home, game)).unwrap_or_default();
    let dialog = context.open_in_front(ListsScreen { lists: kept(), status: Status::Hint("") })?;
    loop {
        let file = match dialog.action().await? {
            ListsAction::Close => return Ok(None),
            ListsAction::Use(file) => file,
            ListsAction::Save => {
                let status = save(game, store, context).await;
                *dialog.content() = ListsScreen { lists: kept(), status };
                dialog.forget_actions();
                continue;
            }
            ListsAction::Open => {
                let title = context.text("open_list");
                let choosing = context.platform().desktop.choose_file(FileDialog {
                    title,
                    extension: LIST_EXTENSION,
                    new_name: None,
                });
                dialog.content().status = Status::Hint("choosing");
                let choice = context.finish(&choosing).await.unwrap_or(FileChoice::Unavailable);
                dialog.forget_actions();
                dialog.content().status = if choice == FileChoice::Unavailable {
                    point_to_the_folder(store, context)
                } else {
                    Status::Hint("")
                };
                let FileChoice::File(file) = choice else { continue };
                file
            }
        };
        if let Ok(changed) = use_list(&file, store, context).await {
            return Ok(Some(changed));
        }
    }
}

/// A list is a stranger's word, so an index that it names is not even read until the player agrees.
pub(super) async fn use_list(
    file: &Path,
    store: &PackStore,
    context: &Context,
) -> Result<Changed, NotChanged> {
    let dialog = PlanDialog::open("using_list", context).map_err(Stopped::from)?;
    let reading = {
        let file = file.to_owned();
        let store = store.clone();
        let storage = context.platform().storage.clone();
        dialog.think(move || {
            let list = ModList::read(&*storage, &file)?;
            Ok::<_, Box<dyn std::error::Error + Send + Sync>>((
                list.unknown_indexes(&store),
                store.indexes()?,
                list,
            ))
        })
    };
    let (unknown, mut indexes, list) = match reading.await? {
        Ok(read) => read,
        Err(error) => return Err(dialog.fail(error).await.into()),
    };
    if !unknown.is_empty() {
        let actions =
            unknown.iter().map(|index| Sentence::new("list_names_index").with("index", index)).collect();
        dialog.show(Proposal {
            actions,
            notes: vec![Sentence::new("list_index_note")],
            ..Proposal::default()
        });
        dialog.ask("look_there").await?;
        for index in unknown {
            indexes.add(index);
        }
    }
    drop(dialog);
    change(ChangeRequest::UseList(list), indexes, store, context).await
}

async fn save(game: &str, store: &PackStore, context: &Context) -> Status {
    let store = store.clone();
    let game = game.to_owned();
    let saving = context.platform().spawn(move || ModList::keep_present(&store, &game));
    match context.finish_mod_work(&saving).await {
        Ok(Ok(file)) => Status::Done(Sentence::new("list_saved").with("file", context.shown_path(&file))),
        Ok(Err(error)) => Status::failed("because", error),
        Err(lost) => Status::failed("because", lost),
    }
}

fn point_to_the_folder(store: &PackStore, context: &Context) -> Status {
    let Some(home) = store.home() else { return Status::Hint("no_home") };
    let folder = context.shown_path(&home.subfolder(Subfolder::Lists));
    Status::Done(Sentence::new("put_list_in_folder").with("folder", folder))
}

impl DialogContent for ListsScreen {
    type Action = ListsAction;

    fn view(&self, interface: &mut Interface) -> WidgetTree<ListsAction> {
        let mut body = vec![Line::Note("lists_advice").view(interface)];
        if !self.lists.is_empty() {
            let rows = self.lists.iter().take(MAX_LISTS).map(|(file, list)| list_row(file, list, interface));
            body.push(scroll().id("lists").gap(8).max_height(280).margin([0, -12]).children(rows));
        }
        body.push(row().child(self.status.view(interface)));
        let buttons = vec![
            interface.button("back", ButtonStyle::Secondary, ListsAction::Close).focus(true),
            interface.button("open_list", ButtonStyle::Secondary, ListsAction::Open),
            interface.button("save_list", ButtonStyle::Primary, ListsAction::Save),
        ];
        card(interface, "lists_title", ListsAction::Close, body, buttons)
    }
}

fn list_row(file: &Path, list: &ModList, interface: &Interface) -> WidgetTree<ListsAction> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let ids = list.mod_ids().collect::<Vec<_>>().join(", ");
    let contents = if ids.is_empty() { interface.text("list_empty") } else { brief(&ids, 160) };
    let words = column().share_row().gap(2).child(label(brief(&name, 40), 19).weight(800));
    let words = words.child(label(contents, 15).tone(Tone::Muted).wrap());
    let button = interface.button("use_list", ButtonStyle::Secondary, ListsAction::Use(file.into()));
    let button = button.id(&format!("use {}", file_name(file))).small();
    panel(PanelStyle::Inset).padding([10, 14]).child(row().gap(12).child(words).child(button))
}
