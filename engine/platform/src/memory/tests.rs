use std::{cell::Cell, io::ErrorKind, ops::ControlFlow, path::Path, time::Duration};

use super::MemoryPlatform;
use crate::{
    FileChoice, FileDialog, HttpErrorKind, HttpRequest, HttpResponse, IfLocked, Task, TaskLost, Url,
};

#[test]
fn a_result_is_taken_once() {
    let task = Task::ready(7);
    assert_eq!(task.poll(), Some(Ok(7)));
    assert_eq!(task.poll(), Some(Err(TaskLost)));
}

#[test]
fn held_work_waits_until_it_is_released_or_waited_for_without_a_limit() {
    let memory = MemoryPlatform::new();
    let platform = memory.platform();
    memory.tasks.hold();
    let first = platform.spawn(|| 1);
    let second = platform.spawn(|| 2);
    assert_eq!(first.wait(Duration::from_secs(3600)), None);
    assert_eq!(second.finish(), Ok(2));
    assert_eq!(first.poll(), None);
    memory.tasks.release();
    assert_eq!(first.poll(), Some(Ok(1)));
    assert_eq!(platform.spawn(|| 3).poll(), Some(Ok(3)));
}

#[test]
fn work_that_panics_is_lost() {
    let task: Task<()> = MemoryPlatform::new().platform().spawn(|| panic!("on purpose"));
    assert_eq!(task.finish().unwrap_err().to_string(), "its thread stopped");
}

#[test]
fn a_failed_write_leaves_what_was_there() {
    let memory = MemoryPlatform::new();
    let storage = memory.platform().storage;
    let file = Path::new("a/b");
    storage.write_whole(file, b"old").unwrap();
    memory.storage.fail_writes(true);
    let error = storage.write_whole(file, b"new").unwrap_err();
    assert_eq!(error.source.kind(), ErrorKind::StorageFull);
    assert_eq!(storage.read(file).unwrap(), b"old");
}

#[test]
fn a_pack_is_opened_from_its_files_or_its_zip() {
    let memory = MemoryPlatform::new();
    let storage = memory.platform().storage;
    memory.storage.insert("fast/pack.yaml", "id: fast\nkind: mod\nversion: 1.0.0\napi: 1\n");
    memory.storage.insert("fast/scripts/main.lua", "");
    memory.storage.insert("fast/notes.txt", "");
    let pack = storage.open_pack(Path::new("fast"), &[]).unwrap();
    assert_eq!(storage.files_of_pack(Path::new("fast")).len(), 2);
    memory.storage.insert("fast.zip", pack.to_zip().unwrap());
    assert_eq!(storage.open_pack(Path::new("fast.zip"), &[]).unwrap().digest(), pack.digest());
    assert_eq!(storage.open_preview(Path::new("fast.zip")).unwrap().manifest.id, "fast");
    assert!(storage.open_pack(Path::new("slow"), &[]).is_err());
}

#[test]
fn a_lock_is_held_until_it_is_dropped() {
    let storage = MemoryPlatform::new().platform().storage;
    let lock = || storage.lock(Path::new("a.lock"), IfLocked::Fail).map_err(|error| error.kind());
    let held = lock().unwrap();
    assert_eq!(lock().err(), Some(ErrorKind::WouldBlock));
    drop(held);
    assert!(lock().is_ok());
}

#[test]
fn the_handler_answers_within_the_requests_limits() {
    let memory = MemoryPlatform::new();
    let http = memory.platform().http;
    let request = |max_bytes| HttpRequest::new(Url::parse("https://scores.example").unwrap(), max_bytes);
    assert_eq!(http.send(&request(4)).unwrap_err().kind, HttpErrorKind::Unreachable);
    memory.http.serve(|_| Ok(HttpResponse::new(404, "gone")));
    let seen = Cell::new(0);
    let progress = |done, _| {
        seen.set(done);
        ControlFlow::Continue(())
    };
    assert_eq!(http.send(&HttpRequest { progress: Some(&progress), ..request(4) }).unwrap().body, b"gone");
    assert_eq!(seen.get(), 4);
    assert_eq!(http.send(&request(3)).unwrap_err().kind, HttpErrorKind::TooLarge);
    assert!(http.send(&HttpRequest { fails_on_error_status: true, ..request(4) }).is_err());
}

#[test]
fn the_desktop_keeps_what_it_is_given_and_has_a_dialog_only_for_queued_choices() {
    let memory = MemoryPlatform::new();
    let desktop = memory.platform().desktop;
    assert_eq!(desktop.copy("text").poll(), Some(Ok(Ok(()))));
    memory.desktop.fail(Some("it is locked"));
    assert!(desktop.open_link("https://a.example").finish().unwrap().is_err());
    assert_eq!(memory.desktop.clipboard().as_deref(), Some("text"));
    assert!(memory.desktop.links().is_empty());

    let choose = || desktop.choose_file(FileDialog { title: "Add".into(), extension: "zip", new_name: None });
    memory.desktop.queue_choice(FileChoice::Cancelled);
    assert_eq!(choose().finish(), Ok(FileChoice::Cancelled));
    assert_eq!(choose().finish(), Ok(FileChoice::Unavailable));
}
