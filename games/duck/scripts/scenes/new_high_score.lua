-- The top ten with a new entry in it, and a fuss. Its data has the `board`, and the entry's `rank`.

local board = require("internal.screens.board")
local flow = require("internal.screens.flow")
local new_entries = require("internal.new_entries")
local parts = require("internal.screens.parts")
local shop = require("base:shop")
local stage = require("internal.screens.stage")

local CONFETTI_EVERY = 1.6
local RAYS, RAY_LENGTH = 12, 900

---@class NewHighScore: Scene
local new_high_score = { input = flow.input }

function new_high_score.confetti()
  local _, height = system.size()
  fx.burst("confetti", math.random(80, 460), height)
end

function new_high_score.enter(data)
  board.enter(data)
  data.rank = new_entries.rank(data.board)
  new_entries.forget(data.board)
  new_high_score.confetti()
  timer.every(CONFETTI_EVERY, new_high_score.confetti)
end

function new_high_score.tick()
  stage.tick_attached(shop.outfit(), board.perch())
end

function new_high_score.draw(now)
  local worn, perch = shop.outfit(), board.perch()
  stage.draw_backdrop(worn)
  for ray = 1, RAYS do
    draw.group({ x = perch.x, y = perch.y, angle = now * 8 + ray * 360 / RAYS, layer = -60 }, function()
      draw.polygon({ 0, 0, RAY_LENGTH, -110, RAY_LENGTH, 110 }, { color = "#fff3b0", alpha = 0.35 })
    end)
  end
  stage.draw_duck(worn, perch, now, now % CONFETTI_EVERY < 0.5 and "quack" or nil)
end

function new_high_score.screen()
  local rank = scene.data().rank
  local cheer = parts.banner(tr(rank == 1 and "cheer_first" or "cheer", { name = flow.player_name() }), 26)
  return board.screen({ parts.banner(tr("new_high_score"), 54, "sunshine"), cheer }, false, rank)
end

return new_high_score
