# Small things that Marcus can be asked about what happens in and before chapter 4.

conversation:
  tin_kept_dry:
    asked: ["Why have you kept that promise so long?", "Was it Laszlo that you crossed your heart to?", "You've been looking after his tin", "He saw the new compost bag", "why did you keep his tin dry for fifty years", "he knows you changed the wrapping", "why have you kept laszlo's tin dry for fifty years", "he knows you've been changing the wrapping", "thats a long time to keep a promise to a child", "was the child with the tooth out laszlo", "why did you keep laszlos tin dry all those years", "he knows it was you changing the bag"]
    when: [chapter == 4, variant.laszlo_left == tin, flag.marcus_would_not_say or flag.laszlo_guess == right]
    hidden: true
    say: "I'll not say who it was, that's part of it. He'd a tooth out and he was very serious. It's not been much trouble. It's only a matter of not doing something, every year."
    versions:
      - when: [flag.laszlo_shown]
        say: "He saw, did he? I ought to have taken the price off. He asked me to mind it till he came back, and I crossed my heart. I do it every autumn, when I lift the dahlias. It was never a day to stop."
        why: "It was a thing I could do for him without going round there."
      - when: [flag.laszlo_guess == right]
        say: "So he's told you himself. Yes, that was Laszlo, with the tooth out. He asked me to mind it till he came back, and I crossed my heart. He's not said he's back, so I've gone on."
  why_they_went:
    asked: ["Why did Laszlo's family leave the foundry?", "Did Odile turn them out?", "Who was to blame for their going?", "What happened here in seventy-four?", "why were they sent away", "what happened the year laszlo was ten", "why did his family have to leave", "why did his family have to leave when he was ten", "was it odiles fault", "did odile send them away", "what happened fifty years ago", "did odile throw him out", "what was the big falling out", "what did he and odile fall out over", "why did laszlos family have to leave", "why did his family leave", "was it odile who threw them out", "why was laszlo sent away", "did odile send him away", "why was he sent away when he was ten", "what happened when laszlo was ten"]
    when: [chapter == 4]
    say: "The foundry shut, and they went. Nobody turned them out, and nobody stopped them. It wasn't all her doing, I'll say that much. The rest I can't do today, not with those ears about the place."
    why: "Well, you'd not dig far before you came to me."
  never_fetched:
    asked: ["Why did nobody get in touch with Laszlo?", "Couldn't Odile have picked up the telephone?", "He was owed a knock on the door", "Fifty years, and no one went after him", "why did nobody go and fetch him back", "why did nobody go and fetch the boy back", "why did she never ring him", "why didnt odile ever call him", "why did they never come back after the fortnight", "why did odile never phone him", "why did she never phone him", "why did odile never ring him", "why did odile never call him"]
    when: [chapter == 4]
    say: "She couldn't go first. She never could, not through a door. And I told myself it wasn't my place. You leave it a month, and then it wants explaining, and the explaining gets bigger than the going."
    more: "He's right to be sore. He was ten, and he'd done nothing."
  whose_son:
    asked: ["Tell me about Laszlo's father", "What was his dad's name?", "What work did his father do?", "Whose ears has he got?", "who was laszlos father", "what did laszlo's father do", "who was his father", "did you know his father", "what was his father like", "who was laszlo's father", "who were laszlos parents"]
    when: [chapter == 4]
    say: "(He ties in something that is already tied.) He was in the foundry. He was very good at it. I knew him, yes. I'd as soon not say his name today, caretaker, I've the beans to get through."
    why: "I've not said it out of doors for a good while."
    versions:
      - when: [secret.marcus == confessed or secret.marcus == exposed]
        say: "Tibor. You'll have worked that out. He was the last real founder here, and the boy has his ears and none of his ease."
  man_who_sang:
    asked: ["Who used to sing at the kitchen table?", "Did Odile really throw bread?", "Were those noon dinners happy?", "Did you envy Laszlo's father?", "who was the man who sang at lunch while she threw bread", "was she happy when she threw bread at that man", "Were you ever jealous of the man who sang?", "did she really throw bread at him for singing", "did she really throw bread at people", "did she really throw bread at him"]
    when: [chapter >= 4, flag.laszlo_drawn_out]
    hidden: true
    say: "He remembers that? That was his father. Flat as a path, and she'd a good arm. They were both as happy as I ever saw them. I wasn't jealous. I used to pick up the bread."
    more: "I'd not thought of it for a week or more."
  anything_buried:
    asked: ["Is anything hidden under your beds?", "Why is one corner never dug?", "Would I find treasure with a spade?", "What's under the soil here?", "Is anything else buried in this garden?", "whats buried in the garden", "is something buried in the garden", "whats buried in the corner you dont dig", "is there something buried in the garden", "is that why you never dig that corner", "is anything buried in the garden", "is there really nothing buried in this garden", "have you ever dug up a tin in the garden", "is there anything buried in the garden"]
    when: [chapter == 4]
    say: "There's the dog, under the rhubarb, and a good many of her cigarettes. Nothing of Laszlo's, if that's what you're after. I've turned every foot of it. I'd look higher up."
    versions:
      - when: [variant.laszlo_left == tin, flag.laszlo_shown]
        say: "Only what you've seen, and the dog under the rhubarb. That's the lot. One's been enough to keep dry."
      - when: [variant.laszlo_left == tin]
        say: "There's the dog, under the rhubarb. And there's a corner I don't dig, and I crossed my heart about that, so you'll not get it from me. It's poor soil. It's very poor, for about a foot square."
  the_nineteenth:
    asked: ["What did his note mean, back on the nineteenth?", "Did Odile know what was in that corner?", "Did he think that they were coming home?", "Who else knew about the cash box?", "what was meant to happen on the 19th", "did odile know about the tin"]
    when: [chapter >= 4, variant.laszlo_left == tin, flag.laszlo_shown]
    hidden: true
    say: "Nothing was to happen. He'd been told a fortnight, and he counted it on his fingers. I was at the gate on the nineteenth, in case. I never told her. But she never once asked me to plant that corner, and she asked about all the others."
  greenhouse_hiding:
    asked: ["You can come out from behind the beans", "Was that you in the greenhouse?", "Is the coast clear yet?", "How long will you stay out of sight?", "why did you hide in the greenhouse", "you can come out now, he's gone", "i can see you behind those bean poles", "he's gone now, you can come out"]
    when: [chapter == 4]
    hidden: true
    say: "I'll stop where I am till five, thank you. There's a good deal to do back here, if you go slowly. I'm not proud of it."
    versions:
      - when: [flag.laszlo_gone]
        say: "Has he gone? I'll just finish this. I've had all day among the pots and poles, keeping still, and I'm eighty. I thought I'd be glad, when I heard him go."
        why: "If he'd said hello I'd have had to say the rest."
  say_to_him:
    asked: ["What would you tell Laszlo, if you dared?", "You could still go and speak to him", "Why not send him a note?", "It isn't too late to make it up", "what would you say to him if you could", "its not too late to write to him"]
    when: [chapter == 4]
    say: "I'd say he'd grown. I've got that far. Then I'd say I ought to have come, and he'd say yes, and I can't see past that. I'd not put it in a note. I've no faith in notes."
    more: "I've tried it on the barrow. It goes quite well, with the barrow."
  unopened_catalogue:
    asked: ["Why haven't you opened the seed list?", "The catalogue came addressed to her", "Will you order seeds this year?", "Shall we go through it together?", "are you going to open the seed catalogue", "why havent you opened the seed catalogue", "shall we look through the seed catalogue together", "shall we open that seed catalogue together", "shall we open the catalogue together", "Why haven't you opened her seed list?", "Shall we go through the seed catalogue together?", "It came addressed to Odile", "What will you order for spring?", "aren't you going to open the seed catalogue", "want me to open the seed catalogue with you", "i'm sorry about the seed catalogue coming in her name", "Shall we go through the new seed catalogue?", "The catalogue came with her name on", "Have you ordered this year's seeds?", "Won't you open it?", "want to look at the seed catalog together", "shall we open the seed catalogue together", "have you opened the seed catalogue", "do you want to open the seed catalogue together", "are you going to open her seed catalogue", "Will you open the seed catalogue?", "What about the one addressed to her?", "Are you ordering seeds this spring?", "Let's go through her seed list", "shall we open her seed catalogue together?", "why havent you opened her seed catalogue", "will you order from the catalogue this year", "going to open the seed book", "did you order anything from her seed catalogue"]
    when: [chapter >= 4, played.seed_list or chapter >= 6]
    hidden: true
    say: "Not just yet. It's got her name on the wrapper. She had first go, always, and put rings round all the things that wouldn't grow here. I don't know what I want till I've been told wrong."
    why: "While it's in the wrapper she's still a customer."
    versions:
      - when: [chapter >= 7]
        say: "It's got her name on, and while it's in the wrapper she's still a customer. I'll have to open it by April, if there's to be beans. You might be by, when I do."
        why: "She used to read it out, sarcastically."
      - when: [chapter >= 6]
        say: "I've not managed it by myself. It's got her name on, and she had first go, and put rings round what wouldn't grow here. You could do the rings, one evening, and I'll tell you why not."
        why: "I suppose I'm still stood waiting for my go."
  missed_lunch:
    asked: ["Why didn't you come in for lunch?", "There was a place for you at the table", "You missed the goose", "Did you get anything to eat?", "why weren't you at the goose lunch", "why werent you at lunch", "did you have any of the goose", "you missed a really good goose", "did you get any goose"]
    when: [chapter == 4, played.laszlos_lunch]
    say: "I'd my sandwich. I've seen him at that table before, you see, when his feet didn't reach. I didn't think I could pass him the potatoes and say nothing, and I didn't think I could say anything."
    why: "He'd have asked for the salt in that voice, and I'd have been done for."
  her_real_message:
    asked: ["Why did Odile want Laszlo invited?", "What did she mean by her five words?", "She asked for him at the end", "Was that her way of saying sorry?", "why do you think she wanted him asked to lunch"]
    when: [chapter >= 4, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "It's as near as she could get. \"Somebody\", you notice. Fifty years, and five words left, and she still couldn't go first. But she'd been thinking of it the whole time. I used to hear her not saying it."
    more: "She'd have complained of whatever he brought, and had seconds."
  heavy_secrets:
    asked: ["Everybody's confidences are a weight on me", "I know too much about the four of them", "How do you bear keeping things quiet?", "I'm tired of holding my tongue", "i'm keeping so many secrets and it's wearing me out"]
    when: [chapter >= 4]
    say: "They do get heavy. It's not the weight so much as never changing hands. Don't tell me, but sit a minute. And get them to tell their own, soon. I kept one too long, and it's no good to anybody now."
    more: "Put them down in here, when you're passing. You needn't say what they are. They'll not be moved."
  landlady_petition:
    asked: ["Is Mrs Oduya siding with Laszlo?", "Has the bakery got his petition?", "Is your landlady sore about the buns?", "Will she put his paper on the counter?", "is your landlady really backing the petition", "is mrs oduya going to put up the petition"]
    when: [chapter == 4, decision.fame == shut_gate]
    hidden: true
    say: "She's nothing against us but nine hundred buns. He offered to pay and we hadn't, and she's an oven to think of. It's not backing, it's more like lodging. I've had them for breakfast since November."
    versions:
      - when: [chose.fame_buns.account == pay or chose.fame_buns.account == silence]
        say: "Not now she's been paid. She never wanted his petition, she only wanted her oven money. I had a hot roll left on the stair."
  fine_paid:
    asked: ["I paid your fine, so tell me the truth", "You owe me for the inspector", "Doesn't fifteen hundred dollars buy an answer?", "I stood by you over the soup", "i paid 1500 for you so spill"]
    when: [chapter == 4, chose.fame_inspector.name == fine]
    hidden: true
    say: "You did, and I'll not forget it. But I didn't know it was for that. If it was, I'd sooner go after the man and give my name. You can have leeks. This isn't mine to sell."
    why: "If I'd sell it for a fine, it was never worth keeping."
  ines_tonight_4:
    asked: ["What will bring Ines round tonight?", "Why is Ines digging in?", "What has Laszlo stirred up in Ines?", "What does Ines need to hear?", "how do i get ines to say yes"]
    when: [chapter == 4]
    say: "Bring her something on paper; the aunts' cards, or Mr Pell's figure. She likes a thing with an end to it."
    versions:
      - when: [hardest == ines]
        say: "It'll not be what she says it is. She's always thought she was only asked for the adding up. Somebody might tell her otherwise, with the other three there to nod."
  celeste_tonight:
    asked: ["What will bring Celeste round tonight?", "Why is Celeste so set against him?", "What has Laszlo stirred up in Celeste?", "What does Celeste need to hear?"]
    when: [chapter == 4]
    say: "She wants a war, and it's mostly grief. Let her be splendid for a bit first. She can give way afterwards, if it's made to look like an entrance."
    versions:
      - when: [hardest == celeste]
        say: "She's a good deal like him, and I expect she's noticed. It's frightening, seeing how you might go to seed. Somebody should tell her there'll always be a place laid, with the others listening."
  dangerous_or_sad:
    asked: ["Is Laszlo a real threat?", "Should we fear him or pity him?", "Is he wicked, or only unhappy?", "Would he really go through with it?", "is he dangerous or just sad", "I think he's more lonely than greedy."]
    when: [chapter == 4]
    say: "He can do harm, yes. He's sad, with a solicitor. He'd pull the whole place down to get somebody to ask him why, and he'd be sorrier than anyone after. It'd still be down."
    why: "He's tried waiting to be asked. That took fifty years, and got him nothing."
  shut_rooms:
    asked: ["Are there any closed-up rooms in this place?", "Did Laszlo live here once?", "Who had the rooms over the forge?", "Has part of the building been sealed off?", "is there a bricked up room here", "did he live here as a kid", "did the family once live over the forge", "who used to live over the forge"]
    when: [chapter == 4]
    hidden: true
    say: "It's an old place, and there's bits that aren't used. The boy's people lodged here, till he was ten. I'd not go knocking on walls. Bricks are more Bezalel's line."
    versions:
      - when: [(flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
        say: "They'd the two rooms over the forge, till he was ten. It was warm, and everything tasted of coke. Nobody's lived there since. Anything else that's shut, I wasn't asked to hold the ladder for."
  bed_made:
    asked: ["Who made up the little bed?", "Did Odile go up there after they left?", "The child's bed had hospital corners", "Why was his blanket still on?", "who made the bed up there", "who went up and made his bed", "who made the little bed", "who made the bed in the room over the forge", "who made the bed over the forge"]
    when: [chapter >= 4, variant.laszlo_left == room, flag.laszlo_shown]
    hidden: true
    say: "She did. The week after. She went up with clean sheets, and came down without, and said, \"In case.\" Then she wanted the stair out. I think it was so she'd stop going to look."
    more: "She never made her own, you know."
  stair_out:
    asked: ["Who took down the forge stair?", "Are your cold frames made of stair treads?", "Why did she want it down?", "Where did that pitch pine come from?", "who took the stairs out of the forge", "who took the stair out of the forge", "are your frames made of the stairs", "why did she want the stairs gone"]
    when: [chapter == 4, variant.laszlo_left == room, flag.marcus_would_not_say or flag.laszlo_guess == right]
    hidden: true
    say: "I've said I'll not say. It's good timber, and it was going spare, and it's worn in the middle. You can make of that what you like."
    versions:
      - when: [flag.laszlo_guess == right]
        say: "I did. She wanted it down, and I'd not have anyone else do it. Thirteen treads. They're my cold frames now; I didn't like to burn what he'd run up and down."
        why: "She could see it from the yard."
  she_would_fight:
    asked: ["How would Odile have answered the claim?", "Would she have sued or settled?", "What would Odile do about Laszlo today?", "What would she want done about the relatives?", "would she have fought them or talked", "would she want us to fight or settle", "would odile have fought them or had them to tea", "would she have fought them", "would odile have fought or talked", "would she want us to fight her own family"]
    when: [chapter == 4]
    say: "She'd have fought, and won, and been wretched on the bench for a year. What she'd have done and what she'd want aren't the same. I think she'd want somebody to do what she couldn't, and ask him in."
    why: "She could always see the right thing. It was only that it was on the other side of going first."
  only_these_four:
    asked: ["Why were the other children never here in July?", "Did the coast cousins ever stay?", "Why did she have only her grandchildren?", "Was Laszlo never asked for the summer?", "why did only these four come for the summers", "why did she only ever have these four for the summer"]
    when: [chapter >= 4]
    say: "They were hers, and their parents put them on the bus. The coast lot had the sea. And if she'd asked some of the family she'd have had to not ask one, so she kept it to grandchildren, and called it a rule."
    more: "She was good at rules. They saved her a lot of explaining."
  spoon_barrow:
    asked: ["Did Laszlo help you in the yard when he was small?", "What was the spoon for?", "He used to follow your barrow", "Were you fond of that little boy?", "did he have a spoon of his own for the garden"]
    when: [chapter >= 4]
    hidden: true
    say: "He'd a dessert spoon, and whatever I was shifting, he'd bring a spoonful. Sand, coke, snow. He'd wait to be thanked each trip. I was very fond of him. I don't suppose he's changed much."
    more: "I've the spoon yet. I use it for seed."
  lock_out:
    asked: ["Would you mind a new lock on the gate?", "You'd have to ring to be let in", "Could you manage without a gate key?", "Dex wants keys for owners only"]
    when: [chapter == 4]
    say: "It's their gate. I'd not like to ring at five, so I'd wait till somebody was up. It's only two hours. I've let myself in for fifty years, and I dare say it's a habit one can get out of."
    why: "Ringing's for people who might be told no."
  grave_barred:
    asked: ["Should Laszlo be allowed at her graveside?", "Celeste would ban him from the stone-setting", "Would Odile want him kept away?", "May he come to the churchyard?"]
    when: [chapter == 4]
    say: "Don't do that, caretaker. Whatever else it costs. That's been done to him once, and I stood by. He's only ever got as far as the car park."
    why: "It's the one place he can go where she can't not see him."
  coats_view:
    asked: ["Should the aunts be sent her coats?", "Would a keepsake soften the letter?", "Why does Celeste cling to the coats?", "Who ought to have Odile's clothes?"]
    when: [chapter == 4]
    say: "The aunts would be pleased for an afternoon. Celeste goes and stands in among them; I've seen her come out. I'd not dig up one thing to fill a gap somewhere else."
    why: "They've still got her shoulders in. That goes, once they're worn."
  paying_view:
    asked: ["Is it wise to pay Gerald and the twins?", "Would cheques settle it?", "What about buying off the rest?", "Should we leave Laszlo on his own?", "should they settle with the family"]
    when: [chapter == 4]
    say: "It'd thin them out. But it's the ones that push who'd get it, and the aunts will notice. And then there's only Laszlo, by himself again. I've seen how he does, by himself."
  shamed_him:
    asked: ["Do you think that I was hard on Laszlo?", "I'm sorry I shamed him at lunch", "He went out by the wrong door", "I told the table about Otto", "you think i went too far at lunch dont you", "you think i went too far with the christmas cards dont you", "i let you down at lunch didn't i", "you think i was unkind at lunch dont you"]
    when: [chapter >= 4, flag.laszlo_shamed]
    hidden: true
    say: "I heard. It was all true, I expect. That door he tried was the way to the yard, when he was small. I'd have liked him to get through one dinner here."
    more: "He always did go red from the ears inward."
  guessed_it:
    asked: ["I know what Laszlo came back for", "He has told me about the key", "Should I take him to see it?", "I guessed his secret"]
    when: [chapter == 4, flag.laszlo_guess == right]
    hidden: true
    say: "Then you've done it without me, and I'm obliged. Let him see it, if he'll go. Don't make him pay for it. He's been charged enough."
    versions:
      - when: [flag.laszlo_shown]
        say: "You took him. That was well done. It ought to have been me, any day these fifty years, but I'm glad it was somebody with a coat on."
      - when: [flag.laszlo_held_to_ransom]
        say: "And you've put a price on it, I hear. It's what she'd have done. I don't mean that kindly, and I'm sorry."
      - when: [flag.laszlo_gone or flag.laszlo_shamed]
        say: "Then you know more than I've said, and I'm obliged. It'll keep. It's kept so far."
  owed_a_knock:
    asked: ["I told Laszlo that somebody should have come for him", "Was it wrong to say that he was owed a knock?", "I took his part against her", "Do you mind what I said to him?"]
    when: [chapter >= 4, flag.told_laszlo_he_was_owed]
    hidden: true
    say: "I minded, when I heard. Then I went and hoed something, and it was still true. She'd have said the same, if it had been anybody else that did it."
    more: "It's a mile. I've walked further than that behind the mower."
  knife_drawer:
    asked: ["How did Laszlo know his way round the kitchen?", "He went straight to the carving knife", "Did he eat at that table as a boy?", "Has nothing been moved in fifty years?", "how did he know where the carving knife was"]
    when: [chapter == 4, played.laszlos_lunch]
    say: "It's been in that drawer since before he was born. He had his dinner there every day, on two directories. She never moved a thing in that kitchen, after. I used to think it was laziness."
    more: "She'd not even have the table turned round, and it's in a draught."
  dex_and_van:
    asked: ["Will Dex fall for the van?", "What should I say to Dex about Laszlo's offer?", "Could a van tempt the lad away?", "How did he know what Dex wanted?"]
    when: [chapter == 4]
    say: "He might sit in it. I'd not tell him he can't go, he only hears the last word. It's the other three he wants to hear from, and they think he knows."
    why: "He's never been asked to stay anywhere. He's only not been told to go."
    versions:
      - when: [flag.laszlo_saw_dex or flag.laszlo_shamed or flag.laszlo_gone]
        say: "He's not gone off in it. I'd not tell him he can't, he only hears the last word. It's the other three he wants to hear from, and they think he knows."
        why: "He's never been asked to stay anywhere. He's only not been told to go."
  cards_where:
    asked: ["Did the aunts ever tell Odile what they wanted?", "Where did she keep the family's letters?", "Do all eleven really want a share?", "This doesn't sound like Bea"]
    when: [chapter == 4, not knows.aunts_letters]
    say: "She asked them all outright, last Christmas, and they answered on robins. She'd not have thrown those out. Felix does the post; he'd know where she put them."
  felix_spoke:
    asked: ["Did you hear that Felix spoke his mind?", "Felix told Laszlo what he thought", "Was I right to make Felix answer?", "He called it a rotten letter"]
    when: [chapter >= 4, chose.laszlos_lunch.carving == answer]
    hidden: true
    say: "It came over the wall. I've waited twenty-nine years to see what colour he'd come up. He'll droop a bit now, they do when they're moved. Keep him watered."
    more: "I'd had him down for a pastel."
  warn_them:
    asked: ["Should I warn the cousins about Laszlo?", "Is it better to sit in on his talks?", "How do I undo what he says to them?", "Can I protect them from him?"]
    when: [chapter == 4]
    say: "You can warn them, but it'll harden them off, and you may want them soft tonight. I'd sooner be in the room. Failing that, go round after and hold something for them."
    versions:
      - when: [flag.laszlo_gone or flag.laszlo_shamed or flag.laszlo_words >= 3]
        say: "It's late for that, he's done what he's going to. Go round after him, and if one of them's drooping, hold something for them."
  fine_or_name:
    asked: ["I'm sorry that you took the blame for the soup", "Do you mind being barred from cooking?", "I should have paid the inspector", "You aren't unfit to prepare food", "i should have paid that fine. i'm ashamed i gave your name"]
    when: [chapter >= 4, flag.marcus_barred]
    hidden: true
    say: "It's only paper. I'd not been going to open a restaurant. It was a good day, and they can't bar that. I have stopped writing the recipe out."
  laszlo_lilies:
    asked: ["Does Laszlo send lilies out of spite?", "Did he know that she hated them?", "Why those flowers, every time?", "What did she do with his bouquets?"]
    when: [chapter >= 4]
    say: "Oh, he knew. I think it was the one way he'd found of being sure she thought of him. She carried them to the compost herself. She kept the cards, I noticed, or they never came out with the stalks."
    why: "Roses she'd have thanked him for and forgotten."
  old_day_today:
    asked: ["How are you bearing up with Laszlo here?", "Has his visit brought it all back?", "This must be a hard day for you", "You've been shaken since he arrived", "What has shaken you today?", "You looked stricken earlier", "Something has knocked you sideways", "Why the long face this morning?", "what had you upset this morning"]
    when: [chapter == 4]
    say: "It's turned things over that I'd thought were rotted down. I heard him cough in the yard this morning and I was thirty years old. I'll be all right by six."
    more: "It runs in families, a cough. I'd not heard that one for fifty years."

  felix_lunching_4:
    asked: ["Has anybody been lunching with Laszlo at the Crown?", "Were you the one in the booth with him?", "Did you know that Felix had been seeing his uncle?", "Who has been dining out with Laszlo?", "did you have lunch at the crown with him", "did you know felix was having lunches with him"]
    when: [chapter == 4]
    hidden: true
    say: "Not me. I'm in the Crown once a year, and I've not sat down with Laszlo since he needed directories. Who else has, I couldn't tell you. I don't see the square from here."
    versions:
      - when: [variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
        say: "It was Felix, and I'd no notion till it came out. I can't be hard on him. He's the only one of us who went and had his dinner with the boy."
  first_leaving_4:
    asked: ["How did Laszlo leave, when he was a boy?", "Do you remember the day that they went?", "Was he sent from that table once before?", "Did he say goodbye, at ten?", "what happened the first time he left that kitchen", "what happened the first time laszlo left that kitchen"]
    when: [chapter == 4]
    hidden: true
    say: "It was at night, and quick. He'd his best coat on over his pyjamas. Nobody had told him anything that was true. I was at the gate, and I never said a word to him."
    why: "I've asked myself. That's as far as I can go today."
  sore_about_lunch_4:
    asked: ["Are you vexed with me over the lunch?", "Have I done something to upset you today?", "You've been short with me since the goose", "Do you blame me for what happened at the table?", "are you upset with me about lunch", "why are you cross with me about lunch"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "Not over the lunch, no. You went in, which is more than I did. If I'm short it's the day, and you happen to be standing in it."
    versions:
      - when: [flag.laszlo_shamed]
        say: "I am, a bit. It was all true, and the children needed it. But he's been put out of that kitchen once already, and I'd hoped never to hear it again."
  born_over_forge_4:
    asked: ["Did Laszlo's people live above the forge?", "Was there once a way upstairs in the smithy?", "Why does he keep looking at that end wall?", "Where was Laszlo born?", "was he really born over the forge", "did there used to be stairs in the forge", "what's he want over the forge", "whats over the forge"]
    when: [chapter == 4]
    hidden: true
    say: "(He knocks out a pot that was empty.) They lodged on the premises. Things have been altered since, and I'd not like to say what was where. You might ask Bezalel what he saw, and Dex, and then come and watch me not tell you."
    versions:
      - when: [(flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
        say: "He was born up there, in the two rooms, with the hammers going. There was a stair up the end wall then. He used to come down it sitting."
  odile_felt_4:
    asked: ["Was Odile sorry about Laszlo?", "Did it weigh on her, losing that boy?", "Had she anything against him?", "Did she miss her nephew?", "did odile ever forgive him", "did odile feel guilty about him", "did she feel bad about it", "do you think she missed her son", "did she ever miss him"]
    when: [chapter == 4]
    say: "She'd nothing to forgive him for, he was ten. It was the other way about, and she knew it. She never said. But she'd go quiet in February, and she was never so rude as the day his lilies came."
    more: "I used to find a job at the far end, that day."
  ever_spoke_of_him_4:
    asked: ["Did Laszlo's name come up on the bench?", "Did she ever ask after him?", "What did Odile say about her nephew?", "In fifty years she must have mentioned him", "did odile ever talk about laszlo", "did she ever talk about laszlo"]
    when: [chapter == 4]
    say: "Not by name. She'd say, \"I see they're putting up more flats,\" and I'd say, \"So I hear.\" Then we'd sit a good while. That was about twice a year."
    more: "She knew how many storeys, mind. She always knew that."
  door_bricked_4:
    asked: ["Why was the old kitchen doorway blocked?", "Laszlo walked at a wall, expecting a door", "How long has that way out been shut?", "Where did the other kitchen door go?", "when was that kitchen door bricked up", "when was the kitchen door bricked up"]
    when: [chapter == 4]
    hidden: true
    say: "The year the gallery opened. It went out to the yard, and it's the way the men came in to dinner. She said it was for the draught. She'd kept looking up at it."
    more: "There is still a draught."
  face_him_4:
    asked: ["Won't you go and speak to Laszlo?", "He'd be glad if you said hello", "It isn't too late to talk to him", "Will you see him at the family meeting?", "will you speak to him on sunday", "i think you should go and talk to him before five", "you should just go and say hello to him, he's lonely", "would you talk to him for me"]
    when: [chapter == 4]
    say: "I know I should. I've been as far as the water butt twice. Not today, caretaker, and not Sunday, I shan't be there. It's been left so long that hello won't cover it."
    more: "Don't give up asking. It's only that I'm slow to take."
    versions:
      - when: [flag.laszlo_gone]
        say: "He's gone, and I let him. I'd got as far as the water butt. I shan't be there Sunday either. It's been left so long that hello won't cover it."
  secateurs_state_4:
    asked: ["Do your secateurs still cut?", "Has all that post ruined the blade?", "Can the edge be put right?", "Will you use them now?", "are the secateurs any good still"]
    when: [chapter >= 4]
    hidden: true
    say: "They'll come back. It's fifty years of gum, mostly, and Bezalel can put an edge on anything. I'm in no hurry to have it taken off. It's her gum."
    versions:
      - when: [at.secateurs == office]
        say: "I couldn't say. They're in the office yet, and I don't go in there. It's fifty years of envelope gum, mostly. Bezalel can put an edge on anything."
  bench_evenings_lost_4:
    asked: ["I'm sorry that the film crew took your bench", "You lost a week of six o'clocks", "I shouldn't have traded your evenings", "Did you mind standing in the greenhouse?", "im sorry you lost your evenings on the bench", "im sorry about your evenings on the bench", "im sorry i gave away your bench for the film"]
    when: [chapter >= 4, term.bench_film == agreed]
    hidden: true
    say: "Thank you. I did mind. I'd wash my hands and then have nowhere to take them. But Celeste said some true things, about the fourth evening, when they'd run out of film."
  otto_died_4:
    asked: ["How long has Otto been dead?", "Who was Otto?", "One of the names on that letter is in the churchyard", "Did you know Bea's brother?", "when did otto die", "what was otto like", "did you know otto"]
    when: [chapter >= 4]
    say: "A year last June. He was Bea's brother, a mild man, with a caravan. He never signed anything while he was alive without asking his wife, so I'd be surprised if he'd started."
  asked_to_lunch_4:
    asked: ["Would Odile have wanted Laszlo at her table?", "Suppose she'd asked for him at the end", "What would she mean by inviting him?", "Why lunch, of all things?", "why would she want laszlo asked to lunch"]
    when: [chapter == 4, variant.felix == messages, (secret.felix == confessed or secret.felix == exposed or came_clean.felix), not (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "If she ever said so, it'd be the nearest she got. He had his dinner in that kitchen every day till he was ten. She'd not say sorry, you see. She'd say there was plenty."
  bicycle_envelope_4:
    asked: ["What did you mean about Ines and a bicycle?", "What was she carrying up the tower?", "Why would Ines hide an envelope?", "Whose bicycle was it?", "what did ines do with the bicycle", "what do you think was in her envelope"]
    when: [chapter == 4, variant.ines == nurse]
    hidden: true
    say: "I never saw what it was she'd got. And the bicycle wasn't hers, it only used to lean by the kitchen step, in the summer, very early. I've said more than I meant. She never throws a paper out, so it'll be somewhere."
    versions:
      - when: [(secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
        say: "The bicycle was the nurse's, and I suppose what Ines hid was the bill. Ines never could throw a paper away. She can only put it somewhere uncomfortable."
  bad_man_4:
    asked: ["Is Laszlo wicked, do you think?", "What turned him so sour?", "He was a sweet child, and look at him now", "Is there any good left in him?", "do you think hes a bad man", "how did a nice little boy with a spoon turn into that", "is laszlo a bad man"]
    when: [chapter == 4]
    say: "He's not bad. He was moved at the wrong time of year, and nobody watered him in. They live, after that, but they go all to thorn. It's the same boy. He's still bringing things nobody asked for."
    more: "You can cut them hard back and they'll flower. But somebody's to get scratched."
  his_mother_4:
    asked: ["What do you remember of Laszlo's mother?", "What sort of woman brought him up?", "Is she still living?", "Did she get on with Odile?", "what was laszlos mother like", "Who was Tibor's wife?", "Did you know Laszlo's mother?", "What became of the boy's mum?", "Was Tibor married?", "who was laszlos mother"]
    when: [chapter >= 4]
    say: "A quiet woman, very clean, in a place where it couldn't be done. She'd call him from the top of the stair, and never have to twice. She's dead now, some years."
    versions:
      - when: [chapter >= 6]
        say: "A quiet woman, very clean, who lived over the forge and could never get a sheet dry without smuts. She went north too, and died before Tibor did."
        more: "I didn't know her as well as I might. I kept out of her way."
      - when: [not (flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
        say: "A quiet woman, very clean, in a place where it couldn't be done. She never had to call him twice. She's dead now, some years."
  friday_waiting_4:
    asked: ["Was Odile waiting for Celeste on the last day?", "Did she notice who hadn't come?", "Did she believe it about the trains?", "Was she hurt that Celeste was late?", "did she know celeste wasnt coming that friday"]
    when: [chapter >= 4]
    hidden: true
    say: "She knew whose turn it was. She asked the time a good deal. But she'd missed enough turns herself, and I don't think she held it against the girl. She was asleep by the time Celeste came."
    more: "I'd not pass on about her asking the time. Celeste's raked that over enough already."
  he_wept_4:
    asked: ["Did I do right to take Laszlo to it?", "He was in tears afterwards", "It shook him badly", "Should I have left the past alone?", "he cried in the yard you know", "he nearly cried up there", "was i right to take him up there"]
    when: [chapter >= 4, flag.laszlo_shown]
    hidden: true
    say: "You did right. It wanted doing fifty years ago, and by me. (He gets out his handkerchief, and only holds it.) Don't tell me if he cried. He never did when he went. He was being good."
    more: "I'd like to have had my hand on his shoulder. I'm glad there was a hand."
  halloran_news_4:
    asked: ["Had you any idea about Celeste's sponsor?", "Did you see the insurance deal coming?", "What do you think of her promising the hall?", "Did she confide in you about Halloran?", "did you know any of them had a deal with halloran"]
    when: [chapter == 4, variant.celeste == sponsor, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "I'd no idea. I knew she was carrying something, she'd gone so upright. She wanted to be the one who saved it, I expect. Her grandmother was a great one for deciding things for people."
  soup_recipe_4:
    asked: ["May I have your soup recipe?", "How do you make leek soup for two thousand?", "Do go on writing it down", "What went into the bell mould?", "would you finish writing out the soup recipe for me?", "what was in the soup", "what did you put in that soup"]
    when: [chapter >= 4, decision.fame == soup]
    hidden: true
    say: "Leeks, potatoes, and more butter than you'd tell Ines. Start it the night before. I'll write it out for you, if it's really wanted. You'll have to divide by five hundred."
    versions:
      - when: [flag.marcus_barred]
        say: "I'd put it away. But it says I'm not to prepare it, it doesn't say I can't spell it. I'll finish it for you. Leeks, mostly, and you'll have to divide by five hundred."
  soup_best_day_4:
    asked: ["Why did you love the open day so?", "You called it your best day since she went", "What was it like, feeding all those people?", "You looked happy with that ladle", "what made the soup day so good for you", "why was the soup day your best day", "what made the open day so good for you"]
    when: [chapter >= 4, decision.fame == soup]
    hidden: true
    say: "There was always a next bowl. I went from eight till dark and never once listened for her. And it smelt the same as eighty-eight, so when I did think, it was as if she was only round the other side."
    more: "I put a bowl by for her, about four. Somebody had it."
  what_she_ordered_4:
    asked: ["What did Odile choose from the seed list?", "Which things did she put rings round?", "Had she a favourite in the catalogue?", "Did her choices ever grow?", "what did she always order from it"]
    when: [chapter >= 4, played.seed_list]
    hidden: true
    say: "Melons. Every year, and a blue poppy that wants a mountain. I'd send for them, and they'd die, and she'd say I'd not believed in them. Then I'd put my leeks on the bottom of the form."
    more: "We did get a melon to set, the once. It made about a walnut, and she had it carved."
  bench_scar_4:
    asked: ["Is the bench recovering?", "Has the carving faded at all?", "How is the bench standing the winter?", "Can you still see Kev's name?", "is the bench starting to weather", "has the bench healed at all"]
    when: [chapter == 4]
    hidden: true
    say: "It's as it was, thank you. It goes a bit greyer every winter and so do I. I give it oil in the spring."
    versions:
      - when: [flag.bench_hurt]
        say: "It's gone from white to a sort of biscuit. Another two winters and he'll look as if he'd always been there. I sit so my coat's over him."
  bell_in_it_4:
    asked: ["Was the quarrel about Agnes?", "Has the cracked bell anything to do with Laszlo?", "Did the family split over that bell?", "Is the bell why they left?", "is the bell anything to do with it", "did laszlo have something to do with the cracked bell"]
    when: [chapter == 4]
    hidden: true
    say: "Not Agnes herself. She was cracked before any of it. It was more whether there'd ever be another. (He looks into the barrow.) That's more than I meant to say."
  what_dex_says_4:
    asked: ["What do the cousins tell you about me?", "Were you and Dex discussing me?", "Has anyone been complaining of me?", "I saw you two with your heads together", "what did dex say about me"]
    when: [chapter == 4]
    hidden: true
    say: "I don't carry things from one bed to another, that's how blight gets about. It's nothing you'd lose sleep over. They talk about you the way they do the weather, as if you'd always be there."
    more: "I'd take it as a compliment. Nobody's polite about what they lean on."
  knew_all_along_4:
    asked: ["You knew what he'd come for, didn't you?", "You could have saved me a day's guessing", "Why wouldn't you simply tell me?", "You've known for fifty years", "you knew all along didnt you"]
    when: [chapter == 4, flag.laszlo_guess == right]
    hidden: true
    say: "I knew as soon as I heard he'd a key. I couldn't tell you that without the next thing, and there's a thing after that. I've been not saying it all day, as plainly as I could."
    more: "I'd have said you could see it from the road. It wore me out a good deal."
  wireless_question_4:
    asked: ["Was that really on the wireless?", "What have you left unsaid?", "That question was about you, wasn't it?", "Who is it that you owe a word to?", "what is it you should have said years ago"]
    when: [chapter == 4, told.marcus.said_late, secret.marcus == hidden]
    hidden: true
    say: "(He winds some string.) It may not have been the wireless. It's a thing I said once, when I should have said the other. I'm working up to it, caretaker. Let me get the winter over."
    more: "It's a good wireless. It's had to take the blame for a lot."
  china_egg_4:
    asked: ["Why is Ines like a hen?", "Do you watch Ines in the mornings?", "What has an egg to do with it?", "What is she sitting on?", "you've been spying on ines at five in the morning?", "what do you mean a hen with a china egg"]
    when: [chapter == 4, variant.ines == nought, told.marcus.ines_at_dawn]
    hidden: true
    say: "I don't spy, I'm only up. You give a hen a china egg and she'll go back and back to look at it, and it never hatches and it never goes off. She loses condition. Somebody has to take it away."
  never_told_children_4:
    asked: ["Why do the cousins know nothing of the old days?", "Odile never spoke of the foundry to them", "They've grown up ignorant of their own family", "Why was it all kept from them?", "why did she never tell the children about the foundry days"]
    when: [chapter == 4]
    say: "She couldn't tell the good part without coming to the end of it. And they thought she was marvellous, you see. She'd not had that from her own four, and she didn't like to risk it."
    why: "It's a hard thing to be thought well of, late in life. You'll do a good deal to keep it."
  keep_dex_4:
    asked: ["What would make Dex stay?", "How do I keep Dex from bolting?", "I'm afraid that Dex will be on the next bus", "Is there a way to hold on to him?", "how do i get dex to stay", "how do i stop dex running off"]
    when: [chapter == 4]
    say: "Don't tie him, he'll only chafe. Give him something that wants doing tomorrow, and can't be done without him. And get one of the other three to say they'd miss him. They think he knows."
    why: "He's not going to anything, you see. He's only getting out of the way."
  his_ears_4:
    asked: ["What did you mean about his father's ears?", "Does Laszlo look like somebody?", "Whom does he remind you of?", "Is it the family likeness that upsets you?"]
    when: [chapter == 4]
    hidden: true
    say: "They stand out, and the light comes through. It's a small thing to be undone by. I'd been ready for the voice, and the walk, and I'd clean forgotten about the ears."
    more: "It was the low sun did it. On a dull day I'd have been all right."
  apron_smelt_4:
    asked: ["Did you know that Laszlo smelled the old apron?", "He went straight to that nail in the forge", "Why would an apron matter to him?", "Bezalel saw him with his face in the leather"]
    when: [chapter == 4, knows.his_fathers_apron]
    hidden: true
    say: "Did he? (He is some time with a knot.) And put it back, I hope. There's not much left in it now. Coke, and a bit of oil. So I'd imagine."
  price_named_4:
    asked: ["Was I wrong to make Laszlo drop the claim first?", "I told him that he could see it when he withdraws", "I named him a price", "He said that I'd been well trained"]
    when: [chapter >= 4, flag.laszlo_held_to_ransom]
    hidden: true
    say: "It's what she'd have done, and that's not always a recommendation. It was his before there was any claim. You can't sell a man his own, caretaker. He only remembers that you tried."
    why: "He'll pay, I don't doubt. And then he'll have been right about us, all this while."
  guessed_wrong_4:
    asked: ["I got Laszlo's riddle wrong", "I've wasted my one guess", "I couldn't work out what he came for", "Will there be another chance with him?", "i think i guessed wrong about what he came for"]
    when: [chapter == 4, flag.laszlo_guess == wrong]
    hidden: true
    say: "Well, I wasn't much help. He'll have been sorry, whatever he said; he always hid where you'd find him. It's kept fifty years. It'll keep a bit longer."
  keep_felix_out_4:
    asked: ["Should Felix be kept away from the talks?", "Celeste doesn't trust Felix with Laszlo", "Would Felix give the place away?", "Is it cruel to leave Felix outside the door?"]
    when: [chapter == 4]
    say: "It's the one thing he's good for, and he knows it. He might give a bit too much. But somebody in this family's going to have to, and none of the others has the knack."
  ines_first_wages_4:
    asked: ["Should Ines give up her wages for the pay-off?", "There's a line in the budget for a bookkeeper", "Dex wants the money found from salaries", "Ines would work on for nothing"]
    when: [chapter == 4]
    say: "She'd say yes, that's the trouble. It's always the one that doesn't complain gets picked from. Two years she's had nothing. I'd look under every other pot first."
  messages_doubt_4:
    asked: ["Do you believe in those deathbed messages?", "Was it like Odile to send loving words?", "Had she the breath for all that Felix reported?", "Did she truly leave something for each cousin?", "did odile really leave messages for the four of them"]
    when: [chapter >= 3, variant.felix == messages, not (came_clean.felix or secret.felix == exposed), chapter >= 4 or secret.felix != hidden]
    hidden: true
    say: "I wasn't in the room. He was in there two minutes, and she'd breath for about five words. I'm no hand at sums, and they've all been the better for it. It's Felix you should ask, by himself."

  left_out_of_will_4:
    asked: ["Why did Odile leave Laszlo nothing?", "Shouldn't her nephew have had a legacy?", "Did she forget him when she saw Mr Pell?", "Not even a keepsake for him?", "why wasnt he in the will"]
    when: [chapter == 4]
    say: "She'd not forgotten him. But to leave him anything she'd have had to say what it was for. Four hundred pages, and she couldn't find the one line. I think she hoped the children would do it for her."
    why: "It would have been going first, even dead."
  six_oclock_back_4:
    asked: ["Have the film people given up the bench?", "Are you sitting out in the evenings again?", "Is your hour your own now?", "Has the crew gone from the garden?", "have you got your six oclock back"]
    when: [chapter == 4, term.bench_film == agreed]
    hidden: true
    say: "I have, thank you. They'd only the week. It's dark by six now, so I sit and listen to it. They left a bit of tape on her end, to show Celeste where, and I've not liked to pull it off."
  say_sorry_to_him_4:
    asked: ["Ought I to beg Laszlo's pardon?", "How can I mend what I did at lunch?", "Would he listen if I went after him?", "Is there still time to put it right with him?", "should i go and apologise to him", "is it too late to tell him i'm sorry", "how can i make it up to him before five"]
    when: [chapter == 4, flag.laszlo_shamed]
    hidden: true
    say: "I would. He's only in the square, and he goes at five. Don't explain, and don't take it back, it was true. Just go and stand by him. It's more than anybody did last time."
    versions:
      - when: [flag.laszlo_gone]
        say: "He's gone, for today. But he's only a mile off, and he'll be back, he's left his roasting tin. It's not too late for a good while yet. It's thinking it is that does the harm. I'd know."
  learned_to_cook_4:
    asked: ["Who taught Laszlo to cook?", "How is he so good in a kitchen?", "Is that a family recipe, the goose?", "Did he get it from his mother?", "where did he learn to cook a goose like that"]
    when: [chapter == 4]
    say: "I couldn't say, he was ten when I last saw him eat. He did use to stand by that range and watch, with his chin on the rail. And he lives alone. You either get good or you get like me."
    more: "He was let stir, Sundays. He took it very seriously."
  at_the_funeral_4:
    asked: ["Was Laszlo at the church?", "Did he see her buried?", "Why did he stay outside at the service?", "Did he pay his respects?", "did laszlo come to the funeral"]
    when: [chapter >= 4]
    say: "He got as far as the car park, and sat there with the wipers going. I saw him from the porch. I'd an umbrella, too. It was about thirty yards."
    why: "I expect he was waiting to be fetched. It runs in the family."
  wont_be_pitied_4:
    asked: ["How do you help a proud person?", "What can be done for somebody who hates sympathy?", "Celeste won't accept a kindness", "How did you manage it with Odile?", "how do i help someone who wont be pitied", "how do you help someone who cant bear pity", "how do i help celeste"]
    when: [chapter == 4]
    say: "You ask them for something. I did it with her for fifty years. If she was low I'd go and be stupid about a rose, and she'd come out to put me right. And anything you give, leave it about, and be cross when it's taken."
    more: "It'd take with Celeste, I should think. Only keep your head straight on your neck."
  secateurs_back_4:
    asked: ["Here's to having your secateurs home", "I fetched those cutters from the office for you", "Are you glad to have her snips again?", "I rescued them from her desk", "i finally got her secateurs for you"]
    when: [chapter == 4, at.secateurs != office, at.secateurs != player]
    hidden: true
    say: "That was good of you. I couldn't have gone in there myself. They've not cut a stem in years, only envelopes, and I find I don't mind the gum."
  tooth_out_4:
    asked: ["Who made you cross your heart?", "Was the child with the missing tooth Laszlo?", "When did you give that promise?", "What would release you from it?", "was it laszlo who had the tooth out", "how old were you when you crossed your heart", "if he let you off the promise would you tell me"]
    when: [chapter == 4, variant.laszlo_left == tin, flag.marcus_would_not_say or flag.laszlo_guess == right or told.marcus.anything_buried]
    hidden: true
    say: "I was thirty, and he was a good deal less, and that's arithmetic, not telling. I'll not say who. If he let me off I'd tell you and be glad to, but it'd have to be him, and he'd have to be asked."
    versions:
      - when: [flag.laszlo_guess == right]
        say: "It was Laszlo, since you've got there by yourself. He was ten and I was thirty, and he made me spit. He's still not let me off, so I've not told you."
  small_steps_4:
    asked: ["Why would Laszlo count paces across the yard?", "Where do those short strides end up?", "Is it a cash tin that he's after?", "Was he following a boy's directions?", "he was counting tiny steps from the forge door. a childs steps?", "is it a money box", "whats sixty four little steps from the forge door"]
    when: [chapter == 4, variant.laszlo_left == tin, knows.his_fathers_apron or flag.laszlo_guess == right]
    hidden: true
    say: "(He looks hard at one corner of the garden, and then at the sky.) I'd not know about that. I'll only say that if a small boy paced a thing out, a grown man would have to go very short to come to the same place."
    versions:
      - when: [flag.laszlo_guess == right]
        say: "Sixty-four, on those legs, brings you to the corner I don't dig. It's a red cash tin, and it's quite dry. I've not said that. You knew it already, and I only agreed."
  did_he_dig_4:
    asked: ["Has Laszlo had his spade in the garden?", "Did he find what he was looking for?", "Is that corner still undisturbed?", "Did he take anything away?", "did he dig anything up before he left"]
    when: [chapter == 4, variant.laszlo_left == tin]
    hidden: true
    say: "Nothing's been lifted. I'd know, I've been looking at it all day through the beans. He'd not do it without somebody took him. It's no good finding a thing by yourself."
    versions:
      - when: [flag.laszlo_guess != right]
        say: "Nobody's had a spade in here but me. I don't know why he would. (He takes some care not to look at one corner.) It's poor soil, a lot of it."
      - when: [flag.laszlo_shown]
        say: "He had it up, and looked, and put it back as it was. He firmed it with his hands. I never taught him that."
  one_fewer_4:
    asked: ["Who stopped inviting Laszlo at Christmas?", "When was his place taken off the table?", "Was it Odile's decision to drop him?", "How did he come to be left out every year?", "who decided to lay one fewer that christmas", "why did she stop having him for christmas"]
    when: [chapter == 4]
    say: "Nobody decided. They'd gone away, and that first Christmas nobody liked to write, so she laid for who was there. Then it was what we'd done last year. It'd be easier to forgive if somebody had meant it."
    more: "She got the extra chair out, a year or two. She stood the cards on it."
  asked_at_end_4:
    asked: ["Did Odile speak of Laszlo when she was dying?", "Had she any last word for her nephew?", "Did she want him fetched?", "Was he on her mind that final week?", "did she ever ask for laszlo at the end", "was there a message for laszlo at the end"]
    when: [chapter == 4]
    say: "Not to me. I wasn't in the room for all of it. I listened for it, that last week, and I didn't like to be the one to start. So there were two of us."
    more: "She'd look at the door, and I'd look at her, and one of us would mention the range."
    versions:
      - when: [variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
        say: "She did, it turns out, and it was Felix she said it to. Somebody was to ask him to lunch. Not a word to me. She'd have known I wouldn't go."
  who_wrote_in_4:
    asked: ["Who complained to the county about your soup?", "Was Laszlo behind the inspector?", "Do you know who informed on us?", "That letter about the bell mould", "was it laszlo who reported you"]
    when: [chapter == 4, decision.fame == soup, hour >= 9]
    hidden: true
    say: "I couldn't say. It came on paper you could kneel on, I'm told, and I only know the one person who'd think that was called for. If it was him, I expect it's that he'd heard there was soup and nobody asked him."
  did_he_write_4:
    asked: ["Did Laszlo ever send Odile a letter?", "Was there any post between them?", "Did he try to keep in touch?", "Not even a card, in all those years?", "did he write to her"]
    when: [chapter == 4]
    say: "There were the lilies, and a card with them, with just his name. That's all I ever saw. She'd turn it over, every time, to see if there was anything on the back."
    more: "She held one up to the window, once. She said she was looking at the quality."
  stone_words_4:
    asked: ["What's to be carved on Odile's headstone?", "Has an epitaph been chosen?", "What would you put over her?", "Did she say what inscription she wanted?", "what will her stone say"]
    when: [chapter >= 4]
    say: "It's not settled; it wants four votes. I'd put her name and the dates and leave it. Anything more and she'd only want to correct it."
    more: "I did think of \"It's resting.\" But that's between us."
  fed_crowd_4:
    asked: ["Was the open day your first go at catering?", "Where did you learn to cook for thousands?", "Did you make the soup in eighty-eight too?", "How did you know the quantities?", "had you fed a crowd like that before"]
    when: [chapter >= 4, decision.fame == soup]
    hidden: true
    say: "Just the once, in eighty-eight, when she had the town in. Same leeks, near enough. She did the shouting and I did the stirring. It's not a thing you forget, it's mostly not stopping."
  kept_my_name_4:
    asked: ["I'd not have handed you to the inspector", "The fine was worth it to keep you cooking", "Nobody was going to bar you while I was there", "I was glad to pay for you", "i'd never have given him your name", "i wasnt going to let them ban you from making soup", "i wasnt going to give them your name"]
    when: [chapter >= 4, chose.fame_inspector.name == fine]
    hidden: true
    say: "No. I see that now. I'd got my cap half off. It's a great deal of money, caretaker, and nobody's ever spent it on me before. I've put in another row of leeks. I didn't know how else to say it."
  soup_praise_4:
    asked: ["Your soup was delicious", "I've never tasted better leek and potato", "Everybody's still talking about your cooking", "You did us proud with that ladle", "that was really good soup"]
    when: [chapter >= 4, decision.fame == soup]
    hidden: true
    say: "Was it? I never got any. It's the size of the pot, I think, it can't help getting to know itself. Thank you. I'll tell the leeks."
  grew_up_here_4:
    asked: ["Was this place Laszlo's home?", "Did he spend his childhood at the foundry?", "Was he born on the premises?", "How long did he live here?", "did laszlo grow up here", "did he use to live here", "did he grow up in this house"]
    when: [chapter == 4]
    say: "He did, till he was ten. His people lodged on the premises, and he had his dinner in that kitchen every day. He knew it better than the four of them do. They only had Julys."
    more: "I'd not like to say what was where. It's been altered."
  win_oduya_4:
    asked: ["How can we make peace with the bakery?", "Was I wrong about Mrs Oduya's bill?", "What would bring your landlady round?", "Is she lost to us?", "should i have paid for the buns", "how do i get mrs oduya back on our side"]
    when: [chapter == 4, decision.fame == shut_gate]
    hidden: true
    say: "I'd pay her, but it's not my money. Go in when there's a queue, and say you're sorry where they can hear, and buy something plain. She's never kept anything past a day or two. It's the trade."
    versions:
      - when: [chose.fame_buns.account == silence]
        say: "She's been paid, so that's made. It was Felix's own cheque, mind. I'd see about making it up with him."
      - when: [chose.fame_buns.account == pay]
        say: "You paid, and you did right. She's on our side as much as she's on anybody's. I'd a whole bun on the step, the right shape."
  keep_a_bargain_4:
    asked: ["Would Laszlo honour an agreement?", "Is his word any good?", "If we settle, will he stick to it?", "Can one do business with him?", "can he be trusted to keep a deal"]
    when: [chapter == 4]
    say: "I think he'd keep it to the letter, and then look for another letter. He was a great one for promises, as a boy. It's other people's not being kept that he's never got over."
    why: "He was told he'd be coming back, I think, and he took it as a promise."
  trellis_kind_4:
    asked: ["I didn't mind hiding you from Laszlo", "You needn't be ashamed of dodging him", "I'll walk in front of you any time", "Nobody thinks you a coward", "there's no shame in the trellis, i was glad to do it"]
    when: [chapter == 4]
    hidden: true
    say: "That's good of you. There's some shame in it, I'd not like it all taken off. Eighty years old, and keeping behind things. But I know where to come for a hedge."
  spoken_up_4:
    asked: ["Do you blame yourself about Laszlo?", "Is something on your conscience?", "Could you have stopped them going?", "Should you have said something at the time?", "do you wish you'd spoken up for him back then", "do you feel guilty about something"]
    when: [chapter == 4]
    say: "I do, yes. Most days, about five in the morning. There was a time to say something, and I said something else. I can't give you more than that today, caretaker. It's got long roots."
    more: "He was only ten. Whoever's fault it was, it wasn't his."
    versions:
      - when: [mood.marcus == cautious]
        say: "That's my own affair, and I'm seeing to it."
  celeste_like_uncle_4:
    asked: ["Does Celeste take after Laszlo?", "Will she end up as he has?", "Do you see him in her?", "Are those two alike?", "is celeste really like him"]
    when: [chapter == 4]
    say: "They've the same hands, and they both come in as if there'd been a drum. It's the same seed. But he was left out all winter and she's not been. She'll be all right, so long as somebody tells her so, with the others listening."
  knows_felix_4:
    asked: ["How does Laszlo know so much about Felix?", "He had the boy's tastes off by heart", "Have those two met somewhere?", "Who told him about the sprouts?", "how does he know felix so well"]
    when: [chapter == 4]
    say: "I couldn't say. I wasn't at the table, and I don't go about. He always was a noticing child, and Felix isn't hard to get to know; you've only to sit opposite. I'd ask Felix, somewhere quiet."
    versions:
      - when: [variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
        say: "Three lunches at the Crown, we know now. He comes up easy, Felix. You'd have all of him in three, and some to take home."
  ines_self_forgive_4:
    asked: ["How can Ines be helped to go easier on herself?", "She punishes herself so", "What do you say to somebody who can't bear being wrong?", "Will she ever let herself off?", "how do i get ines to forgive herself"]
    when: [chapter == 4]
    say: "I don't think you can do it for her. Don't tell her it's nothing; she's measured it. She'll need to say it out, whatever it is, and see that the others still turn up next morning. I'm not the best one to ask."
    more: "It might do her good to see somebody else tread on a seedling, and live."
  garden_then_4:
    asked: ["Has the garden changed since Laszlo's day?", "Would he recognise the old layout?", "What was here before your beds?", "Have the paths been altered?", "has the garden been moved around since he was small"]
    when: [chapter == 4]
    say: "It was only yard then, and nettles, and a heap of old moulds. I made the garden the year they went. But the wall's where it was, and the well, and I've been careful about corners."
    more: "He'd know where he was, if he shut his eyes and went by the well."
  ever_wrong_4:
    asked: ["Did Odile ever make a real mistake?", "Was she always in the right?", "What did she get wrong?", "Did she ever admit a fault?", "was odile ever wrong about anything"]
    when: [chapter == 4]
    say: "Melons, every year. And one big thing, where she was right, and went about it so that it'd have been better to be wrong. She knew. She never said so, she only got ruder."
    more: "Not today, caretaker. Not with him about."
  greenhouse_company_4:
    asked: ["Does Felix have company among your pots?", "Who visits him behind the glass?", "Is he keeping assignations in the garden?", "Have you seen him with anybody down there?", "has felix been meeting someone in the greenhouse"]
    when: [chapter == 4]
    say: "Only the wren. He comes to get away from people; it's the one place I've seen him with his face off. If he's meeting anybody, it's not on my ground."
  barrow_news_4:
    asked: ["What news have you given the wheelbarrow today?", "What were you muttering to it?", "Does the barrow know about Laszlo?", "I heard you confiding in your barrow", "what were you telling the wheelbarrow", "what have you been telling the wheelbarrow"]
    when: [chapter == 4]
    say: "That he's here, and that he's got stout, and that I've not been across. It took it quietly. It's too young to remember him, it only came in eighty-one."
  goose_smell_4:
    asked: ["Did the smell of the goose reach the garden?", "Weren't you tempted indoors?", "Shall I bring you out a plate?", "There may be a wing left for you"]
    when: [chapter == 4]
    say: "It came over the wall as soon as it was in, and I'll own I stopped hoeing. But I'd not like to eat his dinner behind his back. If I have any, it ought to be from him, and I'd have to say thank you."
  unanswered_letter_4:
    asked: ["What if they never reply to the lawyer?", "Would it be kinder to say nothing?", "Could they just let the claim lie?", "Is no answer an answer?"]
    when: [chapter == 4]
    say: "That's the one I'd beg them not to. Fight him, if they must; it's a sort of attention. He's had no answer from this house for fifty years, and you can see what it's grown into."
    why: "If you're shouted at, you do know the envelope's been opened. It's something come up."
  scaffold_view_4:
    asked: ["Should Dex's scaffold money go to Mr Pell?", "Is the boy safe on a ladder all winter?", "They may raid the roof fund for the lawyer", "Can the valley wait?"]
    when: [chapter == 4]
    say: "I'd not. It's forty foot, and there's a frost coming, my knee's had it since Tuesday. He'll say he can manage, and I'll be stood at the bottom all January with my heart in my cap."
  sign_for_books_4:
    asked: ["Should I sign to say that the muddle was mine?", "Is it right to take the blame for Ines?", "Would a false statement do any harm?", "I could put my name to the accounts"]
    when: [chapter == 4]
    say: "It's a kind thought, and I'd leave it a thought. She'd have to look at you every day after. You can't carry a thing for somebody by saying it's yours; they only have the two to carry."
