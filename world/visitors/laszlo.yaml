# Uncle Laszlo on the day of his visit. He never names his father, or says why the family left.

things:
  laszlo:
    name: Uncle Laszlo
    names: [uncle]
    at: kitchen
    when: [chapter == 4, phase == day, flag.laszlo_gone == false]
    fixed: It has been tried.
    text:
      - when: flag.laszlo_shamed
        text: Sixty, camel-coated, and sitting on the edge of the dry fountain with his oven gloves on his knees, waiting for a taxi.
        otherwise: Sixty, camel-coated, and smiling. He keeps touching the walls.
      - {when: flag.laszlo_shown, text: The coat will never be the same.}
    talk:
      - when: not played.laszlos_lunch
        text: '"The famous caretaker," says Laszlo. "I speak for eleven people, you know. How many do you speak for? No, don''t be cross. Ask me anything. I lie very little, for a man in property."'
      - when: flag.laszlo_shamed
        text: '"Come to see that I''m off the premises?" says Laszlo. "This is the council''s fountain. I looked it up, once."'
      - when: [flag.laszlo_shown, not flag.laszlo_shamed]
        text: '"I''m going to go on being unpleasant," says Laszlo. "I have it all booked. I hope you won''t take it as ingratitude."'
      - when: [played.laszlos_lunch, not flag.laszlo_guess]
        text: '"You still have your guess," says Laszlo. "I go at five. I only mention it."'
    conversation:
      the_eleven:
        about: [family, relatives, lawyers_letter, gerald]
        asked: ["Do you really speak for eleven relatives?", "Who signed the letter?", "Is the whole family behind you?", "Who is backing you?", "Are those signatures genuine?", "How many relations support this?"]
        say: Three. Gerald, who would sign a ransom note if there was a free pen, and the twins, who want a kitchen. The others thought they were being nice to me.
        why: One name on a letter is a crank. Twelve is a family. I wanted to see how it looked.
        more: It looked very well. I've kept a copy.
        versions:
          - when: not flag.laszlo_shamed
            say: All eleven, heart and soul. They've felt it bitterly for years. Poor old Otto was saying so only last week.
            really: They've never said a word to the contrary. Not to me. What they put in their Christmas cards is their own affair.
            more: Bea can hardly speak of it. And you know Bea.
            lie:
              disproved_by: [christmas_cards, aunts_letters]
              caught: (He has stopped smiling, and looks much nicer.) She kept them. Of course she did. Otto would have signed, you know; he was never well enough to argue. I'd take it kindly if the children didn't hear it with me sitting there.
              then: {flags: {laszlo_caught: true}}
        leads_to: [otto, who_is_next, what_he_wants]
      otto:
        about: [otto]
        asked: ["How is Otto?", "Who is Otto?", "Did you forge a dead man's signature?", "Heard from Otto lately?", "Otto is dead", "When did you last speak to Otto?"]
        say: Quieter than he was.
        more: He doesn't get out much.
        versions:
          - when: flag.laszlo_caught or flag.laszlo_shamed
            say: Dead since a year last June. I used to take him to his feet on Wednesdays. I put him down without thinking, and then I hadn't the heart to cross him out.
            more: I still keep Wednesdays free.
      who_is_next:
        about: [little_word, cousins]
        asked: ["Who are you going to talk to next?", "Who is next?", "What are you saying to the cousins?", "Leave the children alone", "Stop stirring up trouble", "Who's your next victim?"]
        say: I've finished. They're dear children. It's like pushing over deckchairs.
        why: I only tell each of them what they already think at four in the morning. It saves so much research.
        versions:
          - when: flag.laszlo_shamed
            say: Nobody. You've won, caretaker. Do try to enjoy it, or it's all been wasted.
          - when: [flag.laszlo_with, flag.laszlo_words >= 2]
            say: This is the last of them, and you're interrupting.
          - when: [flag.laszlo_next == dex, flag.laszlo_words < 3]
            say: Dex, next, in the square. You could run and warn him, or come and glare. I shan't mind which; it's years since anyone took an interest.
            why: Because he has one foot out of the door, and nobody has ever offered him a door.
          - when: [flag.laszlo_next == ines, flag.laszlo_words < 3]
            say: Ines, next, in the office. You could run and warn her, or come and glare. I shan't mind which; it's years since anyone took an interest.
            why: Nobody adds a column three times because it's right.
          - when: [flag.laszlo_next == celeste, flag.laszlo_words < 3]
            say: Celeste, next, up the tower. You could run and warn her, or come and glare. I shan't mind which; it's years since anyone took an interest.
            why: She's the only one who'd rather be hated than laughed at. So I shan't hate her.
      what_he_wants:
        about: [claim, gallery, belfry]
        asked: ["What do you want?", "Why are you doing this?", "Why have you come here?", "What will you do with the building?", "What's your game?", "Do you mean to turn it into flats?"]
        say: Fourteen flats and a lift. I should call it The Belfry. There'd be a bell on the notepaper, and nobody would have to hear it.
        why: It's what I do, with buildings that have upset me.
        really: You might ask about. I've been seen all over the place this morning, and I'm not a man who notices who's looking.
        leads_to: [his_price, his_key]
        versions:
          - when: flag.laszlo_guess == right
            say: You know what I came for. What I want is another thing, and I'm hoping that it will come out in court.
            why: They make people answer, there. They have a man to see to it.
      second_guess:
        about: [my_guess]
        asked: ["I know what you came for", "I'm ready to guess", "I've worked out what you really want", "Let me make my guess", "I've figured you out", "I'll take that guess now"]
        when: [played.laszlos_lunch, not flag.laszlo_guess]
        once: true
        say: Have you? Go on, then. I find I'm quite nervous.
        then: {start: laszlo_second_guess}
      his_price:
        about: [accounts, price]
        asked: ["How much would it take to make you go away?", "Do you need the money?", "Name your price", "Can we buy you off?", "Would you settle for cash?", "Is this about money?"]
        say: I have two hundred and six flats, and a boat that I've been on. If I named a sum they might pay it, and then where should I be?
        more: At home, that's where.
      his_key:
        about: [laszlos_key, vault]
        asked: ["What is that key in your pocket?", "What does your old key open?", "Why do you keep touching your waistcoat?", "Show me that key", "What are you fiddling with?", "Which lock does it fit?"]
        say: I'm in property. I'm covered in keys. I find them in the bath.
        more: And I'll thank you not to look at my waistcoat.
        really: It's a habit. Some men have a pipe.
        versions:
          - when: flag.laszlo_guess == right
            say: I've lost two wives and a very good car, and I've never once mislaid that.
      the_apron:
        about: [visit, forge]
        asked: ["What were you doing in the forge?", "Why did you smell the apron?", "Whose apron is it?", "I saw you with the leather apron", "Why were you snooping round the anvil?", "Does that apron mean something to you?"]
        say: Estimating. One could get two studios in there, and a bin store.
        more: Somebody's been putting dubbin on that apron. I merely noticed. It would have cracked by now, otherwise.
        really: It's a very ordinary apron. It was always too long for everyone else.
      his_father:
        about: [father]
        asked: ["Who was your father?", "Tell me about your dad", "How are you related to Odile?", "What was your old man's name?", "Is your father alive?", "Who were your parents?"]
        say: Nineteen years you've been here. What have you heard about him? No, I thought not. Isn't that thorough? You have to admire it.
        why: Ask the gardener. Ask him on a day when he can't get behind anything.
        more:
          - He mended bicycles. He was thought very good.
          - He'd stop in the street when a clock struck, and say "Flat," and walk on. That's all you're getting.
        leads_to: [about_marcus, boyhood]
      boyhood:
        about: [childhood]
        asked: ["Did you grow up here?", "What was the foundry like when you were a boy?", "Did you ever live here?", "Tell me about your childhood", "Any memories of this place?", "What were you like as a kid?"]
        say: I was about the place. It was warm, that's what nobody tells you. The snow never lay in that yard. I thought that was something our family could do.
        more: Then we lived somewhere where it lay.
        leads_to: [why_he_left]
      why_he_left:
        about: [leaving]
        asked: ["Why did your family leave?", "What happened between your father and Odile?", "Why did you move away?", "What was the feud about?", "Were you thrown out?", "Why the grudge?"]
        say: I was in my pyjamas. I was told one thing that night, and another when I was older. I've had fifty years to get it confirmed by the grown-ups, and they've been very clever, and died.
        more: I have a theory, and a lawyer. In due course you'll hear from both.
      about_odile:
        about: [odile]
        asked: ["What did you think of Odile?", "Did you hate her?", "Do you miss your aunt?", "Were you fond of her?", "What was she like when young?", "Tell me about Odile"]
        say: She taught me to whistle through a washer. I thought she was the best person in the world. Did she ever speak of me? You may lie, I shan't check.
        replies:
          "yes": (He waits for the rest, and sees that there isn't any.) That was nicely done. You want to put in a detail, another time.
          "no": No. Thank you. Felix would have said yes, and I'd have been awake all night with it.
      the_lilies:
        about: [lilies]
        asked: ["Why did you send lilies?", "Did you know she hated lilies?", "Why weren't you at the funeral?", "Those flowers were spiteful", "Did you go to the burial?", "Was the bouquet from you?"]
        say: I sent them every birthday for thirty years. I thought, one of these days she'll be so annoyed that she'll ring up.
        more: I did come to the funeral. I came as far as the car park. It's free after six.
      about_marcus:
        about: [marcus]
        asked: ["Do you remember Marcus?", "Have you spoken to the gardener?", "Why is Marcus hiding from you?", "Tell me about Marcus", "Do you like the old gardener?", "What's between you and Marcus?"]
        say: I've seen a pair of boots, behind the bean poles. He gave me a gooseberry once. You might tell him that I'm not going to give it back.
        why: I've no idea. I've never done anything to him. I expect that's what he can't stand.
      about_celeste:
        about: [celeste]
        asked: ["What do you think of Celeste?", "Is Celeste like Odile?", "Tell me about Celeste", "Do you like the eldest?", "What have you got on Celeste?", "Is Celeste any good?"]
        say: She came round a corner this morning with her chin up, and I very nearly hid my sweets. It's only the outside, poor girl. She minds what people think.
        why: The original never did. It saved her hours.
      about_felix:
        about: [felix, crown]
        asked: ["What do you think of Felix?", "Do you know Felix well?", "Why isn't Felix on your list?", "Tell me about Felix", "Have you been meeting Felix?", "Is Felix your spy?"]
        say: One doesn't need a word with Felix. One only has to stand near him looking sad. But he can't meet my eye today, and I haven't done anything yet. I wonder what he's got.
        versions:
          - when: [variant.felix == lunches, came_clean.felix or secret.felix == exposed or secret.felix == confessed]
            say: So you know about the Crown. He thinks I was pumping him, and I was. But I'd have come anyway. He does the voices, you know. It was like having them all to lunch.
          - when: variant.felix == lunches
            say: Felix? I feel I know him already. It's a gift he has. I imagine he'd be delightful company, if one ever had the chance.
      about_ines:
        about: [ines]
        asked: ["What do you think of Ines?", "What do you know about Ines and the books?", "Tell me about Ines", "Do you like the bookkeeper?", "What have you got on Ines?", "Is Ines honest?"]
        say: I know nothing against her at all. But I've bought from a great many people who weren't sleeping, and they all hold a pencil like that.
        more: I'd give her a job tomorrow. I'd have to go straight, but it might be worth it.
      about_dex:
        about: [dex]
        asked: ["What do you think of Dex?", "Why are you picking on Dex?", "Tell me about Dex", "Do you like the youngest?", "What have you got on Dex?", "Will Dex sell to you?"]
        say: He goes up a ladder exactly like somebody I used to know. I had to look at the ground. I should like him to leave before this place has a chance to do it to him.
        why: It's a place that takes the ones who are good with their hands, and then has a meeting.
      the_van:
        about: [laszlos_van]
        asked: ["Whose is the white van?", "Is that van yours?", "Why bring a van?", "Is the van a bribe?", "Who is that vehicle for?", "Nice van"]
        say: It's a visual aid. People can't picture money, but they can all picture a cup holder.
        more: It has four. I don't know what he'd drink.
      the_goose:
        about: [goose, lunch]
        asked: ["Why did you bring a goose?", "What's for lunch?", "Can you cook?", "Something smells good", "What's in the oven?", "Give me the recipe"]
        say: I'm a very good cook. It's a wretched thing to be, on one's own. You can't do a goose for one; I've tried, it goes on till Lent.
        more: Prick it all over and keep pouring off the fat. It's much like conveyancing.
      his_home:
        about: [home, wife]
        asked: ["Are you married?", "Where do you live?", "Have you any children?", "Are you lonely?", "Tell me about your daughter", "What happened to your wives?"]
        say: Twice. There's a daughter, abroad, whom I don't like to bother without news. I live in the show house. It's convenient, and there's a bowl of wooden lemons.
        more: People come round on Saturdays, and I tell them about the storage.
      the_bell:
        about: [agnes, bell]
        asked: ["Do you remember the bell?", "What would you do with Agnes?", "Would you sell the bell?", "Tell me about Agnes", "Why won't you look at the bell?", "How did she crack?"]
        say: (He has not looked at it once.) Scrap. I'd have it taken away at night, I think, when I wasn't there.
        why: It takes up the parking.
      the_will:
        about: [will]
        asked: ["What do you think of the will?", "Do you have a real case?", "Will you take them to court?", "Are you going to sue?", "Were you left anything?", "Will you contest the inheritance?"]
        say: Unanimous! I laughed until my lawyer fetched water. Her, of all people. It's like being left a temperance hall by a man who ran you over drunk.
        why: Never mind why. It's a private joke, and I'm the only one left who's private.
      about_sunday:
        about: [sunday, aunt_bea]
        asked: ["What will happen on Sunday?", "Where is the family meeting?", "What is Aunt Bea like?", "Tell me about Bea", "Should the cousins go on Sunday?", "When do the relatives gather?"]
        say: It's at Bea's. I shall have a chart, and she'll stand a trifle on it. Do get them to come. I've told everyone they won't dare, and I should so like to be wrong.
        why: Otherwise it's just me, telling eleven people what they think.
      about_you:
        about: [caretaker, job]
        asked: ["What would happen to me if you won?", "Are you trying to bribe me?", "What do you think of me?", "Would you sack me?", "Is my job safe?", "Do you know who I am?"]
        say: I'd keep you on. Concierge, with a desk. Nineteen years, and she left you a letter and no vote. Doesn't it ever make you want to break something?
        replies:
          "yes": Good. Keep it somewhere dry. It's been the making of me, and look at me.
          "no": No. You were let in, you see. It's wonderful what people will put up with, from inside.
      an_apology:
        about: [laszlos_pudding]
        asked: ["I'm sorry about lunch", "I shouldn't have humiliated you", "Are you all right?", "Forgive me", "I went too far", "That was cruel of me"]
        when: flag.laszlo_shamed
        say: If you've come to be sorry, don't. It was beautifully done, and I'd earned it. It's only that it's the second time I've left that kitchen with everyone looking at their plates. Did anyone take the pudding out?
        replies:
          "yes": Was it all right? No, don't tell me. It's better with cream.
          "no": No. Well, soak the dish.
        then: {flags: {sorry_to_laszlo: true}, trust: {felix: 0.06, marcus: 0.05}, because: you went out to Laszlo afterwards}
      his_trade:
        about: [flats, business, maltings, old_dairy]
        asked: ["What do you do for a living?", "How did you get rich?", "How did you make your money?", "Are you a property developer?", "Tell me about your flats", "Who are you?", "Are you proud of what you build?"]
        say: Laszlo Varga, nephew. I buy places where something used to happen, and put in kitchens. The Maltings, The Old Dairy. They're very dry, and the doors all fit.
        why: I like to be the one who says when people have to be out by.
        leads_to: [what_he_wants]
      his_coat:
        about: [coat]
        asked: ["Is that coat camel hair?", "Nice overcoat", "You dress well", "How old are you?", "You look prosperous", "What did those clothes cost?"]
        say: I'm sixty, and it's camel. I bought it to be seen in by my aunt. I thought she might be passing, some time, in the eleven years I've had it.
        more: I used to go to the bakery in it, rather slowly.
      about_bezalel:
        about: [bezalel]
        asked: ["What do you think of Bezalel?", "Have you met the smith?", "Would you evict the blacksmith?", "Tell me about Bezalel", "Did Bezalel throw you out?", "Is Bezalel any good?"]
        say: After my time. He keeps the tongs in the right order, and nobody can have told him. He's there on a handshake, I gather. I wish I didn't know that.
        why: I can get round a lease.
      about_pell:
        about: [pell]
        asked: ["What do you think of Mr Pell?", "Did you ask about clause nineteen?", "Have you talked to her solicitor?", "Tell me about Pell", "You rang Pell before she was buried", "Who is your lawyer?"]
        say: I asked Pell for clause nineteen on the Monday. It was indecent, but I had to ring somebody, and he was the only one who'd be sure to mention her. My own man's much dearer, and has no hat.
        more: He said that she'd been herself to the last. I'd been hoping for some improvement.
      his_shame:
        about: [conscience]
        asked: ["Aren't you ashamed of yourself?", "You're a bully", "How do you sleep at night?", "You are a horrible man", "Have you no conscience?", "They never did you any harm"]
        say: They've done nothing to me at all. I know. I go over it most nights, and I come out of it very badly, and then it's morning and I've got the appointments.
        why: If I stopped I should just be a man who lives nearby.
      making_peace:
        about: [peace]
        asked: ["Couldn't you just make peace?", "Why not let it go?", "Bury the hatchet", "Would an apology help?", "Come and be part of the family", "Can't we be friends?"]
        say: It would have to come from somebody who was there, and they're getting scarce. It's kind of you. But you can't ask a man in on behalf of a house.
        why: I've been let in by staff all my life. It's very efficient, and it doesn't take.
        leads_to: [about_marcus]
      her_death:
        about: [death]
        asked: ["How did you hear that Odile had died?", "Did you visit her in hospital?", "When did you last see her?", "Did you say goodbye?", "Did you know she was ill?", "Why didn't you come sooner?"]
        say: I knew she was ill. I live a mile off. I thought, she'll send for me now, she'll have to, and I kept the car filled up.
        why: One waits to be asked. It runs in the family.
        leads_to: [the_lilies]
      about_lidden:
        about: [town]
        asked: ["What do you think of Lidden?", "Why live so near?", "Do you like this town?", "What do the locals say about you?", "Why come back to the district?", "Any friends round here?"]
        say: It's a dreadful little town, and I could live anywhere. I happen to have settled a mile off. From the landing one can see the tower, if one stands on the storage.
        more: I don't do it often. Evenings.
      the_pictures:
        about: [pictures, birds]
        asked: ["What do you think of her bird drawings?", "Do you like art?", "Seen the seascapes?", "What would become of the collection?", "Is the gallery any good?", "Would you keep the pictures?"]
        say: The seascapes could go in the corridors. The birds I'd rather not discuss. She's got them exactly, hasn't she? She could look at a thing for hours, if it was a bird.
        why: One doesn't like to find that she had it in her.
      word_with_dex:
        about: [quarter]
        asked: ["Why tempt Dex to sell his quarter?", "What did you offer Dex?", "You tried to buy the boy out", "What happened in the square?", "Did your word with Dex work?", "You want Dex to drive away"]
        when: flag.laszlo_saw_dex
        say: I mentioned that he might be somewhere else. It takes only one, you see, with a will like that. It's like a chair.
        why: He's the only one who'd be happier. I do try to do some good as I go along.
      word_with_ines:
        about: [audit]
        asked: ["Why frighten Ines about the spring?", "What did you say to her in the office?", "Was that a threat about an audit?", "Have you actually seen the ledger?", "You made Ines turn pale", "Were you bluffing about the books?"]
        when: flag.laszlo_saw_ines
        say: I've never seen her books. I said "the spring" and watched. If she hadn't moved I should have said "the summer".
        more: I wish she hadn't, rather. One puts a foot on a stair to see if it creaks.
      word_with_celeste:
        about: [trailer]
        asked: ["Why tell Celeste that they call her the Trailer?", "Who told you that nickname?", "What did you say up the tower?", "Did you invent that name?", "You hurt Celeste on purpose", "All the best bits and no film?"]
        when: flag.laszlo_saw_celeste
        say: One hears things. I only carried it upstairs. Sixty steps, at my age, and nobody says what a trouble I took.
        why: She'd have stood up to anything I called her. It had to come from indoors.
      the_drawer:
        about: [knife, drawer]
        asked: ["How did you know where the carving knife was?", "You went straight to the right drawer", "You know this kitchen", "Have you carved here before?", "Nothing has moved, has it?", "You seemed at home at that table"]
        when: played.laszlos_lunch
        say: My hand went. I wasn't consulted. Fifty years, and nobody in this family has had an idea about a drawer.
        more: It still sticks. You lift, and then pull.
      felix_at_lunch:
        about: [gravy]
        asked: ["Why put Felix on the spot at lunch?", "That question to Felix was unfair", "Why make him take sides?", "Did you enjoy watching him squirm?", "Why call him the fair one?", "You spoiled the boy's dinner"]
        when: played.laszlos_lunch
        say: Because he can't bear anybody at a table to be unhappy, and I'd arranged for everybody to be. It's hardly sport.
        more: I gave him the best of the breast.
        versions:
          - when: flag.felix_spoke_up
            say: And he had an opinion! I was never so let down. It is a rotten letter, too. I paid by the line.
          - when: chose.laszlos_lunch.carving == rescue
            say: I asked him a civil question, and you answered it with a pint of gravy. That took me two days, that gravy.
      the_singing:
        about: [singing, bread]
        asked: ["What did your father sing?", "Who threw the bread at him?", "Tell me about the men coming in at noon", "You sat on two directories", "Why did you stop, at lunch?", "Finish the story you began"]
        when: flag.laszlo_drawn_out
        say: Anything with a chorus. She had a very good arm. And that's all, caretaker. You got it out of me with a full mouth, and it won't happen twice.
        why: I looked round, and there were four faces with nothing in them. I'd always supposed that I was at least a warning.
      what_he_found:
        about: [bed, tin]
        asked: ["How do you feel about what we found?", "Was it as you remembered?", "Are you glad that you saw it?", "Somebody kept it for you", "Why leave it all as it was?", "Do you want to talk about it?"]
        when: flag.laszlo_shown
        say: It was the wrapping. If it had rusted I could have had a good cry and gone home. Don't say anything to him. I want to see how long he can stay a tomato.
        more: I'd have said six marbles.
        versions:
          - when: variant.laszlo_left == room
            say: Hospital corners. She went up there, after we'd gone, and tucked it in. I had fifty years of her not caring, all paid for, and now I don't know where to put it.
      still_suing:
        about: [withdrawal]
        asked: ["Why not withdraw, after that?", "Doesn't it change anything?", "I took you there and you still sue", "You owe me something", "Surely the claim is over now", "Was it all for nothing?"]
        when: flag.laszlo_shown
        say: If I withdraw, there's no reason for anybody to write to me. You gave me twenty minutes, and I'm obliged. I can't live on it.
        more: I shall be a little slower about it. I'll use second-class stamps.
      the_ransom:
        about: [ransom]
        asked: ["Will you take my terms?", "Drop the letter and you can see it", "Have you thought about my bargain?", "Was I too hard, naming a price?", "The offer stands", "Is it worth a lawsuit to you?"]
        when: flag.laszlo_held_to_ransom
        say: No. It's waited fifty years, and it can wait until I own the door. But it was properly done. You found out what I wanted and stood in front of it.
        more: If you're ever out of a place, come and see me.
      wrong_guess:
        about: [wrong_guess]
        asked: ["What was the right answer?", "Give me another try", "Was I close?", "Tell me, since I got it wrong", "Can I have a second chance?", "Were you hoping I'd get it?"]
        when: flag.laszlo_guess == wrong
        say: One, I said. If I told you, it would be asking, and I've come all this way with a goose so as not to ask.
        more: You were looking, at any rate. I did notice that.
      the_pudding:
        about: [pudding]
        asked: ["What sort of pudding was it?", "You made a dessert as well", "Why go to so much trouble for enemies?", "Who taught you to bake?", "When did you get up to cook?", "That was a very good meal"]
        when: played.laszlos_lunch
        say: Quince, with a lid on. I was up at four. One can't threaten people on an empty stomach, it looks like malice.
        more: It serves six. I've had the dish for years, and never been able to test it.
