# The incidents, smaller votes and costs of chapters 5 to 7, before they happen and ever after.

conversation:
  wall_down:
    about: [sledgehammer, brick_wall]
    when: chapter >= 5
    asked: ["How did Dex come to break through the wall?", "Was he really looking for a pipe?", "Did you hear the bricks go?", "Where were you when the hidden room was found?", Dex took a sledgehammer to the storeroom, "Should that wall have been left standing?"]
    say: He says he was looking for a pipe. I was in the greenhouse, and I heard two swings and then nothing at all, and I put down what I was holding.
    why: He can't see a wall without wondering.
    more: I'm not sorry it's down. I was for about a night.
    leads_to: [knew_of_paintings]

  finders_share:
    about: [credit, finders_share]
    when: chapter >= 5
    asked: ["Should Dex get a finder's share?", "Who deserves the credit for the discovery?", "Is a reward due for finding them?", "Ought the find to be split evenly?", "Was Dex properly thanked?", Finders keepers]
    say: It's not the money he wants. He'd like it written down somewhere that he did a thing and it turned out well.
    more: I'd ask Ines what's in that envelope before I voted him anything.
    versions:
      - when: decision.credit == finder
        say: He'd a thousand dollars, and the bill for the pipe. It boiled down like spinach; eleven, I believe. But it says "finder" on the cheque.
      - when: decision.credit == equal
        say: '"Discovered by the family", it says. I like that. It was Dex that had the dust in his hair, though, and you might tell him you know it.'
      - when: decision.credit == deadlock or chapter >= 6
        say: They never settled who was to be thanked, so nobody was. He's used to it. I'd sooner he wasn't.

  twelve_now:
    about: [boy_with_broom, number_twelve]
    when: [chapter >= 5, flag.twelve_found or played.twelve_returns or chapter >= 6]
    asked: ["Who is the boy with the broom?", "Is that you in the twelfth painting?", "Where has number twelve ended up?", "Would you like that canvas for yourself?", "What makes twelve special?", He painted you, "are you the boy with the broom", "are you the boy with the broom in number twelve?", "is that you with the broom", "were you the boy with the broom", "is the boy with the broom you"]
    say: That's me, in twelve, with the broom. I'd not have said anybody had looked long enough.
    more: I've no call to own it. I'd only like to know which wall it's against.
    versions:
      - when: flag.twelve_home
        say: It's me, with the broom, and it's over my bed. I've moved the pillow to the other end.
      - when: flag.paintings_sold
        say: That was me, with the broom. It went with the rest. It's in the sale catalogue, two inches high, and I've a glass for greenfly.
      - when: term.twelve_for_ines == agreed
        say: It's me, with the broom. Ines has it over the desk, so it's well looked after.
        confide: It's me, with the broom. Ines has it over the desk, in the one room I can't go in. She's not to know that. I get as far as the mat.
      - when: term.twelve_for_celeste == agreed
        say: It's me, with the broom. Celeste has it up the tower, and that's sixty steps. How's it looking? Is it out of the sun?

  sale_sheet:
    about: [buyers, sale]
    when: flag.paintings_sold or decision.paintings == sell_six
    asked: ["Who bought the bell paintings?", "Where did the sold pictures go?", "Do you blame me for the auction?", "Have you forgiven us for selling?", "Was the money worth it?", I'm sorry the vans took them]
    say: They've gone to people with walls. I don't blame anybody; the money was wanted.
    confide: They've gone to people with walls, all different ones. That's what I mind. They'd always had each other. I don't blame you, but I can't say it was worth it, so don't ask me to.
    more: I expect they'll be dusted.

  night_watchman:
    about: [night_watch, alarm]
    when: [chapter >= 6, decision.paintings == keep, played.night_watch or missed.night_watch]
    asked: ["Why were you sitting up in the east wing?", Bezalel found you on the floor, "Are you still guarding the pictures at night?", "Did you faint?", "Wouldn't a burglar alarm do?", You can't keep watch at your age, "are you still sitting up nights with the pictures", "are you still doing the night watch"]
    say: I'd been sitting up with them, on a bucket, and one morning I was on the floor instead. It was only the cold. Bezalel's made a great deal of it, for him.
    why: They'd been on their own so long. I didn't like them to think it was starting again.
    versions:
      - when: flag.marcus_keeps_watch
        say: I sit up with them still, thanks to you, and in an armchair. I'll not go on the floor again. I get more rest there than I ever did lying down.
        more: Bezalel looks in about two, to see if I've died back. He says it's about a hinge.

  garden_weddings:
    about: [weddings, garden]
    when: chapter >= 5
    asked: ["Would you mind weddings in the garden?", "Could we hire out the lawn for receptions?", "How do you feel about brides among the leeks?", "Is a marquee going up?", Confetti everywhere, "Should couples get married here?", "would weddings ruin the garden", "would you hate having weddings out here", "would you have minded weddings on the dahlia bed", "do you mind very much about the weddings", "how would you feel about weddings on your lawn", "would you mind weddings in your garden", "could you put up with weddings on your lawn", "could you put up with weddings in the garden"]
    say: It's not been asked of me. If it was, I'd say yes, and I'd ask you not to go by that.
    why: They'd sit on the bench. Both ends; they'd not know.
    versions:
      - when: term.garden_weddings == agreed
        say: I said yes, and I'll stand by it. It's only Saturdays.
        confide: I said yes before Ines had finished, so as not to hear the rest. It's only Saturdays. But I find I start minding on the Thursday.
        why: They sit on the bench. Both ends; they're not to know.

  pells_bill:
    about: [legal_bill, costs]
    when: chapter >= 6
    asked: ["Who should pay Mr Pell's bill?", "How much are the legal fees?", "Ought the costs to be split four ways?", "What has the solicitor charged for?", "Who footed the lawyer's invoice?", "Should the better off pay more?"]
    say: I've not seen the figure. Ines has, and she'll go through the items if she's made to pay. Four ways is simplest. By what they've got is fairer, and they'd have to say what they've got.
    more: There's things on that bill that weren't law. I'd be careful whose gets read out.
    versions:
      - when: decision.costs == pockets
        say: A quarter each, they paid. Four cheques in the one envelope, like peas. I'd have liked to post it myself.
      - when: decision.costs == means
        say: Celeste and Dex paid it. We've all heard about it since, from the one by telling and the other by not.
      - when: decision.costs == deadlock or chapter >= 7
        say: They couldn't agree whose it was. So it came out of the fund, with a bit on for the waiting. He's had forty years' practice at that.

  the_bus:
    about: [suitcase, six_oclock_bus]
    when: chapter >= 6
    asked: ["Is somebody leaving on the six o'clock bus?", "Who has been packing?", "Whose suitcase is that?", "How long have I got to stop them going?", "Did anyone actually walk out?", We nearly lost one of them]
    say: "It was {flag.row_hurt_name} had the case out, and it's not gone anywhere. That's not the same as staying. I still listen for that bus."
    why: I've seen somebody cross that yard with one bag.
    versions:
      - when: flag.row_mended
        say: "It was {flag.row_hurt_name}, and it came to nothing, thank God. Somebody went and said sorry while there was still a person to say it to."
        more: I've nothing against the bus. I just like it empty.
      - when: [chapter == 6, hour < 16, not flag.row_delivered]
        say: "It's {flag.row_hurt_name}. The bus is at six, but you've only till four; after that it's the stop, and people get stubborn at a stop. It's {flag.row_sayer_name} that has to go and knock."
        why: You can't do it for them. You can walk alongside.
        leads_to: [whose_advice]
      - when: [chapter == 6, hour < 18]
        say: "It's {flag.row_hurt_name}, and the bus is at six. If it's to be stopped now, it'll be out in the square."

  selling_up:
    about: [selling_up, building]
    asked: ["Should they just sell the building?", "What is the property worth?", "Why not take the money and go?", "Has there ever been an offer for the place?", "Would it make good flats?", "Are they allowed to put it on the market?", They could flog the whole place]
    say: They could sell, if all four said so. It'd fetch a good deal, as flats; I never heard the figure. They'd each have a quarter, and no reason to ring each other up.
    why: She had offers. She used them to light the range.
    more: I'd not blame them. I'd only like them to have tried it first.
    leads_to: [money_trouble, stay_on]
    versions:
      - when: [chapter >= 7, not flag.title_safe]
        say: It may be sold over their heads, now, unless they can find the money by tonight. I've been round and told the pear tree.
      - when: chapter == 6
        say: Somebody may say it tonight, and it's the one thing they might all agree to, just from being tired. I'd not let anybody near an axe tired.

  the_verdict:
    about: [verdict, judge]
    when: chapter >= 6
    asked: ["What will the judge decide?", "Has the verdict come?", "What did Mr Pell's note say?", "Is the building safely theirs?", "When do we hear the ruling?", "Have we lost the gallery?"]
    say: There'll be nothing from a judge before the bulbs are up. And there needn't be a judge at all, if somebody would pick up the telephone.
    leads_to: [the_summons]
    versions:
      - when: [chapter >= 7, flag.title_safe]
        say: It's theirs. Mr Pell's put it in writing, so it's nobody's to take. Now they've only to want it.
        more: That was always going to be the harder one.
        leads_to: [before_the_door]
      - when: chapter >= 7
        say: It's to be sold, unless they can buy Laszlo out by tonight. If anybody's a thing put by in a pocket that bears on it, it'll not keep past today.
        more: I did the watering just the same.

  four_letters:
    about: [offers, post]
    when: chapter >= 7
    asked: ["What is in the letters the cousins have had?", "Has each of them been offered a job?", They've all had post they won't discuss, "Why is everyone reading in corners?", "Is somebody tempting them away?", "Have they had better offers?"]
    say: I've not read them. But they've each been down the garden with an envelope, and looked at things as if they were counting them. I'd say they've been asked somewhere else.
    why: They've got good at something, these six months. It gets about.
    more: They'll show you, if you get them on their own. They want somebody to mind.
    leads_to: [letting_them_go]

  give_to_town:
    about: [gift_to_town, manager]
    when: chapter >= 7
    asked: ["Should they give the gallery to the town?", "What about hiring a manager?", "Could Lidden take it over?", "Is one more year enough to ask?", "Would a stranger run it better?", "What are their choices tonight?", "is giving it to the town so bad"]
    say: The town would look after it, and a manager would make it pay. Either way the building's all right. It's only with another year of it themselves that they've to go on having lunch.
    why: It was never the building she was worried about.
    versions:
      - when: not flag.title_safe
        say: It's not theirs to give, as things stand. It's buy him out with all they've got, or let it go nicely. I'd think as well of them either way, so long as it was all four.

  his_pension:
    about: [old_hands, afterwards]
    when: chapter >= 7
    asked: ["What becomes of the staff after tonight?", "Will the old hands be looked after?", "Should I ask for pensions for us?", "Where do you, me and Bezalel stand?", "Is anything put by for the three of us?", "Is my work here finished?"]
    say: Bezalel's got a trade and I've got a chair. It's you I'd think about. You'll be tempted to put your own things on the table tonight, to get them over the line. Keep something.
    why: She'd have let you, and been ashamed after.
    more: They'll want a caretaker, whatever else. None of them knows where the stopcock is but Dex.

  six_months:
    about: [six_months]
    when: chapter >= 5
    asked: ["Have the cousins changed since October?", "Who has come on the most?", "Looking back, how has the winter been?", They've grown up a bit, "What difference have these months made?", "Are they closer than when they came?"]
    say: They've stopped knocking before they go in the kitchen. And they quarrel about things that are actually there. You'd not see it, being with them all day.
    more: It's all underneath, the first winter. I'd not dig it up to look.
    versions:
      - when: crisis
        say: I'd have said they had come on. Today they're all twelve again. It doesn't mean it's gone; a frost only takes the top.
      - when: [chapter == 6, not flag.row_mended]
        say: They know each other a good deal better. That's how they knew what to say at breakfast.

  laszlo_thursdays:
    about: [thursdays, laszlo]
    when: [chapter >= 7, flag.laszlo_home]
    asked: ["How is Laszlo getting on in the forge?", "What does he do here on Thursdays?", "Is it odd having Tibor's son about?", "Has Bezalel taken to his new pupil?", Their uncle looks happy, "Is Laszlo one of the family now?"]
    say: He comes Thursdays and is told he's holding it wrong. He's never been so happy. He'll not make a smith, but he's started leaving a pair of shoes here.
    more: He sings when he's concentrating. Flat. I had to go and sit in the greenhouse, the first time.
