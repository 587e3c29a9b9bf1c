translations:
  french:
    language: fr
    strings:
      how_to_flap: "{up} pour battre des ailes, maintenir pour planer   ·   {down} pour piquer   ·   {shoot} pour tirer"
    definitions:
      shop_items/cape: {name: Cape, description: N’ajoute que du panache.}
      shop_items/key: {name: Remontoir, description: Voilà donc comment il vole.}
      shop_items/rocket: {name: Fusée, description: Pour la frime. Battez des ailes.}
      shop_items/banner: {name: Étendard, description: Gare en dessous.}
      shop_slots/back: {name: Équipement}
      stats/stomps: {name: Ennemis écrasés}
      achievements/heavy_feet: {name: Pieds lourds, description: Écrasez 10 ennemis.}
      pickups/carton: {name: Boîte d’œufs}
      pickups/plate: {name: Armure}
