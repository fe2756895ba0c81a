# Small things that Marcus can be asked about what happens in and before chapter 4.

conversation:
  tin_kept_dry:
    asked: ["Why have you kept that promise so long?", "Was it Laszlo that you crossed your heart to?", "You've been looking after his tin", "He saw the new compost bag", "why did you keep his tin dry for fifty years", "he knows you changed the wrapping", "why have you kept laszlo's tin dry for fifty years", "he knows you've been changing the wrapping", "thats a long time to keep a promise to a child", "was the child with the tooth out laszlo"]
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
    asked: ["Why did Laszlo's family leave the foundry?", "Did Odile turn them out?", "Who was to blame for their going?", "What happened here in seventy-four?", "why were they sent away", "what happened the year laszlo was ten", "why did his family have to leave", "why did his family have to leave when he was ten", "was it odiles fault", "did odile send them away"]
    when: [chapter == 4]
    say: "The foundry shut, and they went. Nobody turned them out, and nobody stopped them. It wasn't all her doing, I'll say that much. The rest I can't do today, not with those ears about the place."
    why: "Because I come into it."
  never_fetched:
    asked: ["Why did nobody get in touch with Laszlo?", "Couldn't Odile have picked up the telephone?", "He was owed a knock on the door", "Fifty years, and no one went after him", "why did nobody go and fetch him back", "why did nobody go and fetch the boy back", "why did she never ring him", "why didnt odile ever call him"]
    when: [chapter == 4]
    say: "She couldn't go first. She never could, not through a door. And I told myself it wasn't my place. You leave it a month, and then it wants explaining, and the explaining gets bigger than the going."
    more: "He's right to be sore. He was ten, and he'd done nothing."
  whose_son:
    asked: ["Tell me about Laszlo's father", "What was his dad's name?", "What work did his father do?", "Whose ears has he got?", "who was laszlos father", "what did laszlo's father do", "who was his father"]
    when: [chapter == 4]
    say: "(He ties in something that is already tied.) He was in the foundry. He was very good at it. I knew him, yes. I'd as soon not say his name today, caretaker, I've the beans to get through."
    why: "I've not said it out of doors for a good while."
    versions:
      - when: [secret.marcus == confessed or secret.marcus == exposed]
        say: "Tibor. You'll have worked that out. He was the last real founder here, and the boy has his ears and none of his ease."
  family_tree:
    asked: ["Where does Laszlo come in the family?", "Is he Odile's son, or her brother?", "Was Odile his mother?", "How is he her nephew?", "how is laszlo related to odile exactly", "is he odiles brother or what, im confused about the family tree", "what went wrong between laszlo and his mother"]
    when: [chapter == 4]
    say: "He's her nephew, not her son nor her brother. His own mother's dead, and they never had a cross word that I heard. As to how he's a nephew, it's in the usual way. Is that a slug?"
  man_who_sang:
    asked: ["Who used to sing at the kitchen table?", "Did Odile really throw bread?", "Were those noon dinners happy?", "Did you envy Laszlo's father?", "who was the man who sang at lunch while she threw bread", "was she happy when she threw bread at that man", "Were you ever jealous of the man who sang?"]
    when: [chapter >= 4, flag.laszlo_drawn_out]
    hidden: true
    say: "He remembers that? That was his father. Flat as a path, and she'd a good arm. They were both as happy as I ever saw them. I wasn't jealous. I used to pick up the bread."
    more: "I'd not thought of it for a week or more."
  anything_buried:
    asked: ["Is anything hidden under your beds?", "Why is one corner never dug?", "Would I find treasure with a spade?", "What's under the soil here?", "Is anything else buried in this garden?", "whats buried in the garden", "is something buried in the garden", "whats buried in the corner you dont dig", "is there something buried in the garden"]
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
    asked: ["You can come out from behind the beans", "Was that you in the greenhouse?", "Is the coast clear yet?", "How long will you stay out of sight?", "why did you hide in the greenhouse", "you can come out now, he's gone"]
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
  unopened_catalogue:
    asked: ["Why haven't you opened the seed list?", "The catalogue came addressed to her", "Will you order seeds this year?", "Shall we go through it together?", "are you going to open the seed catalogue"]
    when: [chapter >= 4, played.seed_list]
    hidden: true
    say: "Not just yet. It's got her name on the wrapper. She had first go, always, and put rings round all the things that wouldn't grow here. I don't know what I want till I've been told wrong."
  left_alone:
    asked: ["I'm sorry that I've neglected you", "I've left you on your own too much", "You've had nobody but the barrow", "I ought to visit the garden more", "sorry i left you with only the wheelbarrow to talk to"]
    when: [chapter == 4]
    hidden: true
    say: "You've had four of them and an uncle. I did look up once or twice, when the gate went. But you're here now, and the barrow's glad of the rest."
  missed_lunch:
    asked: ["Why didn't you come in for lunch?", "There was a place for you at the table", "You missed the goose", "Did you get anything to eat?", "why weren't you at the goose lunch", "why werent you at lunch"]
    when: [chapter == 4, played.laszlos_lunch]
    say: "I'd my sandwich. I've seen him at that table before, you see, when his feet didn't reach. I didn't think I could pass him the potatoes and say nothing, and I didn't think I could say anything."
  her_real_message:
    asked: ["Why did Odile want Laszlo invited?", "What did she mean by her five words?", "She asked for him at the end", "Was that her way of saying sorry?", "why do you think she wanted him asked to lunch"]
    when: [chapter >= 4, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "It's as near as she could get. \"Somebody\", you notice. Fifty years, and five words left, and she still couldn't go first. But she'd been thinking of it the whole time. I used to hear her not saying it."
  doubted_felix:
    asked: ["Did you see through Felix's messages?", "Had you doubts about what Felix brought out?", "Why didn't you expose Felix?", "Did those messages sound like her?", "did you guess felix had made up the messages"]
    when: [chapter >= 4, variant.felix == messages, (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "I'd wondered. He was in there two minutes, and she'd breath for about five words. But they all looked so much better for it. I don't pull a thing up because it's seeded itself."
  knew_of_nurse:
    asked: ["Did somebody else sit with Odile at night?", "Did you ever meet a nurse here?", "Who came through the garden on a bicycle?", "Were you in on the nursing?", "did you ever let a nurse in by the garden door", "did you know about the night nurse"]
    when: [chapter == 4, variant.ines == nurse]
    hidden: true
    say: "(He looks at a leek.) I come at five, and I see what's leaving. I'd not like to say more than that. It's for Ines to tell you about the nights."
    versions:
      - when: [(secret.ines == confessed or secret.ines == exposed or came_clean.ines)]
        say: "I knew there was a nurse, from July. She'd be wheeling her bicycle out as I came in, and we'd nod. I never knew who paid, and I took care not to wonder."
  heavy_secrets:
    asked: ["Everybody's confidences are a weight on me", "I know too much about the four of them", "How do you bear keeping things quiet?", "I'm tired of holding my tongue", "i'm keeping so many secrets and it's wearing me out"]
    when: [chapter >= 4]
    say: "They do get heavy. It's not the weight so much as never changing hands. Don't tell me, but sit a minute. And get them to tell their own, soon. I kept one too long, and it's no good to anybody now."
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
  tower_lodger:
    asked: ["Did you know where Celeste has been sleeping?", "Had you noticed Celeste at dawn?", "Celeste has been living up the tower", "Who washes at your garden tap?", "did you know celeste sleeps in the tower"]
    when: [chapter == 4, variant.celeste == sacked, (secret.celeste == confessed or secret.celeste == exposed or came_clean.celeste)]
    hidden: true
    say: "I knew somebody was using the garden tap before it was light, and leaving very good soap. I didn't enquire. I lagged the pipe."
  dangerous_or_sad:
    asked: ["Is Laszlo a real threat?", "Should we fear him or pity him?", "Is he wicked, or only unhappy?", "Would he really go through with it?", "is he dangerous or just sad"]
    when: [chapter == 4]
    say: "Both, I'd think. He's sad with a solicitor. He'd pull the whole place down to get somebody to ask him why, and he'd be sorrier than anyone after. It'd still be down."
  shut_rooms:
    asked: ["Are there any closed-up rooms in this place?", "Did Laszlo live here once?", "Who had the rooms over the forge?", "Has part of the building been sealed off?", "is there a bricked up room here", "did he live here as a kid"]
    when: [chapter == 4]
    hidden: true
    say: "It's an old place, and there's bits that aren't used. The boy's people lodged here, till he was ten. I'd not go knocking on walls. Bricks are more Bezalel's line."
    versions:
      - when: [(flag.laszlo_guess == right or chose.laszlos_lunch.naming == not_room)]
        say: "They'd the two rooms over the forge, till he was ten. It was warm, and everything tasted of coke. Nobody's lived there since. As for anywhere else, bricks are more Bezalel's line."
  bed_made:
    asked: ["Who made up the little bed?", "Did Odile go up there after they left?", "The child's bed had hospital corners", "Why was his blanket still on?", "who made the bed up there"]
    when: [chapter >= 4, variant.laszlo_left == room, flag.laszlo_shown]
    hidden: true
    say: "She did. The week after. She went up with clean sheets, and came down without, and said, \"In case.\" Then she wanted the stair out. I think it was so she'd stop going to look."
    more: "She never made her own, you know."
  stair_out:
    asked: ["Who took down the forge stair?", "Are your cold frames made of stair treads?", "Why did she want it down?", "Where did that pitch pine come from?", "who took the stairs out of the forge"]
    when: [chapter == 4, variant.laszlo_left == room, flag.marcus_would_not_say or flag.laszlo_guess == right]
    hidden: true
    say: "I've said I'll not say. It's good timber, and it was going spare, and it's worn in the middle. You can make of that what you like."
    versions:
      - when: [flag.laszlo_guess == right]
        say: "I did. She wanted it down, and I'd not have anyone else do it. Thirteen treads. They're my cold frames now; I didn't like to burn what he'd run up and down."
        why: "She could see it from the yard."
  secateurs_post:
    asked: ["Did Odile open envelopes with your secateurs?", "What did she want with garden shears indoors?", "Did she blunt your secateurs?", "Why not buy her a paper knife?", "did she really open letters with the secateurs", "did she really open her post with the secateurs", "what did she use your secateurs for", "what did she do with the clippers"]
    when: [chapter >= 4]
    say: "Every morning for fifty years. She took the top off like a dead rose, and often the top line with it. It ruins the edge. I gave her a paper knife once, and she used it for dibbing."
  she_would_fight:
    asked: ["How would Odile have answered the claim?", "Would she have sued or settled?", "What would Odile do about Laszlo today?", "What would she want done about the relatives?", "would she have fought them or talked", "would she want us to fight or settle"]
    when: [chapter == 4]
    say: "She'd have fought, and won, and been wretched on the bench for a year. What she'd have done and what she'd want aren't the same. I think she'd want somebody to do what she couldn't, and ask him in."
  only_these_four:
    asked: ["Why were the other children never here in July?", "Did the coast cousins ever stay?", "Why did she have only her grandchildren?", "Was Laszlo never asked for the summer?", "why did only these four come for the summers"]
    when: [chapter >= 4]
    say: "They were hers, and their parents put them on the bus. The coast lot had the sea. And if she'd asked some of the family she'd have had to not ask one, so she kept it to grandchildren, and called it a rule."
  spoon_barrow:
    asked: ["Did Laszlo help you in the yard when he was small?", "What was the spoon for?", "He used to follow your barrow", "Were you fond of that little boy?"]
    when: [chapter >= 4]
    hidden: true
    say: "He'd a dessert spoon, and whatever I was shifting, he'd bring a spoonful. Sand, coke, snow. He'd wait to be thanked each trip. I was very fond of him. I don't suppose he's changed much."
  lock_out:
    asked: ["Would you mind a new lock on the gate?", "You'd have to ring to be let in", "Could you manage without a gate key?", "Dex wants keys for owners only"]
    when: [chapter == 4]
    say: "It's their gate. I'd not like to ring at five, so I'd wait till somebody was up. It's only two hours. I've let myself in for fifty years, and I dare say it's a habit one can get out of."
  grave_barred:
    asked: ["Should Laszlo be allowed at her graveside?", "Celeste would ban him from the stone-setting", "Would Odile want him kept away?", "May he come to the churchyard?"]
    when: [chapter == 4]
    say: "Don't do that, caretaker. Whatever else it costs. That's been done to him once, and I stood by. He's only ever got as far as the car park."
  coats_view:
    asked: ["Should the aunts be sent her coats?", "Would a keepsake soften the letter?", "Why does Celeste cling to the coats?", "Who ought to have Odile's clothes?"]
    when: [chapter == 4]
    say: "The aunts would be pleased for an afternoon. Celeste goes and stands in among them; I've seen her come out. I'd not dig up one thing to fill a gap somewhere else."
  paying_view:
    asked: ["Is it wise to pay Gerald and the twins?", "Would cheques settle it?", "What about buying off the rest?", "Should we leave Laszlo on his own?"]
    when: [chapter == 4]
    say: "It'd thin them out. But it's the ones that push who'd get it, and the aunts will notice. And then there's only Laszlo, by himself again. I've seen how he does, by himself."
  shamed_him:
    asked: ["Do you think that I was hard on Laszlo?", "I'm sorry I shamed him at lunch", "He went out by the wrong door", "I told the table about Otto"]
    when: [chapter >= 4, flag.laszlo_shamed]
    hidden: true
    say: "I heard. It was all true, I expect. That door he tried was the way to the yard, when he was small. I'd have liked him to get through one dinner here."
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
    asked: ["I told Laszlo that somebody should have come for him", "Was I disloyal to Odile?", "I took his part against her", "Do you mind what I said to him?"]
    when: [chapter >= 4, flag.told_laszlo_he_was_owed]
    hidden: true
    say: "I minded, when I heard. Then I went and hoed something, and it was still true. She'd have said the same, if it had been anybody else that did it."
  knife_drawer:
    asked: ["How did Laszlo know his way round the kitchen?", "He went straight to the carving knife", "Did he eat at that table as a boy?", "Has nothing been moved in fifty years?"]
    when: [chapter == 4, played.laszlos_lunch]
    say: "It's been in that drawer since before he was born. He had his dinner there every day, on two directories. She never moved a thing in that kitchen, after. I used to think it was laziness."
  dex_and_van:
    asked: ["Will Dex fall for the van?", "What should I say to Dex about Laszlo's offer?", "Could a van tempt the lad away?", "How did he know what Dex wanted?"]
    when: [chapter == 4]
    say: "He might sit in it. I'd not tell him he can't go, he only hears the last word. It's the other three he wants to hear from, and they think he knows."
  cards_where:
    asked: ["Did the aunts ever tell Odile what they wanted?", "Where did she keep the family's letters?", "Do all eleven really want a share?", "This doesn't sound like Bea"]
    when: [chapter == 4, not knows.aunts_letters]
    say: "She asked them all outright, last Christmas, and they answered on robins. She'd not have thrown those out. Felix does the post; he'd know where she put them."
  felix_spoke:
    asked: ["Did you hear that Felix spoke his mind?", "Felix told Laszlo what he thought", "Was I right to make Felix answer?", "He called it a rotten letter"]
    when: [chapter >= 4, chose.laszlos_lunch.carving == answer]
    hidden: true
    say: "It came over the wall. I've waited twenty-nine years to see what colour he'd come up. He'll droop a bit now, they do when they're moved. Keep him watered."
  warn_them:
    asked: ["Should I warn the cousins about Laszlo?", "Is it better to sit in on his talks?", "How do I undo what he says to them?", "Can I protect them from him?"]
    when: [chapter == 4]
    say: "You can warn them, but it'll harden them off, and you may want them soft tonight. I'd sooner be in the room. Failing that, go round after and hold something for them."
  fine_or_name:
    asked: ["I'm sorry that you took the blame for the soup", "Do you mind being barred from cooking?", "I should have paid the inspector", "You aren't unfit to prepare food"]
    when: [chapter >= 4, flag.marcus_barred]
    hidden: true
    say: "It's only paper. I'd not been going to open a restaurant. It was a good day, and they can't bar that. I have stopped writing the recipe out."
  laszlo_lilies:
    asked: ["Does Laszlo send lilies out of spite?", "Did he know that she hated them?", "Why those flowers, every time?", "What did she do with his bouquets?"]
    when: [chapter >= 4]
    say: "Oh, he knew. I think it was the one way he'd found of being sure she thought of him. She carried them to the compost herself. She kept the cards, I noticed, or they never came out with the stalks."
  old_day_today:
    asked: ["How are you bearing up with Laszlo here?", "Has his visit brought it all back?", "This must be a hard day for you", "You've been shaken since he arrived"]
    when: [chapter == 4]
    say: "It's turned things over that I'd thought were rotted down. I heard him cough in the yard this morning and I was thirty years old. I'll be all right by six."
