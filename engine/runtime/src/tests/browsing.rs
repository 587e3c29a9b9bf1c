//! Browse, against an index on the network in memory.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use coinop_home::IndexAddress;
use coinop_index::{Index, IndexedPack, PublishedVersion};
use coinop_platform::HttpResponse;

use super::*;

/// Serves `count` mods, `mod-00` and so on, that each need `lib`. Gives the number of requests so far.
fn serve(playing: &Playing, count: usize) -> Arc<AtomicUsize> {
    let mut files = Vec::new();
    let mut index = Index::default();
    for id in ["lib".to_owned()].into_iter().chain((0..count).map(|number| format!("mod-{number:02}"))) {
        let requires = if id == "lib" { "" } else { "requires: {lib: ^1}" };
        let manifest = format!("{{id: {id}, kind: mod, version: 1.0.0, api: 1, {requires}}}");
        let pack = Pack::from_files(&id, [("pack.yaml".into(), manifest.into())]).unwrap();
        let zip = pack.to_zip().unwrap();
        let file = format!("{id}.zip");
        let versions = vec![PublishedVersion::new(pack.manifest(), &file, &zip)];
        index.packs.push(IndexedPack { id, kind: pack.manifest().kind, versions });
        files.push((format!("/{file}"), zip));
    }
    files.push(("/index.json".into(), index.encode()));
    let requests = Arc::<AtomicUsize>::default();
    let counted = requests.clone();
    playing.outside.http.serve(move |request| {
        counted.fetch_add(1, Relaxed);
        let found = files.iter().find(|(path, _)| path == request.url.path());
        Ok(match (request.url.host_str(), found) {
            (Some("mods.example"), Some((_, bytes))) => HttpResponse::new(200, bytes.clone()),
            _ => HttpResponse::new(200, "<html>"),
        })
    });
    requests
}

fn add_index(playing: &Playing, address: &str) {
    let store = playing.runtime.context().with_installed(|installed, _| installed.store().clone()).unwrap();
    store.add_index(IndexAddress::from(address.to_owned())).unwrap();
}

fn browsing(mods: usize) -> Playing {
    let mut playing = Playing::new(game(WALKER));
    serve(&playing, mods);
    add_index(&playing, "https://mods.example");
    playing.runtime.open_mods();
    playing.click("Browse").settle();
    playing
}

fn mods(playing: &Playing) -> Vec<String> {
    playing.runtime.game().program().unwrap().content().mods().iter().map(|pack| pack.id().into()).collect()
}

fn type_text(playing: &mut Playing, text: &str) {
    playing.runtime.send(Input::Text { text: text.into() });
    playing.settle();
}

fn focused(playing: &mut Playing) -> String {
    let widgets = playing.runtime.widgets();
    widgets.into_iter().find(|widget| widget.focused).and_then(|widget| widget.id).unwrap_or_default()
}

#[test]
fn nothing_touches_the_network_until_an_index_is_added() {
    with_stack(|| {
        let mut playing = Playing::new(game(WALKER));
        let requests = serve(&playing, 1);
        playing.runtime.open_mods();
        playing.click("Browse").settle().click("Add an Index");
        assert_eq!(requests.load(Relaxed), 0);
        type_text(&mut playing, "not an address");
        playing.tap("enter").assert_shows("an index is a folder, or an address");
        for _ in 0..14 {
            playing.tap("backspace");
        }
        type_text(&mut playing, "mods.example");
        playing.tap("enter").click("Done").settle().assert_shows("mod-00");
    });
}

#[test]
fn a_pad_alone_installs_a_mod_with_what_it_needs() {
    with_stack(|| {
        let mut playing = browsing(1);
        for _ in 0..4 {
            if !focused(&mut playing).ends_with("mod-00") {
                playing.tap("pad_down");
            }
        }
        assert_eq!(focused(playing.tap("pad_right")), "get mod-00");
        playing.tap("pad_south").settle().assert_shows("Install lib 1.0.0, from https://mods.example");
        assert_eq!((focused(&mut playing).as_str(), mods(&playing).len()), ("cancel", 0));
        playing.tap("pad_right").tap("pad_south").settle().assert_shows("mod-00 is installed");
        assert_eq!(mods(&playing), ["lib", "mod-00"]);
        assert_eq!(focused(&mut playing), "get mod-00");
        assert!(!playing.tap("pad_east").tap("pad_east").runtime.is_covered());
    });
}

#[test]
fn a_search_narrows_the_list_and_a_long_one_has_pages() {
    with_stack(|| {
        let mut playing = browsing(45);
        playing.assert_shows("1 / 3");
        playing.click("Next").settle().click("Next").settle().assert_shows("mod-40");
        playing.click("search");
        type_text(&mut playing, "MOD-07");
        let texts = playing.texts();
        assert_eq!(texts.iter().filter(|text| text.starts_with("mod-")).collect::<Vec<_>>(), ["mod-07"]);
        type_text(&mut playing, "x");
        playing.assert_shows("Nothing was found");
    });
}

#[test]
fn an_index_that_is_slow_or_nonsense_holds_nothing_up() {
    with_stack(|| {
        let mut playing = Playing::new(game(WALKER));
        let requests = serve(&playing, 1);
        add_index(&playing, "https://nonsense.example");
        add_index(&playing, "https://mods.example");
        playing.runtime.open_mods();
        playing.outside.tasks.hold();
        playing.click("Browse").wait(1.0).assert_shows("Reading your indexes");
        playing.draw();
        assert_eq!(requests.load(Relaxed), 0);
        playing.outside.tasks.release();
        playing.settle().assert_shows("https://nonsense.example could not be read");
        playing.assert_shows("mod-00");
    });
}

#[test]
fn a_download_that_is_cancelled_stops_and_changes_nothing() {
    with_stack(|| {
        let mut playing = browsing(1);
        let requests = serve(&playing, 1);
        playing.click("get mod-00").settle().outside.tasks.hold();
        playing.click("Go Ahead").assert_shows("0 kB of 1 kB");
        playing.click("Cancel").outside.tasks.release();
        playing.settle().assert_shows("Update All");
        assert_eq!((mods(&playing).len(), requests.load(Relaxed)), (0, 1));
        assert_eq!(playing.outside.storage.files_under("/home/mods"), [""; 0]);
    });
}

#[test]
fn a_full_disk_is_reported_and_changes_nothing() {
    with_stack(|| {
        let mut playing = browsing(1);
        playing.outside.storage.fail_writes(true);
        playing.click("get mod-00").settle().click("Go Ahead").settle().assert_shows("Nothing has changed");
        assert_eq!(mods(playing.click("OK").settle()), [""; 0]);
    });
}

#[test]
fn a_page_in_front_leaves_no_work_to_wait_for() {
    with_stack(|| {
        let mut playing = browsing(1);
        playing.outside.tasks.hold();
        playing.click("Everything").click("details mod-00");
        assert!(!playing.runtime.is_working());
    });
}

#[test]
fn a_pack_is_pinned_on_its_own_page() {
    with_stack(|| {
        let mut playing = browsing(1);
        playing.click("details mod-00").assert_shows("lib 1.x");
        playing.click("Install").settle().click("Go Ahead").settle();
        playing.click("details mod-00").click("Pin").assert_shows("Unpin");
        playing.click("Back").settle().assert_shows("Pinned");
    });
}
