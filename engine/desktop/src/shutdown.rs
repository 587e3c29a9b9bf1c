//! The ways out that can be caught: a signal, a closed window, a lost display or signing out.
//!
//! Each only asks the program to end, so that it can write its files first. Another thread ends it by force if that
//! takes too long. Every file is replaced whole, so the last good save then stays.

use std::{
    ffi::c_int,
    io,
    sync::{
        Arc, LazyLock, Mutex, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
    time::{Duration, Instant},
};

use signal_hook::consts;

use crate::Log;

/// How long a program that is asked to end has, both to begin writing its files and to leave afterwards.
pub(crate) const MAX_CLOSING_TIME: Duration = Duration::from_secs(4);
/// The first of those, where no window is kept waiting.
pub const MAX_CLOSING_TIME_WITHOUT_A_WINDOW: Duration = Duration::from_secs(15);
const MAX_WRITING_TIME: Duration = Duration::from_secs(20);
/// How often whatever waits looks whether the program has been asked to end.
pub const CHECK_INTERVAL: Duration = Duration::from_millis(50);

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// A static, because Xlib passes nothing to the handler that calls [`end_from_here`].
static LOG: OnceLock<&dyn Log> = OnceLock::new();
static FILES_WRITTEN: AtomicBool = AtomicBool::new(false);
/// When the present step began, and how long it may go on once the program has been asked to end.
static STEP: Mutex<Option<(Instant, Duration)>> = Mutex::new(None);

/// From now on a signal only sets the [`flag`]. A repeated one adds nothing, since a terminal that
/// closes sends several.
pub fn listen(closing_time: Duration, log: &'static dyn Log) -> io::Result<()> {
    allow(closing_time);
    LOG.get_or_init(|| log);
    thread::Builder::new().name("shutdown".into()).spawn(enforce)?;
    for signal in signals() {
        signal_hook::flag::register(signal, REQUESTED.clone())?;
    }
    #[cfg(windows)]
    catch_console_closing();
    Ok(())
}

/// Is set once the program has been asked to end.
pub fn flag() -> Arc<AtomicBool> {
    REQUESTED.clone()
}

pub fn is_requested() -> bool {
    REQUESTED.load(SeqCst)
}

pub(crate) fn request() {
    REQUESTED.store(true, SeqCst);
}

/// Gives the writing of the save and the recording more time than other work has.
pub fn write_files<T>(work: impl FnOnce() -> T) -> T {
    allow(MAX_WRITING_TIME);
    let result = work();
    allow(MAX_CLOSING_TIME);
    FILES_WRITTEN.store(is_requested(), SeqCst);
    result
}

/// For a thread that cannot return: lets the others write their files, and then ends the program with status 1.
#[cfg(target_os = "linux")]
pub(crate) fn end_from_here(reason: &str) -> ! {
    log_error(reason);
    request();
    while !FILES_WRITTEN.load(SeqCst) {
        thread::sleep(CHECK_INTERVAL);
    }
    exit_at_once()
}

/// A file that outgrows the system's limit then fails to be written, where by default it would kill the program.
pub fn survive_large_files() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(consts::SIGXFSZ, Arc::<AtomicBool>::default());
}

fn allow(time: Duration) {
    *STEP.lock().unwrap_or_else(PoisonError::into_inner) = Some((Instant::now(), time));
}

fn enforce() {
    while !is_requested() {
        thread::sleep(CHECK_INTERVAL);
    }
    let requested = Instant::now();
    let is_overdue = || {
        let step = *STEP.lock().unwrap_or_else(PoisonError::into_inner);
        step.is_some_and(|(began, time)| began.max(requested).elapsed() > time)
    };
    while !is_overdue() {
        thread::sleep(CHECK_INTERVAL);
    }
    log_error("Coinop did not end when it was asked to, and has been stopped");
    exit_at_once()
}

fn log_error(reason: &str) {
    if let Some(log) = LOG.get() {
        log.line(&format_args!("error: {reason}"));
    }
}

/// Skips the libraries' own handlers, which may wait for the very thread that is stuck.
fn exit_at_once() -> ! {
    if let Some(log) = LOG.get() {
        log.flush();
    }
    signal_hook::low_level::exit(1)
}

/// Windows sends no signal when a terminal is closed. It calls a handler, and ends the program when that returns.
#[cfg(windows)]
#[expect(unsafe_code)]
fn catch_console_closing() {
    use windows_sys::{
        Win32::System::Console::{CTRL_C_EVENT, SetConsoleCtrlHandler},
        core::BOOL,
    };

    extern "system" fn handle(event: u32) -> BOOL {
        // That one is SIGINT.
        if event == CTRL_C_EVENT {
            return false.into();
        }
        request_and_wait()
    }
    // SAFETY: the handler has the signature that Windows asks for, and lives as long as the program.
    unsafe { SetConsoleCtrlHandler(Some(handle), true.into()) };
}

/// On signing out, Windows sends each window a message that winit drops, and ends the program once all have answered.
/// So a hidden window takes it, on a thread that the game does not need in order to end.
#[cfg(windows)]
#[expect(unsafe_code)]
pub(crate) fn catch_signing_out() -> io::Result<()> {
    use std::ptr::{null, null_mut};

    use windows_sys::{
        Win32::{
            Foundation::{HWND, LPARAM, LRESULT, WPARAM},
            UI::WindowsAndMessaging::{
                CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW,
                WM_ENDSESSION, WNDCLASSW,
            },
        },
        w,
    };

    unsafe extern "system" fn handle(window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
        // It comes with 0 when signing out has been cancelled.
        if message == WM_ENDSESSION && wparam != 0 {
            request_and_wait()
        }
        // SAFETY: these are the arguments that Windows gave.
        unsafe { DefWindowProcW(window, message, wparam, lparam) }
    }
    let run = || {
        let name = w!("CoinopSigningOut");
        let class = WNDCLASSW { lpfnWndProc: Some(handle), lpszClassName: name, ..Default::default() };
        let mut message = MSG::default();
        // SAFETY: the name and the handler live as long as the program, and all that is null may be.
        unsafe {
            RegisterClassW(&class);
            CreateWindowExW(0, name, null(), 0, 0, 0, 0, 0, null_mut(), null_mut(), null_mut(), null());
            while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
                DispatchMessageW(&message);
            }
        }
    };
    thread::Builder::new().name("signing out".into()).spawn(run)?;
    Ok(())
}

/// Keeps Windows waiting until the program has ended by itself.
#[cfg(windows)]
fn request_and_wait() -> ! {
    request();
    loop {
        thread::park();
    }
}

#[cfg(not(unix))]
fn signals() -> Vec<c_int> {
    vec![consts::SIGINT, consts::SIGTERM]
}

#[cfg(unix)]
fn signals() -> Vec<c_int> {
    use consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
    let mut signals = vec![SIGINT, SIGTERM, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
    if !ignores_hangups() {
        signals.push(SIGHUP);
    }
    signals
}

/// Whether it was started by `nohup`, to outlast its terminal. It leaves the signal ignored until it gets a handler.
#[cfg(unix)]
#[expect(unsafe_code)]
fn ignores_hangups() -> bool {
    const IGNORE: usize = 1;
    unsafe extern "C" {
        fn signal(number: c_int, handler: usize) -> usize;
    }
    // SAFETY: `IGNORE` is `SIG_IGN` on every Unix, and nothing has set a handler for this signal yet.
    unsafe { signal(consts::SIGHUP, IGNORE) == IGNORE }
}
