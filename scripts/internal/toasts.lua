-- The queue of toasts. Its clock is the launch's, as a toast may outlast its scene.

local allowance = require("internal.allowance")

local SECONDS = 3.5
local SECONDS_TO_READ = 2
---Base leaves out a notice of its own that would have to wait behind this many.
local MAX_ANNOUNCED = 100

---@class QueuedToast: Toast
---@field from? number When it slides in; nil while toasts are held.
---@field mod? string The mod that asked for it.

---@class ToastHold
---@field name string
---@field mod? string The mod that asked for it.

local toasts = { SECONDS = SECONDS }

---@param wanted? fun(notice: QueuedToast): boolean
---@return QueuedToast[]
local function pending(wanted)
  local now = system.time()
  local queue = {}
  for _, notice in ipairs(state.toasts or {}) do
    if (not notice.from or notice.from + SECONDS > now) and (not wanted or wanted(notice)) then
      queue[#queue + 1] = notice
    end
  end
  return queue
end

---Each that has not begun yet follows the one before it. None has a time while they are held.
---@param queue QueuedToast[]
local function schedule(queue)
  local now = system.time()
  for index, notice in ipairs(queue) do
    if state.toast_holds then
      notice.from = nil
    elseif not notice.from or notice.from > now then
      notice.from = index > 1 and queue[index - 1].from + SECONDS or now
    end
  end
  state.toasts = queue
end

---@param mod string?
---@return integer
local function count_of(mod)
  return #pending(function(notice)
    return notice.mod == mod
  end)
end

---The game's toasts do not wait for those of mods that have not begun.
---@param notice QueuedToast
function toasts.add(notice)
  if notice.mod then
    allowance.check("toasts", count_of(notice.mod))
  end
  local queue = pending()
  local place = #queue + 1
  while not notice.mod and place > 2 and queue[place - 1].mod do
    place = place - 1
  end
  table.insert(queue, place, notice)
  schedule(queue)
end

---Shows a notice of base's own, which never fails.
---@param title string The id of one of base's strings.
---@param words KeptPhrase
---@param sprite string
function toasts.announce(title, words, sprite)
  if count_of(nil) < MAX_ANNOUNCED then
    toasts.add({ title = { id = title }, text = words, sprite = sprite })
  end
end

---@param is_over fun(hold: ToastHold): boolean
local function end_holds(is_over)
  if not state.toast_holds then
    return
  end
  local holds = {}
  for _, hold in ipairs(state.toast_holds) do
    holds[#holds + 1] = not is_over(hold) and hold or nil
  end
  state.toast_holds = holds[1] and holds or nil
  schedule(pending())
end

---A toast that is showing goes, and is shown again afterwards unless there has been time to read it.
---@param name string
function toasts.hold(name)
  local mod, holds, count = system.calling_mod(), state.toast_holds or {}, 0
  for _, hold in ipairs(holds) do
    if hold.mod == mod and hold.name == name then
      return
    end
    count = count + (hold.mod == mod and 1 or 0)
  end
  if mod then
    allowance.check("toast_holds", count)
  end
  holds[#holds + 1] = { name = name, mod = mod }
  state.toast_holds = holds
  schedule(pending(function(notice)
    return not notice.from or system.time() - notice.from < SECONDS_TO_READ
  end))
end

---A mod can end only its own hold. The game's call ends any, as a mod may have been behind its call of `hold`.
---@param name string
function toasts.release(name)
  local mod = system.calling_mod()
  end_holds(function(hold)
    return hold.name == name and (not mod or hold.mod == mod)
  end)
end

---Drops the toasts of some mods, and their holds.
---@param is_gone fun(mod: string): boolean
function toasts.drop_mods(is_gone)
  end_holds(function(hold)
    return hold.mod ~= nil and is_gone(hold.mod)
  end)
  local queue = pending(function(notice)
    return not (notice.mod and is_gone(notice.mod))
  end)
  if #queue < #pending() then
    schedule(queue)
  end
end

---The toast that is due now, if any.
---@return QueuedToast? notice
---@return number age
function toasts.due()
  if not state.toasts or state.toast_holds then
    return nil, 0
  end
  local now = system.time()
  for _, notice in ipairs(state.toasts) do
    local age = now - notice.from
    if age < SECONDS then
      return age >= 0 and notice or nil, age
    end
  end
  return nil, 0
end

return toasts
