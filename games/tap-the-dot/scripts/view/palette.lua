-- The colours of each level.

---@class Palette
---@field sky string
---@field haze string
---@field ring string
---@field dot string

local palette = {}

---@param level integer
---@return Palette
function palette.of(level)
  local ids = defs.feel.main.palettes
  return defs.palettes[ids[(level - 1) % #ids + 1]]
end

---A level's colours, on their way from the last level's.
---@param level integer
---@param reached Mark? When the level began; nil for the first.
---@param now number
---@return Palette
function palette.fading(level, reached, now)
  local to = palette.of(level)
  local progress = reached and tween.ease("out_quad", (now - reached.time) / defs.feel.main.palette_fade) or 1
  if progress == 1 then
    return to
  end
  local from = palette.of(level - 1)
  return {
    sky = draw.mix(from.sky, to.sky, progress),
    haze = draw.mix(from.haze, to.haze, progress),
    ring = draw.mix(from.ring, to.ring, progress),
    dot = to.dot,
  }
end

return palette
