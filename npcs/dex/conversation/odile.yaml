# Gran: what she was to him, her last summer, and what she left.

conversation:
  gran_nature:
    about: [grans_nature, odile]
    asked:
      - "What was Odile like?"
      - "Describe your grandmother"
      - "What sort of woman was your gran?"
      - "Was she really so rude?"
      - "Was she strict with you?"
      - "Was Gran a kind person?"
    say: "Rude. Quick. Told you you'd done it wrong while you were still getting the lid off. Then there'd be a sandwich on the ladder and nobody'd put it there."
    why: "Couldn't be doing with the bit before you say the thing. Me neither."
    more: "Only grown-up who never crouched down to talk to us."
    leads_to: [gran_memory, gran_loved_him]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "You knew her."

  gran_death:
    about: [death, odile]
    asked:
      - "How did Odile die?"
      - "What did your gran die of?"
      - "When did she pass away?"
      - "Was she ill for long?"
      - "How old was she?"
      - "What killed your grandmother?"
    say: "Chest packed in. In and out of hospital from March, home July, bed shifted to the kitchen. Twenty-eighth of September, a Saturday, ten past five in the morning. Eighty-three."
    why: "Sixty years of fags. She said it was the damp, and looked at me."
    more: "Kept thinking there'd be a part you could get."
    leads_to: [sat_on_roof, gran_funeral]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Her chest. You were here."

  sat_on_roof:
    about: [deathbed, odile]
    asked:
      - "Were you there when Odile died?"
      - "Where were you the night she went?"
      - "Did you sit with her at the end?"
      - "Why didn't you take a turn at her bedside?"
      - "Who was with your gran when it happened?"
      - "Did you help nurse her?"
    say: "Marcus was with her. I didn't do any nights. I was on the roof."
    confide: "On the roof. Over the kitchen, by the flue, most nights. It's warm there and you could hear her cough. Marcus was with her. I just noticed it'd been a while."
    why: "Nothing to do, in there. You just had to sit and have your face."
    more: "Wasn't even fixing anything. Took the hammer up so it'd look like it."
    leads_to: [gran_last_seen, gran_last_words]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "No. Go on, say it."

  gran_last_seen:
    about: [last_visit, odile]
    asked:
      - "When did you last see Odile?"
      - "Did you get to say goodbye to her?"
      - "What was your final visit like?"
      - "When did you two last speak?"
      - "Did you see your gran that last week?"
      - "Did you visit her when she was sick?"
    say: "That last week, through the kitchen window, mostly. I was doing the putty. Didn't say goodbye. Don't, do I."
    why: "Thought if I didn't, she'd have to hang on for it."
    more: "Did that window three times."
    leads_to: [sat_on_roof, gran_miss]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "That's mine."

  gran_last_words:
    about: [last_words, odile]
    asked:
      - "What were Odile's last words?"
      - "Did she say anything before she died?"
      - "What was the final thing Gran said?"
      - "Did she really talk about light?"
      - "Any dying words?"
      - "What did she say at the very end?"
    say: "Wasn't in the room. Celeste says something about light. Marcus was there, and he's not said."
    why: "Didn't ask him. Long as I don't know, she's not finished."
    more: "If it was about light, it'll have been that someone'd left one on."
    leads_to: [sat_on_roof]
    versions:
      - when: [mood.dex == wary]
        say: "Wasn't there. Ask somebody who was."

  gran_funeral:
    about: [funeral, odile]
    asked:
      - "How was the funeral?"
      - "What happened at the burial?"
      - "Did you cry at the service?"
      - "Who gave the eulogy?"
      - "Did many come to see her off?"
      - "How did you get your key?"
    say: "Wet. Rammed. Celeste goes sixty years, Ines goes \"Fifty\", Mr Pell springs a leak. Then we got handed a key each, at the grave, like a raffle."
    why: "Didn't cry, me. Church had a gutter going, I watched that."
    more: "Bezalel made the handles. Best thing there, and they buried it."
    leads_to: [gran_grave]
    versions:
      - when: [mood.dex == wary]
        say: "Wet. You went."

  gran_grave:
    about: [grave, odile]
    asked:
      - "Where is Odile buried?"
      - "Do you visit her grave?"
      - "Has she got a headstone?"
      - "Have you been up to the churchyard?"
      - "Do you take her flowers?"
      - "Been to the cemetery?"
    say: "Top of the churchyard. No stone yet, ground's got to settle, same as footings. Been past. Did the latch on their gate."
    why: "Dunno what you're meant to do there. She'd ask why I wasn't working."
    more: "Drains well, up there. I checked."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Churchyard. It's signposted."

  gran_miss:
    about: [grief, odile]
    asked:
      - "Do you miss Odile?"
      - "Are you grieving?"
      - "How are you coping without your gran?"
      - "I'm sorry for your loss"
      - "Do you think about her much?"
      - "It must be hard, losing your grandmother"
    say: "Keep finishing things and going to tell her. Get about as far as the yard."
    confide: "Yeah. All the time. I'll do a job and leave one screw out, so there's something for her to spot. Then I have to go back and put it in."
    why: "Only one that ever came and had a look at the job, Gran."
    more: "Did a lovely mitre last week, and there's nobody to tell us it's not."
    leads_to: [gran_memory]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Not with you, I don't."

  loved_gran:
    about: [love_for_gran, odile]
    asked:
      - "Did you love Odile?"
      - "Were you close to your gran?"
      - "What did she mean to you?"
      - "Did you two get along?"
      - "Were you fond of the old lady?"
      - "How did you feel about your grandmother?"
    say: "(He blows the dust out of a hole.) Did her gutters, didn't I? Nobody made us."
    confide: "Yeah. Never said. She'd have asked what I'd broken."
    why: "She stayed put. You could go off anywhere and she'd be here, annoyed."
    more: "Round the back as well, where she'd never have seen."
    leads_to: [gran_loved_him]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "What d'you think?"

  gran_loved_him:
    about: [approval, odile]
    asked:
      - "Was Odile proud of you?"
      - "Did she love you?"
      - "What did your gran think of you?"
      - "Did she approve of how you live?"
      - "Did she ever praise you?"
      - "Did Gran care about you?"
    say: "Dunno. She saved things up for us. I'd get off the bus and there'd be a row of broken stuff on the kitchen table."
    why: "Never got a well done. Got a \"Hm\", and then she'd use it."
    more: "Some of it I reckon she broke. Nobody gets through that many clocks."
    leads_to: [gran_favourite, the_doorpost]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Ask her."

  gran_favourite:
    about: [favourite_grandchild, odile]
    asked:
      - "Who was Odile's favourite grandchild?"
      - "Were you her pet?"
      - "Which of you did she like best?"
      - "Did Gran have favourites?"
      - "Did she prefer Celeste?"
      - "Did she treat you all the same?"
    say: "Whichever one had just left. She'd tell you all about them."
    why: "Kept everyone on their toes."
    more: "Celeste reckons it's Celeste. Ines reckons it's not Ines. Ask me, it was the dog."

  gran_memory:
    about: [memory, odile]
    asked:
      - "What is your best memory of Odile?"
      - "Tell me a story about your gran"
      - "What do you remember most about her?"
      - "Happiest time with your grandmother?"
      - "Got an anecdote about her?"
      - "Did she teach you anything?"
    say: "I was nine. Took the pantry door off, to see, and couldn't get it back. She comes in, looks, and just gets hold of the other end. Held it an hour and a half, fag going. Never told us one thing."
    why: "Everybody else would've done it for me."
    more: "It's upside down. Still is. She wouldn't have it changed."
    leads_to: [gran_rows]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Keeping those."

  gran_rows:
    about: [quarrels, odile]
    asked:
      - "Did you ever quarrel with Odile?"
      - "Did your gran tell you off?"
      - "What did you two argue about?"
      - "Was she ever angry with you?"
      - "Did you fall out with her?"
      - "Did she shout at you?"
    say: "Roof, mainly. I'd say it wants doing, she'd buy another shipwreck. And she had a go at us for not ringing."
    why: "Never knew what to say on the phone. You can't show anyone anything."
    more: "Good rows, though. Two minutes, full blast, then toast."

  gran_husbands:
    about: [husbands, grandfather]
    asked:
      - "Who were Odile's husbands?"
      - "Was your gran married?"
      - "Did you know your grandfather?"
      - "Tell me about the conductor"
      - "Who was the dentist she married?"
      - "What about your grandad?"
    say: "Two. Dentist, then a bloke who wanted to be a conductor. Both dead. Other three come off the dentist, I'm the conductor's."
    why: "Dentist lasted eleven years and mine lasted four. So that's where I get it."
    more: "Thought it was buses till I was fourteen. Was quite proud."
    leads_to: [gran_children]

  gran_children:
    about: [odiles_children, odile, lisbon, canada, scotland]
    asked:
      - "How many children did Odile have?"
      - "Why didn't she leave it to her own kids?"
      - "Was she a good mother?"
      - "Where are your aunt and uncles?"
      - "Who are Judit, Peter and Anton?"
      - "Why did it skip your parents?"
    say: "Four. Judit's in Lisbon, Peter's in Canada, Anton's in Scotland, and Mum. None of them would have the place. Went off like a dropped box of screws."
    why: "She wasn't much of a mum, Mum says. Got the hang of it about when we turned up."
    more: "First go at anything's the practice one."
    leads_to: [his_mum]

  gran_birds:
    about: [bird_drawings, odile]
    asked:
      - "Why did Odile draw birds?"
      - "Was your gran a good artist?"
      - "Which of her sketches do you like best?"
      - "Did you ever watch her draw?"
      - "Tell me about her bird pictures"
      - "Did she have talent?"
    say: "She drew what'd keep still nearly long enough. One line, no rubbing out. You can see where the weight goes on the legs. They're the only pictures here I get."
    why: "Reckoned they never came round asking if it was like them."
    more: "Snipe's good. (He does not turn round to the wall.) They're all good."
    leads_to: [heron_whereabouts]
    versions:
      - when: (secret.dex == confessed or secret.dex == exposed)
        say: "One line, no rubbing out, and it stands up. Never knew how good she was till there was one short."
        more: "Know them all by heart now. Bit late."
        leads_to: [heron_whereabouts]

  gran_gallery:
    about: [founding, odile]
    asked:
      - "Why did Odile start the gallery?"
      - "How did a foundry become a museum?"
      - "When did this place open?"
      - "What's the history of the building?"
      - "Why did they stop making bells?"
      - "What was here before the pictures?"
    say: "Bells for two hundred years, then nobody wanted bells. Gran whitewashed it in seventy-four and hung pictures up. Same year she had Mum."
    why: "Marcus was here. He's the one for whys."
    more: "She left the crane in, and the pit, and the furnace. You don't do that if you've really gone off something."
    versions:
      - when: (came_clean.marcus or secret.marcus == exposed)
        say: "You heard Marcus. Three of them voted it shut, and she put pictures up where it'd been. Seventy-four."
        more: "Thought she just liked pictures. It's more like filler."

  gran_will:
    about: [reasons_for_will, odile]
    asked:
      - "Why did Odile leave it to all four of you?"
      - "What was she thinking, with that will?"
      - "Why make you share?"
      - "What did your gran want from you?"
      - "Were you surprised to inherit?"
      - "What was her plan?"
    say: "Reckon it's a clamp. You glue four bits that don't want to go, and do it up tight, and leave it. Didn't think I'd be one of the bits. Thought I'd get the ladder."
    why: "She'd never just ask us to get on."
    more: "If you can show us she wanted a thing, I'll generally do it. Don't spread that."
    leads_to: [all_four_yes, missed_reading]

  gran_would_say:
    about: [grans_opinion, odile]
    asked:
      - "What would Odile say if she could see you now?"
      - "What would your gran make of all this?"
      - "Would she be pleased with us?"
      - "What would she do?"
      - "Is she turning in her grave?"
      - "If she were here, what then?"
    say: "\"Why's that ladder still there?\" Then she'd go round and tell everyone they were wrong, and it'd all be decided by ten."
    why: "She didn't mind a row. It was dithering she couldn't stick."
    more: "Then she'd ask if I'd eaten, like it was an accusation."
    versions:
      - when: chapter >= 6
        say: "Dunno any more. Used to be able to do her voice for anything. Then there's a wall with all that behind it."
        more: "She'd say shut the door, there's a draught. Still sure of that one."

  gran_letter:
    about: [letter_to_caretaker, odile]
    asked:
      - "Did Odile write you a letter too?"
      - "She left me a note"
      - "Your gran asked me to keep you together"
      - "Do you want to know what she wrote to me?"
      - "Why did she pick me for this?"
      - "She says you go off like milk"
    say: "Saw the green ink. Didn't get one, she knew better. If she's put you in charge of us lot, it's because you're the only one who turns up every day."
    why: "You don't give the job to whoever wants it."
    more: "Don't read it out. I'd hear it in her voice."

  gran_habits:
    about: [habits, odile]
    asked:
      - "What odd habits did Odile have?"
      - "Why the green ink?"
      - "Did your gran smoke a lot?"
      - "Why did she hate lilies?"
      - "What did she keep in her wellington?"
      - "Was she eccentric?"
    say: "Green ink. Burnt toast. Opened the post with secateurs, kept the petty cash in a welly. Smoked like a kiln and wouldn't have a lily in the house."
    why: "All made sense if you asked. Nobody'd nick a left welly."
    more: "Fixed the toaster once, so it didn't burn. Had to go and put it back."

  gran_things:
    about: [belongings, bedroom]
    asked:
      - "What should be done with Odile's things?"
      - "Have you been in her bedroom?"
      - "Should we clear out her clothes?"
      - "Did you keep anything of hers?"
      - "What about Gran's belongings?"
      - "Who gets her stuff?"
    say: "It's stuff. She's not in it, I looked. Bedroom's over the office, and it's shut. I'd do the lot in a morning if somebody said go."
    why: "Only gets heavier."
    more: "Kept a pencil. That's not a keepsake, it's a good pencil."
    versions:
      - when: [mood.dex == wary]
        say: "Not doing her stuff with you."

  night_noise:
    about: [night_hammering]
    asked:
      - "Did you hear hammering at night before she died?"
      - "Why was the forge going at two in the morning?"
      - "What was that banging in September?"
      - "Did the noise at night bother you?"
      - "Tell me about the nineteen nights"
      - "Why did Bezalel work so late that month?"
    say: "Heard it, yeah. Two o'clock on, them last weeks. Never saw what he was making. Didn't like to ask."
    more: "Didn't mind it. It was somebody else up."
    versions:
      - when: flag.smith_told or flag.sold_smith
        say: "Cold iron, nineteen nights, so she could sleep. I was sat up on the roof and thought he had a rush job."
        more: "He found something to do. I just sat there."
