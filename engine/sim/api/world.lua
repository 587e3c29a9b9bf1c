---@meta
-- The current scene's entities. A `tag` may also be a definition's id, such as `"wasp"` or `"pack:wasp"`.

---An entity. You can keep plain data in any other field. Until you write a field, reading it gives the definition's
---value.
---@class Entity
---@field x number Relative to the parent, if it has one.
---@field y number
---@field vx number Pixels a second.
---@field vy number
---@field angle number Degrees clockwise.
---@field scale number Multiplies the definition's size.
---@field alpha number Multiplies the definition's opacity.
---@field def string Its definition's id, as `pack:id`. Read-only.
---@field alive boolean False once it is removed. Read-only.
---@field age number Seconds since it was spawned. Read-only.
---@field color string?
---@field sprite string?
---@field animation string?
---@field frame integer? Of its sheet, counted from 0. Setting it stops the animation. Animating does not change it.
---@field layer integer
---@field visible boolean
---@field flip_x boolean
---@field flip_y boolean
---@field flash number How far towards white, from 0 to 1.
---@field parent Entity?
---@field target Entity? What it seeks or orbits.
---@field on_floor boolean Whether a floor stopped it in the last tick. Read-only, as are `on_wall` and `on_ceiling`.
---@field on_wall boolean
---@field on_ceiling boolean
---@field [string] any

---What a module in `scripts/behaviours/` returns. A definition lists its `behaviours` by name.
---@class Behaviour
---@field spawn? fun(entity: Entity)
---@field tick? fun(entity: Entity, dt: number)
---@field collide? fun(entity: Entity, other: Entity) When it begins to touch something that it `hits`.
---@field remove? fun(entity: Entity) Just before it is removed.
---@field draw? fun(entity: Entity, x: number, y: number) With the place at which it is drawn this frame.

---Entities, and questions about them. Lists are oldest first. If you write an entity's position, queries do not see
---that until the next input event, or until entities next move.
world = {}

---Makes an entity from a definition: `"wasp"`, `"pack:wasp"`, or `"enemies/pack:wasp"` when two kinds share the id.
---@param def string
---@param fields? table Its starting fields. `direction` (degrees) and `speed` set how it starts moving.
---@return Entity
function world.spawn(def, fields) end

---Removes an entity and its children. Removing it again does nothing.
---@param entity Entity
function world.remove(entity) end

---Every entity, or those with a tag.
---@param tag? string
---@return Entity[]
function world.all(tag) end

---The oldest entity with a tag.
---@param tag string
---@return Entity?
function world.first(tag) end

---How many entities there are, or how many have a tag.
---@param tag? string
---@return integer
function world.count(tag) end

---The entity nearest to a point.
---@param x number
---@param y number
---@param tag? string
---@return Entity?
function world.nearest(x, y, tag) end

---The topmost entity under a point. Inside `input`, entities are where they were at the event's own time.
---@param x number
---@param y number
---@param tag? string
---@return Entity?
function world.at(x, y, tag) end

---The entities that touch a circle.
---@param x number
---@param y number
---@param radius number
---@param tag? string
---@return Entity[]
function world.in_circle(x, y, radius, tag) end

---The entities that touch a box, given by its top left corner and its size.
---@param x number
---@param y number
---@param width number
---@param height number
---@param tag? string
---@return Entity[]
function world.in_rect(x, y, width, height, tag) end

---The first entity on the line from one point to another, and where the line meets it.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param tag? string
---@return Entity? entity
---@return number? x
---@return number? y
function world.ray(x1, y1, x2, y2, tag) end

---Loops over the pairs that touched in the last tick: `for bullet, target in world.contacts() do`.
---@return fun(): Entity, Entity
function world.contacts() end

---Whether an entity has a tag.
---@param entity Entity
---@param tag string
---@return boolean
function world.has_tag(entity, tag) end

---Gives an entity a tag, or takes it away.
---@param entity Entity
---@param tag string
---@param on boolean
function world.set_tag(entity, tag, on) end

---Where an entity is in the world, whatever its parents.
---@param entity Entity
---@return number x
---@return number y
function world.position(entity) end

---Moves an entity without sliding there, and without touching anything on the way.
---@param entity Entity
---@param x number
---@param y number
function world.teleport(entity, x, y) end

---The character of a tile map at a point of the world.
---@param map Entity
---@param x number
---@param y number
---@return string?
function world.tile(map, x, y) end

---Changes the tile at a point of the world.
---@param map Entity
---@param x number
---@param y number
---@param character string
function world.set_tile(map, x, y, character) end

---@class CameraView
---@field x? number The point of the world at the centre of the screen.
---@field y? number
---@field zoom? number
---@field angle? number Degrees clockwise.

---The current scene's view of its world.
camera = {}

---Changes the fields that are given.
---@param view CameraView
function camera.set(view) end

---The current view.
---@return CameraView
function camera.get() end

---The point of the world under a point of the screen.
---@param x number
---@param y number
---@return number x
---@return number y
function camera.to_world(x, y) end

---The point of the screen that shows a point of the world.
---@param x number
---@param y number
---@return number x
---@return number y
function camera.to_screen(x, y) end
