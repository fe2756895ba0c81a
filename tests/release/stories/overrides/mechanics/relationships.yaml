earning:
  insult: {trust: -0.07}
