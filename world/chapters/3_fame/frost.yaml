# Nadia Frost: what she says when asked, the wallet that gives her the lie, and the journal's notes.
# In `father`, her own father is dying in hospital. In `night_desk`, Odile used to telephone her.

variants:
  frost: [father, night_desk]

things:
  frost_wallet:
    name: a ticket wallet
    names: [wallet, her wallet, ticket holder]
    at: storeroom
    when: chapter == 3
    hidden: Between two crates, where somebody small has squeezed through, is a ticket wallet marked N.F.
    or_hidden:
      garden: At the foot of the wall, between two neat footprints, is a ticket wallet marked N.F.
      east_wing: Behind one of the buckets is a ticket wallet marked N.F.
    text: Red plastic, and fat with something. You could read what is in it.
    read:
      - A press card, and no train ticket.
      - when: variant.frost == father
        text: There are twelve stubs from the car park of the county hospital, six miles from here. They run up to last night. Each is stamped in at about nine in the evening, and out at about six.
        otherwise: Folded behind it is the order of service from Odile's funeral. It has been rained on. They were only handed out at the church door, and you don't remember her inside.
    then: {flags: {read_frost_wallet: true}}

  reporter:
    name: Nadia Frost
    names: [reporter, nadia, frost, miss frost, journalist]
    at: courtyard
    when: [chapter == 3, phase == day]
    fixed: She has been thrown out of better places.
    text: Small, pleasant, and wearing quiet shoes. She has the grey look of someone who is usually awake at four. Her notebook is open at a clean page.
    talk:
      - when: [has.frost_wallet, flag.read_frost_wallet, not flag.frost_caught, not flag.frost_settled]
        text: &caught >-
          You hold up the wallet, and ask how the train was. She looks at it for some time. "All
          right. I've been here before, or near enough. That's one lie, and I'm allowed three." She
          does not reach for it. "You know where I've been. I don't suppose you know why."
        then: {flags: {frost_caught: true}}
      - when: [not flag.frost_settled, not flag.read_frost_wallet, not (flag.frost_answers >= 2), not flag.frost_guessed]
        text: '"Don''t mind me. I''ve done the family already, you can ask them." She is patting her pockets. "You haven''t seen a red wallet?"'
      - when: [not flag.frost_settled, not flag.frost_guessed, flag.frost_answers >= 2]
        text: '"You''ve been comparing notes," she says. "If you think you know what I''m doing here, say it. I''d quite like somebody to."'
    conversation:
      guess_calls:
        about: [night_calls]
        hidden: true
        asked:
          - Odile telephoned you at night, didn't she?
          - You heard the hammering down the phone line
          - Odile used to ring you
          - She phoned you
          - You missed her last call
          - You didn't answer when she rang
          - You were the one she was calling at three in the morning
        say: Nobody rang me. It's a nice idea. You might ask the family what I wanted to know.
        versions:
          - {when: [variant.frost == night_desk, flag.frost_understood], say: Every night. I still look at the telephone at three.}
          - {when: [variant.frost == night_desk, flag.frost_settled], say: "(She is quiet for a moment.) Yes. I wish you'd said so up the tower. It's gone to the desk now, and I can't get it back."}
          - when: variant.frost == night_desk
            say: &hit (Her pencil has stopped.) Yes. Not down here, I can't do it with people about. I'll send for you. Say it again then, and don't let me talk you out of it.
            then: {flags: {frost_guessed: true}}
      guess_father:
        about: [someone_dying]
        hidden: true
        asked:
          - Someone of yours is dying, aren't they?
          - Your father is in hospital
          - Your mother is dying
          - You want to bring him home to die
          - You want to take someone out of hospital
          - You have been sitting at a bedside every night
        say: Mine are both playing golf. You might ask the family what I wanted to know.
        versions:
          - {when: [variant.frost == father, flag.frost_understood], say: Ward six. Not for much longer.}
          - {when: [variant.frost == father, flag.frost_settled], say: "(She is quiet for a moment.) Yes. I wish you'd said so up the tower. It's gone to the desk now, and I can't get it back."}
          - when: variant.frost == father
            say: *hit
            then: {flags: {frost_guessed: true}}
      her_telephone:
        about: [her_phone]
        hidden: true
        asked: ["Can I use your phone?", "What is your phone number?", "Who are you phoning?", "Will you call your editor?", "Is there a hospital near here?", "Lend me your mobile"]
        say: I'm not an amenity. Ask me something that you've worked out.
      lost_wallet:
        about: [frost_wallet]
        asked: ["Have you lost something?", "Where did you drop your wallet?", "How did you get in?", "Why are you patting your pockets?", "Mislaid your purse?", "What does the wallet look like?"]
        say: You've had a look, I expect. I would have.
        versions:
          - {when: [not flag.read_frost_wallet, at.frost_wallet == storeroom], say: "I had it when I came in, and I came in past a lot of crates. If you find it, don't trouble to open it."}
          - {when: [not flag.read_frost_wallet, at.frost_wallet == garden], say: "I had it when I came over the wall, and then I was in some leeks. If you find it, don't trouble to open it."}
          - {when: [not flag.read_frost_wallet, at.frost_wallet == east_wing], say: "I had it until I fell over a bucket. If you find it, don't trouble to open it."}
          - {when: not flag.read_frost_wallet, say: "Red plastic. There's nothing in it that would interest you."}
      been_before:
        about: [journey]
        asked: ["Have you been to Lidden before?", "How did you get here?", "You lied about the train", "Where have you come from?", "Is this your first visit?", "Did you drive down?"]
        say: I'd been nearer than I said. Leave it there.
        versions:
          - when: [not flag.frost_caught, not flag.frost_understood, not flag.frost_guessed]
            say: First time in the county. I came down on the early train.
            really: It had a trolley and everything.
            lie:
              disproved_by: [frost_wallet]
              caught: (She looks at the wallet.) All right. There wasn't a train. I don't suppose you know why.
              then: {flags: {frost_caught: true, read_frost_wallet: true}}
      her_source:
        about: [hammering, bezalel]
        asked: ["How do you know about the hammering?", "Who is your source?", "Who told you about Bezalel?", "Who told you?", "Who tipped you off?", "Has somebody leaked?"]
        say: Nobody in this house, so you needn't go round looking at them. But I can't print it unless one of you says it's so.
        why: Because it's the only thing I've heard this year that I wanted to be true.
        versions:
          - {when: flag.frost_understood, say: You know how. It isn't going in the paper.}
          - {when: [flag.frost_guessed, not flag.frost_settled], say: You know how. Not down here.}
          - {when: flag.sold_smith, say: "You, as far as the paper is concerned. I'll keep the other one to myself."}
          - {when: flag.smith_told, say: "It hardly matters now. He's told two million people."}
      what_she_wants:
        about: [story, video]
        asked: ["What do you want?", "What is your story about?", "Why are you here?", "What are you really after?", "What's your angle?", "When is your deadline?"]
        say: Eight hundred words on a rude blacksmith, by six.
        more: I asked for this one, as it happens. I'm rather senior for it.
        really: It's what I told the desk.
        versions:
          - {when: flag.frost_understood, say: "I've had it, thank you. Now I have to think of eight hundred words about tongs."}
          - {when: flag.frost_settled, say: "I've got my story. I wouldn't say it was what I came for."}
      on_odile:
        about: [odile]
        asked: ["Did you know Odile?", "Did you ever meet her?", "What do you think of Odile?", "Tell me about Mrs Varga", "Ever interview their grandmother?", "What have you heard about the old lady?"]
        say: Never met her. I gather that she got her own way, right to the end.
        more: That's rarer than you'd think.
        versions:
          - when: [flag.frost_understood, variant.frost == night_desk]
            say: She made me take out "formidable". She said it was what people put when they meant fat.
          - {when: [flag.frost_guessed, variant.frost == night_desk], say: "I never met her. That much was true."}
      the_ledger:
        about: [ledger, ines]
        asked: ["Will you print the ledger story?", "Have you seen the accounts?", "Please leave Ines out of it", "Do you know about the missing money?", "Don't publish the figures", "What do you make of Ines?"]
        say: Is there something in the accounts? How kind of you to mention it.
        versions:
          - {when: flag.bad_press, say: "It's gone to the desk. Nothing personal. I know that doesn't help."}
          - {when: flag.frost_settled, say: What ledger? I keep my bargains.}
          - {when: flag.siege == over, say: "Nine thousand short, and the heirs in charge. It writes itself, which is what I have against it. We'll do this properly, up the tower."}
      her_own_people:
        about: [family]
        asked: ["Have you any family?", "You look tired", "Are you all right?", "Tell me about yourself", "Are you married?", "Do you get any sleep?"]
        say: I don't sleep much. It's my turn to ask the questions, it's always my turn.
        versions:
          - when: [flag.frost_understood, variant.frost == father]
            say: There's only him. I've rung the ward. They think I'm mad, and they're lending me a bed.
      how_long:
        about: [fame, television]
        asked: ["How long will the fame last?", "Should they sign with the television people?", "Will this blow over?", "When will the crowds go?", "Is it a flash in the pan?", "How soon will people forget us?"]
        say: I could tell you to the day. It's the only thing I know that's worth anything, so I keep it for people I've done business with.
        versions:
          - {when: knows.nine_days, say: "Nine days, and you're on four. Whatever they mean to do about it, they should do it tonight."}

responses:
  - verb: [show, give]
    noun: frost_wallet
    second: reporter
    when: [flag.read_frost_wallet, not flag.frost_caught, not flag.frost_settled]
    text: *caught
    then: {flags: {frost_caught: true}}

clues:
  - {when: [chapter == 3, not flag.frost_settled, flag.frost_guessed], text: "You have guessed what brought Frost here, and she has not denied it. She will hear it again in private."}
  - {when: [chapter == 3, not flag.frost_settled], text: "Frost knows that Bezalel hammered through Odile's last nights. She says that she came by train, and was never in the county before."}
  - {when: [chapter == 3, not flag.frost_settled, flag.read_frost_wallet, variant.frost == father], text: "Frost's wallet has no train ticket, and twelve overnight stubs from the hospital car park, up to last night."}
  - {when: [chapter == 3, not flag.frost_settled, flag.read_frost_wallet, variant.frost == night_desk], text: "Frost's wallet has no train ticket, and a rained-on order of service from the funeral."}
  - {when: [chapter == 3, not flag.frost_settled, told.celeste.frost_asked], text: "She asked Celeste who was left what, and who was in the house at the end. She took no notes."}
  - {when: [chapter == 3, not flag.frost_settled, told.dex.frost_asked, variant.frost == father], text: "She asked Dex how he got the bed downstairs, and whether it would go through a narrower door."}
  - {when: [chapter == 3, not flag.frost_settled, told.dex.frost_asked, variant.frost == night_desk], text: "She asked Dex whether the telephone would reach the kitchen."}
  - {when: [chapter == 3, not flag.frost_settled, told.ines.frost_asked, variant.frost == father], text: "She asked Ines what you sign to take someone out of hospital against advice."}
  - {when: [chapter == 3, not flag.frost_settled, told.ines.frost_asked, variant.frost == night_desk], text: "She asked Ines whether the bills show calls that nobody answered."}
  - {when: [chapter == 3, not flag.frost_settled, told.felix.frost_asked, variant.frost == father], text: "She asked Felix what you find to talk about, at a bedside."}
  - {when: [chapter == 3, not flag.frost_settled, told.felix.frost_asked, variant.frost == night_desk], text: "She asked Felix whether Odile was cross with anyone at the end, and called her \"Mrs V\"."}
  - {when: [chapter == 3, told.marcus.the_reporter, not flag.frost_settled, variant.frost == father], text: "She asked Marcus whether coming home shortened it, and whether he would do it again."}
  - {when: [chapter == 3, told.marcus.the_reporter, not flag.frost_settled, variant.frost == night_desk], text: "She asked Marcus whether Odile was awake at three on the last night."}
  - {when: [chapter == 3, not flag.frost_settled, told.bezalel.frost_asked, variant.frost == father], text: "She asked Bezalel whether a recording would have done as well."}
  - {when: [chapter == 3, not flag.frost_settled, told.bezalel.frost_asked, variant.frost == night_desk], text: "She tapped Bezalel's rhythm on his bench, and had it right."}
