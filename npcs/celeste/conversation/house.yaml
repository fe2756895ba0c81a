# Subjects on which what she says depends on how things stand.

conversation:
  hall:
    about: [hall]
    asked: ["What do you think of the hall?", "What would you do with the main hall?", "Do you like the big room?", "Any plans for the great hall?", "What about the crane and the long table?", "Why are you always in the hall?"]
    say: It's the best room for a hundred miles. I stand in it and feel understood.
    versions:
      - when: [variant.celeste == sponsor, secret.celeste == hidden, at.contract == hall]
        say: It's the best room for a hundred miles. Someone is going to notice.
        confide: Someone has noticed, as it happens. I keep the paperwork on the premises, and well above Ines. No, forget I said that.
        then: {flags: {hint_hall: true}}
        leads_to: [outside_money]
      - when: [variant.celeste == sponsor, secret.celeste == hidden]
        say: It's the best room for a hundred miles. Someone is going to notice.
        confide: Someone has noticed, as it happens. I've put the paperwork out to grass, with the horses. No, forget I said that.
        then: {flags: {hint_hall: true}}
        leads_to: [outside_money]
      - when: [variant.celeste == sacked, secret.celeste == hidden]
        say: It's twice the height of anything I had at the Marchmont. Have. And the pipes come on at six, which is heaven.
        leads_to: [where_she_sleeps]

  gallery:
    about: [gallery]
    asked: ["What do you want for the gallery?", "What could this place become?", "What's your big idea?", "How would you improve the museum?", "What would you change about this place?", "Do you love this old building?", "what do you want to happen to the gallery"]
    say: People should be getting off trains for this place. At present they get off by mistake.
    more: "One man stayed an hour. He was waiting for the connection, but he did look."
    versions:
      - when: chapter >= 7
        say: I used to see it finished, whenever I shut my eyes. Now I see it with the buckets in. I can't think when that happened.
      - when: chapter >= 3
        say: They've heard of us now, for being rude. I should like them to come back for a picture.

  family:
    about: [family, laszlo, belfry]
    asked: ["What do you make of Uncle Laszlo?", "What about the rest of the family?", "Do you like Laszlo?", "What's your opinion of your uncle?", "What is Laszlo like?", "What are the Belfry flats?", "what is uncle laszlo like"]
    say: Laszlo wants to make it flats. He'd call them The Belfry.
    why: "The man can't be shown a noble ceiling without longing to put a floor halfway up it."
    versions:
      - when: flag.peace_with_laszlo
        say: I'd got so good at hating him. And now it seems he has an eye, of all things. It must be in the blood.
      - when: chapter >= 6
        say: He wants a quarter of it. I'd understand him better if I thought he knew which quarter.
