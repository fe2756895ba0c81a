bands:
  medium: {decay: 0.02}
