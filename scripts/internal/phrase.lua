-- Words that are kept in the state by their ids, and translated only when they are shown. So the state, and its hash,
-- are the same in every language.

local check = require("internal.check")
local text = require("internal.text")

local MAX_VALUES = 8

---@class Phrase
---@field id? string A `strings` definition, as `pack:id`.
---@field values? table<string, string|number> For its placeholders.

---@class KeptPhrase: Phrase
---@field achievement? string Stands for its name.
---@field reason? string As the runtime words it.

local phrase = {}

---A copy of a caller's phrase that is fit to keep.
---@param given table
---@param name string What the caller knows it as.
---@return Phrase
function phrase.checked(given, name)
  local id = given.id
  if type(id) ~= "string" or not id:find(":", 1, true) or not defs.strings[id] then
    error(('`%s.id` must be one of the `strings`, as "pack:id", not %s'):format(name, check.describe(id)), 3)
  end
  local values, count = {}, 0
  for key, value in pairs(check.type(given.values or {}, "table", name .. ".values")) do
    count = count + 1
    if count > MAX_VALUES then
      error(("`%s.values` can have at most %d entries"):format(name, MAX_VALUES), 3)
    end
    values[check.words(key, name)] = type(value) == "number" and value or check.words(value, name)
  end
  return { id = id, values = values }
end

---What the player reads. A reload may have taken away what a phrase names.
---@param kept Phrase|string|nil
---@return string?
function phrase.shown(kept)
  if type(kept) ~= "table" then
    return kept --[[@as string?]]
  end
  ---@cast kept KeptPhrase
  if kept.achievement then
    local name = (defs.achievements[kept.achievement] or {}).name
    return name and text.shown(name)
  elseif kept.reason then
    return text.shown((tr("as_reason", { reason = kept.reason }):gsub("`", ""):gsub("^%l", string.upper)))
  end
  return defs.strings[kept.id] and text.shown(tr(kept.id, kept.values))
end

return phrase
