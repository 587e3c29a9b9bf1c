//! `fx` and `sound`: what the player sees and hears, and no rule can.

use coinop_world::Burst;

use super::{Access::*, Api, arguments::Given};
use crate::{Result, Sound, pack_index::AsPayer};

const SHAKE_SECONDS: f64 = 0.3;

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("fx.burst", Writes, |game, arguments| {
        let particles = game.program.catalog().particles(&arguments.next("id").id(game, "particles")?);
        let [x, y] = arguments.point(["x", "y"])?;
        let mut burst = Burst { x, y, ..Burst::default() };
        arguments.next("options").fields(&[&["color", "direction", "count", "scale"]], |option| {
            match option.name {
                "color" => burst.color = Some(option.color(game)?),
                "direction" => burst.direction = Some(option.number()?),
                "count" => burst.count = Some(option.number()? as u32),
                _ => burst.scale = Some(option.number()?),
            }
            Ok(())
        })?;
        if let Some(particles) = particles {
            burst.payer = game
                .state
                .attribution
                .payer_of_particles(game.budget.execution.caller(arguments.pack), particles)
                .payer();
            game.state.scenes.current_mut().effects_mut().burst(game.program.catalog(), particles, burst);
        }
        Ok(())
    })?;
    api.add("fx.shake", Writes, |game, arguments| {
        let strength = arguments.next("strength").number()?;
        let seconds = arguments.next("seconds").maybe(Given::number)?.unwrap_or(SHAKE_SECONDS);
        if game.state.settings.presentation().shake && game.setup.allows_shaking() {
            game.state.scenes.current_mut().effects_mut().shake(strength, seconds);
        }
        Ok(())
    })?;
    api.add("fx.set_shaking", Writes, |game, arguments| {
        game.state.settings.presentation_mut().shake = arguments.next("on").boolean()?;
        Ok(())
    })?;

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
