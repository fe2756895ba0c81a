# Morag and what can be asked. Model-written.
name: Morag
pronoun: she
text: "A grey-haired clerk with ink on her cuff."
schedule: [{at: "08:00", room: office, doing: "sorting tickets", firm: true}]
needs:
  favour:
    room: pier
    ask: "Would you pin the last timetable up on the pier?"
    task: "pin up the last timetable"
    did: "pin up the timetable"
    text: "You pin it down against the wind."
    thanks: "That's the last one, then. Thank you."
conversation:
  closing_why:
    about: ["closure", "ferry"]
    asked: ["Why is the ferry closing?", "What made them end the service?", "How come you're shutting down?"]
    say: "The council took away our subsidy when the bridge was finished."
    why: "They won't pay for two ways over one bit of water."
    more: "We lose nine pounds on every passenger."
  closing_when:
    about: ["closure", "last_sailing"]
    asked: ["When is the last sailing?", "What day do you close?", "How long has the ferry got left?"]
    say: "Saturday, at ten past four."
  closing_who:
    about: ["closure", "baird"]
    asked: ["Who decided to close the ferry?", "Whose idea was the closure?", "Who is to blame for all this?"]
    say: "Councillor Baird had the casting vote."
    why: "He wants a seat on the mainland."
    more: "I gave him half fares until he was twenty."
  closing_news:
    about: ["closure", "letter"]
    asked: ["How did you hear about the closure?", "Who broke the news to you?", "Were you given any warning?"]
    say: "I read it in the paper round my chips. The letter came a week later."
  years:
    about: ["job"]
    asked: ["How long have you worked here?", "When did you start in this office?", "Have you been the clerk for many years?"]
    say: "Thirty-four years last April."
    why: "I came for one summer and nobody told me to stop."
    more: "That's the same stool."
  duties:
    about: ["job"]
    asked: ["What does your job involve?", "What are a clerk's duties?", "What are you responsible for here?"]
    say: "Tickets, parcels, the books, and telling folk the weather isn't my fault."
  fare:
    about: ["tickets"]
    asked: ["How much is a ticket?", "What's the fare?", "Is it expensive to cross?"]
    say: "Four pounds return, and a pound for a sheep."
  future:
    about: ["future"]
    asked: ["What will you do after the closure?", "Have you another job lined up?", "Are you going to retire?"]
    say: "The school wants a dinner lady. I've not answered yet."
    why: "Answering would make it true."
    more: "They've given me until Monday."
  husband:
    about: ["alec"]
    asked: ["Who was Alec?", "Are you married?", "Tell me about your husband."]
    say: "Alec was my husband, and mate on the boat. He sang flat and never knew."
    why: "Nobody had the heart to tell him."
    more: "We had nineteen good years."
  alec_death:
    about: ["alec", "storm"]
    asked: ["How did Alec die?", "What happened to your husband?", "How were you widowed?"]
    say: "He went over the side in a storm, freeing a rope."
    why: "It would have fouled the propeller, with forty aboard."
    more: "He was found three days later."
  alec_when:
    about: ["alec", "storm"]
    asked: ["When did Alec die?", "How long have you been a widow?", "What year did you lose your husband?"]
    say: "Twelve years ago, on the ninth of November."
  alec_grave:
    about: ["alec", "grave"]
    asked: ["Where is Alec buried?", "Do you visit your husband's grave?", "Where was he laid to rest?"]
    say: "At Kilbride, above the shore. I go up on Sundays."
  alec_met:
    about: ["alec", "courtship"]
    asked: ["How did you meet Alec?", "Where did you and your husband first meet?", "How did you two fall in love?"]
    say: "He came in for change of a pound every day for a year."
    why: "He was too shy to ask me dancing."
    more: "In the end I asked him."
  daughter:
    about: ["isla"]
    asked: ["Do you have children?", "Who is Isla?", "Tell me about your daughter."]
    say: "Just the one, Isla. She's a nurse, and as stubborn as I am."
  isla_where:
    about: ["isla", "canada"]
    asked: ["Where does Isla live?", "Where did your daughter move to?", "Is your daughter still on the island?"]
    say: "Halifax, in Canada. She has a yellow house."
  isla_left:
    about: ["isla", "quarrel"]
    asked: ["Why did Isla leave?", "What drove your daughter away?", "Did you and Isla fall out?"]
    say: "She couldn't bear my selling tickets for the boat that drowned her father."
    why: "She thought it meant I'd forgiven it."
    more: "We both said too much at the airport."
  on_hamish:
    about: ["hamish"]
    asked: ["What do you think of Hamish?", "Do you get on with the skipper?", "What is the captain like?"]
    say: "The best seaman on this coast, and the worst talker."
    why: "He keeps it all under his cap."
    more: "He leaves mackerel on my step and denies it."
  blame:
    about: ["hamish", "alec"]
    asked: ["Do you blame Hamish for the drowning?", "Was Alec's death the skipper's fault?", "Have you forgiven Hamish?"]
    say: "There was never anything to forgive."
    why: "Alec would have sailed that night with or without him."
    more: "I've tried to tell him, but he leaves the room."
  on_finn:
    about: ["finn"]
    asked: ["What do you think of Finn?", "Is the deckhand a good worker?", "How do you get on with the lad?"]
    say: "Late every morning and kind all day. I taught him his sums at this counter."
  bridge:
    about: ["bridge"]
    asked: ["What do you think of the bridge?", "Will you use the new crossing?", "Is the bridge good for the island?"]
    say: "It's handsome, I'll grant. But we'll have to start locking our doors."
    why: "Anybody can come at any hour now."
    more: "An island you can walk to is only a headland."
  building:
    about: ["building"]
    asked: ["What will happen to this building?", "Has the office been sold?", "Who gets this place afterwards?"]
    say: "A couple from Leeds are making it a coffee shop."
  missing:
    about: ["cash_box"]
    asked: ["Is any money missing?", "Why don't the books balance?", "What happened to the cash box?"]
    say: "We're three hundred pounds short, and the auditor comes on Friday."
    why: "I've counted it five times."
    more: "Only the three of us have keys."
  petition:
    about: ["petition", "closure"]
    asked: ["Did anyone fight the closure?", "Was there a petition?", "Have you tried to save the ferry?"]
    say: "We got six hundred names, from an island of four hundred."
    why: "Some of the dead felt strongly."
    more: "The council never opened the envelope."
  lost:
    about: ["lost_property"]
    asked: ["What's in the lost property?", "What do passengers leave behind?", "What is the oddest thing handed in?"]
    say: "Sixty umbrellas and a wooden leg."
  home:
    about: ["home"]
    asked: ["Where do you live?", "Is your house nearby?", "Do you have far to walk home?"]
    say: "The end cottage on Shore Street, with the blue door."
  sorry:
    about: ["sympathy"]
    asked: ["I'm sorry about your husband.", "You have my condolences.", "That must have been a terrible loss."]
    say: "That's kind. It gets no smaller, but you grow round it."
  cosy:
    about: ["building"]
    asked: ["This is a lovely old office.", "I like it in here.", "What a cosy place."]
    say: "I painted it myself, with what was left from the boat."
  seasick:
    about: ["seasickness"]
    asked: ["I get seasick.", "Boats make me queasy.", "I'm a poor sailor."]
    say: "Sit in the middle and suck ginger."
    why: "The middle moves least."
    more: "And don't take one of Finn's sandwiches."
  progress:
    about: ["bridge"]
    asked: ["A bridge is better than a ferry.", "You can't stop progress.", "It's time the island moved on."]
    say: "So I'm told, mostly by people who are just visiting."
  tea:
    about: ["tea"]
    asked: ["Is there any tea?", "Could I have something hot to drink?", "Is the kettle on?"]
    say: "It's just boiled. Will you take a cup?"
    replies:
      "yes": {say: "Mind the chip in the rim."}
      "no": {say: "More for me, then."}
      "coffee": {said: ["I'd prefer coffee", "Have you any coffee instead?"], say: "There's a jar somewhere."}
  book:
    about: ["last_sailing", "tickets"]
    asked: ["Are there seats left on the last sailing?", "Can I come on the final trip?", "Is Saturday's boat full?"]
    say: "There's one place left. Shall I put your name down?"
    replies:
      "yes": {say: "Number sixty, then."}
      "no": {say: "It'll not go begging."}
      "later": {said: ["Let me think about it", "Ask me tomorrow"], say: "I'll hold it till Friday."}
  write:
    about: ["isla", "letter"]
    asked: ["Are you in touch with Isla?", "Does your daughter ever call?", "When did you last hear from Isla?"]
    say: "A card at Christmas, no more. Do you think I should ring her?"
    why: "Neither of us likes to go first."
    more: "I have the number by heart."
    replies:
      "yes": {say: "Tonight, then, before I lose my nerve."}
      "no": {say: "No. Let it lie."}
      "write": {said: ["Write to her instead", "Send a letter"], say: "I always was better on paper."}
  keepsake:
    about: ["keepsake"]
    asked: ["Will you keep a souvenir?", "Are you taking anything home from the office?", "What will you remember the place by?"]
    say: "I'm allowed one thing. Should it be the clock or the ticket punch?"
    replies:
      "clock": {said: ["The clock", "Take the one that tells the time"], say: "Four minutes slow, like the boat."}
      "punch": {said: ["The ticket punch", "Keep the clipper"], say: "It does fit my hand."}
  party:
    about: ["party"]
    asked: ["Is there a farewell party?", "Will there be a send-off?", "How are you marking the end?"]
    say: "There's a ceilidh in the hall on Saturday night. Will you come?"
    replies:
      "yes": {say: "Wear stout shoes."}
      "no": {say: "You'll hear it wherever you are."}
  cat:
    about: ["cat"]
    asked: ["Whose is the cat?", "What will become of the office cat?", "Do you keep a pet here?"]
    say: "That's Purser, and he needs a home. Could you take him?"
    why: "My landlord won't have animals."
    more: "He's never caught a thing."
    replies:
      "yes": {say: "He likes sardines."}
      "no": {say: "I'll try the minister."}
