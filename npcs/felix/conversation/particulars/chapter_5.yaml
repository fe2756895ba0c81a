# Small things that Felix can be asked about what happens in and before chapter 5.

conversation:
  talking_to_agnes:
    asked: ["What were you saying to the bell?", "Who was that you were chatting to after dark?", "Why stand in the courtyard for an hour and a half?", "Do you often confide in Agnes?", "who were you talking to in the yard all night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Agnes. The bell. I thought that somebody ought to tell her she'd been painted forty-one times, and then we got on to other things. Half past one until three. She's a wonderful listener."
    why: "Everybody else had gone to bed without speaking, and I had it all still in me."
  smith_in_view:
    asked: ["Why were you and Bezalel both awake?", "Did the smith keep you company?", "So you two are each other's alibi", "Was he really at the forge window throughout?", "why were you and bezalel watching each other all night", "why were you and bezalel up all night", "why were you and bezalel up all night together"]
    when: [chapter == 5, flag.twelve_missing]
    say: "We weren't together, exactly. He was sitting up in the forge because of the hole, and I was in the yard because I couldn't sleep, and he glared at me until three. I waved twice."
    more: "It's the longest that we've ever spent with each other. I thought it went well."
  saw_go_in:
    asked: ["Did you see who went into the storeroom?", "Could you watch the door from the yard?", "Did anyone sneak in to the pictures?", "Was somebody carrying a canvas about?", "did you see anyone go in the storeroom", "did you see anyone go into the storeroom", "did u see who went in the storeroom", "did you see anyone go into the storeroom last night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "I didn't see anybody go in. You can get there through the east wing, and I had my face to the bell. Ask me about last night, though, and I'll tell you what I did see."
    versions:
      - when: [flag.twelve_settled]
        say: "Nobody going in, no. You can get there through the east wing, and I was facing the bell. I only saw Dex running across the yard, and I rather wish that I'd been looking at the moon."
  who_needed_it:
    asked: ["Who do you suspect of taking number twelve?", "Which of us is the thief?", "Have you a guess about the culprit?", "Why would anybody want that one?", "Who do you think needed that picture badly enough to take it?", "who has the picture do you think", "who do you think took the picture"]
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
  snapshot_thirty:
    asked: ["Whose face is reflected in number thirty?", "Show me the photo on your phone", "Are those really Laszlo's ears?", "Is there somebody in the shine of the bell?", "can i see that snapshot again", "can i see the snapshot again, who else is in it", "is the kid in the painting laszlo"]
    when: [chapter == 5]
    hidden: true
    say: "Here, look, in the shine. Just the one face, and it's a grown man, so it can't be Laszlo. I think it's the painter, by accident. But those are Laszlo's ears. I'd know them anywhere."
    more: "I've tried it upside down, and they're still his."
  painter_his_father:
    asked: ["Could the painter be Laszlo's father?", "Is Laszlo the son of T.V.?", "Are your uncle and the artist related?", "So these are his dad's pictures", "is tibor laszlo's father", "is tibor laszlo's dad", "is tibor laszlos father", "is tibor laszlos dad", "so is the painter laszlo's father", "so is the painter laszlos dad?"]
    when: [chapter == 5]
    hidden: true
    say: "I think so. I don't know it, nobody's said. But he's Gran's nephew, and nobody ever says by whom, and there's a face in number thirty with his ears. I feel sick whenever I add it up."
    why: "You don't get ears like that from a friend of the family."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "He must be, mustn't he? Gran had one brother, and Laszlo's her nephew, and there are the ears. Nobody's said it out loud. I think I just did."
  never_a_brother:
    asked: ["Did Odile ever mention a brother?", "Wasn't it only three sisters?", "Did Gran talk about anyone called Tibor?", "Had you heard of another Varga in her generation?", "did odile ever say she had a brother"]
    when: [chapter == 5]
    say: "Never. It was always Magda, Ilona and her. And I ask about everybody, it's how I get through meals. If there was a boy, she went round him every single time."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "Not once. A whole brother! And I thought that I'd had everything out of her."
  laszlo_mornings:
    asked: ["What does Laszlo ring about?", "Why does your uncle telephone so often?", "What do the two of you find to say?", "Is he still calling the office daily?", "what does laszlo talk about when he rings", "what does laszlo talk about when he rings in the mornings", "what does laszlo talk about every morning", "What do you and Laszlo talk about every morning?", "what does he talk about every morning"]
    when: [chapter == 5, decision.relatives == talk]
    say: "Nothing at all. What he's having for lunch. Whether it's raining here, and he's a mile off. He never mentions the claim. I say \"Mm\" and do the toast."
    why: "I don't think that he's used his voice yet, at that hour. I think I'm the first."
  sat_in_the_car:
    asked: ["Why did Laszlo go so quiet on the telephone?", "He asked if they were signed", "What did he mean about sitting in his car?", "Was I right to tell him?", "why do you think laszlo went to sit in the car"]
    when: [chapter == 5, flag.told_laszlo_of_bells]
    hidden: true
    say: "He knew who'd painted them. He asked if they were signed and then couldn't bear to hear. I think the car's where he goes to cry, it's got a door. I'm so glad that you told him."
    why: "Celeste says lawyer. People don't breathe like that at lawyers."
  said_pipes:
    asked: ["Do you mind that I told Laszlo it was pipes?", "I fibbed to your uncle about the wall", "Ought I to call back and own up?", "Sorry about the lie on the telephone", "are you cross i lied to laszlo", "im sorry i lied to laszlo about the pipes", "should we ring him back and tell him", "should i ring him back and say it wasnt pipes"]
    when: [chapter == 5, flag.told_laszlo_pipes]
    hidden: true
    say: "I did mind, rather. He was so pleased to be told things. I don't think it can be undone on the telephone; he ought to be asked to come and see. You could bring it up tonight."
    why: "It's just the sort of thing that I'd have said. It's horrid from outside."
  tell_laszlo:
    asked: ["Should Laszlo be shown the paintings?", "Oughtn't we to ask your uncle round to look?", "Will you keep the find from him?", "Who is going to break it to Laszlo?", "should we invite him to see them", "should somebody tell laszlo about the paintings", "dont tell laszlo about the paintings", "should we tell laszlo about the paintings"]
    when: [chapter == 5, decision.paintings == none]
    say: "I shan't go behind anyone's back. But he ought to see them before strangers do. Celeste could ask him, with \"please\" in it, or you could write. I feel quite strongly, it's most uncomfortable."
    why: "It's the ears, in number thirty. I think they're something to do with him."
  one_for_laszlo:
    asked: ["Do the bells really belong to the four of you?", "Has your uncle a right to any of them?", "We could give Laszlo a picture", "Whose are they, morally?", "should laszlo get one", "do the paintings even belong to you four"]
    when: [chapter == 5]
    say: "In law they're ours, I suppose, they were in our wall. I'd give him one like a shot, but it takes all four, and I'd be frightened of his face. It feels like finding somebody's letters."
  choose_six:
    asked: ["Which six would you let go?", "How would you pick the ones for sale?", "Name the half-dozen you could spare", "Who chooses what goes?", "which six would you sell", "which six could you stand to part with", "would you sell just six"]
    when: [chapter == 5, decision.paintings == none]
    say: "Oh. I hadn't got as far as which. Not twelve, and not thirty. Any of the others, so long as I don't have to look at them while it's decided. Six just sounded like a number that nobody could mind."
    why: "It's about nine thousand dollars, and everybody gets a bit of their own way."
  sorry_shut_out:
    asked: ["I'm sorry I had you kept out of the Laszlo business", "You should have been in that room", "It was wrong to leave you with the sandwiches", "Forgive me for agreeing to Celeste's ban", "im sorry i got you shut out of the talks", "i'm sorry you got shut out of the talks", "im sorry i got you shut out of the laszlo meeting"]
    when: [chapter >= 5, term.felix_kept_out == agreed]
    hidden: true
    say: "Oh, it's quite all... No. It did hurt. People are my one thing. Thank you for knowing that it was something, I'd begun to think that I'd made it up."
    more: "They didn't even eat the egg ones."
  aunts_in_rain:
    asked: ["Are you upset about the aunts at the gate?", "Sorry that Bea got wet that Sunday", "Was I wrong to keep it locked?", "Those poor women on their folding chairs", "are you still cross about the aunts in the rain", "i should have let the aunts in", "are you still angry i kept aunt bea out in the rain", "are you mad i left the aunts out in the rain"]
    when: [chapter >= 5, played.aunts_at_the_gate]
    hidden: true
    say: "I was, a bit. Five aunts in the wet, facing in. I know that we'd voted, and I'd voted too, which is why I can't be properly cross. Bea says it was the best outing they've had for years."
    why: "I could see her hat from the kitchen."
    versions:
      - when: [flag.aunts_let_in]
        say: "But you let them in! I could have kissed you. They found the good cups, and told Dex he was thin. It was like having a family."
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
    asked: ["How can I put things right with Dex after the storeroom?", "Will he get over being suspected?", "Dex is hurt about number twelve", "What would mend it with him?", "how do i make it up to dex"]
    when: [chapter == 5, flag.twelve_settled]
    say: "If he's been made to feel a thief, say that you were wrong, in very few words, while carrying something. In front of people is best. I'd bring cake, and that's why it never works for me."
  faces_at_naming:
    asked: ["Who looked guiltiest in the storeroom?", "Did you watch their faces while I spoke?", "Did anyone flinch when twelve came up?", "How did Marcus seem, by the door?", "who looked worst when i named dex", "did you notice marcus when he saw number twelve"]
    when: [chapter == 5, chose.naming_twelve.name != none]
    hidden: true
    say: "I did look, I always do. Dex was red, Ines was white, Celeste was being a statue, and Marcus had hold of the doorpost. They all looked as if they'd done it. So did I, I expect."
  papers_where:
    asked: ["Where might the invoices be?", "Any idea where Odile stashed her bills?", "Dr Amin needs receipts", "Did Gran have a place for documents?", "where would gran hide paperwork"]
    when: [chapter == 5]
    say: "Bills are Ines, she did the post. And Dex knows what he was never allowed to mend. I only ever spied on her reading."
    versions:
      - when: [flag.found_invoices]
        say: "But you've found them, you angel. A biscuit tin! And I've been through every biscuit tin in this house, I thought."
  owl_minding:
    asked: ["What did she mean about the owl?", "Which owl was minding the book?", "Is there an owl in the house?", "I can't find any bird with a catalogue", "wheres the owl with the grey book"]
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
    asked: ["Who was holding the torch?", "Were you in charge of the light?", "Whose job was shining it along the rows?", "Did you carry the flashlight?", "who had the torch last night"]
    when: [chapter == 5]
    say: "Me! Dex swung, Ines counted, Celeste screamed and I did the torch. I kept it on each one until somebody breathed. Then we all went to bed without a word, which I hated."
  people_in_twelve:
    asked: ["Did you recognise the figures in twelve?", "Who are the two in the missing one?", "Was Odile in that painting?", "Describe the people he put in", "who did you see in number twelve"]
    when: [chapter == 5, flag.twelve_missing]
    say: "A girl up the tower, and a boy below with a broom. I only had the torch on it a moment. I did think that I'd been shouted at by that girl."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "It's Gran, hanging out of the tower and yelling, and Marcus with a broom. With hair! They look as if they'd got all day."
  machine_wiped:
    asked: ["Are you all right about losing her voice?", "The power cut wiped the answerphone", "I saw you try the machine three times", "How sad that her greeting has gone", "i'm so sorry about the answering machine", "are you ok about the answering machine", "do you miss her voice on the answering machine"]
    when: [chapter >= 5, played.answering_machine]
    hidden: true
    say: "I used to ring up when I knew that we were out. It's silly, it was only a few seconds, and she was cross in it. I keep trying it in case it's thought better."
    more: "Thank you for asking. Nobody else knew that I did that."
  machine_words:
    asked: ["What did Odile say on the answering machine?", "Is there another tape of her anywhere?", "Can you recall the greeting?", "Did anybody save her voice?", "do you remember what her message said", "what did her message say", "has anyone got a recording of her voice?"]
    when: [chapter >= 5, played.answering_machine]
    hidden: true
    say: "\"Varga. Be brief.\" And then you could hear her looking for the button. I don't know of any other recording. I can do it, of course, but then it's only me."
  fond_of_us:
    asked: ["I saw your note on the pad by the kettle", "You wrote that you were fond of us", "That was a nice thing to put under the ironmonger", "Did you mean what you signed F?", "i'm fond of us too", "i saw what you wrote on the pad. im fond of you too"]
    when: [chapter >= 5, played.felix_takes_a_message]
    hidden: true
    say: "Oh, you saw. It's the first one that I've signed. It looked so bare, with nobody else's name on it. But it's accurate, I checked."
  bea_to_the_bus:
    asked: ["How was Bea when she left?", "Did your aunt catch her bus?", "Was she hurt about the money?", "What did Bea come for this morning?", "was bea alright when you walked her to the bus"]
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
  bakery_on_you:
    asked: ["What does the town say about me?", "Am I gossiped over in the bread queue?", "Has Mrs Oduya an opinion of the caretaker?", "What's my reputation in Lidden?", "what are they saying about me at the bakery"]
    when: [chapter >= 5]
    say: "That you're the only sane one, and it can't last. Mrs Oduya thinks that you don't eat. I always say something nice."
    versions:
      - when: [flag.signed_for_muddle]
        say: "Oh dear. That you never kept a record in nineteen years, and oughtn't to have the keys. It's that statement. I've been contradicting it, but I'm known to say nice things."
  bakery_on_find:
    asked: ["Does the town know about the paintings yet?", "Have you told the bakery what we found?", "Can you keep the discovery quiet?", "Has word of the wall got out?"]
    when: [chapter == 5]
    say: "They know that we've had a wall down. I only went in for a loaf. I haven't said what was behind it, I've just been looking as if I could."
  truth_easier:
    asked: ["Is honesty getting any easier?", "Have you refused anyone recently?", "How is the plain speaking going?", "Still practising saying what you think?", "is it getting easier telling the truth", "have you said no to anybody else lately", "how is saying no going"]
    when: [chapter >= 5, came_clean.felix]
    hidden: true
    say: "A bit. I told a man on Monday that I didn't want a leaflet. It's like cold water, it's just as bad each time, only you know that you come out."
    more: "Nobody's left yet. I keep counting."
  dex_not_laughing:
    asked: ["Has Dex guessed about the lunches?", "He sat through your cheese story stony-faced", "I think he's on to you", "The Laszlo impression has stopped working", "dex didn't laugh this time. i think he knows", "i think dex knows it was you", "dex didn't laugh. you know he knows right"]
    when: [chapter >= 5, variant.felix == lunches, flag.felix_tries, not (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "I'm afraid that he may have. He's waiting for me to say it, and he's so bad at waiting, and he's doing it for me. Next time don't let me have a cake, or a voice."
  left_off_at_wake:
    asked: ["Did Celeste forget you at the wake?", "Who was missing from her thank-yous?", "Did it hurt to be skipped in her speech?", "She read out everyone but you", "were you the cousin celeste left off the list"]
    when: [chapter >= 5]
    say: "That was me. She did the caterers. I was standing right by her, holding her glass, so I quite see how it happened. I hardly ever think about it before lunch."
  blanket_off:
    asked: ["Why do you fuss over Celeste up the tower?", "Stop pitying her, she hates it", "Did you believe it was an installation?", "Put away the flask and the sad face", "lose the blanket seriously", "did you guess about celeste the first time"]
    when: [chapter >= 5, variant.celeste == sacked, played.celeste_private_view]
    hidden: true
    say: "I saw the hot-water bottle, and I did wonder. And then my head goes over by itself. I'll try to keep it straight. I don't know what else people do with someone who's cold."
    why: "Being nice is all that I've brought."
  word_with_ines:
    asked: ["Could you smooth things over with Ines for me?", "Ines is sore with me, will you help?", "Tell her that I'm sorry", "How do I get back into Ines's good books?", "can you get ines to forgive me"]
    when: [chapter == 5]
    say: "I'd love to, and she'd ask who sent me. It has to be you. Say exactly what you did, with no adjectives, and then do something dull for her."
  cut_up_toast:
    asked: ["Are you cross with Ines for letting Gran seem vague?", "You cut up Odile's toast for nothing", "Can you forgive her the nought?", "She let you believe Gran was slipping", "are you angry with ines about the toast"]
    when: [chapter >= 5, variant.ines == nought, came_clean.ines]
    hidden: true
    say: "I think I am. I cut it into soldiers, and Gran looked at me and ate them. I don't care about the money. I keep being nice to Ines and it keeps coming out wrong."
  eleven_tries:
    asked: ["Why was Ines's message so hard to write?", "What were the drafts you crossed out?", "It took you eleven goes for Ines", "What did the rejected versions say?", "why did ines's take eleven tries", "what were the other ten tries for ines"]
    when: [chapter >= 5, variant.felix == messages, (secret.felix == confessed or secret.felix == exposed) or flag.saw_chemists_bag]
    hidden: true
    say: "She checks things. \"Tell Ines she's a good girl,\" she'd have seen through in a second. \"Tell Ines to go to bed\" was close. It had to be something that she could lean her whole weight on."
    more: "And she has. That's the trouble."
    versions:
      - when: [not (secret.felix == confessed or secret.felix == exposed)]
        say: "Eleven? You counted. Oh dear. I can't do this as chat, I'll only be charming. Get me on my own and accuse me properly."
  theyll_do:
    asked: ["Why did you invent \"They'll do\"?", "You went in to confess and added a fourth", "That's one more false message", "Odile never said that either", "they'll do? you made up another one"]
    when: [chapter >= 5, variant.felix == messages, flag.felix_tries]
    hidden: true
    say: "I know. Ines had the card out, and it just arrived. It was so like her, too. I went in with three on my conscience and came out with four."
  nearly_said_to_marcus:
    asked: ["What did you nearly say when Marcus told you?", "You opened your mouth and shut it again", "Why didn't you comfort him in the kitchen?", "You held your tongue for once", "what were you going to say to marcus before you stopped"]
    when: [chapter >= 5, came_clean.marcus]
    hidden: true
    say: "\"I'm sure that he knew you didn't mean it.\" It was all ready. Only I wasn't sure, and he'd waited fifty years, and I thought he might like to keep it a minute."
  get_out_mugs:
    asked: ["What became of the mugs with Bezalel's face?", "Is that stallholder still selling GET OUT?", "Are the mugs official now?", "Do you own one of those cups?", "are we really doing GET OUT mugs"]
    when: [chapter >= 5]
    hidden: true
    say: "We aren't making any ourselves. Ines's tea towels are quite enough. I'd have liked a mug, but I couldn't drink out of something that was telling me to leave."
    versions:
      - when: [chose.fame_mugs.stall == licence]
        say: "They're official, I'm afraid. We had fifteen hundred dollars. Bezalel goes the long way to the ironmonger's, and I keep mine facing the wall."
  let_them_finish:
    asked: ["Why do you forgive people before they've spoken?", "You didn't let Ines get it out", "Hear her to the end next time", "You jumped up with the kettle too soon", "you really need to let people finish before you forgive them"]
    when: [chapter >= 5, variant.ines == nurse, played.ines_sixty_nights]
    hidden: true
    say: "I know. I see something coming, and I think, if I'm quick, it needn't. I suppose that it's like shutting a door on somebody, only with tea."
    why: "I don't want to find out that I'm angry."
  garden_marquee:
    asked: ["What about letting the garden for weddings?", "Would a marquee be so bad?", "Could brides pay for keeping the pictures?", "Should Marcus give up his dahlias?", "How would you feel about weddings in the garden?"]
    when: [chapter == 5, decision.paintings == none]
    say: "I adore a wedding, and I'd hate it. It would go on Marcus's long bed, with people sitting on her end of the bench. He'd agree at once. I couldn't look at him."
  secret_buying:
    asked: ["Was it kind of Odile to buy them on the quiet?", "She was his only customer", "Did she do wrong, deceiving the painter?", "All those agents, and it was her", "do you think she was right to buy them in secret"]
    when: [chapter >= 5, flag.found_invoices or (came_clean.bezalel or secret.bezalel == exposed) or (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "It's exactly what I'd have done, so I'm afraid that it must have been wrong. He got to be happy, and she got not to say anything. It works beautifully, and nobody ever comes to tea."
  lid_words:
    asked: ["What do you make of the lid of the tin?", "Odile wrote that they're not to be sold", "Doesn't her note rule out your six?", "What did \"when I can\" mean?"]
    when: [chapter == 5, flag.found_invoices]
    hidden: true
    say: "\"When I can.\" Oh, Gran. And here's me going round suggesting six. I tell myself that she'd have let us off a few, for the gutters, but I can't get it in her voice."
  quiet_hanging:
    asked: ["Would you hang them quietly in the east wing?", "What about Dex's idea of no fuss?", "Could we simply keep them for ourselves?", "They might go up beside her birds"]
    when: [chapter == 5, decision.paintings == none]
    say: "We could go and see them, like a relation. I'd like that. Only quietly means that Laszlo never does, so I'd want him asked, or written to."
  refused_tea:
    asked: ["Why won't Dr Amin take your tea?", "You've been carrying that cup all morning", "Has the appraiser snubbed you?", "Can't you charm the valuer?"]
    when: [chapter == 5]
    say: "She says not near the pictures. She said it quite nicely. I've never had one refused before, I didn't know where it goes."
  marcus_and_bells:
    asked: ["Is Marcus all right about the find?", "The gardener is keeping well away", "Do the bells mean something to Marcus?", "Should somebody check on the old man?"]
    when: [chapter == 5]
    say: "He isn't, no. He said that nobody need tell him what they're of, and nobody had. I'd take him some tea, but I think he wants somebody who can be quiet."
