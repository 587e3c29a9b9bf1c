//! Keeps the heap in huge pages only once a game is large enough to gain from them.
//!
//! The allocator asks for them from the start. They make passes over a large world about a tenth quicker, but a small
//! game touches only parts of each, so they nearly double its heap, and clearing them holds up its first frame.

#![expect(unsafe_code)]

use std::{
    ffi::{c_int, c_void},
    fs,
    ops::Range,
    sync::{Once, OnceLock},
    thread,
};

/// A game that has once listed this many sprites in a frame is large.
const MANY_SPRITES: usize = 1000;

const MADV_HUGEPAGE: c_int = 14;
const MADV_NOHUGEPAGE: c_int = 15;
const MADV_COLLAPSE: c_int = 25;

/// The addresses that have been kept to small pages.
static HEAP: OnceLock<Range<usize>> = OnceLock::new();

unsafe extern "C" {
    fn madvise(start: *mut c_void, length: usize, advice: c_int) -> c_int;
}

/// From now on the heap grows by small pages.
pub(crate) fn avoid() {
    let Ok(mappings) = fs::read_to_string("/proc/self/maps") else { return };
    // The allocator takes its blocks, that text's among them, from one large mapping.
    if let Some(heap) = mapping_at(&mappings, mappings.as_ptr().addr()) {
        advise(HEAP.get_or_init(|| heap), MADV_NOHUGEPAGE);
    }
}

/// Moves the heap to huge pages, for good, if this frame shows that the game is large.
pub(crate) fn note_frame(sprites: usize) {
    static MOVED: Once = Once::new();
    if sprites >= MANY_SPRITES
        && let Some(heap) = HEAP.get()
    {
        MOVED.call_once(|| {
            // Copying the heap takes longer than a frame. Before Linux 6.1 the kernel gets round to it by itself.
            let _ = thread::Builder::new().name("huge pages".into()).spawn(|| {
                advise(heap, MADV_HUGEPAGE);
                advise(heap, MADV_COLLAPSE);
            });
        });
    }
}

/// A kernel that refuses leaves the pages as they were, which only costs speed or memory.
fn advise(addresses: &Range<usize>, advice: c_int) {
    // SAFETY: these kinds of advice change the size of the pages, and nothing that is in them.
    unsafe { madvise(addresses.start as *mut c_void, addresses.len(), advice) };
}

fn mapping_at(mappings: &str, address: usize) -> Option<Range<usize>> {
    let addresses_in = |line: &str| {
        let (start, end) = line.split(' ').next()?.split_once('-')?;
        Some(usize::from_str_radix(start, 16).ok()?..usize::from_str_radix(end, 16).ok()?)
    };
    mappings.lines().filter_map(addresses_in).find(|addresses| addresses.contains(&address))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_leads_to_its_own_mapping() {
        let mappings = "1000-3000 r-xp 00000000 fe:00 12 /bin/a-b\n3000-a000 rw-p 00000000 00:00 0\n";
        assert_eq!(mapping_at(mappings, 0x3000), Some(0x3000..0xa000));
        assert_eq!(mapping_at(mappings, 0xa000), None);
    }
}
