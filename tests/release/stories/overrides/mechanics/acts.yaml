acts:
  talk:
    lines: ["Is the kettle on yet?"]
