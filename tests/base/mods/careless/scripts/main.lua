-- Misuses base in the way that a test names in `save.deed`, and notes in `state` what came of it.

local controls = require("base:controls")
local scores = require("base:scores")
local settings = require("base:settings")
local shop = require("base:shop")
local standing = require("base:standing")
local stats = require("base:stats")
local toast = require("base:toast")
local wallet = require("base:wallet")

local NAN, LONG = 0 / 0, ("x"):rep(20000)

local deeds = {}

---Each of these calls must fail at once.
function deeds.wrong_calls()
  local calls = {
    { scores.add, "main", { name = "Bob" }, 5 },
    { scores.add, "main", LONG, 5 },
    { scores.add, "main", "Bob", math.huge },
    { scores.add, "main", "Bob", NAN },
    { scores.add, {}, "Bob", 5 },
    { scores.add, LONG, "Bob", 5 },
    { scores.offer, "main", "5" },
    { scores.offer, true, 5 },
    { scores.disable, {}, "Closed." },
    { scores.disable, "main", LONG },
    { scores.open, {} },
    { scores.open, "main", { title = {} } },
    { scores.open, "main", { highlight = NAN } },
    { scores.open, "main", { buttons = { 5 } } },
    { scores.open, "main", { buttons = { { id = "a", text = "A", sprite = "star" } } } },
    { settings.open, { buttons = { { id = {}, text = "A" } } } },
    { settings.set, {}, 1 },
    { settings.set, "volume", NAN },
    { standing.keep, {}, 5 },
    { standing.enter, {} },
    { stats.record, "fixture:kills", 1, {} },
    { stats.record, "fixture:kills", 1, true },
    { stats.record, "fixture:kills", 1, LONG },
    { stats.record, "fixture:kills", math.huge },
    { shop.take_off, {} },
    { wallet.add, math.huge },
    { controls.rebind, "fixture:jump", "pedal" },
    { controls.rebind, "fixture:jump", "q", NAN },
    { toast.show, { title = "Hi", text = "There", sprite = "star" } },
    { toast.show, { title = "Hi", text = {} } },
    { toast.show, { title = LONG, text = "There" } },
    { require("base:main").on.server_changed, { boards = { main = 5 } } },
    { require("base:scenes.settings").resume, { swapped = "fixture:jump" } },
  }
  state.accepted = {}
  for index, call in ipairs(calls) do
    if pcall(unpack(call)) then
      table.insert(state.accepted, index)
    end
  end
end

---Repeats each call until it fails.
function deeds.flood()
  local floods = {
    boards = function(count)
      scores.add(save.launches .. "/" .. count, "Bob", 1)
    end,
    keys = function(count)
      stats.record("fixture:kills", 1, save.launches .. "/" .. count)
    end,
    disabled = function(count)
      scores.disable("closed " .. count, "Closed.")
    end,
    toasts = function()
      toast.show({ title = "Hi", text = "Again" })
    end,
  }
  save.launches = (save.launches or 0) + 1
  state.counts, state.errors = {}, {}
  for name, flood in pairs(floods) do
    for count = 0, 5000 do
      local is_taken, problem = pcall(flood, count)
      if not is_taken then
        state.counts[name], state.errors[name] = count, problem
        break
      end
    end
  end
end

function deeds.extremes()
  for _ = 1, 2 do
    wallet.add(1e308)
    stats.record("fixture:time", 1e308)
    stats.record("fixture:games", -1e308)
    stats.record("fixture:kills", -1e308, "fixture:wasp")
  end
  scores.add("main", ("\255\n"):rep(5000), 1e308)
  settings.set("fixture:motto", ("\128"):rep(20000))
  toast.show({ title = "Half \195", text = 5 })
end

---A run's scene is not known to be the mod's.
function deeds.start_a_run()
  run.start(save.scene)
end

function deeds.open_a_scene()
  scene.push(save.scene, save.data)
end

function deeds.answer_the_settings()
  settings.open()
  scene.push("base:achievements")
  scene.pop(save.data)
end

local careless = {}

function careless.input(event)
  if event.type == "press" and event.button == "1" then
    deeds[save.deed]()
  end
end

return careless
