# Small things that Dex can be asked about what happens in and before chapter 6.

conversation:
  eye_made_up:
    asked: ["Did Odile really say that about Celeste's eye?", "Did you invent that story at breakfast?", "Was she only getting rid of her?", "Does everybody know but Celeste?", "did odile really say that about celeste", "was it true, what you said about her eye", "did odile really say that about celeste or did you make it up", "who told you gran said that", "how did you know gran said that", "was it true what you said about her eye or did you make it up", "did odile really say that or did you make it up", "was it even true about the eye", "is it true, what you said about her eye?", "was it true about her eye or did you make it up", "did gran really say that about her eye or did you make it up", "was any of it true"]
    when: [chapter >= 6, flag.row_pair == celeste_dex]
    hidden: true
    say: "No. Gran never said it. Nobody knows it, there's nothing to know. I was four. I just looked at her and saw what it was all resting on, and took that out."
    why: "It's what I'm good at. Knowing which one's holding the rest up."
  has_she_an_eye:
    asked: ["Do you ever ask Celeste what she thinks?", "Do you rate her taste in pictures?", "Have you once wanted her advice?", "Is her eye any good?", "do you think she has a good eye", "when did you last ask her opinion on anything", "have you ever just asked celeste what she thinks", "have you ever actually asked celeste for her opinion", "do you think shes got an eye", "have you ever asked her what she thinks", "have you ever actually asked her what she thinks", "have you ever asked celeste what she thinks of your drawings"]
    when: [chapter >= 6]
    say: "She's got an eye, yeah. Moves a thing an inch and it's right, and I can't find it with a level. Never asked her anything, though. Never had to, she's always already telling you."
    more: "Suppose that's not the same as being asked."
    versions:
      - when: [flag.row_heart == consult, flag.row_pair == celeste_dex]
        say: "She's got an eye, yeah. Asked her the once, after the row, what goes inside the front door. First time ever. Twenty-five years, and I'd only had it shouted."
  at_the_stop:
    asked: ["Your cousin is waiting at the bus stop", "Won't you go out to the square?", "Would you chase the bus?", "She's sitting out there in the cold", "shes at the bus stop you know", "would you go after her if she got on", "ill come with you to the bus stop if you like", "shes sitting at the bus stop on her case", "shes at the bus stop, are you going to go out to her", "shes at the bus stop with a suitcase", "shes only at the bus stop, will you try again"]
    when: [chapter == 6, flag.row_sayer == dex, not flag.row_mended, (flag.row_refused or hour >= 16)]
    hidden: true
    say: "Know where she is. I can tell you how many steps. If I go out there I'll get it wrong, or get on it myself. You go. I'll be by the gate."
    more: "If she got on, I'd borrow the van. Dunno what I'd say when I caught it up."
  want_her_gone:
    asked: ["Do you want your cousin to leave?", "How will you feel if the bus takes her?", "Would you be glad to see the back of her?", "What if she really goes?", "do you want her to go", "what will you do if she goes", "will you miss her if she goes", "do you want her to leave", "do you want ines to stay"]
    when: [chapter == 6, flag.row_sayer == dex, not flag.row_mended]
    hidden: true
    say: "No. God, no. If she goes it's me that did it, and I'd have to walk past her peg every day. I'd go and all. Then it's two, and that's the place finished."
    more: "Never had to want somebody to stop before. Don't know what you do with your arms."
  what_hed_say:
    asked: ["What does she mean to you, really?", "What would you tell her, if you had the nerve?", "What would you miss about her?", "Why do you need your cousin?", "what would you say to her if you couldnt run off", "what do you need celeste for, really", "what would you miss about ines apart from the work", "what would you say if she was standing here", "what would you miss if she went"]
    when: [chapter == 6, flag.row_sayer == dex]
    hidden: true
    say: "That I didn't mean it. That she taught us to ride a bike and never let go when she said she had. And it's only a wet building till she comes in and says what it's going to be."
    more: "Comes out fine to you. You're not her."
    versions:
      - when: [flag.row_hurt == ines]
        say: "That I didn't mean it. That I go to sleep by her office light. She's the only one who'd tell us straight if I was wrong, so when she says nothing I know I'm all right."
  labelling_cocks:
    asked: ["Why are you putting labels on the stopcocks?", "Are those luggage tags a sign that you're off?", "Who are all the instructions for?", "You're marking up the plumbing", "why are you labelling everything", "why are you labelling the stopcocks, are you leaving", "why label stopcocks are you leaving", "why you labelling the taps", "why were you labelling the stopcocks"]
    when: [chapter == 6]
    say: "So anyone could find them. Might be Laszlo's bloke, might be you. It's all in my head, see, and that's a daft place to keep it. Doesn't mean I'm going."
    why: "Had to do something. Couldn't hit that nail any more."
    versions:
      - when: [flag.row_hurt == dex, not flag.row_mended]
        say: "For this bloke they're getting in. Don't want him flooding the place, first day."
  ask_dex_label:
    asked: ["Why did you cross your name off that last label?", "You wrote ASK DEX and scribbled it out", "What was the last tag going to say?", "Won't you be here to ask?", "why did you cross out ask dex"]
    when: [chapter == 6]
    hidden: true
    say: "It's a promise, isn't it, on a label. Says there'll be a Dex. Wrote it without thinking and then I saw it."
    more: "It's only a quarter turn and a kick. I could draw it."
  sided_against:
    asked: ["I'm sorry that I sided against you at breakfast", "I shouldn't have said your cousin had a point", "I made the row worse for you", "I ganged up on you this morning", "sorry i took her side at breakfast", "i shouldn't have taken her side at breakfast"]
    when: [chapter == 6, (flag.row_sayer == dex and flag.row_sided == hurt) or (flag.row_hurt == dex and flag.row_sided == sayer)]
    hidden: true
    say: "Yeah, well. Did sting. You're usually the wall, I didn't know you came down on a side. What got said after wasn't your doing, though."
    more: "Looked round for you, that's all. Habit."
  lock_them_in:
    asked: ["Shall I shut the two of you in together?", "What if I stood in the doorway?", "Would barring the exit help you?", "Do you need stopping from bolting?", "would it help if i locked you both in a room", "shall i stand in the doorway next time"]
    when: [chapter == 6, flag.row_sayer == dex, not flag.row_mended]
    hidden: true
    say: "Not a lock. Lock's just a job, I'd have it off in a minute. Somebody stood in the doorway, though. Can't unscrew that. Might even be glad of it."
    why: "I've never gone through a person. Window, yeah."
  knew_tower:
    asked: ["Had you guessed that Celeste was living in the tower?", "Didn't you notice her sleeping upstairs?", "What did you think when she said she'd been sacked?", "You were both camping here all autumn", "did you know she was sleeping up there"]
    when: [chapter >= 6, variant.celeste == sacked, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "No. Smelled toast a few times and thought it was the wiring. Me on a camp bed and her on a daybed, all them months, sixty steps apart. Could've lent her a heater."
    more: "Had the whole fuse box out, over that toast."
  court_after_pencil:
    asked: ["Has Tibor's pencil changed your mind about court?", "What did you make of the release?", "Could you sit there while it's read to Laszlo?", "Do you still want to fight, having read it?", "do you still want court now youve read the note", "do you still want court now you've read the pencil", "did you read tibors note", "do you feel sorry for laszlo now youve read that note", "Ought we to take the release to court?", "Would you beat Laszlo with his father's signature?", "Is it fair to use what Tibor hid?", "Shall we put the packet before the judge?", "should we use tibors paper against laszlo"]
    when: [chapter == 6, decision.summons == none, flag.release_pinned]
    hidden: true
    say: "Read it. Took a while. Top half says we win in a morning, and I like a morning. Wish he hadn't put the pencil bit. I'd still go to court, but I'd not take much shifting."
    why: "You can skip ink. Pencil's somebody leaning on a table."
  in_laszlos_shoes:
    asked: ["In Laszlo's place, would you want the truth?", "Would you rather know, if it were your dad?", "Is he better off not knowing?", "Should he be told what his father did?", "if you were laszlo would you want to know"]
    when: [chapter >= 6, knows.release]
    hidden: true
    say: "Dunno. All I've got of mine's a car park and a nice watch. If someone had a paper saying it wasn't even a nice watch, I'd not thank them. I'd want to have read it, though. Not in front of people."
    why: "Else they're all stepping round you like a bad board, and you don't know why."
  feet_under_gate:
    asked: ["Whose feet were those under the gate?", "Were you watching the bus stop?", "I saw boots behind the gate", "Were you listening, while we sat on the suitcase?", "were those your feet under the gate", "how long were you standing behind the gate", "were those your feet i could see", "were you listening behind the gate"]
    when: [chapter == 6, played.bus_stop]
    hidden: true
    say: "Not mine. {flag.row_sayer_name}'s, I'd think. I'd know, I've stood there enough. You can see the stop through the hinge."
    versions:
      - when: [flag.row_hurt == dex]
        say: "Felix's. I was on the case with you, wasn't I? Know them shoes anywhere. They kept starting and stopping."
      - when: [flag.row_sayer == dex]
        say: "Mine, yeah. Told myself I was looking at the hinge. You can see the stop through it, if you shut one eye. Nothing wrong with the hinge."
  snowy_home:
    asked: ["The snow picture has come back", "I bought one of the six again", "We saved a painting from the saw", "Are you glad the snowy one's home?", "i got the snowy one back", "i bought back the snowy one", "i bought the snowy one back"]
    when: [chapter >= 6, flag.sixth_bought_back]
    hidden: true
    say: "Has it? Good. Four inches off, for an alcove. I'd have gone round and moved her alcove. Make sure Marcus sees it, and don't say anything, just leave it where he walks."
  handyman_word:
    asked: ["Why does \"handyman\" bother you so much?", "Isn't it honest work, being handy?", "Celeste talks as if you were staff", "Does that name still sting?", "whats wrong with being the handyman", "does it still get to you when she says handyman", "did being called the handyman hurt", "it hurts when she calls you the handyman doesnt it", "does it hurt when she calls you the handyman", "does it get to you when she says handyman", "does handyman really sting that much", "did celeste really call you the handyman"]
    when: [chapter >= 6]
    hidden: true
    say: "Nothing wrong with the job. It's that a handyman goes home after. He's not in the photo. She says it and I'm stood in my own gran's kitchen, wondering if I should've wiped my feet."
    more: "Did wipe them, once. She was talking, and I just found I had."
    versions:
      - when: [mood.dex == wary]
        say: "Try it and see."
  knew_asleep:
    asked: ["How did you know that Ines slept through it?", "Who told you she'd gone to bed?", "Were you watching, the night Odile died?", "Where did you get that, about her being asleep?", "how did you know ines was asleep that night", "how did you know she was asleep", "why did you say that about her being asleep"]
    when: [chapter >= 6, flag.row_pair == ines_dex]
    hidden: true
    say: "Everyone knew, it was only Marcus in there. Nobody'd ever said it, that's all. She did four nights. I did none, I was on the roof. That's who I was shouting at."
    more: "Had it in us since September, and never knew it had her name on."
  why_say_it:
    asked: ["What made you say such a thing at breakfast?", "How could you be so cruel to her?", "What was really behind it?", "Was it about the money, or something older?", "why would you say that to ines", "why would you say that to her", "is this really about the cheque book", "why did you say that to celeste", "why did you say that to her", "why did you say that to ines at breakfast", "why did you say that to ines"]
    when: [chapter >= 6, flag.row_sayer == dex]
    hidden: true
    say: "Wasn't about cheques or any of that. I was scared, and I was losing, and she's quicker than me. So I picked up the heaviest thing in the room. Knew what it weighed, too."
    more: "Normally I'm gone before it lands."
  inside_the_bell:
    asked: ["Have you ever looked up inside Agnes?", "Did you never crawl under the bell?", "You've been everywhere else in this building", "What's under the bell's skirt?", "did you ever look up inside the bell in all these years", "have you ever looked up inside the bell", "ever looked inside the bell", "have you ever looked inside the bell"]
    when: [chapter >= 6]
    say: "Never. Been down the well and up the flue, but Gran said leave her be, and it's the one thing I did as I was told. Anything could sit up there. It's the driest spot in the yard."
    why: "She said it quiet. Shouting I could get round."
  ran_for_it:
    asked: ["What got you running across the square?", "You said sorry in front of the whole queue", "That took courage, at the bus stop", "You ran the right way for once", "what made you run across the square", "that was a brave thing you did in front of the bakery", "what made you finally come out from behind the gate", "that was a good run across the square", "you ran across that whole square for her. well done", "well done for running after her"]
    when: [chapter >= 6, flag.row_keys_down, flag.row_sayer == dex]
    hidden: true
    say: "Saw your keys go down on the fountain. Thought, that's everybody, I've emptied the place. Legs just went. First time they've ever gone towards something."
    more: "Wasn't brave. Don't remember what I said. Mrs Oduya does."
  not_the_thief:
    asked: ["I know you never took number twelve", "I'm sorry you were suspected over the painting", "You were no thief", "They shouldn't have looked at you in the storeroom", "i know you didnt take the painting"]
    when: [chapter >= 6]
    hidden: true
    say: "Ta. I was up all night keeping water off them, and next day it's who knows where to borrow a van. You get used to being the one it probably was. Nice to hear it said, though."
    more: "Still got a damp boot from it. Left one. Never been right."
  celeste_deal:
    asked: ["What has Celeste offered you for your vote?", "Have you two struck a bargain?", "What was that about in the courtyard?", "Has anybody been getting at you about tonight?", "what did celeste promise you in the yard"]
    when: [chapter == 6]
    hidden: true
    say: "Nothing I could put in a van. People come and tell us how I'm voting, and I say right, and carry on. Ask us where I stand and you'll get the same as they did."
  heron_your_turn:
    asked: ["When are you going to tell them about the heron?", "You keep ducking it", "It's your turn to own up", "You've bolted every time you tried", "felix managed to confess. what about the heron", "three times youve chickened out on the heron", "wouldnt today be the day to own up about the heron"]
    when: [chapter == 6, secret.dex == confessed, not came_clean.dex]
    hidden: true
    say: "I know. Get right up to it, and then somebody's on my side, or somebody's shouting, and I'm in the square. Not given up. Ask us what'd help, then tell us to do it."
    versions:
      - when: [not flag.dex_tries]
        say: "I know. Not got near it yet. Keep finding a job. Ask us what'd help, then tell us to do it."
      - when: [variant.dex == ruined]
        say: "I know. Get right up to it and my mouth goes somewhere else. Not given up. Ask us what'd help, then tell us to do it."
  stayed_for_once:
    asked: ["How does it feel to be the one who stays?", "You didn't run off this time", "Somebody else has the packed bag today", "It counts that you're still here", "you stayed this time and that counts for a lot", "how does it feel being the one who stays", "funny that its her with the bag for once", "how come its her packing and not you"]
    when: [chapter == 6, flag.row_sayer == dex]
    hidden: true
    say: "Horrible. Never seen this end of it. You just hang about, and their mug's there. Keep thinking, is this what I've been doing to people?"
    more: "Nearly went, twice. Didn't seem fair, nicking her bus."
  horses_down:
    asked: ["I'm sorry that I knocked the horses over", "My crash in the storeroom ruined the moment", "I put my elbow through those pictures", "That interruption was clumsy of me", "sorry i knocked the horses over and spoiled it", "sorry about the horses, that was stupid of me", "sorry about the horses. i panicked", "sorry about the horses"]
    when: [chapter >= 6, flag.row_sayer == dex, chose.apology_delivery.wobble == crash]
    hidden: true
    say: "S'all right. I was that glad of something to pick up, that's the trouble. Wanted you in the doorway, not the horses. You weren't to know."
    more: "Didn't hurt the horses. Nothing could."
  second_go:
    asked: ["Will you try apologising again?", "Is there time for a second attempt?", "Don't give up after one go", "Shall we do it over, properly?", "do you want to have another go at apologising?", "want another go at apologising before six", "she's staying one more night, want to try again?", "want another go if i block the door this time", "will you have another go at saying sorry"]
    when: [chapter == 6, flag.row_sayer == dex, flag.row_delivered, not flag.row_mended]
    hidden: true
    say: "Had my go. Do it again now and it's for the form, and she'd know. Ask her at the table what she wants, and listen, and say it. I'll come in behind you."
    why: "You only get so many turns on a screw. After that it's just going round."
  heron_thrown_up:
    asked: ["Did it hurt, having the heron thrown at you in the row?", "Your secret got used against you at breakfast", "Was that a low blow, about the drawing?", "Do you regret telling them, now?", "did it hurt when she brought up the heron", "did it hurt what she said about the heron", "did the heron remark hurt"]
    when: [chapter >= 6, (flag.row_hurt == dex or flag.row_sayer == dex), flag.row_dex_did]
    hidden: true
    say: "Yeah. You hand a thing over, and you think that's it gone, and then it comes back across the toast. Fair enough, I did it. Still glad it's out. Just didn't know it'd be kept sharp."
    more: "I'd still tell them. Might've asked for it back after, that's all."
  battens_sorry:
    asked: ["I'm sorry that the roof money went on Celeste's show", "You'd already cut the battens", "The north side has to wait, because of me", "I traded away your roof", "i'm sorry about the north side and your battens"]
    when: [chapter >= 6, term.spring_show == agreed]
    hidden: true
    say: "They're indoors, with the numbers on. They'll keep, it's wood. I was going to get it dry, though, the whole side. Just ask us first, next time. I might even have said yes."
  why_tibor_went:
    asked: ["Do you understand why Tibor left?", "Would you have walked out, like him?", "Are you like your great-uncle?", "He went with one bag, and never came back", "can you understand why tibor walked out"]
    when: [chapter >= 6]
    say: "Yeah. That bit's easy, you're out the gate before it hurts. And then you wait for someone to come and get you, and you've not told them that's what you're doing."
    more: "Forty-one pictures of the yard. He never went anywhere."
  gran_outvoted:
    asked: ["What do you think of three to one?", "Odile voted while her brother was upstairs", "Can you forgive her for outvoting Tibor?", "Was it a dirty trick, that old vote?", "what do you make of your gran voting her own brother out"]
    when: [chapter >= 6, (came_clean.marcus or secret.marcus == exposed)]
    say: "He'd gone to put a clean shirt on. That's what gets me. She did it quick, while he was out the room, because she couldn't have with him there. I've done jobs like that. Her own brother."
    more: "And then she leaves it so we've all got to say yes. Took her a while, but that's a repair."
  eleven_framed:
    asked: ["Where's the eleven dollars that you had framed?", "What did you do with your finder's share?", "Is the change from Ines's bill on a wall?", "Did you mind the plumber's bill?", "where did you hang the eleven dollars", "have you still got the eleven dollars", "did you really frame the eleven dollars", "where have you hung your eleven dollars"]
    when: [chapter >= 6, decision.credit == finder]
    hidden: true
    say: "Over the camp bed. A ten and a one, dead level. First thing I've ever had hung in a gallery. Ines pretends not to see it, but she's straightened it twice."
    more: "Had to borrow it back once, for a sandwich. It's a different ten."
  all_right_now:
    asked: ["Are you and your cousin friends again?", "Have the two of you patched it up?", "Is it mended between you?", "Are you speaking now?", "are you two ok now", "are you and celeste alright now", "are you and ines ok now", "is it properly mended with ines", "are you two alright now"]
    when: [chapter >= 6, (flag.row_hurt == dex or flag.row_sayer == dex)]
    say: "No. We go round each other. Still in bits, all over the floor."
    more: "Two in a doorway, and we both go \"After you\". Twenty-five years, and we've never."
    versions:
      - when: [flag.row_mended]
        say: "Yeah. Bit careful. Keep saying ta to each other for nothing. It'll take weight, I reckon, once it's gone off."
  fight_or_pay:
    asked: ["Would you rather go to law or make peace?", "What would make you give up on court?", "Which is it, judge or cheque?", "What's your price for paying him off?", "what do you need to drop court", "fight or settle", "what do you want to do about the summons", "why do you want court", "how do you want to answer the summons", "do you want to fight laszlo in court", "do you want to fight laszlo or settle", "would you rather sell up than go to court"]
    when: [chapter == 6, decision.summons == none]
    say: "Court, just about. Somebody who doesn't live here settles it, and it stays settled. I'd go the other way if the roof money's put where nobody can get it. Or show us why it's better."
  read_marcus_sheet:
    asked: ["I read Marcus the sale sheet, as I promised", "You owe me for telling Marcus", "I did your dirty work, so support me", "Doesn't that favour count tonight?", "i read marcus the list so back me"]
    when: [chapter == 6, term.read_the_lots == kept]
    hidden: true
    say: "You did, and I couldn't have. That was for last time's vote, though. I'll listen harder to you than anyone, tonight. Still got to be something that doesn't come out the roof."
  forecast_seen:
    asked: ["Have you looked at Ines's forecast?", "If we lose there's nothing left", "Her figures finish at nought", "Do you know what losing would cost?", "seen the forecast? it ends in zero"]
    when: [chapter == 6, decision.summons == none]
    hidden: true
    say: "Seen her face, didn't need the figures. If it's really nothing, not even the ladders, then put it to us at the table and I'll actually look."
  talk_to_them:
    asked: ["Could you have a word with Celeste?", "Can you talk the others round?", "She might listen to you", "Try calming your cousin down", "can you talk celeste down"]
    when: [chapter == 6, decision.summons == none]
    say: "Me? I'd say four words and one'd be wrong. Nobody's ever come down off anything because I talked. You do it. Find out what they'd settle for, and I'll hold the ladder."
  sandwich_wrong:
    asked: ["I'm sorry I suggested the bacon sandwich", "Bringing food was a mistake", "She didn't want feeding", "That was the wrong peace offering", "the sandwich was a bad idea", "the sandwich was my bad"]
    when: [chapter >= 6, flag.row_sayer == dex, flag.row_token == sandwich]
    hidden: true
    say: "Wasn't your fault. Would've worked on me, that's why I liked it. Good sandwich, too. Used a plate."
  step_sandwiches:
    asked: ["Why don't you eat the sandwiches that Felix leaves?", "There's a plate for you on the step", "He's trying to make it up with food", "It's a waste of good bacon", "are you going to eat felix's sandwich", "he keeps leaving you sandwiches", "why wont you eat his sandwiches", "Why won't you eat what Felix makes?", "Are you still sore about his lunches?", "He keeps leaving you food", "Can you forgive him for naming you?", "why are felix's sandwiches still on the step", "why havent you eaten felixs sandwich"]
    when: [chapter >= 6, variant.felix == lunches, flag.felix_told_sore or (chapter == 7 and (came_clean.felix or secret.felix == exposed))]
    hidden: true
    say: "If I eat it, it's all right, and it's not yet. He wants it over quicker than it is. Killing me, mind. He's started doing the brown sauce."
    more: "Birds are having them. There's a jackdaw can hardly get off the ground."
  own_cheques:
    asked: ["Are you enjoying the repairs chequebook?", "No more forms from Ines", "What have you bought with your own cheques?", "Is it better, signing for things yourself?", "hows having your own chequebook", "whats it like having your own cheques", "what have you bought with your chequebook"]
    when: [chapter >= 6, term.own_chequebook == agreed]
    hidden: true
    say: "Thought it'd be great. See it's broke, buy the bit. Only I keep going past the office to tell her what it cost, and she says it's no concern of hers. Been keeping the receipts. Don't tell her."
  tibors_son:
    asked: ["Do you see Laszlo differently, now you know whose son he is?", "He was born over the forge", "So he isn't only after flats", "He lost his home at ten", "does it change anything that laszlo is tibors son"]
    when: [chapter >= 6]
    say: "A bit. Thought he was a bloke who wanted our house. Turns out he's a kid who got moved. I know that one. Still don't want him having it."
    more: "Keep wondering what he got to pack. You only get about a minute."
  quarter_for_peace:
    asked: ["Would you let Laszlo have a quarter?", "Why not cut him in?", "Could there be five of you?", "Give him his dad's share and finish it", "would you give laszlo a quarter to end this", "is laszlo owed a quarter", "would you let uncle have a bit", "do you want to fight laszlo or just give him his dad's quarter", "does laszlo deserve his dads quarter"]
    when: [chapter == 6, decision.summons == none]
    say: "Which quarter? You can't get one out without the rest coming down. That's a sale, that is. Rather give him something he actually wants."
  frames_cut:
    asked: ["Did you see what Bezalel did to his frames?", "He chiselled all three apart", "Is the smith all right about the pine?", "What a waste of good ironwork", "did you see bezalel cut up the frames"]
    when: [chapter >= 6, term.no_iron_frames == kept]
    hidden: true
    say: "Saw the bits. Cut dead on the corners, he even did that properly. Best things he'd made in years, and he bought the bar himself. I've not been in to borrow anything since."
    why: "He'd lend it. Wouldn't even look up. That's what I can't face."
  dex_at_breakfast:
    asked: ["Why didn't you defend your cousin in the row?", "What did you say when it blew up?", "You could have stood up for Ines", "You were there at breakfast, and let it happen", "why didnt you stick up for ines", "why did you take celestes side at breakfast"]
    when: [chapter >= 6, flag.row_hurt != dex, flag.row_sayer != dex]
    hidden: true
    say: "Said it was out of order. Bit late, it had landed by then. I'd had it ready from about the toast."
    why: "Was checking it over first, to see it was all right. They don't wait while you check."
    versions:
      - when: [flag.row_dex_backs_sayer]
        say: "Said if you keep poking someone. Yeah. I've been poked by {flag.row_hurt_name} myself, and it just came out. Wasn't the time. Felt rotten before the door shut."
  towns_left:
    asked: ["Which places have you run away from?", "How many times have you done a flit?", "Where do you go, when you bolt?", "What's it like, arriving somewhere new?", "what other towns have you run off to", "how many towns have you run off to so far", "which towns did you run off to"]
    when: [chapter >= 6]
    say: "Wherever the bus stopped. One with a tyre place, one with a warehouse, one by a river with the chip shop. They're all the same town. It's lovely for a fortnight, nobody's disappointed yet."
    more: "Liked the river one. Try not to think about that."
  been_left:
    asked: ["Has anybody ever walked out on you?", "Do you know what it's like to be left behind?", "Who left you first?", "Were you ever the one abandoned?", "have you ever been left by anybody"]
    when: [chapter >= 6]
    say: "Dad, but I'd hardly met him. Gran, I suppose. Mostly I've made sure of getting in first."
    more: "Never left a note either, Gran. Well, four hundred pages."
    versions:
      - when: [mood.dex == wary]
        say: "Not giving you a list."
  young_ines:
    asked: ["What do you remember of Ines as a child?", "Did you and Ines play together?", "Were you ever close to her?", "Tell me something nice about Ines, from the summers", "What's your best memory of Ines from when you were kids?", "what were you and ines like as kids"]
    when: [chapter >= 6]
    say: "I was sick on the bus, every July, and she'd have a bag ready. Labelled. Never said anything, just held it and looked out the window so I'd not be watched."
    more: "She was eight. Had a mint ready for after, and wrote it down."
  signing_it:
    asked: ["Will you put your name on the form?", "Can I count on your signature?", "We need you to sign by nine", "Are you going to hold us up tonight?", "will you sign tonight if she does", "will you sign the answer tonight", "will you sign tonight", "are you going to sign tonight or be up on the roof", "are you going to sign the answer", "what do you need from me to sign tonight"]
    when: [chapter == 6, decision.summons == none]
    say: "Yeah, I'll sign. Long as it's not paid for out the roof. Show us where, and don't make us read it out."
    versions:
      - when: [flag.row_sayer == dex]
        say: "I'll sign. Done enough today, not going to be the hold-up and all. If she signs I'll be right behind her."
      - when: [flag.row_hurt == dex, not flag.row_mended]
        say: "Don't need me, do you? Get a man in to sign it."
  mould_damp:
    asked: ["Can you stop the mould on the paintings?", "The storeroom has gone damp", "It's furry under that blanket", "How do we keep the bells dry?", "can you do anything about the damp behind that blanket", "can you get the damp out of that hole before the paintings rot", "theres mould on the paintings", "did the blanket cause the mould"]
    when: [chapter == 6, decision.paintings == deadlock]
    hidden: true
    say: "It's the blanket doing it, and my hole. They had their own air in there and I let ours in. Get them up off the floor, with a gap behind. Really they want hanging, and that's four votes."
    versions:
      - when: [not played.under_the_blanket, not missed.under_the_blanket]
        say: "Not looked, but I'd not be surprised. They had their own air in there and I let ours in, and then hung a blanket over it. Really they want hanging, and that's four votes."
  blame_the_phone:
    asked: ["Do you blame Celeste for not picking up?", "You rang her eleven times", "Was the heron her fault too?", "Would it have been different if she'd answered?", "do you really blame her for not answering the phone", "was it fair to blame celeste for the heron"]
    when: [chapter >= 6, (secret.dex == confessed or secret.dex == exposed), variant.dex == sold]
    hidden: true
    say: "Did, for months. It was handy. But she couldn't have held a bucket down the phone, and what I did after, I did by myself. Just wanted somebody else to be awake."
    more: "She could've said \"Oh, darling\" and gone back to sleep. It'd have done."
  man_in_hurt:
    asked: ["Felix was wrong that nobody would notice", "Did it hurt, what he said about getting a man in?", "You couldn't be replaced", "Do you believe you wouldn't be missed?"]
    when: [chapter >= 6, flag.row_pair == felix_dex]
    hidden: true
    say: "He's right, though, isn't he? It's all just jobs. Forty-odd since the funeral, and if you do them properly there's nothing to see. Tap doesn't drip. Who notices a tap not dripping?"
    more: "Thought about going round and putting them all back how they were. Then they'd see it."
    versions:
      - when: [flag.row_mended]
        say: "Did believe it, for a day. Turns out people had been noticing and not saying. Runs in the family."
  east_wing_given:
    asked: ["Would you give up the east wing to Celeste?", "Celeste wants your wing as her price", "Could you move your tools elsewhere?", "What would losing the east wing mean to you?"]
    when: [chapter == 6, decision.summons == none]
    say: "I've been up in that ceiling four months. I sleep there. It's the only bit of anywhere that's ever been mine. If it's that or the building, I'd shift. Just ask us, don't announce it."
    why: "Know every drip in there by name. You don't get that back in another room."
  marcus_on_oath:
    asked: ["Should Marcus give evidence?", "Could we put the gardener in the witness box?", "Felix wants somebody else to testify", "Is Marcus up to being cross-examined?"]
    when: [chapter == 6, decision.summons == none]
    say: "He's eighty. Puts a tie on to answer the phone. And it's his mate he'd be swearing against. He'd say yes, that's why you mustn't ask him."
    more: "He'd get up early and do his shoes. I can't be having that."
  roof_in_a_tin:
    asked: ["Why must the roof money be protected?", "Would you really take Felix's party money?", "What's the roof got to do with the lawsuit?", "You always bring it back to slates"]
    when: [chapter == 6, decision.summons == none]
    say: "Because everything gets paid out of it. Lawyers, aunts, soup. It's the one bill that doesn't write letters. Put it in a tin with ROOF on, and I'm easy. Sorry about his teas."

  meant_you_6:
    asked: ["It was your drawing that I was praising", "You drew that heron, and it's good", "The compliment was for you, not Odile", "You've real talent with a pen", "when i said it was wonderful i meant you"]
    when: ["chapter >= 6", "variant.dex == ruined", "(secret.dex == confessed or secret.dex == exposed)"]
    hidden: true
    say: "(He looks at his thumb.) Yeah. Thought you might've. Don't know where to put that. Sixty goes were rubbish, mind. It's only the one, and I was trying to be somebody else."
    more: "Had a go at believing it, up top. Managed about a minute."
  his_dad_6:
    asked: ["Suppose that it were your own father's quarter?", "Would you sue, in Laszlo's position?", "Put yourself in your uncle's shoes", "If somebody had done that to your dad?", "what would you do if it was your dad"]
    when: ["chapter >= 6"]
    say: "Wouldn't sue. Wouldn't know how. I'd come and stand outside, though, and hate whoever had the keys. And if they'd forty-one of anything he'd made, I'd want to be asked in to look."
    why: "All I've got of mine's a car park. I'd still not let anyone knock it down."
  ask_for_help_6:
    asked: ["Why won't you let anybody check your work?", "Would you accept a second opinion on the roof?", "You never ask for a hand", "Couldn't Bezalel look over the ceiling with you?", "would it help if bezalel checked the ceiling", "why do you never ask anyone for help", "why won't you ever ask anyone to check your ceiling", "why wont you ever ask for help"]
    when: ["chapter >= 6"]
    say: "Can't ask, that's all. Ask, and they come and look, and they find stuff, and then what are you for? If somebody just turned up with a ladder I'd not send them off."
    why: "Six schools. You learn not to put your hand up."
    versions:
      - when: ["term.ceiling_passed == agreed"]
        say: "Never have. Ask, and they find stuff. Then he came with his chalk, and found nineteen, and I did them, and nobody sent us anywhere. Still wouldn't ask. Might leave the ladder out."
  gift_shop_6:
    asked: ["What was the quarrel over the gift shop?", "Are you for selling souvenirs?", "Why did the square hear you two arguing?", "Do you want a shop here?", "what was the gift shop row about"]
    when: ["chapter >= 6"]
    say: "Shelf of postcards, that's all it is. Nobody's even built it. It's just what we have a go about when it's really something else. Starts at tea towels, ends up who was here in June."
    more: "Be a shame to build it, really. We'd have to find something else."
  drawer_handle_6:
    asked: ["Why were you dismantling a drawer at breakfast?", "What was wrong with that handle?", "You got the screwdriver out during the summons", "Couldn't you sit still and listen?", "why did you take the handle off the drawer", "what had that drawer handle done to you", "what was wrong with the drawer handle"]
    when: ["chapter >= 6", "flag.row_pair == celeste_dex"]
    hidden: true
    say: "Nothing wrong with it. Ines got to \"the said premises\" and my hands went off on their own. Can't be scared sitting down. It's still in my pocket, so nobody can get at the spoons."
  against_six_6:
    asked: ["Why were you against selling any of the bells?", "You warned us about the gaps", "What was your objection to letting six go?", "You said that it's always just the one", "why did you vote against selling six", "you were right about the gaps"]
    when: ["chapter >= 6"]
    say: "Because it's never six. It goes on the gas bill, and there's clean bits on the wall, and it's me Marcus asks. You sell a thing and you've still got it, only now it's a hole."
    more: "Don't want to have been right. It's no use for anything."
  guessed_wall_6:
    asked: ["Had you worked out who laid those bricks?", "Did the wall look like Bezalel's work?", "Were you surprised that it was the smith?", "You broke his wall", "did you guess bezalel built the wall"]
    when: ["chapter >= 6", "(came_clean.bezalel or secret.bezalel == exposed)"]
    say: "Second swing. It was that level, I felt rude. There's only one bloke round here does the side nobody's going to see. Didn't say. Wasn't mine to."
    more: "Carried on swinging, mind. That's the bit I've got to live with."
  slates_damage_6:
    asked: ["Did the slate fall harm any pictures?", "Which bit of roof came away?", "Was anything underneath when it slid?", "Had that patch been marked as bad?", "are the paintings ok", "was it one of the bits bezalel chalked"]
    when: ["chapter >= 6", "played.slates"]
    say: "Nothing's touched. Went outwards, into the yard. That's old roof, up top; nobody'd marked it, you can't see it from under. I went round every frame with a torch, twice."
  the_tick_6:
    asked: ["Where did Bezalel chalk his tick?", "Show me the bit that he passed", "What earned the one good mark?", "Nineteen crosses and one tick", "whereabouts on the ceiling is your tick", "where was bezalels one tick"]
    when: ["chapter >= 6", "term.ceiling_passed == agreed"]
    hidden: true
    say: "Second room, over the snipe, where I scarfed the joist. You want to stand on the bucket. Not that I look. I've put a bit of varnish over, so it doesn't rub."
    more: "Couple of inches, about. Really leant on the chalk, and all."
  who_told_tibor_6:
    asked: ["Who do you reckon told Tibor about the vote?", "You asked who went upstairs", "Did Marcus really forget?", "Somebody carried that message", "who do you think took the note up to tibor", "you asked who told tibor. who do you think it was", "who do you think carried that note upstairs"]
    when: ["chapter >= 6", "flag.marcus_balked == excused or (came_clean.marcus or secret.marcus == exposed)"]
    hidden: true
    say: "Only asked because somebody must've. Then I saw his fingers go white. I know what it looks like, getting up to a thing and going round. He'll say when he says."
    versions:
      - when: ["(came_clean.marcus or secret.marcus == exposed)"]
        say: "Marcus did. Wish I didn't know, and glad I do. Fifty years he's been on them stairs."
  brother_story_6:
    asked: ["What did you make of Marcus's account of Tibor?", "Which bit made you laugh in the kitchen?", "Did you like the sound of your great-uncle?", "He sang like a gate", "what made you laugh in marcus's story", "what did you make of the brother story", "what did you make of the tibor story", "How did Marcus's tale about Tibor strike you?", "What did you feel, hearing about the old vote?", "Did the business with the clean shirt get to you?", "Have you been thinking about your great-uncle?", "what did you make of the story about tibor"]
    when: [chapter >= 6, (played.marcus_tells and chose.marcus_tells.begin == tibor) or ((played.marcus_tells or chapter == 7) and (came_clean.marcus or secret.marcus == exposed)) or (chapter == 7 and flag.marcus_balked and flag.marcus_balked != earwigs)]
    hidden: true
    say: "Liked him. Could hear a bell was out across the county, and sang like a gate; that got us. Then he goes off to put a clean shirt on, and they do it while he's out the room. Stopped being funny."
    more: "I'd have gone and all. That's what I don't like."
    versions:
      - when: [chose.marcus_tells.begin != tibor]
        say: "Keep thinking about the shirt. Goes up to look smart for them, comes down and it's done. Then he's out the gate, waiting for someone to come after him. I know how slow he'll have walked."
      - when: [chapter == 7, (came_clean.marcus or secret.marcus == exposed) or (flag.marcus_balked and flag.marcus_balked != earwigs)]
        say: "Keep thinking about the shirt. Goes up to look smart for them, comes down and it's done. Then he's out the gate, waiting for someone to come after him. I know how slow he'll have walked."
  marcus_bucket_6:
    asked: ["Had you noticed Marcus guarding the pictures at night?", "Could you build an alarm yourself?", "There's an old man on a bucket in your wing", "Is there a cheaper way to satisfy the insurers?", "did you know marcus was sitting up all night on a bucket", "could you rig up an alarm cheap", "did you know marcus was in the east wing every night", "could you rig up a cheap alarm"]
    when: ["chapter == 6", "decision.paintings == keep", "played.night_watch or missed.night_watch"]
    hidden: true
    say: "Twenty foot from my bed, and I never heard him. I go out like a fuse. Feel terrible. I could do a bell on a string for nothing, but the insurance wants one with a certificate, and that's eighteen hundred."
  let_them_go_6:
    asked: ["What if the bus had really taken your cousin?", "Would you have stopped them going?", "Could you have stood by and watched that suitcase leave?", "Suppose it had been too late?", "would you have let celeste get on the bus", "what would you have done if she'd gone", "what would you do if she got on that bus"]
    when: ["chapter >= 6", "flag.row_hurt != dex"]
    say: "Like to say I'd have stopped it. Probably I'd have carried the case. Then I'd have got the next one, because I'm not stopping here with that gap. And that's two, and that's the place done."
    why: "Nobody's ever come after me. Don't know how it's done."
  keep_poking_6:
    asked: ["What did you mean by \"you keep poking someone\"?", "Were you blaming the one who got hurt?", "Who was doing the poking?", "That sounded like taking sides", "who did you mean was poking someone"]
    when: ["chapter >= 6", "flag.row_dex_backs_sayer"]
    hidden: true
    say: "Meant {flag.row_hurt_name}. Kept on and on, and something was going to give. Shouldn't have said it just then, though. You don't tell a bloke why he fell off while he's still lying there."
  that_word_6:
    asked: ["That was quite a word, when the slates fell", "The whole yard heard you swear", "Mind your language", "What did you shout from the roof?", "i heard that word from the courtyard"]
    when: ["chapter >= 6", "played.slates"]
    hidden: true
    say: "Yeah, sorry. It's the technical term. Had it off Gran, as it goes. She kept it for the bank."
  his_list_6:
    asked: ["What did you list, when you apologised?", "What does she do that goes unnoticed?", "Which things did you think of?", "It was a good list", "what was on your list", "what were the five things on your list"]
    when: ["chapter >= 6", "flag.row_sayer == dex", "flag.row_heart == notice"]
    hidden: true
    say: "Straightens things on her way past. Talks to the visitors nobody wants. Knows when it's somebody's bad day and makes a noise somewhere else. Does the lights. Counts us. All true. Just wasn't what she was listening for."
    versions:
      - when: ["flag.row_hurt == ines"]
        say: "Oil. Insurance. Knows where everything is. Puts my receipts in order and says she hasn't. Leaves the yard light on when I'm up top. Could've gone on."
  what_she_needs_6:
    asked: ["What do you think would reach her?", "Have you any idea what she's waiting to hear?", "Ask her a question, and listen to the answer", "What would get her to unpack?", "what does celeste actually need to hear", "try asking her opinion on something and then shutting up"]
    when: ["chapter == 6", "flag.row_sayer == dex", "not flag.row_mended"]
    say: "Dunno, or I'd have made one. Keep thinking what'd work on me, and she's a different fitting. Listening I can do, if somebody tells us when it starts. Ask the other two. They've seen more of her indoors."
  who_scared_6:
    asked: ["Did my putting down the keys frighten you?", "Which of us were you afraid of losing?", "Did you think that I'd go too?", "I gave you a scare at the fountain", "was it me leaving or her that scared you"]
    when: ["chapter >= 6", "flag.row_keys_down"]
    hidden: true
    say: "Yeah. One of us going, that's just us. You going's like the yard going. Saw that coat come off and I felt it in my knees. Don't do it again, eh? Even if it works."
    more: "Never seen you without them. You walk different. You don't chink."
  case_weight_6:
    asked: ["What did the suitcase weigh?", "You took the other handle", "Was it a job, carrying her case back?", "What had she got in there?", "how heavy was that suitcase"]
    when: ["chapter >= 6", "flag.row_keys_down", "flag.row_sayer == dex"]
    hidden: true
    say: "Hardly anything, that's what got us. Could've done it with a finger. She'd not packed to go anywhere, she'd just packed. Handle wants a screw."
  with_celeste_kids_6:
    asked: ["Were you and Celeste close when you were small?", "What was she like to you as a boy?", "Did the eldest and youngest get along?", "Was it always like this between you two?", "did you two get on as kids", "was she a good big cousin when you were little"]
    when: ["chapter >= 6"]
    say: "Yeah, we were. She'd think of it and I'd be it. Horse, mostly. Taught us to ride a bike, running behind in a cloak, and never let go when she said she had. It's only since I got useful it's gone wrong."
    more: "I was a good horse. Had a name and everything. She'll remember it."
  about_you_6:
    asked: ["Did you mean those things about me, at breakfast?", "Do you really think that I steer you?", "You two had plenty to say about the caretaker", "Are you still sore that I go round before votes?", "did you mean what you said about me at breakfast"]
    when: ["chapter >= 6", "chose.friday_row.rising == draw_fire"]
    hidden: true
    say: "Bit of it. You do go round. I come in thinking one thing and put my hand up for another, and you're stood there with a cloth. But you stuck your head up so we'd hit that instead. I did notice."
    more: "Don't mind being steered. Just like to see the hand, now and then."
    versions:
      - when: [flag.row_hurt != dex, flag.row_sayer != dex]
        say: "Wasn't me said them. You do go round, mind. But you stuck your head up so they'd hit that instead. I did notice."
        more: "Don't mind being steered. Just like to see the hand, now and then."
  eaten_today_6:
    asked: ["Have you had any food today?", "Did you get your breakfast?", "You must be starving", "Shall I find you some bacon?", "have you had anything to eat since that cold toast"]
    when: ["chapter == 6"]
    say: "Half a bit of toast, before the postman. Not fancied the kitchen since. Wouldn't say no to something in bread, if it was just left somewhere."
    versions:
      - when: [flag.row_hurt == dex, flag.row_token == sandwich, flag.row_delivered]
        say: "Got brought a bacon sandwich. Brown sauce and everything. Wasn't the sandwich's fault, any of it."
  boiler_6:
    asked: ["Are we still doing the boiler together?", "What time for the boiler?", "You said half seven", "I can't shift that boiler alone", "still on for the boiler?", "Is the boiler job still on?", "Shall I expect you tomorrow morning?", "You promised to help me drain it", "Don't forget our appointment with the boiler", "are we ever going to do that boiler", "are you still helping me with the boiler at half seven"]
    when: ["chapter >= 6", "chose.dex_foot_of_ladder.bag == job"]
    hidden: true
    say: "Half seven, it'll want draining. Bring a bucket that's not doing anything. I know why you asked, by the way. Still wants doing."
  burnt_return_6:
    asked: ["Is it true about the barbecue and the tax return?", "Why did you set fire to Ines's paperwork?", "Did you know what you were lighting?", "Will the judge hear about the burnt form?", "did you really burn the tax thing"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Once. It was on top of the pile and it was dry. Didn't read it, did I? Good sausages. She had a copy, she's always got a copy. It's the principle she's kept."
    more: "Offered her a sausage. That's where it really went wrong."
  make_up_celeste_6:
    asked: ["Will you patch things up with Celeste?", "Are you and Celeste speaking?", "Is there bad blood between you and the eldest?", "Go and be nice to Celeste", "going to make up with celeste", "Have you and Celeste made peace?", "Are you speaking to Celeste?", "Is there something you'd like to tell Celeste?", "Things seem cold between you and her", "will you ever make it up with celeste", "do you miss talking to celeste", "will you and celeste ever be all right", "what do you want to say to celeste before you go", "are you and celeste ok", "have you spoken to celeste since that friday"]
    when: [chapter >= 6, chapter == 7 or flag.row_pair != celeste_dex]
    say: "We're all right, mostly. She says something, I go and hit a nail. Neither of us does sorry. I'll fix something of hers and she'll not notice, and that'll be that."
    versions:
      - when: [flag.row_pair == celeste_dex, flag.row_mended]
        say: "Getting there. Said a rotten thing about her eye, and it got patched. She's started telling us I'm wrong again. Missed that."
      - when: [flag.row_pair == celeste_dex]
        say: "Not really. Miss the noise of her. I'd say, you have got an eye, I only said it because I knew where it'd go in. Get as far as the stairs."
        why: "She's polite to us. It's horrible."
      - when: [flag.dex_wound, variant.dex == sold]
        say: "Going to have to. Said she'd sold it, really, and I only carried it over. Knew where it'd go in. That one wants doing slow."
      - when: [chapter == 7]
        say: "Same as ever. She talks, I drill. She's good, and I might tell her, some time when she's got her back turned."
  roof_progress_6:
    asked: ["How far have you got with the roof?", "Is the north side finished?", "Are we dry yet?", "When will the slating be done?", "is the roof done yet", "how is the north side of the roof coming on", "is the roof done now weve got money", "is the north side dry yet", "Have you finished the roof?", "Can we put the buckets away?", "How far have you got with the slates?", "Is it watertight up there yet?", "is the roof finally done", "is the roof finished", "is the roof done now"]
    when: ["chapter >= 6"]
    say: "Not done, no. North side's still the old nails, and you can't strip it in a frost. I'm patching, and moving buckets. Wants a dry spell and money nobody's had an idea about."
    more: "Ask us in the summer. If it's ours."
    versions:
      - when: [chapter == 7]
        say: "No. Better than October. What I've done's done right, and the rest's still up there out of habit. Wants a dry summer, scaffold and somebody stopping to do it. Keep the buckets."
      - when: [term.spring_show == agreed]
        say: "North side's not happening. Money went on Celeste's show. Battens are indoors with their numbers on, and the buckets are back where they were."
  accused_6:
    asked: ["Do you still hold it against me that I named you?", "I'm sorry I called you a thief", "Have you forgiven me for number twelve?", "I was wrong about you in the storeroom", "still mad i accused you", "are you still sore that i accused you"]
    when: ["chapter >= 6", "flag.twelve_wronged == dex"]
    hidden: true
    say: "Bit, yeah. Expected it off them. Thought you were the one who wouldn't. Only notice it now when I knock it. It's going down. Like a thumb."
  mum_heron_6:
    asked: ["Have you told your mother about the heron?", "Does Kati know what happened to it?", "It was drawn the day that she was born", "Will you write to New Zealand?", "does your mum know about the drawing"]
    when: ["chapter == 6", "(secret.dex == confessed or secret.dex == exposed)"]
    hidden: true
    say: "No. It's her bird, really, it's from when she was born. Won't go on a postcard, and I've not got the new address. She'd laugh, probably. Don't want her to."
    why: "If she laughs it didn't matter. I'd like one thing of hers to have."
  heron_at_quills_6:
    asked: ["Has Quill still got the heron?", "Could we buy it back from the dealer?", "Has it been sold on?", "Do you go and look in his window?"]
    when: ["chapter >= 6", "variant.dex == sold", "(secret.dex == confessed or secret.dex == exposed)"]
    hidden: true
    say: "Far as I know. Been going round by the ironmonger's so I don't see. He'll want more than he gave us. You ask him. Can't get my legs through that door."
    versions:
      - when: ["flag.heron_home"]
        say: "No, it's back on its nail. You'd know. I keep going in to check it's level."
  that_christmas_6:
    asked: ["Which Christmas did Celeste mean, on the roof?", "What did you do to spoil a Christmas?", "She's kept that grudge for years", "Do you remember the one she shouted about?", "what was the christmas celeste was going on about"]
    when: ["chapter >= 6", "variant.dex == sold", "played.dex_on_the_roof"]
    hidden: true
    say: "Went out to do the fairy lights, before the pudding. Everyone was being that nice. Just kept walking. Didn't think anybody'd counted."
    why: "They'd got us a stocking. With my name on, sewn. That's somebody expecting you next year."
  feel_big_6:
    asked: ["Are you pleased with yourself?", "Look what you've done", "I hope that you're proud of breakfast", "You've driven her out", "feel big now you've made her pack?"]
    when: ["chapter == 6", "flag.row_sayer == dex", "not flag.row_mended"]
    say: "No. Feel about that high. Go on, say the rest, I'd sooner. Only when you've done, tell us how it goes back."
  sandpaper_6:
    asked: ["Why did you write your apology on sandpaper?", "How did you spell sorry?", "Was there no proper paper?", "Carpenter's pencil, really?", "sandpaper. you apologised on sandpaper", "how many Rs did you go with in the end"]
    when: ["chapter >= 6", "flag.row_sayer == dex", "flag.row_token == note"]
    hidden: true
    say: "It's what I had. Used the fine, not the coarse. Two Rs, in the end. Put three first, to be safe, and it looked like I was cold."
  nobble_bus_6:
    asked: ["Could you sabotage the six o'clock?", "Let the tyres down", "What if the bus never came?", "Can't you do something to the engine?", "could you make the bus break down"]
    when: ["chapter == 6", "not flag.row_mended", "flag.row_hurt != dex"]
    say: "Could. Take us a minute. But there's people on it going home, and there's another tomorrow. That's just a bucket under it. Leak's in the kitchen."
  not_washers_6:
    asked: ["What do you think Ines was really trying to say?", "That meeting wasn't about receipts", "Did you see what was behind her speech?", "She was trying to tell you something", "you do know ines wasn't talking about washers", "ines wasnt going to tell you off, you know"]
    when: ["chapter >= 6", "variant.ines == nought", "flag.ines_tries", "not (came_clean.ines or secret.ines == exposed)"]
    hidden: true
    say: "Thought it was funny, her shaking like that over a form. Dunno what it was. If she's broke something she can just say. I'm the last one who'd have a go."
  who_told_laszlo_6:
    asked: ["What would you do to whoever named you to Laszlo?", "Somebody said that you'd sell", "Do you want to know who talked?", "Could you forgive the one who did it?", "what would you do if you found out who told laszlo you'd sell"]
    when: ["chapter >= 6", "variant.felix == lunches", "not (came_clean.felix or secret.felix == exposed)"]
    hidden: true
    say: "Wouldn't hit them. I'd want to know why me. Want it off them, though, to my face, not passed along. Then I'd go quiet for a good bit. Why, d'you know?"
  pay_in_full_6:
    asked: ["What about paying Laszlo everything he asks?", "Is eighteen thousand worth it for peace?", "Would you just write the cheque?", "Buy him off and have done"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "Eighteen thousand's over half the east wing roof. Going to a bloke who does flats. Put the roof money where nobody can get it, or show us in figures that fighting's worse."
  sell_up_view_6:
    asked: ["Would you take sixty thousand and walk away?", "Ines says that you could all stop", "A sale would buy you a van", "Is it time to give up on the place?", "what would you do with your share if the place went"]
    when: ["chapter == 6", "decision.summons == none"]
    say: "It'd buy four vans. And I'd sit in one. Only just got the gutters right. Show us it can't be saved, proper figures, and I'll look. Not before."
  pantry_door_6:
    asked: ["Felix did notice the pantry door", "People do see what you mend", "He looks for your bag every morning", "How did it feel to be noticed?"]
    when: ["chapter >= 6", "flag.row_hurt == dex", "flag.row_mended", "(flag.row_struck and not flag.row_refused) or flag.row_said_at_table"]
    hidden: true
    say: "It was sticking, that's all. Didn't think anyone was in there. And he looks for my bag. Every day. Might have to move it indoors, save him the walk."
  mug_at_back_6:
    asked: ["Why did you put your mug at the back of the cupboard?", "You washed up before you walked out", "Why are you packing so slowly?", "Was rinsing the mug a goodbye?"]
    when: ["chapter == 6", "flag.row_hurt == dex"]
    hidden: true
    say: "It's what you do. Leave it so nobody's got to clear up after you. Done it a few places. Usually I'm quicker, only I keep finding things that want a screw in."
  bike_story_6:
    asked: ["What happened when you ran over Felix's bike?", "Has Felix ever screamed at you?", "Why was that your best summer?", "How did you get past \"it's fine\"?"]
    when: ["chapter >= 6", "flag.row_hurt == felix", "flag.row_heard_witness"]
    hidden: true
    say: "I was stuck under it, so I couldn't go. He kept saying it's fine, and I kept being there. Fifth time he went purple. After that we were mates till August. You just don't take the first answer."
  minutes_price_6:
    asked: ["Do you really want \"get a man in\" minuted?", "Should Felix have to read it out?", "Would that make you sign?", "Is shaming him what you're after?"]
    when: ["chapter == 6", "flag.row_hurt == dex", "not flag.row_mended"]
    hidden: true
    say: "I'd sign. Wouldn't speak to him again, but I'd sign. Not what I'm after. Four months with a screwdriver, I'd just like one person to name one thing."

  felix_scared_6:
    asked: ["Felix named you because he dreads your going", "He's frightened that you'll leave", "It was fear, and not spite, with Felix", "He only thinks about your bag because he cares", "felix only said it because hes scared of losing you"]
    when: ["chapter >= 6", "variant.felix == lunches", "(came_clean.felix or secret.felix == exposed)"]
    hidden: true
    say: "Yeah, I'd got that far. Funny way to keep someone, telling a bloke they're for sale. But I'm the one left a bag by the gate for him to look at. Don't tell him I said."
    more: "I'll get there. He just keeps lifting the lid to see if it's done."
  heron_folder_6:
    asked: ["Where do things stand with the heron?", "Do the others still not know about the drawing?", "Have you still got all that hidden away?", "I'm sorry that I spoiled your chance to tell them about the bird", "is the heron folder still in the greenhouse", "what about the heron, they still think its hers", "sorry i messed up the heron thing again"]
    when: ["chapter >= 6", "(secret.dex == confessed or secret.dex == exposed)"]
    hidden: true
    say: "Nothing's moved. It's all where it was, and they think what they thought. Not your fault, it's me that gets to the edge and finds a job. Ask us again, and ask what I'm scared of first."
    why: "Every day I leave it, it's the leaving it I've got to tell them as well."
    versions:
      - when: [flag.heron_home, not (came_clean.dex or secret.dex == exposed)]
        say: "There's one on the nail, so that's the easy half. Still not told them."
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "It's out, they know the lot. Nothing left to hide anywhere. Keep going to check on it anyway, like a tooth."
  gran_wrong_6:
    asked: ["Did Odile treat her brother badly?", "Was it her fault that Tibor never came home?", "Do you blame Gran for the split?", "Should she have gone after him?", "do you think gran was wrong about tibor"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Yeah. Whatever it was about, he was her little brother and she knew where he lived. Anyone can have a row. It's the fifty years after."
    more: "Can't get properly angry. I've not rung people too."
    versions:
      - when: ["((came_clean.marcus or secret.marcus == exposed) or flag.marcus_balked == excused)"]
        say: "Might've been right about the foundry. Wrong to do it while he was changing his shirt, and wrong every day after that she didn't get on a bus. I still miss her. It's a pain."
  win_and_wreck_6:
    asked: ["Would you beat Laszlo if it broke him?", "Suppose that the proof would destroy the man", "Is saving the roof worth his heart?", "What if winning meant hurting him badly?", "would you use something that wins the case but hurts laszlo", "would you use a paper that wins the case but wrecks him"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "If it's that or lose the place, yeah, and I'd feel sick. But you don't take a wall out if there's a door. Try the door first. If there's a way he goes home in one piece, I'll have that."
    why: "Got to walk past him in the square after. It's not a big town."
  your_bluff_6:
    asked: ["I was never going to get on that bus", "It was only a bluff with the keys", "Don't worry, I'm stopping here", "I didn't mean it about resigning", "i wasnt really going to go", "i wasnt really going to leave"]
    when: ["chapter >= 6", "flag.row_keys_down"]
    hidden: true
    say: "Looked real from where I was. Don't do it again, eh? It's my trick, and it's horrible from this side. Go and tell Marcus, he's the one who was holding the gate."
  bring_round_6:
    asked: ["What would get Celeste's signature?", "How do I win Ines over to peace?", "Can you persuade the others for me?", "What are their prices tonight?", "how do we get celeste to sign", "can you bring ines round to settling"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Not me, I'd put them off. Celeste'll come down if it looks like somebody else's idea, or she gets something to stand in. Ines wants a paper or money coming in. Ask them what it'd take. They tell you."
    more: "Anyone who's still packed, do that first. Nothing else'll go in till you have."
  write_it_down_6:
    asked: ["Could you put your apology in a letter?", "Just say that you need her", "Do you need your cousin?", "Tell her you love her and leave it there", "could you write her a letter", "dont tell her shes useful, tell her you love her", "could you just tell her you need her", "do you need ines"]
    when: ["chapter == 6", "flag.row_sayer == dex"]
    hidden: true
    say: "Course I need her. Place doesn't stand up without her, nor me. It's getting it from here to there. I'd write it, I'd say it, whatever works, only I get the one go. Take us through it first."
    versions:
      - when: ["flag.row_mended"]
        say: "Yeah, I do. Think she's got that now, more or less. Not saying it twice in one day, I'll strip the thread."
      - when: ["flag.row_delivered or hour >= 16"]
        say: "Course I need her. Time's gone for mine, though. Do it now and it's for the form. Ask her at the table what she's waiting for, and say it, plain, and I'll come in behind you."
  repair_records_6:
    asked: ["Have you kept a list of what you've mended?", "Is there any paperwork for your jobs?", "What could we show a judge about the upkeep?", "Ines wants the repairs written down", "do you have any records of the repairs", "is there any record of the repairs", "is there any record of your repairs at all", "do you have any repair records"]
    when: ["chapter >= 6"]
    say: "Not on paper. I put the date on the back of whatever I've fixed, in pencil, so the next bloke knows. It's all there. Judge'd just have to take the ceiling down."
    more: "Could take somebody round and point, long as it's them doing the writing."
  where_tibor_hid_6:
    asked: ["Where would you look for something that Tibor left?", "Have you ever had the kitchen table to bits?", "Is there anywhere here you've never had apart?", "What's behind that drawer?", "where would tibor have hidden something", "ever had the drawer out of the kitchen table"]
    when: ["chapter == 6", "not flag.release_pinned"]
    hidden: true
    say: "Somewhere dry that nobody'd mend. I've had most of this place in bits, but not the kitchen table, she was always sat at it. Nor the tower beam, nor that apron. Nor Agnes. I'd start with her, he did."
    why: "Anywhere else, I'd have had it out by now."
  egged_on_6:
    asked: ["I'm sorry that I encouraged you at breakfast", "I shouldn't have said you had a point", "I made you think you could go further", "Backing you up was a mistake", "i shouldnt have egged you on"]
    when: ["chapter >= 6", "flag.row_sayer == dex", "flag.row_sided == sayer"]
    hidden: true
    say: "Didn't help, no. Never had anyone on my side before, went to my head. But you only said I had a point. I'm the one who went and stuck it in somebody."
  word_with_marcus_6:
    asked: ["What were you telling Marcus?", "I saw you two talking in the yard", "What did the gardener want?", "Did you and Marcus have a word?", "what did you say to marcus just now"]
    when: ["chapter == 6"]
    hidden: true
    say: "Nothing much. Asked if his barrow wanted oil. He said it might. That's about as deep as we go, but he knew what I meant."
    more: "He's not right today. Keeps looking at the gate."
  painted_sitting_6:
    asked: ["What makes you think that Tibor sat down to paint?", "Why should the bells be hung low?", "How do you know where his eye was?", "You can see under her lip in all of them", "how could you tell he painted sitting down"]
    when: ["chapter >= 6"]
    hidden: true
    say: "You can see up under her lip, in every one. You only get that from about chair height; I've had my dinner there. So he's remembering her from sat down. Hang them high and she looks like she's falling on you."
    more: "Must've had a crate or something, by the wall. Keep trying to line up where."
  clapper_back_6:
    asked: ["Could Agnes be made to ring?", "Did Odile never have a go at sounding the bell?", "Would that old clapper fit her?", "Has anybody ever struck her?", "could you hang the old clapper back in agnes", "did gran ever try to ring her", "Could you get the bell to ring?", "Can't you fix Agnes?", "I'd like to hear her once", "Is the crack beyond you?", "could we get agnes ringing before you sail"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Could hang one in an hour. She'd go like a dustbin, with that crack. And Gran never tried, not once; wouldn't even let us tap her with a spoon. Only thing she ever said please about."
    more: "Did wonder what note she'd have been. Then I feel like I've been nosing."
  vote_with_tibor_6:
    asked: ["Whose side would you have taken in 1974?", "Would you have backed the brother?", "Would you have kept the foundry open?", "Would you have waited for him to come downstairs?", "would you have voted with tibor"]
    when: ["chapter >= 6", "((came_clean.marcus or secret.marcus == exposed) or flag.marcus_balked == excused)"]
    hidden: true
    say: "His. Probably wrong, nobody wanted bells. But he'd got a plan and a clean shirt, and you hear a bloke out. Three to two, then. We'd have both gone, and I'd have shown him the buses."
    why: "You can tell a bloke no. You just wait till he's back in the room."
  marcus_chair_6:
    asked: ["Whose seat did Marcus take in the kitchen?", "Did you notice where he sat to tell it?", "What's special about that chair?", "Why that one by the range?", "which chair did marcus sit in"]
    when: ["chapter == 6", "chose.marcus_tells.begin == tibor"]
    hidden: true
    say: "One by the range, with the short leg. Never seen him sit in it. I've offered to level it up twice and he's said leave it. Reckon I know whose it was, now."
  you_and_me_6:
    asked: ["Are you cross with me, Dex?", "Is there anything between us that needs fixing?", "Do you resent the way I go round before votes?", "Are we mates?", "are we all right now, you and me", "do you still blame me for steering things", "Are things all right between us, Dex?", "Are we still mates?", "Have you any quarrel with me?", "No hard feelings?", "are we ok you and me"]
    when: ["chapter >= 6"]
    hidden: true
    say: "You do steer. I come in thinking one thing and my hand goes up for another. But you've never had anything out of it, and you come and ask to my face. If there's a particular thing, name it. Otherwise hold this."
    versions:
      - when: [chapter == 7, trust.dex < 0.3]
        say: "We're not right, you and me. You say stuff, and then it's the evening. If you're sorry, say so, and I'll think of something you can do about it."
      - when: [chapter == 7]
        say: "We're all right. Said what I had, or I will. You turn up and you hold your end. I've not got many I'd say that about."
  ceiling_sound_6:
    asked: ["Will the east wing ceiling hold?", "Your work up there is better than you think", "Is it safe to hang pictures under it?", "Has anybody checked those joists?", "is the east wing ceiling sound now", "your ceiling's better than you think it is"]
    when: ["chapter >= 6"]
    say: "What I've done's sound. I think. It's what's over it, the slates are still letting in. I'd stand under it. Been kipping under it since the funeral. Be happier if somebody who knew had been over it."
    versions:
      - when: ["term.ceiling_passed == agreed"]
        say: "Bezalel's been over it with chalk. Nineteen crosses and a tick, and I've done the nineteen. So yeah, it's sound. Feels odd, saying that and it not being just me saying it."
  marcus_bearing_6:
    asked: ["How has Marcus taken it?", "Is the old man upset about what was decided in January?", "Does he mind about the weddings?", "Did the list of buyers hit him hard?", "is marcus ok about the marquee", "how is marcus taking the sale sheet", "is marcus alright since i read him the list", "How is Marcus?", "Is Marcus all right?"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Says he's all right. He'd say that under a bus. Go and hold something for him, and don't ask."
    why: "Ask, and he's got to look after you about it."
    versions:
      - when: ["term.garden_weddings == agreed"]
        say: "Said yes to the marquee before she'd finished asking, that's how you know. He's been pacing out the long bed when he thinks nobody's looking. Go and hold something for him."
      - when: ["term.read_the_lots == kept"]
        say: "Sat down on the barrow after you'd read it. Saw from the roof. Up again now, only running slow, and keeps sweeping where they were. Glad it wasn't me. Sorry it was you."
  my_bad_coaching_6:
    asked: ["I'm sorry that I coached you wrong", "I gave you the wrong thing to say", "It's my fault that the apology failed", "I sent you in with the wrong thing", "sorry, the note was my bad idea", "sorry, asking her about the front door was my bad idea"]
    when: ["chapter >= 6", "flag.row_sayer == dex", "flag.row_refused"]
    hidden: true
    say: "Sounded right to me and all. You had a guess, and it's more than I had. Wasn't the wrong tool that did it, anyway, it was breakfast."
    more: "Whatever she's waiting for, it's not that. Ask the others what they've seen."
    versions:
      - when: [flag.row_struck]
        say: "Words were right. Saw them go in. It's how it got brought, and that's me as much as you. Right screw, crossed thread."
  doorway_6:
    asked: ["Were you annoyed that I stood in your way?", "I'm sorry that I wouldn't let you out of the storeroom", "Did it help, having no exit?", "I barred your escape", "did you mind me blocking the door"]
    when: ["chapter >= 6", "flag.row_sayer == dex", "chose.apology_delivery.wobble == block"]
    hidden: true
    say: "Had a look at the gap under your elbow. No, I was glad. Never had the door taken away before. Turns out if you can't go, the next word just comes."
    more: "Don't make a habit of it. But I know where you are, if I need a door."
  wish_no_wall_6:
    asked: ["Do you regret finding the paintings?", "Would we be better off if they'd stayed bricked up?", "Did your sledgehammer start all this?", "Is the summons your fault for breaking through?", "do you wish you'd never hit that wall"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Some days. Two swings, and now there's lawyers. But he was in there in the dark, all forty-one goes of him, and Laszlo was sore long before I picked up a hammer. No. I'd hit it again."
    more: "Might check for the pipe first."
  sorry_for_laszlo_6:
    asked: ["Do you pity Laszlo?", "Can you see his side?", "He was ten when he had to leave", "Isn't he just a sad old man?"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Yeah, worse luck. Kid gets woken up and moved and nobody says why. I had that most years, only I never liked anywhere enough to sue it."
    more: "Bet they told him it was an adventure. That's what you get while they're loading up."
  scared_of_court_6:
    asked: ["Does going before a judge frighten you?", "Are you nervous about the hearing?", "Could you face being cross-examined?", "Are you worried by the summons?", "are you scared of court"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Yeah. Not the judge, the reading. They hand you a thing and say look at paragraph nine, and everyone waits. That and losing. First place I've ever minded about."
    more: "Ines could sit by us and put her finger on the line. Not going to ask."
  like_celeste_6:
    asked: ["What's the best thing about Celeste?", "Say something good about Celeste", "Why are you fond of her?", "What do you admire in your eldest cousin?", "what do you like about celeste"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Reckons it's going to be brilliant. Whatever it is. I'm looking at a wet wall, she sees people queueing, and for a minute I do too. Nobody else has ever made us late for my dinner."
    more: "Then I have to build it. But I've had the minute."
  went_back_in_6:
    asked: ["I'm proud of you for not running off", "Well done for facing her", "You stuck it out today", "It took nerve to turn round and say it", "well done for going back in", "i'm proud of you for staying in the building"]
    when: ["chapter == 6", "flag.row_sayer == dex"]
    hidden: true
    say: "Yeah, well. Legs wanted to. Been to the gate twice and found something wrong with the hinge. (He scrapes one boot clean with the other.) Ta. Don't go on."
  let_ines_talk_6:
    asked: ["Will you let Ines finish, another time?", "Don't interrupt when she calls you together", "She needs you to listen", "Hear Ines out, whatever it is", "will you keep quiet next time ines tries to tell you something", "Give Ines time to get her words out", "Has Ines been trying to tell you something?", "Don't cut in when she's making a statement", "You might hear her to the end", "let ines finish a sentence next time, you might be surprised", "could you put the hinge down and let ines finish for once", "could you let ines finish next time she tries to tell you something"]
    when: [chapter >= 6, flag.ines_tries, chapter == 7 or not (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "Yeah. I see her with papers and I think it's me, so I get in first. I'll hold something in my teeth. Is it bad? No, don't say. Hers to say."
    versions:
      - when: [variant.ines == nurse, not came_clean.ines, secret.ines != exposed]
        say: "Yeah, course. It's Felix gets in first, being nice. I'll sit on him. Is it bad? No, don't say. Hers to say."
      - when: [chapter == 7, flag.ines_tries, (came_clean.ines or secret.ines == exposed)]
        say: "Did, in the end. Was surprised, and all. Never thought it was going to be about her."
        hidden: true
      - when: [chapter == 7, flag.ines_tries]
        say: "Yeah? Thought it was a lecture. She starts on about procedures and I look for a hinge. All right. Next time I'll put the screwdriver down."
  hide_case_6:
    asked: ["Could you make the luggage disappear?", "Put that case somewhere it won't be found", "Take the handle off the suitcase", "Let's make it hard to pack again", "can you hide that suitcase"]
    when: ["chapter == 6", "flag.row_hurt != dex"]
    hidden: true
    say: "Could. But you lock a thing up and people only want it more, I should know. {flag.row_hurt_name}'s got to be able to go, and not."
    versions:
      - when: ["flag.row_mended"]
        say: "Could stick it up in the roof. Rather it went back on the rack, though, where {flag.row_hurt_name} can see it and not want it. Doesn't count otherwise."
  smith_speech_6:
    asked: ["How did you take Bezalel owning up to the wall?", "That was a lot of words, for the smith", "Were you surprised that he built it?", "What about him keeping her secret all those years?", "what did you think of bezalels speech"]
    when: ["chapter >= 6", "came_clean.bezalel"]
    hidden: true
    say: "Longest I've heard him go. Seventeen years, and he just wipes his hands and says it. No run-up. I kept thinking, so that's how it's done. Then I thought, I put a sledge through his best work."
    more: "Straight back on the job, after. Same bit of iron. Hadn't even gone cold."
  tower_fit_6:
    asked: ["Could the tower be made habitable?", "Can you stop the draught up there for Celeste?", "What would it take to turn it into a bedroom?", "She needs somewhere decent to sleep", "could you make the tower fit for celeste to live in"]
    when: ["chapter >= 6", "variant.celeste == sacked", "(came_clean.celeste or secret.celeste == exposed)"]
    hidden: true
    say: "Window wants putty, door wants a strip, and a wire up for a heater. Two days. Can't do anything about the sixty steps. She'd have to ask, though, or think I was doing it for the pigeons."
    why: "Do it for a favour and she'll think I've brought her grapes."
  trust_with_key_6:
    asked: ["Should Laszlo be given the run of the place?", "Would you let him through the gate whenever he liked?", "Can he be trusted inside?", "What if he came and went like family?", "would you trust laszlo with a key"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Gate key, maybe, once he's stopped suing us. He'd only go and stand in the forge. Not a vault one, there's four and that's that. And I'd want his tape measure off him at the door."
  know_frightened_6:
    asked: ["You only said it because you were scared", "I know that wasn't the real you", "It was the summons talking", "Don't be too hard on yourself", "i know you didn't mean it, you were frightened"]
    when: ["chapter >= 6", "flag.row_sayer == dex"]
    hidden: true
    say: "Was scared, yeah. So was she, and she didn't say that. Ta, but don't let us off. Meant it for about a second, and I picked it out special."
    why: "Let us off and I'll know it works."
  she_kept_it_6:
    asked: ["What did your note say?", "She hasn't thrown your apology away", "She read it twice and held on to it", "Tell me the words that you wrote", "she kept your note, you know", "what did you write on the sandpaper"]
    when: ["chapter >= 6", "flag.row_sayer == dex", "flag.row_token == note"]
    hidden: true
    say: "\"Sorry. Wasn't true. Dex.\" Put my name in case she wondered. If she's hung on to it, that's something. It's a good grade, she can always use it on a door."
  blame_asleep_6:
    asked: ["Do you honestly hold that night against Ines?", "Was it her fault that she went to bed?", "Do you think she failed Gran?", "Should she have stayed awake?", "do you really blame her for being asleep"]
    when: ["chapter >= 6", "flag.row_pair == ines_dex"]
    hidden: true
    say: "No. God, no. She did four nights and Marcus had to send her up. I did none. I was on the roof, ten foot off, being no use. That's who I blame, she was just nearer."
    more: "Glad she was asleep, really. Somebody should've got some."
  read_minutes_6:
    asked: ["Would you stand up and read out what you said?", "Could you sign your insult into the minute book?", "What if she wants it on the record?", "Would you humble yourself to keep her?", "would you read this morning into the minutes if it kept her here"]
    when: ["chapter == 6", "flag.row_sayer == dex", "not flag.row_mended"]
    hidden: true
    say: "If that's what it takes, yeah. I'd read it slow, I've no choice. But then it's in a book for good, and she's stopping because I got punished. There's something else she wants. Try that first."
  lost_level_6:
    asked: ["How did your spirit level go missing?", "Where did you last have it, as a boy?", "Did you ever tell Gran that you'd lost the level?", "What happened the summer you were twelve?", "how did you lose that level when you were twelve"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Put it down to run. That's the summer the greenhouse pane went, and I'd reasons not to go back and look. Brass, off Gran. Did everything by eye for a month and said I preferred it. Then she found out, and I got a hiding."
  roof_how_long_6:
    asked: ["How many months of slating are left?", "How big a job is it, start to finish?", "Is it a year's work?", "How long would it take you, with the money?", "how long will the whole roof take"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Just me, with slates and no frost, a summer. Way it's going, a yard when there's money, about eleven years. By then the first bit'll want doing."
    more: "Notice I said eleven years. Don't make anything of it."
  miss_bells_6:
    asked: ["Would you be sorry to see the bells go?", "Are you attached to Tibor's pictures?", "Does it feel empty without them?", "Could you part with the forty-one?", "would you mind losing the bell paintings", "do you miss the bell paintings"]
    when: ["chapter >= 6"]
    hidden: true
    say: "I'd miss seven, with the rain. Say morning to that one. Going to Laszlo's not losing them, though, that's just them getting delivered. It's vans I can't stick."
    versions:
      - when: ["decision.paintings == auction"]
        say: "Yeah. Let them out and they went straight in a van. Still go in there for things I don't need. You sell a thing and you've still got the gap, I did say."
  bottle_openers_6:
    asked: ["Are you really going to make things for a shop?", "I'd pay for one of those openers", "How are the souvenirs coming along?", "Could you knock me one out?", "id buy one of your bottle openers"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Might. It's only a bit of flat bar with a bite out. Could do fifty by Friday, only nobody's voted for a shop, so I've done none. Don't say it near Bezalel. He'd do one properly and I'd have to stop."
  wrote_to_him_6:
    asked: ["Do you mind my letter to Laszlo?", "Was it disloyal to write to the other side?", "You think I've gone over to him", "I only told him about the pictures", "are you mad i wrote to laszlo"]
    when: ["chapter >= 6", "(term.word_to_laszlo == kept or term.word_to_laszlo == owed or term.word_to_laszlo == agreed)"]
    hidden: true
    say: "Did a bit. He sends us a summons, you send him a letter with the light in. But you said you would, and they're his dad's. I'd want telling. Just wish it'd been a different week."
  gran_summons_6:
    asked: ["What would Gran have done about the court?", "Would Odile have fought him?", "How would she answer Laszlo?", "What would she want you to sign?"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Lit a fag with it. Then fought, and won, and not been fit to talk to. Don't reckon we should do what she'd do. We've seen how that comes out, it's forty-one pictures long."
    more: "Be good to watch, though. I'd have held her coat."
  old_men_if_lost_6:
    asked: ["Where would Marcus go if it's sold?", "What becomes of Bezalel if we lose?", "Have you thought about the staff?", "Who'd take in the gardener and the smith?"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Don't. I'm all right, I go places. Marcus has been here since he was fifteen, you can't repot that. And you can't move a hearth. That's what I think about, when I say it's the roof."
    more: "He'd come anyway. Five o'clock, to the railings. That's the bit I keep seeing."
  sue_in_person_6:
    asked: ["Why not go round and see Laszlo yourself?", "He only lives a mile off", "Could you talk to him man to man?", "Knock on his door before the vote"]
    when: ["chapter == 6", "decision.summons == none"]
    hidden: true
    say: "Thought about it. I'd get there and fix his gate. It's got to be from all four or it's just some lad on his step, and he's had fifty years of nobody in particular."
