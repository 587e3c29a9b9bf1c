-- Swings the duck up and down, and leaves its speed across alone.

local sway = {}

function sway.tick(duck)
  duck.vy = 150 * math.cos(2 * duck.age)
end

return sway
