# Marcus's own life, and the things that he wears, carries and mentions.

conversation:
  tie:
    about: [tie]
    asked: ["Why are you wearing a tie?", "What's the tie for?", "Do you always dress up to do the weeding?", That's a smart tie, "Still in your funeral clothes?", You're very formal for a gardener, "Will you ever take that necktie off?"]
    say: I put it on for the funeral, and there hasn't been a day since that seemed the one to leave it off. Is it straight?
    why: If I take it off, that's the funeral over.
    more: It's the only one I have. She said it made me look like a man come about the drains.
    replies:
      "yes": Then you're the first to think so.
      "no":
        said: [It's crooked, Not quite]
        say: (He lifts his chin and lets you see to it.) She used to do that. Tighter.
    versions:
      - when: secret.marcus == exposed
        say: I've had it off once, as you'll recall. I find I don't want to talk about the tie.
      - when: mood.marcus == cautious
        say: It's a tie, caretaker.

  string:
    about: [string]
    asked: ["Why do you carry so much string?", "What is all the string in your pockets for?", "Can I have a bit of string?", "Got any twine to spare?", Your pockets are bulging, Lend me a length of cord]
    say: There's very little goes wrong that string won't hold till morning. Left pocket's new, right pocket's been used, and the top one's too short to be any good. Say when you want some.
    why: Why keep the short bits? They've done nothing wrong.
    more: It gives my hands somewhere to be, as well.

  his_age:
    about: [age]
    asked: ["How old are you?", "What's your age, Marcus?", "Aren't you getting too old for this?", "What year were you born?", You must be eighty if you're a day, "How many birthdays have you had?"]
    say: Eighty. Three years behind Odile. I stopped at a round number.
    more: I can dig all I ever dug. It's only that it takes till dark.
    really: Mr Pell has it written down, if it's for anything.

  how_long:
    about: [service]
    asked: ["How long have you worked here?", "When did you start at the foundry?", "Have you always been the gardener?", "How many years have you put in?", "How did you come to be gardener?", "You've been here for ever", "What's your job here?", "what did you do before you were a gardener", "how long did you work for odile", "how long have you been gardener here?", "how long you been here", "how long have you been here", "what did you do before gardening", "How did you come to be the gardener?", "What changed here in 1974?", "What first brought you through that gate?", "Were you here before it was a gallery?", "what happened fifty years ago that brought you here"]
    say: I've been here sixty-five years, and gardener for fifty. The first fifteen I was yard boy to the foundry. When that shut she said, "Can you garden?" and I said no, and she said, "Nor can I. You do it."
    why: I never got round to leaving. There was always something just coming up.
    more: It was nearly all cinders out there then. I took it away a barrow at a time.
    leads_to: [foundry_days, learnt_gardening]

  learnt_gardening:
    about: [gardening]
    asked: ["How did you learn to garden?", "Who taught you about plants?", "Do you enjoy gardening?", "Any gardening tips?", "What's the secret of green fingers?", "Were you trained in horticulture?", Teach me to grow things]
    say: I killed things till I saw what they objected to. It's about ten years, for the basics.
    why: It's restful, being the only one in the conversation that isn't rooted.
    more: Water at the root, and not too often. Go round every day and look, even if you do nothing. That's the lot, really.

  childhood:
    about: [childhood]
    asked: ["Where did you grow up?", "Were you born in Lidden?", "What were you like as a boy?", "Who were your parents?", "What did your father do?", "Where did you go to school?", Tell me about your early life]
    say:
      cautious: Lidden. I've not come far.
      any: Behind the station. My father was a porter and my mother took in washing, so I grew up in a sort of fog. I was a long, quiet child. People used to hang things on me.
    why:
      normal: There were seven of us. It was quieter to be furniture.
    more:
      normal: I left school on the Friday and started here on the Monday. I remember thinking it would do for the summer.

  ever_married:
    about: [marriage]
    asked: ["Were you ever married?", "Do you have a wife?", "Have you got any children of your own?", "Do you have any family, Marcus?", "Always been a bachelor?", "Any brothers or sisters of yours living?", "Did you never want kids?", "Was there ever a sweetheart?", "did you ever marry", "did you ever marry, marcus", "do you have any family of your own", "have you any family of your own to quarrel with", "did you ever want children of your own", "have you any family of your own"]
    say:
      cautious: There's only me.
      any: No wife, and no children. There were seven of us at home, and I've outlasted the rest.
    why:
      normal: It wasn't on offer, what I'd have wanted. So I didn't go round the other shops.
    more:
      normal: I've had those four every summer. That's about the right amount of children.

  lodgings:
    about: [home]
    asked: ["Where do you live?", "Do you sleep here?", "Have you got a house of your own?", "Where's home for you?", "What are your digs like?", "Where do you go at night?", "Do you rent?", "do you live here", "where do you live, marcus"]
    say: Two rooms behind the bakery. The wall's warm from four in the morning, so I get up.
    more: There's a bed and a chair. I only really go there to have been home.
    leads_to: [mrs_oduya]

  stay_on:
    about: [retirement]
    asked: ["Will you stay on now Odile's gone?", "Are you going to retire?", "Have you thought of leaving?", "What will you do now?", "Where will you go if they sell?", "Isn't it time you put your feet up?", "You won't desert us, will you?", "Any plans for your own future?", "Have you thought of retiring?", "will you ever retire", "ever going to retire", "will you stay on now shes gone", "do you ever think of retiring"]
    say:
      cautious: Till I'm told otherwise.
      any: I've leeks in till spring. After that there'll be something else in. That's how it's always got me.
    why:
      normal: She asked me to see how it came out.
    more:
      normal: If they sell, I suppose I'd go. I've not been able to picture where.
    versions:
      - when: [chapter >= 7, mood.marcus == normal]
        say: "As long as the gate opens. I'd said till the leeks were out, and now I've beans to go in. That's how it's always got me."
        why: "She asked me to see how it came out."

  no_say:
    about: [vote]
    asked: ["Do you wish you had a vote?", "Why don't you tell them what to do?", "Why do you stand at the back in meetings?", "Shouldn't the gardener have a say?", You never speak up in council, "Wouldn't you like a seat at the table?", "do you get a vote", "do you get a vote tonight"]
    say:
      cautious: It's not my place.
      any: I'm better without a say. I gave my opinion once, on something that mattered, and it was taken.
    why:
      normal: It's a long time ago. I've stuck to advising on slugs.
    more:
      normal: They'll tell you things, if you've no vote. You'll find that.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: You know what came of my opinion. I stand at the back so as not to be asked for another.
        more: I've been known to clear my throat.

  wages:
    about: [wages]
    asked: ["Do you get paid?", "What are your wages?", "Do you need money?", "How do you manage for cash?", "What's your salary?", "Have you a pension?", "Are you hard up?"]
    say: There's an envelope on Fridays. It's had the same in it since 1990, and I've the pension. I can't get through it.
    more: Ines wants me to claim for seed. I haven't the heart to tell her it comes off the plants.

  knee:
    about: [knee, health]
    asked: ["How is your knee?", "Does your leg hurt?", "Are you in good health?", "Have you seen a doctor?", You're limping, "How are the old joints?", "Is it arthritis?", "are your knees up to all this digging"]
    say: It's the left one. The doctor says it's worn out, and offered me another, but I'd lose the forecast.
    why: I knelt on it for fifty years. I can see its point of view.
    more: The rest of me's sound. You needn't start looking at me like that.
    leads_to: [weather]

  weather:
    about: [weather, rain]
    asked: ["Is it going to rain?", "What's the weather going to do?", "Nice day, isn't it?", It's turning cold, "What does the forecast say?", Looks like a storm, Lovely sunshine, "Will there be a frost?"]
    say:
      - Rain by Thursday. It'll suit the garden, but the buckets want getting under.
      - It'll hold till the evening, I think. I'd not wash a blanket on it.
    how: The knee. And the jackdaws come down off the chimney.
    really: It's been Thursday before now and not rained. But it's rained since.

  glasses:
    about: [glasses]
    asked: ["Where are your glasses?", "Have you lost your spectacles?", "Can you see to read?", "How's your eyesight?", Your specs are on your head, "Are those Odile's old spectacles?"]
    say: (He feels for them, and they are on his head.) There. They're only for print and greenfly.
    more: They were hers, as a matter of fact, two pairs back. Everything looks slightly in the wrong.

  needs_help:
    about: [help, pride]
    asked: ["Are you sure you don't need help?", "Why won't you ever ask for help?", "Odile said you'd say you don't need help", "You shouldn't do it all yourself", "You're too proud to be helped", "Can you manage alone?", "she wrote that you'd say you didn't need help", "you can ask for help you know", "do you ever admit you need help"]
    say:
      cautious: I'll manage.
      any: I don't need help. There's things that go better with somebody standing near, that's all.
    why:
      normal: Once you're helped, you're somebody who's helped. They start carrying your tea.
    really:
      normal: Well. The cans get heavy about three.

  lonely:
    about: [loneliness]
    asked: ["Are you lonely?", "Who do you talk to now?", "Have you got any other friends?", It must be solitary for you, "Is there anyone to keep you company?", "Do you get lonesome, evenings?", "you sound lonely"]
    say:
      cautious: I've company enough.
      any: I'm used to being on my own. I'm not used to having nobody to be on my own next to.
    more:
      normal: There's Bezalel. We nod. And there's you, asking things. I don't mind it.

  goes_quiet:
    about: [silence]
    asked: ["Why do you go so quiet?", "Why don't you say when you're hurt?", "Do you ever lose your temper?", You bottle things up, "Does nothing make you angry?", "You don't say much, do you?"]
    say:
      cautious: I expect I have my reasons.
      any: By the time I've got it into words it's generally Tuesday, and everyone's moved on. So I leave it.
    why:
      normal: I've seen what a few words will do, said promptly.
    more:
      normal: If I ever go quiet on you, come and do some work where I can see you. It's what shifts it.

  believes:
    about: [god, afterlife]
    asked: ["Do you believe in God?", "Do you think there's anything after death?", "Do you go to church?", "Do you think she's watching us?", "Are you religious?", "Is she in heaven?", "Do you pray?"]
    say: I go at harvest, to see how my marrow's been placed. Beyond that I don't know. I've dug a good deal and never come to anything. Do you think she's anywhere?
    why: I like to see a thing come up before I say what it is.
    more: I do pass the odd remark to her. But then I do to the barrow.
    replies:
      "yes": I hope they've been warned.
      "no": No. It's odd, though, isn't it? All that opinion, and nowhere for it to have gone.
      unsure:
        said: [I don't know, Maybe, I hope so]
        say: That's about where I've got to, and I've had longer.
    versions:
      - when: mood.marcus == cautious
        say: That's between me and the vicar.

  own_death:
    about: [mortality]
    asked: ["Are you afraid of dying?", "Do you think about your own death?", "What happens to the garden when you're gone?", "Does the end frighten you?", You won't live for ever, "Who takes over the beds when you die?"]
    say:
      cautious: Not today.
      any: It doesn't trouble me much. I'd like it to be after the tying-in and before the lifting, so as not to leave anyone a job.
    why:
      normal: I've put a lot of things in the ground. It's never seemed to do them harm.
    more:
      normal: The garden'll be all right for a year, and then it'll be very happy indeed, and you won't get the gate open.

  travels:
    about: [travel]
    asked: ["Have you ever left Lidden?", "Do you ever take a holiday?", "Did you never want to see the world?", "Been abroad?", "What's the furthest you've travelled?", "Ever go anywhere?"]
    say:
      cautious: I've been about as far as I wanted.
      any: I took the bus north once. I got off, and walked up a street, and stood a bit, and caught the next one back.
    why:
      normal: It was coming on to rain.
    more:
      normal: It was a nice enough street.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say:
          cautious: Once.
          any: Once that counted. North, on the bus. I had his address on a plant label. I stood across the road till a light went on, and then I came home.
        why:
          normal: I'd got as far as "Hello". I couldn't think what came after.
        more:
          normal: I never told her. You're the first that's had it.

  tea:
    about: [tea]
    asked: ["Shall we have a cup of tea?", "Can I get you a drink?", "How do you take your tea?", "Have you had anything to eat?", "Fancy a brew?", "What's in the flask?", "Milk and sugar?", I'm parched]
    say: I've tea in the flask, two sugars. It's been made since five, so it's more of a stain. Will you have some?
    why: I make it when I get up, and then I forget I'm not sharing.
    more: That, and the heel of the loaf about eleven. I'll do on poor soil.
    replies:
      "yes": (He gives you the cup, and drinks from the flask.) There. Don't look at it, just drink it.
      "no": Very wise. She used it on greenfly.
    versions:
      - when: mood.marcus == cautious
        say: I've had mine, thank you.

  up_early:
    about: [mornings]
    asked: ["Why are you up so early?", "What do you do with your mornings now?", "Do you sleep well, Marcus?", "What time do you get here?", You're always about at dawn, "How are your nights?"]
    say:
      cautious: I get my hours.
      any: I wake at five, whatever I do. I come over and open the greenhouse, and then I stand about till it's time she'd have shouted.
    why:
      normal: Nobody's told my legs.
    more:
      normal: Twenty past eight, as a rule. Out of the tower window. I've caught myself looking up.
    versions:
      - when: term.new_gate_lock == agreed
        say: I wake at five, whatever I do. I come over, and remember about the lock, and stand in the square till somebody's up.

  wren:
    about: [wren, greenhouse]
    asked: ["Is there a bird in the greenhouse?", "Where does the wren nest?", "Has the wren got a name?", "Something's nesting behind the pots", "What's that little bird?", "I heard chirping under the glass", "hows the wren doing", "hows the wren doing in this frost"]
    say: There's a wren behind the big pots, in an old glove. Weighs what a letter does, and shouts at me from the minute I open the door. I've not named it. Do you think I should?
    why: It came the week she went. I don't make anything of that.
    more: She'd have drawn it by now, and said it moved.
    replies:
      "yes": I'll think of something. There's an obvious one, but I couldn't call it that and then feed it.
      "no": No. It's only passing through, like the rest of us.
      odile:
        said: [Call it Odile, Name it after her]
        say: (He looks at you for some time.) I have been. I didn't like to say.
    versions:
      - when: [chapter >= 4, replied.marcus.wren == odile]
        say: Herself is very well. She's turned a robin out, and she's been at my string.
        more: I only call her it when there's nobody by.
      - when: chapter >= 4
        say: Still there. I leave the top light open a crack, and lose a few cuttings by it.
        more: There's a second one been seen. He looks worn out.

  wheelbarrow:
    about: [wheelbarrow]
    asked: ["Do you really talk to the wheelbarrow?", "How old is that barrow?", "What do you tell the wheelbarrow?", "That barrow squeaks", "I heard you chatting to your wheelbarrow", "Isn't it time for a new barrow?", "what did you tell the wheelbarrow", "what does the wheelbarrow say back"]
    say: I only tell it the day's news. It's had three wheels and two bodies since 1981, and it's never once told me I was boring it.
    why: It's about the height she was, sitting down.
    more: That's the trouble with it.

  secateurs_why:
    about: [secateurs, office]
    asked: ["Why won't you go in the office?", "Why do you want Odile's secateurs?", "What were the secateurs doing indoors?", "You never set foot in her study", "What's special about those pruners?", "Why fetch the clippers from her desk?", "why dont you like going in the office", "what did she use your secateurs on, the post?", "why can't you face going in the office", "why won't you set foot in the office", "why dont you want to go in the office"]
    say:
      cautious: I've no business in the office.
      any: She opened her post with them, and it ruins the edge. And I don't go in the office because it still smells as if she's just stepped out.
    why:
      normal: Outdoors it blows away a bit.
    more:
      normal: I'll go in when Ines has got it smelling of Ines.

  joke:
    about: [joke]
    asked: ["Do you know any jokes?", Say something funny, Cheer me up, Make me laugh, Tell us a gag, "Heard any good ones?", I could do with a giggle]
    once: true
    say: I knew one, about a bishop and a marrow. She always came in with the end, so I never learnt it.
    more: The bishop's on a train. That's all I have.

  secrets:
    about: [secrets]
    asked: ["Are you hiding something?", "Do you have any secrets?", "Is there something you're not telling me?", "What aren't you saying?", You're keeping something back, "What's on your conscience?", You know more than you let on, "Is there something you haven't told me about this family?"]
    say:
      cautious: If I were, I'd not start today.
      any: There's something, yes. I'm eighty. It'd be a poor show if I'd nothing.
    why:
      normal: It's half somebody else's, and she's not here to ask.
    more:
      normal: If you ever come to me with it in your hand, I'll not pretend. Not for long, anyway.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: No, you've had it. There was only the one. I feel like a shed with the mower out.
        really: There's some business with a marrow in 1979, but it's not in the same class.
