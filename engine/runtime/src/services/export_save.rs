//! `system.export_save`: writes the game's save to a file that the player chooses.

use coinop_home::{ProtectedFiles, Subfolder};
use coinop_sim::requests::ExportSave;

use super::{
    answer::{Answer, Unanswered, failed},
    file_dialog::choose_save_file,
};
use crate::{Game, context::Context, layers::dialogs::Line};

const FAILURE: &str = "not_exported";

pub(super) async fn export_save(_: ExportSave, context: Context) -> Answer {
    let save = context.with_game(Game::save_contents).map_err(failed(FAILURE))?;
    let bytes = save.encode().map_err(failed(FAILURE))?;
    let name = format!("{}-save", save.game);
    let file = match choose_save_file("exporting", Some(format!("{name}.json")), &context).await? {
        Some(file) => file,
        None => {
            context.home().ok_or(Unanswered::no_home(FAILURE))?.next_file(Subfolder::Exports, &name, "json")
        }
    };
    let storage = &context.platform().storage;
    let mut protected = ProtectedFiles::new(storage, context.home());
    protected.add_packs(context.game().sources().paths());
    protected.check(&file).map_err(failed(FAILURE))?;
    storage.write_whole(&file, &bytes).map_err(failed(FAILURE))?;
    let lines = vec![Line::Text("export_advice"), Line::file("file", &file, &**storage)];
    Ok(context.tell("exported", lines).await?)
}
