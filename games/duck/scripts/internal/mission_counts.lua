-- Counts a flight's events towards the missions that it began with. `state.missions` lists those, and
-- `state.mission_counts` has the count of each that this flight can advance. Neither changes the flight.

local loadout = require("internal.play.loadout")
local missions = require("missions")

local mission_counts = {}

---Whether each field that is named has one of the values that are listed for it.
---@param data any
---@param wanted table<string, any[]>
---@return boolean
local function matches(data, wanted)
  for field, values in pairs(wanted) do
    local found = false
    for _, value in ipairs(values) do
      found = found or type(data) == "table" and data[field] == value
    end
    if not found then
      return false
    end
  end
  return true
end

function mission_counts.begin()
  -- A replay starts from an empty save, so it would finish missions that the player did long ago.
  state.missions = run.replaying() and {} or missions.deal()
  state.mission_counts = {}
  for _, id in ipairs(state.missions) do
    local mission = defs.missions[id]
    if matches(run.options(), mission.options) and (not mission.upgrade or loadout.has(mission.upgrade)) then
      local is_fresh = mission.one_flight or mission.reset_by
      state.mission_counts[id] = is_fresh and 0 or missions.progress(id)
    end
  end
end

---@param mission table
---@param data any
---@return number
local function amount(mission, data)
  if not mission.amount then
    return 1
  end
  local value = type(data) == "table" and data[mission.amount]
  return type(value) == "number" and value or 0
end

---@param event string A full id.
---@param data any
function mission_counts.hear(event, data)
  if not run.active() then
    return
  end
  for id, count in pairs(state.mission_counts or {}) do
    -- A reload may have taken it away.
    local mission = defs.missions[id]
    if mission and mission.reset_by == event then
      state.mission_counts[id] = 0
    elseif mission and mission.event == event and matches(data, mission.where) then
      state.mission_counts[id] = count + amount(mission, data)
      missions.reach(id, state.mission_counts[id])
    end
  end
end

---Adds counting to a pack's handlers, for each event that some mission names.
---@param handlers table<string, fun(data: any)> By full id.
---@return table<string, fun(data: any)> handlers
function mission_counts.listen(handlers)
  local events = {}
  for _, mission in pairs(defs.missions) do
    events[mission.event] = true
    events[mission.reset_by or mission.event] = true
  end
  for event in pairs(events) do
    local handler = handlers[event]
    handlers[event] = function(data)
      if handler then
        handler(data)
      end
      mission_counts.hear(event, data)
    end
  end
  return handlers
end

return mission_counts
