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
        more: There's another at six. I'll not get into conversation.
      gerald:
        about: [gerald, family]
        asked: ["Who is Gerald?", "What did Gerald do with the money?", "How are the relatives?", "Tell me about your nephew", "Is Gerald greedy?", "Any family news?"]
        say: Gerald's my sister's boy. We had him looked at, but they said that's just what he's like.
        more: He had a thousand dollars off you, and it's all gone on hot water.
      her_signature:
        about: [lawyers_letter]
        asked: ["Why did you sign the letter?", "Did you want a share?", "Did you read what you signed?", "Were you after money?", "Did Laszlo trick you?", "Your name was on that claim"]
        say: He brought a cake, and it was underneath. What would I do with a share? I've only just found room for the breadmaker.
        more: I did read it afterwards. I thought it was very nicely typed.
      on_laszlo:
        about: [laszlo]
        asked: ["How is Laszlo?", "Have you seen Laszlo lately?", "Is he on his own now?", "Tell me about Laszlo", "Is Laszlo a bad man?", "Will Laszlo give up?"]
        say: He's the only one on the letter now. He still puts "we". I take him a pie on Mondays, and he tells me what's wrong with the pastry, and eats it in the hall with his coat on.
        why: He won't sit down in that house. He says it marks the cushions for the customers.
      on_odile:
        about: [odile]
        asked: ["What did you think of Odile?", "Do you miss her?", "Tell me about your aunt", "Was Odile kind to you?", "Any memories of her?", "Were you scared of Odile?"]
        say: She terrified me. She told me at my wedding that it wouldn't last, and do you know, thirty-one years later he died.
        more: I keep buying her a birthday card. They've such nice ones now.
      on_paintings:
        about: [paintings]
        asked: ["Have you heard about the paintings?", "Do you know who painted the bells?", "They found pictures behind a wall", "Who is the artist?", "Seen the canvases?", "Why would she hide them?"]
        say: Forty-one, and all of the same thing? I've a friend like that with owls. I should ask Marcus, dear. Mother always went quiet when his Christmas card came.
        why: He was there, dear. He was always just behind, with a barrow.
      bea_self:
        about: [aunt_bea]
        asked: ["How are you related to the Vargas?", "Who are you?", "Whose aunt are you?", "Tell me about yourself", "How old are you?", "Was Odile your sister?"]
        say: I'm Magda's Bea, dear. Odile was my aunt. I'm sixty-three, and I've been everybody's auntie since I was about nine.
        more: I'm really a sort of cousin to the children, but nobody's got the time.
      bea_home:
        about: [bungalow, home]
        asked: ["Where do you live?", "Tell me about your bungalow", "Is it far?", "Do you live alone?", "Nice house?", "Would you move to Lidden?"]
        say: I've the bungalow, two hours off. It's all on the one level. I do miss going upstairs for things, it gave you time to forget what they were.
        more: You can see the sea, but we don't encourage it.
      bea_husband:
        about: [husband]
        asked: ["What was your husband like?", "Are you married?", "How long have you been a widow?", "Are you lonely?", "Would you marry again?", "Was it a happy marriage?"]
        say: Thirty-one years, and he never said much. So it's not so different, only I do too many potatoes.
        more: I still tell him when I'm going out. I get about the same back.
      bea_knitting:
        about: [knitting]
        asked: ["What are you knitting?", "Any hobbies?", "Is that a jumper?", "Lovely wool", "Would you make me a scarf?", "How do you pass the time?"]
        say: I knit, dear. I don't decide what, I just go on until it suits somebody. Hold your arm out. No, it's not you.
        more: It started as a sock, but I was worried about something.
      bea_mother:
        about: [magda, ilona, mother]
        asked: ["What was your mother like?", "Tell me about Magda", "Who was Ilona?", "Did the sisters get on?", "Why did they move to the coast?", "Did your mum talk about the foundry?"]
        say: Mother and Aunt Ilona went to the coast, and sat facing it. They never talked about the foundry. If a church started up she'd put the wireless on.
        why: I did ask once, and got a new cardigan.
      bea_otto:
        about: [otto]
        asked: ["What happened to Otto?", "Who was Otto?", "Did Otto sign?", "I'm sorry about your brother", "When did Otto die?", "How is Otto's widow?"]
        say: My brother. He died a year last June, so I was surprised to see he'd signed. But I thought, well, it's nice he's included.
        more: He never liked to be left off a card.
      bea_twins:
        about: [twins]
        asked: ["Who are the twins?", "Did the twins get their kitchen?", "Tell me about Ilona's lot", "Why do they want a kitchen?", "Are the twins greedy?", "Can you tell the twins apart?"]
        say: They're Ilona's. They've wanted that kitchen so long, I don't know what they'd talk about in it. One wants an island.
        more: The other wants a peninsula. It's been very bitter.
      bea_celeste:
        about: [celeste]
        asked: ["What was Celeste like as a girl?", "What do you think of Celeste?", "Tell me about Celeste", "Is Celeste bossy?", "Do you like the eldest?", "How do I handle Celeste?"]
        say: She charged me for a sunset once. It was a good one, I'll say that. Tell her she's done well, dear. She looks as if she's been told, so nobody does.
        why: She was the eldest, dear. They get the admiring done early and then everyone moves on to the baby.
      bea_felix:
        about: [felix]
        asked: ["What was Felix like as a boy?", "What do you think of Felix?", "Tell me about Felix", "Did you teach Felix to swim?", "Is Felix your favourite?", "How do I handle Felix?"]
        say: I taught him to swim. He kept saying it was lovely, and going under. You have to watch him when he says it's lovely.
        more: I had him out by the hair in the end, and he thanked me for having him.
      bea_ines:
        about: [ines]
        asked: ["What was Ines like as a girl?", "What do you think of Ines?", "Tell me about Ines", "Is Ines too strict?", "Does Ines look tired to you?", "How do I handle Ines?"]
        say: She always wrote her thank-you letters, with the amount. She wants feeding. She likes a trifle, only she won't ask, because it isn't necessary.
        more: Don't ask if she wants it. Say it'll only be thrown away.
      bea_dex:
        about: [dex]
        asked: ["What was Dex like as a boy?", "What do you think of Dex?", "Tell me about Dex", "Do you like the youngest?", "Will Dex settle down?", "How do I handle Dex?"]
        say: I'd send him a jersey every year, and they'd have moved. There's jerseys all over the world. He's never had long enough anywhere to grow into one.
        more: I've done him one with room in it, in case he stops.
      bea_marcus:
        about: [marcus, bezalel]
        asked: ["Do you know Marcus well?", "Remember the gardener?", "Tell me about Marcus", "Have you met Bezalel?", "What was Marcus like when young?", "Does the blacksmith scare you?"]
        say: Marcus was always there, like the pump. He had lovely hair. The smith I don't know, but he said "No" to me very nicely.
        more: I was going to marry him when I was six. He said he'd have to see how the beans did.
      bea_tibor:
        about: [tibor, uncle]
        asked: ["Did Odile have a brother?", "Who was Tibor?", "Who is Laszlo's father?", "Was there a family quarrel?", "Any old secrets?", "Do you remember an uncle?"]
        say: There was somebody who used to lift me up to see things, and smelt of hot pennies. And then there wasn't, and we weren't to ask. I'd try Marcus, dear.
        why: You didn't, then. You were given a biscuit, and that was the answer.
      bea_gallery:
        about: [gallery, sale]
        asked: ["What should they do with the gallery?", "Should they sell?", "Do you like the place?", "Any advice?", "Will the cousins manage?", "How would you vote?"]
        say: Oh, I'd agree with whoever spoke last. But I should have something to eat first. I've never known a family fall out properly after a pudding.
        why: You can't storm out when you're full. You just sit and mind.
      bea_weather:
        about: [weather, coat]
        asked: ["Aren't you cold out here?", "Come in and get warm", "That's a lot of coats", "Looks like snow", "Cup of tea?", "Bitter weather"]
        say: I'm quite comfortable, thank you. I've two vests and a flask. If I came in I'd only start on somebody, and there'd go another bus.
        more: I've a third vest in my bag, if you want it.
      bea_you:
        about: [caretaker]
        asked: ["Do you remember me?", "What do you think of me?", "I'm the caretaker", "I'm worn out", "I'm doing my best", "Nobody thanks me"]
        say: Of course I know you, you're the coat. You do look done in. Are you eating?
        replies:
          "yes": Sitting down, I mean. It doesn't count off a shelf.
          "no": I thought not. I'll say something to Felix, and then everybody will know.
      bea_hot_tub:
        about: [hot_tub]
        asked: ["Tell me about the hot tub", "Does he really sit where you can see?", "Have you had a go in it?", "What did the tub cost?", "Is it in the front garden?", "Isn't he cold in January?"]
        say: It's on the front, where the roses were. He waves. It's like going past a boiled ham.
        more: I've not been in. I've been asked, but he told me how many it seats.
      bea_nothing:
        about: [nothing, seven]
        asked: ["Do the seven really want nothing?", "Are the aunts offended?", "Did you get your nothing?", "Was it unfair to pay the pushy ones?", "Are we square now?", "What will you tell the others?"]
        say: We do want nothing, dear. We'd just have liked it handed to us, the same as the others had theirs.
        why: You can go a long way on being the nice ones, but not past a hot tub.
        versions:
          - when: flag.aunts_paid or missed.bea_wants_nothing
            say: A hundred each! We're mortified. We've booked the coach.
      bea_dish:
        about: [casserole]
        asked: ["What about your casserole dish?", "Whose dish was it?", "Why lend out crockery?", "Is it the one from the funeral?", "Can I have the recipe?", "Do you want your pot back?"]
        say: That dish has been to more funerals than the vicar. I leave it with people, and then they have to come and see me.
        more: It's only mince, dear. It's the dish that does it.
        versions:
          - when: chose.bea_wants_nothing.hat == thank
            say: I've taken it back, and now I don't know what to do with it. It's never been home so long. I expect I'll leave it on something.
      bea_sunday:
        about: [sunday]
        asked: ["Did you enjoy the family meeting?", "How was that Sunday for you?", "What happened to the chart?", "Thanks for the sausage rolls", "Did the meeting settle anything?", "Shall we do it again?"]
        say: Only Felix came, and he sat on as many chairs as he could. I was eating sandwiches till the Wednesday.
        more: We never got to the end of the chart. I've put it behind the spare bed.
        versions:
          - when: played.sunday_at_beas
            say: All four of the enemy, in their socks! I've not enjoyed a dispute so much in years. And not a mark on the carpet.
          - when: played.aunts_at_the_gate
            say: We had a lovely time at your gate. It's the first outing we've had where nobody had to look at anything.
      bea_hatch:
        about: [hatch]
        asked: ["What did you hear through the hatch?", "Finish what you were saying on Sunday", "Marcus who what?", "What was all quite legal?", "Has it come back to you?", "You used to eavesdrop"]
        when: played.sunday_at_beas
        say: It's gone again, dear. I was twelve, and it was a very small hatch. You'd do better with somebody who was on the other side of it.
        more: Go gently, whoever it is. They've had it in a long time.
        versions:
          - when: flag.heard_through_hatch
            say: I've said too much, and it cost me a plate. I only got the name, dear, and then somebody ran the tap. You ask him, and ask him nicely.
      bea_album:
        about: [album]
        asked: ["Why are the photographs folded?", "Tell me about your album", "Whose elbow was that?", "Who turned the edges under?", "Could I borrow the snaps?", "Was Celeste a fat baby?"]
        when: played.sunday_at_beas
        say: Mother did that. She couldn't cut anybody off, so she folded. It makes the book very fat.
        more: I've never liked to flatten them. He'd have such a crease.
      bea_drizzle:
        about: [lemon_drizzle, cake]
        asked: ["Would you really sign anything for a cake?", "What is it about lemon drizzle?", "Is he a good baker?", "What else have you signed?", "What's your favourite cake?", "You ought to read things first"]
        say: Not anything, dear. I've turned down a seed cake. But he gets it right to the bottom, the drizzle, and you think, a man like that can't mean any harm.
        more: I get a magazine about tractors, and I don't know what that was. A flapjack, I think.
      bea_nice:
        about: [promise]
        asked: ["I said that I would be nice to him", "I haven't kept my promise yet", "How does one be kind to him?", "Does he still bite?", "What would cheer him up?", "I am trying, Bea"]
        when: flag.promised_bea
        say: I know you did, I've told everyone. Ask him how to do something, dear. He can't bear a kindness, but he loves being consulted.
        more: Pastry's safest.
      bea_hat:
        about: [hat]
        asked: ["Why did you keep your hat on?", "That's a fine hat", "Is this a business call?", "Who sent you as spokesman?", "Were you nervous about asking?", "Is the hat new?"]
        say: It's so I'd remember it was business. If I take it off I start drying up for people.
        more: The others voted for me to come. I was in the toilet.
      bea_funeral:
        about: [funeral]
        asked: ["Were you at Odile's funeral?", "What did you make of the service?", "Did you like the eulogy?", "Have you seen the grave?", "It poured that day", "Who came to the church?"]
        say: Wasn't it wet? And so full. I think a lot of them wanted to be sure. I cried right through, and I'd only meant to do the hymns.
        more: I kept waiting for her to say it was too long.
