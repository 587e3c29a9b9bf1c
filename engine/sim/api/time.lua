---@meta
-- Timers, tweens, sequences and random numbers. A handler here must be a function in a module's table, such as
-- `play.spawn`: Coinop remembers it by name, so that the new code runs after a reload.

---Timers on the current scene's clock.
timer = {}

---Calls a handler once. If `data` is an entity, removing that entity cancels the timer.
---@param seconds number
---@param handler fun(data: any)
---@param data? any Plain data for the handler.
---@return integer id
function timer.after(seconds, handler, data) end

---Calls a handler again and again, at most once in a tick.
---@param seconds number
---@param handler fun(data: any)
---@param data? any
---@return integer id
function timer.every(seconds, handler, data) end

---Stops a timer. One that is over, or nil, is ignored.
---@param id integer?
function timer.cancel(id) end

---Seconds until a timer next fires; nil once it is over.
---@param id integer
---@return number?
function timer.remaining(id) end

---@class TweenOptions
---@field ease? string `linear`, or `in_`, `out_` or `in_out_` and a curve, as in `out_back`. `out_quad` by default.
---@field delay? number Seconds.
---@field loop? "restart"|"yoyo" Repeats for ever: from the start, or back and forth.
---@field done? fun(target: any) A handler for when it ends. It is given the entity or the table.

---Smooth changes.
tween = {}

---Eases numbers to new values, in place of any tween that such a field already has: an entity's `x`, `y`, `vx`, `vy`,
---`angle`, `scale`, `alpha` or `flash`, the `x`, `y`, `zoom` or `angle` of `camera`, or any number in a table.
---@param target Entity|table An entity, `camera`, or a table of plain data.
---@param fields table<string|integer, number>
---@param seconds number
---@param options? TweenOptions
function tween.to(target, fields, seconds, options) end

---Stops the tweens of an entity, `camera` or a table where they are. Their `done` is not called.
---@param target Entity|table
function tween.cancel(target) end

---An easing curve's value at `t`, which is first clamped between 0 and 1.
---@param ease string
---@param t number
---@return number
function tween.ease(ease, t) end

---One step of a sequence. It has exactly one of `wait`, `call`, `tween`, `wait_for` and `parallel`.
---@class SequenceStep
---@field wait? number Waits this many seconds.
---@field call? fun(data: any) Calls a handler.
---@field data? any For `call`: plain data for the handler.
---@field tween? Entity|table Tweens an entity, `camera` or a table, and waits until that ends.
---@field to? table<string|integer, number> For `tween`: the new values.
---@field seconds? number For `tween`.
---@field ease? string For `tween`. `out_quad` by default.
---@field wait_for? string Waits until an action is pressed, or an event is emitted.
---@field player? integer For `wait_for` with an action: whose press counts. Anyone's by default.
---@field kind? "action"|"event" For `wait_for`, where an action and an event have one name. The action by default.
---@field parallel? (SequenceStep|SequenceStep[])[] Plays steps, or lists of steps, at once, and waits for them all.

---Steps that play one after another on the current scene's clock. They pause and end with that scene.
sequence = {}

---Checks the steps, and plays them. Those before the first wait are done before it returns.
---@param steps SequenceStep[]
---@return integer handle
function sequence.play(steps) end

---Whether a sequence has yet to end; false for nil.
---@param handle integer?
---@return boolean
function sequence.playing(handle) end

---Ends a sequence as if it had played: its tweens land on their ends, and its calls are made in order. One that is
---over, or nil, is ignored.
---@param handle integer?
function sequence.skip(handle) end

---Stops a sequence and its tweens where they are. One that is over, or nil, is ignored.
---@param handle integer?
function sequence.cancel(handle) end

---Named streams of random numbers. Taking a number from one does not change what `math.random` or another stream gives
---next.
random = {}

---A function like `math.random` that draws on this pack's stream of that name.
---@param name string
---@return fun(low?: integer, high?: integer): number
function random.stream(name) end

---Starts a stream again from a seed.
---@param name string
---@param seed integer
function random.set_seed(name, seed) end

---`value`, or the nearer of `low` and `high` if it is outside them.
---@param value number
---@param low number
---@param high number
---@return number
function math.clamp(value, low, high) end

---The number `t` of the way from `from` to `to`.
---@param from number
---@param to number
---@param t number
---@return number
function math.lerp(from, to, t) end

---The nearest whole number; halves go away from zero.
---@param value number
---@return integer
function math.round(value) end

---1, -1 or 0.
---@param value number
---@return integer
function math.sign(value) end
