-- Notes how each flight began, for the tests.

local spy = {}

spy.on = {
  ["base:run_started"] = function(start)
    state.options, state.seed = start.options, start.seed
  end,
}

return spy
