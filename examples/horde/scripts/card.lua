-- The widget of one upgrade card. It lists the numbers that its level changes.

local card = {}

local NUMBERS = { "damage", "count", "pierce", "radius", "cooldown", "bonus" }

---@param level table
---@param name string
---@return string
local function number_text(level, name)
  if name == "bonus" then
    return tr("percent", { value = level.bonus })
  end
  return tostring(level[name])
end

---@param def table
---@param level integer
---@return ui.Widget[]
local function changes(def, level)
  local before = def.levels[level - 1]
  local after = def.levels[level]
  local rows = {}
  for _, name in ipairs(NUMBERS) do
    if after[name] and (not before or before[name] ~= after[name]) then
      local value = number_text(after, name)
      if before then
        value = tr("change", { from = number_text(before, name), to = value })
      end
      local label = ui.label({ text = tr(name), tone = "muted" })
      table.insert(rows, ui.row({ label, ui.spacer(), ui.label({ text = value, tone = "success" }) }))
    end
  end
  return rows
end

---@param offer { id: string, level: integer }
---@return ui.Widget
function card.face(offer)
  local def = defs.upgrades[offer.id]
  local rank = offer.level == 1 and tr("new") or tr("level", { level = offer.level })
  return ui.column({
    grow = 1,
    align_self = "stretch",
    gap = 8,
    ui.row({
      gap = 12,
      ui.image({ sprite = def.sprite, width = 56, height = 56 }),
      ui.column({
        ui.label({ text = def.name, style = "heading" }),
        ui.label({ text = rank, color = offer.level == 1 and "gold" or "mist" }),
      }),
    }),
    ui.label({ text = def.description, wrap = true }),
    ui.column(changes(def, offer.level)),
  })
end

return card
