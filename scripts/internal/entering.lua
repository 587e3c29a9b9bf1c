-- Enters a score wherever it belongs, and keeps it in the save until then. A score that has been given a name is
-- never dropped: it goes on a board, into the runtime's outbox, or among those that the server does not have.

local boards = require("internal.boards")
local check = require("internal.check")
local online = require("internal.online")
local saved = require("internal.saved")
local settings = require("settings")
local text = require("internal.text")

local entering = {}

---The name for a score that nobody was asked about.
---@return string
function entering.last_name()
  local name = text.trim(text.shown(tostring(settings.get("player_name"))))
  return name ~= "" and name or text.shown(tr("nameless"))
end

---The place that a score would take on this machine, unless the server's board stands in for that.
---@param board string
---@param score number
---@return integer?
function entering.own_rank(board, score)
  return not online.replaces(board) and boards.place(boards.list(board), score) or nil
end

---The place that a score would take on the server's board, while that is in reach and no mod is in the way.
---@param board string
---@param score number
---@return integer?
function entering.online_rank(board, score)
  local theirs = online.board(board)
  return theirs and not theirs.reason and not online.mods() and boards.place(theirs.entries, score) or nil
end

---@param board string
---@param name string
---@param score number
---@param was_asked boolean The player typed the name, so the score is kept even if the boards have changed since.
---@return integer? rank
function entering.enter(board, name, score, was_asked)
  local theirs = online.board(board)
  local is_replaced = online.replaces(board)
  local own_rank = entering.own_rank(board, score)
  local rank = own_rank
  if own_rank then
    boards.add(board, { name = name, score = score, mods = online.mods() })
  end
  if theirs and not online.mods() then
    local online_rank = entering.online_rank(board, score)
    -- While the server is out of reach, the board on this machine tells whether a score is worth sending later.
    if online_rank or (theirs.reason and own_rank) or (was_asked and not own_rank) then
      local reason, kind = online.obstacle(board)
      if not reason then
        online.send(board, name)
        rank = is_replaced and online_rank or rank
      elseif not own_rank then
        boards.keep_unsent(board, { name = name, score = score }, is_replaced)
      end
      if reason and not (own_rank and kind == "unfinished") then
        online.tell_refusal(reason)
      end
    end
  end
  if rank then
    emit("score_entered", { board = board, name = name, score = score, rank = rank })
  end
  return rank
end

---Keeps a score in the save, in place of the last one, until it is entered or dropped.
---@param board string
---@param score number
---@param is_offered boolean? The name dialog is open for it.
function entering.hold(board, score, is_offered)
  boards.claim(board)
  save.standing = {
    board = board,
    score = score,
    mods = online.mods(),
    offered = is_offered,
    replaced = online.replaces(board) or nil,
  }
end

---@return { board: string, score: number, offered: boolean?, replaced: boolean? }?
function entering.held()
  local held = saved.read(save, "standing")
  return check.is_key(held.board) and check.is_finite(held.score) and held or nil
end

---Enters the score that is held. Its run is gone or unfinished, so it cannot go online.
---@param name string?
---@return integer? rank On the board that the player sees.
function entering.enter_held(name)
  local held = entering.held()
  save.standing = nil
  if not held then
    return nil
  end
  name = name or entering.last_name()
  if held.replaced == true then
    boards.keep_unsent(held.board, { name = name, score = held.score }, true)
    return nil
  end
  local rank = boards.add(held.board, { name = name, score = held.score, mods = boards.mods_of(held) })
  if rank then
    emit("score_entered", { board = held.board, name = name, score = held.score, rank = rank })
  end
  return rank
end

return entering
