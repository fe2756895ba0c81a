# Small things that Celeste can be asked about what happens in and before chapter 7.

conversation:
  making_it_up:
    asked: ["Have you and Dex made it up?", "Are you speaking to Dex yet?", "Is it mended between you and your cousin since the row?", "You can't stay angry with Dex for ever", "will you ever forgive dex", "will you and dex ever be alright again", "will you and dex ever be ok again", "are you and dex going to sit at opposite ends forever", "will you ever make it up with dex", "will you and dex ever make it up"]
    when: [chapter == 7]
    say: "Dex and I are as we always were. He does things, I object, and they turn out to be level. It wasn't us two, in February."
    versions:
      - when: [flag.row_pair == celeste_felix, flag.row_mended]
        say: "Dex and I rub along. It was Felix, in February, and I unpacked, didn't I? I still hear what he said, generally on the stairs. But I hear what came after it as well."
        why: "Somebody took trouble over me. I'm very cheap, really."
      - when: [flag.row_pair == celeste_felix, not flag.row_mended]
        say: "Dex and I rub along. It was Felix, in February, and that isn't made up. We pass things, and it's still there every morning."
        why: "It might have been true. One can forgive the other kind."
      - when: [flag.row_hurt == celeste, flag.row_mended]
        say: "I unpacked, didn't I? I still hear what {flag.row_sayer_name} said, generally on the stairs. But I hear what came after it as well."
        why: "Somebody took trouble over me. I'm very cheap, really."
      - when: [flag.row_hurt == celeste]
        say: "No. We pass things. {flag.row_sayer_name} said it, and I signed or didn't sign whatever it was, and it's still there every morning."
        why: "It might have been true. One can forgive the other kind."
      - when: [flag.row_sayer == celeste]
        say: "Dex and I rub along. It's Ines I called a parking meter, and the forgiving of that isn't up to me."
  minute_book:
    asked: ["Did it help to have the insult minuted?", "I regret having that sentence written down", "Was the minute book a mistake?", "Making them read it aloud was cruel", "was i wrong to put it in the minutes", "did having it in the minutes help at all", "do you wish we'd never put that sentence in the minutes", "i wish i had never put that sentence in the minutes"]
    when: [chapter == 7, flag.row_minuted]
    hidden: true
    say: "It helped nobody. It was said once in a temper, and then once in cold blood, and now it has a page number. I wish you'd thought of something else."
    more: "I wish I had, too. I was sitting right there."
  others_quarrel:
    asked: ["Will the others ever patch up their quarrel?", "Are Ines and Dex on speaking terms?", "Is February still hanging over the house?", "Those two barely look at each other", "do you think dex and ines will ever make it up"]
    when: [chapter == 7]
    say: "{flag.row_sayer_name} and {flag.row_hurt_name} have been polite since February. It's the most frightening thing I've ever seen in this house, and I don't know that it wears off."
    why: "A row is at least a kind of visit."
    versions:
      - when: [flag.row_hurt == celeste or flag.row_sayer == celeste, not flag.row_mended]
        say: "I'm one half of it, darling. We've been polite since February. It's the most frightening thing I've ever seen in this house, and I don't know that it wears off."
        why: "A row is at least a kind of visit."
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
    asked: ["What is in your speech for tonight?", "Have you prepared some remarks?", "What do you say about your cousins in it?", "Will you be addressing the table?", "are you going to read that page out tonight", "is that your speech for tonight", "what did you write about each of them in your page", "what did you write about the others in your speech", "will you read them your speech tonight", "what did you write about dex in your speech", "what did you write about ines in it", "what did you write about everyone", "will you read them the page you read me", "read your one page tonight and don't do the voice", "what did you say dex was good at in your speech", "what did you say about dex in your speech", "will you read it to them tonight"]
    when: [chapter == 7]
    say: "One page, and it says \"we\". Ines is in it for being right, Dex for getting up when it rains, and Felix for noticing who's missing. Whether I read it depends on my knees."
    more: "I'm hardly in it. I kept looking for where I came on."
  being_managed:
    asked: ["Do you feel that I steered you?", "I'm sorry for handling you all winter", "I manipulated you and never listened", "You were right about me in the kitchen", "do you really feel i managed you", "I did manage you, and I should have said it at the table", "i did manage you, and you deserved to hear me say sorry too", "ok i managed you. sorry", "im sorry i managed you", "fine, i managed you. you were very hard work", "did it really feel like i was managing you", "have you forgiven me for managing you", "did you really feel managed all this time", "have you felt managed by me all this time"]
    when: [chapter == 7, played.the_reckoning]
    say: "You did manage me, and beautifully, which is what stings. I'd have liked to lose one argument to somebody who was listening. But you've brought it up yourself, and I notice that."
    why: "One likes to think one was persuaded by the merits."
  atrium_someday:
    asked: ["Will the atrium ever be built?", "Where was the glass roof going to go?", "Have you given up on glazing the yard?", "Show me the spot for your atrium", "if you stay will you build the atrium", "where would the atrium have gone", "do you still want to build the atrium someday"]
    when: [chapter == 7]
    say: "Off the hall, glass from wall to wall, with the rain going on overhead. I shan't get it this decade. I still walk round where the pillars would be."
    why: "The slates come first. I've been got to see that, and I resent it."
  stuck_pages:
    asked: ["What is on the stuck leaves of the rule book?", "Did she write anything after the lilies?", "Is there a last page?", "Two pages are gummed together up there", "whats on the stuck pages in the rule book"]
    when: [chapter == 7]
    say: "I haven't dared. I'd tear it, and it would turn out to say \"Celeste, don't.\" You have the hands for it. Go up and search."
    why: "So long as they're stuck, she has something left to say."
    versions:
      - when: [knows.last_page]
        say: "You've read it, I can tell by your neck. No, don't tell me here. Bring it out at the table, darling. I'd like to be sitting down."
  half_true:
    asked: ["Which half of it was true?", "Are you going so as not to tell them?", "Is the job an escape?", "What's the rest of your reason for leaving?", "what was the other half, if it's only half true", "what's the other half of why you want the institute job", "which half was true"]
    when: [chapter == 7, chose.celestes_way_out.advice == running]
    hidden: true
    private: true
    say: "Half is a train that leaves before I've confessed. The other half is that somebody wrote and asked for me, by name. I can't find where one stops."
    more: "I did try two columns and a ruler, in the manner of Ines. It all hung on the one side."
    versions:
      - when: [came_clean.celeste]
        say: "Half was running away, and that's gone, now they know. What's left is that somebody wrote and asked for me by name. It's surprising how much that weighs alone."
  tower_lease:
    asked: ["Why keep the tower if you might go?", "Will you give up your tenancy?", "How is life as a tenant?", "Is the room worth forty-five a week?", "why rent the tower if you're getting the 7.52"]
    when: [chapter == 7, flag.celeste_tenant]
    hidden: true
    say: "I'd have taken the room whoever wrote to me. It's forty-five a week and Ines has promised to be vile if I'm late, and I've never been so attached to anything. One can have a lease and a timetable."
  milk_note:
    asked: ["Where is the note I gave you?", "Will I get her last note back?", "Are you keeping Milk and stop hovering?", "Look after that scrap of hers", "what will you do with odile's note", "can i have my note back", "will you look after my note"]
    when: [chapter == 7, flag.gave_odiles_note]
    hidden: true
    say: "It's in my bag, between two bits of card. I shan't give it back, or it wouldn't have counted. You may come and read it whenever you like."
    why: "She never told me to stop hovering. I wasn't here enough."
  four_envelopes:
    asked: ["Isn't it strange that you all had letters at once?", "Four offers in one week is a coincidence", "Did Odile arrange the post?", "Is somebody trying to lure you all away?", "isn't it odd that all four of you got an offer the same week"]
    when: [chapter == 7]
    say: "It's so exactly her style, and I can't see how she'd have staged it. I think it's only spring. Everybody knew that we had six months, and the world keeps a diary."
    more: "I did hold mine up to the window, for green ink."
  daybed_guessed:
    asked: ["Did they suspect that you slept in the tower?", "Had anybody worked out where you lived?", "Was the tower a surprise to your cousins?", "Somebody must have seen your light", "had the others already guessed about the daybed"]
    when: [chapter == 7, variant.celeste == sacked, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Bezalel knew for months, and said nothing, in that way he has. The others thought I was terribly keen. I'd arrive at eight, you see, out of breath."
    more: "I used to complain about the traffic."
  still_hiding:
    asked: ["Is anyone still keeping something back?", "Which of the others hasn't owned up?", "Do your cousins have secrets left?", "Who has something on their conscience today?", "what do you suppose ines and dex are still hiding"]
    when: [chapter == 7]
    say: "Somebody has. One can hear it, like a wasp in a curtain. I shan't guess aloud. Get them alone, darling, and have something to wave."
    versions:
      - when: [came_clean.felix or secret.felix == exposed, came_clean.ines or secret.ines == exposed, came_clean.dex or secret.dex == exposed]
        say: "Those three have all been turned out like drawers. If there's anything left in them, it's fluff."
  want_the_post:
    asked: ["Would you be happy as a deputy director?", "Do you really fancy all those budgets?", "Is the city job what you want?", "What's the attraction of the Institute?", "would the institute make you happy?", "do you actually want to be a deputy director", "do you actually want to do budgets by a north window", "did you want that job more than you let on", "what does a deputy director do all day", "are you really going to be a deputy director", "would you be happy doing budgets", "would you really be happy doing budgets", "would you be happy doing budgets by a north window?", "do you actually want the institute job", "what does a deputy director do"]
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
    why: "Because it would be the last thing that I was ever let do."
  case_handle:
    asked: ["Did you see what Dex did to your suitcase?", "Who repaired your luggage?", "The handle doesn't wobble any more", "He fixed your case on the landing", "did you notice he mended your suitcase handle"]
    when: [chapter == 7, flag.row_hurt == celeste, term.dex_carries == agreed]
    hidden: true
    say: "I noticed. It had been loose for years. He said the worst thing that anybody's ever said to me, and then made it easier to leave. I think that it was meant for a bunch of flowers."
    more: "It doesn't rattle now. I've picked it up several times, to be sure."
  both_places:
    asked: ["Could you divide your time with the Institute?", "Would you come back at weekends?", "Why not work there part of the year?", "Would we still see you if you went?", "If you take the job, will you still come home on Sundays?", "cant you do both jobs", "could you do the institute and still help here on weekends", "how can you take the job and go on together as well", "could you do the job and stay too", "could you take the job and commute from here"]
    when: [chapter == 7, played.celestes_way_out]
    say: "Weekends would last until June. I know me. But they might take me for the winters, November to March, and I'd be here for the light. Put that at the table."
    more: "Felix would have to do the openings. He'll say he doesn't mind."
  used_to_laszlo:
    asked: ["Have you warmed to Laszlo?", "Do you like your uncle any better?", "Is he part of the family now?", "Could you bear Laszlo at Christmas?", "have you grown fond of laszlo", "have you got used to having laszlo about", "how do you find laszlo on thursdays", "do you like having laszlo here on thursdays", "do you still dislike laszlo", "do you get on with laszlo now", "how are thursdays with laszlo", "how are you getting on with laszlo on thursdays"]
    when: [chapter == 7]
    say: "Fond is a great deal to ask. He sued me. But I know whose little boy he was now, and it quite spoils one's aim."
    more: "He has her way of looking at a plate. I wish that I hadn't seen it."
    versions:
      - when: [flag.laszlo_home]
        say: "I've caught myself looking forward to Thursdays. He comes out of that forge black to the elbow, and tells me I've hung something too high. It's like having her back, with a waistcoat."
  lean_on_them:
    asked: ["Could you talk Felix round?", "Will you work on the others for me?", "Use your influence on your cousins", "Can you make them say yes tonight?", "can you get felix to turn his key"]
    when: [chapter == 7]
    say: "I could get a yes from Felix in a minute, and it would be a stage key, it wouldn't turn. They must make their own entrances. Ask each what it would take."
    why: "He'd say yes to my face, and then he'd have to live in it."
  one_absent:
    asked: ["Could it work with one of you away?", "What if Dex goes off to sea?", "Must all four live here?", "Can the gallery manage with a cousin part time?", "can we do it with dex on a boat"]
    when: [chapter == 7]
    say: "We need four hands tonight, and four keys. After that I don't see that anybody need be chained to the wall. If one of them wants to go and come back, let them say so."
    why: "She kept people by never asking them to stay. I'd like to try something else."
  town_on_terms:
    asked: ["Would you give the gallery to the town?", "What if Lidden owned it and you chose the hang?", "Could you be a benefactor?", "How about donating the place?", "would you give it to the town if you pick the pictures", "what would it take for you to give it to the town"]
    when: [chapter == 7]
    say: "In five years it would be watercolours of the fountain. If Lidden truly wanted it, they might have the bricks, so long as I kept the last word on the walls. In writing."
    why: "A committee can't dislike anything. Somebody has to, or there's no room left on the walls."
    versions:
      - when: [not flag.title_safe]
        say: "It isn't ours to give, as of this morning. I never wanted to, and now I'm furious that I can't."
  wing_back:
    asked: ["Would you give the east wing back?", "Dex misses his buckets", "Must you keep his rooms?", "He's been sitting in the storeroom since you took it", "can dex have his east wing back"]
    when: [chapter == 7, term.east_wing_hers == agreed]
    hidden: true
    say: "It was voted to me, and I've done such things with it in my head. Then I see him in the storeroom among his spanners. I'm not giving it up. I'm only not enjoying it."
    more: "He has put up a shelf in there, and it's exactly where I'd have said."
  fifth_key:
    asked: ["Should the caretaker have a key too?", "Is there a place for me after tonight?", "Do I count as one of you now?", "Have I earned a share?", "do i get a key after all this"]
    when: [chapter == 7]
    say: "There are four locks, darling, and you've the key to everything else. I can't get you a quarter. But I've stopped counting us as four, if that's any use."
    more: "I laid five on Sunday without thinking, and Ines didn't correct it."
  asked_to_stay:
    asked: ["Did you hope I would ask you not to go?", "Please don't leave us", "I want you here, Celeste", "Was it unfair to hold you back?", "i'd like you to stay", "did you want me to ask you to stay", "Was it selfish of me to ask you to stay?", "was i selfish asking you to stay", "i dont want you to go", "i want you to stay", "please dont leave"]
    when: [chapter == 7]
    say: "Nobody ever minds being asked to stay. Say it when the others aren't by, and I'll show you why it matters."
    why: "One can't very well ask to be asked."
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
    more: "She has passed me the salt since, before I'd looked for it. I'm not building on that."
  railway_line:
    asked: ["Why are you watching the railway?", "What's so interesting out of that window?", "Are you waiting for a train?", "You've been gazing at the tracks all morning", "why do you keep looking at the railway line", "why keep staring at the trains", "what were you looking at the railway line for", "why were you staring at the railway line", "why are you staring at the railway"]
    when: [chapter == 7]
    say: "It's the only thing in Lidden that goes anywhere. I like to see it do it."
    more: "We used to put pennies on it. Ines made us account for them."
    versions:
      - when: [played.celestes_way_out, not flag.felix_tempted]
        say: "I watch the 7.52 go out, and think, I'd be opening my post by half past nine. Then I turn round and there's all this."
      - when: [played.celestes_way_out]
        say: "I'm trying to look like a woman who might leave. I've been at it since eight, and you're the first who's noticed."
  who_knows_letter:
    asked: ["Have you told your cousins about your offer?", "Am I the only one who has seen your letter?", "Is the job a secret?", "When will you break the news?", "do the others know about your letter", "told the others youre going?"]
    when: [chapter == 7]
    say: "I haven't breathed a word about my post, nor they about theirs. I expect that there'll be a general unveiling tonight."
    why: "They might say congratulations."
  screen_test_lost:
    asked: ["Do you regret the screen test?", "You'd have been good on television", "I'm sorry I cancelled your audition", "The camera would have loved you", "you wouldnt have been dreadful in that screen test"]
    when: [chapter == 7, term.test_cancelled == agreed]
    hidden: true
    say: "Mondays, chiefly. I'd have been far too large, they like one to murmur. But I should have liked to find out. Now I'll be marvellous at it for ever, and it's so tiring."
    more: "I still do the walk, up to the odd picture, when the hall's empty."
  without_caretaker:
    asked: ["Could you manage without me?", "What if I retired to the coast?", "Do you four still need a caretaker?", "Would the place fall down if I left?", "Could you run this place without me, if I really went to the sea?", "would you mind if i went to see the sea", "would you miss me if i went to the sea", "can you four manage a vote without me", "would you manage without me", "could you run it without me", "will you miss me if i go to the sea"]
    when: [chapter == 7]
    say: "The fire would go out, and we'd be found in the spring. No. We'd manage, horribly, and it would be good for us. Go and see your sea, if you want it. Only come to lunch."
    more: "We'd have to find out what the rod is for."
  like_her_too:
    asked: ["Do I remind you of Odile?", "Do I sound like your grandmother?", "Have I turned into her?", "You said that's what she would have said", "am i really so like her", "am i really like odile", "am i really that much like odile"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "You decide what's good for people and then hang it where they'll think they found it. And you never say what you want. That's her to the life. You're politer, which makes it worse."
    more: "She never came round afterwards to see if one was all right, though. That's your own."
  nobodys_granddaughter:
    asked: ["Who would you be without the Varga name?", "What are you, apart from Odile's heir?", "Could you make it on your own?", "Do you want to get out of her shadow?", "who would you be if you werent anybodys granddaughter", "who would you be without this place"]
    when: [chapter == 7]
    say: "I don't know. A tall woman with opinions about lamps. She might be rather good, or she might be nothing at all, and I've never had her to myself long enough to ask."
    more: "I think that she'd like small pictures. I've had one or two hints."
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "Somebody who needn't answer that."
  item_forty:
    asked: ["What was item forty on the bill?", "Did you really consult Mr Pell about a hat?", "Were you going to wear a veil to court?", "What were those extra legal charges?", "what were items 31 and 40 on pells bill", "what was the veil for", "what did you decide about the veil lol", "you were rehearsing outfits for the judge and billing it?", "were you really going to wear a veil to court", "so did the judge get the veil or not", "whats this about a veil", "what was the veil thing on the bill", "tell me about the veil", "was there really going to be a veil", "did you really ask pell about a veil", "did you wear the veil in the end", "did you really pay pell to advise on a veil"]
    when: [chapter == 7, flag.bill_read or decision.costs == means]
    hidden: true
    say: "Forty is mine. I asked him whether a judge would think my hat too much, and then I asked again with the veil. He said that it was arguable. Thirty-one is Felix's affair."
    why: "One wanted to look bereaved but solvent."
  miss_most:
    asked: ["Whom would you miss most if you left?", "What would you be homesick for?", "Would you pine for any of us in the city?", "Who'd be hardest to leave behind?", "who will you miss most on the 7.52"]
    when: [chapter == 7]
    say: "Ines. Isn't it sickening? I'd have an idea, and nobody would say \"How much?\", and I'd go straight through it like a missing stair."
    why: "She's the only one who has ever thought that I might actually do it."
  trust_or_use:
    asked: ["Was I only ever useful to you?", "Did you mean it when you confided in me?", "Am I a friend or a convenience?", "Were you using me too?", "did you ever trust me or did you just find me useful"]
    when: [chapter == 7]
    say: "I found you useful in October. After that I began telling you things that showed me in the worst possible light, and one doesn't with the plumber."
    more: "It was about the time that I stopped doing my face before you came in."
    versions:
      - when: [trust.celeste < 0.2]
        say: "Useful, chiefly. I did try the other thing, and look how it went. I expect you'd say the same of me."
  forgive_ines:
    asked: ["Have you forgiven Ines for the money?", "Are you still angry about the nine thousand?", "Is it Thursday yet, for Ines?", "Can you get past what Ines did?", "will you forgive ines by next thursday", "can you forgive ines about the doctor", "still angry at ines about the doctor", "Have you forgiven Ines for the cheque?", "Is it Thursday yet?", "Are you still furious about the nought?", "She let you think Odile was slipping", "will you forgive ines on thursday", "are you still furious with ines"]
    when: [chapter >= 5, came_clean.ines or secret.ines == exposed]
    hidden: true
    say: "She did it so that Grandmother could die at home, and didn't let us help. It's the second part that I'm working on."
    why: "I should have been useless. But one does like to be invited, and be useless in person."
    versions:
      - when: [variant.ines == nought]
        say: "I had the doctor in to ask Grandmother the date, because of Ines. I can forgive a nought. That I'm doing in instalments, which she'll understand."
  shows_were_you:
    asked: ["The exhibitions were your own doing", "You did persuade them yourself", "That was your victory in the autumn", "I only helped with your plan", "for the record the exhibitions were mostly you", "some of it really was you, the exhibitions", "yes some of it was you. the exhibitions i mean", "some of it was you, the exhibitions i mean", "the exhibitions really were you, i only carried things"]
    when: [chapter == 7, decision.vision == spectacle]
    hidden: true
    say: "Mostly? I'll take mostly. I've been lying awake going through it, like a woman who's been told that her pearls are paste. Thank you. Which parts?"
    why: "I'd so much rather have made one real mistake than been helped to a triumph."
  signed_card:
    asked: ["Do you mind what I signed for Laszlo?", "I wrote that Odile wronged her brother", "Was I disloyal to your grandmother?", "I'm sorry I put my name against hers", "are you angry that i signed that card for laszlo", "are you angry about the card i signed"]
    when: [chapter == 7, flag.signed_against_odile]
    hidden: true
    say: "I'm furious. It's true, and she can't answer, and you were hers. I expect I'll be glad that somebody did it. I'd have liked it to be somebody I didn't care about."
    why: "As long as nobody wrote it down, I could go on having her the old way."
  buying_back:
    asked: ["Would you buy the building back?", "Can you raise enough to pay Laszlo off?", "Could you let the place go gracefully?", "Is it worth every cent you have?"]
    when: [chapter == 7, not flag.title_safe]
    say: "I'll sell the shoes. All of them. It's Ines that you must get round. As for letting it go with good grace, I haven't any, and I'd want first pick of her things."
    why: "I've seen what she left us. I can't go and be left something else."
  one_more_year:
    asked: ["Could you give it one more year?", "Would you carry on as you are?", "Why not just keep going for twelve months?", "Is another season too much to ask?", "would you settle for one more year if the vault cant open tonight"]
    when: [chapter == 7, flag.title_safe]
    say: "I could, if it were going somewhere. I won't spend a year watching it not quite close. Show me in Ines's own figures, and I'll tell people it was my idea."
    why: "I can do a triumph or a shipwreck. It's the bailing that I haven't the character for."
  kitchen_summons:
    asked: ["Whose idea was it to question me in the kitchen?", "Did you enjoy putting me on trial?", "That felt like an ambush", "Why did you four sit me down?"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "Ines noticed, Felix fetched you, and I went first. It's the one thing that we've ever agreed on without your help. I thought you'd be proud."
    more: "Dex put the kettle on. He said that it shouldn't look like a trial."

  model_roof_off_7:
    asked: ["What became of your model of the gallery?", "Why is your plan in the storeroom?", "Could the cardboard version ever be built?", "Which idea did you mean, in the kitchen?", "what was the idea thats in the storeroom with its roof off", "is your atrium model really in the storeroom with its roof off", "could we still build something from your model", "i should have listened about your model", "can i see the model with the roof off"]
    when: [chapter == 7, decision.vision != spectacle, decision.vision != blend]
    say: "My model, darling. Three great exhibitions a year, in cereal packet, with two hundred tiny visitors. It's in with the horses. One could still build any corner of it, if four people wanted to."
    why: "The roof lifts off so that one can see in. I hadn't the heart to put it back."
  label_read_7:
    asked: ["What does the heron's new label say?", "Have you looked at the card beside the bird?", "Did you notice whose initials are under that drawing?", "Who does the caption say drew it?", "have you read the label under the heron", "have you read the small label under the heron"]
    when: [chapter == 7, flag.heron_home, variant.dex == ruined]
    hidden: true
    say: "\"After Odile Varga\", very small, and two initials. I read labels for a living, darling, I know what \"after\" means. I'm waiting to be told, and it's taking years off me."
    versions:
      - when: [(came_clean.dex or secret.dex == exposed)]
        say: "\"Who let the rain in.\" It's the best label in the building, and I wrote all the others. I went and read it twice, with my back to him."
        hidden: true
  last_one_left_7:
    asked: ["Would you stay on if the others went?", "Could you run it with only one cousin left?", "What if you were the last Varga here?", "Would the place be any fun without them?", "would you carry on here with just felix", "would you stay if the other three all left"]
    when: [chapter == 7]
    say: "I used to dream of it. The whole place, and nobody to say no. Now I think that I'd last until about Wednesday. Even Felix wouldn't do, alone; he'd agree with me, and we'd be ruined."
    more: "It's scored for four. Nobody could be more put out than I am."
  hen_retired_7:
    asked: ["Isn't it time we got rid of the egg timer?", "I'm sorry I had you timed", "That hen was unkind of me", "Would you like to speak without the clock tonight?", "shall we retire the hen", "sorry about the chicken", "can you forgive me for the hen"]
    when: [chapter == 7, term.egg_timer == agreed]
    hidden: true
    say: "Six months, darling, cut off in my prime by poultry. Thank you for the thought. But leave her on the table. I've begun finishing before she does, and I like to see her face."
    more: "Tonight's is two minutes ten."
  pitching_7:
    asked: ["Why does your confession turn into a sales talk?", "How do I stop you selling it to them?", "What goes wrong when you try to explain Halloran?", "You get so near, and then you swerve", "what should i have done when you started pitching", "why do you always stop just short with halloran"]
    when: [chapter == 7, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed)]
    hidden: true
    say: "Somebody looks hopeful, and I say \"imagine\", and I'm off. Don't help me along, and don't prosecute. Ask me beforehand, alone, what would help. There was a word that she used."
    why: "I've been pitching since I could stand. It's what I do when I'm frightened."
    versions:
      - when: [came_clean.celeste]
        say: "Somebody looks hopeful, and I say \"imagine\", and off I go. It's what I do instead of being frightened. But it's said now, and I don't mean to revive it."
        hidden: true
  shows_one_day_7:
    asked: ["Is there still hope for your big exhibitions?", "Might we put on one grand show next year?", "Have you given up on the queue round the block?", "When will Lidden get its Turner?", "could we still do your exhibitions one day", "what would you show next year"]
    when: [chapter == 7]
    say: "One, perhaps. A small great one. I'd have to get it past Ines, and under a roof, and I find that I don't mind asking. If there's a next year, and I'm in it."
    versions:
      - when: [decision.vision == spectacle]
        say: "We're doing them, darling, that's what the banners are. Whether there's another depends on tonight. I've the next three in my head, and one of them is even cheap."
  go_after_dex_7:
    asked: ["Would you fetch Dex back if he bolted?", "Will you follow him when he runs?", "Somebody ought to chase your youngest cousin", "Would you go as far as the bus stop for Dex?", "would you go after dex like felix went after you"]
    when: [chapter == 7]
    say: "In these shoes? Yes. I once followed his bicycle as far as the station. The difficulty is what I'd say on catching him, since it's generally what he was running from."
    more: "I might just stand there. I'm told that it works."
  paid_pell_7:
    asked: ["How did you find your share of the legal bill?", "Could you afford Mr Pell?", "What did you sell to pay the solicitor?", "Where did your part of the costs come from?", "how did you pay pells bill with no money", "how did you afford mr pells bill"]
    when: [chapter == 7, decision.costs != none]
    hidden: true
    say: "Whatever falls on me, darling, comes out of the wardrobe. There's a woman in the next town who buys handbags and doesn't chat. Mr Pell is very good about waiting."
    more: "I think of it as deaccessioning."
    versions:
      - when: [decision.costs == deadlock]
        say: "I didn't have to. We couldn't agree, so it came out of the fund, with interest. I'd had a handbag all picked out for the sacrifice."
  quarter_plan_7:
    asked: ["Do you feel cheated by the blended plan?", "Did I con you into a compromise?", "Was a fourth of your idea so bad?", "You did thank me at the time", "do you really feel i tricked you into a quarter", "im sorry i made you settle for a quarter"]
    when: [chapter == 7, decision.vision == blend]
    hidden: true
    say: "Tricked is too strong. Upholstered. I went in with a cathedral and came out with a side chapel, feeling marvellous, and didn't notice until November. It's quite a good chapel. I'd have liked to choose it."
    more: "The light's better than I had in the cathedral. I resent that most."
  north_window_7:
    asked: ["What is so special about the Institute's window?", "Why did you go back to see that office?", "Tell me about the north light", "Have you picked out your desk already?", "why have you been to look at that window twice", "I'd like you to have your north window.", "whats so special about a north window"]
    when: [chapter == 7, played.celestes_way_out]
    hidden: true
    say: "It's north, so the light never changes its mind. And nobody I'm related to has ever looked out of it. I went the second time to see whether I'd imagined that."
    versions:
      - when: [flag.felix_tempted]
        say: "Is there a window? I expect so. I never got beyond the crest on the envelope."
        hidden: true
  no_more_venice_7:
    asked: ["Is it restful, not having to keep up the story?", "Do you miss being busy in Venice?", "How is life without the imaginary job?", "You needn't ring the speaking clock any more", "is it a relief not pretending about venice"]
    when: [chapter == 7, variant.celeste == sacked, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "I've stopped looking up the weather there. At home, at least, I needn't be just back from anywhere. I hadn't realised what a lot of work Venice was, for somewhere that I wasn't."
    more: "I do rather miss the speaking clock. He never interrupted."
  handout_7:
    asked: ["What else was in your handout?", "What came after the twice-insured water?", "Do the Deluge figures get worse overleaf?", "May I see the rest of that paper?", "what was on the next page of the handout"]
    when: [chapter == 7, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed)]
    hidden: true
    say: "Page two is the ducks. Nobody had cast them, they simply walked on, and then they must have a keeper, at time and a half. Page three is the floor below."
    more: "I carry spare copies. It's the only thing I've published."
    private: true
  answered_yet_7:
    asked: ["Have you sent the Institute your reply?", "Is the acceptance in the post?", "Do they know your decision?", "When must you let the museum know?", "have you answered the institute yet"]
    when: [chapter == 7, played.celestes_way_out]
    hidden: true
    say: "Not a word. They want it by Monday, and I shan't lick anything until I've seen three faces at that table tonight."
    more: "I've drafted both. The refusal is much the better piece of writing."
  when_right_7:
    asked: ["Which times were you right all along?", "Give me an example of when I should have listened", "What did I overrule that I shouldn't have?", "Name one thing you saw before the rest of us", "when was i wrong and you right"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "I said that people would come, if there were something to come to. I said that the bells were great before anybody had a figure. And everything is still hung four inches too high."
    more: "I was wrong about eleven other things, but you didn't ask."
  peace_with_ines_7:
    asked: ["How do things stand between you and Ines?", "Are you two on speaking terms these days?", "Have you buried the hatchet with your treasurer?", "Is the war with Ines over?", "have you and ines made peace"]
    when: [chapter == 7]
    say: "We have a sort of treaty. I say \"imagine\", she says \"how much?\", and lately each of us waits for the answer. I wouldn't call it peace. I should miss it dreadfully."
    more: "Last week she said \"imagine\". It was about the oil bill, but I had to sit down."
    versions:
      - when: [flag.row_pair == celeste_ines, not flag.row_mended]
        say: "Not since February. We're beautifully polite. I'd give a good deal to be told that something was too expensive, in the old voice."
  her_own_view_7:
    asked: ["I'm listening, Celeste: what would you do?", "For once I want your honest opinion", "No steering, just tell me your view", "Say your piece and I won't interrupt", "what do you think we should do, i never asked you properly", "what do you think we should do? i'll shut up and listen this time"]
    when: [chapter == 7]
    say: "(She waits, to see if you mean it.) I think that we should stop keeping it and start using it. All four, for good, with days off. And mend the roof first. Don't tell Dex that I said so."
    more: "That's all. I'd always assumed that it would take longer."
  stay_caretaker_7:
    asked: ["Would you like me to keep my post?", "Am I still wanted here after tonight?", "Shall I carry on in the lodge?", "Do you hope I'll remain?"]
    when: [chapter == 7]
    say: "Desperately, and I'm trying not to say so, because you'd do it. You've stayed nineteen years for one Varga. If you stay for four, I'd like it to be because you fancied it."
    why: "She never asked you what you wanted. I'd like to be unlike her in one thing."
  what_keeps_her_7:
    asked: ["What would keep you in Lidden?", "Is there anything we could offer to beat the Institute?", "Would better lodgings change your mind?", "What would tempt you to remain?", "what would make you want to stay", "would you stay another year if you had a real bedroom", "is there anything here worth turning them down for"]
    when: [chapter == 7, played.celestes_way_out]
    hidden: true
    say: "Not a bedroom, though I wouldn't refuse one. Let me have the winters in the city. Or show me, in Ines's own figures, that this place is going somewhere. I can't bear to watch a thing not quite close."
    why: "I want to find out if I'm any good where nobody's obliged to have me."
    versions:
      - when: [flag.felix_tempted]
        say: "Being asked, darling. Out loud, by somebody who'd mind. It's mortifying how cheap I am."
        hidden: true
  something_minded_7:
    asked: ["Why did you ask for Odile's note?", "Wasn't an apology enough for you?", "Why must it cost me something?", "That was a hard thing to demand", "why did you need it to be something i'd mind", "why did you want that note"]
    when: [chapter == 7, played.celeste_asks_proof]
    hidden: true
    say: "Because you're so good at sorry. It comes out of you like hot water, and I couldn't tell if there was anybody behind it. I wanted to see your hand not want to."
    more: "It was a beastly thing to ask. She'd have asked for the pocket as well."
  move_things_7:
    asked: ["You don't need Odile's leave to rehang", "Shift whatever you like, message or no message", "It's your hall now", "Trust your own eye about where things go", "you're allowed to move things, you dont need her permission"]
    when: [chapter == 7, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "I know. I shall move a shipwreck, on nobody's authority, and stand waiting for the ceiling. It's lonelier, being right by oneself. I've my eye on the one by the door."
  leave_untold_7:
    asked: ["Would you really go without confessing?", "Could you get on that train with it unsaid?", "Do you mean to leave them in the dark?", "Is your secret going to the city with you?", "could you leave on monday without ever telling them"]
    when: [chapter == 7, secret.celeste == confessed, not came_clean.celeste, played.celestes_way_out]
    hidden: true
    say: "I could. I've been through it, I even know what I'd wear. And then every Christmas for fifty years I'd be charming. We've had one of those in the family. No. But I shan't start without a cue."
    why: "Grandmother left out a whole brother, and I've seen what it does to the face."
    private: true
  speech_goodbye_7:
    asked: ["Is your speech a farewell?", "Who did you write that page for?", "Are you working up to an exit tonight?", "It sounded like somebody leaving", "who's your speech for, is it a goodbye"]
    when: [chapter == 7]
    hidden: true
    say: "It's for the three of them. I composed it to play either way, going or staying, and then I ran it through and there isn't a goodbye in it. I looked."
    more: "It's the first thing I've written that I'm hardly in."
  uncle_upstairs_7:
    asked: ["Do you mind Laszlo having the room above the forge?", "What is it like with your uncle on the premises?", "We seem to have acquired a lodger", "Should I have given him his old home?", "how do you feel about laszlo living over the forge", "how is it having uncle upstairs", "do you mind laszlo moving in"]
    when: [chapter == 7, flag.laszlo_has_room]
    hidden: true
    say: "He sued us for the whole building, and it turns out that he wanted one chair. I can't keep up a hatred on that. He isn't to live there, only to sit. I do feel for Bezalel's iron."
    more: "One hears a board go, up there. I've caught myself walking more quietly."
  court_hat_7:
    asked: ["Did your court hat ever have its outing?", "Where is the famous hat now?", "Will you put the hat on tonight?", "What a waste of good millinery", "did you ever get to wear the hat"]
    when: [chapter == 7, flag.bill_read or decision.costs == means]
    hidden: true
    say: "Never. It's in its box, with the veil, having cost more in advice than it did in the shop. I'm keeping it for Ines's wedding or my own trial."
    versions:
      - when: [term.pell_hat == agreed, decision.summons != contest]
        say: "Only to breakfast, until I'd had the value. It cost more in advice than it did in the shop. I'm keeping it now for Ines's wedding or my own trial."
      - when: [decision.summons == contest]
        say: "I wore it, without the veil, on legal advice. The judge never looked up. I've seldom been so wasted."
        hidden: true
  proudest_7:
    asked: ["What are you proudest of since October?", "Which of your doings here was the best?", "Is there one thing you'd put your name to?", "What was your finest hour this winter?", "looking back on these six months, what are you proudest of"]
    when: [chapter == 7]
    say: "I'm still here. I generally leave when a thing stops being about to happen, and this has been merely happening for months. And I lost some votes, and came down to breakfast."
    more: "It was only toast. But they'd left me the end that I like."
  still_cross_7:
    asked: ["Are you still angry with me, Celeste?", "Have I been forgiven yet?", "Do you bear me a grudge?", "Where do I stand with you today?", "are you still cross with me"]
    when: [chapter == 7]
    say: "In patches. You got round me for six months, and I keep finding the places. But I can't think who else I'd complain to about it, so it can't be very deep."
    more: "I found one yesterday in something that I'd thought was my own idea. It was quite a good one, too."
    versions:
      - when: [trust.celeste < 0.3]
        say: "Yes. I haven't the energy to be amusing about it. You might try saying that you're sorry, and see what I ask for."
  miss_tower_7:
    asked: ["Would you be sorry to give up the tower?", "Could you do without your view?", "Who would have the sixty steps after you?", "You've grown attached to that room at the top", "will you miss the tower"]
    when: [chapter == 7]
    say: "Horribly. It's the only place where I've ever been quiet, and nobody believes that I was. If I went I should be forever starting up stairs that only led to Accounts."
    more: "From the top one can see the railway. From the railway one can see the top. I've done the sight lines."
  your_chair_7:
    asked: ["Was the offer of a seat meant?", "Am I truly to sit with you tonight?", "Will there be a place for me at the council?", "You won't make me stand after all?", "do i really get a chair", "where should i sit tonight", "would you mind if i took the chair next to yours", "may i sit next to you tonight"]
    when: [chapter == 7, chose.the_reckoning.wanting == a_chair]
    hidden: true
    say: "Of course you do. There are twenty, and we let you stand for six months like an umbrella. I've chosen you one with the light behind it. It's very kind to the coat."
    more: "It rocks a little. Dex has been told."
  odiles_chair_you_7:
    asked: ["Might I sit in Odile's own chair?", "Would it be cheek to take her seat?", "Is your grandmother's place going spare?", "What if I took the head of the table?", "can i have odile's chair or is that pushing it"]
    when: [chapter == 7]
    say: "That is pushing it, and I'm so pleased that you've learned how. Not hers, darling. You'd start being right about everything, and we've only just got over it. Have any of the others."
    more: "Besides, it's agony. I'm doing you a kindness."
  said_go_7:
    asked: ["I told you to go because I believe in you", "I wasn't trying to be rid of you", "My advice about the job was a compliment", "Did it hurt when I said take it?", "i only said go cos you'd be good"]
    when: [chapter == 7, chose.celestes_way_out.advice == go]
    hidden: true
    say: "I know. It's the first reference I've ever had from somebody who'd seen me before ten in the morning. I shall take it out and look at it, whichever I do."
    more: "You didn't say \"marvellous\". I noticed that particularly."
    versions:
      - when: [flag.felix_tempted]
        say: "Was that it? You might have hesitated, darling. I'd left a pause. I wanted to be told that I'd be wonderful, and that I couldn't possibly be spared."
        hidden: true
  blanket_moment_7:
    asked: ["What should I have done when Felix pitied you?", "How could I have kept you in the tower room?", "Was comforting you a mistake?", "What do you need when he tilts his head?", "what should i have said when felix brought out the blanket"]
    when: [chapter == 7, variant.celeste == sacked, played.celeste_private_view]
    hidden: true
    say: "Anything but be kind. One of him I can stand, but two is a hospital. Set Ines on me. Let her ask for the figures, in that voice, and I'd stay to argue."
    why: "Pity means that it's over. An audit means that I'm still thought capable of something."
  letter_bait_7:
    asked: ["Did you leave your letter out on purpose?", "You wanted somebody to find that envelope", "Was the Institute's offer meant to be seen?", "Why was your post lying on the stairs?", "you left that letter on the stairs as bait didn't you", "why did you leave the letter on the stairs", "did you leave that letter on the stairs so someone would ask you to stay", "did you want someone to read your letter on the stairs"]
    when: [chapter == 7, played.celestes_way_out]
    hidden: true
    say: "Not this one. I've had it on me the whole time, like a hot-water bottle. That's how I know that I mean it."
    versions:
      - when: [flag.felix_tempted]
        say: "Crest upwards, on the third stair, for two days. Dex stepped over it, Felix dusted round it and Ines put it in my pigeonhole. I'm related to people with no curiosity at all."
        hidden: true
  tear_minutes_7:
    asked: ["Could we cut the insult out of the minute book?", "I'm sorry that I had those words written down", "Can't that sentence be struck from the record?", "Let's burn February's minutes", "can we tear that page out of the minute book", "im sorry i had it put in the minutes", "i should never have had that put in the minutes", "i should never have had it put in the minutes"]
    when: [chapter == 7, flag.row_minuted]
    hidden: true
    say: "Ines numbers the pages, so there'd be a gap that said it louder. Leave it. But thank you for being sorry. It was the quick way, and you knew it, and I'd been wondering if you did."
    more: "In a hundred years somebody will read it and think that we sounded close."
  bea_offer_7:
    asked: ["Would you like my present from Bea?", "Have this knitting of mine", "Could you use something woollen?", "Did Bea's parcel have anything for you?", "you can have my jumper from bea, it's not a coat but still"]
    when: [chapter == 7]
    hidden: true
    say: "How sweet, and no. I've had the socks, and there's a limit to what a reputation will bear. Keep it, darling. She only knits for people that she's been thinking about."
    versions:
      - when: [not played.beas_parcel]
        hidden: true
        say: "It hasn't even come, and already you're giving it away? How sweet, and no. There's a limit to what a reputation will bear."
  nobody_wins_7:
    asked: ["Can you accept a will in which nobody wins?", "Odile arranged it so that you'd never come first", "Does it gall you to be only an equal?", "Is a draw enough for you?", "she didn't want any of you to win. can you live with that"]
    when: [chapter == 7, knows.three_to_one]
    hidden: true
    say: "I've been trying it on. I had always thought that there was a prize, and that I was in the lead. But she won, didn't she, that once, and look what she got. I'll live with it. Loudly."
    more: "I still look round to see how I'm doing. It'll wear off, like a tan."
    versions:
      - when: [not came_clean.marcus, secret.marcus != exposed]
        say: "I've been trying it on. I had always thought that there was a prize, and that I was in the lead. I'll live with it. Loudly."
        more: "I still look round to see how I'm doing. It'll wear off, like a tan."
  vault_empty_7:
    asked: ["What if there's nothing in the vault?", "I'll wager it's bare in there", "Suppose you unlock it and find dust?", "Would an empty safe be her idea of a joke?", "bet you a fiver the vault is empty"]
    when: [chapter == 7]
    say: "Five dollars says that there's something. She never left a space empty in her life. And if she has, I shall light it, and call it her late period."
    more: "You'll have to lend me the five."
  paid_for_nothing_7:
    asked: ["Suppose that Laszlo never had a claim at all?", "What if we paid him for nothing?", "Could you forgive money spent needlessly on your uncle?", "Imagine the building had been ours all along", "what would you say if i told you we never needed to pay laszlo"]
    when: [chapter == 7, knows.release, decision.summons == settle or decision.summons == pay_up]
    hidden: true
    say: "I should scream, and then I'd want to know who had known. (She looks at your coat, and then carefully at something else.) Is it a supposing? Let it be a supposing, darling. I've only just stopped hating him."
    versions:
      - when: [flag.release_out]
        say: "I know that we needn't, darling, I've seen the paper. I try to think of it as a very expensive bunch of flowers."
        hidden: true
  wore_we_7:
    asked: ["Why is \"we\" so hard for you to say?", "Have you found where the stress goes?", "You've started talking in the plural", "What happened to \"I\"?"]
    when: [chapter == 7]
    say: "It's such a small word to share. I've had \"one\" for years, which is \"I\" in a good coat. \"We\" has Ines in it, and one has to check with her."
    more: "I practise on small things. \"We are out of marmalade.\" It's coming."
  your_want_7:
    asked: ["Were you surprised by what I wanted?", "Why did you ask what I'd like for myself?", "What did you expect me to answer in the kitchen?", "Had you really no idea about me?"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "We each had a guess, and they were all about the boiler. I was ashamed. Nineteen years, and I could have drawn your coat from memory and not said one thing that was in it."
    why: "You always came in carrying something. One looked at that."

  hopes_of_vault_7:
    asked: ["What are you hoping the vault holds?", "What would be the best thing to find behind that door?", "If you could choose what she'd left you, what would it be?", "You must be wishing for something in there", "what do you hope is in the vault", "what do you hope she's left in there"]
    when: [chapter == 7]
    say: "I tell people a Turner. What I'd really like is something small that she'd chosen for us, and had to think about. I could be quite ordinary afterwards, I believe."
    why: "Because she gave me a quarter, and anybody can divide. I should like to have been shopped for."
  losing_a_lake_7:
    asked: ["How does a lake go missing?", "Where did all the water go?", "What became of the lake after Deluge?", "You mislaid an entire lake?", "how on earth do you lose a lake"]
    when: [chapter == 7, variant.celeste == sacked, "(secret.celeste == confessed or secret.celeste == exposed)"]
    hidden: true
    say: "Downwards, darling, and a little at a time. It was on the second floor, and there was a first. One doesn't so much lose it as hear from the people who've found it."
    more: "The money was the real vanishing act. The water was at least on view."
    private: true
  too_kind_again_7:
    asked: ["I'm sorry that I pitied you", "I shouldn't have been so gentle with you", "I forgot that sympathy makes you run", "Forgive me for being nice about it", "sorry, i was kind at you again"]
    when: [chapter == 7, variant.celeste == sacked, flag.celeste_tries]
    hidden: true
    say: "You were, and with the eyebrows. I know you can't help it, it's like Dex and hinges. Say something cutting about my arithmetic and we'll call it square."
    why: "When people are kind I can see how bad it must look."
  show_for_dex_7:
    asked: ["Would you give Dex an exhibition?", "Is Dex good enough to hang?", "He deserves a wall of his own", "What about a one-man show for your youngest cousin?", "should dex have his own show"]
    when: [chapter == 7]
    hidden: true
    say: "Of what, darling? Gutters? I've seen nothing with his name on. If he has anything, he must bring it to me himself, and not leave it about under a dust sheet."
    versions:
      - when: [variant.dex == ruined, flag.heron_home, not came_clean.dex, secret.dex != exposed]
        say: "I've seen two very small initials, darling, and I'm not supposed to have. If there's more, he must bring it to me himself, and say what it is."
      - when: [variant.dex == ruined, (came_clean.dex or secret.dex == exposed)]
        say: "He should, and I've paced out the wall. All sixty-one, in order, with his name where people can see it. But he has to ask me. If I ask him, he'll be in Holland."
  coat_back_7:
    asked: ["Could we get one of Odile's coats returned?", "Shall I write to the aunts for the green one?", "Surely they'd spare you one coat", "Would you like something of hers back in the wardrobe?", "could we ask one of the aunts for a coat back"]
    when: [chapter == 7, term.odiles_coats == agreed]
    say: "I did think of it. But they'll have been worn to the shops by now, and smell of aunt. It was never the cloth that I went in there for. It's dear of you. Leave them."
    more: "And Bea would send it by return, with a cake, and I'd have to be grateful to the other side."
  chair_if_gone_7:
    asked: ["Who would chair the meetings without you?", "Who'd be at the head of the table if you took the train?", "Which cousin would succeed you as eldest?", "Somebody would have to preside", "who would be chair if you left"]
    when: [chapter == 7]
    say: "Felix on the poster, being next in age, and Ines in fact. He'd agree with each speaker and she'd tell him what had been decided. Dex would take the castors off. I've pictured it a good deal."
    why: "Because I like to imagine it going badly. It's what I have instead of a farewell party."
  best_thing_written_7:
    asked: ["Your speech is very good", "That page wasn't boring at all", "I was moved by what you read me", "You've never put anything better", "it wasnt dull, its the best thing youve written", "your page about the others was the best thing you've written"]
    when: [chapter == 7]
    say: "Was it? There isn't an adjective in it, I kept going back to put one. I'd always supposed that if I stopped decorating there'd be nothing there. Don't tell the others. I want to see Ines's face."
    more: "It took four nights. The eulogy took three days, and that was mostly putting them in."
  am_i_in_speech_7:
    asked: ["Do I get a mention in your speech?", "Is the caretaker on that page?", "Have you put me in it?", "I suppose I'm left out of tonight's address", "what did you write about me in your speech"]
    when: [chapter == 7]
    say: "Not by name. I tried you in several places, and you kept turning into a vote of thanks. So you're in the \"we\". I hadn't room for anybody else in it, so do take it personally."
    more: "It comes eleven times. You may have your pick."
  too_quick_go_7:
    asked: ["I spoke too soon about the Institute", "I take back telling you to accept", "I answered without thinking, and I'd hate to lose you", "Forget what I advised this morning", "i was too quick. i dont want you to go"]
    when: [chapter == 7, chose.celestes_way_out.advice == go]
    say: "That's good of you. But you said I'd be good at it, and I'm keeping that. You may want me here as well. I find I can stand any amount of being wanted."
    versions:
      - when: [flag.felix_tempted]
        say: "You were like a man seeing off a bailiff. I'd left such a long pause for you. Well, you've come back and done it properly, so I shall put the letter somewhere less conspicuous."
  how_they_heard_7:
    asked: ["Why did the Institute pick you?", "Did you apply, or were you approached?", "Who gave them your name?", "How did that offer come about?", "how did the institute hear about you"]
    when: [chapter == 7, played.celestes_way_out]
    say: "They wrote to me. Somebody on the board remembered a room I'd once hung, and asked who had done it. I know four hundred people, darling. It's the first time that one of them has gone off."
    more: "I haven't asked which. I'd only have to be nice to him."
  rest_of_bill_7:
    asked: ["What else did Mr Pell charge for?", "Did you read the whole of the lawyer's bill?", "What took up nine pages?", "It can't all have been your hat", "what was on the other eight pages of pells bill"]
    when: [chapter == 7, decision.costs != none]
    say: "I read as far as my own name, as one does. Ines says that the rest is a little law, and a good deal of Mr Pell looking out of the window at three hundred an hour. Ask her, she has it by heart."
  tried_her_key_7:
    asked: ["Have you ever tried your key on its own?", "Did you have a go at the vault in October?", "Who was fiddling with the locks when you first came?", "I heard somebody at that door", "was it you clicking at the vault door that first day"]
    when: [chapter == 7]
    say: "I may have leaned on it, with the key in. It goes click, and then it thinks better of it. I'd had an idea that she might have made an exception for the eldest. I doubt that I was the only one."
    why: "One doesn't give a person a key and expect her to look at it."
  perfect_whoever_7:
    asked: ["Does an attribution change a masterpiece?", "Does it matter whose hand it was?", "Suppose that it weren't your grandmother's work", "Are you only admiring the signature?", "would you still call it perfect if gran hadnt drawn it"]
    when: [chapter == 7, variant.dex == ruined, "not (came_clean.dex or secret.dex == exposed)"]
    hidden: true
    say: "I hope so. If it stops being good when the name comes off, I haven't an eye, I've only a memory. I'd be livid for a day, and then go and look again. Why do you ask it in that voice?"
  laszlo_at_grave_7:
    asked: ["May Laszlo visit Odile's grave?", "Will he be there when her stone goes up?", "Would you still keep him out of the churchyard?", "He only got as far as the car park last time", "will you let laszlo come to her grave now"]
    when: [chapter == 7]
    say: "I can't shut a churchyard, though I did look into it. When he has made it up with the living, he can come and be rude to her. Not before, and not with lilies."
    why: "She can't get up and go in to lunch. It seems an unfair advantage."
    versions:
      - when: [flag.peace_with_laszlo]
        say: "He may. He has more to say to her than I have, and it's been waiting longer. I shall go and look at some other people's stones while he says it. No lilies."
  before_earwigs_7:
    asked: ["What did you make of what Marcus told you?", "What was the gardener trying to say?", "Did his tale in the kitchen upset you?", "Marcus had something on his mind that day", "what do you think marcus was going to say before the earwigs", "what did you think of marcus's story"]
    when: [chapter == 7, "flag.marcus_balked or (came_clean.marcus or secret.marcus == exposed)"]
    hidden: true
    say: "It was about Grandmother, and it wasn't to her credit, and he stopped before the end. I know a man cutting a scene. I'd like the rest, and I'm rather frightened of it."
    why: "I've only the one of her, and I've built such a lot on it."
    versions:
      - when: ["(came_clean.marcus or secret.marcus == exposed)"]
        say: "I keep seeing the clean shirt. He went up to dress for them, and they did it while he was on the stairs. And Marcus has been growing us leeks ever since, with that inside him. I couldn't think of one remark."
  go_on_in_tower_7:
    asked: ["Will the tower go on being your home?", "Are you going to keep sleeping up there?", "Where will you live after tonight?", "You can't stay on a daybed for ever", "will you go on living in the tower"]
    when: [chapter == 7, variant.celeste == sacked, "(secret.celeste == confessed or secret.celeste == exposed)"]
    hidden: true
    say: "If I stay, and they'll have me, I can't think of anywhere I'd rather be cold. It has no bath and the best view in the county. Ask me tomorrow, when I know whether I live in Lidden."
    versions:
      - when: [flag.celeste_on_sofa]
        say: "I've been taken down from it, darling, and put on Felix's sofa. I'd go back up tomorrow, if I could do it without hurting his tray."
  odile_wrong_7:
    asked: ["Have you come to terms with your grandmother?", "Could you stand it if she'd been at fault?", "Must Odile always have been right?", "Are you at peace with her now?", "could you bear it if odile had been wrong about something", "have you made your peace with your gran"]
    when: [chapter == 7]
    say: "I'm getting there. I had her down as never wrong, and copied it, and it's very tiring. If she could lose a whole brother and never mention it, and still be her, there may be some hope for me."
    more: "I still argue with her on the stairs. I've begun to win one in five."
  if_dex_sails_7:
    asked: ["Would you mind Dex going to sea?", "What would you do if Dex took a boat?", "Could you stay here without Dex?", "Dex may be off to Holland", "dex might be going to holland, would you mind", "would you stay if dex sails"]
    when: [chapter == 7]
    say: "He hasn't said a word to me, and he can't swim. I'd mind horribly. I shouldn't go because of it, somebody must be here to shout when he gets back. He would come back? Make him say which month."
    why: "I count him at breakfast. I don't know what I'd do with the time."
  wearing_socks_7:
    asked: ["Will you wear what Bea knitted?", "Do the socks fit?", "What did you get in Aunt Bea's parcel?", "Let's see your feet", "have you tried beas socks on"]
    when: [chapter == 7]
    say: "In private. They're the colour of gravy and they've a seam like a tramline, and my feet have been warm for the first time since October. If you tell anybody I shall deny it."
    more: "She has guessed my length at last. They go over the knee."
    versions:
      - when: [not played.beas_parcel]
        hidden: true
        say: "Nothing's come yet, but it will be socks. It's always socks. In private, darling, and if you tell anybody I shall deny it."
  let_eulogy_go_7:
    asked: ["Will you ever forgive \"Fifty\"?", "Isn't it time to drop the business at the funeral?", "Are you and Ines still quarrelling about the eulogy?", "It was only ten years' difference", "can you let the eulogy thing go"]
    when: [chapter == 7]
    say: "I've tried, and it keeps coming back on the hanger. It was fifty. She was right, and she'd been up four nights, and I'd made up the rest as well. If she'd once say it was a good speech, I'd never mention it again."
    why: "It was the last thing I could do for Grandmother, and it got marked."
  hear_ines_out_7:
    asked: ["Would you let Ines finish what she has to say?", "Promise not to interrupt Ines", "She needs you to listen to her", "Can you keep quiet while your cousin gets it out?", "will you hear ines out if she tries once more"]
    when: [chapter == 7]
    hidden: true
    say: "I can be silent, I've been told that it's very striking. If she has something to say I'll sit on my hands. Only tell her to begin with the verb. It's the preamble that I can't get through."
    versions:
      - when: [came_clean.ines]
        say: "She's said it, darling, and I heard every word. If there's a second volume, I'll sit still for that too."
  key_refusers_7:
    asked: ["What if one of your cousins refuses to unlock it?", "Why would any of them hold back their key?", "Can it be opened with three?", "Somebody isn't going to turn", "do you know why ines and felix wont turn their keys", "what happens if one of them wont turn their key"]
    when: [chapter == 7]
    say: "Then it stays shut, and we all admire the ceiling. As to why, that key says there's nothing more to know about one. Either they've something unsaid or somewhere else to be. They won't tell me. Get them alone."
    more: "There's always another year. It's less of a picture, but it hangs."
  ask_felix_stay_7:
    asked: ["Do you want your cousins to stay?", "Would you tell Felix that you need him here?", "Have you asked any of them not to go?", "They'd like to hear it from you", "would you ask felix not to leave", "do you want the others to stay"]
    when: [chapter == 7]
    say: "I want all three, where I can see them. I haven't said so. If I ask Felix he'll stay to oblige, and if I ask Dex he'll bolt, and Ines will want it in writing. I've put it on a page instead."
    why: "We don't go first, in this family. I'm working up to being the one who does."
  put_right_7:
    asked: ["Do I owe you an apology for anything?", "Is there something left to mend between us?", "What can I do to square things with you?", "I don't want to finish on a grievance", "is there anything i still need to put right with you"]
    when: [chapter == 7]
    say: "Nothing that you could fetch. Only, the next time that I have an idea, hear it to the end before you start wondering how to get it past Ines. I'd like to be disagreed with by somebody who was there for all of it."
    versions:
      - when: [secret.celeste == exposed, not came_clean.celeste]
        say: "You know what. It was mine to tell, and you told it. I should like you to say so before the same audience, and I shan't be writing your lines."
  kept_her_note_7:
    asked: ["I'm sorry that I kept Odile's note", "I couldn't part with her last message", "Do you mind that I said no about the note?", "It's the only thing of hers that I own", "i'm sorry i couldn't give you her note, it's all i have of her"]
    when: [chapter == 7, played.celeste_asks_proof, not flag.gave_odiles_note]
    hidden: true
    say: "No, keep it. I wouldn't have given it up either, and it was a beastly thing to ask. I did see your hand go over the pocket. It's the least managed thing that I've ever known you do."
  note_of_her_own_7:
    asked: ["Have you anything in Odile's handwriting?", "Did your grandmother write you notes?", "Did you never get a scrap in green ink?", "You must have something that she wrote to you", "did she ever leave you one"]
    when: [chapter == 7]
    say: "Nothing that I kept. There used to be postcards, with \"No\" on them, and I thought there'd always be more. You got orders about milk, and had the sense to put them in a pocket."
    versions:
      - when: [flag.gave_odiles_note]
        say: "Only the one that you gave me. There used to be postcards, with \"No\" on them, and I thought there'd always be more."
  her_own_post_7:
    asked: ["What came for you in the post?", "Who has been writing to you on museum paper?", "Tell me about your envelope", "That was a very grand crest", "what was in your letter this week", "what has the institute offered you"]
    when: [chapter == 7]
    say: "An offer, darling, on paper like a tablecloth. I'll show you when there's no family within earshot."
    versions:
      - when: [played.celestes_way_out]
        say: "You've held it. The Metropolitan Institute would like a deputy director, and would like to know by Monday. Two paragraphs, and \"distinguished\" in both."
  only_this_afternoon_7:
    asked: ["Why can't you picture the place in five years?", "What did you mean, you keep getting this afternoon?", "Have you lost your vision?", "You usually see so far ahead", "what did you mean about only being able to see this afternoon"]
    when: [chapter == 7]
    hidden: true
    say: "I shut my eyes for the atrium and the queue, and what comes is the kitchen, about now, with somebody looking for the tin-opener. I think it may be that I like it as it is. It's never happened before."
    more: "It's in the second drawer. It's always in the second drawer."
  called_on_him_7:
    asked: ["Do you mind that I went to Laszlo's house?", "Was I wrong to go round and see him?", "You heard that I stood on his step", "Are you cross about my visit to your uncle?", "are you angry that i called on laszlo"]
    when: [chapter == 7, term.tell_laszlo_yourself == kept or played.different_message]
    say: "I was, when I heard. Our caretaker, on his step, with the whole road looking! Then I wondered who else had been up that path since Christmas, and couldn't think of anybody. I'm still cross, but it's got nowhere to sit."
    more: "Was it very tidy? No, don't. I know that it was."
  winning_felt_7:
    asked: ["Was it a triumph, keeping the building?", "Is victory what you'd expected?", "You don't look like somebody who has won", "Did you enjoy beating Laszlo?", "did winning feel how you thought it would"]
    when: [chapter == 7, flag.title_safe]
    say: "Not in the least. I'd planned to be magnanimous from the top of the steps. It's more like being let off by a dentist. And there's a man of sixty a mile away who only wanted to come in, which spoils the view."
    why: "I'd thought that there would be somebody to have beaten."
    versions:
      - when: [flag.laszlo_home]
        say: "Not in the least. I'd planned to be magnanimous from the top of the steps. And the enemy is in our forge in an apron, being told off, which spoils the view."
        why: "I'd thought that there would be somebody to have beaten."
  atrium_sorry_7:
    asked: ["I'm sorry that you never got your atrium", "It's a shame about the glass roof", "I know what the atrium meant to you", "You gave up your best idea", "im sorry about your atrium"]
    when: [chapter == 7]
    say: "How kind. Yours is the first wreath that it's had. I still duck where the door would have been. But it has never leaked, or gone over budget, and I can't say that of anything that we did build."
    more: "I go in sometimes, when it's raining. It's lovely, one hears it on the glass."
  gave_the_bells_7:
    asked: ["Do you regret giving Laszlo the paintings?", "Do you miss owning the forty-one?", "That was a very expensive present", "Would you take his father's pictures back?", "any regrets about giving him the bells"]
    when: [chapter == 7, decision.summons == welcome]
    say: "Every morning, for about as long as it takes to do my hair. They were the only great thing that I'll ever have had a quarter of. And then I remember whose father it was. No. I'd do it again, and make the same face."
    why: "I only knew that they were great. He knew whose hand it was."
  she_smiled_really_7:
    asked: ["Do you believe Felix, that Odile smiled?", "Does a deathbed smile sound like her?", "Was she really smiling that Thursday?", "Felix keeps remembering more", "do you believe she smiled at the end"]
    when: [chapter == 7, variant.felix == messages, flag.felix_tries]
    hidden: true
    say: "I'd like to. She did it about twice a year, generally when somebody fell over. It isn't like her, but then I wasn't there, and I can't afford to be choosy."
    versions:
      - when: [came_clean.felix or secret.felix == exposed, flag.felix_tries >= 2]
        say: "No. That was Felix, being kind with her face. I think that she looked cross, and I find I prefer it. I'd have known her."
      - when: [came_clean.felix or secret.felix == exposed]
        say: "Not if Felix says so, darling, not now. I think that she looked cross, and I find I prefer it. I'd have known her."
      - when: [flag.felix_tries < 2]
        say: "Smiled? He hasn't gone that far with us. Our version was \"They'll do.\" It's not in her manner, but I wasn't there, and I can't afford to query the attribution."
  proud_of_celeste_7:
    asked: ["I'm proud of you, Celeste", "You've come a long way", "I admire how you've faced this winter", "You've done well, you know", "im proud of you"]
    when: [chapter == 7]
    say: "(She waits for the rest, and there is none.) Oh. Nobody's said that without a \"but\" since I was eleven. I haven't anything ready. Go away for a minute, darling, and let me have it."
    more: "You're still here. I can't possibly do it justice with somebody in the front row."
  happy_staying_7:
    asked: ["Could you be content in Lidden?", "Would it be enough for you, stopping here?", "Wouldn't you always wonder about the city?", "Is this place big enough for you?", "would you be happy staying here"]
    when: [chapter == 7]
    say: "Most days, I think, which I'm told is the going rate. I'd be wretched about five o'clock, when the lights come on somewhere else. But I've been happy here by accident several times since Christmas."
    more: "Once was in the ironmonger's. I was only waiting for some hooks."
    versions:
      - when: [not flag.felix_tempted]
        say: "From April to October, blissfully. It's the winters. I'd always be wondering whether I was any good where nobody had known my grandmother. Let me find that out, and I'd come home singing."
  town_will_say_7:
    asked: ["Do you care what Lidden thinks of you?", "Will the bakery gossip?", "Are you dreading the talk in the square?", "People are bound to discuss you", "are you worried what the town will say"]
    when: [chapter == 7]
    say: "They'll say it whatever I do, and Mrs Oduya will say it first. I've always held that the only bad notice is none. All the same, I may use the stage door for a week or two."
    versions:
      - when: [variant.celeste == sacked, came_clean.celeste, flag.celeste_town_knows]
        say: "They know, so it's too late to worry. I don't mind \"failure\", it has some size. It's \"poor thing\" that I dread, over the buns, with the head on one side."
  say_to_odile_7:
    asked: ["What would you tell your grandmother now?", "If she came through that door, what would your first words be?", "Is there something you never said to her?", "Suppose that you had five minutes with Odile", "what would you say to odile if she walked in now"]
    when: [chapter == 7]
    say: "I'd have something marvellous ready, and what would come out is \"I'm sorry I was late.\" Then I'd ask why she never told us about her brother, and she'd say that the hall was hung too low."
    more: "And I'd show her the hat. I've been saving it for months."
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "I should ask her to send you out of the room first."
  they_suspect_7:
    asked: ["The others may have worked out where you sleep", "Your cousins aren't blind", "I doubt that it's much of a secret any more", "Hasn't somebody noticed the daybed?", "i think they already know about the tower you know"]
    when: [chapter == 7, variant.celeste == sacked, secret.celeste == confessed, not came_clean.celeste]
    hidden: true
    private: true
    say: "Don't. If they know, then they've been being tactful, for weeks, and I shall have to emigrate. Anyway, their knowing isn't my having said it. Ask me to come clean, before one of them is kind."
  happy_elsewhere_7:
    asked: ["Could you be happy away from the foundry?", "Would life be better in the city?", "Do you think you'd thrive in another place?", "Perhaps you belong somewhere grander", "would you be happy somewhere else"]
    when: [chapter == 7]
    say: "I've always assumed so. I've been about to be happy in several excellent cities. But I did try one, for years, and I spent it telling people about a foundry in Lidden."
    more: "They thought that I'd made it up. I did improve the crane."
