//! Every sound and piece of music in the shipped packs and in the manual is heard, and leaves headroom.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use coinop_audio::{Bank, PlayOptions};
use serde_json::{Value, json};

use crate::files::WAV;
use crate::measure::*;

/// Under the limiter's ceiling, so nothing needs the limiter when it plays alone.
const HEADROOM: f32 = 0.9;

/// The YAML files at any depth of any `content` folder.
fn content_files(path: &Path, found: &mut Vec<PathBuf>) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            content_files(&entry.unwrap().path(), found);
        }
    } else if path.extension().is_some_and(|end| end == "yaml") && path.iter().any(|part| part == "content") {
        found.push(path.to_owned());
    }
}

/// Plays all that a content file defines, and counts it.
fn audition(content: &Value, read: impl Fn(&str) -> Arc<[u8]>) -> usize {
    let mut count = 0;
    for kind in ["sounds", "music"] {
        for (id, def) in definitions(content, kind) {
            let def = if def.is_string() { json!({"file": def}) } else { def.clone() };
            let mut bank = Bank::default();
            let file = def["file"].as_str().map(&read);
            let added = if kind == "sounds" {
                bank.add_sound(id, &def, file)
            } else {
                bank.add_music(id, &def, file)
            };
            added.unwrap_or_else(|error| panic!("{kind}/{id}: {error}"));
            let mut mixer = mixer(bank);
            mixer.play(id, PlayOptions::default());
            choose(&mut mixer, Some(id));
            let samples = mixer.render(if kind == "sounds" { 4 * RATE } else { 60 * RATE });
            assert!((0.04..HEADROOM).contains(&peak(&samples)), "{kind}/{id} peaks at {}", peak(&samples));
            if kind == "music" {
                assert!(samples.chunks(2 * RATE).all(|part| rms(part) > 0.01), "music/{id} has a hole");
            }
            count += 1;
        }
    }
    count
}

#[test]
fn shipped_sounds_are_audible_and_do_not_clip() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut files = Vec::new();
    content_files(&root.join("content"), &mut files);
    content_files(&root.join("games"), &mut files);
    let play = |path: &PathBuf| {
        let read = |name: &str| fs::read(path.with_file_name(name)).unwrap().into();
        audition(&yaml(&fs::read_to_string(path).unwrap()), read)
    };
    assert!(files.iter().map(play).sum::<usize>() > 20);
}

#[test]
fn the_examples_in_the_manual_play() {
    let blocks: Vec<&str> = include_str!("../../../../docs/sound.md").split("```yaml\n").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        assert!(audition(&yaml(block.split("```").next().unwrap()), |_| WAV.into()) > 0);
    }
}
