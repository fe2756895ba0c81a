# The last day: the verdict, a few quiet errands, and what stands between the house and the vault.

chapters:
  7:
    title: Resolution
    month: 6
    week: 4
    opening: >-
      Six months. Marcus's bulbs are up, and tonight they decide what becomes of the place. All four
      have, without mentioning it, started carrying their keys to the vault. All four have also had a letter this
      week, and taken it away to read alone. You know, because you sort the post. This morning there
      is only a note from Mr Pell.
    business: played.the_reckoning or missed.the_reckoning or hour >= 17
    hardest: [ines, dex]
    rooms:
      hall: Someone has oiled the four locks.
      tower: {when: not knows.last_page, text: "The rule book has fallen open near the end, where two leaves are stuck together."}
    schedules:
      celeste: {at: "08:00", room: tower, doing: looking at the railway line, firm: true}
      felix: {at: "08:00", room: kitchen, doing: letting a pot of tea go cold, firm: true}
      ines: {at: "08:00", room: office, doing: squaring things that are square, firm: true}
      dex:
        - {at: "08:00", room: east_wing, doing: "sitting down, for once", firm: true}
        - {at: "08:00", room: storeroom, doing: sitting among his tools, firm: true, when: term.east_wing_hers == agreed}
    leads:
      - when: not played.celestes_way_out
        text: Who has written to Celeste on museum paper?
        hint: She might say, with none of the other three by.
        do: [find celeste, talk to celeste]
      - when: [played.celestes_way_out, not played.felixs_way_out]
        text: Why has somebody posted Felix a door key?
        hint: He might say, with none of the other three by.
        do: [find felix, talk to felix]
      - when: not played.iness_way_out
        text: What came for Ines by recorded delivery?
        hint: She might say, with none of the other three by.
        do: [find ines, talk to ines]
      - when: [played.iness_way_out, not played.dexs_way_out]
        text: Who sends Dex a letter that smells of tar?
        hint: He might say, with none of the other three by.
        do: [find dex, talk to dex]

      - when: [not flag.title_safe, not knows.release]
        text: The judge had nothing of Tibor's to read. Is it too late to find something?
        hint: Not until tonight. Marcus saw where he stopped on his way to the gate, and it has never been searched.
      - when: [not flag.title_safe, flag.release_withheld]
        text: Tibor's release is still in your coat, and the order is not sealed until tonight. Can you go on keeping it?
        hint: "'use release' would save the building, at a price. Or they can buy it back, or let it go."
      - when: [flag.title_safe, not knows.three_to_one]
        text: Why did she lock it with four keys? They will not open it until somebody knows.
        hint: Marcus knows, and will have to be made to say. She kept something in the tower that she did not like looking at.
      - when: [flag.title_safe, not flag.peace_with_laszlo, not knows.three_to_one]
        text: The vault will not be opened with the family one short. What was done to Laszlo's father?
        hint: Marcus knows. Once he has told you, he might go round with you.
      - when: &unvisited
          - flag.title_safe and knows.three_to_one and not flag.peace_with_laszlo and not played.different_message
          - played.laszlo_after_court or missed.laszlo_after_court or played.laszlo_parked or missed.laszlo_parked or decision.summons == deadlock
        text: The vault will not be opened with the family one short. Laszlo has never been told what Marcus told you. Who should go round with you, before tonight?
        hint: Marcus carried the last message, and would like to carry another.
        do: [find marcus, help marcus]
      - when: [flag.title_safe, fund < 0, fund >= -4000, not played.post_office_book]
        text: The fund is a little overdrawn, and Ines will not hear of the vault while it is. Has anybody anything left?
        hint: Watch her close the year.
        do: [find ines, help ines]
      - when: [flag.title_safe, fund < 0, fund < -4000 or played.post_office_book]
        text: The fund is overdrawn, and Ines will not hear of the vault while it is. What would get them through another year?
        hint: Ask her what it would take to carry on.

      - when: [flag.title_safe, not came_clean.celeste, secret.celeste != hidden, trust.celeste < 0.3, not played.celeste_asks_proof]
        text: Celeste will not own up to anything for somebody she hardly trusts. What would it take, with one day left?
        hint: Apologise, and do the one thing that she asks.
        do: [find celeste, apologise to celeste]
      - when: [flag.title_safe, not came_clean.felix, secret.felix != hidden, trust.felix < 0.3, not played.felix_asks_proof]
        text: Felix will not own up to anything for somebody he hardly trusts. What would it take, with one day left?
        hint: Apologise, and do the one thing that he asks.
        do: [find felix, apologise to felix]
      - when: [flag.title_safe, not came_clean.ines, secret.ines != hidden, trust.ines < 0.3, not played.ines_asks_proof]
        text: Ines will not own up to anything for somebody she hardly trusts. What would it take, with one day left?
        hint: Apologise, and do the one thing that she asks.
        do: [find ines, apologise to ines]
      - when: [flag.title_safe, not came_clean.dex, secret.dex != hidden, trust.dex < 0.3, not played.dex_asks_proof]
        text: Dex will not own up to anything for somebody he hardly trusts. What would it take, with one day left?
        hint: Apologise, and do the one thing that he asks.
        do: [find dex, apologise to dex]
      - when: [flag.title_safe, not came_clean.celeste, secret.celeste == hidden or secret.celeste == suspected]
        text: Celeste keeps taking out her key and putting it away. What has she not told anyone?
        hint: Nobody will turn a key with something unsaid. Find it, put it to her alone, and then 'ask celeste to come clean'.
      - when: [flag.title_safe, not came_clean.felix, secret.felix == hidden or secret.felix == suspected]
        text: Felix changes the subject whenever it is the vault. What is he keeping back?
        hint: Nobody will turn a key with something unsaid. Find it, put it to him alone, and then 'ask felix to come clean'.
      - when: [flag.title_safe, not came_clean.ines, secret.ines == hidden or secret.ines == suspected]
        text: Ines says that she is not fit to turn a key. Why not?
        hint: Nobody will turn a key with something unsaid. Find it, put it to her alone, and then 'ask ines to come clean'.
      - when: [flag.title_safe, not came_clean.dex, secret.dex == hidden or secret.dex == suspected]
        text: Dex has offered to lend his key to anyone. What does he think he has done?
        hint: Nobody will turn a key with something unsaid. Find it, put it to him alone, and then 'ask dex to come clean'.
      - when: [flag.title_safe, secret.celeste == confessed, not came_clean.celeste]
        text: Celeste has told you. Will she tell them, before it comes to keys?
        hint: "'ask celeste to come clean'. Only the last of the four could do it at the table, and only if you thought to ask."
      - when: [flag.title_safe, secret.felix == confessed, not came_clean.felix]
        text: Felix has told you. Can he risk being disliked by three more?
        hint: "'ask felix to come clean'. Only the last of the four could do it at the table, and only if you thought to ask."
      - when: [flag.title_safe, secret.ines == confessed, not came_clean.ines]
        text: Ines has told you. Will she close the year without telling them?
        hint: "'ask ines to come clean'. Only the last of the four could do it at the table, and only if you thought to ask."
      - when: [flag.title_safe, secret.dex == confessed, not came_clean.dex]
        text: Dex has told you. Would he sooner leave than tell them?
        hint: "'ask dex to come clean'. Only the last of the four could do it at the table, and only if you thought to ask."
      - when:
          - flag.title_safe
          - >-
            (secret.celeste == exposed and not came_clean.celeste) or (secret.felix == exposed and not came_clean.felix)
            or (secret.ines == exposed and not came_clean.ines) or (secret.dex == exposed and not came_clean.dex)
        text: You told what was not yours to tell. Can that be mended by tonight?
        hint: It will take all the trust that you can win back today, and the other three must have come clean. Then own it at the table, in your own words.
      - when: [flag.title_safe, knows.three_to_one, flag.peace_with_laszlo, fund >= 0, not crisis]
        text: They could open the vault tonight. Is there anyone who would not turn a key?
        hint: Ask each of them what it would take, before you call the council.
        option: vault
      - when: flag.title_safe
        text: A manager would keep the building. She asked you to keep them. Would they give it another year?
        hint: Of all that they could do tonight, carrying on asks least of them.
        option: carry_on
      - when: flag.title_safe == false
        text: If they cannot buy the building back, can they lose it together?
        hint: She did not say where you were to keep them.
        option: let_go
    facts:
      last_page:
        name: the last page of the rule book
        cues: [last page, rule book]
        text: On the last page of the rule book Odile wrote, "When they can all say yes to something, let it be this door."
        lead: {text: "Did Odile really stop at 'No lilies'?", hint: Two leaves of the rule book in the tower are stuck together., do: [go to tower, search]}
      final_accounts:
        name: the year's accounts
        cues: [accounts, figures]
        text: With four people pulling one way, the gallery would pay for itself within two years.
        source:
          text: You say that Ines let you watch her close the year. She had been saving the figure, to announce it herself.
          then: {trust: {ines: -0.03}, because: you gave out her figure before she could}
    errands:
      ines:
        closing:
          ask: I'm closing the year. It's traditional for someone to watch.
          task: witness the year's accounts
          did: close the year's accounts
          text:
            - She rules the double line.
            - {when: fund >= 0, text: "The figure above it is black.", otherwise: "The figure above it is red, and she has done it very neatly."}
            - {when: came_clean.ines or secret.ines == exposed, text: "Nothing in the book is under review.", otherwise: "One item is carried forward. She keeps her thumb on it."}
          thanks: There. I've pencilled the next two years underneath. It could be done, you know, if nobody was silly.
          then: {learn: final_accounts}
      dex:
        heron:
          when: [variant.dex == sold, secret.dex == confessed or secret.dex == exposed, not flag.heron_home]
          ask: I've got nearly enough for the heron. Quill won't serve me. Would you go in?
          task: buy back the heron for him
          did: buy back the heron
          text: You take his envelope to Quill's, and make up the last forty dollars without telling him. He hangs it himself.
          thanks: Bit left. No. That's it. That's where it was.
          then: {money: {dex: -2000}, flags: {heron_home: true}}
        own_heron:
          when: [variant.dex == ruined, secret.dex == confessed or secret.dex == exposed, not flag.heron_home]
          ask: It's done. It's not hers, and I've stopped trying to make it. Can you do a label? My writing's rubbish.
          task: write the label for his drawing
          did: hang his own heron
          text:
            - when: came_clean.dex or secret.dex == exposed
              text: He dictates, and changes his mind twice about the last part. "Heron, after Odile Varga, by Dex Varga, who let the rain in."
              otherwise: He dictates two. "Heron, after Odile Varga. D.V." goes on the wall, in very small letters. The one with the rain in it goes in his pocket, until he has told them.
            - Hers looked interrupted. His looks as if it might stay.
          thanks: Leg's wrong. No, leave it. It's my leg.
          then: {flags: {heron_home: true}}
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
        go_round_to_laszlo:
          when: *unvisited
          ask: One of those keys was Tibor's. I'm going round to his boy, and I'd as soon not go up the path alone.
          task: go round to Laszlo's with him
          did: carry a different message
          text: He has put on a tie, and changed his boots, and then changed them back.
          thanks: He'd better see the same ones.
          then: {start: different_message}
        bench:
          room: garden
          ask: There's room on the bench. I've been keeping it clear, but I don't think she's coming.
          task: sit with him a while in the garden
          did: get used to the bench
          text:
            - {when: flag.bench_hurt, text: "He takes the end with KEV in it, so that you need not."}
            - {when: flag.bench_sanded, text: "The wood is still pale where the two of you took the names out."}
            - You sit with him, a foot apart, and hardly speak.
          thanks: That's it. That's just how it went.
    answers:
      marcus:
        laszlo: He's Tibor's boy. It would have saved a deal of postage if I'd started there.
    remarks:
      celeste: I keep trying to see it in five years and getting this afternoon. It's most odd.
      felix: Whatever happens, I've had a lovely time. No, I haven't. But I wouldn't have missed it.
      ines: I've prepared for three outcomes, and I find I mind which.
      dex: Six months. That's a record. Someone should put a plaque up; not me, I'm busy.
      marcus: Whatever they do tonight, the bulbs are up.
      bezalel: Oiled the locks. Not hinting.
    scenes:
      verdict_won:
        when: [decision.summons == contest, knows.release, not flag.release_withheld, not played.verdict_lost, not played.verdict_default]
        text: The note is the verdict. The judge read Tibor's release twice, and found for the cousins. Laszlo asked if he might keep the envelope.
        then: {flags: {title_safe: true}, place: {deed: nowhere}}
      verdict_lost:
        when: [decision.summons == contest, not knows.release or flag.release_withheld]
        text:
          - The note is the verdict. With nothing to show that Tibor gave up his quarter, the judge has ordered the building sold, unless they can buy Laszlo out by tonight.
          - &coat {when: flag.release_withheld, text: "Ines reads it twice, and says that nobody could have done more. You are wearing the coat."}
      verdict_default:
        when: [decision.summons == deadlock, not knows.release or flag.release_withheld]
        text:
          - The note is the judgment, by default. The building is to be sold, unless they can buy Laszlo out by tonight.
          - *coat
      verdict_set_aside:
        when: [decision.summons == deadlock, knows.release, not flag.release_withheld, not played.verdict_lost, not played.verdict_default]
        text: The note says that Mr Pell took Tibor's release to the judge, on his knees, and has had the default set aside. The building is theirs. His bill is underneath.
        then: {flags: {title_safe: true}, fund: -8000, place: {deed: nowhere}}
      verdict_reopened:
        when: [played.verdict_lost or played.verdict_default, flag.release_out, not flag.title_safe, phase == day]
        text: >-
          Tibor's release is read down the telephone to Mr Pell, who is heard to run. Within the hour
          he has caught the judge in a car park. The order is stayed, and the building is theirs. He
          will be charging for the running.
        then: {flags: {title_safe: true, release_late: true}, fund: -8000, place: {deed: nowhere}}
      verdict_settled:
        when: [decision.summons != contest, decision.summons != deadlock]
        text: The note says that the claim is withdrawn, and the building is theirs.
      thursday:
        when: flag.laszlo_home
        text: It is a Thursday. Someone in the forge is being told that he is holding it wrong.

topics:
  way_out: [offer, job offer, new job, boat, barge, flat, leaving]
  verdict: [judgment, judgement, ruling, pell's note]

things:
  loose_page:
    name: a loose page
    names: [last page]
    at: tower
    when: chapter == 7
    hidden: You ease the last two leaves of the rule book apart. Between them is a loose page.
    text: Green ink, very shaky. It would bear reading.
    read: '"Last rule. When they can all say yes to something, let it be this door. There is nothing in it worth money, so tell Ines not to hope."'
    then: {learn: last_page}
