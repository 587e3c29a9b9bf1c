# Why something has failed, as the runtime words it in English for its log. These are here to be translated: a message
# that matches one is shown in the player's language. So change the words here only together with those in the engine.
strings:
  as_reason: "{reason}"

  reason_switched_off: "{reason} (the mod `{id}` is switched off)"
  reason_left_out: "the game goes on without the mod `{id}`; to keep it out, switch it off under Mods (F6)"
  reason_crash: "Coinop has hit a bug of its own. A report is in {file}"
  reason_crash_with_replay: "Coinop has hit a bug of its own. A report, with the replay that led to it, is in {file}"
  reason_crash_without_report: Coinop has hit a bug of its own, and no report could be written

  reason_not_saving: "{reason}, so the game runs without saving"
  reason_save_too_new:
    "the save is from version {written} of `{id}`, and this is {present}, so the game runs without saving"
  reason_mod_save_too_new:
    "the save is from version {written} of `{id}`, and this is {present}, so that mod runs without saving"
  reason_save_not_written: "the save could not be written: {reason}"
  reason_save_kept: "the mod `{id}` is not loaded; its part of the save is kept for when it comes back"
  reason_save_damaged: the save was damaged, so its previous copy is used
  reason_save_lost: the save was damaged and has no good copy, so the game starts afresh
  reason_damaged_file_kept: "{reason}; the damaged file is kept as {file}"
  reason_other_copy: another copy of this game is running
  reason_on_a_copy:
    after going back in time or a change at the prompt, the game plays on a copy of the save, and nothing more is saved;
    restart it (F5) to return to the real save
  reason_cannot_write: "cannot write {file}: {detail}"
  reason_cannot_read: "it cannot be read: {detail}"
  reason_not_a_save: it is not a Coinop save, or it is damaged
  reason_newer_coinop: it is from a newer version of Coinop
  reason_other_game: "it belongs to another game, `{id}`"
  reason_newer_game: "it is from a newer version of the game, {written}, and this is {present}"
  reason_running_without_saving: this game is running without saving
  reason_cannot_start_from_it: "the game cannot start from it: {detail}"

  reason_not_a_replay: this is not a Coinop recording or replay
  reason_not_a_run: it is not the replay of a run
  reason_damaged: "it is damaged: {detail}"
  reason_pack_missing: "the pack `{id}` {version} is missing"
  reason_pack_changed: "the rules or definitions of the pack `{id}` have changed (recorded {recorded}, loaded {loaded})"
  reason_changed_since_run: the mods or the rules have changed since the run
  reason_changed_in_run: the mods or the rules were changed during the run
  reason_edited_in_run: the game was changed during the run
  reason_diverges: "it diverges between {from} s and {to} s"
  reason_cancelled: it was cancelled

  reason_bad_address: "write an address such as https://scores.example or 127.0.0.1:7878"
  reason_server_slow: the server is taking too long to answer
  reason_server_unknown: the server's name cannot be found
  reason_server_nonsense: the server's answer makes no sense
  reason_server_away: the server is out of reach
  reason_server_away_because: "the server is out of reach ({detail})"
  reason_server_answers: "the server answers {status}"
  reason_modded_run: "the run was played with the mod `{id}`"
  reason_edited_run: the run was reloaded, rewound or slowed
  reason_scores_waiting: "{number} earlier scores are still waiting to be sent"
