-- Which kind of dot comes next. A game may feature some kinds: each of those is dealt as soon as it is due, so that
-- the player is sure to meet it, and more often from then on.

local def_scripts = require("base:def_scripts")
local mode = require("mode")
local spawning = require("base:spawning")

---@class FeaturedKind
---@field id string
---@field from_level integer In this game, which may differ from its definition's.
---@field is_dealt? boolean

local picking = {}

---@param only string[]? With no list, all are allowed.
---@param id string
---@return boolean
local function allows(only, id)
  for _, listed in ipairs(only or { id }) do
    if mode.short(listed) == mode.short(id) then
      return true
    end
  end
  return false
end

---The kinds that can turn up in the present mode, on one level or another.
---@return string[] ids
local function kinds_in_mode()
  local in_mode = (mode.current() or {}).dots
  local ids = {}
  for id, def in pairs(defs.dots) do
    if allows(def.modes, state.mode) and allows(in_mode, id) and not def_scripts.is_off(id, def, "dots") then
      table.insert(ids, id)
    end
  end
  return ids
end

---The present mode's kinds that arrive after its first level, in the order in which they do.
---@return string[] ids
function picking.later_kinds()
  local ids = {}
  for _, id in ipairs(kinds_in_mode()) do
    if defs.dots[id].from_level > 1 and defs.dots[id].weight > 0 then
      table.insert(ids, id)
    end
  end
  table.sort(ids, function(a, b)
    local first = defs.dots[a].from_level
    local second = defs.dots[b].from_level
    return first < second or first == second and a < b
  end)
  return ids
end

---@param count integer
---@return FeaturedKind[]
local function pick_lineup(count)
  local ids = picking.later_kinds()
  local lineup = {}
  for place = 1, math.min(count, #ids) do
    local id = table.remove(ids, random.stream("lineup")(#ids))
    lineup[place] = { id = id, from_level = place + 1 }
  end
  return lineup
end

---A lock features the kinds that arrive on its level. When none does, the earlier ones take turns.
---@return FeaturedKind[]
local function featured_by_lock()
  local arriving = {}
  local earlier = {}
  for _, id in ipairs(picking.later_kinds()) do
    local kind = { id = id, from_level = defs.dots[id].from_level }
    if kind.from_level == state.level then
      table.insert(arriving, kind)
    elseif kind.from_level < state.level then
      table.insert(earlier, kind)
    end
  end
  if #arriving > 0 or #earlier == 0 then
    return arriving
  end
  return { earlier[state.level % #earlier + 1] }
end

---Chooses the kinds that a new game features.
function picking.begin()
  local lineup = mode.rules().lineup
  if lineup then
    state.featured = pick_lineup(lineup)
  elseif state.lock then
    state.featured = featured_by_lock()
  else
    state.featured = {}
  end
end

---@param id string
---@return FeaturedKind?
local function find_featured(id)
  for _, kind in ipairs(state.featured) do
    if kind.id == id then
      return kind
    end
  end
  return nil
end

---@param id string
---@return number weight 0 while it is not due.
local function present_weight(id)
  local def = defs.dots[id]
  local featured = find_featured(id)
  if featured then
    return featured.from_level <= state.level and def.weight * mode.rules().featured_weight or 0
  end
  local last_level = mode.rules().lineup and 1 or state.level
  return def.from_level <= last_level and def.weight or 0
end

---Picks the next dot's kind. The stream is its own, so that a new kind moves no dot.
---@return string? id
function picking.next_kind()
  local entries = {}
  for _, id in ipairs(kinds_in_mode()) do
    local featured = find_featured(id)
    if featured and not featured.is_dealt and featured.from_level <= state.level then
      featured.is_dealt = true
      return id
    end
    table.insert(entries, { id = id, weight = present_weight(id) })
  end
  local picked = spawning.pick(entries, random.stream("dots"))
  return picked and picked.id
end

return picking
