-- The store: base's shelves, with the whole scene as the preview.

local achievements = require("base:achievements")
local flow = require("internal.screens.flow")
local outfit = require("outfit")
local parts = require("internal.screens.parts")
local shelves = require("base:store")
local shop = require("base:shop")
local slots = require("slots")
local stage = require("internal.screens.stage")

local PERCH = { x = 320, y = 290, scale = 2.4 }

---@type Scene
local store = { enter = shelves.reset, input = flow.input }

---An item on its own: a sky, or a duck in the present colour that wears nothing else.
---@param id string
---@return ui.Widget
local function picture(id)
  local slot = shop.slot_of(id)
  local worn = { color = shop.worn("color") }
  worn[slot] = id
  return ui.canvas({
    width = "100%",
    height = "100%",
    draw = function(width, height)
      if slot == "background" then
        outfit.paint_sky(worn, width, height, 0, 12)
      else
        draw.rect(0, 0, width, height, { color = "#86ccf8", to_color = "#d9f4ff", radius = 12 })
        stage.paint_portrait(worn, width, height)
      end
    end,
  })
end

local function cheer()
  scene.data().cheered = scene.time()
  fx.burst("confetti", PERCH.x, PERCH.y + 120, { count = 40, scale = 0.8 })
end

store.on = { ["base:item_bought"] = cheer }

function store.tick()
  stage.tick_trail(shelves.preview(), PERCH)
end

function store.draw(now)
  local worn, cheered = shelves.preview(), scene.data().cheered
  stage.draw_backdrop(worn)
  stage.draw_duck(worn, PERCH, now, cheered and now < cheered + 0.7 and "quack" or nil)
end

function store.screen()
  return shelves.screen({
    picture = picture,
    on_cancel = flow.home,
    buttons = {
      parts.button("home", flow.home, { grow = 1 }),
      parts.button("achievements", achievements.open, { grow = 1 }),
      slots.widgets("store"),
    },
  })
end

return store
