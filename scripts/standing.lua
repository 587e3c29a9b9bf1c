-- The score of a run that is still going. It is kept in the save, so that a run which is left by any way, a crash
-- included, can still be entered on its board.

local check = require("internal.check")
local entering = require("internal.entering")
local scores = require("scores")

local standing = {}

---Notes the score that the run has now, in place of the last one, with the mods that it is played with. It does nothing
---outside a run, or in a replay.
---@param board string
---@param score number
function standing.keep(board, score)
  check.key(board, "board")
  check.finite(score, "score")
  if not run.active() or run.replaying() then
    return
  elseif scores.qualifies(board, score) then
    entering.hold(board, score)
  else
    standing.drop()
  end
end

---Forgets the score that was kept. A game does this when the run finishes, or lets `scores.offer` take it over.
function standing.drop()
  save.standing = nil
end

---Enters the score that was kept, once, and announces `base:score_entered`. A server takes only finished runs, so this
---is for the board on this machine.
---@param name? string The last name that the player gave, by default.
---@return integer? rank Nil when nothing was kept, or it no longer qualifies.
function standing.enter(name)
  return entering.enter_held(name ~= nil and check.words(name, "name") or nil)
end

return standing
