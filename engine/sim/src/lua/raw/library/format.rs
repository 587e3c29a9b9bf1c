//! `string.format`. Luau's leaves numbers to the C library, whose text differs between systems and locales.

use std::{ffi::c_int, mem};

use mlua::ffi;

use super::{allow_interrupt, directive::Directive, text_argument};

/// How much of a text is quoted between two looks at the interrupt hook.
const PIECE_BYTES: usize = 1 << 16;

pub(super) unsafe extern "C-unwind" fn format(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Luau calls this with room on the stack, where errors may be raised. The arguments stay on the
    // stack, with the buffer above them.
    unsafe {
        let last_argument = ffi::lua_gettop(state);
        let mut rest = text_argument(state, 1);
        let mut buffer: ffi::luaL_Strbuf = mem::zeroed();
        ffi::luaL_buffinit(state, &mut buffer);
        let mut add = |bytes: &[u8]| {
            ffi::luaL_addlstring(&mut buffer, bytes.as_ptr().cast(), bytes.len());
            allow_interrupt(state);
        };
        let mut argument = 1;
        while let Some(mark) = rest.iter().position(|byte| *byte == b'%') {
            if rest.get(mark + 1) == Some(&b'%') {
                add(&rest[..=mark]);
                rest = &rest[mark + 2..];
                continue;
            }
            add(&rest[..mark]);
            rest = &rest[mark + 1..];
            let directive = match Directive::take(&mut rest) {
                Ok(directive) => directive,
                Err(problem) => ffi::luaL_error(state, c"%s".as_ptr(), problem.as_ptr()),
            };
            argument += 1;
            if argument > last_argument {
                ffi::luaL_error(state, c"missing argument #%d".as_ptr(), argument);
            }
            let number = || ffi::luaL_checknumber(state, argument);
            match directive.letter {
                b'c' => add(&directive.character(number())),
                b'd' | b'i' | b'o' | b'u' | b'x' | b'X' => add(&directive.integer(number())),
                b'e' | b'E' | b'f' | b'g' | b'G' => add(&directive.fraction(number())),
                b's' => add(&directive.text(text_argument(state, argument))),
                b'q' => quote(text_argument(state, argument), &mut add),
                other => {
                    ffi::luaL_error(state, c"invalid option '%%%c' to 'format'".as_ptr(), c_int::from(other))
                }
            }
        }
        add(rest);
        ffi::luaL_pushresult(&mut buffer);
    }
    1
}

fn quote(text: &[u8], add: &mut impl FnMut(&[u8])) {
    add(b"\"");
    for piece in text.chunks(PIECE_BYTES) {
        let mut quoted = Vec::with_capacity(piece.len());
        for &byte in piece {
            match byte {
                b'"' | b'\\' | b'\n' => quoted.extend([b'\\', byte]),
                b'\r' => quoted.extend(b"\\r"),
                0 => quoted.extend(b"\\000"),
                _ => quoted.push(byte),
            }
        }
        add(&quoted);
    }
    add(b"\"");
}
