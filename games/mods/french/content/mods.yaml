# Another mod's strings are patched in the same way as a game's.
patches:
  - {target: "strings/volcano:use_frost", optional: true, set: {text: Givre}}
  - {target: "strings/volcano:frozen", optional: true, set: {text: "{count} gelés", one: "1 gelé"}}
  - {target: "strings/second-wind:show_meter", optional: true, set: {text: Jauge de second souffle}}
  - {target: "strings/second-wind:title", optional: true, set: {text: SECOND SOUFFLE}}
  - {target: "strings/second-wind:won", optional: true, set: {text: "+1 VIE"}}
