-- Names the keys at the start of a flight, and any upgrades that the player did not choose.

local hud = require("hud")
local loadout = require("internal.play.loadout")
local mode = require("mode")

local LINE_HEIGHT = 32

local hint = {}

---@param player integer
---@return string
local function keys_of(player)
  local names = {}
  for _, action in ipairs({ "up", "left", "down", "right", "shoot" }) do
    names[action] = hud.key_name("duck:" .. action, player)
  end
  local text = tr("hud_how_to_play", names)
  return state.has_second and tr("hud_for_player", { player = player, text = text }) or text
end

---@return string[]
local function lines()
  local found = { keys_of(1), state.has_second and keys_of(2) or nil }
  if (mode.current() or {}).upgrades == "random" then
    for _, upgrade in ipairs(loadout.all()) do
      table.insert(found, 1, tr("hud_upgrade", { name = upgrade.name, text = upgrade.description or "" }))
    end
  end
  return found
end

---@param now number
function hint.draw(now)
  local left = defs.feel.main.hint_time - now
  if left <= 0 then
    return
  end
  local shown = lines()
  local top = defs.rules.main.ground - LINE_HEIGHT * (#shown + 1.5)
  local group = { x = system.size() / 2, alpha = math.min(1, left), layer = hud.BACK_LAYER, fixed = true }
  draw.group(group, function()
    for index, text in ipairs(shown) do
      hud.draw_line(text, top + LINE_HEIGHT * index, 22, "hud_paper")
    end
  end)
end

return hint
