conversation:
  cues: {}
