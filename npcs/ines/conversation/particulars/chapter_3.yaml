# Small things that Ines can be asked about what happens in and before chapter 3.

conversation:
  where_it_went:
    asked: ["Did any of the missing money go to you?", "Are you shielding somebody?", "I don't believe you're a thief", "Who has had the nine thousand?", "what happened to the nine thousand dollars", "what happened to the 9000 dollars", "where did the nine thousand dollars go", "did you take the money", "are you covering for somebody", "are you covering for someone", "i know you didn't take any money", "are you protecting somebody", "whats the missing nine thousand", "what happened to the nine thousand in march?", "where did the nine thousand go", "who are you covering for", "do you want to tell me about the nine thousand", "where is the nine thousand dollars"]
    when: [chapter >= 3, flag.siege == over or flag.saw_hole or secret.ines != hidden or chapter > 3]
    hidden: true
    say: "I haven't had a cent of it, and I'm not shielding any of the others. I'd like you to believe those two things. The rest I can't do in passing. Bring me a document, with the door shut."
    why: "I can carry being thought stupid, in the short term. I couldn't carry being thought comfortable."
    versions:
      - when: [secret.ines == confessed or secret.ines == exposed, variant.ines == nought]
        say: "The printer had it. His bill was a thousand, I wrote ten, and he failed. I never had a cent, and the only person I've covered for is me."
        hidden: true
      - when: [secret.ines == confessed or secret.ines == exposed]
        say: "It bought sixty nights of nursing, at a hundred and fifty. I never had a cent, and nobody else was in it. It's the best value that this gallery has ever had."
        hidden: true
  carried_alone:
    asked: ["Why did you keep the shortfall to yourself?", "Have you told your cousins that the books are short?", "That's a lot to bear alone since March", "You could have come to me about the deficit", "why didnt you tell anyone the money was missing", "have you been carrying that nine thousand all on your own?", "do the others know about the hole in the books", "why didnt you tell anyone the books were short", "have you been carrying this alone since march", "why didnt you tell anyone about the printer", "why didnt you just tell them it was for her care", "why not just tell them it paid for a nurse"]
    when: [chapter >= 3, flag.siege == over or flag.saw_hole or secret.ines != hidden or chapter > 3]
    hidden: true
    say: "It has been in the ledger every month, as \"under review\", where any of them might have read it. I chose that as the safest place. I meant to speak when I'd put it right, and it has been rather heavy."
    why: "Each month I was one month nearer to having dealt with it, and one month later in saying so."
    versions:
      - when: [came_clean.ines or secret.ines == exposed]
        say: "It's been disclosed now. I withheld it from March because I'm the one who's correct, and I didn't know what else they would keep me for."
        hidden: true
  who_is_adeyemi:
    asked: ["Whose name is that on the Evensong statement?", "Who came in by the garden door?", "Tell me who this Adeyemi woman is", "What is Evensong Home Care?", "who is mrs adeyemi", "Who came by the garden door on a bicycle?", "What made that scuff by the kitchen step?", "whose bicycle made the mark by the kitchen step", "Who practised Odile's signature fourteen times on the back of that statement?", "who is mrs adeyemi and why the garden door"]
    when: [chapter >= 3, variant.ines == nurse, flag.saw_agency_statement or secret.ines == confessed or secret.ines == exposed or chapter == 4]
    hidden: true
    say: "(She looks to see where the door is.) You've read a document, then. I'll answer it, but as a whole, and with nobody else in the room. Put it to me properly."
    versions:
      - when: [not flag.saw_agency_statement, secret.ines != confessed, secret.ines != exposed]
        hidden: true
        say: "(She lays down her pencil.) I can't discuss that in passing. If you have a document, and a charge, bring them somewhere with a door."
      - when: [secret.ines == confessed or secret.ines == exposed]
        say: "The night nurse, from Evensong. She did sixty nights, by the garden door, and I let everybody think that it was me."
        hidden: true
  sorry_for_story:
    asked: ["I'm sorry that I couldn't stop Frost", "Blame me for the article", "I failed you up the tower", "How can I make amends for the newspaper?", "I misjudged the reporter and you've paid for it", "Im sorry, I thought I could stop her printing it", "it's my fault she filed the story. i guessed wrong", "the reporter is printing the ledger and its my fault, i'm so sorry", "sorry about the ledger story", "i'm so sorry, the reporter is printing the ledger story", "its my fault she filed the story and im sorry", "the reporter filed the ledger story. its my fault, i guessed wrong", "can i do anything to make it up to you", "its my fault the ledger is going in the paper. she offered me a deal and i guessed wrong", "im sorry, i couldnt stop her filing the story", "its my fault she printed the ledger", "i'm so sorry, i got it wrong with the reporter and she's printing it", "can you forgive me", "i could have stopped the story and i didnt. im sorry", "its my fault shes printing it. im sorry", "im so sorry, the reporter is printing the ledger", "im sorry, i guessed wrong and she filed the story", "im so sorry, i couldnt stop the reporter", "I'm sorry that the ledger got into the paper", "Do you blame me for the Post?", "I should have stopped the reporter", "Can you forgive me for that story?", "have you forgiven me for the article", "im sorry about the newspaper article", "have you forgiven me for the newspaper", "do you still blame me for the article", "have you forgiven me for the reporter"]
    when: [chapter >= 3, flag.bad_press]
    hidden: true
    say: "Thank you. You didn't make the hole; you only failed to stand in front of it. I've apportioned you a small share, and I shan't be collecting. I'd like not to be looked at kindly for a while."
    more: "It was a true figure. I can't even write in."
    versions:
      - when: [chapter >= 4]
        say: "Thank you. I did blame you, for a week or so. But she printed nothing that wasn't in my own handwriting, so I've apportioned it, and yours is the smaller share."
  after_sunday:
    asked: ["What will you do if the story ruins your name?", "Will you give up the books?", "Could you lose your clients over this?", "How will you get through Sunday's paper?", "Is your career at risk?", "will this cost you your job", "what will you do if nobody lets you keep books again", "what are you going to do when the paper comes out", "are you going to quit the accounts", "What can I do to make tomorrow morning easier for you?", "will this ruin your career", "What would you do with yourself if you couldn't keep books any more?", "are you going to lose your job over the article", "what would you do if you couldnt keep books any more", "what will you do when the story comes out"]
    when: [chapter == 3, flag.siege == over or (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "I shall go on doing these books unless three people ask me to stop. If that figure is ever printed, they'll be the only ones that I'm offered."
    why: "They'd still need doing. Disgrace doesn't stop the oil."
    versions:
      - when: [flag.bad_press]
        say: "I expect to lose the postal clients, and no firm will have me. I shall go on doing these books unless I'm asked to stop. On the day, I'll buy one copy and check it. You might knock at about nine, with coffee."
        hidden: true
      - when: [flag.frost_settled]
        say: "It isn't being printed, so I'm still employable. I shall go on doing these books unless I'm asked to stop. I had drafted the other thing, and it was quite short."
        hidden: true
  signed_her_out:
    asked: ["Who signed Odile's discharge?", "Did you take her home against the doctors' advice?", "Are you sorry that she left the ward?", "Whose decision was the bed in the kitchen?", "was it you who got her out of hospital", "who signed the form to take odile out of hospital", "was it you who signed her out of hospital", "Was it you who signed her out of hospital? Do you ever regret it?", "did you sign gran out of hospital", "was it you who signed odile out of hospital", "who signed her out of the hospital", "why did you take odile out of hospital"]
    when: [chapter >= 3]
    say: "She decided, and I did the form. It's two sides. The doctor said that it would shorten things, and it may have. She had sixty-five nights under her own ceiling, and that's one entry I have never wanted to reverse."
    why: "She asked me, and not the others. I think she knew that I'd fill it in properly."
  crossed_out_sundays:
    asked: ["What did you give up your Sundays from?", "What was the private thing in your diary?", "Do four sets of books take your whole weekend?", "I saw you strike something out after the vote", "what did you cross out of your diary on sundays", "what did you cross out of your sundays", "what did you give up sundays for"]
    when: [chapter >= 3, decision.vision == blend]
    hidden: true
    say: "A walking club. Eight miles, with a flask. I had joined in order to have friends, and two of them had started to save me a stile. Four sets of books take until about six."
    more: "I never resigned. I only stopped being at the stile."
  takings_today:
    asked: ["What are today's takings?", "Is the crowd bringing in any cash?", "Have there been any gifts of money?", "Are we in profit on the day?", "how much have we made today", "how much did we make today", "how much did we take today", "how much have people donated", "how much have we taken today", "how much have we actually made out of all this", "what have we taken today", "what have we taken at the till today"]
    when: [chapter == 3]
    say: "I don't cash up until they've gone, and I won't guess. The only sales that I've verified are two postcards. Nothing that comes in at the door will matter beside what we decide tonight."
    versions:
      - when: [flag.smith_told]
        say: "Fifteen hundred dollars came by telephone, after Bezalel spoke. I've entered it and I feel like a pickpocket. The rest I shan't know until I've cashed up, but it includes two postcards."
      - when: [chose.tearoom_wren.glove == evict]
        say: "The tearoom has taken fifteen hundred dollars, and we've sold two postcards. The rest I shan't know until I've cashed up, and I won't guess."
  dexs_nine_hundred:
    asked: ["Will you give Dex back his van money?", "Did you have to take what was in his sock?", "What will you do with your share of the heron?", "Three hundred each seems hard on him", "are you going to keep dex's 900", "Could Dex have his van money back?", "Must he pay for the heron?", "That nine hundred was all his savings", "Do you feel bad about the sock?", "can we give dex his 900 back", "keeping dex's sock money?"]
    when: [chapter >= 3, chose.dex_on_the_roof.reckoning == cash]
    hidden: true
    say: "It was three hundred each, and mine is in an envelope marked VAN. If I gave it back he'd think that it hadn't counted. I shall wait until he's nearly got enough, and then find an error."
    why: "He needs to have paid. I can see that, and I don't have to like it."
  stub_kept:
    asked: ["Why didn't you destroy the stub?", "You kept the evidence in an envelope", "Why visit that counterfoil every morning?", "Anyone else would have put it on the fire", "why hide the stub in a crate instead of burning it", "why did you keep the stub in a crate", "why hide the stub instead of burning it"]
    when: [chapter >= 3, variant.ines == nought, flag.saw_stub or (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    say: "One doesn't destroy a record. Whoever put it there may have needed to see, now and then, whether it still said the same. If you're asking whether that was me, ask properly, in private."
    versions:
      - when: [secret.ines == confessed or secret.ines == exposed]
        say: "One doesn't destroy a record. And I go and look at it, most mornings, in case I've misread it."
        hidden: true
  did_odile_know:
    asked: ["Was Odile aware of the shortfall?", "Did you tell her that the books were out?", "What did your grandmother say about the nine thousand?", "Did she die knowing about the money?", "did odile know about the hole in the books", "did odile know about the missing money"]
    when: [chapter >= 3, flag.siege == over or flag.saw_hole or secret.ines != hidden or chapter > 3]
    hidden: true
    say: "I never told her. She was ill from the third of March, and she didn't open the ledger when she was well. What she guessed I can't certify. She had a way of looking at one."
    why: "I was waiting for a day when she was stronger. I had it pencilled in several times."
  frost_motive:
    asked: ["Why do you think Frost asked you such odd things?", "Were the reporter's questions personal?", "What does her question to you add up to?", "Was she asking on her own account?", "do you think nadia was asking about that form for herself", "why would a reporter care about unanswered calls", "why do you think nadia wanted the number of the form", "why do you think nadia wanted to know about that form", "why would the reporter care about unanswered calls"]
    when: [chapter == 3]
    say: "She asked whether a bill shows calls that weren't answered. That's no use to a newspaper. It's what one asks when one already knows of a particular call. I can't take it further on the evidence."
    versions:
      - when: [variant.frost == father]
        say: "She knew the number of the discharge form, and asked whether it has to be in ink. That's no use to a newspaper. It's what one asks when one has a pen in one's bag. I can't take it further on the evidence."
  note_to_smith:
    asked: ["What did you write to Bezalel about the noise?", "Do you regret your complaint about the hours?", "He has kept that note of yours", "What did you put under the forge door?", "what did your note to bezalel say", "what did you write in the note to bezalel"]
    when: [chapter >= 3]
    hidden: true
    say: "\"Dear Bezalel, I must ask you to confine hammering to business hours. There is a sick woman in the house.\" He didn't reply, and he didn't stop."
    why: "I'd been awake for a long time, and a note was something that I could do."
    versions:
      - when: [flag.sold_smith or flag.smith_told]
        say: "\"I must ask you to confine hammering to business hours. There is a sick woman in the house.\" I underlined \"sick\". He read that, and went on doing it for her, and never said a word to me. I'd give a good deal to have it back."
        hidden: true
  office_breach:
    asked: ["How did Frost get at the ledger?", "Wasn't the office locked?", "Did somebody show the reporter the books?", "How did you know she'd been at your desk?", "who could have let the reporter into the office", "who else has access to the ledger", "how did the reporter get into the office", "maybe lock the office", "how did the reporter get at the ledger"]
    when: [chapter == 3, flag.siege == over]
    hidden: true
    say: "Nobody let her in. There were three emergencies, and she walked through the middle of them in those shoes. I found the ledger a quarter of an inch out, with her card in it at March. I hadn't locked the door."
  index_card:
    asked: ["What is on the index card in your cardigan?", "Why do you carry her message about?", "You had those words ready in your pocket", "What does I've checked mean to you?", "why does that card in your pocket mean so much", "can i see your index card", "what does that index card mean to you", "Do you still carry Odile's message?", "Is that index card genuine?", "Have you ever doubted her last words to you?", "What does the card mean to you now?", "do you believe whats on that card", "do you still need the card"]
    when: [chapter >= 3, variant.felix == messages, played.felix_five_words or chapter == 7]
    hidden: true
    say: "\"Tell Ines I've checked, and it's all right.\" Nobody else has ever checked, you see. I do it for them. I take it out at about three in the morning."
    more: "I don't need the light on. I know where the words are."
    versions:
      - when: [flag.felix_card_kept]
        say: "It says that somebody has checked, and it's all right. It turns out to have been Felix. I've amended the attribution and kept it at the lower valuation."
        hidden: true
      - when: [came_clean.felix or secret.felix == exposed]
        say: "It said that she had checked, and it was all right. I'd been drawing on that since September, and there was nothing in the account."
        hidden: true
  gil_was_cruel:
    asked: ["How did you bear Gil Tandy's questions?", "That presenter had no right to needle you", "You went white on the air", "Was the broadcast an ordeal for you?", "that tv man was cruel to you, are you ok", "are you ok after what gil tandy said", "are you alright after the broadcast"]
    when: [chapter == 3, played.forge_live]
    hidden: true
    say: "I was only required to stand in order of height. It was Bezalel who had the worst of it. I should like Mr Tandy to be audited."
    more: "He has a way of tilting his head. I've seen vets do it."
    versions:
      - when: [flag.bad_press]
        say: "He said that I'd gone a funny colour, to two million people, and then he moved to the next item. I counted the tongs until it was over. There are thirty-one. Thank you for asking."
        hidden: true
  empty_envelope:
    asked: ["Why did you keep the reserve's envelope?", "Do you miss your rainy day fund?", "Will you start saving again?", "Two years of stamps went on that roof", "do you still keep the empty envelope", "why keep that envelope", "still sore about your savings", "why do you keep the empty envelope", "why did you keep the envelope", "why did you keep the empty envelope", "whats in the empty envelope now"]
    when: [chapter >= 3, term.roof_first == agreed]
    hidden: true
    say: "I have it, yes. It's a perfectly good envelope, and it says RESERVE. That took two years, out of stamps. I've put forty cents in, so that it isn't a lie."
    why: "If I threw it away I should be somebody with no reserve. This way I have a small one."
  promised_on_air:
    asked: ["Are we bound by what I said on television?", "The whole country heard me promise", "We can't go back on the broadcast now", "Does my announcement change your mind?", "i promised it on tv so we have to"]
    when: [chapter == 3, flag.promised_on_air, decision.fame == none]
    hidden: true
    say: "It isn't binding. You have no vote, and Mr Tandy isn't a court. But two million people heard it, and I do dislike our being inaccurate, so it weighs a little. I should still want evidence."
  twelve_hundred:
    asked: ["Do you resent the twelve hundred dollars?", "Was I too harsh about the payment?", "I'm sorry that it cost so much", "That was a big cheque to write", "do you hate me for the 1200", "was it unfair of me to make you pay the 1200"]
    when: [chapter >= 3, chose.ines_correction.reckoning == pay or chose.first_loan.wall == store]
    hidden: true
    say: "The bonded store? It's twelve hundred dollars to keep a picture where nobody can see it. But the birds stayed dry, so I've entered it without comment."
    versions:
      - when: [chose.ines_correction.reckoning == pay]
        say: "No. I asked you what was fair, and you told me. If you had let me off I should have gone on paying for ever. It was to have been a holiday, but I'd only got as far as the brochure."
        hidden: true
  anvil_camera:
    asked: ["Would a camera over the anvil win your vote?", "What would a webcam on the smith fetch?", "Suppose we let people watch Bezalel from home", "Is filming the forge your price?", "would a camera in the forge do it", "would you really put a camera over the anvil", "a camera over the anvil? he'd put it in the fire"]
    when: [chapter == 3, decision.fame == none]
    say: "It would meet my objection. Two thousand dollars, in advance, for one month. But he'd be looked at all day, and he eats his dinner in there. I'd much rather that you brought me a fact."
  other_holes:
    asked: ["Is the nine thousand the only discrepancy?", "Is anything else wrong with the ledger?", "Are there more nasty surprises in the figures?", "Does the rest of it balance?", "any more holes in the books"]
    when: [chapter >= 3, flag.siege == over or flag.saw_hole or secret.ines != hidden or chapter > 3]
    hidden: true
    say: "There's the one. Everything else is right to the cent, before March and since. I've been over it most nights, in the hope of finding a second error that went the other way."
    more: "I did once find eight cents in our favour. It was a fly."
  more_cover:
    asked: ["Couldn't we insure against the crowds?", "Why not raise our cover?", "Would a bigger policy solve it?", "What would the insurers charge for all these people?", "cant we just buy more insurance"]
    when: [chapter == 3]
    say: "One can't insure a thing while it's happening. They'd want a year's premium for one week's joke, and they would exclude damp, which is what crowds are made of."
  who_signs:
    asked: ["Who had authority over the cheque book in the spring?", "Whose signature did the bank accept?", "Could one of the cousins have drawn the money?", "Who handled payments while Odile was ill?", "who else could sign cheques back in march"]
    when: [chapter >= 3]
    hidden: true
    say: "It was Odile's account, and I did the paperwork. Nobody else went near the cheque book: not Celeste, Felix or Dex, and not Marcus. I'd be obliged if you didn't go round suspecting them."
    why: "Because I know that it wasn't they. Please leave it there."
  wren_and_tearoom:
    asked: ["What is to happen about the tearoom and the wren?", "Do you grudge the bird its greenhouse?", "When will we be serving teas again?", "Your graph will go up some day", "You never used the green pencil", "are you still annoyed about the wren", "you'll get to use that green pencil one day", "when can the tearoom reopen", "can the wren go back in yet", "can we let the wren back in once the crowds go", "can we reopen the tearoom without moving the wren", "you'll get to use the green pencil one day"]
    when: [chapter >= 3, decision.vision == tickets]
    hidden: true
    say: "We can't serve food in a room with a bird in it. That's the county's view, and I had to carry it down the garden. I've nothing against the wren. I should just like the line to go up, once."
    versions:
      - when: [chapter == 3, not played.tearoom_wren, not missed.tearoom_wren]
        say: "We can't serve food in a room with a bird in it. That's the county's view, and it has to be answered this morning. I've nothing against the wren. I should just like the line to go up, once."
      - when: [flag.wren_kept]
        say: "We shut it on the best day that it was ever offered, and the inspector can wait for his letter. I'm not annoyed with the wren, it was there first. The green pencil will keep. I haven't sharpened it."
        hidden: true
      - when: [chose.tearoom_wren.glove == evict]
        say: "We opened, and took fifteen hundred dollars, and the line went up. I could hear it hitting the glass the whole time. I used the ordinary pencil."
        hidden: true
  plug_bill:
    asked: ["What will the cut broadcast cost us?", "Has Teatime Live sent its invoice?", "How dear was unplugging them?", "Are you cross that I killed the power?", "what will the tv people bill us for the plug", "how much is the tv company going to bill us for the plug", "what will the tv people charge us for the plug", "what do i owe for pulling the plug", "how big is the bill for pulling the plug", "what will the bill be for pulling the plug"]
    when: [chapter >= 3, flag.pulled_plug]
    hidden: true
    say: "Eight hundred dollars. That's four hundred a minute, for a cookery programme. I've looked for grounds to dispute it, and for grounds to be cross with you, and can't find either."
  nearly_said:
    asked: ["What do you really think of Dex's drawings?", "What did you leave unsaid about his herons?", "Was the sketch pad a peace offering?", "Did you have to write Destroyed?", "what were you going to say to dex before you wrote destroyed", "why did you buy dex a drawing pad", "you should go and look at his other sixty drawings", "what were you going to say to dex before he snapped", "why did you buy dex a sketch pad", "What did you nearly say to Dex about his herons?", "Why did you write only \"Destroyed\"?", "You stopped yourself, when he showed you the drawings", "Was there something kinder that you meant to put?", "what were you going to say before you wrote destroyed"]
    when: [chapter >= 3, variant.dex == ruined, came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "Hers is destroyed, and the list has to say so. It has no column for saying that his are good. I find that sort of thing easier as stationery. A pad can go through as maintenance."
  rain_on_form_in_siege:
    asked: ["Are you uneasy about the insurance claim?", "Was it honest to blame the storm?", "You left out the feed sack", "I'm sorry I made you put rain", "does writing rain on that form still bother you", "do you feel bad putting rain on the form", "Does the heron claim trouble you?", "You left the feed sack off", "Was \"rain\" an honest answer to the insurers?", "Did we cheat the insurance?", "are you uneasy about writing rain on the form", "I'm sorry about the insurance claim", "Does writing \"rain\" still bother you?", "We left the feed sack off the form", "Did we cheat the insurers?", "sorry i made you put rain on the insurance form"]
    when: [chapter >= 3, chose.dex_private_view.reckoning == storm]
    hidden: true
    say: "It was rain. It's a true word, and I've been back to look at it four times. Nine hundred dollars, for leaving out a feed sack. I'd rather not be asked to be true like that again."
  atrium_card:
    asked: ["Did Celeste really draw the atrium on your birthday card?", "Have you kept her old cards?", "Do you secretly like the glass roof?", "How long have you known about the atrium?", "do you still have the birthday card with the atrium"]
    when: [chapter >= 3]
    hidden: true
    say: "It's filed under Celeste. She'd put me in it, very small, to give the scale. It's a lovely thing, and I've costed it every few years to see if it has come down."
    more: "It hasn't. But I'm holding a balloon."
  who_stood_by:
    asked: ["Have your cousins been any support?", "Has anyone been kind to you today?", "Are the other three rallying round?", "You shouldn't be facing this by yourself", "have any of the others stood by you today"]
    when: [chapter == 3, flag.siege == over or (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "They don't know what to say, and I haven't made it easy. Somebody has left a biscuit outside the office, on a slate. And you've asked. I make that two."
    more: "I haven't eaten the biscuit. It's the only evidence."
  ninety_source:
    asked: ["How do you afford the repayments?", "Where do you find ninety dollars on no wages?", "Are the instalments eating your savings?", "What do you go without?", "where does the ninety a month come from if you arent paid", "where do you find ninety a month when you're not paid", "can you manage ninety a month", "how do you find ninety dollars a month with no wages", "how are you finding ninety a month with no wages", "can you really spare ninety a month", "how do you manage ninety a month with no wages", "What have you given up to make the repayments?", "Are you skipping meals?", "Where do you economise?", "You're living on nothing", "what have you been going without"]
    when: [chapter >= 3, variant.ines == nought, secret.ines == confessed or secret.ines == exposed]
    hidden: true
    say: "I have a few clients by post, and the rest is lunch. Also the second bar of the fire. I swim on alternate weeks, and I cut my own fringe, with a ruler."
    more: "It isn't hardship. It's rather restful to be punished at a fixed rate."
  the_washers:
    asked: ["What happened with Dex and the washers?", "Why does he keep bringing up four dollars?", "Did you really make him count them?", "What was the row in June about?", "whats the story with the washers", "what did dex do with the washers", "what is the thing with the washers", "what was the thing with the washers", "whats all this about washers", "what is this business with the washers", "what happened with the washers", "what is this business with dex and the washers"]
    when: [chapter >= 3]
    hidden: true
    say: "In June I made him account for four dollars' worth of washers, in front of people. They were all there. I was not at my best in June, and he happened to be what was passing."
    why: "It was a sum that I could get to the bottom of. I wanted one."
  fourteen_pages:
    asked: ["What shall we do with your written statement?", "Do you still need the Notes on the March Position?", "Shall I return your document?", "That confession had a contents page", "do you want your fourteen pages back"]
    when: [chapter >= 3, played.ines_draft]
    hidden: true
    say: "I can do without it. I have it by heart, and there's a carbon. I believe that only four words of it were any good, and they were in a footnote."
    more: "Don't put it in the range. Dex would only find a use for it."
  legal_risk:
    asked: ["Could the police be brought into it?", "Has a crime been committed?", "Might you be prosecuted?", "Do you need a solicitor?", "Could you get in legal trouble for this?", "Could you go to prison for this?", "Could you be prosecuted?", "Do you think they'd report you?", "Are you frightened of prison?", "Would your cousins turn you in?", "are you afraid they'd call the police", "are you still afraid of being prosecuted"]
    when: [chapter >= 3, flag.siege == over or flag.saw_hole or secret.ines != hidden or chapter > 3]
    hidden: true
    say: "A shortfall isn't an offence in itself. It would depend on how it arose, and I'd prefer not to give an opinion on that in a corridor."
    versions:
      - when: [secret.ines == confessed or secret.ines == exposed, variant.ines == nought]
        say: "No. It isn't against the law to write a nought. I looked, rather hoping. There would at least have been a fixed penalty."
        hidden: true
      - when: [secret.ines == confessed or secret.ines == exposed]
        say: "Yes. It's forgery, and it carries up to ten years. Somebody would have to complain, and the injured party is dead, and in her own kitchen."
        hidden: true
  brigade_bill:
    asked: ["How will you enter the fire brigade's charge?", "I'm sorry about the false alarm", "Was the alarm worth four hundred dollars?", "Can we lose the call-out fee somewhere?", "the four hundred for the fire brigade, put that under maintenance", "sorry about the four hundred for the fire brigade"]
    when: [chapter >= 3, chose.siege_coach.crush == alarm]
    hidden: true
    say: "It's four hundred dollars, and it isn't maintenance, since nothing was maintained. It will go under Fire, None. The little glass is extra."
  frost_questions:
    asked: ["What was it that Frost asked you this morning?", "What did you give the Post?", "How did your own interview go?", "What was that journalist fishing for?", "did nadia ask you about odiles last weeks"]
    when: [chapter == 3, flag.frost_settled]
    say: "Whether our telephone bill shows calls that weren't answered. It doesn't. She didn't ask me one thing about money; she helped herself to that."
    versions:
      - when: [variant.frost == father]
        say: "What one signs to take somebody out of hospital against advice. She didn't ask me one thing about money; she helped herself to that."
  bought_with_smith:
    asked: ["Do you know what I traded to keep the ledger out?", "Was I right to bargain with Frost?", "I did it to save your name", "Somebody else paid for your reprieve", "i sold out the whole family to keep your ledger out of the paper. was it worth it"]
    when: [chapter >= 3, flag.sold_smith or flag.sold_feud]
    hidden: true
    say: "You paid with what we say about each other. I'm relieved, and I've read what Celeste thinks of me, and I can't net the one against the other."
    why: "It was my page, and other people have been charged for it."
    versions:
      - when: [flag.sold_smith]
        say: "You paid with Bezalel. I'm so relieved that I could be sick, and I can't cross the yard. I didn't ask you to. I did state the position, and I knew what I was doing."
        hidden: true
  there_is_a_step:
    asked: ["Why did you give the opening hours on the air?", "There is a step!", "You saved us from that silence", "Did you know they've set you to music?"]
    when: [chapter >= 3, chose.forge_live.dead_air == silence]
    hidden: true
    say: "Somebody had to say something, and those were the facts that I had. There is a step. People go over it. I don't see what's funny, and I'm told that it has a chorus."
    more: "Nobody has gone over it since. I don't expect to be credited."
  snipe_cost:
    asked: ["What will the snipe cost to put right?", "Is the broken frame covered?", "Have you seen Dex's cut hand?", "That coach party was expensive", "are we insured for the snipe", "can we afford the broken picture", "whats the snipe going to cost us"]
    when: [chapter == 3, flag.wren_broken]
    hidden: true
    say: "Nine hundred dollars, and the policy excludes walking backwards. Dex has done his hand with tape. I've entered it in the accident book, which is as near as he'll let me get."
  tongs_priced:
    asked: ["What did the fallen tongs come to?", "I knocked them over on purpose", "Was my clatter in the forge expensive?", "Sorry about the mess on the broadcast", "what do i owe for the tongs"]
    when: [chapter >= 3, flag.tongs_down]
    hidden: true
    say: "Three hundred dollars. I did see why you did it. I only wish that you had seen something cheaper, such as the bucket."
  exit_toll:
    asked: ["What did you think of my charging them to leave?", "I got five dollars a head from the coach", "Shall we always collect at the exit?", "Were you pleased with the bucket?"]
    when: [chapter >= 3, chose.siege_coach.crush == toll]
    hidden: true
    say: "Two hundred and fifty dollars, for letting people out. I've spent two years arguing about the wrong side of the door. I had to sit down."
    more: "It can't be repeated, I've looked it up. But I think about it in the bath."
  hospital_nights:
    asked: ["How often did you stay over at the hospital?", "Did you sleep on the ward with her?", "How many visits did you make in the spring?", "You must have lived in that bedside chair", "how many nights did you sit at the hospital"]
    when: [chapter >= 3]
    say: "She was in and out from the third of March until July, and I went when she was in. I didn't count the nights. It's the only thing that I have ever deliberately not counted. The chair was vinyl."
    why: "If I'd had the total I should have started working out how many were left."

  donations_sent_3:
    asked: ["How much have the viewers given?", "What came in by telephone after Bezalel spoke?", "Are the donations still arriving?", "Whose is the money that strangers are pledging?", "how much have people sent since the broadcast"]
    when: [chapter == 3, flag.smith_told]
    hidden: true
    say: "Fifteen hundred dollars, by telephone, mostly in tens. It's gone into the fund, since there's no heading for it. Several people stayed on the line to tell me about their mothers, and I let them."
    more: "It was given for him, and he won't want it. I feel like a pickpocket."
  phone_bills_3:
    asked: ["Do the telephone bills show Odile's calls?", "Can we see what numbers were dialled in September?", "Why would Frost care about the phone account?", "Was there anything odd on the last quarter's calls?", "do you have the phone bills from when she was ill", "what was that about the phone bill"]
    when: [chapter == 3]
    hidden: true
    say: "I have them, and they're filed. They give a total and no numbers, because Odile wouldn't pay for the itemised kind. I noticed nothing in them, and I did look."
    more: "I keep all the bills. It's the nearest that we have to a diary."
    versions:
      - when: [variant.frost == night_desk]
        say: "I have them. They give the hour and the town, but no numbers, and last quarter somebody was ringing the city at three in the morning. Miss Frost asked if they show calls that weren't answered. They don't."
        hidden: true
  towels_selling_3:
    asked: ["Are the tea towels selling?", "How is trade at your stall?", "Was all that folding worth it?", "How many of the five hundred are left?", "did you sell all the things we folded", "did the things we folded sell", "those things we folded selling?", "did those things we folded sell"]
    when: [chapter == 3]
    say: "I haven't counted yet, because so long as I don't, it may be a great many. People pick one up, read it aloud, laugh, and put it back folded wrongly. I need a hundred and twenty-five to break even."
    more: "If the east wing's boarded up, I shall be drying things for life."
  what_of_march_3:
    asked: ["What went wrong last spring?", "Why was Frost's card tucked in at that month?", "Why does the trouble start in March?", "Tell me about the month when the books stopped balancing", "what did you do in march"]
    when: [chapter == 3, flag.siege == over or flag.saw_hole or secret.ines != hidden]
    hidden: true
    say: "Odile went into hospital on the third, and by the end of the month the ledger was nine thousand dollars short. Those are both facts. I'm not going to put a conjunction between them in a corridor."
    private: true
    more: "If you find a document, bring it to me with the door shut."
    versions:
      - when: [variant.ines == nought, secret.ines == confessed or secret.ines == exposed]
        say: "I came from a night at the hospital, and paid a printer ten thousand dollars for a bill of one. He failed in April. That's all that March was. It took about forty seconds."
        hidden: true
      - when: [variant.ines == nurse, secret.ines == confessed or secret.ines == exposed]
        say: "She went into hospital, and hated the ceiling. So I signed her name, and bought sixty nights of nursing in advance, for when she came home. That's March."
        hidden: true
  forgive_felix_yet_3:
    asked: ["Will you make it up with Felix?", "Are you still hurt by what he did?", "Felix is very sorry, you know", "How long will he be in disgrace?"]
    when: [chapter == 3, came_clean.felix or secret.felix == exposed]
    hidden: true
    say: "I expect so, but not today, and I'd like him not to ask. He did it to be liked, and I did like him, and I have to go back and work out how much of that stands."
    more: "Most of it, on a first pass. That figure isn't for release to him."
  tearoom_trade_3:
    asked: ["Is the tearoom making money?", "How are the scones going?", "Are the teas up to your forecast?", "Has the line on your graph gone up?", "how is the tearoom doing", "you should be proud, people are queueing for your tea", "is the tearoom making money yet"]
    when: [chapter == 3, decision.vision == tickets]
    hidden: true
    say: "It's below the graph. This should have been the first day that the line went up, with three hundred people wanting tea, and then we had a letter about a wren."
    more: "The margin is still seventy per cent. It's only the sales that are missing."
    versions:
      - when: [not played.tearoom_wren, not missed.tearoom_wren]
        say: "It's below the graph. Today ought to be the first day that the line goes up, with all these people wanting tea. But I've had a letter about a wren."
        more: "The margin is still seventy per cent. It's only the sales that are missing."
      - when: [chose.tearoom_wren.glove == evict]
        say: "Fifteen hundred dollars today. It's the first time that the line has gone up, and I couldn't use the green pencil. I could hear the wren on the glass the whole time that I was ruling it."
        hidden: true
  till_love_3:
    asked: ["Are you pleased with the cash register?", "Somebody saw you ringing up nothing", "Do you like the little bell on it?", "You were alone with that till for some time", "are you happy with your till", "i heard you were caught playing with the till", "do you like your new till"]
    when: [chapter >= 3, decision.vision == tickets]
    hidden: true
    say: "I was testing the drawer. It has to be done with nothing in it, and more than once. It has a bell, and it agrees with me at the end of every day. I'm happier than I can defend."
    more: "Eleven times. It passed."
  soup_invite_sorry_3:
    asked: ["I'm sorry that I invited the whole country", "I shouldn't have promised free food on the air", "Forgive me for the two million bowls", "The invitation just slipped out", "sorry about the soup thing"]
    when: [chapter == 3, flag.promised_on_air == soup]
    hidden: true
    say: "Thank you. I did the sum before the light went off, and I've since allowed for people not coming. It was hospitable, and you had twenty seconds. I'd ask you not to be given a microphone again."
    more: "You said \"probably\". I'm holding on to that."
  soup_costing_3:
    asked: ["Have you costed the open day?", "What's the price of feeding two thousand?", "How much would the leeks and bread come to?", "Can we afford a day of free lunches?", "what would an open day cost", "what would soup for everyone actually cost", "can we afford a soup day", "what would soup for everybody cost"]
    when: [chapter == 3, decision.fame == none]
    say: "It comes to very little, annoyingly. The leeks are Marcus's, the water is rates, and they could bring spoons. Say three hundred dollars. It's the fourteen thousand that we'd be turning down that I count as the cost."
    more: "If anyone had ever tried it, and kept the figure, I'd listen."
  laszlo_address_3:
    asked: ["Is Laszlo in Odile's address book?", "Have we got a number for your uncle?", "Where would I write to Laszlo?", "Did she keep his details?", "is there a laszlo in the address book"]
    when: [chapter >= 3]
    say: "I've never had to look him up. He's a mile off, in his own show house, and his number is on the hoardings. The book's in the office, if you want her note. Some of the notes are one word."
    more: "He's her nephew. In her time, receipts from him were confined to lilies and calendars."
  celeste_meetings_3:
    asked: ["What did you make of Celeste's announcement about Halloran?", "Is there really nothing on paper with that firm?", "Why did she gather you all in the hall?", "Do you think that she was telling the truth about the sponsor?", "do you believe celeste about the insurance people", "what do you make of celeste calling all these meetings"]
    when: [chapter == 3, variant.celeste == sponsor, flag.celeste_tries]
    hidden: true
    say: "She called us in to say that she hadn't done anything, and I apologised to her. I've since wondered why that needed a meeting. People don't usually convene to report a nil."
    more: "I've noted the date. I'm waiting for something in writing."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "It's explained now. She'd initialled every page, and she kept calling us in to say so and being applauded instead. I did think that it was a lot of meetings for a nil return."
        hidden: true
  wren_guilt_3:
    asked: ["Are you sorry about Marcus and his wren?", "Did you hate taking that letter down the garden?", "Would you rather that he had made a fuss?", "Do you feel guilty over the greenhouse?", "do you feel bad about the wren", "why did you wish marcus had said something", "do you feel guilty about marcus and the greenhouse"]
    when: [chapter == 3, played.tearoom_wren]
    hidden: true
    say: "Yes, it's outstanding against me. I took half his greenhouse, and then I came back about his bird. If he'd shouted I could have argued, and been right. He moved the pots two at a time, and I've nothing to set against it."
    more: "I did look for somewhere else. I looked for three nights."
  cocoa_tin_back_3:
    asked: ["Couldn't we return that woman's four hundred?", "It feels wrong to keep her savings", "What have you done with all those dollar bills?", "Must we take money from somebody so poor?", "can we give the cocoa tin back", "should we give the tin back", "couldn't we give the cocoa tin back", "could we give the cocoa tin back", "could we give the cocoa tin money back", "should we give the cocoa tin money back"]
    when: [chapter >= 3, term.odiles_debtors == kept]
    hidden: true
    say: "I've thought of little else. But she saved it in ones, so as to owe nothing, and if I send it back she's a charity. It's entered. I wrote her a receipt marked PAID IN FULL, and she has it on her wall."
    more: "I asked for it. You only rang. I'd like that on the right side of the page."
  saying_noted_3:
    asked: ["What do you mean by \"noted\"?", "Is that word a polite way of ignoring me?", "You answer everything like a clerk", "Do you actually note it?", "why do you keep saying noted", "Must you answer everything with \"noted\"?", "I wish that you'd shout instead", "That word makes me feel filed", "Say something other than noted, for once", "please stop saying noted"]
    when: [chapter >= 3]
    say: "It means that I've heard, and it has gone in, and I can't do anything about my face at present. I do also note it. Other people say \"Oh\", but that isn't a record."
    why: "It gives me until the evening to find out what I felt."
    more: "The long version is that I mind, and don't know what to do about it. You can see why I use the abbreviation."
  calendar_month_3:
    asked: ["What is the date, by your calendar?", "Are we still pretending that it's spring?", "When do we get the winter back?", "Did you really skip four months for a chart?", "is it still officially march", "is it really march now", "what month is it on your calendar now", "is it still officially spring on your calendar"]
    when: [chapter == 3, decision.timetable == at_once]
    hidden: true
    say: "For the purposes of the chart it's the latter part of March. For oil, wages and the weather it's November. I keep both, and haven't confused them yet. The chart was laminated, and the year wasn't."
    more: "I'm aware that Felix's birthday was in the part left out."
  tower_room_view_3:
    asked: ["What did you think of Celeste's things in the tower?", "Had you worked out that she was living there?", "Did you believe in the installation?", "Were you surprised by the daybed?", "what did you make of celestes room in the tower", "did you guess about celeste"]
    when: [chapter == 3, variant.celeste == sacked, played.celeste_private_view]
    hidden: true
    say: "She says that it's an installation. It had a toothbrush, and the toothbrush was wet. I've drawn no conclusion, because she hasn't submitted one, and I know what it is to want a thing left under review."
    more: "I'd rather be told than be right."
    versions:
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "I hadn't guessed. I knew that the Crown never sent a bill, and I'd put it down to the Crown. She was sixty steps over my head, and I was envying her her office."
        hidden: true
  not_a_thief_3:
    asked: ["I'm sure that you're honest, Ines", "Nobody could take you for a thief", "Whatever the ledger says, I believe in you", "You'd never pocket a cent", "i know you didnt take it", "i dont believe for a second that you stole anything", "i know you didnt steal anything", "i dont believe you stole anything", "i don't believe for a second you took it", "i know youre not a thief"]
    when: [chapter == 3, flag.siege == over or flag.saw_hole or secret.ines != hidden]
    hidden: true
    say: "(She loses her place in the column.) You've no evidence for that. It happens to be correct: I haven't had a cent. I'd not been going to ask anyone to think so. Thank you."
    more: "It isn't the same as there being nothing to tell. I'd like to be exact about that."
  damp_figures_3:
    asked: ["Have you looked at the dial in the east wing?", "Do you know what the crowds do to the humidity?", "There's a chart of the damp", "Wet coats are bad for the drawings", "have you seen the damp readings", "have you seen the damp readings in the east wing", "is the damp hurting the drawings"]
    when: [chapter == 3]
    say: "I haven't been to read it. If it shows that a coach does more harm than it pays for, that's evidence, and I'd want it put to me properly, as an argument for shutting the gate."
    why: "I can't act on a wall running. I can act on a line."
    versions:
      - when: [knows.damp_readings]
        say: "You've read it, and I haven't. If it's as bad as your face suggests, put it to me as a reason for shutting the gate, with the figure. I've never been able to resist a graph."
  before_sunday_3:
    asked: ["Can the story be stopped before it's printed?", "Should we ring the editor?", "Is it too late to put your side?", "Could Mr Pell get an injunction?", "is there anything we can do before it comes out"]
    when: [chapter == 3, flag.bad_press]
    hidden: true
    say: "No. It's gone to the desk, and the figure is accurate, so there's nothing to deny. I shall write to my clients first, so that they have it from me. You might be about on Sunday. You needn't do anything."
    why: "One can only sue for errors, and she's copied it correctly."
  note_absolved_3:
    asked: ["Don't blame yourself for complaining about the noise", "Bezalel still has your letter", "Nobody knew what he was doing at the anvil", "He bears you no grudge for it", "you couldnt have known about the hammering when you wrote that note", "he kept your note you know"]
    when: [chapter == 3, flag.smith_told]
    hidden: true
    say: "I could have known. It was across the yard; I had only to go and ask. I wrote instead, because it was quicker. And he's kept it. I can't decide whether that's forgiveness or filing, and with me it would be both."
    more: "It's kind of you. I'll enter it in the opposite column."
  dex_forms_3:
    asked: ["Are you still cross about Dex's paperwork?", "Has he ever filled in a form properly?", "Have you let him off the tax return?", "Why do you nag him for receipts?", "are you still angry about dex's forms"]
    when: [chapter == 3]
    say: "It's more of a standing charge than anger. He lit a barbecue with one return, and he gives me receipts on wood. They're always right, when I can read them. I don't tell him so, in case he stops."
    more: "I am aware that he finds forms hard. I've been enlarging the boxes, by stages."
  office_birds_3:
    asked: ["Can you work with all those drawings round you?", "Is the office very cramped now?", "How are you getting on with your lodgers?", "Birds on every surface, I see", "how is life with an office full of birds", "Do you mind the drawings being in your office?", "Can you still reach your desk?", "Sorry about the owl", "We've filled your room with birds", "do you mind sharing the office with the owl", "how are you getting on with the owl"]
    when: [chapter == 3, flag.drawings_safe]
    hidden: true
    say: "I go in sideways. There's a path to the chair, and they all look at me as if I'd carried the wrong figure. It's very like having her back. I haven't decided whether that's a complaint."
    more: "I've listed them as visitors."
    why: "It's the only dry room that locks. I agree with it, and I should have liked to be asked."
  tv_money_enough_3:
    asked: ["What would fourteen thousand dollars do for us?", "Would the series fee save the gallery?", "How big is the television contract?", "Is their offer enough to matter?", "would the tv money solve anything", "how much is the tv offering", "what are the tv people offering", "how much are the tv people offering", "how much is the television offering", "how much is the tv deal worth"]
    when: [chapter == 3, decision.fame == none]
    say: "It's fourteen thousand dollars, for six episodes, some now and some as it goes out. It would see us through the winter and pay the ironmonger. It wouldn't do the roof, and it only happens once."
    more: "It's time, rather than a solution. I'm very fond of time."
  wait_a_month_3:
    asked: ["Why not take their first offer?", "Do you really expect them to double it?", "Isn't it risky to hold out?", "The television people may lose interest", "why wait a month", "what if the tv offer is gone in a month"]
    when: [chapter == 3, decision.fame == none]
    say: "Because nobody opens with their best figure, and I haven't read it. In a month they should double it. That assumes that we have a month. If somebody in the trade says that we haven't, tell me, and I'll sign."
    why: "It's the only thing that I learned in the city that I've had no chance to use."
  after_nine_days_3:
    asked: ["What happens when the fame wears off?", "How do we manage once the crowds have gone?", "Is there a plan for the tenth day?", "We'll be back to normal by next week", "nadia says this lasts nine days, what do we do after"]
    when: [chapter == 3, knows.nine_days]
    hidden: true
    say: "Nine visitors a day, and the same oil bill. So whatever we get from this has to be got now, and made to last until spring. I've ruled a page for it. I'm rather looking forward to the quiet."
    more: "There will be tea towels."
  that_friday_3:
    asked: ["What happened on Odile's last Friday?", "Who was supposed to sit with her that day?", "Why didn't Celeste come until the evening?", "Was there trouble over the rota at the end?", "what happened in this family the friday before the funeral"]
    when: [chapter == 3]
    hidden: true
    say: "It was Celeste's turn to sit with her. She rang to say that the trains were off, so I did the day, and she came at ten. Odile died the next morning. That's the entry as it stands."
    more: "I've nothing to add to it. Celeste may have."
    versions:
      - when: [variant.celeste == sponsor, came_clean.celeste]
        say: "It was Celeste's turn, and she said that the trains were off. She was at lunch with Halloran. I did her day, and Odile kept asking the time. I'd looked up the trains."
        hidden: true
  in_trouble_3:
    asked: ["Is something hanging over you, Ines?", "You can tell me if you're in a fix", "Are you in deeper than you're saying?", "Do you need rescuing?", "are you in some kind of trouble"]
    when: [chapter == 3, flag.siege == over or flag.saw_hole]
    hidden: true
    say: "Yes, of a kind. The ledger is nine thousand dollars short, and I keep the ledger. I'm not in debt to anyone frightening, and nobody's making me do anything. It's good of you to ask it so generally."
    private: true
    more: "If you had a document, and the door were shut, I should have to be more specific."
    versions:
      - when: [came_clean.ines or secret.ines == exposed]
        say: "I was, and now it's only consequences, which can be scheduled. Thank you for asking."
        hidden: true
      - when: [secret.ines == confessed]
        say: "You know what kind. It's no worse than when I told you. There are still three people to go."
        hidden: true
  fair_rent_3:
    asked: ["It was good of you to haggle with Celeste", "Why charge your own cousin for the tower?", "You knew that she couldn't bear charity", "Will you really be nasty if she pays late?", "you were kind about the rent, sort of"]
    when: [chapter == 3, flag.celeste_tenant]
    hidden: true
    say: "It wasn't kindness. The room's worth forty-five, and she needed somebody to want something from her. I shall be extremely unpleasant if she's late. I've promised."
    more: "I'd have settled at forty, but she'd have detected the discount."
  goggles_remark_3:
    asked: ["Why did you mention goggles on the air?", "Did you forget that the microphone was on?", "Safety glasses were hardly the point", "You spoiled Dex's moment a little", "nobody cares about goggles"]
    when: [chapter == 3, flag.dex_shone]
    hidden: true
    say: "The insurers care, and they have televisions. I'd forgotten the microphone. I was thinking that it was the best thing I'd ever seen him do, and that's how it came out."
    more: "It's an eye. He's only got the two."
  dex_aside_3:
    asked: ["What did Dex say to you in private?", "I saw Dex having a quiet word", "Was he trying to cheer you up?", "What were you two muttering about?", "what was dex whispering to you"]
    when: [chapter == 3]
    hidden: true
    say: "With Dex it's never more than six words, and four are about a drawer. He asks if it's still sticking. I understand it to mean something else, and I say that it's no worse."
    more: "It's the most comfortable conversation that I have."
  ticked_box_3:
    asked: ["Could the dentist's claim come back on us?", "Was it fraud to say that Bezalel was there?", "What if the insurance company checks?", "I put something untrue on the accident form", "what happens if the insurers find out about that box i ticked"]
    when: [chapter >= 3, chose.dentists_thumb.form == box]
    hidden: true
    say: "(She shuts her eyes.) I didn't see that form, and I wish that I hadn't heard about it. They'd want their thousand back, and they could cancel the policy. They seldom check a thumb. Please don't do it again."
    more: "It's Bezalel's record that paid for it. I'd worry about that first."
  heron_sale_known_3:
    asked: ["Were you aware that the heron went to Quill?", "Dex took Odile's drawing to the dealer", "Where did you think that the slate money came from?", "One of your forty birds has been sold", "did you know dex sold the heron"]
    when: [chapter == 3, variant.dex == sold, flag.saw_heron or secret.dex != hidden]
    hidden: true
    say: "It's on my list as out for cleaning, and I've had no bill from a cleaner. I've had none for that slate, either. I had been keeping those on separate pages. If it's so, I want it from him."
    why: "Because he can only tell me once, and I'd like him to have the use of it."
    versions:
      - when: [came_clean.dex or secret.dex == exposed]
        say: "I didn't know. I had no bill for the cleaning and none for the slate, and I'd kept them on separate pages, on purpose, I think. It belonged to all four of us. It's also very good slate."
        hidden: true
  could_she_write_3:
    asked: ["Was Odile well enough to sign things in the spring?", "Could she hold a pen in hospital?", "Was she still doing her own cheques then?", "How was her handwriting by March?", "was odile able to write in march", "did odile write that cheque or did you"]
    when: [chapter == 3, flag.saw_hole or flag.siege == over]
    hidden: true
    say: "She could hold a pen. She wrote several complaints from Ward Two. What she did or didn't sign is a separate question, and I notice that you're working round to it."
    private: true
    more: "I'd prefer to be asked it once, properly, with the paper in front of me."
    versions:
      - when: [variant.ines == nurse, secret.ines == confessed or secret.ines == exposed]
        say: "Perfectly well. That was the difficulty. If I'd put that cheque in front of her she would have written something on it."
        hidden: true
      - when: [variant.ines == nought, secret.ines == confessed or secret.ines == exposed]
        say: "Perfectly well, and she'd have got the noughts right. It was my writing. I let it be thought otherwise."
        hidden: true
  lessons_income_3:
    asked: ["What do the forge classes earn?", "Are the pupils paying their way?", "Is the foundry plan profitable?", "How much is a place at the anvil?", "how much are the lessons bringing in"]
    when: [chapter == 3, flag.workshops]
    hidden: true
    say: "Ninety dollars a head, six heads, on Saturdays. Take off coal, hammers and the insurance, and it's a few hundred between one council and the next. It's more than I forecast. I've told Dex, in writing."
    more: "That's before thumbs."
  clipboard_man_3:
    asked: ["Who do you suppose sent the man with the clipboard?", "Is somebody having the place valued?", "Why would a stranger survey our entrance?", "Should we worry about that surveyor?", "do you think someone sent that man to measure the gate"]
    when: [chapter >= 3, played.valuer]
    hidden: true
    say: "Somebody's paying him; nobody measures a gate for pleasure. It wasn't us, or I'd have had the invoice. One measures an entrance to see if a lorry will go through. I can think of one relation with lorries."
    more: "That's an inference. I wouldn't put it in writing."
  memo_and_felt_3:
    asked: ["Why did you bring up your memo to Dex?", "Would a bit of roofing felt have prevented it?", "Is it partly your fault that the patch failed?", "Should you have signed for proper materials?", "\"i sent a memo\". really? that's what you went with?", "would twenty dollars of felt have saved the heron"]
    when: [chapter >= 3, variant.dex == ruined, came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "I did send a memo, and it's the first thing that comes to hand. I'm not proud of it. Twenty dollars of felt might well have held. He put a feed sack there because asking me was worse. I've entered that."
    more: "It's still his patch. But it isn't a round number, whose fault it was."
  hazard_quote_3:
    asked: ["Is it true what the paper has you saying about Dex?", "Do you really think that he's dangerous?", "Were you misquoted in FOUR AT WAR?", "That was a harsh word for your cousin", "did you really call dex a hazard"]
    when: [chapter == 3, flag.sold_feud]
    hidden: true
    say: "I did say \"hazard\". It's a technical term, and I went on to say that he's the only one of us who's any use. That part wasn't passed on. I said it to you, in the office, with the door shut."
    more: "I can't ask for a correction. It's accurate."
  storm_or_sack_3:
    asked: ["Did you want me to blame the weather on the claim?", "Was I right to insist on the feed sack?", "Would you have written \"rain\"?", "Honesty cost us the insurance money", "were you hoping i'd say it was the storm"]
    when: [chapter >= 3, chose.dex_private_view.reckoning == truth]
    hidden: true
    say: "For about a second, yes. It was nine hundred dollars, and \"rain\" is a true word. Then you said the feed sack, and I found that I could breathe. I only set out the options. I didn't want to be the one."
    more: "He asked me for a form. I've kept a copy."
  mugs_idea_3:
    asked: ["Could we sell other souvenirs?", "What about mugs, or badges?", "Why stop at tea towels?", "Somebody else will cash in on the catchphrase", "why not sell GET OUT mugs"]
    when: [chapter == 3]
    say: "Mugs take three weeks, and break. I've had one impulse, and I'd like to see how it does before I have another. But if we decide nothing tonight, somebody from away will do mugs, and we shan't see a cent."
    why: "I have no more money of my own to be rash with."
  ledger_on_sunday_3:
    asked: ["Are you dreading the Sunday Post?", "When does the article come out?", "How do you feel about seeing your picture in print?", "Are you frightened of the headline?", "are you scared about tomorrows paper"]
    when: [chapter == 3, flag.bad_press]
    hidden: true
    say: "It's Sunday. Yes, I'm frightened; I've checked, and that's what it is. They'll use the one with the pencil. I keep wanting to ring up and ask if I may see a proof."
    more: "My parents ring on Sundays."
  open_gate_takings_3:
    asked: ["Did you mind my letting the crowd in early?", "What did we get when I stepped away from the gate?", "Two hundred people came in at once", "Was it rash to open before ten?"]
    when: [chapter == 3, chose.frost_arrives.question == open_gate]
    hidden: true
    say: "We open at ten; it's on the board. But they put three hundred dollars into things, including an umbrella stand, and I'm finding it hard to keep up my disapproval."
    more: "I'm still finding it. There was a five in a seascape."
  hendrys_or_coach_3:
    asked: ["Did I do right about the golden wedding?", "Were you sorry over the coach company's booking?", "Would you really have moved the Hendrys?", "Was the hall worth fifteen hundred for an hour?"]
    when: [chapter == 3, played.golden_wedding]
    hidden: true
    say: "Somebody had to say the figure, and it's always me. It was fifteen hundred dollars, which is the oil for the winter. I didn't know that he'd had the suit cleaned. I'd rather not have been told."
    more: "They sent the lamb. I do know that."
    versions:
      - when: [flag.hendrys_danced]
        say: "It was the oil for the winter, and I'd advise the same again. But I watched them go round the pit, and I'm glad that I was overruled. Both of those are true."
        hidden: true
  nodded_nothing_3:
    asked: ["Should I have answered Gil's last question?", "I froze when the microphone reached me", "Why did you thank me for keeping quiet?", "Was twenty seconds of silence all right?"]
    when: [chapter == 3, chose.forge_live.last_word == silence]
    hidden: true
    say: "It was correct. You have no vote, and you didn't pretend to. It's the only statement made in that forge that I shan't have to qualify."
    more: "It was eleven seconds. I've never enjoyed television so much."

  rather_the_smith_3:
    asked: ["Should I have sold the smith's story to save you?", "Do you wish that I'd traded somebody else?", "I could have paid Frost with Bezalel", "Was I wrong to refuse her bargain?", "would you rather id given her bezalel"]
    when: [chapter == 3, flag.bad_press]
    hidden: true
    say: "For about four minutes I wished that you'd given her anybody. Then I did the other column. It's my ledger, and he'd have been paying for it. You were correct. I'd be grateful not to have to say so again this week."
    why: "I couldn't have crossed the yard afterwards."
  odile_betting_3:
    asked: ["Did Odile have a weakness for the races?", "Was she a gambler?", "Could the money have gone to a bookmaker?", "Dex found a betting slip in green ink", "did odile bet on horses a lot"]
    when: [chapter >= 3]
    say: "A few dollars, now and then, on anything with a rude name. It came out of the wellington and I put it under \"Sundries\". It doesn't account for anything large, and I won't have it thought that it does."
    more: "I have no record of her ever winning, but she wouldn't have declared it."
  soup_precedent_3:
    asked: ["Did you know that Odile's soup made more than the television offered?", "She turned the cameras down in 1988 and came out ahead", "There is a precedent for the bucket", "Does what happened in eighty-eight count as evidence?", "marcus says the bucket beat the tv money in 88, would that sway you"]
    when: [chapter == 3, knows.she_said_no, decision.fame == none]
    say: "More than the fee? There's an entry for that year which says \"Soup, plus\", and it's been on my list of queries since I came. Yes, that would count. Put it to me formally, as a reason for the open day."
    more: "I should have liked to see her count it."
  odile_took_it_3:
    asked: ["Was it Odile who spent the nine thousand?", "Did your grandmother help herself to the funds?", "Is the old lady to blame for the hole?", "Perhaps she bought a picture and forgot", "did odile take the money"]
    when: [chapter == 3, (flag.siege == over or flag.saw_hole or secret.ines != hidden)]
    say: "(She is some time answering.) I wouldn't say that Odile took anything. It was her account, so the word doesn't apply, and I shouldn't like it used of her. Please don't ask the next question here."
    why: "Because she isn't present to object."
    versions:
      - when: [(secret.ines == confessed or secret.ines == exposed)]
        say: "No. You know that she didn't. It was my hand from beginning to end, and the worst thing I did was to let it look like hers."
  who_knows_of_gap_3:
    asked: ["Are your cousins aware that the books are short?", "Who has read that page of the ledger?", "Have you told Celeste, Felix or Dex about the shortfall?", "Is the hole in the accounts common knowledge?", "do the others know about march", "do the others know about the gap", "who else has seen the march figures"]
    when: [chapter == 3, (flag.siege == over or flag.saw_hole or secret.ines != hidden)]
    say: "They know that something's short, in the way that they know about the drains. None of them has opened the ledger, or been told why. I think that you may be my only reader."
    why: "I have yet to receive a short enough question."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "They know all of it now, the amount and the reason. It's a very odd sensation. I keep shutting the ledger when they come in, and having to open it again."
      - when: [flag.bad_press]
        say: "They know that it's short, and on Sunday so will everybody. What none of them knows is why. Miss Frost has read the page, and didn't think that the reason was needed."
      - when: [flag.siege == over]
        say: "They know that something's short, in the way that they know about the drains. None of them has read the page, or been told why. You may have, and Miss Frost has. I'd hoped for a smaller readership."
  if_they_forget_3:
    asked: ["What if the offer has gone in a month?", "Suppose the public loses interest while you wait", "Doesn't it matter how soon this blows over?", "Are you still set on holding out for more?", "What actually happens if we wait a month and everyone's forgotten about us?", "the reporter says this only lasts nine days, does that change your sums", "she says the fame lasts nine days. still want to wait a month?"]
    when: [chapter == 3, decision.fame == none]
    say: "Then I'd have turned down fourteen thousand dollars for nothing, and I'd have to live here. My sum assumes that we have a month. If somebody in the trade says that we haven't, I want to know before eight."
    why: "I've never been famous, so I've had to estimate."
    versions:
      - when: [knows.nine_days]
        say: "Nine days, and this is the fourth? Then there's no month, and no second offer. That isn't an asset, it's a fish. Put it to me as an argument, for whichever you favour. It cuts for signing or for shutting."
  help_put_right_3:
    asked: ["Can I do anything about the hole in the accounts?", "Let me go through the figures with you", "How can we make the ledger right?", "Two heads might find the missing money", "is there anything i can do to fix this", "can i help you fix the books"]
    when: [chapter == 3, (flag.siege == over or flag.saw_hole or secret.ines != hidden)]
    say: "That's kind, but the arithmetic is perfect. It doesn't need finding, it needs saying, and I can't seem to. If you came with a document and shut the door, I believe that I'd be almost relieved."
    more: "In the meantime there's always something to be read aloud while I tick."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "It's entered now, and the page agrees with itself. There's nothing to mend but me, and that's in hand. You might come and read numbers out. I like the company."
      - when: [(secret.ines == confessed or secret.ines == exposed)]
        say: "You've done the part that needed two. What's left is telling the others, and nobody can do that for me. Ask me, in private, what would help."
  under_review_3:
    asked: ["Why have you written \"under review\" in the ledger?", "Who is doing the reviewing?", "What do those two words cover, month after month?", "Is \"under review\" an accounting term?", "what does under review mean"]
    when: [chapter == 3, (flag.siege == over or flag.saw_hole or secret.ines != hidden)]
    say: "It means that I know it's there. I do review it, every night at about three, and it's always nine thousand dollars. It's the only phrase I could find that was neither a lie nor any information."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "It meant that I knew, and hadn't said. I've ruled it through, every month, and initialled it. It took longer than you'd think."
  upside_down_3:
    asked: ["Frost sent you a message", "The reporter claims that she never made out the figures", "She called you the pencil, and says that you're safe", "Nadia tore the page out of her notebook", "nadia says to tell you she cant read upside down", "she says to tell you she can't read upside down"]
    when: [chapter == 3, flag.frost_understood]
    hidden: true
    say: "(She has you say it twice.) She can. I watched her do it. So that's a false statement, made for my benefit, by a journalist. Please tell her that it's noted. No. Please tell her thank you."
    more: "I don't know what you paid. I'd like to, some day, so that I can owe it properly."
  form_by_heart_3:
    asked: ["Why can you quote the discharge form's number?", "You seem to know that hospital paperwork very well", "Did you memorise what you signed for Odile?", "How many times did you read the form?", "how do you know the number of that form by heart"]
    when: [chapter == 3, variant.frost == father]
    say: "I had it in my bag for nine days before we used it, and I read it at every red light. It says \"against advice\" three times. One doesn't set out to learn such a thing. It simply won't be got rid of."
    why: "I was looking for the box where one says that she'd made up her mind."
  heron_and_hole_3:
    asked: ["Are the lost drawing and the shortfall connected?", "Did the nine thousand go on cleaning a picture?", "Is Dex mixed up in the hole in the books?", "Are those two mysteries really one?", "does the missing money have anything to do with the heron"]
    when: [chapter == 3, (flag.siege == over or flag.saw_hole or secret.ines != hidden)]
    say: "They're separate items. The money was March, and the heron was on its nail until June; I have the ticks. Whatever else you think about the ledger, please don't think it of Dex."
    why: "I'm in a position to be certain. That's as far as I can go."
  larder_names_3:
    asked: ["Who owed Odile money?", "May I see the list of debtors?", "Which townspeople are written up behind the apron?", "Tell me who borrowed from her", "who are the nine names on the larder door"]
    when: [chapter >= 3, term.odiles_debtors != none]
    say: "Nine people in Lidden, all of whom you'd know, and I shan't read them out in a passage. It's small sums, for boilers and teeth. They're on the larder door, in green, under an apron. I've put the apron back."
    more: "Felix is godfather to a third of the balance."
  file_on_you_3:
    asked: ["Do you keep a record of what I do?", "Is there a page about me in your folder?", "What does my account stand at?", "Are you writing down my mistakes?", "what else have you entered about me"]
    when: [chapter == 3]
    say: "There's a page. It has what you've cost, what you've fetched, and whether you did what you said. Also that you shut doors. It isn't sinister, I have one for the boiler. You're both worth keeping."
    more: "I enter apologies as well. They go on the right."
  laszlo_and_ledger_3:
    asked: ["Would the shortfall help a relative who wanted us sold?", "Could the missing money be used to show that you can't manage?", "What if your uncle hears about the accounts?", "Is the hole a danger under clause nineteen?", "could laszlo use the ledger against us in court"]
    when: [chapter == 3, (flag.siege == over or flag.saw_hole or secret.ines != hidden)]
    say: "He could try. Any relative may tell a court that we can't manage, and nine thousand dollars unexplained is a good exhibit. Explained, it's a much poorer one. I have thought of that. I think of it at about four."
    more: "Mr Pell would give you the wording, and enjoy it."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "He could try, but it's explained now, and entered. An error that's been owned to is a very dull exhibit. It was the silence that he could have used."
  when_she_knew_ill_3:
    asked: ["When did Odile learn how sick she was?", "Had she been told by the spring that it was serious?", "Did the diagnosis come as a surprise to her?", "How early did she see it coming?", "did odile already know she was ill in march"]
    when: [chapter >= 3]
    say: "She was admitted on the third of March, and they told her that week. She said that she'd known since Christmas and hadn't wanted it discussed. Her chest was bad, and her head was perfectly clear."
    more: "She asked the consultant how long, and then told him that he'd rounded."
  read_the_ledger_3:
    asked: ["I've had a look at the accounts, and I'll keep it to myself", "Forgive me for opening your ledger", "I hope you don't mind that I saw the March page", "I shan't use what I read against you", "i read the ledger. i'm not going to wave it about", "sorry, i looked in the ledger without asking you"]
    when: [chapter == 3, (flag.siege == over or flag.saw_hole or secret.ines != hidden)]
    say: "It's on the desk, and you were entitled. I've left it there for eight months in the hope that somebody would, and in terror. Thank you for telling me, and for not doing it at the table."
    more: "You also put it back square to the edge."
  stamp_savings_3:
    asked: ["How did you build up the reserve?", "Can postage really come to that much?", "Where did the rainy-day money come from?", "Two years of stamps, was it?", "how did you save a thousand dollars out of stamps", "did you really save a thousand dollars out of stamps"]
    when: [chapter >= 3, term.roof_first != none]
    say: "Second class instead of first, and anything in Lidden delivered on foot. It's nine dollars and sixty-two cents a week, for two years. I also stopped Odile writing to the newspapers, which was a third of it."
    more: "I know every letterbox in the town. Some of them bite."
  back_of_heron_3:
    asked: ["What did Odile write behind the heron?", "Is there a date on the reverse of that drawing?", "Why do you always turn the pictures over?", "What does your list say is inscribed on it?", "what was the inscription on the back of the heron", "What is inscribed on the reverse of the heron?", "Did Odile date that drawing?", "Does your list record any writing on it?", "Have you ever turned the heron over?", "What is the inscription behind the heron?", "Did Odile write on the reverse of her drawing?", "Why do you check the backs?", "How would you tell the real heron?", "what's written on the back of the heron"]
    when: [chapter >= 3]
    say: "A date in 1974, and a line in green ink. It's on my list as \"inscribed\". I copied that from her own note, and it's the only entry that I ever took on trust."
    more: "I generally look at backs. It's where people put what they meant."
  felt_refused_3:
    asked: ["Did you refuse Dex twenty dollars for the roof?", "Would you have paid for proper materials?", "Is it true that you never signed anything for him?", "Why did he have to patch it with a sack?", "why didnt you give dex money for felt", "why wouldnt you sign for the roofing felt", "Did you refuse Dex the money for felt?", "Was Dex fair about your memo?", "What had you been about to tell him in the east wing?", "He says that you never sign anything", "what were you going to say to dex before he snapped at you", "is it true you wouldnt sign for the roofing felt"]
    when: [chapter >= 3, variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I was refusing everything that summer. I had reasons, and none of them was felt. I sent a memo about economies, and he took it as the answer. It was twenty dollars. I've worked out what it would have been per bird."
    more: "It was his sack. But I'd made myself somebody that one couldn't ask."
  on_camera_herself_3:
    asked: ["Do you dislike being filmed?", "How do you feel in front of a camera?", "Would you mind appearing in six episodes?", "Television doesn't seem your sort of thing", "do you hate being on tv"]
    when: [chapter == 3]
    say: "I loathe it. One can't check anything before it goes out, and I don't know where people keep their arms. It's tolerable provided that I hold the folder and nobody asks how I feel."
    why: "Two million people, and no way of issuing a correction."
  be_there_for_it_3:
    asked: ["Shall I stand by you when you explain it to the family?", "You needn't face your cousins alone", "Would it be easier with me in the room?", "I'll come with you, whenever you're ready to speak", "do you want me there when you tell the others"]
    when: [chapter == 3, (flag.siege == over or flag.saw_hole or secret.ines != hidden), not (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "I haven't said that there's anything to tell. If there were, I should want you there, somewhere that I could see you. But you'd have to have had it out of me first, in private."
    more: "Near the door would be best. I should specify the inside."
    versions:
      - when: [(secret.ines == confessed or secret.ines == exposed)]
        say: "Yes, please. Not to speak for me, and not to say that anyone could have done it. Ask me beforehand what would help, and then ask me to go through with it."
        hidden: true
  win_back_trust_3:
    asked: ["Can you ever think well of me again?", "Have I lost you for good?", "How do I get back into your good books?", "You must loathe me after today", "what can i do to get your trust back", "do you hate me now"]
    when: [chapter == 3]
    say: "I don't hate you; I've checked. If there's a balance against you, it's cleared in the usual way. Say what you did, without rounding, ask what would make amends, and then do it on the day that you said."
    more: "I'm slow to write things off, but I'm very accurate about payments."
  one_cheque_3:
    asked: ["A single mistake doesn't cancel all that you've done here", "You're worth more than one entry", "Don't judge yourself by that one page", "You've kept this place going, whatever happened in March", "one bad cheque doesnt undo two years of work"]
    when: [chapter == 3, (flag.siege == over or flag.saw_hole or secret.ines != hidden)]
    say: "Arithmetically it does; I wasn't paid. (She turns over a page, and turns it back.) But I see what you mean, and nobody else has said it. I'd like to keep it and look at it later."
    why: "It's the being right that I'm for. I haven't a second line of business."
  premium_rise_3:
    asked: ["What will the insurers charge us now?", "What did telling the truth about the heron cost?", "Is the policy dearer since the feed sack?", "Who pays the higher insurance?", "how much will the premium go up"]
    when: [chapter == 3, chose.dex_private_view.reckoning == truth]
    say: "Seven hundred dollars, and Dex is paying it. He asked for a form. I've been waiting two years for him to ask for a form, and when it came to it I could hardly find one for the state of my glasses."
    more: "It's the price of an accurate claim. I think it cheap, and I haven't told him."
  resigning_herself_3:
    asked: ["Will you give up the books over this?", "Are you going to step down?", "Please don't hand in your notice", "Have you written a letter of resignation?", "youre not thinking of resigning are you"]
    when: [chapter == 3]
    say: "I write a resignation most quarters. But I'm unpaid, so there's nothing to resign from, and I'd have to give it to myself to file. I shall stay unless all three ask me to go."
    why: "Somebody else would have to be shown where everything is, and I don't think that I could watch."
  chewed_pencil_3:
    asked: ["What have you done to that pencil?", "You look dreadfully strained, Ines", "Your hands are shaking", "You've bitten right through to the lead", "you've chewed that pencil to bits, are you alright"]
    when: [chapter == 3]
    say: "It's the third since Tuesday. No, I'm not altogether all right. There are strangers all over the building, and I've things on my desk that I'd prefer them not to lean on. Thank you for noticing. Please don't do it in front of people."
    more: "They're eleven cents each. I'm keeping a note."
  cheering_felix_3:
    asked: ["How do you comfort Felix?", "What was your quiet word with Felix about?", "He looked brighter after you spoke to him", "Have you been consoling your cousin?"]
    when: [chapter == 3]
    say: "I tell him that, on the figures, most people still like him. He asks for the number and I give it. It isn't much, but he knows that I wouldn't round up."
    more: "Sometimes I let him off a dollar."
  signed_the_forms_3:
    asked: ["I shouldn't have passed Dex's job sheets unread", "Are you cross that I marked his paperwork as inspected?", "I apologise for helping Dex dodge your forms", "About those two dozen signatures", "sorry about signing dexs forms"]
    when: [chapter == 3]
    say: "If you sign a thing as inspected, I believe it, and that's what I mind. A blank sheet with your name on is worse than none. But thank you for saying so. I'd sooner have his receipts on wood and know where I am."
    more: "The work's all been done, of course. It always has. That isn't the point."
    hidden: true
  picnic_bill_3:
    asked: ["What did hosing the picnic cost us?", "Have the wet family complained?", "Did Kev come to the office?", "Must we pay for the clothes that I soaked?", "did that family send us their dry cleaning bill"]
    when: [chapter == 3, chose.siege_bench.penknife == hose]
    say: "They came to the office and dripped on it. Two hundred dollars, for four coats and a rug. I've put it under Watering. I was going to speak to you, and then I heard Marcus laughing, so I haven't."
    more: "I disallowed the sandwiches."
  wren_return_3:
    asked: ["May the bird move back when things are quiet?", "Is the wren evicted for good?", "Could we open the vents after closing?", "Will Marcus get his lodger again?", "can the wren come back in once the crowds go"]
    when: [chapter == 3, chose.tearoom_wren.glove == evict]
    say: "Not while we're serving; that's the county's rule. But the county says nothing about after five, and I shan't be inspecting the vents. If the glove found its way back behind the pots, I'd have no record of it."
    why: "I can still hear it on the glass."
  sue_the_post_3:
    asked: ["Could we take the newspaper to court?", "Isn't Frost's story libel?", "Should Mr Pell send them a letter?", "She had no right to read our books", "Can we sue the Post?"]
    when: [chapter == 3, flag.bad_press]
    say: "Not for libel, since it's true. She read a book that was lying on a desk, and she's got the figure right. Mr Pell would charge three hundred dollars an hour to tell us so. I'd almost rather that she had made a mistake."
    more: "And in court I should be asked the reason, on oath."
  ledger_left_out_3:
    asked: ["Shouldn't the accounts have been under lock and key?", "Why was the book lying on the desk?", "It was careless to leave the office open", "Couldn't you have hidden it from the reporter?", "why wasnt the ledger locked up", "why did you leave the ledger out"]
    when: [chapter == 3, flag.siege == over]
    say: "It's always on the desk. Books that are locked up look as though there's something in them. And in eight months not one of the family had opened it, so I'd come to think of it as the safest place in the house."
    more: "I may have wanted it found. I didn't want it found by the Post."
  smith_and_camera_3:
    asked: ["Has anybody asked Bezalel about being filmed all day?", "Would the smith agree to a webcam?", "How would he take a lens over his work?", "He'd hate being watched for a month", "would bezalel ever put up with a camera over the anvil"]
    when: [chapter == 3, decision.fame == none]
    say: "He'd put up with it, which is my objection. He'd hold the ladder for the man and never say a word, and I'd have two thousand dollars. I'm obliged to say what it fetches. I'm hoping to be given a reason not to."
    more: "A figure would do, or a precedent."
  towels_and_wing_3:
    asked: ["Would you mind the east wing being boarded up?", "What happens to your stall if Dex shuts the drawings away?", "Could you sell the tea towels somewhere else?", "Dex's price would ruin your little shop"]
    when: [chapter == 3, decision.fame == none]
    say: "I should mind six hundred dollars' worth. It's the only place where the queue slows down, and in a fortnight nobody will know what GET OUT means. If it's that or nothing I'll carry them to the storeroom myself."
    more: "Moving the drawings might satisfy him equally. I'd write off some floor, but retain the stall."
  without_folder_3:
    asked: ["Could you put your folder down for the photograph?", "Why must you hold something in a picture?", "Celeste says that the file spoils the group", "What would you do with your hands?"]
    when: [chapter == 3, decision.face == none]
    say: "I could, for one exposure, if somebody else asked and I knew where it was. It has everything that's worrying me in it. Without it I don't see how people will know what I'm for."
    more: "I should prefer that Dex were washed."
  contract_tabs_3:
    asked: ["Have you read the television contract?", "What's in the small print?", "Is there a catch in those coloured tabs?", "What would we be signing away?"]
    when: [chapter == 3, decision.fame == none]
    say: "Not properly, which is my complaint. They've put a tab wherever one signs, so that one needn't pass through the words. I've got as far as a clause on obstruction, and the right to ask us to come into rooms again."
    more: "I'd want a copy. They seemed surprised."
  frosts_card_3:
    asked: ["What did the reporter leave in the ledger?", "What does Frost's card say?", "She marked the page, didn't she?", "What does she mean by something better?"]
    when: [chapter == 3, flag.siege == over]
    say: "\"Nine thousand dollars! I'd rather have something better.\" It was tucked in at March, and it says that she'll be in touch with you. I could have borne it without the exclamation mark."
    why: "I take it to mean that she'll trade, and that the currency is other people."
  empty_decision_3:
    asked: ["What does it cost us if you can't agree tonight?", "Suppose nobody decides anything about the crowd", "Is doing nothing an option?", "What if the ten minutes run out?"]
    when: [chapter == 3, decision.fame == none]
    say: "Then they go home, and we've had all the wear and none of the money. Shutting the gate would at least be a policy. I can defend almost any decision in the books, but I've no heading for having stood there."
    more: "So canvass us singly, in advance. It can't be fitted in at the table."
