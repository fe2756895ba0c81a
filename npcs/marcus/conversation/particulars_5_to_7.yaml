# What a curious caretaker asks Marcus about the days of chapters 5 to 7.

conversation:
  why_hidden:
    about: [hiding_them, paintings]
    when: [chapter >= 5]
    asked: ["Why did Odile hide the paintings?", "Why would she keep them secret?", "Why buy pictures and never hang them?", "Was she ashamed of them?", "What was she hiding them for?", "Why shut them away in the dark?", "why would she buy them all and then brick them up", "why could she never bear to look at them", "why couldnt she bear to look at them"]
    say: "She never said. I think she couldn't bear anybody else to have them, and couldn't bear to look. That leaves a wall."
    more: "She could be like that with people."
    versions:
      - when: [secret.marcus == confessed or secret.marcus == exposed]
        say: "They were Tibor's, and every one was the bell she'd shut the works on. Buying them was as near as she could get to sorry. Looking would have been hearing what he said back."

  who_built_wall:
    about: [bricklayer, brick_wall]
    when: [chapter >= 5]
    asked: ["Who built the storeroom wall?", "Who laid those bricks?", "Did you brick the pictures in?", "When was that wall put up?", "Who walled them up for her?", "Did she have help sealing the room?", "who bricked up the wall", "did you help her wall them up"]
    say: "It wasn't me, and she couldn't lay a table. It's very straight work. I'd think who about the place can't abide a thing crooked, and ask him nicely."
    versions:
      - when: [came_clean.bezalel or secret.bezalel == exposed]
        say: "That was Bezalel, while you had your holiday. I might have known it by the pointing."
      - when: [secret.bezalel == confessed]
        say: "Nobody's told me, and I've not asked. It's very straight work, and there was lime about, the week you had your holiday. I dare say you know more than I do."

  saw_carrier:
    about: [prowler, number_twelve]
    when: [chapter == 5, flag.twelve_missing, not flag.twelve_settled]
    asked: ["Did you see anybody with the missing picture?", "Did someone come through the garden carrying something?", "Anyone go past you in the night?", "Did you notice a prowler?", "Who do you think stole the painting?", "Could a burglar have got in?", "Where might the canvas be hidden?"]
    say: "I saw nobody go by with it. The gate was locked, so it's one of us, and I'd not call it stealing. Somebody wanted to be on their own with it."
    more: "I'd ask everybody where they were, and see what doesn't fit."
    versions:
      - when: [variant.twelve == marcus]
        say: "(He straightens a cane that was straight.) Nobody came past me. I expect it's somewhere dry. I expect whoever has it is being careful."

  paintings_worth:
    about: [price, paintings]
    when: [chapter >= 5]
    asked: ["What are the bell paintings worth?", "How much would they fetch?", "Are we rich now?", "Would the pictures pay for the roof?", "Are they valuable?", "Can we afford to keep them?"]
    say: "That's for Dr Amin to say. Enough to quarrel over, I should think. I'm the wrong one to ask; I'd price them too high."
    versions:
      - when: [flag.paintings_sold]
        say: "What they fetched, I suppose. Ines has the figure. I'm the wrong one to ask; I'd have priced them so that nobody could."
      - when: [knows.valuation]
        say: "Forty thousand, Dr Amin says, and more if they're kept together. It'd do the roof. Then we'd have a dry room, and nothing I wanted to look at in it."

  why_one_bell:
    about: [same_bell, paintings]
    when: [chapter >= 5]
    asked: ["Why paint the same bell forty-one times?", "Why are they all of Agnes?", "What do the pictures mean?", "Why did he never paint anything else?", "What was the painter trying to say?", "Was he obsessed with the bell?", "why did he only paint the bell", "why did he only ever paint the bell", "why the same bell forty one times", "why is it always the same bell", "why did he paint the same bell forty one times", "why did he keep painting that bell", "why would a man paint the same cracked bell forty one times", "why did tibor only paint the bell", "why did he only ever paint the cracked bell"]
    say: "I'd say he was homesick. You go over and over a thing, when you can't go back and check."
    more: "That's only a gardener's opinion."

  whose_paintings:
    about: [ownership, paintings]
    when: [chapter >= 5]
    asked: ["Who do the bell paintings belong to?", "Are the pictures really ours?", "Does Laszlo have a right to them?", "Should they go to the painter's family?", "Does Laszlo know about the find?", "Ought we to tell their uncle about the pictures?"]
    say: "She'll have paid for them, so in law they came to the children. But I'd have Laszlo told, and told by somebody with a face."
    why: "He's family. It's a thing you'd want to know."
    versions:
      - when: [flag.paintings_sold]
        say: "Whoever put a hand up. They were the children's to sell, in law. It was still his brush."
      - when: [flag.laszlo_home]
        say: "Laszlo, now, by all four's say. It's the first time the law and the brush have agreed."
      - when: [chapter >= 6]
        say: "She bought them, so in law they came to the children. But it was Laszlo's father held the brush. I'd not like to be the one explaining the difference."

  her_wish_pictures:
    about: [her_intention, paintings]
    when: [chapter >= 5]
    asked: ["Would Odile have wanted the paintings sold?", "Did she mean them to be found?", "What would she want done with the pictures?", "Would she be angry about the wall coming down?", "Did she leave them for us to discover?", "Would she mind us looking at them?", "would she want them sold, hung or bricked up again"]
    say: "She left a hollow wall to a boy with a sledgehammer. I think she meant them found, once she was out of the way. She'd not have sold one."
    more: "She'd have liked them looked at. She only didn't want to be there."

  trust_amin:
    about: [dr_amin, appraiser]
    when: [chapter >= 5]
    asked: ["Do you trust Dr Amin?", "Does the valuer know her business?", "Has the appraiser talked to you?", "What do you make of the art expert?", "Is she going to cheat us?", "Did Dr Amin question you?"]
    say: "She seems straight. She'll not say a thing till she's sure, and I've no quarrel with that. I kept out of her way; she looks at you as if you might be a copy."

  why_silent:
    about: [silence, tibor]
    when: [chapter >= 6 or secret.marcus == confessed or secret.marcus == exposed]
    asked: ["Why did you never mention Tibor?", "Why didn't you say anything before?", "Why keep quiet all these years?", "You should have told somebody", "You knew she had a brother all along", "Why did you hide it from us?", "How come nobody was told?"]
    say: "She didn't speak of him, so I didn't. It was manners, the first year. After that it had set."
    more: "It goes down further than that. I'd sooner not, out here."
    versions:
      - when: [secret.marcus == confessed or secret.marcus == exposed]
        say: "I'd have had to say what I did. And she'd have had to hear it, and then we'd not have had the bench. We kept each other quiet, I think."

  their_quarrel:
    about: [falling_out, tibor]
    when: [chapter >= 6 or secret.marcus == confessed or secret.marcus == exposed]
    asked: ["Why did Odile and Tibor fall out?", "What came between her and her brother?", "What did they quarrel about, back then?", "Why did Tibor leave?", "Was he driven out?", "What was the old feud over?", "Was Tibor robbed?", "who outvoted him and over what"]
    say: "The foundry. He wanted it kept on, and it wasn't. That's as much as I can do standing up. She kept something in the tower that'd start me on the rest."
    versions:
      - when: [secret.marcus == confessed or secret.marcus == exposed]
        say: "He wanted to go on making bells, and she and her sisters voted him down while he was changing his shirt. There was never a quarrel. A quarrel would have been something to make up."

  tibors_grave:
    about: [tibors_grave, tibor]
    when: [chapter >= 6 or secret.marcus == confessed or secret.marcus == exposed]
    asked: ["Where is Tibor's grave?", "Where did they bury her brother?", "Is Tibor in the churchyard with her?", "Have you visited his resting place?", "Was Tibor cremated?", "Has he got a headstone?"]
    say: "Up north somewhere, I suppose. The letter didn't say, and I've never been. Laszlo would know. It's one of the things I'd ask him, if I could ask him things."
    more: "I'd like to know if it's kept. I could take the shears."

  summons_means:
    about: [summons_terms, summons]
    when: [chapter >= 6]
    asked: ["What does the summons actually say?", "Why is Laszlo suing?", "What is he claiming in court?", "When must we answer by?", "What if they don't all sign the reply?", "Why has he gone to law?"]
    say: "That his father owned a quarter, and nobody can show he gave it up. It wants an answer by nine tomorrow, with four names on. Three's no good; it never was."
    versions:
      - when: [chapter >= 7]
        say: "It said his father owned a quarter, and nobody could show he'd given it up. I think he only wanted it said out loud in a room."

  row_blame:
    about: [blame, quarrel]
    when: [chapter >= 6]
    asked: ["Whose fault was the row?", "Who started the argument?", "Who is in the wrong?", "Did they mean what was said?", "Who owes the apology?", "Was it true, what got said at breakfast?"]
    say: "{flag.row_sayer_name} said it, so it's {flag.row_sayer_name} owes the sorry. As to fault, there was a summons on the table and nobody had eaten."
    more: "It was meant for about as long as it took to say."

  will_they_forgive:
    about: [forgiveness, quarrel]
    when: [chapter >= 6]
    asked: ["Will they forgive each other?", "Is an apology coming?", "Can those two ever be friends again?", "Will it blow over?", "Have they made it up yet?", "Is it too late for sorry?", "Will the two of them stay reconciled?", "Is the mend going to last?", "Are they all right now, those two?", "Might they fall out again?", "do you think dex and ines will hold", "will dex and ines be alright"]
    say: "They might, but not by being left. Everybody thinks it'll blow over, and it's the thinking so that does the harm."
    versions:
      - when: [flag.row_mended]
        say: "They've made it up. They'll be very polite for a bit, and then one will be rude, and you'll know it's healed."

  you_go_between:
    about: [go_between, quarrel]
    when: [chapter == 6, not flag.row_mended]
    asked: ["Couldn't you carry a message between them?", "Why don't you go and stop the bus?", "Have you spoken to either of them since the row?", "Why didn't you step in at breakfast?", "What are you going to do about the quarrel?", "Can't you knock their heads together?", "can't you just knock their heads together"]
    say: "I've not been near either. I'm no hand at taking things from one room to another, caretaker; I've tried it. You go. I'll keep an eye on the gate."

  if_one_goes:
    about: [one_short, cousins]
    when: [chapter >= 6]
    asked: ["Who would do their work if one of them left?", "What happens if a cousin goes?", "Could three of them run it?", "Could we cope without Ines?", "Who would mend the roof if Dex went?", "Would the place survive losing one?"]
    say: "You would do the work, I expect, and it'd get done. It's not the work. I've seen this place one short, and everything went on just the same, for fifty years."
    why: "That's the worst of it. You'd like it to fall down a bit, out of respect."

  judge_reasons:
    about: [judgment, verdict]
    when: [chapter >= 7]
    asked: ["Was the outcome of the case fair?", "Are you pleased with the verdict?", "How do you feel about the ruling?", "Did the court get it right?", "Can we appeal?", "How has Laszlo taken the result?"]
    say: "It's fair on what the judge was shown. Appealing's a question for Mr Pell, and he went grey when I said good morning. I doubt Laszlo's enjoying it."
    versions:
      - when: [flag.title_safe]
        say: "I'm glad they've the roof over them. I'd not call it winning unless Laszlo's all right too."

  garden_after:
    about: [gardens_future, garden]
    asked: ["What will become of the garden?", "Who looks after the beds when you're gone?", "What happens to your plot now?", "Will the garden be kept on?", "Who'll do your job after you?", "Who gets the greenhouse next?"]
    say: "I've the use of it while I last. After that it's whoever picks up the hoe. It'll not mind who; that's what I've always respected about it."
    more: "Dex knows where things are. He thinks I've not seen him looking."
    versions:
      - when: [chapter >= 7, not flag.title_safe]
        say: "It goes with the building, if the building goes. I've potted up a bit of everything, in case. Mrs Oduya has a windowsill."
      - when: [chapter >= 7]
        say: "It carries on. The sweet peas want sowing, whatever they settle tonight. When I stop, I'd like it to go to somebody who'll change it."

  your_offer:
    about: [own_letter, offers]
    when: [chapter >= 7]
    asked: ["Have you had an offer yourself?", "Did a letter come for you too?", "Has anybody tried to poach you?", "Would you take a job somewhere else?", "Are you leaving as well?", "What will you do tomorrow?"]
    say: "I had a seed catalogue. It was very pressing. No, I'll be here at five tomorrow, unless there's a different lock on."

  will_they_stay:
    about: [staying, offers]
    when: [chapter >= 7]
    asked: ["Will the cousins take their offers?", "Do you think Celeste will go?", "Is Ines going to accept that job?", "Will Felix move away?", "Which of them will stay?", "Would you blame them for leaving now?", "do you think theyll all stay", "do you think theyll all leave"]
    say: "I don't know. I'd not blame any of them; it's nice to be asked. But I've seen each of them put something by for next year, without noticing."
    more: "Ask them. It may be all they're waiting for."

  tonight_nerves:
    about: [last_council]
    when: [chapter >= 7]
    asked: ["Are you nervous about tonight?", "Will you be there when they decide?", "How does the last day feel?", "Are you ready for the final vote?", "This is it, then", "I can't believe it's been six months"]
    say: "I've watered everything twice. I'll be at the back, in the tie. It's gone quick, hasn't it, for something that went so slowly?"
    more: "I've had my boots by the door since four."

  plant_for_her:
    about: [memorial, odile]
    asked: ["Should we plant something in Odile's memory?", "How about a tree for her?", "Ought there to be a memorial?", "Shall we put up a plaque?", "How should we remember her?", "A rose in her name would be nice"]
    say: "I'd thought of a quince. It's sour, and it takes no notice of you, and it scents the whole house. You dig and I'll hold it straight."
    more: "No plaque. She'd only correct it."

  rest_of_life:
    about: [your_future]
    asked: ["What should I do with my life?", "What comes next for me?", "Have I wasted my years here?", "Is it too late for me to start again?", "Where should I go from here?", "Any advice for my future?", "what should i do after all this"]
    say: "Go and see the sea. You've dusted enough pictures of it. Then come back, or don't, but you'd be choosing."
    why: "I never did choose, only came up where I fell. It's done well, but that's the soil."

  did_all_right:
    about: [the_two_of_us]
    asked: ["We've done all right, haven't we?", "We make a good team", "You and I didn't do so badly", "We got there in the end", "Couldn't have done it without you", "She'd be pleased with the pair of us"]
    say: "We're not doing badly. It's early to say more; I don't count a thing till it's been through a frost."
    more: "She'd say we'd been lucky in the weather."
    versions:
      - when: [chapter >= 6]
        say: "We've not done badly, you and I. You did the walking. I'd shake hands, but look at them."
