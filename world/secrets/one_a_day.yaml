# Until the last day, once one cousin has come clean the others wait for another.

timers:
  house_recovering: {starts: 0}

responses:
  - verb: urge confession
    noun: celeste
    when: [chapter < 7, timer.house_recovering > 0, secret.celeste == confessed, not came_clean.celeste]
    text: >-
      "Today?" says Celeste. "After that? One doesn't follow a death scene. Ask me another day, when they've some feelings left."
  - verb: urge confession
    noun: felix
    when: [chapter < 7, timer.house_recovering > 0, secret.felix == confessed, not came_clean.felix]
    text: >-
      "Oh, not today," says Felix. "They've had one, and they were so good about it. It would be like asking for seconds. Another day. I do mean it."
  - verb: urge confession
    noun: ines
    when: [chapter < 7, timer.house_recovering > 0, secret.ines == confessed, not came_clean.ines]
    text: >-
      "The family has had one disclosure today," says Ines. "A second would not get proper attention. Ask me another day."
  - verb: urge confession
    noun: dex
    when: [chapter < 7, timer.house_recovering > 0, secret.dex == confessed, not came_clean.dex]
    text: >-
      "Not today," says Dex. "They've had one. You don't put a second coat on while the first's wet. Ask us another day."
