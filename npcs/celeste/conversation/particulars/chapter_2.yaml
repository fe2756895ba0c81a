# Small things that Celeste can be asked about what happens in and before chapter 2.

conversation:
  which_window:
    asked: ["Which window were you looking out of?", "Why won't you name the room you were in?", "How did you pass the blackout?", "Your story about the window is a bit thin", "which window were you at on wednesday", "what were you doing when the lights went out on wednesday", "which window were you at"]
    when: [chapter == 2]
    hidden: true
    say: "A high one, on the yard side, and that's all you're getting. I stood there at ten on Wednesday looking at stars, for three quarters of an hour, with no witness."
    why: "If I'd known that I should need an alibi I'd have had people in."
    versions:
      - when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
        say: "The tower, darling, where else would I be? On the daybed with my coat on, looking at stars. It's a perfect alibi, and think what I'd have to explain to use it."
  saw_from_window:
    asked: ["Did you see anybody from your window?", "Did someone slip out of the gate below you?", "Was there a torch moving about?", "You must have had a view of whoever left", "did you see anyone cross the yard that night", "you sleep in the tower, did you see a light on wednesday night", "what did you see in the yard while the lights were off", "did you see anybody leave from your window wednesday", "did you see anyone leave the house that night"]
    when: [chapter == 2]
    hidden: true
    say: "I was looking up. Somebody could have led a camel across that yard. It was black as a hat down there, even the gate lamp, and I never once lowered my eyes."
    more: "Marcus looks at the ground, it's his profession. He's the sort one wants."
  stars_a_sign:
    asked: ["What were the stars a sign of?", "You took the night sky for an omen?", "Was it beautiful, all those stars?", "Did you make a wish?", "what did you think the stars were a sign of"]
    when: [chapter == 2]
    hidden: true
    say: "That I was going to win, naturally. Hundreds of them, all over the yard, like a full house. I thought that Grandmother had arranged it."
    more: "I said thank you. Out loud. You needn't pass that on."
  always_blamed:
    asked: ["Why does the blame always come to you?", "Were you the family scapegoat?", "What did you mean, whenever anything's been broken?", "It isn't fair that they suspect you first", "Did you get told off for what the others did?", "why do you always get the blame", "did you always get the blame as a child", "why does everyone blame you", "what did you get blamed for when you were little", "did you always get blamed when things got broken", "why does everyone always assume its you", "why do you always get blamed for stuff", "why do they always blame you", "what did you get blamed for as a kid", "why does everyone always blame you", "why does everyone assume it was you", "have you always got the blame for things", "did you always get the blame when things got broken?", "did you always get blamed when things broke", "were you always the one blamed when things got broken", "why do you always get the blame for things", "what got broken that you were blamed for", "did you always get the blame as a kid", "do they always blame you when things get broken", "do you always get the blame when something breaks"]
    when: [chapter == 2]
    say: "I was the tallest, so I was what one saw on coming into the room. A soup tureen, the banisters, Felix's fringe. I'd generally had the idea, I admit. But I was hardly ever holding the thing."
    why: "If one's known to have ideas, people think that one has had all of them."
    more: "I used to take a bow. It was quicker than crying."
  believe_you:
    asked: ["I believe you about the page", "I know you're innocent", "For what it's worth, I never suspected you", "You wouldn't have forged anything", "i dont think you sent it", "i never thought it was you", "for what its worth i dont think it was you", "for what its worth i never thought it was you", "i dont think it was you", "i know you didnt send it", "for what it's worth i never thought you sent it", "i dont believe you sent that page", "i believe you, i dont think you sent it"]
    when: [chapter == 2]
    say: "(She has a remark ready, and doesn't use it.) Thank you. You're the first. Would you say it again some time, in the kitchen, rather loudly?"
    more: "It's absurd how much one wants to be thought incapable of something."
    versions:
      - when: [flag.page_owned, flag.page_wronged != celeste]
        say: "So does everybody, darling, now that we've had the confession. But it's nice to hear it said. Do say it again some time, in the kitchen, rather loudly."
      - when: [flag.page_wronged == celeste]
        say: "Then it's a pity that you said my name. I was there, darling. I heard it."
      - when: [flag.page_shielded]
        say: "Well, you wouldn't suspect me, would you? You'd the best of reasons."
  her_suspect:
    asked: ["Which of the other three do you suspect?", "If not you, who's the forger?", "Who had a motive for the page?", "Somebody let you carry the can", "if it wasnt you who sent the page then who", "who do u think forged it", "who do you think let you take the blame", "ok if it wasnt you then who sent it", "who would gain from sending it behind your back", "who do you think forged the signatures", "if it wasnt you who was it", "so if it wasnt you who sent the page", "who do you think signed for all four of you", "who do you reckon forged the signatures", "who do you think did it"]
    when: [chapter == 2]
    say: "Felix can't bear a vote, Ines can't bear a deadline and Dex can't bear a meeting. Any of them might. I shan't name one. I've just found out what it's like."
    more: "Somebody was out of this house at ten on Wednesday, and is letting me wear it."
    versions:
      - when: [flag.page_shielded]
        say: "You, I'm told. I keep trying to picture you with four different handwritings, and the picture won't hang straight."
      - when: [flag.page_owned]
        say: "We had it from their own lips, darling. I'd suspected each of the three in turn, so I was right for part of the morning."
  her_signature:
    asked: ["Could somebody copy your signature?", "Is your handwriting easy to fake?", "Who knows how you sign your name?", "They forged your name too", "who in this family can do your signature"]
    when: [chapter == 2]
    hidden: true
    say: "Any of them. I practised it all over this house for an entire July. It's a large C and then a sort of escape."
    more: "What I can't forgive is that I'm told it fitted on the line."
  seen_the_page:
    asked: ["Have you seen the page itself?", "What's inside the clerk's folder?", "Do you know whose plan was sent in?", "Did Mrs Abara show you the form?", "did you get a look at the page she brought"]
    when: [chapter == 2]
    say: "Not a corner. That woman keeps her folder as if it might get out. My name is at the bottom of something, and I don't even know if it's well written."
    more: "I did try to read it upside down. She moved her thumb."
    versions:
      - when: [flag.page_owned, variant.page_sender == ines]
        say: "I haven't seen it, but it's mine. Three exhibitions, with the sums put right and the atrium taken off. I've been edited, and I can't stop being flattered."
      - when: [flag.page_owned, variant.page_sender == felix]
        say: "Only heard it. Grandmother's own, out of the dresser. \"Anybody who comes in out of the rain.\" One line! I've four hundred words on the atrium alone."
      - when: [flag.page_owned]
        say: "Only heard it. Ines's tickets and tearoom, copied out by Dex. My name is on a scone, darling, in the county archives."
  forgive_sender:
    asked: ["Can you forgive whoever sent the page?", "Suppose the forger meant well", "Will you hold it against the sender?", "What would you say to the culprit?", "Could you forgive whoever sent the page, if they were only frightened?"]
    when: [chapter == 2]
    say: "The sending, at once. It showed spirit, and I know what it is to be frightened. It's the keeping quiet while I was looked at. That I shall need some days for, and a proper apology."
    why: "Anybody may do a thing in the night. It's breakfast that shows what they are."
    versions:
      - when: [flag.page_shielded]
        say: "You're asking on your own behalf, I take it. The sending, yes. The letting them say it was me will take until about Christmas."
  sorry_named_you:
    asked: ["I'm sorry I named you to the clerk", "I should never have said it was you", "Forgive me for accusing you", "I pointed at you with no proof", "I was wrong to name you in front of mrs abara", "I'm so sorry I accused you in front of everyone. I was just guessing.", "I'm sorry I named you. I got it wrong."]
    when: [chapter == 2, flag.page_wronged == celeste]
    hidden: true
    say: "Nineteen years, and you thought what they thought. I could bear it from them, they're relations. (She straightens a cuff.) You've come and said so, at least. Leave it with me."
    more: "I had been looking at you, you know. I thought that you were about to help."
  turned_on_her:
    asked: ["Did it hurt when they all turned on you?", "That was horrible for you in front of the clerk", "Are you still cross with your cousins for blaming you?", "You went red to the ears", "I'm sorry you had to stand there and take it", "im sorry they all blamed you for the page", "did it hurt when dex said come on celeste", "can you forgive ines for saying it was in character", "are you angry with dex", "did it hurt that they all blamed you", "i'm sorry they all turned on you in front of mrs abara", "did it hurt when they all blamed you"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "Yes, it hurt. It was how quickly they got there. Nobody even had to think. I shall forgive them, one has to eat with them, but I'd like to be asked to."
    more: "I had a speech in my sleeve. It's still there."
    versions:
      - when: [flag.page_owned, variant.page_sender == dex]
        say: "Yes. And Dex stood there studying his boots, knowing. Then he says that it was to get Ines to bed, and one can't even have the satisfaction of hating him."
        more: "I'm still owed a sorry. From each."
  shouting_in_hall:
    asked: ["What was all the noise in the hall?", "I heard raised voices by the easels", "What happened when Mrs Abara came?", "How did it go with the clerk?", "who was shouting in the hall just now"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "Mrs Abara asked who had signed for four, I was looked at, and nobody withdrew it. So the money goes to the drains. Any shouting was family. I was superb, and nearly silent."
    versions:
      - when: [flag.extension]
        say: "Mrs Abara asked who had signed for four, and I had the whole house looking at me until it was reattributed. It's withdrawn. We may put a clean page under her door by morning."
  took_the_fall:
    asked: ["I told the clerk it was me, to spare you", "Do you mind that I claimed the page?", "I took the blame in there", "You owe me for speaking up", "i took the fall for you so vote tearoom", "did i make it worse by saying it was me", "im sorry about the four thousand, i thought owning up would work"]
    when: [chapter == 2, chose.four_easels.question == shield]
    hidden: true
    say: "It was the worst performance I ever saw, and I shall remember it all my life. \"Art is for everyone\"! It doesn't buy my vote, but you may ask me what would."
    why: "You can't lie, darling. You looked as if you were carrying it upstairs."
    versions:
      - when: [flag.page_shielded]
        say: "You spoke up when the county asked, darling. I'd been the culprit since breakfast. I'm glad of the grant, but you mustn't expect my vote as a tip."
  atrium_price:
    asked: ["What would the atrium cost?", "Where's the money for all that glass coming from?", "Can we afford a glass roof?", "The atrium sounds ruinously expensive", "how much would an atrium cost", "how much does an atrium even cost", "how would you pay for an atrium with the grant gone", "how would we even pay for an atrium", "how would we ever pay for an atrium", "what would an atrium cost", "how would we pay for an atrium"]
    when: [chapter == 2]
    say: "Ines wrote a figure on a slip of paper and I've asked her to keep it. More than the grant, certainly. One builds it, people subscribe to be seen under it, and it's paid for backwards."
    more: "Nobody asks what Venice cost."
  atrium_where:
    asked: ["Where would the atrium go?", "What is an atrium actually for?", "Dex says your wall holds the others up", "What's the point of a glass roof?", "why do we need an atrium", "where would you even put an atrium", "where would an atrium even go"]
    when: [chapter == 2]
    say: "Off the hall. One takes out a wall, puts glass overhead, and people come in and look up before they've had time to be disappointed. Dex says the wall is doing something. I've never seen it do anything."
    why: "I've been drawing it since I was twelve. It's the only part that I didn't get from somebody else."
  drop_atrium:
    asked: ["What would you want in return for cutting your plan?", "Ines will bargain if you make a sacrifice", "Give up the part you love and you might win", "Would you trade the skylight for her vote?", "drop the atrium and we have a deal", "could you drop the atrium if you got your exhibitions"]
    when: [chapter == 2, decision.vision == none]
    say: "If it's cut I shall vote against my own plan, and enjoy it. Unless I were compensated. The hall every May, for a show of my own, or the sketching club off my walls. Put it at the table."
    why: "One can't be seen to give up something for nothing. They'd think I hadn't meant it."
  figures_checked:
    asked: ["Has anybody been over your arithmetic?", "Who has audited your proposal?", "Did Ines find mistakes in your working?", "Get somebody competent to check it", "anyone checked your numbers", "has anyone who can add up looked at your figures"]
    when: [chapter == 2]
    say: "Ines has costed all four, with an expression. I haven't asked to hear. If somebody competent were shown to have been over mine and lived, I believe she'd come round."
    more: "I did the sums myself, in violet. They came out beautifully, and differently each time."
    versions:
      - when: [flag.page_owned, variant.page_sender == ines]
        say: "Ines has, it turns out, in secret, for pleasure. Without the atrium they very nearly work. I've never been so nearly solvent."
  come_twice:
    asked: ["Would people really come twice?", "Ines says you'd need the whole county to visit again", "What if one of the shows flops?", "There isn't the audience in Lidden", "nobody comes here twice", "what if one of your three great shows flops"]
    when: [chapter == 2]
    hidden: true
    say: "Nobody comes twice because it's the same pictures. Change them, and people have missed something, and they can't bear it. If one show fails there's nothing underneath, I know. I try not to look down."
    why: "Nobody hurries for a thing that will always be there. I didn't, for her."
  live_with_tearoom:
    asked: ["Could you put up with Ines's tearoom?", "What have you got against scones?", "Tickets and teas would at least pay", "Is a café beneath you?", "could you live with a tearoom", "would a tearoom really be so bad", "could you live with the tearoom idea", "are you still ok with the tearoom"]
    when: [chapter == 2, decision.vision == none]
    say: "A scone is not an idea. But I shouldn't lie down in front of it, if the other three were set on it, and if I chose the cups."
    why: "She looks so dreadfully tired, and it's her one request in the entire run."
    versions:
      - when: [hardest == celeste]
        say: "We'd be somewhere people stop on the way to somewhere. I could bear it if one month were about pictures: May, the whole hall. Or if you got the sketching club off my walls."
        more: "And I choose the cups."
  being_boss:
    asked: ["How are you finding it, being in charge?", "Is running the place what you hoped?", "Do they do as you tell them?", "How is the reign going?", "are you enjoying the chair", "how is it being in charge", "hows being boss", "how do you like being in charge", "how are you finding her chair", "how does it feel being in charge", "hows life in the chair"]
    when: [chapter == 2]
    hidden: true
    say: "I'm not in charge, darling, it was gone into. I only behave as if I were, so that we shan't be unprepared."
    versions:
      - when: [decision.ground_rules == chair]
        say: "Three weeks in the chair, and the one paper of consequence has gone to the county over my crowned head. Otherwise heaven. I'm consulted about bleach."
        more: "My feet don't quite reach. Six feet tall! She must have had it raised."
  patch_life:
    asked: ["Are you content with the hall as your patch?", "How is having your own territory?", "Do the others keep to their side of the chalk?", "Is a quarter enough for you?", "happy with your patch?", "how is it going having the hall to yourself", "how are you liking having the hall", "is having the hall to yourself as good as you hoped", "is the patch thing working for you"]
    when: [chapter == 2]
    hidden: true
    say: "We didn't go in for patches. I simply stand in the hall a great deal, and hope that it will come to be assumed."
    versions:
      - when: [decision.ground_rules == patches]
        say: "I have the hall, and I adore it, and at present there are three other people's easels in it. One is a very small country that everybody marches through."
  obituary_three_october:
    asked: ["Why does the obituary leave Felix out?", "The paper only names three grandchildren", "Did you give the newspaper our names?", "Have you read Odile's death notice?", "why would the obituary leave felix out"]
    when: [chapter == 2, played.obituary]
    hidden: true
    say: "It wasn't my list, before you ask. I left him off once and I've counted on my fingers ever since. Some idiot at the county paper. Go and find him, he'll be somewhere saying that it's funny."
    more: "He'll have cut it out, too. He keeps everything that he's not in."
  heron_at_quills:
    asked: ["Have you looked in Quill's window lately?", "Odile's heron is for sale on the square", "The dealer has one of her birds", "Quill's selling our drawing", "Do you know the heron is in Quill's window?"]
    when: [chapter == 2, variant.dex == sold, flag.saw_heron, not flag.heron_home]
    hidden: true
    say: "I never look in Quill's, it's bad for the eye. Ours is out for cleaning, there's a card. If you think otherwise, take it up with whoever wrote the card, and don't tell me until you're sure."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "I know. I cross the square with my face to the fountain. Between two hunting prints, darling! He might at least have hung it properly."
  heron_looked_new:
    asked: ["What did you make of the heron Dex showed you?", "Did the drawing look the same as before?", "You said nobody living could do that line", "Did you look at the heron closely?", "did you notice anything different about the heron"]
    when: [chapter == 2, variant.dex == ruined, flag.dex_tries]
    hidden: true
    say: "Only that it's better than I remembered. Cleaning has done wonders, it might have been drawn last week. I had it for ten seconds and he whisked it off to be framed."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "I said that nobody living could do it, in front of the person who had. I should like that forgotten. It's still a very good drawing, which is the annoying part."
  said_installation:
    asked: ["Why did you call the tower an installation?", "You ran away down the stairs", "What went wrong when they came up the tower?", "\"It's about displacement\"?", "why did you tell them it was an installation"]
    when: [chapter == 2, variant.celeste == sacked, flag.celeste_tries]
    hidden: true
    say: "Felix put his head on one side. I could have stood anything else. I opened my mouth to say \"sacked\" and it came out as a catalogue note. Ask me another day, and keep him from being kind."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "Because Felix had his head on one side. It's out now, so the installation has closed. It had a short run and one shoe."
  eleven_picture:
    asked: ["Which picture made you sit on the floor?", "What did you see at eleven that knocked you over?", "What first made you love painting?", "Tell me the story you told Mrs Abara", "what was the picture that made you sit on the floor", "what was the picture you saw when you were eleven", "what was that picture you saw as a kid"]
    when: [chapter == 2]
    hidden: true
    say: "A little flat sea, in the hall, with nothing on it. I'd walked past it for years. Then one day it was looking at me, and my knees went. Grandmother stepped over me and went on."
    more: "That's all the three exhibitions are for. I want it to happen to somebody else's child."
  forgot_speech:
    asked: ["You spoke beautifully to Mrs Abara", "It was better without the speech", "Your pitch was moving", "I'm glad I had her hear yours", "you were wonderful when you forgot your speech", "you were much better when you forgot your speech", "you're much better when you forget your speech", "you were really good with mrs abara", "you were much better without the speech", "you were good with mrs abara when you forgot the speech", "You were very good with Mrs Abara once you forgot the speech."]
    when: [chapter == 2, chose.four_easels.pitch == exhibitions]
    hidden: true
    say: "Was I? I can't remember a word. Nine days I'd worked on that speech, and it went like a hat. How galling if I'm better without. Thank you for steering her to me."
    more: "She wrote something down. You didn't happen to see my notice?"
  passed_over:
    asked: ["Do you mind that the clerk didn't hear your plan?", "I'm sorry I steered her to somebody else's easel", "You never got to give your speech", "I should have chosen your exhibitions", "are you cross i picked felix's plan for mrs abara", "sorry i didnt pick your plan for mrs abara", "were you hurt that i steered her to dex's plan"]
    when: [chapter == 2, chose.four_easels.pitch == town or chose.four_easels.pitch == tearoom or chose.four_easels.pitch == foundry]
    hidden: true
    say: "A little. I had gestures. But it was nicely done, I listened for faults and there weren't enough. You can make it up to me some time when it counts."
    more: "There was one with both arms that I'm sorry to lose."
  her_coat:
    asked: ["Who borrows Odile's big coat?", "Why do you wear your grandmother's overcoat?", "Does the coat remind you of her?", "Anybody could take that coat off its peg", "who borrowed odile's big coat on wednesday", "does her coat still smell of her", "who had the big coat that night", "who had odiles big coat on wednesday", "where do you leave the coat when youre not wearing it", "does anyone else in the house have a coat like that", "who had odiles big coat on wednesday night", "who had odiles coat on wednesday", "Were you wearing Odile's big coat?", "Who had the coat on Wednesday?", "Marcus saw someone in her coat"]
    when: [chapter == 2]
    hidden: true
    say: "I wear it most, but it hangs in the passage and we've all appeared in it, at the bins. I hadn't it on Wednesday. It's still all cigarettes and toast, about the collar."
    more: "There's a pencil in the pocket. I put my hand in and hold it."
    about: [big_coat]
  skip_her_things:
    asked: ["Do you really want Odile's things cleared out?", "You said it's a gallery, not a shrine", "Would you put her belongings in a skip?", "Why the hurry to get rid of her stuff?", "do you really want to throw out odiles coat", "do you really want her things thrown in a skip", "what should we do with her coat"]
    when: [chapter == 2]
    say: "I say a skip. I want somebody to do it while I'm out, and then I want to be furious with them. I can't think, with her things everywhere looking as if she'd just put them down."
    more: "Not the coat. I've changed my mind about the coat twice today."
  felix_credit:
    asked: ["What did Felix get the credit for?", "Why were you sniping at Felix?", "What is it you've been so big about?", "Has Felix stolen your thunder?"]
    when: [chapter == 2]
    hidden: true
    say: "Oh, something that I'd thought of and he was standing near. People thank him, you see, and he hasn't the heart to redirect them. I can't now remember what it was, but I remember being big about it."
    more: "He did try to give it back. It only made them fonder of him."
  on_the_phone:
    asked: ["Who is it you keep telephoning?", "Was that really your office on the line?", "What was that call about?", "Has that man been ringing again?", "who were you on the phone to in the square", "was anybody actually on the phone from venice", "has the halloran man rung again", "was there really anybody on the phone", "who were you phoning in the square"]
    when: [chapter == 2]
    hidden: true
    say: "(She puts the telephone further down her bag.) A man about a thing. People do ring me. One doesn't listen to other people's calls, darling."
    versions:
      - when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
        say: "Nobody, darling. The speaking clock, when I want a voice. Venice has never heard of me."
      - when: [variant.celeste == sponsor, came_clean.celeste or secret.celeste == exposed]
        say: "The man from Halloran, generally. Now that the others know, I let it ring, and it sounds quite different."
      - when: [variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
        say: "The man from Halloran. He rings to ask if the others are still thrilled, and I say that they're speechless. I've begun to hate my own handbag."
      - when: [variant.celeste == sacked]
        say: "(She puts the telephone further down her bag.) Work. It's a very bad line, it sometimes rings in the middle. One doesn't listen to other people's calls, darling."
  behind_seascape:
    asked: ["Is there something behind the largest seascape?", "Why do you keep glancing at that big picture?", "That shipwreck hangs oddly far out", "What are you hiding behind the frame?", "whats behind the big seascape"]
    when: [chapter == 2]
    hidden: true
    say: "Wall, and fifty years of spiders. I look at it because it's hung four inches too high, and it's like a stone in my shoe."
    versions:
      - when: [variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
        say: "You know what I've been hiding, darling, and on what heavy paper. Don't make me look at the wall as well."
      - when: [variant.celeste == sponsor, at.contract == hall]
        say: "(She does not look at it, with her whole body.) Wall, I imagine. It's an old cord. I shouldn't touch it, it's very heavy and much too high for you."
  plinth_value:
    asked: ["What was the good plinth worth?", "Was that plinth really marble?", "It was only a plywood box", "Why such a fuss over a pedestal?", "how much was that plinth worth exactly"]
    when: [chapter == 2]
    hidden: true
    say: "Sixty dollars, if you must be Ines about it. It was only plywood. But it was exactly the right height, and anything one put on it looked meant. One can't buy that twice."
  greenhouse_face:
    asked: ["What did Dex do to the greenhouse?", "What's the greenhouse face?", "Was it really the dog that broke the glass?", "Did you cover for Dex as a boy?", "what happened with dex and the greenhouse", "what did you mean by the greenhouse face"]
    when: [chapter == 2]
    hidden: true
    say: "Officially, the dachshund did it. Dex was twelve, and came round the corner very calm with his hands behind him, and that's the face. I wrote the statement and we all learned it."
    more: "It's the one breakage that I wasn't blamed for, and I gave it to a dog."
  borrow_for_roof:
    asked: ["Who would lend us money for the roof?", "You said we should borrow it", "Would the bank give us a loan?", "Do you know anybody rich?", "who would we borrow the roof money from"]
    when: [chapter == 2]
    hidden: true
    say: "Oh, a bank. One of those people with pens. Ines says that they'd ask what we would repay it out of, which seems to me a very personal question. I hadn't got as far as a name."
    more: "I thought of taking them to lunch, and letting it drip on them."
  night_of_rain:
    asked: ["Where were you during June's big rain?", "Did Dex telephone you about the leak?", "Why didn't you answer that night?", "Eleven missed calls, Celeste", "did anyone ring you about the leak while odile was in hospital", "where were you the night of the big rain", "did your phone ring the night of the big rain"]
    when: [chapter == 2]
    hidden: true
    say: "In bed, I suppose, listening to it. I gather that it came in. It's always coming in, and I'm always told as if I'd left a tap on."
    versions:
      - when: [variant.dex == sold, came_clean.dex or secret.dex == exposed]
        say: "He rang. I saw it light up. With Grandmother in hospital I thought that I knew what it was, and I didn't want it to be true yet. I've no better answer."
      - when: [variant.dex == sold]
        say: "(She is short, for once.) At home. The telephone did go. She was in hospital, and I wasn't answering things at night. I'd rather not, darling."
  always_said:
    asked: ["What was it your grandmother always said?", "I heard you rehearsing your speech", "Are you making up quotations from Odile?", "Who were you talking to in the hall?", "what did your grandmother actually always say", "what did your grandmother really always say"]
    when: [chapter == 2]
    hidden: true
    say: "What she always said was \"Shut that door.\" One can't close on it. So I've been trying things on the seascapes that she might have said, if she'd been a different sort of woman."
    more: "I'm down to \"Dare.\" It's short enough to be true."
  odile_in_model:
    asked: ["You put Odile in your model", "Who is the tiny figure in the cardboard gallery?", "It's touching that she's in the crowd", "Did you mean to include your grandmother?", "I loved that you put Odile in your model.", "i liked the tiny odile"]
    when: [chapter == 2]
    hidden: true
    say: "I didn't mean to. I had a person left over, and it came out short and cross. She's at the back, disapproving of the picture. I can't throw the thing away now, which is a nuisance."
    more: "I've tried turning her round. The glue won't have it."
  grant_now:
    asked: ["Is there any hope of the grant now?", "Will Mrs Abara give us another chance?", "Has the four thousand gone?", "Do we still have to choose tonight?", "is there any way to get the grant back", "can we get the grant back somehow", "what do we do now the grant is gone", "Can we still get the grant?"]
    when: [chapter == 2, flag.clerk_gone]
    say: "None. It goes to a museum of drains. So the choosing is for nothing but love, which always brings out the worst in us."
    versions:
      - when: [flag.extension, decision.vision == deadlock]
        say: "There was. We had only to agree, darling, and you saw how that went. The form is as white as a bride."
      - when: [flag.extension, decision.vision != none]
        say: "Every hope. We've chosen, and it has only to be under her door by morning. She'll think that she dropped it."
      - when: [flag.extension]
        say: "One page under her door by morning, in four inks, and she'll think that she dropped it. We have only to agree, darling. I've bagged violet."
  aprons_view:
    asked: ["Could you live with Dex's foundry?", "Would you mind classes in the forge?", "What have you got against aprons?", "Suppose the workshops win", "will you really vote for dexs foundry", "Could you live with Dex's foundry if it came to that?"]
    when: [chapter == 2, decision.vision == none]
    say: "Pokers, made by dentists. Still, sparks photograph well, and I've never seen him want anything before. I should be much braver about it with the hall to myself in May."
    why: "He went red when he talked about it. I didn't know that he could, indoors."
  brown_view:
    asked: ["Why not a bit of all four plans?", "Would you accept a compromise?", "Couldn't we mix the proposals?", "Everybody could have a share", "would you accept a blend of all four plans", "could you live with a bit of all four plans"]
    when: [chapter == 2, decision.vision == none]
    say: "Mix every colour and you get brown. I'd rather lose than be a quarter of something. Give me one month that isn't blended, or see off the sketching club, and I'll hold the scissors."
    why: "Somebody has to lose, or nobody has said anything."
    versions:
      - when: [decision.ground_rules == deadlock]
        say: "We couldn't agree how to hold a meeting, darling. Nobody's going to let us near a pair of scissors. It will have to be one of the four."
  may_of_her_own:
    asked: ["Why do you want the hall in May?", "What would you do with a month of your own?", "Doesn't the choir have May?", "Would a solo show content you?"]
    when: [chapter == 2, decision.vision == none]
    say: "The light comes down the whole length of it in May, and every year it's wasted on the choir. One month, one show, nobody singing. Felix would have to tell them, and he'd look at me."
    more: "At about four it arrives on the end wall, like an annunciation, and there's a row of altos in front of it."
  sketching_club:
    asked: ["What's wrong with the sketching club?", "Why do you want the sketchers out?", "Who paints all those spaniels?", "The amateurs' show does no harm", "what have the sketching club ever done to you", "whats so bad about the drawing club", "what did the sketching club ever do to you"]
    when: [chapter == 2, decision.vision == none]
    say: "Forty pictures a year, on my walls, and a third of them spaniels. They're such nice people, that's why nobody has ever stopped them. I'd give a good deal to have it done by somebody else."
  dexs_winter:
    asked: ["Who would hang all your exhibitions?", "Your plan takes Dex's whole winter", "Would the roof have to wait for your shows?", "Have you asked Dex to do the lifting?"]
    when: [chapter == 2, decision.vision == none]
    say: "Dex, I'm afraid, all winter, and the roof would wait. I haven't put that on the easel. He'd want the slates paid for first, or Felix to hold things. He'd be in the catalogue."
    why: "He's the only one who can get a thing level. I can only tell him that it isn't."

  stars_fuse_2:
    asked: ["Why was the yard so dark on Wednesday?", "Was there a power cut?", "You saw stars because the fuse had gone", "Did the house lose its electricity?", "did you notice the lights go out on wednesday", "why so many stars that night", "why were the stars so bright that night, were the lights off?", "why could you see so many stars, were the lights out?", "how could you see so many stars on wednesday", "were the lights off when you saw all those stars?"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "Every light in the place was out, it seems, for three quarters of an hour. Bezalel and a fuse. So that's why there were stars. I had been taking them personally."
    more: "He did shout something. I thought that it was awe."
  who_is_left_2:
    asked: ["Who is left, once you are ruled out?", "That narrows it to two", "By elimination it must be Felix or Ines", "We are running out of suspects", "if it wasn't you and it wasn't dex who does that leave"]
    when: [chapter == 2, flag.clerk_gone]
    hidden: true
    say: "Whichever of the other three you haven't crossed off, and I shan't do the subtraction for you. Ask Bezalel what sort of night Wednesday was. I only know that it had stars."
    why: "I've been the answer to that sum all day. It isn't nice."
    versions:
      - when: [flag.page_owned]
        say: "Nobody's left, darling, we've had the confession. I was there. I was the scenery."
      - when: [flag.page_shielded]
        say: "You, I understood. You did say so, in front of the county."
  tower_living_2:
    asked: ["How have you managed, living up the tower?", "Are you warm enough on that daybed?", "There is no bathroom up there", "How do you keep so clean?", "where have you been washing", "is it cold sleeping up there"]
    when: [chapter == 2, variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
    hidden: true
    private: true
    say: "I wash at the garden tap before it's light, and I sleep in a bag with a hot-water bottle. It's perishing. The window doesn't meet. One gets up very promptly."
    more: "If you put your head on one side I shall scream."
    versions:
      - when: [flag.celeste_on_sofa]
        say: "It was the garden tap before dawn, and a sleeping bag. Now I have Felix's sofa, and hot water, and a tray. I was happier cold."
  was_brave_2:
    asked: ["It took courage to tell your cousins", "I was proud of you when you owned up", "Well done for saying it yourself", "You faced all three of them", "that was brave, what you did up there"]
    when: [chapter == 2, came_clean.celeste]
    hidden: true
    say: "Was it? It felt like being sick. I've never said anything so short, or been listened to so hard. Thank you for being there. You may mention it once more, at Christmas."
    more: "My knees have only just been told."
  after_tower_2:
    asked: ["How are you after running down the tower stairs?", "You left a shoe behind", "I gave you bad advice about telling them", "I let Felix pity you", "you ok after the tower", "i messed that up on the stairs, sorry", "got your shoe back?", "im sorry about what happened in the tower"]
    when: [chapter == 2, variant.celeste == sacked, flag.celeste_tries, not came_clean.celeste]
    hidden: true
    private: true
    say: "I've done sixty steps in one shoe, and I went back for the other when the coast was clear. I'm mortified, thank you. Don't take it all on yourself. He said \"poor\", and my legs did the rest."
    more: "I needed something to do up there besides be looked at."
  try_again_2:
    asked: ["Will you have another go at telling your cousins?", "When is the next attempt?", "Don't give up on owning up", "You can still tell them the truth", "going to try telling them again?", "are you ever going to tell them you got fired"]
    when: [chapter == 2, flag.celeste_tries, secret.celeste == confessed, not came_clean.celeste]
    hidden: true
    private: true
    say: "If you ask me. Never twice in one day, it uses one up. And ask me beforehand what would help, because I do know. I simply can't remember it with them looking."
    why: "Because now there are two lies, and I'm having to keep both in water."
  came_close_2:
    asked: ["What stopped you telling them about Halloran?", "You nearly said it in the hall", "Felix's praise went to your head", "Why did the confession turn into a speech?", "how did it feel when felix called you wonderful", "You came very close today, and that counts for something."]
    when: [chapter == 2, variant.celeste == sponsor, flag.celeste_tries, not came_clean.celeste, secret.celeste == confessed or secret.celeste == exposed]
    hidden: true
    private: true
    say: "Felix said \"wonderful\", and it went down like champagne. They were all looking at me just as I've always wanted. I was one sentence off, and I heard myself say \"imagine\". Near doesn't count, but thank you."
    more: "Ines apologised to me. I shall be hearing that at four in the morning."
  cornered_2:
    asked: ["I shouldn't have asked about the initials", "Forgive me for cross-examining you", "I put you on the spot in the hall", "That was a prosecutor's question", "i'm sorry i cornered you in front of them", "I only asked about the initials because you were about to wriggle out of it."]
    when: [chapter == 2, chose.celeste_halloran_hall.pitch == corner]
    hidden: true
    say: "It was like being asked for one's ticket in front of friends. I did need stopping, I know. But everybody could hear that you had the answer. Thank you for apologising. Another time, just tread on my foot."
    why: "When I'm asked a thing in that voice I lie. It's like a knee."
  halloran_next_2:
    asked: ["What will you say when Halloran rings again?", "The insurance man is waiting for an answer", "How long can you stall him?", "Does he still think all four agreed?", "what are you going to tell halloran now?", "have you rung halloran back yet"]
    when: [chapter == 2, variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
    hidden: true
    private: true
    say: "That they're thrilled, and shy of post. It's what I always say. It will hold for a few weeks more, and I can't tell him anything true until I've told them."
    more: "He has such a trusting voice. It's like lying to a ham."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "That there are four of us, and that he's to deal with Ines. I almost feel for him."
  lunch_day_2:
    asked: ["Why does the date of the lunch matter to Ines?", "What has Ines to do with that Friday?", "Who sat with Odile while you were lunching?", "You lied about the trains", "why did you tell ines the trains were off", "Why would the date of the lunch hurt Ines?", "What has Ines to do with Halloran?", "Where should you have been that Friday?", "Did you lie about the trains?", "why would the day of that lunch hurt ines so much?", "what day was the halloran lunch and why would it hurt ines", "what's so terrible about the day of that lunch", "why would the date hurt ines so much", "what was ines doing on the day you had lunch with halloran"]
    when: [chapter >= 2, variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
    hidden: true
    private: true
    say: "It was Grandmother's last Friday, and my turn to sit with her. I told Ines that the trains were off. She'd done four nights, and she did my day too, while I had turbot."
    more: "By the time I came she was asleep."
    why: "She can forgive a thing that's declared. It's finding it."
  halloran_asked_2:
    asked: ["Have your cousins seen that contract?", "Explain the date on the draft", "Whose is the lighthouse on that paper?", "Does anyone else know what you initialled?", "what is halloran mutual", "why did you sign a deal two days before the funeral", "do the others know about halloran", "i found a contract with your initials on. do you want to tell me about it?"]
    when: [chapter == 2, variant.celeste == sponsor, flag.saw_contract or secret.celeste != hidden]
    hidden: true
    say: "(She looks to see who is near.) They're insurers. It's a draft, I've shown it to nobody, and I won't discuss its date in passing. If you mean to accuse me, get me alone and do it properly."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "Insurers, who wanted their name on the hall. I initialled it before we'd buried her because I liked being asked. And all three of them know, so there's nothing left to drop your voice for."
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "(She keeps her voice down.) Insurers, and I initialled it because I liked being asked. I haven't told the others what I promised. Give me time."
  cafe_slip_2:
    asked: ["What does the slip round your badge mean?", "Why were you barred from the Marchmont café?", "Have your cousins heard about February?", "Does the family think you still work there?", "why did they ask you to stop coming to the cafe", "do the others know you lost your job"]
    when: [chapter == 2, variant.celeste == sacked, flag.saw_marchmont_badge or secret.celeste != hidden]
    hidden: true
    say: "(She has gone rather white.) One doesn't read other people's compliments slips. I have said nothing to the family, because there's nothing to say. If you think that there is, get me alone and accuse me."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "I went on going in, after I was sacked, and sitting in the café with papers. It upset the staff. The family knows that I've no job, but you might leave them the café to find out."
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "(She says it very low.) I went on getting dressed and going in, and the café was as far as I could get. It upset the staff. I haven't told the family any of it."
  need_bed_2:
    asked: ["Can I offer you a bed at the lodge?", "Have you anywhere decent to live?", "You could stop with me", "Shall I find you a room?", "do you need somewhere to stay"]
    when: [chapter == 2]
    hidden: true
    say: "How sweet, but I'm over the ironmonger's, and I've got used to the rope. I should be a dreadful guest. I move things."
    versions:
      - when: [flag.celeste_tenant]
        say: "I have a place, thank you. I pay for it. You can't think how I enjoy saying so."
      - when: [flag.celeste_on_sofa]
        say: "I'm on Felix's sofa, and I couldn't be grateful to two people at once. It would kill me."
      - when: [variant.celeste == sacked]
        say: "(Her chin goes up.) What an extraordinary question. I'm perfectly suited. It's kindly meant, I can see that, and I'd be obliged if you would stop meaning it."
  plinth_cross_2:
    asked: ["Have you forgiven me for the sawn-up plinth?", "I needed a shelf", "Did you get my luggage label?", "Sorry about the Carrara-effect one", "are you angry with me about the plinth", "sorry about your plinth"]
    when: [chapter == 2, term.plinth_blame == kept]
    hidden: true
    say: "A shelf. You needed a shelf. I was extremely cross, and I broke a pencil. I shall get over it, but I do think it odd that after nineteen years you should take up sawing, and so exactly like Dex."
    more: "It was the last one of that height."
  without_grant_2:
    asked: ["How do you fund the shows with no grant?", "Your plan has a four thousand dollar hole now", "Where does the money come from instead?", "Can your exhibitions survive losing the county?", "now the grants gone how would you pay for any of it", "can we get by without the grant", "can we manage without the grant"]
    when: [chapter == 2, flag.clerk_gone, not flag.extension]
    hidden: true
    say: "Subscriptions. One sells the season before one has it, door to door if need be, and then tickets at twelve dollars. The grant would only have done the lamps. I shall hang things nearer the windows."
    more: "I can sell anything, darling, so long as it doesn't exist yet."
  vault_key_2:
    asked: ["Have you tried your key in the vault on your own?", "Somebody was clicking at the vault door", "Did you have a go at the lock?", "Who was fiddling with the keyholes that first evening?", "was it you trying your key in the vault"]
    when: [chapter == 2]
    hidden: true
    say: "I may have rested it in the lock, to see how it looked. It goes a quarter of the way round and stops, like everything in this family. I shouldn't suppose that I was the only one."
    why: "In case she'd made mine the one that worked."
  college_christmas_2:
    asked: ["What have you got against Dex's college and that Christmas?", "What did he do at Christmas?", "Why did he drop out of joinery?", "Those were old grievances you dragged up", "what did he do that christmas"]
    when: [chapter == 2, variant.dex == sold, flag.dex_tries]
    hidden: true
    say: "He walked out of college without telling a soul, and I'd been boasting about him. And one Christmas he went to see to a gutter before the pudding, and we next heard in February. It's the same complaint, really."
    more: "I kept his plate warm until ten."
  ines_red_2:
    asked: ["Did you see Ines's face when the clerk asked?", "Who looked guilty at the easels?", "One of them was blushing", "Did you watch the others during the question?", "did you notice how red ines went"]
    when: [chapter == 2, chose.four_easels.pitch != none]
    hidden: true
    say: "The red one was me, darling, to the ears. I couldn't see anybody else, I was being so careful not to blink. If you noticed something, you were the only person there not looking at me."
    why: "If I'd blinked, something would have run down."
  the_dane_2:
    asked: ["Who is this Dane in the hall?", "What do you mean, a village hall with a Dane in it?", "Is the Dane a person or a picture?", "Tell me about the Danish painter", "what's a Dane doing in the hall, is it a painting?", "whos the dane", "what dane?"]
    when: [chapter == 2]
    hidden: true
    say: "He was a painter, very tall, who did everything in grey. Grandmother bought a picture, and he came to see it hung, in 1978, and stayed a year. We still have the picture."
    more: "It's too good to have an urn stood in front of it."
  felix_with_may_2:
    asked: ["Would you share the year with Felix's front room?", "One show for you and the rest for the town", "Could you bear the urn for eleven months?", "Suppose the choirs had it except in May", "could you live with felix's plan if you had may to yourself", "why not do one big show a year and let felix have his choirs the rest", "could you live with felix's idea"]
    when: [chapter == 2, decision.vision == none]
    hidden: true
    say: "Give me the hall every May, with nobody singing in it, and he may have his toddlers for the rest. But offer it at the table, with him there. May is the choir's, and he'll want something back."
    more: "One month that's really a gallery. I could live on that, like a camel."
  came_home_2:
    asked: ["Where were you before you came back to Lidden?", "What did you leave behind in the city?", "Was coming home a sacrifice?", "What life did you have before this?", "what did you give up to come home?", "where were you living before you came home", "you came home from where exactly"]
    when: [chapter == 2]
    hidden: true
    say: "The city. I advised rich people about their walls, and went to things at six with a glass in my hand. I can do the advising from here. It's six o'clock that I gave up."
    more: "Lidden has a six o'clock too, but it's a bus."
    versions:
      - when: [variant.celeste == sacked, came_clean.celeste or secret.celeste == exposed]
        say: "The city, and I gave up nothing. It had given me up in February. It's so much less of a gesture, put like that."
      - when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
        say: "The city. (She lowers her voice.) You know what I gave up. A launderette."
      - when: [variant.celeste == sacked]
        say: "The city, darling. The Marchmont, exhibitions, a flat with a view of other flats. One doesn't count what one has left behind. Shall we talk about the atrium?"
  bezalel_words_2:
    asked: ["What were you and Bezalel talking about?", "I saw the smith mutter something to you", "You and Bezalel seem thick lately", "What are you two cooking up?", "what did bezalel whisper to you at lunch", "what were you and bezalel plotting in the forge"]
    when: [chapter == 2]
    hidden: true
    say: "With Bezalel one does both parts. It's generally the roof, or that I'm standing on something. He says three words and I go away feeling that I've been to a spa. There's no plot, he hasn't the vocabulary."
    more: "We both hold that things should hang straight. Whole movements have been founded on less."
  dex_credit_2:
    asked: ["What did Dex get the credit for?", "Whose idea did Dex pinch?", "Why were you quarrelling with Dex about an idea?", "He says it seemed quicker at the time", "what did dex take the credit for"]
    when: [chapter == 2]
    hidden: true
    say: "I think of a thing aloud, he goes and does it, and people say, \"Clever Dex.\" Invariably. I couldn't now tell you which thing. One would simply like to be on the label: \"after Celeste\"."
    why: "Because the thinking doesn't leave any sawdust, so nobody believes that it happened."
  arts_council_2:
    asked: ["Did the roof really drip on the Arts Council?", "Who was the woman who thought the leak was art?", "Did you pass the buckets off as an exhibit?", "What did you say when she got wet?", "did you tell the arts council woman the drip was an installation"]
    when: [chapter == 2]
    hidden: true
    say: "I told her nothing. It fell down her neck, she asked who it was by, and I looked modest. She stood there for ten minutes. It's the best notice that the east wing has ever had."
    more: "She wanted to know if it toured."
  ines_comfort_2:
    asked: ["What did Ines say when she took you aside?", "Ines seemed to do you good", "Was Ines being kind to you?", "How does Ines comfort a person?", "what did ines say to cheer you up"]
    when: [chapter == 2]
    hidden: true
    say: "She tells one that it's within the normal range, and then stands there. It oughtn't to work. But she never says a thing to be nice, so one can put one's whole weight on it."
    more: "She stays until I've blown my nose, and then she looks at her watch."
  vat_2:
    asked: ["Do you understand VAT?", "Ines says you think VAT is a container", "Can you explain value added tax?", "How are you with tax?", "do you know what VAT is yet"]
    when: [chapter == 2]
    hidden: true
    say: "It's a tax, I've had it explained twice. It's also a kind of container, and I shall go on saying so until Ines admits it. She puts it on things and later on takes it off again."
    more: "I know roughly where it goes on the page."
  owe_steering_2:
    asked: ["You are in my debt for choosing your easel", "I got you a hearing with the clerk", "Aren't you going to thank me for picking yours?", "Remember who pointed her at the exhibitions", "you owe me one for steering mrs abara your way"]
    when: [chapter == 2, chose.four_easels.pitch == exhibitions]
    hidden: true
    say: "I do owe you, and I shall pay in the only coin I have: you'll be thanked in the catalogue. If you were thinking of my vote, it's spoken for. By me."
    more: "It was nice to be picked. I generally have to arrange it."
  coat_why_2:
    asked: ["Why are you so fond of Odile's big coat?", "What makes you keep borrowing it?", "Does her coat comfort you?", "You look like her in that coat", "why do you wear her coat"]
    when: [chapter == 2]
    hidden: true
    say: "It's warm, and it's the only thing of hers that's my length, since it trailed on her. And people across the square stand up straight when they see it. For a moment I'm about to be told off too."
    more: "I can't think with it on the peg. It's better with somebody in it."
  odile_pick_2:
    asked: ["Which plan would your grandmother have chosen?", "Would Odile have liked your exhibitions?", "What would she have written for the county?", "Whose easel would she have stopped at?"]
    when: [chapter == 2]
    say: "She'd have called mine vulgar, Ines's a shop, Dex's a noise and Felix's a bus shelter. Then she'd have come to mine every day, in a hat, to make sure."
    more: "She did write HALL by my name. I only mention it."
  marcus_greenhouse_2:
    asked: ["What would the tearoom mean for Marcus?", "Is it fair to take the greenhouse?", "Where would his cuttings go?", "Has anyone thought of the gardener in all this?"]
    when: [chapter == 2, decision.vision == none]
    say: "He'd lose the sunny end, and forgive us, beautifully, and we should all want to die. My plan takes nothing from Marcus. It takes Dex's winter, but Dex can shout."
    more: "He'd move the seedlings himself, the night before, so that we shouldn't have to see."
  forge_rent_2:
    asked: ["Ought Bezalel to be charged for the forge?", "Would you vote for a rent on the smith?", "Ines wants the forge to pay its way", "Should the handshake still stand?"]
    when: [chapter == 2, decision.vision == none]
    say: "It would buy me Ines, and I've thought about it more than is nice. But she gave it to him. He'd pay in coins, and look at us, and Dex would never hang another picture."
    more: "If it's the forge or the atrium, I must ask not to be interviewed about which I chose."
  visitors_smith_2:
    asked: ["Did you know the visitors come for the forge?", "The guest book says they follow the hammering", "The pictures aren't the draw", "Two in three come to see Bezalel", "people come for the blacksmith not the paintings, it's in the visitors book", "Two out of three visitors only come to watch Bezalel. Does that change your plan at all?", "did you know most visitors come to watch the smith"]
    when: [chapter == 2, knows.visitors_book]
    say: "And stay for the pictures, you'll notice. I don't care what gets them through the gate. If it's sparks, I can work with sparks. Put it to me as an argument, and watch me come round."
    more: "They come in with their faces still hot. It's rather a good state to see a shipwreck in."
  wendy_house_2:
    asked: ["What was your first gallery?", "Tell me about the Wendy house behind the forge", "Did you really exhibit snails?", "Could the playhouse go in Dex's skip?"]
    when: [chapter == 2, decision.timetable == none]
    say: "The Wendy house, behind the forge. I had my first retrospective there. Six snails, individually titled, and it sold out. Dex looks at it as if it were so much wood."
    more: "Two of the works left before the opening."

  cross_with_felix_2:
    asked: ["Are you cross with Felix over the page?", "He told you nobody would be cross", "Felix didn't exactly defend you", "Have you and Felix spoken since the clerk?", "are you cross with felix for what he said"]
    when: [chapter == 2, chose.four_easels.pitch != none]
    hidden: true
    say: "Nobody would be cross, he said. He forgave me before I'd done it. I could shake him, only he'd thank me. I shall be cool to him until supper, and it will hurt him far more than I intend."
    why: "Dex and Ines at least look at one as if one had done something. Felix looks at one as if one were ill."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned]
        say: "Very. He stood there with it in his pocket and let it be me. And his reason is so sweet that I can't even enjoy it."
      - when: [variant.page_sender == felix]
        say: "He didn't say a word, darling, which from Felix is practically a statement. I'm not cross. I should just have liked one of his nice remarks, and he has so many."
  ines_owes_2:
    asked: ["Are you on speaking terms with Ines?", "She said it would be in character", "Ines ought to say sorry to you", "Did her remark in front of the clerk sting?", "ines owes you an apology", "are you speaking to ines after what she said"]
    when: [chapter == 2, chose.four_easels.pitch != none]
    hidden: true
    say: "\"It would be in character.\" I'm speaking to her, beautifully. She owes me an apology and she'll know it to the cent, so I expect it will come under my door, dated."
    why: "It stung because she's generally right. For a second I wondered if I had done it."
    versions:
      - when: [variant.page_sender == ines, flag.page_owned]
        say: "She let me stand there, and for that she does owe me. But she sent mine, you know. Mine! I'm speaking to her in a low voice until I've decided what I feel."
      - when: [variant.page_sender == ines]
        say: "She didn't say a thing against me, oddly. She looked at her shoes. I had expected a short paper on the subject, so we're perfectly civil."
  own_page_2:
    asked: ["What does your own proposal say?", "Read me what's on your easel", "How did you get it all on one sheet?", "What did you put down for the county?", "what did you write on your page"]
    when: [chapter == 2]
    say: "It begins \"Imagine\", and goes on to three great exhibitions a year and an atrium. I had to write rather small towards the bottom. The signature had to go on the back."
    more: "The finale goes up the margin. Ines, who has no feeling for composition, calls that a second page."
  run_a_show_2:
    asked: ["Have you organised a show before?", "What experience do you have of curating?", "Do you know how a big exhibition is done?", "Is this your first go at it?", "What are your qualifications for all this?", "have you ever run an exhibition before", "Have you ever actually put on an exhibition before?"]
    when: [chapter == 2]
    say: "I've hung a great many, for other people, in other people's houses. Never one with a queue and my own name on it. But I know how it's done, darling, as one knows how to fall in love."
    more: "One borrows, one insures, one lights it, and one doesn't sleep for a month."
    versions:
      - when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
        say: "You know that I have. I did it at the Marchmont, and I can pack a house. It's in the scene with the invoices that I should need a chaperone."
      - when: [variant.celeste == sacked]
        say: "At the Marchmont, darling, by the season. People queued in the rain. You needn't worry about my getting them in. (She moves on rather quickly to the light.)"
  nobody_living_2:
    asked: ["Did you mean that nobody living could draw that line?", "You raved about that drawing", "Is it really as good as you said?", "Does the artist know you think so?", "did you mean what you said about his drawing", "you should tell dex he can draw", "do you really think nobody living could draw like that"]
    when: [chapter == 2, variant.dex == ruined, flag.dex_tries or came_clean.dex, played.dex_private_view]
    hidden: true
    say: "I meant every word. The neck goes back and up in one breath, and you can't teach it. I've been happy ever since I saw it. I hadn't realised how much I'd been missing her hand."
    more: "He whisked it off to be framed before I'd finished looking."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "I meant it, that's what's so mortifying. I said that it was the best thing she ever did, and it was Dex, with a carpenter's pencil. He can draw. I shall tell him, when I can do it without being asked about my eye."
  love_heron_2:
    asked: ["What makes the heron so good?", "Why is that bird your favourite?", "What do you see in Odile's heron?", "Explain the heron to me as a work of art", "what do you love about the heron", "what is it you love so much about that heron"]
    when: [chapter == 2]
    say: "The neck. It goes back and then up, in one line, and she never lifted the pencil. And it looks so interrupted. It's the only self-portrait that she ever did."
    more: "I used to visit it first, every July, before I'd said hello to anybody."
  took_credit_2:
    asked: ["What credit did Ines take?", "Whose idea was it, yours or hers?", "What were you and Ines squabbling about?", "She says her note is worded differently", "what did ines take credit for"]
    when: [chapter == 2]
    say: "I have a thought, aloud, on the stairs. She writes it down with a number beside it, and from then on it's hers. I can't now tell you which thought. I have so many, and she has the minutes."
    why: "Whoever writes it down wins. It's how history was done."
  chair_comfy_2:
    asked: ["Is Odile's chair comfortable?", "Do your feet touch the floor in it?", "That seat looks hard", "Wouldn't you like a cushion?", "is her chair comfy"]
    when: [chapter == 2]
    say: "It's agony, I've tried it when nobody was looking. It's too high, and worn to somebody else. I begin to see why she was so short with people."
    more: "There's a burn on the arm, just where one's hand falls. It's practically signed."
    versions:
      - when: [decision.ground_rules == chair]
        say: "It's agony. It's too high, even for me, and worn to somebody else. I shan't have a cushion, they'd think I wasn't up to it. I begin to see why she was so short with people."
  in_the_dark_2:
    asked: ["What did you do during the blackout?", "Weren't you frightened in the dark?", "Why didn't you go and find a candle?", "Did you stay put while the power was off?", "what did you do when the lights went out"]
    when: [chapter == 2]
    say: "Stood at a window and looked at the stars, for three quarters of an hour. It never crossed my mind that anything was broken. I thought that the sky had improved."
    more: "I didn't stir, and I didn't go near the gate. I wish now that I'd screamed, and had a witness."
  halloran_found_2:
    asked: ["How did Halloran first approach you?", "Who introduced you to the insurers?", "Did you go to him, or he to you?", "Did the insurance people send somebody to measure?", "how did halloran find you in the first place", "was the man measuring the gate from halloran"]
    when: [chapter == 2, variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
    hidden: true
    private: true
    say: "I'd been saying at parties for years that the place would be mine, and somebody believed me, and he rang. I've never asked him to measure anything. If he's been sending men with tapes, it's his own idea."
    why: "I'm very easy to find, darling. I stand where people can see me."
  letter_advice_2:
    asked: ["I gave you bad advice about the Friday", "I should have told you to tell Ines the day", "It's my fault she found it in the preamble", "We ought not to have left that part for later", "im sorry, the letter was bad advice"]
    when: [chapter == 2, variant.celeste == sponsor, flag.celeste_friday_found]
    hidden: true
    say: "I heard what I was longing to hear, and I knew it at the time. It was my Friday. I ought to have put my hand on that page and said it. Don't take it from me, it's the one thing I've earned."
    more: "I have the good paper out. I've got as far as \"Ines\"."
  waiting_friday_2:
    asked: ["Was Odile expecting you on her last Friday?", "Did she ask where you were that day?", "Did you get there before she fell asleep?", "Do you think she minded your not coming?", "was she waiting for you that friday"]
    when: [chapter == 2, variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
    hidden: true
    private: true
    say: "It was my turn, and she never forgot a rota. I came at ten, and she was asleep. I haven't dared to ask Ines what the afternoon was like."
    versions:
      - when: [flag.celeste_friday_found]
        say: "She kept asking what time it was. You heard. She had a clock, she could see it from the bed. (Celeste stops.) I came at ten, and she was asleep."
      - when: [chose.celeste_behind_agnes.friday == declare, came_clean.celeste]
        say: "I think she was. I came at ten, and she was asleep. I've told Ines where I was, and I can't tell her."
  straw_dress_2:
    asked: ["What's that in the hem of your dress?", "You've got packing straw on you", "Have you been rummaging in crates?", "You look as if you'd slept in a barn"]
    when: [chapter == 2, variant.celeste == sacked, flag.hint_celeste_lodging]
    hidden: true
    say: "(She looks herself over, and brushes at something.) One is always in and out of crates, in my work. It's like flour on a baker. Is there any at the back?"
    more: "You needn't mention it. People are so quick to make a picture."
    versions:
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "The dresses have to live somewhere, darling, and so do I. I shake everything out before I arrive, but one misses things without a glass."
  venice_2:
    asked: ["Do you know Venice?", "What is Venice waiting for?", "When were you last in Italy?", "Is there really a job in Venice?", "have you ever actually been to venice"]
    when: [chapter == 2]
    say: "Twice, as a student, on sandwiches. I lay on the floor of a church to see the ceiling, and was moved on. I've been meaning to go back and be recognised."
    versions:
      - when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
        say: "Twice, as a student, on sandwiches. Nobody there is waiting for anything. I chose it because it's so hard to check, what with the water."
      - when: [variant.celeste == sacked]
        say: "Constantly, darling. Well, twice in person. The rest is on the telephone, and it's at a delicate stage, so I'd rather you didn't ask."
  model_making_2:
    asked: ["How did you build your model?", "Is that little gallery your own work?", "What does the model show?", "It must have taken you ages", "Who cut out all the tiny people?", "how long did the model take you", "how many nights did the model take you", "did you make the cardboard model in the storeroom", "whats the cardboard model of", "Tell me about your cardboard model", "Did you build the model yourself?", "Who are the tiny people?", "How long did the miniature take?", "Nice maquette", "What's that little gallery made of?", "what's the model of?", "why do you build your model at night", "is the cardboard model yours", "tell me about the model you built", "what was the model you built at night"]
    when: [chapter >= 2]
    say: "It's mine, every inch: the gallery as it ought to be, atrium and all. Nine nights, with cereal packets and nail scissors. The architecture took two, and the rest went on my public."
    more: "There are two hundred of them. After the first fifty I stopped giving them arms."
    about: [cardboard_model]
  model_appear_2:
    asked: ["Where would you like your model put?", "I'm carrying your cardboard gallery", "How shall I unveil it?", "Do you want this on the table?", "ive got your model, where should it appear"]
    when: [chapter == 2, has.model]
    hidden: true
    say: "Not so loud! It's meant to appear. Just give it to me, as if it had been left at the gate by an admirer, and keep your thumb off the atrium."
    why: "If I'm seen carrying it, it's homework."
  shipwreck_painter_2:
    asked: ["Who were the seascapes painted by?", "Is the big shipwreck by anybody famous?", "Which artist did the wrecks?", "Are the sea pictures signed?", "who painted the shipwreck"]
    when: [chapter == 2]
    say: "Nobody, darling, in about a dozen different beards. Retired captains, mostly. She bought them by how frightened they made her. One or two are signed, but it doesn't help."
    more: "Now and then a nobody has one marvellous afternoon. She could always tell which."
  better_by_door_2:
    asked: ["That shipwreck looks well in its new place", "You were right to move the picture", "You do have an eye for hanging", "Was it worth my holding it up so long?", "the picture really is better by the door"]
    when: [chapter == 2]
    say: "Isn't it odd? One shifts a thing a few yards and it stops shouting. It's the one thing I can really do, and it only takes somebody else's arms. Thank you for noticing. Do it again in front of Ines."
    why: "It wants the light from the side. Water always does."
  sleeping_storeroom_2:
    asked: ["Do you spend your nights in the storeroom?", "Are you camping among the crates?", "Have you been bedding down with the horse pictures?", "What are you doing in the storeroom after dark?", "are you sleeping in the storeroom"]
    when: [chapter == 2]
    say: "Among those horses? I shouldn't close an eye. I've kept my model there, and visited it. I sleep where I'm staying, darling, like anybody."
    versions:
      - when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
        say: "Not there, no. It's the tower, on her daybed, as you know. I have some standards, and they're sixty steps up."
  saw_pell_2:
    asked: ["Why did you call on Mr Pell that first morning?", "Were you one of the four enquiries?", "What was your private question for the lawyer?", "Did you think of handing in your key?", "what did you go and see pell about"]
    when: [chapter == 2]
    say: "I asked how one gave back a key. Hypothetically, and before breakfast. I thought that they might get on better without somebody being marvellous at them all day. It lasted about an hour, and you're not to repeat it."
    more: "I've still got it. I find that I can't bear to be done without."
  know_quill_2:
    asked: ["What do you make of Mr Quill?", "Have you had dealings with the picture shop?", "Is the dealer on the square any good?", "Would you buy from Quill?", "do you know the dealer at quills"]
    when: [chapter == 2]
    say: "To bow to. He has no eye at all, only a nose, and it's for people in a hurry. Hunting prints, mostly. Grandmother called him the undertaker, and I've never been in."
    why: "He once told me that something would go with anything."
  plinth_amends_2:
    asked: ["How can I make amends for the plinth?", "Can I replace your Carrara-effect?", "What do I owe you for the shelf?", "Name my penance for the sawing", "what would make it up to you about the plinth"]
    when: [chapter == 2, term.plinth_blame == kept]
    hidden: true
    say: "You may hold something over your head until I'm satisfied, or bring me sweet peas. And never let me see the shelf. If it has a tin of anything on it I shall know."
    more: "Sixty dollars would be vulgar. I'd rather have you in the wrong for a week."
  forgive_dex_plinth_2:
    asked: ["Will you let Dex off about the plinth?", "Are you still sore about the ramp?", "Isn't it time you forgot what he sawed up?", "It was only plywood", "can you forgive dex for the plinth"]
    when: [chapter == 2]
    say: "I've forgiven him, I simply haven't told him, because it's so useful in arguments. It's a very good ramp. If he had only asked, I'd have had the pleasure of saying no."
    why: "He never asks. He thinks that if he asks he'll be told to go home."
  votes_missing_2:
    asked: ["Who is holding out against your exhibitions?", "Have you got the numbers for tonight?", "Which cousin must I win for you?", "Who stands between you and the atrium?", "whose vote are you missing tonight"]
    when: [chapter == 2, decision.vision == none]
    say: "Ines, chiefly. She wants the atrium out, or a rent on the forge. Dex may ask for the roof first, and Felix for Lidden to come in free. Ask each of them the price, darling. They won't tell me."
    more: "Felix says that mine's his favourite. So I can't count on him either."
  if_she_loses_2:
    asked: ["How will you take it if the exhibitions lose?", "Suppose they choose another easel", "Could you bear to be turned down this evening?", "Will you sulk if it isn't yours?", "what if they dont pick your plan tonight"]
    when: [chapter == 2, decision.vision == none]
    say: "They can't choose anything without me, that's the beauty of it. So I shan't lose, I shall be bought. Give me the hall in May, or the sketching club's head, and I'll be wonderful about it. Then I'll go upstairs for a bit."
    why: "I've been drawing it since I was twelve. One gets attached."
  owned_mistake_2:
    asked: ["Would you forgive a cousin who confessed to something?", "How do you take bad news from the family?", "Suppose one of them had done something awful", "Are you safe to own up to?", "if one of them owned up to a mistake would you forgive it"]
    when: [chapter == 2]
    say: "I should be perfectly horrible for about a minute. If they could only stay in the room till it was over, they'd find that I'd forgiven them some way back. Why? No, don't. Let them do it."
    more: "It's finding out from somebody else that I'd mind. I like to be told first."
  one_free_day_2:
    asked: ["Could the town come in free one day a week?", "Would you give Felix a day with no tickets?", "What about letting Lidden in to your shows for nothing?", "Must the locals pay twelve dollars?", "would you let felix keep one day free"]
    when: [chapter == 2, decision.vision == none]
    say: "A day is nothing to him, he'd want all of Lidden, always. I could bear it, they make a place look full. But it's a thousand dollars, and Ines's, so she'd want it back from somebody. Offer it at the table and watch her pen."
    why: "I don't mind who's in the queue, so long as there is one."
  money_fright_2:
    asked: ["Were you worried about money when Odile was dying?", "Did you panic about the gallery's future in September?", "Were you scared it would all be lost?", "What was on your mind the week of the funeral?", "were you frightened about money before the funeral"]
    when: [chapter == 2]
    say: "Terrified. I'd always thought that the place ran on her, like a tram, and I couldn't see what it would run on next. One doesn't think very well in that state. I should like that remembered, generally."
    why: "Nobody else seemed to be doing it, and I'm the eldest."
    versions:
      - when: [variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
        say: "Sick with it. The bank had rung, and nobody else seemed to have heard. It isn't the whole reason for what I did, but it's the one that I'm fondest of."
  felix_cheers_2:
    asked: ["How does Felix cheer you up?", "What was his quiet word with you?", "Felix seems to have done you good", "What did he whisper to you?", "what did felix say that cheered you up"]
    when: [chapter == 2]
    say: "He tells me that I'm marvellous, and I know perfectly well that he says it to the postman. But he remembers what I was wearing when I last was. It works every time, like aspirin."
    more: "He'd be so hurt if it didn't, too. One rallies out of manners."
  cross_with_you_2:
    asked: ["Have I offended you?", "Are we friends again?", "Do you hold anything against me?", "You've been chilly with me", "are you angry with me", "are you still cross with me about the hen"]
    when: [chapter == 2]
    say: "I keep a little list, darling, and most people are on it by teatime. If you think you're there, say that you're sorry, briefly, and then do something tiresome for me. I never stay cross with anyone who's carrying something."
    versions:
      - when: [flag.page_wronged == celeste]
        say: "Yes. You said my name to that woman. I'm not going to be amusing about it. You might begin by being sorry."
      - when: [term.plinth_blame == kept]
        say: "You sawed up my plinth for a shelf, so a little, yes. It's wearing off. Say that you're sorry and bring me something, and it will go faster."
      - when: [variant.celeste == sacked, flag.celeste_tries, not came_clean.celeste]
        say: "I'm livid with the entire cast of those stairs, and I have top billing. It isn't really you. Only don't be gentle with me, or it will be."
      - when: [term.egg_timer == agreed]
        say: "About the hen, a little. You had me timed, darling, like an egg. But you keep turning up, so I find it hard to keep going."
  hates_pity_2:
    asked: ["Why can't you bear sympathy?", "What's so dreadful about people being sorry for you?", "They only want to be kind to you", "Why do you run when someone says poor thing?", "why do you hate being pitied so much"]
    when: [chapter == 2]
    say: "Because they never stop. One's \"poor Celeste\" for an afternoon and it's on one's grave. People lower their voices, and they leave off asking one's opinion. I'd far rather be thought a monster. Monsters get consulted."
    more: "Grandmother never pitied me once. It was like sea air."
  miss_marchmont_2:
    asked: ["Do you pine for your old gallery?", "What was the best of being Head of Exhibitions?", "Why did you keep going to their café?", "Do you think about the job much?", "do you miss the marchmont"]
    when: [chapter == 2, variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
    hidden: true
    private: true
    say: "Every morning at nine. I miss the night before an opening, with everything lit and nobody in. And the door going click for my badge. I used to sit in their café just to hear it do it for other people."
    more: "They asked me to stop. They put it on a compliments slip."
  ticket_twelve_2:
    asked: ["Why twelve dollars a ticket?", "Isn't your admission rather steep?", "Who in Lidden can afford your shows?", "Ines only wants five at the door"]
    when: [chapter == 2, decision.vision == none]
    say: "Because at five they'd think it was a tearoom. People look much harder at what they've paid for. They'll come on the train, and they've spent more than that on the sandwich."
    more: "Felix says that nobody he knows would come. I've told him to know some more people."
  lenders_2:
    asked: ["Who would lend you great pictures?", "How do you borrow a masterpiece?", "Would any museum trust us with a painting?", "Where are these exhibitions coming from?"]
    when: [chapter == 2]
    say: "Widows, and museums with full cellars. One writes that theirs is the only picture that could possibly carry the room. They do ask about damp. I answer with a paragraph about the light."
    why: "Everybody who owns a picture thinks that it's been overlooked."
  abara_view_2:
    asked: ["What did you make of Mrs Abara?", "Do you like the county clerk?", "That woman is buttoned up", "Is the clerk fair, do you think?"]
    when: [chapter == 2]
    say: "I admire her. She has one expression and one coat, and she's got the whole family standing up straight. I should love to know what she sees when she looks at a picture. I suspect that it's a good deal."
    more: "She used to come in on wet lunchtimes, Marcus says. So she's practically a patron."
  drainage_view_2:
    asked: ["Have you been to the Museum of Drainage?", "What is our rival like?", "Are the drains any competition?", "Why would the county prefer pipes?"]
    when: [chapter == 2]
    say: "Once, to gloat, and I stayed two hours. It's all pipes, in order of size, and every one is lit. They know exactly what they're for. I came out feeling quite ill."
    more: "There's a section of old culvert that I think about at night."
  whose_turn_blame_2:
    asked: ["Shall I go on trying to clear your name?", "Does it still matter who signed?", "I'll find out who really did it", "Would you like to know the culprit?"]
    when: [chapter == 2, flag.clerk_gone, not flag.page_owned, not flag.page_shielded]
    hidden: true
    say: "It matters to me. The money's gone, but I shall be the one who did it at every Christmas until we die. Do find out. And then tell them, not me. I'd like it to come from the horse."
    why: "I want to be apologised to by somebody who's been lying awake."
