-- Base's own part in every game: it puts the saved settings and controls into effect, awards achievements as stats
-- reach their goals, follows the leaderboard server, and shows the toasts.

local achievements = require("achievements")
local controls = require("controls")
local online = require("internal.online")
local settings = require("settings")
local shop = require("shop")
local toast = require("toast")

local base = { notice = toast.widget }

local function apply_settings()
  sound.set_volumes({
    master = settings.get("volume"),
    music = settings.get("music") and 1 or 0,
    effects = settings.get("effects") and 1 or 0,
  })
  fx.set_shaking(settings.get("shake"))
  system.set_fullscreen(settings.get("fullscreen"))
end

local function award_achievements()
  for id in pairs(defs.achievements) do
    local value, goal = achievements.progress(id)
    if value >= goal then
      achievements.unlock(id)
    end
  end
end

---@param unlocked { id: string }
local function celebrate(unlocked)
  -- A replay starts from an empty save, so it earns again what the player has had for a long time.
  if not run.replaying() then
    local definition = defs.achievements[unlocked.id]
    toast.show({
      title = tr("achievement_unlocked"),
      text = definition.name,
      sprite = definition.sprite or "icon_trophy",
    })
    sound.play("achievement")
  end
end

function base.start()
  apply_settings()
  controls.apply()
  local absent = #shop.absent()
  if absent > 0 then
    toast.show({
      title = tr("items_away_title"),
      text = tr("items_away", { count = absent }),
      sprite = "icon_lock",
    })
  end
end

---A new mod's goal may have been met long ago. This waits for the first tick, as packs that listen must have started.
function base.tick()
  if not state.caught_up then
    state.caught_up = true
    award_achievements()
  end
end

function base.reloaded()
  apply_settings()
  controls.apply()
  award_achievements()
  online.note_mods()
end

base.on = {
  setting_changed = apply_settings,
  stat_changed = award_achievements,
  achievement_unlocked = celebrate,
  run_started = online.run_started,
  server_changed = online.hear,
}

return base
