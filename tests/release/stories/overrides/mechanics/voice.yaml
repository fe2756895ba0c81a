voice:
  first_sentence: 4
