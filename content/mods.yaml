# What the runtime says as it finds, installs and changes mods. `coinop mod` prints the plans and the reasons too.
strings:
  # Browse.
  runtime_browse: Browse
  runtime_search: Search
  runtime_everything: Everything
  runtime_updates: Updates
  runtime_no_index: An index is a collection of mods that someone has put on the web. Add one to see what it has.
  runtime_add_an_index: Add an Index
  runtime_reading_indexes: Reading your indexes…
  runtime_index_failed: "{index} could not be read: {reason}."
  runtime_retry: Try Again
  runtime_nothing_found: Nothing was found.
  runtime_no_updates: Everything is up to date.
  runtime_previous_page: Previous
  runtime_next_page: Next
  runtime_a_game: Game
  runtime_install: Install
  runtime_is_installed: Installed
  runtime_update: Update
  runtime_update_all: Update All
  runtime_go_back: Go Back to It
  runtime_pin: Pin
  runtime_unpin: Unpin
  runtime_pinned: Pinned
  runtime_undo: Undo
  runtime_homepage: Homepage
  runtime_version_installed: "{version} (installed)"
  runtime_fact_changes: New in this version
  runtime_fact_requires: Needs
  runtime_fact_conflicts: Cannot be used with
  runtime_fact_clashes: Sets the same things as
  runtime_fact_tags: Tags
  runtime_fact_license: Licence
  runtime_fact_homepage: Homepage
  runtime_fact_size: Size
  runtime_fact_source: From
  runtime_kilobytes: "{count} kB"
  runtime_megabytes: "{count} MB"

  runtime_indexes: Indexes
  runtime_indexes_title: Your indexes
  runtime_indexes_advice: Coinop looks for mods only at these addresses, from the first to the last.
  runtime_index_example: https://mods.example
  runtime_add_index: Add

  # Lists of mods.
  runtime_lists: Lists
  runtime_lists_title: Lists of mods
  runtime_lists_advice: A list holds exactly which mods are on. Keep a few to switch between, or send one to a friend.
  runtime_list_empty: No mods
  runtime_save_list: Save This List
  runtime_open_list: Open a List…
  runtime_list_saved: "Saved as {file}"
  runtime_put_list_in_folder: "Drop the list on this window, or put it in {folder}"
  runtime_using_list: Use this list?
  runtime_use_list: Use
  runtime_list_names_index: "This list takes mods from {index}, which is not one of your indexes."
  runtime_list_index_note: Nothing is installed until you have seen the plan. If you go ahead then, the index is added to yours.
  runtime_look_there: Look There
  runtime_list_in_use: The list is in use.

  # A replay that is dropped on the window.
  runtime_watch_replay: Watch this replay?
  runtime_watch: Watch
  runtime_replay_of: "{file} was played in {game}."
  runtime_replay_with_mods: "{file} was played in {game}, with {mods}."
  runtime_replay_changes_nothing: Nothing is installed, and your own mods and save stay as they are.

  # The steps of a change.
  runtime_changing: Make this change?
  runtime_go_ahead: Go Ahead
  runtime_undoing: Undo the last change?
  runtime_thinking: Working out what is needed…
  runtime_to_download: "{size} to download"
  runtime_downloaded: "{done} of {size}"
  runtime_checking: Checking…
  runtime_applying: Making the change…
  runtime_cannot: That cannot be done
  runtime_nothing_to_change: There is nothing to change
  runtime_downgraded: "{name} is back at {version}."
  runtime_all_updated: Your mods are updated.
  runtime_undone: The last change is undone.

  # A plan.
  runtime_plan_install: "Install {name} {version}"
  runtime_plan_install_from: "Install {name} {version}, from {index}"
  runtime_plan_update: "Update {name} from {from} to {version}"
  runtime_plan_downgrade: "Take {name} back from {from} to the older {version}"
  runtime_plan_replace: "Replace {name} {from} with another copy of {version}"
  runtime_plan_remove: "Remove {name} {from}"
  runtime_plan_switch_on: "Switch {name} on"
  runtime_plan_switch_off: "Switch {name} off"
  runtime_plan_fetch: "Fetch {pack} {version}, from {index}"
  runtime_plan_changes: "New in {name}: {changes}"
  runtime_plan_older_save: "If the newer {name} has converted its save, you will be offered the backup from before that."
  runtime_plan_folder_kept: "Your folder of {name} is not deleted. It goes to `removed`, beside your mods."
  runtime_plan_held_back: "{pack} {version} is out, but is not taken:"
  runtime_plan_clash: "{pack} and {other} both set {fields}, so only one of them has its way."
  runtime_plan_failing: "{pack} {version} failed its check or its tests when the index was last made."
  runtime_plan_other_shipped: "The list has {pack} {version}, and this Coinop comes with {here}."
  runtime_plan_list_kept: Your present list is saved among your lists, and your other mods stay installed.
  runtime_plan_more: "…and {count} more"

  # What a change would break.
  runtime_breaks_missing: "{name} would not work: it needs {other}, which would not be installed."
  runtime_breaks_version: "{name} would not work: it needs {other}, and you would have {version}."
  runtime_breaks_chain: "{name} would not work: it needs {other}, which would not work either."
  runtime_breaks_conflict: "{name} would not work: it cannot be used together with {other}."
  runtime_breaks_loading: "{name} would not work: {reason}."

  # Why a request cannot be met.
  runtime_why_no_index: "You have no index in which to look for {pack}."
  runtime_why_unknown: "None of your indexes has {pack}."
  runtime_why_misspelt: "None of your indexes has {pack}. Did you mean {other}?"
  runtime_why_available: "Of {pack} there is only {versions}."
  runtime_why_installed: "You have {pack} installed."
  runtime_why_requires: "{pack} needs {other}."
  runtime_why_works_with: "{pack} works only with {other}."
  runtime_why_conflicts: "{pack} cannot be used together with {other}."
  runtime_why_cycle: "These need each other, so none of them can load first: {packs}."
  runtime_why_too_hard: There are too many ways to combine these versions. Ask for one version, or pin some mods.
  runtime_why_pinned: "{pack} is pinned at {version}."
  runtime_why_shipped: "This Coinop comes with {pack} {version}."
  runtime_why_playing: "You are playing {pack} {version}."
  runtime_why_from_file: "{pack} {version} was installed from a file, so no index changes it."
  runtime_why_bound: "{pack} came from {index}, which does not offer it now. No other index may change it."
  runtime_why_newer_coinop: "{pack} {version} needs a newer Coinop."
  runtime_why_nothing_to_undo: There is no change to undo.
  runtime_why_not_kept: "The earlier version of {pack} is no longer in your `versions` folder."
  runtime_why_not_shipped: "{pack} {version} came with another Coinop, and not with this one."
  runtime_why_other_file: "The {pack} {version} in your indexes is not the one that is needed."
  runtime_why_not_in_bound: "Your {pack} came from {index}, which does not have that {version}. No other index may change it."
  runtime_why_other_index: "{pack} {version} is from {index}, which is not one of your indexes."
  runtime_why_nowhere: "{pack} {version} is in none of your indexes. Ask for its zip."
