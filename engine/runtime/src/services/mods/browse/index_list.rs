//! The form in which the player adds and removes indexes.

use std::error::Error;

use coinop_home::{IndexAddress, PackStore, brief};

use crate::{
    Interface,
    context::Context,
    layers::dialogs::{DialogContent, Dismissed, Line, card},
    widgets::{
        WidgetTree,
        view::{ButtonStyle, PanelStyle, label, panel, row, scroll, text_field},
    },
};

const MAX_SHOWN: usize = 50;

#[derive(Default)]
struct IndexForm {
    indexes: Vec<IndexAddress>,
    typed: String,
    mistake: Option<String>,
}

#[derive(Clone)]
enum FormAction {
    Close,
    Edit(String),
    Add,
    Remove(IndexAddress),
}

pub(super) async fn show(store: &PackStore, context: &Context) -> Result<(), Dismissed> {
    let dialog = context.open_in_front(IndexForm::default())?;
    loop {
        dialog.content().indexes = store.record().map(|record| record.indexes().to_vec()).unwrap_or_default();
        let action = dialog.action().await?;
        let mut form = dialog.content();
        let outcome = match action {
            FormAction::Close => return Ok(()),
            FormAction::Edit(typed) => {
                form.typed = typed;
                Ok(())
            }
            FormAction::Add => add(&form.typed, store, context).inspect(|()| form.typed.clear()),
            FormAction::Remove(address) => store.remove_index(&address).map_err(Into::into),
        };
        form.mistake = outcome.err().map(|mistake| mistake.to_string());
    }
}

fn add(typed: &str, store: &PackStore, context: &Context) -> Result<(), Box<dyn Error>> {
    Ok(store.add_index(IndexAddress::typed(typed, &*context.platform().storage)?)?)
}

impl DialogContent for IndexForm {
    type Action = FormAction;

    fn view(&self, interface: &mut Interface) -> WidgetTree<FormAction> {
        let index_row = |(position, address): (usize, &IndexAddress)| {
            let remove = interface.button("remove", ButtonStyle::Quiet, FormAction::Remove(address.clone()));
            let text = label(brief(&address.to_string(), 200), 18).wrap().share_row();
            let parts = row().gap(12).child(text).child(remove.id(&format!("remove {position}")).small());
            panel(PanelStyle::Inset).padding([6, 14]).child(parts)
        };
        let mut body = vec![Line::Note("indexes_advice").view(interface)];
        if !self.indexes.is_empty() {
            let rows = self.indexes.iter().take(MAX_SHOWN).enumerate().map(index_row);
            body.push(scroll().id("indexes").gap(8).max_height(240).margin([0, -12]).children(rows));
        }
        let field = text_field(&self.typed, FormAction::Edit, FormAction::Add).id("address").max_length(200);
        let field = field.placeholder(&interface.text("index_example")).focus(true).share_row();
        let add = interface.button("add_index", ButtonStyle::Secondary, FormAction::Add);
        body.push(row().gap(12).child(field).child(add.enabled(!self.typed.trim().is_empty())));
        body.extend(self.mistake.clone().map(|mistake| Line::Failure("because", mistake).view(interface)));
        let done = interface.button("done", ButtonStyle::Primary, FormAction::Close);
        card(interface, "indexes_title", FormAction::Close, body, vec![done])
    }
}
