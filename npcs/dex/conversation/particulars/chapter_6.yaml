# Small things that Dex can be asked about what happens in and before chapter 6.

conversation:
  eye_made_up:
    asked: ["Did Odile really say that about Celeste's eye?", "Did you invent that story at breakfast?", "Was she only getting rid of her?", "Does everybody know but Celeste?", "did odile really say that about celeste", "was it true, what you said about her eye", "did odile really say that about celeste or did you make it up", "who told you gran said that", "how did you know gran said that", "was it true what you said about her eye or did you make it up", "did odile really say that or did you make it up", "was it even true about the eye", "is it true, what you said about her eye?", "was it true about her eye or did you make it up", "did gran really say that about her eye or did you make it up"]
    when: [chapter >= 6, flag.row_pair == celeste_dex]
    hidden: true
    say: "No. Gran never said it. Nobody knows it, there's nothing to know. I was four. I just looked at her and saw what it was all resting on, and took that out."
    why: "It's what I'm good at. Knowing which one's holding the rest up."
  has_she_an_eye:
    asked: ["Do you ever ask Celeste what she thinks?", "Do you rate her taste in pictures?", "Have you once wanted her advice?", "Is her eye any good?", "do you think she has a good eye", "when did you last ask her opinion on anything", "have you ever just asked celeste what she thinks", "have you ever actually asked celeste for her opinion", "do you think shes got an eye", "have you ever asked her what she thinks", "have you ever actually asked her what she thinks"]
    when: [chapter >= 6]
    say: "She's got it, yeah. Moves a thing an inch and it's right, and I can't find it with a level. Never asked her anything, though. Never had to, she's always already telling you."
    more: "Suppose that's not the same as being asked."
    versions:
      - when: [flag.row_heart == consult, flag.row_pair == celeste_dex]
        say: "She's got it, yeah. Asked her the once, that Friday, what goes inside the front door. First time ever. Twenty-five years, and I'd only had it shouted."
  at_the_stop:
    asked: ["Your cousin is waiting at the bus stop", "Won't you go out to the square?", "Would you chase the bus?", "She's sitting out there in the cold", "shes at the bus stop you know", "would you go after her if she got on", "ill come with you to the bus stop if you like", "shes sitting at the bus stop on her case", "shes at the bus stop, are you going to go out to her"]
    when: [chapter == 6, flag.row_sayer == dex, not flag.row_mended, (flag.row_refused or hour >= 16)]
    hidden: true
    say: "Know where she is. I can tell you how many steps. If I go out there I'll get it wrong, or get on it myself. You go. I'll be by the gate."
    more: "If she got on, I'd borrow the van. Dunno what I'd say when I caught it up."
  want_her_gone:
    asked: ["Do you want your cousin to leave?", "How will you feel if the bus takes her?", "Would you be glad to see the back of her?", "What if she really goes?", "do you want her to go", "what will you do if she goes", "will you miss her if she goes", "do you want her to leave"]
    when: [chapter == 6, flag.row_sayer == dex, not flag.row_mended]
    hidden: true
    say: "No. God, no. If she goes it's me that did it, and I'd have to walk past her peg every day. I'd go and all. Then it's two, and that's the place finished."
  what_hed_say:
    asked: ["What does she mean to you, really?", "What would you tell her, if you had the nerve?", "What would you miss about her?", "Why do you need your cousin?", "what would you say to her if you couldnt run off", "what do you need celeste for, really", "what would you miss about ines apart from the work", "what would you say if she was standing here"]
    when: [chapter == 6, flag.row_sayer == dex]
    hidden: true
    say: "That I didn't mean it. That she taught us to ride a bike and never let go when she said she had. And it's only a wet building till she comes in and says what it's going to be."
    versions:
      - when: [flag.row_hurt == ines]
        say: "That I didn't mean it. That I go to sleep by her office light. She's the only one who'd tell us straight if I was wrong, so when she says nothing I know I'm all right."
  labelling_cocks:
    asked: ["Why are you putting labels on the stopcocks?", "Are those luggage tags a sign that you're off?", "Who are all the instructions for?", "You're marking up the plumbing", "why are you labelling everything", "why are you labelling the stopcocks, are you leaving", "why label stopcocks are you leaving", "why you labelling the taps"]
    when: [chapter == 6]
    say: "So anyone could find them. Might be Laszlo's bloke, might be you. It's all in my head, see, and that's a daft place to keep it. Doesn't mean I'm going."
    why: "Had to do something. Couldn't hit that nail any more."
    versions:
      - when: [flag.row_hurt == dex, not flag.row_mended]
        say: "For the man. The one they're getting in. Don't want him flooding the place, first day."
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
  lock_them_in:
    asked: ["Shall I shut the two of you in together?", "What if I stood in the doorway?", "Would barring the exit help you?", "Do you need stopping from bolting?", "would it help if i locked you both in a room"]
    when: [chapter == 6, flag.row_sayer == dex, not flag.row_mended]
    hidden: true
    say: "Not a lock. Lock's just a job, I'd have it off in a minute. Somebody stood in the doorway, though. Can't unscrew that. Might even be glad of it."
  knew_tower:
    asked: ["Had you guessed that Celeste was living in the tower?", "Didn't you notice her sleeping upstairs?", "What did you think when she said she'd been sacked?", "You were both camping here all autumn", "did you know she was sleeping up there"]
    when: [chapter >= 6, variant.celeste == sacked, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "No. Smelled toast a few times and thought it was the wiring. Me on a camp bed and her on a daybed, all them months, sixty steps apart. Could've lent her a heater."
  court_after_pencil:
    asked: ["Has Tibor's pencil changed your mind about court?", "What did you make of the release?", "Could you sit there while it's read to Laszlo?", "Do you still want to fight, having read it?", "do you still want court now youve read the note", "do you still want court now you've read the pencil", "did you read tibors note", "do you feel sorry for laszlo now youve read that note"]
    when: [chapter == 6, decision.summons == none, flag.release_pinned]
    hidden: true
    say: "Read it. Took a while. Top half says we win in a morning, and I like a morning. Wish he hadn't put the pencil bit. I'd still go to court, but I'd not take much shifting."
  in_laszlos_shoes:
    asked: ["In Laszlo's place, would you want the truth?", "Would you rather know, if it were your dad?", "Is he better off not knowing?", "Should he be told what his father did?", "if you were laszlo would you want to know"]
    when: [chapter >= 6, knows.release]
    hidden: true
    say: "Dunno. All I've got of mine's a car park and a nice watch. If someone had a paper saying it wasn't even a nice watch, I'd not thank them. I'd want to have read it, though. Not in front of people."
  feet_under_gate:
    asked: ["Whose feet were those under the gate?", "Were you watching the bus stop?", "I saw boots behind the gate", "Were you listening, while we sat on the suitcase?", "were those your feet under the gate", "how long were you standing behind the gate", "were those your feet i could see"]
    when: [chapter == 6, played.bus_stop]
    hidden: true
    say: "Not mine. {flag.row_sayer_name}'s, I'd think. I'd know, I've stood there enough. You can see the stop through the hinge."
    versions:
      - when: [flag.row_hurt == dex]
        say: "Felix's. I was on the case with you, wasn't I? Know them shoes anywhere. They kept starting and stopping."
      - when: [flag.row_sayer == dex]
        say: "Mine, yeah. Told myself I was looking at the hinge. You can see the stop through it, if you shut one eye. Nothing wrong with the hinge."
  snowy_home:
    asked: ["The snow picture has come back", "I bought one of the six again", "We saved a painting from the saw", "Are you glad the snowy one's home?", "i got the snowy one back", "i bought back the snowy one"]
    when: [chapter >= 6, flag.sixth_bought_back]
    hidden: true
    say: "Did you? Good. Four inches off, for an alcove. I'd have gone round and moved her alcove. Make sure Marcus sees it, and don't say anything, just leave it where he walks."
  handyman_word:
    asked: ["Why does \"handyman\" bother you so much?", "Isn't it honest work, being handy?", "Celeste talks as if you were staff", "Does that name still sting?", "whats wrong with being the handyman", "does it still get to you when she says handyman", "did being called the handyman hurt", "it hurts when she calls you the handyman doesnt it", "does it hurt when she calls you the handyman", "does it get to you when she says handyman", "does handyman really sting that much", "did celeste really call you the handyman"]
    when: [chapter >= 6]
    hidden: true
    say: "Nothing wrong with the job. It's that a handyman goes home after. He's not in the photo. She says it and I'm stood in my own gran's kitchen, wondering if I should've wiped my feet."
  knew_asleep:
    asked: ["How did you know that Ines slept through it?", "Who told you she'd gone to bed?", "Were you watching, the night Odile died?", "Where did you get that, about her being asleep?", "how did you know ines was asleep that night", "how did you know she was asleep"]
    when: [chapter >= 6, flag.row_pair == ines_dex]
    hidden: true
    say: "Everyone knew, it was only Marcus in there. Nobody'd ever said it, that's all. She did four nights. I did none, I was on the roof. That's who I was shouting at."
  why_say_it:
    asked: ["What made you say such a thing at breakfast?", "How could you be so cruel to her?", "What was really behind it?", "Was it about the money, or something older?", "why would you say that to ines", "why would you say that to her", "is this really about the cheque book", "why did you say that to celeste", "why did you say that to her"]
    when: [chapter >= 6, flag.row_sayer == dex]
    hidden: true
    say: "Wasn't about cheques or any of that. I was scared, and I was losing, and she's quicker than me. So I picked up the heaviest thing in the room. Knew what it weighed, too."
    more: "Normally I'm gone before it lands."
  inside_the_bell:
    asked: ["Have you ever looked up inside Agnes?", "Did you never crawl under the bell?", "You've been everywhere else in this building", "What's under the bell's skirt?", "did you ever look up inside the bell in all these years", "have you ever looked up inside the bell", "ever looked inside the bell"]
    when: [chapter >= 6]
    say: "Never. Been down the well and up the flue, but Gran said leave her be, and it's the one thing I did as I was told. Anything could sit up there. It's the driest spot in the yard."
  ran_for_it:
    asked: ["What got you running across the square?", "You said sorry in front of the whole queue", "That took courage, at the bus stop", "You ran the right way for once", "what made you run across the square", "that was a brave thing you did in front of the bakery", "what made you finally come out from behind the gate", "that was a good run across the square", "you ran across that whole square for her. well done"]
    when: [chapter >= 6, flag.row_keys_down, flag.row_sayer == dex]
    hidden: true
    say: "Saw your keys go down on the fountain. Thought, that's everybody, I've emptied the place. Legs just went. First time they've ever gone towards something."
    more: "Wasn't brave. Don't remember what I said. Mrs Oduya does."
  who_had_twelve:
    asked: ["Do you know who had number twelve?", "Did the real thief ever own up?", "Who took that painting, in the end?", "Have you worked out who brought it back?", "did you ever find out who really took number twelve"]
    when: [chapter >= 6]
    hidden: true
    say: "Nobody's said. Got an idea, from how it was wrapped. Not going to do to them what got done to me, though. It came back."
    versions:
      - when: [flag.twelve_found, variant.twelve == ines]
        say: "Ines. In her car, with the belt on. You were there. Can't even be cross, she only wanted a night's sleep."
      - when: [flag.twelve_found, variant.twelve == celeste]
        say: "Celeste, in with her coats. After all that about vans. I'm saving it up."
      - when: [flag.twelve_found, variant.twelve == marcus]
        say: "Marcus, in the potting shed. He's in it, isn't he? I'd have carried it down for him."
  not_the_thief:
    asked: ["I know you never took number twelve", "I'm sorry you were suspected over the painting", "You were no thief", "They shouldn't have looked at you in the storeroom", "i know you didnt take the painting"]
    when: [chapter >= 6]
    hidden: true
    say: "Ta. I was up all night keeping water off them, and next day it's who knows where to borrow a van. You get used to being the one it probably was. Nice to hear it said, though."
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
      - when: [variant.dex == ruined]
        say: "I know. Get right up to it and my mouth goes somewhere else. Not given up. Ask us what'd help, then tell us to do it."
  tell_for_him_friday:
    asked: ["Shall I tell the others for you?", "I could do your confessing", "Would it be easier coming from me?", "Let me break it to them", "do you want me to just tell them"]
    when: [chapter == 6, secret.dex == confessed, not came_clean.dex]
    hidden: true
    say: "No. Don't. It'd be out, and I'd never have said it, and I'd be the bloke who had to be said for. Rather do it badly."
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
  heron_thrown_up:
    asked: ["Did it hurt, having the heron thrown at you in the row?", "Your secret got used against you at breakfast", "Was that a low blow, about the drawing?", "Do you regret telling them, now?", "did it hurt when she brought up the heron", "did it hurt what she said about the heron"]
    when: [chapter >= 6, (flag.row_hurt == dex or flag.row_sayer == dex), flag.row_dex_did]
    hidden: true
    say: "Yeah. You hand a thing over, and you think that's it gone, and then it comes back across the toast. Fair enough, I did it. Still glad it's out. Just didn't know it'd be kept sharp."
  battens_sorry:
    asked: ["I'm sorry that the roof money went on Celeste's show", "You'd already cut the battens", "The north side has to wait, because of me", "I traded away your roof", "i'm sorry about the north side and your battens"]
    when: [chapter >= 6, term.spring_show == agreed]
    hidden: true
    say: "They're indoors, with the numbers on. They'll keep, it's wood. I was going to get it dry, though, the whole side. Just ask us first, next time. I might even have said yes."
  six_cups_friday:
    asked: ["Why did you put the kettle on, after Marcus spoke?", "You took down six cups", "That tea was just the right thing", "I thought that you were walking out on him", "that was lovely, making tea for marcus", "why did you make everyone tea after marcus", "why did you make tea for everyone after marcus spoke", "that was decent of you, making tea for marcus"]
    when: [chapter >= 6, came_clean.marcus]
    hidden: true
    say: "Thought I was leaving, and all. Got up, and the kettle was on the way. He'd said the worst thing he had, and he's still sat there. Somebody had to show him he was stopping for tea."
  why_tibor_went:
    asked: ["Do you understand why Tibor left?", "Would you have walked out, like him?", "Are you like your great-uncle?", "He went with one bag, and never came back", "can you understand why tibor walked out"]
    when: [chapter >= 6]
    say: "Yeah. That bit's easy, you're out the gate before it hurts. And then you wait for someone to come and get you, and you've not told them that's what you're doing."
    more: "Forty-one pictures of the yard. He never went anywhere."
  gran_outvoted:
    asked: ["What do you think of three to one?", "Odile voted while her brother was upstairs", "Can you forgive her for outvoting Tibor?", "Was it a dirty trick, that old vote?", "what do you make of your gran voting her own brother out"]
    when: [chapter >= 6, (came_clean.marcus or secret.marcus == exposed)]
    say: "He'd gone to put a clean shirt on. That's what gets me. She did it quick, while he was out the room, because she couldn't have with him there. I've done jobs like that. Her own brother."
  eleven_framed:
    asked: ["Where's the eleven dollars that you had framed?", "What did you do with your finder's share?", "Is the change from Ines's bill on a wall?", "Did you mind the plumber's bill?", "where did you hang the eleven dollars", "have you still got the eleven dollars", "did you really frame the eleven dollars", "where have you hung your eleven dollars"]
    when: [chapter >= 6, decision.credit == finder]
    hidden: true
    say: "Over the camp bed. A ten and a one, dead level. First thing I've ever had hung in a gallery. Ines pretends not to see it, but she's straightened it twice."
  all_right_now:
    asked: ["Are you and your cousin friends again?", "Have the two of you patched it up?", "Is it mended between you?", "Are you speaking now?", "are you two ok now", "are you and celeste alright now"]
    when: [chapter >= 6, (flag.row_hurt == dex or flag.row_sayer == dex)]
    say: "No. We go round each other. Still in bits, all over the floor."
    versions:
      - when: [flag.row_mended]
        say: "Yeah. Bit careful. Keep saying ta to each other for nothing. It'll take weight, I reckon, once it's gone off."
  fight_or_pay:
    asked: ["Would you rather go to law or make peace?", "What would make you give up on court?", "Which is it, judge or cheque?", "What's your price for paying him off?", "what do you need to drop court", "fight or settle", "what do you want to do about the summons", "why do you want court"]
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
    asked: ["Why don't you eat the sandwiches that Felix leaves?", "There's a plate for you on the step", "He's trying to make it up with food", "It's a waste of good bacon", "are you going to eat felix's sandwich", "he keeps leaving you sandwiches"]
    when: [chapter >= 6, variant.felix == lunches, flag.felix_told_sore]
    hidden: true
    say: "If I eat it, it's all right, and it's not yet. He wants it over quicker than it is. Killing me, mind. He's started doing the brown sauce."
  forgiven_lunches:
    asked: ["Have you forgiven Felix for naming you to Laszlo?", "Are you still sore about the Crown?", "He told Laszlo that you'd sell", "Did you mean it, when you let Felix off?", "have you actually forgiven him or did he just make you say it", "can you forgive felix", "do you forgive felix"]
    when: [chapter >= 6, variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Getting there. Saying it's one thing, it wants time to go off. It's not the lunches. It's that he had a think about who'd go, and came up with me, and I can't say he was daft to."
  knew_of_lunches:
    asked: ["I'm sorry I kept Felix's lunches from you", "I knew before you did", "I ought to have warned you about Felix", "Are you angry that I said nothing?", "i should have told you about the lunches", "are you angry that i knew about the lunches"]
    when: [chapter >= 6, variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Would've liked to know. Went round for weeks wondering who thought that of us. But it was his to say. If you'd tell me his, you'd tell him mine."
  own_cheques:
    asked: ["Are you enjoying the repairs chequebook?", "No more forms from Ines", "What have you bought with your own cheques?", "Is it better, signing for things yourself?", "hows having your own chequebook", "whats it like having your own cheques"]
    when: [chapter >= 6, term.own_chequebook == agreed]
    hidden: true
    say: "Thought it'd be great. See it's broke, buy the bit. Only I keep going past the office to tell her what it cost, and she says it's no concern of hers. Been keeping the receipts. Don't tell her."
  tibors_son:
    asked: ["Do you see Laszlo differently, now you know whose son he is?", "He was born over the forge", "So he isn't only after flats", "He lost his home at ten", "does it change anything that laszlo is tibors son"]
    when: [chapter >= 6]
    say: "Does a bit. Thought he was a bloke who wanted our house. Turns out he's a kid who got moved. I know that one. Still don't want him having it."
  quarter_for_peace:
    asked: ["Would you let Laszlo have a quarter?", "Why not cut him in?", "Could there be five of you?", "Give him his dad's share and finish it", "would you give laszlo a quarter to end this", "is laszlo owed a quarter", "would you let uncle have a bit", "do you want to fight laszlo or just give him his dad's quarter"]
    when: [chapter == 6, decision.summons == none]
    say: "Which quarter? You can't get one out without the rest coming down. That's a sale, that is. Rather give him something he actually wants."
  frames_cut:
    asked: ["Did you see what Bezalel did to his frames?", "He chiselled all three apart", "Is the smith all right about the pine?", "What a waste of good ironwork", "did you see bezalel cut up the frames"]
    when: [chapter >= 6, term.no_iron_frames == kept]
    hidden: true
    say: "Saw the bits. Cut dead on the corners, he even did that properly. Best things he'd made in years, and he bought the bar himself. I've not been in to borrow anything since."
  dex_at_breakfast:
    asked: ["Why didn't you defend your cousin in the row?", "What did you say when it blew up?", "You could have stood up for Ines", "You were there at breakfast, and let it happen", "why didnt you stick up for ines"]
    when: [chapter >= 6, flag.row_hurt != dex, flag.row_sayer != dex]
    hidden: true
    say: "Said it was out of order. Bit late, it had landed by then. I'd had it ready from about the toast."
    versions:
      - when: [flag.row_dex_backs_sayer]
        say: "Said if you keep poking someone. Yeah. I've been poked by {flag.row_hurt_name} myself, and it just came out. Wasn't the time. Felt rotten before the door shut."
  towns_left:
    asked: ["Which places have you run away from?", "How many times have you done a flit?", "Where do you go, when you bolt?", "What's it like, arriving somewhere new?", "what other towns have you run off to", "how many towns have you run off to so far"]
    when: [chapter >= 6]
    say: "Wherever the bus stopped. One with a tyre place, one with a warehouse, one by a river with the chip shop. They're all the same town. It's lovely for a fortnight, nobody's disappointed yet."
  been_left:
    asked: ["Has anybody ever walked out on you?", "Do you know what it's like to be left behind?", "Who left you first?", "Were you ever the one abandoned?", "have you ever been left by anybody"]
    when: [chapter >= 6]
    say: "Dad, but I'd hardly met him. Gran, I suppose. Mostly I've made sure of getting in first."
  roof_message:
    asked: ["Did you believe the message about the roof?", "I think Odile did like hearing you up there", "Does it hurt that Felix made it up?", "You'd been holding on to those words", "im sure she did like hearing you on the roof", "did you believe felix's message when he gave it you", "i think she did like hearing you on the roof"]
    when: [chapter >= 6, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Believed every word. Used to walk a bit heavier up there, after, and she was already dead. Daft. Maybe she did like it. She never banged on the ceiling, and she'd a stick."
  young_ines:
    asked: ["What do you remember of Ines as a child?", "Did you and Ines play together?", "Were you ever close to her?", "Tell me something nice about Ines, from the summers", "What's your best memory of Ines from when you were kids?"]
    when: [chapter >= 6]
    say: "I was sick on the bus, every July, and she'd have a bag ready. Labelled. Never said anything, just held it and looked out the window so I'd not be watched."
  signing_it:
    asked: ["Will you put your name on the form?", "Can I count on your signature?", "We need you to sign by nine", "Are you going to hold us up tonight?", "will you sign tonight if she does", "will you sign the answer tonight", "will you sign tonight", "are you going to sign tonight or be up on the roof"]
    when: [chapter == 6, decision.summons == none]
    say: "Yeah, I'll sign. Long as it's not paid for out the roof. Show us where, and don't make us read it out."
    versions:
      - when: [flag.row_sayer == dex]
        say: "I'll sign. Done enough today, not going to be the hold-up and all. If she signs I'll be right behind her."
      - when: [flag.row_hurt == dex, not flag.row_mended]
        say: "Don't need me, do you? Get a man in to sign it."
  mould_damp:
    asked: ["Can you stop the mould on the paintings?", "The storeroom has gone damp", "It's furry under that blanket", "How do we keep the bells dry?", "can you do anything about the damp behind that blanket", "can you get the damp out of that hole before the paintings rot", "theres mould on the paintings"]
    when: [chapter == 6, decision.paintings == deadlock]
    hidden: true
    say: "It's the blanket doing it, and my hole. They had their own air in there and I let ours in. Get them up off the floor, with a gap behind. Really they want hanging, and that's four votes."
  proud_told:
    asked: ["I'm proud of you for owning up about the heron", "You stood there and said it", "Well done for not bolting", "It took guts to tell them", "You finally told them. I'm proud of you."]
    when: [chapter >= 6, came_clean.dex]
    hidden: true
    say: "Yeah, well. (He finds something wrong with a screw.) Took us long enough. Kept waiting to be gone, and I was still stood there. Ta for not helping."
  van_money_friday:
    asked: ["I'm sorry that it cost you the van", "I made you hand over your savings", "That nine hundred was all you had", "Was I hard on you, about paying?", "sorry about your van money", "sore about the van money?"]
    when: [chapter >= 6, variant.dex == sold, chose.dex_on_the_roof.reckoning == cash]
    hidden: true
    say: "Don't be. It was owed. Sock's a lot lighter and so am I. It was only ever a van for leaving in."
  blame_the_phone:
    asked: ["Do you blame Celeste for not picking up?", "You rang her eleven times", "Was the heron her fault too?", "Would it have been different if she'd answered?", "do you really blame her for not answering the phone"]
    when: [chapter >= 6, (secret.dex == confessed or secret.dex == exposed)]
    hidden: true
    say: "Did, for months. It was handy. But she couldn't have held a bucket down the phone, and what I did after, I did by myself. Just wanted somebody else to be awake."
  man_in_hurt:
    asked: ["Felix was wrong that nobody would notice", "Did it hurt, what he said about getting a man in?", "You couldn't be replaced", "Do you believe you wouldn't be missed?"]
    when: [chapter >= 6, flag.row_pair == felix_dex]
    hidden: true
    say: "He's right, though, isn't he? It's all just jobs. Forty-odd since the funeral, and if you do them properly there's nothing to see. Tap doesn't drip. Who notices a tap not dripping?"
    versions:
      - when: [flag.row_mended]
        say: "Did believe it, for a day. Turns out people had been noticing and not saying. Runs in the family."
  east_wing_given:
    asked: ["Would you give up the east wing to Celeste?", "Celeste wants your wing as her price", "Could you move your tools elsewhere?", "What would losing the east wing mean to you?"]
    when: [chapter == 6, decision.summons == none]
    say: "I've been up in that ceiling four months. I sleep there. It's the only bit of anywhere that's ever been mine. If it's that or the building, I'd shift. Just ask us, don't announce it."
  marcus_on_oath:
    asked: ["Should Marcus give evidence?", "Could we put the gardener in the witness box?", "Felix wants somebody else to testify", "Is Marcus up to being cross-examined?"]
    when: [chapter == 6, decision.summons == none]
    say: "He's eighty. Puts a tie on to answer the phone. And it's his mate he'd be swearing against. He'd say yes, that's why you mustn't ask him."
  roof_in_a_tin:
    asked: ["Why must the roof money be protected?", "Would you really take Felix's party money?", "What's the roof got to do with the lawsuit?", "You always bring it back to slates"]
    when: [chapter == 6, decision.summons == none]
    say: "Because everything gets paid out of it. Lawyers, aunts, soup. It's the one bill that doesn't write letters. Put it in a tin with ROOF on, and I'm easy. Sorry about his teas."

  meant_you_6:
    asked: ["It was your drawing that I was praising", "You drew that heron, and it's good", "The compliment was for you, not Odile", "You've real talent with a pen", "when i said it was wonderful i meant you"]
    when: ["chapter >= 6", "variant.dex == ruined", "(secret.dex == confessed or secret.dex == exposed)"]
    hidden: true
    say: "(He looks at his thumb.) Yeah. Thought you might've. Don't know where to put that. Sixty goes were rubbish, mind. It's only the one, and I was trying to be somebody else."
  his_dad_6:
    asked: ["Suppose that it were your own father's quarter?", "Would you sue, in Laszlo's position?", "Put yourself in your uncle's shoes", "If somebody had done that to your dad?", "what would you do if it was your dad"]
    when: ["chapter >= 6"]
    say: "Wouldn't sue. Wouldn't know how. I'd come and stand outside, though, and hate whoever had the keys. And if they'd forty-one of anything he'd made, I'd want to be asked in to look."
    why: "All I've got of mine's a car park. I'd still not let anyone knock it down."
  ask_for_help_6:
    asked: ["Why won't you let anybody check your work?", "Would you accept a second opinion on the roof?", "You never ask for a hand", "Couldn't Bezalel look over the ceiling with you?", "would it help if bezalel checked the ceiling", "why do you never ask anyone for help", "why won't you ever ask anyone to check your ceiling"]
    when: ["chapter >= 6"]
    say: "Would help, yeah. Can't ask, that's all. Ask, and they come and look, and they find stuff, and then what are you for? If somebody just turned up with a ladder I'd not send them off."
    why: "Six schools. You learn not to put your hand up."
    versions:
      - when: ["term.ceiling_passed == agreed"]
        say: "Never have. Ask, and they find stuff. Then he came with his chalk, and found nineteen, and I did them, and nobody sent us anywhere. Still wouldn't ask. Might leave the ladder out."
  gift_shop_6:
    asked: ["What was the quarrel over the gift shop?", "Are you for selling souvenirs?", "Why did the square hear you two arguing?", "Do you want a shop here?", "what was the gift shop row about"]
    when: ["chapter >= 6"]
    say: "Shelf of postcards, that's all it is. Nobody's even built it. It's just what we have a go about when it's really something else. Starts at tea towels, ends up who was here in June."
  drawer_handle_6:
    asked: ["Why were you dismantling a drawer at breakfast?", "What was wrong with that handle?", "You got the screwdriver out during the summons", "Couldn't you sit still and listen?", "why did you take the handle off the drawer", "what had that drawer handle done to you"]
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
  slates_damage_6:
    asked: ["Did the slate fall harm any pictures?", "Which bit of roof came away?", "Was anything underneath when it slid?", "Had that patch been marked as bad?", "are the paintings ok", "was it one of the bits bezalel chalked"]
    when: ["chapter >= 6", "played.slates"]
    say: "Nothing's touched. Went outwards, into the yard. That's old roof, up top; nobody'd marked it, you can't see it from under. I went round every frame with a torch, twice."
  the_tick_6:
    asked: ["Where did Bezalel chalk his tick?", "Show me the bit that he passed", "What earned the one good mark?", "Nineteen crosses and one tick", "whereabouts on the ceiling is your tick"]
    when: ["chapter >= 6", "term.ceiling_passed == agreed"]
    hidden: true
    say: "Second room, over the snipe, where I scarfed the joist. You want to stand on the bucket. Not that I look. I've put a bit of varnish over, so it doesn't rub."
  who_told_tibor_6:
    asked: ["Who do you reckon told Tibor about the vote?", "You asked who went upstairs", "Did Marcus really forget?", "Somebody carried that message", "who do you think took the note up to tibor"]
    when: ["chapter >= 6", "flag.marcus_balked == excused or (came_clean.marcus or secret.marcus == exposed)"]
    hidden: true
    say: "Only asked because somebody must've. Then I saw his fingers go white. I know what it looks like, getting up to a thing and going round. He'll say when he says."
    versions:
      - when: ["(came_clean.marcus or secret.marcus == exposed)"]
        say: "Marcus did. Wish I'd not asked, and glad I did. Fifty years he's been on them stairs."
  brother_story_6:
    asked: ["What did you make of Marcus's account of Tibor?", "Which bit made you laugh in the kitchen?", "Did you like the sound of your great-uncle?", "He sang like a gate", "what made you laugh in marcus's story", "what did you make of the brother story"]
    when: ["chapter >= 6", "played.marcus_tells", "chose.marcus_tells.begin == tibor or (came_clean.marcus or secret.marcus == exposed)"]
    hidden: true
    say: "Liked him. Could hear a bell was out across the county, and sang like a gate; that got us. Then he goes off to put a clean shirt on, and they do it while he's out the room. Stopped being funny."
    more: "I'd have gone and all. That's what I don't like."
  marcus_bucket_6:
    asked: ["Had you noticed Marcus guarding the pictures at night?", "Could you build an alarm yourself?", "There's an old man on a bucket in your wing", "Is there a cheaper way to satisfy the insurers?", "did you know marcus was sitting up all night on a bucket", "could you rig up an alarm cheap"]
    when: ["chapter == 6", "decision.paintings == keep", "played.night_watch or missed.night_watch"]
    hidden: true
    say: "Twenty foot from my bed, and I never heard him. I go out like a fuse. Feel terrible. I could do a bell on a string for nothing, but the insurance wants one with a certificate, and that's eighteen hundred."
  let_them_go_6:
    asked: ["What if the bus had really taken your cousin?", "Would you have stopped them going?", "Could you have stood by and watched that suitcase leave?", "Suppose it had been too late?", "would you have let celeste get on the bus", "what would you have done if she'd gone", "what would you do if she got on that bus"]
    when: ["chapter >= 6", "flag.row_hurt != dex"]
    say: "Like to say I'd have stopped it. Probably I'd have carried the case. Then I'd have got the next one, because I'm not stopping here with that gap. And that's two, and that's the place done."
    why: "Nobody's ever come after me. Don't know how it's done."
  power_cut_6:
    asked: ["Can you get her voice back on the machine?", "What made the electricity go off?", "Is the recording mendable?", "Was it the wiring that wiped Odile?", "why did the power cut out", "can you fix the answering machine"]
    when: ["chapter >= 6", "played.answering_machine"]
    say: "Wiring's cloth, it just blinks sometimes. Had the back off the machine. It's a chip, and there was meant to be a battery, and there wasn't. Nothing in there to mend. First thing I've had to tell Felix I can't do."
    why: "Two-dollar battery. I walked past it for months."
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
  not_going_6:
    asked: ["Are you going to stay, Dex?", "Please don't run off", "You said that you wouldn't go", "I need you not to bolt", "did you mean it when you said youre not going", "dont leave", "you promised me youd stay"]
    when: ["chapter >= 6", "flag.row_hurt != dex"]
    say: "Still here, aren't I? Not swearing to it, that's what sets us off. But there's the north side, and the gutters, and I'm not leaving you with this lot. Give us something for tomorrow and I'll be here for it."
    why: "Promise feels like a door shutting. Job's just a job."
  use_the_paper_6:
    asked: ["Ought we to take the release to court?", "Would you beat Laszlo with his father's signature?", "Is it fair to use what Tibor hid?", "Shall we put the packet before the judge?", "should we use tibors paper against laszlo"]
    when: ["chapter == 6", "decision.summons == none", "flag.release_pinned"]
    hidden: true
    say: "It'd be over in a morning, and it'd stay over. So yeah, probably. It's the pencil. Bloke asked one thing. If there's a way that keeps the roof and doesn't read that out, I'd look at it."
  what_she_needs_6:
    asked: ["What do you think would reach her?", "Have you any idea what she's waiting to hear?", "Ask her a question, and listen to the answer", "What would get her to unpack?", "what does celeste actually need to hear", "try asking her opinion on something and then shutting up"]
    when: ["chapter == 6", "flag.row_sayer == dex", "not flag.row_mended"]
    say: "If I knew I'd have made one. I keep thinking of what'd work on me, and she's not me. Listening I can do, if somebody tells us when it starts. Ask the other two. They've seen more of her indoors."
  who_scared_6:
    asked: ["Did my putting down the keys frighten you?", "Which of us were you afraid of losing?", "Did you think that I'd go too?", "I gave you a scare at the fountain", "was it me leaving or her that scared you"]
    when: ["chapter >= 6", "flag.row_keys_down"]
    hidden: true
    say: "Both. One of us going, that's just us. You going's like the yard going. Saw that coat come off and I felt it in my knees. Don't do it again, eh? Even if it works."
  case_weight_6:
    asked: ["What did the suitcase weigh?", "You took the other handle", "Was it a job, carrying her case back?", "What had she got in there?", "how heavy was that suitcase"]
    when: ["chapter >= 6", "flag.row_keys_down", "flag.row_sayer == dex"]
    hidden: true
    say: "Hardly anything, that's what got us. Could've done it with a finger. She'd not packed to go anywhere, she'd just packed. Handle wants a screw."
  with_celeste_kids_6:
    asked: ["Were you and Celeste close when you were small?", "What was she like to you as a boy?", "Did the eldest and youngest get along?", "Was it always like this between you two?", "did you two get on as kids"]
    when: ["chapter >= 6"]
    say: "Yeah, we did. She'd think of it and I'd be it. Horse, mostly. Taught us to ride a bike, running behind in a cloak, and never let go when she said she had. It's only since I got useful it's gone wrong."
  about_you_6:
    asked: ["Did you mean those things about me, at breakfast?", "Do you really think that I steer you?", "You two had plenty to say about the caretaker", "Are you still sore that I go round before votes?", "did you mean what you said about me at breakfast"]
    when: ["chapter >= 6", "chose.friday_row.rising == draw_fire"]
    hidden: true
    say: "Bit of it. You do go round. I come in thinking one thing and put my hand up for another, and you're stood there with a cloth. But you stuck your head up so we'd hit that instead. I did notice."
  eaten_today_6:
    asked: ["Have you had any food today?", "Did you get your breakfast?", "You must be starving", "Shall I find you some bacon?", "have you had anything to eat since that cold toast"]
    when: ["chapter == 6"]
    say: "Half a bit of toast, before the postman. Not fancied the kitchen since. Wouldn't say no to something in bread, if it was just left somewhere."
  boiler_6:
    asked: ["Are we still doing the boiler together?", "What time for the boiler?", "You said half seven", "I can't shift that boiler alone", "still on for the boiler?"]
    when: ["chapter >= 6", "chose.dex_foot_of_ladder.bag == job"]
    hidden: true
    say: "Half seven, it'll want draining. Bring a bucket that's not doing anything. I know why you asked, by the way. Still wants doing."
  burnt_return_6:
    asked: ["Is it true about the barbecue and the tax return?", "Why did you set fire to Ines's paperwork?", "Did you know what you were lighting?", "Will the judge hear about the burnt form?", "did you really burn the tax thing"]
    when: ["chapter >= 6"]
    hidden: true
    say: "Once. It was on top of the pile and it was dry. Didn't read it, did I? Good sausages. She had a copy, she's always got a copy. It's the principle she's kept."
  make_up_celeste_6:
    asked: ["Will you patch things up with Celeste?", "Are you and Celeste speaking?", "Is there bad blood between you and the eldest?", "Go and be nice to Celeste", "going to make up with celeste"]
    when: ["chapter >= 6", "flag.row_pair != celeste_dex"]
    say: "We're all right, mostly. She says something, I go and hit a nail. Neither of us does sorry. I'll fix something of hers and she'll not notice, and that'll be that."
    versions:
      - when: ["flag.dex_wound"]
        say: "Going to have to. Said she'd sold it, really, and I only carried it over. Knew where it'd go in. That one wants doing slow."
  roof_progress_6:
    asked: ["How far have you got with the roof?", "Is the north side finished?", "Are we dry yet?", "When will the slating be done?", "is the roof done yet", "how is the north side of the roof coming on"]
    when: ["chapter >= 6"]
    say: "Not done, no. North side's still the old nails, and you can't strip it in a frost. I'm patching, and moving buckets. Wants a dry spell and money nobody's had an idea about."
    more: "Ask us in the summer. If it's ours."
    versions:
      - when: ["term.spring_show == agreed"]
        say: "North side's not happening. Money went on Celeste's show. Battens are indoors with their numbers on, and the buckets are back where they were."
  accused_6:
    asked: ["Do you still hold it against me that I named you?", "I'm sorry I called you a thief", "Have you forgiven me for number twelve?", "I was wrong about you in the storeroom", "still mad i accused you", "are you still sore that i accused you"]
    when: ["chapter >= 6", "flag.twelve_wronged == dex"]
    hidden: true
    say: "Bit, yeah. Expected it off them. Thought you were the one who wouldn't. But you've come and asked, and most don't. It's going down. Like a thumb."
  mum_heron_6:
    asked: ["Have you told your mother about the heron?", "Does Kati know what happened to it?", "It was drawn the day that she was born", "Will you write to New Zealand?", "does your mum know about the drawing"]
    when: ["chapter == 6", "(secret.dex == confessed or secret.dex == exposed)"]
    hidden: true
    say: "No. It's her bird, really, it's from when she was born. Won't go on a postcard, and I've not got the new address. She'd laugh, probably. Don't want her to."
  heron_at_quills_6:
    asked: ["Has Quill still got the heron?", "Could we buy it back from the dealer?", "Has it been sold on?", "Do you go and look in his window?"]
    when: ["chapter >= 6", "variant.dex == sold", "(secret.dex == confessed or secret.dex == exposed)"]
    hidden: true
    say: "Far as I know. I go round by the ironmonger's so as not to see. He'll want more than he gave us. You'd have to ask him, I can't get through that door."
    versions:
      - when: ["flag.heron_home"]
        say: "No, it's back on its nail. You'd know. I keep going in to check it's level."
  that_christmas_6:
    asked: ["Which Christmas did Celeste mean, on the roof?", "What did you do to spoil a Christmas?", "She's kept that grudge for years", "Do you remember the one she shouted about?", "what was the christmas celeste was going on about"]
    when: ["chapter >= 6", "variant.dex == sold", "played.dex_on_the_roof"]
    hidden: true
    say: "Went out to do the fairy lights, before the pudding. Everyone was being that nice. Just kept walking. Didn't think anybody'd counted."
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
    asked: ["What do you think Ines was really trying to say?", "That meeting wasn't about receipts", "Did you see what was behind her speech?", "She was trying to tell you something", "you do know ines wasn't talking about washers"]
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
    say: "Eighteen thousand's every slate on the building. Going to a bloke who does flats. Put the roof money where nobody can get it, or show us in figures that fighting's worse."
  sell_up_view_6:
    asked: ["Would you take sixty thousand and walk away?", "Ines says that you could all stop", "A sale would buy you a van", "Is it time to give up on the place?"]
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
