# Duck's store.
patches:
  - {target: "shop_slots/duck:color", optional: true, set: {name: Couleurs}}
  - {target: "shop_slots/duck:hat", optional: true, set: {name: Chapeaux}}
  - {target: "shop_slots/duck:trail", optional: true, set: {name: Traînées}}
  - {target: "shop_slots/duck:accessory", optional: true, set: {name: Accessoires}}
  - {target: "shop_slots/duck:background", optional: true, set: {name: Décors}}

  - {target: "shop_items/duck:yellow", optional: true,
     set: {name: Caneton, description: Comme l’ont voulu la nature et la baignoire.}}
  - {target: "shop_items/duck:white", optional: true,
     set: {name: Perce-neige, description: Ne volez pas près de la boue.}}
  - {target: "shop_items/duck:pink", optional: true,
     set: {name: Flamant, description: "Toute la couleur, sans les pattes."}}
  - {target: "shop_items/duck:green", optional: true, set: {name: Colvert, description: Un classique de la mare.}}
  - {target: "shop_items/duck:blue", optional: true, set: {name: Bleuet, description: Dur à repérer par beau temps.}}
  - {target: "shop_items/duck:violet", optional: true, set: {name: Lavande, description: Aussi parfumé que joli.}}
  - {target: "shop_items/duck:slate", optional: true, set: {name: Minuit, description: Pour les missions secrètes.}}
  - {target: "shop_items/duck:orange", optional: true, set: {name: Marmelade, description: Riche et un peu collant.}}

  - {target: "shop_items/duck:cap", optional: true, set: {name: Casquette, description: Protège un œil du soleil.}}
  - {target: "shop_items/duck:party_hat", optional: true, set: {name: Cotillon, description: Chaque vol est une fête.}}
  - {target: "shop_items/duck:top_hat", optional: true,
     set: {name: Haut-de-forme, description: Follement aérodynamique.}}
  - {target: "shop_items/duck:pirate_hat", optional: true,
     set: {name: Tricorne, description: La terreur des sept mares.}}
  - {target: "shop_items/duck:viking_helmet", optional: true,
     set: {name: Casque viking, description: Pour piller la huche à pain.}}
  - {target: "shop_items/duck:wizard_hat", optional: true, set: {name: Bonnet de mage, description: Abraca-coin-coin.}}
  - {target: "shop_items/duck:crown", optional: true,
     set: {name: Couronne, description: Pour régner sur tous les cieux.}}
  - {target: "shop_items/duck:halo", optional: true, set: {name: Auréole, description: Gagnée à la dure.}}

  - {target: "shop_items/duck:bow_tie", optional: true,
     set: {name: Nœud papillon, description: Invité au dîner. Pas au menu.}}
  - {target: "shop_items/duck:scarf", optional: true, set: {name: Écharpe, description: Il fait frisquet là-haut.}}
  - {target: "shop_items/duck:shades", optional: true,
     set: {name: Lunettes noires, description: Ne se retourne jamais sur une explosion.}}
  - {target: "shop_items/duck:monocle", optional: true,
     set: {name: Monocle, description: Pour mieux toiser les guêpes.}}
  - {target: "shop_items/duck:headphones", optional: true, set: {name: Écouteurs, description: Drum and bec.}}
  - {target: "shop_items/duck:medal", optional: true,
     set: {name: Médaille, description: Pour bravoure au-dessus du pré.}}

  - {target: "shop_items/duck:day", optional: true, set: {name: Grand soleil, description: Un temps idéal pour voler.}}
  - {target: "shop_items/duck:dawn", optional: true,
     set: {name: Aube, description: Les pièces sont à ceux qui se lèvent tôt.}}
  - {target: "shop_items/duck:sunset", optional: true,
     set: {name: Crépuscule, description: Envolez-vous vers le couchant.}}
  - {target: "shop_items/duck:night", optional: true,
     set: {name: Nuit étoilée, description: Les canards devraient être au lit.}}

  - {target: "shop_items/duck:bubbles", optional: true, set: {name: Bulles, description: Tout juste sorties du bain.}}
  - {target: "shop_items/duck:hearts", optional: true, set: {name: Cœurs, description: Semez un peu d’amour.}}
  - {target: "shop_items/duck:stars", optional: true, set: {name: Étoiles, description: Faites un vœu.}}
  - {target: "shop_items/duck:rainbow", optional: true,
     set: {name: Arc-en-ciel, description: Le trésor est du côté du canard.}}
  - {target: "shop_items/duck:flames", optional: true, set: {name: Flammes, description: Pas rôti. Juste rapide.}}
