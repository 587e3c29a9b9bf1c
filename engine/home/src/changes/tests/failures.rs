//! A change is all or nothing, whichever of its writes fails, and wherever it is cut short.

use coinop_platform::memory::StorageFault;

use super::*;
use crate::store::tests::manifest;

/// The request replaces a zip and a folder, adds two packs and switches one on.
fn ready_to_change() -> (Player, ChangeRequest) {
    let player = Player::new();
    player.memory.storage.insert("home/mods/work/pack.yaml", manifest("app", "mod", ""));
    player.publish("/a", &[("lib 1.0.0", "")]).change(install("lib"));
    let app = ("app 2.0.0", "requires: {lib: ^2, more: '*', example: '*'}");
    player.publish("/a", &[("lib 2.0.0", ""), ("more 1.0.0", ""), app]);
    (player, install("app"))
}

#[test]
fn a_failure_at_any_write_leaves_all_or_nothing() {
    let (whole, request) = ready_to_change();
    let before = whole.state();
    whole.change(request);
    let after = whole.state();
    assert_eq!(whole.on(), ["app", "example", "lib", "more"]);

    for fault in [StorageFault::Once, StorageFault::DiskFull, StorageFault::Killed] {
        let mut outcomes = Vec::new();
        for writes in 0.. {
            let (player, request) = ready_to_change();
            player.memory.storage.fail_after(writes, fault);
            let outcome = player.try_change(&request);
            if !player.memory.storage.has_failed() {
                break;
            }
            if fault == StorageFault::Killed {
                player.memory.storage.fail_writes(false);
            } else {
                assert_eq!(outcome.is_ok(), player.state() == after, "{fault:?} after {writes}");
            }
            let state = player.state();
            assert!(state == before || state == after, "{fault:?} after {writes}: {}", player.installed());
            outcomes.push(state == after);

            player.memory.storage.fail_writes(false);
            player.change(request);
            assert_eq!(player.state(), after, "{fault:?} after {writes}, and then again");
        }
        assert!(outcomes.contains(&false), "{fault:?}");
        assert!(outcomes.contains(&true) || fault == StorageFault::DiskFull, "{fault:?}");
    }
}

#[test]
fn a_record_that_cannot_be_understood_is_left_alone_and_the_mods_still_load() {
    let (player, request) = ready_to_change();
    for text in ["{\"format\": \"coinop mods\", ", "{\"format\": \"coinop mods\", \"version\": 2}"] {
        player.memory.storage.insert("home/mods.json", text);
        assert!(matches!(player.try_change(&request), Err(StoreError::BadRecord { .. })));
        assert!(player.store.pin("lib", true).is_err());
        assert_eq!(player.memory.storage.get("home/mods.json").unwrap(), text.as_bytes());
        assert_eq!(player.on(), ["app", "lib"]);
    }
}
