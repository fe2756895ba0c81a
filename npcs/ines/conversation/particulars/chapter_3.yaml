# Small things that Ines can be asked about what happens in and before chapter 3.

conversation:
  where_it_went:
    asked: ["Did any of the missing money go to you?", "Are you shielding somebody?", "I don't believe you're a thief", "Who has had the nine thousand?", "what happened to the nine thousand dollars", "what happened to the 9000 dollars", "where did the nine thousand dollars go", "did you take the money", "are you covering for somebody", "are you covering for someone", "i know you didn't take any money"]
    when: [chapter >= 3, flag.siege == over or flag.saw_hole or secret.ines != hidden or chapter > 3]
    hidden: true
    say: "I haven't had a cent of it, and I'm not shielding any of the others. I'd like you to believe those two things. The rest I can't do in passing. Bring me a document, with the door shut."
    versions:
      - when: [secret.ines == confessed or secret.ines == exposed, variant.ines == nought]
        say: "The printer had it. His bill was a thousand, I wrote ten, and he failed. I never had a cent, and the only person I've covered for is me."
        hidden: true
      - when: [secret.ines == confessed or secret.ines == exposed]
        say: "It bought sixty nights of nursing, at a hundred and fifty. I never had a cent, and nobody else was in it. It's the best value that this gallery has ever had."
        hidden: true
  carried_alone:
    asked: ["Why did you keep the shortfall to yourself?", "Have you told your cousins that the books are short?", "That's a lot to bear alone since March", "You could have come to me about the deficit", "why didnt you tell anyone the money was missing", "have you been carrying that nine thousand all on your own?", "do the others know about the hole in the books"]
    when: [chapter >= 3, flag.siege == over or flag.saw_hole or secret.ines != hidden or chapter > 3]
    hidden: true
    say: "It has been in the ledger every month, as \"under review\", where any of them might have read it. I chose that as the safest place. I meant to speak when I'd put it right, and it has been rather heavy."
    versions:
      - when: [came_clean.ines or secret.ines == exposed]
        say: "They know now. I kept it from March because I'm the one who's correct, and I didn't know what else they would keep me for."
        hidden: true
  bank_rang_in_siege:
    asked: ["Why did the bank ring the office?", "Who was that on the telephone, that shook you so?", "That call from the bank upset you", "What did the manager say when you picked up?"]
    when: [chapter >= 3, played.bank]
    hidden: true
    say: "They wished to know if we were aware of our balance. I said that I was aware of very little else. Nothing's being called in. He was just sympathetic, and I wasn't braced for it."
  who_is_adeyemi:
    asked: ["Whose name is that on the Evensong statement?", "Who came in by the garden door?", "Tell me who this Adeyemi woman is", "What is Evensong Home Care?", "who is mrs adeyemi"]
    when: [chapter >= 3, variant.ines == nurse, flag.saw_agency_statement or (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    say: "(She squares a pile that is square.) You've read a document, then. I'll answer it, but as a whole, and with nobody else in the room. Put it to me properly."
    versions:
      - when: [secret.ines == confessed or secret.ines == exposed]
        say: "The night nurse, from Evensong. She did sixty nights, by the garden door, and I let everybody think that it was me."
        hidden: true
  sorry_for_story:
    asked: ["I'm sorry that I couldn't stop Frost", "Blame me for the article", "I failed you up the tower", "How can I make amends for the newspaper?", "I misjudged the reporter and you've paid for it", "Im sorry, I thought I could stop her printing it", "it's my fault she filed the story. i guessed wrong", "the reporter is printing the ledger and its my fault, i'm so sorry", "sorry about the ledger story", "i'm so sorry, the reporter is printing the ledger story", "its my fault she filed the story and im sorry", "the reporter filed the ledger story. its my fault, i guessed wrong", "can i do anything to make it up to you"]
    when: [chapter >= 3, flag.bad_press]
    hidden: true
    say: "Thank you. You didn't make the hole; you only failed to stand in front of it. I've apportioned you a small share, and I shan't be collecting. I'd like not to be looked at kindly for a while."
    more: "It was a true figure. I can't even write in."
  after_sunday:
    asked: ["What will you do if the story ruins your name?", "Will you give up the books?", "Could you lose your clients over this?", "How will you get through Sunday's paper?", "Is your career at risk?", "will this cost you your job", "what will you do if nobody lets you keep books again", "what are you going to do when the paper comes out", "are you going to quit the accounts", "What can I do to make tomorrow morning easier for you?"]
    when: [chapter == 3, flag.siege == over or (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "I shall go on doing these books unless three people ask me to stop. If that figure is ever printed, they'll be the only ones that I'm offered."
    versions:
      - when: [flag.bad_press]
        say: "I expect to lose the postal clients, and no firm will have me. I shall go on doing these books unless I'm asked to stop. On the day, I'll buy one copy and check it. You might knock at about nine, with coffee."
        hidden: true
      - when: [flag.frost_settled]
        say: "It isn't being printed, so I'm still employable. I shall go on doing these books unless I'm asked to stop. I had drafted the other thing, and it was quite short."
        hidden: true
  signed_her_out:
    asked: ["Who signed Odile's discharge?", "Did you take her home against the doctors' advice?", "Are you sorry that she left the ward?", "Whose decision was the bed in the kitchen?", "was it you who got her out of hospital", "who signed the form to take odile out of hospital", "was it you who signed her out of hospital", "Was it you who signed her out of hospital? Do you ever regret it?"]
    when: [chapter >= 3]
    say: "She decided, and I did the form. It's two sides. The doctor said that it would shorten things, and it may have. She had sixty-five nights under her own ceiling, and that's one entry I have never wanted to reverse."
  crossed_out_sundays:
    asked: ["What did you give up your Sundays from?", "What was the private thing in your diary?", "Do four sets of books take your whole weekend?", "I saw you strike something out after the vote", "what did you cross out of your diary on sundays", "what did you cross out of your sundays"]
    when: [chapter >= 3, decision.vision == blend]
    hidden: true
    say: "A walking club. Eight miles, with a flask. I had joined in order to have friends, and two of them had started to save me a stile. Four sets of books take until about six."
    more: "I haven't resigned. I'm carried as absent."
  takings_today:
    asked: ["What are today's takings?", "Is the crowd bringing in any cash?", "Have there been any gifts of money?", "Are we in profit on the day?", "how much have we made today", "how much did we make today", "how much did we take today", "how much have people donated"]
    when: [chapter == 3]
    say: "I don't cash up until they've gone, and I won't guess. The only sales that I've verified are two postcards. Nothing that comes in at the door will matter beside what we decide tonight."
    versions:
      - when: [flag.smith_told]
        say: "Fifteen hundred dollars came by telephone, after Bezalel spoke. I've entered it and I feel like a pickpocket. The rest I shan't know until I've cashed up, but it includes two postcards."
  dexs_nine_hundred:
    asked: ["Will you give Dex back his van money?", "Did you have to take what was in his sock?", "What will you do with your share of the heron?", "Three hundred each seems hard on him", "are you going to keep dex's 900"]
    when: [chapter >= 3, chose.dex_on_the_roof.reckoning == cash]
    hidden: true
    say: "It was three hundred each, and mine is in an envelope marked VAN. If I gave it back he'd think that it hadn't counted. I shall wait until he's nearly got enough, and then find an error."
  stub_kept:
    asked: ["Why didn't you destroy the stub?", "You kept the evidence in an envelope", "Why visit that counterfoil every morning?", "Anyone else would have put it on the fire", "why hide the stub in a crate instead of burning it"]
    when: [chapter >= 3, variant.ines == nought, flag.saw_stub or (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    say: "One doesn't destroy a record. Whoever put it there may have needed to see, now and then, whether it still said the same. If you're asking whether that was me, ask properly, in private."
    versions:
      - when: [secret.ines == confessed or secret.ines == exposed]
        say: "One doesn't destroy a record. And I go and look at it, most mornings, in case I've misread it."
        hidden: true
  printer_queue:
    asked: ["Is there any hope from the liquidator?", "Where do we come among the creditors?", "Will the bankrupt firm repay us?", "Can the overpayment be recovered?", "can we get any of it back from the printer"]
    when: [chapter >= 3, variant.ines == nought, flag.saw_stub or flag.ines_overheard, not (secret.ines == confessed or secret.ines == exposed)]
    hidden: true
    say: "Speaking generally, a small creditor of a failed printer comes after the bank, the landlord and the man who sold him the ink. One would get nothing. I happen to have looked into it."
  did_odile_know:
    asked: ["Was Odile aware of the shortfall?", "Did you tell her that the books were out?", "What did your grandmother say about the nine thousand?", "Did she die knowing about the money?", "did odile know about the hole in the books", "did odile know about the missing money"]
    when: [chapter >= 3, flag.siege == over or flag.saw_hole or secret.ines != hidden or chapter > 3]
    hidden: true
    say: "I never told her. She was ill from the third of March, and she didn't open the ledger when she was well. What she guessed I can't certify. She had a way of looking at one."
  frost_motive:
    asked: ["Why do you think Frost asked you such odd things?", "Were the reporter's questions personal?", "What does her question to you add up to?", "Was she asking on her own account?", "do you think nadia was asking about that form for herself", "why would a reporter care about unanswered calls"]
    when: [chapter == 3]
    say: "She asked whether a bill shows calls that weren't answered. That's no use to a newspaper. It's what one asks when one already knows of a particular call. I can't take it further on the evidence."
    versions:
      - when: [variant.frost == father]
        say: "She knew the number of the discharge form, and asked whether it has to be in ink. That's no use to a newspaper. It's what one asks when one has a pen in one's bag. I can't take it further on the evidence."
  note_to_smith:
    asked: ["What did you write to Bezalel about the noise?", "Do you regret your complaint about the hours?", "He has kept that note of yours", "What did you put under the forge door?", "what did your note to bezalel say"]
    when: [chapter >= 3]
    hidden: true
    say: "\"Dear Bezalel, I must ask you to confine hammering to business hours. There is a sick woman in the house.\" He didn't reply, and he didn't stop."
    versions:
      - when: [flag.sold_smith or flag.smith_told]
        say: "\"I must ask you to confine hammering to business hours. There is a sick woman in the house.\" I underlined \"sick\". He read that, and went on doing it for her, and never said a word to me. I'd give a good deal to have it back."
        hidden: true
  office_breach:
    asked: ["How did Frost get at the ledger?", "Wasn't the office locked?", "Did somebody show the reporter the books?", "How did you know she'd been at your desk?", "who could have let the reporter into the office"]
    when: [chapter == 3, flag.siege == over]
    hidden: true
    say: "Nobody let her in. There were three emergencies, and she walked through the middle of them in those shoes. I found the ledger a quarter of an inch out, with her card in it at March. I hadn't locked the door."
  forge_rent_now:
    asked: ["Must Bezalel go on paying rent?", "Could we cancel the charge on the forge?", "It's shabby to bill him after all he's done", "Will you tear up the smith's rent book?", "will you still charge him rent now you know about the nights", "could we let bezalel off the rent", "can we stop charging bezalel rent now that hes famous"]
    when: [chapter >= 3, term.forge_rent == agreed]
    hidden: true
    say: "It was voted, so I can't waive it by myself, and he'd refuse to be let off. He paid in coins and waited for the receipt. The figure was correct. I've seldom been so ashamed of a correct figure."
  index_card:
    asked: ["What is on the index card in your cardigan?", "Why do you carry her message about?", "You had those words ready in your pocket", "What does I've checked mean to you?", "why does that card in your pocket mean so much", "can i see your index card"]
    when: [chapter >= 3, variant.felix == messages, played.felix_five_words]
    hidden: true
    say: "\"Tell Ines I've checked, and it's all right.\" Nobody else has ever checked, you see. I do it for them. I take it out at about three in the morning."
    versions:
      - when: [flag.felix_card_kept]
        say: "It says that somebody has checked, and it's all right. It turns out to have been Felix. I've amended the attribution and kept it at the lower valuation."
        hidden: true
      - when: [came_clean.felix or secret.felix == exposed]
        say: "It said that she had checked, and it was all right. I'd been drawing on that since September, and there was nothing in the account."
        hidden: true
  gil_was_cruel:
    asked: ["How did you bear Gil Tandy's questions?", "That presenter had no right to needle you", "You went white on the air", "Was the broadcast an ordeal for you?", "that tv man was cruel to you, are you ok"]
    when: [chapter == 3, played.forge_live]
    hidden: true
    say: "I was only required to stand in order of height. It was Bezalel who had the worst of it. I should like Mr Tandy to be audited."
    versions:
      - when: [flag.bad_press]
        say: "He said that I'd gone a funny colour, to two million people, and then he went on to something nicer. I counted the tongs until it was over. There are thirty-one. Thank you for asking."
        hidden: true
  empty_envelope:
    asked: ["Why did you keep the reserve's envelope?", "Do you miss your rainy day fund?", "Will you start saving again?", "Two years of stamps went on that roof", "do you still keep the empty envelope", "why keep that envelope"]
    when: [chapter >= 3, term.roof_first == agreed]
    hidden: true
    say: "I have it, yes. It's a perfectly good envelope, and it says RESERVE. That took two years, out of stamps. I've put forty cents in, so that it isn't a lie."
  promised_on_air:
    asked: ["Are we bound by what I said on television?", "The whole country heard me promise", "We can't go back on the broadcast now", "Does my announcement change your mind?", "i promised it on tv so we have to"]
    when: [chapter == 3, flag.promised_on_air, decision.fame == none]
    hidden: true
    say: "It isn't binding. You have no vote, and Mr Tandy isn't a court. But two million people heard it, and I do dislike our being inaccurate, so it weighs a little. I should still want evidence."
  twelve_hundred:
    asked: ["Do you resent the twelve hundred dollars?", "Was I too harsh about the payment?", "I'm sorry that it cost so much", "That was a big cheque to write", "do you hate me for the 1200"]
    when: [chapter >= 3, chose.ines_correction.reckoning == pay or chose.first_loan.wall == store]
    hidden: true
    say: "The bonded store? It's twelve hundred dollars to keep a picture where nobody can see it. But the birds stayed dry, so I've entered it without comment."
    versions:
      - when: [chose.ines_correction.reckoning == pay]
        say: "No. I asked you what was fair, and you told me. If you had let me off I should have gone on paying for ever. It was to have been a holiday, but I hadn't chosen where."
        hidden: true
  anvil_camera:
    asked: ["Would a camera over the anvil win your vote?", "What would a webcam on the smith fetch?", "Suppose we let people watch Bezalel from home", "Is filming the forge your price?", "would a camera in the forge do it"]
    when: [chapter == 3, decision.fame == none]
    say: "It would meet my objection. Two thousand dollars, in advance, for one month. But he'd be looked at all day, and he eats his dinner in there. I'd much rather that you brought me a fact."
  other_holes:
    asked: ["Is the nine thousand the only discrepancy?", "Is anything else wrong with the ledger?", "Are there more nasty surprises in the figures?", "Does the rest of it balance?", "any more holes in the books"]
    when: [chapter >= 3, flag.siege == over or flag.saw_hole or secret.ines != hidden or chapter > 3]
    hidden: true
    say: "There's the one. Everything else is right to the cent, before March and since. I've been over it most nights, in the hope of finding a second error that went the other way."
  receipts_jab:
    asked: ["Why did you blame Dex's receipts?", "You spoiled your confession at the end", "You nearly had him, and then you added something", "Couldn't you have stopped at sorry?", "why did you have a go at dex mid apology"]
    when: [chapter >= 3, variant.ines == nought, flag.ines_wound]
    hidden: true
    say: "I had finished, and it was quiet, and I was simply wrong, with nothing on the other side of the page. So I reached for his receipts. It was true, which is no excuse. I saw him shut."
  more_cover:
    asked: ["Couldn't we insure against the crowds?", "Why not raise our cover?", "Would a bigger policy solve it?", "What would the insurers charge for all these people?", "cant we just buy more insurance"]
    when: [chapter == 3]
    say: "One can't insure a thing while it's happening. They'd want a year's premium for one week's joke, and they would exclude damp, which is what crowds are made of."
  who_signs:
    asked: ["Who had authority over the cheque book in the spring?", "Whose signature did the bank accept?", "Could one of the cousins have drawn the money?", "Who handled payments while Odile was ill?", "who else could sign cheques back in march"]
    when: [chapter >= 3]
    hidden: true
    say: "It was Odile's account, and I did the paperwork. Nobody else went near the cheque book: not Celeste, Felix or Dex, and not Marcus. I'd be obliged if you didn't go round suspecting them."
  wren_and_tearoom:
    asked: ["What is to happen about the tearoom and the wren?", "Do you grudge the bird its greenhouse?", "When will we be serving teas again?", "Your graph will go up some day", "You never used the green pencil", "are you still annoyed about the wren", "you'll get to use that green pencil one day", "when can the tearoom reopen"]
    when: [chapter >= 3, decision.vision == tickets]
    hidden: true
    say: "We can't serve food in a room with a bird in it. That's the county's view, and I had to carry it down the garden. I've nothing against the wren. I should just like the line to go up, once."
    versions:
      - when: [flag.wren_kept]
        say: "It's shut while the crowds last, and after that I'll write to the inspector. I'm not annoyed with the wren, it was there first. The green pencil will keep. I haven't sharpened it."
        hidden: true
      - when: [chose.tearoom_wren.glove == evict]
        say: "We opened, and took fifteen hundred dollars, and the line went up. I could hear it hitting the glass the whole time. I used the ordinary pencil."
        hidden: true
  plug_bill:
    asked: ["What will the cut broadcast cost us?", "Has Teatime Live sent its invoice?", "How dear was unplugging them?", "Are you cross that I killed the power?", "what will the tv people bill us for the plug", "how much is the tv company going to bill us for the plug"]
    when: [chapter >= 3, flag.pulled_plug]
    hidden: true
    say: "Eight hundred dollars. That's four hundred a minute, for a cookery programme. I've looked for grounds to dispute it, and for grounds to be cross with you, and can't find either."
  nearly_said:
    asked: ["What do you really think of Dex's drawings?", "What did you leave unsaid about his herons?", "Was the sketch pad a peace offering?", "Did you have to write Destroyed?", "what were you going to say to dex before you wrote destroyed", "why did you buy dex a drawing pad"]
    when: [chapter >= 3, variant.dex == ruined, came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "Hers is destroyed, and the list has to say so. What I'd have liked to say is that his are good. I find that sort of thing easier as stationery. A pad can go through as maintenance."
  rain_on_form_in_siege:
    asked: ["Are you uneasy about the insurance claim?", "Was it honest to blame the storm?", "You left out the feed sack", "I'm sorry I made you put rain", "does writing rain on that form still bother you"]
    when: [chapter >= 3, chose.dex_private_view.reckoning == storm]
    hidden: true
    say: "It was rain. It's a true word, and I've been back to look at it four times. Nine hundred dollars, for leaving out a feed sack. I'd rather not be asked to be true like that again."
  atrium_card:
    asked: ["Did Celeste really draw the atrium on your birthday card?", "Have you kept her old cards?", "Do you secretly like the glass roof?", "How long have you known about the atrium?", "do you still have the birthday card with the atrium"]
    when: [chapter >= 3]
    hidden: true
    say: "It's filed under Celeste. She'd put me in it, very small, to give the scale. It's a lovely thing, and I've costed it every few years to see if it has come down."
  who_stood_by:
    asked: ["Have your cousins been any support?", "Has anyone been kind to you today?", "Are the other three rallying round?", "You shouldn't be facing this by yourself", "have any of the others stood by you today"]
    when: [chapter == 3, flag.siege == over or (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "They don't know what to say, and I haven't made it easy. Somebody has left a biscuit outside the office, on a slate. And you've asked. I make that two."
  ninety_source:
    asked: ["How do you afford the repayments?", "Where do you find ninety dollars on no wages?", "Are the instalments eating your savings?", "What do you go without?", "where does the ninety a month come from if you arent paid", "where do you find ninety a month when you're not paid"]
    when: [chapter >= 3, variant.ines == nought, secret.ines == confessed or secret.ines == exposed]
    hidden: true
    say: "I have a few clients by post, and my savings make up the difference. The rest is lunch. It's surprising how much of ninety dollars is lunch."
  the_washers:
    asked: ["What happened with Dex and the washers?", "Why does he keep bringing up four dollars?", "Did you really make him count them?", "What was the row in June about?", "whats the story with the washers", "what did dex do with the washers"]
    when: [chapter >= 3]
    hidden: true
    say: "In June I made him account for four dollars' worth of washers, in front of people. They were all there. I was not at my best in June, and he happened to be what was passing."
  fourteen_pages:
    asked: ["What shall we do with your written statement?", "Do you still need the Notes on the March Position?", "Shall I return your document?", "That confession had a contents page", "do you want your fourteen pages back"]
    when: [chapter >= 3, played.ines_draft]
    hidden: true
    say: "I can do without it. I have it by heart, and there's a carbon. I believe that only four words of it were any good, and they were in a footnote."
  legal_risk:
    asked: ["Could the police be brought into it?", "Has a crime been committed?", "Might you be prosecuted?", "Do you need a solicitor?", "Could you get in legal trouble for this?"]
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
    asked: ["How will you enter the fire brigade's charge?", "I'm sorry about the false alarm", "Was the alarm worth four hundred dollars?", "Can we lose the call-out fee somewhere?", "the four hundred for the fire brigade, put that under maintenance"]
    when: [chapter >= 3, chose.siege_coach.crush == alarm]
    hidden: true
    say: "It's four hundred dollars, and it isn't maintenance, since nothing was maintained. It will go under Fire, None. The little glass is extra."
  frost_questions:
    asked: ["What was it that Frost asked you this morning?", "What did you give the Post?", "How did your own interview go?", "What was that journalist fishing for?"]
    when: [chapter == 3, flag.frost_settled]
    say: "Whether our telephone bill shows calls that weren't answered. It doesn't. She didn't ask me one thing about money; she helped herself to that."
    versions:
      - when: [variant.frost == father]
        say: "What one signs to take somebody out of hospital against advice. She didn't ask me one thing about money; she helped herself to that."
  bought_with_smith:
    asked: ["Do you know what I traded to keep the ledger out?", "Was I right to bargain with Frost?", "I did it to save your name", "Somebody else paid for your reprieve"]
    when: [chapter >= 3, flag.sold_smith or flag.sold_feud]
    hidden: true
    say: "You paid with what we say about each other. I'm relieved, and I've read what Celeste thinks of me, and I can't net the one against the other."
    versions:
      - when: [flag.sold_smith]
        say: "You paid with Bezalel. I'm so relieved that I could be sick, and I can't cross the yard. I didn't ask you to. I did state the position, and I knew what I was doing."
        hidden: true
  there_is_a_step:
    asked: ["Why did you give the opening hours on the air?", "There is a step!", "You saved us from that silence", "Did you know they've set you to music?"]
    when: [chapter >= 3, chose.forge_live.dead_air == silence]
    hidden: true
    say: "Somebody had to say something, and those were the facts that I had. There is a step. People go over it. I don't see what's funny, and I'm told that it has a chorus."
  snipe_cost:
    asked: ["What will the snipe cost to put right?", "Is the broken frame covered?", "Have you seen Dex's cut hand?", "That coach party was expensive"]
    when: [chapter == 3, flag.wren_broken]
    hidden: true
    say: "Nine hundred dollars, and the policy excludes walking backwards. Dex has done his hand with tape. I've entered it in the accident book, which is as near as he'll let me get."
  owl_in_office:
    asked: ["Do you mind the drawings being in your office?", "Can you still reach your desk?", "Sorry about the owl", "We've filled your room with birds"]
    when: [chapter == 3, flag.drawings_safe]
    hidden: true
    say: "I have a path to my chair, and an owl. It watches me carry figures. I agree that it's the only dry room that locks, and I should have liked to be asked."
  tongs_priced:
    asked: ["What did the fallen tongs come to?", "I knocked them over on purpose", "Was my clatter in the forge expensive?", "Sorry about the mess on the broadcast"]
    when: [chapter >= 3, flag.tongs_down]
    hidden: true
    say: "Three hundred dollars. I did see why you did it. I only wish that you had seen something cheaper, such as the bucket."
  exit_toll:
    asked: ["What did you think of my charging them to leave?", "I got five dollars a head from the coach", "Shall we always collect at the exit?", "Were you pleased with the bucket?"]
    when: [chapter >= 3, chose.siege_coach.crush == toll]
    hidden: true
    say: "Two hundred and fifty dollars, for letting people out. I've spent two years arguing about the wrong side of the door. I had to sit down."
  hospital_nights:
    asked: ["How often did you stay over at the hospital?", "Did you sleep on the ward with her?", "How many visits did you make in the spring?", "You must have lived in that bedside chair", "how many nights did you sit at the hospital"]
    when: [chapter >= 3]
    say: "She was in and out from the third of March until July, and I went when she was in. I didn't count the nights. It's the only thing that I have ever deliberately not counted. The chair was vinyl."
