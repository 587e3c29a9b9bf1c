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
---@field frame integer? Of its sheet, counted from 0. Setting it stops the animation. Animating does not change it; see `world.frame`.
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
---@field crushed? fun(entity: Entity, other: Entity) When `other` begins to press it against something that blocks it.
---@field animation_frame? fun(entity: Entity, animation: string, step: integer, frame: integer) When a frame comes up. See `world.frame`.
---@field animation_end? fun(entity: Entity, animation: string) When its animation has played out, and each time that one repeats.
---@field remove? fun(entity: Entity) Just before it is removed.
---@field draw? fun(entity: Entity, x: number, y: number) With the place at which it is drawn this frame.

---Entities, and questions about them. Lists are oldest first. If you write an entity's position, queries do not see
---that until the next input event, or until entities next move.
world = {}

---Makes an entity from a definition: `"wasp"`, `"pack:wasp"`, or `"enemies/pack:wasp"` when two kinds share the id.
---@param def string
---@param fields? table Its starting fields. `direction` (degrees) and `speed` set how it starts moving.
---@param overrides? table Changes to its definition, as for `world.set`. They are made before any handler runs.
---@return Entity
function world.spawn(def, fields, overrides) end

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

---Changes any fields of an entity's definition for that one entity: `world.set(e, { collider = { size = { 8, 7 } } })`.
---They are checked as YAML is. Tables merge, lists replace, and `false` takes away a field that is not true or false.
---@param entity Entity
---@param fields table
function world.set(entity, fields) end

---One field of an entity's definition, with what `world.set` has changed: `world.get(e, "collider.size")`.
---@param entity Entity
---@param field string
---@return any
function world.get(entity, field) end

---Makes a field, such as `"collider.size"`, follow the definition again. With no field, it does so for all that only
---`world.set` can write.
---@param entity Entity
---@param field? string
function world.reset(entity, field) end

---Whether an entity could be at a point without overlapping anything that it is `blocked_by`. One-way things are ignored.
---@param entity Entity
---@param x number
---@param y number
---@param fields? table Changes to try, as for `world.set`, such as a taller collider. They are not kept.
---@return boolean
function world.fits(entity, x, y, fields) end

---What an entity stood on in the last tick.
---@param entity Entity
---@return Entity? floor
---@return number? slope Degrees clockwise: 0 is level, and -45 rises to the right.
---@return Tile|string|nil tile What `world.tile` gives for the tile that it stood on.
function world.floor(entity) end

---Which frame of its sprite an entity shows. The sprite must be an Aseprite file, or have `cosmetic: false`.
---@param entity Entity
---@return integer? frame Of the sprite, counted from 0.
---@return integer? step Its place in the animation, counted from 1.
---@return boolean done Whether the animation has stopped at its end.
function world.frame(entity) end

---Where a slice of an entity's Aseprite file is in the world, in the frame that shows. Nothing while it has no size.
---@param entity Entity
---@param name string
---@return number? x Of the top left corner.
---@return number? y
---@return number? width
---@return number? height
function world.slice(entity, name) end

---The other entities that touch that slice. There are none while it has no size.
---@param entity Entity
---@param name string
---@param tag? string
---@return Entity[]
function world.in_slice(entity, name, tag) end

---A place in the world.
---@class Point
---@field x number
---@field y number

---A tile of a Tiled or LDtk map, or a value of an IntGrid layer.
---@class Tile
---@field layer string
---@field tileset string For an IntGrid value, its layer's name.
---@field id integer Within the tileset, or the IntGrid value.
---@field class string Its class in Tiled, or the IntGrid value's name.
---@field tags string[] Its enum values in LDtk, or the IntGrid value's group.
---@field properties table<string, any> LDtk's custom data is `data`.
---@field solid boolean
---@field one_way boolean
---@field column integer
---@field row integer
---@field x number Of its cell's centre, in the world.
---@field y number
---@field flip_x boolean
---@field flip_y boolean
---@field flip_diagonal boolean On a hexagonal map this turns it by 60 degrees.
---@field turn_120 boolean Only on a hexagonal map.

---An object of a Tiled map, or an entity of an LDtk level, as it is in the file.
---@class MapObject
---@field id string
---@field name string
---@field class string
---@field layer string
---@field shape "rectangle"|"ellipse"|"capsule"|"point"|"polygon"|"polyline"|"tile"|"text"
---@field x number Of its centre, in the world.
---@field y number
---@field width number
---@field height number
---@field angle number
---@field points Point[]? Those of a polygon or a polyline.
---@field text string?
---@field properties table<string, any>
---@field entity Entity? What it became, while that is alive.

---What there is to know of a whole map. One that is written as `tiles` has only the first seven fields.
---@class MapInfo
---@field width number In pixels.
---@field height number
---@field columns integer
---@field rows integer
---@field tile_width number
---@field tile_height number
---@field orientation "orthogonal"|"isometric"|"staggered"|"hexagonal"|"oblique"
---@field properties table<string, any> Tiled's map properties, or LDtk's level fields.
---@field layers { name: string, properties: table<string, any> }[] From the back to the front.
---@field level string? This and the rest are for an LDtk project or a Tiled world.
---@field levels string[]? All of the project's.
---@field world_x number? Where the level lies in the project.
---@field world_y number?
---@field neighbours { level: string, direction: string, x: number, y: number }[]? `x` and `y` are where to spawn each so that it meets this one.

---A map's size, properties, layers and neighbours.
---@param map Entity
---@return MapInfo
function world.map(map) end

---A map's objects, or those with one class or name.
---@param map Entity
---@param class? string
---@return MapObject[]
function world.objects(map, class) end

---The tile of a map at a point of the world: a character for `tiles`, and for a `map` the topmost tile.
---@param map Entity
---@param x number
---@param y number
---@param layer? string Looks only in this layer or group.
---@return any tile A `Tile`, a string or nil.
function world.tile(map, x, y, layer) end

---Changes the tile at a point of the world. For `tiles`, give a character. For a `map`, give nil for none, a class or an
---IntGrid value's name, an id, or a table like a `Tile` with `tileset`, `id` and any flips.
---@param map Entity
---@param x number
---@param y number
---@param tile string|integer|table|nil
---@param layer? string By default the tile's own, or else the topmost that has a tile there.
---@return boolean on_map
function world.set_tile(map, x, y, tile, layer) end

---The shortest way round a map's solid parts, as the centre of each cell after the first. Nil when there is none.
---@param map Entity
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param options? { diagonal?: boolean, radius?: number } `radius` is the room to keep from solids; a quarter of a cell by default.
---@return Point[]?
function world.path(map, x1, y1, x2, y2, options) end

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
