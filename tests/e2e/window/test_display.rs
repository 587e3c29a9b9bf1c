//! A private X server with a home folder and a copy of the fixture game, and a `coinop` running on it.
//! Everything is polled for, so a slow machine only makes a test slower.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::support::{output_of, panicking};

const PATIENCE: Duration = Duration::from_secs(90);
pub(crate) const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A software rasteriser takes every core, so the windows take turns.
static TURN: Mutex<()> = Mutex::new(());

pub(crate) struct TestDisplay {
    server: Child,
    name: String,
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl TestDisplay {
    pub(crate) fn new() -> Self {
        Self::of_size("1280x720")
    }

    pub(crate) fn of_size(size: &str) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = TempDir::new().unwrap();
        copy(&Path::new(ROOT).join("tests/windowed/probe"), &folder.path().join("probe"));
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                &format!("{size}x24"),
                "-nolisten",
                "tcp",
                "-noreset",
                "-fbdir",
            ])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("these tests need Xvfb and xdotool, which `make test` installs");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { server, name: format!(":{}", number.trim()), folder, _turn: turn }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Saves as most editors do: aside, then by a rename.
    pub(crate) fn edit(&self, name: &str, from: &str, to: &str) {
        let path = self.path(name);
        let aside = self.path(&format!("{name}.tmp"));
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(from), "{name} has no `{from}`");
        fs::write(&aside, text.replace(from, to)).unwrap();
        fs::rename(aside, path).unwrap();
    }

    /// `coinop` on this display, working in its folder.
    pub(crate) fn command(&self, args: &[&str]) -> Command {
        self.show_here(without_display(self.folder.path(), args))
    }

    /// The same, with a program that panics when a script prints `line`.
    pub(crate) fn panicking_at(&self, line: &str, args: &[&str]) -> Command {
        self.show_here(in_folder(panicking(line), self.folder.path(), args))
    }

    /// The same, with another program.
    pub(crate) fn prepare(&self, program: Command, args: &[&str]) -> Command {
        self.show_here(in_folder(program, self.folder.path(), args))
    }

    pub(crate) fn set_layout(&self, layout: &str) {
        // A press makes xdotool's keyboard the one whose layout is set.
        self.key("Shift_L");
        output_of(Command::new("setxkbmap").arg(layout).env("DISPLAY", &self.name));
    }

    /// The ids of those that show with this title.
    pub(crate) fn windows(&self, title: &str) -> Vec<String> {
        let found = self.xdotool(&["search", "--onlyvisible", "--name", &format!("^{title}$")]);
        found.unwrap_or_default().lines().map(str::to_owned).collect()
    }

    fn show_here(&self, mut command: Command) -> Command {
        command.env("DISPLAY", &self.name).env("WINIT_X11_SCALE_FACTOR", "1");
        // Without one, Mesa prints an error as it looks for Wayland.
        command.env("XDG_RUNTIME_DIR", self.folder.path());
        // With it, a dialog for files would open on the real desktop.
        command.env_remove("DBUS_SESSION_BUS_ADDRESS");
        command
    }

    pub(crate) fn start(&self, args: &[&str]) -> App<'_> {
        self.spawn(&mut self.command(args))
    }

    pub(crate) fn spawn(&self, command: &mut Command) -> App<'_> {
        let log = File::create(self.path("log")).unwrap();
        let child = command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
        App { display: self, child, lines_read: 0 }
    }

    pub(crate) fn xdotool(&self, args: &[&str]) -> Option<String> {
        let output = Command::new("xdotool").args(args).env("DISPLAY", &self.name).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub(crate) fn connect(&self) -> x11rb::rust_connection::RustConnection {
        x11rb::connect(Some(&self.name)).unwrap().0
    }

    pub(crate) fn signal_server(&self, name: &str) {
        assert!(signal(&self.server, name));
    }

    pub(crate) fn key(&self, key: &str) {
        self.xdotool(&["key", key]).unwrap();
    }

    /// Xvfb keeps its screen in a file, in the format of `xwd`.
    pub(crate) fn screen(&self) -> Screen {
        let bytes = fs::read(self.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(bytes[index * 4..][..4].try_into().unwrap()) as usize;
        let header = field(0);
        let width = field(4);
        let colours = field(19);
        let pixels = bytes[header + colours * 12..].chunks_exact(4).map(|bgr| [bgr[2], bgr[1], bgr[0]]);
        Screen { width, pixels: pixels.collect() }
    }
}

impl Drop for TestDisplay {
    fn drop(&mut self) {
        // Unlike a kill, this lets it remove its socket.
        signal(&self.server, "TERM");
        signal(&self.server, "CONT");
        let _ = self.server.wait();
    }
}

pub(crate) struct Screen {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Screen {
    pub(crate) fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    /// How many notices of errors show, by the stripes down their left.
    pub(crate) fn errors(&self) -> usize {
        let is_red = |y| self.at(296, y) == [0xff, 0x6b, 0x7a];
        (1..720).filter(|y| is_red(*y) && !is_red(y - 1)).count()
    }

    pub(crate) fn count(&self, wanted: impl Fn([u8; 3]) -> bool) -> usize {
        self.pixels.iter().filter(|pixel| wanted(**pixel)).count()
    }
}

pub(crate) struct App<'a> {
    display: &'a TestDisplay,
    child: Child,
    lines_read: usize,
}

impl App<'_> {
    /// Waits for a window with this title to have the keyboard, and returns its id.
    pub(crate) fn focus(&self, title: &str) -> String {
        let id = self.until(title, || self.display.windows(title).pop());
        self.until("the focus", || {
            self.display.xdotool(&["getwindowfocus"]).filter(|focused| *focused == id)
        });
        id
    }

    /// Waits for the next line that contains `text`, and returns it.
    pub(crate) fn wait_for_line(&mut self, text: &str) -> String {
        let (number, line) = self.until(text, || {
            let log = self.log();
            let mut lines = log.split_inclusive('\n').enumerate().skip(self.lines_read);
            let (number, line) = lines.find(|(_, line)| line.contains(text) && line.ends_with('\n'))?;
            Some((number, line.trim().to_owned()))
        });
        self.lines_read = number + 1;
        line
    }

    /// Presses a key until the window has this title: a stall between a press and its release cancels it.
    pub(crate) fn presses_until(&self, key: &str, title: &str) {
        self.until(title, || {
            self.display.key(key);
            self.display.xdotool(&["search", "--name", &format!("^{title}$")])
        });
    }

    pub(crate) fn presses_until_it_says(&self, key: &str, text: &str) {
        self.until(text, || {
            self.display.key(key);
            self.log().contains(text).then_some(())
        });
    }

    pub(crate) fn shows(&self, what: &str, matches: impl Fn(&Screen) -> bool) {
        self.until(what, || matches(&self.display.screen()).then_some(()));
    }

    pub(crate) fn signal(&self, name: &str) {
        assert!(signal(&self.child, name));
    }

    pub(crate) fn ends(&mut self) -> ExitStatus {
        poll(|| self.child.try_wait().unwrap()).unwrap_or_else(|| panic!("it never ended\n{}", self.log()))
    }

    pub(crate) fn ends_well(mut self) {
        assert!(self.ends().success(), "{}", self.log());
    }

    pub(crate) fn until<T>(&self, what: &str, attempt: impl FnMut() -> Option<T>) -> T {
        poll(attempt).unwrap_or_else(|| panic!("waited in vain for: {what}\n{}", self.log()))
    }

    pub(crate) fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.display.path("log")).unwrap()).into_owned()
    }
}

impl Drop for App<'_> {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// `coinop`, working in a folder that also holds the player's data.
pub(crate) fn without_display(folder: &Path, args: &[&str]) -> Command {
    in_folder(Command::new(env!("CARGO_BIN_EXE_coinop")), folder, args)
}

fn in_folder(mut command: Command, folder: &Path, args: &[&str]) -> Command {
    command.args(args).current_dir(folder).env("COINOP_HOME", folder.join("home"));
    command.env("XDG_DATA_HOME", folder.join("usual"));
    // A window would follow the language of whoever runs the tests.
    command.env_remove("LANGUAGE").env("LC_ALL", "C.UTF-8");
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "COINOP_BASE"] {
        command.env_remove(variable);
    }
    command
}

pub(crate) fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to.parent().unwrap()).unwrap();
    assert!(Command::new("cp").arg("-R").args([from, to]).status().unwrap().success());
}

pub(crate) fn signal(child: &Child, name: &str) -> bool {
    let kill = format!("kill -{name} {}", child.id());
    Command::new("sh").args(["-c", &kill]).status().is_ok_and(|status| status.success())
}

pub(crate) fn poll<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match attempt() {
            None if Instant::now() < deadline => thread::sleep(Duration::from_millis(25)),
            result => return result,
        }
    }
}
