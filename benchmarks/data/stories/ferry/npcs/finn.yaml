# Finn and what can be asked. Model-written.
name: Finn
pronoun: he
text: "A lanky young deckhand in an orange jacket."
schedule: [{at: "08:00", room: office, doing: "packing boxes", firm: true}]
needs:
  favour:
    room: pier
    ask: "Could you help me shift the mail sacks on the pier?"
    task: "shift the mail sacks"
    did: "shift the mail sacks"
    text: "You drag six sacks out of the spray."
    thanks: "Cheers, you've saved my back."
conversation:
  job:
    about: ["job"]
    asked: ["What does a deckhand do?", "What's your work on the boat?", "Which jobs do they give you?"]
    say: "Ropes, ramp and mop. Mostly mop."
  hired:
    about: ["job", "hamish"]
    asked: ["How did you get this job?", "Who hired you?", "Why did you join the ferry?"]
    say: "Hamish turned up the day I left school and handed me boots."
    why: "He's never said."
    more: "They were the right size, too."
  age:
    about: ["age"]
    asked: ["How old are you?", "When were you born?", "Aren't you young for this?"]
    say: "Twenty in March."
  pay:
    about: ["wages"]
    asked: ["How much do you earn?", "Is the pay any good?", "What are your wages?"]
    say: "Two hundred and ten a week, and any fish that lands on deck."
  leaving:
    about: ["future"]
    asked: ["Are you leaving the island?", "Where will you go after Saturday?", "What's next for you?"]
    say: "I've a place at the nautical college in Glasgow."
    why: "I want my own ship one day."
    more: "I've not told them at home."
  term:
    about: ["college"]
    asked: ["When does college start?", "What date do you go to Glasgow?", "How soon does your course begin?"]
    say: "The fourth of September."
  fees:
    about: ["college", "fees"]
    asked: ["How will you pay for college?", "Can you afford the course?", "Did you get a grant?"]
    say: "There's a bursary, but they wanted three hundred down first."
    why: "It's to hold the room."
    more: "I found it. Never mind where."
  money:
    about: ["cash_box"]
    asked: ["Did you take the money?", "Have you been in the cash box?", "Was it you who stole the three hundred pounds?"]
    say: "I borrowed it. I meant to have it back before Morag counted."
    why: "The deposit was due that day."
    more: "I've not slept properly since."
  repay:
    about: ["cash_box", "motorbike"]
    asked: ["How will you pay the money back?", "Can you replace the cash by Friday?", "Have you a way to put it right?"]
    say: "I'm selling my motorbike. A man's coming on Thursday."
  gran:
    about: ["effie"]
    asked: ["Who do you live with?", "Tell me about your gran.", "Who is Effie?"]
    say: "My gran, Effie. She raised me, and she cheats at dominoes."
  gran_ill:
    about: ["effie", "illness"]
    asked: ["Is Effie ill?", "How is your grandmother's health?", "What's wrong with your gran?"]
    say: "She forgets things. Last week she put the kettle in the henhouse."
    why: "The doctor says it's dementia."
    more: "She still knows every hymn."
  gran_care:
    about: ["effie", "care"]
    asked: ["Who will look after Effie?", "Can your gran manage without you?", "Will your grandmother go into a home?"]
    say: "A nurse can come over the bridge each morning. Nights are the worry."
  mother:
    about: ["shona"]
    asked: ["Who was your mother?", "Tell me about Shona.", "What was your mum like?"]
    say: "Shona. She played fiddle at every wedding on the island."
    why: "Nobody else could keep up with the dancers."
    more: "I've one tape of her."
  mother_death:
    about: ["shona"]
    asked: ["How did Shona die?", "What happened to your mum?", "Was your mother ill?"]
    say: "Cancer. It was found at Easter and she was gone by harvest."
  mother_when:
    about: ["shona"]
    asked: ["When did your mother die?", "How old were you when you lost your mum?", "How long ago did Shona pass away?"]
    say: "I was six. I remember the sandwiches more than the service."
  father:
    about: ["rob"]
    asked: ["Where is your father?", "Do you ever see your dad?", "Who is Rob?"]
    say: "Rob went to the rigs and forgot the way back."
    why: "Gran says he couldn't face the house."
    more: "He sends a tenner on the wrong birthday."
  on_hamish:
    about: ["hamish"]
    asked: ["What's Hamish like as a boss?", "Do you like the skipper?", "Is the captain hard on you?"]
    say: "He grunts. You learn which grunt is the good one."
    why: "He saves words like string."
    more: "Sometimes he looks at me as if I cost a lot."
  on_morag:
    about: ["morag"]
    asked: ["What do you think of Morag?", "Is the clerk good to you?", "Do you and Morag get on?"]
    say: "She brings a spare lunch every day and says she made too much."
  pair:
    about: ["hamish", "morag"]
    asked: ["Is Hamish in love with Morag?", "Is there something between those two?", "Are the skipper and the clerk a couple?"]
    say: "The whole island knows but them."
    why: "He combs his hair to hand in the log."
    more: "There's a sweepstake at the pub."
  bridge:
    about: ["bridge"]
    asked: ["Are you glad about the bridge?", "What do young people think of the bridge?", "Do you mind the ferry being replaced?"]
    say: "Don't tell them, but I love it."
    why: "You can see a film and get home the same night."
    more: "I've never seen the end of one."
  scar:
    about: ["appendix"]
    asked: ["Have you ever been in hospital?", "How did you get that scar?", "Were you ill as a child?"]
    say: "My appendix burst when I was seven. I don't remember getting to the mainland."
  whales:
    about: ["wildlife"]
    asked: ["Do you see whales on the crossing?", "What wildlife is there here?", "Are there any seals about?"]
    say: "Seals every day, and a minke in June."
    why: "They follow the herring in."
    more: "One seal comes when I whistle."
  fun:
    about: ["island"]
    asked: ["What is there to do on the island?", "Where do you go for fun?", "Is there any nightlife here?"]
    say: "There's the pub, and there's standing outside the pub."
  passenger:
    about: ["passengers"]
    asked: ["Who was your strangest passenger?", "Any funny stories from the boat?", "What's the oddest cargo you've carried?"]
    say: "A bishop and a bull on the same trip. The bishop was more bother."
    why: "He wanted the bull's bit of deck."
    more: "The bull kept it."
  ghost:
    about: ["ghost"]
    asked: ["Is the ferry haunted?", "Do you believe in ghosts?", "Have you heard anything spooky aboard?"]
    say: "Some nights there's singing at the stern, a bit flat."
    why: "It's likely the wind in the rail."
    more: "I don't mention it to Morag."
  cheer:
    about: ["college"]
    asked: ["You'll make a fine captain.", "I believe in you.", "You'll do well at college."]
    say: "Nobody's said that out loud before. Thanks."
  confess:
    about: ["cash_box", "morag"]
    asked: ["You should own up to Morag.", "You need to tell them the truth.", "Stealing from your friends is wrong."]
    say: "I know. I get as far as the counter and ask for a stamp."
    why: "She'd be nice about it, and that's worse."
    more: "I'll try at closing time."
  cold:
    about: ["weather"]
    asked: ["It's freezing here.", "I'm soaked through.", "What miserable weather."]
    say: "This is our summer. Stand by the heater."
  secret:
    about: ["secret"]
    asked: ["Is something worrying you?", "Why do you look so nervous?", "Have you got something to hide?"]
    say: "There's a thing I've done. Can you keep a secret?"
    replies:
      "yes": {say: "Ask me about the cash box, then."}
      "no": {say: "At least you're honest."}
      "depends": {said: ["Depends what it is", "Only if it's harmless"], say: "Nobody's hurt, I swear."}
  city:
    about: ["glasgow"]
    asked: ["Have you been to Glasgow?", "Are you ready for city life?", "Does the big city scare you?"]
    say: "I went once, for the dentist. Have you ever lived in a city?"
    replies:
      "yes": {say: "Then you can explain buses to me."}
      "no": {say: "We'd both be lost."}
  fiddle:
    about: ["fiddle"]
    asked: ["Do you play an instrument?", "Is that your fiddle?", "Are you musical?"]
    say: "I scrape at Mum's fiddle. Want to hear a tune?"
    why: "It goes sour if it isn't played."
    more: "I only know five."
    replies:
      "yes": {say: "(He plays a slow air, nearly in tune.) That was hers."}
      "no": {say: "That's what the seals say."}
      "later": {said: ["Another time", "Perhaps later on"], say: "Catch me at the ceilidh."}
  girl:
    about: ["kirsty"]
    asked: ["Do you have a girlfriend?", "Who is Kirsty?", "Is there anyone you fancy?"]
    say: "Kirsty at the bakery, only she doesn't know. Should I tell her before I go?"
    why: "I go red and buy a loaf."
    more: "We've a freezer full of bread."
    replies:
      "yes": {say: "Right. Tomorrow, first thing."}
      "no": {say: "Aye, it'd hardly be fair."}
      "unsure": {said: ["I don't know", "Only you can decide that"], say: "That makes two of us."}
  gift:
    about: ["present", "hamish"]
    asked: ["Are you getting Hamish a present?", "Is there a leaving gift for the skipper?", "What will you give the captain?"]
    say: "I've two ideas. A photo of the boat, or a bottle of malt?"
    replies:
      "photo": {said: ["The photo", "Give him the picture"], say: "I'll frame it myself."}
      "malt": {said: ["The bottle", "Whisky, definitely"], say: "He'll get the use of that."}
  lunch:
    about: ["food"]
    asked: ["Is there anything to eat?", "What's in your sandwich?", "Where can I get lunch?"]
    say: "I've herring and jam. Do you want half?"
    replies:
      "yes": {say: "You're the first ever."}
      "no": {say: "Everybody says that."}
  motorbike:
    about: [motorbike]
    asked: ["Where did you get your motorbike?", "Is that your bike outside?", "What do you ride?"]
    say: "It's an old Honda I found in the minister's barn. It took me two winters to get it going."
    why: "Mice had eaten the wiring."
    more: "There's only four miles of road to ride it on."
