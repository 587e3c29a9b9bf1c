-- How to Play: each thing that falls against the clock, with a few words. A mod's cubes and threats are listed too, if
-- they have a `name` and a `hint`.

local bomb_view = require("internal.view.bomb")
local controls = require("internal.controls")
local cube_view = require("internal.view.cube")
local menu = require("base:menu")
local saw_view = require("internal.view.saw")
local spawning = require("base:spawning")

---Pixels along a picture's side, and its scale beside the thing in play.
local PICTURE, SCALE = 116, 0.74

---@type Scene
local guide = { overlay = true }

local function close()
  scene.pop()
end

---@param def table An entity's definition.
---@param x number
---@param y number
---@param scale number
local function paint_cube(def, x, y, scale)
  local size = defs.feel.main.cube_size * scale
  local paint = defs.paints[controls.existing("paints", controls.saved().paint)].color
  local colors = def.face_colors or def == defs.entities.prism and defs.feel.main.rainbow or { paint }
  cube_view.draw(def, x, y, { size = size, colors = colors, axis = 20, turn = x + 50 * scene.time() })
end

---@param center number
local function paint_chain(center)
  for index = -1, 1 do
    paint_cube(defs.entities.cube, center + 36 * index, center + 26 * index, 0.42)
  end
  draw.line(center - 50, center - 36, center + 50, center + 36, { color = "night", width = 9 })
  draw.line(center - 50, center - 36, center + 50, center + 36, { color = "flame", width = 5 })
end

---@param def table An entity's definition.
---@param center number
local function paint_threat(def, center)
  if def.sprite then
    draw.sprite(def.sprite, center, center, { height = PICTURE * SCALE })
  else
    saw_view.draw(center, center, { scale = SCALE, time = scene.time() })
  end
end

---@param name string One of the `strings`, as is the hint.
---@param hint string
---@param paint fun(center: number)
---@return ui.Widget
local function entry(name, hint, paint)
  local picture = ui.canvas({
    width = PICTURE,
    min_width = PICTURE,
    height = PICTURE,
    draw = function()
      paint(PICTURE / 2)
    end,
  })
  return ui.panel({
    style = "inset",
    padding = { 8, 12, 8, 6 },
    ui.row({
      gap = 8,
      picture,
      ui.column({
        grow = 1,
        width = 0,
        gap = 2,
        ui.label({ text = tr(name), size = 22, weight = 800 }),
        ui.label({ text = tr(hint), size = 17, wrap = true }),
      }),
    }),
  })
end

---@return ui.Widget[]
local function entries()
  local list = {
    entry("cube", "cube_hint", function(center)
      paint_cube(defs.entities.cube, center, center, SCALE)
    end),
    entry("chain", "chain_hint", paint_chain),
  }
  for _, def in pairs(defs.threats) do
    if def.name and def.hint then
      list[#list + 1] = entry(def.name, def.hint, function(center)
        paint_threat(defs.entities[def.entity], center)
      end)
    end
  end
  list[#list + 1] = entry("bomb", "bomb_hint", function(center)
    bomb_view.draw(center, center + 12, { scale = SCALE, angle = 0, time = scene.time() })
  end)
  for _, id in ipairs(spawning.in_order("cubes")) do
    local def = defs.cubes[id]
    if def.name and def.hint then
      list[#list + 1] = entry(def.name, def.hint, function(center)
        paint_cube(defs.entities[def.entity], center, center, SCALE)
      end)
    end
  end
  return list
end

function guide.screen()
  return menu.dialog({
    title = tr("guide_title"),
    width = 1160,
    on_cancel = close,
    buttons = {
      { id = "back", text = tr("back"), sprite = "base:icon_back", focus = true, on_click = close },
    },
    ui.scroll({ max_height = 480, ui.grid({ columns = 3, gap = 12, entries() }) }),
  })
end

return guide
