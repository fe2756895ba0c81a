# The widow. She lies about where she was, because she was robbing the cash box, and about her earring.
name: Rita
names: [rita bask, mrs bask, widow, wife]
pronoun: she
text: Fifty, in a nylon overall and one pearl earring. She was once sawn in half twice nightly.
sketch: dry-eyed widow, former conjuror's assistant
intro: '"Rita Bask," she says. "The widow. I keep trying it over."'
schedule:
  - {at: "23:00", room: tea_bar, doing: drying a dry cup}
lines:
  deflect: ["You've lost me, love. Try it shorter.", "(The urn lets off steam.) I missed that. Put it another way.",
            "Is that police talk? Have another go."]
  acknowledge: ["Well, that's a thing you've said.", "(She holds the cup up to the light.)"]
  asks_back: ["Say it plain, love.", "Meaning what, exactly?"]
  greeted: ["Evening. Mind the lino.", "Hello, love. We're shut, but so is everything."]
  farewell: ["Ta-ra.", "I'm not going anywhere. Look at it."]
  refers: ["Try {friend}, love.", "You want {friend} for that."]
  steers: ["Now, if you'd said {subject}.", "I can do you {subject}."]
  no_reason: ["I gave up why in 1940.", "Because, love."]
  no_more: ["I don't just pour, love. Ask for what you want.", "You'll have to order. It's not a set tea."]
  sure: ["Do I look as if I'm being funny?", "I've said, haven't I?"]
  shown: ["Not on the counter, love, I've wiped it.", "Very nice. Put it away."]
  agreed_with: ["Well, there we are."]
  disagreed_with: ["Suit yourself, love."]
conversation:
  # The cues on `shutter` catch most ways of saying this. The beat takes the rest, with `catch`.
  not_here:
    about: [shutter, cocoa]
    hidden: true
    when: knows.shutter
    asked: ["The shutter was down.", "Ogle says the tea bar was closed.", "You were not behind your counter.",
            "The constable came for cocoa and couldn't find you.", "Ogle tells a different story.",
            "The constable couldn't get served at ten."]
    versions:
      - when: lie.rita.where == caught
        say: "I've owned up, love. I was in the office. Don't milk it."
        leads_to: [music, cash]
      - say: (She looks at the cocoa tin.) And I gave that boy the skin for nothing. I was in the office, then, at the cash box, with my ear to the piano.
        then: {catch: rita.where}
        leads_to: [music, cash]
  theft:
    about: [theft, hairgrip]
    when: lie.rita.where == caught
    asked: ["Why did you take the money?", "I could arrest you for theft.", "Give the money back.", "Where did you learn to pick locks?"]
    say: >-
      Twenty-two years at nothing a week, I make it he owes me. And I was four years in a padlocked trunk, so it
      seemed a shame not to.
  tea:
    about: [tea, urn]
    asked: ["Any chance of a cup of tea?", "Put the kettle on.", "I could do with a hot drink."]
    say: It's been stewing since Monday. Will you risk a cup?
    replies:
      "yes":
        say: (It takes the skin off your teeth.) That's fourpence. I'll put it on the slate.
        then: {add: {cups: 1}}
      "no": You'll go far.
  cakes:
    about: [cakes, rock_cake]
    asked: ["Can I have a rock cake?", "Is there anything to eat?", "Did you bake these?"]
    say: I wouldn't. They came with the lease.
  conjuror:
    about: [conjuror, malvolo]
    asked: ["Were you on the stage?", "Were you really sawn in half?", "What did you do before you married?"]
    say: >-
      Six years with the Great Malvolo. You fold up small and smile while a man takes the credit. I went
      straight from that to marriage.
    more: He drank, at the end. I gave notice when he started on the saw with his eyes shut.
  tears:
    about: [grief]
    asked: ["You don't seem very upset.", "Will you miss him?", "Are you glad he's dead?"]
    say: I went to cut his sandwich at half ten, and stood there with the bread. That's as far as I've got.
  stayed:
    about: [marriage]
    asked: ["Why did you stay with him?", "Was it a happy marriage?", "Did he treat you badly?"]
    say: He never raised a hand, it might have had something in it. He just kept saying one more season.
