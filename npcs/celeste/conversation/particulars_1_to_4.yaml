# Celeste on the particulars of the first four chapters.

conversation:
  her_patch:
    about: [her_patch]
    asked: ["Which part of the building would you want?", "What would your patch be?", "Pick a room for yourself", "Which bit should be yours?", "What territory are you after?", "Bags the hall, I suppose"]
    say: "The hall. Dex may have everything that drips and Ines everything that adds up. I only want the part that people see."
    why: "It's the one room where I'm the right height."

  will_surprise:
    about: [inheritance]
    asked: ["Did the will surprise you?", "Did you see it coming, at the reading?", "Was the reading a shock?", "Did you hope to get the lot?", "Which bequest startled you?", "Anything unexpected in what she left?"]
    say: "I had come dressed for the building, and not for the word \"equal\". I asked Mr Pell to read it again, with more expression."
    more: "And Dex wasn't even there. He got a quarter for being out."

  first_change:
    about: [first_change]
    asked: ["What would you change first?", "Where would you begin with this place?", "What needs throwing out?", "Your first move as owner?", "Will you redecorate?", "What would you get rid of?"]
    say: "The bulbs. Then everything comes down four inches, and the horses go to a good home."
    why: "She lit it like a place where one identifies somebody."

  clause_view:
    about: [clause_nineteen]
    asked: ["What do you make of clause nineteen?", "Can the relatives force a sale?", "Is there a catch in the small print?", "Does that clause scare you?", "Could it be taken off you for squabbling?", "Why did she put in a penalty?", "have you heard about clause nineteen", "do you know about clause nineteen"]
    say: "Should we flop, any relative may ask a court to sell. It's exactly like her. She never gave one a present without keeping the receipt."
    why: "She knew that we'd never behave for love, so she left us a wolf."

  first_show:
    about: [first_exhibition, turner]
    asked: ["What would your first exhibition be?", "Which artists would you show?", "Who would you open with?", "Whose work would you borrow?", "Got a painter in mind for the launch?", "What would the shows be about?", "who would you put in your three exhibitions", "what would the three exhibitions be", "tell me about the exhibition you've always dreamed of", "which artists would you show first", "what would your first great exhibition be"]
    when: chapter >= 2
    say: "One late Turner, alone, at the far end of the hall, and her seascapes along the sides looking at it. Nobody has lent me one yet. I've done the invitation."
    why: "If you give people forty things they look at the labels."

  amateurs:
    about: [amateurs]
    asked: ["Would you show local artists?", "Is there room for amateurs?", "Could the town art club exhibit?", "Would you hang something of mine?", "What about Sunday painters?", "Only famous names on your walls?"]
    say: "If it were good I'd hang it if the milkman had done it. What I won't do is hang it because he's the milkman."
    more: "One lets in a single kind watercolour, and by Easter it's all spaniels."

  against_free:
    about: [free_room]
    asked: ["What's wrong with a free room for the town?", "Why not let the locals use it?", "Are you against a community space?", "Isn't Felix's urn a kind idea?", "Shouldn't it be open to all, for nothing?", "What have you got against toddler groups?", "whats wrong with the town having it"]
    when: chapter >= 2
    say: "Nothing, it's lovely, that's the danger. In a month the pictures are what's behind the urn, and whoever mentions it is a brute."
    why: "Lidden has places to sit down. It has nowhere to be astonished."

  show_cost:
    about: [budget]
    asked: ["Can we afford your exhibitions?", "What would your plan cost?", "Who pays for these big shows?", "Have you got a budget?", "Isn't your scheme too expensive?", "Do your sums add up?", "how would you pay for three exhibitions a year", "how would we pay for three exhibitions a year", "how do we pay for your big shows", "how much would three exhibitions a year cost"]
    when: chapter >= 2
    say: "It costs the earth, and then it comes back through the door, in coats. Ines has the figure. I find that I work better for not having seen it."
    more: "It's the crates, mainly. Pictures travel far better than I do."

  second_choice:
    about: [second_choice]
    asked: ["Which plan would be your second choice?", "If not yours, then whose?", "Whose idea could you live with?", "What's your fallback?", "Which rival scheme is least bad?", "Suppose your proposal loses", "whats your second choice"]
    when: chapter >= 2
    say: "Dex's has fire in it, at least. One could light that. But ask me what I'd settle for, darling, it's a much more useful question."
    versions:
      - when: [decision.vision != none]
        say: "It would have been Dex's, which had fire in it. One could have lit that. But we've voted, darling, and I never revive."

  grant_spend:
    about: [funding]
    asked: ["What would you spend the grant on?", "Do we need the county's money?", "Does losing the grant matter?", "How far would four thousand go?", "What's the funding for?", "Can we manage without a subsidy?"]
    when: chapter >= 2
    say: "Four thousand is lamps for the hall, or, if you ask Dex, a piece of roof the size of this floor. We'd live without it. It's being chosen that I care about."
    versions:
      - when: [chapter >= 3, flag.extension, flag.has_plan]
        say: "I had it down for lamps in the hall, and Dex for roof, and it went into the fund like a stone into a pond. But we were chosen, darling. That's what I cared about."
      - when: [chapter >= 3 or (flag.clerk_gone and not flag.extension)]
        say: "It would have been lamps for the hall, or, if you ask Dex, a piece of roof. We shall live without it. It's not being chosen that I mind."

  tv_clothes:
    about: [outfit]
    asked: ["What would you wear on television?", "Have you picked an outfit for the cameras?", "How will you dress for the broadcast?", "Which frock for the telly?", "Need hair and make-up?", "Are you camera ready?"]
    when: chapter >= 3
    say: "The green silk. No stripes, they swim, and nothing that clanks. I've had it decided since I was nine."
    more: "Bezalel goes on in whatever he's standing in, and it's maddeningly right."

  smith_envy:
    about: [jealousy]
    asked: ["Are you jealous of Bezalel?", "Do you envy him the attention?", "Should it have been you who went viral?", "Does it sting that he's the star?", "You've been upstaged", "Wish you were the famous one?", "does it bug you that bezalel got famous and not you", "does it annoy you that bezalel is the famous one", "does it bother you that bezalel is the famous one", "are you jealous that bezalel is the famous one", "are you jealous that bezalel is the one who went viral"]
    when: chapter >= 3
    say: "Sick with it. I've been to look at him twice, to see how it's done, and he isn't doing anything."
    why: "He doesn't even want it, darling. It's like watching a cat inherit an old master."

  smith_art:
    about: [blacksmithing]
    asked: ["Is blacksmithing an art?", "Does ironwork count as art?", "Is Bezalel an artist or a craftsman?", "Would you exhibit a hinge?", "Is craft as good as painting?", "Should his metalwork be on show?"]
    say: "When he does it, it's art. I put one of his hinges on a cushion once, and he took it away and hung a door on it."
    why: "Because nothing can be taken off it. I've stood there and tried."

  people_came:
    about: [queue]
    asked: ["Isn't it good that people came?", "At last we have visitors", "You got your queue", "It's never been so busy", "Isn't a crowd what you wanted?", "The place was packed", "is the queue as nice as you always imagined", "you got your queue round the fountain. is it how you pictured it?", "you were right about the queue round the fountain"]
    when: chapter >= 3
    say: "Round the fountain, just as I always said. I stood and looked at it and nearly cried. Then I saw that they all had their backs to the pictures."
    more: "A few turned round. One only needs a few."

  friends_rang:
    about: [art_world]
    asked: ["Have your city friends been in touch?", "Has the phone been ringing?", "What does the art world say about the video?", "Anyone important called?", "Has your mother seen the clip?", "Are your posh contacts impressed?"]
    when: chapter >= 3
    say: "People rang who hadn't rung for a year. They all said \"Darling, how killing\", and asked if I could get them Bezalel."
    more: "I said that he was booked until the autumn. It's the most power I've ever had."

  her_name_press:
    about: [newspapers]
    asked: ["Did the press get your name right?", "Are you in the papers?", "Were you quoted?", "Will the article mention you?", "How did they spell you?", "Did you make the news?"]
    when: chapter >= 3
    say: "I spell it for all of them, twice, and they write down \"a relative\". I buy every paper, in case."
    more: "One had me as \"Celery\". I've kept it, it's the largest type."

  fame_lasts:
    about: [blowing_over]
    asked: ["How long does this sort of fame last?", "Will it all blow over?", "Is it a flash in the pan?", "Will the tourists come back?", "What happens when they lose interest?", "Will anyone remember us?"]
    when: chapter >= 3
    say: "About as long as cut flowers. That's why one has to do something with it at once, and not stand about looking for the right vase."

  crowd_harm:
    about: [damage]
    asked: ["Do crowds damage the place?", "Are the drawings safe from the coach parties?", "Aren't the sightseers a nuisance?", "They trample everything", "What about Marcus's garden, with that mob?", "Somebody stole a cobble"]
    when: chapter >= 3
    say: "They breathe, and they take cobbles. I do mind, particularly for Marcus. But nothing ever got worn out by being left alone, and I don't call that a life."

  smith_asked:
    about: [privacy]
    asked: ["Has anyone asked what Bezalel wants?", "Is the publicity fair on the smith?", "Aren't we exploiting him?", "He hates being filmed", "Would Bezalel quit over the cameras?", "Shouldn't he be left in peace?", "do you think we're asking too much of bezalel", "does bezalel get any say in this tv deal", "has anyone asked bezalel if he wants to be famous"]
    when: chapter >= 3
    say: "He wants us all to go away, but that's the permanent collection, so it's hard to judge. No, I didn't ask. I was terrified that he'd tell me."
    why: "If he said it in so many words I should have to be a worse person to go on."

  felix_said_yes:
    about: [exclusives]
    asked: ["Are you cross with Felix for saying yes?", "Who invited the television crew?", "Whose fault was the circus?", "Did Felix ask you first?", "Why did he promise everyone an exclusive?", "Who let the reporters in?"]
    when: chapter >= 3
    say: "Felix, to everybody, without asking a soul. It's the first time that his affliction has been any use to me."

  relatives_share:
    about: [relatives_share]
    asked: ["Would you give the relatives a share?", "Could the family have the place?", "Would you hand it to the aunts?", "Are they entitled to anything?", "Why not cut them in?", "Would you let Laszlo take over?", "do we owe them anything really", "Do the relatives deserve a share?", "do you think the relatives are owed anything"]
    when: chapter >= 4
    say: "Never, while I can stand. They may come on any open day and look at it, like everybody else. They've had fifty years of chances."
    why: "Four of us can't choose a doormat. Imagine sixteen."

  laszlo_wants:
    about: [motive]
    asked: ["What does Laszlo really want?", "Why did your uncle turn up?", "Is he only after money?", "What's his game?", "Why now, after all these years?", "What did he come for?", "what do you think laszlo is after", "what do you think he's really after", "what do you think he came for"]
    when: chapter >= 4
    say: "Flats, I've always said. But a man who wants flats sends a surveyor. He doesn't bring a goose."
    more: "Bezalel saw him first that morning. I only saw the performance."
    versions:
      - {when: knows.what_he_came_for, say: "Something that he left here when he was ten. I do resent it when a villain has a childhood."}

  rude_to_him:
    about: [rudeness]
    asked: ["Were you too hard on Laszlo?", "You were sharp with your uncle", "Must you be so nasty to him?", "Couldn't you be civil to the man?", "That was rude of you", "Do you feel sorry for Laszlo?"]
    when: chapter >= 4
    say: "I was as rude as I could be at the notice. If I'm once polite to him I shall start seeing his side, and then who's to hold the gate?"
    more: "I'd have done better with a night's sleep."

  who_let_him:
    about: [invitation]
    asked: ["Who let Laszlo in?", "Did you invite your uncle?", "Why not throw him out?", "Who said he could use the kitchen?", "Who gave him the best seat?", "He makes himself at home"]
    when: chapter >= 4
    say: "Nobody gave him anything. He was at the gate by seven, and he simply behaved as though it had been arranged. It's my own method, and I'd no idea how vile it was."
    more: "One says \"Don't get up\", and walks towards the kitchen. It never fails."

  who_cracks:
    about: [bribes]
    asked: ["Which of you might Laszlo win over?", "Will the four of you stick together?", "Who's the weak link?", "Could he buy Dex?", "Is he trying to split you up?", "Would anyone take a bribe from him?"]
    when: chapter >= 4
    say: "He tries us one at a time, like door handles. Dex wants a van, Ines wants it over, and Felix can't bear a man to have cooked for nothing. I'm only open to flattery."
    more: "Stay near us. It's harder to be got at in front of you."
    versions:
      - when: [flag.laszlo_shamed, not flag.laszlo_saw_celeste]
        say: "He meant to try us one at a time, like door handles, and thanks to you he never got as far as mine. I'm only open to flattery. I expect that he had brought some."
      - when: [chapter >= 5]
        say: "He tried us one at a time, like door handles. I'm only open to flattery, and he had brought some."

  lawyer_cost:
    about: [legal_fees]
    asked: ["Can we afford a legal fight?", "What would going to law cost?", "Lawyers aren't cheap", "Where would the fees come from?", "Have you seen Pell's estimate?", "How much to buy the relatives off?", "can we afford to be sued"]
    when: chapter >= 4
    say: "More than we have, whichever we do. Mr Pell sends the figures to Ines, and I'm careful to be upstairs."
    why: "Somebody has to be able to say \"never\" with a straight face."

  laszlos_key_view:
    about: [laszlos_key]
    asked: ["What is Laszlo's old key for?", "Why was he in the forge?", "What's that apron to him?", "Did you see him poking about?", "What was your uncle looking for at dawn?", "Whose is the leather apron?"]
    when: chapter >= 4
    say: "I didn't see, I don't receive at that hour. Dex was at the gate and Bezalel was in the forge. And Marcus is of the period, if you can find him."
    versions:
      - when: [chapter <= 5, flag.laszlo_guess == right]
        say: "You're the one who guessed, darling. Something that he left here when he was ten. Fifty years in a waistcoat, and I can't keep a key for a week."
      - when: [chapter >= 6]
        say: "It all comes back to his father, doesn't it? They lived over the forge. I thought that he was measuring it, and he was visiting."
