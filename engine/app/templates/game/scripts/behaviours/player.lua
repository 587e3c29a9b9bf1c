-- Follows the pointer when that moves, and otherwise the keys or a pad.

local WIDTH = 1280

---@type Behaviour
local behaviour = {}

function behaviour.spawn(player)
  player.pointer = input.pointer()
end

function behaviour.tick(player, dt)
  local x = player.x + input.axis("steer") * defs.rules.main.player_speed * dt
  local pointer = input.pointer()
  if pointer ~= player.pointer then
    x, player.pointer = pointer, pointer
  end
  local reach = player.size[1] / 2
  player.x = math.clamp(x, reach, WIDTH - reach)
end

return behaviour
