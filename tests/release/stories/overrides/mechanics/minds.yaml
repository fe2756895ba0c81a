memory:
  working: 12
