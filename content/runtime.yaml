# What the runtime itself shows: the replay player, its dialogs and its notices. A `{reason}` is in English.
sprites:
  icon_pause: runtime/pause.svg
  icon_share: runtime/share.svg

strings:
  runtime_ok: OK
  runtime_cancel: Cancel
  runtime_file: File
  runtime_folder: Folder
  runtime_because: "Reason: {reason}."
  runtime_no_home: Nothing was saved or read, as there is no folder for your data. Name one with --home.

  runtime_play: Play
  runtime_pause: Pause
  runtime_back: Back
  runtime_key_hints: "Space pause   ·   ← → seek   ·   ↑ ↓ speed   ·   Esc back"
  runtime_pad_hints: "A pause   ·   ← → seek   ·   ↑ ↓ speed   ·   B back"
  runtime_replay_differs: "This may not play as it was recorded: {reason}."
  runtime_replay_failed: "This does not play as it was recorded: {reason}."
  runtime_not_watched: The run cannot be shown

  runtime_sharing: Saving your run
  runtime_shared: Your run is saved
  runtime_shared_in: "Your run is saved in {folder}"
  runtime_share_busy: Too many earlier runs are still being saved.
  runtime_back_to_game: Back to the Game
  runtime_quit_anyway: Quit Anyway
  runtime_not_shared: Your run was not saved
  runtime_replay: Replay
  runtime_gif: GIF
  runtime_video: Video
  runtime_making_gif: Making the GIF…
  runtime_making_video: Making the video…
  runtime_share_cancelled: The rest was cancelled.
  runtime_no_replay: "There is no replay: {reason}."
  runtime_no_gif: "There is no GIF: {reason}."
  runtime_no_video: "There is no video: {reason}."
  runtime_no_ffmpeg: Install ffmpeg to get a video with sound too.

  runtime_copied: Copied to the clipboard
  runtime_not_copied: "Nothing was copied: {reason}."
  runtime_picture_saved: "Picture saved as {file}"
  runtime_no_picture: "The picture was not saved: {reason}."

  runtime_link: Open this link?
  runtime_link_advice: The game wants to show you a page in your browser, at
  runtime_open: Open
  runtime_not_opened: "The link was not opened: {reason}."

  runtime_choosing: Choose a file in the window that has opened.
  runtime_exporting: Export your save
  runtime_exported: Your save is exported
  runtime_not_exported: Your save was not exported
  runtime_export_advice: This file holds all your settings and progress.
  runtime_importing: Import a save
  runtime_import: Import
  runtime_offer: This replaces your settings and progress, which are backed up first. The game then starts again.
  runtime_pick_save: Pick one to replace your save, which is backed up first.
  runtime_no_saves: There is nothing to import. Put an exported save in this folder, or drop it on the window.
  runtime_imported: The save is imported
  runtime_restarted: The game has started again with it.
  runtime_backup: Backup of the save that it replaced
  runtime_not_imported: The save was not imported
  runtime_unchanged: Nothing has changed.
  runtime_on_a_copy: Playing on a copy, which is not saved. F5 returns to your save.

  runtime_mods: Mods
  runtime_no_mods: There are no mods for this game yet.
  runtime_example: Example
  runtime_more_problems: "More problems: {count}"
  runtime_drop_hint: Drop a mod, a game, a list of mods or a replay on this window.
  runtime_add_mod: Add a Zip…
  runtime_put_in_folder: "Drop the zip on this window, or put it in {name}"
  runtime_installing: "Installing {name}…"
  runtime_installed: "{name} is installed."
  runtime_updated: "{name} is updated."
  runtime_not_installed: "Not installed: {reason}."
  runtime_not_changed: "Nothing has changed: {reason}."
  runtime_remove: Remove
  runtime_removing: Remove it?
  runtime_remove_advice: "{name} will be removed. What it has saved is kept, and is there again if you put it back."
  runtime_removed: "{name} is removed."
  runtime_done: Done

  runtime_server: Leaderboard server
  runtime_server_advice: Every game sends your name, your best scores and their replays to this address.
  runtime_server_note: Leave it empty to keep scores on this machine alone.
  runtime_no_server: https://scores.example
  runtime_use_server: Save
  runtime_fetching: Fetching the run…
