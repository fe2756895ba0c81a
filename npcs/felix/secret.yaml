# Felix's secret in each variant, and what becomes of it. Its scenes are in world/secrets/felix/.

secret:
  names: [lunches, laszlo lunches]
  evidence: flag.saw_receipt
  fact: had three lunches with Uncle Laszlo, who wants the building
  charge: You ask Felix what he told Uncle Laszlo about which of them would sell.
  confession: >-
    He asked me to lunch and I didn't like to say no. Then he asked again. He's lonely, and he
    laughs at my stories, and somewhere in the pudding I heard myself say that Dex might. I didn't
    want anything. That's what's so disgusting. I only wanted it to be a nice lunch.
  plea: They like me. It's all I've got in the business. You won't say?
  then: {learn: laszlo_lonely}
  given_away_by: [laszlo_lonely, bill]
  coming_clean: felix_in_the_pantry
  versions:
    - when: variant.felix == messages
      names: [invented messages, forged messages]
      evidence: flag.saw_chemists_bag
      fact: made up the last messages that he brought the others from Odile
      charge: You ask Felix why it took Odile eleven tries to think what to say to Ines.
      confession: >-
        She sent for me. Me! I thought, here it comes, and I'd brought a pencil. And she got hold of my
        cuff and said, "Somebody ask Laszlo to lunch," and went to sleep. That was all. That was all
        there was, for anybody. And they knew I'd been sent for, and they were going to look at me. So
        I made it nicer on the stairs. And she was on the ground floor.
      plea: They've each got one thing from her, and it's me. You can't tell them. They'd have nothing.
      then: {learn: real_message}
      given_away_by: [real_message, chemists_bag]
      coming_clean: felix_in_the_greenhouse

epilogue:
  - when: [variant.felix == lunches, secret.felix == hidden, knowers.felix == 0]
    text: He crosses the square to avoid the Crown, and you never learned why.
  - when: [variant.felix == messages, secret.felix == hidden, knowers.felix == 0]
    text: Whenever anyone quotes Odile's last messages, he finds something to do in another room. It is put down to grief.
  - when: [variant.felix == lunches, secret.felix == suspected]
    text: You read that bill from the Crown, and never had the truth of it from him. He is especially nice to you.
  - when: [variant.felix == messages, secret.felix == suspected]
    text: You read the chemist's bag, and never had the truth of it from him. There is talk of putting one of the messages on her headstone.
  - when: [variant.felix == lunches, secret.felix == confessed, not came_clean.felix, knowers.felix == 0]
    text: The lunches stayed between the two of you.
  - when: [variant.felix == messages, secret.felix == confessed, not came_clean.felix, knowers.felix == 0]
    text: The others still have their messages. Only you know who loved them like that, and he cannot be thanked.
  - when: [secret.felix == confessed or secret.felix == hidden, not came_clean.felix, knowers.felix > 0]
    text: His secret went round without him, like everyone else's. It is the only piece of news that he was never first with.
  - when: [variant.felix == lunches, came_clean.felix]
    text: He told them about the lunches himself, and was disliked for it, and lived.
  - when: [variant.felix == lunches, came_clean.felix, flag.felix_told_sore, ending != estranged]
    text: Dex says that it is forgotten, a little too quickly.
  - when: [variant.felix == messages, came_clean.felix]
    text: He took the messages back himself. When he has something fond to say now, he has to sign it.
  - when: flag.felix_card_kept
    text: Ines still has the card.
  - when: [variant.felix == lunches, secret.felix == exposed, not came_clean.felix]
    text: He has not been able to face the Crown since it came out.
  - when: [variant.felix == messages, secret.felix == exposed, not came_clean.felix]
    text: It was through you that the messages came out. He has never done her voice again.
  - when: flag.felix_said_for
    text: He thanked you for saying it for him. He would.
  - when: term.felix_kept_out == agreed
    text: Since the day that he was kept out, he knocks, even at doors that are open.
  - when: [term.and_family == agreed, term.felix_kept_out != agreed]
    text: He signs his Christmas cards "and Family".
