# What Felix can be asked about the small particulars of the last three days.

conversation:
  where_is_twelve:
    about: [suspects]
    asked: ["Where has the missing picture got to?", "Who do you think stole it?", "Any idea where number twelve is hidden?", "Which of them is the thief?", "Could an outsider have broken in?", "Who do you suspect?", "Do you know who has the painting?", "who do you think has the missing picture"]
    when: chapter == 5 and flag.twelve_missing
    say: "I don't know where it is, truly, or you'd have had it out of me by now. The gate was locked, so it's one of us. Ask me about last night. I did see something, and I wish I hadn't."
    versions:
      - when: [played.twelve_returns]
        say: "It's back in its place, and nobody saw it come. I did notice what it was wrapped in. I'm going to be especially normal to them."
      - when: [flag.twelve_found]
        say: "Well, we know now, and it never went far. I'm going to be especially normal to them."
      - when: [flag.twelve_settled]
        say: "I never knew who had it, and I've decided not to wonder. I think it'll come home by itself."

  what_twelve_shows:
    about: [twelfth_picture]
    asked: ["What does number twelve show?", "What's special about that one?", "Why take that picture and no other?", "Who are the people in it?", "Describe the stolen canvas", "Is the twelfth worth more?"]
    when: chapter >= 6 or flag.twelve_missing
    say: "It's the only one with people in. All the rest are the bell by itself. We all stopped at it, with the torch, and nobody said why."
    more: "I don't think you'd take that one to sell."

  the_initials:
    about: [initials]
    asked: ["Who is T.V.?", "What do the initials stand for?", "Whose signature is on the canvases?", "Is the V for Varga?", "Was the artist a relative?", "Any guess who T.V. was?", "Who could the painter be?"]
    when: chapter >= 5
    say: "The V's one of us, don't you think? Nobody else would look at our bell that long. But I know all the birthdays, and there isn't a T."
    more: "Gran had a grey book that she used to go off with. I've been wondering."
    versions:
      - when: [chapter == 5, came_clean.marcus or secret.marcus == exposed or flag.marcus_balked == excused]
        say: "Tibor Varga. Gran's brother! One of us all along, and I never sent him a card."
      - when: [chapter >= 6]
        say: "Tibor Varga. Gran's brother, and Laszlo's father. Two letters, and it took us all that time."
      - when: [flag.found_catalogue]
        say: "Tibor Varga, the grey book says. One of us, and I've never sent him a card."

  what_amin_said:
    about: [amins_remarks]
    asked: ["What has Dr Amin told you?", "Did the valuer let anything slip?", "What did I miss with the appraiser?", "Did you overhear the expert?", "Has she said anything while I was away?", "Does the appraiser like them?"]
    when: chapter == 5
    say: "To me? \"You're in my light,\" and \"No, thank you.\" Otherwise it's all papers, she must have papers. But I did see her trying not to look pleased."
    versions:
      - when: knows.valuation
        say: "Nothing you haven't heard, it's so shaming. Forty thousand, or twice that if they stay together, like a family. All I got for myself was \"You're in my light.\""

  dex_and_the_pipe:
    about: [hammer_swing]
    asked: ["Was Dex really looking for a pipe?", "Why did Dex knock the wall down?", "Did he smash through on purpose?", "Was the hole an accident?", "Are you cross with Dex for breaking it?", "Who told him to take a hammer to it?"]
    when: chapter >= 5
    say: "He says a pipe. It was a very big hammer for a pipe. I didn't like to ask, I was just glad to be given the torch."
    why: "He'd gone very quiet, and he knew just where to stand. You don't do that for plumbing."

  would_it_mend_roof:
    about: [proceeds]
    asked: ["Would the paintings pay for the roof?", "Does this mean our money troubles are over?", "Can we afford to keep them?", "What does the find mean for the gallery?", "Are we saved?", "Do we need the cash that badly?"]
    when: chapter == 5 and decision.paintings == none
    say: "They'd pay for a good deal, if they went. Ines says we can't afford not to sell something. I thought that money would be a relief, and it's only another thing to fall out about."

  keep_one:
    about: [favourite_bell]
    asked: ["Which bell picture is your favourite?", "Would you like one for your flat?", "Is there one you'd keep for yourself?", "Which canvas do you like best?", "Would you hang one at home?", "Pick one of the forty-one", "which bell painting is your favourite"]
    when: chapter == 5
    say: "I can't leave number thirty alone. There's a face in the shine. But I wouldn't have one at home, I'd feel I had to keep it company."
    why: "He's the only one in all of them who's looking back."

  who_started_it:
    about: [blame]
    asked: ["Who started the row?", "Whose fault was the quarrel?", "Who began it?", "Who threw the first stone?", "Who's to blame for this morning?", "Who said what to whom?", "Who was fighting?"]
    when: chapter >= 6
    say: "The summons started it, really. Then it was {flag.row_sayer_name} and {flag.row_hurt_name}, turn about, and {flag.row_sayer_name} went one too far."
    why: "Everybody was frightened, and Laszlo wasn't there to shout at."
    versions:
      - when: flag.row_sayer == felix
        say: "I don't know who started it. I finished it. I said the thing to {flag.row_hurt_name}, me, in my ordinary voice."
      - when: flag.row_hurt == felix
        say: "Oh, I expect I did, by being soothing. Then Ines said what she said. She'd had a shock, you know."

  row_really_about:
    about: [cause_of_row]
    asked: ["What was the row really about?", "Why did it blow up like that?", "What set them off?", "Has this been brewing for long?", "Was that argument about the summons?", "What was all the shouting for?"]
    when: chapter >= 6
    say: "Who's given up what, and who never said thank you. Four months of it. The summons only knocked the lid off."
    more: "We've had to agree so often, you see. It has to go somewhere."

  was_it_meant:
    about: [cruel_words]
    asked: ["Was it meant, what was said at breakfast?", "Do you think it was true?", "That was a cruel thing to say", "Did she mean it?", "People say things in anger", "Can that ever be forgiven?"]
    when: chapter >= 6
    hidden: true
    say: "Oh, only for as long as it took to say. But it was a bit true, that's the trouble. You have to know somebody awfully well to hurt them like that."
    versions:
      - when: flag.row_sayer == felix
        say: "I meant it to hurt. I don't know that I meant it. I keep trying to make that be a difference."
      - when: flag.row_hurt == felix
        say: "Ines is hardly ever wrong, is she? That's what one's always admired."

  mend_it_himself:
    about: [peacemaking]
    asked: ["Can't you make peace between them?", "Get those two speaking again", "Could you patch up the quarrel?", "You're the peacemaker, do something", "Will you mediate?", "Take a message from one to the other", "How do we get them to talk?", "youre good with people, how do i get them to make up"]
    when: chapter == 6
    say: "Not this one. If I carry it, it'll arrive nicer than it left, and they'll both know. It has to be {flag.row_sayer_name}, in person. Hear them both out, and then help with the words."
    versions:
      - when: flag.row_mended
        say: "It's done, and I didn't carry a single message. I feel like a postman on Christmas Day."
      - when: flag.row_delivered or hour >= 16
        say: "It's past what I can do with a tray. There's the bus stop, and then there's the table. You'll have to say it yourself."
      - when: flag.row_hurt == felix or flag.row_sayer == felix
        say: "I can't go between, I'm one of the ends. I'm afraid it'll have to be you."

  heard_from_laszlo:
    about: [contact]
    asked: ["Have you been in touch with Laszlo?", "Has your uncle rung since the papers came?", "Did he warn you he'd sue?", "Have you talked to him lately?", "Did you know the summons was coming?", "Why not just phone him?", "did laszlo warn you the summons was coming", "has laszlo rung since the summons", "Has Laszlo rung since the summons came?", "have you heard from laszlo since the summons", "does he still ring in the mornings", "has he stopped ringing", "has he rung since the summons", "has he stopped ringing in the mornings?", "has uncle stopped ringing", "has laszlo said anything to you about the summons", "have you spoken to laszlo since the summons"]
    when: chapter >= 6
    say: "Not a word, and no warning. I've dialled all but the last number twice. It ought to be all four of us who ring, or it's just me being nice behind people's backs."
    versions:
      - when: decision.summons != none and not flag.peace_with_laszlo
        say: "Only what we've all heard. I did write a card, and it's still in my coat."
      - when: flag.peace_with_laszlo
        say: "We speak! He tells me what I'm doing wrong with an egg. It's so restful, doing it with everybody knowing."

  under_oath:
    about: [oath]
    asked: ["Would you lie to a judge?", "Could you tell a fib on oath?", "Would you commit perjury for the family?", "Will you swear to the whole truth?", "Could you bend the facts in court?", "Can you be honest when you're sworn in?"]
    when: chapter >= 6
    say: "I shouldn't mean to. But if the judge looked disappointed I don't know what I mightn't say. It's much better that I'm not asked."
    why: "\"Nothing but the truth\" is the part. I always put in a little something."

  if_we_lose:
    about: [losing_the_case]
    asked: ["What happens if we lose the case?", "Could we end up with nothing?", "Can we afford to go to law?", "Will the building be sold?", "Is the judge likely to find against us?", "How much will this lawsuit cost?"]
    when: chapter == 6
    say: "If we fight and lose, it's sold, and I don't think there's much over. Ines has worked it out. It all hangs on whether Tibor left anything in writing."
    versions:
      - when: flag.release_pinned
        say: "I don't think we can lose, with that paper. It's only a question of how much we want to win."

  four_names:
    about: [deadline]
    asked: ["What if somebody won't sign the answer?", "When is the court's deadline?", "Do we need all four signatures?", "What has to be done by tomorrow?", "Will you sign the reply?", "Can three of you answer it?", "what if we only get three signatures"]
    when: chapter == 6 and decision.summons == none
    say: "Oh, don't. It's all four names, there by nine tomorrow, or he wins without getting up. Three won't do. I've put out four nice pens."
    more: "They all work. I've been round the back of an envelope with each."

  where_bus_goes:
    about: [destination]
    asked: ["What if the bus takes one of you?", "Could the other three manage?", "Where would they even go?", "What do we do if somebody walks out?", "Is this the end of the family?", "Would they ever come back?"]
    when: chapter == 6 and not flag.row_mended
    say: "Then there are three names, and it needs four. But it isn't that. People in this family go off for a bit, and it's fifty years."
    why: "Nobody ever decides not to come back. They just wait to be asked, and we all wait to ask."

  after_the_case:
    about: [laszlo_now]
    asked: ["How did Laszlo take the result?", "Did you make it up with your uncle afterwards?", "Have you shaken hands with him?", "Are there hard feelings now the case is over?", "Is Laszlo still angry?", "Do you feel sorry for him now?"]
    when: chapter == 7
    say: "Nobody's shaken hands, not so as to mean it. It's over on paper, and he's still a mile off by himself. Somebody ought to go round."
    more: "Marcus, I think. With company."
    versions:
      - when: [flag.signed_against_odile]
        say: "Badly, I think, until you and Marcus went round. Now it's made up, and I haven't even seen him. I shall go to shake hands, and overshoot."
      - when: [flag.title_safe, played.different_message, not flag.signed_against_odile]
        say: "It's over on paper, and he's had Marcus on the step, which is more than he had. It isn't made up, though. I think he's waiting to have it from the house."
      - when: [flag.peace_with_laszlo]
        say: "We've made it up, properly. I went to shake hands and overshot, and he was very decent about it."
      - when: [not flag.title_safe]
        say: "He's won, and I don't believe he's enjoying it. I haven't shaken his hand. I would, that's what's so awful."

  who_won:
    about: [outcome]
    asked: ["Did we win the case?", "What did the judge decide?", "Is the lawsuit over?", "Who owns the place now?", "What was in the solicitor's note this morning?", "Have we lost the building?"]
    when: chapter == 7
    say: "It's over, and the building's ours. I've been going round patting it."
    versions:
      - when: not flag.title_safe
        say: "Well, we came second. It's to be sold, unless we buy Laszlo out by tonight. I keep saying it in different voices."

  who_offered:
    about: [his_letter]
    asked: ["Who wrote to you this week?", "Have you had an offer?", "What was in your envelope?", "Has somebody offered you work?", "Is it a new job?", "Who's tempting you away?", "Whose flat is it?", "who's offering you a flat on the coast", "who's the friend with the flat, is it real", "who is the friend with the flat", "whose flat is it on the coast", "what was in your letter this week?", "is somebody trying to tempt you away too", "who's the friend going abroad"]
    when: chapter == 7
    hidden: true
    say: "It isn't a job, nobody's gone that far. It's only something from a friend. Talk to me when the others aren't by."
    versions:
      - when: played.felixs_way_out
        say: "A friend who's going abroad. It isn't a job, just a flat over a chemist's, on the coast, where I wouldn't know a soul."

  packed_yet:
    about: [packing]
    asked: ["Have you started packing?", "When would you move?", "Is your suitcase ready?", "Have you made up your mind about going?", "Have you given notice on your flat?", "Are your bags packed?", "when do you move to the coast", "when would you move to the coast"]
    when: chapter == 7
    hidden: true
    say: "Not a sock. It would look so rude, before we've even had tonight."
    versions:
      - when: played.felixs_way_out and flag.felix_tempted
        say: "Not packed. I've made a list, and it's very short. I was rather excited by how short."
      - when: played.felixs_way_out
        say: "I got the case down and left it on the landing, where it could be asked about."

  who_does_birthdays:
    about: [replacement]
    asked: ["Who would do your job if you went?", "How would we manage without you?", "Who'll make the tea when you've gone?", "Who keeps the peace if you move away?", "Could anybody replace you?", "Who'd remember the birthdays?", "who would do the birthdays if you went", "who will do the door if you go", "who will do the birthdays", "who would do the birthdays", "whos going to answer the door if you go", "who will lay the table when youre gone", "who would answer the door if you went", "who does the birthdays if you go", "who would answer the door without you"]
    when: chapter == 7
    hidden: true
    say: "I'd leave the birthday book with Ines, and they'd all be on time. The rest isn't really a job. They might have to talk to each other."
    more: "I can't decide if I'd want it to go well."

  others_letters:
    about: [their_letters]
    asked: ["Do you know what the others' letters say?", "Is anybody else thinking of leaving?", "Has Celeste had an offer too?", "Will Ines go?", "Is Dex moving on?", "Do your cousins know about your letter?", "do you know what was in the other three letters", "do you know about the others letters"]
    when: chapter == 7
    say: "We've all had post, and nobody's said a word, not even to me. I don't know what's in theirs. They might tell you, one at a time."
    why: "I haven't liked to ask. Well, they'd ask back."

  miss_you:
    about: [goodbye_to_felix]
    asked: ["I'd miss you, Felix", "I will miss you if you leave", "It wouldn't be the same without you", "You'd be missed", "I hope you stay", "I don't want to lose you", "Promise you'll keep in touch", "i should have said you'd be missed. you would be", "i would notice if you went", "of course we'd notice if you went", "we would all notice if you left", "you would be missed, i should have said so", "id notice if you left"]
    when: chapter >= 6
    hidden: true
    say: "Would you? Say it again, I wasn't ready. I'd write, you know. You'd be sick of me by the second post."
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: "That's kind. I hadn't had that impression."

  did_all_right:
    about: [well_done]
    asked: ["We did all right, didn't we?", "We've come a long way", "I'm proud of you four", "We made it to spring", "Not bad, for six months", "Odile would be proud of you"]
    when: chapter == 7
    say: "We're all still here, and nobody in the bakery had March. A lot of that's you. I've been meaning to say it when it wouldn't sound like me."
    more: "There. Did it? I tried to say it with no top on."

  last_evening:
    about: [last_council]
    asked: ["Are you nervous about the last meeting?", "What happens after tonight?", "What will you do tomorrow?", "Is this really the end?", "How will this evening go?", "What comes next for us?"]
    when: chapter == 7
    say: "I don't know, and I usually do, by teatime. Tomorrow I shall put the kettle on and see how many cups it is."
    more: "I'm going to have an opinion tonight. I've been warming it up."
