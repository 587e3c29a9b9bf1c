-- What a flight leaves behind, however it ends. Its score, and whatever the stats have not counted yet, are in the save
-- all along, so a flight that is cut short by closing or restarting the game is settled at the next start.

local boards = require("internal.boards")
local scores = require("base:scores")
local settings = require("base:settings")
local standing = require("base:standing")
local stats = require("base:stats")
local toast = require("base:toast")

local record = {}

---@class Leg
---@field distance number
---@field seconds number
---@field score number

---The name that goes on the score board and the stats card.
---@return string
function record.player_name()
  local name = settings.get("player_name"):match("^%s*(.-)%s*$")
  return name ~= "" and name or tr("nameless")
end

---Keeps the flight's score as it is now.
function record.keep_score()
  local board = boards.of_flight()
  if board and run.active() and not run.options().practice and not state.quit then
    standing.keep(board.name, state.score)
  end
end

---Keeps the part of the flight that `flew` has not announced yet.
---@param leg Leg
function record.keep_leg(leg)
  if run.active() then
    save.leg = leg
  end
end

---Adds a part of the flight to the stats.
---@param leg Leg
function record.count_leg(leg)
  save.leg = nil
  stats.record("duck:distance", leg.distance)
  stats.record("duck:time", leg.seconds)
  stats.record("duck:score", leg.score)
end

local function count_kept_leg()
  if save.leg then
    record.count_leg(save.leg)
  end
end

---Enters a flight that has reached game over.
---@param result { score: integer, practice: boolean }
---@return integer? rank
function record.finish(result)
  count_kept_leg()
  standing.drop()
  local board = boards.of_flight()
  if not board or result.practice or state.quit then
    return nil
  end
  return scores.add(board.name, record.player_name(), result.score)
end

---Enters the score that has been kept, if there is one, and tells the player of a high score.
function record.enter_kept_score()
  local rank = standing.enter(record.player_name())
  if rank then
    toast.show({
      title = { id = "duck:high_scores" },
      text = { id = rank == 1 and "duck:over_first" or "duck:over_rank", values = { rank = rank } },
      sprite = "base:icon_trophy",
    })
    sound.play(rank == 1 and "base:first_place" or "base:high_score")
  end
end

---Enters a flight that was left before game over, if there is one.
function record.settle()
  count_kept_leg()
  record.enter_kept_score()
end

---Enters the flight, if there is one, and closes the game.
function record.quit()
  if run.active() then
    -- Some ticks may pass before the game has closed, and they must not enter the flight again.
    state.quit = true
    standing.enter(record.player_name())
  end
  system.quit()
end

return record
