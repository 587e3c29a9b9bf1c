-- Uses every hook.

local hooked = {}

hooked.hooks = {
  ["cube-catcher:next_cube"] = function(drop)
    drop.cube = "cube-catcher:prism"
    return drop.x < 640
  end,
  ["cube-catcher:next_bomb"] = function(bomb)
    bomb.x, bomb.scale = 900, 2
  end,
  ["cube-catcher:catch"] = function(catch)
    catch.early = false
    catch.points = catch.bomb and -2 or catch.points
  end,
  ["cube-catcher:miss"] = function()
    return false
  end,
  ["cube-catcher:score"] = function(score)
    score.points = score.points * 10
  end,
}

return hooked
