//! The `actions` and `axes` that packs define.

use std::collections::BTreeMap;

use coinop_packs::{Content, Problem, nearest};
use serde::Deserialize;

use super::{LookupError, did_you_mean};
use crate::{BUTTONS, Player, buttons::device};

/// The keys that the runtime takes for itself, and what it does with each.
const RESERVED_KEYS: [(&str, &str); 5] = [
    ("f1", "opens its overlay"),
    ("f5", "restarts the game"),
    ("f6", "lists the mods"),
    ("f11", "fills the screen"),
    ("f12", "takes a screenshot"),
];

/// Each action and the buttons of its definition, in load order.
type Actions = Vec<(String, Vec<String>)>;

pub(crate) struct DefinedControls {
    /// The first player's.
    pub(super) actions: Actions,
    /// Those of each further player whom the game has.
    further_actions: Vec<Actions>,
    pub(super) axes: BTreeMap<String, Axis>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Axis {
    pub(crate) negative: Option<String>,
    pub(crate) positive: Option<String>,
    pub(crate) stick: Option<String>,
    pub(crate) dead_zone: f64,
}

impl DefinedControls {
    pub(super) fn read(content: &Content, problems: &mut Vec<Problem>) -> Self {
        let mut actions = Vec::new();
        let mut further_actions = vec![Actions::new(); content.game().manifest().players as usize - 1];
        for (id, def) in content.engine_defs("base:actions") {
            let buttons = read_buttons(content, id, def, "buttons", problems);
            for player in Player::all(Player::MOST).skip(1) {
                let field = format!("player_{}", player.number());
                let own = read_buttons(content, id, def, &field, problems);
                match further_actions.get_mut(player.index() - 1) {
                    Some(actions) => actions.push((id.to_owned(), with_pad_buttons(own, &buttons))),
                    // A mod may be meant for other versions of the game too.
                    None if !own.is_empty() && id.split(':').next() == Some(content.game().id()) => {
                        let message = format!(
                            "the game has no player {0}; write `players: {0}` in `pack.yaml`",
                            player.number()
                        );
                        problems.push(content.locate("base:actions", id, &field, message).into_warning());
                    }
                    None => {}
                }
            }
            actions.push((id.to_owned(), buttons));
        }
        let axis = |(id, def): (&str, &serde_json::Value)| {
            (id.to_owned(), Axis::deserialize(def).unwrap_or_default())
        };
        Self { actions, further_actions, axes: content.engine_defs("base:axes").map(axis).collect() }
    }

    /// A player whom the game does not have has none.
    pub(crate) fn actions_of(&self, player: Player) -> &[(String, Vec<String>)] {
        match player.index().checked_sub(1) {
            None => &self.actions,
            Some(further) => self.further_actions.get(further).map_or(&[], Vec::as_slice),
        }
    }

    /// Whether the action is one end of an axis.
    pub(crate) fn steers(&self, action: &str) -> bool {
        self.axes
            .values()
            .any(|axis| [&axis.negative, &axis.positive].iter().any(|end| end.as_deref() == Some(action)))
    }
}

fn read_buttons(
    content: &Content,
    id: &str,
    def: &serde_json::Value,
    field: &str,
    problems: &mut Vec<Problem>,
) -> Vec<String> {
    let buttons = Vec::<String>::deserialize(&def[field]).unwrap_or_default();
    for error in buttons.iter().filter_map(|button| check_button(button).err()) {
        problems.push(content.locate("base:actions", id, field, error.to_string()));
    }
    buttons
}

/// A further player who is given no pad buttons of their own has the same as the first.
fn with_pad_buttons(mut own: Vec<String>, firsts: &[String]) -> Vec<String> {
    let is_on_pad = |button: &&String| device(button) == "pad";
    if !own.iter().any(|button| is_on_pad(&button)) {
        own.extend(firsts.iter().filter(is_on_pad).cloned());
    }
    own
}

pub(crate) fn check_button(button: &str) -> Result<(), LookupError> {
    if let Some(&(key, job)) = RESERVED_KEYS.iter().find(|(key, _)| *key == button) {
        return Err(LookupError::ReservedKey { key, job });
    }
    if BUTTONS.contains(&button) {
        return Ok(());
    }
    let meant = match button.to_lowercase().as_str() {
        "return" => Some("enter"),
        "esc" => Some("escape"),
        "shift" | "lshift" => Some("left_shift"),
        "ctrl" | "lctrl" | "control" => Some("left_ctrl"),
        "pad_a" => Some("pad_south"),
        "pad_b" => Some("pad_east"),
        "pad_x" => Some("pad_west"),
        "pad_y" => Some("pad_north"),
        other => nearest(other.trim_start_matches("arrow").trim_start_matches('_'), BUTTONS.iter().copied()),
    };
    Err(LookupError::NoButton { button: button.into(), hint: did_you_mean(meant) })
}
