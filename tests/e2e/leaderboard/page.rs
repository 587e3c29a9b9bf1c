//! The server's page, in a real browser.
#![cfg(target_os = "linux")]

use std::{fs, os::unix::fs::MetadataExt, process::Command};

use super::{BOARD, Server, game_dir, round};

#[test]
fn names_stay_text_and_each_replay_can_be_downloaded() {
    let dir = game_dir();
    let server = Server::start(&dir, "--game game");
    server.post(BOARD, "%3Cimg+src%3Dx%3E%26amp%3B%22%E6%97%A5", &round(&dir, 1));
    let mut browser = Command::new("chromium");
    browser.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
        "--no-proxy-server",
    ]);
    browser.args(["--disable-background-networking", "--disable-component-update", "--dump-dom"]);
    // Chromium refuses to run as root with its sandbox.
    browser.args((fs::metadata(dir.path("")).unwrap().uid() == 0).then_some("--no-sandbox"));
    browser.arg(format!("--user-data-dir={}", dir.path("browser").display())).arg(&server.url);
    let output = browser.output().expect("this test needs Chromium, which `make test` installs");
    let page = String::from_utf8(output.stdout).unwrap();
    assert!(page.contains("<bdi>&lt;img src=x&gt;&amp;amp;\"日</bdi>") && !page.contains("<img"), "{page}");
    assert!(page.contains("Tap the Dot") && page.contains("No scores yet"));

    let link = page.split_once("<a href=\"").unwrap().1.split_once("\" download").unwrap().0;
    dir.write("downloaded", server.bytes(&format!("/{link}")).1);
    dir.run("replay downloaded --verify --game game").exits(0);
}
