# His own life, as much of it as he will part with.

conversation:
  bezalel:
    about: [bezalel]
    asked: ["Who are you?", "Tell me about yourself", "What's your job here?", "what do you do for a living", "Introduce yourself", "What's your story?", "why does a gallery need a blacksmith"]
    say: Smith. Frames, locks, hinges. Anything here that's iron and works. Thirty years.
    why: She wanted iron frames. Nobody else would make them plain.
    more: Born in Lidden. Not left. That's the story.
    leads_to: [how_he_came, first_anvil, iron_frames]

  his_age:
    about: [age, birthday]
    asked: ["How old are you?", "What's your age?", "When were you born?", "when is your birthday", "You must be getting on a bit", "Are you past sixty?"]
    say: Sixty-two. Forty-eight of them at an anvil. Don't keep the birthday.
    why: Didn't do the work. My mother did.
    more: Anvil's a hundred and ten. Nobody asks it.
    leads_to: [first_anvil, giving_up_work]

  his_name:
    about: [name, bible]
    asked: ["What does the name Bezalel mean?", "Why are you called that?", "Can I call you Bez?", "unusual name", "Have you got a nickname?", "what's your surname", "Where did you get a name like that?", "What's the origin of your name?", "Who were you named after?", "where does your name come from", "thats a cool name, ive never heard it before", "thats an unusual name, where is it from", "where does the name bezalel come from"]
    say: Bezalel. Out of the Bible. Did metalwork, to a drawing, and isn't quoted. Use all three syllables.
    why: Mother chose it. Had the trade picked already.
    more: Smith will do, if you're carrying something.
    leads_to: [his_parents, his_faith]

  his_lodging:
    about: [home, lodging]
    asked: ["Where do you live?", "Do you sleep in the forge?", "What's your house like?", "where's home", "Have you got your own place?", "Where do you go at night?", "do you live at the forge", "where do you sleep", "do you sleep here"]
    say:
      neutral: Rented room. Near.
      any: Rented room, in earshot of the gate. Bed, chair, radio. One hook.
    why: Like to hear if the place falls down.
    more: Had a second chair. Somebody sat in it.
    leads_to: [lonely, gate_squeak]

  his_money:
    about: [wages, savings]
    asked: ["Are you all right for money?", "How much do you earn?", "Do they pay you?", "are you broke", "Any debts or savings?", "What are your wages?", "are you rich"]
    say:
      neutral: Solvent.
      any: Paid by the piece. Spend less than that. Owe nobody. Some put by.
    why: Debt's rust. Works while you sleep.
    more: Frames sell. People take the picture out, after.
    leads_to: [windfall, handshake]

  windfall:
    about: [lottery, fortune]
    asked: ["What would you do with a million dollars?", "If you won the lottery?", "Suppose money were no object", "what would you buy if you could have anything", "Ever dream of a fortune?", "how would you spend a windfall"]
    say: Ton of real wrought iron. Old anchor chain. Roof for this lot. Rest can go back.
    why: Not made any more. Has a grain, like oak.
    more: Thicker door, if there's change.
    leads_to: [iron_itself, roof]

  his_parents:
    about: [parents, mother, father]
    asked: ["Tell me about your parents", "What did your father do?", "Is your mother alive?", "mum and dad", "Who brought you up?", "was your dad a smith too", "do you have any family yourself", "do you have any family of your own", "what was your own mother like", "was your father a smith too"]
    say: Kept a farm forge. Both dead.
    confide: Kept a farm forge. Father shod, mother struck. Both dead. Forty words a week between them, and never a cross one.
    why:
      friendly: Didn't need more. Same bar.
    more:
      friendly: She'd tap his mug when supper was on. Still listen for it, some nights.
    leads_to: [his_grandfather, his_sister, first_anvil]

  his_sister:
    about: [sister, brother]
    asked: ["Have you any brothers or sisters?", "Tell me about your sister", "siblings?", "Are you an only child?", "What's your sister's name?", "Do you ever see your brother?", "have you any family of your own", "do you have any relatives", "do you have any awful relatives of your own", "no brothers, any sisters?", "Have you any relations living?", "Is there anybody at home for you?", "Do you have people of your own in Lidden?", "No wife or kin?", "have you got any family nearby", "got any family", "do you have any family", "do you have a family", "have you any family nearby"]
    say: "No brother. One sister. Not discussing her. That's all the family living."
    why: That's discussing her.
    more: (He picks up a file, and looks at you until you have finished.) No.
    really: Exists. Yes.

  his_grandfather:
    about: [grandfather, clapper]
    asked: ["Who was your grandfather?", "Did your people work for the foundry?", "Who made the clappers?", "your grandad", "Does smithing run in the blood?", "what is a bell clapper", "did your family cast the bells here"]
    say: Grandfather made the clappers here. The iron tongue. Vargas got their name on the bell. He made the part that hits it.
    why: Bell's bronze. Clapper's soft iron. Has to give first, or it cracks the bell.
    more: Swage block's his. Marked all his work. Small, underneath.
    leads_to: [the_bell, his_tools]

  his_boyhood:
    about: [childhood, school]
    asked: ["What were you like as a boy?", "Where did you grow up?", "Did you go to school?", "childhood summers", "Were you a happy kid?", "any qualifications or college", "Are you from round here?", "where are you from"]
    say: Lidden. School till fourteen. Summers on the bellows, stood on a box. Same as now, with eyebrows.
    why: Harvest breaks things. Busy time.
    more: One report. "Does not contribute." Made the school's boot scraper. Still there.
    leads_to: [first_anvil, eyebrows]

  first_anvil:
    about: [apprenticeship]
    asked: ["How did you become a blacksmith?", "Who taught you the trade?", "Where did you learn all this?", "where did you serve your time", "What was the first thing you ever made?", "Did you always want to be a smith?", "who taught you", "who taught you smithing", "who taught you blacksmithing", "Where did you work before Varga's?", "What were you doing until 1994?", "Did you always make frames?", "What was your trade as a young man?", "what did you do before the thirty years here", "where were you before your thirty years here", "where were you before lidden"]
    say: "Fourteen. Father's farm forge. Nails for a year. Then shoes, harrows, gates, till I came here. Nobody asked what I wanted. Turned out it was that."
    why: Nail's got the whole trade in it. Draw, cut, head.
    more: He never said good. One day he used one.
    leads_to: [his_parents, making_a_nail]

  how_he_came:
    about: [arrival, hinge]
    asked: ["How did you come to work here?", "How did you meet Odile?", "How long have you been at the gallery?", "when did you start", "What brought you to this place?", "Did you really call her pictures crooked?", "how did you first meet odile", "how did you know odile", "how long have you worked this forge", "how did you meet her", "How many years did you work for Odile?", "Did you and she go back a long way?", "When did you first know her?", "You knew her a long time, didn't you?", "how long did you know odile", "how long have you known odile", "how long did you know her"]
    say: "Thirty years back, and here since. Came about a hinge. She asked what I thought of the pictures. Said, \"Crooked.\" She said, \"Well, go on, then.\""
    why: They were. Every one, left side low.
    more: Did the hinge the following spring.
    leads_to: [odile, handshake]

  ever_courted:
    about: [love, marriage]
    asked: ["Were you ever married?", "Have you got a wife?", "Ever been in love?", "seeing anyone", "Is there a girlfriend or boyfriend?", "Why are you single?", "any romance in your life"]
    say: Single. Always.
    confide: Never married. Walked out with someone, one summer. Got asked what I was thinking. Said hinges.
    why:
      friendly: It was hinges.
    more:
      friendly: Made the gate for their house, after. Hangs well. Go by it sometimes.
    leads_to: [no_children, lonely]

  no_children:
    about: [children, heir]
    asked: ["Do you have children?", "Any kids?", "Did you want a son or daughter?", "Who gets your tools when you die?", "are you a father", "did you ever want children"]
    say:
      neutral: No children.
      any: No children. Thirty-one pairs of tongs, and nobody down for them.
    why: Didn't come up.
    more:
      friendly: Boy knows which is which. Not told him that counts.
    leads_to: [dex, his_tools]

  his_friends:
    about: [friends]
    asked: ["Do you have any friends?", "Who are your mates?", "Who do you talk to?", "ever go down the pub", "Have you a social life?", "Who do you spend time with?"]
    say: Gardener. I do his hoe, he leaves radishes. Had her. That's plenty.
    why: Two's tongs. More's a meeting.
    more:
      friendly: You, possibly. Don't act on it.
    leads_to: [marcus, lonely]

  his_dinner:
    about: [food, radishes]
    asked: ["What do you like to eat?", "favourite food", "Why radishes?", "Can you cook?", "What's for your lunch?", "Are you hungry?", "what present could I bring you"]
    say: Radishes. Hot ones, tops on. Otherwise bread, cheese, egg off the shovel. Bring radishes.
    why: Bites back. No cooking.
    more: Bare row in the garden was made for them. Quick crop.
    leads_to: [his_drink, garden]

  his_drink:
    about: [drink, tea]
    asked: ["What do you drink?", "Fancy a cup of tea?", "beer or whisky", "How do you take your coffee?", "Can I buy you a pint?", "Are you thirsty?"]
    say: Tea. Black. Let it go cold, then drink it. No beer till the fire's banked, and then no beer.
    why: Knew a smith who drank. Counted to eight on his fingers.
    leads_to: [her_mug]

  his_sundays:
    about: [hobbies, leisure]
    asked: ["What do you do for fun?", "Any hobbies?", "How do you spend a day off?", "spare time", "What do you do to relax?", "Do you follow football or any sport?", "what do you do with your evenings", "what do you do in the evenings", "what do you do on sundays"]
    say: Walk about. Look at gates. Other men's welds.
    why: Restful. Not my fault, any of them.
    more: Cemetery railings, north side. Whoever he was, he was good. Go most weeks.
    leads_to: [shipping_forecast]

  shipping_forecast:
    about: [radio, music, shipping_forecast]
    asked: ["What do you listen to on the radio?", "Do you like music?", "Why the shipping forecast?", "favourite song", "Can you sing or dance?", "what's on the wireless", "Do you watch films or telly?"]
    say: Shipping forecast. No tunes, no pictures. Man says what's coming and how hard. Then stops.
    why: "\"Moderate, occasionally poor.\" Covers most things."
    more: Anvil's a little under A. All the music I need.
    leads_to: [his_travels, his_ears]

  his_reading:
    about: [reading, novels]
    asked: ["Do you read much?", "favourite book", "Read any good novels?", "Do you like poetry?", "what are you reading", "Do you take a newspaper?"]
    say: Steel tables. Dockets. One novel, once. Man shod a horse in it. Wrong.
    why: Stopped believing the rest.
    leads_to: [his_spike]

  his_animals:
    about: [pets, dog]
    asked: ["Have you ever had a pet?", "cats or dogs", "Do you like animals?", "Do you remember the dachshund?", "Tell me about Visitor the dog", "Do you shoe horses?"]
    say: None of my own. Shod horses as a lad. Her dachshund slept by my hearth. Visitor. Under the rhubarb now.
    why: Sparks. No place for fur. He wouldn't be told.
    more: Got the blame for the greenhouse. Pane was in the roof. Dog was eight inches.
    leads_to: [dex_as_a_boy]

  his_travels:
    about: [travel, holiday, sea]
    asked: ["Have you ever travelled?", "Do you take holidays?", "Ever been abroad?", "have you seen the sea", "Where would you like to go?", "You should get away for a bit", "have you ever seen the sea"]
    say: Went to the coast once. Day return. Looked at the pier. All rust. Came home.
    why: Fire lasts nine hours. That's my range.
    more: Know every sea area. Don't need to meet them.
    leads_to: [shipping_forecast]

  his_ears:
    about: [health, hearing]
    asked: ["How is your health?", "Are you deaf?", "Can you hear me all right?", "does your back hurt", "Have you seen a doctor?", "Are you ill?", "is the noise bad for your ears"]
    say: Bit deaf. Left side. Shoulder clicks. Otherwise sound.
    why: Forty-eight years of anvil.
    more: Lost the voices first. Still get a squeak at sixty yards. Good trade.
    leads_to: [eyebrows, giving_up_work]

  eyebrows:
    about: [eyebrows, burns]
    asked: ["What happened to your eyebrows?", "Do you ever get burned?", "Is the work dangerous?", "those scars", "Ever had a bad accident?", "Doesn't the heat hurt?", "Where's that scar from?", "How did you come by that mark on your arm?"]
    say: Eyebrows went at fifteen. Looked in to see if it had caught. It had. Small burns since, daily. Nothing for a doctor.
    why: Red iron never hurt anyone. They see it. It's the black bit, just cooled.
    more: Back of the hand first. Near, not on. Works for people.
    leads_to: [forge_rules]

  his_sleep:
    about: [sleep, dreams]
    asked: ["Do you sleep well?", "What time do you get up?", "Do you dream?", "night owl or early bird", "What keeps you awake?", "when do you go to bed", "do you sleep alright these days", "Do you still wake up at two?", "are you sleeping at all", "is the forge still too quiet at night", "Have you slept since she died?", "Do you still wake for the anvil?", "Are your nights any easier now?", "What do you do at two in the morning?", "can you sleep these days", "do you still wake at two"]
    say:
      neutral: Enough.
      any: Up before five. Used to drop like a bar. Since September I wake at two.
    why:
      friendly: Arm wakes. I follow.
    more:
      friendly: Lie there. Wait for the forecast.
    leads_to: [shipping_forecast]
    versions:
      - when: [chapter >= 3, told.bezalel.nineteen_nights or flag.sold_smith or flag.smith_told]
        say: Wake at two. Every night. Arm wants to start.
        why: Nineteen nights. Takes a set, like a spring.
        more: It'll ease. Not hurrying it.

  his_faith:
    about: [faith, god]
    asked: ["Do you believe in God?", "Are you religious?", "Is there anything after death?", "do you pray or go to church", "Do you believe in ghosts?", "Are you superstitious?", "what's the meaning of life"]
    say: Don't hold with any of it. Did the church hinges. Do the back of a thing as well as the front. Nearest I get.
    why: Nobody sees the back. Somebody might.
    more: Scrap goes in, comes out a gate. Not saying that means anything.
    leads_to: [coffin_handles]

  his_dread:
    about: [fear, being_watched]
    asked: ["What are you afraid of?", "Does anything scare you?", "Why do you hate being watched?", "worst fear", "Are you shy?", "What makes you nervous?"]
    say: Don't like an audience.
    confide: Being watched. Hands go stupid. Forty-eight years, and one face at the window, I'm fourteen.
    why:
      friendly: Half the work's getting it wrong first. That half's private.
    more:
      friendly: Striker's different. Striker's looking at the iron.
    leads_to: [striker]

  his_regret:
    about: [regret]
    asked: ["Do you have any regrets?", "What would you do differently?", "biggest mistake of your life", "Anything you wish you'd said?", "What are you ashamed of?", "Ever botched a job?"]
    say: Some. Scrap bin's there.
    confide: She asked for a rail on the tower stairs. Put it off. Thought she'd hate needing it. Finished it in April. She never went up again.
    why:
      friendly: Was being tactful. Not my trade.
    more:
      friendly: Good rail. Use it.
    leads_to: [tower]

  his_hope:
    about: [hope, ambition]
    asked: ["What do you hope for?", "Have you any ambitions?", "What would you still like to make?", "your dream project", "What matters most to you?", "Where do you see yourself in ten years?"]
    say: Here. Fire in, door shut, work on the bench. And one dead-square corner, first heat, before I stop.
    confide: Here. Fire in, door shut. One dead-square corner, first heat, before I stop. And somebody to leave the tongs to.
    why: Come within a hair. Twice.
    more: Nobody else could tell. Not the point.
    leads_to: [best_work]

  lonely:
    about: [loneliness, happiness]
    asked: ["Are you lonely?", "Are you happy?", "Do you like it here?", "Don't you want company?", "do you enjoy your life", "Are you content on your own?", "dont you get lonely in here", "do you ever get lonely out here", "do you ever get lonely in here", "do you get lonely in here"]
    say: Suits me.
    confide: Content, mostly. Like the work. Like alone. Had somebody to be alone next to. That's gone.
    why:
      friendly: She'd stand there. Half an hour. Then go.
    more:
      friendly: Don't bring people. That's not what I said.
    leads_to: [miss_her]

  giving_up_work:
    about: [staying]
    asked: ["Will you stay on here?", "Are you thinking of quitting?", "Would you work anywhere else?", "how long can you keep this up", "Might you leave us?", "Had other offers?", "are you ever going to retire", "will you stay on now shes gone", "are you thinking of leaving", "would you ever leave here", "are you thinking of leaving too"]
    say: Staying. Long as there's a hearth and I can lift the four-pound.
    why: Took thirty years to get the tongs where I want them.
    more: Had an offer once. Factory. Curly things for patios. No.
    leads_to: [handshake]

  his_clothes:
    about: [clothes, habits]
    asked: ["Why do you always wear the same clothes?", "Do you own a suit?", "Why no gloves?", "nice boots", "You're covered in soot", "Do you ever wash or dress up?"]
    say: Wool, leather, boots. Nothing that melts. No gloves. One suit, worn for her. Wash at night.
    why: Glove lies about the heat.
    more: Suit's got a burn in it. Looked in here on the way.
    leads_to: [funeral]

  few_words:
    about: [silence, manners]
    asked: ["Why do you say so little?", "You don't talk much", "Why are you so rude?", "man of few words", "Are you always this grumpy?", "Could you speak in whole sentences?", "do you hate people", "you dont talk much do you", "do you ever say more than 3 words", "have you always been this quiet", "you dont say much do you", "you dont say much"]
    say: Iron's hot forty seconds. Learn to be brief. Not cross. This is the face.
    why: Say a thing, you've to stand behind it. Keep the stock low.
    more: I am able to produce a complete sentence. There. No better.
    leads_to: [his_good_side]

  his_good_side:
    about: [respect, honesty]
    asked: ["How do I get on your good side?", "What do you respect in a person?", "How can I earn your trust?", "what annoys you", "Would you ever tell a lie?", "How do I make you like me?"]
    say: Keep the fire in. Turn up to strike. Do what you said. No flattery. No lies, not even kind ones.
    why: Kind lie's filler. Looks fine till there's weight on it.
    more: I'll refuse you. Won't lie to you. Learn the difference.
    leads_to: [fire, striker]

  his_secret:
    about: [secrets]
    asked: ["Are you hiding something?", "Do you have a secret?", "What aren't you telling me?", "You know more than you let on", "Did Odile make you promise anything?", "come on, spill"]
    say: One thing. Not mine. Gave my word. Won't say there's nothing.
    why: Word's a weld. Holds or it was never one.
    more: Use your eyes. Can't stop that.
    leads_to: [storeroom]
    versions:
      - when: secret.bezalel == confessed or secret.bezalel == exposed
        say: Had the one. The wall. You've got it.
        more: Other people's, I don't count. Or pass on.
