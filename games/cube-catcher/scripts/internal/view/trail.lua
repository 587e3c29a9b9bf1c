-- Paints the trail of a sweep, which thins as it ages.

local OVER_PARTICLES = 3
---Pixels, at the pointer.
local WIDTH = 16
local STROKES =
  { { color = "night", extra = 5 }, { color = "flame", extra = 0 }, { color = "#ffffff", extra = -6 } }

---@class TrailPiece
---@field time number
---@field from_x number
---@field from_y number
---@field x number
---@field y number

local trail = {}

---@param pieces TrailPiece[]
---@param now number
function trail.draw(pieces, now)
  local life = defs.feel.main.trail_time
  for _, stroke in ipairs(STROKES) do
    for _, piece in ipairs(pieces) do
      local width = (WIDTH + stroke.extra) * math.min(1, 1 - (now - piece.time) / life)
      if width > 0 then
        local style = { color = stroke.color, width = width, layer = OVER_PARTICLES }
        draw.line(piece.from_x, piece.from_y, piece.x, piece.y, style)
      end
    end
  end
end

return trail
