# The wall and what was behind it, as these change: standing, broken, confessed to and known.

conversation:
  brick_wall:
    about: [brick_wall]
    asked: ["Who built the storeroom wall?", "What's behind the brick wall?", "Is that wall your work?", "who bricked up the storeroom", "who bricked up the end of the storeroom", "did you build that wall for her", "did you build that wall", "did you build the wall", "who built the brick wall at the end of the storeroom"]
    say: It's a wall. Holds up.
    versions:
      - {when: [flag.wall_open, came_clean.bezalel or secret.bezalel == exposed], say: Mine. They all know. Took me a week. Took him two swings., more: Mortar held. It was the bricks that went.}
      - {when: [flag.wall_open, secret.bezalel == confessed], say: Mine. You know that. Took me a week. Took him two swings., more: "Six bricks out, every time a parcel came. Six back. Never found the join, did you?"}
      - {when: flag.wall_open, say: "Was a wall. It's a hole. You've seen what was in it. Who built it, and what for, that's a promise. Not mine to drop.", why: Gave my word. She's dead. Word isn't., more: Bricks don't come from nowhere. Always a docket.}
      - {when: secret.bezalel == confessed or secret.bezalel == exposed, say: Told you what's behind it. Stays up till somebody knocks it down.}

  storeroom:
    about: [storeroom]
    asked: ["What do you know about the storeroom?", "Why is the storeroom so short inside?", "your forge backs onto the storeroom, do you know why its so short inside", "why is the storeroom shorter on the inside"]
    say: It's a storeroom.
    confide: Good wall, the end one. Have a look at the joints. That's all I'm saying.
    versions:
      - {when: flag.paintings_sold, say: Ten feet longer. Nothing in it. Echoes.}
      - {when: flag.wall_open, say: Right length again. Always bothered me.}
      - {when: secret.bezalel == confessed or secret.bezalel == exposed, say: Ten feet short. You know why.}

  docket:
    about: [docket]
    asked: ["What is this docket for nine hundred bricks?", "Why did you order a dehumidifier?", "i found the docket. B, not a word", "i found the docket for the bricks"]
    hidden: true
    when: flag.saw_docket
    say: (He looks at you for as long as it takes to cool a rivet.) That was on my spike.
    versions:
      - {when: secret.bezalel == confessed or secret.bezalel == exposed, say: Should have burned it. Never lost a docket in my life. Couldn't start.}

  the_bell_pictures:
    about: [paintings]
    asked: ["What do you think of the bell paintings?", "Are the pictures any good?", "Did they do right by the paintings?", "are the paintings any good", "are they good paintings, as a smith", "did he get the bell right in the pictures"]
    when: flag.wall_open
    say: Got the shoulder of the bell right. Nobody gets that. Man had poured metal.
    more: Leaves the crack out. I'd have left it in. Wasn't my bell.
    versions:
      - {when: [flag.laszlo_home, not flag.paintings_sold], say: His now. Still here. Good join.}
      - {when: decision.paintings == auction, say: Gone. Driver stacked them face to face. Told him. Told him twice.}
      - {when: decision.paintings == exhibit, say: In the hall. People breathing on them. What they're for.}
      - {when: decision.paintings == keep, say: East wing. Go through most days. Checking the nails.}
      - {when: flag.sixth_bought_back, say: Five gone. Was six. Still count them.}
      - {when: decision.paintings == sell_six, say: Six gone. Still count to forty-one. Can't stop.}
      - {when: flag.cloud_lost, say: One's short of a cloud. Know which. Always will.}
      - {when: decision.paintings == deadlock, say: A blanket. Had a wall. Now a blanket.}

  did_she_look:
    about: [looking, odile]
    asked: ["Did Odile ever look at the paintings?", "Did she open the parcels?", "Did the painter ever find out who bought them?", "did she ever go and look at them", "did she ever look at the paintings", "Did Odile go behind the wall to see them?", "Had she ever set eyes on the bells?", "Did she visit them in secret?", "Were they never once viewed?", "did odile ever go in and look at them", "did she ever go in and look at them", "did odile ever go in the storeroom on her own", "did she ever come and look at them", "did she ever go look at them", "did she ever go in and look", "did she ever look at them"]
    when: [chapter >= 5 or secret.bezalel == confessed or secret.bezalel == exposed]
    private: true
    say: No. I unwrapped them. Kept her back turned, square. Said, "Well?" Said, "It's the bell."
    more: She'd say, "Is he getting better?" He was. He never knew.
    why: Said she'd look when she'd written to him. Never wrote.
    versions:
      - when: [secret.bezalel == hidden or secret.bezalel == suspected]
        say: "No door in that wall. Work it out. More than that, not mine to say."
        hidden: true
