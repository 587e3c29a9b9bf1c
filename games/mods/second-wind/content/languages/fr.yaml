translations:
  french:
    language: fr
    strings:
      show_meter: Jauge de second souffle
      title: SECOND SOUFFLE
      won: "+1 VIE"
