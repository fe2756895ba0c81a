# A chore is a verb. In its own `room` it does its `then`, and pleases some people. Anywhere else
# it does nothing, and each witness loses `loss` of their trust.
# A timer counts down by one each tick, and does its `then` on reaching zero.

chores:
  fire:
    commands: [tend fire, tend, stoke fire, light fire, feed fire, make fire, "keep fire going|in|alight|burning", "put|add|throw|shovel [more] coal|charcoal|fuel|wood on|onto|to|in fire", "stoke|build|bank|tend [up|to] fire|coals|hearth [up]"]
    help: Keep the forge fire in. Bezalel can't work without it.
    room: forge
    loss: 0.05
    attempt: get a fire going
    did: kept the forge fire in
    pleases: [bezalel, dex]
    when: timer.fire < 20
    needless: The fire has all it can eat for now.
    text:
      - when: timer.fire > 0
        text: You rake out the clinker, bank the coals and lean on the bellows until the middle goes white.
        otherwise: Shavings, sticks, coal, patience. At the third match it takes, and the chimney clears its throat.
    then: {timers: {fire: 27}, trust: {bezalel: 0.02}, because: you kept the forge fire in}
    elsewhere:
      hall: >-
        You put a match to the birch logs. The smoke goes up the flue, finds it bricked, and comes
        back to look at the pictures. You beat it out with your cap.
      kitchen: You open the range and poke at it. It burns oil, and always has.
      any: You crouch, and go through the motions of tending a fire. There is no fire.

  rule:
    commands: [write rule, write house rule, add rule, write]
    help: Add one rule a day to the book in the tower, from those you have come across.
    room: tower
    loss: 0.03
    attempt: lay down a house rule
    did: wrote a rule for the house
    when: timer.ink == 0
    needless: You have no new rule for the book today. Odile held that one a day was all people could take.
    question: Which rule?
    text:
      - {when: flag.rule_written, text: "You dip the pen, and write under your own last one.", otherwise: "You dip the pen, and write under the last of hers."}
    then: {timers: {ink: 24}, flags: {rule_written: true}}
    choices:
      lunch:
        name: nobody eats alone
        when: flag.rule_lunch == false
        text: >-
          "Nobody eats alone." You call it down into the yard, as she used to. From now on they
          will all be in the kitchen at one o'clock, for better or worse.
        then:
          flags: {rule_lunch: true}
          trust: {felix: 0.06, marcus: 0.06, celeste: 0.03, dex: 0.03, bezalel: -0.02}
          because: you ruled that nobody eats alone
      figures:
        name: no proposal without figures
        when: [flag.heard_figures, flag.rule_figures == false]
        text: >-
          "No proposal without figures." You call it down into the yard. Somewhere a door bangs,
          but that is the last of the arguments about who may spend what.
        then:
          flags: {rule_figures: true}
          trust: {ines: 0.12, bezalel: 0.04, dex: -0.04, celeste: -0.03}
          because: you ruled that proposals need figures
      speak:
        name: everyone speaks before a vote
        when: [flag.heard_speak, flag.rule_speak == false]
        text: >-
          "Everyone speaks before a vote." You call it down into the yard. It leaves very little
          to be gained by being in charge, and they stop arguing about who is.
        then:
          flags: {rule_speak: true}
          trust: {dex: 0.08, marcus: 0.06, felix: 0.04, ines: 0.03, celeste: -0.04}
          because: you ruled that everyone speaks before a vote
    elsewhere:
      office: You write out a rule on the blotter and read it aloud. Away from the book, it is only an opinion.
      any: You announce a new house rule. Away from the book, it is only you, talking loudly.

  plant:
    commands: [plant, plant seeds, plant something, sow, sow seeds]
    help: Sow the bare row in the garden. What comes up makes a present.
    room: garden
    loss: 0.04
    attempt: plant seeds
    did: planted Odile's row
    pleases: [marcus, felix]
    when: timer.growing == 0
    needless: Your row is planted. Staring at it won't help.
    then: {timers: {growing: 30}, flags: {planted: true}}
    choices:
      sweet_peas:
        name: sweet peas
        names: [flowers, peas]
        when: flag.sown_peas == false
        text: You set out sweet peas from the greenhouse, already in bud, and tie each one to its cane.
        then: {flags: {sown_peas: true}, timers: {sweet_peas: 30}}
      radishes:
        name: radishes
        names: [radish, vegetables]
        when: flag.sown_radishes == false
        text: You prick out radishes from the greenhouse, a finger deep and a hand apart.
        then: {flags: {sown_radishes: true}, timers: {radishes: 30}}
      mint:
        name: mint
        names: [herbs]
        text: You plant mint, in a sunken bucket, since you have to live here.
        then: {timers: {mint: 30}}
    elsewhere:
      courtyard: You thumb some seeds into a planter. They drop through the drain hole and roll away across the cobbles.
      any: You kneel, and look about for somewhere to make a hole. There is nowhere.

timers:
  fire:
    starts: 15
    text: The smoke over the forge thins, and stops.
  ink: {}
  growing: {}
  sweet_peas:
    text: Your sweet peas will be ready to cut by now.
    then: {place: {sweet_peas: garden}}
  radishes:
    text: Your radishes will be ready to pull by now.
    then: {place: {radishes: garden}}
  mint:
    text: Your mint will be ready to pick by now.
    then: {place: {mint: garden}}
