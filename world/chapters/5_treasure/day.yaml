# The day: two papers to find and one painting to account for, before the appraiser's train at five.

variants:
  twelve: [ines, marcus, celeste]  # who took number twelve

topics:
  hiding_places: [papers, the papers, habits, her habits, odile's habits, hiding place, where she hid things, provenance, proofs]
  number_twelve: [twelve, missing painting, missing picture, twelfth, theft]
  small_hours: [last night, two o'clock, alibi, whereabouts, small hours]
  naming_a_name: [culprit, thief, accusation, who took it]
  having_a_vote: [having a vote, having a say, no vote]
  burst_pipe: [pipe, stopcock, power, power cut, fuse box, running]

chapters:
  5:
    title: Hidden Treasure
    month: 4
    week: 2
    opening:
      - when: secret.bezalel == exposed
        text: They never could agree to open the storeroom wall. Yesterday, at teatime, Dex said that he was looking for a pipe.
        otherwise: Yesterday, at teatime, Dex was looking for a pipe.
      - >-
        What he found, with the second swing, was the other ten feet of the storeroom, and in it
        paintings of a bell, signed T.V. and numbered up to forty-one. The four of them went along
        the rows with one torch, and then went to bed without speaking.
      - >-
        Now Dr Amin has come from the city to say what they are worth. She can say nothing without
        papers, Odile hid every paper that she cared about, and the train is at five.
    then: {flags: {wall_open: true, saw_wall: true, hint_photograph: true}}
    business: flag.appraisal_over
    hardest: [dex, felix]
    rooms:
      storeroom: There is a hole in it now, and beyond the hole a glow of bronze and green.
    schedules:
      # They keep near the find all morning, so that questioning them is not mostly walking.
      celeste: {at: "08:00", room: east_wing, doing: finding reasons to pass the storeroom door, when: hour < 13, firm: true}
      felix: {at: "08:00", room: east_wing, doing: holding a cup of tea that Dr Amin has refused, when: hour < 13, firm: true}
      ines: {at: "08:00", room: storeroom, doing: writing down whatever Dr Amin writes down, when: hour < 13, firm: true}
      dex: {at: "08:00", room: storeroom, doing: looking doubtfully at the ceiling, when: hour < 13, firm: true}
    leads:
      - when: [not flag.found_invoices, not flag.appraisal_over, not told.ines.where_she_hid, not told.dex.where_she_hid]
        text: Dr Amin needs the invoices. Who would remember Odile's habits with money, or with the building?
        hint: Ines watched the post, and Dex knows what he was never let to mend. Ask about her hiding places.
        do: [find ines, ask ines about hiding places]
      - when: [not flag.found_invoices, not flag.appraisal_over, not has.tin, told.ines.where_she_hid or told.dex.where_she_hid]
        text: Where did Odile go to put the invoices away?
        hint: Think which room fits what you were told, and search it. Ines and Dex each remember something.
        do: ["go to {at.tin}", search, read tin]
      - when: [not flag.found_catalogue, not flag.appraisal_over, not told.felix.where_she_hid, not told.celeste.where_she_hid]
        text: Dr Amin needs something in print about T.V. Did anyone ever catch Odile reading it?
        hint: Felix and Celeste were the ones who spied on her. Ask about her hiding places.
        do: [find felix, ask felix about hiding places]
      - when: [not flag.found_catalogue, not flag.appraisal_over, not has.catalogue, told.felix.where_she_hid or told.celeste.where_she_hid]
        text: Where did Odile keep the thin grey book?
        hint: Think which room fits what you were told, and search it. Felix and Celeste each remember something.
        do: ["go to {at.catalogue}", search, read catalogue]
      - {when: [has.tin, not flag.found_invoices], text: "What is in the tin?", do: [read tin]}
      - {when: [has.catalogue, not flag.found_catalogue], text: "What does the catalogue say?", do: [read catalogue]}
      - when: [flag.found_invoices, flag.found_catalogue, not knows.valuation, not flag.appraisal_over]
        text: You have both papers. What will Dr Amin make of them?
        do: [find appraiser, talk to appraiser]
      - when: [flag.appraisal_over, not flag.found_invoices]
        text: Dr Amin left a telephone number. Could the invoices still turn up before tonight?
        hint: Ines and Dex each remember something of Odile's hiding places.
        do: ["go to {at.tin}", search, read tin]
      - when: [flag.appraisal_over, not flag.found_catalogue]
        text: Nothing can go to auction without a valuation. Is there still time to find something in print about T.V.?
        hint: Felix and Celeste each remember something of Odile's hiding places.
        do: ["go to {at.catalogue}", search, read catalogue]
      - when: [flag.appraisal_over, not told.marcus.no_vote]
        text: Marcus sits at the back of every council. What would he say tonight, if he had a vote?
        do: [find marcus, ask marcus about having a vote]
      - when: [flag.appraisal_over, not told.bezalel.no_vote]
        text: Nobody has asked Bezalel either. What would he say, if he had a vote?
        do: [find bezalel, ask bezalel about having a vote]
      - when: [flag.twelve_missing, not flag.twelve_settled, not told.bezalel.twelve_night]
        text: When did number twelve go? Somebody must have been within earshot last night.
        hint: The forge has a door to the storeroom.
        do: [find bezalel, ask bezalel about last night]
      - when: [flag.twelve_missing, not flag.twelve_settled, told.bezalel.twelve_night, not knows.dex_ran]
        text: What was Felix doing in the yard, and what did he see?
        do: [find felix, ask felix about last night]
      - when: [not flag.twelve_settled, knows.dex_ran, not told.dex.twelve_night]
        text: What has Dex to say for himself?
        do: [find dex, ask dex about last night]
      - when: [not flag.twelve_settled, knows.dex_ran, lie.dex.twelve_night == told]
        text: Dex says that he was asleep. Felix says that he was running. Which?
        hint: Tell Dex what Felix saw.
        do: [find dex, tell dex about what felix saw]
      - when: [flag.twelve_missing, not flag.twelve_settled, told.bezalel.twelve_night, not told.ines.twelve_night]
        text: Where was Ines at two?
        do: [find ines, ask ines about last night]
      - when: [flag.twelve_missing, not flag.twelve_settled, told.ines.twelve_night, not told.celeste.twelve_night]
        text: Where was Celeste at two?
        do: [find celeste, ask celeste about last night]
      - when: [flag.twelve_missing, not flag.twelve_settled, told.celeste.twelve_night, not told.marcus.twelve_night]
        text: Where was Marcus at two?
        do: [find marcus, ask marcus about last night]
    facts:
      valuation:
        name: the valuation
        cues: [valuation, valued, worth]
        text: With papers the paintings would fetch $40,000, and twice that in ten years if they are kept together and seen.
      one_bell:
        name: the catalogue note
        cues: [catalogue|catalog, one bell]
        text: Tibor Varga painted the same bell all his life, the cracked one in the courtyard, from memory.
      never_sell:
        name: the lid of the tin
        cues: [lid, tin]
        text: Inside the lid of her invoice tin Odile wrote, "Not to be sold. To be looked at, when I can."
        source:
          text: You fetch the lid and pass it round. Ines holds it longest. She did two years of those books, and was never shown the tin.
          then: {trust: {ines: -0.04}, because: you passed round what Odile had hidden from her}
      dex_ran:
        name: what Felix saw
        names: [felix saw, felix's story]
        cues: [felix saw, saw you, seen running]
        text: At ten to two on the night that number twelve went, Felix saw Dex run across the yard with something under his arm.
    errands:
      bezalel:
        frames:
          ask: They'll need frames. Iron. Forty-one. Take down the pattern.
          task: take down the pattern for his frames
          did: plan forty-one frames
          text: He gives it to you with his eyes shut, rivet by rivet, a different corner for each. It is not the work of one morning.
          thanks: Had it in my head some years. You didn't ask how many.
          then: {trust: {bezalel: 0.05}, because: you did not ask how long he had known}
      felix:
        ears:
          ask: There's a face reflected in the bell, in number thirty, and it's got Laszlo's ears. Am I going mad? Tell me I'm going mad.
          task: look at the face in number thirty with him
          did: face the ears in number thirty
          text: You look at the snapshot that he has taken of it. They are Laszlo's ears.
          thanks: Oh dear. Oh, the poor old horror. Thank you for not lying; I'd have had to.
    remarks:
      celeste: A lost master, behind a wall. I couldn't have made it up, and I did try.
      felix: Who walls up forty-one pictures? I mean, we do, evidently.
      ines: I've been reusing envelopes all year, eleven feet from these.
      dex: Two swings. I keep thinking, what if I'd stopped at one?
      marcus: Nobody need tell me what they're of.
      bezalel: Good wall, that was. Two swings.
    scenes:
      twelve_is_gone:
        when: flag.found_invoices or hour >= 9
        text:
          - when: flag.found_invoices
            text: Forty-one invoices. Dr Amin, who has been counting too, sends word round the house that she makes it forty.
            otherwise: Dr Amin has counted twice, and sends word round the house. The numbers go up to forty-one, and there are forty.
          - >-
            Number twelve is gone. All four cousins saw it last night, and remember it, because it
            is the only one with people in. The gate was locked. She will sign for the whole run
            if it is whole by five, and would like to be told who has it.
        then: {flags: {twelve_missing: true}}
      marcus_looks:
        when: [room.marcus == garden, hour >= 12, not flag.twelve_settled]
        room: garden
        text: Marcus is standing with his back to the storeroom, as one stands with one's back to a fire.
      train_soon:
        when: [hour >= 14, not flag.appraisal_over]
        text: Dr Amin has been heard asking how long it takes to walk to the station.
      early_train:
        when: [knows.valuation, flag.twelve_settled, not flag.appraisal_over]
        text:
          when: flag.twelve_found
          text: Dr Amin signs for forty-one. On her way out she stops in the yard, and you see her put her hand flat on the bell.
          otherwise: Dr Amin signs for forty, and goes. If the other turns up she will have to come again, and she charges $800 a day, in advance.
        then: {flags: {appraisal_over: true}}
      train_goes:
        when: [hour >= 17, flag.twelve_settled, not flag.appraisal_over, not knows.valuation]
        text: Dr Amin has gone for her train. Without papers, she says, they are some pictures of a bell. If any turn up by tonight she can be telephoned, at her evening rate.
        upsets: celeste
        then: {flags: {appraisal_over: true}}
      papers_in_hand:
        when: [flag.found_invoices, flag.found_catalogue, not knows.valuation, not flag.appraisal_over, flag.twelve_settled]
        room: storeroom
        text: >-
          Dr Amin asks whether those are papers that you have been standing there with. She reads
          them with her coat on. "Forty thousand tomorrow," she says. "Twice that in ten years, if
          you keep them together and let people see them."
        then: {learn: valuation, trust: {celeste: 0.1, felix: 0.04, ines: 0.06, dex: 0.04}, because: you found the papers in time}
      valued_by_telephone:
        when: [flag.found_invoices, flag.found_catalogue, not knows.valuation, flag.appraisal_over, phase == day]
        text: >-
          Both papers are read down the telephone to Dr Amin, who is giving a cat a tablet. Forty
          thousand tomorrow, she says, or twice that in ten years if they are kept together and seen.
          The call is $600.
        then: {learn: valuation, fund: -600, flags: {valued_late: true}}
      twelve_returns:
        when: [flag.appraisal_over, flag.twelve_settled, not flag.twelve_found]
        text:
          - Word goes round that number twelve is back in its place, and that nobody was seen to bring it.
          - {when: variant.twelve == ines, text: It is wrapped in a grey cardigan that you have seen every day for months.}
          - {when: variant.twelve == marcus, text: "It is wrapped in clean sacking, and tied with garden string."}
          - {when: variant.twelve == celeste, text: It is wrapped in the lining of a very good coat.}
      second_visit_paid:
        when: [flag.appraisal_over, knows.valuation, not flag.twelve_found, not flag.valued_late]
        text: Ines writes the cheque for the second visit.
        then: {fund: -800}

clues:
  - {when: [chapter == 5, not flag.found_invoices, told.ines.where_she_hid, at.tin == garden], text: "Ines: Odile took certain bills out with her at six o'clock, and came back with moss on one knee."}
  - {when: [chapter == 5, not flag.found_invoices, told.ines.where_she_hid, at.tin == hall], text: "Ines: Odile came back from filing certain bills with old soot on her cuff, and no smell of smoke."}
  - {when: [chapter == 5, not flag.found_invoices, told.ines.where_she_hid, at.tin == kitchen], text: "Ines: when Odile filed certain bills, a chair scraped and crockery rattled."}
  - {when: [chapter == 5, not flag.found_invoices, told.dex.where_she_hid, at.tin == garden], text: "Dex: she would never let him bed down a stone that rocked under her foot."}
  - {when: [chapter == 5, not flag.found_invoices, told.dex.where_she_hid, at.tin == hall], text: "Dex: she would never let him open up a bricked flue."}
  - {when: [chapter == 5, not flag.found_invoices, told.dex.where_she_hid, at.tin == kitchen], text: "Dex: she would never let him go up and screw the dresser to the wall."}
  - {when: [chapter == 5, not flag.found_catalogue, told.felix.where_she_hid, at.catalogue == tower], text: "Felix: after the grey book, she had the print of a pillow on her cheek, and was out of breath."}
  - {when: [chapter == 5, not flag.found_catalogue, told.felix.where_she_hid, at.catalogue == office], text: "Felix: he heard her post the grey book, and she had not left the house."}
  - {when: [chapter == 5, not flag.found_catalogue, told.felix.where_she_hid, at.catalogue == east_wing], text: "Felix: she said that the owl was minding the grey book."}
  - {when: [chapter == 5, not flag.found_catalogue, told.celeste.where_she_hid, at.catalogue == tower], text: "Celeste: she followed the grey book once, and gave up at the fortieth step."}
  - {when: [chapter == 5, not flag.found_catalogue, told.celeste.where_she_hid, at.catalogue == office], text: "Celeste: the grey book went through a door that does not open."}
  - {when: [chapter == 5, not flag.found_catalogue, told.celeste.where_she_hid, at.catalogue == east_wing], text: "Celeste: after the grey book, one small drawing always hung crooked."}
  - {when: [chapter == 5, not flag.twelve_settled, told.bezalel.twelve_night], text: "Bezalel: somebody was in the storeroom from two until three. He could hear Felix in the yard throughout."}
  - {when: [chapter == 5, not flag.twelve_settled, knows.dex_ran], text: "Felix: in the yard from half past one until three, talking to the bell, with Bezalel in plain view at the forge window."}
  - {when: [chapter == 5, not flag.twelve_settled, lie.dex.twelve_night == told], text: "Dex: asleep from midnight, and never stirred."}
  - {when: [chapter == 5, not flag.twelve_settled, flag.twelve_pipe], text: "Dex, second try: he burst a pipe. He had the power off from ten to two until four, and spent the time in the garden, hammering the stopcock."}
  - {when: [chapter == 5, not flag.twelve_settled, told.ines.twelve_night, variant.twelve == ines], text: "Ines: in the office from midnight until four, reading the insurance under the desk lamp."}
  - {when: [chapter == 5, not flag.twelve_settled, told.ines.twelve_night, variant.twelve != ines], text: "Ines: in the office from midnight until four. She read half of the insurance, and then sat in the dark."}
  - {when: [chapter == 5, not flag.twelve_settled, told.celeste.twelve_night, variant.twelve == celeste], text: "Celeste: at the tower window from one until three, with nothing below but the bell and the moon."}
  - {when: [chapter == 5, not flag.twelve_settled, told.celeste.twelve_night, variant.twelve != celeste], text: "Celeste: at the tower window from one until three, with some drunk muttering below."}
  - {when: [chapter == 5, not flag.twelve_settled, told.marcus.twelve_night, variant.twelve == marcus], text: "Marcus: on the garden bench all night. It was so still that he heard the wren shift in the greenhouse."}
  - {when: [chapter == 5, not flag.twelve_settled, told.marcus.twelve_night, variant.twelve != marcus], text: "Marcus: on the garden bench all night. Something was clanking behind the greenhouse."}
