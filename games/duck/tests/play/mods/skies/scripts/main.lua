-- Obeys what a test types, and keeps the sky of a flight in `state`.
-- "fly LEVEL BACKGROUND" starts a flight. "line_up LEVEL BACKGROUND SPRITE..." shows sprites before that sky.

local sky = require("duck:sky")

local skies = {}

function skies.input(event)
  if event.type ~= "text" then
    return
  end
  local ids = {}
  for id in event.text:gmatch("%w+:%S+") do
    table.insert(ids, id)
  end
  local level = table.remove(ids, 1)
  local outfit = { background = table.remove(ids, 1) }
  if event.text:find("^fly") then
    run.start("duck:play", { level = level, outfit = outfit })
  else
    scene.reset("line_up", { level = level, outfit = outfit, sprites = ids })
  end
end

function skies.tick()
  if run.active() then
    local background = run.options().outfit.background or "duck:day"
    state.colors = sky.colors(defs.shop_items[background])
    state.lightning = sky.lightning(scene.time())
  end
end

return skies
