//! The Mods screen, and changes that another program makes to the installed packs.

use std::time::Duration;

use super::*;

fn write_mod(playing: &Playing, folder: &str) {
    let manifest = "{id: hat, name: Top Hat, kind: mod, version: 1.0.0, api: 1, requires: {game: '*'}}";
    playing.outside.storage.insert(format!("{folder}/pack.yaml"), manifest);
    playing.outside.storage.insert(format!("{folder}/scripts/main.lua"), "return {}");
}

fn has_hat(playing: &Playing) -> bool {
    playing.runtime.game().program().unwrap().content().pack("hat").is_some()
}

#[test]
fn a_dropped_mod_is_installed_switched_and_removed_in_the_running_game() {
    with_stack(|| {
        let mut playing = Playing::new(game(WALKER));
        playing.walk();
        write_mod(&playing, "/downloads/hat");
        playing.runtime.offer_file("/downloads/hat".into());
        playing.settle().assert_shows("Top Hat");
        assert!(has_hat(&playing));
        assert!(!has_hat(playing.click("hat")));
        assert!(has_hat(playing.click("hat")));
        assert!(has_hat(playing.click("remove hat").settle().click("Cancel")));
        assert!(!has_hat(playing.click("remove hat").settle().click("remove").settle()));
        assert!(has_hat(playing.click("undo").settle().click("undo").settle()));
        assert_eq!(playing.click("Done").state()["x"], 60);
    });
}

#[test]
fn a_second_request_opens_no_second_screen() {
    with_stack(|| {
        let mut playing = Playing::new(game(WALKER));
        playing.runtime.open_mods();
        playing.runtime.open_mods();
        assert!(!playing.click("Done").runtime.is_covered());
        playing.runtime.open_mods();
        assert!(playing.runtime.is_covered());
    });
}

#[test]
fn a_mod_that_another_program_installs_is_found_within_a_second() {
    with_stack(|| {
        let mut playing = Playing::new(game(WALKER));
        write_mod(&playing, "/home/mods/hat");
        assert!(!has_hat(playing.wait(0.1)));
        playing.outside.clock.advance(Duration::from_secs(1));
        assert!(has_hat(playing.wait(0.1)));
    });
}

#[test]
fn mods_stay_out_after_a_restart_without_them() {
    with_stack(|| {
        let mut playing = Playing::new(game(
            &WALKER.replace("if event.button ==", "assert(event.button ~= 'x') if event.button =="),
        ));
        write_mod(&playing, "/home/mods/hat");
        playing.runtime.reload();
        assert!(has_hat(&playing));
        playing.tap("x").click("Restart Without Mods").outside.clock.advance(Duration::from_secs(2));
        assert!(!has_hat(playing.wait(0.1)));
    });
}
