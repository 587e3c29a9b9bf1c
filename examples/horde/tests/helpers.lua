local helpers = {}

---Launches straight into a run.
function helpers.start(name)
  local game = launch({ start = name })
  game.wait(0.05)
  return game
end

---The entities of one definition.
function helpers.all(game, id)
  local found = {}
  for _, entity in ipairs(game.entities()) do
    if entity.def == "horde:" .. id then
      table.insert(found, entity)
    end
  end
  return found
end

---The oldest entity of that definition, or nil.
function helpers.find(game, id)
  return helpers.all(game, id)[1]
end

---A hero's level in an upgrade, or 0.
function helpers.level_of(game, hero, id)
  for _, owned in ipairs(helpers.find(game, hero).upgrades) do
    if owned.id == id then
      return owned.level
    end
  end
  return 0
end

---Launches into a run with the mod in `tests/mods/short`.
function helpers.start_short(name)
  local game = launch({ start = name, mods = { "tests/mods/short" } })
  game.wait(0.05)
  return game
end

---Waits until a scene is on top.
function helpers.wait_for(game, name, seconds)
  local deadline = game.time() + seconds
  while game.scene() ~= "horde:" .. name do
    expect.truthy(game.time() < deadline, "the scene " .. name .. " in time")
    game.wait(0.25)
  end
  game.wait(0.3)
end

return helpers
