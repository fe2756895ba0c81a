# Dr Amin, and the two papers that she needs.

things:
  appraiser:
    name: Dr Amin
    names: [appraiser, amin, valuer, doctor]
    at: storeroom
    when: [chapter == 5, not flag.appraisal_over]
    fixed: She is holding a very small torch very still.
    text: Dr Amin is small and grey, and has a return ticket tucked in her watch strap. She is trying not to look pleased.
    talk:
      - when: [flag.found_invoices, flag.found_catalogue]
        text: >-
          You tell her what is in the tin, and in the catalogue. She takes her coat off. "For the
          whole run, forty thousand tomorrow," she says. "Twice that in ten years, if you keep them
          together and let people see them. I am required to mention the first figure first."
        then: {learn: valuation, trust: {celeste: 0.1, felix: 0.04, ines: 0.06, dex: 0.04}, because: you found the papers in time}
      - when: not (flag.found_invoices and flag.found_catalogue)
        text: >-
          "Two things," says Dr Amin. "The invoices, and something in print to say who he was. Don't
          pull the house apart. Ask the family about her hiding places. They always say that they
          don't know, and then they tell you."
    conversation:
      what_she_needs:
        about: [papers, hiding_places, tin, catalogue]
        asked: ["What papers do you need?", "Where should I look for the invoices?", "Why can't you value them without proof?", "What is provenance?", "How can I help?", "Which documents are missing?"]
        say: Invoices, and something in print about the painter. People hide things where they already go. Ask the grandchildren about her habits.
        why: Without them I am a woman who likes some pictures.
        more: I once found a bill of sale in a tea cosy. The nephew had been wondering for years why it crackled.
        versions:
          - {when: knows.valuation, say: I have all the paper I want. It is not a thing I often say.}
          - {when: [flag.found_invoices, flag.found_catalogue], say: "You have the look of someone with both. Come and talk to me properly."}
      are_they_good:
        about: [paintings]
        asked: ["Are the paintings any good?", "What do you think of the pictures?", "Was he a great painter?", "Do you like them?", "Are they masterpieces?", "Had he any talent?"]
        say: The first five are dreadful. Then he learns. By twenty I had stopped taking notes.
        why: He wanted one thing, and he wanted it for forty years. Most of them want to be painters.
        more: I have been out to see the real bell. It has a crack that you could post a letter in. He never once paints it.
      what_worth:
        about: [price, accounts]
        asked: ["How much are they worth?", "What would they fetch at auction?", "Can you give me a rough figure?", "Are we rich?", "What's the valuation?", "Name a price"]
        say: I do not guess. Families remember the guess.
        versions:
          - {when: knows.valuation, say: "Forty thousand now, or eighty in ten years. I am told that you have a roof, so I know which you will hear.", more: Sell a few and the rest will still rise. Not so prettily.}
      about_twelve:
        about: [number_twelve, small_hours]
        asked: ["What do you know about number twelve?", "Who do you think took the missing picture?", "How do I find the thief?", "A painting has been stolen", "Any clues to the theft?", "One canvas is gone"]
        when: flag.twelve_missing
        say: A clean oblong in the dust, and beside it a place where somebody sat. Thieves don't sit. Ask them all about last night, and never mind who looks guilty. Listen for the one who had a different night from everybody else.
        why: It is always family, and it is hardly ever money.
        more: I shall have them all in here at twenty past three. Sooner, if you tell me that you are ready.
        leads_to: [ready_to_name]
        versions:
          - {when: flag.twelve_found, say: It is the best of them. I should have taken it myself.}
          - {when: flag.twelve_settled, say: It will come back when I have gone. They generally do.}
      ready_to_name:
        about: [naming_a_name]
        asked: ["I'm ready to say who took it", "I know who has number twelve", "Call everyone together", "It was Ines who took it", "I think Marcus has it", "Celeste is the thief"]
        when: [flag.twelve_missing, not flag.twelve_settled]
        say: You will have one try, in front of all of them. Shall I send for them now?
        replies:
          "yes": {say: (She puts the cap on her pen.) Very well., then: {flags: {twelve_ready: true}}}
          "no": Then go and be sure.
      her_train:
        about: [train]
        asked: ["When is your train?", "Could you stay a bit longer?", "Can't you take a later one?", "What time do you leave?", "Are you in a hurry?", "How long have we got?"]
        say: Five. There is a later one, and I took it once, in 1998, for a man who was sure that he had a receipt.
        more: I have a cat who is on tablets.
      who_kept_them:
        about: [brick_wall, storeroom, odile]
        asked: ["Has the wall harmed them?", "Why would anyone wall up paintings?", "What condition are they in?", "Any damp or damage?", "Why did Odile hide them?", "Were they stored properly?"]
        say: Dry, dark, and an inch apart. I know museums that do worse. Whoever shut them in could not bear them, and took very great care.
      her_advice:
        about: [sale]
        asked: ["Should the family sell them?", "What would you do with them?", "What's your advice?", "Keep or auction?", "Ought we to exhibit them?", "What do you recommend?"]
        say: I tell people what a thing would fetch. What it will cost them, they find out afterwards.
        more: Somebody always loses. It goes best when they have been told so beforehand.
  tin:
    name: a biscuit tin
    names: [invoices]
    at: garden
    when: chapter >= 5
    hidden: Under the bench, at her end, a flagstone rocks. Beneath it is a biscuit tin.
    or_hidden:
      hall: You reach up behind the birch logs, to where the flue is bricked off. On the ledge there is a biscuit tin.
      kitchen: You stand on the best chair. On top of the dresser, pushed to the back, is a biscuit tin.
    text: It has a Highland cow on it, and is full of paper. It would bear reading.
    read: >-
      Forty-one invoices from nine different agents, one for nearly every year. Inside the lid, in
      green ink: "Not to be sold. To be looked at, when I can."
    then: {flags: {found_invoices: true}, learn: never_sell}
  catalogue:
    name: a thin catalogue
    names: [grey book]
    at: tower
    when: chapter >= 5
    hidden: Inside the daybed's pillowcase is a thin grey catalogue, read to rags.
    or_hidden:
      office: The desk is a door, and the door has a letterbox. In the wire cage underneath is a thin grey catalogue, read to rags.
      east_wing: The owl hangs a little further from the wall than the other birds. Behind it is a thin grey catalogue, read to rags.
    text: From a one-week show above a shop, a long way north. It would bear reading.
    read: >-
      "Tibor Varga trained as a founder. He paints only one subject, a cracked bell, from memory,
      and has been fortunate in always finding a buyer."
    then: {flags: {found_catalogue: true}, learn: one_bell}
