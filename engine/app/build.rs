//! Watches the embedded folders, and gives the program for Windows its icon, its version and its manifest.

use std::{env, io};

fn main() -> io::Result<()> {
    // Cargo notices a change to an embedded file by itself, but not a new file.
    for folder in [
        "content",
        "scripts",
        "games",
        "tests/base",
        "engine/app/templates",
        "engine/app/windows",
        "engine/sim/api",
        "engine/testkit/api",
    ] {
        println!("cargo::rerun-if-changed={folder}");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        // The icon is `engine/desktop/icon.svg`, drawn at 16, 24, 32, 48, 64 and 256 pixels.
        winresource::WindowsResource::new()
            .set_icon("engine/app/windows/coinop.ico")
            .set_manifest(include_str!("windows/coinop.manifest"))
            .set("ProductName", "Coinop")
            .set("FileDescription", "Coinop")
            .compile()?;
    }
    Ok(())
}
