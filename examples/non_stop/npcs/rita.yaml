# The widow. She lies about where she was, because she was robbing the cash box.
name: Rita
names: [rita bask, mrs bask, widow, wife]
pronoun: she
text: Fifty, in a nylon overall and her good earrings. She was once sawn in half twice nightly.
sketch: dry-eyed widow, former conjuror's assistant
intro: '"Rita Bask," she says. "The widow. I keep trying it over."'
schedule:
  - {at: "23:00", room: tea_bar, doing: drying a dry cup}
lines:
  deflect: ["We don't stock it, love.", "You've a lot of questions for someone dripping on my lino."]
  acknowledge: ["Fancy.", "Well, that's a thing you've said.", "(She holds the cup up to the light.)"]
  asks_back: ["Say it plain, love.", "Meaning what, exactly?"]
  greeted: ["Evening. Mind the bucket.", "Hello, love. We're shut, but so is everything."]
  farewell: ["Ta-ra.", "I'm not going anywhere. Look at it."]
  refers: ["Try {friend}, love.", "You want {friend} for that."]
  steers: ["Now, if you'd said {subject}.", "I can do you {subject}."]
  no_reason: ["I gave up why in 1940.", "Because, love."]
  no_more: ["That's the pot empty.", "That's your lot."]
  sure: ["Do I look as if I'm being funny?", "I've said, haven't I?"]
  shown: ["Not on the counter, love, I've wiped it.", "Very nice. Put it away."]
  agreed_with: ["Well, there we are."]
  disagreed_with: ["Suit yourself, love."]
