-- Score boards: the ten best scores under each name that a game picks, kept on this machine.

local PLACES = 10

---@class ScoreEntry
---@field name string
---@field score number

local scores = { PLACES = PLACES }

---A board's entries, best first. The list is the caller's own to change.
---@param board string
---@return ScoreEntry[]
function scores.list(board)
  local entries = {}
  for rank, entry in ipairs(save.boards and save.boards[board] or {}) do
    entries[rank] = { name = entry.name, score = entry.score }
  end
  return entries
end

---Whether a board can be shown and entered now, and if not, why.
---@param board string
---@return boolean available
---@return string? reason Words for the player.
function scores.status(board)
  local reason = state.disabled_boards and state.disabled_boards[board]
  return reason == nil, reason
end

---Disables a board until `scores.enable`, or until the game closes. Its entries are kept.
---@param board string
---@param reason string Words for the player.
function scores.disable(board, reason)
  assert(type(reason) == "string", "scores.disable needs a reason to show to the player")
  state.disabled_boards = state.disabled_boards or {}
  state.disabled_boards[board] = reason
end

---Undoes `scores.disable`.
---@param board string
function scores.enable(board)
  if state.disabled_boards then
    state.disabled_boards[board] = nil
  end
end

---The place that a score would take, or nil when it does not qualify. The earlier entry wins a tie.
---@param board string
---@param score number
---@return integer? rank
function scores.qualifies(board, score)
  if not (score > 0 and scores.status(board)) then
    return nil
  end
  local entries, rank = scores.list(board), 1
  while entries[rank] and entries[rank].score >= score do
    rank = rank + 1
  end
  return rank <= PLACES and rank or nil
end

---Enters a score if it qualifies, and announces `base:score_entered`.
---@param board string
---@param name string
---@param score number
---@return integer? rank
function scores.add(board, name, score)
  local rank = scores.qualifies(board, score)
  if rank then
    local entries = scores.list(board)
    table.insert(entries, rank, { name = name, score = score })
    entries[PLACES + 1] = nil
    save.boards = save.boards or {}
    save.boards[board] = entries
    emit("score_entered", { board = board, name = name, score = score, rank = rank })
  end
  return rank
end

---If a score qualifies, opens a dialog that asks for a name and enters it. The present scene's `resume` then gets
---`{ name = ..., rank = ... }`, or nil when the player skips.
---@param board string
---@param score number
---@return boolean asked
function scores.offer(board, score)
  local rank = scores.qualifies(board, score)
  if rank then
    scene.push("name_dialog", { board = board, score = score, rank = rank })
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
  options = options or {}
  scene.push("leaderboard", {
    board = board,
    title = options.title,
    highlight = options.highlight,
    filled = options.filled,
    back = options.back,
    buttons = options.buttons,
  })
end

return scores
