-- Hangs from a rope, and tips with the sideways `wave` of its motion.

local ROPE_LENGTH = 420

---@type Behaviour
local swing = {}

function swing.tick(entity)
  local wave = entity.motion and entity.motion.wave
  if wave then
    local offset = wave.amplitude * math.sin(2 * math.pi * wave.frequency * entity.age)
    entity.angle = -math.deg(math.atan2(offset, ROPE_LENGTH))
  end
end

function swing.draw(entity, x, y)
  local top = x + math.tan(math.rad(entity.angle)) * y
  draw.line(x, y, top, -8, { color = "hud_ink", width = 9, layer = entity.layer - 1 })
  draw.line(x, y, top, -8, { color = "#d9a866", width = 4, layer = entity.layer - 1 })
end

return swing
