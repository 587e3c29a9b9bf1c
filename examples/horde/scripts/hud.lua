-- What is drawn over a run.

local format = require("base:format")
local party = require("party")
local prompts = require("prompts")

local hud = {}

local WIDTH, HEIGHT = system.size()
local MARGIN = 4
local SLOT = 18 -- Pixels for each upgrade.
local WARNING_SECONDS = 3
local JOIN_HINT_SECONDS = 20

---@param words string
---@param x number
---@param y number
---@param style TextStyle
local function text(words, x, y, style)
  style.font = "letters"
  draw.text(words, x, y, style)
end

---@param x number
---@param y number
---@param width number
---@param share number
---@param color string
local function bar(x, y, width, share, color)
  draw.rect(x, y, width, 7, { color = "ink", outline_color = "slate", outline_width = 1 })
  draw.rect(x + 1, y + 1, math.round((width - 2) * math.clamp(share, 0, 1)), 5, { color = color })
end

---@param data table
local function draw_top(data)
  draw.rect(0, 0, WIDTH, 19, { color = "ink" })
  text(tr("level", { level = data.level }), MARGIN, MARGIN, { color = "ice" })
  bar(54, 5, 476, data.experience / party.level_cost(), "ice")
  text(format.duration(data.seconds), 540, MARGIN, { color = "gold" })
  draw.sprite("skull", 586.5, 8.5)
  text(format.number(data.defeated), 594, MARGIN, { color = "bone" })
end

---A hero's upgrades, in the bottom corner of its player's side.
---@param hero Entity
local function draw_upgrades(hero)
  local left = hero.player == 1 and MARGIN or WIDTH - MARGIN - SLOT * #hero.upgrades
  local y = HEIGHT - MARGIN - SLOT
  local style = { color = "ink", outline_color = hero.ribbon, outline_width = 1 }
  draw.rect(left - 2, y - 2, SLOT * #hero.upgrades + 4, SLOT + 4, style)
  for index, owned in ipairs(hero.upgrades) do
    local x = left + SLOT * (index - 1)
    draw.sprite(defs.upgrades[owned.id].sprite, x + 8, y + 8)
    draw.text(owned.level, x + 12, y + 11, { font = "digits" })
  end
  if not party.is_standing(hero) and world.count("hero") > 0 then
    local x = hero.player == 1 and MARGIN or WIDTH - MARGIN
    local align = hero.player == 1 and "left" or "right"
    text(tr("will_return"), x, y - 14, { color = hero.ribbon, align = align })
  end
end

---The boss's health, and a skull at the screen's edge while it is out of sight.
---@param boss Entity
local function draw_boss(boss)
  draw.rect(216, 19, 208, 23, { color = "ink" })
  text(boss.name, WIDTH / 2, 20, { color = "bone", align = "center" })
  bar(220, 31, 200, boss.health / boss.max_health, "red")

  local x, y = camera.to_screen(boss.x, boss.y)
  if x < 0 or x > WIDTH or y < 0 or y > HEIGHT then
    draw.sprite(
      "skull",
      math.clamp(x, 14, WIDTH - 14),
      math.clamp(y, 54, HEIGHT - 38),
      { scale = 2, color = "red" }
    )
  end
end

function hud.draw()
  local data = scene.data()
  draw.group({ fixed = true, layer = 2000 }, function()
    draw_top(data)
    for _, hero in pairs(data.heroes) do
      draw_upgrades(hero)
    end
    if not data.heroes[2] and data.seconds < JOIN_HINT_SECONDS then
      text(prompts.join(), WIDTH - MARGIN, HEIGHT - 15, { color = "mist", align = "right" })
    end
    local boss = world.first("boss")
    if boss then
      draw_boss(boss)
    end
    if data.wave.warning and data.seconds < data.wave.from + WARNING_SECONDS then
      draw.rect(0, 56, WIDTH, 28, { color = "ink", alpha = 0.6 })
      text(data.wave.warning, WIDTH / 2, 60, { size = 22, color = "gold", align = "center" })
    end
  end)
end

return hud
