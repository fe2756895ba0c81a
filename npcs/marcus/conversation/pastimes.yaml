# Marcus's tastes and hopes, the everyday running of the place, and his view of people and of you.

conversation:
  music:
    about: [music, wireless]
    asked: ["What music do you listen to?", "Do you sing?", "What do you have on the wireless?", "Can you dance?", "Got a favourite song?", "Is the radio company for you?"]
    say: I have the wireless on, for the talking. If a brass band comes on I'll leave it. I've only the one note, and I was never asked to dance.
    confide: I have the wireless on, for the talking. I've only the one note, and I don't dance. What I like is somebody singing at their work, a way off, not very well. You don't get it now.
    more: Odile liked opera, for the shouting.

  reading:
    about: [books, hobbies]
    asked: ["What do you do in your spare time?", "Do you read much?", "Any hobbies?", "Is there a novel by your bed?", "How do you spend your days off?", "What do you do for fun?"]
    say: I read seed catalogues, in bed. Everything in them's vigorous, and nobody dies. On a day off I generally come in, to see how it looks when I'm not here.
    more: Odile lent me a novel once. I got on all right till they went indoors.

  food:
    about: [food, cooking]
    asked: ["What do you like to eat?", "Can you cook?", "What's your favourite dinner?", "Are you feeding yourself properly?", "What did you have for breakfast?", "Do you get a hot supper?"]
    say: Bread and cheese, mostly, and an onion if I'm not seeing anyone. I can do soup. But I only know the amount for a great many or for two.
    why: You don't trouble, for the one. It'd seem like dressing a show onion.
    more: A new potato, ten minutes out of the ground. If I'm ever to be hanged, you can tell them that.

  likes_art:
    about: [art, pictures]
    asked: ["Do you care for art yourself?", "Which painting do you like most?", "Is the collection any good?", "Do you ever look at the pictures?", "What would you save in a fire?", "Are the exhibits valuable?"]
    say: I like one where I know what it is. Her birds, chiefly. There's a snipe I'd go back in for. The rest is sea and horses, and I'm told it's not worth what she gave.
    why: I've only ever seen them on the way to somewhere, with a bucket. It's not a bad way.
    leads_to: [her_drawings, seascapes]

  windfall:
    about: [windfall, hopes]
    asked: ["What would you do with a fortune?", "Suppose you won the lottery", "Is there anything you still long for?", "What's your dream?", "If you had one wish, what would it be?", "Any ambitions left?", Imagine being rich]
    say: I'd put in asparagus. It's three years before you can cut it, so it's a sort of boast. The rest could go on the roof. What would you do?
    why: I've had most of what I wanted that could be bought. It was mainly a hoe.
    replies:
      sea:
        said: [See the sea, Go to the seaside, Travel, Take a holiday]
        say: Nineteen years dusting pictures of the sea, and you've never been. That wants seeing to.
      stay:
        said: [Stay here, Fix the roof, Give it to the gallery, The same as now]
        say: You're as bad as I am. We'd be wasted on money.
      unsure:
        said: [I don't know, I've never thought about it, Nothing]
        say: No. Nobody's asked you, have they? Have a think. I'll come back to it.

  windfall_again:
    about: [windfall, caretaker]
    raised: true
    when: [chapter >= 6, replied.marcus.windfall != none, mood.marcus == normal, not crisis]
    say: I've sent for the asparagus. We were talking about what we'd do with money, and I thought, it's eleven dollars. You might see if yours is cheaper than you think.
    versions:
      - when: replied.marcus.windfall == sea
        say: You told me you'd like to get away, if you came into money. I've asked, and it's two buses to the sea, and I could do the fire for a day. I'm only leaving that with you.

  regrets:
    about: [regrets]
    asked: ["Do you have any regrets?", "Would you live your life differently?", "What's the worst thing you ever did?", "Have you been happy, Marcus?", "Has it been a good life for you?", "Anything you wish you could undo?", "Regrets?", "Is there anything you regret?"]
    say: I've had a quiet life, and mostly liked it.
    confide: I've been happy, by and large; it's outdoor work. There's one evening I'd have back. I'd only want about a minute of it.
    why:
      normal: It's the things you say to be helpful.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: You know the one. I'd go up those stairs slower, and when he asked what I thought, I'd say I didn't know. The rest I'd have again, slugs and all.

  fears:
    about: [dread]
    asked: ["What frightens you most?", "What's your greatest fear?", "Does anything scare you?", "What keeps you awake?", "What do you dread?", "Is something worrying you, Marcus?"]
    say: Late frost.
    confide: Coming in one morning and finding one of them's gone, and the other three being sensible about it.
    why:
      normal: It's so quiet, when it happens. You'd think there'd be a noise.
    leads_to: [will_they_manage]

  slugs:
    about: [slugs, weeds]
    asked: ["What do you do about slugs?", Something's been eating the lettuces, "Any cure for greenfly?", "How do I get rid of weeds?", "Do you use poison on pests?", Snails everywhere]
    say: I go round with a torch, and put them over the wall. Greenfly get a thumb, and weeds get hoed before they know they're weeds. You don't win. You just keep it conversational.
    more: I marked one, once. It was back on the Tuesday.

  have_a_cry:
    about: [tears, grief]
    asked: ["Have you let yourself cry?", You needn't be brave with me, "Would it help to talk?", You look worn out, You have my sympathy, You seem low today]
    say: That's kind. I'm all right while I'm moving.
    confide: That's kind. It came on in the ironmonger's, of all places, by the mousetraps. I expect there's more. I'd sooner have it a bit at a time, if it's all the same to you.
    more: You could stop a minute, though. You needn't do anything.

  east_wing:
    about: [east_wing, hall]
    asked: ["What is there to see indoors?", "What's hung in the east wing?", "Tell me about the great hall", "What's the crane for?", "Give me a tour of the building", "Why is the table so big?"]
    say: The hall's where they cast. The crane's still up, and the table for twenty is over the pit, so mind your fork. That's put down to seascapes. Then the east wing's her birds, underplanted with buckets, and the storeroom's beyond.
    more: She never had twenty to dinner. She liked to have the choice of where not to sit.
    leads_to: [seascapes, her_drawings, leaky_roof]

  her_office:
    about: [bedroom, office]
    asked: ["What did Odile keep in her office?", "Why is her bedroom shut up?", "Is her desk really a door?", "What's the wellington for?", "Where is the petty cash?", "Has anyone been upstairs since?"]
    say: The desk's a door, and the petty cash is in the left wellington. There's the ledger, under a good mulch of envelopes. Her bedroom's over it, and nobody's felt equal to that.
    why: There's nothing in there but a bed she didn't die in.
    leads_to: [secateurs_why]

  opening_hours:
    about: [opening_hours, staff]
    asked: ["When is the gallery open?", "Who else is on the staff?", "What are the visiting hours?", "Who do I answer to now?", "Do we close on Mondays?", "Who employs us?"]
    say: Tuesday to Sunday, ten till five, as a rule. There's you and me, and Bezalel on a handshake, and we answer to the four of them. So long as they can't agree, we're our own masters.
    more: She used to shut early if she didn't like the look of somebody's coat.

  repairs:
    about: [repairs, chores]
    asked: ["What wants mending about the place?", The whole building is crumbling, "Which jobs are most urgent?", "What are my daily chores?", "What does a caretaker do here?", "Is the old pile going to fall down?"]
    say: It'll stand. It's been about to fall down since I came. The roof's the only thing that's urgent, and that's Dex's. Yours is the forge fire, and the doors, and the four of them.
    more: And there's the watering, about three. I only mention it.
    leads_to: [leaky_roof, forge_fire]

  raising_money:
    about: [fundraising]
    asked: ["How could the gallery earn some money?", "Any ideas for bringing in cash?", "Should we start charging?", We need funds, "How do we get more people through the door?", "Could we find a sponsor?"]
    say: I'm the wrong one to ask; I give away leeks. But there's a price on every way of doing it, and it's generally one of us that pays. Ask who, before you vote. Ines will know the rest.
    why: The town's always been good for more than you'd think, if it's asked in and fed.

  ring_agnes:
    about: [ringing, bell]
    asked: ["May I give Agnes a ring?", "How heavy is the bell?", "What would she sound like if struck?", "What is the bell made of?", "Could Agnes be repaired?", "Can the crack be welded?"]
    say: I'd sooner you left her. She's two tons of bronze, and with that crack she'd sound like a dropped bath. You can't mend a bell. You can only melt her and start again.
    why: She's been quiet so long. It'd be like making somebody speak at a party.
    leads_to: [bell_story]

  ghosts:
    about: [ghosts]
    asked: ["Is the foundry haunted?", "Ever met a ghost?", I thought I heard her footsteps, "Have you seen anything spooky?", "Does her spirit walk?", This place is creepy at night]
    say: I've been here at all hours, and never met anybody. It's the pipes. If she was about, you'd not be wondering.
    confide: I've never met anybody, and I've given her every chance. It's the pipes.
    more: "I did hear somebody say \"Rubbish\", once. But it was me."

  missing_money:
    about: [nine_thousand, ledger]
    hidden: true
    when: chapter >= 3
    asked: ["Where did the missing nine thousand dollars go?", "Why don't the books balance?", "Has somebody been stealing?", There's a hole in the accounts, "Did Odile lose that money?", "What was cheque 212?", "do you know where the money went in march", "did odile need nine thousand dollars for something last march", "do you know anything about missing money", "Did Odile lend someone nine thousand dollars?", "do you know what she needed nine thousand dollars for", "did odile need nine thousand dollars for something in march", "do you know where the nine thousand went"]
    say: I'm not let near the ledger. But Odile never lost a cent she didn't mean to, and there's no thief here. If it's short, somebody's lying awake over it, and I'd go gently.
    more: It was March, I hear, and she'd just gone into hospital. None of us was at our best.
    leads_to: [ines_tired]
    versions:
      - when: came_clean.ines or secret.ines == exposed
        say: That was Ines, as we all know now, and not a cent of it for herself. I'd let it drop. She'll not, so somebody should.

  hardest_one:
    about: [difficult_cousin, cousins]
    asked: ["Which cousin is the hardest work?", "Who will give me most grief?", "Who's the stubbornest of the four?", "Which of them should I keep an eye on?", "Who is likeliest to dig in?", "Who's the troublemaker?", "Which of the children will be hardest tonight?", "Who do you think will refuse?", "Where should I put my effort before eight?", "Whom must I talk round?"]
    say: They take it in turns. Celeste's the loudest, but it's whoever's gone quiet you want to watch. There's one digs in every time, and it's never over what they say it is.
    how: Go round and ask each how they'll vote. The one who answers quickest, go back to.
    leads_to: [keep_together]

  about_dex:
    about: [handyman, dex]
    asked: ["What sort of lad is Dex?", "How is Dex bearing up without his gran?", Dex is a good boy really, "What does Dex do for a living?", "Where does Dex sleep?", "Was Dex close to Odile?", "What is Dex like, as a person?", Describe Dex]
    say: He's the youngest, and he mends things. He's been repotted a good deal, six schools and three jobs, and he sleeps here on a camp bed. A good lad. He couldn't go in to her, at the end, so he sat on the roof.
    why: It was as near as he could get.
    more: She knew he was up there. She said it was like having a very large pigeon.
    leads_to: [dex_way, dex_leaving]

  about_felix:
    about: [felixs_job, felix]
    asked: ["What does Felix do for work?", "Is Felix short of money?", "Where does Felix live?", "Has Felix a career?", "What sort of fellow is Felix?", "Does Felix owe anybody?", "What is Felix like, as a person?"]
    say: He rings people up for charity, part of the week, and he's a little flat in the town. He owes a bit here and there. He's the kindest of them, and it's never been any use to him.
    more: People give him money and then stay on the line about their legs.
    leads_to: [felix_way, felix_honest]

  odile_and_laszlo:
    about: [rift, laszlo]
    asked: ["Was there a rift between Odile and Laszlo?", "Why was Laszlo left out of the will?", "Did her nephew come to the funeral?", "What did she have against him?", "Why did Laszlo never visit?", "Did she and her nephew ever speak?", "Why did she never see her relations?", "Why was she cut off from the rest of the family?", "what happened between odile and laszlo", "why did odile never mention him", "why did odile cut laszlo off", "why did odile never speak of him", "what went wrong between odile and laszlo", "what happened between him and odile", "did odile and laszlo fall out"]
    say: They never had a cross word. They never had a word, not since he was small. He got as far as the car park, at the funeral, and sat there with the wipers going.
    why: It was never about him. That's all I'll say.
    leads_to: [no_lilies]
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: She'd nothing against him. She couldn't look at him, that's all; he was what she'd done, walking about. To leave him anything she'd have had to say what it was for.
        more: He got as far as the car park, at the funeral. It runs in the family.

  love_this_place:
    about: [belonging, caretaker]
    asked: [I'm fond of this old foundry, This is my home, I can't imagine working anywhere else, It's beautiful here in the mornings, I've always loved the gallery, There's nowhere like it]
    say: It comes over you, like moss. It'll be the damp. Which is your bit? Everybody has a bit.
    replies:
      garden:
        said: [The garden, The greenhouse, The bench]
        say: You needn't say that. But I'll take it.
      forge:
        said: [The forge, The fire, The kitchen]
        say: Where it's warm. You've more sense than the family.
      tower:
        said: [The tower, The view, The courtyard, The bell, The hall]
        say: She was the same. She'd stand there with her coat on, as if she was thinking of buying it.
      all:
        said: [All of it, I don't know, Everywhere]
        say: That's what comes of having all the keys.

  your_bit:
    about: [belonging, caretaker]
    raised: true
    when: [chapter >= 5, replied.marcus.love_this_place != none, mood.marcus == normal, not crisis]
    say: You told me once you were fond of this place. I've not seen you stand still in it since. Go and have five minutes, and if they ask I'll say you're seeing to a drain.

  ill_keep_them:
    about: [resolve, caretaker]
    asked: [I mean to hold this family together, I won't let Odile down, I'll see they don't split up, You can rely on me, I'm not giving up on them, I'll do what she asked]
    say: I believe you will, if it can be done. Only don't take it all on. It's four of them has to do it; you're just the stake.
    more: And a stake's meant to be taken out, in the end. People forget.

  she_scared_me:
    about: [awe, odile]
    asked: [Odile used to terrify me, I was always nervous of her, "Weren't you frightened of her?", She could be a dragon, "Was everybody scared of the old lady?", I dreaded being called to the office]
    say: She frightened everybody. She frightened the bishop. It took me some years to see she was only trying to get to the end of the sentence before she went soft.
    more: She never knew you were. She thought you were just very upright.

  caretaker_vote:
    about: [voice_in_council, caretaker]
    asked: ["Why haven't I a vote of my own?", "Am I allowed to speak at the table?", "What power do I actually have?", "Can I overrule them?", "What's my part in the council?", "Does the caretaker count for anything?", "do i get a vote"]
    say: You may speak, and you may not vote. She had Mr Pell put it in. You can propose a thing, and tell them what you've found out, and offer something to whoever's stuck.
    why: Give you a vote and you'd be a fifth cousin. They'd stop telling you things.
    leads_to: [keep_together]

  hungry:
    about: [lunchtime, kitchen]
    asked: ["When do we eat?", I'm starving, "Who cooks in this house?", "Is there any grub going?", "Will you join us for a meal?", "What's in the kitchen?"]
    say: About one, in the kitchen, and it's whoever gets to the range first. I cut the bread, when I'm asked in. I've half a sandwich, if you can't wait.
    more: That range has two heats, and she never found either.
    leads_to: [eats_alone]
