# His two lies, what he says of the evidence, and the private talk that follows his confession.

conversation:
  his_lunches:
    about: [lunch, lunches, crown, dentist]
    asked: ["Who have you been having lunch with?", "What were you doing in the Crown?", "Have you been meeting Laszlo?", "have you been having lunch with him at the crown"]
    when: [variant.felix == lunches, chapter >= 3]
    say: There may have been a meal. Oh, don't make me do it in bits. If you're going to accuse me, get me somewhere quiet.
    versions:
      - when: came_clean.felix
        say: I leave a note now, saying who with. Ines files them.
      - when: secret.felix == confessed or secret.felix == exposed
        say: You know who. I can't look at a pudding.
      - say: Nobody! I have a sandwich, on a wall. I only go into the Crown for the barometer. I've never had so much as a crisp with Laszlo on my own.
        why: Why would I? I mean, what would we talk about, for two hours?
        really: Did you say Laszlo, or did I?
        then: {flags: {hint_felix: true}}
        lie:
          disproved_by: [bill, laszlo_lonely]
          caught: (He reads it as if hoping to find somebody else's pudding.) It was quite a large sandwich.

  her_messages:
    about: [messages, deathbed, last_words]
    asked: ["What did Odile say to you at the end?", "Did she give you messages for the others?", "Were those really her last words?", "What were your gran's last words?", "Any dying wish?", "What was the final thing your grandmother told you?", "what did she say to you at the end", "what did you and odile talk about near the end", "what are you hiding about odiles last days", "whats the last thing she said to you", "what were her real last words to ines", "what did odile really say at the end", "what did she really say at the end", "did you make up her last words", "what did she talk about when you sat with her"]
    say: It wasn't quite half an hour. Oh, don't make me do it in bits. If you're going to accuse me, get me somewhere quiet.
    versions:
      - when: variant.felix == lunches
        say: Nothing, to me, and nothing to pass on. I looked in on the Thursday and did all the talking. Celeste has her saying something about light. Marcus was the one who was there.
        why: I never do leave a gap, do I? I was so afraid of what she'd put in it.
        more: I told her who'd been in the bakery. That's what I spent it on.
        leads_to: [was_he_there]
      - when: came_clean.felix
        say: '"Somebody ask Laszlo to lunch." I can say it quite easily now. It does sound like her, doesn''t it? Mine never did.'
      - when: secret.felix == confessed or secret.felix == exposed
        say: You know what she said. It doesn't get any longer.
      - say: She sent for me on the Thursday, and talked for half an hour. There was something for each of the others. I gave it to them word for word, I didn't touch it.
        why: I suppose she knew I'd deliver.
        more: For me? Oh, we ran out of time.
        really: It poured out of her. You'd hardly have known her.
        then: {flags: {hint_felix_messages: true}}
        lie:
          disproved_by: [chemists_bag, real_message]
          caught: (He turns it over, to the side with only her name and the dose.) I may have tidied the grammar.

  bill:
    about: [bill]
    asked: ["Is this your bill?", "Who wrote on the back of this receipt?"]
    hidden: true
    when: [variant.felix == lunches, flag.saw_receipt]
    say: (He laughs, and goes on a little too long.) Is that where that went? I collect them.
    versions:
      - when: secret.felix == confessed or secret.felix == exposed
        say: I tried to throw it away, but he'd written on it. It seemed rude.

  chemists_bag:
    about: [chemists_bag]
    asked: ["Is this your writing on the chemist's bag?", "Why are there crossings-out on this?"]
    hidden: true
    when: [variant.felix == messages, flag.saw_chemists_bag]
    say: (His hand goes to his throat.) Oh, that! That's only dictation. She would keep changing her mind.
    versions:
      - when: secret.felix == confessed or secret.felix == exposed
        say: It's the only thing I've ever worked at. I couldn't burn it.

  since_confessing:
    about: [confession]
    asked: ["How have you been since you told me?", "Are you sorry that you confessed?"]
    raised: true
    private: true
    when: &untold [secret.felix == confessed, not came_clean.felix]
    say: You know the worst thing about me, and you're still saying good morning. Could you ask me things? I think I might answer. I don't know how long it'll last.
    leads_to: [what_he_fears, whom_he_dreads, what_would_help]
    why: "I've no charm left to use on you. It's like having the afternoon off."

  what_he_fears:
    about: [fear]
    asked: ["What do you fear from telling them?", "What are you afraid they will do?", "What's the worst that could happen if they knew?", "Why can't you tell them?", "what are you most afraid of if you tell them the truth"]
    private: true
    when: *untold
    versions:
      - when: variant.felix == lunches
        say: The quiet afterwards. We had six years of it at home. You could hear the fridge thinking.
        why: I've never let one run out. For all I know there's something on the other side.
        more: And I'd chase them, that's the other thing. I'd follow them round until they said it was fine. People will say it, to get rid of you, and then they never really do.
        leads_to: [why_dex, the_party_piece, whom_he_dreads]
      - when: variant.felix == messages
        say: That it'll be like her dying again, only I'll have done it. They'll have had nothing from her. Not even the nothing I had.
        why: She had one thing to say, and it was important, and I've sat on it because it wasn't nice enough.
        more: If I begin with anything soft, I'll never get to it. I know me. I'll just keep on upholstering.
        leads_to: [where_they_came_from, the_real_one, whom_he_dreads]

  whom_he_dreads:
    about: [dread]
    asked: ["Whose reaction do you dread?", "Which of them would take it worst?", "Who are you most scared of telling?"]
    private: true
    when: *untold
    versions:
      - when: variant.felix == lunches
        say: Dex. He won't shout. He'll want to know why him, and if I go round by the others first he'll be gone before I get there.
        why: He's always been told things last, being the smallest. He's never once been in the room for anything.
        more: He does come back, if nobody goes after him. He's like a cat. I've never been able to wait and see.
        leads_to: [why_dex, what_would_help]
      - when: variant.felix == messages
        say: Ines. She wrote hers on a card. I've seen her touch the pocket before she opens the post.
        why: I daren't ask what she thinks it means. It's so much more than I put in.
        more: She'd want it exact, though. She can't use a thing that's nearly true. She'd sooner have a small real one.
        leads_to: [where_they_came_from, what_would_help]

  what_would_help:
    about: [help_telling, courage]
    asked: ["What would help you to tell them?", "What do you need from me?", "How can I make it easier?", "what would help you say the five words"]
    private: true
    when: *untold
    versions:
      - when: variant.felix == lunches
        say: Don't help. I'll look at you, and I'll be very good at it, and you'll want to say something or make tea. Look at something else.
        why: If there's really nothing else to put in a silence, I put the truth. But there has to be really nothing.
        more: I'll hate you, for about eleven seconds.
        leads_to: [the_party_piece, what_he_fears]
      - when: variant.felix == messages
        say: Don't leave me alone with a face. If one of them asks me for it, I'll give it to them, I can't not. Ask me something first. Ask me who.
        why: I could always say it as somebody else. I've never tried it as me. I don't suppose it would be worth much.
        more: And don't tell them that she'd have said it. That's only me again, in your coat.
        leads_to: [the_real_one, what_he_fears]

  why_dex:
    about: [naming_dex, selling]
    asked: ["Why did you name Dex?", "Do you really think that Dex would sell?", "do you really think dex would sell", "what made you say dex would be the one to sell", "what made you say dex would sell", "why did you pick dex as the one who'd sell", "why was it dex you named", "what made you think dex would sell", "why did you say dex would sell"]
    private: true
    when: [variant.felix == lunches, secret.felix == confessed]
    say: He never unpacks. I come in at the gate, and there's the bag, and I feel sick. I suppose it was on top.
    why: I used to get off that bus every July and count them. Three. Then I could sleep.
    more: It's the only thing I said in three lunches that I really think. Isn't that just my luck?

  the_party_piece:
    about: [impression, voices, cake]
    asked: ["Have you practised telling them?", "What were the lunches like?", "What was Laszlo like, over lunch?"]
    private: true
    when: [variant.felix == lunches, secret.felix == confessed]
    say: (He tucks in an imaginary napkin, and ages thirty years.) "My father could tell a bell's weight by the smell." You see, you're smiling. I've rehearsed it nine times and it gets funnier.
    why: Give me a voice to do, or a cake to cut, and I'll get clean away. I'll even think that I've told them.
    more: He always asked for the booth facing our gate. That isn't funny. I leave that out.

  where_they_came_from:
    about: [writing_them, wording]
    asked: ["How did you think of the messages?", "Did you mean what you wrote for them?", "Where did the words come from?", "how did you know what each of them needed to hear"]
    private: true
    when: [variant.felix == messages, secret.felix == confessed]
    say: I just thought what I'd say, and took the adjectives out. I do like hearing Dex on the roof. I do wish Celeste would move things, instead of describing it.
    why: Nobody would want it from me. I say nice things all day, it's like being given a leaflet.
    more: And I did check on Ines. Every night that week, round the edge of the door. It was only ever the name at the bottom that was a lie.

  the_real_one:
    about: [undelivered, thursday]
    asked: ["Why didn't you pass on what she really said?", "Why did she want Laszlo asked to lunch?", "Was there no message for you?", "why didnt you just ask laszlo to lunch like she said", "why did you never ask laszlo to lunch", "what were you hoping she'd say when she sent for you", "why didnt you tell laszlo what she said"]
    private: true
    when: [variant.felix == messages, secret.felix == confessed]
    say: Because I was so angry. I'd sat down, and she'd got my cuff, and I thought she was going to say that she'd seen through me and didn't mind. And it was about Laszlo.
    why: I don't know why him. She'd been looking at the gate all day.
    more: It's the only message I was ever given that I didn't deliver. It ought to have gone first.

  after_it_is_out:
    about: [relief]
    asked: ["How does it feel, now that it's out?", "Was it worth telling them?", "do you feel any better now its out", "how does it feel having told the truth", "do you wish you'd never told them", "do you feel lighter now it's out", "do you feel better now the messages are out", "do you feel better for owning up", "glad you owned up?", "do you feel better now they know", "do you feel better now its out", "do you feel better for telling them", "how does it feel now its out"]
    when: came_clean.felix or secret.felix == exposed
    say: I expect you were right. I keep telling people that you were. I'd just have liked to find out if I could.
    versions:
      - when: [came_clean.felix, flag.felix_told_sore]
        say: I did it, but I did it like me. Somebody's still bleeding, and I'm not allowed to bring them anything.
      - when: [came_clean.felix, variant.felix == lunches]
        say: Somebody didn't like me, and said so, and the ceiling stayed up. I keep going in to look at it.
      - when: came_clean.felix
        say: I miss her more. Isn't that odd? I'd been so busy being her.
