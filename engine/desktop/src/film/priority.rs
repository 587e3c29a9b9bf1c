//! Lets the game's frames go before a film's. A thread cannot always get its priority back, so it must end with the film.

/// On Linux this concerns the calling thread alone, and the threads and programs that it starts.
#[cfg(target_os = "linux")]
pub(crate) fn lower() {
    const NICENESS: i32 = 10;
    // Where it is refused, the film is made all the same.
    let _ = rustix::process::nice(NICENESS);
}

#[cfg(windows)]
#[expect(unsafe_code)]
pub(crate) fn lower() {
    use windows_sys::Win32::System::Threading::{
        GetCurrentThread, SetThreadPriority, THREAD_PRIORITY_LOWEST,
    };
    // SAFETY: the handle always stands for the calling thread.
    unsafe { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST) };
}

#[cfg(not(any(target_os = "linux", windows)))]
pub(crate) fn lower() {}
