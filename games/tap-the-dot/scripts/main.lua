-- Tap the Dot. The rules are in rules.lua, the screens in scenes/, the HUD in widgets/ and the painting in view/.

local board = require("board")
local mode = require("mode")

local game = {}

function game.start()
  scene.push("menu")
end

---A game cannot go on once the mod that its mode came from has been removed.
function game.reloaded()
  if state.mode and not mode.current() then
    scene.reset("menu")
  end
end

game.on = {
  ["base:run_started"] = board.enter_kept,
  hit = function()
    board.keep(state.score)
  end,
}

return game
