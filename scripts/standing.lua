-- The score of a run that is still going. It is kept in the save, so that a run which is left by any way, a crash
-- included, can still be entered on its board.

local online = require("internal.online")
local scores = require("scores")

local standing = {}

---Notes the score that the run has now, in place of the last one, with the mods that it is played with. It does nothing
---outside a run, or in a replay.
---@param board string
---@param score number
function standing.keep(board, score)
  if type(board) ~= "string" or type(score) ~= "number" or score - score ~= 0 then
    error("standing.keep needs a board's name and a finite score", 2)
  end
  if run.active() and not run.replaying() then
    save.standing = scores.qualifies(board, score) and { board = board, score = score, mods = online.mods() }
      or nil
  end
end

---Forgets the score that was kept. A game does this when the run finishes, and enters its result as usual.
function standing.drop()
  save.standing = nil
end

---Enters the score that was kept, once, and announces `base:score_entered`. A server takes only finished runs, so this
---is for the board on this machine.
---@param name string
---@return integer? rank Nil when nothing was kept, or it no longer qualifies.
function standing.enter(name)
  if type(name) ~= "string" then
    error("standing.enter needs the player's name", 2)
  end
  local kept = save.standing
  standing.drop()
  local rank = kept and not online.replaces(kept.board) and scores.qualifies(kept.board, kept.score)
  if not rank then
    return nil
  end
  local entries = scores.list(kept.board)
  table.insert(entries, rank, { name = name, score = kept.score, mods = kept.mods })
  entries[scores.PLACES + 1] = nil
  save.boards = save.boards or {}
  save.boards[kept.board] = entries
  emit("score_entered", { board = kept.board, name = name, score = kept.score, rank = rank })
  return rank
end

return standing
