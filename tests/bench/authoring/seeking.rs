//! From asking the replay player for a moment, until it has that moment's draw list.

use std::{
    fs::{self, File},
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

use coinop_draw::DrawList;
use coinop_host::{Packs, Place, Player, Recording, micros};

use crate::{Subject, write};

const SECONDS: usize = 600;
const SEEKS: usize = 100;
const TWO_SECONDS: &str =
    "press up\ntap space\nwait 1\nrelease up\npress down\ntap space\nwait 1\nrelease down\n";

pub(crate) fn measure(subject: &Subject) -> Vec<Duration> {
    let folder = tempfile::tempdir().unwrap();
    let (input, file) = (folder.path().join("input"), folder.path().join("run.replay"));
    write(&input, &TWO_SECONDS.repeat(SECONDS / 2));
    let mut command = subject.command("sim", &subject.game);
    assert!(command.arg("--record").arg(&file).stdin(File::open(input).unwrap()).status().unwrap().success());

    let recording = Recording::from_bytes(&fs::read(file).unwrap()).unwrap();
    let packs = Packs {
        installed: Vec::new(),
        base: Place::Disk(env!("CARGO_MANIFEST_DIR").into()),
        game: Place::Disk(subject.game.clone()),
        mods: vec![Place::Disk(subject.lasting_mod.clone())],
        check: |_| Vec::new(),
    };
    let seeks = move || {
        let mut player = Player::new(recording, packs.prepare().program.unwrap(), Rc::new(|_| {})).unwrap();
        let mut list = DrawList::default();
        let mut seek = |seconds: f64| {
            let began = Instant::now();
            player.seek(micros(seconds));
            while player.is_seeking() {
                player.tend();
            }
            player.draw(&mut list, 0.0);
            assert_eq!(player.failure(), None);
            began.elapsed()
        };
        // The one pass that the player makes in the background.
        seek(SECONDS as f64);
        (0..SEEKS).map(|number| seek(number as f64 * 370.82 % SECONDS as f64)).collect()
    };
    thread::Builder::new().stack_size(16 << 20).spawn(seeks).unwrap().join().unwrap()
}
