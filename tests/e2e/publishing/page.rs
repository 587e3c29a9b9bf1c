//! An index's page, in a real browser.
#![cfg(target_os = "linux")]

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    os::unix::fs::MetadataExt,
    path::PathBuf,
    process::Command,
    thread,
};

use coinop_index::search;

use serde_json::{Value, json};
use url::Url;

use super::{PICTURE, index, newest, publish, zip_of};
use crate::support::{TestDir, http_client};

const HOSTILE: &str = "</script><img src=x onerror=\"window.ran=1\"><!-- cards -->&amp;日";
const ODD_FILE: &str = "site/50% #1? é.zip";

/// Uses the page as a player would, and puts what it found in the title.
const PLAYER: &str = r##"<script>
document.querySelectorAll("img").forEach((picture) => (picture.loading = "eager"));
addEventListener("load", () => {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const shown = () => all("article", (card) => card.offsetHeight > 0 && card.dataset.id).filter(Boolean);
  const text = (selector) => document.querySelector(selector).textContent;
  const type = (words) => {
    const field = document.querySelector("input");
    field.value = words;
    field.dispatchEvent(new Event("input"));
    return shown();
  };
  const click = (selector) => (document.querySelector(selector).click(), shown());
  document.title = encodeURIComponent(JSON.stringify({
    atFirst: shown(),
    searches: ["HAT", "hat ada", "zebra", ""].map(type),
    byTag: click("#pack-rain .tag"),
    byLink: click("#pack-rain a[href^='#']"),
    texts: [".name", ".description", ".authors", ".tag", ".changes"].map((part) => text(`#pack-odd ${part}`)),
    rain: text("#pack-rain"),
    pictures: all("img", (picture) => picture.naturalWidth),
    homepage: all("a[rel]", (link) => [link.protocol, link.textContent]),
    download: document.querySelector("#pack-odd a[download]").href,
    address: text("#address"),
    ran: "ran" in window,
  }));
});
</script>"##;

fn site() -> TestDir {
    let dir = TestDir::new();
    let keys = ["name", "description", "authors", "tags", "changes", "license"];
    let mut more: String = keys.iter().map(|key| format!("{key}: '{HOSTILE}'\n")).collect();
    more += "homepage: 'https://good.example@example.org/\"onclick=\"alert(1)'";
    dir.write(ODD_FILE, zip_of("odd 1.0.0", &more, &[]));
    publish(&dir, "chatter 1.0.0", "authors: Ada\npicture: content/a.svg", &[("content/a.svg", PICTURE)]);
    publish(&dir, "top 1.0.0", "name: Top hats", &[]);
    publish(&dir, "rain 1.0.0", "changes: Drizzle.", &[]);
    let more =
        "description: Bring a hat.\ntags: wet\nchanges: Thunder.\nrequires: {top: ^1}\nconflicts: {odd: '*'}";
    publish(&dir, "rain 1.1.0", more, &[]);
    dir.run("index site").exits(0);
    dir.write("site/index.html", dir.read("site/index.html") + PLAYER);
    dir
}

fn visit(dir: &TestDir, address: &str) -> Value {
    let mut browser = Command::new("chromium");
    browser.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]);
    browser.args(["--no-proxy-server", "--disable-background-networking", "--disable-component-update"]);
    // Chromium refuses to run as root with its sandbox.
    browser.args((fs::metadata(dir.path("")).unwrap().uid() == 0).then_some("--no-sandbox"));
    browser.arg(format!("--user-data-dir={}", dir.path("browser").display())).args(["--dump-dom", address]);
    let output = browser.output().expect("this test needs Chromium, which `make test` installs");
    let page = String::from_utf8(output.stdout).unwrap();
    let title = page.split_once("<title>").unwrap().1.split_once("</title>").unwrap().0;
    decoded(title).parse().unwrap_or_else(|_| panic!("{page}"))
}

fn decoded(text: &str) -> String {
    url::form_urlencoded::parse(text.as_bytes()).next().unwrap_or_default().0.into_owned()
}

/// Serves a folder's files under a path, as a static site does, and gives that address.
fn serve(folder: PathBuf) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/some/where/", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let folder = folder.clone();
            // A browser opens connections that it never uses.
            thread::spawn(move || {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: String = lines.take_while(|line| !line.is_empty()).collect();
                let path = head.strip_prefix("GET /some/where/")?.split([' ', '?']).next()?;
                let name = if path.is_empty() { "index.html".into() } else { decoded(path) };
                let body = fs::read(folder.join(name)).ok()?;
                write!(
                    stream,
                    "HTTP/1.1 200 OK\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
                    body.len()
                )
                .ok()?;
                stream.write_all(&body).ok()
            });
        }
    });
    address
}

#[test]
fn on_a_static_site_it_searches_as_coinop_does_and_authors_text_stays_text() {
    let dir = site();
    let address = serve(dir.path("site"));
    let seen = visit(&dir, &address);
    assert_eq!(seen["texts"], json!(vec![HOSTILE; 5]));
    assert_eq!(seen["ran"], false);
    assert_eq!(seen["homepage"], json!([["https:", "example.org"]]));
    assert_eq!(seen["pictures"], json!([320]));
    assert_eq!(seen["address"], address);

    let index = index(&dir);
    let found = |words| Vec::from_iter(search(&index.packs, words).into_iter().map(|pack| pack.id.clone()));
    assert_eq!(found("HAT"), ["top", "chatter", "rain"]);
    assert_eq!(seen["searches"], json!(["HAT", "hat ada", "zebra", ""].map(found)));
    assert_eq!(seen["byTag"], json!(["rain"]));
    assert_eq!(seen["byLink"], seen["atFirst"]);
    for words in ["coinop mod install rain", "Thunder.", "Drizzle.", "Requirestop\u{a0}^1", "Not withodd"] {
        assert!(seen["rain"].as_str().unwrap().contains(words), "{words}: {}", seen["rain"]);
    }
    let mut answer = http_client().get(seen["download"].as_str().unwrap()).call().unwrap();
    assert_eq!(answer.body_mut().read_to_vec().unwrap().len() as u64, newest(&dir, "odd").bytes);
}

#[test]
fn it_opens_from_a_disk_with_a_search_in_its_address() {
    let dir = site();
    let seen = visit(&dir, &format!("{}?q=ada", Url::from_file_path(dir.path("site/index.html")).unwrap()));
    assert_eq!(seen["atFirst"], json!(["chatter"]));
    assert_eq!(seen["pictures"], json!([320]));
    assert_eq!(seen["address"], format!("\"{}\"", dir.path("site/").display()));
    let download = Url::parse(seen["download"].as_str().unwrap()).unwrap();
    assert_eq!(download.to_file_path().unwrap(), dir.path(ODD_FILE));
}
