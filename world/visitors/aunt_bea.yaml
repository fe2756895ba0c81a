# Aunt Bea, who speaks in Sunday's scenes, and misses her bus in chapter 5 if the others were paid off.

things:
  aunt_bea:
    name: Aunt Bea
    names: [bea]
    at: square
    when: [chapter == 5, phase == day, played.bea_wants_nothing or missed.bea_wants_nothing]
    fixed: She says that she is quite comfortable, thank you.
    text: Sixty-odd, five feet tall, and dressed for every weather at once. She has let two buses go, because she was talking.
    conversation:
      her_bus:
        about: [bus]
        asked: ["Have you missed your bus?", "Why are you still here?", "How are you getting home?", "When's the next one due?", "Need a lift?", "What brings you to town?"]
        say: I've not missed it, dear, I saw it perfectly. But the lady was in the middle of her operation.
      gerald:
        about: [gerald, family]
        asked: ["Who is Gerald?", "What did Gerald do with the money?", "How are the relatives?", "Tell me about your nephew", "Is Gerald greedy?", "Any family news?"]
        say: Gerald's my sister's boy. We had him looked at, but they said that's just what he's like.
      her_signature:
        about: [lawyers_letter]
        asked: ["Why did you sign the letter?", "Did you want a share?", "Did you read what you signed?", "Were you after money?", "Did Laszlo trick you?", "Your name was on that claim"]
        say: He brought a cake, and it was underneath. What would I do with a share? I've only just found room for the breadmaker.
      on_laszlo:
        about: [laszlo]
        asked: ["How is Laszlo?", "Have you seen Laszlo lately?", "Is he on his own now?", "Tell me about Laszlo", "Is Laszlo a bad man?", "Will Laszlo give up?"]
        say: He's the only one on the letter now. He still puts "we". I take him a pie on Mondays, and he tells me what's wrong with the pastry, and eats it in the hall with his coat on.
      on_odile:
        about: [odile]
        asked: ["What did you think of Odile?", "Do you miss her?", "Tell me about your aunt", "Was Odile kind to you?", "Any memories of her?", "Were you scared of Odile?"]
        say: She terrified me. She told me at my wedding that it wouldn't last, and do you know, thirty-one years later he died.
        more: I keep buying her a birthday card. They've such nice ones now.
      on_paintings:
        about: [paintings]
        asked: ["Have you heard about the paintings?", "Do you know who painted the bells?", "They found pictures behind a wall", "Who is the artist?", "Seen the canvases?", "Why would she hide them?"]
        say: Forty-one, and all of the same thing? I've a friend like that with owls. I should ask Marcus, dear. Mother always went quiet when his Christmas card came.
      bea_self:
        about: [aunt_bea]
        asked: ["How are you related to the Vargas?", "Who are you?", "Whose aunt are you?", "Tell me about yourself", "How old are you?", "Was Odile your sister?"]
        say: I'm Magda's Bea, dear. Odile was my aunt. I'm sixty-three, and I've been everybody's auntie since I was about nine.
      bea_home:
        about: [bungalow, home]
        asked: ["Where do you live?", "Tell me about your bungalow", "Is it far?", "Do you live alone?", "Nice house?", "Would you move to Lidden?"]
        say: I've the bungalow, two hours off. It's all on the one level. I do miss going upstairs for things, it gave you time to forget what they were.
      bea_husband:
        about: [husband]
        asked: ["What was your husband like?", "Are you married?", "How long have you been a widow?", "Are you lonely?", "Would you marry again?", "Was it a happy marriage?"]
        say: Thirty-one years, and he never said much. So it's not so different, only I do too many potatoes.
      bea_knitting:
        about: [knitting]
        asked: ["What are you knitting?", "Any hobbies?", "Is that a jumper?", "Lovely wool", "Would you make me a scarf?", "How do you pass the time?"]
        say: I knit, dear. I don't decide what, I just go on until it suits somebody. Hold your arm out. No, it's not you.
      bea_mother:
        about: [magda, ilona, mother]
        asked: ["What was your mother like?", "Tell me about Magda", "Who was Ilona?", "Did the sisters get on?", "Why did they move to the coast?", "Did your mum talk about the foundry?"]
        say: Mother and Aunt Ilona went to the coast, and sat facing it. They never talked about the foundry. If a church started up she'd put the wireless on.
        why: I did ask once, and got a new cardigan.
      bea_otto:
        about: [otto]
        asked: ["What happened to Otto?", "Who was Otto?", "Did Otto sign?", "I'm sorry about your brother", "When did Otto die?", "How is Otto's widow?"]
        say: My brother. He died a year last June, so I was surprised to see he'd signed. But I thought, well, it's nice he's included.
      bea_twins:
        about: [twins]
        asked: ["Who are the twins?", "Did the twins get their kitchen?", "Tell me about Ilona's lot", "Why do they want a kitchen?", "Are the twins greedy?", "Can you tell the twins apart?"]
        say: They're Ilona's. They've wanted that kitchen so long, I don't know what they'd talk about in it. One wants an island.
      bea_celeste:
        about: [celeste]
        asked: ["What was Celeste like as a girl?", "What do you think of Celeste?", "Tell me about Celeste", "Is Celeste bossy?", "Do you like the eldest?", "How do I handle Celeste?"]
        say: She charged me for a sunset once. It was a good one, I'll say that. Tell her she's done well, dear. She looks as if she's been told, so nobody does.
      bea_felix:
        about: [felix]
        asked: ["What was Felix like as a boy?", "What do you think of Felix?", "Tell me about Felix", "Did you teach Felix to swim?", "Is Felix your favourite?", "How do I handle Felix?"]
        say: I taught him to swim. He kept saying it was lovely, and going under. You have to watch him when he says it's lovely.
      bea_ines:
        about: [ines]
        asked: ["What was Ines like as a girl?", "What do you think of Ines?", "Tell me about Ines", "Is Ines too strict?", "Does Ines look tired to you?", "How do I handle Ines?"]
        say: She always wrote her thank-you letters, with the amount. She wants feeding. She likes a trifle, only she won't ask, because it isn't necessary.
      bea_dex:
        about: [dex]
        asked: ["What was Dex like as a boy?", "What do you think of Dex?", "Tell me about Dex", "Do you like the youngest?", "Will Dex settle down?", "How do I handle Dex?"]
        say: I'd send him a jersey every year, and they'd have moved. There's jerseys all over the world. He's never had long enough anywhere to grow into one.
      bea_marcus:
        about: [marcus, bezalel]
        asked: ["Do you know Marcus well?", "Remember the gardener?", "Tell me about Marcus", "Have you met Bezalel?", "What was Marcus like when young?", "Does the blacksmith scare you?"]
        say: Marcus was always there, like the pump. He had lovely hair. The smith I don't know, but he said "No" to me very nicely.
      bea_tibor:
        about: [tibor, uncle]
        asked: ["Did Odile have a brother?", "Who was Tibor?", "Who is Laszlo's father?", "Was there a family quarrel?", "Any old secrets?", "Do you remember an uncle?"]
        say: There was somebody who used to lift me up to see things, and smelt of hot pennies. And then there wasn't, and we weren't to ask. I'd try Marcus, dear.
      bea_gallery:
        about: [gallery, sale]
        asked: ["What should they do with the gallery?", "Should they sell?", "Do you like the place?", "Any advice?", "Will the cousins manage?", "How would you vote?"]
        say: Oh, I'd agree with whoever spoke last. But I should have something to eat first. I've never known a family fall out properly after a pudding.
      bea_weather:
        about: [weather, coat]
        asked: ["Aren't you cold out here?", "Come in and get warm", "That's a lot of coats", "Looks like snow", "Cup of tea?", "Bitter weather"]
        say: I'm quite comfortable, thank you. I've two vests and a flask. If I came in I'd only start on somebody, and there'd go another bus.
      bea_you:
        about: [caretaker]
        asked: ["Do you remember me?", "What do you think of me?", "I'm the caretaker", "I'm worn out", "I'm doing my best", "Nobody thanks me"]
        say: Of course I know you, you're the coat. You do look done in. Are you eating?
        replies:
          "yes": Sitting down, I mean. It doesn't count off a shelf.
          "no": I thought not. I'll say something to Felix, and then everybody will know.
