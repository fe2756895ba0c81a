hearing:
  acts:
    insult: [fiddlesticks]
