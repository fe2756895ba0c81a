phrases:
  already_there: "You are rooted in {room}."
