# Small things that Celeste can be asked about what happens in and before chapter 7.

conversation:
  making_it_up:
    asked: ["Have you and Dex made it up?", "Are you speaking to Dex yet?", "Is it mended between you and your cousin since the row?", "You can't stay angry with Dex for ever", "will you ever forgive dex", "will you and dex ever be alright again", "will you and dex ever be ok again"]
    when: [chapter == 7]
    say: "Dex and I are as we always were. He does things, I object, and they turn out to be level. It wasn't us two, in February."
    versions:
      - when: [flag.row_hurt == celeste, flag.row_mended]
        say: "I unpacked, didn't I? I still hear what {flag.row_sayer_name} said, generally on the stairs. But I hear what came after it as well."
        why: "Somebody took trouble over me. I'm very cheap, really."
      - when: [flag.row_hurt == celeste]
        say: "No. We pass things. {flag.row_sayer_name} said it, and I signed or didn't sign whatever it was, and it's still there every morning."
        why: "It might have been true. One can forgive the other kind."
      - when: [flag.row_sayer == celeste]
        say: "Dex and I rub along. It's Ines I called a parking meter, and the forgiving of that isn't up to me."
  minute_book:
    asked: ["Did it help to have the insult minuted?", "I regret having that sentence written down", "Was the minute book a mistake?", "Making them read it aloud was cruel", "was i wrong to put it in the minutes", "did having it in the minutes help at all", "do you wish we'd never put that sentence in the minutes"]
    when: [chapter == 7, flag.row_minuted]
    hidden: true
    say: "It helped nobody. It was said once in a temper, and then once in cold blood, and now it has a page number. I wish you'd thought of something else."
    more: "I wish I had, too. I was sitting right there."
  others_quarrel:
    asked: ["Will the others ever patch up their quarrel?", "Are Ines and Dex on speaking terms?", "Is February still hanging over the house?", "Those two barely look at each other", "do you think dex and ines will ever make it up"]
    when: [chapter == 7]
    say: "{flag.row_sayer_name} and {flag.row_hurt_name} have been polite since February. It's the most frightening thing I've ever seen in this house, and I don't know that it wears off."
    versions:
      - when: [flag.row_mended]
        say: "February was mended, and one can see the join. I rather like a join. It shows that somebody thought the thing worth keeping."
  dresses_staked:
    asked: ["Do you miss the clothes you put up as surety?", "I'm sorry your wardrobe paid for the lawyers", "Is that the only frock you have left?", "It cost you your best things", "im sorry about your dresses"]
    when: [chapter == 7, term.celestes_surety == agreed]
    hidden: true
    say: "They were the only capital I had, and you knew it. This one is holding up. I turn the belt round on alternate days."
    why: "I said I'd stake anything. One doesn't expect to be taken down in writing."
  round_the_table:
    asked: ["Thank you for sitting by me in the kitchen", "It meant a lot when you changed sides", "You were kind when I talked about her cup", "Why did you get up and come over to me?", "thank you for coming round the table", "thank you for coming round to my side of the table", "thank you for coming around the table earlier"]
    when: [chapter == 7, chose.the_reckoning.wanting == her_back]
    hidden: true
    say: "You looked so small over there, with your tea. I'd had you down as staff, darling, and you were bereaved the whole time. I didn't plan it. It's the only entrance I never have."
    more: "Go on putting out the cup. I look for it."
  tonights_speech:
    asked: ["What is in your speech for tonight?", "Have you prepared some remarks?", "What do you say about your cousins in it?", "Will you be addressing the table?", "are you going to read that page out tonight", "is that your speech for tonight", "what did you write about each of them in your page", "what did you write about the others in your speech"]
    when: [chapter == 7]
    say: "One page, and it says \"we\". Ines is in it for being right, Dex for getting up when it rains, and Felix for noticing who's missing. Whether I read it depends on my knees."
    more: "I'm hardly in it. I kept looking for where I came on."
  being_managed:
    asked: ["Do you feel that I steered you?", "I'm sorry for handling you all winter", "I manipulated you and never listened", "You were right about me in the kitchen", "do you really feel i managed you", "I did manage you, and I should have said it at the table", "i did manage you, and you deserved to hear me say sorry too", "ok i managed you. sorry", "im sorry i managed you"]
    when: [chapter == 7, played.the_reckoning]
    say: "You did manage me, and beautifully, which is what stings. I'd have liked to lose one argument to somebody who was listening. But you've brought it up yourself, and I notice that."
    why: "One likes to think one was persuaded by the merits."
  atrium_someday:
    asked: ["Will the atrium ever be built?", "Where was the glass roof going to go?", "Have you given up on glazing the yard?", "Show me the spot for your atrium", "if you stay will you build the atrium", "where would the atrium have gone", "do you still want to build the atrium someday"]
    when: [chapter == 7]
    say: "Over the courtyard, wall to wall, with Agnes in the middle and the rain going on overhead. I shan't get it this decade. I still walk round where the pillars would be."
    why: "The slates come first. I've been got to see that, and I resent it."
  heron_news:
    asked: ["Have you forgiven Dex over the heron?", "What do you feel about her heron now?", "Were you taken in by that drawing?", "Did you notice what's on the heron's nail?", "have you seen the heron is back", "did you really not spot the heron was fake", "can you forgive him for the heron"]
    when: [chapter == 7]
    say: "I know only what it says on the card, darling, and I've stopped believing cards. If there's more, I should like it from Dex."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed), variant.dex == ruined]
        say: "Hers is pulp, and I howled. Then there's his, which I'd have sworn to in court. So much for my eye. I've forgiven the rain, and I'm getting on to the boy."
        why: "Sixty-one tries. Nobody has ever been that sorry at me."
      - when: [(came_clean.dex or secret.dex == exposed), flag.heron_home]
        say: "It's home, and I go and visit it like an invalid. He sold it to keep the rest dry, and I hadn't picked up. I find I can't be as angry as I'd planned."
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "He sold it for slate, and I hadn't picked up the telephone. I can forgive him or me, and I haven't the strength for both. It's him, so far."
      - when: [flag.heron_home]
        say: "There's a heron on the nail again, and Dex won't stand near it. I've decided not to ask, which is a great deal of work."
  stuck_pages:
    asked: ["What is on the stuck leaves of the rule book?", "Did she write anything after the lilies?", "Is there a last page?", "Two pages are gummed together up there", "whats on the stuck pages in the rule book"]
    when: [chapter == 7]
    say: "I haven't dared. I'd tear it, and it would turn out to say \"Celeste, don't.\" You have the hands for it. Go up and search."
    versions:
      - when: [knows.last_page]
        say: "You've read it, I can tell by your neck. Something about all of us saying yes? Bring it out at the table, darling. I'd like to be sitting down."
  half_true:
    asked: ["Which half of it was true?", "Are you going so as not to tell them?", "Is the job an escape?", "What's the rest of your reason for leaving?", "what was the other half, if it's only half true"]
    when: [chapter == 7, chose.celestes_way_out.advice == running]
    hidden: true
    private: true
    say: "Half is a train that leaves before I've confessed. The other half is that somebody wrote and asked for me, by name. I can't find where one stops."
    versions:
      - when: [came_clean.celeste]
        say: "Half was running away, and that's gone, now they know. What's left is that somebody wrote and asked for me by name. It's surprising how much that weighs alone."
  tower_lease:
    asked: ["Why keep the tower if you might go?", "Will you give up your tenancy?", "How is life as a tenant?", "Is the room worth forty-five a week?", "why rent the tower if you're getting the 7.52"]
    when: [chapter == 7, flag.celeste_tenant]
    hidden: true
    say: "I took the room before anybody wrote to me. It's forty-five a week and Ines is vile if I'm late, and I've never been so attached to anything. One can have a lease and a timetable."
  doorway_blocked_march:
    asked: ["Do you still mind that I stood in the doorway?", "I'm sorry I wouldn't let you past", "I trapped you in the tower that day", "You said you wouldn't forget it", "have you forgiven me for blocking the door", "still mad i blocked the door"]
    when: [chapter == 7, chose.celeste_private_view.pity == block]
    hidden: true
    say: "I said that I shouldn't forget it, and I haven't. I'd have run, you know. I hate you for it about once a week, and the rest of the time I can see why."
  milk_note:
    asked: ["Where is the note I gave you?", "Will I get her last note back?", "Are you keeping Milk and stop hovering?", "Look after that scrap of hers", "what will you do with odile's note"]
    when: [chapter == 7, flag.gave_odiles_note]
    hidden: true
    say: "It's in my bag, between two bits of card. I shan't give it back, or it wouldn't have counted. You may come and read it whenever you like."
    why: "She never told me to stop hovering. I wasn't here enough."
  four_envelopes:
    asked: ["Isn't it strange that you all had letters at once?", "Four offers in one week is a coincidence", "Did Odile arrange the post?", "Is somebody trying to lure you all away?", "isn't it odd that all four of you got an offer the same week"]
    when: [chapter == 7]
    say: "It's just like her, and I don't see how she could have. I think it's only spring. Everybody knew that we had six months, and the world keeps a diary."
  insured_water_march:
    asked: ["How did you come to insure the lake?", "Why two policies on the water?", "Ines found something odd in your figures", "Who insures a pond?", "how on earth do you insure water twice"]
    when: [chapter == 7, variant.celeste == sacked, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Once as an exhibit and once as a hazard. They were different forms, and they came on different days. Neither paid."
    more: "It was very good water."
  daybed_guessed:
    asked: ["Did they suspect that you slept in the tower?", "Had anybody worked out where you lived?", "Was the tower a surprise to your cousins?", "Somebody must have seen your light", "had the others already guessed about the daybed"]
    when: [chapter == 7, variant.celeste == sacked, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Bezalel knew for months, and said nothing, in that way he has. The others thought I was terribly keen. I'd arrive at eight, you see, out of breath."
  still_hiding:
    asked: ["Is anyone still keeping something back?", "Which of the others hasn't owned up?", "Do your cousins have secrets left?", "Who has something on their conscience today?", "what do you suppose ines and dex are still hiding"]
    when: [chapter == 7]
    say: "Somebody has. One can hear it, like a wasp in a curtain. I shan't guess aloud. Get them alone, darling, and have something to wave."
    versions:
      - when: [came_clean.felix, came_clean.ines, came_clean.dex]
        say: "Those three have all been turned out like drawers. If there's anything left in them, it's fluff."
  want_the_post:
    asked: ["Would you be happy as a deputy director?", "Do you really fancy all those budgets?", "Is the city job what you want?", "What's the attraction of the Institute?", "would the institute make you happy?", "do you actually want to be a deputy director", "do you actually want to do budgets by a north window"]
    when: [chapter == 7, played.celestes_way_out]
    say: "I couldn't tell you what a deputy does. Deputes, I suppose. I liked the envelope, and I liked being wanted by people with a crest."
    why: "Nobody here had said anything, you see."
    versions:
      - when: [not flag.felix_tempted]
        say: "I believe I would be, budgets and all. A north window, and a door with my name on that nobody left me. Isn't it dreary? I think about it all the time."
        why: "I'd find out whether I'm any good."
  one_idea:
    asked: ["What was your one idea for this place?", "What did you mean it to be, in the autumn?", "Tell me the vision you came with", "What was the cardboard model meant to show?", "what was the one idea you had for this place"]
    when: [chapter == 7]
    say: "Three great exhibitions a year, and people getting off the train on purpose. That's all it ever was. I wanted a queue in Lidden, in the rain, for something I'd hung."
    why: "She had nine a day, and she deserved hundreds."
  only_obstacle:
    asked: ["Is Halloran what stands in your way?", "What becomes of the contract if you go?", "Does the sponsorship follow you to the city?", "Can you leave with that deal unsettled?", "is halloran the only thing stopping you turning your key", "what happens to halloran if you leave on monday"]
    when: [chapter == 7, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed)]
    hidden: true
    private: true
    say: "Halloran stays here, whatever I do. It's the hall I promised, and I can't take that on the train. Nor can I turn a key on it. The others would have to hear, from me."
    versions:
      - when: [(came_clean.celeste or secret.celeste == exposed)]
        say: "They know about Halloran, so he's a family misfortune now, like the drains. What's left is whether I can say \"for good\" and mean it."
  tell_for_me:
    asked: ["Shall I tell them for you?", "I could break it to your cousins myself", "Let me spare you the confession", "Would you rather it came from me?", "would it be easier if i just told them about the contract"]
    when: [chapter == 7, secret.celeste == confessed, not came_clean.celeste]
    hidden: true
    private: true
    say: "Much easier, and I'd never forgive you. It's the one thing I have that's entirely mine. Ask me to come clean, and then stand somewhere I can see you."
  case_handle:
    asked: ["Did you see what Dex did to your suitcase?", "Who repaired your luggage?", "The handle doesn't wobble any more", "He fixed your case on the landing", "did you notice he mended your suitcase handle"]
    when: [chapter == 7, flag.row_hurt == celeste, term.dex_carries == agreed]
    hidden: true
    say: "I noticed. It had been loose for years. He said the worst thing that anybody's ever said to me, and then made it easier to leave. I think that it was meant for a bunch of flowers."
  both_places:
    asked: ["Could you divide your time with the Institute?", "Would you come back at weekends?", "Why not work there part of the year?", "Would we still see you if you went?", "If you take the job, will you still come home on Sundays?", "cant you do both jobs", "could you do the institute and still help here on weekends"]
    when: [chapter == 7, played.celestes_way_out]
    say: "Weekends would last until June. I know me. But they might take me for the winters, November to March, and I'd be here for the light. Put that at the table."
    more: "Felix would have to do the openings. He'll say he doesn't mind."
  used_to_laszlo:
    asked: ["Have you warmed to Laszlo?", "Do you like your uncle any better?", "Is he part of the family now?", "Could you bear Laszlo at Christmas?", "have you grown fond of laszlo", "have you got used to having laszlo about"]
    when: [chapter == 7]
    say: "Fond is a great deal to ask. He sued me. But I know whose little boy he was now, and it quite spoils one's aim."
    versions:
      - when: [flag.laszlo_home]
        say: "I've caught myself looking forward to Thursdays. He comes out of that forge black to the elbow, and tells me I've hung something too high. It's like having her back, with a waistcoat."
  lean_on_them:
    asked: ["Could you talk Felix round?", "Will you work on the others for me?", "Use your influence on your cousins", "Can you make them say yes tonight?", "can you get felix to turn his key"]
    when: [chapter == 7]
    say: "I could get a yes from Felix in a minute, and it would be no more use than a chocolate key. They have to arrive by themselves. Ask each what it would take."
  felixs_sofa:
    asked: ["How are you sleeping at Felix's?", "Is the sofa comfortable?", "Does he still bring you trays?", "What's it like being his lodger?", "hows felixs sofa"]
    when: [chapter == 7, flag.celeste_on_sofa]
    hidden: true
    say: "It's five foot six, and I am six foot. He brings things on a tray, with his head on one side. I've told him that it's very comfortable."
    more: "I shall forgive him when I can turn my neck."
  one_absent:
    asked: ["Could it work with one of you away?", "What if Dex goes off to sea?", "Must all four live here?", "Can the gallery manage with a cousin part time?", "can we do it with dex on a boat"]
    when: [chapter == 7]
    say: "We need four hands tonight, and four keys. After that I don't see that anybody need be chained to the wall. If one of them wants to go and come back, let them say so."
  town_on_terms:
    asked: ["Would you give the gallery to the town?", "What if Lidden owned it and you chose the hang?", "Could you be a benefactor?", "How about donating the place?", "would you give it to the town if you pick the pictures"]
    when: [chapter == 7]
    say: "In five years it would be watercolours of the fountain. If Lidden truly wanted it, they might have the bricks, so long as I kept the last word on the walls. In writing."
  wing_back:
    asked: ["Would you give the east wing back?", "Dex misses his buckets", "Must you keep his rooms?", "He's been sitting in the storeroom since you took it", "can dex have his east wing back"]
    when: [chapter == 7, term.east_wing_hers == agreed]
    hidden: true
    say: "It was voted to me, and I've done such things with it in my head. Then I see him in the storeroom among his spanners. I'm not giving it up. I'm only not enjoying it."
  fifth_key:
    asked: ["Should the caretaker have a key too?", "Is there a place for me after tonight?", "Do I count as one of you now?", "Have I earned a share?", "do i get a key after all this"]
    when: [chapter == 7]
    say: "There are four locks, darling, and you've the key to everything else. I can't get you a quarter. But I've stopped counting us as four, if that's any use."
  asked_to_stay:
    asked: ["Did you hope I would ask you not to go?", "Please don't leave us", "I want you here, Celeste", "Was it unfair to hold you back?", "i'd like you to stay", "did you want me to ask you to stay", "Was it selfish of me to ask you to stay?"]
    when: [chapter == 7]
    say: "Nobody ever minds being asked to stay. Say it when the others aren't by, and I'll show you why it matters."
    versions:
      - when: [played.celestes_way_out, flag.felix_tempted]
        say: "Of course I wanted to be asked. I left the thing on the stairs for two days. Be as selfish as you like, it's the first compliment I've believed all year."
      - when: [played.celestes_way_out]
        say: "It's a little selfish, and I was pleased. But I do want it, you know. If you mean to keep me, find a way for me to have some of both."
        more: "The winters would do."
  ines_knows_friday:
    asked: ["How is Ines about the trains?", "Has she forgiven you for that lunch?", "Can you face Ines since you told her?", "She sat up for you that Friday", "how do you feel now that ines knows about the friday"]
    when: [chapter == 7, variant.celeste == sponsor, came_clean.celeste]
    hidden: true
    say: "She did my day with Grandmother, on no sleep, while I had turbot. Now it's said, I can be in a room with her. I don't ask if I'm forgiven. She'd give me the exact figure."
  railway_line:
    asked: ["Why are you watching the railway?", "What's so interesting out of that window?", "Are you waiting for a train?", "You've been gazing at the tracks all morning", "why do you keep looking at the railway line"]
    when: [chapter == 7]
    say: "It's the only thing in Lidden that goes anywhere. I like to see it do it."
    versions:
      - when: [played.celestes_way_out, not flag.felix_tempted]
        say: "I watch the 7.52 go out, and think, I'd be opening my post by half past nine. Then I turn round and there's all this."
      - when: [played.celestes_way_out]
        say: "I'm trying to look like a woman who might leave. I've been at it since eight, and you're the first who's noticed."
  who_knows_letter:
    asked: ["Have you told your cousins about your offer?", "Am I the only one who has seen your letter?", "Is the job a secret?", "When will you break the news?", "do the others know about your letter"]
    when: [chapter == 7]
    say: "I've told them nothing about my post, and they've told me nothing about theirs. It'll all come out tonight, I expect, like a wash."
    why: "They might say congratulations."
  screen_test_lost:
    asked: ["Do you regret the screen test?", "You'd have been good on television", "I'm sorry I cancelled your audition", "The camera would have loved you", "you wouldnt have been dreadful in that screen test"]
    when: [chapter == 7, term.test_cancelled == agreed]
    hidden: true
    say: "Do you think so? I'd have been far too large, they like one to murmur. But I should have liked to find out. Now I'll be marvellous at it for ever, and it's so tiring."
  without_caretaker:
    asked: ["Could you manage without me?", "What if I retired to the coast?", "Do you four still need a caretaker?", "Would the place fall down if I left?", "Could you run this place without me, if I really went to the sea?"]
    when: [chapter == 7]
    say: "The fire would go out, and we'd be found in the spring. No. We'd manage, horribly, and it would be good for us. Go and see your sea, if you want it. Only come to lunch."
  like_her_too:
    asked: ["Do I remind you of Odile?", "Do I sound like your grandmother?", "Have I turned into her?", "You said that's what she would have said", "am i really so like her"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "You decide what's good for people and then arrange for them to think of it. And you never say what you want. That's her to the life. You're politer, which makes it worse."
  nobodys_granddaughter:
    asked: ["Who would you be without the Varga name?", "What are you, apart from Odile's heir?", "Could you make it on your own?", "Do you want to get out of her shadow?", "who would you be if you werent anybodys granddaughter"]
    when: [chapter == 7]
    say: "I don't know. A tall woman with opinions about lamps. She might be rather good, or she might be nothing at all, and I've never had her to myself long enough to ask."
  item_forty:
    asked: ["What was item forty on the bill?", "Did you really consult Mr Pell about a hat?", "Were you going to wear a veil to court?", "What were those extra legal charges?", "what were items 31 and 40 on pells bill", "what was the veil for", "what did you decide about the veil lol"]
    when: [chapter == 7, flag.bill_read or decision.costs == means]
    hidden: true
    say: "Forty is mine. I asked him whether a judge would think my hat too much, and then I asked again with the veil. He was against the veil. Thirty-one is Felix's affair."
    why: "One wanted to look bereaved but solvent."
  miss_most:
    asked: ["Whom would you miss most if you left?", "What would you be homesick for?", "Would you pine for any of us in the city?", "Who'd be hardest to leave behind?", "who will you miss most on the 7.52"]
    when: [chapter == 7]
    say: "Ines. Isn't it sickening? I'd have an idea, and nobody would say \"How much?\", and I'd go straight through it like a missing stair."
  trust_or_use:
    asked: ["Was I only ever useful to you?", "Did you mean it when you confided in me?", "Am I a friend or a convenience?", "Were you using me too?", "did you ever trust me or did you just find me useful"]
    when: [chapter == 7]
    say: "I found you useful in October. After that I began telling you things that did me no good at all, and I don't do that with the plumber."
    versions:
      - when: [trust.celeste < 0.2]
        say: "Useful, chiefly. I did try the other thing, and look how it went. I expect you'd say the same of me."
  eleven_calls_march:
    asked: ["Why didn't you answer when Dex rang?", "Where were you on the night of the big rain?", "Do you take his calls these days?", "He tried you eleven times", "where were you the night dex rang eleven times", "i heard you pick up on the first ring now"]
    when: [chapter == 7, variant.dex == sold, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I was there. I watched it light up, and I thought that it was the hospital, and I put a cushion on it. I pick up now. I've learned a great deal about brackets."
  forgive_ines:
    asked: ["Have you forgiven Ines for the money?", "Are you still angry about the nine thousand?", "Is it Thursday yet, for Ines?", "Can you get past what Ines did?", "will you forgive ines by next thursday"]
    when: [chapter == 7, (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "She did it so that Grandmother could die at home, and didn't let us help. It's the second part that I'm working on."
    versions:
      - when: [variant.ines == nought]
        say: "I had the doctor in to ask Grandmother the date, because of Ines. I can forgive a nought. That I'm doing in instalments, which she'll understand."
  wake_list_march:
    asked: ["Whom did you leave out at the wake?", "Why wasn't Felix on your list?", "You forgot a cousin in your thanks", "Did you mean to miss a name after the funeral?", "who did you leave off the list at the wake"]
    when: [chapter == 7]
    say: "Felix. There were four names and I did three. He was at my elbow, holding my glass, and one doesn't think of one's elbow. I've never properly said sorry."
  shows_were_you:
    asked: ["The exhibitions were your own doing", "You did persuade them yourself", "That was your victory in the autumn", "I only helped with your plan", "for the record the exhibitions were mostly you"]
    when: [chapter == 7, decision.vision == spectacle]
    hidden: true
    say: "Mostly? I'll take mostly. I've been lying awake going through it, like a woman who's been told that her pearls are paste. Thank you. Which parts?"
  signed_card:
    asked: ["Do you mind what I signed for Laszlo?", "I wrote that Odile wronged her brother", "Was I disloyal to your grandmother?", "I'm sorry I put my name against hers", "are you angry that i signed that card for laszlo"]
    when: [chapter == 7, flag.signed_against_odile]
    hidden: true
    say: "I'm furious. It's true, and she can't answer, and you were hers. I expect I'll be glad that somebody did it. I'd have liked it to be somebody I didn't care about."
  buying_back:
    asked: ["Would you buy the building back?", "Can you raise enough to pay Laszlo off?", "Could you let the place go gracefully?", "Is it worth every cent you have?"]
    when: [chapter == 7, not flag.title_safe]
    say: "I'll sell the shoes. All of them. It's Ines that you must get round. As for letting it go with good grace, I haven't any, and I'd want first pick of her things."
  one_more_year:
    asked: ["Could you give it one more year?", "Would you carry on as you are?", "Why not just keep going for twelve months?", "Is another season too much to ask?"]
    when: [chapter == 7, flag.title_safe]
    say: "I could, if it were going somewhere. I won't spend a year watching it not quite close. Show me in Ines's own figures, and I'll tell people it was my idea."
  kitchen_summons:
    asked: ["Whose idea was it to question me in the kitchen?", "Did you enjoy putting me on trial?", "That felt like an ambush", "Why did you four sit me down?"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "Ines noticed, Felix fetched you, and I went first. It's the one thing that we've ever agreed on without your help. I thought you'd be proud."
