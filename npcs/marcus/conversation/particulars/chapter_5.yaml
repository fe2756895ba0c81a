# Small things that Marcus can be asked about what happens in and before chapter 5.

conversation:
  tibor_to_him:
    asked: ["What did Tibor mean to you?", "Were you and Tibor close?", "Tell me about this Tibor", "Was he a friend of yours?", "who was tibor", "what was tibor to you", "who was tibor to you"]
    when: [chapter == 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "He was in the foundry when I was in the yard, and I thought a great deal of him. I can't do the rest as chat. When I'm surer of you, get me on my own and put it to me."
    why: "I've not said the name aloud in a good while. It's stiff."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "Her brother, and my friend. That's what it was called. I was never so pleased to see anybody come across a yard, and I've not been since."
        more: "She knew. Nobody else did."
  arm_round_him:
    asked: ["Is that you in the folded photograph?", "Who has his arm about your shoulders here?", "Would you care to keep this old snap?", "You look so happy beside him", "i found a photo of you with his arm round you", "i found a photo of you and tibor with his arm round you", "i found a photo of you with his arm round you, would you like it?", "is that you in the photograph with his arm round you"]
    when: [chapter == 5, flag.saw_photograph]
    hidden: true
    say: "That's me. He did that to whoever was nearest. (He looks for about as long as you could hold a hot plate.) You keep it for now. I know what's in it."
    more: "I took care to be nearest."
  folded_under:
    asked: ["Why was the photograph folded?", "Who turned his edge of the snapshot under?", "Why hide him but keep the print?", "She creased him out of sight", "why did she fold him out of the photograph", "why did odile fold him out of the picture", "who folded him out of the photograph"]
    when: [chapter == 5, flag.saw_photograph or (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "Odile did that. She'd scissors enough, if she'd wanted him off it. She couldn't look at him and she couldn't lose him, so it's a fold."
    more: "It took me with him. I never mentioned it."
  sisters_voted:
    asked: ["What were the sisters deciding?", "Who were the three, and who was the one?", "Was there a family ballot long ago?", "What did that vote settle?", "what was the three to one vote about", "what did the three sisters vote on"]
    when: [chapter == 5, flag.saw_photograph or (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "It was about the foundry, and that's as far as I can get standing up. Give me a hand with something first. Then get me by myself, and ask as if you meant to have it."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "Whether to shut the foundry. Magda, Ilona and Odile said shut it, and Tibor was upstairs changing his shirt. He went that night."
  has_he_twelve:
    asked: ["Have you got the missing picture, Marcus?", "Was it you who carried it off?", "Is twelve in your potting shed?", "Did you borrow that canvas?", "have you got number twelve", "you took number twelve didnt you", "have you got the missing painting", "did you take number twelve because youre in it", "did you take number twelve? i wont be mad"]
    when: [chapter == 5, flag.twelve_missing]
    say: "Sixty-five years, and I've not had a pear without asking. Whoever has it will be keeping it dry, I should think."
    versions:
      - when: [variant.twelve == marcus, (flag.twelve_found or played.twelve_returns)]
        say: "I had it, yes. I went along the row when there was nobody about, and there I was, boots and all. I didn't want it looked at by someone working out a price."
        why: "I'd thought I'd be the first thing he left out."
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "Not me. It's back now, and I'd not go on at the one who did."
      - when: [flag.twelve_wronged == marcus]
        say: "No, caretaker. You're welcome to the key of the shed."
  nobody_angry:
    asked: ["No one will be cross if you took it", "You can tell me, I only want to know why", "It would be safe to bring twelve back", "You wouldn't be in any trouble", "if you have number twelve, nobody is going to be angry", "Nobody's going to be angry if you have it. I'd just like to understand."]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "That's kindly put. I hope whoever has it gets to hear it said like that. I expect it'll come home when there's fewer people counting."
    versions:
      - when: [variant.twelve == marcus, (flag.twelve_found or played.twelve_returns)]
        say: "I know they're not. It'd be easier if somebody was. I only wanted a night with it."
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "It wasn't me, as it turned out. But say that to the one it was. They'll be needing it."
  wept_in_store:
    asked: ["Were you in the storeroom during the night?", "Was it you that Bezalel heard weeping?", "Somebody sat an hour with a handkerchief", "Did you go and see them by yourself?", "was that you crying in the storeroom", "was it you crying in the storeroom last night"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "I've said I was on the bench. There's more than one in this house with cause for a handkerchief."
    versions:
      - when: [variant.twelve == marcus, (flag.twelve_found or played.twelve_returns)]
        say: "That was me. I'd meant to stay five minutes. Then I got down on the floor, and with this knee it's not a thing you undo in a hurry."
  in_the_picture:
    asked: ["Might you be in number twelve?", "Did he paint you?", "Is one of those figures you?", "Who are the people he put in?", "are you in the picture with the people in it", "are you one of the people in that painting", "are you one of the people in that picture", "are you in the painting"]
    when: [chapter == 5, flag.twelve_missing]
    say: "They tell me there's people in it. I was about the yard a good deal in those days. I'd not like to presume."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "That's me with the broom, and Odile up the tower. He's even done the boots."
        more: "I'd not have said anybody had looked long enough."
  what_she_shouts:
    asked: ["What is the girl in the tower yelling?", "Do you remember that summer morning?", "Why was Odile shouting at you?", "Did that scene really happen?", "what is she shouting in the picture"]
    when: [chapter == 5, (flag.twelve_found or played.twelve_returns)]
    hidden: true
    say: "That I'd missed a bit, I should think. It was most mornings. I always had, too; I left it so she'd have something to say."
  stopped_at_door:
    asked: ["Why do you hang back from the storeroom?", "You never crossed the threshold", "What keeps you in the doorway?", "Can't you face going in with the others?", "why wouldnt you come into the storeroom", "why did you stop at the storeroom door", "why did you only come as far as the door"]
    when: [chapter == 5]
    say: "I know the hand, you see. It's a long while to go without a word from somebody, and then have forty-one at once, with people watching how you take it."
    why: "I'd want to be by myself, and have my cap off."
  after_he_left:
    asked: ["What became of Tibor?", "Is the painter living?", "Where did he end his days?", "How and when did he pass away?", "what happened to tibor after he left", "what happened to tibor", "how did tibor die"]
    when: [chapter == 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "He went north, and mended bicycles. He's dead, some years back, in a February. I never heard what of. We had it from a solicitor, and they don't say."
    more: "I was pricking out leeks."
  word_from_him:
    asked: ["Did you and Tibor keep in touch?", "Did he visit Lidden again?", "Were there never any letters?", "Why not go and find him?", "did you ever hear from him after he left", "did he ever come back", "did you ever try writing to him"]
    when: [chapter == 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "He never came back, and he never wrote, and no more did I. I began a few. I took the bus north once, and stood in a street, and came home."
    why: "I couldn't get past how to begin. \"Dear\" seemed a liberty."
  knew_she_bought:
    asked: ["Were you aware that Odile was the buyer?", "Did she tell you she was paying for his work?", "You must have guessed what those parcels were", "Was she collecting them behind your back?", "did you know she was buying his paintings", "did you know she was buying them"]
    when: [chapter == 5, flag.found_invoices or (secret.bezalel == confessed or secret.bezalel == exposed) or flag.found_catalogue or (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "She never said, and I took care not to ask. A flat parcel came most years, with a northern look to it. I'd an idea. I kept it in the dark, like rhubarb."
  he_found_out:
    asked: ["Did the painter learn who was buying?", "Could he have suspected Odile?", "Did he believe in his customers?", "Was the secret kept from him to the end?", "did he ever find out it was odile buying them"]
    when: [chapter == 5, flag.found_invoices or (secret.bezalel == confessed or secret.bezalel == exposed)]
    hidden: true
    say: "I don't think he ever knew. He'd have stopped, or he'd have come and shouted. I used to half hope he'd find out, for the shouting."
  hurt_if_sold:
    asked: ["How would you feel if the bells were auctioned?", "Could you bear them going to strangers?", "Do you mind if they sell?", "Would a sale grieve you?", "Would it hurt you to see them sold?", "do you want them sold"]
    when: [chapter == 5, decision.paintings == none]
    say: "It would hurt, yes. I've only had them since yesterday, and I'd got used to it. But I've no vote, and there's the roof, and I'd not want it decided on my face."
  sell_a_few:
    asked: ["Would Odile pardon us for selling six?", "Is parting with a handful so bad?", "What do you think of Felix's half-dozen?", "Could you choose some to let go?", "do you think she'd forgive us selling a few"]
    when: [chapter == 5, decision.paintings == none]
    say: "She'd forgive it. She'd not mention it for a year, very loudly. They come out at about one a year, though, so it's six years of him. I'd choose, if I was asked. I'd sooner that than be spared."
  big_show_view:
    asked: ["Would you like a great exhibition of the bells?", "Should crowds come and see them?", "What do you think of Celeste's show?", "Would the painter have wanted the attention?"]
    when: [chapter == 5, decision.paintings == none]
    say: "He'd have liked it, and stood by the door listening. I'd use the back gate for a bit. So long as it's his name that people go home with."
  who_cracked:
    asked: ["Was the painter to blame for Agnes's crack?", "Did Tibor spoil the casting?", "Whose fault was the split bell?", "Is guilt why he leaves the crack out?", "was it tibor who cracked the bell"]
    when: [chapter == 5]
    hidden: true
    say: "It was never laid at anybody's door. She cooled too fast, and that was before my time in the yard. I think he just liked her better without."
  dex_blamed:
    asked: ["Why didn't you stand up for Dex?", "The boy was left under suspicion", "You kept silent while they all eyed him", "Dex didn't deserve that", "why did you let dex take the blame"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "He didn't deserve it, and I ought to have said so. I'm slow, and it was over. I've been slow before when it mattered."
    versions:
      - when: [variant.twelve == marcus, (flag.twelve_found or played.twelve_returns)]
        say: "I let them look at that boy, and me with it in the shed. It's the second time I've stood by and let a young man go out of a room. I'll be telling him so."
      - when: [flag.twelve_found, chose.naming_twelve.name != dex]
        say: "It came right, thanks to you. But they all looked at him first, and he saw. I ought to have spoken sooner."
  seed_list_shut:
    asked: ["Why haven't you opened her seed list?", "Shall we go through the seed catalogue together?", "It came addressed to Odile", "What will you order for spring?", "aren't you going to open the seed catalogue", "want me to open the seed catalogue with you"]
    when: [chapter >= 5, played.seed_list]
    hidden: true
    say: "It's got her name on. She had first go at it, and put rude things by the dahlias, and then I had it. I'm waiting for my turn, I suppose. You might ask me again in February."
  angry_with_her:
    asked: ["Did you blame Odile over Tibor?", "How could you sit beside her afterwards?", "Did you never resent her for it?", "Why stay on, once he'd gone?", "Were you angry with her, all those years?", "how could you keep working for her after she sent him away"]
    when: [chapter == 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "I'd no right to be angry, and you'll know why some time. We were the only two who missed him. It's hard to give up the one person you needn't explain it to."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "I'd told her she was right, so I'd no room to be angry. She never sent him, he went. And we were the only two who missed him. That's what the bench was."
  his_singing:
    asked: ["What songs did Tibor sing?", "Had he a good voice?", "Laszlo says his father sang at dinner", "Was there music in the foundry?", "what did tibor use to sing", "what did he use to sing", "what did he used to sing", "what did tibor used to sing"]
    when: [chapter >= 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed) or flag.laszlo_drawn_out]
    hidden: true
    say: "Hymns, mostly, with other words. You'd to be told which. He sang like a gate, and he could hear a bell was out from across the county. I never understood it."
  worn_out_today:
    asked: ["You seem exhausted today, Marcus", "Did you get any rest last night?", "You should go home to bed", "Were you up till dawn?", "you look worn out, did you sleep"]
    when: [chapter == 5]
    say: "I never got to bed. It's not a thing to do in January, at eighty. I'll be all right so long as I don't sit on anything soft."
  named_wrongly:
    asked: ["I accused someone and I feel dreadful", "How do I mend things after the storeroom?", "I've wounded one of the cousins", "I'm no good as a detective", "i've hurt celeste badly, what should i do", "I keep accusing the wrong people."]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "Go and say so, before eight, and leave out your reasons. Then do something dull for them. You were asked for a name with a train waiting; I'd not have done better."
    why: "It's like a broken stem. Tie it the same day and it generally takes."
    versions:
      - when: [flag.twelve_wronged == marcus]
        say: "It was me you named, so I'm not the one to ask. But you've come down the garden, and that's most of it."
  sorry_named_marcus:
    asked: ["I'm sorry I pointed at you over twelve", "Forgive me for calling you a thief", "I shamed you before the children", "I ought not to have said your name in there"]
    when: [chapter == 5, chose.naming_twelve.name == marcus]
    hidden: true
    say: "Thank you. It did go in a bit. I'd thought I was past being wondered about. I'll have got over it by the time the bulbs are up."
    versions:
      - when: [variant.twelve == marcus, (flag.twelve_found or played.twelve_returns)]
        say: "You'd nothing to be sorry for. I had it, and that boy was getting the looks."
      - when: [variant.twelve == marcus]
        say: "Don't, caretaker. Not to me. I'd sooner you didn't."
  been_away:
    asked: ["Sorry I've neglected you today", "I meant to come down the garden earlier", "I've left you on your own too long", "I should have looked in on you", "sorry i havent been round", "sorry i didnt come sooner"]
    when: [chapter == 5]
    say: "You've had a good deal on. I'm not hard to find, and I keep. But I'm glad you've come, it's been a long sort of day."
  in_without_key:
    asked: ["How were you inside last night without a key?", "Who let you through the gate?", "Didn't the new lock shut you out?", "Did you climb in?", "how did you get in with no key"]
    when: [chapter == 5, term.new_gate_lock == agreed]
    hidden: true
    say: "I didn't get in, I just never went out. It's the one way round that lock. I wish I'd thought of it in December."
  gate_sorry:
    asked: ["I'm sorry you lost your gate key", "It's my fault that you stand in the square at dawn", "Do you hold the lock against me?", "You shouldn't have to ring to come in", "still mad about the gate?", "im sorry you have to wait outside the gate every morning", "im sorry about the lock on the gate"]
    when: [chapter >= 5, term.new_gate_lock == agreed]
    hidden: true
    say: "I did mind. Fifty years I'd let myself in. I'm not angry, I haven't the knack, but it's good of you to say it. I've got to know the milkman."
  ines_tonight:
    asked: ["How do I stop Ines selling them?", "What would sway Ines this evening?", "Give me a lever for the book-keeper", "Does Ines truly want them gone?", "got anything i can use on ines"]
    when: [chapter == 5, decision.paintings == none]
    say: "I'd not use anything on her. She doesn't want them sold, she wants not to be frightened. Find her something else that'll pay, and don't leave her the only one minding."
  lost_cuttings:
    asked: ["Did your cuttings survive the winter?", "The tearoom took your sunny end", "I saw the washed labels", "What a pity about the plants on the compost", "what happened to your cuttings", "sorry about your cuttings"]
    when: [chapter == 5, decision.vision == tickets]
    hidden: true
    say: "I've lost about half. They don't care for the shady end, and the scones have the other. It's nobody's fault. I've kept the labels; they'll do for something else."
  laszlos_father:
    asked: ["Is Laszlo the painter's son?", "Who was Laszlo's dad?", "So the ears come from Tibor", "Are these his father's pictures?", "is tibor laszlos father"]
    when: [chapter == 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "You've been looking at ears. I'll not tell you you're wrong, and I'll not say more just now."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "He is. Ten years old, and taken off in the night with the rest of the luggage. That's why I can't look at him from the side."
  say_it_again:
    asked: ["Would you advise her the same way now?", "If you had that night again, what would you say?", "Do you still think she was right to close it?", "What ought you to have told Odile?", "would you tell her she was right if she asked you today", "if you had that night again what would you tell her"]
    when: [chapter >= 5, (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "I'd say the sum was right, because it was. And then I'd say, wait till he's come down. It was only a shirt. It'd have been five minutes."
  unread_plan:
    asked: ["What was Tibor's plan for the foundry?", "Would his scheme have worked?", "What had he written out to read them?", "Did anyone ever hear his proposal?", "what was in the plan he never got to read", "what was tibors plan", "what was in his plan"]
    when: [chapter >= 5, (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "To start pouring again. Small bells, for schools and ships, and work up. He'd it all written out. It wouldn't have paid. I'd have liked to hear him read it."
  grey_book_seen:
    asked: ["Do you know of a thin grey book?", "Did Odile read a catalogue on the bench?", "Where did she keep that pamphlet?", "Is there anything in print about the painter?", "have you seen a grey book of hers", "have you ever seen her with a gray book"]
    when: [chapter == 5]
    say: "She never brought it to the bench. I knew there was something she read, by her eyes after. Ask Felix or Celeste; they followed her about."
    versions:
      - when: [flag.found_catalogue]
        say: "So that's what it was. She never brought it to the bench. I only knew there was something, by her eyes after."
  felix_in_greenhouse:
    asked: ["Does Felix hide in your greenhouse?", "Who polished that upturned pot by sitting on it?", "Why does he go down among the tomatoes?", "Have you seen Felix skulking by the pots?", "did you know felix sits in your greenhouse"]
    when: [chapter >= 5]
    say: "He comes in when he's run out of face. I leave a pot the right way up for it, and find something to do at the far end. I don't look at what he leaves."
  told_him_pipes:
    asked: ["I lied to Laszlo about what was behind the wall", "I feel bad for saying it was plumbing", "Should I tell him the truth after all?", "He believed me about the pipes", "i told laszlo it was pipes and i feel rotten"]
    when: [chapter == 5, flag.told_laszlo_pipes]
    hidden: true
    say: "I expect you do feel it. That's how it starts; it's only to get through the morning. I'd put it right while it's small. I know what they grow to."
  told_him_bells:
    asked: ["I told Laszlo about the bell pictures", "He went silent when he heard", "Did I do right, letting him know?", "He asked whether they were signed"]
    when: [chapter == 5, flag.told_laszlo_of_bells]
    hidden: true
    say: "Did you. That was well done. He'll have known straight off. I hope there was somewhere for him to sit."
  loved_the_painter:
    asked: ["Was the painter Odile's lover?", "Was there a romance behind these pictures?", "Were they love letters, of a kind?", "Was T.V. an old flame of hers?", "was odile in love with the painter"]
    when: [chapter == 5]
    hidden: true
    say: "No, not that. She was fond of him, fonder than of either husband, but you've the wrong bed altogether. It's not her who... No. Not that."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "No, he was her little brother. If anybody was in love with him, it wasn't Odile."
  tin_known:
    asked: ["Did you know about her biscuit tin?", "Had you seen where she kept the invoices?", "It was hidden so near you", "You never noticed her filing those bills?", "did you know there was a tin under the bench"]
    when: [chapter == 5, flag.found_invoices]
    hidden: true
    say: "I made a point of not knowing. When she'd something to put away I looked at the leeks. They've had a great deal of looking at, over the years."
  when_i_can:
    asked: ["What did Odile mean by the words in the lid?", "Why could she never look at them?", "\"To be looked at,\" she wrote", "Was she waiting to be ready?", "what do you think she meant by \"when I can\""]
    when: [chapter >= 5, flag.found_invoices]
    hidden: true
    say: "When she could stand it, I think. She always meant to be up to it next year. I'm the same with the top hedge."
    more: "She did say looked at. She didn't say it had to be her."
  her_voice:
    asked: ["Can you still hear Odile's voice?", "How did she sound?", "I'm starting to forget the way she spoke", "Does her voice stay with you?", "do you still remember what her voice sounded like"]
    when: [chapter >= 5]
    say: "Like a drawer that sticks. I can't get it when I try, but let me put a thing in the wrong place and there it is."
  night_out_cold:
    asked: ["Why didn't you go home last night?", "What made you stay here in January?", "Weren't you frozen, out till morning?", "Why sit up after the wall came down?"]
    when: [chapter == 5, flag.twelve_missing]
    say: "They'd been in the dark so long, and there was only a hole between them and the weather. I didn't like to go home and leave them. It's not sensible."
  frames_for_him:
    asked: ["Should the bells have iron frames?", "Would you mind pine round them?", "Bezalel wants to frame the lot", "What would the painter have put them in?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Iron, I'd say. It's a foundry picture. And I think Bezalel's been wanting to do something for them, and he's only the one way of saying things."
  twelve_where:
    asked: ["Where ought number twelve to hang?", "Would you like twelve for yourself?", "What if it went in the office or up the tower?", "Should you have the one with the broom?"]
    when: [chapter == 5, (flag.twelve_found or played.twelve_returns), decision.paintings == none]
    hidden: true
    say: "Anywhere I can get to. I don't go in the office, and the tower's beyond my knee. But if one of the children needs it more, I've seen it now."
  bea_hatch:
    asked: ["What did Bea overhear about you?", "She said \"It was Marcus who\" and stopped", "Why did Laszlo break that plate?", "What was \"all quite legal\"?"]
    when: [chapter >= 5, flag.heard_through_hatch]
    hidden: true
    say: "Bea always did listen at hatches. There's an end to that sentence, and I'd like it to come from me. Not just yet."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "It was Marcus who took the note up. That's the rest of it. Laszlo might have let her say so, and he broke a plate instead."
  wall_was_his:
    asked: ["Did it surprise you that Bezalel built the wall?", "Are you hurt that she told the smith and not you?", "He kept her secret from you too", "The two of you never compared notes"]
    when: [chapter >= 5, (came_clean.bezalel or secret.bezalel == exposed)]
    hidden: true
    say: "I'm not surprised, it was so straight. She couldn't have asked me. I'd have wanted to look. So he had one half of her trouble and I had the other, and we talked about radishes."
