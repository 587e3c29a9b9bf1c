//! The release's two archives, unpacked, and Wine on a test's display.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
};

use super::{Helper, built};
use crate::{
    support::{output_of, repository},
    window::test_display::{App, TestDisplay},
};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Made afresh for each run. It holds `windows`, `linux`, Wine's own `prefix`, and two small helpers.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("release");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("prefix")).unwrap();
    for (system, ending, tool, flag) in [("windows", "zip", "unzip", "-q"), ("linux", "tar.gz", "tar", "-xf")]
    {
        let name = format!("coinop-{VERSION}-{system}-x86_64");
        output_of(
            Command::new(tool).arg(flag).arg(built(&format!("dist/{name}.{ending}"))).current_dir(&folder),
        );
        fs::rename(folder.join(name), folder.join(system)).unwrap();
    }
    for (source, kind, output) in [
        ("bcryptprimitives.c", "-shared", "bcryptprimitives.dll"),
        ("keep_desktop.c", "-mconsole", "keep_desktop.exe"),
    ] {
        let mut compiler = Command::new("x86_64-w64-mingw32-gcc-posix");
        compiler.arg(repository().join("tests/e2e/systems").join(source));
        output_of(compiler.args([kind, "-Wall", "-Werror", "-o"]).arg(folder.join(output)));
    }
    folder
});

/// A file of an unpacked archive, such as `windows/coinop.exe`.
pub(super) fn released(path: &str) -> PathBuf {
    FOLDER.join(path)
}

/// Wine's server belongs to one display, so it lives no longer than that.
pub(super) struct Wine<'a> {
    display: &'a TestDisplay,
    _desktop: Helper,
}

impl<'a> Wine<'a> {
    pub(super) fn on(display: &'a TestDisplay) -> Self {
        let mut keeper = in_prefix(display, Command::new("wine"), &[]);
        keeper.arg(FOLDER.join("keep_desktop.exe")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut keeper = Helper(keeper.stderr(Stdio::null()).spawn().unwrap());
        keeper.0.stdout.as_mut().unwrap().read_exact(&mut [0]).expect("Wine did not start");
        let library = "bcryptprimitives.dll";
        fs::copy(FOLDER.join(library), FOLDER.join("prefix/drive_c/windows/system32").join(library)).unwrap();
        Self { display, _desktop: keeper }
    }

    /// A program for Windows, working in the display's folder.
    pub(super) fn command(&self, program: impl AsRef<Path>, args: &[&str]) -> Command {
        let mut wine = Command::new("wine");
        wine.arg(program.as_ref());
        in_prefix(self.display, wine, args)
    }

    pub(super) fn coinop(&self, args: &[&str]) -> Command {
        self.command(released("windows/coinop.exe"), args)
    }

    /// Waits for the window, and gives it the keyboard as a window manager would.
    pub(super) fn play(&self, command: &mut Command, title: &str) -> App<'a> {
        let app = self.display.spawn(command);
        app.until(title, || {
            let window = self.display.windows(title).pop()?;
            self.display.xdotool(&["windowfocus", &window])
        });
        app.focus(title);
        app
    }

    /// Where Windows keeps the user's data.
    pub(super) fn app_data(&self) -> PathBuf {
        let users =
            fs::read_dir(FOLDER.join("prefix/drive_c/users")).unwrap().map(|user| user.unwrap().path());
        users.map(|user| user.join("AppData/Roaming")).find(|folder| folder.exists()).unwrap()
    }
}

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        for flag in ["--kill", "--wait"] {
            let _ = in_prefix(self.display, Command::new("wineserver"), &[flag]).status();
        }
    }
}

fn in_prefix(display: &TestDisplay, program: Command, args: &[&str]) -> Command {
    let mut command = display.prepare(program, args);
    command.env("WINEPREFIX", FOLDER.join("prefix")).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
    // Wine would offer to fetch .NET and a browser, add entries to the desktop's menus, and look for a sound card.
    command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv=");
    command.env("COINOP_HOME", "home").stdin(Stdio::null());
    command
}
