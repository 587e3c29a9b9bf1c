-- A part of the pilot: pulls coins in while a power-up or an upgrade has a `magnet`.

---@type PilotBehaviour
local attract_coins = {}

function attract_coins.tick(duck)
  if state.hearts == 0 or state.boost.magnet == 0 then
    return
  end
  for _, coin in ipairs(world.in_circle(duck.x, duck.y, state.boost.magnet, "coin")) do
    local angle = math.atan2(duck.y - coin.y, duck.x - coin.x)
    coin.vx, coin.vy = math.cos(angle) * duck.pull, math.sin(angle) * duck.pull
  end
end

return attract_coins
