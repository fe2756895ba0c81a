# Mr Pell, who has brought the will, and what he can be asked.

things:
  pell:
    name: Mr Pell
    names: [lawyer, solicitor]
    at: hall
    when: [chapter == 1, phase == day]
    fixed: Mr Pell charges for being moved.
    text: A long, damp, courteous man, holding his hat as if it were evidence.
    talk:
      - text: >-
          "They have all stopped reading at the part with their names in," says Mr Pell. He shows
          you clause nineteen. Should the four prove unable to manage, any other relative may ask a
          court to sell. "I mention it because one has already asked me for a copy."
        then: {learn: default_clause}
      - text: '"I did advise against unanimity," he says. "She said that she had tried the other thing."'
    conversation:
      pell_key:
        about: [giving_back]
        asked: ["Who asked about giving a key back?", "Which of them wants to leave?", "Can a key be given back?", "Who wants out?", "Is somebody trying to quit?", "Can an heir renounce their share?"]
        say: I cannot say who. I said that it could be done, and that the whole thing would then fall to the ground, and I was asked to think no more about it. You might try them. They are longing to be caught.
        more: I have had a very full morning.
        versions:
          - {when: knows.all_four_asked, say: "You know as much as I do. Nobody has signed anything. I find that they seldom do, if somebody has noticed."}
      pell_tally:
        about: [the_tally]
        when: flag.key_askers >= 1
        hidden: true
        asked: ["Did all four of them ask you?", "It was all of them, wasn't it?", "How many of them came to you?", "More than one of them asked", "They each think they are the only one", "Both of them say they asked you"]
        say: I said that I had been asked. I did not say how often. All four, before eight o'clock, and one of them through the window. Each felt that the other three would get on better.
        more: I may not tell them. I know of nothing that prevents you. It will all be on my bill, in any case, for whoever has to read it.
        then: {learn: all_four_asked}
      pell_records:
        about: [minutes, records]
        asked: ["Does it matter whether they keep records?", "Does anyone outside the family care about minutes?", "Who would ever read the minutes?", "Should meetings be written down?", "Why bother taking notes?", "Is paperwork important?"]
        say: A judge would. Under clause nineteen any relative may ask a court to sell, should the four seem unable to manage. Courts are very fond of minutes. They take them for management.
        then: {learn: default_clause}
      pell_unanimity:
        about: [unanimity, will]
        asked: ["Must all four of them really agree?", "What does the will say?", "Why not a majority?", "What happens if they can't agree?", "Is three against one enough?", "Explain the unanimous rule", "What if there's a deadlock?"]
        say: All four, on anything that matters. Three to one is not a decision. It is merely an evening.
        why: I asked. She looked out of the window for so long that I had to charge for it.
        more: One failure will not sink them. But they are written down, and they add up.
        leads_to: [pell_bargaining, pell_clause]
      pell_bargaining:
        about: [advice, council]
        asked: ["What do I do if one of them won't budge?", "How do I get them to agree?", "Have you any advice for tonight?", "Any tips on persuading people?", "They're so stubborn", "How should I negotiate?"]
        say: Ask what it would take. People who have said no for an hour are often astonished to be asked, and it is generally something quite small.
        why: In forty years I have never seen anybody argued out of anything. I have seen a farm go for a clock.
        more: Then look to see whose clock it was. Somebody always pays, and will remember who suggested it.
        leads_to: [pell_caretaker]
      pell_clause:
        about: [clause_nineteen, relatives]
        asked: ["Who asked for a copy of clause nineteen?", "Which relative wants to sell?", "Could they lose the gallery?", "What is clause nineteen?", "Can a court force a sale?", "Who else has a claim?"]
        say: Under clause nineteen any relative may ask a court to sell, should the four prove unable to manage. I cannot tell you who has enquired. I can only stand here, near these lilies.
        more: He asked on the Monday. She had not yet been buried, but he did say that he was sorry to trouble me.
        then: {learn: default_clause}
      pell_caretaker:
        about: [caretaker, letter]
        asked: ["Am I in the will?", "Do I get a vote?", "Did she leave me anything?", "What am I supposed to do?", "Is my job safe?", "What becomes of the caretaker?"]
        say: Page three hundred and ninety, between the crane and the ladders. You are to be kept on, and let into the room. You have no vote.
        why: I offered to draft you one. She said that then they would only count you, and she wanted them to listen.
      pell_odile:
        about: [odile]
        asked: ["What was Odile like as a client?", "Did you like her?", "Will you miss her?", "Tell me about Mrs Varga", "Was she difficult?", "Were you two friends?"]
        say: She rang every Friday to ask my opinion, so as to be sure of avoiding it.
        more: (He looks into his hat.) I kept last Friday free. I had not meant to.
      pell_vault:
        about: [vault]
        asked: ["What is in the vault?", "Does the will mention the vault?", "When can the keys be used?", "What's locked in the safe?", "Is there treasure?", "Why four locks?"]
        say: The schedule says "Contents, one". I asked one what, and she asked after my wife.
        more: They may open it whenever all four choose. I should not hurry them.
      pell_money:
        about: [accounts]
        asked: ["Did she leave any money?", "Can the gallery pay its bills?", "How much is in the bank?", "Are we broke?", "How are the finances?", "Any savings or debts?"]
        say: There is enough at the bank for about a month. The house has always spent a little more than it takes, as she did.
        more: There is a county grant, for which she would never apply. It closes in a fortnight.
      pell_cousins:
        about: [cousins, family]
        asked: ["What do you make of the four of them?", "How did the reading go?", "Has anybody read the will?", "Your opinion of the heirs?", "How did the grandchildren take it?", "Do you like the cousins?"]
        say: Miss Celeste asked whether the shares were equally equal. Mr Felix thanked me. Miss Ines found a misprint. Mr Dex I know only as a noise overhead.
        more: I have seen worse. Nobody has yet put a sticker on anything.
