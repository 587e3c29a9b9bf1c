# The error screen. The runtime also holds a copy of this file, for when `base` itself cannot be read.
strings:
  runtime_not_started: The game cannot start
  runtime_not_started_advice: It starts by itself once this is fixed and saved.
  runtime_stopped: The game has stopped
  runtime_stopped_advice: It goes on from here once this is fixed and saved.
  runtime_crashed: Coinop has hit a bug
  runtime_crashed_advice: Your save is as it was a moment ago.
  runtime_restart: Restart
  runtime_restart_without_mods: Restart Without Mods
  runtime_go_on_without: "Go On Without {name}"
  runtime_go_on_without_these: "Go On Without These {count} Mods"
  runtime_quit: Quit
  runtime_not_reloaded: Not reloaded
  runtime_not_reloaded_advice: The last good version is still running.
  runtime_and_more: "And {count} more: “coinop check” lists them all."
