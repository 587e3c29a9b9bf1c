//! `sound`.

use mlua::{Error, Variadic};

use super::{Access::*, Api, arguments::Given};
use crate::{
    Result,
    game::GameParts,
    lua::entity_number,
    sound_limits::{MAX_FADE_SECONDS, MAX_LATENCY_SECONDS, MAX_MUSIC_SECONDS},
    state::{MusicOptions, Place, VoiceChange},
};

const VOICE_FIELDS: &[&str] = &["volume", "pitch", "pan", "fade", "x", "y", "entity", "range"];
const MAX_TEMPO: f64 = 10_000.0;
/// The version of the simulation in which sounds got handles, and the player a latency.
const FIRST_WITH_HANDLES: u32 = 5;

pub(super) fn install(api: &Api) -> Result<()> {
    install_effects(api)?;
    install_music(api)?;
    install_settings(api)
}

fn install_effects(api: &Api) -> Result<()> {
    api.add("sound.play", Writes, |game, arguments| {
        let id = arguments.next("id").id(game, "sounds")?;
        let (options, is_loop) = voice_options(game, &arguments.next("options"), &[VOICE_FIELDS, &["loop"]])?;
        let handle = if is_loop {
            Some(game.state.sounds.start_loop(arguments.pack, id, options))
        } else {
            let sound = game.state.sounds.play_once(arguments.pack, id, options);
            let handle = sound.handle;
            game.state.outbox.play(sound);
            handle
        };
        // It used to return nothing, and older replays hold what came of that.
        if game.setup.simulation() < FIRST_WITH_HANDLES {
            return Ok(Variadic::new());
        }
        Ok(Variadic::from_iter(handle.map(|handle| handle as f64)))
    })?;
    api.add("sound.set", Writes, |game, arguments| {
        let handle = handle(&arguments.next("handle"))?;
        let (change, _) = voice_options(game, &arguments.next("options"), &[VOICE_FIELDS])?;
        if let Some(handle) = handle {
            game.state.sounds.change(arguments.pack, handle, change);
        }
        Ok(())
    })?;
    api.add("sound.stop", Writes, |game, arguments| {
        let handle = handle(&arguments.next("handle"))?;
        let fade = arguments.next("fade").maybe(fade)?.unwrap_or(0.0);
        if let Some(handle) = handle {
            game.state.sounds.stop(arguments.pack, handle, fade);
        }
        Ok(())
    })
}

fn install_music(api: &Api) -> Result<()> {
    api.add("sound.set_music", Writes, |game, arguments| {
        let id = arguments.next("id").maybe(|id| id.id(game, "music"))?;
        let options = arguments.next("options");
        // It used to ignore a second argument, such as the count that `gsub` gives.
        let options =
            if options.value.is_table() { music_options(&options)? } else { MusicOptions::default() };
        game.state.sounds.music.choose(arguments.pack, id.as_deref(), &options);
        Ok(())
    })?;
    api.add("sound.seek_music", Writes, |game, arguments| {
        let time = position(&arguments.next("seconds"))?;
        game.state.sounds.music.seek(arguments.pack, time);
        Ok(())
    })?;
    api.add("sound.pause_music", Writes, |game, arguments| {
        game.state.sounds.music.set_paused(arguments.pack, true);
        Ok(())
    })?;
    api.add("sound.resume_music", Writes, |game, arguments| {
        game.state.sounds.music.set_paused(arguments.pack, false);
        Ok(())
    })?;
    api.add("sound.music_time", Reads, |game, _| Ok(game.state.sounds.music.time()))?;
    api.add("sound.music_beat", Reads, |game, _| {
        game.state.sounds.music.beat().ok_or_else(|| {
            Error::runtime(
                "give the tempo first, and again in each run: `sound.set_music(id, { tempo = 120 })`. Rules cannot go \
                 by the definition's, which is cosmetic",
            )
        })
    })
}

fn install_settings(api: &Api) -> Result<()> {
    api.add("sound.uses_latency", Always, |game, _| Ok(game.program.mentions().music_clock))?;
    // Without it `base` shows no row for the latency, which would be in the way of an older recording's keys.
    if api.game.setup.simulation() >= FIRST_WITH_HANDLES {
        api.add("sound.set_latency", Writes, |game, arguments| {
            let seconds =
                arguments.next("seconds").finite()?.clamp(-MAX_LATENCY_SECONDS, MAX_LATENCY_SECONDS);
            game.state.settings.presentation_mut().latency = seconds as f32;
            Ok(())
        })?;
    }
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

/// None for nil, and for a number that no sound can have.
fn handle(given: &Given) -> Result<Option<u64>> {
    let number =
        given.maybe(|given| given.number().map_err(|_| given.wrong("what `sound.play` returned")))?;
    Ok(number.filter(|number| *number > 0.0 && number.fract() == 0.0).map(|number| number as u64))
}

fn fade(given: &Given) -> Result<f64> {
    Ok(given.finite()?.clamp(0.0, MAX_FADE_SECONDS))
}

fn position(given: &Given) -> Result<f64> {
    Ok(given.finite()?.clamp(-MAX_MUSIC_SECONDS, MAX_MUSIC_SECONDS))
}

/// With whether they ask for a loop.
fn voice_options(game: &GameParts, options: &Given, known: &[&[&str]]) -> Result<(VoiceChange, bool)> {
    let mut change = VoiceChange::default();
    let mut is_loop = false;
    let mut point = [None; 2];
    options.fields(known, |option| {
        match option.name {
            "volume" => change.volume = Some(option.finite()?.clamp(0.0, 4.0)),
            "pitch" => change.pitch = Some(option.finite()?.clamp(1.0 / 16.0, 16.0)),
            "pan" => change.pan = Some(option.finite()?.clamp(-1.0, 1.0)),
            "fade" => change.fade = fade(&option)?,
            "x" => point[0] = Some(option.finite()?),
            "y" => point[1] = Some(option.finite()?),
            "entity" => change.place = Some(place_of(game, &option)?),
            "range" => change.range = Some(option.finite()?.max(0.0)),
            _ => is_loop = option.boolean()?,
        }
        Ok(())
    })?;
    match point {
        [None, None] => {}
        [Some(x), Some(y)] if change.place.is_none() => {
            change.place = Some(Place { point: [x, y], entity: None })
        }
        _ => return Err(Error::runtime("a sound's place is either both `x` and `y`, or an `entity`")),
    }
    Ok((change, is_loop))
}

fn place_of(game: &GameParts, given: &Given) -> Result<Place> {
    let table = given.entity()?;
    let scenes = &game.state.scenes;
    let living = scenes
        .entity(&table)
        .and_then(|entity| scenes.get(entity.scene).world().position(game.program.catalog(), entity.id));
    // An entity that has been removed still says where it was.
    let point = living.unwrap_or_else(|| ["x", "y"].map(|name| table.raw_get(name).unwrap_or(0.0)));
    Ok(Place { point, entity: entity_number(&table) })
}

fn music_options(given: &Given) -> Result<MusicOptions> {
    let mut options = MusicOptions::default();
    given.fields(&[&["at", "fade", "tempo", "loop", "temporary"]], |option| {
        match option.name {
            "at" => options.at = Some(position(&option)?),
            "fade" => options.fade = Some(fade(&option)? as f32),
            "tempo" => options.tempo = Some(tempo(&option)?),
            "loop" => options.repeats = Some(option.boolean()?),
            _ => options.is_temporary = option.boolean()?,
        }
        Ok(())
    })?;
    Ok(options)
}

fn tempo(given: &Given) -> Result<f64> {
    let tempo = given.number()?;
    if (1.0..=MAX_TEMPO).contains(&tempo) {
        Ok(tempo)
    } else {
        Err(given.wrong(&format!("from 1 to {MAX_TEMPO}")))
    }
}
