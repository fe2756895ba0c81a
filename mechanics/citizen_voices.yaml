# What the citizens of a what-if say. {brand} is whoever made the change, {change} what it is called,
# and {segment} the speaker's. A story's town has the lines under `drivers` in town.yaml.

town:
  voices:
    # By what most accounts for their opinion.
    drivers:
      price:
        for: ["After {change} I'd be silly not to.", "I checked {change} twice, looking for the catch.", "What with {change}, I can have {brand} and the bus fare.", "{change} is the first good news my account has had this year."]
        against: ["I did the sum for a year of {change}, and had to sit down.", "I like {brand}. Since {change}, I like eating more.", "Somebody at {brand} thinks {change} is small. It isn't his money.", "I keep a list of what I pay for, and {change} has moved {brand} to the top of it.", "{change} comes out of something, and I know what."]
      quality:
        for: ["{change} is just better. I hate it when that's all there is to say.", "Whoever thought of {change} has had to live with it the old way.", "I had a complaint ready, and {change} has spoiled it.", "I noticed {change} the first morning, and I don't notice things.", "I'd been asking for something like {change} so long I'd stopped listening to myself."]
        against: ["Since {change} I get less, and I'm meant not to have noticed.", "It all used to work. Then came {change}.", "I could have told them about {change} for nothing.", "{change} has taken away the part that I relied on.", "I'd like whoever signed off {change} to spend one week as me."]
      stake:
        for: ["{change} might have been done with me in mind.", "I don't know about other people, but {change} suits me down to the ground."]
        against: ["{change} is all very well for some. What am I supposed to do?", "Whoever thought of {change} has never met anyone like me."]
      novelty:
        for: ["At least {change} is something I haven't seen before.", "I was there for {change} on the first morning, and I've told everyone."]
        against: ["I'd only just got used to things before {change}.", "Nobody asked for {change}. I've asked around."]
      identity:
        for: ["It's still {brand} underneath."]
        against: ["I stuck up for {brand} for years, and {change} is my thanks.", "Since {change}, it's as if a friend had come back from holiday with an accent.", "It isn't even {change}. It's that {brand} thought we wouldn't mind.", "I used to know what {brand} was for."]
      rival:
        for: ["I looked at {change}, and came home to {brand}."]
        against: ["The other lot do nearly all that {brand} does, and I keep the difference.", "My sister left {brand}, and nothing happened to her.", "I hadn't thought of {brand} as a choice until there was another."]
      publicity:
        for: ["{brand} was in the paper, so I had another look.", "Even the people who like nothing like {brand} this week."]
        against: ["Since {change}, I don't mention {brand} in company.", "I've read about {brand}. I wish I hadn't.", "Everyone asks me about {change}, as if I'd done it.", "I could forgive {change}, if I could stop thinking about it."]
      burden:
        for: ["I was living like this before {change}. It's nice to have company.", "People complain about {change}, but they sleep.", "I can't see what {change} would stop a decent person doing."]
        against: ["Whoever wrote {change} will never feel it.", "I put up with {change}. I'd like it known that I hate it.", "I have to think about {change} before I've had my breakfast."]
      habit:
        for: ["I've been well enough treated for years, and I'd have said so before {change}.", "I'm too old to start comparing things over {change}.", "It would take more than {change} to shift me.", "People do go on about {change}. I carry on as I did."]
        against: ["I never saw what the fuss was, before {change} or since.", "It was only ever habit with me, and {change} broke it."]
      others:
        for: ["Everyone I know seems pleased about {change}, so I suppose I am.", "I wasn't sure about {change}, and then three people told me."]
        against: ["I didn't mind {change} until I heard everybody else minding.", "Nobody I know has a good word for {change}."]
      # For someone on whom hardly any of it falls.
      untouched:
        for: ["{change} will never come near me, so I can afford to be calm.", "I read about {change}, worked out that it wasn't me, and had lunch."]
        against: ["{change} doesn't touch me. I just wasn't keen to begin with."]
      # When nothing has changed, or the change has been undone.
      as ever:
        for: ["Things suit me as they stand.", "I've no complaint, and I have looked for one.", "It's the same as it's always been, and I mean that kindly."]
        against: ["I was never keen, and I'm not keen now.", "It's the same as it's always been, more's the pity."]
      # A society has no brand, so these take the place of the lines above that name one.
      price rule:
        for: ["I checked {change} twice, looking for the catch.", "{change} is the first good news my account has had this year."]
        against: ["I did the sum for a year of {change}, and had to sit down.", "Somebody up there thinks {change} is small. It isn't his money.", "{change} comes out of something, and I know what."]
      identity rule:
        for: ["It's still the same place underneath."]
        against: ["I stuck up for this place for years, and {change} is my thanks.", "It isn't even {change}. It's that they thought we wouldn't mind.", "I used to know what this place was for."]
      rival rule:
        for: ["I've seen how they do it elsewhere, and I came home."]
        against: ["They manage it better down the road.", "My sister left, and nothing happened to her."]
      publicity rule:
        for: ["We were in the paper, and for once I kept the cutting."]
        against: ["These days I don't say where I'm from.", "Everyone asks me about it, as if I'd done it."]
    undecided: ["I'll see how {change} goes.", "Ask me about {change} in a month.", "I haven't made up my mind about {change}, and I may not."]
    # One of these comes first, unless they have something of their own to tell.
    speaking_as: ["I can't speak for all {segment}.", "You'll hear this from other {segment}.", "Nobody asks {segment}.", "We {segment} have talked it over.", "Put me down under {segment}.", "This is how it looks to {segment}."]
    # What they last did. In a society it is under the deed and `rule`.
    history:
      purchase: ["I paid {brand} on day {day}, with my eyes open.", "I was buying as lately as day {day}."]
      comply: ["I've gone along with it since day {day}.", "I settled to it on day {day}."]
      abandon: ["I gave up {brand} on day {day}.", "Day {day} was my last."]
      defect: ["I took my custom elsewhere on day {day}.", "I've been with the other lot since day {day}."]
      comply rule: ["I've gone along with it since day {day}.", "I fell into line on day {day}."]
      defect rule: ["I stopped going along with it on day {day}.", "Since day {day} I've done as I please."]
