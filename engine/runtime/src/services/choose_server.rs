//! `server.choose`: the form in which the player sets the leaderboard server's address.

use std::error::Error;

use coinop_home::{Home, Preferences, server_address};
use coinop_sim::requests::ChooseServer;

use super::answer::{Answer, Unanswered};
use crate::{
    Interface,
    context::Context,
    layers::dialogs::{DialogContent, Line, card},
    widgets::{
        WidgetTree,
        view::{ButtonStyle, text_field},
    },
};

pub(super) async fn choose_server(_: ChooseServer, context: Context) -> Answer {
    let present =
        context.with_leaderboard(|leaderboard, _| leaderboard.address().map(String::from)).flatten();
    let dialog = context.open(AddressForm { typed: present.unwrap_or_default(), mistake: None })?;
    loop {
        match dialog.action().await? {
            FormAction::Cancel => return Err(Unanswered::Cancelled),
            FormAction::Edit(typed) => *dialog.content() = AddressForm { typed, mistake: None },
            FormAction::Use => {
                let mut form = dialog.content();
                match keep(&form.typed, context.home()) {
                    Ok(address) => {
                        context.with_leaderboard(|leaderboard, _| leaderboard.set_address(address));
                        return Ok(());
                    }
                    Err(mistake) => form.mistake = Some(mistake.to_string()),
                }
            }
        }
    }
}

/// Completes an address, and puts it in the player's preferences.
fn keep(typed: &str, home: Option<&Home>) -> Result<Option<String>, Box<dyn Error>> {
    let address = server_address(typed)?;
    if let Some(home) = home {
        Preferences::change(home, |preferences| preferences.set_server(address.clone()))?;
    }
    Ok(address)
}

struct AddressForm {
    typed: String,
    mistake: Option<String>,
}

#[derive(Clone)]
enum FormAction {
    Edit(String),
    Use,
    Cancel,
}

impl DialogContent for AddressForm {
    type Action = FormAction;

    fn view(&self, interface: &mut Interface) -> WidgetTree<FormAction> {
        let field = text_field(&self.typed, FormAction::Edit, FormAction::Use);
        let note = match &self.mistake {
            Some(mistake) => Line::Failure("because", mistake.clone()),
            None => Line::Note("server_note"),
        };
        let body = vec![
            Line::Text("server_advice").view(interface),
            field.id("address").placeholder(&interface.text("no_server")).focus(true),
            note.view(interface),
        ];
        let buttons = vec![
            interface.button("cancel", ButtonStyle::Secondary, FormAction::Cancel),
            interface.button("use_server", ButtonStyle::Primary, FormAction::Use),
        ];
        card(interface, "server", FormAction::Cancel, body, buttons)
    }
}
