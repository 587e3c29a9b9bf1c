-- Turns each shot that it touches into a coin, until Frost wears off.

local flight = require("duck:flight")

---@type Behaviour
local freeze = {}

function freeze.tick(ring)
  -- Duck's own clock is read, not copied, so a mod that patches the duration is obeyed.
  if not packs.duck.state.active["volcano:frost"] then
    world.remove(ring)
  end
end

function freeze.collide(_, shot)
  -- A geyser or a beam is too big to freeze, and must still be dodged.
  if not shot.pierces then
    fx.burst("shatter", shot.x, shot.y)
    sound.play("shatter")
    flight.spawn(defs.rules["duck:main"].loot, { x = shot.x, y = shot.y })
    world.remove(shot)
    state.frozen = (state.frozen or 0) + 1
  end
end

return freeze
