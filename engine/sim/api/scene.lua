---@meta
-- Scenes and runs. A change to the stack takes effect once the present input event or tick is over.

---What a module in `scripts/scenes/` returns. A scene has its own data, world, timers and clock, which run only
---while it is on top.
---@class Scene
---@field overlay? boolean The scene below shows through, frozen.
---@field focus? boolean Whether keys and pad steer the widgets. True, except in a run, where they play the game.
---@field transition? "fade"|"pop"|"none" How it appears: `pop` for an overlay, else `fade`.
---@field enter? fun(data: any) When it joins the stack. For a run, `data` is empty: see `run.options`.
---@field input? fun(event: InputEvent) Input that no widget took.
---@field tick? fun(dt: number)
---@field draw? fun(now: number) Only reads. `now` is the present time on the scene's clock.
---@field screen? fun(): ui.Widget? Its widgets; only reads.
---@field cover? fun() Another scene has been pushed over it.
---@field resume? fun(result: any) It is on top again; `result` is what `scene.pop` was given.
---@field leave? fun() When it leaves the stack.
---@field on? table<string, fun(data: any)> Handlers of events, heard while it is on top.

---The stack of scenes. A scene's name is its module's, without `scenes.`: `"menu"` or `"base:settings"`.
scene = {}

---Covers the top scene with another.
---@param name string
---@param data? table Plain data, which becomes the scene's own.
function scene.push(name, data) end

---Removes the top scene.
---@param result? any Plain data for the `resume` handler of the scene below.
function scene.pop(result) end

---Replaces the top scene. A run goes on in the new one.
---@param name string
---@param data? table
function scene.switch(name, data) end

---Replaces the whole stack, giving up any run.
---@param name string
---@param data? table
function scene.reset(name, data) end

---This scene's own plain data.
---@return any
function scene.data() end

---Seconds that this scene has run, up to the last tick; inside `tick`, up to the end of that tick.
---@return number
function scene.time() end

---This scene's name as `pack:name`; nil before the first scene is pushed.
---@return string?
function scene.name() end

---A run is one attempt at a game. Its outcome may depend only on its seed, its options and its input.
run = {}

---Pushes a scene as a new run, with fresh random streams. The last run's scene goes, with all above it.
---@param name string
---@param options? table Plain data: all that the run may know of the settings and the save.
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

---Whether this is a replay, with its throwaway save: a reason to leave out a toast, and never to change the outcome.
---@return boolean
function run.replaying() end

---The options of the latest run, read-only.
---@return any
function run.options() end

---The seed of the latest run.
---@return integer?
function run.seed() end

---Shows the player the latest run again, with pause, speed and seeking. The game waits meanwhile.
---Like `run.share`, it must follow the player's use of a widget within 2 s.
function run.watch() end

---Saves the latest run as a replay file and a GIF, and an MP4 too where ffmpeg is installed. The player sees the
---progress, can cancel, and is told where the files are.
function run.share() end
