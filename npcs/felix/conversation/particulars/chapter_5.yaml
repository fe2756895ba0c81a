# Small things that Felix can be asked about what happens in and before chapter 5.

conversation:
  talking_to_agnes:
    asked: ["What were you saying to the bell?", "Who was that you were chatting to after dark?", "Why stand in the courtyard for an hour and a half?", "Do you often confide in Agnes?", "who were you talking to in the yard all night", "why were you out in the yard at two am", "what were you saying to the bell for an hour and a half", "what were you telling the bell", "who were you talking to in the yard at 2am", "what were you telling the bell for an hour and a half", "who were you talking to in the yard at two in the morning", "what were you talking about in the yard all night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Agnes. The bell. I thought that somebody ought to tell her she'd been painted forty-one times, and then we got on to other things. Half past one until three. She's a wonderful listener."
    why: "Everybody else had gone to bed without speaking, and I had it all still in me."
  smith_in_view:
    asked: ["Why were you and Bezalel both awake?", "Did the smith keep you company?", "So you two are each other's alibi", "Was he really at the forge window throughout?", "why were you and bezalel watching each other all night", "why were you and bezalel up all night", "why were you and bezalel up all night together", "what did you talk at bezalel about all night", "what did bezalel look like sitting up all night", "what were you and bezalel doing all night", "why were you up all night with bezalel"]
    when: [chapter == 5, flag.twelve_missing]
    say: "We weren't together, I'd hate to presume. He was sitting up in the forge because of the hole, and I was in the yard because I couldn't sleep, and he glared at me until three. I waved twice."
    more: "It's the longest that we've ever spent with each other. I thought it went well."
  saw_go_in:
    asked: ["Did you see who went into the storeroom?", "Could you watch the door from the yard?", "Did anyone sneak in to the pictures?", "Was somebody carrying a canvas about?", "did you see anyone go in the storeroom", "did you see anyone go into the storeroom", "did u see who went in the storeroom", "did you see anyone go into the storeroom last night", "did you see anyone else cross the yard", "did you see anyone near the storeroom", "did you see anybody go past carrying a painting", "did you see anyone else cross the yard last night", "did you see anybody go into the storeroom"]
    when: [chapter == 5, flag.twelve_missing]
    say: "I didn't see anybody go in. You can get there through the east wing, and I had my face to the bell. Ask me about last night, though, and I'll tell you what I did see."
    versions:
      - when: [flag.twelve_settled]
        say: "Nobody going in, no. You can get there through the east wing, and I was facing the bell. I only saw Dex running across the yard, and I rather wish that I'd been looking at the moon."
  who_needed_it:
    asked: ["Who do you suspect of taking number twelve?", "Which of us is the thief?", "Have you a guess about the culprit?", "Why would anybody want that one?", "Who do you think needed that picture badly enough to take it?", "who has the picture do you think", "who do you think took the picture", "who do you think has the painting", "who do you think took it", "who do you think took it, and you're not allowed to say nobody", "who took the painting"]
    when: [chapter == 5, flag.twelve_missing]
    say: "I don't think it's a thief, I think it's somebody who misses somebody. It's the one with people in. Which doesn't narrow it down, in this house."
    why: "You couldn't sell it. You could only sit with it."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns), variant.twelve == ines]
        say: "Well, it was Ines, wasn't it? I'd never have guessed. I didn't know that she wanted things."
      - when: [(flag.twelve_found or played.twelve_returns), variant.twelve == marcus]
        say: "It was Marcus. I can't even be shocked. I keep wanting to take him the other forty."
      - when: [(flag.twelve_found or played.twelve_returns), variant.twelve == celeste]
        say: "It was Celeste, and she never told a soul. That's how I know that she meant it."
  felix_took_it:
    asked: ["Did you take the picture yourself?", "Have you got twelve tucked away?", "Maybe you're the one who pinched it", "Are you in the clear?"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Me? Oh, how flattering. No, Bezalel had his eye on me the whole time. And I'd have told three people by breakfast."
    more: "I did want to, a bit. But I'd have left a note, and some flowers."
  snapshot_thirty:
    asked: ["Whose face is reflected in number thirty?", "Show me the photo on your phone", "Are those really Laszlo's ears?", "Is there somebody in the shine of the bell?", "can i see that snapshot again", "can i see the snapshot again, who else is in it", "is the kid in the painting laszlo", "whats the thing with the ears", "can i see the snapshot again", "whose ears were they in the painting", "which one has laszlos ears in it", "which one in the picture has laszlos ears", "can i see your snapshot of the painting"]
    when: [chapter == 5]
    hidden: true
    say: "Here, look, in the shine. Just the one face, and it's a grown man, so it can't be Laszlo. I think it's the painter, by accident. But those are Laszlo's ears. I'd know them anywhere."
    more: "I've tried it upside down, and they're still his."
  painter_his_father:
    asked: ["Could the painter be Laszlo's father?", "Is Laszlo the son of T.V.?", "Are your uncle and the artist related?", "So these are his dad's pictures", "is tibor laszlo's father", "is tibor laszlo's dad", "is tibor laszlos father", "is tibor laszlos dad", "so is the painter laszlo's father", "so is the painter laszlos dad?", "do you think the painter was laszlos dad", "is the painter your uncles dad", "so is tibor laszlos dad", "so is tibor laszlo's dad", "why does nobody mention laszlo's father", "is T.V. laszlo's father", "do you think tibor was laszlos dad"]
    when: [chapter == 5]
    hidden: true
    say: "I think so. I don't know it, nobody's said. But he's Gran's nephew, and nobody ever says by whom, and there's a face in number thirty with his ears. I feel sick whenever I add it up."
    why: "You don't get ears like that from a friend of the family."
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "He must be, mustn't he? Gran had one brother, and Laszlo's her nephew, and there are the ears. Nobody's said it out loud. I think I just did."
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "He must be, mustn't he? Gran had one brother, and Laszlo's her nephew, and there are the ears. Nobody's said it out loud. I think I just did."
  never_a_brother:
    asked: ["Did Odile ever mention a brother?", "Wasn't it only three sisters?", "Did Gran talk about anyone called Tibor?", "Had you heard of another Varga in her generation?", "did odile ever say she had a brother", "did your gran ever mention a brother", "did you know gran had a brother", "did gran ever mention a brother", "did you know your gran had a brother", "did gran ever talk about a painter in the family", "did odile say anything about a brother at the end"]
    when: [chapter == 5]
    say: "Never. It was always Magda, Ilona and her. And I ask about everybody, it's how I get through meals. If there was a boy, she went round him every single time."
    hidden: true
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "Not once. A whole brother! And I thought that I'd had everything out of her."
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "Not once. A whole brother! And I thought that I'd had everything out of her."
  laszlo_mornings:
    asked: ["What does Laszlo ring about?", "Why does your uncle telephone so often?", "What do the two of you find to say?", "Is he still calling the office daily?", "what does laszlo talk about when he rings", "what does laszlo talk about when he rings in the mornings", "what does laszlo talk about every morning", "What do you and Laszlo talk about every morning?", "what does he talk about every morning", "what does he ring about every morning", "what does he talk about when he rings every morning", "does he really ring every day"]
    when: [chapter == 5, decision.relatives == talk]
    say: "Nothing at all. What he's having for lunch. Whether it's raining here, and he's a mile off. He never mentions the claim. I say \"Mm\" and do the toast."
    why: "I don't think that he's used his voice yet, at that hour. I think I'm the first."
  sat_in_the_car:
    asked: ["Why did Laszlo go so quiet on the telephone?", "He asked if they were signed", "What did he mean about sitting in his car?", "Was I right to tell him?", "why do you think laszlo went to sit in the car", "why did laszlo have to go and sit in the car", "why do you think he went to sit in the car"]
    when: [chapter == 5, flag.told_laszlo_of_bells]
    hidden: true
    say: "He knew who'd painted them. He asked if they were signed and then couldn't bear to hear. I think the car's where he goes to cry, it's got a door. I'm so glad that you told him."
    why: "Celeste says lawyer. People don't breathe like that at lawyers."
  said_pipes:
    asked: ["Do you mind that I told Laszlo it was pipes?", "I fibbed to your uncle about the wall", "Ought I to call back and own up?", "Sorry about the lie on the telephone", "are you cross i lied to laszlo", "im sorry i lied to laszlo about the pipes", "should we ring him back and tell him", "should i ring him back and say it wasnt pipes", "i feel bad about saying it was pipes", "i shouldnt have told him it was pipes", "should i ring laszlo back and tell him the truth", "cross i said it was pipes?"]
    when: [chapter == 5, flag.told_laszlo_pipes]
    hidden: true
    say: "I did mind, rather. He was so pleased to be told things. I don't think it can be undone on the telephone; he ought to be asked to come and see. It wants saying to all four of us."
    why: "It's just the sort of thing that I'd have said. It's horrid from outside."
  tell_laszlo:
    asked: ["Should Laszlo be shown the paintings?", "Oughtn't we to ask your uncle round to look?", "Will you keep the find from him?", "Who is going to break it to Laszlo?", "should we invite him to see them", "should somebody tell laszlo about the paintings", "dont tell laszlo about the paintings", "should we tell laszlo about the paintings", "should laszlo get to see the pictures", "should we tell your uncle about the paintings", "should laszlo get to see them first", "are you going to tell laszlo about the paintings", "should we tell laszlo before his lawyer does", "should we invite laszlo to see them"]
    when: [chapter == 5, decision.paintings == none]
    say: "I shan't go behind anyone's back. But he ought to see them before strangers do. Celeste could ask him, with \"please\" in it, or you could write. I feel quite strongly, it's most uncomfortable."
    why: "It's the ears, in number thirty. I think they're something to do with him."
  one_for_laszlo:
    asked: ["Do the bells really belong to the four of you?", "Has your uncle a right to any of them?", "We could give Laszlo a picture", "Whose are they, morally?", "should laszlo get one", "do the paintings even belong to you four", "why don't we just give him one of the paintings", "should laszlo get the paintings", "do the paintings really belong to us or to laszlo"]
    when: [chapter == 5]
    say: "In law they're ours, I suppose, they were in our wall. I'd give him one like a shot, but it takes all four, and I'd be frightened of his face. It feels like finding somebody's letters."
    why: "Nobody paints a thing forty-one times for whoever happens to own the wall."
  choose_six:
    asked: ["Which six would you let go?", "How would you pick the ones for sale?", "Name the half-dozen you could spare", "Who chooses what goes?", "which six would you sell", "which six could you stand to part with", "would you sell just six", "which six would you sell if they're all the same"]
    when: [chapter == 5, decision.paintings == none]
    say: "Oh. I hadn't got as far as which. Not twelve, and not thirty. Any of the others, so long as I don't have to look at them while it's decided. Six just sounded like a number that nobody could mind."
    why: "It's about nine thousand dollars, and everybody gets a bit of their own way."
  sorry_shut_out:
    asked: ["I'm sorry I had you kept out of the Laszlo business", "You should have been in that room", "It was wrong to leave you with the sandwiches", "Forgive me for agreeing to Celeste's ban", "im sorry i got you shut out of the talks", "i'm sorry you got shut out of the talks", "im sorry i got you shut out of the laszlo meeting", "im sorry i had you kept out of the meeting", "i'm so sorry i let them shut you out", "sorry i got you kept out of the talks", "I was wrong to keep you out of the room", "You are good with people", "Sorry I left you outside with the plate", "We needed you in that meeting", "you are for people. i was wrong about the sandwiches", "what was it like standing outside that door"]
    when: [chapter >= 5, term.felix_kept_out == agreed]
    hidden: true
    say: "Oh, it's quite all... No. It did hurt. People are my one thing. Thank you for knowing that it was something, I'd begun to think that I'd made it up."
    more: "They didn't even eat the egg ones."
  aunts_in_rain:
    asked: ["Are you upset about the aunts at the gate?", "Sorry that Bea got wet that Sunday", "Was I wrong to keep it locked?", "Those poor women on their folding chairs", "are you still cross about the aunts in the rain", "i should have let the aunts in", "are you still angry i kept aunt bea out in the rain", "are you mad i left the aunts out in the rain", "im sorry i kept the aunts out in the rain", "sorry i left your aunts out in the rain"]
    when: [chapter >= 5, played.aunts_at_the_gate]
    hidden: true
    say: "I was, a bit. Five aunts in the wet, facing in. I know that we'd voted, and I'd voted too, which is why I can't be properly cross. Bea says it was the best outing they've had for years."
    why: "I could see her hat from the kitchen."
    versions:
      - when: [flag.aunts_let_in]
        say: "But you let them in! All five, steaming. They found the good cups, and told Dex he was thin. It was like having a family."
  shingles_still:
    asked: ["Is Dex still supposed to have shingles?", "How long must he keep up the illness?", "What did you tell Bea was wrong with him?", "The aunts brought calamine", "does dex still have to have shingles", "does dex still have to pretend he has shingles"]
    when: [chapter == 5, played.aunts_at_the_gate]
    hidden: true
    say: "Until Easter, I'm afraid. I got rather detailed. He only has to wince on the left if an aunt rings, and he keeps doing the right."
    why: "I couldn't just say that we didn't want to come."
    versions:
      - when: [flag.felix_spoke_up, term.sunday_shingles != agreed]
        say: "Nobody's got shingles. I simply told Bea that we weren't coming. I had to lie down afterwards, but Dex is perfectly well."
  make_up_to_dex:
    asked: ["How can I put things right with Dex after the storeroom?", "Will he get over being suspected?", "Dex is hurt about number twelve", "What would mend it with him?", "how do i make it up to dex", "do you think dex will ever speak to me again"]
    when: [chapter == 5, flag.twelve_settled]
    say: "If he's been made to feel a thief, say that you were wrong, in very few words, while carrying something. In front of people is best. I'd bring cake, and that's why it never works for me."
  faces_at_naming:
    asked: ["Who looked guiltiest in the storeroom?", "Did you watch their faces while I spoke?", "Did anyone flinch when twelve came up?", "How did Marcus seem, by the door?", "who looked worst when i named dex", "did you notice marcus when he saw number twelve", "who looked guiltiest to you just now"]
    when: [chapter == 5, chose.naming_twelve.name != none]
    hidden: true
    say: "I did look, I always do. Dex was red, Ines was white, Celeste was being a statue, and Marcus had hold of the doorpost. They all looked as if they'd done it. So did I, I expect."
    why: "We'd all wanted to, I think. It comes out on the face just the same."
  papers_where:
    asked: ["Where might the invoices be?", "Any idea where Odile stashed her bills?", "Dr Amin needs receipts", "Did Gran have a place for documents?", "where would gran hide paperwork", "where did your gran keep important papers"]
    when: [chapter == 5]
    say: "Do try Ines, she did the post. Or Dex, who knows what he was never let mend. I'm no use, I only spied on her reading."
    versions:
      - when: [flag.found_invoices]
        say: "But you've found them, you angel. A biscuit tin! And I've been through every biscuit tin in this house, I thought."
  owl_minding:
    asked: ["What did she mean about the owl?", "Which owl was minding the book?", "Is there an owl in the house?", "I can't find any bird with a catalogue", "wheres the owl with the grey book", "could the owl be the drawing in the office", "could the owl be the one in the office?", "did you ever find the owl"]
    when: [chapter == 5, told.felix.where_she_hid]
    hidden: true
    say: "I don't think there's an owl in it. That isn't what I remember, anyway. Ask me about the grey book again."
    versions:
      - when: [flag.found_catalogue]
        say: "You've got the book now, so I needn't think about owls. It's a great relief."
      - when: [at.catalogue == east_wing]
        say: "I always thought she meant a live one. But she did draw forty birds, didn't she? In the east wing. Oh, I am a fool."
  flap_thump:
    asked: ["Where could she post something without going out?", "Is there a letter flap indoors?", "What made that flap and thump?", "She posted it sitting down?", "flap thump. is there a letterbox inside the house somewhere"]
    when: [chapter == 5, at.catalogue == office, told.felix.where_she_hid]
    hidden: true
    say: "Well, it would need a door, wouldn't it? One that you sit at. She had a very odd desk."
  who_held_torch:
    asked: ["Who was holding the torch?", "Were you in charge of the light?", "Whose job was shining it along the rows?", "Did you carry the flashlight?", "who had the torch last night", "what was it like when the wall came down"]
    when: [chapter == 5]
    say: "Me! Dex swung, Ines counted, Celeste screamed and I did the torch. I kept it on each one until somebody breathed. Then we all went to bed without a word, which I hated."
    more: "My arm's still stiff. I didn't like to change hands, in case it broke the spell."
  people_in_twelve:
    asked: ["Did you recognise the figures in twelve?", "Who are the two in the missing one?", "Was Odile in that painting?", "Describe the people he put in", "who did you see in number twelve", "who was in the picture besides the man with the ears", "was there anyone you recognised in number twelve", "what was in number twelve, describe it", "describe number twelve for me", "what did you see in number twelve"]
    when: [chapter == 5, flag.twelve_missing]
    say: "A girl up the tower, and a boy below with a broom. I only had the torch on it a moment. I did think that I'd been shouted at by that girl."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "It's Gran, hanging out of the tower and yelling, and Marcus with a broom. With hair! They look as if they'd got all day."
  fond_of_us:
    asked: ["I saw your note on the pad by the kettle", "You wrote that you were fond of us", "That was a nice thing to put under the ironmonger", "Did you mean what you signed F?", "i'm fond of us too", "i saw what you wrote on the pad. im fond of you too"]
    when: [chapter >= 5, played.felix_takes_a_message]
    hidden: true
    say: "Oh, you saw. It's the first one that I've signed. It looked so bare, with nobody else's name on it. But it's accurate, I checked."
  bea_to_the_bus:
    asked: ["How was Bea when she left?", "Did your aunt catch her bus?", "Was she hurt about the money?", "What did Bea come for this morning?", "was bea alright when you walked her to the bus", "what did bea say on the way to the bus"]
    when: [chapter == 5, played.bea_wants_nothing or missed.bea_wants_nothing]
    hidden: true
    say: "She came about Gerald's hot tub, really, and went off without a cent. She talked about wool the whole way to the bus. That's how I know that she minded."
    versions:
      - when: [flag.aunts_paid or missed.bea_wants_nothing]
        say: "Oh, blooming. A hundred dollars each, for wanting nothing. They're going to hire a coach and drive past Gerald's."
  own_sandwich:
    asked: ["Have you had anything to eat today?", "You keep feeding everyone else", "Did you get lunch yourself?", "Stop and have some toast", "have you had a sandwich yourself"]
    when: [chapter == 5]
    say: "I've had the crusts off other people's, and most of a tea that Dr Amin didn't want. Is that a meal? How nice of you to wonder."
    why: "I'm generally holding the plate, and it seems like stealing."
  bakery_on_you:
    asked: ["What does the town say about me?", "Am I gossiped over in the bread queue?", "Has Mrs Oduya an opinion of the caretaker?", "What's my reputation in Lidden?", "what are they saying about me at the bakery", "what are they saying about me in the bakery"]
    when: [chapter >= 5]
    say: "That you're the only sane one, and it can't last. Mrs Oduya thinks that you don't eat. I always say something nice."
    versions:
      - when: [flag.signed_for_muddle]
        say: "Oh dear. That you never kept a record in nineteen years, and oughtn't to have the keys. It's that statement. I've been contradicting it, but I'm known to say nice things."
  bakery_on_find:
    asked: ["Does the town know about the paintings yet?", "Have you told the bakery what we found?", "Can you keep the discovery quiet?", "Has word of the wall got out?"]
    when: [chapter == 5]
    say: "They know that we've had a wall down. I only went in for a loaf. I haven't said what was behind it, I've just been looking as if I could."
    more: "It's agony. Mrs Oduya gave me a free roll, and just waited."
  truth_easier:
    asked: ["Is honesty getting any easier?", "Have you refused anyone recently?", "How is the plain speaking going?", "Still practising saying what you think?", "is it getting easier telling the truth", "have you said no to anybody else lately", "how is saying no going"]
    when: [chapter >= 5, came_clean.felix]
    hidden: true
    say: "A bit. I told a man on Monday that I didn't want a leaflet. It's like cold water, it's just as bad each time, only you know that you come out."
    more: "Nobody's left yet. I keep counting."
  dex_not_laughing:
    asked: ["Has Dex guessed about the lunches?", "He sat through your cheese story stony-faced", "I think he's on to you", "The Laszlo impression has stopped working", "dex didn't laugh this time. i think he knows", "i think dex knows it was you", "dex didn't laugh. you know he knows right", "do you think dex has guessed"]
    when: [chapter >= 5, variant.felix == lunches, flag.felix_tries, not (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "I'm afraid that he may have. He's waiting for me to say it, and he's so bad at waiting, and he's doing it for me. Next time don't let me have a cake, or a voice."
    why: "He's stopped laughing at the voices. He just lets me get to the end."
    versions:
      - when: [flag.felix_tries == 1]
        say: "He'd half guessed, and I talked him out of it. He said sorry to me! Next time don't let me have a cake, or a voice."
        why: "I made him laugh. It's the worst thing that I know how to do."
  blanket_off:
    asked: ["Why do you fuss over Celeste up the tower?", "Stop pitying her, she hates it", "Did you believe it was an installation?", "Put away the flask and the sad face", "lose the blanket seriously", "did you guess about celeste the first time", "do you know why celeste ran from the blanket"]
    when: [chapter >= 5, variant.celeste == sacked, played.celeste_private_view]
    hidden: true
    say: "I saw the hot-water bottle, and I did wonder. And then my head goes over by itself. I'll try to keep it straight. I don't know what else people do with someone who's cold."
    why: "Being nice is all that I've brought."
  word_with_ines:
    asked: ["Could you smooth things over with Ines for me?", "Ines is sore with me, will you help?", "Tell her that I'm sorry", "How do I get back into Ines's good books?", "can you get ines to forgive me"]
    when: [chapter == 5]
    say: "I'd love to, and she'd ask who sent me. It has to be you. Say exactly what you did, with no adjectives, and then do something dull for her."
  eleven_tries:
    asked: ["Why was Ines's message so hard to write?", "What were the drafts you crossed out?", "It took you eleven goes for Ines", "What did the rejected versions say?", "why did ines's take eleven tries", "what were the other ten tries for ines", "why did ines's message take eleven tries", "Why did the message for Ines take eleven tries?", "Which of the three gave you most trouble?", "You crossed out so many for Ines", "How did you settle on I've checked?", "why was ines's the hardest to write", "why did ines's message take eleven goes", "Why are there so many drafts on that bag?", "You crossed out Ines's again and again", "There isn't one there for you", "\"Short, rude, no adjectives\"?", "why did ines's one take eleven tries", "why did eleven tries go on ines"]
    when: [chapter >= 3, variant.felix == messages, secret.felix == confessed or secret.felix == exposed or flag.saw_chemists_bag]
    hidden: true
    say: "She checks things. \"Tell Ines she's a good girl,\" she'd have seen through in a second. \"Tell Ines to go to bed\" was close. It had to be something that she could lean her whole weight on."
    more: "And she has. That's the trouble."
    why: "The others only wanted to be loved, and I can do that standing up. Ines wanted to be told that something was all right, and I didn't know what."
    versions:
      - when: [came_clean.felix or secret.felix == exposed]
        say: "She checks things. \"Tell Ines she's a good girl,\" she'd have seen through in a second. \"Tell Ines to go to bed\" was close. It had to be something that she could lean her whole weight on."
        more: "And she did. Then I took it away."
      - when: [not (secret.felix == confessed or secret.felix == exposed)]
        say: "Eleven? You counted. Oh dear. I can't do this as chat, I'll only be charming. Get me on my own and accuse me properly."
  theyll_do:
    asked: ["Why did you invent \"They'll do\"?", "You went in to confess and added a fourth", "That's one more false message", "Odile never said that either", "they'll do? you made up another one", "What possessed you to add \"They'll do\"?", "You went in to confess and made up another", "Where did the fourth message come from?", "That only made it worse", "why did you say they'll do", "why did you add they'll do", "Why did you invent even more of her last words?", "You added that she smiled", "Where did \"They'll do\" come from?", "You went in to confess and embroidered", "theyll do?? you made it worse", "so now she smiled as well"]
    when: [chapter >= 5, variant.felix == messages, flag.felix_tries]
    hidden: true
    say: "They all looked up, and Ines had the card out, and it simply arrived. It was so like her, too. I went in to take three away, and I came out having catered."
    more: "Tell me to start with what she really said, and not to spare anybody."
    why: "It's what I've always wanted her to say. Isn't that shaming? It was nearest the top."
    versions:
      - when: [came_clean.felix or secret.felix == exposed]
        say: "That was me as well. Ines had the card out, and I couldn't. It's all been taken back now, the whole set."
  nearly_said_to_marcus:
    asked: ["What did you nearly say when Marcus told you?", "You opened your mouth and shut it again", "Why didn't you comfort him in the kitchen?", "You held your tongue for once", "what were you going to say to marcus before you stopped", "what were you going to say to marcus when you shut your mouth", "How did you take it, when Marcus told you about the note?", "Were you shocked by three to one?", "Do you think less of Marcus now?", "what did you nearly say to marcus", "were you shocked about marcus", "how do you feel about what marcus told us"]
    when: [chapter >= 5, came_clean.marcus]
    hidden: true
    say: "\"I'm sure that he knew you didn't mean it.\" It was all ready. Only I wasn't sure, and he'd waited fifty years, and I thought he might like to keep it a minute."
    more: "I wasn't shocked. I've carried notes."
  get_out_mugs:
    asked: ["What became of the mugs with Bezalel's face?", "Is that stallholder still selling GET OUT?", "Are the mugs official now?", "Do you own one of those cups?", "are we really doing GET OUT mugs"]
    when: [chapter >= 5]
    hidden: true
    say: "We aren't making any ourselves. Ines's tea towels are quite enough. I'd have liked a mug, but I couldn't drink out of something that was telling me to leave."
    versions:
      - when: [chose.fame_mugs.stall == licence]
        say: "They're official, I'm afraid. We had fifteen hundred dollars. Bezalel goes the long way to the ironmonger's, and I keep mine facing the wall, to spare its feelings."
  garden_marquee:
    asked: ["What about letting the garden for weddings?", "Would a marquee be so bad?", "Could brides pay for keeping the pictures?", "Should Marcus give up his dahlias?", "How would you feel about weddings in the garden?", "would weddings in the garden be so bad", "would you mind weddings in the garden"]
    when: [chapter == 5, decision.paintings == none]
    say: "I adore a wedding, and I'd hate it. It would go on Marcus's long bed, with people sitting on her end of the bench. He'd agree at once. I couldn't look at him."
    why: "He'd go round afterwards picking up the confetti, a bit at a time, and say that it had been a pretty do."
  secret_buying:
    asked: ["Was it kind of Odile to buy them on the quiet?", "She was his only customer", "Did she do wrong, deceiving the painter?", "All those agents, and it was her", "do you think she was right to buy them in secret", "buying all his pictures so he'd feel liked, that's the sort of thing you'd do", "do you think it was kind of her to buy them all in secret", "was it kind or cruel of odile to buy them all", "Was it kind of her to buy them all, or cruel?"]
    when: [chapter >= 5, flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed) or (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "It's exactly what I'd have done, so I'm afraid that it must have been wrong. He got to be happy, and she got not to say anything. It works beautifully, and nobody ever comes to tea."
    why: "It's lovely being kind to somebody who can't answer. You never have to hear what they wanted instead."
  lid_words:
    asked: ["What do you make of the lid of the tin?", "Odile wrote that they're not to be sold", "Doesn't her note rule out your six?", "What did \"when I can\" mean?", "is it wrong to sell them if she said not to"]
    when: [chapter == 5, flag.found_invoices]
    hidden: true
    say: "\"When I can.\" Oh, Gran. And here's me going round suggesting six. I tell myself that she'd have let us off a few, for the gutters, but I can't get it in her voice."
    why: "It's what I put on everything. I'd always thought that I got it from Mum."
  refused_tea:
    asked: ["Why won't Dr Amin take your tea?", "You've been carrying that cup all morning", "Has the appraiser snubbed you?", "Can't you charm the valuer?", "dr amin is immune to you isn't she", "why wont dr amin drink your tea", "did dr amin ever take a cup of tea", "why wouldnt dr amin take your tea"]
    when: [chapter == 5]
    say: "She says not near the pictures. She said it quite nicely. I've never had one refused before, I didn't know where it goes."
  marcus_and_bells:
    asked: ["Is Marcus all right about the find?", "The gardener is keeping well away", "Do the bells mean something to Marcus?", "Should somebody check on the old man?", "does marcus seem odd to you today", "how do you think marcus is doing"]
    when: [chapter == 5]
    say: "He isn't, no. He said that nobody need tell him what they're of, and nobody had. I'd take him some tea, but I think he wants somebody who can be quiet."
    more: "He's tied up the same rose three times. It can't get out now if it wants to."

  dex_speaking_5:
    asked: ["Has Dex forgiven you for the lunches?", "Are you two on speaking terms?", "Does he eat what you leave on the step?", "Give him time, he won't stay angry", "is dex speaking to you yet", "is dex talking to you yet", "he'll come round", "how long you keeping up the sandwiches", "How are things between you and Dex now?", "Why do you leave food on the step for him?", "I'm sorry about how it went with Dex", "did dex really forgive you", "i shouldnt have sent you after him", "is dex eating the sandwiches yet", "How are things with Dex, since the lunches came out?", "Has Dex forgiven you?", "Is he talking to you again?", "Does he still hold the Crown against you?", "has dex spoken to you since you owned up", "has dex really forgiven you", "do you think he really forgave you", "Why do you leave food on the step?", "He isn't eating what you make him", "Is Dex still sore about Laszlo?", "why won't dex eat your sandwiches"]
    when: [chapter >= 4, variant.felix == lunches, came_clean.felix or secret.felix == exposed]
    hidden: true
    say: "He says \"Mind\" when he's carrying things. I've been living on that. I'm trying to let him be cross for as long as he needs, without offering anything, and it's like not scratching."
    why: "It was him that I served up. He can take as long as he likes."
    versions:
      - when: [chose.felix_nice_lunch.door == follow]
        say: "He said that he'd forgiven me. I made him, I followed him down the leeks until he did. So now I've got it and it's no good, like a cheque you've signed yourself."
      - when: [flag.felix_told_sore]
        say: "Not to call speaking. I leave a sandwich on the step, and take in the last one. I shall go on until he eats one or tells me to stop. Either would be conversation."

  ines_since_card_5:
    asked: ["How are things with Ines, since the card?", "Is she talking to you after the messages?", "Has she forgiven the one that you wrote her?", "She had been relying on it"]
    when: [chapter == 5, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "She speaks, and it's all perfectly accurate. If I say that it's raining she goes to the window. I took away the one thing that she hadn't checked, so I can't complain."
    versions:
      - when: [flag.felix_card_kept]
        say: "She's kept the card, with my initial on it. She says that it's worth a great deal less. Then she asked if I'd eaten, and I couldn't get the word out."

  jumper_sleeve_5:
    asked: ["Will Bea go on with my jumper?", "She had only done one sleeve", "Is she still hurt by my telephone call?", "What will the wool become?", "do you think bea will ever finish my jumper", "bea isnt finishing my jumper"]
    when: [chapter == 5, flag.bea_hurt]
    hidden: true
    say: "I don't think it's going to be a jumper. She says that she's making it into something else, and she won't say what. You lost that for me, and I do know it. I feel like a drain."
    more: "Don't be upset, she's never unpicked anybody altogether. You'll get a little something."

  pickle_5:
    asked: ["Are there any sandwiches going?", "So pickle is your favourite", "Did you enjoy having one made for you?", "Who has crusts, and who has mustard?", "so you like pickle now", "any sandwiches left", "whats in the sandwiches"]
    when: [chapter == 5]
    hidden: true
    say: "Try the kitchen, I always do too many. Ines has hers square, and Celeste says no and takes two. And I seem to be pickle. Thirty years I've been having whatever was left."

  under_his_arm_5:
    asked: ["What had Dex got with him when he ran?", "Was it picture-shaped?", "Did you get a good look at the object?", "Was it long or flat, the thing that he carried?", "what was dex carrying under his arm"]
    when: [chapter == 5, knows.dex_ran]
    hidden: true
    say: "Something long. Or flat. I've told it to myself so often that I've started improving it. It was dark, and he was going like anything. Do ask him, and say that I didn't want to have seen."
    versions:
      - when: [flag.twelve_pipe or flag.twelve_wronged == dex]
        say: "A stopcock key, it turns out. He was saving us all from drowning, and I went about saying that it might have been flat."

  whats_upsetting_5:
    asked: ["What has upset you today?", "You look a bit green", "Is something making you queasy?", "Does your stomach still turn over?", "whats upset you"]
    when: [chapter == 5]
    hidden: true
    say: "It's the bells, mostly. Somebody wanted so badly to come home, and I keep thinking who ought to be told. It sits just under the ribs. I've had toast on it."
    versions:
      - when: [(secret.felix == confessed and not came_clean.felix)]
        say: "You know what. It's there when I wake up, and it's worse when anybody's nice. And now there are forty-one pictures of what happens if one leaves it."

  little_clock_5:
    asked: ["Why did you give Ines a clock?", "Where was it engraved?", "She turned your present to the wall", "\"For All the Nights\" seemed to upset her", "where did you get the clock for ines", "i dont think she liked the clock", "Why did you give Ines an engraved clock?", "\"For All the Nights\"", "What was that present behind the bread bin?", "Where did the clock come from?", "why did you buy ines that clock", "where did you get the little clock", "That present upset her", "For All the Nights was the wrong thing", "She turned your gift to the wall", "i think that clock made ines feel worse", "why did you get her that clock", "i think the clock made ines feel worse", "why did you buy ines a clock"]
    when: [chapter >= 5, variant.ines == nurse, flag.ines_tries >= 2]
    hidden: true
    say: "The ironmonger sent away for it. \"For All the Nights\", they charge by the letter. And she looked as if I'd handed her a toad. I've never had a present go so wrong, and I can't see where."
    why: "It's what I do when I'm frightened. I shop."
    versions:
      - when: [(came_clean.ines or secret.ines == exposed)]
        say: "The ironmonger sent away for it. \"For All the Nights\"! And she stood there and took it. No wonder that it faces the wall. I was so busy thanking her that she couldn't get out."

  bea_lately_5:
    asked: ["Have you had any news of Aunt Bea?", "Does she still telephone?", "How is your aunt keeping?", "Any word from the coast?", "have you heard from aunt bea", "heard from auntie since", "have you heard from bea since sunday"]
    when: [chapter == 5]
    hidden: true
    say: "I ring her on Sundays. She's well, she has a new wool, and she keeps forgetting that she ever signed anything. She always asks whether Dex has filled out."
    versions:
      - when: [played.bea_wants_nothing or missed.bea_wants_nothing]
        say: "She was here this morning, between buses, in her hat. It was about the ones who asked for nothing. She's quite well, and she still can't remember what she signed."

  storeroom_boyhood_5:
    asked: ["Did you play in that room when you were small?", "Do you remember it before the wall?", "Was the storeroom longer in your childhood?", "Didn't you children ever find the pictures?", "did you ever play in the storeroom as a kid"]
    when: [chapter >= 5]
    say: "I used to hide there, behind the horses, and come out early in case they were worried. I did think, one July, that it had got smaller. But so had everything, I'd been growing."
    more: "There were never any bells that I saw. I'd have told somebody."

  would_have_5:
    asked: ["I'm sorry I said that it was what she would have said", "My tense gave you away", "I blurted it before you could", "I was only trying to help with the card", "im sorry, would have just slipped out"]
    when: [chapter == 5, variant.felix == messages, chose.felix_five_words.paper == meant]
    hidden: true
    say: "Oh, don't. You were being kind, and Ines caught the grammar. I'm not sure that I'd have got there by myself. It's just that I'd have liked to jump, and I was more sort of leaned on."
    more: "I did land, though. I keep forgetting to be pleased about that."

  wished_message_5:
    asked: ["What do you wish that Odile had told you?", "Which words were you hoping for at her bedside?", "If she had left you one sentence, what would it be?", "What did you want to hear from her?", "what would you have wanted her to say to you", "what would you have liked odile to say to you?"]
    when: [chapter == 5]
    hidden: true
    say: "That she'd seen through me, and didn't mind. That's all. It needn't have been warm. She could have said it while looking for her lighter."
    why: "Everybody else likes the front. I thought that she might have been round the back."
    versions:
      - when: [mood.felix == wary]
        say: "I'd have told you that, a little while ago."

  invented_receipts_5:
    asked: ["Do you truly invent receipts for Ines?", "Those bogus expenses of yours", "Is that how you get her to stop for tea?", "She has been entering them in the ledger", "do you really make up receipts"]
    when: [chapter == 5, term.ines_fear == agreed]
    hidden: true
    say: "Only little ones. String, mostly. She won't put the pencil down for a person, but she will for a query. I'd no idea that she was entering them. We appear to own a great deal of string."

  heard_it_posted_5:
    asked: ["How could you tell that she had posted the book?", "What noise did it make?", "You heard a letterbox, indoors?", "Where were you listening from?", "how did you hear her post the grey book"]
    when: [chapter == 5, at.catalogue == office, told.felix.where_she_hid]
    hidden: true
    say: "I was outside the office, not listening. There was a flap, and a little thump, just like the post. Only she hadn't left the room. It's a very odd desk, when you think what it used to be."

  cake_through_bars_5:
    asked: ["Did any of Bea's fruit cake reach you?", "How does it taste, posted through a gate?", "Was there a slice left over?", "Is her baking any good?", "did you get any of beas fruit cake", "is fruit cake any better through bars"]
    when: [chapter == 5, played.aunts_at_the_gate]
    hidden: true
    say: "I had some, yes. It's a wonderful cake, it stands up to weather. I couldn't swallow it very well, because she'd baked it for people she thought might not be in."
    versions:
      - when: [chose.aunts_at_the_gate.siege == shut]
        say: "One slice, afterwards, with the mark of a bar on it. It was damp and perfectly delicious, and I've never felt so wicked. She'd cut them thin on purpose, so that they'd go through."

  meant_on_phone_5:
    asked: ["Do you ever mean what you say on the telephone?", "Were you sincere, on that call?", "Was any of that true, down the line?", "Which part did you really believe?", "what did you say on the phone that you meant"]
    when: [chapter == 5]
    hidden: true
    say: "More than I used to. It's easier, with no face. Now and then I hear myself say something and think, good heavens, that's so. Then I have to sit down on the stairs."
    versions:
      - when: [flag.told_laszlo_of_bells]
        say: "That it wasn't the sound of a man ringing his lawyer. I said it to Celeste, flat out, with nothing on it. I did mean that. He'd gone to be by himself."

  good_lad_5:
    asked: ["Why did you tell Dex that it was only five minutes?", "How was it when he apologised for suspecting you?", "He believed your story about the bar", "You fibbed to his face", "why did you lie to dex", "how did it feel when dex said good lad"]
    when: [chapter == 5, variant.felix == lunches, flag.felix_tries]
    hidden: true
    say: "It went quiet, and he was looking at me, and it was there. Then he said \"Good lad\", and that he was sorry for having thought it. I'd far sooner he had hit me with the toolbag."
    why: "I've never been able to leave a silence with nothing in it."

  kettle_sorry_5:
    asked: ["I'm sorry I offered tea just then", "I gave you a way out", "I ought to have let the silence run", "It's my fault that you escaped", "i shouldnt have put the kettle on"]
    when: [chapter == 5, variant.felix == lunches, chose.felix_nice_lunch.gap == kettle]
    hidden: true
    say: "I begged you to, with my whole face. Anybody decent would have. That's the trouble, I need somebody who isn't. If you see me do that face again, look at the tap."
    why: "Once there's a kettle on, I've somewhere to be that isn't the end of the sentence."

  another_go_5:
    asked: ["When are you going to own up to the others?", "Will you have another go at confessing?", "It's time that they heard the truth from you", "Are you ready to face them?", "will you try telling them again", "will you ever tell them what she really said", "celeste's owned up, your turn", "when are you going to tell dex what you said over pudding"]
    when: [chapter == 5, (secret.felix == confessed and not came_clean.felix)]
    hidden: true
    say: "I want to. I wake up meaning to, and then somebody passes me the marmalade. Ask me to come clean, in so many words, and I'll try. Only don't rescue me, however I look."
    more: "That poor man left it for forty-one pictures. I can take a hint."

  still_liked_5:
    asked: ["They would love you whatever you had done", "I'm fond of you, and you needn't earn it", "You only ever meant it kindly", "You'd be liked even if you stopped trying", "theyd still like you if they knew", "you only lied because you love them, i know that", "i do like you, you know"]
    when: [chapter == 5]
    hidden: true
    say: "Oh. Would you mind saying it again some time when I haven't just done anything? I can't tell, you see. I've never left off long enough to find out."
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "You know the worst, and you're still saying that. I did do it out of love, mostly. Some of it was wanting to be the one who brought it. May I believe you a bit at a time?"

  seven_hundred_5:
    asked: ["Was I a fool to pay the seven aunts?", "Ines thinks that I was weak with Bea", "A hundred each, out of the tea caddy", "Did the coach trip money do any good?", "was it soft of me to give bea seven hundred dollars", "i paid bea and the others, i hope that makes up a bit for the buns"]
    when: [chapter == 5, flag.aunts_paid]
    hidden: true
    say: "Quite a fool, and I hope that it's catching. They were the only ones who'd been decent, and it had cost them a hot tub. Ines is right, of course. She generally is, about lovely things."
    more: "They'll spend it on us, you know. It'll all come back as socks."

  why_laszlo_last_5:
    asked: ["Why was Laszlo on her mind at the end?", "What did she want with that lunch?", "Why spend five words on him?", "What do you make of her real message?", "why do you think her last words were about laszlo"]
    when: [chapter == 5, variant.felix == messages, (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "I was too cross to wonder, at the time. Now I think that she'd been meaning to ask him for years and years, and had run out of next weeks. And she still said \"somebody\"."
    more: "Since the wall came down I think that it wasn't only him she was asking."

  our_spoon_5:
    asked: ["Did you really give a visitor one of our spoons?", "What would you stock, if we had a shop?", "That lady who came ninety miles", "People want a keepsake to take home", "did you really give a lady our spoon", "what would you put in a gift shop"]
    when: [chapter == 5]
    hidden: true
    say: "She'd come ninety miles, and she was looking round for something. It was only a dessert one. If we had a shelf I'd do mugs, and postcards of the birds, and then we could keep our cutlery."
    more: "She's written. She has it on the mantelpiece."

  vicar_refused_5:
    asked: ["What was the vicar asking for?", "You turned down a clergyman", "Who was it that you said no to, on the telephone?", "How did he take being refused?", "What did you refuse the vicar?", "I heard you say no on the telephone", "Have you turned down anybody else?", "I'm proud of you for refusing", "have you said no to anyone else since the vicar", "what did the vicar want", "well done for saying no", "well done with the vicar", "have you said no to anyone else since", "Whom did you refuse on the telephone?", "How did it feel to turn somebody down?", "I heard you say no", "what did you say no to the vicar about", "how did it feel saying no to the vicar"]
    when: [chapter >= 5, played.felix_declines]
    hidden: true
    say: "The tombola. I've done it for four years and I loathe it. I said that I didn't want to, and he said, \"Right you are,\" and asked somebody else. Is that all that happens?"
    more: "I walked home the long way, in case he came after me."

  should_have_shut_up_5:
    asked: ["I wish that I had never spoken in the storeroom", "I opened my big mouth among the crates", "Did I make everything worse with that accusation?", "I feel awful about naming names", "i should've kept my mouth shut in there", "was i awful to accuse marcus", "i felt awful naming marcus"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "Oh, I know that feeling, I have it instead of lunch. You were asked, with everybody looking. Go and find whoever came off worst, and say sorry before they've had time to get used to it."
    versions:
      - when: [flag.twelve_found]
        say: "But you were right, and it's back. It was horrid for five minutes, and it would have been horrid for years. I couldn't have done it. I'd have confessed myself, to save time."

  cups_and_cards_5:
    asked: ["Laszlo had laid four places for you", "He wrote out little name cards", "I feel wretched that nobody went", "All those extra cups, unused", "your uncle put cups out for you all", "laszlo made little place cards and nobody came. i feel like a rat"]
    when: [chapter == 5, played.aunts_at_the_gate]
    hidden: true
    say: "I know. I can't stop seeing them. He'll have wondered who to put next to whom. And then he'd have had to wash them, clean, and put them away. We're all rats, but I knew better."
    more: "I'd like to ask whether he's kept the cards. I'm afraid that he has."

  hatch_guess_5:
    asked: ["What was Bea about to tell us?", "\"It was all quite legal\": what was?", "Why did Laszlo break that plate?", "What did she overhear as a girl?", "what do you think bea heard through the hatch", "what do you think marcus did, that bea nearly said", "what do you think bea was going to say about marcus", "what do you think bea was about to say about marcus", "did bea ever tell you more about the hatch", "what did bea hear through the hatch"]
    when: [chapter == 5, played.sunday_at_beas]
    hidden: true
    say: "We never got it, did we? Something about Laszlo's father, and Laszlo went the colour of a plate. I've never not wanted to know a thing before."
    versions:
      - when: [flag.marcus_balked == excused, not came_clean.marcus, secret.marcus != exposed]
        say: "It must have been the vote, mustn't it? She's had that in her all these years, between knitting patterns. I don't think that we've had quite all of it yet."
      - when: [flag.heard_through_hatch, not (came_clean.marcus or secret.marcus == exposed)]
        say: "Something that was quite legal, and made her mother sick, and had Marcus in it. People only say \"legal\" when they've done it to a relation."
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "It must have been the vote, mustn't it? And Marcus taking the note up. She's had that in her all these years, between knitting patterns."

  shoes_off_5:
    asked: ["Shoes off, enemy!", "Remember the drive home from the bungalow?", "We couldn't get out of the car for laughing", "Do Bea's welcome for me", "i keep thinking about shoes off enemy", "i cant stop thinking about shoes off enemy"]
    when: [chapter == 5, played.sunday_at_beas]
    hidden: true
    say: "Oh, don't, I've only just got my ribs back. It was Dex's little hostess voice. And Ines, that noise! Ten minutes, outside our own gate. I didn't have to do a thing, they were just all happy."

  ears_no_proof_5:
    asked: ["Ears are hardly evidence", "Lots of people have big ears", "Aren't you imagining the likeness?", "That's a thin thing to hang a theory on", "you can't identify a man by his ears"]
    when: [chapter == 5]
    hidden: true
    say: "Not anybody's ears, no. But these have a sort of shelf. I look at people all day, it's the only thing that I've ever studied. I'd be so glad to be wrong, and I'm not."
    more: "And they go red from the top down. I'd bet you anything that his did too."

  owl_fool_5:
    asked: ["All those years up trees, and the owl was in pencil", "She was teasing you about that bird", "You took the owl literally", "It was hanging indoors all along", "the owl was a drawing. you spent years looking up trees"]
    when: [chapter == 5, at.catalogue == east_wing, told.felix.where_she_hid]
    hidden: true
    say: "I used to leave bacon rind out for it. She watched me, and never said a word. And she'd told me the exact truth, which is so like her. I'm rather touched. She never told the others anything."

  dentist_fib_5:
    asked: ["Was that really the dentist on the telephone?", "How are your teeth?", "Any more appointments on Tuesdays?", "You had your head in the dresser", "are you still seeing the dentist", "it wasn't really the dentist was it"]
    when: [chapter == 5, variant.felix == lunches, played.felix_cannot_do_tuesday]
    hidden: true
    say: "Oh, he's, yes, he's very pleased with me. It's a long course of treatment. Could we talk about somebody else's mouth?"
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "You know quite well that it was Laszlo. I've got perfect teeth, it's so unfair on the real one. I've not been back. Three was the lot."

  mend_with_marcus_5:
    asked: ["How can I mend things with Marcus, after accusing him?", "I called the gardener a thief", "Will he ever get over my naming him?", "What do I say to the poor old man?", "how do i make it up to marcus"]
    when: [chapter == 5, flag.twelve_wronged == marcus]
    hidden: true
    say: "Oh, go now, and say you were wrong, and do refuse the shed key, whatever he does with it. Then stay and hold some string. He'll say that it's quite all right long before it is."

  heard_weeping_5:
    asked: ["Could you hear any sobbing from the storeroom?", "Bezalel heard a nose being blown", "Did any sound reach you in the yard?", "Somebody was in there in tears", "did you hear anyone crying in the storeroom"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Not a sniff, but then I was talking. I hate to think of it. Somebody crying, thirty feet off, and me telling a bell about my mother. I'd have been so good."
    more: "I'd got a clean handkerchief on me, too."

  laughed_at_marcus_5:
    asked: ["Why did you laugh when I named Marcus?", "You thought that I was joking about the gardener", "You giggled, and then stopped", "Was it so absurd to suspect him?"]
    when: [chapter == 5, chose.naming_twelve.name == marcus]
    hidden: true
    say: "It just got out. It was like hearing that the pear tree had done it. And then I saw his face, and I'd have given anything to have it back in."
    why: "I laugh when something's too near. I did it at the dentist's, and at the graveside."

  alibi_pair_5:
    asked: ["How does it feel to be Bezalel's alibi?", "You two were ruled out at once", "Dr Amin said that neither of you enjoyed it", "Nobody suspected you for a moment"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "I did enjoy it, actually, whatever she says. It's the longest that he's ever looked at me. I was a tiny bit sorry not to be suspected. The others all seemed so close."
    more: "I've thought of us as a couple ever since. I haven't told him."

  letter_from_you_5:
    asked: ["Would a letter from me to Laszlo satisfy you?", "Suppose I wrote and told him about the bells", "Must it be Celeste who invites him?", "What should I put, if I write to your uncle?"]
    when: [chapter == 5, decision.paintings == none]
    say: "It would, if it was a proper one. What they're like, and what we did with them, whatever he's done to us by then. Celeste and Dex would call it going over. Say it tonight, and I'll find the stamp."

  marcus_to_choose_5:
    asked: ["Who would have the right to pick the six?", "Could Marcus do the choosing?", "What about selling the early, bad ones?", "How would we decide which go?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Oh, not me. The first few do look rather like a hat, he might be glad to see those go. Or somebody who knew him could say. It's a beastly thing to ask of anyone."
    why: "You'd have to go along all forty-one and tell some years that they didn't matter. To their faces!"

  critic_told_5:
    asked: ["Would you let Celeste have her spring show?", "Should the roof money go on an exhibition for her?", "What would it take to console Celeste?", "Is her price too high?"]
    when: [chapter == 5, decision.paintings == none]
    say: "She'd be so happy, and Dex would carry all his battens back indoors. I can't make anybody happy without somebody carrying something indoors. I'd sooner you rang her critic, if you can bear to be thought a liar."

  couldnt_sleep_5:
    asked: ["What kept you from your bed last night?", "Why were you wandering about at half past one?", "Was something on your mind in the small hours?", "You were up very late", "why couldnt you sleep"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Everybody went to bed without saying good night. We'd never done that, even fighting. I lay there with it all unsaid, and in the end I thought, well, Agnes is up."
    why: "I can't go off until I know that everyone's all right, and I didn't."
  toast_why_5:
    asked: ["Why did Odile put up with being babied?", "You weren't to know that her mind was sound", "Don't blame yourself for the soldiers", "How are you bearing up, since Ines's news?", "why do you think gran let you cut up her toast", "you couldnt have known she was fine", "are you all right after what ines told you"]
    when: [chapter == 5, variant.ines == nought, (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "I keep seeing her look at the toast, and at me, and eat it. I think she saw that I needed to be cutting something up. I couldn't have known, but I could have asked."
    why: "She never let anybody get away with anything. So it was a present."
  aunts_owed_5:
    asked: ["Did the seven who asked for nothing deserve something?", "Is it true about the hot tub?", "What has Gerald done with his cheque?", "The greedy ones came out best, didn't they?", "should we have given the aunts something", "has gerald really got a hot tub"]
    when: [chapter == 5, decision.relatives == buy_off]
    hidden: true
    say: "Gerald has a hot tub, and sits in it where they can see. And the seven who were decent got a nice feeling. I do think they were owed something. It's a dreadful thing to teach an aunt."
    why: "We paid people for pushing. I'd never have got a cent."
    versions:
      - when: [flag.aunts_paid]
        say: "Gerald has a hot tub, and sits in it where they can see. So I'm glad that the seven got their hundred each. They're having a coach trip, past it."
  head_tilt_5:
    asked: ["Do you know that you put your head on one side?", "Your sympathy drives Celeste up the wall", "Try not to look so pitying", "Could you be a bit brisker with her?", "did you know you tilt your head when youre sorry for people", "celeste needs you to stop feeling sorry for her"]
    when: [chapter == 5]
    hidden: true
    say: "I've been told. It goes over by itself, like a tulip. Celeste can't bear it, and I do try, I pick something on the wall and keep level with it. Is it doing it now? It is, isn't it?"
    why: "I learned it on the stairs at home. It used to work."
  marcus_on_me_5:
    asked: ["What does Marcus say about me?", "Am I in the gardener's bad books?", "Has he mentioned me at all?", "Do you know where I stand with Marcus?", "has marcus said anything about me"]
    when: [chapter == 5]
    hidden: true
    say: "Not to me, and I've left gaps. He doesn't pass remarks, he just goes quiet and ties things up. If you're wondering, go and carry the can for him. He likes to be come to."
    why: "He's the one person I can't get anything out of. I've tried cake."
  gran_now_5:
    asked: ["Has the wall changed how you feel about Odile?", "Your gran was a dark horse", "Do you feel that she shut you out?", "Is she a stranger to you now?", "what does she mean to you now you know she hid all this"]
    when: [chapter == 5]
    hidden: true
    say: "I always thought she was the one person who said everything. And she'd a whole room of not saying. It makes her more like me, which I never expected, and I wish that I could go and tell her so."
    more: "She'd have hated it. \"Don't be wet, Felix.\""
  why_six_5:
    asked: ["How did you arrive at six?", "Why not ten, or three?", "What's special about half a dozen?", "Is there any arithmetic behind your plan?", "why only six"]
    when: [chapter == 5, decision.paintings == none]
    say: "There isn't a sum, I'm afraid. It's enough for Ines to bank and few enough for Dex not to see. And it's how one buys eggs. It just sounded like a number that nobody could be hurt by."
    why: "Everybody gets a bit of what they want. It's my only idea, I have it about everything."
  coats_received_5:
    asked: ["Were the aunts pleased with Odile's coats?", "Who is wearing her things now?", "Did the coats go down well on the coast?", "Have they written to say thank you?", "did the aunts like the coats"]
    when: [chapter == 5, term.odiles_coats == agreed]
    hidden: true
    say: "They were thrilled. Seven letters! Bea wears hers to the bins, with the sleeves turned back. I haven't told Celeste that. She's been standing in the wardrobe, and I feel a perfect brute."
    why: "It made seven people happy and one wretched. I usually think that's a good rate."
  earwig_talk_5:
    asked: ["What did Marcus really get you into the kitchen for?", "That wasn't about garden pests, was it?", "He lost his nerve, didn't he?", "What was he working up to?", "what do you think marcus was trying to tell you", "what did you make of the earwigs", "what was all that about earwigs"]
    when: [chapter == 5, flag.marcus_balked]
    hidden: true
    say: "Well, not earwigs. I know that face, I've got it. He had something about Gran all ready, and we looked up, and it turned into a flowerpot stuffed with straw. I think it's to do with the bells."
    more: "I'd love to be asked again. I'd be good, and look at the floor."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "Tibor, all along, and the note. He only needed a run at it. I did think at the time that there was more to come."
      - when: [flag.marcus_balked == excused]
        say: "He told us about the vote, and then he forgot who took the note. Marcus doesn't forget things. I think there's a bit more, and it's the bit that hurts."
  book_inside_5:
    asked: ["Did you ever get to read the grey book?", "What was that thin book about?", "Were you never tempted to peep?", "What did she keep rereading?", "did you ever look inside the grey book", "what was in the grey book", "what was that grey book"]
    when: [chapter == 5]
    hidden: true
    say: "Never got a look. I asked, and I was put off, and for once I didn't go back. It was thin and grey and it made her eyes pink. Ask me where she hid things, I do know a bit."
    why: "It was the only thing that I ever saw her be careful with."
    versions:
      - when: [flag.found_catalogue]
        say: "Never, till you found it, you clever thing. A catalogue! One week, over a shop. All those years I thought that it was love letters, and I suppose I wasn't far out."
  daybed_guess_5:
    asked: ["Could the grey book be up on the daybed?", "Where is there a pillow at the top of some stairs?", "She was puffed because she had climbed the tower", "Should I search her pillowcase?", "pillow mark and out of breath. the daybed in the tower?"]
    when: [chapter == 5, told.felix.where_she_hid, at.catalogue == tower, not flag.found_catalogue]
    hidden: true
    say: "Oh! Sixty steps, and a lie-down at the top. Of course it is. Do go and look, and feel right inside things. I'd come, but I should only be sick."
    why: "It's the one place that she knew I'd never follow."
  forty_thousand_5:
    asked: ["How would you spend the auction money?", "What would Dr Amin's figure buy?", "Think what we could do with the proceeds", "Isn't that much cash tempting?", "what would you do with forty thousand dollars"]
    when: [chapter == 5, knows.valuation]
    hidden: true
    say: "Forty thousand! I'd pay the ironmonger, so that I could use that side of the square. Then the roof, for Dex, and a quiet month for Ines. Then I'd go and look at where the pictures had been."
    why: "It's a very calming number until you think what it's made of."
  lights_out_5:
    asked: ["Did you see the house go dark?", "Was there a power cut while you were in the yard?", "When did the windows go black?", "Were any lamps lit at two?", "did you notice the lights go off at ten to two"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "Yes, all at once, at about ten to two, just when Dex went by. I thought it was something I'd said. After that there was only the forge, with Bezalel in it, looking at me."
    more: "Dex would know about it. He's the one who understands the switches."
  whose_wrapping_5:
    asked: ["Did you recognise what twelve came back in?", "Who put the picture back?", "That wrapping rather gives the game away", "Whose woolly was round the canvas?", "whose cardigan is it round number twelve", "whose is the grey cardigan", "who do you think brought twelve back"]
    when: [chapter == 5, played.twelve_returns]
    hidden: true
    say: "That's Gran's grey cardigan, and Ines hasn't had it off since the funeral. I knew at once, and I've not told a soul, it's nearly killing me. I think she just wanted to see her."
    more: "Don't say anything. I'm going to leave a hot drink near her."
    versions:
      - when: [variant.twelve == marcus]
        say: "Clean sacking and garden string. Oh, it's Marcus, isn't it? He's done it up like a dahlia for the winter. I'm not going to know, and I hope that you won't either."
      - when: [variant.twelve == celeste]
        say: "That's the lining of Celeste's good coat. She cut it out! She once wouldn't let me sit on that coat. I shan't say a word, and you know what that costs."
  album_folds_5:
    asked: ["Who is missing from Bea's album?", "Why were those snapshots bent under?", "Somebody had been tucked out of every picture", "Did you see the creases in her photographs?", "who was folded out of beas photos"]
    when: [chapter == 5, played.sunday_at_beas]
    hidden: true
    say: "The same thumb's width, page after page. You could see an elbow in one. I think it's Laszlo's father, because nobody ever says a word about him, and I did so want to get a nail under it."
    why: "They hadn't cut him off. You only fold somebody you might want back."
  laszlo_heard_5:
    asked: ["Has Laszlo heard about the find?", "Will word have reached your uncle?", "How long before he learns what was in the storeroom?", "Is it still a secret from Laszlo?", "does laszlo know about the paintings yet", "does laszlo know about the wall yet", "do you think laszlo knows about the paintings"]
    when: [chapter == 5]
    hidden: true
    say: "Not from me. The bakery knows that we've had a wall down, so he'll have that much. What was behind it, I don't think so, yet. I'd hate him to get it over a counter."
    why: "It ought to come from one of us, with somewhere to sit."
    versions:
      - when: [flag.told_laszlo_of_bells]
        say: "He knows, you told him. And he went to sit in the car. I keep wondering if he's still in it."
      - when: [flag.told_laszlo_pipes]
        say: "He knows about the wall, and he thinks it's pipes. He was so pleased to be told."
      - when: [flag.paintings_declared]
        say: "Not yet, I think. But they're on the sworn list now, so he'll have it by Monday, from a lawyer, among the spoons and ladders. What a way to hear!"
  nadias_card_5:
    asked: ["I've had a card from Nadia Frost", "The reporter has written to me", "Did you see what came from the woman at the Post?", "There's news from Miss Frost", "nadia wrote. her dad got twenty three days at home", "nadia wrote, her dad had twenty three days at home", "have you read nadias obituary"]
    when: [chapter == 5, played.frost_writes]
    hidden: true
    say: "Oh, the obituary! I've read it three times. Eight hundred words and not one \"formidable\". It's just like her, I kept wanting to hide. Do write back, and say that it was from all of us."
    more: "I've bought nine. I don't know who for."
    versions:
      - when: [variant.frost == father]
        say: "Twenty-three days, at home? Oh, I'm so glad. I'm so sorry. Which does one put? I never knew she had a father, and I talked and talked at her. Do write back, today, while it's warm."
        more: "I've got stamps."
  do_laszlo_5:
    asked: ["Can you do Laszlo's voice?", "Let's hear you take off your uncle", "Give us the one with the napkin", "Do him ordering cheese", "do your laszlo impression for me"]
    when: [chapter == 5]
    hidden: true
    say: "(He tucks in a napkin that isn't there.) \"I say this as one who loves you all.\" (He takes it out again.) No, it's gone off. Ever since number thirty I keep doing him sad."
    why: "You have to get inside people to do them, and I don't like it in there today."
  in_touch_5:
    asked: ["Are you in touch with Laszlo these days?", "How is your uncle getting on?", "Any word from the show house?", "When did you last speak to him?", "do you still see him", "have you heard from laszlo since sunday", "is laszlo ok"]
    when: [chapter == 5]
    hidden: true
    say: "I've not seen him to talk to since all that in December. It's lawyers now. The bakery says that he's buying one chop at a time. I don't think he's all right, no. I don't think he has been for ages."
    more: "I drive past, sometimes. All the lights are on a timer."
    versions:
      - when: [flag.told_laszlo_of_bells]
        say: "Only the telephone, most mornings, and today you heard him. No, I don't think he's all right. People don't go and sit in the car because they're all right."
      - when: [decision.relatives == talk]
        say: "He rings the office most mornings, about nothing, and I'm generally nearest. It's all above board. He sounds very well, in the way that I do."
      - when: [variant.felix == lunches, (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "No more lunches, I promise. I go the long way round the Crown. I do worry about him, sitting there with the cheese, but I do it from here."
  silence_why_5:
    asked: ["Why can't you bear a pause?", "What's so awful about nobody talking?", "You always rush to fill a gap", "Could you sit through one quiet minute?", "why is silence so hard for you"]
    when: [chapter == 5]
    hidden: true
    say: "We had six years of it at home. It starts as an ordinary pause, you see, that's what people don't realise. Somebody doesn't answer about the salt. So I get in quickly, before it sets."
    why: "I've never seen one end by itself."
    versions:
      - when: [mood.felix == wary]
        say: "I'm managing this one quite well."
  likes_amin_5:
    asked: ["How do you get on with the appraiser?", "Can't you charm a figure out of Dr Amin?", "Try your magic on the expert", "Has she warmed to you at all?", "do you like dr amin", "could you sweet talk dr amin on the phone"]
    when: [chapter == 5]
    hidden: true
    say: "I adore her, and it's making no difference. I've tried tea, her journey and the cat. She just waits, and says \"Papers.\" I don't think she can be got round, even by telephone. It's rather restful."
    why: "She doesn't want to be liked, you see, and it's all I've brought."
  all_gone_5:
    asked: ["What if the other three left Lidden?", "Could you manage here without your cousins?", "Suppose you were the last one", "Where would you be if the family scattered?", "what would you do if they all moved away"]
    when: [chapter == 5]
    hidden: true
    say: "I'd ring them. In turn, on Sundays, and tell each what the others had said, only nicer. I know how it's done. (He has started folding something.) Has somebody said that they're going?"
    why: "I came here to stop being the one on the stairs."
  cheer_them_5:
    asked: ["Would you go and look after one of the others for me?", "Take your cousin a cup of something", "Somebody needs your sort of fuss", "She'd take comfort better from you", "can you cheer celeste up, she wont hear it from me", "ines could use one of those teas"]
    when: [chapter == 5]
    hidden: true
    say: "I'll be hovering anyway, I can't help it. Ines takes it if you put it down and leave, and Celeste if you ask her opinion of the cup. But do go yourself as well. From me it's only weather."
    why: "I'm nice to everybody, so it doesn't count for much. You'd be noticed."
  overheard_me_5:
    asked: ["Did Celeste catch you calling her the Trailer?", "Whose voice did she hear through the door?", "Which of you let the nickname slip?", "Somebody said it within her hearing", "was it you she overheard"]
    when: [chapter == 5, played.trailer_overheard]
    hidden: true
    say: "It might have been. Oh, I hope not. We all say it, one doesn't hear it any more, it's like \"Mind the step\". I've been going through everything I've said near a door, and there's so much of it."
    more: "If it wasn't me, I'll still be the one who apologises."
  talk_dex_round_5:
    asked: ["Can you bring Dex round to your plan?", "What would make Dex part with a few?", "Have a go at persuading the youngest", "Dex is the obstacle to selling some", "could you get dex to let six go"]
    when: [chapter == 5, decision.paintings == none]
    hidden: true
    say: "Not me, he can hear me being nice a mile off. He thinks that six will turn into the gas bill. He'd want his own chequebook, to see it go into slates, or else somebody other than him to tell Marcus."
    why: "The chequebook would come off Ines. There's always somebody underneath."
  town_would_come_5:
    asked: ["Would Lidden turn out for the bells?", "Is there an audience for them here?", "Do you think we'd get a queue?", "Would anybody local buy a ticket?", "would the town pay to come and see them"]
    when: [chapter == 5, decision.paintings == none]
    say: "They'd come in droves, it's their bell. Half of them have been sick behind it. Paying's another matter, Gran never charged. For a real show you'd want strangers, and they'd have to have heard of us."
    more: "Mrs Oduya would come twice, and tell everyone the ending."
  sandwiches_outside_5:
    asked: ["Do you still hold it against me, being shut out?", "That tray you left by the door broke my heart", "You're still the one who is good with people", "Are we friends again?", "i saw you leave the sandwiches outside the door", "people are still your thing, nobody's taken that away", "have you forgiven me"]
    when: [chapter == 5, term.felix_kept_out == agreed]
    hidden: true
    say: "Oh, you saw the tray. I wasn't listening, I only didn't know where else to be. I did mind. I've forgiven you, and I've checked, it's not just the usual. Only do send me to somebody soon."
    why: "If I'm not between two people I don't know what shape I am."
  like_a_drain_5:
    asked: ["Do you feel guilty that I rang the aunts?", "It was my choice to take the blame", "Stop fretting over those telephone calls", "Why so wretched, when it worked?", "don't feel bad about the aunts, i offered", "why do you feel like a drain"]
    when: [chapter == 5, flag.bea_hurt]
    hidden: true
    say: "Because it worked. They all ring up to say poor Felix, led astray, and I say \"Oh, well,\" and it's your jumper that's paying for it. I know you offered. I'd written the numbers out rather quickly."
    why: "I wanted to be liked, and I sent you the bill."
  writing_down_5:
    asked: ["Who has been taking notes on you?", "What did you mean on the telephone, about writing things down?", "Is somebody pumping you for information?", "That caller of yours keeps a record", "is someone writing down what you tell them?"]
    when: [chapter == 5, variant.felix == lunches, played.felix_cannot_do_tuesday]
    hidden: true
    say: "Dentists do, don't they? They have a little card. (He has gone pink.) If you think it's something else, you'd have to find something that says so, and get me on my own."
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "Laszlo. He had a little gold pencil, by the cruet. I thought at first that he was doing the tip."
        why: "I was so flattered. Nobody had ever wanted to keep anything I said."
  ines_laughing_5:
    asked: ["Had you ever heard Ines laugh like that?", "What a noise she made on the ring road", "I didn't know that Ines had it in her", "That drive home was the best of the day", "wasn't it lovely hearing ines laugh in the car"]
    when: [chapter == 5, played.sunday_at_beas]
    hidden: true
    say: "Never! I thought that we'd run over something. And then she couldn't stop, and her glasses steamed up. I've been trying to get it out of her for twenty years, and Dex did it in three words."
    more: "I wasn't even jealous. Well, by the roundabout I was."
  one_for_me_5:
    asked: ["Was there no message for you on that bag?", "Three drafts, and nothing for Felix", "I've read your crossings-out", "You left yourself off the list", "i found the chemists bag in the dresser"]
    when: [chapter == 5, variant.felix == messages, flag.saw_chemists_bag, not (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "(He looks at the door.) There wasn't one for me, no. Oh, please, not like this, I'll only be charming. If you've read it, get me on my own and accuse me properly."
    why: "If it's a chat I shall get out of it. I always do."
  boy_not_laszlo_5:
    asked: ["Could the lad with the broom be Laszlo?", "Is your uncle in the missing picture?", "Whose child is that, sweeping the yard?", "Has the boy in twelve got the ears?", "is the little boy in number twelve laszlo"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "No, I'd have known the ears. It's a big boy, fifteen or so, and he looks as if he works here. The ears are in number thirty, on a grown man."
    more: "Laszlo's never been seen with a broom."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "No, that's Marcus! With hair. It's from before Laszlo was born. The ears are in number thirty, on a grown man."
  will_she_forgive_5:
    asked: ["Is my name still mud with your cousins?", "Will Celeste get over what I did?", "Does Ines bear grudges?", "How long do they stay cross?", "will ines ever forgive me for naming her", "is celeste still angry with me", "ive made a mess of things with celeste havent i"]
    when: [chapter == 5]
    hidden: true
    say: "Celeste goes up like a chip pan and it's out by supper, if you say sorry and admire something. Ines files it, but she does accept corrections. Go yourself, today, no adjectives. They both hate being left to cool."
    why: "I've had each of them cross with me, and I'm still asked to things."
  dread_ines_5:
    asked: ["Are you scared of what Ines wants to tell you?", "You know that she's working up to something", "What do you think she'll come out with?", "Is that why you keep thanking her?", "are you afraid of what ines might say"]
    when: [chapter == 5, variant.ines == nurse, flag.ines_tries, not (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "Terrified. She's the one who's all right, you see, the rest of us are arranged round it. If Ines has done something then there isn't a floor. So I keep thanking her, to hold her down."
    more: "I'll try to keep my mouth shut. You might stand on my foot."
  marcus_key_5:
    asked: ["Shouldn't Marcus have a key to the new lock?", "It's shameful, the gardener waiting in the square", "Can't we let him in at five?", "That lock has caught the wrong man", "do you think marcus should get his gate key back"]
    when: [chapter == 5, term.new_gate_lock == agreed]
    hidden: true
    say: "Of course he should. He stands out there in the dark with his sandwiches, saying what a nice view it is. But we all voted for it, so it takes all four to undo, and nobody likes to go first."
    more: "I put my hand up too. I've been taking him out a flask."
  tell_last_words_5:
    asked: ["Isn't there something you should tell them about Odile's messages?", "Will you ever set the record straight about that Thursday?", "How long will you let them believe it?", "The others deserve to know what she really said", "when are you going to tell them about the last words"]
    when: [chapter == 5, variant.felix == messages, not (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "Tell them what? They've had it. They've had it beautifully. (He has gone rather white.) If you think there's more, you'd have to find something that says so, and put it to me on my own."
