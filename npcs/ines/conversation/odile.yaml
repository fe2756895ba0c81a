# Ines on Odile: her ways, her illness and death, and what she left.

conversation:
  her_character:
    about: [her_character, odile]
    asked: ["What was Odile like?", "Describe your grandmother", "What sort of woman was she?", "Tell me about your gran", "Was she difficult?", "Was Odile kind to you?", "What did you think of her?"]
    say: Rude, and right four times in five, with no working shown. She'd insult my shoes, and next morning there would be a hot-water bottle on the office chair, and nobody had put it there.
    why: She couldn't bear to have it traced to her. I think that she regarded kindness as a sort of fraud.
    more: I spent two years trying to find her method. I've had to conclude that she just looked at things.
    leads_to: [missing_her, her_and_money, best_memory]
    versions:
      - when: mood.ines == wary
        say: You had nineteen years' access to the original.

  first_name:
    about: [first_name, odile]
    asked: ["Why do you call her Odile?", "Why don't you say Gran?", "What did you call your grandmother?", "Did she have a nickname for you?", "Why did she call you the auditor?", "Isn't it cold, using her first name?"]
    say: I call her Odile because that's who the envelopes were addressed to. I started at eight. She called me the auditor, and we both felt it was more businesslike.
    why: The others had "Gran" and "Grandmother". I wanted one that wasn't already allocated.
    more: The other word does slip out, if I'm startled. Please disregard it.
    versions:
      - when: [mood.ines == wary]
        say: "It was her name."

  opening_post:
    about: [post, odile]
    asked: ["Did you really do her post at eight?", "How did you start helping with her mail?", "What did you and Odile do together?", "Why did she open letters with secateurs?", "What did she teach you?", "Were you her little secretary?", "what was it like doing her post when you were eight", "did you really do her post when you were eight", "did you like doing her post when you were eight"]
    say: We did the post. Every morning in July, from when I was eight. She cut the tops off with the secateurs, and I sorted it into bills, bores and later. It's where I learned everything, mostly by contrast.
    why: I'd come in to lodge a complaint about the others, and she said that if I was going to stand there I could be useful.
    more: She sometimes took off the top line as well. We paid one man for years without knowing who he was.
    leads_to: [her_and_money]

  her_and_money:
    about: [wellington, odile]
    asked: ["Was Odile any good with money?", "Why is the cash kept in a wellington?", "How did she pay the bills?", "What state were her finances in?", "Tell me about the boot", "Was your grandmother wealthy?", "was odile bad with money"]
    say: She had no money, and was very good at not being told so. Petty cash went in the left wellington, and bills went on the floor. She paid whoever she'd last felt sorry for.
    why: Why the left? She said that a burglar would try the right.
    more: The infuriating thing is that the boot always balanced.
    leads_to: [was_she_vague]

  was_she_vague:
    about: [her_mind, odile]
    asked: ["Was Odile's mind still sharp?", "Was she getting vague?", "Did she have dementia?", "Was your gran confused towards the end?", "Had she become forgetful?", "Did she lose her marbles?"]
    say: She was never vague. She could quote what you'd said in 2009, verbatim, and what you had been wearing to say it.
    why: It was her chest that was ill. The rest of her was furious about it.
    more: She read upside down, too. One couldn't leave anything on a desk.
    versions:
      - when: [variant.ines == nought, secret.ines == confessed or secret.ines == exposed]
        say: She was never vague. Not for one minute. Ask me as often as you like, I need the practice.
      - when: variant.ines == nought
        say: (She looks for something in the folder.) It has been said that she was. She was eighty-three. I don't think that I should be the one to give an opinion.
        more: I've said that I'd rather not.

  her_illness:
    about: [death, illness, odile]
    asked: ["How did Odile die?", "What was wrong with her?", "When did your grandmother pass away?", "How long was she ill?", "What was the cause of death?", "Was it the smoking?", "How old was she when she died?"]
    say: Her chest, after sixty years of cigarettes. She was first admitted on the third of March, and came home in July. She died on Saturday the twenty-eighth of September, at ten past five in the morning, aged eighty-three.
    why: I did once present her with the total for them. She said that it seemed very reasonable.
    more: I can do it as dates. If you want it any other way you'll have to ask Marcus.
    leads_to: [at_the_end, the_hospital]
    versions:
      - when: mood.ines == wary
        say: Her chest. The twenty-eighth of September. It's on the certificate.

  the_hospital:
    about: [hospital, odile]
    asked: ["What was it like at the hospital?", "Did you visit her on the ward?", "Why did she come home?", "Why was her bed in the kitchen?", "What did the doctors say?", "Did she discharge herself?"]
    say: Ward Two, six miles each way. She hated it, the ceiling particularly. She came home in July against advice, and had the bed put in the kitchen, so as not to miss anything. She had sixty-five nights there.
    why: Her position was that she wouldn't die anywhere with a rota.
    more: I still have the car park tickets. They aren't claimable. I've just got them.
    versions:
      - when: mood.ines == wary
        say: I drove there and I drove back. I'd rather leave it at the mileage.

  at_the_end:
    about: [deathbed, odile]
    asked: ["Were you there when Odile died?", "Who was with her at the end?", "Did she suffer?", "Was it peaceful?", "How did you hear that she had gone?", "Where were you that Saturday morning?", "were you there when she died", "where were you in odiles last few days", "were you with her when she died", "were you in the room when she died", "where were you the friday she died", "were you here the night she died", "were you here when she was dying"]
    say: I wasn't there. Marcus was. That week I'd done Monday to Thursday, and on the Friday he sent me to bed. He says that she was asleep and it was easy, and he's a very poor liar, so I accept it.
    why: I had put the milk in the filing cabinet. He felt that it was time.
    more: I don't want to go further into that night, if you don't mind.
    leads_to: [last_time, her_last_words]
    versions:
      - when: mood.ines == wary
        say: I was not. Marcus was. Apply to him.

  her_last_words:
    about: [last_words, odile]
    asked: ["What were Odile's last words?", "Did she say anything before she died?", "Did she really talk about light?", "What was her final remark?", "Is Celeste right about her dying words?", "Did she have any parting wisdom?", "what were odiles last words to you", "did she say anything at the end"]
    say: I wasn't present, so I can't certify them. Celeste has something about light. Marcus was in the room, and hasn't published.
    why: If it was about light, it will have been that someone had left one on.
    more: I haven't asked him. So long as I don't, there's one more thing of hers still to come.
    versions:
      - when: [mood.ines == wary]
        say: "I wasn't present. Ask Marcus, if he'll have you."

  last_time:
    about: [goodbye, odile]
    asked: ["When did you last see Odile?", "Did you get to say goodbye?", "What was your last conversation with her?", "Is there anything you wish you'd told her?", "When did you two last speak?", "Did you say farewell to your gran?"]
    say: On the Friday, before I went to bed. I straightened the things on her table, and told her that the oil had been ordered.
    confide: On the Friday. I told her that the oil had been ordered. That's what I said to her, that's the final entry. I had other things, but I thought I'd do them when I was less tired.
    why: I thought that it would be a weight off her mind. I don't suppose that it had ever been on it.
    more: It came on the Monday. I had to sign for it.
    versions:
      - when: mood.ines == wary
        say: On the Friday. It was private.

  the_funeral:
    about: [funeral, odile]
    asked: ["How was the funeral?", "Who came to the service?", "Did you cry at the burial?", "Who arranged her send-off?", "What happened at the church?", "Did her children attend?"]
    say: It rained, and the church was full. I made the arrangements, so I spent it counting chairs. Her four children came, and all left that night. We were handed our keys at the graveside, like people hiring a car.
    why: If I'd stopped counting I should have had to be at it.
    more: Mr Pell cried. I remember thinking, someone's doing that, good, and ticking it.
    leads_to: [the_eulogy, her_grave]
    versions:
      - when: [mood.ines == wary]
        say: "Wet. You attended."

  the_eulogy:
    about: [eulogy, funeral]
    asked: ["Why did you correct the eulogy?", "Why did you say fifty?", "You interrupted Celeste's speech in church", "Was it sixty years or fifty?", "That was rude, heckling over the coffin", "Has Celeste forgiven you for the funeral?", "why did you correct the eulogy in front of everyone", "what did celeste get wrong in the eulogy", "what did you correct in the eulogy", "did you seriously correct the eulogy out loud"]
    say: She said that Odile had run the gallery for sixty years, and it was fifty. I didn't decide to. I heard somebody say it, in a carrying voice, and everyone was looking at me.
    why: It was the last thing that was ever going to be said about her with her there. I wanted it to be right.
    more: It was a good eulogy. I haven't told Celeste that, and she hasn't let it drop.
    versions:
      - when: mood.ines == wary
        say: It was fifty.

  her_grave:
    about: [grave, odile]
    asked: ["Where is Odile buried?", "Do you visit her grave?", "Why is there no headstone?", "What will the gravestone say?", "Have you been up to the cemetery?", "Do you take her flowers?"]
    say: At the top of the churchyard. There's no stone yet; the wording needs four votes. I go up sometimes, to check that it's being maintained.
    confide: At the top of the churchyard, with no stone yet. I go up at the month end and tell her the figures. She never listened before, so it's much the same.
    why: The mason charges by the letter, and Celeste's draft has a semicolon in it.
    more: Mine is her name and the dates. I've been told that it's cold. I can't think of anything more enormous.
    versions:
      - when: [mood.ines == wary]
        say: "At the top of the churchyard. I go by myself."

  missing_her:
    about: [grief, odile]
    asked: ["Do you miss Odile?", "Did you love her?", "How are you coping with the loss?", "Are you grieving?", "Have you cried?", "Were you close to your grandmother?", "I'm sorry about your gran", "were you close to odile", "do you miss her"]
    say: "I loved her, and I miss her. It isn't constant. It's more like a standing order: I forget, and then it goes out."
    confide: I loved her very much. I keep putting things aside to ask her. There's a tray. I know that she isn't going to, but I can't think where else they'd go.
    why: She's the only person who ever found me funny on purpose.
    more: Please don't be nice to me just now. I have things to finish.
    leads_to: [did_she_love_me]
    versions:
      - when: mood.ines == wary
        say: That's not something I'm prepared to go through with you.

  did_she_love_me:
    about: [affection, odile]
    asked: ["Was Odile fond of you?", "Did she love you back?", "Was she proud of you?", "Did she ever thank you?", "She thought the world of you", "Did your grandmother appreciate what you did?", "did she ever thank you for doing the books"]
    say: She never said so. She asked if I'd eaten, on average twice a day. I've been told that that counts, but by Felix.
    why: She didn't give receipts for anything.
    more: She kept my school reports. I found them in the floor, at the right depth. But then she kept everything, so it proves nothing, and I've read them twice to see if they're thumbed.
    leads_to: [her_favourite, doorpost_word]
    versions:
      - when: mood.ines == wary
        say: I have no figures for that.

  her_favourite:
    about: [favourite, odile]
    asked: ["Who was Odile's favourite grandchild?", "Were you her favourite?", "Which of you did she like best?", "Did she play favourites?", "Did she prefer Celeste?", "Did she treat you all equally?"]
    say: Dex, by a small margin, then whoever had just left. I kept a chart one summer. Each of the others thinks that it was one of the others.
    why: He never wanted anything from her except to be let near the gutters.
    more: I came third, but very consistently.
    versions:
      - when: [mood.ines == wary]
        say: "It wasn't me. Did you need that stated for the record?"

  best_memory:
    about: [memory, odile]
    asked: ["What's your best memory of Odile?", "Tell me a story about her", "What do you remember most about your gran?", "Did she ever make you laugh?", "What was your happiest time with her?", "Share an anecdote"]
    say: When I was ten I found that the coal merchant had overcharged her by six dollars. She put on her hat, walked me across the square, stood me on his counter and said, "Tell him." She didn't say another word. We had the six dollars in ice cream.
    why: She didn't check it first. She just put on her hat.
    more: I was sick afterwards. It didn't affect the result.
    versions:
      - when: mood.ines == wary
        say: I'm keeping those.

  our_quarrels:
    about: [quarrels, odile]
    asked: ["Did you and Odile argue?", "What did you two fight about?", "Were you ever angry with her?", "Did she ever shout at you?", "Did you fall out with your grandmother?", "Did she take your financial advice?", "did you and odile argue about money"]
    say: Every Monday, about charging at the door. I'd give the figures, she'd say "No", and we'd have toast. She never took one piece of my advice, and she never let me skip any.
    why: She said that if people paid they'd feel obliged to like it.
    more: I was angry with her once or twice in earnest. It's still outstanding, and I have no forwarding address.
    leads_to: [door_charge]
    versions:
      - when: [mood.ines == wary]
        say: "On Mondays. It was between the two of us, and it still is."

  her_husbands:
    about: [husbands, grandfather, danish_painter, odile]
    asked: ["Was Odile married?", "Who was your grandfather?", "Tell me about the dentist", "What happened to her husbands?", "Who was the conductor?", "Did she have lovers?", "who was gran married to"]
    say: Twice. A dentist, 1961 to 1972, who was my grandfather, and then for four years a man who meant to be a conductor, who was Dex's. Both are dead. A Danish painter stayed for 1978, but he isn't in the accounts.
    why: I asked why they ended. She said, "They were finished."
    more: I'm said to take after the dentist. I've yet to hear it offered as a credit.
    leads_to: [her_children]

  her_children:
    about: [her_children, lisbon, canada, new_zealand, odile]
    asked: ["Why didn't Odile's children inherit?", "Was she a good mother?", "How many kids did she have?", "Who are Judit, Peter and Kati?", "Why did it skip a generation?", "How are you four related?"]
    say: "She had four: Judit, Peter, my father Anton, and Kati. They had one each, which accounts for us. They were offered the place, and declined from Lisbon, Canada, Scotland and New Zealand. You can infer the sort of mother she was from the mileage."
    why: She was better at it with a generation in between, like a glove.
    more: My father isn't bitter. He just won't have burnt toast in the house.
    leads_to: [my_parents]

  her_birds:
    about: [drawings, birds, odile]
    asked: ["What do you think of Odile's bird drawings?", "Was she a good artist?", "Which sketch is your favourite?", "How many drawings are there?", "Did your gran paint?", "Why did she draw birds?"]
    say: There are forty on my list, all birds. I'm not qualified to say if they're good. They have the right number of toes, and each of them looks as if it has just been told something.
    why: She said that they were the only sitters who left before she was tired of them.
    more: I like the owl. It has clearly read the small print.
    leads_to: [the_seascapes]

  why_a_gallery:
    about: [founding, odile]
    asked: ["Why did Odile start the gallery?", "When did this place open?", "What's the history of the building?", "Why did the foundry close?", "Did they really make bells here?", "How did a foundry become a museum?"]
    say: It made bells for two centuries, and then people had enough bells. They don't wear out; it's a flaw in the business. She opened it as a gallery in 1974, and it hasn't paid in any year since.
    why: I don't know why pictures. The papers for 1974 are very thin, for someone who kept everything.
    more: Fifty consecutive losses. In its way it's the steadiest concern I've ever seen.
    versions:
      - when: came_clean.marcus or secret.marcus == exposed
        say: It made bells for two centuries, and in 1974 three sisters voted to stop, and their brother left. She filled it with pictures the same year. I used to think that it was a business decision, and wonder why it was such a bad one.

  why_this_will:
    about: [her_reasons, odile]
    asked: ["Why did Odile leave it to all four of you?", "Why did she write such a will?", "What was she thinking?", "Did you know what she had planned?", "Should she have left it to you?", "Is the inheritance fair?"]
    say: I don't know why. I sat across a desk from her for two years, and I first heard of it at the reading. Equal quarters is fair, arithmetically. I had thought that there might be a sentence about the two years.
    why: She never did anything by accident, so it has a purpose. I have the whole of the working, and not the question.
    more: Marcus looks at the ground whenever it comes up. I'd be nice to Marcus.
    leads_to: [all_four_agree]
    versions:
      - when: came_clean.marcus or secret.marcus == exposed
        say: Because she once won three to one, and it cost her a brother. So she made it impossible for any of us to win. It's four hundred and six pages of not saying sorry.
        more: I called it a machine for doing nothing. I'd like to withdraw that.

  she_would_say:
    about: [her_opinion, odile]
    asked: ["What would Odile say if she could see us?", "What would she make of all this?", "Would your gran approve?", "What would she have wanted?", "She'd be turning in her grave", "What would your grandmother do now?"]
    say: She'd ask who had moved her chair, and whether I'd eaten. Beyond that I try not to quote her. She has been cited on both sides of everything since the funeral.
    why: She can't issue corrections now. Somebody has to be careful for her.
    more: I do hear it, unofficially. The usual wording is "Oh, get on."
    versions:
      - when: crisis
        say: She'd bang a saucepan until we all came to see what it was. I've thought of trying, but it would only be me, with a saucepan.

  letter_to_you:
    about: [her_letter, odile]
    asked: ["Did you know that Odile wrote me a letter?", "She asked me to keep you together", "Did she write to you too?", "Why did she pick me for this?", "Your gran left me instructions", "I'm supposed to stop you splitting up"]
    say: I knew that there was an envelope for you, because I was sent for the envelope. It seems a sound appointment. You've no shares, and you already have the keys.
    why: She'll have wanted somebody who could attend a meeting without needing to be the agenda.
    more: It isn't in your contract, you know. I looked. There isn't a contract.

  doorpost_word:
    about: [heights, odile]
    asked: ["What did Odile write beside your height?", "Why did she put OFFICE on the doorpost?", "Do you remember being measured?", "What do the pencil marks in the kitchen mean?", "Have you seen the door frame?", "Did she give each of you a room?", "how do you feel about her writing OFFICE next to your name", "how did it feel seeing OFFICE next to your name", "were you pleased she wrote OFFICE?", "did you like being given OFFICE on the doorpost", "how did you feel about getting OFFICE", "how did you feel when you saw OFFICE on the doorpost", "how did it feel seeing OFFICE on the doorpost", "were you happy she wrote office", "are you pleased she wrote office", "were you pleased she wrote office for you"]
    say: She measured us every July, and at the top of mine she has put OFFICE. It's accurate. I can't dispute it. I did stand there for a while, in case it went on round the corner.
    why: I take it to be her view of what we were for.
    more: If you want to move the others, quote it. None of us can argue with green ink.
    versions:
      - when: [mood.ines == wary]
        say: "OFFICE. It's where I should like to be left."
