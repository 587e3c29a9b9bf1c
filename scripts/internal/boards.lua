-- The score boards in the save, and beside each the scores that were meant for its server and are not there.

local allowance = require("internal.allowance")
local calendar = require("internal.calendar")
local check = require("internal.check")
local saved = require("internal.saved")
local text = require("internal.text")

local PLACES = 10
---A sound list has at most `PLACES` entries, so this only bounds the work on a damaged one.
local MAX_READ = 100

local boards = { PLACES = PLACES }

---The place that a score would take. The earlier entry wins a tie.
---@param entries ScoreEntry[]
---@param score number
---@return integer?
function boards.place(entries, score)
  local rank = 1
  while entries[rank] and entries[rank].score >= score do
    rank = rank + 1
  end
  return score > 0 and rank <= PLACES and rank or nil
end

---Puts an entry in its place, if it has one.
---@param entries ScoreEntry[]
---@param entry ScoreEntry
---@return integer? rank
local function insert(entries, entry)
  local rank = boards.place(entries, entry.score)
  if rank then
    table.insert(entries, rank, entry)
    entries[PLACES + 1] = nil
  end
  return rank
end

---A copy of the versions by id in the `mods` of something in the save; nil when there are none.
---@param stored table
---@return table<string, string>?
function boards.mods_of(stored)
  if type(stored.mods) ~= "table" then
    return nil
  end
  local mods = {}
  for id, version in pairs(stored.mods) do
    if type(id) == "string" and type(version) == "string" then
      mods[id] = version
    end
  end
  return next(mods) and mods or nil
end

---A copy of the entries that have a score, whatever has become of their names.
---@param section "boards"|"unsent"
---@param board string
---@return ScoreEntry[]
local function read(section, board)
  local stored = saved.read(saved.read(save, section), board)
  local entries = {}
  for index = 1, MAX_READ do
    local entry = stored[index]
    if type(entry) == "table" then
      local name = entry.name
      insert(entries, {
        name = (type(name) == "string" or check.is_finite(name)) and text.shown(tostring(name)) or "?",
        score = saved.number(entry.score),
        mods = boards.mods_of(entry),
        seed = check.is_finite(entry.seed) and entry.seed or nil,
      })
    end
  end
  return entries
end

---@param board string
---@return ScoreEntry[]
function boards.list(board)
  return read("boards", board)
end

---@param board string
---@return boolean
local function is_declared(board)
  for _, id in ipairs(server.boards()) do
    if id == board then
      return true
    end
  end
  return false
end

---Makes a board that a mod is about to use, while the mod is there to be counted against. The boards that it
---uses day by day count as one, as it cannot make the days pass faster.
---@param board string
function boards.claim(board)
  local name, date = calendar.split(board)
  if date and calendar.is_current(date) then
    board = name
  end
  if saved.read(save, "boards")[board] == nil and system.calling_mod() and not is_declared(board) then
    allowance.spend("boards")
    saved.write(save, "boards")[board] = {}
  end
end

---@param board string
---@param entry ScoreEntry
---@return integer? rank
function boards.add(board, entry)
  local entries = boards.list(board)
  local rank = insert(entries, entry)
  if rank then
    boards.claim(board)
    saved.write(save, "boards")[board] = entries
  end
  return rank
end

---The best of the scores that the server does not have.
---@param board string
---@return ScoreEntry[]
function boards.unsent(board)
  return read("unsent", board)
end

---@param entries ScoreEntry[]
---@param entry ScoreEntry
---@return ScoreEntry?
local function find(entries, entry)
  for _, other in ipairs(entries) do
    if other.name == entry.name and other.score == entry.score and other.seed == entry.seed then
      return other
    end
  end
  return nil
end

---Keeps a score that will not go online, where the player can see it. The run's `seed` tells it from an equal one, as
---the same refusal may be heard twice.
---@param board string
---@param entry { name: string, score: number, seed: number? }
---@param is_replaced boolean The server's board stands in for the one on this machine.
function boards.keep_unsent(board, entry, is_replaced)
  local unsent = boards.unsent(board)
  local plain = { name = entry.name, score = entry.score }
  if entry.seed and find(unsent, entry) or not is_replaced and find(boards.list(board), plain) then
    return
  end
  if insert(unsent, entry) then
    saved.write(save, "unsent")[board] = unsent
    if is_replaced then
      boards.add(board, plain)
    end
  end
end

return boards
