-- Keeps the data of each of Duck's hooks as it arrives, and then does to it what the test has put in the save's
-- `orders`: by hook, either "cancel" or the fields to change. They travel in the run's options, so that it replays.

local meddler = { hooks = {} }

function meddler.start()
  state.seen = {}
end

for id in pairs(defs.hooks) do
  local name = id:match("^duck:(.*)")
  if name then
    meddler.hooks[id] = function(data)
      local seen = {}
      for field, value in pairs(data) do
        seen[field] = type(value) == "table" and value.def or value
      end
      state.seen[name] = state.seen[name] or {}
      table.insert(state.seen[name], seen)

      if name == "start" then
        data.options.orders = save.orders
      end
      local order = ((name == "start" and data.options or run.options()).orders or {})[name]
      if order == "cancel" then
        return false
      end
      for field, value in pairs(order or {}) do
        data[field] = value
      end
    end
  end
end

return meddler
