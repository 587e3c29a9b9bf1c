-- Puts something on the field when a test types its kind and place, as in "lock 400 450".

local round = require("cube-catcher:round")

local staged = {}

function staged.input(event)
  local kind, x, y = (event.text or ""):match("(%a+) (%d+) (%d+)")
  if not kind then
    return
  end
  local id, place = "cube-catcher:" .. kind, { x = tonumber(x), y = tonumber(y) }
  if defs.cubes[id] then
    round.drop(id, place.x, place.y)
  else
    place.threat = defs.threats[id] and id
    world.spawn(id, place)
  end
end

return staged
