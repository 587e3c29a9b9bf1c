//! Hints that fetch memory before a loop needs it. Between two frames the rasteriser empties the caches, and these
//! make a pass over many entities or sprites nearly twice as quick.

/// About as far as a loop gets while memory answers.
const BYTES_AHEAD: usize = 3072;

/// For a loop that works its way up a list, and has come to `item`.
#[inline(always)]
pub fn prefetch_after<T>(item: *const T) {
    prefetch(item.wrapping_byte_add(BYTES_AHEAD));
}

#[inline(always)]
#[allow(unsafe_code)]
pub fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads nothing, so any address will do.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    let _ = address;
}
