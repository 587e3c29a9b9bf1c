//! The reference pages that are generated from the program itself.

mod commands;
mod limits;

use std::{env, fs, path::Path};

/// `make reference` writes the page first.
fn assert_is_current(name: &str, page: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    if env::var_os("COINOP_WRITE_REFERENCE").is_some() {
        fs::write(&path, page).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == page, "{name} is out of date: run `make reference`");
}
