# Small things that Marcus can be asked about what happens in and before chapter 3.

conversation:
  you_called:
    asked: ["I'm sorry I didn't get to the garden in time", "You shouted for me and I went elsewhere", "I should have been there to stop Kev", "Forgive me for leaving you with that family", "im sorry i didnt come when you called", "i heard you call and i didn't come. i'm sorry", "sorry i didnt come when you called", "im sorry, i heard you call and went to dex instead", "i heard you call and i didnt come. sorry", "i heard you call and i didn't come. i'm so sorry"]
    when: [chapter >= 3, played.bench_missed]
    hidden: true
    say: "You'd three of us calling, and two legs. I'd have gone to the children myself. I did keep looking at the gate, I'll own. It's done now."
    why: "I never do call, you see. I'd no notion how far it would carry."
  mending_her_end:
    asked: ["Will the name come out of the bench?", "Is her seat ruined?", "Could we rub the carving away?", "What's to be done about the cut in the wood?", "can the bench be mended", "can kev's name be sanded out or is it spoiled for good", "can the bench be fixed"]
    when: [chapter == 3, played.bench_missed]
    hidden: true
    say: "It'll sand out. It's only that the shine will come off with it, and she was fifty years putting that on. I've got the paper. I could start, I think, if somebody helped."
    versions:
      - when: [flag.bench_sanded]
        say: "It's out, thanks to you. It's very white. It'll weather in, a year or two; it just won't be her that does it."
        hidden: true
  why_the_bench:
    asked: ["Why does the bench matter so much?", "Which end was Odile's?", "Did she always have the same seat?", "It's more than a bit of wood to you", "You mind about that seat more than you let on", "why does that bench mean so much to you", "why was that her end of the bench", "was that where you and odile used to sit?", "whats so special about the bench", "was that her bench", "you say it doesnt matter but it obviously does", "was that yours and odiles bench", "why does her end of the bench matter so much", "was the other end of the bench hers", "tell me about her end of the bench"]
    when: [chapter >= 3]
    say: "She had the end by the wall, that keeps the warm, and I had the other. Six o'clock, fifty years. It's worn to her. It's the only thing left that's her shape, so I suppose it does matter."
    more: "A photograph only has what she looked like. That's got how she sat."
  who_kev_was:
    asked: ["What sort of man was Kev?", "Has the fellow with the penknife gone?", "Are you angry with that picnicker?", "Shall I go after the man who did it?", "who is kev and is he still on the premises", "who was this kev"]
    when: [chapter >= 3, played.bench_missed or played.siege_bench]
    hidden: true
    say: "A father, off the coach, with a picnic and a penknife. He's gone on it again. He was perfectly nice, that's what I couldn't get round. He only wanted to have been somewhere."
    more: "He took his litter home. I saw him."
  night_visitor:
    asked: ["Did anybody use the garden door after dark?", "Was there a nurse for Odile?", "Who left a bicycle by the kitchen step?", "Do you know a Mrs Adeyemi?", "did you let the nurse in by the garden door", "did you ever see a woman come in the garden door at night", "did you ever meet a nurse coming in by the garden door", "did you let mrs adeyemi in by the garden door", "did you really let mrs adeyemi in by the garden door", "Did somebody else sit with Odile at night?", "Did you ever meet a nurse here?", "Who came through the garden on a bicycle?", "Were you in on the nursing?", "did you ever let a nurse in by the garden door", "did you know about the night nurse", "did you ever see a nurse come by the garden door", "did you let a nurse in by the garden door", "was it you who let the nurse in"]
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
    why: "People will go home quite happily, once they've been fed. It's being kept out that holds them."
  bed_by_range:
    asked: ["Why did Odile sleep in the kitchen at the end?", "Why not nurse her upstairs?", "Was she better off out of hospital?", "Whose idea was it to bring her home?", "why was her bed in the kitchen", "did she die in the kitchen", "why was her bed moved downstairs"]
    when: [chapter >= 3]
    say: "It was her own idea. She'd not die under a hospital ceiling, and she couldn't do the stairs. The kitchen's warm, and she could see the yard and tell whose feet were whose. It may have been shorter. I'd do it again."
    more: "She'd say who it was before they reached the step, and what they wanted."
  practised_name:
    asked: ["Why would her signature be written out fourteen times?", "Did Odile need to rehearse her name?", "Somebody was copying her handwriting", "What do you make of the column of green ink?", "why would odile practise her own signature", "who was copying odiles signature"]
    when: [chapter >= 3, flag.saw_agency_statement]
    hidden: true
    say: "She'd not. She did it in one go, like swatting something. If somebody's been practising, it's somebody careful, who needed it badly. I'd take that to them quietly, and not to the table."
    versions:
      - when: [came_clean.ines or secret.ines == exposed]
        say: "That was Ines, getting it right. Odile did it in one go, like swatting something. Only Ines would revise for a forgery."
  trampled_beds:
    asked: ["Has the garden been trodden on?", "Did the dahlias survive the trippers?", "What have the crowds done to your borders?", "Are the flowers all right?", "did they trample the dahlias", "did the crowds trample your beds", "have they trampled the dahlias", "your poor leeks", "did the crowds trample anything", "have they trampled much", "did the crowds trample much", "how much of the garden have they trampled", "is the garden ruined", "have they trampled your leeks", "have the crowds trampled anything", "how much damage did the crowd do to the beds", "did they trample your beds", "have they trampled the leeks"]
    when: [chapter == 3]
    say: "They've been through the dahlias, but those were over, and it's the tuber that counts. There's a path across the leeks that wasn't there yesterday. It's quite a sensible one."
  the_hour:
    asked: ["Why did you let Bezalel go on hammering after she died?", "What did you do between ten past five and six?", "You told nobody for an hour", "Why not cross the yard sooner?", "why did you wait an hour to tell bezalel he could stop", "why did you wait an hour to tell bezalel", "why did you wait an hour to tell bezalel to stop", "why did you wait an hour before telling bezalel to stop"]
    when: [chapter >= 3, flag.smith_told]
    hidden: true
    say: "While he was going, she was only asleep. I sat there and listened to it, and I thought, I'll just let him finish this bit. It wasn't fair on his arm. I've never said sorry, and he's never said I should."
    more: "It was getting light when I went across. I said he could stop, and that was all either of us said."
    versions:
      - when: [mood.marcus == cautious]
        say: "That's between me and Bezalel."
  not_the_leak:
    asked: ["Did you give Bezalel's secret to Frost?", "Who could have told the Post about the nights?", "Only you and the smith knew", "Were you the reporter's source?", "was it you that told the reporter about the hammering", "did you tell the reporter about the 19 nights", "who could have told the reporter", "did you tell that reporter about bezalel", "did you tell the reporter about the hammering"]
    when: [chapter == 3]
    say: "I didn't. I've never said it to Bezalel, let alone a newspaper. She had it already when she came to me. So it's somebody outside, who came near enough to hear."
  green_lighter:
    asked: ["What did you pick up from under the bench?", "Was that Odile's cigarette lighter?", "What's that you've got in your pocket?", "Will you keep the lighter?", "whose is the green lighter", "was that her lighter"]
    when: [chapter >= 3, chose.siege_bench.penknife == carry]
    hidden: true
    say: "Hers. She'd given up, you understand, so she couldn't very well ask if anyone had seen it. It still goes. I've tried it the once, and I'll not waste it."
    more: "It's in the top pocket, with the short string."
  frost_seen_before:
    asked: ["Had you ever set eyes on Frost before?", "Was the reporter at the church that day?", "Did Odile ever mention a Nadia?", "How did that journalist get into the grounds?", "did you see nadia come over the garden wall", "did you see that reporter at the funeral", "did odile know anyone called frost", "was there a woman outside the church in the rain", "i think nadia frost has been here before. do you recognise her", "does the name nadia frost mean anything to you", "did you see the reporter come over the wall", "seen that reporter before?", "did you see a woman in the church porch at the funeral", "do you know who nadia frost is", "did you notice a stranger outside the church"]
    when: [chapter == 3]
    say: "Not that I know. Odile never said the name, and at the funeral I looked at my boots. I didn't see her get in today, either. She's like bindweed, you just find she's there."
    more: "She'd make a good gardener. She waits."
    versions:
      - when: [variant.frost == night_desk]
        say: "Odile never said the name, and I didn't see her get in today. But there was somebody small in the church porch, at the funeral, who got wet and didn't come in. I'd not swear to the face."
  level_under_pots:
    asked: ["Did you know that Dex's level was in the greenhouse?", "Who put the spirit level under your pots?", "I found something brass among the flowerpots", "Has that tool been there thirteen years?", "did you hide dex's spirit level under the pots", "did you know dexs spirit level was under your pots", "how did dex's level end up under your pots", "why did you have dex's spirit level"]
    when: [chapter >= 3]
    hidden: true
    say: "I never hid it. There's pots at the back I've not lifted since he was twelve. That'll be the summer the dog broke the pane. I'd give it him without saying where."
  frost_questions:
    asked: ["What was it that Frost asked you this morning?", "Did the woman from the Post seem unhappy?", "I think that journalist has a grief of her own", "Where does Frost spend her nights?", "what did the reporter ask you about", "did the reporter seem sad to you", "I think that reporter has somebody dying in the hospital and I missed it", "why would she park at the hospital every night", "did nadia frost come and talk to you", "what did that reporter talk to you about", "did you talk to the reporter", "did the reporter bother you", "why do you think that reporter really came"]
    when: [chapter == 3, flag.frost_settled]
    say: "Whether Odile was awake at three, the last night. She didn't write down the answer. I thought she looked like somebody who'd left a thing undone, and it was nothing to do with a newspaper."
    versions:
      - when: [variant.frost == father]
        say: "Whether coming home shortened it, and would I do it again. She didn't write down the answer. I know that colour; it's from a chair by a bed. If she's somebody in the hospital, I'm sorry for it, and it was easy missed."
  smith_forgiveness:
    asked: ["How can I put things right with Bezalel?", "I've hurt the smith", "Will Bezalel ever trust me again?", "What does one say to him after a thing like that?", "how do i get bezalel to forgive me", "how do i make things right with bezalel", "how do i make it right with bezalel"]
    when: [chapter >= 3]
    hidden: true
    say: "Say it once, short, with no reasons on it. Then go in tomorrow and do whatever's heavy. He'll not tell you when it's over. You'll just find you've been handed the good hammer."
    why: "He can't tell much from talk. He can tell from who's there in the morning."
  comforting_lie:
    asked: ["Should a kind lie be left alone?", "Is the truth always worth the hurt?", "What if somebody's happier not knowing?", "Would you take away a false comfort?", "Is it ever right to leave someone a lie that comforts them?"]
    when: [chapter >= 3]
    hidden: true
    say: "I've let one or two stand. It's like ivy on a wall; it holds it up, and all the while it's getting into the mortar. If it's to come off, it had best be by whoever planted it."
    why: "Pulled off by anybody else, it takes the wall with it."
  the_basses:
    asked: ["How long have you been in the choir?", "I hadn't realised you were a singer", "Where will the basses go in May?", "Will you keep up your singing?", "do you mind singing in the east wing", "how long have you sung in the choir", "i never knew you sang bass", "i didnt know you sang bass", "what did the basses sing in may", "are you in the choir", "i hear you sing bass", "are you really in the choir"]
    when: [chapter >= 3]
    hidden: true
    say: "Thirty years, at the back of the basses, out of the wind. It's mostly the one note, and I'm fond of it. I don't mention it, or people listen."
    more: "I'm told I'm missed when I have a cold. They can't say what's different."
    versions:
      - when: [term.tell_choir == kept]
        say: "Thirty years, at the back of the basses, out of the wind. But the scout hut has steps, and there's my knee, so I've called it a day. You weren't to know. It was mostly the one note."
        hidden: true
      - when: [term.choir_east_wing == agreed]
        say: "Thirty years, at the back of the basses, out of the wind. I don't mind the east wing, it's on the level. We're to bring hats, and the buckets are very nearly in tune."
        hidden: true
  wren_put_out:
    asked: ["Is the wren all right after the inspector's letter?", "I'm sorry about the bird and the tearoom", "Has it found its glove again?", "Was I right about the wren?", "sorry about the wren", "did the bird get back in", "has the bird found its way back", "has the wren found her way back in", "has the wren come back", "hows the wren", "did the wren come back"]
    when: [chapter >= 3, decision.vision == tickets]
    hidden: true
    say: "It's where it always was, in the glove, complaining. It never knew there was a letter. I wish Ines hadn't had to carry it down."
    versions:
      - when: [chapter == 3, not played.tearoom_wren, not missed.tearoom_wren]
        say: "It's where it always was, in the glove, complaining. If there's a letter, it's not been told, and I'd as soon it wasn't."
      - when: [chapter >= 4, chose.tearoom_wren.glove == evict]
        say: "It found a way back in, as I thought it would. It's not forgotten. It waits till there's a tray going by."
      - when: [chose.tearoom_wren.glove == evict]
        say: "It's been at the glass a good deal. It'll find a way in when the teas stop; they do. I know why you did it. It's only that it doesn't."
        hidden: true
  leeks_for_soup:
    asked: ["Could you make soup for an open day?", "Would the garden feed two thousand?", "What would you cook it in?", "Have we the vegetables for it?", "enough leeks for a crowd?", "have we got enough leeks for soup", "have we enough leeks for soup", "could you grow enough leeks for two thousand bowls of soup", "have we enough leeks for a soup day"]
    when: [chapter == 3]
    say: "I've always grown too many, and now I see why. It'd take the whole bed and a good deal of water. There's a bell mould would do for a pot, if it was scrubbed."
  three_moves:
    asked: ["How do I manage with so little time in council?", "Which cousin should I see before tonight?", "There are only ten minutes at the table", "Where do I begin, to get four votes?", "how do i win with only 3 moves", "who do i talk round first"]
    when: [chapter == 3, decision.fame == none]
    say: "Do it beforehand. Celeste wants her photograph sent, Felix wants taking to the bakery, and Dex wants the birds moved. Ines wants something she can check, and that's the slowest, so I'd start there."
    versions:
      - when: [flag.portrait_sent or flag.bakery_squared or flag.drawings_safe]
        say: "Do it beforehand, as you've been doing. There's Celeste's photograph, Felix and the bakery, and Dex's birds; see to any that's left. Ines wants something she can check, and that's the slowest."
  ines_no_thief:
    asked: ["Do you think Ines could be dishonest?", "Had you heard about cheque 212?", "Did Odile have some big expense in the spring?", "What was going on with money in March?", "did you know about the cheque", "would ines ever steal", "did odile need a lot of money in march", "do you know what odile spent money on in march"]
    when: [chapter >= 3]
    hidden: true
    say: "Ines would no more steal than sprout. I was never shown any cheque. All Odile wanted in March was her own pillow and her cigarettes. Whatever it is, that child's been paying for it in sleep."
    why: "She once walked back from the bus to return a pencil."
    versions:
      - when: [came_clean.ines or secret.ines == exposed]
        say: "I know what everybody knows now, and I didn't before. She never had a cent of it. I saw that light on at five all summer, and I wish I'd knocked."
        hidden: true
  her_bulbs:
    asked: ["What was in the parcel that Odile ordered?", "Will you put in the bulbs she sent for?", "It upset you, signing for that box", "She ordered flowers she'd never see", "what bulbs did she order", "where will you plant them", "what did she order, are they tulips?", "What was in the parcel you signed for?", "Did Odile order those bulbs?", "Will you plant what came in the post?", "That delivery upset you", "Odile ordered bulbs for next year?", "That delivery shook you", "What's troubling you, since the post came?", "i heard her bulbs came. are you alright?", "Where will Odile's bulbs go?", "What did she send for in that parcel?", "Did she realise she'd miss them flowering?", "Why order for a spring she wouldn't see?", "what sort of bulbs did she order", "do you think she knew she wouldnt see them come up", "are you going to plant them", "what will you do with her bulbs", "where will you put her bulbs"]
    when: [played.parcel]
    hidden: true
    say: "Bulbs. Tulips, a very loud sort. She sent for them in the spring, when she knew quite well. I'll put them by the bench, at her end, where I'll have to look at them."
    why: "It's her way of having the last word in April."
    more: "She's put \"deeper than you think\" on the order form."
    versions:
      - when: [chapter >= 5]
        say: "Tulips, a very loud sort. She sent for them in the spring, when she knew quite well. They're in by the bench, at her end, where I have to look at them."
        why: "It's her way of having the last word."
        more: "She'd put \"deeper than you think\" on the order form."
  greenhouse_sitter:
    asked: ["Has anybody been lurking in the greenhouse?", "Have you seen Laszlo about the garden?", "Who sits on your upturned pot?", "Does their uncle ever come here?", "has laszlo been hanging around the greenhouse"]
    when: [chapter == 3]
    hidden: true
    say: "Not Laszlo; he's not been through that gate since he was small. It's the children use the greenhouse, when they want to be miserable in the warm. I knock the barrow about first, so they hear me coming."
  owning_up:
    asked: ["Why does it go wrong when I get them to confess?", "I pushed too hard and they clammed up", "How do I help somebody come clean?", "My meddling only does harm", "I keep trying to get them to own up to things and I only make it worse.", "i keep making things worse when i try to help", "why cant i get any of them to say it", "how do you get someone to own up to something", "how do you help someone own up when they keep losing their nerve", "how do i get celeste to tell the truth", "every one of these kids has a secret and i cant get any of them to spit it out", "every time i try to help one of them i make it worse"]
    when: [chapter >= 3]
    hidden: true
    say: "You can't pull a thing up to make it grow. Get them alone first, and ask what they're afraid of, and what would help. Then, on the day, do less than you'd like. A false start's not wasted."
    why: "They've to feel it was their own idea, or it's only being caught with a longer run-up."
  bench_as_story:
    asked: ["I'm sorry I made a story of your bench", "Did you mind posing for that woman?", "I shouldn't have told strangers about you and Odile", "Was it worth it, to stop the penknife?", "I'm sorry I told those people about the bench.", "should i not have told that family about the bench", "im sorry about the photo on the bench", "did i do wrong telling that family"]
    when: [chapter >= 3, flag.bench_famous]
    hidden: true
    say: "It saved the wood, and I'd no better idea. It's only that I'd never seen it from the front. Now when I sit down I'm an old man looking at a gap."
    more: "It's a foot, the gap. One lady measured it."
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
    asked: ["Was I wrong to let the ledger be printed?", "Ought I to have sold Frost a story?", "Could I have saved Ines?", "Did I choose badly up the tower?", "Should I have given the reporter something to protect Ines?", "did i do right by ines"]
    when: [chapter == 3, flag.bad_press]
    hidden: true
    say: "You'd only other people to pay with. It would have been Bezalel, or what the children say when they're tired. I'd not have done it either. That's no help to Ines, so I'd go and sit with her."
  sold_the_nights:
    asked: ["Was I wrong to give Frost the hammering?", "I traded Bezalel for Ines", "Do you think less of me for selling his story?", "It was him or the ledger"]
    when: [chapter >= 3, flag.sold_smith]
    hidden: true
    say: "It got Ines off, and I'm glad of that. But it wasn't yours. It was hardly his; it was hers. I'd not go on explaining it to people, I'd go and tell him."
    why: "He'll have heard already. But he'll notice who came and who waited to be found."
  hose_on_picnic:
    asked: ["Did you enjoy my watering the picnic?", "Was the hose too much?", "Those people were soaked", "I haven't seen you laugh like that", "that hose was the most fun ive had here", "did you enjoy the hose", "did you enjoy the hose as much as i did"]
    when: [chapter >= 3, chose.siege_bench.penknife == hose]
    hidden: true
    say: "I'd not laughed since September, and it hurt. Egg sandwiches all down the path. It was very wrong of you, and I've been telling the wheelbarrow."
    more: "You've a good even spray. I'd not have thought to do the flask."
  kev_in_pear:
    asked: ["Will the pear tree get over being carved?", "Kev cut the trunk instead", "Did you mind my sitting in her place?", "Should we do something for the bark?"]
    when: [chapter >= 3, chose.siege_bench.penknife == silence]
    hidden: true
    say: "The tree'll grow round it. He'll be a foot wide in twenty years. And I didn't mind you at her end. It wanted somebody on it."
  shut_gate_view:
    asked: ["Would you like the gate shut?", "Is Dex right to want a bolt?", "Should we hide until it's over?", "What about locking up for a week?", "should we just shut the gate", "would you shut the gate if it were up to you", "would you rather we just locked the gate", "should we just shut the gates", "would you rather we shut the gates"]
    when: [chapter == 3, decision.fame == none]
    say: "I'd be glad of the quiet, and so would Bezalel. But she never cared to see that gate shut. I could bear a week or so, if it was opened again after."
    why: "She thought there might be somebody coming."
  lessons_view:
    asked: ["Should Bezalel give lessons to his admirers?", "What about a masterclass in the forge?", "Would the smith mind teaching the crowd?", "Dex wants to sell classes"]
    when: [chapter == 3, flag.workshops, decision.fame == none]
    say: "He'd teach them properly, and they'd be disappointed. They want to be shouted at, and he only does that when he means it. I'd ask him before I took any money."
  celeste_on_bench:
    asked: ["Would you mind Celeste being filmed on the bench?", "Could a crew have the garden at six?", "She wants to remember Odile for the cameras", "Could you give up your evenings for a week?", "would you mind cameras in the garden"]
    when: [chapter == 3, decision.fame == none]
    hidden: true
    say: "It'd be six o'clock they wanted, for the light. I could stand in the greenhouse, I suppose. I'd say I didn't mind, so I'd be obliged if you found some other way."
  celeste_screen_test:
    asked: ["Do you think Celeste will go off to television?", "What about her screen test?", "Felix is afraid of losing her to the city", "Would she be any good on a programme?"]
    when: [chapter == 3]
    say: "She'd be good, if she forgot to try. I'd let her go for it. A thing that's kept in too small a pot only goes round and round. It's Felix I'd keep an eye on, Monday."
    why: "He's never had to be in a room without her to agree with."
    versions:
      - when: [term.test_cancelled == agreed]
        say: "Not now. She'd have been good, if she forgot to try. I'd go gently with her, Monday."
  plug_heard:
    asked: ["Did you hear that I pulled the plug?", "Was I right to stop the programme?", "I switched off the television people", "What would she have said about my cutting them off?"]
    when: [chapter >= 3, flag.pulled_plug]
    hidden: true
    say: "I heard the square groan, and I thought, that'll be the caretaker. She'd have done it sooner, and with the secateurs. I'm glad somebody was stood by the wall."
  asked_for_quiet:
    asked: ["Was I right to ask the viewers to stay away?", "I told the country that we're in mourning", "Celeste thinks I threw away our chance", "Did you hear what I said into the microphone?", "was i wrong to tell the whole country to go away"]
    when: [chapter >= 3, flag.promised_on_air == quiet]
    hidden: true
    say: "I had it from Mrs Oduya. Somebody died here, you said. It was the first thing I'd heard all week that was about us. Thank you."
  towels_seen:
    asked: ["Have you seen Ines's tea towels?", "Will five hundred cloths ever sell?", "What came over Ines, buying souvenirs?", "Would you like a GET OUT towel?"]
    when: [chapter == 3]
    say: "I've asked her to put one by. She's never done a rash thing before, and I'd like it to come up. I've only the one cup to dry."
  a_character:
    asked: ["Have the visitors been bothering you with questions?", "Did someone really ask if you were a character?", "What do the trippers say to you?", "Are you being photographed much?"]
    when: [chapter == 3]
    say: "They ask if I'm real, mostly, and where the lavatory is. One young woman wanted to know if I was a character. I've been thinking about it since, and I don't believe I am."
    more: "She said that was just what one would say."
  dex_hand_seen:
    asked: ["Have you heard about the snipe?", "Dex has cut himself saving a drawing", "The coach party broke one of her birds", "Somebody should look at that boy's hand"]
    when: [chapter == 3, flag.wren_broken]
    hidden: true
    say: "That was my favourite, and he put his hand under it. He'll not show it to anybody who asks. Give him something to carry, and look while he's busy."

  wren_glove_3:
    asked: ["Whose glove does the wren nest in?", "How long has that bird been in the greenhouse?", "Is it the same wren every year?", "Why a gardening glove?", "how long has the wren lived in that glove", "whose glove is the wren living in", "whose glove is it nesting in"]
    when: [chapter >= 3]
    say: "It's one of mine, a left. I put it down behind the big pots the week she went, and when I came back for it, it swore at me. I've not liked to press the matter."
    more: "I've been a glove short ever since. You get used to a cold hand."
  cuttings_moved_3:
    asked: ["How are the cuttings since the tearoom came?", "Where did you put your pots?", "Will the young plants live in the shade?", "Have you lost any seedlings?", "did your cuttings survive the move", "how are your cuttings doing", "where have your cuttings ended up", "how are your cuttings doing without the sun", "how are the cuttings doing without the sun"]
    when: [chapter == 3, decision.vision == tickets]
    hidden: true
    say: "They're down the shady end, on the floor, mostly. They've not died, but they've stopped. I'll know by February. About half, I should think, and I'll keep the labels."
    more: "I turn them every morning, so they all get a look at the light."
  never_complained_3:
    asked: ["Why do you never complain?", "You should speak up when you mind something", "Why didn't you object at the time?", "It's all right to make a fuss, Marcus", "why didnt you say anything about the greenhouse", "why did you never say you minded about the greenhouse", "you're allowed to complain you know", "why didnt you say anything about losing the greenhouse", "why dont you ever complain"]
    when: [chapter == 3]
    hidden: true
    say: "It's so seldom that all four agree on something. I'd not be the one to tread on it. I do mind things. I take them down the garden and mind them there."
    why: "I spoke up once, and was listened to. It's put me off."
  night_telephone_3:
    asked: ["Did Odile use the telephone in the night?", "Was she ringing anybody in the small hours?", "Did she make a call before the end?", "Who was she talking to while you dozed?", "did she talk to someone on the phone at night", "did you know about her phone calls at night", "who did she ring at night", "did you hear her ring someone that friday", "who did odile phone when she couldnt sleep"]
    when: [chapter == 3]
    hidden: true
    say: "Not that I ever saw or heard. She'd little enough breath for the people in the room. She lay and listened to the yard, mostly."
    more: "She never cared for the thing. It let people answer back."
    versions:
      - when: [variant.frost == night_desk, flag.frost_understood]
        say: "So it was Miss Frost. I never saw her at it, but I'd drop off in that chair, and the telephone wasn't always where I'd left it. I'm glad she'd somebody to be rude to."
        hidden: true
      - when: [variant.frost == night_desk]
        say: "I never saw her at it. But I'd drop off in that chair, I'm ashamed to say, and the telephone wasn't always where I'd left it. I couldn't tell you who. Somebody who's up at that hour."
        hidden: true
  wren_sorry_3:
    asked: ["I feel dreadful for putting the wren out", "Have you forgiven me for moving the glove?", "Do you hold the bird against me?", "I chose the teas over your wren", "im sorry about the wren", "are you speaking to me after the wren", "are you cross with me", "i feel awful about the wren"]
    when: [chapter == 3, chose.tearoom_wren.glove == evict]
    hidden: true
    say: "I'm speaking to you. I was a bit quiet, this morning, but that was the noise on the glass. You'd three hundred wanting tea and Ines's face to look at. It's good of you to come and say."
    more: "It'll be back in when they've gone. It bears a grudge better than I do."
  knew_messages_3:
    asked: ["Had you guessed that Felix invented the messages?", "Why didn't you say that those weren't her words?", "Did you believe what he brought from her bedside?", "You were outside the window that Thursday", "did you know felix made those messages up", "Did you see through Felix's messages?", "Had you doubts about what Felix brought out?", "Why didn't you expose Felix?", "Did those messages sound like her?", "did you guess felix had made up the messages"]
    when: [chapter >= 3, variant.felix == messages, secret.felix == confessed or secret.felix == exposed or came_clean.felix]
    hidden: true
    say: "I'd a fair idea. He was in there two minutes, and she'd breath for about five words. But I saw them get theirs, and I hadn't the heart. They were good messages. She ought to have sent them."
    private: true
    why: "It was the only thing that came up well, that week."
    more: "I don't pull a thing up because it's seeded itself."
  choir_steps_3:
    asked: ["Would you go back to the choir with an arm to lean on?", "I'm sorry that I cost you your singing", "Could I get you up to the scout hut?", "Don't give up the basses for my sake", "im sorry about the choir", "would you keep singing if i helped with the steps"]
    when: [chapter == 3, term.tell_choir == kept]
    hidden: true
    say: "That's kind, and you weren't to know. But I'd not like to be carried in to sing one note. Thirty years is a fair run. I do it in the greenhouse now, and the wren takes the top line."
    more: "If they're ever on the level again, I dare say I'd wander in."
  foot_apart_3:
    asked: ["Why did you and Odile leave a gap on the bench?", "Did you never sit any closer?", "All those years with twelve inches between you", "What was the space in the middle for?", "why always a foot apart", "why sit a foot apart", "fifty years a foot apart and you never once shuffled over?", "Fifty years is a long time to sit a foot apart."]
    when: [chapter >= 3]
    say: "It's where the ashtray went, to begin with. Then it was just the distance. You plant two things a foot apart and they both do. Fifty years, and it never seemed long. It was only ever the one evening."
    why: "Any nearer and we'd have had to say something."
    versions:
      - when: [mood.marcus == cautious]
        say: "It suited us. I like a bit of room."
  posing_3:
    asked: ["Why did you let that woman photograph you?", "You could have refused to sit for the picture", "Did it upset you, looking at the gap for a camera?", "I ought to have stopped her snapshot", "you didnt have to pose for that photo", "shouldnt have let them take that photo", "why did you pose for that photo if you hated it", "you ok after the bench thing", "im sorry they made you pose for that picture"]
    when: [chapter == 3, flag.bench_famous]
    hidden: true
    say: "She was crying, and he'd put the knife away. It seemed the least I could do. It took three tries, and by the third I wasn't pretending. I'm all right. I'd just not looked at it on purpose before."
    more: "It's not your fault. She'd have asked whoever told it."
  who_was_in_room_3:
    asked: ["Who else was there when Odile died?", "Were any of the cousins at the bedside?", "Was Felix with her at the end?", "Did the children see her go?", "was felix in the room when she died"]
    when: [chapter >= 3]
    say: "Only me. Felix had looked in on the Thursday, and Celeste came at ten the night before, when she was asleep. Ines was in bed, for once, and Dex was on the roof. They each think they should have been there."
    more: "She'd not have gone with them watching. She never could do a thing in front of people."
  her_way_with_crowd_3:
    asked: ["How would Odile have handled this crowd?", "What would she say to the cameras?", "Would she have opened the gate or barred it?", "How did she deal with television people?", "what would odile do with all these people", "what would she have done with all these people", "what would odile have done with a tv crew", "what would odile have done with a crowd", "what would odile have made of the television", "what would odile have made of all these people", "what would she have done with a crowd like this", "what would odile do about all these people", "What would Odile have made of the video?", "Would she have enjoyed the crowds?", "Did she ever want to be a celebrity?", "I can just hear her on all this fuss", "would she have laughed at all this fuss", "would she have liked being famous"]
    when: [chapter == 3]
    say: "Sent the cameras packing, and then fretted about the people, who'd come all that way. She couldn't abide being looked at, and she couldn't abide anybody going off unfed. Ask me about the television, some time when it's quiet."
    more: "It's not guessing. It's happened before."
    why: "She'd no wish to be famous, only obeyed. She'd have laughed at its being Bezalel, though, till she had to be thumped."
    versions:
      - when: [knows.she_said_no]
        say: "What she did in eighty-eight, I should think. Sent the vans off with a flea in their ear, lain awake, and then had everybody in for soup."
  kev_said_3:
    asked: ["How did Kev answer you?", "Was the man with the penknife rude?", "Didn't he listen when you asked?", "What did you say to try and stop him?", "what did kev say when you asked him to stop"]
    when: [chapter == 3, played.bench_missed]
    hidden: true
    say: "He said, \"Won't be a minute, grandad.\" Quite friendly. The second time he didn't hear, he was doing the V. I said it was somebody's seat, and he said he'd not be long in it."
    more: "I couldn't seem to say why it mattered. I've thought of it since."
  enough_to_eat_3:
    asked: ["Are you eating properly, Marcus?", "Do you go hungry without the bakery's leftovers?", "Shall I bring you some bread?", "What are you living on?", "are you getting enough to eat without the misshapes"]
    when: [chapter == 3]
    say: "I've bread and cheese, and I'm never more than a yard from a leek. You're not to fret. Buns are more by way of being spoken to than fed."
    more: "I'd not say no to the end of Felix's cake."
  she_knew_smith_3:
    asked: ["Did Odile know who was hammering for her?", "Did she realise that the noise was on purpose?", "Did she ever speak of Bezalel's nights?", "Was she grateful to the smith?", "did she know it was him hammering for her"]
    when: [chapter >= 3]
    say: "Oh, she knew. She'd know his stroke in her sleep, and did. \"That man,\" she'd say, as if he was doing it to spite her. She never thanked him, and he never stopped. They understood each other very well."
    private: true
    why: "If she'd thanked him he'd have had to have done it."
  hurt_everybody_3:
    asked: ["I've let them all down today", "Whatever I do, somebody suffers for it", "I can't help one without harming another", "Everyone is sore at me", "i seem to have hurt everybody today"]
    when: [chapter == 3]
    hidden: true
    say: "It was that sort of day. There were three calling and one of you, and that was only the morning. You've not hurt anybody on purpose, and they know the difference. Pick the worst, and go and say so."
    more: "The rest will keep till tomorrow. Most things do."
    versions:
      - when: [not flag.siege]
        say: "It's early yet to have managed all of them. You've not hurt anybody on purpose, and they know the difference. Pick the worst, and go and say so."
  top_shelf_3:
    asked: ["Has Dex been keeping something in the greenhouse?", "Do you know about the plasterboard folder?", "What's drying up above the pots?", "Did you never peep at what he put there?", "what's kept on the top shelf of your greenhouse, do you ever look", "did you know dex was hiding herons in your greenhouse", "did you know dex hid his drawings in your greenhouse"]
    when: [chapter == 3, variant.dex == ruined, at.spoiled_heron == garden or flag.saw_spoiled_heron]
    hidden: true
    say: "I've not had my arm above my shoulder for some years, so the top shelf's anybody's. I know Dex comes in of an evening, with clean hands. I thought, that's something he's not ready with, and I watered round it."
    more: "You don't lift a pot to see how the roots are doing."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "I knew he'd something put by. I find pencil shavings, and I know whose. I never looked. Sixty-one, they tell me. I've known people do less for the living."
        hidden: true
  sit_a_minute_3:
    asked: ["Have a rest, Marcus, you're worn out", "Take the weight off that knee", "You've been on your feet since five", "You look all in", "you sit down a minute, you look done in"]
    when: [chapter == 3]
    say: "I am, a bit. It's being looked at; it takes it out of you more than digging. I'll lean a minute, if you'll stop with me. If I sit I'll be photographed."
    more: "There. That's as good as a drop of rain. The knee needn't know."
  wanted_fetching_3:
    asked: ["What did you ask me to bring you?", "Remind me of your errand", "Was there something that you needed from indoors?", "What had you left in the office?", "what was it you wanted fetching"]
    when: [chapter == 3]
    hidden: true
    say: "Her secateurs, it would have been. They were in the office, where she opened the post with them, and I don't go in. If you've brought them already, then it's nothing, and I'm obliged."
    why: "They're a good pair, and she was ruining the edge."
  watch_in_hand_3:
    asked: ["Why did you have your watch out that night?", "Were you timing her breathing?", "How do you know that it was ten past five?", "You sat there with the time in your hand", "why were you holding your watch"]
    when: [chapter >= 3]
    hidden: true
    say: "I was counting her breaths, to begin with. Then it was something to hold that was going. And I knew Ines would want the time. Ten past five. I've not wound it so carefully since."
    more: "I couldn't hold her hand. She'd have woken and asked what I wanted."
    versions:
      - when: [mood.marcus == cautious]
        say: "Somebody had to know the time."
  fountain_pen_3:
    asked: ["Odile's pen has turned up", "Who did she accuse of taking her pen?", "The green ink pen was in the kitchen all along", "So nobody stole it after all", "i found her fountain pen behind the dresser", "did she accuse you of taking the pen"]
    when: [chapter >= 3]
    hidden: true
    say: "Behind the dresser, was it? She had three people for that pen, and I was the second. She'll have known by the next day where it went. She'd sooner have lost a pen than gone first."
    more: "Keep it by you. It only does green."
  tell_about_heron_3:
    asked: ["Ought I to give Dex away over the drawing?", "I know what became of the heron; what now?", "Is it my place to tell his cousins?", "Should I keep quiet about the missing bird?", "should i tell the others about the heron"]
    when: [chapter == 3, flag.saw_heron or flag.saw_spoiled_heron or secret.dex != hidden]
    hidden: true
    say: "I'd not. Go to Dex, on his own, with something to carry. If it comes from him it's a bad afternoon. If it comes from you, he'll be on the six o'clock bus."
    private: true
    more: "He's wanting to be asked. He's been wanting since June."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "They've had it now, so there's nothing to keep. All that's left is to see he's still here at breakfast."
        hidden: true
  hose_instead_3:
    asked: ["Was there a better way to shift the picnic?", "Would you rather that I'd soaked them?", "Did I handle the family on the bench all right?", "I wish I'd been fiercer with that penknife man", "should i have just turned the hose on kev"]
    when: [chapter == 3, played.siege_bench, chose.siege_bench.penknife != hose]
    hidden: true
    say: "I'll not say I didn't look at the tap. She'd have used it. But they were nice people, and the bench is whole, and you came when I called. I'd not go digging it up to see if it could've been planted better."
    more: "There's always another coach."
  tried_the_tea_3:
    asked: ["Have you been a customer in the tearoom?", "Are Ines's scones any good?", "What's it like, having teas among your pots?", "Did you pay for a cup?", "have you tried the tea at least"]
    when: [chapter == 3, decision.vision == tickets]
    hidden: true
    say: "I had a cup, the first day. I paid, and Ines rang it up, and we both looked at the till. It's good tea. It's odd to sit where the geraniums were and be asked if I've finished."
    more: "She'd put the two sugars in without asking."
  feud_how_bad_3:
    asked: ["Was I wrong to give Frost the family gossip?", "Will they forgive me for FOUR AT WAR?", "I repeated their private remarks to a reporter", "How much harm has that article done?", "i told the paper what the cousins say about each other. how bad is that"]
    when: [chapter == 3, flag.sold_feud]
    hidden: true
    say: "It's bad enough. They said those things to you because you're where things stop. It saved Ines, and it spared Bezalel, so I see why. Go round and own it, before they've to ask. They'll be careful of you for a while."
    more: "It's a hard frost, not a felling."
  see_it_through_3:
    asked: ["Would you think less of me if I gave up?", "What if I can't see this to the end?", "I may not last the course with these four", "Did you mean it when you asked if I'd stay?", "you asked if i'd see it through. would you blame me if i didn't"]
    when: [chapter == 3]
    hidden: true
    say: "I'd not blame you. I asked because nobody had, and it's no use as a question if there's only the one answer. I'd be sorry, and so would they, about a week after. Don't decide on a day like this."
    why: "She'd no right to ask it. I told her so, and I fetched the ink."
  hospital_parking_3:
    asked: ["What do the car park stubs in Frost's wallet mean?", "Why does the reporter spend her nights at the hospital?", "In at nine and out at six, twelve times over", "Why would she hide where she's been?", "why would someone park at the hospital every night and lie about it", "why would someone be at the hospital every night"]
    when: [chapter == 3, variant.frost == father, flag.read_frost_wallet]
    hidden: true
    say: "In at night and out at six. That's a chair by a bed, that is. And she asked me whether coming home shortened it. You'd lie about it because if you say it aloud, it's so."
    more: "It's not me that needs telling. Say it to her, gently."
    versions:
      - when: [flag.frost_settled]
        say: "In at night and out at six. That's a chair by a bed. She's somebody of her own in there, poor soul, and you'd lie about it because if you say it aloud, it's so."
        hidden: true
  bulbs_in_3:
    asked: ["Have Odile's bulbs been planted?", "Where did you put the ones from the parcel?", "Are her tulips in the ground?", "Did you manage to plant what she sent for?", "did the bulbs go in", "planted her bulbs yet"]
    when: [chapter == 3, played.parcel]
    hidden: true
    say: "I've dug the place, by her end of the bench. I take them out to it and bring them back. They've till Christmas, tulips, so I'm not behind. It's only that once they're in, that's the last thing she's asked me to do."
    more: "She ordered them in the spring, when she knew."
  sow_november_3:
    asked: ["What can go in the ground in November?", "Is it too late in the year to plant anything?", "What do you start before the winter?", "Is there any gardening to be done now?", "what can i sow this time of year", "what should i sow next", "Is there anything to sow in December?", "What will come up in this cold?", "Is the ground too hard for seeds?", "I'd like to put something in before spring", "what can i sow in this frost", "what should i sow in my row for winter"]
    when: [chapter >= 3, chapter <= 4]
    say: "Broad beans, and garlic, and tulips till Christmas. Outdoors that's the lot. But I've sweet peas, radishes and mint going under glass, if it's for giving to somebody."
    more: "It's mostly a month for putting things away."
  boy_heard_call_3:
    asked: ["What made you call out from the garden?", "I've never heard you raise your voice before", "Were you frightened when the coach came?", "You only said my name once", "why did you call me earlier"]
    when: [chapter == 3, flag.siege == over]
    hidden: true
    say: "I saw the penknife come out, and it said itself. I don't think I've called anybody since she was taken in. Once seemed enough. If you could come you would, and if not, twice would only have made you feel worse."
    more: "I was surprised it carried."
  smith_on_air_3:
    asked: ["How do you feel about Bezalel telling it on television?", "He mentioned you coming across at six", "Now the whole country knows about the nights", "Was I wrong to nod to him?"]
    when: [chapter == 3, flag.smith_told]
    hidden: true
    say: "I'm told he said it in about twenty words, and I was in it. It was three people's, that, and now it's two million's. It's done the children good. I'd take him something heavy to do."
    why: "A thing kept in the dark that long doesn't care for being stood in the window."
  soup_recipe_3:
    asked: ["What goes into your soup?", "What's the recipe for a crowd?", "How do you cook in a bell mould?", "Is it only leeks?"]
    when: [chapter == 3]
    hidden: true
    say: "Leeks, potatoes, and more pepper than seems right. You start it at five, with a clean spade to stir, and as the queue gets longer you put in water. The last ones get it chiefly for the company."
    more: "It's never been written down. I ought to, one wet day."
  bench_carried_3:
    asked: ["Shall we fetch the bench out again?", "Is it safe in the greenhouse?", "It's strange to see the grass where it stood", "Had the seat never been moved?", "shall we put the bench back now"]
    when: [chapter == 3, chose.siege_bench.penknife == carry]
    hidden: true
    say: "It had never been moved, in fifty years. I'd have said it had roots. It can stop under glass till they've gone, and the grass will green up in a week. I keep going to sit down on where it isn't."
    more: "It was lighter than I'd thought. I don't know why that should upset me."
  hendrys_day_3:
    asked: ["What did you think about the Hendrys and the hall?", "Did you hear about the golden wedding?", "Is Mr Hendry very poorly?", "Do you know the old couple well?"]
    when: [chapter == 3, played.golden_wedding]
    hidden: true
    say: "I've known them since they were courting. He's not well, and they'd never say. They'd have understood whichever way it went; that's what makes it so easy to do it to them."
    more: "I'll take some leeks round."
    versions:
      - when: [flag.hendrys_danced]
        say: "I saw a bit through the door. Once round the pit, very slow. He's not well, you know. It'll have cost Ines something, and I'd say it was cheap."
        hidden: true
  camera_on_smith_3:
    asked: ["Should there be a camera over the anvil?", "Is Ines's two thousand worth it?", "Could Bezalel stand being watched for a month?", "What about filming the forge all day?"]
    when: [chapter == 3, decision.fame == none]
    hidden: true
    say: "I'd not. He'd hold the ladder for the man, and never say a word, and it'd go through him like wireworm. Ines only wants something certain. Find her a fact, and she'll not need him."
    more: "It's always whoever hasn't a vote that's handiest to pay with."
  felix_bakery_3:
    asked: ["Why is Felix so afraid of the bakery?", "Will Mrs Oduya blame him for the crowds?", "Is your landlady cross about the coaches?", "Should I go with Felix to apologise?"]
    when: [chapter == 3]
    say: "She's had nowhere to put her van since Tuesday, and she's been very civil. I'd take him in. She'll make him pay for it in buns, and then it'll be over, and he can think about something else."
    more: "He's more frightened of being forgiven late than of anything."
    versions:
      - when: [flag.bakery_squared]
        say: "I hear he's been in, and been forgiven in advance. She's pleased. It's the first time she's shifted the whole of yesterday."

  odile_flutter_3:
    asked: ["Did Odile like a bet?", "Was she one for the horses?", "There's a betting slip under the floor", "Did she ever win anything at the races?", "did she gamble"]
    when: [chapter >= 3]
    say: "A dollar or two, when she liked the name. I took it down for her, so it'd not be known. She never won, that I remember. She said it was worth it to have something to shout at that wasn't family."
    more: "It was never more than the wellington could stand."
  kev_deserved_3:
    asked: ["That man with the penknife got what he deserved", "I've no sympathy for Kev", "People like that ought to be thrown out", "Aren't you furious with that picnicker?", "kev had it coming"]
    when: [chapter == 3, played.siege_bench or played.bench_missed]
    say: "Oh, I don't know. He only wanted it known he'd been somewhere. I've felt that. But he might have asked whose it was, and I'll not say I've been wishing him a dry journey home."
    more: "The wife had put up a nice picnic. I did notice that, even then."
  what_befell_bench_3:
    asked: ["Has somebody damaged your seat?", "What are those letters in the wood?", "Tell me what went on in the garden this morning", "Why have you got sandpaper?", "what happened to the bench"]
    when: [chapter == 3, played.bench_missed]
    say: "A man off the coach cut his name in it, at her end. K, E, V. I asked him not to, twice, and he was very pleasant and carried on. It's not deep. It's only where it is."
    more: "It'll come out, with two of us. I can't seem to start by myself."
    versions:
      - when: [flag.bench_sanded]
        say: "A man off the coach cut his name at her end, and you and I took it out. It's white there now. It'll weather, but it won't be her that does it."
  wren_stays_3:
    asked: ["Nobody will turn that bird out while I'm caretaker", "I'd shut the tearoom again to keep the wren", "Your wren is safe with me", "The glove stays where it is", "the wren stays as long as im here"]
    when: [chapter >= 3, flag.wren_kept]
    say: "(He has to retie something.) That's good of you. It'll not thank you, it's not the type. Go and say something nice to Ines, though. She'd bought a pencil."
    more: "I've not had anybody take my side against a scone before."
  how_long_lodging_3:
    asked: ["Does Mrs Oduya treat you well as a lodger?", "When did you take the rooms behind the bakery?", "Are you comfortable in your lodgings?", "Is the rent fair?", "how long have you lodged with mrs oduya", "whats mrs oduya like as a landlady", "What is it like lodging with Mrs Oduya?", "Does she look after you at the bakery?", "Are you comfortable in your two rooms?", "Do you get on with your landlady?", "is mrs oduya a good landlady"]
    when: [chapter >= 3]
    say: "None better, and I've been there longer than the oven. The wall's warm, there's misshapes on the step, and she listens for my boots. You can't have a secret there, but you'd never lie a day undiscovered."
    more: "If she's put out with anybody here, I can tell by the loaf."
  hospital_for_her_3:
    asked: ["How did Odile bear the ward?", "Did you visit her at the county?", "Was she a difficult patient?", "Why did she hate being in there so?", "what was the hospital like for her"]
    when: [chapter >= 3]
    say: "She hated it. It was the ceiling, chiefly, and being called dear. And nothing to hear at night but shoes. I went on the bus with whatever was out, and she'd tell me it was the wrong thing and not let the nurse move it."
    more: "She was like anything dug up in full leaf."
  rude_about_soup_3:
    asked: ["Did Odile complain about her invalid food?", "What did she say about the broth?", "Was she grateful for your cooking at the end?", "Did she keep her sharp tongue in that bed?", "was she really rude about the soup"]
    when: [chapter == 3]
    say: "Every bowl. She said it tasted as if a leek had been shown to it. That was mine, mostly. I'd stand outside the door to hear, and so long as she was rude I knew we'd another day."
    more: "She always finished it, mind, if nobody was looking."
  drew_the_snipe_3:
    asked: ["How did Odile come to draw the snipe?", "Did you see the bird that sat for that picture?", "Was the snipe done from life?", "What's the story behind your favourite drawing?", "where was she when she drew the snipe"]
    when: [chapter >= 3]
    say: "On the bench, on her knee, one hard winter. It came down by the well, where the ground was still soft, and stayed about as long as an egg takes. She never looked at the paper. I'd a cough coming, and I held it the whole time."
    more: "So I've always felt I'd a hand in it."
  never_proposed_3:
    asked: ["Did you ever think of proposing to Odile?", "Did she know what she meant to you?", "Was it never said between you?", "Do you wish that you'd spoken up?", "did you ever ask her to marry you", "Did you ever tell her how you felt?"]
    when: [chapter == 3]
    say: "I never asked her, and she'd have laughed till she was ill. It wasn't that sort. And she knew what it was, she knew more about me than anybody. We'd no need to say. I turned up at six, and so did she."
    why: "It would have been like telling the wall it was warm."
    versions:
      - when: [mood.marcus == cautious]
        say: "No, caretaker. You can tell the bakery."
  coat_that_night_3:
    asked: ["Did you ever learn who crossed the square in Odile's coat?", "I keep wondering about that Wednesday night", "Who do you think it was, under the gate lamp?", "That business of the page still bothers me", "i still think about who was in that coat"]
    when: [chapter == 3]
    hidden: true
    say: "I never saw the face. It gave me such a turn, that coat going along by itself. It was one of the children, doing a wrong thing for the other three, and I find I can leave it there."
    more: "I'd not dig it up to see how it's doing."
    versions:
      - when: [flag.page_owned]
        say: "Well, it was owned to, in front of the clerk, so we know who. But I still see it as I saw it first. For about three steps I thought she'd only been out."
        hidden: true
  still_at_six_3:
    asked: ["Do you go to the bench at six, even now?", "Is it hard sitting there without her?", "Have you kept up your evenings in the garden?", "Do you keep to your own end?", "do you still sit there in the evenings"]
    when: [chapter >= 3]
    say: "I do. I wash my hands and go and sit at my end till the wall's cold. I'd thought it would be worse than not going, and it's about the same. I say what's dead, and nobody tells me otherwise."
    why: "I'd not know what else six o'clock was for."
    versions:
      - when: [mood.marcus == cautious]
        say: "I do. I'd as soon have it to myself."
  her_own_name_3:
    asked: ["Why was Odile still a Varga after two marriages?", "Did she never take a husband's surname?", "How is it that all the cousins are Vargas?", "Which side does the family name come from?", "is varga her name or her husbands"]
    when: [chapter >= 3]
    say: "Her own. It was her father's, and his father's, and it's over the gate. She kept it through both husbands and gave it to the children as well. The dentist did raise it, once."
    why: "She said she wasn't having the gate repainted for a man."
  soup_day_how_3:
    asked: ["How was the first open day arranged?", "What did it take to feed the town that time?", "Who did what, when Odile served soup?", "Was there much planning behind it?", "how did she organise the soup in eighty eight"]
    when: [chapter == 3, knows.she_said_no or told.marcus.eighty_eight]
    say: "She didn't, much. She told the bakery at seven, and that was the advertising. I did the soup, there were doors laid on trestles, and she stood by the bucket looking at people. That was the part that raised the money."
    more: "You'd want somebody for the looking. Ines might do."
  speak_at_council_3:
    asked: ["Will you be my witness about 1988?", "May I quote your story of Odile refusing the television?", "Is it all right to name you as my source for the soup?", "Stand up at the meeting and describe the day that she turned the vans away", "would you tell the council about the time she said no"]
    when: [chapter == 3, decision.fame == none]
    say: "I'd sooner not. I gave my opinion at a table once. But if I've told you a thing, you may use it, and welcome. I'd be obliged if you could manage without saying who, or they'll all turn round."
    more: "Try it on Ines beforehand. She likes a thing better for having had it early."
  hardest_tonight_3:
    asked: ["Which of them will dig in over the crowds?", "Where will the trouble come from at this vote?", "Who needs the most talking round today?", "Who should I work on first?", "who will be hardest to win tonight"]
    when: [chapter == 3, decision.fame == none]
    say: "Ines will want something she can check, whatever you pick. After her, I'd watch Dex. It's the birds and Bezalel with him, and he's gone very quiet about both. Give him a hand shifting the drawings."
    versions:
      - when: [(hardest == felix and flag.bakery_squared) or (hardest == dex and flag.drawings_safe)]
        say: "Ines will want something she can check, whatever you pick. I'd have said to watch one of the boys, but you've done him a good turn already, and he's easier. I'd sound them all out, even so."
      - when: [hardest == felix]
        say: "Ines will want something she can check, whatever you pick. But I'd watch Felix. He's frightened of the bakery and of losing Celeste, and he's stopped saying how lovely. Go with him to Mrs Oduya."
  choir_moved_3:
    asked: ["Do you mind the choir being turned out for Celeste's show?", "Are the basses bitter about May?", "I'm sorry that your singing lost its room", "Was it a blow, giving up the May concert?", "are you sore about the choir losing the hall"]
    when: [chapter == 3, term.may_show == agreed]
    say: "A bit. That hall makes eight old men sound like a dozen. But Celeste wanted it badly, and it got them to a yes, and I'd not put one note against that."
    more: "It's Felix I'm sorry for. He'd promised them."
    versions:
      - when: [term.tell_choir == kept]
        say: "A bit, since you ask. It's the scout hut now, and that has steps, so I've called it a day. It got the four of them to a yes. I'd not put one note against that."
  rope_the_garden_3:
    asked: ["Should we fence the visitors out of here?", "Shall I stand guard over your beds?", "Shout for me if there's any more trouble", "Would a Keep Out notice help?", "shall i rope off the garden", "you can always call me if they come back"]
    when: [chapter == 3]
    say: "Put up a rope and they'd only think there was something to see. I've put the barrow across the path, and a rake, teeth down. If it's more than that I'll call."
    why: "She never had a notice up. She thought she was enough."
    versions:
      - when: [flag.siege == over]
        say: "It's a bit late for a rope, the worst has been. They'd only have thought there was something to see. I've put the barrow across the path, and a rake, teeth down."
        why: "She never had a notice up. She thought she was enough."
  two_to_make_up_3:
    asked: ["How do I get two of the cousins to bury a quarrel?", "Dex has fallen out with one of the girls", "What mends things between the children?", "Can I make them hear each other out?", "how do i get dex and ines to make up", "how do i get dex and celeste to listen to each other"]
    when: [chapter == 3]
    say: "See each alone first, and find who threw the last thing, and ask that one to say sorry. With Dex, don't stand up for him and don't hush the other. Let it all come out, and have something handy that takes two to lift."
    why: "They're none of them cross about what they say they are."
  kev_frightened_3:
    asked: ["Were you scared of the man with the knife?", "You mustn't blame yourself about the bench", "There was nothing more that you could have said to him", "That must have shaken you", "did that kev frighten you", "it wasn't your fault, you asked him twice"]
    when: [chapter == 3, played.bench_missed or played.siege_bench]
    say: "He didn't frighten me, he was ever so friendly. It was finding I'd no voice. She'd have had him over the wall with a look, and I stood there saying excuse me. I know it's not my fault. It's good to hear it from outside."
    more: "My knees went a bit, after. I told them it was the damp."
  some_company_3:
    asked: ["Shall I stay with you a while?", "I've a few minutes, if you'd like somebody here", "You shouldn't be on your own today", "May I keep you company?", "would you like some company for a bit"]
    when: [chapter == 3]
    say: "I would, as it happens. You needn't say anything. Stand about there, out of the wind, and if anybody comes with a camera we'll both look at the same leek."
    more: "That's it. That's all it ever was."
  sweet_peas_offered_3:
    asked: ["I thought that you might like some flowers", "Would a bunch of sweet peas cheer you?", "I picked something for you", "Can I make you a present from the garden?", "these sweet peas are for you if you'd like them"]
    when: [chapter == 3]
    say: "For me? I've grown them fifty years and it's not often anybody thinks to hand me some. I would like them. If you've some with you, give them here, and I'll find a jar."
    why: "It's the one thing I grow that's no use at all."
  right_to_come_home_3:
    asked: ["Should Odile have stayed in hospital?", "Would you bring her back here again?", "Did leaving the ward shorten her life?", "Was she better off in her own kitchen?", "do you think bringing her home was the right thing"]
    when: [chapter == 3]
    say: "I do think it was right. It may have been shorter. But she'd sixty-five nights of knowing whose feet those were, and she was herself for all of them. It was very hard on Ines. I'd do it again, and do more of the lifting."
    more: "You can keep a thing alive a long while in the wrong place."
  her_last_night_3:
    asked: ["What was that final Friday night like?", "Tell me about sitting up with her until morning", "How did the last hours go?", "What stays with you from the night she died?", "what do you remember of her last night"]
    when: [chapter == 3]
    say: "The range ticking, and Bezalel across the yard, and her breath getting further apart. She'd gone off about nine. Celeste looked in at ten. I had my watch out. It was ten past five, and not light, and it was like a pan coming off the boil."
    more: "I stopped where I was a good while. It seemed rude to get up."
    versions:
      - when: [mood.marcus == cautious]
        say: "Long, and then over. I'll keep the rest."
  march_here_3:
    asked: ["What do you remember of last spring?", "Why does everything lead back to March?", "When did things begin to go wrong in this house?", "What changed the month that Odile fell ill?", "did something happen here last march?"]
    when: [chapter == 3]
    say: "She was taken in on the third, with the crocuses out. That's what happened, for me. But it's from about then that the office light's been on when I come at five, and I don't think that's all grief."
    more: "I'd go gently with Ines. Whatever it is, she's had it by herself."
  winter_coming_3:
    asked: ["Do you dread the cold months?", "What does a gardener do until spring?", "The evenings are drawing in", "Will this first winter be hard for you?", "do you mind the winter coming on"]
    when: [chapter == 3]
    say: "Not as a rule. It's a rest, and you can see the shape of things. I mind it getting dark before six, this year. We used to sit on regardless, and with two that's a joke, and with one it's an old man in the dark."
    more: "There's the catalogues in January. I'll be all right from then."
  wren_found_glove_3:
    asked: ["Has the wren taken to its new perch?", "Is the bird using the glove where I wedged it?", "Will it roost outside tonight?", "Did it follow its nest to the tree?", "has it found the glove in the pear tree"]
    when: [chapter == 3, chose.tearoom_wren.glove == evict]
    say: "It's been and looked. It knows the glove, but it doesn't believe in it there. It goes back to the glass. It'll turn in when it's dark enough not to be proud, and I've put a bit of sacking on the wind side."
    more: "They're tougher than they look. They'd have to be."
  calls_to_frost_3:
    asked: ["Odile used to ring the Post's night desk", "It was the reporter that she telephoned while you dozed", "Had you any idea that she and Frost were friends?", "She called Nadia on the very last night", "did you know she was phoning nadia at three in the morning"]
    when: [chapter == 3, variant.frost == night_desk, flag.frost_understood or flag.frost_guessed]
    hidden: true
    say: "I didn't know. So that's why the telephone was never where I'd left it. Well. I'm glad she'd somebody awake. If that young woman's fretting, tell her Odile wasn't on her own. I was there, for what I was worth."
    more: "She'd have liked somebody who could be got to take things out."
  smith_loved_her_3:
    asked: ["What did Odile mean to Bezalel?", "Was the smith sweet on her?", "Why would a man do all that for his employer?", "Do you think that he misses her as you do?", "did bezalel love her too"]
    when: [chapter >= 3]
    say: "In his way, and I'd not care to put a name to it where he could hear. It wasn't courting. She looked at his work and saw what it was, and he'd not had that. We've never discussed it. He does my hoe."
    more: "There was room for the two of us. She took a lot of looking after."
  ruined_ines_3:
    asked: ["I've wrecked Ines's good name", "Will she ever recover from the newspaper story?", "It's because of me that she'll be in Sunday's paper", "Have I finished her career?", "i think ive ruined things for ines"]
    when: [chapter == 3, flag.bad_press]
    say: "It's a hard frost, and I'll not say it isn't. But you didn't make the hole, and she's a deeper root than she looks. Go and tell her you're sorry, with the times. Then be about on Sunday."
    more: "It might even be a rest to her. It's the keeping it in that's been doing the harm."
  the_racket_3:
    asked: ["Is the din getting on your nerves?", "Can you hear yourself think, with that crowd?", "It's never been so loud here", "Doesn't all the shouting wear you out?", "how are you coping with the noise"]
    when: [chapter == 3]
    say: "It's not the noise, I was brought up in a foundry. It's that none of it's anybody I know. I go down behind the beans every so often, where it's only a hum, and that sets me up."
    more: "The wren's taking it worse. It's used to being the loudest."
  lessons_or_gate_3:
    asked: ["If it were up to you, what would they vote for?", "Which way out of all this fame is best?", "What's the kindest thing to do with that queue?", "Give me your honest choice for this evening"]
    when: [chapter == 3, decision.fame == none]
    say: "Since you ask, I'd feed them. One day, and then they've had it, and can go home feeling they were asked. But a shut gate would suit Bezalel, and I'd take anything that all four said."
    why: "It's only signing I'd be sorry for. You can't get it out again, it's like mint."
  bucket_and_fee_3:
    asked: ["Why did Odile send the television away that time?", "What had she got against being filmed?", "Was she sorry that she refused them?", "What did the men with the vans want?"]
    when: [chapter == 3, knows.she_said_no]
    say: "They asked her to come through her own gate again, and look more surprised. That was the end of it. She was never sorry about the vans, only about the town, which had had its hair done."
    more: "Hence the soup. It was the nearest she could get to apologising."
  felix_in_square_heard_3:
    asked: ["Did you hear what the newspapers did to Felix?", "They read his messages out in the square", "Felix says that he found it funny", "Is he as cheerful as he looks?"]
    when: [chapter == 3, flag.felix_read_out]
    say: "I heard. He'll tell you it was very amusing, and he'll have laughed loudest. I'd not believe it. Go and find him, and don't let him make the tea."
    why: "He meant it all five times. That's what they were laughing at."
  pay_for_bakery_3:
    asked: ["Would it come back on you if I told the town that it was my idea?", "Will your landlady punish you for our vote?", "Felix thinks that you'd lose your hot water", "Should I face the bakery queue?"]
    when: [chapter == 3, decision.fame == none]
    say: "It might, a little. I'm known to be a friend of yours. It'd be yesterday's loaf for a week or two. I've had worse, but you might take Felix in to her beforehand, and then nobody need be stale."
    more: "There's no unkindness in her. She only serves the person behind you."
    versions:
      - when: [flag.bakery_squared]
        say: "It might, a little. I'm known to be a friend of yours. But you've had Felix in to her already, so I'd not think anybody need be stale."
        more: "There's no unkindness in her. She only serves the person behind you."
  crowd_at_grave_3:
    asked: ["Have the sightseers found the churchyard?", "Do any of these people ask about Odile?", "Does the crowd know that somebody died here?", "Nobody out there has heard of her"]
    when: [chapter == 3]
    say: "Hardly a one. They've come for two words, and neither's hers. One woman did ask who'd drawn the birds, and I told her, and she said she must have been a terror. I gave her some leeks."
    more: "I'd as soon they didn't go up there. It's not settled yet."
