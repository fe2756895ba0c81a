# Felix on the relatives and their Christmas cards, and on what the council cost him.
conversation:
  lunch_noticed:
    about: [lunch]
    asked: ["What did you notice at lunch?", "What is the matter with Celeste since lunch?", "What is Ines afraid of?"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    versions:
      - when: hardest == celeste
        say: Celeste's just asked me whether she was invited last Christmas, or only came. She thinks she's seen how she turns out. Somebody ought to say so tonight, with us all there. It can't be me, I'd say it to anyone.
        then: {flags: {fear_understood: true}}
      - say: Ines has just asked me what I'd come to the office for, if the books were somewhere else. I wasn't quick enough. Somebody ought to bring it up tonight, with us all there. It can't be me, I'd say it to anyone.
        then: {flags: {fear_understood: true}}
  where_the_cards_went:
    about: [family, family_cards, christmas_cards, relatives, aunts, post, wreath]
    asked: ["Where are the family's Christmas cards?", "Do the relatives really want a share?", "Did the aunts ever write to Odile?", "What happened at Christmas?"]
    when: [chapter == 4, not knows.aunts_letters, not has.christmas_cards]
    raised: true
    versions:
      - when: at.christmas_cards == storeroom
        say: Gran asked all the aunts about the will last Christmas, and they wrote back. I think the cards got swept up with the decorations, wherever those spend the year.
        more: I never read them. They weren't to me, and it showed.
      - when: at.christmas_cards == east_wing
        say: Gran asked all the aunts about the will last Christmas, and they wrote back. She said the robins were a disgrace, and took them off to compare with hers.
        more: I never read them. They weren't to me, and it showed.
      - say: Gran asked all the aunts about the will last Christmas, and they wrote back. She put the cards where they'd remind her to ring people, and never rang anybody.
        more: I never read them. They weren't to me, and it showed.
  not_on_the_list:
    about: [little_word]
    asked: ["What did Laszlo say to you?", "Has Laszlo had his word with you?", "Why aren't you on Laszlo's list?", "has he got to you yet", "what has laszlo offered you", "did laszlo ever get you on your own", "has he tried to get you on your own", "has laszlo had his little word with you yet", "has he tried to bribe you yet", "has he offered you money"]
    when: chapter == 4
    say: I'm not on the list. Three of them get tempted, and I'm just assumed. It's rather wounding.
    more: "I'd have refused, I think. But I'd have liked to hear what I cost."
  bea_explained:
    about: [aunt_bea, sunday]
    asked: ["What is Aunt Bea like?", "What will happen on Sunday?", "Do you want to go to the family meeting?", "tell me about aunt bea"]
    when: chapter == 4
    say: It's at Bea's, and Bea is heaven. She says whatever's just arrived in her head, so you always know what's there. I find it like watching someone fly.
    more: "She once told a bishop that he had a lovely bust. He still sends a card."
  kept_out:
    about: [sandwiches]
    asked: ["Did you mind being kept out of it?", "How were the sandwiches?", "are you still hurt that we kept you out of the talks", "did it hurt very much being left outside with the sandwiches"]
    when: [chapter >= 5, term.felix_kept_out == agreed]
    raised: true
    say: Do you need anything carried? I'm asking everyone. I've been trying to find out what else I'm for, since I'm not for people.
    more: They left the egg ones. I listened at the door, and I could hear exactly where it needed a joke.
