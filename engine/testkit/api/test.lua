---@meta
-- What a file under `tests/` can use. `require("helpers")` loads `tests/helpers.lua`.

---Declares a test. It fails on an error of its own or of a game's, and if a run goes differently when replayed.
---@param name string
---@param body fun()
function test(name, body) end

---@class LaunchOptions
---@field seed? integer 0 by default.
---@field save? table<string, table> The save to start from, by pack id.
---@field versions? table<string, string> The version of each pack that wrote `save`, for a test of its migrations.
---@field mods? string[] Folders in the pack under test, such as `"tests/mods/fast"`.
---@field start? string A `starts` definition to jump to.
---@field game? string A folder in the pack under test, to run as the game.
---@field language? string Such as `"fr"`. By default that of `--language`, or else the packs' own words.
---@field date? string What `base:daily` takes for today; `"2027-01-01"` by default.
---@field games? { id: string, name: string?, description: string?, color: string? }[] What `system.games` gives.

---Starts the game under test, or the one that the mod under test requires, on a throwaway save.
---@param options? LaunchOptions
---@return TestGame
function launch(options) end

---@class TestWidget
---@field id string?
---@field type string Such as `button` or `text_field`.
---@field text string
---@field rect number[] `{x, y, width, height}`.
---@field enabled boolean
---@field value any
---@field focused boolean
---@field selected boolean

---@class TestWishes
---@field music string? The id of what is playing.
---@field latency number In seconds.
---@field volumes { master: number, music: number, effects: number }
---@field fullscreen boolean
---@field shake boolean
---@field cursor string|false|nil As given to `system.set_cursor`.

---A running game. Input is delivered by the next tick, so wait after it.
---@class TestGame
---@field server fun(news: ServerNews) Tells the game of a leaderboard server, as the runtime would.
---@field date fun(today: string) Changes the date, such as to `"2027-01-02"`, as midnight would.
---@field wait fun(seconds: number) The only way that time moves.
---@field press fun(button: string, x?: number, y?: number) `"2:pad_south"` is the second pad's, here and in the next two.
---@field release fun(button: string, x?: number, y?: number)
---@field tap fun(button: string, x?: number, y?: number) Presses and releases.
---@field move fun(x: number, y: number) Moves the pointer.
---@field wheel fun(dy: number) Notches, downwards.
---@field axis fun(name: string, value: number) Leans a stick, such as `pad_left_x` or `2:pad_left_x`.
---@field unplug fun(pad: integer)
---@field plug fun(pad: integer) The pad comes back.
---@field type fun(text: string)
---@field blur fun() The window loses the focus.
---@field click fun(text: string) Clicks the visible widget with that text or id.
---@field reload fun()
---@field rewind fun(seconds: number)
---@field redo fun() Plays all the input again from the start.
---@field screenshot fun(file: string, width?: integer, height?: integer) Writes a PNG; needs a graphics adapter.
---@field look fun(): table As `look` in `coinop sim`.
---@field time fun(): number Seconds since launch.
---@field scene fun(): string? The top scene, as `pack:name`.
---@field state fun(pack?: string): table A copy of a pack's `state`; the pack under test by default.
---@field save fun(pack?: string): table A copy of a pack's `save`; the pack under test by default.
---@field widget fun(text: string): TestWidget? The visible widget with that text or id.
---@field defs fun(): table As `coinop dump`.
---@field requests fun(): table[] All asked of the runtime: `{type = "share"}`, `{type = "copy", text = "Hi"}`.
---@field wishes fun(): TestWishes What the game wants of the speakers and the window.
---@field data fun(): table A copy of the top scene's data.
---@field entities fun(): table[] Each entity that shows: its `def`, the engine's fields and those written to it.
---@field listen fun(seconds: number): { peak: number, loudness: number } Waits, and measures the mixed sound.
---@field compare fun(file: string) Fails unless the screen looks like this PNG of the pack.
---@field relaunch fun(changes?: LaunchOptions): TestGame Quits, and starts again from the save.

---Assertions. Each takes a last message, which is put before its own.
expect = {}

---Compares tables by their contents.
---@param actual any
---@param expected any
---@param message? string
function expect.equal(actual, expected, message) end

---@param actual number
---@param expected number
---@param tolerance number
---@param message? string
function expect.near(actual, expected, tolerance, message) end

---@param value any
---@param message? string
function expect.truthy(value, message) end

---@param value any
---@param message? string
function expect.falsy(value, message) end

---A list has an equal entry, or a string has this text in it.
---@param whole any[]|string
---@param item any
---@param message? string
function expect.contains(whole, item, message) end

---The function raises an error, with this text in it.
---@param body fun()
---@param text? string
---@param message? string
function expect.fails(body, text, message) end
