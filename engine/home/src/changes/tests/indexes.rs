use super::*;

const UPDATE: ChangeRequest = ChangeRequest::Update(None);

/// With `app` 1.0.0 installed, and `lib` 1.0.0 for it.
fn with_app() -> Player {
    let player = Player::new();
    player.publish("/a", &[("lib 1.0.0", ""), ("app 1.0.0", "requires: {lib: ^1, maze: '*'}")]);
    player.change(install("app"));
    player
}

#[test]
fn the_newest_that_fits_is_installed_with_what_it_needs() {
    let player = Player::new();
    let versions = [
        ("lib 1.0.0", ""),
        ("lib 1.1.0", "requires: {example: '*'}"),
        ("lib 2.0.0", ""),
        ("app 1.0.0", "requires: {lib: ^1}"),
        ("app 2.0.0", "requires: {maze: ^2}"),
        ("app 3.0.0-beta", ""),
    ];
    let plan = player.publish("/a", &versions).change(install("app"));
    assert_eq!(player.installed(), "app 1.0.0, lib 1.1.0");
    assert_eq!(player.on(), ["app", "example", "lib"]);
    assert_eq!(ids(&plan.plan().notes()), ["plan_held_back", "why_requires", "why_shipped"]);
}

#[test]
fn an_update_breaks_nothing_unless_that_version_is_asked_for() {
    let player = with_app();
    player.publish("/a", &[("lib 1.1.0", "changes: Faster."), ("lib 2.0.0", "")]);
    let notes = ids(&player.change(UPDATE).plan().notes());
    assert_eq!(
        (&*player.installed(), &notes[..2]),
        ("app 1.0.0, lib 1.1.0", &["plan_changes", "plan_held_back"][..])
    );
    assert!(player.plan(&install("lib")).unwrap().changes_nothing());

    assert_eq!(ids(&player.change(install("lib@2.0.0")).plan().warnings()), ["breaks_version"]);
    assert_eq!(player.installed(), "app 1.0.0, lib 2.0.0");
    player.publish("/a", &[("app 2.0.0", "requires: {lib: ^2}")]).change(UPDATE);
    assert_eq!(player.installed(), "app 2.0.0, lib 2.0.0");
    assert_eq!(player.change(install("app@1.0.0")).plan().warnings(), []);
    assert_eq!(player.installed(), "app 1.0.0, lib 1.1.0");
}

#[test]
fn a_pinned_pack_keeps_its_version() {
    let player = with_app();
    player.store.pin("lib", true).unwrap();
    player.publish("/a", &[("lib 1.1.0", ""), ("new 1.0.0", "requires: {lib: ^1.1}")]);
    assert_eq!(ids(&player.change(UPDATE).plan().notes()), ["why_pinned"]);
    assert!(player.refusal(install("new")).contains(&"why_pinned"));
    assert_eq!(player.refusal(install("lib@1.1.0")), ["why_pinned"]);
    player.store.pin("lib", false).unwrap();
    player.change(install("new"));
    assert_eq!(player.installed(), "app 1.0.0, lib 1.1.0, new 1.0.0");
}

#[test]
fn an_id_stays_with_the_index_that_it_came_from() {
    let player = with_app();
    player.publish("/b", &[("lib 1.9.0", "")]);
    player.store.remove_index(&IndexAddress::Folder("/a".into())).unwrap();
    assert_eq!(ids(&player.change(UPDATE).plan().notes()), ["why_bound", "why_bound"]);
    assert_eq!(player.refusal(install("lib@1.9.0")), ["why_bound"]);
    assert_eq!(player.installed(), "app 1.0.0, lib 1.0.0");
}

#[test]
fn what_a_pack_needs_comes_from_its_own_index_first() {
    let player = Player::new();
    player.publish("/a", &[("lib 1.5.0", "")]);
    player.publish("/b", &[("lib 1.0.0", ""), ("app 1.0.0", "requires: {lib: ^1}")]).change(install("app"));
    assert_eq!(player.installed(), "app 1.0.0, lib 1.0.0");
}

#[test]
fn no_index_replaces_a_pack_from_a_file_unasked() {
    let player = Player::new();
    player.memory.storage.insert("mine.zip", zip("lib 1.0.0", "", ""));
    player.change(file("mine.zip"));
    player.publish("/a", &[("lib 1.1.0", ""), ("app 1.0.0", "requires: {lib: ^1.1}")]);
    assert!(player.plan(&UPDATE).unwrap().changes_nothing());
    assert!(player.refusal(install("app")).contains(&"why_from_file"));
    player.change(install("lib"));
    assert_eq!(player.installed(), "lib 1.1.0");
}

#[test]
fn a_conflict_is_refused_until_the_other_mod_is_off() {
    let player = with_app();
    player.publish("/a", &[("rival 1.0.0", "conflicts: {app: '*'}")]);
    assert!(player.refusal(install("rival")).contains(&"why_conflicts"));
    player.store.switch("app", None, false).unwrap();
    assert_eq!(player.change(install("rival")).plan().warnings(), []);
}

#[test]
fn an_id_that_cannot_be_found_says_why() {
    let player = Player::new();
    assert_eq!(player.refusal(install("app")), ["why_no_index"]);
    player.publish("/a", &[("volcano 1.0.0", "requires: {lava: '*'}"), ("maze 9.0.0", "")]);
    assert_eq!(player.refusal(install("volcanoe")), ["why_misspelt"]);
    assert_eq!(player.refusal(install("volcano")), ["why_requires", "why_unknown"]);
    assert_eq!(player.refusal(install("volcano@2.0.0")), ["why_available"]);
    assert_eq!(player.refusal(install("maze@9.0.0")), ["why_shipped"]);
    player.memory.storage.insert("/a/index.json", "<html>");
    assert_eq!(player.refusal(install("volcano")), ["why_unknown", "index_failed"]);
}

#[test]
fn a_zip_that_is_not_what_was_published_is_refused() {
    let player = with_app();
    player.publish("/a", &[("lib 1.1.0", ""), ("app 1.1.0", "requires: {lib: ^1.1}")]);
    let before = player.state();
    let mut altered = player.memory.storage.get("/a/lib-1.1.0.zip").unwrap();
    altered[12] ^= 1;
    player.memory.storage.insert("/a/lib-1.1.0.zip", altered);
    assert!(
        player.try_change(&UPDATE).err().unwrap().to_string().contains("is not the file that was published")
    );

    let index = String::from_utf8(player.memory.storage.get("/a/index.json").unwrap()).unwrap();
    player.memory.storage.insert("/a/index.json", index.replace("^1.1", "^1.0"));
    let error = player.try_change(&install("app")).err().unwrap();
    assert!(matches!(error, StoreError::NotAsDescribed(_)), "{error}");
    assert_eq!(player.state(), before);
}

#[test]
fn undo_needs_no_index_and_binds_each_id_as_it_was() {
    let player = with_app();
    let before = player.state();
    player.publish(
        "/a",
        &[("lib 2.0.0", ""), ("app 2.0.0", "requires: {lib: ^2, more: '*'}"), ("more 1.0.0", "")],
    );
    player.change(UPDATE);
    assert_eq!(player.installed(), "app 2.0.0, lib 2.0.0, more 1.0.0");
    for name in player.memory.storage.files_under("/a") {
        player.memory.storage.insert(format!("/a/{name}"), "");
    }
    player.change(ChangeRequest::Undo);
    assert_eq!(player.state(), before);
}

#[test]
fn a_plan_that_has_been_overtaken_is_not_applied() {
    let player = with_app();
    player.publish("/a", &[("lib 1.1.0", "")]);
    let checked = CheckedPlan::new(player.plan(&UPDATE).unwrap(), &DownloadProgress::default()).unwrap();
    player.store.pin("lib", true).unwrap();
    assert!(matches!(checked.apply(), Err(StoreError::ChangedMeanwhile)));
}
