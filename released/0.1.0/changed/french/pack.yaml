# No scripts, and patches only to strings and names, which are cosmetic: a run in French counts as unmodded.
id: french
kind: mod
version: 1.0.0
api: 1
name: Français
description: Les menus et les messages de tous les jeux, en français. Every game's menus and messages, in French.
color: "#2f5fd0"
picture: content/card.svg
# It requires nothing, so it loads in every game. Listing a pack here lets it name that pack's definitions.
optional: {launcher: "*", duck: "*", tap-the-dot: "*", cube-catcher: "*", hats: "*", volcano: "*", second-wind: "*"}
