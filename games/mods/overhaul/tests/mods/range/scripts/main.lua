-- Spawns what a test types, at a distance from the duck: "duck:wasp 0 80".

local flight = require("duck:flight")

local range = {}

function range.input(event)
  if event.type == "text" then
    local id, x, y = event.text:match("(%S+) (%S+) (%S+)")
    local duck = flight.duck()
    flight.spawn(id, { x = duck.x + x, y = duck.y + y, speed = 0, scrolls = 0 })
  end
end

return range
