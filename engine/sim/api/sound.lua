---@meta
-- Effects and music.

---@class SoundOptions
---@field volume? number Multiplies the definition's; from 0 to 4.
---@field pitch? number Multiplies the frequency: 2 is an octave up.
---@field pan? number From -1, left, to 1, right.
---@field fade? number Seconds: in `play` to fade in, and in `set` to reach the new volume, pitch and pan.
---@field x? number With `y`, a place in the world, which is heard from the camera.
---@field y? number
---@field entity? Entity The sound follows it. A loop ends with it.
---@field range? number The distance from the camera at which it falls silent. By default, the width of the view.

---@class PlayOptions: SoundOptions
---@field loop? boolean It repeats until it is stopped or its scene closes, and waits while that scene is covered.

---@class MusicOptions
---@field at? number The seconds into it to start from, even if it is already playing. Below 0 it starts after a wait.
---@field fade? number The seconds that the change takes; 0 cuts. By default one piece fades into another over 0.8.
---@field tempo? number Beats a minute, for `sound.music_beat`.
---@field loop? boolean False plays it once.
---@field temporary? boolean What played before comes back when the current scene closes.

---@class Volumes
---@field master? number From 0 to 1.
---@field music? number
---@field effects? number

---Effects and music.
sound = {}

---Plays a `sounds` definition, and gives a handle for `sound.set` and `sound.stop`.
---@param id string
---@param options? PlayOptions
---@return number
function sound.play(id, options) end

---Changes what is given of a sound that is playing. Nil, or a sound that has ended, is left alone.
---@param handle number?
---@param options SoundOptions
function sound.set(handle, options) end

---Stops a sound. Nil, or a sound that has ended, is left alone.
---@param handle number?
---@param fade? number The seconds for which it fades out first.
function sound.stop(handle, fade) end

---Changes to a `music` definition, or with nil to silence. Naming what is already playing does not restart it.
---@param id string?
---@param options? MusicOptions
function sound.set_music(id, options) end

---The seconds on the music's clock, which counts on where the piece repeats. In `input` it is that of the event, and
---in `draw` that of the frame. A run reads a clock of its own, which starts with the run and waits while it is covered.
---@return number
function sound.music_time() end

---The same clock in beats, from 0 and with a fraction, at the `tempo` that `sound.set_music` was last given.
---@return number
function sound.music_beat() end

---Moves the music and its clock.
---@param seconds number
function sound.seek_music(seconds) end

---Holds the music and its clock still.
function sound.pause_music() end

---Lets them go on.
function sound.resume_music() end

---Changes the volumes that are given.
---@param volumes Volumes
function sound.set_volumes(volumes) end

---Plays music whose clock is read this much earlier, for speakers that are late. `base` calls it with the player's
---setting. It changes nothing that scripts read.
---@param seconds number
function sound.set_latency(seconds) end

---Whether the latency can matter: a script of the game or of a mod names `music_time` or `music_beat`.
---@return boolean
function sound.uses_latency() end
