-- Spawns what a test types, such as "duck:wasp 900 330", and keeps the events that it hears.

local flight = require("duck:flight")

local range = { on = {} }

function range.start()
  state.heard = {}
end

function range.input(event)
  if event.type == "text" then
    local id, x, y = event.text:match("(%S+) (%S+) (%S+)")
    flight.spawn(id, { x = tonumber(x), y = tonumber(y) })
  end
end

for id in pairs(defs.events) do
  if id:find("^duck:") then
    range.on[id] = function(data)
      state.heard[id] = state.heard[id] or {}
      table.insert(state.heard[id], data)
    end
  end
end

return range
