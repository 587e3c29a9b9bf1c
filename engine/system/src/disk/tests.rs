use std::io::Write;

use tempfile::tempdir;

use super::*;

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        Disk.list(folder).iter().map(|file| file.file_name().unwrap().display().to_string()).collect();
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
    Disk.write_whole(&file, b"new").unwrap();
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
    assert!(Disk.write_new(&file, b"third").unwrap_err().to_string().contains("already exists"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "first");
    assert_eq!(names(folder.path()), ["a"]);
}

#[test]
fn the_longest_name_can_be_written() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("x".repeat(255));
    Disk.write_whole(&file, b"long").unwrap();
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
    Disk.write_whole(&link, b"one").unwrap();
    assert_eq!(mode(&real), mode(&plain));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    Disk.write_whole(&link, b"two").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&real).unwrap(), b"two");
    assert_eq!(mode(&real), 0o640);
    symlink("circle", &circle).unwrap();
    assert!(Disk.write_whole(&circle, b"").unwrap_err().to_string().contains("circle"));
}

#[test]
fn a_write_through_one_name_takes_over_what_a_kill_left_there() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("a");
    fs::write(folder.path().join("a.writing"), "cut short by a kill").unwrap();
    Disk.write(&file, &mut &b"new"[..], WriteMode::ReplaceThrough("a.writing")).unwrap();
    assert_eq!(fs::read(file).unwrap(), b"new");
    assert_eq!(names(folder.path()), ["a"]);
}

#[test]
fn a_lock_is_held_until_it_is_dropped() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("a.lock");
    let held = Disk.lock(&file, IfLocked::Wait).unwrap();
    assert!(Disk.lock(&file, IfLocked::Fail).is_err_and(|error| error.kind() == ErrorKind::WouldBlock));
    drop(held);
    assert!(Disk.lock(&file, IfLocked::Fail).is_ok());
}

/// Windows refuses to lock a file that is open only to append, and Wine does not, so this looks at how it was opened.
#[test]
#[cfg(target_os = "linux")]
fn a_file_that_is_locked_is_open_to_read() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempdir().unwrap();
    let file = folder.path().canonicalize().unwrap().join("a.lock");
    let _lock = Disk.lock(&file, IfLocked::Fail).unwrap();
    let is_the_lock = |link: &PathBuf| link.read_link().is_ok_and(|target| target == file);
    let link = Disk.list(Path::new("/proc/self/fd")).into_iter().find(is_the_lock).unwrap();
    assert_eq!(link.symlink_metadata().unwrap().permissions().mode() & 0o600, 0o600);
}
