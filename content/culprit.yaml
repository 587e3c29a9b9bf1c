# The words of Find a Problem, a page of the Mods screen.
strings:
  runtime_find_problem: Find a Problem
  runtime_find_advice: >-
    The search starts the game again a few times, each with some of these mods, and you say whether the problem is still
    there. Your own choice of mods is not changed.
  runtime_find_in_game: "To try {name} with fewer mods, start it and open Mods there, with F6 or from its settings."
  runtime_no_mods_on: No mod is on for this game.
  runtime_reading_mods: Reading the mods…
  runtime_game_does_not_load: The game does not load, even without its mods.
  runtime_all_off: Play With All Off
  runtime_start_search: Start the Search

  runtime_details: Details
  runtime_tally: "{what}: {count}"
  runtime_changes_nothing: Changes nothing
  runtime_mod_problems: Problems
  runtime_mod_patches: Changes
  runtime_mod_deletes: Removes
  runtime_mod_hooks: Hooks
  runtime_mod_events: Events
  runtime_mod_handlers: Handlers
  runtime_mod_adds: Adds

  runtime_trial_bar: "Mods on: {on} of {total}. Look for the problem, then click here or press F6 or Select."
  runtime_all_are_off: All mods are off
  runtime_all_off_advice: They come back as they were when you turn them on here, or when you next open the game.
  runtime_back_on: Turn Them Back On
  runtime_keep_playing: Keep Playing

  runtime_is_it_there: Is the problem still there?
  runtime_trial_number: "Mods in trial {number}"
  runtime_no_mod: None
  runtime_still_there: Still There
  runtime_gone: It Is Gone
  runtime_take_back: Undo My Answer
  runtime_stop_search: Stop the Search

  runtime_not_a_mod: No mod is the cause
  runtime_not_a_mod_advice: The problem is there with all mods off, so it lies in the game or in your save.
  runtime_one_culprit: This mod is the cause
  runtime_one_culprit_advice: The problem comes with this mod. Its author would like to hear of it.
  runtime_culprits: These mods clash
  runtime_culprits_advice: The problem takes all of these together, so switching any one off is enough.
  runtime_switch_off: Switch It Off
  runtime_not_switched_off: The mod is still on
  runtime_choices_kept: Done starts the game again with your mods as they were.
