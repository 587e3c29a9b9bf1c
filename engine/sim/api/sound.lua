---@meta
-- Effects and music.

---@class PlayOptions
---@field volume? number Multiplies the definition's.
---@field pitch? number Multiplies the frequency: 2 is an octave up.
---@field pan? number From -1, left, to 1, right.

---@class Volumes
---@field master? number From 0 to 1.
---@field music? number
---@field effects? number

---Effects and music.
sound = {}

---Plays a `sounds` definition.
---@param id string
---@param options? PlayOptions
function sound.play(id, options) end

---Fades to a `music` definition, or with nil to silence. Naming what is already playing changes nothing.
---@param id string?
function sound.set_music(id) end

---Changes the volumes that are given.
---@param volumes Volumes
function sound.set_volumes(volumes) end
