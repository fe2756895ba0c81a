# Chapter 2 by day: four proposals, and a fifth that somebody has already sent to the county.

variants:
  page_sender: [felix, ines, dex]

timers:
  clerk_patience: {}

chapters:
  2:
    title: Competing Visions
    month: 1
    week: 3
    opening:
      - >-
        The county has four thousand dollars for a small museum that can say, on one page, what it
        is for. The cousins have a page each, and were going to choose tonight. But when Ines rang
        to ask about margins, the clerk said that she already had theirs, thank you, signed by all
        four.
      - {when: decision.ground_rules == deadlock, text: "With no ground rules, nobody can even say that it was against them."}
      - {when: decision.ground_rules == mondays, text: It is not in Monday's minutes.}
      - {when: decision.ground_rules == patches, text: It is not clear whose patch this is.}
      - {when: decision.ground_rules == chair, text: It did not go through the chair.}
      - >-
        All four deny it, and the general feeling is that it was Celeste. The clerk, Mrs Abara, is
        coming at three to have it out. Until then she is in the square.
    then: {flags: {crape_down: true}}
    business: flag.clerk_gone
    hardest: [ines, celeste]
    rooms:
      hall: Four easels stand in a row, each with a proposal on it, and each turned slightly away from the next.
    leads:
      - when: [not flag.page_timed, not flag.clerk_due]
        text: What does the clerk know about the page that she was sent?
        hint: She is in the square, and would not mind being talked to.
        do: [find clerk, talk to clerk]
      - when: [flag.page_timed, not flag.clerk_due, not told.marcus.wednesday_walker]
        text: Did anyone in the town see who went to the clerk's door on Wednesday?
        hint: Marcus lodges just off the square, and sleeps badly.
        do: [find marcus, ask marcus about wednesday]
      - when: [flag.page_timed, not flag.clerk_due, not knows.blown_fuse]
        text: What was going on in the house at ten on Wednesday night?
        hint: Bezalel works late, and does not embroider.
        do: [find bezalel, ask bezalel about wednesday]
      - when: [flag.page_timed, not flag.clerk_due, not flag.page_liar_caught, not told.felix.felix_wednesday]
        text: Where does Felix say that he was?
        do: [find felix, ask felix about wednesday]
      - when: [flag.page_timed, not flag.clerk_due, not flag.page_liar_caught, not told.ines.ines_wednesday]
        text: Where does Ines say that she was?
        do: [find ines, ask ines about wednesday]
      - when: [flag.page_timed, not flag.clerk_due, not flag.page_liar_caught, not told.dex.dex_wednesday]
        text: Where does Dex say that he was?
        do: [find dex, ask dex about wednesday]
      - when: [flag.page_timed, not flag.clerk_due, not flag.page_liar_caught, not told.celeste.celeste_wednesday]
        text: Where does Celeste say that she was?
        do: [find celeste, ask celeste about wednesday]
      - when: [not flag.clerk_due, not flag.page_liar_caught, knows.blown_fuse, lie.felix.felix_wednesday == told, told.felix.felix_wednesday, told.ines.ines_wednesday, told.dex.dex_wednesday]
        text: Can all their stories about Wednesday be true?
        hint: One of them did something that cannot be done with the power off. Tell that one about the fuse.
        do: [find felix, tell felix about the blown fuse]
      - when: [not flag.clerk_due, not flag.page_liar_caught, knows.blown_fuse, lie.ines.ines_wednesday == told, told.felix.felix_wednesday, told.ines.ines_wednesday, told.dex.dex_wednesday]
        text: Can all their stories about Wednesday be true?
        hint: One of them did something that cannot be done with the power off. Tell that one about the fuse.
        do: [find ines, tell ines about the blown fuse]
      - when: [not flag.clerk_due, not flag.page_liar_caught, knows.blown_fuse, lie.dex.dex_wednesday == told, told.felix.felix_wednesday, told.ines.ines_wednesday, told.dex.dex_wednesday]
        text: Can all their stories about Wednesday be true?
        hint: One of them did something that cannot be done with the power off. Tell that one about the fuse.
        do: [find dex, tell dex about the blown fuse]
      - when: [flag.page_liar_caught, not flag.page_confided, not flag.clerk_due, variant.page_sender == felix]
        text: If Felix was out that night, what was on the page, and why?
        do: [find felix, ask felix about the page]
      - when: [flag.page_liar_caught, not flag.page_confided, not flag.clerk_due, variant.page_sender == ines]
        text: If Ines was out that night, what was on the page, and why?
        do: [find ines, ask ines about the page]
      - when: [flag.page_liar_caught, not flag.page_confided, not flag.clerk_due, variant.page_sender == dex]
        text: If Dex was out that night, what was on the page, and why?
        do: [find dex, ask dex about the page]
      - when: [flag.page_liar_caught, not flag.clerk_due]
        text: Mrs Abara will come at three, or sooner if you tell her that you are ready. What will you say to her?
        do: [find clerk, ask clerk about coming now]
    facts:
      visitors_book:
        name: the visitors' book
        cues: [visitors|guest book, guestbook]
        text: In the visitors' book, two people in three say that they came to see the forge and stayed for the pictures.
        lead: {text: "Four plans for the visitors. Has anyone asked what they come for?", hint: They write it down in the east wing., do: [go to east_wing, read guest_book]}
      running_costs:
        name: the running costs
        cues: [running costs, bills, overheads]
        text: The gallery loses $2,500 between one council and the next, and will be empty by spring.
        source: {text: "You say that it is Ines's own figure, and that you checked it for spite. She had not meant that part to be quoted.", then: {trust: {ines: -0.03}, because: you told them that she had her costings checked}}
      waiting_list:
        name: Bezalel's waiting list
        cues: [waiting list]
        text: Sixty people have asked Bezalel for lessons, and offered to pay.
        source: {text: "You say that Bezalel told you. At the back of the room, he folds his arms.", then: {trust: {bezalel: -0.04}, because: you told the council about his letters}}
        lead: {text: "Who keeps writing to Bezalel, and why does he light the fire with it?", hint: Ask him about his letters., do: [find bezalel, ask bezalel about lessons]}
      blown_fuse:
        name: the blown fuse
        names: [fuse, power cut, blackout, power, electricity, lights, welder]
        cues: [fuse, power cut, blackout, lights ... out|off, power ... out|off, no power|electricity|light*]
        about: [bezalel]
        text: On Wednesday Bezalel blew the main fuse. The whole house was without power from a quarter to ten until half past.
      page_of_felix:
        name: Odile's own page
        names: [odile's page, old application]
        cues: [odile's|her|gran's page, out of the rain]
        text: Odile once filled in the county's form, and never sent it. She wrote, "It is for anybody who comes in out of the rain."
      page_of_ines:
        name: the page that Ines sent
        names: [ines's page]
        cues: [page ... ines sent, ines's page, she sent]
        text: The page that Ines sent the county was Celeste's plan, with the sums put right. They very nearly work.
      page_of_dex:
        name: the page that Dex sent
        names: [dex's page]
        cues: [page ... dex sent, dex's page, he sent]
        text: The page that Dex sent the county was Ines's plan, copied out in capitals.
    answers:
      bezalel:
        lessons: {say: "Sixty of them. Want to hit things at weekends, and pay for it. I said no. Like it quiet.", then: {learn: waiting_list}}
      ines:
        costings: The real figure is at the bottom of my costings. Nobody may quote it who hasn't been down the columns with me.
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
          when: not flag.clerk_gone
          ask: Mine's meant to be a page. It's a drawing. Can you put some words round it?
          task: put his proposal into words
          did: write up his proposal
          text: He talks and you write. It comes to twenty-six words, and is the clearest of the four.
          thanks: Did I say that? That's not bad. Don't make it longer.
    remarks:
      celeste: Mine has an atrium. I don't want to influence you.
      felix: I've told each of them that theirs is my favourite. I've also got one of my own, which is awkward.
      ines: Only one of these proposals has a number in it, apart from the page number.
      dex: Celeste wants to take out a wall. It's the one holding the others up.
      marcus: They've each drawn the place with themselves in the middle. She'd have pinned them on the fridge.
      bezalel: Four plans. None of them says where the coal goes.
    scenes:
      rehearsal:
        when: [room.celeste == hall, hour >= 10, not flag.clerk_due]
        room: hall
        text:
          - Celeste is practising her speech to the seascapes. At "as my grandmother always said" she stops, and tries several things that her grandmother might have said.
          - when: [variant.celeste == sponsor, at.contract == hall, secret.celeste == hidden]
            text: Twice she glances at the largest one, as if it were hiding something for her.
      rehearsal_glance:
        when: [played.rehearsal, variant.celeste == sponsor, at.contract == hall, secret.celeste == hidden]
        room: hall
        text: You do not remember that one hanging so far out from the wall.
        then: {flags: {hint_hall: true}}
      clerk_soon:
        when: [hour >= 14, hour < 15, not flag.clerk_fetched]
        text: The church strikes two. At three Mrs Abara will ask who sent the page, and she will ask once.
      clerk_crosses:
        when: hour >= 15 or flag.clerk_fetched
        text: Mrs Abara has finished her bun, and is on her way to the hall.
        then: {flags: {clerk_due: true}, place: {clerk: hall}, timers: {clerk_patience: 3}}
      clerk_restless:
        when: [flag.clerk_due, timer.clerk_patience == 0, not flag.clerk_gone, room.player != hall]
        text: Word comes from the hall that Mrs Abara has put on one glove. If you have anything to tell her, go now.
      post_goes:
        when: [hour >= 17, flag.clerk_gone, flag.extension == false]
        text: The post van goes round the fountain and away, with the county's list in it. That was the grant.
        upsets: [ines, felix]
      grant_held:
        when: [hour >= 17, flag.extension]
        text: The post van goes without the county's list. The clerk, as promised, has not noticed.

clues:
  - {when: [chapter == 2, not flag.clerk_gone, flag.page_timed], text: "The clerk says that the page came through her own front door on Wednesday night, as the church struck ten."}
  - {when: [chapter == 2, not flag.clerk_gone, told.marcus.wednesday_walker], text: "Marcus saw somebody cross the square in Odile's big coat. It hangs in the passage, and Celeste often borrows it."}
  - {when: [chapter == 2, not flag.clerk_gone, knows.blown_fuse], text: "Bezalel blew the main fuse at a quarter to ten, and had it mended by half past."}
  - {when: [chapter == 2, not flag.clerk_gone, told.celeste.celeste_wednesday], text: "Celeste said that she was at a window, and had never seen so many stars over the yard."}
  - {when: [chapter == 2, not flag.clerk_gone, told.felix.felix_wednesday, variant.page_sender != felix], text: "Felix said that he was in the kitchen, going through the drawers for birthday candles."}
  - {when: [chapter == 2, not flag.clerk_gone, told.felix.felix_wednesday, variant.page_sender == felix], text: "Felix said that he was in the kitchen, making round after round of toast in the new toaster."}
  - {when: [chapter == 2, not flag.clerk_gone, told.ines.ines_wednesday, variant.page_sender != ines], text: "Ines said that she was in the office, doing the quarter's figures in her head."}
  - {when: [chapter == 2, not flag.clerk_gone, told.ines.ines_wednesday, variant.page_sender == ines], text: "Ines said that she was in the office, photocopying the insurance from nine until eleven."}
  - {when: [chapter == 2, not flag.clerk_gone, told.dex.dex_wednesday, variant.page_sender != dex], text: "Dex said that he was in the east wing, sitting on top of the stepladder and keeping still."}
  - {when: [chapter == 2, not flag.clerk_gone, told.dex.dex_wednesday, variant.page_sender == dex], text: "Dex said that he was in the east wing, running Odile's old floor sander until eleven."}

topics:
  costings: [costing, real figure, real number, running costs]
  lessons: [letters, classes, teaching, teach, waiting list, customers]
  wednesday_night: [wednesday, wednesday evening, ten o'clock, ten on wednesday, alibi, clerk's door]
  county_page: [page, the page, fifth page, application, grant form, signatures, sender]
  big_coat: [odile's coat, big coat]

things:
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
  gift_toaster:
    name: the toaster
    at: kitchen
    when: chapter == 2
    fixed: It is plugged in behind the dresser.
    text: Chrome and electric, with a card of sympathy still tied to the flex.
  gate_lamp:
    name: the gate lamp
    at: courtyard
    when: chapter == 2
    fixed: It is bolted over the gate.
    text: There is nothing wrong with the bulb. It has no switch of its own, and runs off the same wire as the house.
