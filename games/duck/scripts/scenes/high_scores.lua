-- The top ten, for browsing.

local board = require("internal.screens.board")
local flow = require("internal.screens.flow")
local parts = require("internal.screens.parts")
local shop = require("base:shop")
local stage = require("internal.screens.stage")

---@type Scene
local high_scores = { input = flow.input, enter = board.enter }

function high_scores.tick()
  stage.tick_attached(shop.outfit(), board.perch())
end

function high_scores.draw(now)
  local worn = shop.outfit()
  stage.draw_backdrop(worn)
  stage.draw_duck(worn, board.perch(), now)
end

function high_scores.screen()
  return board.screen({
    ui.image({ sprite = "trophy", height = 96, color = "sunshine" }),
    parts.banner(tr("high_scores"), 64),
  }, board.tabs())
end

return high_scores
