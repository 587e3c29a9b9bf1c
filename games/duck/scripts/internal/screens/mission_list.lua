-- The player's rank and missions, as the screens show them.

local missions = require("missions")
local ranks = require("ranks")

local STAR = 18

local mission_list = {}

---@param count integer
---@param size number
---@return ui.Widget
local function stars(count, size)
  local row = { gap = 0 }
  for index = 1, count do
    row[index] = ui.image({ sprite = "rank_star", width = size, height = size })
  end
  return ui.row(row)
end

---A rank's number on its rosette.
---@param number integer
---@param size number
---@return ui.Widget
function mission_list.badge(number, size)
  return ui.stack({
    width = size,
    height = size,
    align = "center",
    justify = "center",
    ui.image({ sprite = "rank_badge", width = size, height = size }),
    ui.label({ text = number, size = size * 0.33, weight = 900, color = "ink" }),
  })
end

---The rank, and the stars towards the next.
---@param size number Of the badge.
---@return ui.Widget
function mission_list.rank(size)
  local reached, next_id = ranks.reached(), ranks.next()
  local rank = defs.ranks[reached[#reached] or ""]
  local from = rank and rank.stars or 0
  local have = ranks.stars() - from
  local need = next_id and defs.ranks[next_id].stars - from
  return ui.row({
    gap = 8,
    mission_list.badge(#reached, size),
    ui.column({
      grow = 1,
      width = 0,
      gap = 4,
      ui.row({
        gap = 4,
        ui.label({ id = "rank", text = rank and tr(rank.name), size = size * 0.4, weight = 900, grow = 1 }),
        ui.label({
          id = "rank_stars",
          text = need and tr("out_of", { count = have, goal = need }) or ranks.stars(),
          size = 17,
          weight = 800,
        }),
        stars(1, STAR + 2),
      }),
      ui.progress({ value = need and have / need or 1, height = 10 }),
    }),
  })
end

---One mission, with a bar.
---@param id string
---@param scale number Multiplies the sizes.
---@param count? number The nearest that the player has come, by default.
---@return ui.Widget
function mission_list.row(id, scale, count)
  local mission = defs.missions[id]
  local is_done = missions.is_done(id)
  count = math.floor(not is_done and count or missions.progress(id))
  local icon = 36 * scale
  return ui.row({
    gap = 10 * scale,
    grow = 1,
    mission.sprite and ui.image({ sprite = mission.sprite, width = icon, height = icon })
      or ui.spacer({ width = icon }),
    ui.column({
      grow = 1,
      width = 0,
      gap = 2 * scale,
      ui.label({
        id = id .. ".text",
        text = tr(mission.text, { count = mission.goal }),
        size = 17 * scale,
        weight = 700,
      }),
      ui.row({
        gap = 8,
        ui.progress({
          value = count / mission.goal,
          color = is_done and "done" or nil,
          grow = 1,
          width = 0,
          height = 8 * scale,
        }),
        ui.label({
          id = id .. ".count",
          text = is_done and tr("done") or tr("out_of", { count = count, goal = mission.goal }),
          tone = is_done and "success" or "muted",
          size = 14 * scale,
          weight = 800,
          align = "right",
          min_width = 64 * scale,
        }),
        stars(mission.stars, STAR * scale),
      }),
    }),
  })
end

---The rank over some missions.
---@param ids string[] A reload may have taken some away.
---@param counts? table<string, number> To show in place of the nearest that the player has come.
---@return ui.Widget
function mission_list.summary(ids, counts)
  local rows = {}
  for _, id in ipairs(ids) do
    rows[#rows + 1] = defs.missions[id] and mission_list.row(id, 1, (counts or {})[id])
  end
  return ui.column({
    width = "100%",
    gap = 8,
    mission_list.rank(52),
    rows,
    #missions.current() == 0 and #rows == 0 and ui.label({ text = tr("no_missions"), style = "caption" }),
  })
end

return mission_list
