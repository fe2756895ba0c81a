town:
  starts: {stability: 0.77}
