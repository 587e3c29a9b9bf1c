//! Hands the definitions of sounds and music to the audio crate.

use std::rc::Rc;

use coinop_audio::{Bank, Mixer, Play, Volumes};
use coinop_host::Ears;
use coinop_packs::{Content, Problem};
use coinop_sim::{Presentation, Sound};

pub(crate) const SAMPLE_RATE: u32 = 48_000;

/// Every sound and piece of music that has no error.
pub(crate) fn bank(content: &Content) -> Bank {
    build(content).0
}

/// Makes a mixer sound as a game asks.
pub(crate) fn obey(mixer: &mut Mixer, sounds: &[Sound], presentation: &Presentation) {
    let (master, music, effects) =
        (presentation.master_volume, presentation.music_volume, presentation.effects_volume);
    mixer.set_volumes(Volumes { master, music, effects });
    mixer.set_music(presentation.music.as_deref());
    for sound in sounds {
        mixer.play(&sound.id, Play { volume: sound.volume, pitch: sound.pitch, pan: sound.pan });
    }
}

/// The real mixer, without a device.
pub(crate) fn ears() -> Ears {
    Rc::new(|content| {
        let mut mixer = Mixer::offline(SAMPLE_RATE);
        mixer.set_bank(bank(content));
        Box::new(move |sounds, presentation, seconds| {
            obey(&mut mixer, sounds, presentation);
            mixer.render((seconds * f64::from(SAMPLE_RATE)).round() as usize)
        })
    })
}

pub(crate) fn check(content: &Content) -> Vec<Problem> {
    build(content).1
}

fn build(content: &Content) -> (Bank, Vec<Problem>) {
    let (mut bank, mut problems) = (Bank::default(), Vec::new());
    for (family, is_music) in [("base:sounds", false), ("base:music", true)] {
        let add = if is_music { Bank::add_music } else { Bank::add_sound };
        for kind in content.kinds_extending(family) {
            for (id, def) in content.engine_defs(kind) {
                let file = def["file"].as_str().and_then(|name| content.asset(name)).cloned();
                if let Err(error) = add(&mut bank, id, def, file) {
                    problems.push(content.locate(kind, id, &error.path, format!("`{id}`: {error}")));
                }
            }
        }
    }
    (bank, problems)
}
