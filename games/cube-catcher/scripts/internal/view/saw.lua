-- Paints a saw: a spinning blade round a cross that stays upright.

---Degrees a second. Any faster and the teeth blur into a disc, which is the shape of a bomb.
local SPIN = -260
---Pixels from the centre to the end of each arm of the cross, along either axis.
local CROSS = 9

local saw = {}

---@param x number
---@param y number
---@param look { scale: number, time: number, layer: integer? }
function saw.draw(x, y, look)
  draw.group({ x = x, y = y, scale = look.scale, layer = look.layer }, function()
    draw.sprite("saw", 0, 0, { angle = SPIN * look.time })
    draw.line(-CROSS, -CROSS, CROSS, CROSS, { color = "paper", width = 7 })
    draw.line(-CROSS, CROSS, CROSS, -CROSS, { color = "paper", width = 7 })
  end)
end

return saw
