---@meta
-- Timers, tweens and random numbers. A handler here must be a function in a module's table, such as `play.spawn`:
-- Coinop remembers it by name, so that the new code runs after a reload.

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
---@field done? fun(entity: Entity) A handler for when it ends.

---Smooth changes.
tween = {}

---Eases an entity's `x`, `y`, `vx`, `vy`, `angle`, `scale`, `alpha` or `flash` to new values, in place of any
---tween that such a field already has.
---@param entity Entity
---@param fields table<string, number>
---@param seconds number
---@param options? TweenOptions
function tween.to(entity, fields, seconds, options) end

---Stops an entity's tweens where they are. Their `done` is not called.
---@param entity Entity
function tween.cancel(entity) end

---An easing curve's value at `t`, which is first clamped between 0 and 1.
---@param ease string
---@param t number
---@return number
function tween.ease(ease, t) end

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
