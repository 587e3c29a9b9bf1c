---@meta
-- Scenes form a stack, and only the top one runs. A change to the stack takes effect after the current input event or
-- tick.

---What a module in `scripts/scenes/` returns. A scene has its own data, world, timers and clock, which run only
---while it is on top.
---@class Scene
---@field overlay? boolean True lets the scene below show through, frozen.
---@field focus? boolean Whether keys and pad move between widgets. True by default, except in a run.
---@field transition? "fade"|"pop"|"none" How it appears: `pop` for an overlay, else `fade`.
---@field enter? fun(data: any) Called when it opens. For a run, `data` is empty: use `run.options`.
---@field input? fun(event: InputEvent) Input that no widget took.
---@field tick? fun(dt: number)
---@field draw? fun(now: number) May not change data. `now` is the current time on the scene's clock.
---@field screen? fun(): ui.Widget? Returns its widgets; may not change data.
---@field cover? fun() Another scene has been pushed over it.
---@field resume? fun(result: any) It is on top again; `result` is what `scene.pop` was given.
---@field leave? fun() When it leaves the stack.
---@field on? table<string, fun(data: any)> Handlers of events, by id. They run only while it is on top.

---The stack of scenes. A scene is named after its file in `scripts/scenes/`: `"menu"` or `"base:settings"`.
scene = {}

---Covers the top scene with another.
---@param name string
---@param data? table Plain data, which becomes the scene's own.
function scene.push(name, data) end

---Removes the top scene.
---@param result? any Plain data for the `resume` handler of the scene below.
function scene.pop(result) end

---Replaces the top scene. If that scene was a run's, the run continues in the new one.
---@param name string
---@param data? table
function scene.switch(name, data) end

---Replaces the whole stack with one scene, and abandons any run.
---@param name string
---@param data? table
function scene.reset(name, data) end

---This scene's own plain data.
---@return any
function scene.data() end

---Seconds on this scene's clock, up to the last tick; inside `tick`, up to the end of that tick.
---@return number
function scene.time() end

---Sets how fast this scene's clock runs from the next tick: motion, timers, tweens, sequences, animation, particles
---and the `dt` of every `tick`. Widgets, shake, sound and a run's time keep real time.
---@param speed number 1 is normal, and 0 stands still. It is at most the game's `tick_rate`.
function scene.set_speed(speed) end

---The speed that was last set, even while the scene is frozen.
---@return number
function scene.speed() end

---Hit-stop: stops this scene's clock for a moment, in which input still arrives and `tick` is given a `dt` of 0.
---Freezes that overlap do not add up.
---@param seconds number Real seconds, rounded up to whole ticks.
function scene.freeze(seconds) end

---This scene's name as `pack:name`; nil before the first scene is pushed.
---@return string?
function scene.name() end

---A run is one attempt at a game. Its outcome may depend only on its seed, its options and its input.
run = {}

---Pushes a scene as a new run, with fresh random streams. The previous run's scene is removed, with every scene above
---it.
---@param name string
---@param options? table Plain data. Pass here whatever the run's rules need from the settings or the save.
---@param seed? integer Picked at random when left out.
function run.start(name, options, seed) end

---Ends the run. Its scene stays on the stack, as an ordinary one.
---@param result? any Plain data, such as `{ score = 12 }`.
function run.finish(result) end

---Removes every scene that covers the run.
function run.resume() end

---Whether a run has started and not finished, covered or not.
---@return boolean
function run.active() end

---Whether the run is being replayed, on a save that is thrown away. Use it to leave out a toast or the like, never to
---change the outcome.
---@return boolean
function run.replaying() end

---The options of the latest run, read-only.
---@return any
function run.options() end

---The seed of the latest run.
---@return integer?
function run.seed() end

---Shows the player the latest run again, with pause, speed and seeking. The game waits meanwhile.
---Like `run.share`, it works only within 2 s of the player using a widget.
function run.watch() end

---Saves the latest run as a replay file and a GIF, and an MP4 too where ffmpeg is installed. The game goes on
---under a notice of the progress, and then of where the files are. A second call for the same run lets the player cancel.
function run.share() end
