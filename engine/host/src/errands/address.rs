//! The form in which the player sets the leaderboard server's address.

use coinop_ui::HandlerCall;
use serde_json::{Value, json};

use super::{
    Choice, Errands,
    dialog::{AGREE, CLOSE, Dialog, Line},
};
use crate::{chrome::Skin, preferences::Preferences, server_address};

const EDIT: u32 = 2;

pub(super) struct AddressForm {
    typed: String,
    mistake: Option<String>,
}

impl AddressForm {
    pub(super) fn tree(&self, skin: Skin) -> Vec<Value> {
        let field = json!({
            "type": "text_field", "id": "address", "value": self.typed, "placeholder": skin.text("no_server"),
            "focus": true, "on_change": {"handler": EDIT}, "on_submit": {"handler": AGREE},
        });
        let note =
            self.mistake.clone().map_or(Line::Note("server_note"), |why| Line::Trouble("because", why));
        vec![Line::Text("server_advice").tree(skin), field, note.tree(skin)]
    }
}

impl Errands {
    pub(crate) fn ask_for_server(&mut self, present: Option<&str>) {
        self.open(Dialog::Address(AddressForm { typed: present.unwrap_or_default().into(), mistake: None }));
    }

    pub(super) fn steer_address(&mut self, call: &HandlerCall) {
        let Some(Dialog::Address(form)) = self.dialogs.front_mut() else { return };
        let keep = |address: Option<String>| match &self.outside.home {
            Some(home) => Preferences::change(home, |it| it.server.clone_from(&address)).map(|()| address),
            None => Ok(address),
        };
        match call.handler {
            EDIT => (form.typed, form.mistake) = (call.value.as_str().unwrap_or_default().into(), None),
            CLOSE => drop(self.close()),
            _ => match server_address(&form.typed).and_then(keep) {
                Ok(address) => {
                    self.chosen = Some(Choice::Server(address));
                    self.close();
                }
                Err(reason) => form.mistake = Some(reason),
            },
        }
    }
}
