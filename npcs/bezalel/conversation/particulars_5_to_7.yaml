# The particulars of the last three chapters: the paintings, the row, the court and what comes after.

conversation:
  why_forty_one:
    about: [repetition]
    when: [chapter >= 5]
    asked: ["Why paint the same bell forty-one times?", "Why would a man do one subject over and over?", "41 of the same picture, why", "Was the painter obsessed?", "Didn't he get bored of it?", "Why never anything else?", "Are they all identical?", "why always the same bell"]
    say: Not got it right yet. Only reason anyone does a thing again. No two the same.
    why: Made ten thousand nails. Understand him.
    more: Or real one's out of reach. Work from the pattern.

  no_crack:
    about: [missing_crack]
    when: [chapter >= 5]
    asked: ["Is that Agnes in the pictures?", "Is it the courtyard bell he painted?", "Why did he leave out the crack?", "Which bell is in the paintings?", "the painted one isn't broken", "Are they of our own bell?", "is it the cracked bell in the yard he was painting", "is it the cracked bell he painted", "is it the cracked bell in the yard that he kept painting", "is the bell in the paintings the one in the yard", "is it our bell in the pictures", "is it agnes in all the paintings", "is it always that cracked bell he painted"]
    say: That's Agnes. Know the shoulder. No crack, though, in any. Painted her as she was meant.
    why: Guessing. Man who'd poured metal would want to.

  best_picture:
    about: [favourite_painting]
    when: [chapter >= 5]
    asked: ["Which of the forty-one do you like best?", "Have you a favourite among the bell pictures?", "Would you want one for yourself?", "pick the finest canvas", "Which would you hang at home?", "Is the last one the best?", "which of the forty one is the best", "which of his paintings do you like best", "which is the best of the forty one", "which of the forty one is your favourite", "which painting is the best"]
    say: Last one. Fewest strokes. Wouldn't take it. Belongs with the other forty.
    why: Stopped showing he could.

  makers_mark:
    about: [signing]
    asked: ["Do you sign what you make?", "Have you got a maker's mark?", "Do you put your name on your work?", "where's your stamp", "How would anyone know a piece was yours?", "Do you initial the frames?"]
    say: Punch mark. Small B, underneath. Only on what's right.
    why: So they know who to bring it back to.

  big_order:
    about: [rush_job]
    asked: ["Could you do a big order in a hurry?", "Can you make forty hooks by the weekend?", "How fast can you work?", "How many could you turn out in a day?", "I need a batch of brackets by Friday", "can you meet a deadline"]
    say: Hooks, brackets, twenty a day. Frames, two days each. Doesn't go faster for asking. Four names on the order first.
    why: Hurry's in the piece for ever after.

  who_took_twelve:
    about: [his_suspect]
    when: [chapter == 5, flag.twelve_missing]
    asked: ["Who do you suspect of taking the picture?", "Was it Dex who stole it?", "Could it have been an outsider?", "Where might the missing one be hidden?", "Should we call the police?", "Why didn't you stop the thief?", "you know who's got twelve don't you"]
    say: Not guessing. Didn't look. Somebody of the house, knew the way. No police. Burglars don't sit an hour.
    leads_to: [twelve_night]
    versions:
      - when: [flag.twelve_settled]
        say: That's settled. Not going over it. Never was a police matter.

  why_up:
    about: [sitting_up]
    when: [chapter == 5, flag.twelve_missing]
    asked: ["Why were you awake at two?", "Why did you stay in the forge all night?", "Were you guarding the paintings?", "Can anyone vouch for you?", "what's your alibi", "Why hadn't you gone home?", "why were you sitting up all night", "why were you up so late", "why were you sitting up", "why were you up at two", "why did you sit up", "why were you watching felix all night", "why did you sit up all night", "why were you sitting up in the first place", "what keeps you up at two", "why do you sit up at night"]
    say: Hole in the wall, forty-one pictures behind. Sat up in the forge. Felix could see me from the yard.
    why: Somebody should have. Fat lot of use.

  knew_they_were_there:
    about: [foreknowledge]
    when: [chapter >= 5]
    asked: ["Did you know the paintings were there?", "Had you seen these pictures before?", "Who hid them in the storeroom?", "How long have they been walled up?", "Why were they hidden?", "you don't seem surprised by them", "did you know about the paintings", "did you know what was behind the wall", "did you know what was behind it all along"]
    say: Won't say. Not the same as don't know. Gave my word to somebody.
    more: Always a docket.
    versions:
      - when: [secret.bezalel == confessed or secret.bezalel == exposed]
        say: Knew. You know I knew. Her orders. Seventeen years behind my bricks.
        leads_to: [why_she_bought, building_it]

  are_we_rich:
    about: [prospects_of_money]
    when: [chapter >= 5]
    asked: ["Will the paintings save the gallery?", "Are we rich now?", "What does the find mean for us?", "Would the pictures pay for the roof?", "are our money troubles over", "What if the papers don't turn up?"]
    say: Not rich. Sold, with papers, they'd do the roof. No papers, no price. Kept, they're one more thing to keep dry.
    why: Never saw a windfall that wasn't a job.
    versions:
      - when: [flag.paintings_sold]
        say: Brought money. Money goes. Pictures would have stayed.
      - when: [decision.paintings != none]
        say: Not rich. Helps or doesn't, Ines has the sum. Roof's still there.

  ceiling:
    about: [safe_hanging]
    when: [chapter >= 5]
    asked: ["Is the storeroom ceiling safe?", "Will the damp get at the bell pictures?", "Did Dex damage anything with the sledge?", "Where should the canvases be stored?", "will the rest of the wall come down", "Are the paintings in good condition?", "is that ceiling going to come down"]
    say: Came out without a spot. Wall held nothing up. Worry's overhead. Any ceiling they go under wants going over first.
    why: Water's like rust. Best piece first.

  row_about:
    about: [cause_of_the_row]
    when: [chapter >= 6]
    asked: ["What was the row about?", "Who started the argument?", "What was said at breakfast?", "Who fell out with whom?", "Why is nobody speaking?", "Whose fault was the quarrel?", "what happened in the kitchen"]
    say: Summons came. All frightened. One hit the nearest, where it would hurt. Words, get from the two of them. I don't carry them.
    why: Known each other since small. Know where the thin place is.
    versions:
      - when: [flag.row_mended]
        say: Summons came, one hit the nearest. Mended since. Not picking at the weld.

  you_talk_to_them:
    about: [going_between]
    when: [chapter == 6]
    asked: ["Will you have a word with the two of them?", "Could you make the peace?", "They might listen to you", "Should I apologise on their behalf?", "Can't you knock their heads together?", "Who should say sorry first?", "would you go talk to dex, he listens to you", "can you stop celeste going", "would celeste listen to you", "go and say oi to celeste, it might work", "can you talk some sense into dex", "would you have a word with dex, he listens to you"]
    say: Not me. I'd say "Well." Who swung says sorry. Nobody can do it for them. You get both ends ready.
    versions:
      - when: [flag.row_mended]
        say: No need now. It's took. Leave it to cool.

  meant_it:
    about: [meaning_it]
    when: [chapter >= 6]
    asked: ["Was that insult really meant?", "Was it true, what got said?", "Are they sorry, do you think?", "Can something like that be forgiven?", "did they go too far", "Will they ever speak again?"]
    say: Meant it for about a second. Had some truth in, or it wouldn't have gone in. Mendable. Not by waiting.
    versions:
      - when: [flag.row_mended]
        say: Meant it a second. Sorry all day. Speaking now. That'll do.

  mended_strong:
    about: [mends]
    asked: ["Is a repair ever as strong as the original?", "Does a mended thing hold?", "Will it break in the same place again?", "Can things go back to how they were?", "are you stronger where you've been broken", "Do cracks always show?"]
    say: Good weld, as strong. Thicker there. Never the same, and it shows. Bad weld's worse than the break.
    why: People put weight on it.
    leads_to: [welding]

  if_one_goes:
    about: [one_short]
    when: [chapter >= 6]
    asked: ["What happens if one of them leaves?", "Could three run the place?", "What if somebody won't sign?", "Who'd do their job if they went?", "what if we miss the nine o'clock deadline", "Can we manage a cousin short?", "what happens to the vault if one of them leaves with their key"]
    say: Can't. Four names, four keys. Three's the same as none. Jobs you could share out. Not that.
    why: Built it that way. To order.

  been_in_court:
    about: [courts]
    asked: ["Have you ever been in court yourself?", "Ever been sued?", "Been in trouble with the law?", "Would you give evidence?", "have you ever stood before a judge", "Were you ever arrested?", "Would you be a witness for us?", "ever been to court"]
    say: Once. To fix the rail of the dock. Never sued, never charged. Call me, I'll say what's so. Mightn't suit you.
    more: Good rail. Nobody's got out.

  laszlo_wronged:
    about: [laszlos_grievance]
    when: [chapter >= 6]
    asked: ["Is Laszlo in the right after all?", "Was Tibor cheated?", "Do you feel sorry for Laszlo?", "Did you know he was Tibor's son?", "why does he hate us so much", "Was Odile unfair to her brother?"]
    say: Didn't know whose son. Rights of it, before my time. Boy lost his home at ten. That's so, whatever paper says.
    why: Man doesn't smell an apron for money.
    more: Gardener was here. Go gently.

  friday_rent:
    about: [forge_as_price]
    when: [chapter >= 6]
    asked: ["Would you chip in for the court case?", "Could you lend the gallery money?", "Would you put your savings in?", "Will you help buy Laszlo out?", "can you spare anything for the fund", "Would you pay to keep the place?", "Would you pay a year's rent to fund the settlement?", "Ines wants money from the forge", "Do you mind being charged for the lawsuit?", "Could you afford a levy?"]
    say: "Would. Got a sock. Comes to the building, it's there. Rather be asked than voted on, though."
    why: Same money. Different thing.

  verdict_fair:
    about: [fairness]
    when: [chapter == 7]
    asked: ["Was the ruling fair?", "Do you agree with the judgment?", "Was justice done?", "Did the court get it right?", "is it a just verdict", "Are you happy with how the case ended?", "Can we appeal?"]
    say: Fair on what the court was shown. Wasn't shown much. Not sealed till tonight. Find paper, or find money.
    leads_to: [the_verdict]
    versions:
      - when: [flag.title_safe, decision.summons == contest or decision.summons == deadlock]
        say: Right, by the paper. Hard on the son. Square and fair aren't the same tool.
      - when: [flag.title_safe]
        say: Never came to a ruling. Claim's withdrawn. Fairer than a judge would have got it.

  who_minds_fire:
    about: [fire_while_away]
    asked: ["Who minds the fire when we're all out?", "Who kept the forge going during the court case?", "Did you go to the hearing?", "Who covers for you when you're away?", "does anybody else tend the hearth", "Did the fire stay in while we were gone?"]
    say: Me. Don't go anywhere. Courts, outings, I stop here. Bank it, it does nine hours.
    why: You all come back, wants somebody in. Like a fire.

  will_they_go:
    about: [staying_or_going]
    when: [chapter == 7]
    asked: ["Will the cousins stay?", "Do you reckon they'll take those offers?", "Are they going to leave us?", "Which of them is likeliest to go?", "think they'll stick around", "Should I beg them to stay?", "Should I let them go?", "do you think all four will stay", "who do you think will leave", "do you think theyll stay", "which of them do you think will leave"]
    say: Don't know. Want to, I think. All four at heat, waiting to be asked. Ask. Don't beg.
    why: All carrying their keys. Don't carry a key to a place you've left.
    leads_to: [four_letters]

  his_letter:
    about: [offer_to_him]
    when: [chapter == 7]
    asked: ["Have you had a letter too?", "Has anyone made you an offer?", "Did you get any post this week?", "Is somebody trying to poach you?", "would you take a job elsewhere now", "Are you leaving as well?", "has anyone sent you a job offer"]
    say: Coal bill. No offers. Wouldn't take one. Here till they take the floor.
    leads_to: [if_sold_up]
    more: "Coal's gone up. That's my news."

  successor:
    about: [successor]
    asked: ["Who takes over the forge after you?", "Who'll be smith when you're gone?", "Will Dex inherit the anvil?", "Who does your job if you stop?", "is there anyone to follow you", "Who will you leave the forge to?", "Does the trade die with you?", "who will keep the fire in after you", "would you leave the forge to dex", "who gets the forge after you", "who gets your tongs when you stop"]
    say: Forge isn't mine to leave. Tools are. Nobody down for them. Boy could, if he'd stand still seven years.
    why: Got the hands. Rest is turning up.
    more: Not told him. Don't you.

  if_it_opens:
    about: [after_the_vault]
    when: [chapter == 7]
    asked: ["What will you do when the vault opens?", "Are you nervous about the locks tonight?", "What if the bolt sticks?", "Are you excited to see inside?", "big night for you", "Have the locks ever been tried?"]
    say: Bolt won't stick. Hands might. I'll be listening, not looking. What's in it's theirs. The noise is mine.
    more: Not nervous. Oiled them three times.

  what_now:
    about: [what_comes_next]
    asked: ["What happens now?", "Where do we go from here?", "What comes after all this?", "So what's next for the place?", "What will tomorrow bring?", "and then what"]
    say: They talk. They vote, all four or nothing. I light the fire. Same after, whichever way.
    leads_to: [advice]
    versions:
      - when: [chapter == 7, flag.title_safe]
        say: Tonight they say if they're stopping. Then keys, if they're fit to. Tomorrow, fire.
      - when: [chapter == 7]
        say: Tonight it's bought back or it's gone. Tomorrow I come in, regardless. See who stops me.

  odile_proud:
    about: [her_verdict]
    when: [chapter >= 6]
    asked: ["Would Odile be proud of them?", "Did her plan work?", "Have we done right by her?", "Is this what she wanted?", "would their gran be pleased with us", "Did I keep my promise to her?"]
    say: Wouldn't say so. Wanted them in one room, having it out. Got that. She'd run her thumb down it. Don't think she'd send it back.
    why: It's not finished. She never minded not finished.
