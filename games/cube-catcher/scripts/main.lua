-- Cube Catcher. The screens are in scenes/, the rules in internal/ and the painting in internal/view/.

local board = require("internal.board")
local mode = require("internal.mode")

local game = {}

function game.start()
  scene.push("menu")
end

game.on = {
  ["base:run_started"] = board.enter_kept,
  caught = function()
    if mode.rules().clock then
      board.keep(state.score)
    end
  end,
}

return game
