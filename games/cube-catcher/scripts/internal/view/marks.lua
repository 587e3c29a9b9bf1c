-- Paints what has just happened: flying pieces, rings and points. Each picture is worked out from its age.

local mode = require("mode")
local solid = require("internal.view.solid")

---@class FieldMark
---@field kind "bolt"|"catch"|"chain"|"early"|"explosion"|"hurt"|"ripple"|"whiff"
---@field time number
---@field x number
---@field y number
---@field color string
---@field scale number
---@field points integer
---@field rainbow? boolean For a prism.
---@field reach? number Pixels that a bomb's blast reached.
---@field are_points_hidden? boolean
---@field length? integer Of a chain.
---@field from_x? number Where a bolt of lightning began.
---@field from_y? number

local PIECES = 8
---Pixels that a piece is thrown, and that it has fallen by the end.
local THROW, FALL = 170, 330
local BEHIND_CUBES, OVER_PARTICLES = -1, 3
local BOLT_BENDS = 8
---Pixels that the praise for a chain keeps from either side, and from the midline.
local PRAISE_MARGIN, PRAISE_RISE = 260, 30

local marks = {}

---Paints one kind of mark, with `t` going from 0 to 1 over its life.
---@type table<string, fun(mark: FieldMark, t: number)>
local painters = {}

---@param mark FieldMark
---@param t number
---@param radius number
---@param width number
local function ring(mark, t, radius, width)
  if t < 1 then
    local spread = math.lerp(0.3, 1, tween.ease("out_cubic", t))
    draw.arc(mark.x, mark.y, radius * spread, 0, 360, { color = "paper", width = width * (1 - t) })
  end
end

---@param mark FieldMark
---@param t number
---@param radius number
local function flash(mark, t, radius)
  if t < 1 then
    local style = { color = "paper", points = 8, inner = 0.5 / (1 + t), angle = mark.x }
    draw.star(mark.x, mark.y, radius * (1 - t * t), style)
  end
end

---@param x number
---@param y number
---@param t number
---@param text string
---@param size number
---@param color string
local function popping_text(x, y, t, text, size, color)
  local scale = tween.ease("out_back", t * 5) * (1 - tween.ease("in_cubic", t * 4 - 3))
  local style = {
    color = color,
    size = size,
    weight = 900,
    align = "center",
    valign = "middle",
    outline_width = 4,
    outline_color = "ink",
  }
  draw.group({ x = x, y = y, scale = scale }, function()
    draw.text(text, 0, 0, style)
  end)
end

---Words that rise from a mark, but stay in its half of the screen.
---@param mark FieldMark
---@param t number
---@param text string
---@param size number
---@param color string
local function caption(mark, t, text, size, color)
  local midline = mode.rules().midline
  local highest = mark.y >= midline and midline + size / 2 or size
  popping_text(mark.x, math.max(mark.y - 20 - 70 * tween.ease("out_cubic", t), highest), t, text, size, color)
end

---@param mark FieldMark
---@return string
local function points_text(mark)
  return mark.points < 0 and tostring(mark.points) or tr("points", { value = mark.points })
end

---The cube comes apart into eight smaller ones.
---@param mark FieldMark
---@param t number
local function pieces(mark, t)
  local feel = defs.feel.main
  local size, thrown = feel.cube_size * mark.scale * 0.46 * (1 - t * t), tween.ease("out_cubic", t)
  for piece = 1, PIECES do
    -- The place of the catch stands in for a random number, so that no two bursts are alike.
    local angle = 2 * math.pi * piece / PIECES + mark.y
    local reach = 22 + THROW * thrown * (0.75 + 0.3 * math.sin(piece * 2.4 + mark.x))
    solid.draw(mark.x + reach * math.cos(angle), mark.y + reach * math.sin(angle) + FALL * t * (t - 0.35), {
      size = size,
      colors = { mark.rainbow and feel.rainbow[piece % #feel.rainbow + 1] or mark.color },
      axis = math.deg(angle) + 90,
      turn = piece * 50 + t * 520,
    })
  end
end

function painters.catch(mark, t)
  -- A burst must not hide what can still be caught.
  draw.group({ layer = BEHIND_CUBES }, function()
    ring(mark, t * 2.4, 125 * mark.scale, 16)
    pieces(mark, t)
    flash(mark, t * 7, 95 * mark.scale)
  end)
  local color = mark.points > 1 and "yellow" or "paper"
  if not mark.are_points_hidden then
    caption(mark, t, points_text(mark), mark.rainbow and 60 or 42, color)
  end
end

---It stays between the hint and the midline, where it covers neither them nor the points of its catches.
function painters.chain(mark, t)
  local x = math.clamp(mark.x, PRAISE_MARGIN, system.size() - PRAISE_MARGIN)
  local text = tr("chain_of", { count = mark.length, points = points_text(mark) })
  popping_text(x, mode.rules().midline - PRAISE_RISE, t, text, math.min(26 + 2 * mark.length, 42), "paper")
end

function painters.hurt(mark, t)
  ring(mark, t * 2, 150, 22)
  caption(mark, t, mark.points < 0 and points_text(mark) or tr("ouch"), 64, "red")
end

function painters.bolt(mark, t)
  local width = 9 * (1 - t * 2.2)
  if width <= 0 then
    return
  end
  local from_x, from_y = mark.from_x or mark.x, mark.from_y or mark.y
  for _, style in ipairs({ { color = "night", width = width * 1.7 }, { color = "#ffe94a", width = width } }) do
    local x, y = from_x, from_y
    for bend = 1, BOLT_BENDS do
      local swerve = bend < BOLT_BENDS and 20 * math.sin(bend * 2.6 + mark.x) or 0
      local next_x = math.lerp(from_x, mark.x, bend / BOLT_BENDS) + swerve / 2
      local next_y = math.lerp(from_y, mark.y, bend / BOLT_BENDS) + swerve
      draw.line(x, y, next_x, next_y, style)
      x, y = next_x, next_y
    end
  end
end

function painters.early(mark, t)
  caption(mark, t, tr("too_high"), 26, "paper")
end

function painters.explosion(mark, t)
  draw.group({ layer = BEHIND_CUBES }, function()
    ring(mark, t * 1.8, math.max(mark.reach or 0, 170 * mark.scale), 26)
    flash(mark, t * 6, 150 * mark.scale)
  end)
  if not mark.are_points_hidden then
    caption(mark, t, points_text(mark), 52, "yellow")
  end
end

function painters.ripple(mark, t)
  ring(mark, t * 2.8, 80, 8)
end

function painters.whiff(mark, t)
  local reach = 13 * (1 - tween.ease("in_cubic", t * 2.2))
  for _, style in ipairs({ { color = "ink", width = reach * 0.8 }, { color = "paper", width = reach * 0.4 } }) do
    draw.line(mark.x - reach, mark.y - reach, mark.x + reach, mark.y + reach, style)
    draw.line(mark.x - reach, mark.y + reach, mark.x + reach, mark.y - reach, style)
  end
end

---@param list FieldMark[]
---@param now number
function marks.draw(list, now)
  draw.group({ layer = OVER_PARTICLES }, function()
    for _, mark in ipairs(list) do
      local t = math.max(0, now - mark.time) / defs.feel.main.mark_time
      if t < 1 then
        painters[mark.kind](mark, t)
      end
    end
  end)
end

return marks
