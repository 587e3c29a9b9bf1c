use super::*;
use crate::store::tests::manifest;

fn remove(id: &str) -> ChangeRequest {
    ChangeRequest::Remove(vec![id.into()])
}

#[test]
fn a_mod_is_installed_switched_on_and_removed() {
    let player = Player::new();
    let before = player.store.file_versions();
    player.memory.storage.insert("fast/pack.yaml", manifest("fast", "mod", ""));
    assert_eq!(player.change(file("fast")).plan().steps()[0].from, None);
    assert_eq!(player.memory.storage.files_under("home/mods"), ["fast.zip"]);
    assert_eq!(player.on(), ["fast"]);
    assert_ne!(player.store.file_versions(), before);

    player.store.switch("fast", Some("maze"), false).unwrap();
    assert!(player.on().is_empty());
    player.change(remove("fast"));
    let error = player.try_change(&remove("mase")).err().unwrap();
    assert_eq!(error.to_string(), "`mase` is not installed; did you mean `maze`?");
    player.change(file("fast"));
    assert_eq!(player.on(), ["fast"]);
}

#[test]
fn a_folder_that_is_replaced_is_kept_and_an_undo_puts_it_back_whole() {
    let player = Player::new();
    let storage = &player.memory.storage;
    storage.insert("home/mods/mine/pack.yaml", manifest("fast", "mod", ""));
    storage.insert("home/mods/mine/drawing.kra", "sources");
    storage.insert("fast/pack.yaml", manifest("fast", "mod", ""));
    assert_eq!(ids(&player.plan(&file("fast")).unwrap().notes()), ["plan_folder_kept"]);
    player.change(file("fast"));
    assert_eq!(storage.files_under("home/mods"), ["fast.zip"]);
    assert_eq!(storage.files_under("home/removed"), ["mine-1/drawing.kra", "mine-1/pack.yaml"]);
    player.change(ChangeRequest::Undo);
    assert_eq!(storage.files_under("home/mods"), ["mine/drawing.kra", "mine/pack.yaml"]);
}

#[test]
fn undo_goes_back_one_change_at_a_time_with_each_mods_switch() {
    let player = Player::new();
    player.memory.storage.insert("one.zip", zip("fast 1.0.0", "", ""));
    player.memory.storage.insert("two.zip", zip("fast 2.0.0", "", ""));
    player.change(file("one.zip"));
    player.change(file("two.zip"));
    player.store.switch("fast", None, false).unwrap();
    player.change(remove("fast"));
    player.change(file("one.zip"));
    assert_eq!(player.on(), ["fast"]);
    for expected in ["", "fast 2.0.0", "fast 1.0.0", ""] {
        player.change(ChangeRequest::Undo);
        assert_eq!(player.installed(), expected);
        assert!(player.on().is_empty());
    }
    assert_eq!(player.refusal(ChangeRequest::Undo), ["why_nothing_to_undo"]);
}

#[test]
fn a_refused_pack_changes_nothing() {
    for (manifest, reason) in [
        (manifest("maze", "game", ""), "belongs to a game that ships with Coinop"),
        (manifest("example", "game", ""), "belongs to a mod that is here"),
        (manifest("fast", "mod", "").replace("api: 1", "api: 99"), "needs api 99"),
        ("id: fast".into(), "pack.yaml"),
    ] {
        let player = Player::new();
        player.memory.storage.insert("new/pack.yaml", manifest);
        let error = player.try_change(&file("new")).err().unwrap().to_string();
        assert!(error.contains(reason), "{error}");
        assert!(player.memory.storage.files_under("home").is_empty());
    }
}

#[test]
fn a_plan_names_what_an_update_a_downgrade_or_a_removal_would_break() {
    let player = Player::new();
    for (name, zip) in [
        ("lib", zip("lib 1.2.0", "", "")),
        ("app", zip("app 1.0.0", "requires: {lib: ^1.1}", "")),
        ("skin", zip("skin 1.0.0", "requires: {app: '*'}", "")),
    ] {
        player.memory.storage.insert(name, zip);
        player.change(file(name));
    }
    for (version, action) in [("2.0.0", "plan_update"), ("1.0.0", "plan_downgrade")] {
        player.memory.storage.insert("new", zip(&format!("lib {version}"), "", ""));
        let plan = player.plan(&file("new")).unwrap();
        assert_eq!(ids(&plan.actions()), [action]);
        assert_eq!(ids(&plan.warnings()), ["breaks_version", "breaks_chain"]);
    }
    assert_eq!(ids(&player.plan(&remove("lib")).unwrap().warnings()), ["breaks_missing", "breaks_chain"]);
}

#[test]
fn breakage_that_no_manifest_tells_of_is_found_by_loading() {
    let player = Player::new();
    let kinds = "kinds: {hats: {fields: {size: {type: integer}}}}\n";
    let patch = "patches: [{target: 'lib:hats/lib:fez', set: {size: 2}}]";
    for (name, zip) in [
        ("lib", zip("lib 1.0.0", "", &format!("{kinds}hats: {{fez: {{size: 1}}}}"))),
        ("app", zip("app 1.0.0", "requires: {lib: ^1}", patch)),
    ] {
        player.memory.storage.insert(name, zip);
        assert_eq!(player.change(file(name)).plan().warnings(), []);
    }
    player.memory.storage.insert("new", zip("lib 1.0.1", "", kinds));
    let plan = player.plan(&file("new")).unwrap();
    assert_eq!(plan.warnings(), []);
    let checked = CheckedPlan::new(plan, &DownloadProgress::default()).unwrap();
    assert_eq!(ids(checked.further_warnings()), ["breaks_loading"]);
}
