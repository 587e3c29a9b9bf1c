-- The settings screen, with its pages: the settings themselves, the controls, the server, and export and import.

local bindings = require("internal.settings.bindings")
local catalog = require("internal.catalog")
local controls = require("controls")
local exits = require("internal.exits")
local general = require("internal.settings.general")
local menu = require("menu")
local online = require("internal.online")
local opening = require("internal.opening")
local screen_data = require("internal.screen_data")

local WIDTH = 780
---Every page has this share of the screen's height, so that the tabs stay under the pointer.
local PAGE_HEIGHT = 0.56

---@type Scene
local screen = { overlay = true }

---@param id string
---@param hint string
---@param on_click fun()
---@return ui.Widget
local function errand_row(id, hint, on_click)
  return ui.panel({
    style = "inset",
    grow = 1,
    justify = "center",
    ui.row({
      gap = 24,
      ui.label({ text = hint, wrap = true, grow = 1, width = 0 }),
      ui.button({ id = id, text = tr(id), width = 170, on_click = on_click }),
    }),
  })
end

---@return ui.Widget[]
local function backup_page()
  return {
    errand_row("export", tr("export_hint"), system.export_save),
    errand_row("import", tr("import_hint"), system.import_save),
  }
end

---@return ui.Widget[]
local function online_page()
  local news = online.news()
  local hint = news.address and tr("server_set", { address = news.address }) or tr("server_none")
  local trouble = news.reason and "\n" .. tr("board_offline", { reason = news.reason }) or ""
  return {
    ui.column({
      grow = 1,
      align = "center",
      justify = "center",
      gap = 12,
      ui.image({ sprite = "icon_trophy", width = 64, height = 64, tone = "accent" }),
      ui.label({ text = tr("server_advice"), max_width = 520, tone = "muted", align = "center", wrap = true }),
    }),
    errand_row("server_change", hint .. trouble, server.choose),
  }
end

local PAGES = { general = general.page, controls = bindings.page, online = online_page, backup = backup_page }

---@param page string
local function open_page(page)
  local data = scene.data()
  data.page, data.notice, data.list_page = page, nil, nil
end

---@param rebound any Any pack's scene may have covered this one.
function screen.resume(rebound)
  local other = type(rebound) == "table" and rebound.swapped
  local name = other and defs.actions[other] and catalog.name("actions", other) or nil
  if name and type(rebound.player) == "number" then
    name = tr("controls_players_action", { number = rebound.player, action = name })
  end
  scene.data().notice = name and tr("controls_swapped", { action = name })
end

function screen.screen()
  local data, tabs = scene.data(), {}
  local shown = {
    general = true,
    controls = #controls.actions() > 0,
    online = data.online or #server.boards() > 0,
    backup = data.backup ~= false,
  }
  for _, page in ipairs({ "general", "controls", "online", "backup" }) do
    tabs[#tabs + 1] = shown[page] and { text = tr("page_" .. page), value = page } or nil
  end
  local page = data.page or "general"
  local height = select(2, system.size()) * PAGE_HEIGHT
  local buttons = exits.buttons(data)
  table.insert(buttons, { id = "mods", text = tr("mods"), sprite = "icon_mods", on_click = system.open_mods })
  return menu.dialog({
    title = tr("settings"),
    sprite = "icon_settings",
    width = WIDTH,
    on_cancel = exits.close,
    buttons = buttons,
    #tabs > 1 and ui.tabs({ id = "pages", options = tabs, value = page, on_change = open_page }),
    ui.column({ gap = 8, height = #tabs > 1 and height or nil, PAGES[page](height) }),
  })
end

return opening.guard("base:settings", screen, screen_data.settings)
