//! `system.save_picture`: writes a part of the game's picture to the player's captures.

use coinop_draw::Drawing;
use coinop_home::Subfolder;
use coinop_sim::requests::SavePicture;

use super::answer::{Answer, Unanswered, failed_quietly};
use crate::{context::Context, frame};

/// Pixels of a saved picture to each logical one.
const SCALE: f32 = 2.0;

pub(super) async fn save_picture(SavePicture { area }: SavePicture, context: Context) -> Answer {
    let home = context.home().ok_or(Unanswered::FailedQuietly("no_home", String::new()))?;
    let file = home.next_file(Subfolder::Captures, &format!("{}-picture", context.game_id()), "png");
    let png = context.with_layers(|layers, game| {
        layers.with_game_picture(game, |mut list, images, fonts| {
            frame::crop(&mut list, area.map(f32::round));
            let size = list.size.map(|side| (side * SCALE) as u32);
            context.platform().capture.picture(size, &mut [Drawing { list: &list, images, fonts }])
        })
    });
    let png = png.ok_or(Unanswered::Cancelled)?.map_err(failed_quietly("no_picture"))?;
    home.storage().write_new(&file, &png).map_err(failed_quietly("no_picture"))?;
    context.notify("picture_saved", &[("file", &context.shown_path(&file))]);
    Ok(())
}
