local duck = require("screens.helpers")

local function full_board(first)
  return duck.board(first, 9, 8, 7, 6, 5, 4, 3, 2, 1)
end

local function height(game, id)
  return game.widget(id).rect[4]
end

test("4.1 4.2 4.11 the top ten are read from disk, and a new one is written there", function()
  local game = duck.over(full_board(90000))
  local score = duck.text(game, "score")
  game = duck.click(game.relaunch(), "High Scores")
  local shown = {}
  for index, id in ipairs({ "score_1", "score_2", "name_2", "score_10" }) do
    shown[index] = duck.text(game, id)
  end
  expect.equal(shown, { "90,000", score, "Duck", "2" })
  expect.falsy(game.widget("score_11"))
end)

test("4.3-4.5 both screens have Play Again, Home and Quit Game", function()
  for _, open in ipairs({ duck.home, duck.over }) do
    expect.equal(duck.click(open(), "High Scores", "Play Again").scene(), "duck:play")
    local game = duck.click(open(), "High Scores", "Quit Game")
    expect.equal(game.requests(), { { type = "quit" } })
    expect.equal(duck.click(game, "Home").scene(), "duck:home")
  end
end)

test("4.6 the top three are in gold, silver and bronze", function()
  local game = duck.click(duck.home(full_board(10)), "High Scores")
  local medals = {}
  for index, medal in ipairs({ "gold", "silver", "bronze" }) do
    local row, name = game.widget(medal).rect, game.widget("name_" .. index).rect
    medals[index] = name[2] >= row[2] and name[2] + name[4] <= row[2] + row[4]
  end
  expect.equal(medals, { true, true, true })
end)

test("4.7 4.8 a high score has its sound, first place a grander one, and any other score neither", function()
  local function fanfares(saved)
    local heard = {}
    for _, id in ipairs(duck.over(saved).look().sounds) do
      heard[#heard + 1] = (id == "base:high_score" or id == "base:first_place") and id or nil
    end
    return heard
  end
  expect.equal(fanfares(full_board(90000)), { "base:high_score" })
  expect.equal(fanfares(full_board(10)), { "base:first_place" })
  expect.equal(fanfares(duck.unbeatable()), {})
end)

test(
  "4.9 4.10 a new entry has a screen of its own, on which its row's font is half as large again",
  function()
    for _, name in ipairs({ "Al", "Sixteen letters!" }) do
      local saved = full_board(90000)
      saved.settings = { ["base:player_name"] = name }
      local game = duck.click(duck.over(saved), "High Scores")
      expect.equal(game.scene(), "duck:new_high_score")
      for _, part in ipairs({ "name_", "score_" }) do
        expect.near(height(game, part .. 2) / height(game, part .. 1), 1.5, 0.03)
      end
      expect.truthy(game.widget("name_10"))

      duck.click(game, "Home", "High Scores")
      expect.equal({ game.scene(), height(game, "name_2") }, { "duck:high_scores", height(game, "name_1") })
    end
  end
)

test("4.9 a new high score reaches its screen by the default button, and by every other way on", function()
  expect.equal(duck.press(duck.over(), "enter").scene(), "duck:new_high_score")
  expect.equal(duck.press(duck.over(), "escape").scene(), "duck:new_high_score")
  for _, button in ipairs({ "Play Again", "Home", "Missions", "Upgrades" }) do
    expect.equal(duck.click(duck.over(), button).scene(), "duck:new_high_score", button)
  end
  local after_practice = duck.crash(duck.click(duck.over(), "Replay Level"))
  expect.equal(duck.press(after_practice, "enter").scene(), "duck:new_high_score")
  local after_quitting = duck.click(duck.over(), "Quit Game").relaunch()
  expect.equal(duck.click(after_quitting, "High Scores").scene(), "duck:new_high_score")
end)

test("4.9 any other score leaves Game Over directly", function()
  expect.equal(duck.press(duck.over(duck.unbeatable()), "enter").scene(), "duck:play")
  expect.equal(duck.press(duck.over(duck.unbeatable()), "escape").scene(), "duck:home")
end)
