local life_bar = {}

function life_bar.screen()
  return ui.progress({ id = "life_bar", width = 200, value = packs["tap-the-dot"].state.lives, max = 10 })
end

return life_bar
