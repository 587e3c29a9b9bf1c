//! Where the standard streams lead.

use std::io::{self, IsTerminal};

/// Whether a person at a terminal, or a program at the end of a pipe, gets what is printed. A desktop that starts a
/// program sends that to a log, or nowhere.
pub(crate) fn have_a_reader() -> bool {
    let has_terminal = io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal();
    has_terminal || is_pipe(io::stdout()) || is_pipe(io::stderr())
}

#[cfg(unix)]
fn is_pipe(stream: impl std::os::fd::AsFd) -> bool {
    use std::{fs::File, os::unix::fs::FileTypeExt};

    let metadata = stream.as_fd().try_clone_to_owned().and_then(|copy| File::from(copy).metadata());
    metadata.is_ok_and(|metadata| metadata.file_type().is_fifo())
}

#[cfg(windows)]
#[expect(unsafe_code)]
fn is_pipe(stream: impl std::os::windows::io::AsRawHandle) -> bool {
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_PIPE, GetFileType};

    // SAFETY: it takes any handle, even a null one.
    unsafe { GetFileType(stream.as_raw_handle()) == FILE_TYPE_PIPE }
}

/// The program has no console of its own, so that a double click opens none. This joins that of the terminal which
/// started it, if one did. A stream that has been redirected stays so.
#[cfg(windows)]
#[expect(unsafe_code)]
pub(crate) fn join_parents_console() {
    use windows_sys::Win32::{
        Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType},
        System::Console::{
            ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
            STD_OUTPUT_HANDLE, SetStdHandle,
        },
    };

    // SAFETY: these take any handle, and no other thread has started that could be using a stream.
    unsafe {
        let given = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE]
            .map(|stream| (stream, GetStdHandle(stream)));
        let given: Vec<_> =
            given.into_iter().filter(|(_, handle)| GetFileType(*handle) != FILE_TYPE_UNKNOWN).collect();
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in given {
            SetStdHandle(stream, handle);
        }
    }
}
