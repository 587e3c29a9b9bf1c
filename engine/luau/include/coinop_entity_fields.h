// A shorter way for native code to read and write the fields that an entity's table does not hold itself.
//
// Luau would call the table's `__index` or `__newindex`, and the call costs several times what the field does. Here
// the usual cases are answered without one. Every other case, and every error, is left to those two functions, which
// the interpreter always calls. So they remain the rule, and nothing here may differ from them.
//
// `engine/sim/src/lua/raw/field_access.rs` is the other half.
#pragma once

#include <../src/lgc.h>
#include <../src/lstate.h>
#include <../src/lstring.h>
#include <../src/ltable.h>
#include <../src/lvm.h>

namespace coinop
{

// `type` is one of Luau's. A boolean is 0 or 1 in `number`, and a table is an entity with that number.
struct Value
{
    int type;
    double number;
    const char* text;
    size_t length;
};

// Each function returns whether it did the work.
struct FieldAccess
{
    bool (*read)(const FieldAccess* self, double entity, size_t field, Value* result);
    // Gives the type LUA_TNONE for a field that is not overridden.
    bool (*read_override)(const FieldAccess* self, double entity, const Value* name, Value* result);
    bool (*write)(const FieldAccess* self, double entity, size_t field, const Value* value, const Value* chunk);
};

// The list at the start of a living entity's metatable. In the two tables, light userdata is the number of a field
// that the engine holds. READS also has the definition's fields.
enum { READS, WRITES, ACCESS, HAS_OVERRIDES, LIST_LENGTH };

// Scripts cannot make light userdata, and nothing else has this tag.
constexpr int ACCESS_TAG = 7;

inline const TValue* find(const LuaTable* table, const TString* key)
{
    const LuaNode* node = gnode(table, key->hash & (sizenode(table) - 1));
    while (!ttisstring(gkey(node)) || tsvalue(gkey(node)) != key)
    {
        if (gnext(node) == 0)
            return nullptr;
        node += gnext(node);
    }
    return ttisnil(gval(node)) ? nullptr : gval(node);
}

// Null unless it is an entity and the key is a string.
inline const TValue* list_of(const TValue* entity, const TValue* key)
{
    if (!ttistable(entity) || !ttisstring(key))
        return nullptr;
    const LuaTable* metatable = hvalue(entity)->metatable;
    if (!metatable || metatable->sizearray < LIST_LENGTH)
        return nullptr;
    const TValue* access = &metatable->array[ACCESS];
    return ttislightuserdata(access) && lightuserdatatag(access) == ACCESS_TAG ? metatable->array : nullptr;
}

inline const FieldAccess* access_of(const TValue* list)
{
    return static_cast<const FieldAccess*>(pvalue(&list[ACCESS]));
}

// Whether the table has an entity's number.
inline bool number_of(LuaTable* table, double* number)
{
    const TValue* found = luaH_getp(table, reinterpret_cast<void*>(1), 0);
    if (!ttisnumber(found))
        return false;
    *number = nvalue(found);
    return true;
}

inline Value text_of(const TString* text)
{
    return {LUA_TSTRING, 0.0, getstr(text), text->len};
}

inline bool store(lua_State* L, const Value& value, StkId result)
{
    if (value.type == LUA_TNUMBER)
        setnvalue(result, value.number)
    else if (value.type == LUA_TBOOLEAN)
        setbvalue(result, value.number != 0.0)
    else if (value.type == LUA_TSTRING)
        setsvalue(L, result, luaS_newlstr(L, value.text, value.length))
    else if (value.type == LUA_TNIL)
        setnilvalue(result);
    else
        return false;
    return true;
}

// For a field that the engine holds, and for any field of an entity that has overrides. `usual` is what READS has.
LUAU_NOINLINE inline bool ask(lua_State* L, const TValue* list, LuaTable* table, TString* key, const TValue* usual, StkId result)
{
    const FieldAccess* access = access_of(list);
    double entity;
    Value value;
    if (!number_of(table, &entity))
        return false;
    if (ttislightuserdata(usual))
        return access->read(access, entity, reinterpret_cast<size_t>(pvalue(usual)), &value) && store(L, value, result);
    const Value name = text_of(key);
    if (!access->read_override(access, entity, &name, &value))
        return false;
    if (value.type != LUA_TNONE)
        return store(L, value, result);
    setobj2s(L, result, usual);
    return true;
}

LUAU_FORCEINLINE bool read(lua_State* L, const TValue* entity, const TValue* key, StkId result)
{
    const TValue* list = list_of(entity, key);
    if (!list)
        return false;
    LuaTable* table = hvalue(entity);
    const TValue* found = find(table, tsvalue(key));
    if (found)
    {
        L->cachedslot = gval2slot(table, found);
    }
    else
    {
        found = find(hvalue(&list[READS]), tsvalue(key));
        if (!found)
            found = luaO_nilobject;
        if (ttislightuserdata(found) || bvalue(&list[HAS_OVERRIDES]))
            return ask(L, list, table, tsvalue(key), found, result);
    }
    setobj2s(L, result, found);
    return true;
}

inline bool write(lua_State* L, const TValue* entity, const TValue* key, const TValue* given)
{
    const TValue* list = list_of(entity, key);
    if (!list || hvalue(entity)->readonly)
        return false;
    LuaTable* table = hvalue(entity);
    const TValue* field = find(hvalue(&list[WRITES]), tsvalue(key));
    if (!field || find(table, tsvalue(key)))
    {
        TValue* slot = luaH_setstr(L, table, tsvalue(key));
        L->cachedslot = gval2slot(table, slot);
        setobj2t(L, slot, given);
        luaC_barriert(L, table, given);
        return true;
    }

    double number;
    Value value = {ttype(given), 0.0, nullptr, 0};
    if (ttisnumber(given))
        value.number = nvalue(given);
    else if (ttisboolean(given))
        value.number = bvalue(given);
    else if (ttisstring(given))
        value = text_of(tsvalue(given));
    else if (ttistable(given) && !number_of(hvalue(given), &value.number))
        return false;
    if (!number_of(table, &number))
        return false;
    const FieldAccess* access = access_of(list);
    const Value chunk = text_of(ci_func(L->ci)->l.p->source);
    return access->write(access, number, reinterpret_cast<size_t>(pvalue(field)), &value, &chunk);
}

} // namespace coinop

#define luaV_gettable(L, t, key, result) (coinop::read(L, t, key, result) ? void() : (luaV_gettable)(L, t, key, result))
#define luaV_settable(L, t, key, value) (coinop::write(L, t, key, value) ? void() : (luaV_settable)(L, t, key, value))
