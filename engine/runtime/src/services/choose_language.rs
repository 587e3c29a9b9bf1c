//! `system.choose_language`: the list from which the player picks one language for all games.

use std::collections::BTreeSet;

use coinop_home::Preferences;
use coinop_sim::{Language, requests::ChooseLanguage};

use super::answer::{Answer, Unanswered, failed_quietly};
use crate::{
    Interface,
    context::Context,
    layers::dialogs::{DialogContent, Line, card},
    widgets::{
        WidgetTree,
        view::{ButtonStyle, button, scroll},
    },
};

const MAX_LISTED: usize = 200;

pub(super) async fn choose_language(_: ChooseLanguage, context: Context) -> Answer {
    let chosen = context.game().language_setting().chosen.clone();
    let dialog = context.open(LanguageList { chosen })?;
    let ListAction::Pick(language) = dialog.action().await? else { return Err(Unanswered::Cancelled) };
    context.with_game(|game| game.choose_language(language.clone()));
    let Some(home) = context.home() else { return Ok(()) };
    Preferences::change(home, |preferences| preferences.set_language(language))
        .map_err(failed_quietly("language_not_kept"))
}

struct LanguageList {
    /// None stands for the system's.
    chosen: Option<Language>,
}

#[derive(Clone)]
enum ListAction {
    Pick(Option<Language>),
    Cancel,
}

impl LanguageList {
    fn option(&self, name: &str, language: Option<Language>) -> WidgetTree<ListAction> {
        let is_chosen = language == self.chosen;
        let style = if is_chosen { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        let id = format!("language_{}", language.as_ref().map_or("system", Language::tag));
        button(name, style, ListAction::Pick(language)).id(&id).focus(is_chosen)
    }
}

impl DialogContent for LanguageList {
    type Action = ListAction;

    fn view(&self, interface: &mut Interface) -> WidgetTree<ListAction> {
        let words = interface.words();
        let mut languages: BTreeSet<Language> = words.languages().take(MAX_LISTED).cloned().collect();
        languages.insert(Language::english());
        languages.extend(self.chosen.clone());
        let options =
            languages.into_iter().map(|language| self.option(&words.name_of(&language), Some(language)));
        let list = scroll()
            .gap(8)
            .max_height(380)
            .child(self.option(&interface.text("system_language"), None))
            .children(options);
        let body = vec![list, Line::Note("language_note").view(interface)];
        let buttons = vec![interface.button("cancel", ButtonStyle::Secondary, ListAction::Cancel)];
        card(interface, "language", ListAction::Cancel, body, buttons)
    }
}
