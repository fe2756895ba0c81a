# Small things that Celeste can be asked about what happens in and before chapter 5.

conversation:
  took_twelve_herself:
    asked: ["Have you got the missing painting?", "Did you steal it?", "Own up, you walked off with that canvas", "Is twelve hidden among your things?", "have you got number twelve", "did you take number 12", "it was you who took number twelve wasnt it", "is number twelve under your bed", "was it you who borrowed number twelve?"]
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
    asked: ["Did you go back to the storeroom in the night?", "Were you the one sitting on the floor in tears?", "Somebody was sniffling by the pictures", "Did you creep down for another look?", "was it you crying in the storeroom at two", "Did you go back to the storeroom by yourself last night?", "were you crying in the storeroom at two in the morning", "were you crying in the storeroom last night", "was it you crying on the storeroom floor", "were you in the storeroom at two this morning"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "On that floor? In any skirt that I own? I was at the tower window. Whoever it was had excellent taste."
    versions:
      - when: [variant.twelve == celeste, (flag.twelve_found or played.twelve_returns)]
        say: "Yes. An hour, on the floor, with a torch. I'd like it thought that it was the brick dust."
        why: "It was so good, and there was nobody there to tell."
  yard_sounds:
    asked: ["Did you notice anyone about in the yard?", "What could you see from the tower window?", "Any footsteps after dark?", "Was anybody prowling below you?", "did you hear anyone crossing the yard in the night", "did you hear anyone moving about in the night", "you can see the yard from the tower, did anyone cross it last night", "did you hear anyone on the stairs last night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Some drunk had got in, and muttered down there for an hour and a half. I didn't lean out. One only encourages them."
    versions:
      - when: [variant.twelve == celeste, (flag.twelve_found or played.twelve_returns)]
        say: "I wasn't at the window to notice, was I? You know where I was."
      - when: [variant.twelve == celeste]
        say: "Not a soul. The bell, the moon and me. It was the most perfect hush."
  van_remark:
    asked: ["Why did you hint that Dex took it?", "That crack about borrowing a van was unfair", "You made your cousin look like a thief", "Do you honestly suspect Dex?", "why did you point the finger at dex", "why did you bring up the van, do you really suspect dex", "why did you point at dex", "do you really think dex stole it", "you more or less accused dex of nicking it", "do you seriously think dex drove off with it", "why the dig about the van", "was that dig about the van meant for dex", "do you honestly think dex took it", "did you really think dex took it", "you were very quick with that crack about the van", "did you really think dex took number twelve", "why did you point at dex with the van remark", "did you really think dex stole it", "will you take back that dig about the van"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "I don't think that he did it, not really. Everybody was frightened, and the van was the first thing that came into my head, and it came out beautifully phrased. They do."
    why: "He's the one who goes. It makes him so convenient."
    versions:
      - when: [not flag.twelve_settled]
        say: "I've accused nobody. I may have looked at him, but so has everybody. I don't think that he did it, not really."
        why: "He's the one who goes. It makes him so convenient."
      - when: [variant.twelve == celeste, (flag.twelve_found or played.twelve_returns)]
        say: "I had it in my coats, and I let people look at him. It's the shabbiest thing that I've done this year. I haven't a better version."
        why: "I was frightened, and he was nearest."
      - when: [variant.twelve == celeste]
        say: "I accused nobody. I may have mentioned transport. I don't think that Dex has it, and I'd prefer not to be asked why I'm so sure of his character."
  sorry_named_her:
    asked: ["I'm sorry I named you over number twelve", "I should never have called you a thief", "Forgive me for the storeroom", "I was wrong to say you had it", "i accused you in front of everyone and i'm so sorry", "how can i make it up to you", "im sorry i accused you", "sorry i accused you in front of dr amin"]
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
    asked: ["What was number twelve wrapped in when it came back?", "Did you recognise the wrapping?", "Who slipped it back on the rack?", "So the picture has turned up again", "whose coat lining was that", "thats not the lining of your good coat is it", "is that your coat lining round the picture"]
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
    asked: ["Are you cross that I told Laszlo about the paintings?", "I couldn't lie to him on the telephone", "Sorry for spilling it to your uncle", "You signalled me to stop and I didn't", "i had to tell laszlo, i think theyre his dads", "are you still cross that i told laszlo", "was i wrong to tell laszlo"]
    when: [chapter == 5, flag.told_laszlo_of_bells]
    hidden: true
    say: "I drew a finger across my throat. It would have carried to the upper circle. He's suing us, and you read him the catalogue. Though he did go very quiet, and I wish I hadn't heard that."
    why: "Whatever they are to him, he has a lawyer to feel it with."
  keep_from_laszlo:
    asked: ["Why keep the find from Laszlo?", "Shouldn't your uncle hear about the pictures?", "What harm if he learns what was behind the wall?", "Are we hiding this from the relatives?", "why dont you want laszlo to know what we found", "why dont you want laszlo knowing about the paintings", "why dont you want laszlo told", "why didnt you want laszlo to know about the paintings", "should laszlo be told about the paintings", "why dont you want uncle knowing", "why didnt you want laszlo told"]
    when: [chapter == 5]
    say: "He has a claim in on everything under this roof, and the roof has just become interesting. I should have liked one week's private view before we all became lots."
    why: "He'd be nice about them. I couldn't bear that."
  laszlo_private_view:
    asked: ["Could Laszlo have a private view?", "Would you write and invite your uncle?", "Let him look before the public does", "Felix wants Laszlo asked nicely", "would you let laszlo see them before anyone else", "would you invite laszlo to see them first", "would you ask laszlo nicely to come and see them", "would you let laszlo see the paintings first", "should laszlo see them first"]
    when: [chapter == 5, decision.paintings == none]
    say: "I should have to write it, with \"please\" in, and he'd show it to everybody he knows. It's the one thing that I haven't done. Offer it tonight if you must, but don't expect my vote after."
    why: "He called this house \"the property\"."
  friday_talks:
    asked: ["How did the talks with Laszlo go?", "What came of asking him back?", "Did your uncle name his price at that meeting?", "Was negotiating any use?", "how did the friday meeting with laszlo go", "how did friday with laszlo go", "how did the friday meeting with him go"]
    when: [chapter >= 5, decision.relatives == talk]
    hidden: true
    say: "Forty minutes early, and he stayed until six. He wouldn't name a sum and he wouldn't withdraw. All that we got was his telephone number, and he seems to think that it works in both directions."
    more: "Two dozen buns. I counted, from spite."
  only_money:
    asked: ["Is Laszlo only in it for the money?", "Could your uncle be sincere?", "Maybe it isn't greed with him", "You always assume the worst of Laszlo", "why are you so sure laszlo is only after money"]
    when: [chapter >= 5]
    say: "I'm not in the least sure. But if it's money, I can hiss him and enjoy myself. If it's anything else then somebody has been very unkind to him, and it may have been us."
    why: "He knew which drawer the knife was in."
    versions:
      - when: [chapter >= 6]
        say: "No, and I wish that he were. It's his father's quarter, and he was ten. If it were money I could hate him and get on."
        why: "He knew which drawer the knife was in."
  bought_and_never_looked:
    asked: ["Why would Odile buy every one and never look?", "She paid for them all and couldn't face them", "How could she turn her back on such pictures?", "What stopped her seeing them?", "why would gran buy them all and never look", "why do you think she stood with her back turned", "why do you think she couldn't look at them"]
    when: [chapter >= 5, flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed) or (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "She'd have known in one second what they said, that's the curse of it. If they were bad she'd have wasted a man's life, and if they were good it was worse. So she didn't look."
    why: "I've left letters unopened on the same principle."
  secret_buyer_you:
    asked: ["Would you want to know, if your only buyer were family?", "Was it kind to purchase them on the sly?", "Is a secret patron a cheat?", "Was she right to let him think he was selling?", "If someone had secretly been buying your work would you want to know?", "Would you want to know, if your only buyer was your sister?", "would you want to know if someone did that for you", "would you want someone secretly buying your work to spare your feelings"]
    when: [chapter >= 5, flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed) or (secret.bezalel == confessed or secret.bezalel == exposed)]
    say: "I'd want never, ever to know. To think that one had a public, and find that it was a relation! I'd go back through every good day that I'd had, crossing it out."
    why: "It's pity, you see, with a receipt."
  heard_the_name:
    asked: ["Had Odile ever spoken of a Tibor?", "Did that name come up when you were small?", "Was there a painter in the family?", "Did nobody mention him in all those summers?", "have you ever heard of tibor", "who is tibor", "had you ever heard of tibor before yesterday"]
    when: [chapter == 5]
    say: "Never. No such person, no painter, no T of any kind, and I listened at every door in this house. It must have taken the most tremendous work."
    more: "One doesn't leave out a person by accident."
    hidden: true
    versions:
      - when: [came_clean.marcus or secret.marcus == exposed or flag.marcus_balked == excused]
        say: "Never. A whole brother, and I listened at every door in this house. It must have taken the most tremendous work."
        more: "One doesn't leave out a person by accident."
  photo_inscription:
    asked: ["What do you make of \"Three to one\" on the photograph?", "There's a young man folded out of this snapshot", "Who is standing with Marcus in the old picture?", "She wrote a score on the back", "what does three to one mean on the back of the photo", "what does three to one mean"]
    when: [chapter == 5, flag.saw_photograph]
    hidden: true
    say: "Three to one. It's either a horse or a vote, and she didn't bet. If Marcus is in it, ask Marcus, and somewhere that he can sit down."
    why: "She never wrote on the back of anything unless she couldn't say it to the front."
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "It's the vote. The three sisters shut the foundry while he was upstairs, and she captioned it with the score, on the back. I'd like it turned to the wall just now."
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "It's the vote. The three sisters shut the foundry, and he was the one. She wrote the score on the back and folded him under."
  better_than_odile:
    asked: ["Was the bell painter better than Odile?", "How do the bells compare with her birds?", "Who had more talent, him or your grandmother?", "Which is the greater artist?", "was tibor a better painter than odile", "is he better than odile was"]
    when: [chapter >= 5]
    say: "She was perfect, and he's great. She never made a mistake in her life, on paper, and he made five in a row and went on. Don't repeat that near the churchyard."
    why: "She drew what was there. He painted what wasn't any more."
  tin_lid:
    asked: ["What about the words in the lid of the tin?", "Odile wrote that they mustn't be sold", "Doesn't her green ink decide the matter?", "To be looked at, when I can", "the tin says not to be sold. doesn't that settle it", "the tin says not to be sold so thats that", "the tin says not to be sold. does that change your vote", "she wrote not to be sold on the tin, does that change anything for you", "the tin says not to be sold", "the tin says not to sell", "the tin says not to be sold. does that change anything for you", "she wrote not to be sold, does that settle it for you", "she wrote not to be sold inside the tin", "odile wrote that they shouldnt be sold"]
    when: [chapter == 5, flag.found_invoices, decision.paintings == none]
    hidden: true
    say: "\"To be looked at.\" It's practically a press release. I needed no persuading, darling, I'm against selling. Read it out tonight for Dex, who thinks that she meant them to stay in the dark."
    more: "It's the \"when I can\". I didn't know there was anything she couldn't."
  which_six_go:
    asked: ["Which six could you spare?", "Would you part with half a dozen?", "What about Felix's compromise?", "Pick a few for the saleroom", "which six would you sell", "would you sell six to keep the place going"]
    when: [chapter == 5, decision.paintings == none]
    say: "None. The first five are frightful, and one needs them, to see him learn. If six must go, then give me a show of my own in the spring, or find me a story that thirty-five would still tell."
    why: "He numbered them. One doesn't number a thing that can be dipped into."
  bear_to_sell:
    asked: ["Could you stand to see them auctioned?", "What if the whole lot goes to the saleroom?", "Ines wants to sell every one", "Would losing them break your heart?", "could you bear to sell them", "would you ever sell them"]
    when: [chapter == 5, decision.paintings == none]
    say: "We'd be the people who had them for a fortnight. I'd need a show of my own in the spring to get out of bed for. Or somebody else would have to ring that critic."
    why: "Nothing else great is ever going to be found in this house."
  hang_quietly:
    asked: ["Would you agree to hanging them quietly?", "What's wrong with the east wing and no fuss?", "Dex wants no poster and no party", "Could we keep them just for the family?", "what would get you to hang them quietly", "what would it take to hang them quietly"]
    when: [chapter == 5, decision.paintings == none]
    say: "Down a corridor, among the buckets? I could be brought to it. A spring show, or somebody gets me off with that critic. Or tell me why she hid them, and it had better be unbearable."
    why: "I've waited all my life to have something to announce."
  weddings_view:
    asked: ["Would you mind weddings in the garden?", "Could a marquee pay for your exhibition?", "Shall we let the lawn to brides?", "Ines talks of hiring out Saturdays", "ok with weddings in the garden?"]
    when: [chapter == 5, decision.paintings == none]
    say: "I don't object to brides, they dress for a building. But the marquee goes on Marcus's dahlias, and he'd say yes, and we'd all have to watch him say it."
    more: "It would fetch Ines. That's what's so tempting."
  told_the_critic:
    asked: ["What did you promise the critic?", "Who is this reviewer you rang?", "Have you announced an exhibition already?", "You've been talking to the press about the find", "what did you tell the critic"]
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
    why: "He'd say \"Right\", and put the bar back on the rack, and I should have to leave the county."
  fruit_cake:
    asked: ["Did you try Aunt Bea's fruit cake?", "She posted it through the bars", "Who ate the slices from the gate?", "Was the aunts' cake nice?", "did you eat any of bea's fruit cake"]
    when: [chapter >= 5, chose.aunts_at_the_gate.siege == shut]
    hidden: true
    say: "Certainly not. We were out. I may have come across a slice afterwards, on a plate, and it was a little damp and quite superb."
    more: "It had a whole almond on top. I can't think how she knew that I'd weaken there."
  aunts_admitted:
    asked: ["Do you still mind that I opened the gate to the aunts?", "Sorry about letting Bea in that Sunday", "It was raining, I couldn't leave them", "I went against your vote over the minibus", "are you still cross that i let the aunts in", "still sore about me letting the aunts in?", "have you forgiven me for letting the aunts in"]
    when: [chapter >= 5, flag.aunts_let_in]
    hidden: true
    say: "We had voted. It was unanimous, and I get about one a season. They found the good cups. I've very nearly forgiven you, because it was raining, but I like to keep it by me."
    why: "One of them told me that I'd grown into my neck."
  shoes_seen:
    asked: ["Why did you hide behind the bell from the aunts?", "Bea spotted your feet", "Saying \"We're out\" fooled nobody", "That was a poor hiding place on Sunday", "aunt bea could see your shoes you know", "\"we're out\". from behind a bell. with your shoes showing", "why were you hiding behind the bell from aunt bea"]
    when: [chapter >= 5, played.aunts_at_the_gate]
    hidden: true
    say: "They were very good shoes, and I don't regret their being seen. I had said that we were out, and I stayed out. It's called a position."
    why: "Agnes is two tons. One would think that she'd cover a person."
  coats_sorry:
    asked: ["I'm sorry I gave away Odile's coats", "You begged me to leave the wardrobe alone", "I shouldn't have sent them to the aunts", "Forgive me for those seven parcels", "I'm sorry about the coats. You said please and I did it anyway.", "do you hate me for giving away the coats", "im sorry about the coats"]
    when: [chapter >= 5, term.odiles_coats == agreed]
    hidden: true
    say: "I did say please. I don't, much. Thank you for having noticed it. I can't say that it's all right, because I went and stood in there again, and it's only a wardrobe."
    more: "The hangers are still there. They go on moving for a while after one's shut the door."
  heron_is_dexs:
    asked: ["What do you think of the heron, knowing that Dex drew it?", "You said nobody living could do that line", "Is his copy any good?", "Were you fooled by number sixty-one?", "are you still proud of the heron now you know it's dex's?", "what do you think of the heron now you know its dex's", "Is the drawing as good, now that it's Dex's?", "You said that nobody living could do that line", "Has number sixty-one gone down in your opinion?", "Does it matter who drew it?", "do you still love the drawing now you know its his"]
    when: [chapter >= 4, variant.dex == ruined, came_clean.dex or secret.dex == exposed]
    hidden: true
    say: "I love it, whoever did it, which is most inconvenient. I've been back twice, hoping that it had gone off. The handyman can draw, and I have to live with it."
    more: "I still want hers back. Both things."
  four_cups:
    asked: ["Does it bother you that Laszlo laid places for you?", "He put out cups and little name cards that Sunday", "Your uncle waited and nobody came", "Don't you feel sorry about the empty chairs?", "do you ever think about laszlo's four extra cups"]
    when: [chapter >= 5, played.aunts_at_the_gate]
    hidden: true
    say: "I wish that I hadn't been told about the cups. Empty chairs were such a strong image, until somebody had put a saucer in front of them."
    why: "I'd have done little cards too."
  ran_twice:
    asked: ["Why do you bolt whenever you try to tell them?", "You fled down the tower stairs", "It isn't an installation, Celeste", "What makes you run?", "thats twice youve run off", "why did you run off again"]
    when: [chapter >= 5, variant.celeste == sacked, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Somebody's kind, and my legs go. I can stand being shouted at, I was brought up to it. Get me somebody who'll be rude about the figures, and I might stay in the room."
    why: "Kindness means that they've already decided how bad it is."
  felix_pity:
    asked: ["What's so terrible about Felix's sympathy?", "He only tilts his head because he cares", "How do we stop him fussing with blankets?", "Felix meant to be kind up the tower", "what do i do about felix and his blanket", "felix tried so hard to keep his head straight for you", "what if i get felix to keep his head straight"]
    when: [chapter >= 5, variant.celeste == sacked, played.celeste_private_view]
    hidden: true
    say: "I know what it costs him not to. But when that head goes over I feel like something in a basket. Next time, point Ines at me. She's never been sorry for anybody in a way that showed."
    more: "He doesn't know that he does it. It goes over by itself, like a tulip."
    versions:
      - when: [came_clean.celeste, flag.celeste_tenant]
        say: "He kept it perfectly upright, like a man carrying soup. I did see. I shall never be able to thank him, or over it would go."
  doorway_blocked:
    asked: ["Do you resent my blocking the tower door?", "I wouldn't let you past", "You said you'd not forget what I did", "Sorry for barring the stairs", "do you hate me for standing in the doorway", "i blocked the door again didnt i. sorry", "Do you still mind that I stood in the doorway?", "I'm sorry I wouldn't let you past", "I trapped you in the tower that day", "You said you wouldn't forget it", "have you forgiven me for blocking the door", "still mad i blocked the door"]
    when: [chapter >= 5, chose.celeste_private_view.pity == block]
    hidden: true
    say: "I said that I shouldn't forget it, and I shan't. I haven't decided yet which list it goes on. You're surprisingly wide, in that coat."
    more: "I had my bag in my hand, you know. I hate you for it in spasms, and in between I can see why."
  the_lake:
    asked: ["Was there really a lake in your exhibition?", "Why put water on a second floor?", "Tell me about the flooded gallery", "What did Deluge look like?", "what was the lake in your show", "tell me about the lake in deluge", "What was the lake in your last exhibition?", "Why did the Marchmont let you go?", "How can a sell-out make a loss?", "Tell me about the water on the second floor", "how does a show with forty thousand visitors lose money", "what was the lake", "what happened with that flood show", "why'd they sack you", "how do you lose money on a sold out show"]
    when: [chapter >= 2, variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
    hidden: true
    say: "A real one, on the second floor, with the pictures round the edge, so that one saw each of them twice. People took off their shoes. It was the best thing that I ever did, and it's what sank me."
    why: "It was called Deluge. One couldn't have a puddle."
    private: true
    more: "Forty thousand came. We lost a hundred and ninety thousand dollars, and they lost me."
  rent_book_tears:
    asked: ["Why does the rent book mean so much?", "Do you like being a tenant?", "Ines drove a hard bargain for the tower", "Forty-five a week made your chin wobble", "why did you nearly cry over a rent book"]
    when: [chapter >= 5, flag.celeste_tenant]
    hidden: true
    say: "She haggled. She looked at me with nothing in the world, and asked for fifty. One doesn't do that to an invalid. It was the first time in months that I'd felt like a person who might be late with something."
    more: "She rules the lines herself. I've a column."
  venice_talk:
    asked: ["Does the town still believe in Venice?", "What is the bakery saying about your job?", "Has the gossip about the Marchmont got round?", "Do people outside know you were dismissed?", "has anyone in town said anything about venice"]
    when: [chapter >= 5, variant.celeste == sacked, came_clean.celeste]
    hidden: true
    say: "The town still has me doing Venice. Mrs Oduya asks after it. I say that it's sinking, which is true of both of us."
    more: "I've had to give it weather, and a difficult colleague."
    versions:
      - when: [flag.celeste_town_knows]
        say: "They all know. A man in the ironmonger's asked how deep the lake was, and I told him, and he was really impressed. Nobody has mentioned Venice. They're so tactful that I could scream."
  sworn_list:
    asked: ["Will the sworn list get us into trouble?", "What about the inventory for Laszlo's lawyer?", "Was I right over yesterday's date?", "Should the paintings have been declared?", "do you think we'll get caught on that list we backdated", "will we get in trouble over that backdated list", "was it wrong to post yesterdays list", "are you still sore about the sworn list"]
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
    more: "Twenty-three years of hoping, and it was a price list."
  amin_gone:
    asked: ["Has Dr Amin left?", "What did the appraiser conclude?", "Did we get our valuation before the train?", "How did it end with the valuer?"]
    when: [chapter == 5, flag.appraisal_over]
    hidden: true
    say: "Gone, with no figure. \"Some pictures of a bell\"! If both papers turn up she can be telephoned, so do go and put your arm down something."
    versions:
      - when: [not knows.valuation, decision.paintings != none]
        say: "Gone, with no figure, and we've had to vote without one. Some pictures of a bell, she called them!"
      - when: [knows.valuation]
        say: "Gone, and we have our figure. Forty thousand, or twice that if they're kept together and seen. I asked her to say \"seen\" again."
  marcus_at_the_door:
    asked: ["Why is Marcus so shaken by the paintings?", "The old man won't come in and look", "Does the gardener know something about the bells?", "Have you seen Marcus's face today?"]
    when: [chapter == 5]
    say: "He looks like somebody who has been sent his own letters back. He knows who it is, darling, anybody can see that. He took his cap off to a hole in a wall."
    more: "I did start to say something. He looked at me as if I were a long way off, in a field."
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "They're by her brother, and Marcus knew him. He has told us that much. He stopped rather suddenly, and I was too angry with her to ask why."
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "They're by the friend that he took the note to. Forty-one of them. I shouldn't go in either."

  figures_in_twelve_5:
    asked: ["Who are the two figures in number twelve?", "Describe the pair that he painted", "Did you know their faces?", "Tell me about the boy and the girl", "Who is in it, besides the bell?", "do you remember the people in the missing one", "who were the people in the missing picture", "What is in number twelve?", "Who are the people in the picture?", "Describe the twelfth painting", "What makes that one different?", "What does the one with figures show?", "Do you remember how twelve looked?", "who were the people in number twelve", "who are the people in twelve", "who are the people in number twelve", "who are the people in number 12", "who were the people in the missing one", "who were the people in the missing painting", "whos in painting twelve", "Is the girl in the tower Odile?", "What is she shouting in number twelve?", "Did you recognise your grandmother young?", "Who is the lad with the broom?", "Who is the girl shouting in number twelve?", "Is that your grandmother at the window?", "Did you recognise the figure in the tower?", "She has Odile's chin"]
    when: [chapter >= 5]
    say: "A girl hanging out of the tower, bawling, and a boy below with a broom, looking up. It's early, and summer. There are no names, but I know that chin. I do it in the mirror."
    more: "One has to be very fond of somebody to paint them with their mouth open."
    about: [figures_in_twelve]
    versions:
      - when: [chapter >= 6 or flag.twelve_found or played.twelve_returns]
        say: "Grandmother, hanging out of the tower and bawling, and Marcus below with a broom, looking up. Nobody else could be so rude in half an inch of paint."
        more: "I never knew that she'd been young. I thought that she had simply been smaller."

  blackout_seen_5:
    asked: ["Did you notice the power cut?", "The whole house went dark at ten to two", "Could you see the windows from up there?", "What about the blackout?", "did you see the lights go out from the tower"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "At about ten to two, every one at once, and they stayed out. The whole yard went, and then the bell came slowly back. I'd no idea that it was plumbing."
    more: "The bell looks far better unlit. I've made a note."
    versions:
      - when: [variant.twelve == celeste, (flag.twelve_found or played.twelve_returns)]
        say: "I missed it entirely. I was on the storeroom floor with a torch, and the house could have gone to sea."
      - when: [variant.twelve == celeste]
        say: "I dare say that they went out. One wasn't looking at the fittings, darling, and I'd prefer not to be taken through it again."

  marcus_who_what_5:
    asked: ["What do you suppose Marcus did, all those years ago?", "Bea said it was Marcus who, and stopped", "How would you finish Bea's sentence?", "What was his part in the old trouble?", "what do you think marcus did back then"]
    when: [chapter == 5, flag.heard_through_hatch]
    hidden: true
    say: "\"It was Marcus who,\" and then a plate. I've tried every ending, and I can't get him to do anything worse than hold a coat. Ask him by himself. I'd only make it a scene."
    why: "Whatever it was made somebody sick in a sink. One doesn't do that over a hedge."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "He told her that she was right, and he carried the note upstairs. That's all. I'd been imagining something with a shovel, and this is so much sadder."

  lettered_chair_5:
    asked: ["Do you like having your initial on a chair?", "Who scratched that C?", "You always take the same seat at breakfast", "They've given you a place of your own", "do you like your chair with the C on it", "do you like your chair with the C"]
    when: [chapter == 5, term.celeste_fear == agreed]
    hidden: true
    say: "The lettering's a disgrace. It was done with a bradawl, and it looks like a bite. If anybody else sits in it I shall have them put out of the house."
    more: "I feel for it with my thumb, at meals. I've had two splinters."

  uncles_road_5:
    asked: ["Do you still fear turning into Laszlo?", "You won't finish up alone with a goose", "Does the likeness to him haunt you?", "Nobody is going to drop you at Christmas", "are you still afraid of ending up like your uncle", "are you still scared of turning into your uncle"]
    when: [chapter == 5, term.celeste_fear == agreed or flag.fear_understood]
    hidden: true
    say: "Less. It comes on when I catch my hands doing what his do. Nobody threw him out, you see, they only found it more restful. So I take care to be exhausting."
    versions:
      - when: [term.celeste_fear == agreed]
        say: "At four in the morning, a little. Then I remember that Ines has me down for Christmas until 2060, under Sundries, and I go back to sleep."

  your_bad_scene_5:
    asked: ["What did you make of that scene among the crates?", "I bungled the accusation", "What was all the shouting about, with Dr Amin?", "I picked the wrong culprit in front of everybody", "i've made a complete fool of myself", "i was wrong to accuse ines wasnt i", "what was the row in the store room"]
    when: [chapter == 5, flag.twelve_settled, chose.naming_twelve.name != none]
    hidden: true
    say: "Dr Amin wanted a name for number twelve, and we all stood about like a bad last act. If anybody's been bruised, go and tell them so before bed. I opened with a van, so I can't be superior."
    why: "You had a train waiting and six people looking. I've been worse with a month's rehearsal."
    versions:
      - when: [flag.twelve_found]
        say: "Dr Amin wanted a name, and you had the right one, and twelve was fetched. Nobody enjoyed it, but it's the best-constructed thing that we've ever put on."
      - when: [flag.twelve_wronged]
        say: "You were asked who had number twelve, and you said a name, and it was the wrong one. It was fairly bad, darling. Say sorry today, and don't be interesting about it."

  letting_her_down_5:
    asked: ["I keep disappointing you", "Have I failed you again?", "I never seem to get it right with you", "You must be sick of my blunders", "I seem to keep letting you down."]
    when: [chapter == 5]
    hidden: true
    say: "Now and then, yes. But you come back the next day with the coal, and I can't keep up a grievance against that. Don't make a tour of it. Ask me what wants doing."
    more: "Most people stop turning up. It's how I know that they've noticed."

  sunday_bungalow_5:
    asked: ["Did you enjoy the Sunday at Bea's?", "How was the bungalow?", "Was the family meeting any fun?", "We had to take our shoes off", "did you enjoy sunday at beas", "did you have fun at beas", "did you enjoy sunday at bea's in the end", "did you enjoy aunt beas"]
    when: [chapter == 5, played.sunday_at_beas]
    hidden: true
    say: "I was called the enemy and deprived of my shoes, and I've seldom had a better afternoon. Then we sat outside our own gate and howled for ten minutes. I'd thought that we had forgotten how."
    more: "One can't be sued by a man in socks. He felt it too."

  no_neck_5:
    asked: ["Is it true that you were a stout baby?", "I saw you in Bea's album", "They thought you'd never grow a neck", "What a chubby infant you were", "you were a very fat baby", "apparently you had no neck as a baby", "aunt bea says you had no neck as a baby", "you were a magnificent baby"]
    when: [chapter == 5, played.sunday_at_beas]
    hidden: true
    say: "I was saving it up. It came all at once, at thirteen, and has been much admired. That photograph is an early work, and I'd be obliged if it weren't discussed."
    versions:
      - when: [flag.spared_laszlo_album]
        say: "It came later, all at once, and has been much admired. You had that photograph passed round a whole room to spare Laszlo. I saw why. I'm still the one who was passed."

  earwig_lecture_5:
    asked: ["Why did Marcus lecture us on earwigs?", "What was that talk in the kitchen really for?", "Ten minutes on garden pests", "He summoned you all, and then did insects", "what was marcus on about with the earwigs", "what was the earwig thing about", "what was marcus trying to say"]
    when: [chapter == 5, flag.marcus_balked == earwigs]
    hidden: true
    say: "Nobody asks four people to a kitchen, separately, about earwigs. He'd something else, and he looked at us and lost it. I've done the same with better material. Get him to try again."
    more: "One uses a flowerpot, stuffed with straw. I shall never be able to forget it."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "That was Tibor, trying to get out. He got as far as \"Your grandmother\", saw that he had the house, and fled into the dahlias."

  his_name_not_mine_5:
    asked: ["Could you leave your own name off the poster?", "Should the painter have top billing?", "Whose name goes biggest?", "Would you do the show without the credit?", "would you put tibors name on the poster and not yours"]
    when: [chapter == 5, decision.paintings == none]
    say: "Off altogether? I've never done one like that, I don't know what holds it up. He'd be on it, naturally. Somewhere. If it comes to a show, say that to me at the table, and be brutal."
    why: "Nobody would know that it was me. I'm turning that over, and it's like a cold spoon."

  things_moved_5:
    asked: ["What have you shifted, on the strength of that message?", "Did you rearrange much?", "Has anything been rehung since Odile gave you leave?", "Will you put it all back?", "what have you been moving since felix gave you that message"]
    when: [chapter == 5, variant.felix == messages]
    hidden: true
    say: "Two shipwrecks, an ashtray and the umbrella stand. I say \"Thank you, Grandmother\" each time. It's surprisingly hard to enjoy, with permission."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "Two shipwrecks, an ashtray and the umbrella stand, and I thanked her aloud for each. So I was thanking Felix. They're staying where they are. They do look better."

  daybed_photograph_5:
    asked: ["Had you ever noticed the photograph by the daybed?", "There was a snapshot wedged against the tower wall", "It was right beside her pillow", "How did you miss that folded picture?", "did you know there was a photo down the side of the daybed"]
    when: [chapter == 5, flag.saw_photograph]
    hidden: true
    say: "Never. I've been on that daybed more than anybody, and I don't put my hand down things. She had it within reach every afternoon, with somebody folded under. I wish that she'd kept gin."
    more: "Marcus is the one to show it to. Let him sit first."

  coats_meaning_5:
    asked: ["Why were Odile's coats so precious to you?", "Couldn't you ask an aunt to return one?", "Bea would send hers back if you wrote", "They were only old overcoats", "why do odiles coats matter so much to you", "why not write to aunt bea and ask for one coat back", "do you ever wear her coats", "why did you want her coats so much"]
    when: [chapter == 5]
    hidden: true
    say: "They smell of her. Smoke, chiefly. There are seven good ones, and I don't wear them, I get in among them and shut the door. They're the only thing that I asked for."
    versions:
      - when: [term.odiles_coats == agreed]
        say: "They smelled of her. Smoke, chiefly. I used to get in among them and shut the door. I could beg one back, but it would come smelling of aunt, and then I'd have lost it twice."
        why: "It was the only thing that I asked for. I'd been rather proud of that."

  deluge_when_5:
    asked: ["When will you tell the others about the Marchmont?", "Do you mean to own up to the sacking?", "They ought to hear about Deluge from you", "Is today the day you come out with it?", "are you ever going to tell them about deluge", "are you ready to have another go about the tower"]
    when: [chapter == 5, variant.celeste == sacked, (secret.celeste == confessed and not came_clean.celeste)]
    hidden: true
    say: "I mean to every morning, as far as the bottom step. Ask me properly to come clean, and stand by while I do. Only see that nobody's kind. I can bear anything but a head on one side."

  daybed_still_5:
    asked: ["Are you still sleeping up the tower?", "Is that daybed warm enough in January?", "Where do you lay your head these days?", "Have you found proper lodgings yet?", "are you still on the daybed"]
    when: [chapter == 5, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "Still up there, in three of the nine dresses at once. There was ice in the tooth glass. Don't look like that, or I shall have to go and be somewhere else."
    versions:
      - when: [flag.celeste_tenant]
        say: "Still, but as a tenant, at forty-five a week. It's just as cold, and I may complain in writing. You can't think what a difference it makes."
      - when: [flag.celeste_on_sofa]
        say: "I've been moved to Felix's sofa, with a tray. I miss the daybed. It never once asked how I was feeling."

  empty_fund_5:
    asked: ["Can we show them with so little in the bank?", "Would an exhibition pay for itself?", "We're nearly broke, and you want a launch", "Wouldn't being this poor make you sell?", "would you sell them with only 1500 left in the fund", "could you do a show without losing money", "could a show make more than a sale"]
    when: [chapter == 5, decision.paintings == none]
    say: "I know what's in the fund, I read the red ones. But we own these, so there's no freight and no begging. It's lamps and frames. Sell, and we're solvent once. Show them, and people keep coming."
    more: "Ines will want the outlay found first, and for once I think that she ought."
    versions:
      - when: [not flag.famous]
        say: "It isn't the bank, darling, it's the public. We let the world go home in November, and it won't come back for a poster. We can hang them, or sell them, but there's no great show to vote for."

  comeback_5:
    asked: ["Could the bells be the making of you?", "Is this your big chance?", "This find might restore your name", "Will the discovery launch your career?", "could these be your comeback"]
    when: [chapter == 5]
    say: "It crossed my mind before the dust had settled, and I was ashamed, and it crossed back. One great show and I'd be rung up again. I'd like to want it for him. I'm up to about half."
    why: "One gets a single lost master in a lifetime, and mine came out of our own wall."

  marcus_blamed_5:
    asked: ["Do you hold the note against Marcus?", "Can you forgive him for siding with her?", "Are you cross that he kept Tibor from you?", "Has he gone down in your estimation?", "are you angry with marcus", "do you blame marcus"]
    when: [chapter >= 5, (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "With Marcus? I did try. He went up one flight of stairs with a piece of paper, and he's been going up it for fifty years. I only wish that I'd been told I had a great-uncle."
    more: "He presented me with a leek afterwards. I have it in water, like a tribute."

  three_or_one_5:
    asked: ["Which way would you have gone in the old vote?", "Would you have stood by her brother?", "Was Odile in the wrong about the foundry?", "Would you have been one of the three?", "would you have voted against tibor", "Would you have sided with the sisters?", "Would you have put your hand up to close the foundry?", "Suppose you'd been at that table in 1974", "Could you have outvoted your own brother?"]
    when: [chapter >= 5, came_clean.marcus or secret.marcus == exposed or (chapter >= 6 and flag.marcus_balked == excused)]
    hidden: true
    say: "I'd love to say that I'd have stood by him. But she'd have looked at me, and I'd have had my hand up. She was right about the money and wrong about the shirt. I hadn't known that one could be both."
    why: "They might have waited until he came downstairs. It's such bad manners that I can't get past it."
    more: "I never in my life disagreed with her about anything that mattered, while she was in the room."

  will_explained_5:
    asked: ["Does the will make sense, now that you know about Tibor?", "Was all four or nothing a wise rule after all?", "So that is why nobody can be outvoted", "Do you still resent having to agree?", "do you think the will was a good idea now you know why", "Does the will look different, now that Marcus has told you?", "So that's why it must be unanimous", "She didn't want any of you outvoted", "What did you make of three to one?", "do you see the will differently after what marcus told us", "has what marcus told us changed how you see her"]
    when: [chapter >= 5, (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "It's a dreadful way to run a gallery and I wouldn't alter a word. I'd thought that she didn't trust me with it. She only couldn't bear another one of us upstairs, changing a shirt."
    more: "Four hundred pages of apology, and played to the wrong house."

  ever_wrong_5:
    asked: ["Was Odile ever mistaken about anything?", "Did your grandmother never make an error?", "Was she as infallible as she seemed?", "Did she ever admit to being wrong?", "could your gran ever be wrong"]
    when: [chapter == 5, not (came_clean.marcus or secret.marcus == exposed)]
    hidden: true
    say: "Not that she mentioned. She hung things too high, but she called that a policy. Only, one doesn't brick up forty-one pictures over something that one was right about. It's been bothering me."
    more: "I've been going through all the times that she was certain. There are such a lot."
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "She voted while her own brother was out of the room. I don't know about mistaken. It was cruel, and I've been copying her since I was eleven."

  letter_to_ines_5:
    asked: ["Did you ever write to Ines about the Friday?", "What happened to your apology on the good paper?", "Has that note been posted?", "You were going to put the lunch in writing", "did you send ines that letter in the end", "Have you written to Ines about that Friday?", "You were going to put it in a letter", "Did you ever apologise to Ines on paper?", "Is Ines still waiting to hear from you about the trains?", "did you ever write ines that letter", "Did you put it on paper for her, as we said?", "What became of the note that you owed Ines?", "Does Ines have your letter yet?"]
    when: [chapter >= 3, variant.celeste == sponsor, played.celeste_behind_agnes or secret.celeste == confessed or secret.celeste == exposed]
    hidden: true
    say: "I've done \"Dear Ines\" on eleven sheets of the good paper. It's after that that it falls off. No, it hasn't gone."
    why: "She sat up for me. There isn't a way of putting that which makes me look well."
    versions:
      - when: [flag.celeste_friday_found]
        say: "She read the preamble first, so it was too late to be a letter. We do everything else by note now. That's the one that I can't seem to write."
      - when: [came_clean.celeste]
        say: "It never needed a stamp. I said it to her face, with my hand on the page. It was far worse, and I'm told that it was better."

  felixs_turn_5:
    asked: ["What did you think of Felix's performance in the kitchen?", "Why did he gather us round a cake?", "Wasn't his Laszlo good?", "Was there something behind that comic turn?", "what did you make of felix and his cake"]
    when: [chapter == 5, variant.felix == lunches, played.felix_nice_lunch]
    hidden: true
    say: "I laughed until my earring came off. It was only on the stairs that I wondered why he'd sent for us to hear it. He was quite grey, under the fun."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "He had us in for no lunch, and it turned out that there had been three. I'd never known him do a thing that we'd dislike. I was too surprised to be really first-rate about it."

  trailer_fib_5:
    asked: ["I only denied the nickname to spare you", "I'm sorry I said that Laszlo had invented it", "It was a white lie, about the Trailer", "I hadn't the heart to tell you that they say it", "i lied about the trailer because i couldnt bear to hurt you"]
    when: [chapter == 5, flag.denied_the_trailer]
    hidden: true
    say: "I know why you did it. But I believed you, and went about being gracious to them. Next time, hurt me. I can do something with that, and I can do nothing with being spared."
    more: "You have such a truthful coat. It oughtn't to be allowed."

  not_grandfather_5:
    asked: ["Could the painter be your grandfather?", "Was T.V. one of Odile's husbands?", "Perhaps he was an old flame of hers", "Are you descended from him?", "was T.V. your grandfather?"]
    when: [chapter == 5]
    hidden: true
    say: "Mine was a dentist, darling, and I've seen his handwriting. Dex's wanted to conduct. Neither had a T. I'd give a good deal to be descended from this one, but I think that he's off to one side."
    more: "I did look in the glass for him this morning. It was all teeth."
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "Her brother, darling, so my great-uncle. My grandfather was a dentist. I'd exchange them tomorrow."
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "Her brother, darling, so my great-uncle. My grandfather was a dentist. I'd exchange them tomorrow."

  romantic_or_cruel_5:
    asked: ["Was it loving or monstrous, to be his only customer?", "Did she do him a kindness or a wrong?", "What a strange way to care for a man", "Was all that secret buying a good deed?", "is it romantic or cruel, buying all his pictures in secret", "was it kind or cruel of her to buy them all", "What do you make of Odile being Tibor's only customer?", "She kept her brother for forty years and never told him", "Were the nine agents a kindness?", "All that secret buying", "how do you feel about her buying them all in secret", "what do you think of her buying all tibors pictures in secret", "She bought all his work, so she must have cared", "A heartless woman wouldn't have paid for forty-one pictures", "That was love, in her way", "Doesn't the secret buying count for something?", "she bought every one of his pictures. thats not just cruel", "a cruel woman doesnt buy forty one paintings"]
    when: [chapter >= 5, (flag.found_invoices or came_clean.bezalel or secret.bezalel == exposed)]
    hidden: true
    say: "It's the most romantic thing that I ever heard of, and it's perfectly beastly. She kept him in paint for forty years, and all he wanted was a postcard."
    why: "If she'd stopped, he might have come home to complain."
    more: "So she loved him, and it was no use to him at all. I can see exactly how it's done."

  one_buyer_worth_5:
    asked: ["How can they have a price, if only Odile bought them?", "He never had a real market", "Doesn't one customer make them worthless?", "Who would pay for an unknown?", "if nobody but gran ever bought one how can they be worth anything"]
    when: [chapter == 5, (flag.found_invoices or came_clean.bezalel or secret.bezalel == exposed)]
    hidden: true
    say: "Because they're good. People catch up. And one woman buying the lot, and never looking! A dealer would sell his mother for that story. All that Dr Amin needs is the paper."
    why: "A price is only what the second person will pay. There's never been a second person, that's all."

  handsome_offer_5:
    asked: ["I'm sorry I praised Halloran's offer", "I shouldn't have egged you on in the hall", "I cheered the pitch when I should have stopped it", "I won't encourage you again", "next time i promise i won't call it a handsome offer"]
    when: [chapter == 5, variant.celeste == sponsor, chose.celeste_halloran_hall.pitch == back]
    hidden: true
    say: "You threw me a rope, and it was tied to the wrong end. I'd have gone anyway, very likely. If ever you hear me say \"imagine\", just say \"Shorter\", as she did."
    why: "One word of praise and I'm on the table, taking questions."

  whose_cardigan_5:
    asked: ["Did you know the grey cardigan round number twelve?", "That woolly thing it came back in", "Was that Ines's knitwear?", "So it was Ines who had it?", "whose cardigan was round it", "do you recognise that grey cardigan", "whose grey cardigan is that"]
    when: [chapter == 5, played.twelve_returns, variant.twelve == ines]
    hidden: true
    say: "Grandmother's, and we all know who has lived in it since the funeral. She might as well have attached a receipt. I shan't say a word. I'm so impressed that she did something."
    more: "She'd done up the buttons round it."

  amin_to_her_5:
    asked: ["Has Dr Amin spoken to you?", "What did the valuer tell you?", "Did you get anything out of the appraiser?", "Have you two compared opinions?", "what did that expert lady say to you"]
    when: [chapter == 5]
    say: "She said, \"You're in my light.\" I told her that they were masterpieces, and she said that she would need that in writing, from somebody else. But I saw her stop taking notes."
    more: "I moved, too. I've never moved for anybody."
    versions:
      - when: [knows.valuation]
        say: "Forty thousand now, or twice that in ten years, if they're kept together and seen. Seen, darling. I had her repeat it in front of Ines."

  aunts_wet_5:
    asked: ["Do you feel guilty about the aunts getting wet?", "Five old ladies sat in the drizzle", "Was it mean to pretend that you were out?", "Any remorse over the folding chairs?", "do you feel bad about the aunts in the rain"]
    when: [chapter == 5, played.aunts_at_the_gate]
    hidden: true
    say: "A little, when they put up the chairs. They'd signed a letter to take our house, and they'd brought their own seats, so as to be no trouble. It's very hard to be besieged by people like that."
    more: "I was wet too. There's no shelter behind a bell."

  tax_offer_5:
    asked: ["Has Ines done your tax return?", "She offered to do all the years", "Are your taxes in order yet?", "Did you take her up on that bargain?", "did ines do your taxes"]
    when: [chapter == 5]
    hidden: true
    say: "She offers, whenever she wants my vote. But I'd have to give her the hatbox that it's all in, and she'd look at me. I'm holding out until the government asks more nicely."
    more: "It's a very good hatbox. Some of the envelopes are older than the hat."

  hall_would_suit_5:
    asked: ["The bells would suit the hall", "Can't you just see them under the crane?", "That big room was made for them", "They belong where she was cast", "theyd look good in the hall"]
    when: [chapter == 5, decision.paintings == none]
    say: "Wouldn't they? She was poured in that room. All forty-one round the walls, and the doors open on the real one. Say exactly that tonight, and look at Ines while you do."
    more: "The shipwrecks can go and have a rest with the horses."
    versions:
      - when: [not flag.famous]
        say: "Wouldn't they? She was poured in that room. But a great exhibition wants a public, and we haven't one. It won't so much as come to a vote."
        more: "I've told a critic otherwise, which is awkward."

  lawyer_or_tears_5:
    asked: ["Do you believe that Laszlo rang his lawyer?", "What was he doing in his car?", "He sounded upset rather than greedy", "Felix thinks that he went off to cry", "do you think hes really ringing his lawyer"]
    when: [chapter == 5, flag.told_laszlo_of_bells]
    hidden: true
    say: "I said so because it was a good line. He asked if they were signed, and then wouldn't hear. That isn't how one asks about an asset. I'd much prefer it to be the lawyer."
    why: "I know what to do about a lawyer."

  felix_barred_5:
    asked: ["Was it right to bar Felix from the Laszlo business?", "You left him outside with the sandwiches", "Do you regret banning go-betweens?", "That was his one talent, and you took it", "was it fair shutting felix out of the talks", "do you regret shutting felix out"]
    when: [chapter == 5, term.felix_kept_out == agreed]
    hidden: true
    say: "It was prudent. He'd have given them the building for a smile. But he said that it was his one thing, and I let the silence go on, and then I ate his sandwiches. No, it wasn't fair."
    more: "He'd cut the crusts off mine."

  obituary_read_5:
    asked: ["Have you seen Odile's obituary in the Post?", "Nadia Frost sent her eight hundred words", "It never says \"formidable\"", "What did you think of the piece about your grandmother?", "have you read nadias obituary"]
    when: [chapter == 5, played.frost_writes, variant.frost == night_desk]
    hidden: true
    say: "Twice, standing up. Eight hundred words, and not one \"formidable\". It's better than my eulogy, and shorter, and it sounds as if Grandmother had been at it in green."
    more: "She has left out the lighthouse. I see now that one could."

  turbot_and_trains_5:
    asked: ["Was that lunch worth missing her last day?", "Ines had looked up the trains at the time", "How will you make up for the Friday?", "Did you enjoy the fish?", "i hope it was good turbot", "ines knew about the trains all along. what are you going to do about that"]
    when: [chapter == 5, variant.celeste == sponsor, came_clean.celeste]
    hidden: true
    say: "It was excellent turbot, that's the horror. I can still taste it. And Ines did my day, on no sleep. I can't give her a Friday back, so I turn up when I've said that I will. She's timing it."
    why: "I wanted to be asked things by a man with a wine list. There isn't a better reason, I've looked."

  confessed_well_5:
    asked: ["You were brave to own up", "Well done for getting it out at last", "I was proud of you when you told them", "That confession took some doing", "only took you two goes to confess, well done", "im proud of you for telling ines about the friday"]
    when: [chapter == 5, came_clean.celeste]
    hidden: true
    say: "It was very under-rehearsed. I'd never said anything so short, or been so well listened to, and I don't like what that suggests. Thank you for standing where I could see you."
    more: "I had no ending. I just stopped, and it turned out that's allowed."

  wrist_notes_5:
    asked: ["What's that in biro on your wrist?", "Does your arm still say FRIDAY?", "Has the ink come off yet?", "Why do you write on yourself?", "have you washed FRIDAY off your wrist yet"]
    when: [chapter == 5, variant.celeste == sponsor, flag.celeste_tries]
    hidden: true
    say: "It still says FRIDAY. I restore it, after baths. It stays on view until I've said it."
    versions:
      - when: [came_clean.celeste]
        say: "FRIDAY has nearly gone, it took pumice. I use the space now for things that I have to ask the others first. I'm almost up to the elbow."

  genius_or_rut_5:
    asked: ["Isn't one subject for a lifetime rather monotonous?", "Was he obsessed, or only stuck?", "Couldn't he paint anything else?", "Don't they get boring, all alike?", "forty paintings of the same bell, is that genius or a rut"]
    when: [chapter >= 5]
    say: "A rut is when it comes out the same. I walked along them. It's a different morning every time, and he's a year further from home. One doesn't tell the sun that it did that yesterday."
    more: "I went from the last one straight back to the first. It was like being hit."

  promised_anyone_5:
    asked: ["Have you already offered the bells to somebody?", "I hope that you haven't signed anything", "Any deals that we should know about?", "No sponsors lined up for these, I trust?", "you haven't promised these to anyone over lunch have you"]
    when: [chapter == 5, decision.paintings == none]
    say: "Nothing's signed, and there has been no lunch. I did tell one critic that I was showing them, by Easter. But that's only a promise, darling, it isn't as though there'd been food."
    why: "He yawned. I heard it quite distinctly, and the next thing I knew I'd said Easter."

  prison_visit_5:
    asked: ["Will you stand by me if the list is found out?", "I could go to jail for that signature", "I witnessed yesterday's date for you", "Shall we get adjoining cells?", "will you visit me in prison when that list comes out"]
    when: [chapter == 5, flag.paintings_undeclared]
    hidden: true
    say: "Every visiting day, in a veil. You did it for me, and I do know that. But it won't come to prison, it will come to Mr Pell sighing. If anybody asks, I put you up to it."
    more: "They'll believe it at once. It's the one advantage of my character."

  if_awake_5:
    asked: ["What would you have told Odile, that last night?", "She was asleep when you got there", "Had you anything ready to say to her?", "Was there something left unsaid?", "what would you have said to her if she'd been awake"]
    when: [chapter == 5]
    hidden: true
    say: "I had something prepared, about all that she'd meant to me. She would have stopped it at the first comma. What I really wanted was to ask if I'd still got the eye. I sat and looked at her hands."
    more: "She'd ink on one of them. In that state."
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "That was for her."

  clean_oblong_5:
    asked: ["Why would anybody take number twelve, and no other?", "What did the thief want with that one?", "Was it taken for money?", "Of all forty-one, why pick that?"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Not for money. It couldn't be sold, and they left forty. It's the only one with anybody in it. I should think that somebody wanted to look without being looked at."
    why: "One can't cry properly in front of an appraiser."

  cleared_form_5:
    asked: ["Do you mind that I took the blame on the form?", "I told Dr Amin that it was the damp", "It says Caretaker now, for good", "Was I right to cover up who had it?"]
    when: [chapter == 5, flag.twelve_covered]
    hidden: true
    say: "The damp! In that room! It was the worst performance that I ever saw, and I could have kissed you. You'll be a footnote in every catalogue, you know."
    versions:
      - when: [variant.twelve == celeste]
        say: "You put your name where mine should have been, and I let you. I have never before been glad to be left off something. I shan't forget it."

  twelve_upstairs_5:
    asked: ["Would you like twelve to hang in the tower?", "Suppose that you had it all to yourself", "Could it live upstairs with you?", "Would that picture buy your vote?"]
    when: [chapter == 5, decision.paintings == none, variant.twelve == celeste, flag.twelve_found]
    hidden: true
    say: "More than I can decently say. No label, and nobody taken up. But it's Marcus with the broom, and it's sixty steps, and I do know what his knee is."
    why: "It's the only thing that I've ever wanted without wanting to be seen having it."

  went_to_bed_silent_5:
    asked: ["Why did you all go to bed without a word?", "Nobody spoke after the find", "Didn't you celebrate that evening?", "Felix says that you screamed", "why did nobody speak after you went round with the torch"]
    when: [chapter >= 5]
    say: "I made one small sound, which Felix has enlarged. After that there was nothing to say. It was like opening a door on somebody praying. We went off like people leaving a hospital."
    more: "Dex put the torch out last, like footlights. I believe that he bade them good night."

  passing_the_door_5:
    asked: ["Why do you keep passing the storeroom door?", "You've been hovering all morning", "What brings you up and down that passage?", "That's the ninth time you have gone by", "why did you keep walking past the storeroom"]
    when: [chapter == 5]
    say: "It's on the way to a number of places. Oh, very well: I want to see her face while she looks at them. She has one expression, and I keep missing it."
    why: "If I went in I should talk, and I've been told about that."
    versions:
      - when: [flag.appraisal_over]
        say: "It's on the way to a number of places. Oh, very well: I wanted to see Dr Amin's face while she looked at them. She had one expression, and I kept missing it."
        why: "If I'd gone in I should have talked, and I've been told about that."
  broken_set_5:
    asked: ["What does a gap in the run do to their value?", "Is an incomplete series a disaster?", "Would a dealer care that one is absent?", "Must the numbers be unbroken?", "how much less are they worth without the full set"]
    when: [chapter == 5, flag.twelve_missing]
    say: "I can't give you a figure, and Dr Amin won't, for forty. But a dealer looks at a gap as a dentist does. It would be the only one that anybody ever asked about."
    why: "He numbered them, darling. People can count."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "Twelve's back, so the run is whole and we needn't find out. Break it up, and each is only a nice picture of a bell. It's the going on and on that's priceless."
  amin_opinion_5:
    asked: ["Do you like the appraiser?", "Dr Amin is a cool customer", "How does our expert strike you?", "Has that little grey woman got an eye?"]
    when: [chapter == 5]
    hidden: true
    say: "She has an eye, and she keeps it in a drawer. A lifetime of seeing things before anybody else, and she writes down the measurements. I'm wild with admiration, and I'd like to shake her."
    why: "She's trying not to look pleased. I know the muscle."
  tower_in_january_5:
    asked: ["How do you keep warm on that daybed?", "There's a spare bed at the lodge, if you want it", "You'll catch pneumonia up there", "Come and stop with me until the thaw", "Shall I bring you up a heater?", "isnt the tower freezing in this weather", "you could stay at mine if the tower gets too cold"]
    when: [chapter == 5, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "The tower's perishing. I sleep in three dresses and a hat. And no, darling, I shan't come to the lodge, or be lent things. You'd be so nice about it that I should have to emigrate."
    more: "You might leave a hot-water bottle on the stairs. I'd assume that it had been lost."
    versions:
      - when: [flag.celeste_on_sofa]
        say: "I've been brought down from there, and put on Felix's sofa, where it's like a greenhouse. Thank you, but one rescue is all that I can carry."
  tower_cold_5:
    asked: ["Is the tower very cold in January?", "How can you stand it at that window?", "There must be ice on the inside, sixty steps up", "Don't you shiver, doing your thinking up top?"]
    when: [chapter == 5, not (variant.celeste == sacked and (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste))]
    hidden: true
    say: "Arctic. The wind comes in at one side and goes out at the other without wiping its feet. But one has the whole town, and nobody follows one up to ask about receipts."
    why: "I think better with a blue nose."
  what_to_say_up_there_5:
    asked: ["What ought I to have done when you tried to tell them?", "I let you down at the crucial moment", "Where did I go wrong, when you lost your nerve?", "I only made it easier for you to wriggle out", "what should i have said up in the tower", "you needed me to stop you and i helped you along. i'm sorry"]
    when: [chapter == 5, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "You were on my side, which is fatal. When I start being wonderful, don't agree. Say \"Shorter\", as she did, and look as though you had a bus to catch."
    why: "I can't be stopped by an admirer. I've had so little practice."
    versions:
      - when: [variant.celeste == sacked]
        say: "Something horrid, about money. Kindness opens a door behind me, and I'm through it. Next time get Ines to ask how much, and keep Felix's hands full."
        why: "I can stand up to an audit."
  the_blanket_5:
    asked: ["What became of the blanket that Felix brought?", "Have you been using his rug and flask?", "He only wanted you to be warm", "Did that thing really go to the poor?", "did you keep felix's blanket"]
    when: [chapter == 5, variant.celeste == sacked, played.celeste_private_view]
    hidden: true
    say: "I should have liked it to go to somebody poor. On reflection, it has. It's tartan, and I only know that from the feel, since I don't get it out until it's dark."
    more: "He isn't to be told. He'd bring another."
    versions:
      - when: [not flag.celeste_tries or (flag.celeste_tries == 1 and not came_clean.celeste and secret.celeste != exposed)]
        say: "He hasn't brought one up the tower yet. He will. I can feel it being aired."
  twelve_for_marcus_5:
    asked: ["Ought Marcus to have the one that he's in?", "Why not give twelve to the gardener?", "The boy with the broom has the best claim", "Couldn't it hang in the potting shed?", "do you think marcus should get to keep number 12"]
    when: [chapter == 5, (flag.twelve_found or played.twelve_returns)]
    hidden: true
    say: "He has the best right, and he'd never ask. But it's the heart of the thing, and the other forty go limp without it. Hang it low, near a door, with a chair. He can have the chair."
    why: "He would only keep it in a sack, poor lamb, for fear that looking wore it out."
  slept_after_5:
    asked: ["Did you get any sleep after the find?", "I expect those pictures kept you awake", "What sort of night did you have?", "You can't have closed your eyes", "could you sleep after seeing all those bells"]
    when: [chapter == 5]
    say: "Not a wink. I shut my eyes and there they all were, in the wrong order. By morning I'd hung them four different ways and quarrelled with the printer."
    why: "One doesn't, after the real thing. I'd read that, and thought it was an expression."
  whispering_with_ines_5:
    asked: ["What have you and Ines got your heads together about?", "You two went quiet when I came in", "Are you plotting with her?", "I saw you muttering in the corner", "what were you and ines whispering about just now"]
    when: [chapter == 5]
    hidden: true
    say: "The bells, and money, and you. We compare notes, darling, everybody does. I do what you said, and she does what time it was. It only looks like a plot because one of us is tall."
    more: "If it were a plot I'd have dressed for it."
  grave_regret_5:
    asked: ["Are you sorry that Laszlo is barred from the stone-setting?", "He said \"Family only\" and rang off", "Couldn't you let him come to the churchyard after all?", "That telephone call about the headstone haunts me", "laszlo asked if he could visit the grave when nobody's there", "do you regret keeping him from the stone"]
    when: [chapter == 5, flag.laszlo_barred_from_grave]
    hidden: true
    say: "He asked if he might go some other day. I was standing by you, I heard. It's a churchyard, he may go when he likes. I got exactly what I wanted, and I've felt sick since December."
    why: "I wanted him to be angry. I'd have known what to do with that."
  quite_legal_5:
    asked: ["What could Bea's mother have meant by \"legal\"?", "Why would a lawful thing make a woman sick?", "Any theory about what came through the hatch?", "Those sisters did something, didn't they?", "what do you think was all quite legal"]
    when: [chapter == 5, flag.heard_through_hatch]
    hidden: true
    say: "Something that the sisters did, to somebody who couldn't stop them. One never says \"legal\" of anything charming. And Laszlo would sooner break a plate than hear it, so I think it was done to his side."
    more: "Marcus knows. Ask him where he can sit down."
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "The vote, darling. Three sisters, while he changed his shirt. Perfectly legal. I still don't see where Marcus comes in."
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "The vote, darling. Three sisters, while he changed his shirt. Perfectly legal, and I'd have been sick in the sink too."
  by_note_5:
    asked: ["Do you and Ines communicate in writing now?", "Is it all memos between you two?", "When did she last say a word to you aloud?", "Who carries your letters across the yard?", "are you and ines still only talking by note"]
    when: [chapter == 5, variant.celeste == sponsor, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "We shall make a volume. Mine run to two sides, and hers say \"Noted.\" We do speak when there's something to fight about, and I look forward to it all day."
    why: "It's the Friday. She can't look at me and not see it."
    versions:
      - when: [not flag.celeste_friday_found]
        say: "No more than we ever did. She sends memos, and I put cups on them. Anything that matters is still said aloud, at some volume."
  flower_club_5:
    asked: ["What did you tell the flower club?", "Is the hall booked for dahlias in June?", "Has that woman had her answer?", "Have you asked the others about the flower show?", "did the flower club get their afternoon"]
    when: [chapter == 5, played.celeste_must_ask]
    hidden: true
    say: "It's before the authorities. I've asked, like a good girl, and there's to be a view taken on water and the floor. One afternoon of dahlias! I once gave away ten years of that room over a fish."
    why: "I promised to ask about everything. I hadn't realised how much everything there was."
  pen_accused_5:
    asked: ["Did Odile accuse you of stealing her fountain pen?", "Who were the suspects over the lost pen?", "Her pen was behind the dresser all along", "Were you ever had up for pinching stationery?", "were you one of the three she accused over the fountain pen"]
    when: [chapter == 5]
    hidden: true
    say: "Felix was had up for it, and confessed, and so was Marcus. I was never so much as questioned. She said that if I'd taken it I'd have been seen writing with it. I was very hurt."
    more: "She'll have known where it was by teatime."
  wrong_twice_5:
    asked: ["I make a hopeless detective", "I keep pointing at the wrong person", "My accusations never come off", "Perhaps I should give up sleuthing", "I've now accused two of your cousins and been wrong both times."]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "Then retire, darling, while there's still somebody left to suspect. You were put on with no rehearsal and a train to catch. Go round to whoever you've bruised, and be brief and abject."
    why: "I've reviewed a number of things that I hadn't seen. One is forgiven."
    versions:
      - when: [flag.twelve_found]
        say: "Nonsense. You had the right name, and the picture's back. It's only that being right feels so like being sick."
  town_since_5:
    asked: ["How has Lidden treated you since it came out?", "Is Mrs Oduya being kind to you?", "Can you still show your face in the square?", "Do people whisper in the bread queue?", "has the bakery been decent since they found out"]
    when: [chapter == 5, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "I don't know what the bakery knows, and I take care not to find out. I go in, I'm tall, I buy one roll. The other day there were two in the bag, and I had to walk round the fountain."
    why: "Gossip I could bear. It's the extra roll."
    versions:
      - when: [flag.celeste_town_knows]
        say: "They all know, and they're being tactful. I go into the bakery, I'm tall, I buy one roll. I live in dread of finding two in the bag."
        why: "Gossip I could bear. It's the extra roll."
  upset_over_5:
    asked: ["What has put you out today?", "Something's rattled you", "Why the long face, with forty-one masterpieces?", "You look ready to throw something", "why are you upset this time"]
    when: [chapter == 5]
    hidden: true
    say: "The one great thing that will ever happen in this house has happened, and everybody's asking what it would fetch. I keep having to go and stand in passages. Stay a minute, it helps to be seen."
    why: "I've wanted it all my life, and it takes four votes."
  laszlos_father_guess_5:
    asked: ["Could Laszlo be the painter's son?", "Felix says that the face in thirty has Laszlo's ears", "Who was Uncle Laszlo's father?", "Is our uncle related to T.V.?", "is TV laszlos father"]
    when: [chapter == 5]
    hidden: true
    say: "Felix thinks so, on the strength of some ears. Nobody has ever said whose son Laszlo is, and I've been trying all day not to put the two together. It would be so like him to have a genius in the family."
    more: "Marcus would know. I daren't ask, in case he tells me."
  baths_5:
    asked: ["How do you manage for washing?", "Is there any plumbing up the tower?", "How do you stay so well turned out with no bathroom?", "You're welcome to the hot water at the lodge", "where do you have a bath"]
    when: [chapter == 5, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "The garden tap, before it's light, in sections. One breaks the ice with a shoe. I've not been wet all over since the summer, and I think about it as other women think about love."
    more: "The rest is scent and posture."
    versions:
      - when: [flag.celeste_on_sofa]
        say: "At Felix's, now. He puts out a little towel and calls through the door to ask if it's hot enough. I almost miss the garden tap."
  lighter_now_5:
    asked: ["Honesty suits you", "You look ten years younger without the act", "Is it restful, not keeping it up?", "You've been more yourself lately", "you seem happier since you stopped pretending"]
    when: [chapter == 5, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Do I? How annoying. It's true that I've hours more in the day, now that I needn't remember what I've said. I may even sleep until five. Five! I shall lie there like a millionairess."
    why: "It was a very long run, and I'd been doing matinées."
  overheard_trailer_5:
    asked: ["Which of them did you catch using the nickname?", "Whose voice was it, saying \"Trailer\"?", "Where were you when you heard it?", "Who let it slip this afternoon?", "who did you overhear saying it", "who did you hear calling you the trailer"]
    when: [chapter == 5, played.trailer_overheard]
    hidden: true
    say: "I shan't say which. It came round a door, quite fondly, in the middle of something else. That's what hurt: it was so worn in. They've plainly all had it for years."
    why: "If I named one, the other two would think that they'd got off."
  let_marcus_finish_5:
    asked: ["Will you hear Marcus out next time?", "Don't interrupt the old man when he has another go", "Can you sit quietly while he gets to the point?", "He needs you four to be patient", "if marcus tries again will you let him finish"]
    when: [chapter == 5, flag.marcus_balked]
    hidden: true
    say: "I'll sit on my hands. I shan't even look encouraging, I believe that's what puts him off. Fetch him back whenever he likes, and I'll not leave the room until he does."
    why: "He's listened to me for thirty-two years. I can manage a quarter of an hour."
    versions:
      - when: [came_clean.marcus]
        say: "I have, to the very end, and I hardly interrupted. I'd no idea that it was so tiring."
        why: "He's listened to me for thirty-two years."
  glad_its_back_5:
    asked: ["I'm just relieved that twelve is home", "Let's say no more about the missing picture", "No harm done, all forty-one are there", "I shan't be telling anyone off", "Nobody's in trouble, I'm only glad it's back."]
    when: [chapter == 5, (flag.twelve_found or played.twelve_returns)]
    hidden: true
    say: "So am I. I went and counted them, like a hen. Let's never speak of it again, except now and then."
    more: "The row looked like a mouth, without it."
    versions:
      - when: [variant.twelve == celeste]
        say: "(She looks at the wall for a moment.) Thank you. I had a speech ready for if you were cross, and nothing at all for this. I kept it very dry."
        more: "I still let them look at Dex. You needn't be glad about that."
  allies_5:
    asked: ["Who is with you on the paintings?", "Can you count on any of the others tonight?", "Are you on your own in this?", "Which cousin could be won to a show?", "who is your ally on this one"]
    when: [chapter == 5, decision.paintings == none]
    say: "Nobody, as usual. Ines wants a cheque, Felix wants six out, and Dex wants them down a corridor. Dex is nearest, since at least he'd keep them. Show him that she meant them to be seen, and I'd have half a party."
    why: "There's one windfall and four of us."
    versions:
      - when: [not flag.famous]
        say: "Nobody, as usual. I want a great show, and we're not well enough known to have one. Ines wants a cheque, Felix wants six out, and Dex wants them down a corridor. Dex is nearest, since at least he'd keep them."
        why: "There's one windfall and four of us."
  frightened_understood_5:
    asked: ["I can see why you said yes at that lunch", "Anybody might have panicked, with her so ill", "You were scared, that's all it was", "I don't blame you for Halloran", "you were frightened and she was dying, i do understand"]
    when: [chapter == 5, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "I was frightened. Thank you. But don't understand too much, or I shall start to enjoy it. I was frightened, and I also had the turbot, and I'd like somebody to keep hold of both."
    why: "If it's all excused there's nothing left for me to be sorry with."
  ines_apologising_5:
    asked: ["What is it like to get an apology from Ines?", "Did she really say sorry to you?", "Ines climbed down, I hear", "Have you accepted her correction?", "how did it feel when ines apologised to you"]
    when: [chapter == 5]
    hidden: true
    say: "Ines's apologies are like being handed a receipt. It's all there, with the date. One wants to kiss her, and she's already gone back to the office. I keep every one."
    why: "She never says it unless it's been checked."
  asked_to_speak_5:
    asked: ["Had nobody ever asked you to speak for the family?", "Was it so wonderful to be consulted?", "Halloran's man took you seriously", "Why did that question go to your head?", "did anyone ever ask your opinion before that man"]
    when: [chapter == 5, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "I give my opinion constantly. It isn't the same as being asked. He put down his fork and said, \"Can you speak for the family?\", and waited. I'd have sold him the churchyard."
    why: "I'm the eldest. I'd always supposed that it would come up."
  not_like_him_5:
    asked: ["You will never turn into your uncle", "We'd always ask you to Christmas", "I wish I'd told you in front of them that you're wanted", "There's no danger of your ending up a mile off", "i should have said it at the council, you won't end up like laszlo"]
    when: [chapter == 5]
    hidden: true
    say: "I should have liked a fuller house for that. But do say it. No, again, I wasn't ready. I do catch my hands doing what his do, and I wonder who'd ring."
    why: "Nobody sent him away. They only found it more restful without him."
  hung_for_us_5:
    asked: ["Where would the bells go, if it's only for the family?", "Which wall would they have, with no public?", "Could they live among her birds?", "How would you do a private hang?", "where will you hang them now its just for us"]
    when: [chapter == 5]
    hidden: true
    say: "If it's only us, then the east wing, among her birds, wherever Dex swears that it's dry. Low, and in order. I could put them where they look best and not where they photograph. I've never tried that."
    more: "They'd get on, I think. Hers are so small and cross."
  never_woke_5:
    asked: ["Was Odile conscious when you arrived that Friday?", "Did she know that you had come?", "Did you get to speak to her at ten?", "Were you too late to say goodbye?", "did odile ever wake up again after you got there"]
    when: [chapter == 5]
    hidden: true
    say: "No. She'd gone to sleep about nine, and I came at ten. I stood there in my coat and said her name, not very loudly, in case it worked. She never woke."
    more: "An hour. I've been later than that for the theatre."
  smiths_comfort_5:
    asked: ["How does Bezalel go about comforting you?", "What did the smith say when you were low?", "Is he any good with tears?", "I saw Bezalel have a word with you", "what did bezalel say to cheer you up"]
    when: [chapter == 5]
    hidden: true
    say: "It's never above four words, and one of them is about iron. Then he stands there until it's over. I can't repeat it, it would sound like instructions, but I always feel as if I'd been straightened."
    why: "He doesn't put his head on one side. I don't believe that it goes."
  laszlos_right_5:
    asked: ["Has Laszlo a moral claim on the bells?", "Would you spare a single canvas for your uncle?", "Suppose the painter was his father, what then?", "Couldn't we give him just one?", "do you think laszlo has a right to his fathers work", "should laszlo get one of the pictures"]
    when: [chapter == 5]
    hidden: true
    say: "Not one. It's a single work, and he'd hang it over a pretend fire. But if Felix is right about the ears, then he has a right to stand in front of them, for as long as he likes. I do hate that."
    why: "They were in her wall. I can only make that sound like enough in daylight."
  spend_forty_5:
    asked: ["How would you spend the auction money?", "What would Dr Amin's figure buy?", "Think what you could do with the proceeds", "Isn't that much cash tempting?", "what would you do with forty thousand dollars"]
    when: [chapter == 5, knows.valuation]
    hidden: true
    say: "Forty thousand? Lamps, and frames, and a really great exhibition. And then I'd look round for something to put in it, and we'd have sold it. No, thank you."
    why: "It's eighty in ten years, if they're seen. I listened to that half."
  book_contents_5:
    asked: ["What was the grey book about?", "Did you ever get to read it?", "What do you suppose she was poring over?", "Was it a diary, that thin thing?", "whats in the grey book"]
    when: [chapter == 5, not flag.found_catalogue]
    hidden: true
    say: "I never got it open. It was thin and grey and read to rags, and she shut it on her thumb when one came in. I've always hoped for filth. Ask me where she hid it, I did follow her."
    more: "It was about the size of a catalogue, now that I think."
  invoices_where_5:
    asked: ["Where might Odile have put the bills for the bells?", "Any idea about the receipts?", "Dr Amin needs proof of purchase", "Where did she file her paperwork?", "do you know where she would hide invoices"]
    when: [chapter == 5, not flag.found_invoices]
    hidden: true
    say: "Bills? I've never been able to see them, it's a kind of gift. Ines watched the post, and Dex knows what he was never let to mend. I can only do you the grey book."
    why: "I spied on her for romance, darling, not for stationery."
  others_survived_5:
    asked: ["If the others can come clean, so can you", "Confessing didn't kill your cousin", "Doesn't it tempt you to get things off your chest?", "It might be your turn to own up", "ines owned up and survived, you could too"]
    when: [chapter == 5, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "People do survive it, I've noticed. They go about afterwards looking rinsed. But they were only ever supposed to be nice, or accurate. I'm supposed to be marvellous, and it's much further to fall."
    more: "If I had anything to say, that is. Ask me properly, with the door shut."
