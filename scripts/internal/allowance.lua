-- Counts what base keeps on a mod's behalf, so that no mod can make its save or its state grow without end.

local saved = require("internal.saved")

local LIMITS = {
  boards = { most = 100, what = "score boards" },
  stat_keys = { most = 2000, what = "keys of stats" },
  disabled_boards = { most = 100, what = "disabled boards" },
  toasts = { most = 100, what = "toasts waiting" },
  toast_holds = { most = 100, what = "holds on toasts" },
}

local allowance = {}

---Fails unless a mod may have one more.
---@param kind "boards"|"stat_keys"|"disabled_boards"|"toasts"|"toast_holds"
---@param count number How many it has.
function allowance.check(kind, count)
  local limit = LIMITS[kind]
  if count >= limit.most then
    error(("a mod can have at most %d %s"):format(limit.most, limit.what), 0)
  end
end

---Counts one more thing in the save against the mod that is behind the present call, if there is one.
---@param kind "boards"|"stat_keys"
function allowance.spend(kind)
  local mod = system.calling_mod()
  if mod then
    local count = math.max(0, saved.number(saved.read(saved.read(save, "mod_usage"), mod)[kind]))
    allowance.check(kind, count)
    saved.write(saved.write(save, "mod_usage"), mod)[kind] = count + 1
  end
end

return allowance
