# What Dex is hiding, in each variant, and what becomes of him.

secret:
  names: [sold drawing, sold heron, sale of the heron, heron sale]
  evidence: flag.saw_heron
  fact: sold Odile's heron to pay for the roof
  charge: You tell Dex that the heron looked very clean, in Quill's window.
  confession: >-
    It was raining on them. Forty drawings, and she was in hospital, and nobody would pick up the
    phone. So I sold one and saved thirty-nine. I'd do it again. Only it was the one she did the
    day my mum was born, and I didn't read the back till after.
  plea: I'm putting it right. Just don't say anything. They already think I'm the one who'd do that.
  then: {learn: heron_price}
  given_away_by: [heron_price, heron_in_window, quills]
  coming_clean: dex_foot_of_ladder
  versions:
    - when: variant.dex == ruined
      names: [ruined drawing, bodged patch, destroyed heron, copied heron]
      evidence: flag.saw_spoiled_heron
      fact: let the rain destroy Odile's heron, and has been secretly drawing it again
      charge: You ask Dex how many herons he is up to now.
      confession: >-
        Sixty-one. I did that patch with tape and a feed sack, because it was Friday. Said it was
        sorted. It rained all night, straight down the wall and in behind the glass, and I tried to
        dry it with my sleeve. That's what took the head off. She was in hospital. She asked me
        how her birds were, and I said dry.
      plea: Fixing things is all I'm here for. If they find out I'm what happened to it, what's left? Don't say. Please.
      then: {learn: rain_damage}
      given_away_by: [rain_damage, spoiled_heron]
      coming_clean: dex_sixty_one

epilogue:
  - when: [secret.dex == hidden, variant.dex == sold]
    text: He never did say where the heron was being cleaned, and he crosses the square by the long side.
  - when: [secret.dex == hidden, variant.dex == ruined]
    text: The heron never came back from the cleaner's. There is always pencil on the side of his hand, and nobody has asked why.
  - when: [secret.dex == suspected, variant.dex == sold]
    text: You knew what had paid for the slate, and he never told you. It made you both very polite.
  - when: [secret.dex == suspected, variant.dex == ruined]
    text: You saw what was in the plasterboard folder, and he never told you. You think of it whenever it rains at night.
  - when: [secret.dex == confessed, not came_clean.dex, variant.dex == sold]
    text: He never told the others where the slate came from. He keeps a bag packed, against the day they ask.
  - when: [secret.dex == confessed, not came_clean.dex, variant.dex == ruined, not flag.heron_home]
    text: He never told the others about that night's rain. He does every job twice now, and won't say why.
  - when: [secret.dex == confessed, not came_clean.dex, knowers.dex > 0]
    text: It got about, all the same. He can tell, and waits for someone to bring it up.
  - when: [came_clean.dex, secret.dex != exposed, variant.dex == sold]
    text: He told them about the heron himself, and did not get on a bus afterwards. It is the second part that he is proud of.
  - when: [came_clean.dex, secret.dex != exposed, variant.dex == ruined]
    text: He owned up to the rain himself. He draws on Sundays now, chiefly gutters, and signs them.
  - when: [came_clean.dex, flag.dex_wound, variant.dex == sold]
    text: He and Celeste have never again spoken of telephones.
  - when: [came_clean.dex, flag.dex_wound, variant.dex == ruined]
    text: Ines still gets a second opinion on anything that he has mended.
  - when: [secret.dex == exposed, variant.dex == sold]
    text: It was you who let out that he sold the heron. It is what they had always thought he would do, and he never got to tell them the rest.
  - when: [secret.dex == exposed, variant.dex == ruined]
    text: It was you who let out what the rain did. He does not care to be seen with a pencil.
  - when: [flag.heron_home, variant.dex == sold]
    text: He got the heron back, though, and that is the job he would like to be judged on.
  - when: [flag.heron_home, variant.dex == ruined]
    text: The heron that went back on the nail was his own. He says that the neck is wrong.
