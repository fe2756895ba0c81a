# What each chapter brings, before and after it is decided, and the crisis.

conversation:
  clause_nineteen:
    about: [clause_nineteen, will]
    asked: ["Could the gallery be taken away from them?", "What is clause nineteen?", "Can anyone contest the will?"]
    say: There's something in it about what happens if they can't manage. Mr Pell would love to be asked. I only know she didn't want it in.
    versions:
      - when: [chapter >= 7, flag.title_safe]
        say: Not now. It's theirs, and they can only lose it in the ordinary way.
      - when: chapter >= 6
        say: It could, and it's got as far as a court. It's gone past clauses.
      - when: knows.default_clause
        say: If they can't run it, any relative can ask a judge to sell. I'd tell the children that. There's nothing like somebody at the window for making people sit closer.
        more: She didn't want it in. Mr Pell said it wouldn't stand up otherwise.
      - when: chapter >= 2
        say: If they can't manage, I believe it could. There's relatives who'd be glad to think so.

  ground_rules_view:
    about: [ground_rules, council]
    asked: ["Which ground rules would be best?", "Should they each have their own patch?", "What do you make of how they've agreed to run things?"]
    say: I'd not mind which. A patch each keeps them apart, Mondays keeps them together, and the chair keeps Celeste happy. It's the saying yes I want to hear.
    more: They've never done it, you see. They don't know they can.
    versions:
      - when: decision.ground_rules == patches
        say: A patch each. It's how I'd do it with anything that spreads. They'll have to meet at the edges.
      - when: decision.ground_rules == mondays
        say: Mondays seem to suit. Dex stands by the door, but he stands on the inside of it.
      - when: decision.ground_rules == chair
        say: Celeste in the chair. It's not what Odile wrote, but they all four chose it, and that is.
      - when: decision.ground_rules == deadlock
        say: They didn't agree on any. It was early days. I've had seed sit a year and then come.

  four_plans:
    about: [proposals, vision]
    asked: ["Which plan for the gallery do you like best?", "What do you think the gallery is for?", "What do you make of the four proposals?", "Did they choose the right vision?"]
    say: It's for coming in out of the rain and finding you've stayed. But they'll each have a plan before long, and I'd not get between them.
    versions:
      - when: [decision.vision == none, chapter == 2]
        say: They're all the same plan. Each one says, "Please need me." I'd like to see a bit of each got in, if it could be done.
        more: You might see what the visitors think. They've been writing it down for years, in the east wing.
      - when: decision.vision == spectacle
        say: Celeste's exhibitions. It's a lot of people in black, but they wipe their feet. That cheque came very quick, I thought.
      - when: decision.vision == front_room
        say: I like having the town in. I've lost some dahlias to the toddlers, but they were picked with real feeling.
      - when: decision.vision == tickets
        say: I didn't care for the till. She never charged. But Ines has some colour in her face, and I'd pay five dollars for that.
      - when: decision.vision == workshops
        say: It's good to hear more than one hammer. I'd forgotten that was what the place sounded like.
      - when: decision.vision == blend
        say: All four on the one page. I asked Ines for a copy. It's in the greenhouse, where I can see it.
      - when: decision.vision == deadlock
        say: They chose none of them. I dust the easels when I'm passing.

  county_grant:
    about: [grant, clerk]
    asked: ["What's happening about the county grant?", "Who is the county clerk?", "Can we get more time for the form?"]
    when: chapter >= 2
    say: That went with the four o'clock post. It's a pity, but we never had it, so it's not left a gap.
    versions:
      - when: [flag.extension, decision.vision == deadlock]
        say: You got the clerk to wait, and then they'd no page to give her. You did your part.
      - when: flag.extension
        say: You got round Mrs Abara, I hear. That's the clerk. She's never been known to bend, so I'd not mention it.
      - when: [chapter == 2, hour < 16]
        say: It goes at four, unless the clerk's spoken to. That's Mrs Abara. She has her bun by the fountain, and she's got sisters, so tell her the truth.

  spring_bulbs:
    about: [bulbs, garden]
    asked: ["What bulbs are you putting in?", "Will the bulbs come up in spring?", "Why plant bulbs when the place might be sold?"]
    say: Three hundred, tulips and daffodils mostly. They'll come up whoever owns it. That's what I like about them.
    more: She ordered more every spring, and never remembered. I expect there's some on the way now.
    versions:
      - when: [chapter >= 5, replied.marcus.bulb_colour == tulips]
        say: All in. I had a look at your tulips, in the pot by the kitchen. I only moved a little soil. I know; it's what she'd have done.
      - when: [chapter >= 5, replied.marcus.bulb_colour == daffodils]
        say: All in, and your daffodils by the kitchen door have their noses up. I've told them it's too soon.
      - when: played.parcel
        say: There's my three hundred, and the ones she sent for. She ordered those in the spring, when she knew. I've been trying to decide if it was hope or cheek.
        more: I signed her name, by mistake. The man didn't notice.

  the_video:
    about: [video, bezalel]
    asked: ["Have you seen the video of Bezalel?", "Why has the forge gone viral?", "How is Bezalel taking being famous?"]
    when: chapter >= 3
    say: Felix showed me, on his telephone. It's just Bezalel saying "Get out." I've had that for thirty years and never thought to charge.
    why: I suppose people don't often hear someone mean a thing.
    more: He's mortified. He's been hitting everything slightly too hard.
    leads_to: [crowds, cash_in]

  crowds:
    about: [crowds, visitors]
    asked: ["Do the crowds bother you?", "What do you make of all these visitors?", "Are the tourists trampling the garden?"]
    say: We get about nine a day, and two of those want the lavatory. I can stand it.
    versions:
      - when: chapter == 3
        say: Somebody's had a leek. Pulled it, and had their picture taken, and put it back. I don't mind them, but I'd look at what all that breath is doing to her drawings.
        more: We had something like it once before, when the television came. Ask me about that.
      - when: [chapter >= 4, flag.famous]
        say: They've thinned to where I can get the barrow through. I'm asked for the toilets in several languages.
      - when: chapter >= 4
        say: They've gone wherever they go. I found a flask in the rhubarb.

  the_reporter:
    about: [reporter, newspaper, ledger]
    asked: ["Who is the reporter?", "What should I do about Nadia Frost?", "Did you talk to the journalist?"]
    when: chapter >= 3
    say: Miss Frost. She was very pleasant, and I found I'd told her my mother's name. I'd get to her before she gets to the office.
    more: Give her something better to look at. It works with wasps.
    versions:
      - when: flag.bad_press
        say: She got at the ledger, and that's that. It'll be round chips in a week, but Ines will have it by heart.
      - when: flag.met_reporter
        say: Miss Frost. You had her up the crane, I saw. That was well thought of. She came down quite windblown and human.

  cash_in:
    about: [fame, publicity]
    asked: ["Should they cash in on the fame?", "Should we sign the television contract?", "Was it right, what they did about the publicity?"]
    when: chapter >= 3
    say: I'd not sign. Once they've filmed you being yourself you have to keep it up. But I don't pay the bills, and there's ways between yes and no.
    why: I like to know a leek's being looked at for itself.
    more: She found one, in eighty-eight. Ask me about the television.
    versions:
      - when: decision.fame == cash_in
        say: I've been asked to come through that gate four times, and look as if I'd just thought of it. It's paid for a good deal. I don't have to like it.
      - when: decision.fame == shut_gate
        say: Nine days with the gate shut. It was the nicest week I've had since she went.
      - when: decision.fame == soup
        say: Two thousand, and every one had leek. I've waited all my life for someone to need that many.
        more: I did scour the bell mould first, whatever Ines says.
      - when: decision.fame == masterclass
        say: They pay ninety dollars to be shouted at, and come out shining. She did it for nothing, and was never appreciated.
      - when: decision.fame == deadlock
        say: They talked till it went away. It's one method.

  avoiding_laszlo:
    about: [avoidance, laszlo]
    asked: ["Why are you avoiding Laszlo?", "Why won't you speak to Laszlo?", "Are you afraid of Laszlo?"]
    hidden: true
    when: chapter >= 4
    say:
      cautious: I've a lot on, that's all.
      any: He's like somebody, from the side. It's not his fault. I'd just as soon not have it come round a corner at me.
    why:
      normal: I knew his father. I'll leave it there, if you'll let me.
    versions:
      - when: flag.laszlo_home
        say: I'm not, now. We had ten minutes by the water butt. He remembered that I once gave him a gooseberry.
      - when: secret.marcus == confessed or secret.marcus == exposed
        say:
          cautious: You know why.
          any: He answered the door, the night I took the note. In his pyjamas. He said, "It's Marcus," so pleased.
        more:
          normal: I've never known if he remembers.

  see_off_laszlo:
    about: [chocolates, laszlo]
    asked: ["How do I get rid of Laszlo?", "What is Laszlo saying to the cousins?", "Does Laszlo really speak for eleven relatives?"]
    when: chapter >= 4
    say: He takes them one at a time, and tells each what they're afraid of. As for eleven, I doubt it. They all wrote to her at Christmas, and she never threw a card away.
    more: They'd be in the office. I'd be quick; he's a steady worker.
    versions:
      - when: chapter >= 5
        say: He's had his visit, chocolates and all. I don't suppose sending a man home is the same as his having gone.
      - when: flag.laszlo_gone
        say: You've done it. I watched him go, from behind the beans. He stopped at the gate a good while, and I didn't enjoy it as I'd expected.
      - when: knows.aunts_letters
        say: You've read the cards, so you know what his eleven come to. Go and tell him. Do it quietly, if you can.

  fight_or_talk:
    about: [lawyers_letter, relatives]
    asked: ["Should they fight the relatives or negotiate?", "What should we do about the lawyer's letter?", "Did they handle the relatives' claim well?"]
    when: chapter >= 4
    say: I'd give him lunch. You can always fight a man afterwards, but it's hard to do it the other way round.
    why: This family's sent enough things in writing.
    versions:
      - when: decision.relatives == fight
        say: They saw off the ones who didn't care. That leaves the one who does.
      - when: decision.relatives == talk
        say: He had lunch in the kitchen, and stayed till six. I'm glad. I was in the greenhouse, but I was glad in there.
      - when: decision.relatives == buy_off
        say: It's tidy. But now he's on his own, and knows what the others cost.
      - when: decision.relatives == deadlock
        say: They never answered. It's the worst thing you can do with a letter. I've seen it done.

  sunday_meeting:
    about: [sunday, relatives]
    asked: ["Should they go to the family meeting on Sunday?", "Are you going on Sunday?", "How did the family meeting go?"]
    when: chapter >= 4
    say: They should go, and all in one car. I shan't. I'm not family, and it's at times like this I feel the benefit.
    versions:
      - when: decision.sunday == attend
        say: Dreadful, I'm told. I heard them come home, though. They sat in the car ten minutes, laughing, with the engine off.
      - when: decision.sunday == stay_away
        say: They stopped at home, and all found jobs in the kitchen. I don't think they noticed they were doing it.
      - when: decision.sunday == deadlock
        say: Felix went alone. He came back looking like something that's been passed round.

  knew_of_paintings:
    about: [paintings, brick_wall]
    asked: ["Did you know about the paintings behind the wall?", "Did Odile tell you about the hidden pictures?", "Why did she wall the paintings up?"]
    when: chapter >= 5
    say: She never told me. I knew a flat parcel came most years, and she'd not come to the bench that night. I didn't know where they went.
    why: You put a thing behind a wall when you can't throw it out and can't walk past it.
    more: Fifty years a foot apart, and she had that to herself. I'm not hurt. I'm a bit hurt.
    leads_to: [who_is_tv, not_looking]

  not_looking:
    about: [looking, paintings]
    asked: ["Why won't you go and look at the paintings?", "Have you seen the bell pictures yet?", "How do you know what they're of?"]
    when: chapter >= 5
    say:
      cautious: I've been busy.
      any: I know whose they are, and there's only one thing he'd paint. I'll go when there's fewer people with torches.
    why:
      normal: I'd like to be sure of my face.
    versions:
      - when: flag.paintings_sold
        say:
          cautious: It's late to ask that.
          any: I went the night before the vans. I got as far as number twelve.
        more:
          normal: I'd have liked longer.
      - when: chapter >= 6
        say:
          cautious: I've seen them.
          any: I've been now, early, before anyone was about. He's left the crack out. All forty-one times.
        more:
          normal: I had to sit on the floor, and then there was the business of getting up.

  have_you_looked:
    about: [paintings, storeroom]
    raised: true
    when: [chapter == 5, visited.storeroom, hour >= 11, mood.marcus == normal]
    say: Those pictures. I've not been in. Just tell me one thing. Are they good?
    replies:
      "yes":
        said: [They're beautiful, They're wonderful]
        say: (He nods for some time.) Yes. They would be. Thank you.
      "no":
        said: [Not really, They're all the same]
        say: No? Well. It's a hard thing to draw, a bell.
      unsure:
        said: [I haven't looked, I don't know, See for yourself]
        say: No. Well, they've kept this long.

  appraiser_papers:
    about: [appraiser, papers]
    asked: ["Where would Odile have kept papers for the paintings?", "What does the appraiser need?", "Who is Dr Amin?"]
    when: chapter >= 5
    say: Dr Amin wants to know who painted them and that they were paid for. What Odile read, she kept in the tower. As for bills, there's a flagstone at her end of the bench that's rocked for years, and I was never let to mend it.
    more: Her train's at five.
    versions:
      - when: knows.valuation
        say: Dr Amin has had her papers, and named her figure. It's strange to hear it in dollars.
      - when: flag.appraisal_over or chapter >= 6
        say: Dr Amin went for her train without them. They're no worse pictures for it.
      - when: flag.found_invoices
        say: So you've had the flagstone up. All those evenings she had her foot on it. Dr Amin wants a name as well, and what Odile read, she kept in the tower.

  sell_or_hang:
    about: [sale, paintings]
    asked: ["Should they sell the bell paintings?", "Where should the forty-one pictures hang?", "Did they do the right thing with the paintings?"]
    when: chapter >= 5
    say: I'd hang them by hers. I know what the roof costs. You asked what I'd do.
    why: They've been on their own long enough.
    versions:
      - when: flag.laszlo_home
        say: They're Laszlo's, and they're still here. I'd not have thought of that in a hundred years.
      - when: decision.paintings == auction
        say: They were theirs to sell. I heard the vans go. I'd sooner not go on about it.
      - when: decision.paintings == exhibit
        say: All those people, looking at his bell. He'd have stood at the back and pretended to be the electrician.
      - when: decision.paintings == keep
        say: Next to her birds. I go through that way now, to the storeroom, whether or not I want anything.
      - when: decision.paintings == sell_six
        say: Thirty-five's a good many. I do wonder about the six, and whether they've been put somewhere damp.
      - when: decision.paintings == deadlock
        say: Back in the dark, with a blanket over. She at least used brick.

  friday_row:
    about: [friday, quarrel]
    asked: ["What happened on Friday night?", "What did the cousins say to each other?", "Why are they all in separate rooms?"]
    when: chapter >= 6
    say: The summons came, and they were frightened, so they went for each other. Celeste called Ines a parking meter. Felix told Dex nobody would notice if he left. Then it went quiet, and I liked that less.
    why: It's easier than being frightened, and they know where to aim.
    more: Celeste and Felix are both sorry, and neither can get across the yard. Somebody'll have to carry it for them.
    how: I was under the window with the barrow. I couldn't move, it squeaks.
    versions:
      - when: chapter >= 7 or (flag.carried_to_ines and flag.carried_to_dex)
        say: They were frightened, and said the worst they could think of. Celeste to Ines, and Felix to Dex. I'd let it grow over now.
        more: It's the first time I've been glad to see a meal go by with only the usual arguing.

  the_summons:
    about: [summons, court]
    asked: ["How should they answer the summons?", "Does Laszlo have a real case?", "Will we win in court?", "What came of the lawsuit?"]
    when: chapter >= 6
    say: He has a case. His father had a quarter. They might beat him, if they turned up the right paper, and then he'd be beaten, and still be their uncle.
    why: Nobody ever came home because he'd lost a case.
    more: I'd like to see it end with someone being asked in.
    versions:
      - when: decision.summons == welcome
        say: He came in his slippers. I took the message round myself, and I'll tell you, I very nearly ran.
      - when: decision.summons == settle
        say: They rang him up and settled. It cost a bit, and it was done by voice. I set store by that.
      - when: decision.summons == pay_up
        say: He's been paid. He's not written. I don't think it's what he'd have asked for, if he'd known how.
      - when: [chapter >= 7, decision.summons == contest, knows.release, flag.title_safe]
        say: They won. He asked to keep the envelope, you know. I've now been on the winning side twice.
      - when: [chapter >= 7, flag.title_safe]
        say: The building's theirs, by the skin of Mr Pell's knees. Nobody's said a word to Laszlo.
      - when: chapter >= 7
        say: It's gone against them. They can buy him out by tonight, or let it go. I find I mind less about the bricks than about who they'll have Christmas with.
      - when: decision.summons != none
        say: It's out of our hands now. I shall go and pot something.

  his_statement:
    about: [statement, pell]
    asked: ["What will you put in your statement for Mr Pell?", "Will you have to give evidence?", "What do you mean, it was like this last time?"]
    hidden: true
    when: chapter >= 6
    say:
      cautious: What I'm asked, and no more.
      any: What I remember of when Tibor left. Doors shut all round the yard, and everybody waiting for somebody else. I can do it up to the evening.
    why:
      normal: The evening's where I come into it.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: What I told you, with the date on. Mr Pell says I needn't put that I'd told her she was right, as it isn't material.
        more: It's a nice word. I've been trying it over.

  last_evening:
    about: [future, gallery]
    asked: ["What do you hope they'll decide in the end?", "How do you think it will all end?", "What will happen after the six months?"]
    say: I'd like to see all four at that vault door, some day, arguing about who counts to three. It's a way off.
    versions:
      - when: [chapter >= 7, flag.title_safe == false]
        say: That they leave by the same door, whichever way it goes. She said keep them together. I don't recall she said where.
      - when: chapter >= 7
        say: They've all started carrying their keys, have you noticed? I'd like to see that door open. But I'll take another year of them squabbling, and be thankful.
        more: I only hope they don't get a manager. He'd want the leeks in a pattern.

  majority_vote:
    about: [majority, unanimity]
    asked: ["Should they switch to majority voting?", "Wouldn't three votes out of four be enough?", "Can they change the rule about agreeing?"]
    say: They could, if all four agreed to. It'd be a great deal quicker. I'd ask them not to.
    why: Somebody has to be the one, and go home afterwards.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: You can ask me that? It's quicker. It took about four minutes, as I remember.
        more: If they do it, I'll not say anything. I'll look at my boots.

  mend_crisis:
    about: [crisis, reconciliation]
    asked: ["How do I get them speaking again?", "How can I mend things between them?", "How do I make peace after a row?"]
    say: Get in early, while it's still about what it's about. And if it's you they're sore at, say sorry and ask what wants doing.
    more: Felix will carry a word for you. So will I, if I think it's true.
    versions:
      - when: crisis
        say: Find the two that are worst, and start there. If it's you they've fallen out with, say sorry, and do whatever filthy job they name. It's got to cost you an afternoon or they'll not believe it.
        why: Words are what did it. They've gone off words.
        more: Don't wait for it to blow over. I waited, once.

  bench_turned:
    about: [shut_doors, crisis]
    asked: ["Why is the bench facing the wall?", "Why is every door shut?", "Has it ever been this bad before?"]
    hidden: true
    when: crisis
    say:
      cautious: I prefer the wall, at present.
      any: It's been like this once before. I turned the bench round because I can't sit and look at all those shut doors again.
    why:
      normal: Last time nobody did anything. We all thought it was too soon, and then it was too late, and I never saw the bit in between.
    more:
      normal: I'll turn it back when I hear two of them in one room.

  crisis_plea:
    about: [crisis, cousins]
    raised: true
    when: [crisis, tick >= 3, mood.marcus != cold]
    say: I've been round with the barrow three times, and not heard a voice. I'm too old to watch this twice. Will you try them again?
    replies:
      "yes":
        said: [I'll try]
        say: Thank you. Start with whoever you least want to.
      "no":
        said: [I've had enough, It's hopeless]
        say: No. Well, have your tea. I'll ask you again with my face.
    leads_to: [mend_crisis]
