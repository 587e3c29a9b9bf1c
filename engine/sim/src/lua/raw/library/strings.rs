//! Searching, replacing and repeating. Luau's matcher looks at the interrupt hook between its steps, so only a
//! single step that would take long is refused.

use std::{ffi::c_int, mem, ptr};

use mlua::ffi;

use super::{allow_interrupt, call_original, text_argument};
use crate::limits::{MAX_CAPTURED_BYTES, MAX_SEARCH_WORK, MAX_SET_WORK};

/// Captures that do not count towards that, so that any text can have two of its parts swapped.
const FREE_CAPTURES: usize = 2;
/// Copying even an empty capture takes as long as copying this much.
const MIN_CAPTURE_BYTES: usize = 64;
/// How much is copied between two looks at the interrupt hook.
const PIECE_BYTES: usize = 1 << 20;
/// Luau refuses a longer string before it allocates one.
const MAX_LUAU_STRING_BYTES: usize = 1 << 30;

pub(super) unsafe extern "C-unwind" fn find(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this where errors may be raised, and the arguments stay on the stack.
    unsafe {
        let text = text_argument(state, 1);
        if text.len().saturating_mul(text_argument(state, 2).len()) > MAX_SEARCH_WORK {
            let message = c"`string.find` was given too long a text and pattern: their lengths multiplied pass the limit of %d";
            ffi::luaL_error(state, message.as_ptr(), MAX_SEARCH_WORK as c_int);
        }
        if ffi::lua_toboolean(state, 4) != 0 { call_original(state) } else { search(state) }
    }
}

/// `match` and `gmatch`.
pub(super) unsafe extern "C-unwind" fn search(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this where errors may be raised, and the arguments stay on the stack.
    unsafe {
        let text = text_argument(state, 1);
        let pattern = text_argument(state, 2);
        let is_too_much = |length: usize| text.len().saturating_mul(length) > MAX_SET_WORK;
        if is_too_much(pattern.len()) && is_too_much(longest_repeated_set(pattern)) {
            let message = c"this pattern repeats too long a set for its text: their lengths multiplied pass the limit of %d";
            ffi::luaL_error(state, message.as_ptr(), MAX_SET_WORK as c_int);
        }
        call_original(state)
    }
}

pub(super) unsafe extern "C-unwind" fn gsub(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this where errors may be raised, and the arguments stay on the stack.
    unsafe {
        let capture_bytes = text_argument(state, 1).len().max(MIN_CAPTURE_BYTES);
        if ffi::lua_type(state, 3) == ffi::LUA_TSTRING
            && captures_in(text_argument(state, 3))
                .saturating_sub(FREE_CAPTURES)
                .saturating_mul(capture_bytes)
                > MAX_CAPTURED_BYTES
        {
            let message = c"`string.gsub` was given too long a replacement: its captures past the second, times the text's length, pass the limit of %d MiB";
            ffi::luaL_error(state, message.as_ptr(), (MAX_CAPTURED_BYTES >> 20) as c_int);
        }
        search(state)
    }
}

/// A long result is filled piece by piece, so a pack that may not have so much is stopped before it is written.
pub(super) unsafe extern "C-unwind" fn rep(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this where errors may be raised. The text and the buffer stay on the stack. Each copy
    // ends within `total`, and reads only what has been written.
    unsafe {
        let text = text_argument(state, 1);
        let count = usize::try_from(ffi::luaL_checkinteger_(state, 2)).unwrap_or(0);
        let total = text.len().saturating_mul(count);
        if total <= PIECE_BYTES || total > MAX_LUAU_STRING_BYTES {
            return call_original(state);
        }
        let mut buffer: ffi::luaL_Strbuf = mem::zeroed();
        let start = ffi::luaL_buffinitsize(state, &mut buffer, total).cast::<u8>();
        ptr::copy_nonoverlapping(text.as_ptr(), start, text.len());
        let longest_piece = PIECE_BYTES.next_multiple_of(text.len());
        let mut written = text.len();
        while written < total {
            allow_interrupt(state);
            let piece = written.min(longest_piece).min(total - written);
            ptr::copy_nonoverlapping(start, start.add(written), piece);
            written += piece;
        }
        ffi::luaL_pushresultsize(&mut buffer, total);
    }
    1
}

/// The length of the longest `[...]` that has a `*` or a `+` after it.
fn longest_repeated_set(pattern: &[u8]) -> usize {
    let mut longest = 0;
    let mut at = 0;
    while at < pattern.len() {
        at += match pattern[at..] {
            [b'%', b'b', ..] => 4,
            [b'%', ..] => 2,
            [b'[', ..] => {
                let length = set_length(&pattern[at..]);
                if matches!(pattern.get(at + length), Some(b'*' | b'+')) {
                    longest = longest.max(length);
                }
                length
            }
            _ => 1,
        };
    }
    longest
}

/// The length of the set that starts `pattern`. Its first member may be a `]`.
fn set_length(pattern: &[u8]) -> usize {
    let mut at = if pattern.get(1) == Some(&b'^') { 2 } else { 1 };
    while at < pattern.len() {
        at += if pattern[at] == b'%' { 2 } else { 1 };
        if pattern.get(at) == Some(&b']') {
            break;
        }
    }
    at + 1
}

/// How many of `%0` to `%9` a replacement holds.
fn captures_in(replacement: &[u8]) -> usize {
    let mut bytes = replacement.iter();
    let mut captures = 0;
    while bytes.any(|byte| *byte == b'%') {
        captures += usize::from(bytes.next().is_some_and(u8::is_ascii_digit));
    }
    captures
}
