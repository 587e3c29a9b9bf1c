-- The kinds of dot. The level on which one arrives opens with it.

local bot = require("bot")
local play = require("helpers")

local ARRIVALS = { nut = 3, mine = 6, gem = 10, slider = 16, dart = 24, ghost = 34, battery = 46 }

local function meet(kind, seed)
  return play.start_lock(ARRIVALS[kind], { seed = seed })
end

local function cleared(game)
  local lock = game.state().lock
  return lock.dots - lock.left
end

local function grab(game, button)
  play.approach(game, 0)
  game.press(button or "space", 640, 400)
  play.settle(game)
end

local function let_go_at(game, offset, button)
  play.approach(game, offset)
  game.release(button or "space")
  play.settle(game)
end

test("each kind arrives first on its level, with a card and then a line of words", function()
  for kind, level in pairs(ARRIVALS) do
    local game = play.open_lock(level)
    local hint = game.defs().strings["tap-the-dot:" .. kind .. "_hint"].text
    expect.equal(
      { game.state().dot_def, game.widget("featured").text },
      { "tap-the-dot:" .. kind, "NEW DOT" }
    )
    expect.truthy(game.widget(hint))
    play.tap(game)
    expect.equal(game.widget("footer").text, hint)
  end
end)

test("a lock has the kinds that have arrived, and no others", function()
  local met = {}
  for seed = 1, 4 do
    local game = play.open_lock(14, { seed = seed })
    bot.play(game, game.defs().dots, 0)
    for id in pairs(game.state().dealt) do
      met[id:match(":(.*)")] = true
    end
  end
  expect.equal(met, { plain = true, nut = true, mine = true, gem = true })
end)

test("the usual mode has only plain dots", function()
  local game = play.start()
  play.hit(game, 40)
  expect.equal(game.state().dealt, { ["tap-the-dot:plain"] = 41 })
end)

for kind, window in pairs({ gem = 10.63, dart = 14, ghost = 14, battery = 14 }) do
  test(("a %s is hit within %s degrees, wherever in a tick the tap falls"):format(kind, window), function()
    for seed = 1, 2 do
      for offset, hits in pairs({
        [-window - 0.05] = 0,
        [-window + 0.05] = 1,
        [window - 0.05] = 1,
        [window + 0.05] = 0,
      }) do
        local game = meet(kind, seed)
        play.tap_at(game, offset)
        expect.equal({ cleared(game), game.state().lives }, { hits, hits }, "at " .. offset)
      end
    end
  end)
end

test("a dart comes at the bar, at 0.3 of its speed, and waits while the game does", function()
  local game = meet("dart")
  local before = game.state()
  game.wait(0.2)
  expect.near(before.dot - game.state().dot, 0.3 * 153.75 * 0.2, 0.01)
  game.blur()
  play.settle(game)
  local paused = play.position(game)
  game.wait(1)
  expect.equal(play.position(game), paused)
  play.tap(game)
  play.tap_at(game, 1.3 * 153.75 * 0.05)
  expect.equal(game.widget("message").text, "50 ms late")
end)

test("the bar is faster on its way to a battery", function()
  expect.near(meet("battery").state().speed, 1.3 * 181.25, 0.001)
end)

test("a nut takes a second tap, 60 degrees on, before the bar turns", function()
  local game = meet("nut")
  local before = game.state()
  play.hit(game)
  expect.contains(game.look().sounds, "tap-the-dot:knock")
  expect.near(game.state().dot, before.dot + 60, 0.001)
  expect.equal({ cleared(game), game.state().speed }, { 0, before.speed })
  game.reload()
  play.hit(game)
  expect.equal({ cleared(game), game.state().speed }, { 1, -before.speed })
end)

test("a nut that is hit only once gets away", function()
  local game = meet("nut")
  play.hit(game)
  play.approach(game, 20)
  expect.equal({ game.state().lives, game.state().last_miss }, { 0, "passed" })
end)

test("a mine counts once the bar has gone by, and the bar keeps its way", function()
  local game = meet("mine")
  local before = game.state()
  play.approach(game, 17)
  play.settle(game)
  expect.equal({ cleared(game), game.state().lives, game.state().speed }, { 1, 1, before.speed })
  expect.truthy(game.state().bar > before.dot + 17)
end)

test("a tap on a mine jams the lock, and the end screen says what to do instead", function()
  local game = meet("mine")
  play.hit(game)
  expect.equal({ game.state().lives, game.widget("message").text }, { 0, "Not that one!" })
  play.wait_for_end(game)
  expect.equal(game.widget("footer").text, "Do not tap. Let the bar go by")
end)

test("a slider is let go within 14 degrees of its ring, 75 degrees on", function()
  for offset, miss in pairs({ [-14.05] = "let_go", [-13.95] = false, [13.95] = false, [14.05] = "passed" }) do
    local game = meet("slider")
    local head = game.state().dot
    grab(game)
    expect.near(game.state().dot, head + 75, 0.001)
    let_go_at(game, offset)
    expect.equal({ cleared(game), game.state().last_miss or false }, { miss and 0 or 1, miss })
  end
end)

test("a slider can be held with any button, and the others do nothing meanwhile", function()
  for _, button in ipairs({ "mouse_left", "touch", "pad_south" }) do
    local game = meet("slider")
    grab(game, button)
    play.tap(game, "space")
    let_go_at(game, 0, button)
    expect.equal({ cleared(game), game.state().lives }, { 1, 1 }, button)
  end
end)

test("a slider is let go even if the pointer has strayed onto a button", function()
  local game = meet("slider")
  grab(game, "mouse_left")
  game.move(640, 44)
  let_go_at(game, 0, "mouse_left")
  expect.equal({ game.scene(), cleared(game) }, { "tap-the-dot:play", 1 })
end)

test("a pause in the middle of a slider costs nothing, and leaves a tap at its end", function()
  local pauses = {
    blur = function(game)
      game.blur()
    end,
    escape = function(game)
      play.tap(game, "escape")
      game.release("space")
      play.click(game, "Resume")
    end,
    settings = function(game)
      play.click(game, "Settings")
      game.release("space")
      play.click(game, "Back")
    end,
  }
  for name, pause in pairs(pauses) do
    local game = meet("slider")
    grab(game)
    pause(game)
    play.settle(game)
    play.tap(game)
    expect.equal(game.state().lives, 1, name)
    play.hit(game)
    expect.equal(cleared(game), 1, name)
  end
end)

test("a reload and a rewind keep a slider held", function()
  local game = meet("slider")
  grab(game)
  game.wait(0.2)
  game.reload()
  game.wait(0.2)
  game.rewind(0.1)
  play.settle(game)
  expect.equal({ game.state().held_button, game.state().lives }, { "space", 1 })
end)
