-- Cube Catcher. The screens are in scenes/, the HUD in widgets/, the rules in internal/ and the painting in
-- internal/view/.

local board = require("internal.board")
local mode = require("mode")

local game = {}

function game.start()
  scene.push("menu")
end

---A game cannot go on once the mod that its mode came from has been removed.
function game.reloaded()
  if state.mode and not mode.current() then
    state.mode = nil
    scene.reset("menu")
  end
end

local function keep_score()
  board.keep(state.score)
end

game.on = {
  ["base:run_started"] = board.enter_kept,
  caught = keep_score,
  hurt = keep_score,
}

return game
