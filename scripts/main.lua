-- Base's own part in every game: it puts the saved settings and controls into effect, awards achievements as stats
-- reach their goals, follows the leaderboard server, and shows the toasts.

local achievements = require("achievements")
local calendar = require("internal.calendar")
local controls = require("controls")
local disabled = require("internal.disabled")
local entering = require("internal.entering")
local keyboard = require("internal.keyboard")
local online = require("internal.online")
local overrides = require("internal.overrides")
local settings = require("settings")
local shop = require("shop")
local toast = require("toast")
local toasts = require("internal.toasts")

---The achievements that a change of each stat can unlock.
---@type table<string, string[]>
local MEASURED_BY = {}
for id, achievement in pairs(defs.achievements) do
  local average = achievement.stat and defs.stats[achievement.stat].average
  for _, stat in ipairs(average and { average.of, average.per } or { achievement.stat }) do
    MEASURED_BY[stat] = MEASURED_BY[stat] or {}
    table.insert(MEASURED_BY[stat], id)
  end
end

local base = { notice = toast.widget }

local function apply_settings()
  sound.set_volumes({
    master = settings.get("volume"),
    music = settings.get("music") and 1 or 0,
    effects = settings.get("effects") and 1 or 0,
  })
  -- The simulation that plays an older recording has none.
  if rawget(sound, "set_latency") then
    sound.set_latency(settings.get("latency") / 1000)
  end
  fx.set_shaking(settings.get("shake"))
  input.set_rumbling(settings.get("rumble"))
  system.set_fullscreen(settings.get("fullscreen"))
end

---@param id string
local function award(id)
  local value, goal = achievements.progress(id)
  if value >= goal then
    achievements.unlock(id)
  end
end

local function award_all()
  for id in pairs(defs.achievements) do
    award(id)
  end
end

---@param change { id: string }
local function award_measured(change)
  for _, id in ipairs(MEASURED_BY[change.id] or {}) do
    award(id)
  end
end

---@param unlocked { id: string }
local function celebrate(unlocked)
  -- A replay starts from an empty save, so it earns again what the player has had for a long time.
  if not run.replaying() then
    local definition = defs.achievements[unlocked.id]
    toasts.announce("achievement_unlocked", { achievement = unlocked.id }, definition.sprite or "icon_trophy")
    sound.play("achievement")
  end
end

---Undoes what some mods have asked of base for this launch, and puts the player's own choices back into effect.
---@param is_gone fun(mod: string): boolean
local function drop_mods(is_gone)
  toasts.drop_mods(is_gone)
  disabled.drop_mods(is_gone)
  overrides.drop_mods(is_gone)
  apply_settings()
  controls.apply()
end

function base.start()
  apply_settings()
  controls.apply()
  local absent = #shop.absent()
  if absent > 0 then
    toasts.announce("items_away_title", { id = "items_away", values = { count = absent } }, "icon_lock")
  end
  -- The game was closed or restarted while it asked for a name.
  state.was_asking = (entering.held() or {}).offered and true or nil
end

---A new mod's goal may have been met long ago. This waits for the first tick, as packs that listen must have started.
function base.tick()
  if not state.caught_up then
    state.caught_up = true
    award_all()
    if state.was_asking and (entering.held() or {}).offered then
      entering.enter_held()
    end
    state.was_asking = nil
  end
end

function base.reloaded()
  local is_loaded = {}
  for _, mod in ipairs(system.mods()) do
    is_loaded[mod.id] = true
  end
  drop_mods(function(mod)
    return not is_loaded[mod]
  end)
  award_all()
  online.note_mods()
end

base.on = {
  setting_changed = apply_settings,
  stat_changed = award_measured,
  achievement_unlocked = celebrate,
  run_started = online.run_started,
  run_finished = online.run_finished,
  server_changed = online.hear,
  keyboard_changed = keyboard.hear,
  date_changed = calendar.hear,
  mod_switched_off = function(off)
    drop_mods(function(mod)
      return mod == off.id
    end)
  end,
}

return base
