//! Manifests, folders and zips.

use std::{fs, io::Write, path::Path};

use coinop_packs::{PackKind, is_pack_file, limits};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::*;

const MANIFEST: &str = "id: m\nkind: mod\nversion: 1.0\napi: 1\n";
const FILES: [(&str, &str); 8] = [
    ("pack.yaml", MANIFEST),
    ("content/a/b.yaml", "enemies: {b: }"),
    ("scripts/main.lua", "\u{feff}return {}\r\n"),
    ("README.md", ""),
    ("content/.DS_Store", ""),
    ("content/._b.yaml", "\0"),
    ("content/a/.b.yaml.swp", ""),
    ("content/a/b.yaml~", ""),
];

fn write_folder(root: &Path) {
    for (path, text) in FILES {
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        fs::write(root.join(path), text).unwrap();
    }
}

pub(crate) fn open_zip(fill: impl FnOnce(&mut ZipWriter<fs::File>)) -> Result<Pack, Vec<Problem>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("m.zip");
    let mut zip = ZipWriter::new(fs::File::create(&path).unwrap());
    fill(&mut zip);
    zip.finish().unwrap();
    Pack::open(&path)
}

pub(crate) fn put(zip: &mut ZipWriter<fs::File>, path: &str, bytes: impl AsRef<[u8]>) {
    zip.start_file(path, SimpleFileOptions::default()).unwrap();
    zip.write_all(bytes.as_ref()).unwrap();
}

#[test]
fn a_folder_and_any_zip_of_it_are_the_same_pack() {
    let temporary = tempfile::tempdir().unwrap();
    let root = temporary.path().join("Влад 日本/my mods");
    write_folder(&root);
    let folder = Pack::open(&root).unwrap();
    assert_eq!(folder.paths().collect::<Vec<_>>(), ["content/a/b.yaml", "pack.yaml", "scripts/main.lua"]);
    assert_eq!(folder.folder(), Some(&*root));
    assert_eq!(folder.text("scripts/main.lua"), Some(Ok("return {}\n".into())));
    for (wrapper, slash) in [("", "/"), ("m/", "/"), ("日本/m-1.0/", "/"), ("m/", "\\")] {
        let zipped = open_zip(|zip| {
            put(zip, "__MACOSX/pack.yaml", "\0");
            for (path, text) in FILES {
                put(zip, &format!("{wrapper}{path}").replace('/', slash), text);
            }
        });
        let zipped = zipped.unwrap();
        assert_eq!((zipped.digest(), zipped.folder()), (folder.digest(), None));
        let loaded = play("", &[zipped, folder.clone()]);
        only(&loaded.problems, &["my mods, and not", "m.zip"]);
    }
    assert_ne!(folder.digest(), files("m", &FILES[..2]).unwrap().digest());
}

#[test]
fn a_zip_that_is_not_one_sound_pack_is_refused() {
    let with = |path: &str, bytes: Vec<u8>| {
        let opened = open_zip(|zip| {
            put(zip, "a/pack.yaml", MANIFEST);
            put(zip, path, bytes);
        });
        opened.unwrap_err()
    };
    only(&with("a/../../x.yaml", vec![]), &["leads out of the pack"]);
    only(&with("/x.yaml", vec![]), &["leads out of the pack"]);
    only(&with("b/pack.yaml", vec![]), &["several packs"]);
    only(&with("a/content/big.png", vec![0; limits::MAX_FILE_BYTES + 1]), &["m:content/big.png", "64 MiB"]);
    only(&open_zip(|zip| put(zip, "notes.txt", "")).unwrap_err(), &["no `pack.yaml`"]);
    let linked = open_zip(|zip| {
        put(zip, "pack.yaml", MANIFEST);
        zip.add_symlink("content/x.png", "../../x.png", SimpleFileOptions::default()).unwrap();
    });
    only(&linked.unwrap_err(), &["content/x.png", "link"]);
}

#[test]
fn a_path_that_is_no_pack_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("m.zip");
    only(&Pack::open(&path).unwrap_err(), &["m.zip", "no folder or zip"]);
    fs::write(&path, "rubbish").unwrap();
    only(&Pack::open(&path).unwrap_err(), &["m.zip", "cannot be read"]);
}

#[cfg(unix)]
#[test]
fn a_link_in_a_folder_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    write_folder(&folder.path().join("m"));
    std::os::unix::fs::symlink(folder.path(), folder.path().join("m/content/out")).unwrap();
    only(&Pack::open(&folder.path().join("m")).unwrap_err(), &["m:content/out", "link"]);
}

#[test]
fn too_many_files_are_refused() {
    let many = (0..=limits::MAX_FILES).map(|index| (format!("content/{index}.png"), Vec::new()));
    only(&Pack::from_files("m", many).unwrap_err(), &["20000 files"]);
}

#[test]
fn the_watcher_is_told_which_paths_matter() {
    for path in ["pack.yaml", "content", "content/a/b.png", "./tests/t.lua"] {
        assert!(is_pack_file(Path::new(path)), "{path}");
    }
    for path in ["", "target/x", "content/#a.yaml#", "content/.git/x", "content/../x", "scripts/a.lua.bak"] {
        assert!(!is_pack_file(Path::new(path)), "{path}");
    }
}

#[test]
fn a_manifest_has_defaults_and_forgives_loose_types() {
    let text =
        format!("{MANIFEST}name: 2048\nauthors: Ada\ncolor: '#F00'\npicture: content/c.svg\npixel_art: on");
    let pack = files("m", &[("pack.yml", &text), ("content/c.svg", "")]).unwrap();
    let read = pack.manifest();
    assert_eq!((read.kind, read.version.to_string(), &*read.name), (PackKind::Mod, "1.0.0".into(), "2048"));
    assert_eq!((read.tick_rate, read.size, read.pixel_art, read.hidden), (60, [1280, 720], true, false));
    assert_eq!((read.color.as_deref(), read.picture.as_deref()), (Some("#ff0000"), Some("content/c.svg")));
    assert_eq!(read.authors, ["Ada"]);
}

#[test]
fn a_faulty_manifest_is_explained() {
    for (line, message) in [
        ("require: {}", "did you mean `requires`"),
        ("requires: {g: newest}", "not a range"),
        ("tick_rate: 0", "from 1 to 1000"),
        ("players: 5", "from 1 to 4"),
        ("players: 2", "only a game"),
        ("size: [1]", "[width, height]"),
        ("picture: content/none.svg", "no file"),
        ("color: #fff", "quotes"),
    ] {
        only(
            &files("x", &[("pack.yaml", &format!("{MANIFEST}{line}"))]).unwrap_err(),
            &["m:pack.yaml:5", message],
        );
    }
    for (id, kind, message) in
        [("base", "mod", "engine's own"), ("m", "base", "engine's own"), ("..", "mod", "`.`")]
    {
        only(&files("x", &[("pack.yaml", &manifest(id, kind, ""))]).unwrap_err(), &[message]);
    }
    assert_eq!(files("x", &[("pack.yaml", "")]).unwrap_err().len(), 4);
}

#[test]
fn opening_again_remakes_only_what_changed() {
    let folder = tempfile::tempdir().unwrap();
    write_folder(folder.path());
    let first = Pack::open(folder.path()).unwrap();
    let paths = ["scripts/main.lua", "content/a/b.yaml"];
    assert_eq!(paths.map(|path| first.made_from(path, |_| "first")), [Some("first"); 2]);
    clean(play("", std::slice::from_ref(&first)));

    fs::write(folder.path().join(paths[1]), "enemies: {b: {health: 9}}").unwrap();
    let second = Pack::open_again(folder.path(), &[base(), first]).unwrap();
    assert_eq!(paths.map(|path| second.made_from(path, |_| "second")), [Some("first"), Some("second")]);
    assert_eq!(enemy(&clean(play("", std::slice::from_ref(&second))), "m:b")["health"], 9);

    fs::write(folder.path().join("pack.yaml"), MANIFEST.replace("id: m", "id: renamed")).unwrap();
    let third = Pack::open_again(folder.path(), &[second]).unwrap();
    assert_eq!(paths.map(|path| third.made_from(path, |_| "third")), [Some("third"); 2]);
}
