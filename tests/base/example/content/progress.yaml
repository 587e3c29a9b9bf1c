stats:
  jumps: {name: Jumps}

achievements:
  bouncy: {name: Bouncy, description: Jump 10 times., stat: jumps, goal: 10}
