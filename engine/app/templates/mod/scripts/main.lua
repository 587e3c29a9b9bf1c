-- A mod's handlers run after the game's own. Its `state` and `save` are its own, and `packs` has the game's.

---@type Main
local mod = {}

function mod.input(event)
  if event.type == "press" and event.action == "cheer" then
    save.cheers = (save.cheers or 0) + 1
    local width, height = system.size()
    fx.burst("confetti", camera.to_world(width / 2, height / 3))
    sound.play("base:achievement")
  end
end

function mod.screen()
  local text = tr("badge", { count = save.cheers or 0 })
  return ui.stack({
    align = "center",
    justify = "end",
    padding = 8,
    ui.row({
      padding = { 6, 16 },
      radius = 18,
      background = "#ff6fb5",
      ui.label({ id = "badge", text = text, size = 18, color = "#2b0a1c" }),
    }),
  })
end

return mod
