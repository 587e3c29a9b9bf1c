//! Maths that gives the same bits on every machine, which the platform's own library does not.

use std::ffi::c_int;

// It holds Luau itself, whose `^` is the `pow` below.
use coinop_luau as _;
use mlua::{Lua, Table, ffi};

use crate::Result;

macro_rules! functions {
    ($($name:literal => |$first:ident $(, $second:ident)?| $body:expr,)*) => {
        [$(($name, {
            unsafe extern "C-unwind" fn call(state: *mut ffi::lua_State) -> c_int {
                // SAFETY: Luau calls this with room on the stack; an error unwinds past nothing that needs dropping.
                unsafe {
                    let $first = ffi::luaL_checknumber(state, 1);
                    $(let $second = (ffi::lua_isnoneornil(state, 2) == 0).then(|| ffi::luaL_checknumber(state, 2));)?
                    ffi::lua_pushnumber(state, $body);
                }
                1
            }
            call as ffi::lua_CFunction
        })),*]
    };
}

/// Puts the functions into a `math` table.
pub(crate) fn portable_math(lua: &Lua, math: &Table) -> Result<()> {
    let functions = functions! {
        "sin" => |x| libm::sin(x),
        "cos" => |x| libm::cos(x),
        "tan" => |x| libm::tan(x),
        "asin" => |x| libm::asin(x),
        "acos" => |x| libm::acos(x),
        "atan" => |y, x| libm::atan2(y, x.unwrap_or(1.0)),
        "atan2" => |y, x| libm::atan2(y, x.unwrap_or(1.0)),
        "sinh" => |x| libm::sinh(x),
        "cosh" => |x| libm::cosh(x),
        "tanh" => |x| libm::tanh(x),
        "exp" => |x| libm::exp(x),
        "log" => |x, base| logarithm(x, base),
        "log10" => |x| libm::log10(x),
        "pow" => |x, power| libm::pow(x, power.unwrap_or(1.0)),
    };
    for (name, function) in functions {
        // SAFETY: each function above keeps the C API's rules.
        math.raw_set(name, unsafe { lua.create_c_function(function)? })?;
    }
    Ok(())
}

fn logarithm(x: f64, base: Option<f64>) -> f64 {
    match base {
        None => libm::log(x),
        Some(2.0) => libm::log2(x),
        Some(10.0) => libm::log10(x),
        Some(base) => libm::log(x) / libm::log(base),
    }
}
