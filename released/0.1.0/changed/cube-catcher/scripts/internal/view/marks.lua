-- Paints what has just happened: flying pieces, rings and points. Each picture is worked out from its age.

local solid = require("internal.view.solid")

---@class FieldMark
---@field kind "catch"|"early"|"explosion"|"ripple"|"whiff"
---@field time number
---@field x number
---@field y number
---@field color string
---@field scale number
---@field points integer
---@field rainbow? boolean For a prism.
---@field reach? number Pixels that a bomb's blast reached.

local PIECES = 8
---Pixels that a piece is thrown, and that it has fallen by the end.
local THROW, FALL = 170, 330
local OVER_PARTICLES = 3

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

---@param mark FieldMark
---@param t number
---@param text string
---@param size number
---@param color string
local function caption(mark, t, text, size, color)
  local y = math.max(mark.y - 20 - 70 * tween.ease("out_cubic", t), size)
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
  draw.group({ x = mark.x, y = y, scale = scale }, function()
    draw.text(text, 0, 0, style)
  end)
end

---The cube comes apart into eight smaller ones.
---@param mark FieldMark
---@param t number
local function pieces(mark, t)
  local feel = defs.feel.main
  local size, thrown = feel.cube_size * 0.46 * (1 - t * t), tween.ease("out_cubic", t)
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
  ring(mark, t * 2.4, 125, 16)
  pieces(mark, t)
  flash(mark, t * 7, 95)
  local color = mark.points > 1 and "yellow" or "paper"
  caption(mark, t, tr("points", { value = mark.points }), mark.rainbow and 64 or 46, color)
end

function painters.early(mark, t)
  caption(mark, t, tr("too_high"), 26, "paper")
end

function painters.explosion(mark, t)
  ring(mark, t * 1.8, math.max(mark.reach or 0, 170 * mark.scale), 26)
  flash(mark, t * 6, 150 * mark.scale)
  caption(mark, t, tr("points", { value = mark.points }), 52, "yellow")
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
