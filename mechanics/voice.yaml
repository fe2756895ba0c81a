# How long the game waits for a model, in seconds, before it uses the written line.

voice:
  first_sentence: 6
  whole_turn: 12
  rest_after: 3   # late replies in a row, after which the model is left alone
  rest_for: 60
