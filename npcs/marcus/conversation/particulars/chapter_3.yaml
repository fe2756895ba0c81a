# Small things that Marcus can be asked about what happens in and before chapter 3.

conversation:
  you_called:
    asked: ["I'm sorry I didn't get to the garden in time", "You shouted for me and I went elsewhere", "I should have been there to stop Kev", "Forgive me for leaving you with that family", "im sorry i didnt come when you called", "i heard you call and i didn't come. i'm sorry", "sorry i didnt come when you called", "im sorry, i heard you call and went to dex instead"]
    when: [chapter >= 3, played.bench_missed]
    hidden: true
    say: "You'd three of us calling, and two legs. I'd have gone to the children myself. I did keep looking at the gate, I'll own. It's done now."
    why: "I never do call, you see. I'd no notion how far it would carry."
  mending_her_end:
    asked: ["Will the name come out of the bench?", "Is her seat ruined?", "Could we rub the carving away?", "What's to be done about the cut in the wood?", "can the bench be mended", "can kev's name be sanded out or is it spoiled for good"]
    when: [chapter == 3, played.bench_missed]
    hidden: true
    say: "It'll sand out. It's only that the shine will come off with it, and she was fifty years putting that on. I've got the paper. I could start, I think, if somebody helped."
    versions:
      - when: [flag.bench_sanded]
        say: "It's out, thanks to you. It's very white. It'll weather in, a year or two; it just won't be her that does it."
        hidden: true
  why_the_bench:
    asked: ["Why does the bench matter so much?", "Which end was Odile's?", "Did she always have the same seat?", "It's more than a bit of wood to you", "You mind about that seat more than you let on", "why does that bench mean so much to you", "why was that her end of the bench", "was that where you and odile used to sit?", "whats so special about the bench", "was that her bench", "you say it doesnt matter but it obviously does"]
    when: [chapter >= 3]
    say: "She had the end by the wall, that keeps the warm, and I had the other. Six o'clock, fifty years. It's worn to her. It's the only thing left that's her shape, so I suppose it does matter."
  who_kev_was:
    asked: ["What sort of man was Kev?", "Has the fellow with the penknife gone?", "Are you angry with that picnicker?", "Shall I go after the man who did it?", "who is kev and is he still on the premises"]
    when: [chapter >= 3, played.bench_missed or played.siege_bench]
    hidden: true
    say: "A father, off the coach, with a picnic and a penknife. He's gone on it again. He was perfectly nice, that's what I couldn't get round. He only wanted to have been somewhere."
  night_visitor:
    asked: ["Did anybody use the garden door after dark?", "Was there a nurse for Odile?", "Who left a bicycle by the kitchen step?", "Do you know a Mrs Adeyemi?", "did you let the nurse in by the garden door", "did you ever see a woman come in the garden door at night", "did you ever meet a nurse coming in by the garden door"]
    when: [chapter >= 3]
    hidden: true
    say: "There was no nurse that I ever saw, nor anybody else. It was Ines mostly, and me."
    versions:
      - when: [variant.ines == nurse, secret.ines == confessed or secret.ines == exposed]
        say: "Mrs Adeyemi. I knew of her from July, and I kept the hinge oiled. I never knew who paid, and I took care not to wonder."
        hidden: true
      - when: [variant.ines == nurse, not flag.saw_agency_statement]
        say: "(He looks at a leek.) The nights were Ines's department. I'd not like to say who came and went. It's a door, people use it."
        hidden: true
      - when: [variant.ines == nurse]
        say: "(He looks at a leek.) There was somebody came, nights, from July. A kind woman, on a bicycle. I never knew who arranged it. I'd ask Ines, and I'd ask her gently."
        hidden: true
  want_them_gone:
    asked: ["Would you like the sightseers sent home?", "Have you had enough of these trippers?", "Shall we clear them all out?", "Are the visitors getting you down?", "do you want all these people gone", "want these people gone?"]
    when: [chapter == 3]
    say: "I'd not be sorry to see the backs of them. But they've come a long way, and most only want to be let in somewhere. I'd give them one good day and a bowl of something, and then wave."
  bed_by_range:
    asked: ["Why did Odile sleep in the kitchen at the end?", "Why not nurse her upstairs?", "Was she better off out of hospital?", "Whose idea was it to bring her home?", "why was her bed in the kitchen"]
    when: [chapter >= 3]
    say: "Hers. She'd not die under a hospital ceiling, and she couldn't do the stairs. The kitchen's warm, and she could see the yard and tell whose feet were whose. It may have been shorter. I'd do it again."
  practised_name:
    asked: ["Why would her signature be written out fourteen times?", "Did Odile need to rehearse her name?", "Somebody was copying her handwriting", "What do you make of the column of green ink?", "why would odile practise her own signature"]
    when: [chapter >= 3, flag.saw_agency_statement]
    hidden: true
    say: "She'd not. She did it in one go, like swatting something. If somebody's been practising, it's somebody careful, who needed it badly. I'd take that to them quietly, and not to the table."
  trampled_beds:
    asked: ["Has the garden been trodden on?", "Did the dahlias survive the trippers?", "What have the crowds done to your borders?", "Are the flowers all right?", "did they trample the dahlias", "did the crowds trample your beds", "have they trampled the dahlias"]
    when: [chapter == 3]
    say: "They've been through the dahlias, but those were over, and it's the tuber that counts. There's a path across the leeks that wasn't there yesterday. It's quite a sensible one."
  the_hour:
    asked: ["Why did you let Bezalel go on hammering after she died?", "What did you do between ten past five and six?", "You told nobody for an hour", "Why not cross the yard sooner?", "why did you wait an hour to tell bezalel he could stop"]
    when: [chapter >= 3, flag.smith_told]
    hidden: true
    say: "While he was going, she was only asleep. I sat there and listened to it, and I thought, I'll just let him finish this bit. It wasn't fair on his arm. I've never said sorry, and he's never said I should."
  not_the_leak:
    asked: ["Did you give Bezalel's secret to Frost?", "Who could have told the Post about the nights?", "Only you and the smith knew", "Were you the reporter's source?", "was it you that told the reporter about the hammering", "did you tell the reporter about the 19 nights"]
    when: [chapter == 3]
    say: "I didn't. I've never said it to Bezalel, let alone a newspaper. She had it already when she came to me. So it's somebody outside, who came near enough to hear."
  green_lighter:
    asked: ["What did you pick up from under the bench?", "Was that Odile's cigarette lighter?", "What's that you've got in your pocket?", "Will you keep the lighter?", "whose is the green lighter"]
    when: [chapter >= 3, chose.siege_bench.penknife == carry]
    hidden: true
    say: "Hers. She'd given up, you understand, so she couldn't very well ask if anyone had seen it. It still goes. I've tried it the once, and I'll not waste it."
  frost_seen_before:
    asked: ["Had you ever set eyes on Frost before?", "Was the reporter at the church that day?", "Did Odile ever mention a Nadia?", "How did that journalist get into the grounds?", "did you see nadia come over the garden wall", "did you see that reporter at the funeral", "did odile know anyone called frost", "was there a woman outside the church in the rain"]
    when: [chapter == 3]
    say: "Not that I know. Odile never said the name, and at the funeral I looked at my boots. I didn't see her get in today, either. She's like bindweed, you just find she's there."
    versions:
      - when: [variant.frost == night_desk]
        say: "Odile never said the name, and I didn't see her get in today. But there was somebody small in the church porch, at the funeral, who got wet and didn't come in. I'd not swear to the face."
  level_under_pots:
    asked: ["Did you know that Dex's level was in the greenhouse?", "Who put the spirit level under your pots?", "I found something brass among the flowerpots", "Has that tool been there thirteen years?", "did you hide dex's spirit level under the pots"]
    when: [chapter >= 3]
    hidden: true
    say: "I never hid it. There's pots at the back I've not lifted since he was twelve. That'll be the summer the dog broke the pane. I'd give it him without saying where."
  frost_questions:
    asked: ["What was it that Frost asked you this morning?", "Did the woman from the Post seem unhappy?", "I think that journalist has a grief of her own", "Where does Frost spend her nights?", "what did the reporter ask you about", "did the reporter seem sad to you", "I think that reporter has somebody dying in the hospital and I missed it", "why would she park at the hospital every night"]
    when: [chapter == 3, flag.frost_settled]
    say: "Whether Odile was awake at three, the last night. She didn't write down the answer. I thought she looked like somebody who'd left a thing undone, and it was nothing to do with a newspaper."
    versions:
      - when: [variant.frost == father]
        say: "Whether coming home shortened it, and would I do it again. She didn't write down the answer. I know that colour; it's from a chair by a bed. If she's somebody in the hospital, I'm sorry for it, and it was easy missed."
  smith_forgiveness:
    asked: ["How can I put things right with Bezalel?", "I've hurt the smith", "Will Bezalel ever trust me again?", "What does one say to him after a thing like that?", "how do i get bezalel to forgive me"]
    when: [chapter >= 3]
    hidden: true
    say: "Say it once, short, with no reasons on it. Then go in tomorrow and do whatever's heavy. He'll not tell you when it's over. You'll just find you've been handed the good hammer."
  comforting_lie:
    asked: ["Should a kind lie be left alone?", "Is the truth always worth the hurt?", "What if somebody's happier not knowing?", "Would you take away a false comfort?", "Is it ever right to leave someone a lie that comforts them?"]
    when: [chapter >= 3]
    hidden: true
    say: "I've let one or two stand. It's like ivy on a wall; it holds it up, and all the while it's getting into the mortar. If it's to come off, it had best be by whoever planted it."
  odile_on_fame:
    asked: ["What would Odile have made of the video?", "Would she have enjoyed the crowds?", "Did she ever want to be a celebrity?", "I can just hear her on all this fuss", "would she have laughed at all this fuss", "would she have liked being famous"]
    when: [chapter == 3]
    say: "She'd have laughed till she had to be thumped. Bezalel, of all people. She'd no wish to be famous herself, only obeyed. She'd have sent the cameras packing, and then worried that nobody had eaten."
  the_basses:
    asked: ["How long have you been in the choir?", "I hadn't realised you were a singer", "Where will the basses go in May?", "Will you keep up your singing?", "do you mind singing in the east wing", "how long have you sung in the choir", "i never knew you sang bass", "i didnt know you sang bass"]
    when: [chapter >= 3]
    hidden: true
    say: "Thirty years, at the back of the basses. It's mostly the one note, and I'm fond of it. I don't mention it, or people listen."
    versions:
      - when: [term.tell_choir == kept]
        say: "Thirty years, at the back of the basses. But the scout hut has steps, and there's my knee, so I've called it a day. You weren't to know. It was mostly the one note."
        hidden: true
      - when: [term.choir_east_wing == agreed]
        say: "Thirty years, at the back of the basses. I don't mind the east wing, it's on the level. We're to bring hats, and the buckets are very nearly in tune."
        hidden: true
  wren_put_out:
    asked: ["Is the wren all right after the inspector's letter?", "I'm sorry about the bird and the tearoom", "Has it found its glove again?", "Was I right about the wren?", "sorry about the wren", "did the bird get back in"]
    when: [chapter >= 3, decision.vision == tickets]
    hidden: true
    say: "It's where it always was, in the glove, complaining. It never knew there was a letter. I wish Ines hadn't had to carry it down."
    versions:
      - when: [chose.tearoom_wren.glove == evict]
        say: "It's been at the glass a good deal. It'll find a way in when the teas stop; they do. I know why you did it. It's only that it doesn't."
        hidden: true
  leeks_for_soup:
    asked: ["Could you make soup for an open day?", "Would the garden feed two thousand?", "What would you cook it in?", "Have we the vegetables for it?", "enough leeks for a crowd?"]
    when: [chapter == 3]
    say: "I've always grown too many, and now I see why. It'd take the whole bed and a good deal of water. There's a bell mould would do for a pot, if it was scrubbed."
  three_moves:
    asked: ["How do I manage with so little time in council?", "Which cousin should I see before tonight?", "There are only ten minutes at the table", "Where do I begin, to get four votes?", "how do i win with only 3 moves", "who do i talk round first"]
    when: [chapter == 3, decision.fame == none]
    say: "Do it beforehand. Celeste wants her photograph sent, Felix wants taking to the bakery, and Dex wants the birds moved. Ines wants something she can check, and that's the slowest, so I'd start there."
  ines_no_thief:
    asked: ["Do you think Ines could be dishonest?", "Had you heard about cheque 212?", "Did Odile have some big expense in the spring?", "What was going on with money in March?", "did you know about the cheque", "would ines ever steal", "did odile need a lot of money in march"]
    when: [chapter >= 3]
    hidden: true
    say: "Ines would no more steal than sprout. I was never shown any cheque. All Odile wanted in March was her own pillow and her cigarettes. Whatever it is, that child's been paying for it in sleep."
    versions:
      - when: [came_clean.ines or secret.ines == exposed]
        say: "I know what everybody knows now, and I didn't before. She never had a cent of it. I saw that light on at five all summer, and I wish I'd knocked."
        hidden: true
  her_bulbs:
    asked: ["What was in the parcel that Odile ordered?", "Will you put in the bulbs she sent for?", "It upset you, signing for that box", "She ordered flowers she'd never see", "what bulbs did she order", "where will you plant them", "what did she order, are they tulips?"]
    when: [chapter >= 3, played.parcel]
    hidden: true
    say: "Tulips, a very loud sort. She sent for them in the spring, when she knew quite well. I thought by the bench, at her end, where I'll have to look at them."
    why: "It's her way of having the last word in April."
  greenhouse_sitter:
    asked: ["Has anybody been lurking in the greenhouse?", "Have you seen Laszlo about the garden?", "Who sits on your upturned pot?", "Does their uncle ever come here?", "has laszlo been hanging around the greenhouse"]
    when: [chapter == 3]
    hidden: true
    say: "Not Laszlo; he's not been through that gate since he was small. It's the children use the greenhouse, when they want to be miserable in the warm. I knock the barrow about first, so they hear me coming."
  sunny_end:
    asked: ["Do you mind giving up half the greenhouse?", "How are your cuttings doing in the shade?", "The tearoom took your best light", "Was it hard to make room for the tables?", "do you miss the sunny end", "do you miss the sunny end of the greenhouse"]
    when: [chapter >= 3, decision.vision == tickets]
    hidden: true
    say: "I do a bit, about eleven, when it comes round. The cuttings are leaning toward the scones. I said I'd not make a fuss, and I find that takes up a good deal of the day."
  owning_up:
    asked: ["Why does it go wrong when I get them to confess?", "I pushed too hard and they clammed up", "How do I help somebody come clean?", "My meddling only does harm", "I keep trying to get them to own up to things and I only make it worse.", "i keep making things worse when i try to help", "why cant i get any of them to say it"]
    when: [chapter >= 3]
    hidden: true
    say: "You can't pull a thing up to make it grow. Get them alone first, and ask what they're afraid of, and what would help. Then, on the day, do less than you'd like. A false start's not wasted."
  foundry_girl:
    asked: ["What was Odile like when she was young?", "How was it to be brought up above the hammers?", "Did the noise of the works never bother her?", "Tell me about her as a foundry child", "what was she like as a girl growing up over the foundry"]
    when: [chapter >= 3]
    say: "She was eighteen when I came, and already shouting. You had to, in that house. She'd slept over hammers from the cradle, and never could settle without. Quiet meant there was no work in."
  who_minds_marcus_in_siege:
    asked: ["Does anybody take care of you?", "Who do you lean on?", "Is someone keeping an eye on you at home?", "You see to everybody but yourself", "who looks after you marcus"]
    when: [chapter >= 3]
    say: "Mrs Oduya listens for my boots, and Bezalel does my hoe without being asked. Odile used to tell me I looked dreadful, which kept me up to the mark. And there's you, it seems."
  bench_as_story:
    asked: ["I'm sorry I made a story of your bench", "Did you mind posing for that woman?", "I shouldn't have told strangers about you and Odile", "Was it worth it, to stop the penknife?", "I'm sorry I told those people about the bench."]
    when: [chapter >= 3, flag.bench_famous]
    hidden: true
    say: "It saved the wood, and I'd no better idea. It's only that I'd never seen it from the front. Now when I sit down I'm an old man looking at a gap."
  misshapes:
    asked: ["What does Mrs Oduya leave on your step?", "Has the bakery cut off your buns?", "Have I got you in trouble at your lodgings?", "What's a misshape?", "what are misshapes", "is your landlady giving you a hard time because of me"]
    when: [chapter >= 3]
    hidden: true
    say: "Misshapes are the buns that come out wrong. She leaves them on my step, and they taste the same. We're on good terms, so far as I know."
    versions:
      - when: [term.tell_oduya == kept or term.face_the_queue == kept]
        say: "Misshapes are the buns that come out wrong, and she leaves them on my step. After you spoke to her they all came out perfect for a while. It's not your fault. She'll drop one soon."
        hidden: true
  should_have_traded:
    asked: ["Was I wrong to let the ledger be printed?", "Ought I to have sold Frost a story?", "Could I have saved Ines?", "Did I choose badly up the tower?", "Should I have given the reporter something to protect Ines?"]
    when: [chapter == 3, flag.bad_press]
    hidden: true
    say: "You'd only other people to pay with. It would have been Bezalel, or what the children say when they're tired. I'd not have done it either. That's no help to Ines, so I'd go and sit with her."
  sold_the_nights:
    asked: ["Was I wrong to give Frost the hammering?", "I traded Bezalel for Ines", "Do you think less of me for selling his story?", "It was him or the ledger"]
    when: [chapter >= 3, flag.sold_smith]
    hidden: true
    say: "It got Ines off, and I'm glad of that. But it wasn't yours. It was hardly his; it was hers. I'd not go on explaining it to people, I'd go and tell him."
  hose_on_picnic:
    asked: ["Did you enjoy my watering the picnic?", "Was the hose too much?", "Those people were soaked", "I haven't seen you laugh like that"]
    when: [chapter >= 3, chose.siege_bench.penknife == hose]
    hidden: true
    say: "I've not laughed since September, and it hurt. Egg sandwiches all down the path. It was very wrong of you, and I've been telling the wheelbarrow."
  kev_in_pear:
    asked: ["Will the pear tree get over being carved?", "Kev cut the trunk instead", "Did you mind my sitting in her place?", "Should we do something for the bark?"]
    when: [chapter >= 3, chose.siege_bench.penknife == silence]
    hidden: true
    say: "The tree'll grow round it. He'll be a foot wide in twenty years. And I didn't mind you at her end. It wanted somebody on it."
  shut_gate_view:
    asked: ["Would you like the gate shut?", "Is Dex right to want a bolt?", "Should we hide until it's over?", "What about locking up for a week?"]
    when: [chapter == 3, decision.fame == none]
    say: "I'd be glad of the quiet, and so would Bezalel. But she never cared to see that gate shut. I could bear a week or so, if it was opened again after."
  lessons_view:
    asked: ["Should Bezalel give lessons to his admirers?", "What about a masterclass in the forge?", "Would the smith mind teaching the crowd?", "Dex wants to sell classes"]
    when: [chapter == 3, flag.workshops, decision.fame == none]
    say: "He'd teach them properly, and they'd be disappointed. They want to be shouted at, and he only does that when he means it. I'd ask him before I took any money."
  celeste_on_bench:
    asked: ["Would you mind Celeste being filmed on the bench?", "Could a crew have the garden at six?", "She wants to remember Odile for the cameras", "Could you give up your evenings for a week?"]
    when: [chapter == 3, decision.fame == none]
    hidden: true
    say: "It'd be six o'clock they wanted, for the light. I could stand in the greenhouse, I suppose. I'd say I didn't mind, so I'd be obliged if you found some other way."
  celeste_screen_test:
    asked: ["Do you think Celeste will go off to television?", "What about her screen test?", "Felix is afraid of losing her to the city", "Would she be any good on a programme?"]
    when: [chapter == 3]
    say: "She'd be good, if she forgot to try. I'd let her go for it. A thing that's kept in too small a pot only goes round and round. It's Felix I'd keep an eye on, Monday."
  plug_heard:
    asked: ["Did you hear that I pulled the plug?", "Was I right to stop the programme?", "I switched off the television people", "What would she have said about my cutting them off?"]
    when: [chapter >= 3, flag.pulled_plug]
    hidden: true
    say: "I heard the square groan, and I thought, that'll be the caretaker. She'd have done it sooner, and with the secateurs. I'm glad somebody was stood by the wall."
  asked_for_quiet:
    asked: ["Was I right to ask the viewers to stay away?", "I told the country that we're in mourning", "Celeste thinks I threw away our chance", "Did you hear what I said into the microphone?"]
    when: [chapter >= 3, flag.promised_on_air == quiet]
    hidden: true
    say: "I had it from Mrs Oduya. Somebody died here, you said. It's the first thing I've heard all week that was about us. Thank you."
  towels_seen:
    asked: ["Have you seen Ines's tea towels?", "Will five hundred cloths ever sell?", "What came over Ines, buying souvenirs?", "Would you like a GET OUT towel?"]
    when: [chapter == 3]
    say: "I've asked her to put one by. She's never done a rash thing before, and I'd like it to come up. I've only the one cup to dry."
  a_character:
    asked: ["Have the visitors been bothering you with questions?", "Did someone really ask if you were a character?", "What do the trippers say to you?", "Are you being photographed much?"]
    when: [chapter == 3]
    say: "They ask if I'm real, mostly, and where the lavatory is. One young woman wanted to know if I was a character. I've been thinking about it since, and I don't believe I am."
  dex_hand_seen:
    asked: ["Have you heard about the snipe?", "Dex has cut himself saving a drawing", "The coach party broke one of her birds", "Somebody should look at that boy's hand"]
    when: [chapter == 3, flag.wren_broken]
    hidden: true
    say: "That was my favourite, and he put his hand under it. He'll not show it to anybody who asks. Give him something to carry, and look while he's busy."
