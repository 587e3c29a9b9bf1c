id: volcano
kind: mod
version: 1.0.0
api: 1
name: Cinder Valley
description: A new second level, over a river of lava. Dodge flamefish, freeze fire into coins, and face the dragon.
color: "#ff7a2f"
picture: content/card.svg
requires: {duck: "^1.1"}
translations:
  fr:
    name: Vallée des cendres
    description: Un nouveau niveau 2, sur un fleuve de lave. Évitez les poissons-flammes, gelez le feu et affrontez le dragon.
