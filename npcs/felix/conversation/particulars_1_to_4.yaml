# What Felix can be asked about the small particulars of the first four days.

conversation:
  cousin_gossip:
    about: [latest_gossip]
    asked: ["What's the latest gossip?", "Dish the dirt on the others", "Tell me something juicy", "Any scandal in the family?", "What have you heard lately?", "Spill the beans about those three", "Give me some gossip"]
    say: "Celeste's up at four, Ines isn't sleeping at all, and Dex keeps a packed bag behind the gate. It isn't very good gossip, is it? It's really only worrying, with names in."
    more: "If you want the bakery's, I've much better."
    versions:
      - when: [came_clean.ines]
        say: "Celeste's up at four, Ines has been seen to have slept, and Dex keeps a packed bag behind the gate. It isn't very good gossip, is it? It's really only worrying, with names in."
        more: "If you want the bakery's, I've much better."

  will_surprise:
    about: [reading]
    asked: ["Did the will surprise you?", "Were you expecting to inherit?", "How did you feel at the reading?", "What's it like owning a quarter?", "Did you think she'd leave it to you?", "Are you pleased with your inheritance?"]
    say: "I thought I might get the teapot. When Mr Pell said a quarter I thanked him, and went on thanking him till Ines touched my arm."
    why: "I'd never thought of it as a thing you could have some of."

  read_the_will:
    about: [pages]
    asked: ["Have you read all four hundred pages?", "Do you understand the small print?", "Did you get through the legal papers?", "What have you been signing?", "Could you follow what Pell was saying?"]
    say: "I've read the page with my name on, several times, for the tone. Ines is being sweet about the rest. Mr Pell's longing to be asked about it, if you'd like to make an old man happy."
    more: "It's page eleven. It says \"and Felix\". I think it's beautifully put."

  first_council_nerves:
    about: [first_meeting]
    asked: ["Are you nervous about the first meeting?", "What happens this evening?", "Will there be a fight tonight?", "What's on the agenda?", "Who's going to be difficult at the council?", "What do we do now?", "what happens at the meeting tonight"]
    when: chapter == 1
    say: "We all sit down and decide how to decide things. I expect it'll be lovely. Do see Dex first, though, he goes out of meetings like a cat out of a bath."
    why: "It's the first time we've been at that table without her to stop us."
    versions:
      - when: [decision.ground_rules != none]
        say: "I was, dreadfully. But we've got through the first question, and everybody's still in the room. Even Dex. I keep counting."
        why: "It's the first time we've been at this table without her to stop us."

  promised_votes:
    about: [promises]
    asked: ["Who have you promised your vote to?", "Have you said yes to all of them?", "How many of them think you're backing them?", "You've told everybody you support their idea", "Are you playing both sides?", "Did you tell Celeste and Ines the same thing?", "You can't vote for all three"]
    say: "I never promise. I say \"Oh, I do see,\" and they go away happy, and then it's evening. At the moment I should think all three are counting on me."
    why: "I mean it, while they're talking."
    more: "Do ask me on my own what it would take. I'm truer with only one face to watch."

  whose_side:
    about: [sides]
    asked: ["Whose side are you on?", "Are you with us or against us?", "Pick a side", "Where do your loyalties lie?", "Who are you backing?", "Which camp are you in?", "Are you sitting on the fence?", "whose side are you on, celeste or dex. pick one"]
    say: "Ours, all four. I know that isn't what people mean by a side."
    why: "If I pick one, there's somebody I've not picked, and I have to pass them the butter."
    versions:
      - when: chapter == 4
        say: "Ours. Of course ours. I just can't stop seeing his, it's like having a squint."
      - when: chapter == 6 and not flag.row_mended and (flag.row_hurt == felix or flag.row_sayer == felix)
        say: "I seem to be one of the sides. I've never been one before, and I can't say I'm on it."
      - when: chapter == 6 and not flag.row_mended
        say: "I keep being on the side of whichever I saw last. It was a dreadful thing to say, and I'm sorry for them both. And ours against Laszlo, if there's still an ours."

  charm_the_clerk:
    about: [charm]
    asked: ["Could you charm Mrs Abara?", "Work your magic on the woman from the county", "Try buttering up the clerk", "Can you talk her into giving us more time?", "Have you tried being nice to the official?", "Get us an extension", "Sweet-talk her for us", "can you sweet talk the council lady", "can you talk mrs abara into another chance"]
    when: chapter == 2
    say: "I've tried. I admired her gloves, and she said that they were gloves. She only wants to know who sent it and what we're for, and I can't do either of those with charm."
    more: "You might have more luck. You've a plain sort of face. I mean that so nicely."
    versions:
      - when: flag.clerk_gone
        say: "She's gone, and I never made a dent. It was like being charming to a pillar box."

  who_pays_for_tea:
    about: [running_front_room]
    asked: ["Who would pay for all the tea and biscuits?", "Can we afford your plan?", "What would your scheme cost?", "If it's free, where does the money come from?", "Who foots the bill for the urn?", "Have you done any sums?", "How does free entry cover the heating?", "if everyone gets in free how do we pay the bills", "how does free entry pay the bills", "how do we pay the bills if everyone gets in free", "if everything's free how do we pay for the urn", "if everything is free how do we make money", "how would we pay the bills if everything is free", "how would free entry pay the bills", "how would we pay the bills if everyone comes in free", "who pays if its all free", "if everythings free how do we pay the bills", "if everything's free who pays for the urn", "how would we pay the bills if its all free", "how will we make money if everything is free", "how would a free gallery pay its bills", "how would we pay the bills if everyone gets in free"]
    when: chapter >= 2
    say: "People would bring things. They do, you know, you can't stop them. And there's the jar. I haven't done what Ines would call a sum."
    why: "If I did one it might come out."
    more: "She has the real figure. She costed all four of us, and I didn't like to look."

  blaming_celeste:
    about: [suspicion]
    asked: ["Why does everyone suspect Celeste?", "Do you think Celeste forged it?", "Is it fair to blame her for the application?", "Would Celeste go behind your backs?", "They all reckon she posted it", "Is Celeste guilty?", "do you really think celeste did it", "do you honestly think celeste sent it", "why let celeste take the blame", "did you honestly think celeste sent it", "do you think celeste did it", "why did you think it was celeste", "do you still think it was celeste", "why'd you think it was celeste", "do you really think celeste sent it"]
    when: chapter == 2
    say: "It's only that it's the sort of thing she'd do. But she'd have told us by now, wouldn't she? She'd want the credit. I'm quite sure it wasn't her."
    versions:
      - when: flag.page_owned or flag.page_shielded
        say: "It wasn't her, and we'd all let her think we thought so. I'm going to take her up something on a tray."

  forgery_trouble:
    about: [forgery]
    asked: ["Are we in trouble over the forged form?", "Is faking signatures a crime?", "Will the county call the police?", "Could we be disqualified?", "What happens if nobody owns up?", "What if we lose the grant?"]
    when: chapter == 2
    say: "I'm sure nobody goes to prison. Do they? But unless whoever sent it takes it back, it's four thousand dollars gone to the drains. To the museum of them, I mean."
    versions:
      - when: flag.clerk_gone and flag.extension
        say: "We've been let off, I think. She's holding the list, so long as we choose something tonight."
      - when: flag.clerk_gone
        say: "No police. Just no money, and being thought of like that at the county."

  if_his_loses:
    about: [losing]
    asked: ["Will you mind if your plan loses?", "What's your second choice?", "What if they pick somebody else's?", "Could you live with being outvoted?", "Would you be upset if the front room's rejected?", "Which would you settle for?", "whose plan do you like best after yours", "if your front room idea loses whose will you back", "would you be hurt if they picked someone elses plan", "whats your second choice tonight", "whose plan would you pick if not yours"]
    when: chapter == 2 and decision.vision == none
    say: "I'll say that I don't mind, and you're not to believe it. Next best is a bit of everybody's. So long as the town can still walk in, I'll live."
    why: "Three of us have to lose, and I do it so nicely."

  video_comments:
    about: [comments]
    asked: ["What are people saying online?", "Have you been reading the comments?", "What's the funniest reply under the clip?", "Any nasty remarks on the internet?", "Read some out to me", "Are there trolls?", "Which comment is your favourite?"]
    when: chapter >= 3
    say: "My favourite's \"I wish he was my dad.\" There are hundreds of those. And one lady only wants to know where he got the tongs."
    more: "I've been thanking them all individually. I'm up to Tuesday night."

  on_camera:
    about: [camera_shy]
    asked: ["Do you enjoy being filmed?", "Are you camera shy?", "Would you like to be on television yourself?", "Do you get stage fright?", "Do you love the attention?", "How are you in front of a lens?", "Want to be a star?", "did you enjoy being on television", "did you enjoy being on tv"]
    when: chapter >= 3
    say: "I adore it, I'm afraid. It's like being looked at by somebody who never needs to get away. I only keep wanting to ask it about itself."
    more: "I did three years of drama. I was mostly people's friends."

  asked_the_smith:
    about: [permission]
    asked: ["Did you ask Bezalel before you agreed?", "Has the smith given permission?", "Does Bezalel know about the film crew?", "Was he consulted?", "You volunteered him without asking", "Is Bezalel cross with you about the TV?", "Will you apologise to Bezalel?", "did you ask bezalel before you said yes to the tv", "did you ask bezalel before you said yes to the telly", "did you ask bezalel before you booked the cameras", "did you ask the smith before saying yes", "did you think about bezalel at all before saying yes to live tv", "did you ask bezalel before you booked the tv"]
    when: chapter >= 3
    say: "Nobody asked him, no. I did go as far as the forge door. He was hitting something, and I thought, well, he's busy."
    why: "He'd have said no, and I'd already said yes."
    more: "I've left him some radishes. Anonymously, with a note."

  merchandise:
    about: [merchandise, tea_towels]
    asked: ["Should we sell souvenirs?", "What about GET OUT mugs?", "We could print shirts", "Merchandise would make a fortune", "Have you seen Ines's tea towels?", "Let's open a gift shop", "T-shirts and badges might sell"]
    when: chapter >= 3
    say: "Ines got there first! Five hundred tea towels with GET OUT on, out of her own money. I'd have put DO COME AGAIN on the back."
    more: "Be nice about them. It's the only rash thing she's ever done."

  flirting_frost:
    about: [flirting]
    asked: ["Do you fancy Nadia Frost?", "Were you chatting up the journalist?", "You seem sweet on that woman from the Post", "Stop flirting with the press", "Is there something between you and the reporter?", "Are you going to ask her out?"]
    when: chapter == 3
    hidden: true
    say: "Oh, no, that's just my ordinary manner. I do it to the coalman. She hasn't noticed, anyway. She looks as if she's been up for a month."
    more: "I'd like to put her to bed with a boiled egg. That's as far as it ever goes, with me."

  trusting_frost:
    about: [hatchet_job]
    asked: ["Can the reporter be trusted?", "Is Frost going to stitch us up?", "What will she write about us?", "Should I be careful with that journalist?", "Why is she really here?", "Will the article be nasty?", "what do you make of nadia frost"]
    when: chapter == 3
    say: "I like her, but I like everyone. I don't think she's come about the video. Ask the others what she asked them, it's all rather odd."
    versions:
      - when: flag.frost_settled
        say: "She's got whatever she's getting, and we'll see it in the Post. I shall read it through my fingers."

  town_and_crowds:
    about: [neighbours]
    asked: ["Are the neighbours annoyed by the crowds?", "Is Lidden cross about all these coaches?", "Have the locals complained?", "What does the bakery make of the queue?", "Are we upsetting the town?", "Nobody can park in the square", "will the town hate us", "what are the locals saying about all this", "how does the town feel about all these coaches"]
    when: chapter == 3
    say: "They're being very quiet about it, which is how Lidden screams. And they'll think it was me. I'd like to go and apologise to the bakery, if somebody came too."
    versions:
      - when: flag.bakery_squared
        say: "They were, but we've been to the bakery, and it'll have got round. The buns were worth every cent."

  how_long_fame:
    about: [fuss]
    asked: ["How long will the fuss last?", "When will all these people go home?", "Is it a flash in the pan?", "Will they still be coming next month?", "Is this going to die down?", "Are we making any money out of the crowds?"]
    when: chapter == 3
    say: "I don't suppose it'll last, and so far it's two postcards. The reporter would know, she must see a lot of us. I'm trying to meet everyone before they go."

  who_invited_laszlo:
    about: [invitation]
    asked: ["Who invited Laszlo?", "Was it you who asked your uncle here?", "Did you know he was coming?", "Who let him into the kitchen?", "Why has Laszlo turned up?", "Did you tip him off?", "Was he expected?"]
    when: chapter >= 4
    say: "Nobody asked him, that day. I certainly didn't. He was just at the gate at seven with a goose, ahead of the aunts. I may have said \"How lovely.\""
    why: "He wanted a word with each of the others before Sunday. And something else, I think."

  why_a_goose:
    about: [bird_as_bribe]
    asked: ["Why a goose, of all things?", "Is the roast a bribe?", "What did he bring food for?", "Who brings dinner to people he's threatening?", "Is he trying to soften us up?", "What's the idea behind the bird?", "Why did Laszlo bring lunch?"]
    when: chapter >= 4
    say: "Because you can't throw a man out with something of his in the oven. It's four hours, a goose. I thought it was brilliant, professionally."
    more: "And I don't suppose he often has enough people for one."

  laszlo_growing_up:
    about: [laszlo_at_christmas]
    asked: ["Did you know Laszlo when you were little?", "Did your uncle ever come for Christmas?", "Any childhood memories of him?", "Was Laszlo around in the summers?", "Was he at family gatherings?", "Do you remember Laszlo from the old days?"]
    say: "Hardly at all. He wasn't at things, not here. He was a name on the lilies, and Gran going out to the compost heap."
    more: "I used to think that every family had one."

  waiting_on_laszlo:
    about: [fussing]
    asked: ["Why are you so nice to Laszlo?", "You keep topping up his wine", "Stop waiting on him", "Why are you sucking up to your uncle?", "You two seem very friendly", "Must you pour his drinks?", "Did you have to laugh at his jokes?"]
    when: chapter == 4
    hidden: true
    say: "Was I? It's my hands. If there's a glass near me it gets filled. I'd do it for a burglar."
    why: "While he's swallowing he isn't saying anything."
    versions:
      - when: variant.felix == lunches and (secret.felix == confessed or secret.felix == exposed)
        say: "You know why. I keep thinking that if his glass is full he won't mention the Crown."

  laszlos_offers:
    about: [temptations]
    asked: ["What is Laszlo offering the others?", "Why does he want them one at a time?", "Will any of them sell to him?", "Is he trying to split you up?", "Who's most likely to give in?", "What's that white van for?"]
    when: chapter == 4
    say: "Whatever each of them wants most, I should think. He's good at knowing. I'd be in the room if I were you, or get to them first."
    why: "He only needs one of us to wobble."
    versions:
      - when: [flag.laszlo_shamed]
        say: "Nothing now, I should think. He stopped going round after lunch. Nobody's handed in a key, but I'd look in on anyone that he'd already got to."
      - when: [flag.laszlo_gone or flag.laszlo_words >= 3]
        say: "You'd have to ask them what he said. Nobody's handed in a key, but I'd look in on all three."

  if_relatives_win:
    about: [threat]
    asked: ["Could the relatives really take the place?", "Can we afford a legal battle?", "What does their letter mean for us?", "How serious is this threat?", "What would lawyers cost us?", "Might we lose the gallery to the aunts?"]
    when: chapter == 4
    say: "They can ask a court, I'm afraid, and for once we can't afford to be invited. Ines has had an estimate from Mr Pell. It's best read to her by somebody else."
    more: "I can't believe it of the aunts. Bea knitted me a hat."

  washing_up:
    about: [washing_up]
    asked: ["Who's doing the washing-up?", "I'm not doing the dishes", "Somebody has to scrub that pan", "The sink's full of greasy plates", "Your turn to wash up", "Look at the state of the oven tins", "I'll wash, you dry"]
    say: "Leave it to soak, I'll do it. I like the sink. People come and tell you things when your back's turned."
    more: "I've had two engagements and a bankruptcy over one roasting tin."
