# The twist: four proposals, and an arts council deadline at four o'clock.

chapters:
  2:
    title: Competing Visions
    month: 1
    week: 3
    opening:
      - >-
        The county has a grant for small museums, and wants one page on what the gallery is for. It
        has received four. The clerk rang to ask which was meant, and to say that the post goes at
        four.
      - {when: decision.ground_rules == deadlock, text: "With no ground rules, each of them had assumed that it was their job."}
    then: {flags: {crape_down: true}}
    business: knows.visitors_book
    hardest: ines
    rooms:
      hall: Four easels stand in a row, each with a proposal on it, and each turned slightly away from the next.
    leads:
      - when: [flag.extension == false, hour < 16]
        text: The grant lapses at four unless someone catches the clerk. She takes her break in the square.
        do: [find clerk, talk to clerk]
    facts:
      visitors_book:
        name: the visitors' book
        cues: [visitors|guest book, guestbook]
        text: In the visitors' book, two people in three say that they came to see the forge and stayed for the pictures.
        lead: {text: "Nobody has asked the visitors what they come for. Their book is in the east wing.", do: [go to east_wing, read guest_book]}
      running_costs:
        name: the running costs
        cues: [running costs, bills, overheads]
        text: The gallery loses $2,500 between one council and the next, and will be empty by spring.
      waiting_list:
        name: Bezalel's waiting list
        cues: [waiting list]
        text: Sixty people have asked Bezalel for lessons, and offered to pay.
        lead: {text: "Bezalel has been getting letters, and using them to light the fire. Ask him about lessons.", do: [find bezalel, ask bezalel about lessons]}
    answers:
      bezalel:
        lessons: {say: "Sixty of them. Want to hit things at weekends, and pay for it. I said no. Might have been hasty.", then: {learn: waiting_list}}
    errands:
      ines:
        costing:
          ask: I've costed all four proposals and I need someone to check that I haven't been spiteful.
          task: check her costings
          did: cost the four proposals
          text: You go down the columns with her. She has been spiteful in only two places, and corrects them without being told which.
          thanks: That's the real figure, at the bottom. You may quote it. Nobody listens when it's me.
          then: {learn: running_costs}
      celeste:
        model:
          bring: model
          ask: My model's in the storeroom. I built it at night, and I can't be seen carrying it; it has to appear.
          task: bring her model from the storeroom (Ines won't like it)
          did: unveil her model
          text: Celeste lifts off the roof. Inside, two hundred tiny people are looking at a tiny picture, and one is Odile.
          thanks: I didn't mean to put her in. I had a person left over.
          irks: ines
      dex:
        page:
          ask: Mine's meant to be a page. It's a drawing. Can you put some words round it?
          task: put his proposal into words
          did: write up his proposal
          text: He talks and you write. It comes to thirty-one words, and is the clearest of the four.
          thanks: Did I say that? That's not bad. Don't make it longer.
      marcus:
        bulbs:
          ask: There's three hundred bulbs to go in, whatever the place turns out to be for.
          task: help him sort the bulbs
          did: sort the spring bulbs
          text: You sort them by feel, the firm from the soft. He tells you what colour each will be, and you don't ask how he knows.
          thanks: There. That's one plan for next year that's been agreed.
    remarks:
      celeste: Mine has an atrium. I don't want to influence you.
      felix: I've told each of them that theirs is my favourite. I've also got one of my own, which is awkward.
      ines: Only one of these proposals has a number in it, apart from the page number.
      dex: Celeste wants to take out a wall. It's the one holding the others up.
      marcus: They've each drawn the place with themselves in the middle. She'd have pinned them on the fridge.
      bezalel: Four plans. None of them says where the coal goes.
    scenes:
      rehearsal:
        when: [room.celeste == hall, hour >= 10]
        room: hall
        text: Celeste is practising her speech to the seascapes. At "as my grandmother always said" she stops, and tries several things that her grandmother might have said. Twice she glances at the largest one, as if it were hiding something for her.
        then: {flags: {hint_hall: true}}
      post_goes:
        when: [hour >= 16, flag.extension == false]
        text: The post van goes round the fountain and away. That was the grant.
        upsets: [ines, felix]
      grant_held:
        when: [hour >= 16, flag.extension]
        text: The post van goes without the form. The clerk, as promised, has not noticed.
    council: The four easels have been carried to the table. Each cousin looks at the other three as one looks at other people's children.
    motion:
      id: vision
      asks: What is the gallery for?
      options:
        spectacle:
          name: three great exhibitions a year
          names: [celeste]
          cues: [exhibition*, big shows, blockbuster*]
          stance: {celeste: 0.9, felix: 0.3, ines: -0.55, dex: -0.2}
          serves: [fame, money]
          facts: {halloran: money, running_costs: money}
          manner: risk_taking
          sways: [{when: decision.ground_rules == chair, by: {felix: 0.1, ines: 0.15, dex: 0.15}, because: they did put Celeste in the chair}]
          pro: {celeste: "Three shows a year that people are angry to have missed.", felix: "There'd be parties."}
          con: {ines: "It assumes that everyone in the county comes twice.", dex: "Who's hanging it all? I'm only asking because it's me."}
          text: Celeste has won, and for a moment looks terrified. A cheque from Halloran Mutual arrives with curious speed.
          record: They chose Celeste's exhibitions, and Halloran Mutual paid.
          outcome: [sponsor, potential, celeste]
          town: {novelty: 0.8, identity: 0.25, quality: 0.2}
          then: {fund: 7000, reputation: {celeste: 2}, flags: {has_plan: true}}
        front_room:
          name: a front room for the town
          names: [felix]
          cues: [community, for the town, for everyone, locals, free]
          stance: {celeste: -0.55, felix: 0.9, ines: -0.2, dex: 0.2}
          serves: [family, odile]
          facts: {visitors_book: fame, running_costs: prudence}
          pro: {felix: "Choirs, weddings, the bridge club. Nobody closes a place they got married in.", dex: "People'd use it. I like things being used."}
          con: {celeste: "I didn't come home to run a village hall with a Dane in it.", ines: "Goodwill is not legal tender."}
          text: By the weekend there is a toddlers' group under the shipwrecks, and a jar by the door that fills faster than anyone expected.
          record: They opened it to the town, and put a jar by the door.
          outcome: [donation, partnership]
          town: {price: -0.2, quality: 0.15}
          then: {fund: 3000, reputation: {felix: 2}, flags: {has_plan: true, town_loves: true}}
        tickets:
          name: tickets and a tearoom
          names: [ines]
          cues: [ticket*, tearoom, cafe, charge, charging, admission]
          stance: {celeste: -0.3, felix: -0.5, ines: 0.9, dex: 0.1}
          serves: [money, prudence]
          facts: {running_costs: family, visitors_book: fame}
          manner: conservative
          sways: [{when: decision.ground_rules == mondays, by: {celeste: 0.15, felix: 0.15}, because: they have all seen the budget on Mondays}]
          pro: {ines: "It breaks even in nineteen months. I know that's not a vision. It's better; it's a date."}
          con: {felix: "I'd have to take five dollars off Mrs Oduya. She taught me to ride a bike.", celeste: "A scone is not an idea."}
          text: A till is bought. Ines is found alone with it that night, ringing up nothing, to hear the bell.
          record: They began charging at the door, as Ines wanted.
          outcome: [revenue, ines]
          town: {price: 0.45, quality: 0.15}
          then: {fund: 6000, reputation: {ines: 2}, flags: {has_plan: true}}
        workshops:
          name: a working foundry
          names: [dex]
          cues: [workshop*, foundry, makers, classes]
          stance: {celeste: -0.25, felix: 0.2, ines: -0.5, dex: 0.9}
          serves: [work, odile]
          facts: {waiting_list: money, visitors_book: fame}
          manner: risk_taking
          pro: {dex: "Light the big furnace. Let people make something. Pictures can stay, they're not in the way."}
          con: {ines: "The public, and molten metal. I rang the insurers and they laughed.", celeste: "Aprons. You want me to preside over aprons."}
          text: Dex says "What, really?" twice. Bezalel is heard to order six more hammers.
          record: They let Dex have his workshops.
          outcome: [invest, dex]
          town: {novelty: 0.5, quality: 0.15}
          then: {fund: 4000, reputation: {dex: 2}, flags: {has_plan: true, workshops: true}, trust: {bezalel: 0.08}, because: the foundry was lit again}
        blend:
          name: a blend of all four
          cues: [mix, combine, bit of each|everything, all four, compromise]
          when: decision.ground_rules != deadlock
          stance: {celeste: -0.5, felix: 0.5, ines: -0.4, dex: -0.1}
          serves: [family, odile]
          facts: {height_marks: odile, visitors_book: fame, waiting_list: money}
          sways: [{when: decision.ground_rules == patches, by: {celeste: 0.2, ines: 0.2, dex: 0.2}, because: each already has a patch}]
          pro: {felix: "Shows in the hall, hammers in the yard, and tea for everyone. It's only what it is now, on purpose."}
          con: {celeste: "Mix every colour and you get brown.", ines: "That's four sets of costs and one door.", dex: "So, everything. Who's doing everything?"}
          text: It takes until midnight and a pair of scissors. The page that they end with has four kinds of handwriting on it, and is, to everyone's annoyance, good.
          record: They cut up all four plans and made one out of the pieces.
          outcome: [growth, partnership]
          town: {novelty: 0.3, quality: 0.25}
          then: {fund: 4000, flags: {has_plan: true, workshops: true, town_loves: true}, trust: {celeste: 0.04, felix: 0.04, ines: 0.04, dex: 0.04, marcus: 0.06}, because: you found room for all four plans}
      deadlock:
        text: The easels stay where they are. Visitors take them for an installation about failure, and it is quite well reviewed.
        record: No plan was chosen.
        outcome: []
        town: {publicity: -0.15}
    second:
      id: timetable
      asks: How fast should they go?
      options:
        at_once:
          name: starting at once
          names: [now, fast]
          cues: [right|straight away, immediately, start now]
          stance: {celeste: 0.6, felix: 0.1, ines: -0.2, dex: 0.7}
          serves: [work, money]
          facts: {running_costs: money}
          con: {ines: "At once is not a date."}
          text: Dex leaves before the end of the sentence. You hear the van.
          record: They started at once.
          outcome: []
          town: {novelty: 0.15}
          then: {fund: 1500}
        by_spring:
          name: waiting for spring
          names: [spring, slowly]
          cues: [wait*, take it slow*]
          stance: {celeste: -0.15, felix: 0.3, ines: 0.7, dex: -0.15}
          serves: [prudence, odile]
          con: {dex: "It's always going to be spring.", celeste: "I'll be thirty-three."}
          text: Spring, then. Ines already has it on a chart.
          record: They left it until spring.
          outcome: [expense]
          town: {gradual: true}
          then: {fund: 1000}
      deadlock:
        text: Two of them will start at once and two will wait, which comes to much the same as neither.
        record: No timetable was set.
        outcome: []

topics:
  lessons: [letters, classes, teaching, teach, waiting list]

things:
  clerk:
    name: the county clerk
    names: [mrs abara]
    at: square
    when: [chapter == 2, hour < 16]
    fixed: She is on her break.
    text: She is eating a bun on the edge of the fountain, with a franking machine beside her like a dog.
    talk:
      - text: >-
          You explain about the four pages. She has three sisters, and needs no more. "If one page
          were under my door by morning," she says, "I should assume that I had dropped it."
        then: {flags: {extension: true}, trust: {celeste: 0.04, felix: 0.04, ines: 0.06, dex: 0.04}, because: you saved the county grant}
  guest_book:
    name: the guest book
    names: [visitors' book, visitors book]
    at: east_wing
    when: chapter >= 2
    fixed: It is on a string.
    text: Fat, damp, and open at last Sunday. You could read it.
    read: >-
      "Came to watch the smith, stayed for the birds." "Heard hammering and looked in." "Only
      wanted the lavatory but was moved." You go back five years, and two in three are the same.
    then: {learn: visitors_book}
  model:
    name: a cardboard model
    at: storeroom
    when: chapter == 2
    text: The gallery as it might be if money were no object and gravity not much of one.
