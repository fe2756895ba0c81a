# What Celeste asks for: two early errands, and a different turn in the hall in chapters 2 to 5.

needs:
  plans:
    when: chapter <= 2
    bring: floor_plans
    ask: I need the floor plans. They're up the tower, and I'm in the wrong shoes for the rest of my life.
    task: bring her the floor plans from the tower
    did: get hold of the floor plans
    text: Celeste unrolls the plans, and within a minute has taken out two walls with her thumbnail.
    thanks: Look at it. It's all there, it's only got a building in the way. You're a marvel.
  chair:
    when: [chapter == 1, tick >= 12]
    room: hall
    ask: Her chair ought to be at the head of the table. Not for anyone. Only I can't lift it, and Ines mustn't see me try.
    task: move Odile's chair in the hall (Ines and Dex won't like it)
    did: move Odile's chair to the head of the table
    text: You walk the chair across the hall on its back legs. Celeste doesn't sit in it. She stands with a hand on it.
    thanks: There. It's only so the table knows which way it's facing.
    irks: [ines, dex]
    then: {flags: {chair_moved: true}}
  hanging:
    when: chapter == 2
    daily: true
    room: hall
    ask: I need someone to hold a picture while I stand a long way off.
    task: hold up pictures for her in the hall
    did: rehang the hall
    text: You hold a shipwreck above your head while she says "Left," and "No, my left," and at last, quietly, "Oh."
    thanks: You see? It's been shouting for years and it only wanted to be by the door.
  hanging_lower:
    when: chapter == 3
    daily: true
    room: hall
    ask: All these people, and they're looking at the bottoms of the frames. Come to the hall and bring everything down a foot.
    task: lower the pictures with her in the hall
    did: bring the pictures down a foot
    text: You let out the chains, a link at a time. A small boy who had been walking past a storm stops, and is in it.
    thanks: She hung everything too high. I never dared say.
  hanging_portrait:
    when: chapter == 4
    daily: true
    room: hall
    ask: If we're to have relatives, I want something facing the door that will put them off. The hall, and bring your back.
    task: hang something forbidding in the hall
    did: hang something to face the relatives
    text: You try a wreck, a worse wreck, and a drowning. She settles on a small flat sea with nothing on it at all.
    thanks: That's the frightening one. It's afterwards. She knew what she was buying.
  hanging_light:
    when: chapter == 5
    daily: true
    room: hall
    ask: I can't think about anything until I've seen what the light does in the hall. Come and be a picture. You needn't be a good one.
    task: stand in for a picture in the hall
    did: find where the light falls
    text: You stand against each wall in turn with a tea tray. At the fourth she forgets to tell you to move, and the sun goes slowly across you both.
    thanks: There. That's where I'd put the best thing we had, if I were ever allowed to know what it was.
