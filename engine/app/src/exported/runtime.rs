//! Finds the `coinop` of the system that a game is exported for.

use std::{
    env, fmt, fs, hint,
    path::{Path, PathBuf},
};

use clap::ValueEnum;
use object::FileKind;

use crate::failure::CommandResult;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Each build holds these bytes, by which another knows it. A game is checked by the version that exports it, so only
/// that version is sure to play it.
static IDENTITY: &str = concat!("\0Coinop runtime ", env!("CARGO_PKG_VERSION"), "\0");
/// Where a release keeps the other system's runtime, from the folder of its own program.
const RUNTIME_FOLDERS: [&str; 2] = ["runtimes", "../lib/coinop/runtimes"];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum System {
    Windows,
    Linux,
    /// No release is built for it, so only a Mac exports for one.
    #[value(skip)]
    MacOs,
}

pub(crate) struct RuntimeProgram {
    pub(super) file: PathBuf,
    pub(super) system: System,
    pub(super) bytes: Vec<u8>,
}

impl System {
    pub(crate) const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };

    /// As releases are named.
    fn platform(self) -> String {
        format!("{}-x86_64", self.to_string().to_lowercase())
    }

    fn program(self) -> &'static str {
        if self == Self::Windows { "coinop.exe" } else { "coinop" }
    }
}

impl fmt::Display for System {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Windows => "Windows",
            Self::Linux => "Linux",
            Self::MacOs => "macOS",
        })
    }
}

impl RuntimeProgram {
    /// This program, or else the one that its release brought with it.
    pub(crate) fn installed(system: System) -> CommandResult<Self> {
        let this_program = env::current_exe()?;
        if system == System::THIS {
            return Ok(Self { bytes: fs::read(&this_program)?, file: this_program, system });
        }
        let platform = system.platform();
        let program = system.program();
        let in_folder = |folder| this_program.with_file_name(folder).join(&platform).join(program);
        if let Some(file) = RUNTIME_FOLDERS.iter().map(in_folder).find(|file| file.is_file()) {
            return Self::read(&file);
        }
        let ending = if system == System::Windows { "zip" } else { "tar.gz" };
        Err(format!(
            "exporting for {system} needs Coinop's program for {system}, which this installation lacks. Get \
             coinop-{VERSION}-{platform}.{ending} from the release (`make dist` builds it), unpack it, and name its \
             `{program}` with --runtime"
        )
        .into())
    }

    pub(crate) fn read(file: &Path) -> CommandResult<Self> {
        let name = file.display();
        let bytes = fs::read(file).map_err(|error| format!("cannot read {name}: {error}"))?;
        let system = match FileKind::parse(&*bytes) {
            Ok(FileKind::Pe64) => System::Windows,
            Ok(FileKind::Elf64) => System::Linux,
            _ => {
                let advice =
                    "If it is a release's archive, unpack it and name the `coinop` or `coinop.exe` in it";
                return Err(format!("{name} is no program for Windows or Linux. {advice}").into());
            }
        };
        // The compiler could otherwise split the bytes up among its instructions.
        let identity = hint::black_box(IDENTITY).as_bytes();
        if !bytes.windows(identity.len()).any(|part| part == identity) {
            return Err(format!(
                "{name} is not Coinop {VERSION}, and the runtime must be of that same version"
            )
            .into());
        }
        Ok(Self { file: file.into(), system, bytes })
    }

    pub(crate) fn file(&self) -> &Path {
        &self.file
    }

    pub(crate) fn system(&self) -> System {
        self.system
    }
}
