-- Tap the Dot. The rules are in rules.lua, the screens in scenes/ and the painting in view/.

local board = require("board")

local game = {}

function game.start()
  scene.push("menu")
end

game.on = {
  ["base:run_started"] = board.enter_kept,
  hit = function()
    board.keep(state.score)
  end,
}

return game
