strings:
  owl_greets: {rich: true, text: "Hoo! A [b]fox[/b], down here in the dark? Keep to the [color=gold]lanterns[/color]."}
  owl_advises: {rich: true, text: "Hear that hum? Ride the [color=gold]lift[/color] [icon=lift] up to the flag, and you are home."}
