-- Score boards: the ten best scores under each name that a game picks. They are kept on this machine, and those that
-- the manifest declares also on the player's leaderboard server, if one is set.

local boards = require("internal.boards")
local check = require("internal.check")
local disabled = require("internal.disabled")
local entering = require("internal.entering")
local online = require("internal.online")
local screen_data = require("internal.screen_data")

---@class ScoreEntry
---@field name string
---@field score number
---@field mods? table<string, string> The version of each mod that it was played with, by id.
---@field id? integer On an online board: what `server.watch` takes.
---@field seed? number Of the run, for a score that the server refused.

---@class OnlineBoard
---@field entries ScoreEntry[] Best first; none while it is out of reach.
---@field reason string? Why it is out of reach, in words for the player.
---@field latest integer? The rank of the entry that the player has just made.
---@field replaces boolean It stands in for the board on this machine.

local scores = { PLACES = boards.PLACES }

---A board as the server has it; nil when no server is set, or the manifest does not declare the board.
---@param board string
---@return OnlineBoard?
function scores.online(board)
  return online.board(check.key(board, "board"))
end

---@param board string
---@return OnlineBoard?
local function stand_in(board)
  return online.replaces(board) and online.board(board) or nil
end

---A board's entries, best first. The list is the caller's own to change.
---@param board string
---@return ScoreEntry[]
function scores.list(board)
  local theirs = stand_in(check.key(board, "board"))
  return theirs and theirs.entries or boards.list(board)
end

---Whether a board can be shown and entered now, and if not, why.
---@param board string
---@return boolean available
---@return string? reason Words for the player.
function scores.status(board)
  local reason = disabled.reason(check.key(board, "board")) or (stand_in(board) or {}).reason
  return reason == nil, reason
end

---Disables a board until `scores.enable`, until the game closes, or until the mod that asks is switched off. Its
---entries are kept.
---@param board string
---@param reason string Words for the player.
function scores.disable(board, reason)
  disabled.add(check.key(board, "board"), check.words(reason, "reason"))
end

---Undoes `scores.disable`.
---@param board string
function scores.enable(board)
  disabled.remove(check.key(board, "board"))
end

---The place that a score would take, or nil when it does not qualify.
---@param board string
---@param score number
---@return integer? rank
function scores.qualifies(board, score)
  check.key(board, "board")
  check.finite(score, "score")
  return scores.status(board) and boards.place(scores.list(board), score) or nil
end

---Enters a score if it qualifies, and announces `base:score_entered`. If it would make the online board's top ten, the
---latest run is sent there too.
---@param board string
---@param name string
---@param score number
---@return integer? rank
function scores.add(board, name, score)
  check.key(board, "board")
  name = check.words(name, "name")
  check.finite(score, "score")
  return scores.status(board) and entering.enter(board, name, score, false) or nil
end

---The place that a name would be asked for. Where only the server could take the score and would not, says why.
---@param board string
---@param score number
---@return integer? rank
local function rank_to_offer(board, score)
  local own_rank, online_rank = entering.own_rank(board, score), entering.online_rank(board, score)
  if own_rank or not online_rank then
    return own_rank
  end
  local reason, kind = online.obstacle(board)
  if kind == "too_long" then
    -- The run was a fair one, so its score is kept.
    entering.enter(board, entering.last_name(), score, false)
  elseif reason and online.replaces(board) then
    online.tell_refusal(reason)
  end
  return not reason and online_rank or nil
end

---If a score can be entered, here or online, opens a dialog that asks for a name and enters it. The present scene's
---`resume` then gets `{ name = ..., rank = ... }`, or nil when the player skips.
---@param board string
---@param score number
---@return boolean asked
function scores.offer(board, score)
  check.key(board, "board")
  check.finite(score, "score")
  local rank = scores.status(board) and rank_to_offer(board, score) or nil
  if rank then
    boards.claim(board)
    scene.push("name_dialog", { board = board, score = score, rank = rank })
  end
  -- A mod's offer leaves the score that the game has kept alone.
  if not system.calling_mod() then
    if rank then
      entering.hold(board, score, true)
    elseif (entering.held() or {}).board == board then
      save.standing = nil
    end
  end
  return rank ~= nil
end

---@class BoardOptions: ExitOptions
---@field title? string
---@field filled? boolean Medals colour their whole row and not its letters, which suits a light theme.
---@field highlight? integer The rank of a row to pick out.

---Shows a board over the present scene.
---@param board string
---@param options? BoardOptions
function scores.open(board, options)
  scene.push("leaderboard", screen_data.leaderboard(board, check.type(options or {}, "table", "options")))
end

return scores
