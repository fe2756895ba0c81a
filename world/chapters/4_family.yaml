# The twist: Uncle Laszlo works on the cousins one by one, until the player sees him off.

chapters:
  4:
    title: Family Interference
    month: 3
    week: 1
    opening:
      - >-
        A lawyer's letter has come, on paper like a tablecloth. Uncle Laszlo and eleven other
        relatives believe that they are owed a share, and have called a family meeting for Sunday.
        Laszlo has come ahead, with chocolates, to have a little word with each of the children.
      - {when: flag.bad_press, text: He has Sunday's paper under his arm.}
    business: flag.laszlo_gone
    hardest: celeste
    rooms:
      kitchen: There is a box of chocolates open, with the good ones gone.
    leads:
      - when: [flag.laszlo_gone == false, knows.aunts_letters == false]
        text: Laszlo will get to Dex at eleven, Ines at two and Celeste at five. You need something to send him home with.
        hint: He says that he speaks for eleven relatives. Their Christmas cards are somewhere in the office.
        do: [go to office, search]
      - when: [flag.laszlo_gone == false, knows.aunts_letters]
        text: You know how many relatives Laszlo really speaks for. Go and tell him.
        do: [find laszlo, talk to laszlo]
    facts:
      aunts_letters:
        name: the Christmas cards
        cues: [cards, aunts]
        text: Of the eleven relatives on Laszlo's letter, seven wrote to Odile to say that they wanted nothing, and one is dead.
      cost_of_court:
        name: Mr Pell's estimate
        cues: [estimate, legal fees|costs]
        text: Mr Pell puts a court case at eighteen months and more than the roof.
      his_fathers_apron:
        name: the apron
        cues: [apron]
        text: What Laszlo lingered over was not the pictures. It was an old leather apron in the forge.
        lead: {when: hour >= 10, text: "Laszlo spent a long time in the forge this morning. Ask Bezalel about the visit.", do: [find bezalel, ask bezalel about visit]}
    answers:
      bezalel:
        visit: {say: "Didn't look at the frames. Looked at that old apron on the nail. Smelled it. Then asked what the building was worth, loud.", then: {learn: his_fathers_apron}}
    errands:
      ines:
        estimate:
          ask: Mr Pell has sent an estimate and I can't open it. Physically. Would you?
          task: open Mr Pell's estimate for her
          did: face Mr Pell's estimate
          text: You read her the figure a digit at a time, with rests.
          thanks: Thank you. It's less than I feared, but then I feared a number that doesn't exist.
          then: {learn: cost_of_court}
      felix:
        seating:
          ask: I'm doing the seating for Sunday, and there's no way round the table where somebody isn't next to a lawsuit.
          task: work out Sunday's seating with him
          did: seat the relatives
          text: You do it with sugar lumps. It comes out at last, provided that Aunt Bea is put in the garden.
          thanks: You didn't ask why I know where Laszlo likes to sit. That was nice of you.
      dex:
        locks:
          ask: I want to change the lock on the gate. Not allowed, apparently. Keep a lookout?
          task: keep watch while he changes the lock (Felix won't like it)
          did: change the lock on the gate
          text: It takes him four minutes. You whistle once, at what turns out to be a heron.
          thanks: He had a key, you know. Laszlo. Worn nearly smooth. Wonder where he got that.
          irks: felix
      marcus:
        hiding:
          ask: I'd as soon not meet Laszlo. He has his father's ears. Would you walk on that side of me for a bit?
          task: keep him out of Laszlo's way
          did: keep out of Laszlo's way
          text: You walk between Marcus and the rest of the world, carrying a sheet of trellis.
          thanks: I'm not proud of that. But thank you.
      celeste:
        reply:
          ask: I've drafted a reply to that letter. Listen, and stop me when it becomes actionable.
          task: hear her reply to the lawyer's letter
          did: take the libel out of her reply
          text: You stop her eleven times. What is left is "Dear Sirs" and her name, and even that has a tone.
          thanks: It's lost something. But I feel as if I'd been for a swim.
    remarks:
      celeste: He called it "the property". I'm going to have him stuffed.
      felix: He's really not so bad. I mean, I gather. One hears.
      ines: The letter says "without prejudice". I've never seen so much prejudice.
      dex: He gave me a chocolate and asked if I'd ever thought of travelling.
      marcus: He was a nice little boy. He used to stand outside that gate, and his mother would pull him on.
      bezalel: Soft hands. Good shoulders, though. Wasted.
    scenes:
      works_on_dex:
        when: [hour >= 11, flag.laszlo_gone == false]
        text: Laszlo has had his word with Dex, about what a quarter of the building would buy in the way of a van. He is now admiring the east wing.
        then: {place: {laszlo: east_wing}, flags: {got_at_dex: true}, trust: {dex.celeste: -0.1, dex.ines: -0.1}}
      works_on_ines:
        when: [hour >= 14, flag.laszlo_gone == false]
        text: Laszlo has had his word with Ines, and wondered aloud whether a court would want to see the books. He has settled in the office.
        upsets: ines
        then: {place: {laszlo: office}, flags: {got_at_ines: true}, trust: {ines.felix: -0.15}}
      works_on_celeste:
        when: [hour >= 17, flag.laszlo_gone == false]
        text: Laszlo has had his word with Celeste, and let slip what the other three say about her. He is in the hall, trying the chairs.
        upsets: celeste
        then: {place: {laszlo: hall}, flags: {got_at_celeste: true}, trust: {celeste.felix: -0.2, celeste.ines: -0.1, celeste.dex: -0.1}}
    council: The lawyer's letter lies in the middle of the table. Everyone has moved their glass away from it.
    motion:
      id: relatives
      asks: Do they fight the relatives, or talk?
      options:
        fight:
          name: telling them to sue
          names: [sue]
          cues: [fight, court, let them sue, stand firm]
          stance: {celeste: 0.8, felix: -0.6, ines: -0.25, dex: 0.4}
          serves: [odile, work]
          facts: {aunts_letters: family, default_clause: prudence}
          manner: risk_taking
          sways:
            - {when: flag.got_at_dex, by: {dex: -0.5}, because: Laszlo had a word about a van}
            - {when: flag.got_at_ines, by: {ines: -0.3}, because: Laszlo had a word about the books}
            - {when: decision.lawyers == reader, by: {ines: 0.2}, because: "she has read the papers, and likes their chances"}
            - {when: flag.united_front, by: {felix: 0.15}, because: the four of them were in the picture together}
          pro: {celeste: "Not a brick. Not a teaspoon. Let them come.", dex: "They never cleared a gutter. They don't get a share."}
          con: {felix: "These are people who send us socks.", ines: "Being right costs three hundred an hour."}
          text: Celeste's reply goes by the morning post. Nine of the relatives drop out at once. Laszlo does not.
          record: They refused the claim by return of post.
          outcome: [cost]
          town: {publicity: -0.25}
          then: {fund: -2000, reputation: {celeste: 1}}
        talk:
          name: sitting down with Laszlo
          names: [negotiate]
          cues: [talk, sit down, negotiat*, hear him]
          stance: {celeste: -0.55, felix: 0.8, ines: 0.3, dex: -0.2}
          serves: [family, prudence]
          facts: {cost_of_court: money, his_fathers_apron: odile, laszlo_lonely: family}
          sways:
            - {when: flag.got_at_celeste, by: {celeste: -0.3}, because: Laszlo told her what the others say}
            - {when: decision.lawyers == charmer, by: {dex: 0.2}, because: Felix has kept the lawyers sweet}
          pro: {felix: "One meal. If it's awful I'll spill something.", ines: "Talking is free for the first hour."}
          con: {celeste: "You don't negotiate with damp.", dex: "He'll still be here at Christmas, talking."}
          text: They give him lunch in the kitchen. He will not say what he wants, and he stays until six, and he does not withdraw the claim. But he leaves a telephone number.
          record: They gave Laszlo lunch, and got his telephone number.
          outcome: [potential]
          town: {publicity: 0.1}
          then: {reputation: {felix: 1}}
        buy_off:
          name: paying the others to go away
          names: [pay]
          cues: [buy ... off|out, pay ... off]
          stance: {celeste: -0.25, felix: 0.3, ines: 0.6, dex: -0.55}
          serves: [prudence, work]
          facts: {aunts_letters: work, cost_of_court: money}
          manner: conservative
          pro: {ines: "A small sum each, against a signature. It leaves him on his own."}
          con: {dex: "That's the rest of the roof, that is. Given to Aunt Bea.", celeste: "It's tipping people for being related."}
          text: Three cheques go out, and three signatures come back. On the next letter there is only one name.
          record: They paid off everyone but Laszlo.
          outcome: [expense]
          town: {publicity: -0.1}
          then: {fund: -3000, flags: {laszlo_alone: true}}
      deadlock:
        text: The letter is not answered. Laszlo's lawyer notes that the four are unable to manage, and underlines it, and looks up clause nineteen.
        record: The claim went unanswered.
        outcome: []
        town: {publicity: -0.15}
        then: {flags: {unable_to_manage: true}}
    second:
      id: sunday
      asks: Do they go to the family meeting on Sunday?
      options:
        attend:
          name: going, with a casserole
          names: [go, casserole]
          cues: [attend, turn|show up]
          stance: {celeste: -0.15, felix: 0.7, ines: 0.2, dex: 0.1}
          serves: [family, odile]
          facts: {his_fathers_apron: odile}
          con: {celeste: "To be looked at by aunts."}
          text: They go in one car. It is dreadful, and they laugh all the way home.
          record: They went to the family meeting together.
          outcome: []
          then: {trust: {celeste.felix: 0.05, ines.dex: 0.05, dex.ines: 0.05, felix.celeste: 0.05}}
        stay_away:
          name: staying away
          cues: [stay home|away, skip, not go]
          stance: {celeste: 0.6, felix: -0.2, ines: 0.1, dex: 0.5}
          serves: [prudence, work, family]
          con: {felix: "They'll talk about us, and I won't be there."}
          text: On Sunday they all find things to do in the same room.
          record: They stayed away from the family meeting.
          outcome: []
      deadlock:
        text: Felix goes by himself, and comes back having agreed with everyone.
        record: Only Felix went to the family meeting.
        outcome: [felix]
        then: {trust: {celeste.felix: -0.08, dex.felix: -0.08}}

topics:
  visit: [apron, this morning]

things:
  laszlo:
    name: Uncle Laszlo
    names: [uncle]
    at: kitchen
    when: [chapter == 4, phase == day, flag.laszlo_gone == false]
    fixed: It has been tried.
    text: Sixty, camel-coated, and smiling. He keeps touching the walls.
    talk:
      - when: knows.aunts_letters
        text: >-
          You ask after the eleven relatives, one at a time, and save the dead one for last. Laszlo
          stops smiling, and looks much nicer. "I was born in that room over the forge," he says.
          "Did you know that?" Then he collects his chocolates and goes.
        then: {flags: {laszlo_gone: true}, trust: {celeste: 0.06, ines: 0.06, dex: 0.06, marcus: 0.06}, because: you sent Laszlo home}
      - when: knows.aunts_letters == false
        text: '"The famous caretaker," says Laszlo. "I speak for eleven people, you know. How many do you speak for?" You have no answer to that, yet.'
  christmas_cards:
    name: a bundle of Christmas cards
    at: office
    when: chapter >= 4
    hidden: Under the telephone, in a rubber band, are last year's Christmas cards from the family.
    text: Robins, mostly. They would bear reading.
    read: >-
      She had asked them all outright. "Leave it to the children, we want nothing," says Aunt Bea,
      and six more say the same. An eighth name on Laszlo's letter belongs to a man whose widow
      sent the card.
    then: {learn: aunts_letters}
