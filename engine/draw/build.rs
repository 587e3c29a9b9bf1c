//! Copies the Noto fonts that `src/fonts/built_in.rs` embeds. Linking their crate would bring all 12 MB of it.

use std::{env, fs, io, path::Path};

/// Emoji, and the widely written scripts that the other built-in fonts lack, or have only in part.
const FONTS: [&str; 16] = [
    "Noto Emoji",
    "Noto Naskh Arabic",
    "Noto Serif Devanagari",
    "Noto Serif Thai",
    "Noto Serif Bengali",
    "Noto Serif Tamil",
    "Noto Serif Telugu",
    "Noto Serif Kannada",
    "Noto Serif Malayalam",
    "Noto Serif Gujarati",
    "Noto Serif Gurmukhi",
    "Noto Serif Oriya",
    "Noto Serif Sinhala",
    "Noto Serif Khmer",
    "Noto Serif Myanmar",
    "Noto Serif Ethiopic",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    let out = Path::new(&out);
    let mut entries = String::new();
    for name in FONTS {
        let font = mupdf_fonts_noto::find_by_name(name, false, false);
        fs::write(out.join(name), font.ok_or_else(|| io::Error::other(name))?.data)?;
        entries += &format!(r#"include_bytes!(concat!(env!("OUT_DIR"), "/{name}")),"#);
    }
    fs::write(out.join("noto.rs"), format!("&[{entries}]"))
}
