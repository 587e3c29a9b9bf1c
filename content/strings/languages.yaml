strings:
  language: Language
  runtime_language: Language
  runtime_system_language: "Same as the system"
  runtime_language_note: This is for every game. What is not translated stays as its author wrote it.
  runtime_language_not_kept: "The language holds only until this game closes: {reason}."
