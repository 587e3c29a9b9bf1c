//! Compiles Luau with Coinop's flags. They are set here because `cargo install --git` reads no `.cargo/config.toml`.

use std::{env, path::Path};

// Without `NDEBUG` Luau keeps its assertions, even in a release. Contraction fuses a product and a sum where the
// processor can, which changes the result of `%`.
const GNU_FLAGS: &str = "-DNDEBUG -ffp-contract=off -fsigned-char -include coinop_portable.h";
const MSVC_FLAGS: &str = "-DNDEBUG -fp:precise -FIcoinop_portable.h";

fn main() {
    println!("cargo:rerun-if-changed=include");
    // Clippy links nothing, and would otherwise spend minutes on a second copy.
    if cfg!(clippy) {
        return;
    }
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc");
    let folder = env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets it");
    // SAFETY: no other thread has been started. `luau0-src` takes flags in no other way.
    #[allow(unsafe_code)]
    unsafe {
        env::set_var("LUAU_CXXFLAGS", if is_msvc { MSVC_FLAGS } else { GNU_FLAGS });
        env::set_var("LUAU_INCLUDE_DIRS", Path::new(&folder).join("include"));
    }
    // These are the settings that `mlua-sys` expects.
    let luau = luau0_src::Build::new()
        .enable_codegen(true)
        .set_max_cstack_size(1_000_000)
        .set_vector_size(3)
        .build();

    // `mlua` does not depend on this crate, so a linker may meet these libraries before the code that needs them.
    println!("cargo:rustc-link-search=native={}", luau.lib_dir().display());
    for library in luau.libs() {
        println!("cargo:rustc-link-lib=static:+whole-archive={library}");
    }
    if let Some(library) = standard_library() {
        // Windows has no such library of its own, and a player must not need a DLL beside the program.
        let is_windows = env::var_os("CARGO_CFG_WINDOWS").is_some();
        let kind = if is_windows { "static:-bundle" } else { "dylib" };
        println!("cargo:rustc-link-lib={kind}={library}");
    }
}

/// That of C++. `CXXSTDLIB` chooses another, as it does for the `cc` crate.
fn standard_library() -> Option<String> {
    if let Ok(name) = env::var("CXXSTDLIB") {
        return (!name.is_empty()).then_some(name);
    }
    let target = env::var("TARGET").expect("Cargo sets it");
    if target.contains("msvc") {
        return None;
    }
    let is_llvm = ["apple", "freebsd", "openbsd", "gnullvm"].iter().any(|name| target.contains(name));
    Some(if is_llvm { "c++" } else { "stdc++" }.to_owned())
}
