//! The dialogs that ask how a trial went, and say what the search has found.

use coinop_home::{CulpritSearch, PackCatalog, SearchStep, brief};
use coinop_packs::Manifest;

use crate::{
    Interface,
    layers::dialogs::{DialogContent, Line, card},
    widgets::{
        WidgetTree,
        view::{Alignment, ButtonStyle, Justify, PanelStyle, Tone, label, panel, row},
    },
};

const MAX_NAME_CHARACTERS: usize = 40;
const MAX_LIST_CHARACTERS: usize = 300;
const MAX_CULPRITS_SHOWN: usize = 4;

pub(super) enum SearchCard {
    AllOff,
    /// Trials count from 1. `on` has the names of the mods.
    Question {
        trial: usize,
        on: Vec<String>,
    },
    Found(Vec<Culprit>),
}

pub(super) struct Culprit {
    id: String,
    name: String,
    /// A mod that was named on the command line has no switch.
    has_switch: bool,
}

#[derive(Clone)]
pub(super) enum SearchAction {
    KeepPlaying,
    /// Whether the problem is still there.
    Answer(bool),
    TakeBack,
    Stop,
    /// With the mod's id.
    SwitchOff(String),
}

impl SearchCard {
    pub(super) fn new(search: Option<&CulpritSearch>, mods: &[Manifest], catalog: &PackCatalog) -> Self {
        let Some(search) = search else { return Self::AllOff };
        let name = |id: &String| {
            let manifest = mods.iter().find(|manifest| manifest.id == *id);
            brief(manifest.map_or(id, |manifest| &manifest.name), MAX_NAME_CHARACTERS)
        };
        match search.step() {
            SearchStep::Try(on) => {
                Self::Question { trial: search.trials() + 1, on: on.iter().map(name).collect() }
            }
            SearchStep::Found { culprits, .. } => {
                let culprit =
                    |id: String| Culprit { name: name(&id), has_switch: catalog.find(&id).is_some(), id };
                Self::Found(culprits.into_iter().map(culprit).collect())
            }
        }
    }
}

impl DialogContent for SearchCard {
    type Action = SearchAction;

    fn view(&self, interface: &mut Interface) -> WidgetTree<SearchAction> {
        match self {
            Self::AllOff => all_off(interface),
            Self::Question { trial, on } => question(*trial, on, interface),
            Self::Found(culprits) => found(culprits, interface),
        }
    }
}

fn all_off(interface: &Interface) -> WidgetTree<SearchAction> {
    let buttons = vec![
        interface.button("keep_playing", ButtonStyle::Secondary, SearchAction::KeepPlaying).focus(true),
        interface.button("back_on", ButtonStyle::Primary, SearchAction::Stop),
    ];
    let body = vec![Line::Text("all_off_advice").view(interface)];
    card(interface, "all_are_off", SearchAction::KeepPlaying, body, buttons)
}

fn question(trial: usize, on: &[String], interface: &Interface) -> WidgetTree<SearchAction> {
    let heading = interface.text_with("trial_number", &[("number", &trial.to_string())]);
    let names =
        if on.is_empty() { interface.text("no_mod") } else { brief(&on.join(", "), MAX_LIST_CHARACTERS) };
    let mods = panel(PanelStyle::Inset)
        .padding([10, 16])
        .gap(2)
        .child(label(heading, 15).id("trial_number").weight(700).tone(Tone::Muted))
        .child(label(names, 18).id("mods_on").wrap());
    let answers = vec![
        interface.button("still_there", ButtonStyle::Primary, SearchAction::Answer(true)),
        interface.button("gone", ButtonStyle::Primary, SearchAction::Answer(false)),
    ];
    let minor = |id, action| interface.button(id, ButtonStyle::Secondary, action).small();
    let others = row()
        .gap(12)
        .justify(Justify::Center)
        .child(minor("keep_playing", SearchAction::KeepPlaying).focus(true))
        .child(minor("take_back", SearchAction::TakeBack).enabled(trial > 1))
        .child(minor("stop_search", SearchAction::Stop));
    card(interface, "is_it_there", SearchAction::KeepPlaying, vec![mods], answers).child(others)
}

fn found(culprits: &[Culprit], interface: &Interface) -> WidgetTree<SearchAction> {
    let (title, advice) = match culprits.len() {
        0 => ("not_a_mod", "not_a_mod_advice"),
        1 => ("one_culprit", "one_culprit_advice"),
        _ => ("culprits", "culprits_advice"),
    };
    let mut body = vec![Line::Text(advice).view(interface)];
    for Culprit { id, name, has_switch } in culprits.iter().take(MAX_CULPRITS_SHOWN) {
        let mut parts =
            row().gap(16).child(label(name, 21).id(&format!("culprit {id}")).weight(800).share_row());
        if *has_switch {
            let off =
                interface.button("switch_off", ButtonStyle::Secondary, SearchAction::SwitchOff(id.clone()));
            parts = parts.child(off.id(&format!("switch_off {id}")).small());
        }
        body.push(panel(PanelStyle::Inset).padding([10, 16]).child(parts));
    }
    if culprits.len() > MAX_CULPRITS_SHOWN {
        let names: Vec<&str> = culprits[MAX_CULPRITS_SHOWN..].iter().map(|it| it.name.as_str()).collect();
        body.push(label(brief(&names.join(", "), MAX_LIST_CHARACTERS), 16).wrap().align(Alignment::Center));
    }
    body.push(Line::Note("choices_kept").view(interface));
    let buttons = vec![
        interface.button("take_back", ButtonStyle::Secondary, SearchAction::TakeBack),
        interface.button("done", ButtonStyle::Primary, SearchAction::Stop).focus(true),
    ];
    card(interface, title, SearchAction::Stop, body, buttons)
}
