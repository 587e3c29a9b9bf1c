-- Gives the game a use for the music's clock.

return { now = sound.music_beat }
