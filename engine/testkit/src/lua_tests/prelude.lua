-- The globals of a test file, as api/test.lua describes them. Returns the list that `test` fills.

local natives, expect = ...

-- stylua: ignore
local FORWARDED = {
  "wait", "press", "release", "tap", "move", "wheel", "axis", "type", "blur", "click", "reload", "rewind", "redo",
  "unplug", "plug",
  "screenshot", "look", "time", "scene", "state", "save", "widget", "defs", "requests", "wishes", "data", "entities", "listen", "compare",
}

local function answer(value, failure)
  if failure then
    error(failure, 0)
  end
  return value
end

local function words(name, ...)
  local list, count = { ... }, select("#", ...)
  while count > 0 and list[count] == nil do
    count = count - 1
  end
  for index = 1, count do
    local kind = type(list[index])
    if kind == "table" and index == 1 then
      error(("argument 1 of `%s` is a table; write `game.%s(...)` with a dot"):format(name, name), 0)
    elseif kind ~= "string" and kind ~= "number" then
      error(("argument %d of `%s` must be a string or a number, not %s"):format(index, name, kind), 0)
    end
    list[index] = tostring(list[index])
  end
  return unpack(list, 1, count)
end

local function wrap(number, options)
  local game, date = {}, options.date
  for _, name in ipairs(FORWARDED) do
    game[name] = function(...)
      return answer(natives.ask(number, name, words(name, ...)))
    end
  end
  function game.server(news)
    answer(natives.ask(number, "server", answer(natives.json(news))))
  end
  function game.date(today)
    answer(natives.ask(number, "date", words("date", today)))
    date = today
  end
  function game.relaunch(changes)
    local merged = { seed = options.seed, mods = options.mods, game = options.game, games = options.games }
    merged.date = date
    for key, value in pairs(changes or {}) do
      merged[key] = value
    end
    return wrap(answer(natives.relaunch(number, merged)), merged)
  end
  return game
end

local tests, modules, globals = {}, {}, { expect = expect }

function globals.launch(options)
  return wrap(answer(natives.launch(options or {})), options or {})
end

function globals.test(name, body)
  if type(name) ~= "string" or type(body) ~= "function" then
    error('write it as `test("what it shows", function() ... end)`', 0)
  end
  tests[#tests + 1] = { name = name, body = body }
end

function globals.require(name)
  if not modules[name] then
    modules[name] = { answer(natives.module(name))() }
  end
  return modules[name][1]
end

function globals.print(...)
  local parts = { ... }
  for index = 1, select("#", ...) do
    parts[index] = tostring(parts[index])
  end
  natives.print(table.concat(parts, "\t"))
end

for name, value in pairs(globals) do
  rawset(natives.globals, name, value)
end

setmetatable(natives.globals, {
  __index = function(_, name)
    error(("there is no global `%s`"):format(tostring(name)), 0)
  end,
  __newindex = function(_, name)
    error(("`%s` would be a global; declare it with `local`"):format(tostring(name)), 0)
  end,
})

math.randomseed(0)

return tests
