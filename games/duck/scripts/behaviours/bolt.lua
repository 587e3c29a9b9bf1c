-- Draws a jagged bolt of lightning that fills the entity's `size`.

local JOINTS = 9

---@type Behaviour
local bolt = {}

function bolt.spawn(entity)
  fx.burst("hit_sparks", entity.x, defs.rules.main.ground, { color = entity.color, scale = 2 })
  fx.shake(defs.feel.main.boss_shake / 2, 0.2)
end

function bolt.draw(entity, x, y)
  local width, height = entity.size[1], entity.size[2]
  local function joint(index)
    local side = index % 2 * 2 - 1
    local jitter = math.sin(index * 7 + math.floor(entity.age * 20) * 3)
    return x + side * width * (0.25 + 0.15 * jitter), y + (index / JOINTS - 0.5) * height
  end
  for _, pen in ipairs({ { "hud_ink", 28 }, { entity.color, 22 }, { "#ffffff", 9 } }) do
    for index = 1, JOINTS do
      local x1, y1 = joint(index - 1)
      local x2, y2 = joint(index)
      draw.line(x1, y1, x2, y2, { color = pen[1], width = pen[2], layer = entity.layer })
    end
  end
end

return bolt
