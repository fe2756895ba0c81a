# Small things that Celeste can be asked about what happens in and before chapter 5.

conversation:
  took_twelve_herself:
    asked: ["Have you got the missing painting?", "Did you steal it?", "Own up, you walked off with that canvas", "Is twelve hidden among your things?", "have you got number twelve", "did you take number 12", "it was you who took number twelve wasnt it"]
    when: [chapter == 5, flag.twelve_missing]
    say: "I? If I had made off with a masterpiece, darling, do you suppose that I could have got through breakfast without mentioning it?"
    why: "Ask everybody about the night, and compare. I'm told that's how it's done."
    versions:
      - when: [variant.twelve == celeste, (flag.twelve_found or played.twelve_returns)]
        say: "Yes. I had it in with my coats. I wanted one night with it before I began turning it into a poster, and then it was morning and there was a woman counting."
        why: "It was the first thing I ever looked at without thinking of me."
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "No, and it's back, so you may go and count. I only wish that I'd thought of it."
      - when: [flag.twelve_wronged == celeste]
        say: "No. You've asked me that in front of my whole family. It's still no."
  storeroom_weeper:
    asked: ["Did you go back to the storeroom in the night?", "Were you the one sitting on the floor in tears?", "Somebody was sniffling by the pictures", "Did you creep down for another look?", "was it you crying in the storeroom at two", "Did you go back to the storeroom by yourself last night?"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "On that floor? In any skirt that I own? I was at the tower window. Whoever it was had excellent taste."
    versions:
      - when: [variant.twelve == celeste, (flag.twelve_found or played.twelve_returns)]
        say: "Yes. An hour, on the floor, with a torch. I'd like it thought that it was the brick dust."
        why: "It was so good, and there was nobody there to tell."
  yard_sounds:
    asked: ["Did you notice anyone about in the yard?", "What could you see from the tower window?", "Any footsteps after dark?", "Was anybody prowling below you?", "did you hear anyone crossing the yard in the night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Some drunk had got in, and muttered down there for an hour and a half. I didn't lean out. One only encourages them."
    versions:
      - when: [variant.twelve == celeste, (flag.twelve_found or played.twelve_returns)]
        say: "I wasn't at the window to notice, was I? You know where I was."
      - when: [variant.twelve == celeste]
        say: "Not a soul. The bell, the moon and me. It was the most perfect hush."
  van_remark:
    asked: ["Why did you hint that Dex took it?", "That crack about borrowing a van was unfair", "You made your cousin look like a thief", "Do you honestly suspect Dex?", "why did you point the finger at dex", "why did you bring up the van, do you really suspect dex", "why did you point at dex", "do you really think dex stole it", "you more or less accused dex of nicking it"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "I don't think that he did it, not really. Everybody was frightened, and the van was the first thing that came into my head, and it came out beautifully phrased. They do."
    why: "He's the one who goes. It makes him so convenient."
    versions:
      - when: [variant.twelve == celeste, (flag.twelve_found or played.twelve_returns)]
        say: "I had it in my coats, and I let people look at him. It's the shabbiest thing that I've done this year. I haven't a better version."
        why: "I was frightened, and he was nearest."
      - when: [variant.twelve == celeste]
        say: "I accused nobody. I may have mentioned transport. I don't think that Dex has it, and I'd prefer not to be asked why I'm so sure of his character."
  sorry_named_her:
    asked: ["I'm sorry I named you over number twelve", "I should never have called you a thief", "Forgive me for the storeroom", "I was wrong to say you had it", "i accused you in front of everyone and i'm so sorry", "how can i make it up to you"]
    when: [chapter == 5, chose.naming_twelve.name == celeste]
    hidden: true
    say: "I've always wanted a room to turn and look at me. I hadn't thought of its being like that. Thank you for saying so. Now be seen fetching me something."
    why: "They didn't look surprised. That's what I keep going back to."
    versions:
      - when: [variant.twelve == celeste, (flag.twelve_found or played.twelve_returns)]
        say: "Don't be. You were right. I only wish that you had been right somewhere with fewer people in it."
      - when: [variant.twelve == celeste]
        say: "Don't apologise, please. I really would much rather that you didn't."
  coat_lining:
    asked: ["What was number twelve wrapped in when it came back?", "Did you recognise the wrapping?", "Who slipped it back on the rack?", "So the picture has turned up again", "whose coat lining was that"]
    when: [chapter == 5, played.twelve_returns]
    hidden: true
    say: "It's back, and I recognised the wrapping, and so did you. I propose that we're both extremely well bred about it."
    versions:
      - when: [variant.twelve == celeste]
        say: "That lining was mine. Silk. It was the only thing I had that was good enough. I suppose that I knew you'd know it."
        why: "I couldn't say it, so I signed it."
  let_another_be_named:
    asked: ["Why did you keep quiet when I named the wrong person?", "You stood by while someone innocent was blamed", "You could have spoken up in there", "How could you watch that and say nothing?", "why did you let ines take the fall"]
    when: [chapter == 5, flag.twelve_settled, flag.twelve_wronged, flag.twelve_wronged != celeste]
    hidden: true
    say: "It was your scene, darling. I didn't know who had it, and for once I had nothing to say. It was horrid to watch."
    versions:
      - when: [variant.twelve == celeste, (flag.twelve_found or played.twelve_returns)]
        say: "I had my mouth open. I kept thinking, in a moment, when there's a better pause. And then it was over, and I'd let somebody else wear it. I'm ashamed."
      - when: [variant.twelve == celeste]
        say: "I didn't enjoy it. I've enjoyed nothing less. May we leave it there until I've had a drink?"
  twelve_tears:
    asked: ["Did number twelve move you?", "That picture got under your skin", "Were you in tears over the one with people in?", "What did twelve do to you?", "what was it about number twelve that made you cry"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "It's the only one where he isn't being careful. Somebody's alive in it and making a noise. I felt it in the knees, and I won't be drawn as to the eyes."
    more: "One waits years for that, and then it's in a cupboard."
  laszlo_was_told:
    asked: ["Are you cross that I told Laszlo about the paintings?", "I couldn't lie to him on the telephone", "Sorry for spilling it to your uncle", "You signalled me to stop and I didn't", "i had to tell laszlo, i think theyre his dads", "are you still cross that i told laszlo"]
    when: [chapter == 5, flag.told_laszlo_of_bells]
    hidden: true
    say: "I drew a finger across my throat. I don't know how one is plainer. He's suing us, and you read him the inventory. Though he did go very quiet, and I wish I hadn't heard that."
    why: "Whatever they are to him, he has a lawyer to feel it with."
  keep_from_laszlo:
    asked: ["Why keep the find from Laszlo?", "Shouldn't your uncle hear about the pictures?", "What harm if he learns what was behind the wall?", "Are we hiding this from the relatives?", "why dont you want laszlo to know what we found", "why dont you want laszlo knowing about the paintings"]
    when: [chapter == 5]
    say: "He has a claim in on everything under this roof, and the roof has just become interesting. I'd have liked one week of having something before it went on a list."
    why: "He'd be nice about them. I couldn't bear that."
  laszlo_private_view:
    asked: ["Could Laszlo have a private view?", "Would you write and invite your uncle?", "Let him look before the public does", "Felix wants Laszlo asked nicely", "would you let laszlo see them before anyone else"]
    when: [chapter == 5, decision.paintings == none]
    say: "I should have to write it, with \"please\" in, and he'd show it to everybody he knows. It's the one thing that I haven't done. Offer it tonight if you must, but don't expect my vote after."
    why: "He called this house \"the property\"."
  friday_talks:
    asked: ["How did the talks with Laszlo go?", "What came of asking him back?", "Did your uncle name his price at that meeting?", "Was negotiating any use?", "how did the friday meeting with laszlo go"]
    when: [chapter >= 5, decision.relatives == talk]
    hidden: true
    say: "Forty minutes early, and he stayed until six. He wouldn't name a sum and he wouldn't withdraw. All that we got was his telephone number, and he seems to think that it works in both directions."
    more: "Two dozen buns. I counted, from spite."
  only_money:
    asked: ["Is Laszlo only in it for the money?", "Could your uncle be sincere?", "Maybe it isn't greed with him", "You always assume the worst of Laszlo", "why are you so sure laszlo is only after money"]
    when: [chapter >= 5]
    say: "I'm not sure at all. But if it's money, I can hate him and get on. If it's anything else then somebody has been very unkind to him, and it may have been us."
    why: "He knew which drawer the knife was in."
  bought_and_never_looked:
    asked: ["Why would Odile buy every one and never look?", "She paid for them all and couldn't face them", "How could she turn her back on such pictures?", "What stopped her seeing them?", "why would gran buy them all and never look", "why do you think she stood with her back turned"]
    when: [chapter >= 5, flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed) or (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "She'd have known in one second what they said, that's the curse of it. If they were bad she'd have wasted a man's life, and if they were good it was worse. So she didn't look."
    why: "I've left letters unopened on the same principle."
  secret_buyer_you:
    asked: ["Would you want to know, if your only buyer were family?", "Was it kind to purchase them on the sly?", "Is a secret patron a cheat?", "Was she right to let him think he was selling?", "If someone had secretly been buying your work would you want to know?"]
    when: [chapter >= 5, flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed) or (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "I'd want never, ever to know. To think that one had a public, and find that it was a relation! It's the kindest thing I ever heard of, and I'd have murdered her."
    why: "It's pity, you see, with a receipt."
  heard_the_name:
    asked: ["Had Odile ever spoken of a Tibor?", "Did that name come up when you were small?", "Was there a painter in the family?", "Did nobody mention him in all those summers?", "have you ever heard of tibor"]
    when: [chapter == 5]
    say: "Never. No Tibor, no painter, no T of any kind, and I listened at every door in this house. It must have taken the most tremendous work."
    more: "One doesn't leave out a person by accident."
  photo_inscription:
    asked: ["What do you make of \"Three to one\" on the photograph?", "There's a young man folded out of this snapshot", "Who is standing with Marcus in the old picture?", "She wrote a score on the back", "what does three to one mean on the back of the photo"]
    when: [chapter == 5, flag.saw_photograph]
    hidden: true
    say: "Three to one. It's either a horse or a vote, and she didn't bet. If Marcus is in it, ask Marcus, and somewhere that he can sit down."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "It's the vote. The three sisters shut the foundry, and he was the one. She wrote the score on the back and folded him under."
  less_of_her:
    asked: ["Has the old vote changed how you see Odile?", "Your grandmother outvoted her own brother", "Can you still admire her?", "Was she cruel to Tibor?", "do you think less of her now you know about the vote", "see your gran different after marcus's story?", "do you see odile differently after what marcus said"]
    when: [chapter >= 5, (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "I think more about her, which isn't the same. I'd been copying somebody who was never sorry. It turns out that she was sorry for fifty years, and I've had the wrong woman."
    more: "I rather prefer this one. I can't do her at all."
  better_than_odile:
    asked: ["Was the bell painter better than Odile?", "How do the bells compare with her birds?", "Who had more talent, him or your grandmother?", "Which is the greater artist?", "was tibor a better painter than odile"]
    when: [chapter >= 5]
    say: "She was perfect, and he's great. She never made a mistake in her life, on paper, and he made five in a row and went on. Don't repeat that near the churchyard."
    why: "She drew what was there. He painted what wasn't any more."
  tin_lid:
    asked: ["What about the words in the lid of the tin?", "Odile wrote that they mustn't be sold", "Doesn't her green ink decide the matter?", "To be looked at, when I can", "the tin says not to be sold. doesn't that settle it", "the tin says not to be sold so thats that", "the tin says not to be sold. does that change your vote", "she wrote not to be sold on the tin, does that change anything for you"]
    when: [chapter == 5, flag.found_invoices, decision.paintings == none]
    hidden: true
    say: "\"To be looked at.\" It's practically a press release. I needed no persuading, darling, I'm against selling. Read it out tonight for Dex, who thinks that she meant them to stay in the dark."
    more: "It's the \"when I can\". I didn't know there was anything she couldn't."
  which_six_go:
    asked: ["Which six could you spare?", "Would you part with half a dozen?", "What about Felix's compromise?", "Pick a few for the saleroom", "which six would you sell"]
    when: [chapter == 5, decision.paintings == none]
    say: "None. The first five are frightful, and one needs them, to see him learn. If six must go, then give me a show of my own in the spring, or find me a story that thirty-five would still tell."
    why: "He numbered them. One doesn't number a thing that can be dipped into."
  bear_to_sell:
    asked: ["Could you stand to see them auctioned?", "What if the whole lot goes to the saleroom?", "Ines wants to sell every one", "Would losing them break your heart?", "could you bear to sell them"]
    when: [chapter == 5, decision.paintings == none]
    say: "We'd be the people who had them for a fortnight. I'd need a show of my own in the spring to get out of bed for. Or somebody else would have to ring that critic."
    why: "Nothing else great is ever going to be found in this house."
  hang_quietly:
    asked: ["Would you agree to hanging them quietly?", "What's wrong with the east wing and no fuss?", "Dex wants no poster and no party", "Could we keep them just for the family?", "what would get you to hang them quietly"]
    when: [chapter == 5, decision.paintings == none]
    say: "Down a corridor, among the buckets? I could be brought to it. A spring show, or somebody gets me off with that critic. Or tell me why she hid them, and it had better be unbearable."
    why: "I've waited all my life to have something to announce."
  weddings_view:
    asked: ["Would you mind weddings in the garden?", "Could a marquee pay for your exhibition?", "Shall we let the lawn to brides?", "Ines talks of hiring out Saturdays", "ok with weddings in the garden?"]
    when: [chapter == 5, decision.paintings == none]
    say: "I don't object to brides, one can light them. But the marquee goes on Marcus's dahlias, and he'd say yes, and we'd all have to watch him say it."
    more: "It would fetch Ines. That's what's so tempting."
  told_the_critic:
    asked: ["What did you promise the critic?", "Who is this reviewer you rang?", "Have you announced an exhibition already?", "You've been talking to the press about the find"]
    when: [chapter == 5, decision.paintings == none]
    say: "I said all forty-one, in the hall, by Easter. It was late, and he sounded so bored, and I wanted to hear him stop. He's holding a page."
    why: "If it's to be unsaid, somebody else must do it. I'd die."
  spring_show_cost:
    asked: ["What would your spring show be?", "Would you take the roof money for an exhibition?", "Dex's battens would have to wait a year", "Who pays for a show of your own?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Living painters, mine to choose, and nobody to say \"How much?\" It would come out of the roof. I know what that does to Dex, and I'm trying to know it less."
  poster_plans:
    asked: ["Have you designed a poster yet?", "Whose name goes at the top of the bill?", "What would you call the exhibition?", "How would you advertise the bells?"]
    when: [chapter == 5, decision.paintings == none]
    say: "I may have roughed something out. It has a great deal of presence. I keep feeling that I've left something off it, but the opening times are there."
    versions:
      - when: [flag.bells_upset == exhibit]
        say: "You saw it. My name a foot high, and I couldn't find his. I've never done one any other way."
  iron_or_pine:
    asked: ["Should the frames be iron or pine?", "Is Bezalel's framing worth the cost?", "Could we economise on the mounts?", "What would you frame the bells in?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Iron. A bell in pine is a bell in a coffin. But it's the largest item, and Ines knows it, and somebody who isn't me would have to tell Bezalel."
  fruit_cake:
    asked: ["Did you try Aunt Bea's fruit cake?", "She posted it through the bars", "Who ate the slices from the gate?", "Was the aunts' cake nice?", "did you eat any of bea's fruit cake"]
    when: [chapter >= 5, chose.aunts_at_the_gate.siege == shut]
    hidden: true
    say: "Certainly not. We were out. I may have come across a slice afterwards, on a plate, and it was a little damp and quite superb."
  aunts_admitted:
    asked: ["Do you still mind that I opened the gate to the aunts?", "Sorry about letting Bea in that Sunday", "It was raining, I couldn't leave them", "I went against your vote over the minibus", "are you still cross that i let the aunts in", "still sore about me letting the aunts in?"]
    when: [chapter >= 5, flag.aunts_let_in]
    hidden: true
    say: "We had voted. It was unanimous, and I get about one a season. They found the good cups. I've very nearly forgiven you, because it was raining, but I like to keep it by me."
    why: "One of them told me that I'd grown into my neck."
  shoes_seen:
    asked: ["Why did you hide behind the bell from the aunts?", "Bea spotted your feet", "Saying \"We're out\" fooled nobody", "That was a poor hiding place on Sunday", "aunt bea could see your shoes you know"]
    when: [chapter >= 5, played.aunts_at_the_gate]
    hidden: true
    say: "They were very good shoes, and I don't regret their being seen. I had said that we were out, and I stayed out. It's called a position."
    why: "Agnes is two tons. One would think that she'd cover a person."
  coats_sorry:
    asked: ["I'm sorry I gave away Odile's coats", "You begged me to leave the wardrobe alone", "I shouldn't have sent them to the aunts", "Forgive me for those seven parcels", "I'm sorry about the coats. You said please and I did it anyway."]
    when: [chapter >= 5, term.odiles_coats == agreed]
    hidden: true
    say: "I did say please. I don't, much. Thank you for having noticed it. I can't say that it's all right, because I went and stood in there again, and it's only a wardrobe."
  trailer_name:
    asked: ["Who calls you the Trailer?", "Does that nickname hurt?", "All the best bits and no film", "Laszlo told you what they say behind your back"]
    when: [chapter >= 5, played.word_with_celeste or played.works_on_celeste]
    hidden: true
    say: "All three of them, I gather. All the best bits, and no film. It's so good that I can't think which of them it was."
    more: "There is a film. It's been held up."
    versions:
      - when: [flag.denied_the_trailer, chapter == 5, hour < 15]
        say: "Nobody. Laszlo made it up, you told me so yourself. It's far too good for any of them."
  heron_is_dexs:
    asked: ["What do you think of the heron, knowing that Dex drew it?", "You said nobody living could do that line", "Is his copy any good?", "Were you fooled by number sixty-one?", "are you still proud of the heron now you know it's dex's?"]
    when: [chapter >= 5, variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "It's exactly as good as it was when I thought it was hers. I've been back twice, hoping that it had gone off. The handyman can draw, and I have to live with it."
    more: "I still want hers back. Both things."
  four_cups:
    asked: ["Does it bother you that Laszlo laid places for you?", "He put out cups and little name cards that Sunday", "Your uncle waited and nobody came", "Don't you feel sorry about the empty chairs?", "do you ever think about laszlo's four extra cups"]
    when: [chapter >= 5, played.aunts_at_the_gate]
    hidden: true
    say: "I wish that I hadn't been told about the cups. Empty chairs were such a strong image, until somebody had put a saucer in front of them."
    why: "I'd have done little cards too."
  ran_twice:
    asked: ["Why do you bolt whenever you try to tell them?", "You fled down the tower stairs", "It isn't an installation, Celeste", "What makes you run?", "thats twice youve run off"]
    when: [chapter >= 5, variant.celeste == sacked, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Somebody's kind, and my legs go. I can stand being shouted at, I was brought up to it. Get me somebody who'll be rude about the figures, and I might stay in the room."
  felix_pity:
    asked: ["What's so terrible about Felix's sympathy?", "He only tilts his head because he cares", "How do we stop him fussing with blankets?", "Felix meant to be kind up the tower", "what do i do about felix and his blanket", "felix tried so hard to keep his head straight for you"]
    when: [chapter >= 5, variant.celeste == sacked, played.celeste_private_view]
    hidden: true
    say: "I know what it costs him not to. But when that head goes over I feel like something in a basket. Next time, point Ines at me. She's never been sorry for anybody in a way that showed."
    versions:
      - when: [came_clean.celeste, flag.celeste_tenant]
        say: "He kept it perfectly upright, like a man carrying soup. I did see. I shall never be able to thank him, or over it would go."
  doorway_blocked:
    asked: ["Do you resent my blocking the tower door?", "I wouldn't let you past", "You said you'd not forget what I did", "Sorry for barring the stairs", "do you hate me for standing in the doorway", "i blocked the door again didnt i. sorry"]
    when: [chapter >= 5, chose.celeste_private_view.pity == block]
    hidden: true
    say: "I said that I shouldn't forget it, and I shan't. I haven't decided yet which list it goes on. You're surprisingly wide, in that coat."
  the_lake:
    asked: ["Was there really a lake in your exhibition?", "Why put water on a second floor?", "Tell me about the flooded gallery", "What did Deluge look like?", "what was the lake in your show"]
    when: [chapter >= 5, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed)]
    hidden: true
    say: "A real one, on the second floor, with the pictures round the edge, so that one saw each of them twice. People took off their shoes. It was the best thing that I ever did, and it's what sank me."
    why: "It was called Deluge. One couldn't have a puddle."
  rent_book_tears:
    asked: ["Why does the rent book mean so much?", "Do you like being a tenant?", "Ines drove a hard bargain for the tower", "Forty-five a week made your chin wobble", "why did you nearly cry over a rent book"]
    when: [chapter >= 5, flag.celeste_tenant]
    hidden: true
    say: "She haggled. She looked at me with nothing in the world, and asked for fifty. One doesn't do that to an invalid. It was the first time in months that I'd felt like a person who might be late with something."
  venice_talk:
    asked: ["Does the town still believe in Venice?", "What is the bakery saying about your job?", "Has the gossip about the Marchmont got round?", "Do people outside know you were dismissed?", "has anyone in town said anything about venice"]
    when: [chapter >= 5, variant.celeste == sacked, came_clean.celeste]
    hidden: true
    say: "The town still has me doing Venice. Mrs Oduya asks after it. I say that it's sinking, which is true of both of us."
    versions:
      - when: [flag.celeste_town_knows]
        say: "They all know. A man in the ironmonger's asked how deep the lake was, and I told him, and he was really impressed. Nobody has mentioned Venice. They're so tactful that I could scream."
  on_the_sofa:
    asked: ["How is life on Felix's sofa?", "Are you lodging with your cousin these days?", "Does he really bring you trays?", "Is his flat comfortable?", "are you still staying at felixs"]
    when: [chapter >= 5, flag.celeste_on_sofa]
    hidden: true
    say: "I'm six feet long and the sofa is five. He brings things on a tray and asks if they were all right. I have never been so well looked after, and one day I shall kill him."
  halloran_ringing:
    asked: ["Is Halloran still telephoning?", "Have the insurance people been pressing you?", "Any word from your sponsor?", "How long can you stall that man?", "is halloran still ringing you", "is halloran chasing you yet"]
    when: [chapter == 5, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed)]
    hidden: true
    say: "He rings, very pleasantly, and I tell him that you're all thrilled but shy. If he hears about the bells he'll want his lighthouse on those too."
    versions:
      - when: [came_clean.celeste]
        say: "Not since clause fourteen. Two thousand dollars, and he was perfectly nice about it, which I thought insulting."
      - when: [secret.celeste == exposed]
        say: "He rings. I let it ring. Everybody knows who it is now, so they all watch it with me."
  forgive_thursday:
    asked: ["Have you forgiven Ines for the cheque?", "Is it Thursday yet?", "Are you still furious about the nought?", "She let you think Odile was slipping", "will you forgive ines on thursday"]
    when: [chapter >= 5, variant.ines == nought, came_clean.ines]
    hidden: true
    say: "I'm working up to it. The money's nothing, I could lose that in a hat shop. It's that I spoke slowly to Grandmother, and she noticed."
    more: "I expect that I shall. She looks so dreadful."
  doctor_asked_date:
    asked: ["What happened when you had the doctor in to Odile?", "Did she pass the memory test?", "He asked her the date, didn't he?", "How did she take being examined?", "what did gran say when you had the doctor in"]
    when: [chapter >= 5, variant.ines == nought, came_clean.ines]
    hidden: true
    say: "He asked her the date, and she gave it to him, and asked if there was anything else that he'd mislaid. Then she looked at me. I'd give a good deal not to have had that look."
  let_dex_finish:
    asked: ["Why did you shout Dex down on the roof?", "Let the boy get a word out", "You called him barely the handyman", "He was trying to tell you something", "could you let dex finish ONE sentence"]
    when: [chapter >= 5, variant.dex == sold, played.dex_on_the_roof]
    hidden: true
    say: "I see that face and I get in first. If I'm talking, he can't be saying that he's leaving. I do run down, you know, if I'm let. It takes about a minute."
  dex_college:
    asked: ["Why did Dex leave college?", "What's the story of his joinery course?", "Did your cousin drop out?", "Was he thrown out or did he walk?", "what happened with dex and college"]
    when: [chapter >= 5]
    say: "He walked out. They were foolish enough to make him promise to stay, I believe. I bring it up in quarrels, and I've never once asked him why."
  sworn_list:
    asked: ["Will the sworn list get us into trouble?", "What about the inventory for Laszlo's lawyer?", "Was I right over yesterday's date?", "Should the paintings have been declared?", "do you think we'll get caught on that list we backdated"]
    when: [chapter == 5, decision.relatives == fight, played.list_of_contents or missed.list_of_contents]
    hidden: true
    say: "They're on it now, all forty-one, at six hundred dollars. He'll know by Monday. I had one morning of owning something that he hadn't heard of."
    versions:
      - when: [flag.paintings_undeclared]
        say: "At noon yesterday there was a wall. It's perfectly true, and it has your name under it. We shan't be caught unless somebody puts up a poster, and I've only just thought of that."
  catalogue_under_nose:
    asked: ["How did you never come across the catalogue?", "The grey book was under your nose", "All those years and you missed her hiding place", "Didn't you ever search for it?", "you sleep on that pillow, did you never find the catalogue"]
    when: [chapter == 5, flag.found_catalogue]
    hidden: true
    say: "I look at things, darling, I don't look in them. And I'd been hoping since I was nine that it was filth. I suppose that I didn't want to be disappointed."
  amin_gone:
    asked: ["Has Dr Amin left?", "What did the appraiser conclude?", "Did we get our valuation before the train?", "How did it end with the valuer?"]
    when: [chapter == 5, flag.appraisal_over]
    hidden: true
    say: "Gone, with no figure. \"Some pictures of a bell\"! If both papers turn up she can be telephoned, so do go and put your arm down something."
    versions:
      - when: [knows.valuation]
        say: "Gone, and we have our figure. Forty thousand, or twice that if they're kept together and seen. I asked her to say \"seen\" again."
  odile_in_twelve:
    asked: ["Is the girl in the tower Odile?", "What is she shouting in number twelve?", "Did you recognise your grandmother young?", "Who is the lad with the broom?"]
    when: [chapter == 5, (flag.twelve_found or played.twelve_returns)]
    say: "That's Grandmother, hanging out of the tower and bawling, and the broom is Marcus. I'd never thought of her as having been loud for fun."
  marcus_at_the_door:
    asked: ["Why is Marcus so shaken by the paintings?", "The old man won't come in and look", "Does the gardener know something about the bells?", "Have you seen Marcus's face today?"]
    when: [chapter == 5]
    say: "He looks like somebody who has been sent his own letters back. He knows who it is, darling, anybody can see that. I haven't the heart to ask."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "They're by the friend that he took the note to. Forty-one of them. I shouldn't go in either."
