voting:
  whim: 0
standing:
  financial:
    - {words: [samovar], points: 700}
