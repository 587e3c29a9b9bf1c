-- A falling cube: it pops into being, tumbles, and lights up once it is worth catching.

local cube_view = require("internal.view.cube")
local mode = require("mode")

local POP_TIME = 0.22
---Pixels below the midline over which the glow comes on.
local GLOW_DEPTH = 24
---Pixels from a cube's centre up to its hint, and down to the dots that count its hits.
local HINT_RISE, DOTS_DROP = 92, 58
local DOT_PITCH = 20

---@type Behaviour
local cube = {}

function cube.spawn(entity)
  entity.axis, entity.turn = math.random(0, 359), math.random(0, 359)
end

---The first cube of a kind says what it does, until it is time to catch it.
---@param entity Entity
---@param x number
---@param y number
local function draw_hint(entity, x, y)
  local def = entity.is_first and defs.cubes[entity.cube]
  local alpha = math.clamp((mode.rules().midline - y) / GLOW_DEPTH + 2, 0, 1)
  if not (def and def.hint) or alpha == 0 then
    return
  end
  local text = tr(def.hint)
  local style = { color = "ink", size = 19, weight = 800, align = "center", valign = "middle" }
  local half = draw.measure(text, style) / 2 + 12
  local middle = math.max(half, math.min(x, system.size() - half))
  draw.group({ x = middle, y = y - HINT_RISE, alpha = alpha, layer = 3 }, function()
    draw.rect(
      -half,
      -16,
      2 * half,
      32,
      { color = "paper", radius = 16, outline_width = 2, outline_color = "ink" }
    )
    draw.text(text, 0, 0, style)
  end)
end

---A dot for each hit that it still takes.
---@param entity Entity
---@param x number
---@param y number
local function draw_hits_left(entity, x, y)
  local left = entity.hits_needed - (entity.hits or 0)
  for dot = 1, left do
    local style = { color = "yellow", outline_width = 3, outline_color = "night" }
    draw.circle(x + (dot - (left + 1) / 2) * DOT_PITCH, y + DOTS_DROP * entity.scale, 9, style)
  end
end

function cube.draw(entity, x, y)
  local feel = defs.feel.main
  local grown = math.lerp(0.5, 1, tween.ease("out_back", (entity.age - (entity.hit_at or 0)) / POP_TIME))
  local size, depth = feel.cube_size * entity.scale * grown, y - mode.rules().midline
  if depth >= 0 then
    local glow = math.min(1, 0.5 + depth / GLOW_DEPTH)
    draw.circle(x, y, size * 0.9, { color = "paper", blur = 22, alpha = 0.6 * glow, layer = -1 })
    -- The midline ripples where the cube went through it.
    local spread = tween.ease("out_cubic", depth / (2 * size))
    local style = { color = "paper", alpha = 1 - spread, layer = -1 }
    draw.ellipse(x, y - depth, size * (0.8 + 1.4 * spread), 7, style)
  end
  cube_view.draw(entity, x, y, {
    size = size,
    colors = entity.face_colors or world.has_tag(entity, "prism") and feel.rainbow or { entity.color },
    axis = entity.axis,
    -- Turning with its height keeps it smooth between ticks.
    turn = entity.turn + y * feel.tumble,
  })
  if entity.hits_needed then
    draw_hits_left(entity, x, y)
  end
  draw_hint(entity, x, y)
end

return cube
