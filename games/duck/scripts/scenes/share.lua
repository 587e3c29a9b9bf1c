-- Saves the stats card as a picture, copies a line about it, and offers to post that line.

local card = require("internal.screens.card")
local flow = require("internal.screens.flow")
local menus = require("internal.screens.menus")
local shop = require("base:shop")
local stage = require("internal.screens.stage")
local stats = require("base:stats")
local toast = require("base:toast")

---The picture has this much of the sky round the card.
local FRAME = 24
local TOP = 32

---It appears at once, so that the picture is not of a fade.
---@type Scene
local share = { transition = "none", input = flow.input }

---@return number
local function card_left()
  return (system.size() - card.WIDTH) / 2
end

---@return string
local function line()
  return tr("share_line", {
    name = flow.player_name(),
    distance = stats.text("duck:distance"),
    enemies = stats.text("duck:enemies"),
    coins = stats.text("duck:coins"),
  })
end

---@param url string
local function post(url)
  local escaped = line():gsub("[^%w%-._~]", function(byte)
    return ("%%%02X"):format(byte:byte())
  end)
  system.open_link(url .. escaped)
end

local function close()
  scene.pop()
end

function share.leave()
  toast.release("share")
end

function share.enter()
  toast.hold("share")
  system.save_picture({ card_left() - FRAME, TOP - FRAME, card.WIDTH + 2 * FRAME, card.HEIGHT + 2 * FRAME })
  system.copy(line())
end

function share.draw()
  stage.draw_backdrop(shop.outfit())
end

function share.screen()
  local buttons = { gap = 12, menus.buttons("share", { grow = 1, focus = true }, { grow = 1 }) }
  for id, site in pairs(defs.social_sites) do
    buttons[#buttons + 1] = ui.button({
      id = id,
      text = tr("post_on", { site = site.name }),
      grow = 1,
      value = site.url,
      on_click = post,
    })
  end
  return ui.stack({
    width = "100%",
    height = "100%",
    on_cancel = close,
    card.widget({ left = card_left(), top = TOP }),
    ui.panel({
      left = card_left() - 120,
      right = card_left() - 120,
      top = TOP + card.HEIGHT + FRAME + 4,
      padding = { 12, 24 },
      gap = 10,
      ui.label({ text = tr("share_done"), weight = 800, size = 20, align = "center" }),
      ui.label({ id = "line", text = line(), style = "caption", size = 16, align = "center", wrap = true }),
      ui.row(buttons),
    }),
  })
end

return share
