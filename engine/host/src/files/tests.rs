use std::{fs, io::Write};

use tempfile::tempdir;

use super::*;

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = list(folder).map(|file| name_of(&file)).collect();
    names.sort();
    names
}

#[test]
fn an_unfinished_file_changes_nothing_and_leaves_nothing() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("a");
    fs::write(&file, "old").unwrap();
    fs::write(folder.path().join("a.part"), "someone else's").unwrap();
    let mut pending = PendingFile::create(&file).unwrap();
    pending.write_all(b"new").unwrap();
    drop(pending);
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    write_whole(&file, b"new").unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    assert_eq!(names(folder.path()), ["a", "a.part"]);
    assert_eq!(fs::read_to_string(folder.path().join("a.part")).unwrap(), "someone else's");
}

#[test]
fn a_new_file_never_replaces_one_that_appeared_meanwhile() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("a");
    let pending = PendingFile::create_new(&file).unwrap();
    fs::write(&file, "first").unwrap();
    assert!(pending.finish_with(&b"second"[..]).is_err());
    assert!(write_new(&file, b"third").unwrap_err().contains("already exists"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "first");
    assert_eq!(names(folder.path()), ["a"]);
}

#[test]
fn the_longest_name_can_be_written() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("x".repeat(255));
    write_whole(&file, b"long").unwrap();
    assert_eq!(fs::read(file).unwrap(), b"long");
}

#[test]
#[cfg(unix)]
fn links_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let [plain, real, link, circle] =
        ["plain", "real", "link", "circle"].map(|name| folder.path().join(name));
    let mode = |file: &Path| file.metadata().unwrap().permissions().mode() & 0o777;
    fs::write(&plain, "").unwrap();
    symlink("real", &link).unwrap();
    write_whole(&link, b"one").unwrap();
    assert_eq!(mode(&real), mode(&plain));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    write_whole(&link, b"two").unwrap();
    assert!(link.is_symlink());
    assert_eq!((fs::read(&real).unwrap(), mode(&real)), (b"two".to_vec(), 0o640));
    symlink("circle", &circle).unwrap();
    assert!(write_whole(&circle, b"").unwrap_err().contains("circle"));
}
