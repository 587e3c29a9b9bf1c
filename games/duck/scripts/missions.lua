-- The player's missions: which are on offer, how far each has got, and finishing one. Ids are full ones. This reads the
-- save, so a flight's rules must not depend on it.

local ranks = require("ranks")
local saved = require("internal.saved")
local spawning = require("base:spawning")
local upgrades = require("upgrades")

local IDS = spawning.in_order("missions")

local missions = {}

---@param id string
---@return boolean
function missions.is_done(id)
  return saved.get("missions_done", id, "number") ~= nil
end

---The missions that could be on offer, in the order in which they are dealt: those that have been dealt already, and
---then the rest, with those that were swapped most often last.
---@return string[]
local function waiting()
  local done, dealt = saved.read("missions_done", "number"), saved.read("missions_dealt", "boolean")
  local swaps, ids, places = saved.read("missions_swapped", "number"), {}, {}
  for index, id in ipairs(IDS) do
    local upgrade = defs.missions[id].upgrade
    if not done[id] and (not upgrade or upgrades.owns(upgrade)) then
      table.insert(ids, id)
      places[id] = index + #IDS * (dealt[id] and -1 or swaps[id] or 0)
    end
  end
  table.sort(ids, function(a, b)
    return places[a] < places[b] or places[a] == places[b] and a < b
  end)
  return ids
end

---The missions on offer.
---@return string[]
function missions.current()
  local ids = waiting()
  return { unpack(ids, 1, math.min(#ids, defs.rules.main.missions)) }
end

---As `current`, and keeps them on offer until they are done, even if an upgrade brings an earlier one within reach.
---@return string[]
function missions.deal()
  local ids = missions.current()
  for _, id in ipairs(ids) do
    saved.write("missions_dealt", id, true)
  end
  return ids
end

---Whether there is another mission to swap one for.
---@return boolean
function missions.can_swap()
  return #waiting() > defs.rules.main.missions
end

---Puts a mission behind all the others. It keeps its progress.
---@param id string
function missions.swap(id)
  missions.deal()
  local most = 0
  for _, swaps in pairs(saved.read("missions_swapped", "number")) do
    most = math.max(most, swaps)
  end
  saved.write("missions_dealt", id, nil)
  saved.write("missions_swapped", id, most + 1)
end

---The nearest that the player has come.
---@param id string
---@return number count At most the goal.
function missions.progress(id)
  local goal = defs.missions[id].goal
  return missions.is_done(id) and goal or math.clamp(saved.get("missions_best", id, "number") or 0, 0, goal)
end

---@param id string
local function finish(id)
  local before = #ranks.reached()
  for _, section in ipairs({ "missions_dealt", "missions_swapped", "missions_best" }) do
    saved.write(section, id, nil)
  end
  saved.write("missions_done", id, defs.missions[id].stars)
  emit("mission_done", { def = id })
  local reached = ranks.reached()
  for index = before + 1, #reached do
    emit("rank_reached", { def = reached[index] })
  end
end

---Notes a mission's count, and finishes the mission if that is its goal.
---@param id string
---@param count number
function missions.reach(id, count)
  if count <= missions.progress(id) or missions.is_done(id) then
    return
  elseif count >= defs.missions[id].goal then
    finish(id)
  else
    saved.write("missions_best", id, count)
  end
end

return missions
