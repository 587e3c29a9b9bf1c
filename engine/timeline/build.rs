//! Lists the files under `released/` for `src/release.rs` to embed.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../released");
    let mut names = Vec::new();
    list(Path::new("../../released"), "", &mut names)?;
    names.sort();
    let entry = |name: &String| {
        format!(
            r#"({name:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../released/", {name:?}))),"#
        )
    };
    let entries: String = names.iter().map(entry).collect();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("released.rs"), format!("&[{entries}]"))
}

fn list(folder: &Path, prefix: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            list(&entry.path(), &format!("{name}/"), names)?;
        } else {
            names.push(name);
        }
    }
    Ok(())
}
