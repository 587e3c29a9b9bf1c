//! Offers a backup of the save when a pack has gone back to a version that cannot read the present one.

use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use coinop_home::{ConvertedPart, SaveFile, brief};
use coinop_packs::{Manifest, Version};

use super::{
    answer::{Answer, Unanswered, failed},
    jobs::Services,
};
use crate::{
    Interface,
    context::Context,
    layers::dialogs::{Choice, DialogContent, Line, card},
    widgets::{
        WidgetTree,
        view::{Alignment, ButtonStyle, label},
    },
};

const MAX_NAME_CHARACTERS: usize = 60;

/// The packs that cannot read the save, and that the player has been asked about.
type Asked = Rc<RefCell<BTreeSet<(String, Version)>>>;

pub(super) fn add_to(services: &mut Services) {
    let asked = Asked::default();
    services.add_unasked(move |context| {
        let pack = next_to_ask_about(&asked, context)?;
        Some(offer(pack, asked.clone(), context.clone()))
    });
}

fn next_to_ask_about(asked: &Asked, context: &Context) -> Option<Manifest> {
    let game = context.game();
    let too_old = game.save_file().filter(|file| file.is_written())?.too_old();
    let mut asked = asked.borrow_mut();
    asked.retain(|asked| too_old.iter().any(|pack| key(pack.manifest()) == *asked));
    let pack = too_old.iter().find(|pack| asked.insert(key(pack.manifest())))?;
    Some(pack.manifest().clone())
}

fn key(pack: &Manifest) -> (String, Version) {
    (pack.id.clone(), pack.version.clone())
}

async fn offer(pack: Manifest, asked: Asked, context: Context) -> Answer {
    let backup = context.game().save_file().and_then(|file| file.fitting_backup(&pack));
    let backup = backup.ok_or(Unanswered::Cancelled)?;
    let file = Line::file("old_backup", &backup.file, &*context.platform().storage);
    let dialog = context.open(BackupOffer { pack: pack.clone(), part: backup.part, file })?;
    let choice = dialog.action().await.inspect_err(|_| {
        // A restart has closed the question, which still stands.
        asked.borrow_mut().remove(&key(&pack));
    })?;
    let is_still_too_old = |file: &SaveFile| file.too_old().iter().any(|it| key(it.manifest()) == key(&pack));
    if choice == Choice::Close || !context.game().save_file().is_some_and(is_still_too_old) {
        return Err(Unanswered::Cancelled);
    }
    drop(dialog);
    context.with_game(|game| game.restore_backup(&pack, backup)).map_err(failed("not_restored"))?;
    context.notify("restored", &[]);
    Ok(())
}

struct BackupOffer {
    pack: Manifest,
    part: ConvertedPart,
    file: Line,
}

impl DialogContent for BackupOffer {
    type Action = Choice;

    fn view(&self, interface: &mut Interface) -> WidgetTree<Choice> {
        let name = brief(&interface.words().manifest(&self.pack).name, MAX_NAME_CHARACTERS);
        let version = self.pack.version.to_string();
        let cause = interface.text_with("save_is_newer", &[("name", &name), ("version", &version)]);
        let effect = match self.part {
            ConvertedPart::Section => "restore_section",
            ConvertedPart::WholeSave => "restore_whole",
        };
        let body = vec![
            label(cause, 20).id("save_is_newer").wrap().align(Alignment::Center),
            Line::Text(effect).view(interface),
            self.file.view(interface),
        ];
        let buttons = vec![
            interface.button("not_now", ButtonStyle::Secondary, Choice::Close).focus(true),
            interface.button("restore", ButtonStyle::Primary, Choice::Agree),
        ];
        card(interface, "restoring", Choice::Close, body, buttons)
    }
}
