//! `fx` and `sound`: what the player sees and hears, and no rule can.

use coinop_world::Burst;

use super::{Access::*, Api, arguments::Given};
use crate::{Result, Sound, game::Game, program::GAME};

const SHAKE_SECONDS: f64 = 0.3;
/// Far more than can be heard. While so many wait for the front end, only a sound that is not among them is added.
const MAX_WAITING_SOUNDS: usize = 256;
/// Past this many, that is so only for the game's sounds.
const MAX_DIFFERENT_SOUNDS: usize = 1024;

pub(super) fn install(api: &Api) -> Result<()> {
    api.add("fx.burst", Writes, |game, arguments| {
        let particles = game.program.catalog.particles(&arguments.next("id").id(game, "particles")?);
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
            burst.payer = game.payer_of_particles(game.caller(arguments.pack), particles);
            game.current_stage().effects.burst(&game.program.catalog, particles, burst);
        }
        Ok(())
    })?;
    api.add("fx.shake", Writes, |game, arguments| {
        let strength = arguments.next("strength").number()?;
        let seconds = arguments.next("seconds").maybe(Given::number)?.unwrap_or(SHAKE_SECONDS);
        if game.core.borrow().presentation.shake && !game.outside.steady.get() {
            game.current_stage().effects.shake(strength, seconds);
        }
        Ok(())
    })?;
    api.add("fx.set_shaking", Writes, |game, arguments| {
        game.core.borrow_mut().presentation.shake = arguments.next("on").boolean()?;
        Ok(())
    })?;

    api.add("sound.play", Writes, |game, arguments| {
        let mut sound =
            Sound { id: arguments.next("id").id(game, "sounds")?, volume: 1.0, pitch: 1.0, pan: 0.0 };
        arguments.next("options").fields(&[&["volume", "pitch", "pan"]], |option| {
            *match option.name {
                "volume" => &mut sound.volume,
                "pitch" => &mut sound.pitch,
                _ => &mut sound.pan,
            } = option.finite()? as f32;
            Ok(())
        })?;
        game.play(sound);
        Ok(())
    })?;
    api.add("sound.set_music", Writes, |game, arguments| {
        game.core.borrow_mut().presentation.music = arguments.next("id").maybe(|id| id.id(game, "music"))?;
        Ok(())
    })?;
    api.add("sound.set_volumes", Writes, |game, arguments| {
        arguments.next("volumes").fields(&[&["master", "music", "effects"]], |volume| {
            let presentation = &mut game.core.borrow_mut().presentation;
            *match volume.name {
                "master" => &mut presentation.master_volume,
                "music" => &mut presentation.music_volume,
                _ => &mut presentation.effects_volume,
            } = volume.finite()?.clamp(0.0, 1.0) as f32;
            Ok(())
        })
    })
}

impl Game {
    pub(crate) fn play(&self, sound: Sound) {
        let sounds = &mut self.output.borrow_mut().sounds;
        let has_room = sounds.len() < MAX_DIFFERENT_SOUNDS || self.warden.running() <= GAME;
        if sounds.len() < MAX_WAITING_SOUNDS || (has_room && sounds.iter().all(|other| other.id != sound.id))
        {
            sounds.push(sound);
        }
    }
}
