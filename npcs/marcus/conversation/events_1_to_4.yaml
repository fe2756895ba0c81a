# The incidents, smaller votes and costs of chapters 1 to 4, before they happen and ever after.

conversation:
  pells_visit:
    about: [papers, pell]
    asked: ["What has Mr Pell come about?", "Where can I find the solicitor today?", "What are all those legal papers?", "Has the lawyer arrived?", "Should I go and see Pell?", "How did Pell's visit go?", "Why is the lawyer here?"]
    say: He came that first day with four hundred pages, and was shown the buckets. He's not been quite the same colour since. He's at his office, as a rule, being posted things.
    more: He left his umbrella. He always does; it gives him a reason.
    versions:
      - when: chapter == 1
        say: He's brought the papers, for the children to be frightened by. Try the hall. I'd have a word; he knows what happens if they can't get on, and nobody's asked him.
        why: He'll not volunteer a thing. But he can't abide being asked and not answering.
        more: There's somebody been at him about giving a key back, too.
        leads_to: [clause_nineteen, who_is_pell]

  keys_given_back:
    about: [four_enquiries, keys]
    when: knows.all_four_asked or chapter >= 2
    asked: ["What came of the talk of returning a key?", All four of them went to Pell in secret, "Did any of them try to back out at the start?", Every one of them nearly resigned, "Do they even want their inheritance?", They each thought the rest would be better off without them, "did you know all four of them went to pell", "you knew all four went to pell didnt you", "did you know all four of them asked to give their keys back"]
    say: There was some talk of handing a key in, that first day. I notice there's still four keys. I'd go by that.
    more: You look for the way out of a place when you first go in. It doesn't mean you'll use it.
    versions:
      - when: knows.all_four_asked
        say: All four, and each on tiptoe. It's the first thing they've done together since the greenhouse.
        why: It's not that they didn't want it. Each of them thought they were the soft apple, and would turn the rest of the tray.
        more: It might do them good to know. I'd pick a time when they're all sitting down.

  first_lunch:
    about: [casserole, hendrys]
    asked: ["Who sent the casserole?", "Who are the Hendrys?", "What about that lamb the neighbours brought?", "How was the first meal without her?", Felix laid one place too many, "Whose dish is that in the oven?"]
    say: That was the Hendrys' lamb, the first day. An old couple in the town, who never let a death go by uncooked for. I couldn't tell you what it tasted of.
    more: I don't believe the dish ever went back.
    versions:
      - when: [chapter == 1, not played.first_meal, not missed.first_meal]
        say: The Hendrys have sent a lamb casserole. Old couple, very kind. The children are to sit down to it about one, and I'd be there, if I were you.
        why: It's the first time they'll have been at that table without her telling them where to sit.
      - when: played.first_meal
        say: The Hendrys sent that, an old couple in the town. And Felix laid seven, for six of us. I'd counted them before I sat down, and I didn't say, because I liked the look of it.
        more: It was the fork that did me. The bent one.

  who_has_pell:
    about: [legal_business, pell]
    asked: ["Who should deal with the lawyers?", "Ines or Felix for the legal side?", "Which cousin ought to handle Mr Pell?", "Who looks after the solicitor's letters?", "Is Felix up to managing the lawyer?", "Was the right one put in charge of Pell?"]
    say: Ines would read what he sent, and Felix would get asked to supper. It depends whether you want him understood or cheered up.
    more: Whoever has him will see his bill, mind, and who's been to see him.
    versions:
      - when: decision.lawyers == reader
        say: Ines has him. It's the first time anybody's read to the end of one of his letters, and he's had to start being careful.
        more: Felix would have liked to be asked. He said it was a relief, twice.
      - when: decision.lawyers == charmer
        say: Felix has him, and takes seed cake. I don't know that much law gets done, but Mr Pell's greening up nicely.
        more: Ines reads it all afterwards anyway, on the stairs.
      - when: decision.lawyers == deadlock or chapter >= 2
        say: They never settled it. So he writes to all four, and I expect he charges for all four.

  four_signatures:
    about: [forged_page, signatures]
    when: chapter >= 2
    asked: ["What was the fuss about the four signatures?", Somebody forged their names for the county, "Why did everyone blame Celeste for the application?", "What was that business with the forged form?", "Was Celeste behind the fake entry?", "Is the forgery forgiven?", "Who forged the page?"]
    say: One of them sent the county a page and signed it for all four, and Celeste got the looks. It was a way of agreeing, I suppose, without troubling the others.
    why: She's the one you'd think of. That's not the same as the one.
    more: I don't bring it up. It's had time to rot down.
    versions:
      - when: [chapter == 2, not flag.clerk_gone]
        say: One of them's sent the county a page, and signed it for all four. They've settled on Celeste because it's least trouble. I never knew her do a thing and not want it known.
        why: Somebody was frightened they'd never agree, I should think.
        more: It went by hand, on Wednesday night. I happened to be at my window.
        leads_to: [wednesday_walker, page_advice]
      - when: chapter == 2
        say: One of them signed for all four, and Mrs Abara's been and had her say. I'd let it be now. They've still to choose a page tonight.
        leads_to: [four_plans]

  how_fast:
    about: [timetable, vision]
    when: chapter >= 2
    asked: ["Should they start at once or wait for spring?", "How fast ought they to go?", "Is it wise to rush the changes?", "Now, or after the winter?", "Did they get the timing right?", Dex wants to begin tomorrow]
    say: I'd wait for spring, but I'd say that about a house fire. Start now and there'll be something to show if anybody comes. Wait, and Ines may sleep.
    more: Dex can't keep a plan over the winter. It goes soft on him.
    versions:
      - when: decision.timetable == at_once
        say: They started at once. Dex was out of the door before the full stop. It's not how I'd plant, but I'll own it was nice to hear something being dragged about.
      - when: decision.timetable == by_spring
        say: They said spring, and I think that was right. A thing does a lot of its growing while it looks like a stick.
        more: It was hard on Dex. He went round tightening things.
      - when: decision.timetable == deadlock or chapter >= 3
        say: They couldn't agree when, so it's been a bit at a time and nobody's fault. Most things here were done that way.

  tearoom:
    about: [tearoom, greenhouse]
    when: chapter >= 2
    asked: ["Would you mind a tearoom in your greenhouse?", "What about Ines's cafe idea?", "Where do your cuttings go if they serve teas?", "Scones among the seedlings", "How do you feel about giving up the sunny end?", "Is a tea shop a good thing?", "how do you feel about tea in your greenhouse", "how do you feel about a tearoom in your greenhouse", "how would you feel about teas in your greenhouse", "how would you feel about a tearoom in your greenhouse", "can we have your greenhouse", "did you know ines wants your greenhouse for a tearoom", "how do you feel about a tearoom in the greenhouse", "mind tea in your greenhouse?", "do you mind a tearoom in your greenhouse", "how would you feel about teas in the greenhouse", "would you mind a tearoom in the greenhouse", "how do you feel about tea being served in your greenhouse", "Do you mind giving up half the greenhouse?", "How are your cuttings doing in the shade?", "The tearoom took your best light", "Was it hard to make room for the tables?", "do you miss the sunny end", "do you miss the sunny end of the greenhouse", "do you resent giving up the sunny end"]
    say: It was talked of, and it's not come up, and I've tried not to look pleased in front of Ines. She'd worked it out to the scone.
    more: I'd have gone quietly. That's what I didn't like about it.
    versions:
      - when: [chapter == 2, decision.vision == none]
        say: It would bring in money. It's a good plan; she's done it to scale.
        confide: It would bring in money, and it would have the sunny end, and I'd lose about half my cuttings. I shan't say so tonight. I'm only saying it to you.
        why: She's not slept for working it out. I'll not be the one to tread on it.
      - when: [decision.vision == tickets, flag.wren_kept]
        say: I've got used to the cups. And you shut it for the wren, with all those people waiting. I've not forgotten that.
      - when: decision.vision == tickets
        say: It pays. I'm at the shady end now.
        confide: It pays. The cuttings don't care for the shady end, and I've to say "excuse me" to get at my own tap. Don't tell Ines; she's so pleased with the till.
      - when: decision.vision == blend
        say: There's a bit of everybody's in what they chose, so I can't complain of Ines's bit. I'd put up with a good many teacups for that.

  oduya_slate:
    about: [bakery_bill, mrs_oduya]
    when: term.tell_oduya == kept or term.face_the_queue == kept
    asked: ["Has Mrs Oduya taken it out on you?", I'm sorry I upset your landlady, "Are you still getting your rolls?", "Is there bad feeling at the bakery?", "Did I get you into trouble at your lodgings?", "Has the baker forgiven us?", "has mrs oduya been cold with you since i rang"]
    say: She was a bit short with the bread, after you'd spoken to her. It'll pass. She's never kept anything longer than a day; it's the trade.
    why: She can't get at you, and I'm through the wall.
    more: You did what you'd said you would. I'd sooner that than a roll.

  live_television:
    about: [broadcast, gil_tandy, teatime_live]
    when: chapter >= 3
    asked: ["What do you make of the live broadcast?", "Who is Gil Tandy?", "Do you watch Teatime Live?", "Will Bezalel cope on air?", "How did the interview in the forge go?", "Were you on the telly?", "That presenter is very orange", "Is the TV crew coming?", "Did you see any of Teatime Live?", "Where were you while we were on the air?", "Did you catch the programme?", "What did you hear of the interview?", "did you watch us on tv"]
    say: That was Mr Tandy, off Teatime Live, and it went out from the forge to the whole country. I stopped in the garden. Mrs Oduya's told it me since, doing the voices.
    more: I saw him after, when he'd dropped his petals. He looked as if he could do with a shed.
    versions:
      - when: [chapter == 3, not played.forge_live, not missed.forge_live]
        say: It's a Mr Tandy, off Teatime Live, and he's to do it from the forge this afternoon. Felix said yes. Nobody's said anything to Bezalel that he's heard. I'd be there.
        why: He can't abide being watched. And there's no taking it back, with live.
        leads_to: [the_video]
      - when: flag.promised_on_air == quiet
        say: I didn't see it, but I'm told you looked at Mr Tandy's camera and asked the whole country to stop at home. I'd have liked to have thought of that.

  coach_party:
    about: [coach, kev, bench]
    when: chapter >= 3
    asked: ["What about the coach party?", "Did the trippers damage your bench?", "Who is Kev?", Somebody took a penknife to her seat, "Why did you call out from the garden?", "Is the bench all right after that mob?", "Does the coach worry you?"]
    say: A family off the coach settled on her end of the bench, and one had a knife out, to put his name. I called, and you came. I don't often call.
    more: It's the same bench it was. I go and check.
    versions:
      - when: [chapter == 3, not flag.siege]
        say: There'll be a coach before the morning's out; there always is, once it's cars. I shall stop by the bench. You can't be everywhere, so don't try.
      - when: flag.bench_hurt
        say: He's called Kev. I know because it's in the bench, at her end. I asked him twice.
        why: I've not the voice for it. She did the shouting.
        more: It would come out with sandpaper. I've got as far as the sandpaper.
      - when: flag.bench_sanded
        say: A lad called Kev cut his name in her end, and you and I took it out. It's very white there now. I put my cap on it, evenings.
      - when: [flag.siege == raging, not played.siege_bench]
        say: They're at the bench now. Her end. Would you come?
      - when: flag.bench_famous
        say: You saved the bench, by telling them what it was. I'm asked to sit on it now, and look at the gap. I'd have been doing that anyway.

  the_face:
    about: [spokesman, publicity_photo]
    when: chapter >= 3
    asked: ["Whose face should go in the paper?", "Who ought to speak for the gallery?", "Celeste alone, or a group shot?", "Who gets the limelight?", "Did you see their picture in the press?", "Do they need a spokesperson?"]
    say: Celeste would do it best. I'd have all four, and have it done worse. It's the one they'll get out in thirty years.
    why: People look for who's been left out of a picture.
    versions:
      - when: decision.face == eldest
        say: It was Celeste, and she did it beautifully. Most of them put her down as the blacksmith's daughter. Felix cut out every one; I thought that was handsome.
      - when: decision.face == all_four
        say: They had all four in, and no two looking the same way. I've got it up at home.
      - when: decision.face == deadlock or chapter >= 4
        say: They never agreed who, so the papers pleased themselves. I don't think it's been missed.

  soup_inspector:
    about: [inspector, soup]
    when: [chapter >= 4, decision.fame == soup, played.fame_inspector or missed.fame_inspector]
    asked: ["What came of the inspector and the soup?", "Are you really banned from cooking?", "Was anybody poisoned?", "Did the county fine us over the bell mould?", "Will you make your leek broth again?", I'm sorry about the health inspection]
    say: Nobody was any the worse. It was the bell mould he'd not take to. The gallery paid, and I'm still let near a ladle. I've not known how to thank anybody.
    more: He'd had two bowls himself.
    versions:
      - when: flag.marcus_barred
        say: I'm barred from cooking for the public. For life, so it's not long.
        confide: I'm barred from cooking for the public, on account of the bell mould. Nobody was ill. I'd been writing the recipe out, that's all, in case it was wanted again.
        more: I can still do it for you. You're not the public.

  the_goose:
    about: [goose, laszlo]
    when: chapter >= 4
    asked: ["What about Laszlo's goose?", "Why would he cook lunch for people he's suing?", "Are you eating with Uncle Laszlo?", "Is Laszlo a good cook?", "Did you get any of the roast?", "How was that meal with their uncle?"]
    say: I didn't go in. I'm told it was perfect, and that he went straight to the right drawer for the knife. I had my sandwich behind the bean poles.
    why: You don't bring a goose to people you only want money from. It's too much basting.
    more: I could smell it from there. He'd put caraway in.
    leads_to: [avoiding_laszlo]
    versions:
      - when: [chapter == 4, not played.laszlos_lunch, not missed.laszlos_lunch]
        say: It's for one o'clock, and it'll be good; he can cook. I shan't come in. You should. He'll get one of them in a corner with the gravy going round, and it'll be Felix.
        why: You don't bring a goose to people you only want money from. It's too much basting.
        leads_to: [avoiding_laszlo, see_off_laszlo]
      - when: flag.laszlo_shamed
        say: I didn't go in. I heard the laughing, and then I saw him come out. He'd left a pudding in the oven, hadn't he?
        more: I keep thinking about the pudding.

  little_words:
    about: [van, little_words, laszlo]
    when: chapter >= 4
    asked: ["Why does Laszlo want a word with each cousin alone?", "What's the white van for?", "Is he trying to bribe Dex?", Their uncle is picking them off one by one, "Should I warn the children about him?", "Did his private chats do any harm?"]
    say: He'd a van for Dex, and the books for Ines, and what the others say for Celeste. He knew just where each of them was soft. You only know that about people you've thought of a good deal.
    more: They're all still here, you'll notice.
    versions:
      - when: [flag.laszlo_shamed]
        say: "He'd brought something for each, I expect, to want or to be afraid of. He never got all the way round, after that lunch. You only know where people are soft if you've thought of them a good deal."
        more: "They're all still here, you'll notice."
      - when: [chapter == 4, not flag.laszlo_gone, not flag.laszlo_shamed and flag.laszlo_words < 3]
        say: "He'll have brought something for each, to want or to be afraid of. That van's not for his own use. Warn whoever's next, and if you can't, go and stand there while he does it."
        why: "It only works on somebody who's by themselves."

  christmas_post:
    about: [christmas_cards, otto]
    when: knows.aunts_letters
    asked: ["Did you know what was in the Christmas cards?", "Isn't Otto dead?", Seven of the aunts want nothing, "How did a dead man sign Laszlo's letter?", "Which relations are really after cash?", His eleven are a sham]
    say: Otto's been dead since a year last June, so it was good of him to sign. That leaves three who want money, and seven who were passed a pen.
    why: He didn't like to come on his own, I think. So he brought the address book.
    more: She read every one of those cards, and said what rubbish, and put them by in order.

  christmas_day:
    about: [christmas]
    asked: ["What do you do at Christmas?", "Where do you spend the holidays?", "Did Odile keep the festive season?", "Do you put up a tree?", "Will you be alone over Yuletide?", "Any plans for New Year?", "what was christmas like when she was here", "who do you spend christmas with", "what was christmas like with her"]
    say: I dig the sprouts, and Mrs Oduya puts a plate through the door. Then I'd come over at six, and Odile and I sat out in our coats and were glad it was finished. I've not thought about this one.
    more: She gave me string, every year. Wrapped, and tied up with string.
    versions:
      - when: chapter >= 5
        say: I got through it. Mrs Oduya put a plate through the door, and I came over at six and sat a bit.
        confide: I got through it. I came over at six and sat a bit. She always gave me string, and I found I'd left a pocket empty for it.
