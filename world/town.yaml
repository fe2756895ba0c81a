# Lidden, which lives through the weeks between chapters. Each option's `town` is the change that it
# makes. docs/stories.md has the keys, and docs/town.md how citizens take a change.

town:
  days: 28
  takings: 10000       # what would come in between two chapters if the whole town meant to come
  crisis: {publicity: -0.5}
  forecaster: ines
  paper: the Lidden Observer
  first_edition: >-
    ODILE VARGA, 1941 TO LAST WEEK. Half a page, with the photograph she hated. "She did not suffer
    fools," it says, "and there was nobody else." The gallery is understood to be "in the hands of the
    family", which the Observer last said of the cinema.

  brief:
    world_description: Lidden is a small town with one gallery.
    rules_or_context: []
    market: true
    brand: the gallery
    places: {the square: public, the gallery: commerce, the Crown: social, the bakery queue: social, the parish room: governance, home: residential}
    target_segments:
      - {name: the old guard, description: Loyal regulars who knew Odile., count: 6}
      - {name: the young families, description: Newcomers with a rainy afternoon to fill., count: 6}
      - {name: the sketching club, description: Enthusiasts for anything new., count: 4}
      - {name: the back bar of the Crown, description: Sceptics., count: 4}
      - {name: the day trippers, description: Casual visitors off the bus., count: 5}

  # By the town's mean opinion. `name` is what the gallery then is to them.
  headlines:
    - above: 0.38
      name: the pride of the town
      text: [VARGA'S TRIUMPH, "COACH PARTY 'COULD NOT BE GOT OUT'", GALLERY PUTS LIDDEN ON MAP; MAP REPRINTED]
    - above: 0.2
      name: well thought of
      text: [COUSINS CONFOUND BOOKMAKERS, "GALLERY 'QUITE GOOD', SAYS MAYOR", STEADY TRADE AT THE FOUNDRY]
    - above: 0.03
      name: much as it always was
      text: [GALLERY STILL OPEN, LITTLE CHANGE AT VARGA'S, GALLERY NEWS (SEE PAGE NINE)]
    - above: -0.15
      name: not what it was
      text: ["'NOT WHAT IT WAS'", QUESTIONS ASKED AT FOUNDRY, WHAT WOULD ODILE SAY?]
    - name: a byword
      text: [FOUR HEIRS AND NO GRACES, "GALLERY 'A WARNING', SAYS VICAR", VISITOR ASKS FOR AFTERNOON BACK]

  # What townspeople say, by what has moved them most.
  talk:
    price:
      for: ["It costs next to nothing and it's mostly dry. You can't say that of much.", "I took all five of mine and came out with the bus fare.", "It's cheaper than having the heating on."]
      against: ["I learned to walk in that hall, and now I'm to pay to do it.", "I've seen the pictures. I'm not paying to check.", "They've found out what things cost, up there, and now we've all got to."]
    quality:
      for: ["I went in out of the rain and missed two buses.", "They've done something. I don't know what, but I stayed.", "Somebody's washed the windows. It turns out there's a lighthouse in that big one.", "My husband looked at a picture. I had to go back for him."]
      against: ["I came all the way round, and it wasn't worth the hill.", "There's less of it, somehow.", "I was dripped on. I asked if it was part of it."]
    novelty:
      for: ["Fifty years of the sea, and now this. I've been twice.", "I didn't understand it at all. It was marvellous.", "You never know what they'll have done next. It's better than the serial.", "My grandson asked to go. I took his temperature."]
      against: ["I liked knowing where everything was.", "They've moved the one I used to sit under.", "It's all very new. I expect it'll wear off."]
    identity:
      for: ["It's still hers.", "The tall one told me I was standing in the wrong place. It was like having Odile back.", "You can still smell the forge in the pictures. I'd hate them to fix that."]
      against: ["She'd have had them out on the cobbles by now.", "It was ours, and now it's for people.", "My father poured bells in there. I don't know what I'd tell him it was."]
    publicity:
      for: ["My sister's heard of it, and she lives in a city.", "Everyone was talking about it, so we thought we'd better come and see if it was true.", "I said I was from Lidden, and the man didn't say 'Where?'"]
      against: ["You can hear them from the bakery. It puts you off art.", "I don't like to go in. It's like visiting a divorce.", "I only go for the atmosphere, and you could cut it."]
    habit:
      for: ["I come Thursdays. I came Thursdays when she was horrible, and I shan't stop now.", "It's on the way to the chemist's, if you go the long way.", "I proposed in that east wing. Twice, as it turned out."]
      against: ["I've been meaning to go since 1988.", "It'll still be there next week. That's what I said about the cinema.", "Wednesday's my day for not going."]
    others:
      for: ["Everyone in the queue had been, so I had to.", "The vicar got a sermon out of it, so I went to see what he'd left.", "My neighbour's been three times, and I won't be told about it again."]
      against: ["Mrs Oduya says not to bother, and she's been right about two marriages.", "Nobody at the Crown's been, and we've discussed it thoroughly.", "My sister went, and she hasn't said a word. That's not like her."]

things:
  admirer:
    name: a visitor with a guidebook
    names: [visitor, guidebook]
    at: east_wing
    when: [chapter >= 2, phase == day]
    fixed: They have not finished looking.
    text: Standing very close to a drawing, in the way that Odile used to encourage and Ines would like to rope off.
    talk: [{townsfolk: warmest}]
  grumbler:
    name: a local with folded arms
    names: [local, grumbler, onlooker]
    at: square
    when: [chapter >= 2, phase == day]
    fixed: They were here first.
    text: On the rim of the fountain, facing the gallery, with evidently some time to spare.
    talk: [{townsfolk: coldest}]
