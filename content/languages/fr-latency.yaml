# The French of latency.yaml. In double quotes, `\_` is a no-break space.
translations:
  french_latency:
    language: fr
    strings:
      latency: Latence
      latency_value: "{value}\_ms"
      latency_measure: Mesurer
      latency_advice: Appuyez sur une touche, un bouton ou une zone vide au rythme des clics. Fiez-vous à votre oreille.
      latency_result: C’est désormais votre latence du son.
      latency_uneven: Ces appuis étaient trop irréguliers. Continuez.
