sprites:
  icon_language: language.svg
