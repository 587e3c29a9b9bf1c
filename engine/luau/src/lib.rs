//! Luau, built so that it gives the same bits on every machine and in every locale.
//!
//! `build.rs` compiles it behind `include/coinop_portable.h`, which sends some of its calls to the C library here
//! instead. A program that uses `mlua` must link this crate: `use coinop_luau as _;`.
#![allow(unsafe_code)]

mod numbers;

use std::{
    cell::Cell,
    ffi::{CStr, c_char, c_int, c_ulonglong},
    mem::MaybeUninit,
};

thread_local! {
    static USES_SYSTEM_POW: Cell<bool> = const { Cell::new(false) };
}

/// Has `^` on this thread ask the system's library, as it did in the games that the first release recorded.
pub fn use_system_pow(on: bool) {
    USES_SYSTEM_POW.set(on);
}

/// `x ^ y`, which is also `math.pow`.
#[unsafe(no_mangle)]
extern "C" fn coinop_pow(base: f64, power: f64) -> f64 {
    if USES_SYSTEM_POW.get() { base.powf(power) } else { libm::pow(base, power) }
}

/// `x ^ y` where both are constants. A cube is rounded once, as C libraries round it, since packs were promised
/// that it would not change.
#[unsafe(no_mangle)]
extern "C" fn coinop_folded_pow(base: f64, power: f64) -> f64 {
    let estimate = libm::pow(base, power);
    if power != 3.0 || !(1e-280..1e300).contains(&estimate.abs()) {
        return estimate;
    }
    let square = base * base;
    let lost = libm::fma(base, base, -square);
    libm::fma(square, base, lost * base)
}

// These three have exact results. MinGW works them out on the x87 unit, and its `modf` loses the sign of a zero.

#[unsafe(no_mangle)]
extern "C" fn coinop_fmod(number: f64, divisor: f64) -> f64 {
    libm::fmod(number, divisor)
}

#[unsafe(no_mangle)]
extern "C" fn coinop_ldexp(number: f64, exponent: c_int) -> f64 {
    libm::ldexp(number, exponent)
}

#[unsafe(no_mangle)]
extern "C" fn coinop_modf(number: f64, whole: &mut MaybeUninit<f64>) -> f64 {
    let (fraction, rest) = libm::modf(number);
    whole.write(rest);
    fraction
}

/// # Safety
/// As for C's `strtod`.
#[unsafe(no_mangle)]
unsafe extern "C" fn coinop_strtod(text: *const c_char, end: *mut *mut c_char) -> f64 {
    // SAFETY: as the caller promises.
    unsafe { read(text, end, numbers::real) }
}

/// # Safety
/// As for C's `strtoull`.
#[unsafe(no_mangle)]
unsafe extern "C" fn coinop_strtoull(text: *const c_char, end: *mut *mut c_char, base: c_int) -> c_ulonglong {
    // SAFETY: as the caller promises.
    unsafe { read(text, end, |text| numbers::whole(text, base as u32)) }
}

/// # Safety
/// `text` must end in a NUL, and `end` must be null or writable.
unsafe fn read<T: Default>(
    text: *const c_char,
    end: *mut *mut c_char,
    reader: impl FnOnce(&[u8]) -> Option<(T, &[u8])>,
) -> T {
    // SAFETY: as the caller promises; the rest is the end of the text.
    unsafe {
        let bytes = CStr::from_ptr(text).to_bytes();
        let (number, rest) = reader(bytes).unwrap_or((T::default(), bytes));
        if let Some(end) = end.as_mut() {
            *end = text.add(bytes.len() - rest.len()).cast_mut();
        }
        number
    }
}

#[cfg(all(test, target_os = "linux", target_env = "gnu"))]
mod tests {
    /// A test cannot count on a locale being installed, so this one looks at what the VM could call.
    #[test]
    fn the_vm_asks_glibc_for_no_locale_table() {
        let library = std::fs::read(concat!(env!("OUT_DIR"), "/luau-build/libluauvm.a")).unwrap();
        let names: Vec<&[u8]> = library.split(|byte| *byte == 0).collect();
        let has = |name: &str| names.contains(&name.as_bytes());
        assert!(has("coinop_strtod") && has("coinop_pow"));
        for name in
            ["__ctype_b_loc", "__ctype_tolower_loc", "__ctype_toupper_loc", "isalpha", "toupper", "strcoll"]
        {
            assert!(!has(name), "{name}");
        }
    }
}
