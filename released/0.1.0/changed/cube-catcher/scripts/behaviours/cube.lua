-- A falling cube: it pops into being, tumbles, and lights up once it is worth catching.

local mode = require("internal.mode")
local solid = require("internal.view.solid")

local POP_TIME = 0.22
---Pixels below the midline over which the glow comes on.
local GLOW_DEPTH = 24

---@type Behaviour
local cube = {}

function cube.spawn(entity)
  entity.axis, entity.turn = math.random(0, 359), math.random(0, 359)
end

function cube.draw(entity, x, y)
  local feel = defs.feel.main
  local grown = math.lerp(0.5, 1, tween.ease("out_back", entity.age / POP_TIME))
  local size, depth = feel.cube_size * entity.scale * grown, y - mode.rules().midline
  if depth >= 0 then
    local glow = math.min(1, 0.5 + depth / GLOW_DEPTH)
    draw.circle(x, y, size * 0.9, { color = "paper", blur = 22, alpha = 0.6 * glow, layer = -1 })
    -- The midline ripples where the cube went through it.
    local spread = tween.ease("out_cubic", depth / (2 * size))
    local style = { color = "paper", alpha = 1 - spread, layer = -1 }
    draw.ellipse(x, y - depth, size * (0.8 + 1.4 * spread), 7, style)
  end
  solid.draw(x, y, {
    size = size,
    colors = world.has_tag(entity, "prism") and feel.rainbow or { entity.color },
    emblem = entity.emblem,
    axis = entity.axis,
    -- Turning with its height keeps it smooth between ticks.
    turn = entity.turn + y * feel.tumble,
  })
end

return cube
