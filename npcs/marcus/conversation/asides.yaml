# Small questions and passing remarks, for any day.

conversation:
  naughtiest:
    about: [mischief, cousins]
    asked: ["Which cousin was the naughtiest?", "Who was the worst behaved as a kid?", "Who got into most trouble?", "Which was the little terror?", "Who was the good child?", "Did you ever have to tell them off?"]
    say: "Dex got caught most. Celeste had generally thought of it, and was indoors by then. Ines was so good that Odile took her to the doctor."
    more: "Felix owned up to things he'd not done, to get it over."

  her_flower:
    about: [her_flowers, odile]
    asked: ["What flower did Odile like best?", "Had she a favourite plant?", "Which blooms did she love?", "What should I put on her grave?", "Did she care for roses?", "What did you pick for her room?", "what was her favourite flower"]
    say: "She'd not admit to one. But I'd leave sweet peas on the kitchen sill, and she'd say they were in the way, and move them to where she could see them."
    more: "Anything but lilies."

  met_bezalel:
    about: [friendship, bezalel]
    asked: ["How did you first meet Bezalel?", "Are you and the smith friends?", "How long have you two known each other?", "Do you and Bezalel ever talk?", "What did you make of him when he arrived?", "Do you get on with the blacksmith?", "how long have you and bezalel known each other", "how long have you known bezalel", "have you and bezalel been friends long"]
    say: "He came about a hinge, thirty years ago, and took my spade off me in passing. It came back with an edge on. We've been close ever since; we nod."
    more: "I leave radishes on his step. He's not mentioned it, so they're going down well."

  own_telly:
    about: [television_set]
    asked: ["Have you got a television at home?", "Do you watch much telly?", "What's your favourite programme?", "Do you own a mobile phone?", "Are you on the internet?", "Can you work a computer?", "do you own a television"]
    say: "I've no set, and no telephone of that sort. Mrs Oduya has hers on loud, so I follow several things through the wall. I've my own idea what they all look like."
    more: "There's a detective I've grown a beard on. I'd sooner not be told."

  whole_bell:
    about: [her_note, bell]
    asked: ["What did Agnes sound like before the crack?", "Did you ever hear the bell ring true?", "Was she ever in one piece?", "What note was the bell meant to be?", "Did anybody hear her when she was whole?", "Has she ever been rung?"]
    say: "Nobody's heard her. She cracked in the cooling, before my time, so she never was whole. It's all still in there, whatever it was going to be."
    more: "The old men used to say what note she'd have been. No two of them had the same."

  what_you_want:
    about: [his_wishes]
    asked: ["What do you want, Marcus, for yourself?", "Has anybody asked your opinion?", "Does anyone ever ask what you'd like?", "What would make you happy?", "Nobody consults you, do they?", "What do you hope to get out of all this?", "what do you want, marcus? not her, you", "they asked me what i wanted. what do you want"]
    say: "It's not often asked. I'd like the bench left where it is, and to hear four voices in the kitchen when I go by. I don't mind what they're shouting."
    more: "And I'd not say no to a new washer for the tap."

  miss_you:
    about: [parting]
    asked: ["I'll miss you, Marcus", "It won't be the same without you", "Don't you go dying on me", "I shall miss our chats", "I'd miss you if you went", "You will be missed"]
    say: "Well. That's a nice thing to be told while I can hear it. I'm not going far; I've things in pots."
    more: "Save it up. You'll want some for the children."

  brought_tea:
    about: [a_cup]
    asked: ["I've made you some tea", "Here's a cuppa for you", "I brought you a hot drink", "I saved you a biscuit", "Got you a bun from the bakery", "This mug's yours, two sugars"]
    say: "That's kind. Put it on the barrow, where I'll knock it over. She used to bring one out and then drink it."
    more: "She'd ask afterwards how I'd liked it."

  awkward:
    about: [awkwardness]
    asked: ["That was awkward", "Well, that went badly", "What a scene", "That was painful to watch", "I didn't know where to look", "That could have gone better"]
    say: "It could have gone better. I look at my boots, those times; I know them very well now. It's seldom as bad by teatime."

  what_a_day:
    about: [long_day]
    asked: ["What a day it's been", "It's all go today", "Never a dull moment", "It's one thing after another", "This place is a madhouse", "Long day, eh?"]
    say: "It's been a full one. Stand here a minute and look at a leek. Nothing's happened to it since June."
    more: "I've known one lean a bit, in a wind. We talked of it for days."

  cold_out:
    about: [the_cold]
    asked: ["Aren't you cold out here?", "It's freezing", "You should wrap up warm", "Put a coat on, Marcus", "Bit chilly today", "Come inside and get warm", "come in and get warm, you've been out here all day", "its getting cold out here, you should come in", "you look cold, you should come inside", "are you warm enough in this frost", "bit cold for gardening", "its freezing out here", "how do you keep warm in this frost", "are you warm enough out here in this frost"]
    say: "It's fresh. I've two vests on, and a newspaper. It's colder in the east wing, and you can't dig there."

  take_it_easy:
    about: [resting]
    asked: ["You work too hard for your age", "Have a rest from that digging", "Don't overdo it", "Put your feet up for once", "Take the afternoon off", "Have you had anything to eat today?", "are you feeling ok, those cans"]
    say: "I've had my sandwich, and I rest as I go. That's what the hoe's for. If I sat down properly I'd want fetching up."
    why: "If I stop, I hear how quiet it is."

  wise_old:
    about: [wisdom]
    asked: ["You're a wise man, Marcus", "You always know what to say", "How did you get so patient?", "Talking to you does me good", "You're the sanest person here", "How do you stay so calm?"]
    say: "It's only slowness. By the time I've thought what to say, the foolish things have been said by somebody else."
    more: "I've been wrong, mind. Thoroughly."

  planting_now:
    about: [todays_job, garden]
    asked: ["What are you planting today?", "What's going in that bed?", "What are you sowing?", "What are you digging there?", "What's in those pots?", "Which seeds are those?"]
    say: "Bulbs, this end of the year, tulips and daffodils. And garlic, where she can't complain of it."
    versions:
      - when: [chapter >= 7]
        say: "Broad beans, and the first sweet peas. It all wants doing at once now, after months of wanting nothing."
      - when: [chapter >= 4]
        say: "Nothing much goes in, this weather. I wash pots, and sharpen things, and turn a bit of ground for the robin to look at."

  known_her:
    about: [years_together, odile]
    asked: ["How long did you know Odile?", "How many years were you two friends?", "Had you known her all your life?", "You and she went back a long way", "Did you know her when she was young?", "How far back did you go with her?", "fifty years is a long time to know someone"]
    say: "Sixty-five years. I was fifteen and she was eighteen, and she kept the lead. Fifty of them we'd the bench."
    more: "I'd not say I'd finished."
