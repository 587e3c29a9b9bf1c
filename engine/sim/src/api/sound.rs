//! `sound`.

use super::{Access::*, Api};
use crate::{Result, Sound};

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("sound.play", Writes, |game, arguments| {
        let mut sound =
            Sound { id: arguments.next("id").id(game, "sounds")?, volume: 1.0, pitch: 1.0, pan: 0.0 };
        arguments.next("options").fields(&[&["volume", "pitch", "pan"]], |option| {
            let value = option.finite()? as f32;
            match option.name {
                "volume" => sound.volume = value,
                "pitch" => sound.pitch = value,
                _ => sound.pan = value,
            }
            Ok(())
        })?;
        game.state.outbox.play(sound);
        Ok(())
    })?;
    api.add("sound.set_music", Writes, |game, arguments| {
        game.state.settings.presentation_mut().music =
            arguments.next("id").maybe(|id| id.id(game, "music"))?;
        Ok(())
    })?;
    api.add("sound.set_volumes", Writes, |game, arguments| {
        arguments.next("volumes").fields(&[&["master", "music", "effects"]], |volume| {
            let value = volume.finite()?.clamp(0.0, 1.0) as f32;
            let mut presentation = game.state.settings.presentation_mut();
            match volume.name {
                "master" => presentation.master_volume = value,
                "music" => presentation.music_volume = value,
                _ => presentation.effects_volume = value,
            }
            Ok(())
        })
    })
}
