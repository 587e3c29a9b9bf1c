-- The four controls: `paint`, `bomb_size`, `background` and `bombs`. A game reads them from
-- `state.controls`, and each change is also saved for the next one.

local settings = require("base:settings")

local NAMES = { "paint", "bomb_size", "background", "bombs" }

local controls = {}

---@param name string
---@param value boolean|number|string
local function set(name, value)
  state.controls[name] = value
  settings.set("cube-catcher:" .. name, value)
end

---@return table
function controls.saved()
  local values = {}
  for _, name in ipairs(NAMES) do
    values[name] = settings.get("cube-catcher:" .. name)
  end
  return values
end

---Puts the controls in place for a new game.
---@param given table? Without them, each has its default.
function controls.begin(given)
  state.controls = {}
  for _, name in ipairs(NAMES) do
    if given then
      state.controls[name] = given[name]
    else
      state.controls[name] = defs.settings[name].default
    end
  end
end

---The ids of every paint or background, in their `order`.
---@param kind "paints"|"backgrounds"
---@return string[]
function controls.choices(kind)
  local all, ids = defs[kind], {}
  for id in pairs(all) do
    ids[#ids + 1] = id
  end
  table.sort(ids, function(a, b)
    return all[a].order < all[b].order or (all[a].order == all[b].order and a < b)
  end)
  return ids
end

---A saved choice, or the first one if it came from a mod that has gone.
---@param kind "paints"|"backgrounds"
---@param id string
---@return string
function controls.existing(kind, id)
  return defs[kind][id] and id or controls.choices(kind)[1]
end

---The colour of the cubes.
---@return string
function controls.color()
  return defs.paints[controls.existing("paints", state.controls.paint)].color
end

---@param id string
function controls.set_paint(id)
  set("paint", id)
  for _, cube in ipairs(world.all("cube")) do
    cube.color = controls.color()
  end
end

---@param size number
function controls.set_bomb_size(size)
  set("bomb_size", size)
end

---@param on boolean
function controls.set_bombs(on)
  set("bombs", on)
end

function controls.next_background()
  local ids = controls.choices("backgrounds")
  local present = controls.existing("backgrounds", state.controls.background)
  for index, id in ipairs(ids) do
    if id == present then
      set("background", ids[index % #ids + 1])
    end
  end
  scene.data().fade = { from = present, time = scene.time() }
  sound.play("swoosh")
end

return controls
