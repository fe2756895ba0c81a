# The twist: the verdict is in, and there is one day in which to mend what can still be mended.

chapters:
  7:
    title: Resolution
    month: 6
    week: 4
    opening: >-
      Six months. The dahlias are lifted, the accounts are closed, and Mr Pell has sent round a
      note. Tonight they decide what becomes of the place. You notice that all four have, without
      mentioning it, started carrying their keys.
    business: knows.last_page
    hardest: ines
    rooms:
      hall: Someone has oiled the four locks.
    leads:
      - when: [flag.title_safe, knows.three_to_one]
        text: They could open the vault tonight. But nobody will turn a key with something still unsaid, so it is now or never for secrets.
        option: vault
      - when: [flag.title_safe, knows.three_to_one == false]
        text: They will never open the vault without knowing why she locked it. Only Marcus can tell you, and he will have to be made to.
    facts:
      last_page:
        name: the last page of the rule book
        cues: [last page, rule book]
        text: On the last page of the rule book Odile wrote, "When they can all say yes to something, let it be this door."
        lead: {text: "You have never turned to the end of the rule book. Search the tower.", do: [go to tower, search]}
      final_accounts:
        name: the year's accounts
        cues: [accounts, figures]
        text: With four people pulling one way, the gallery would pay for itself within two years.
    errands:
      ines:
        closing:
          ask: I'm closing the year. It's traditional for someone to watch.
          task: witness the year's accounts
          did: close the year's accounts
          text:
            - She rules the double line.
            - {when: fund >= 0, text: "The figure above it is black.", otherwise: "The figure above it is red, and she has done it very neatly."}
          thanks: There. That's what happened. It's restful, when it's only what happened.
          then: {learn: final_accounts}
      dex:
        heron:
          when: secret.dex != hidden
          ask: I've got nearly enough for the heron. Quill won't serve me. Would you go in?
          task: buy back the heron for him
          did: buy back the heron
          text: You take his envelope to Quill's, and make up the last forty dollars without telling him. He hangs it himself.
          thanks: Bit left. No. That's it. That's where it was.
          then: {money: {dex: -2000}, flags: {heron_home: true}}
        last_bucket:
          when: secret.dex == hidden
          ask: One bucket left. Want to do the honours?
          task: empty the last bucket with him
          did: retire the last bucket
          text: You carry it out between you, like a coffin, and pour it on the leeks.
          thanks: Dry. Whole wing. There's just that one gap on the wall.
      celeste:
        speech:
          ask: I've written something for tonight, and it's got "we" in it. Would you listen? I don't know where the stress goes.
          task: hear her speech
          did: learn to say "we"
          text: She reads it quite quietly. It is a page long, and each of the others is in it, by name, being good at something.
          thanks: Was it dull? It felt dull. It felt rather wonderful.
      felix:
        opinion:
          ask: I'd like to have an opinion tonight. My own. Can I try one on you?
          task: let him try out an opinion
          did: have an opinion of his own
          text: He says that he has never liked the seascapes. You say that you love them. He goes grey, and holds on to it.
          thanks: And you're still here. Is it always like that? I might have another.
      marcus:
        bench:
          ask: There's room on the bench. I've been keeping it clear, but I don't think she's coming.
          task: sit with him a while
          did: get used to the bench
          text: You sit with him, a foot apart, and hardly speak.
          thanks: That's it. That's just how it went.
    remarks:
      celeste: I keep trying to see it in five years and getting this afternoon. It's most odd.
      felix: Whatever happens, I've had a lovely time. No, I haven't. But I wouldn't have missed it.
      ines: I've prepared for three outcomes, and I find I mind which.
      dex: Six months. That's a record. Someone should put a plaque up; not me, I'm busy.
      marcus: Whatever they do tonight, the bulbs are in.
      bezalel: Oiled the locks. Not hinting.
    scenes:
      verdict_won:
        when: [decision.summons == contest, knows.release]
        text: The note is the verdict. The judge read Tibor's release twice, and found for the cousins. Laszlo asked if he might keep the envelope.
        then: {flags: {title_safe: true}}
      verdict_lost:
        when: [decision.summons == contest, knows.release == false]
        text: The note is the verdict. With nothing to show that Tibor gave up his quarter, the judge has ordered the building sold, unless they can buy Laszlo out by tonight.
      verdict_default:
        when: [decision.summons == deadlock, knows.release == false]
        text: The note is the judgment, by default. The building is to be sold, unless they can buy Laszlo out by tonight.
      verdict_set_aside:
        when: [decision.summons == deadlock, knows.release]
        text: The note says that Mr Pell took Tibor's release to the judge, on his knees, and has had the default set aside. The building is theirs. His bill is underneath.
        then: {flags: {title_safe: true}, fund: -8000}
      verdict_settled:
        when: [decision.summons != contest, decision.summons != deadlock]
        text: The note says that the claim is withdrawn, and the building is theirs.
      thursday:
        when: [flag.laszlo_home, hour >= 11]
        room: forge
        text: Laszlo is here, in his father's apron, being told that he is holding it wrong. He looks ten years younger and very hot.
    council: It is dark early. They have all come in good time, and sat, without anyone remarking on it, along the same side of the table.
    motion:
      id: future
      asks: What becomes of the gallery?
      options:
        vault:
          name: opening the vault and going on together
          names: [open vault, open]
          cues: [vault, four keys]
          when: [flag.title_safe, knows.three_to_one]
          stance: {celeste: -0.2, felix: -0.15, ines: -0.55, dex: -0.3}
          serves: [odile, family]
          facts: {last_page: odile, three_to_one: family, final_accounts: prudence}
          sways:
            - {when: secret.celeste == confessed, by: {celeste: 0.4}, because: she has nothing left to hide from you}
            - {when: secret.felix == confessed, by: {felix: 0.4}, because: he has nothing left to hide from you}
            - {when: secret.ines == confessed, by: {ines: 0.4}, because: she has nothing left to hide from you}
            - {when: secret.dex == confessed, by: {dex: 0.4}, because: he has nothing left to hide from you}
            - {when: deadlocks >= 2, by: {celeste: -0.25, felix: -0.25, ines: -0.25, dex: -0.25}, because: they have failed to agree too often}
          pro: {celeste: "I want to see. I don't even want to announce it.", felix: "I'd like to. That's me saying so, not anyone else.", ines: "It's an open-ended commitment. I find that I'm open-ended.", dex: "Go on, then. I'll stay. Give us the key."}
          con: {celeste: "Turn that key and it's for good, with no secrets. I'm not sure that I'm dressed for it.", felix: "It's rather a promise, isn't it? And you don't all know me.", ines: "It would be signing for something. I'm not certain that I'm fit to sign.", dex: "That's saying I'll be here in ten years. I've never said I'll be here Tuesday."}
          text: Nobody says anything. Four keys are laid on the table, to wait until the last item is done.
          record: They laid four keys on the table.
          outcome: [partnership]
        carry_on:
          name: carrying on for another year
          cues: [carry on, another year, keep going]
          when: flag.title_safe
          stance: {celeste: 0.4, felix: 0.4, ines: -0.1, dex: -0.5}
          serves: [work, family]
          facts: {final_accounts: work, last_page: odile}
          manner: conservative
          sways: [{when: fund < 0, by: {ines: -0.4}, because: the fund is overdrawn}]
          pro: {celeste: "Another year. I've barely begun to be difficult.", felix: "The same again, please."}
          con: {dex: "Another year of meetings, and then a meeting about another year.", ines: "That's not a decision, it's a renewal."}
          text: Another year, then. Ines has, it turns out, already bought the ledger.
          record: They agreed to give it another year.
          outcome: [growth]
        gift:
          name: giving it to the town
          names: [town, give]
          cues: [donate, to the town]
          when: [flag.title_safe, flag.town_loves]
          stance: {celeste: -0.6, felix: 0.6, ines: 0.2, dex: 0.2}
          serves: [family, prudence]
          facts: {visitors_book: fame, she_said_no: odile, final_accounts: money}
          pro: {felix: "Let it be everyone's, and we can go back to being cousins.", ines: "A trust has trustees. They'd be strangers. I could be so rude to them."}
          con: {celeste: "Give it away? I've only just found out where the light switches are."}
          text: Celeste asks only that the lettering on the gate be left as it is.
          record: They gave the gallery to the town.
          outcome: [donation]
        buy_back:
          name: buying Laszlo out with everything they have
          names: [buy out]
          cues: [buy ... out|back]
          when: flag.title_safe == false
          stance: {celeste: 0.8, felix: 0.2, ines: -0.55, dex: -0.1}
          serves: [odile, family]
          facts: {final_accounts: money, last_page: odile}
          manner: risk_taking
          pro: {celeste: "I'll sell the coats. All of them. I'm quite serious."}
          con: {ines: "It's every cent we have, on a thing that has already gone wrong.", dex: "There goes the van again."}
          text: They empty the fund, and then their pockets. Bezalel puts something on the pile, and dares anyone to look.
          record: They emptied the fund and their pockets, and bought the building back.
          outcome: [cost]
          then: {fund: -8000, money: {celeste: -3000, felix: -2000, ines: -1500, dex: -2000}, flags: {title_safe: true}}
        let_go:
          name: letting it go with good grace
          cues: [let it go, walk away]
          when: flag.title_safe == false
          stance: {celeste: -0.5, felix: 0.4, ines: 0.5, dex: 0.1}
          serves: [family, prudence]
          facts: {last_page: odile, thin_ice: money}
          pro: {ines: "We could close it properly. I'd like to do one thing here properly."}
          con: {celeste: "I don't have any grace. I put it all into the atrium."}
          text: They agree on who takes which picture, and it is the easiest thing that they have ever done.
          record: They let the building go.
          outcome: []
        part:
          name: leaving it to a manager and going their ways
          names: [manager]
          cues: [manager, separate|own ways]
          when: flag.title_safe
          stance: {celeste: -0.5, felix: -0.3, ines: 0.5, dex: 0.5}
          serves: [prudence, money]
          facts: {final_accounts: money, thin_ice: family}
          pro: {dex: "Pay someone. Send me a card.", ines: "A professional. With references. Who goes home."}
          con: {celeste: "A manager would manage it. That's exactly what I'm afraid of.", felix: "We'd only meet at funerals, and we're running out of people."}
          text: An advertisement is drafted. It asks for someone who is good with families.
          record: They advertised for a manager.
          outcome: [revenue]
      deadlock:
        text: They sit on for a while, in case anyone should change their mind. Then Ines caps her pen.
        record: The future was left undecided.
        outcome: []
    second:
      id: from_now_on
      asks: How will they decide things from now on?
      options:
        all_or_nothing:
          name: all four or nothing, as before
          names: [unanimity, unanimous]
          cues: [all four, everyone agrees]
          stance: {celeste: -0.1, felix: 0.5, ines: 0.1, dex: -0.1}
          serves: [family, odile]
          facts: {three_to_one: odile}
          sways: [{when: knows.three_to_one, by: {celeste: 0.2, dex: 0.2}, because: what became of Tibor}]
          con: {celeste: "It's so slow.", dex: "Six months to buy a washer."}
          text: It is a terrible way to run anything. They keep it.
          record: They kept to unanimity.
          outcome: []
        majority:
          name: three to one being enough
          names: [three to one]
          cues: [majority]
          stance: {celeste: 0.5, felix: -0.15, ines: 0.3, dex: 0.5}
          serves: [work, prudence, family]
          con: {felix: "But then somebody's the one."}
          text: It will be much quicker. At the back of the hall, Marcus looks at his boots.
          record: They changed to a majority vote.
          outcome: []
          then: {trust: {marcus: -0.1}, because: they went back to outvoting each other}
      deadlock:
        text: They cannot all agree to stop needing to all agree. Somewhere, you feel, she is enjoying this.
        record: The old rule stood.
        outcome: []

things:
  loose_page:
    name: a loose page
    at: tower
    when: chapter == 7
    hidden: The last two leaves of the rule book are stuck together. Between them is a loose page.
    text: Green ink, very shaky. It would bear reading.
    read: '"Last rule. When they can all say yes to something, let it be this door. There is nothing in it worth money, so tell Ines not to hope."'
    then: {learn: last_page}
