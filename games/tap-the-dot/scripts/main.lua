-- Tap the Dot. The rules are in rules.lua, the screens in scenes/, the HUD in widgets/ and the painting in view/.

local board = require("board")
local mode = require("mode")
local saved_locks = require("internal.saved_locks")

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

local function keep_score()
  board.keep(state.score)
end

game.on = {
  ["base:run_started"] = board.enter_kept,
  hit = keep_score,
  avoided = keep_score,
  lock_opened = function(event)
    saved_locks.reach(event.level + 1)
  end,
}

return game
