// Comes before each of Luau's source files. It replaces what Luau takes from the C library, or leaves to the
// processor, wherever the result would differ between machines or locales.
#pragma once

#ifdef __FAST_MATH__
#error "Games would play out differently with -ffast-math. Take it out of CXXFLAGS."
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#pragma fp_contract(off)
#endif

// These declare the names that are replaced below, so they must be read first.
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <ctype.h>
#include <math.h>
#include <stdlib.h>

// They are in src/lib.rs.
extern "C" {
double coinop_pow(double base, double power);
double coinop_folded_pow(double base, double power);
double coinop_fmod(double number, double divisor);
double coinop_ldexp(double number, int exponent);
double coinop_modf(double number, double* whole);
double coinop_strtod(const char* text, char** end);
unsigned long long coinop_strtoull(const char* text, char** end, int base);
}

inline double coinop_frexp(double number, int* exponent)
{
    *exponent = 0;
    return std::isfinite(number) ? std::frexp(number, exponent) : number;
}

inline int coinop_isdigit(int c) { return c >= '0' && c <= '9'; }
inline int coinop_islower(int c) { return c >= 'a' && c <= 'z'; }
inline int coinop_isupper(int c) { return c >= 'A' && c <= 'Z'; }
inline int coinop_isgraph(int c) { return c > ' ' && c <= '~'; }
inline int coinop_iscntrl(int c) { return (c >= 0 && c < ' ') || c == 127; }
inline int coinop_isspace(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
inline int coinop_isalpha(int c) { return coinop_islower(c) || coinop_isupper(c); }
inline int coinop_isalnum(int c) { return coinop_isalpha(c) || coinop_isdigit(c); }
inline int coinop_ispunct(int c) { return coinop_isgraph(c) && !coinop_isalnum(c); }
inline int coinop_isxdigit(int c) { return coinop_isdigit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F'); }
inline int coinop_tolower(int c) { return coinop_isupper(c) ? c - 'A' + 'a' : c; }
inline int coinop_toupper(int c) { return coinop_islower(c) ? c - 'a' + 'A' : c; }

// The standard headers that are read later name these with `std::`.
namespace std
{
using ::coinop_folded_pow, ::coinop_frexp, ::coinop_pow, ::coinop_strtod, ::coinop_strtoull;
using ::coinop_fmod, ::coinop_ldexp, ::coinop_modf;
using ::coinop_isalnum, ::coinop_isalpha, ::coinop_iscntrl, ::coinop_isdigit, ::coinop_isgraph, ::coinop_islower;
using ::coinop_ispunct, ::coinop_isspace, ::coinop_isupper, ::coinop_isxdigit, ::coinop_tolower, ::coinop_toupper;
} // namespace std

#define strtod coinop_strtod
#define fmod coinop_fmod
#define ldexp coinop_ldexp
#define modf coinop_modf

// Each of Luau's libraries is known by the headers that it is given. This is the bytecode compiler.
#if __has_include(<Luau/Compiler.h>)
#define pow coinop_folded_pow
#else
#define pow coinop_pow
#endif

// This is the VM, or what is built on it.
#if __has_include(<../src/lnumutils.h>)

#define frexp coinop_frexp
#define strtoull coinop_strtoull
#define isalnum coinop_isalnum
#define isalpha coinop_isalpha
#define iscntrl coinop_iscntrl
#define isdigit coinop_isdigit
#define isgraph coinop_isgraph
#define islower coinop_islower
#define ispunct coinop_ispunct
#define isspace coinop_isspace
#define isupper coinop_isupper
#define isxdigit coinop_isxdigit
#define tolower coinop_tolower
#define toupper coinop_toupper

// Luau would let Microsoft's compiler take liberties with `%` and `//`.
#include <luaconf.h>
#undef LUAU_FASTMATH_BEGIN
#undef LUAU_FASTMATH_END
#define LUAU_FASTMATH_BEGIN
#define LUAU_FASTMATH_END

#include <../src/lnumutils.h>

// x86 turns NaN, and a number that is out of range, into the least integer. Other processors must do the same.
#if !defined(__x86_64__) && !defined(_M_X64)
inline int coinop_to_int(double number)
{
    return fabs(number) < 0x1p31 ? int(number) : INT32_MIN;
}

inline int64_t coinop_to_long(double number)
{
    return fabs(number) < 0x1p63 ? int64_t(number) : INT64_MIN;
}

#undef luai_num2int
#undef luai_num2long
#undef luai_num2unsigned
#define luai_num2int(i, d) ((i) = coinop_to_int(d))
#define luai_num2long(i, d) ((i) = coinop_to_long(d))
#define luai_num2unsigned(i, d) ((i) = unsigned(coinop_to_long(d)))
#endif

#endif

// This is the compiler of native code, with the functions that such code falls back on.
#if __has_include(<Luau/CodeGen.h>)
#include "coinop_entity_fields.h"
#endif
