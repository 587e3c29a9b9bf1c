# What the runtime asks when a pack has gone back to a version that cannot read the save.
strings:
  runtime_restoring: Go back to a backup?
  runtime_save_is_newer: "A newer version has converted your save, so {name} {version} runs without saving."
  runtime_restore_section: The backup holds this mod’s progress from before the update. The rest of your save stays as it is.
  runtime_restore_whole: The backup holds all your progress and settings from before the update. Your present save is backed up too.
  runtime_old_backup: Backup
  runtime_not_now: Not Now
  runtime_restore: Use the Backup
  runtime_restored: The game has started again from the backup
  runtime_not_restored: The backup was not used
