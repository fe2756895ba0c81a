# Hamish and what can be asked. Model-written.
name: Hamish
pronoun: he
text: "A broad old skipper in a salt-stained cap."
schedule: [{at: "08:00", room: office, doing: "writing up the log", firm: true}]
needs:
  favour:
    room: pier
    ask: "Would you coil the stern rope out on the pier?"
    task: "coil the stern rope"
    did: "coil the stern rope"
    text: "You lay the wet rope down in rings."
    thanks: "Neat enough. Obliged to you."
conversation:
  boat:
    about: ["boat"]
    asked: ["Tell me about your boat.", "What is the ferry called?", "What sort of vessel is she?"]
    say: "The Marigold, seventy feet of Clyde steel. She pulls to port."
    why: "She hit the pier in her first week."
    more: "I walk a bit to port myself now."
  boat_age:
    about: ["boat"]
    asked: ["How old is the Marigold?", "When was the ferry built?", "What year was she launched?"]
    say: "Nineteen sixty-eight, and most of her is original."
  boat_fate:
    about: ["boat", "scrap"]
    asked: ["What will happen to the Marigold?", "Is the boat being scrapped?", "Has anyone bought the ferry?"]
    say: "She goes to the breakers on Monday."
    why: "Nobody would pay for her survey."
    more: "They'll get razor blades out of her."
  skipper:
    about: ["job"]
    asked: ["How long have you been skipper?", "When did you take command?", "How many years have you sailed this route?"]
    say: "Twenty-eight years, and ten on deck before that."
  sea:
    about: ["job", "sea"]
    asked: ["Why did you go to sea?", "What made you a sailor?", "Did you always want to work on boats?"]
    say: "It was that or the quarry."
    why: "There was no other work for a boy."
    more: "I was sick every day for a month."
  crossing:
    about: ["crossing"]
    asked: ["How long does the crossing take?", "How far is the mainland?", "Is it a long trip over?"]
    say: "Twenty-five minutes, with the tide."
  danger:
    about: ["crossing", "rocks"]
    asked: ["Is the sound dangerous?", "Are there rocks to watch for?", "What's the hardest part of the route?"]
    say: "There's a reef called the Sow that shows only at low water."
    why: "The ebb sets you straight on to her."
    more: "Keep the church over the white shed and you'll live."
  weather:
    about: ["weather"]
    asked: ["What's the forecast?", "Will it stay fine for Saturday?", "Is there bad weather coming?"]
    say: "Rain on Thursday, then flat calm."
  storm:
    about: ["storm", "alec"]
    asked: ["What happened on the night of the storm?", "How was Alec lost?", "Tell me about the accident."]
    say: "A rope washed loose and Alec went aft for it. When I looked again the deck was empty."
    why: "He hadn't stopped to clip on."
    more: "I circled for two hours."
  storm_why:
    about: ["storm"]
    asked: ["Why did you sail in the storm?", "Couldn't you have stayed in harbour that night?", "What made you put out in such weather?"]
    say: "There was a boy aboard with a burst appendix."
    why: "The helicopter couldn't fly."
    more: "It was Finn, and he's never been told."
  inquiry:
    about: ["storm", "inquiry"]
    asked: ["Was there an inquiry?", "Were you charged over the drowning?", "What did the investigators find?"]
    say: "They cleared me in an afternoon. I've taken longer."
  alec:
    about: ["alec"]
    asked: ["What was Alec like?", "Were you and Alec friends?", "Tell me about your old mate."]
    say: "We shared a desk at school. I was his best man."
  father:
    about: ["dougal"]
    asked: ["Who was your father?", "Tell me about Dougal.", "Was your dad a seaman too?"]
    say: "Dougal had the ferry before me, when it was an open boat. A hard man."
    why: "He'd been through the convoys."
    more: "He praised me once, by accident."
  father_death:
    about: ["dougal"]
    asked: ["How did Dougal die?", "Is your father still living?", "What became of your dad?"]
    say: "His heart stopped while he was lifting potatoes. He was eighty-six."
  watch:
    about: ["watch", "dougal"]
    asked: ["Where did you get that watch?", "Did your father leave you anything?", "Is that watch an heirloom?"]
    say: "It was Dougal's. It's the only thing he ever gave me that wasn't an order."
  brother:
    about: ["callum"]
    asked: ["Do you have brothers or sisters?", "Who is Callum?", "Tell me about your brother."]
    say: "One brother, Callum. He's an engineer in Aberdeen."
  brother_row:
    about: ["callum", "quarrel"]
    asked: ["Why don't you speak to Callum?", "What did you and your brother quarrel over?", "Is there bad blood in your family?"]
    say: "He drew the plans for that bridge."
    why: "He said somebody would, so it might as well be him."
    more: "I sent his Christmas card back."
  wife:
    about: ["marriage"]
    asked: ["Did you ever marry?", "Have you a wife?", "Why are you still single?"]
    say: "No. The one I'd have asked married my friend."
    why: "I was slow."
    more: "That's all you're getting."
  on_morag:
    about: ["morag"]
    asked: ["What do you think of Morag?", "Are you fond of the clerk?", "How do you and Morag get along?"]
    say: "The service would have sunk years ago without her."
    why: "She remembers everything."
    more: "Don't tell her I said so."
  on_finn:
    about: ["finn"]
    asked: ["Is Finn a good deckhand?", "What do you make of the boy?", "Could Finn be a skipper one day?"]
    say: "He has the hands for it. He only wants an alarm clock."
  bridge:
    about: ["bridge"]
    asked: ["What's your opinion of the bridge?", "Will you drive over the bridge?", "Do you hate the new road?"]
    say: "It'll shut in every gale, and then they'll miss us."
    why: "They built it across the worst wind in the sound."
    more: "I'll row before I use it."
  retire:
    about: ["future"]
    asked: ["What will you do when the ferry stops?", "Are you retiring?", "Have you plans for next week?"]
    say: "I've twelve lobster pots and a shed to tar."
  pension:
    about: ["pension"]
    asked: ["Will you get a pension?", "Is the company paying you off?", "Can you afford to stop work?"]
    say: "Eleven weeks' pay and a printed letter."
  money:
    about: ["cash_box"]
    asked: ["Who took the missing money?", "Do you know about the cash box?", "Has someone been stealing from the office?"]
    say: "If it isn't back by Friday, I'll say it was me."
    why: "They can't sack me twice."
    more: "I've a notion who, and he's no thief."
  eyes:
    about: ["eyesight"]
    asked: ["Is something wrong with your eyes?", "Why do you squint at the log?", "Are you fit to sail?"]
    say: "Cataracts. I'd not have passed the next medical."
    why: "I put off the doctor too long."
    more: "Finn calls the buoys for me."
  fault:
    about: ["storm", "guilt"]
    asked: ["It wasn't your fault.", "You shouldn't blame yourself.", "You did all you could that night."]
    say: "I had the wheel. That's what having the wheel means."
  fine:
    about: ["boat"]
    asked: ["She's a beautiful boat.", "I love the old ferry.", "You've kept her in fine shape."]
    say: "You should see her with the sun on her brass."
  rust:
    about: ["boat"]
    asked: ["That boat is a rust bucket.", "The ferry looks unsafe.", "She's only fit for scrap."]
    say: "She's carried better than you, and brought them home."
  steer:
    about: ["wheel"]
    asked: ["Can I steer the ferry?", "Do you let passengers in the wheelhouse?", "Could I have a go at the helm?"]
    say: "I might allow it. Have you handled a boat before?"
    replies:
      "yes": {say: "Then you'll have habits to lose."}
      "no": {say: "Good, you'll listen."}
      "little": {said: ["Only a rowing boat", "Once or twice, years ago"], say: "That's a start."}
  route:
    about: ["last_sailing"]
    asked: ["Which way will you go on the last trip?", "Have you a special route for Saturday?", "What course will the final sailing take?"]
    say: "I can't settle it. Round by the lighthouse, or straight across as always?"
    replies:
      "lighthouse": {said: ["By the lighthouse", "Go the long way round"], say: "The long way, then."}
      "straight": {said: ["Straight across", "The usual way"], say: "Aye, no fuss."}
  dram:
    about: ["whisky"]
    asked: ["Do you drink?", "What's in the flask?", "Have you any whisky?"]
    say: "Only when she's tied up. Will you have a dram?"
    replies:
      "yes": {say: "To absent friends."}
      "no": {say: "Wise enough."}
      "later": {said: ["Maybe this evening", "Not until later"], say: "It'll keep."}
  speech:
    about: ["speech"]
    asked: ["Will you make a speech?", "Are you saying a few words on Saturday?", "Who gives the farewell toast?"]
    say: "They want me to. Would you look over what I've written?"
    why: "I'm the oldest, that's all."
    more: "It's two lines so far."
    replies:
      "yes": {say: "Be gentle with the spelling."}
      "no": {say: "It'll be short, at least."}
  bell:
    about: ["bell"]
    asked: ["What will happen to the ship's bell?", "Is the bell going for scrap too?", "Can anything be saved from the boat?"]
    say: "The bell might go missing on Sunday. Would you report it?"
    replies:
      "yes": {say: "Then I never spoke."}
      "no": {say: "You'll do."}
      "depends": {said: ["That depends", "Depends who gets it"], say: "It would go to Morag."}
  swim:
    about: ["swimming"]
    asked: ["Can you swim?", "Have you ever fallen overboard?", "Are you afraid of the water?"]
    say: "I never learned to swim a stroke. Did you?"
    why: "My father said it only made it take longer."
    more: "I've not been in above the knee."
    replies:
      "yes": {say: "Then stand near me."}
      "no": {say: "Then hold the rail."}
  rescue:
    about: [rescue]
    asked: ["Have you ever rescued anyone?", "Did the ferry ever answer a distress call?", "Have you saved any lives at sea?"]
    say: "Five men off a trawler, and once a stag."
    why: "We were nearer than the lifeboat."
    more: "The stag was the more grateful."
