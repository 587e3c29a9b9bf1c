-- Starts Duck with some progress made.

local play = require("play.helpers")

local helpers = {}

helpers.RANGE = "tests/play/mods/range"
helpers.CHORES = "tests/progress/mods/chores"

---Duck's save with so many stars, from a mission of a mod that has gone, and with some upgrades owned and carried.
function helpers.saved(stars, ...)
  local saved = { missions_done = { ["gone:old"] = stars }, upgrades_owned = {}, upgrades_carried = {} }
  for turn, id in ipairs({ ... }) do
    saved.upgrades_owned["duck:" .. id] = true
    saved.upgrades_carried["duck:" .. id] = turn
  end
  return saved
end

---A flight through an empty sky, with some upgrades.
function helpers.range(...)
  local game = launch({ mods = { helpers.RANGE }, save = { duck = helpers.saved(999, ...) } })
  play.click(game, "Start Game")
  return game
end

---The options of the latest flight, without the outfit, as the range heard them.
function helpers.options(game)
  local starts = play.heard(game, "run_started")
  local options = starts[#starts].options
  options.outfit = nil
  return options
end

---Tells the game of a server whose boards are empty.
function helpers.go_online(game, ...)
  local boards = {}
  for _, name in ipairs({ ... }) do
    boards[name] = {}
  end
  game.server({ address = "127.0.0.1:7878", status = "online", boards = boards })
  game.wait(0.1)
end

---The boards to which the game has sent a run.
function helpers.sent(game)
  local boards = {}
  for _, request in ipairs(game.requests()) do
    boards[#boards + 1] = request.type == "submit" and request.board or nil
  end
  return boards
end

return helpers
