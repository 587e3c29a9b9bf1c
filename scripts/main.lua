-- Puts the saved settings into effect, before the game starts and whenever one changes.

local settings = require("settings")

local base = {}

local function apply_settings()
  sound.set_volumes({
    master = settings.get("volume"),
    music = settings.get("music") and 1 or 0,
    effects = settings.get("effects") and 1 or 0,
  })
  fx.allow_shake(settings.get("shake"))
  system.set_fullscreen(settings.get("fullscreen"))
end

base.start = apply_settings
base.reloaded = apply_settings
base.on = { setting_changed = apply_settings }

return base
