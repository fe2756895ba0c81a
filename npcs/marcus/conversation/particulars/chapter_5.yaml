# Small things that Marcus can be asked about what happens in and before chapter 5.

conversation:
  tibor_to_him:
    asked: ["What did Tibor mean to you?", "Were you and Tibor close?", "Tell me about this Tibor", "Was he a friend of yours?", "who was tibor", "what was tibor to you", "who was tibor to you", "were you two friends", "were you two close"]
    when: [chapter == 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "He was in the foundry when I was in the yard, and I thought a great deal of him. I can't do the rest as chat. When I'm surer of you, get me on my own and put it to me."
    why: "I've not said the name aloud in a good while. It's stiff."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "Her brother, and my friend. That's what it was called. I was never so pleased to see anybody come across a yard, and I've not been since."
        more: "She knew. Nobody else did."
  arm_round_him:
    asked: ["Is that you in the folded photograph?", "Who has his arm about your shoulders here?", "Would you care to keep this old snap?", "You look so happy beside him", "i found a photo of you with his arm round you", "i found a photo of you and tibor with his arm round you", "i found a photo of you with his arm round you, would you like it?", "is that you in the photograph with his arm round you", "i found a photo of him with his arm round you"]
    when: [chapter == 5, flag.saw_photograph]
    hidden: true
    say: "That's me. He did that to whoever was nearest. (He looks for about as long as you could hold a hot plate.) You keep it for now. I know what's in it."
    more: "I took care to be nearest."
  folded_under:
    asked: ["Why was the photograph folded?", "Who turned his edge of the snapshot under?", "Why hide him but keep the print?", "She creased him out of sight", "why did she fold him out of the photograph", "why did odile fold him out of the picture", "who folded him out of the photograph", "why did she fold him out of the picture", "why'd she fold the photo", "why is he folded out of all the photos"]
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
    asked: ["Have you got the missing picture, Marcus?", "Was it you who carried it off?", "Is twelve in your potting shed?", "Did you borrow that canvas?", "have you got number twelve", "you took number twelve didnt you", "have you got the missing painting", "did you take number twelve because youre in it", "did you take number twelve? i wont be mad", "did you take the painting", "is the missing picture in your greenhouse", "was it you who borrowed number twelve? you're not in trouble"]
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
    asked: ["No one will be cross if you took it", "You can tell me, I only want to know why", "It would be safe to bring twelve back", "You wouldn't be in any trouble", "if you have number twelve, nobody is going to be angry", "Nobody's going to be angry if you have it. I'd just like to understand.", "if whoever has it just left it in the greenhouse i wouldn't ask questions", "if it was you that took it, nobody would be angry", "you can keep it as far as im concerned, i just want to know why"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "That's kindly put. I hope whoever has it gets to hear it said like that. I expect it'll come home when there's fewer people counting."
    versions:
      - when: [variant.twelve == marcus, (flag.twelve_found or played.twelve_returns)]
        say: "I know they're not. It'd be easier if somebody was. I only wanted a night with it."
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "It wasn't me, as it turned out. But say that to the one it was. They'll be needing it."
  wept_in_store:
    asked: ["Were you in the storeroom during the night?", "Was it you that Bezalel heard weeping?", "Somebody sat an hour with a handkerchief", "Did you go and see them by yourself?", "was that you crying in the storeroom", "was it you crying in the storeroom last night", "were you crying in the storeroom", "was that you in the storeroom at two", "did you sit in the storeroom last night"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "I've said I was on the bench. There's more than one in this house with cause for a handkerchief."
    versions:
      - when: [variant.twelve == marcus, (flag.twelve_found or played.twelve_returns)]
        say: "That was me. I'd meant to stay five minutes. Then I got down on the floor, and with this knee it's not a thing you undo in a hurry."
  in_the_picture:
    asked: ["Might you be in number twelve?", "Did he paint you?", "Is one of those figures you?", "Who are the people he put in?", "are you in the picture with the people in it", "are you one of the people in that painting", "are you one of the people in that picture", "are you in the painting", "are you in number twelve", "are you in the missing picture", "are you in the missing painting", "are you one of the people in the painting", "are you one of the people in number twelve", "are you in that painting", "were you one of the people in that painting", "is that odile in the tower in number twelve", "who are the people in twelve, are you one of them", "who are the people in that picture", "are you one of the people in the picture"]
    when: [chapter == 5, flag.twelve_missing]
    say: "They tell me there's people in it. I was about the yard a good deal in those days. I'd not like to presume."
    versions:
      - when: [(flag.twelve_found or played.twelve_returns)]
        say: "That's me with the broom, and Odile up the tower. He's even done the boots."
        more: "I'd not have said anybody had looked long enough."
  knew_she_bought:
    asked: ["Were you aware that Odile was the buyer?", "Did she tell you she was paying for his work?", "You must have guessed what those parcels were", "Was she collecting them behind your back?", "did you know she was buying his paintings", "did you know she was buying them", "Were you aware that Odile was Tibor's buyer?", "Did she tell you about the nine agents?", "Had you guessed what the parcels were?", "She bought every one, and you never knew?", "did you know she was the one buying his pictures", "did you know she was buying all his pictures"]
    when: [chapter >= 5, flag.found_invoices or secret.bezalel == confessed or secret.bezalel == exposed or flag.found_catalogue or secret.marcus == confessed or secret.marcus == exposed]
    hidden: true
    say: "She never said, and I took care not to ask. A flat parcel came most years, with a northern look to it. I'd an idea. I kept it in the dark, like rhubarb."
    why: "If I'd known for certain I'd have wanted to see one, and she couldn't have stood that."
  hurt_if_sold:
    asked: ["How would you feel if the bells were auctioned?", "Could you bear them going to strangers?", "Do you mind if they sell?", "Would a sale grieve you?", "Would it hurt you to see them sold?", "do you want them sold", "would it hurt you if they sold some", "do you think they should be sold", "would you sell them", "would it hurt you if six were sold", "would it hurt you if they sold six"]
    when: [chapter == 5, decision.paintings == none]
    say: "It would hurt, yes. I've only had them since yesterday, and I'd got used to it. But I've no vote, and there's the roof, and I'd not want it decided on my face."
    more: "So don't look round at me, when it comes to hands."
  sell_a_few:
    asked: ["Would Odile pardon us for selling six?", "Is parting with a handful so bad?", "What do you think of Felix's half-dozen?", "Could you choose some to let go?", "do you think she'd forgive us selling a few"]
    when: [chapter == 5, decision.paintings == none]
    say: "She'd forgive it. She'd not mention it for a year, very loudly. They come out at about one a year, though, so it's six years of him. I'd choose, if I was asked. I'd sooner that than be spared."
    why: "Somebody would have to, and they'd go by which had the best sky."
  big_show_view:
    asked: ["Would you like a great exhibition of the bells?", "Should crowds come and see them?", "What do you think of Celeste's show?", "Would the painter have wanted the attention?"]
    when: [chapter == 5, decision.paintings == none]
    say: "He'd have liked it, and stood by the door listening. I'd use the back gate for a bit. So long as it's his name that people go home with."
    more: "He'd have gone round after, asking people which they'd liked, and arguing."
  who_cracked:
    asked: ["Was the painter to blame for Agnes's crack?", "Did Tibor spoil the casting?", "Whose fault was the split bell?", "Is guilt why he leaves the crack out?", "was it tibor who cracked the bell"]
    when: [chapter == 5]
    hidden: true
    say: "It was never laid at anybody's door. She cooled too fast, and that was before my time in the yard. I think he just liked her better without."
    more: "He always said she only wanted another chance."
  dex_blamed:
    asked: ["Why didn't you stand up for Dex?", "The boy was left under suspicion", "You kept silent while they all eyed him", "Dex didn't deserve that", "why did you let dex take the blame", "you stood there and let me accuse dex", "dex got the blame and i dont think he did it"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "He didn't deserve it, and I ought to have said so. I'm slow, and it was over. I've been slow before when it mattered."
    more: "He didn't even look surprised. That's what I mind."
    versions:
      - when: [variant.twelve == marcus, (flag.twelve_found or played.twelve_returns)]
        say: "I let them look at that boy, and me with it in the shed. It's the second time I've stood by and let a young man go out of a room. I'll be telling him so."
      - when: [flag.twelve_found, chose.naming_twelve.name != dex]
        say: "It came right, thanks to you. But they all looked at him first, and he saw. I ought to have spoken sooner."
  angry_with_her:
    asked: ["Did you blame Odile over Tibor?", "How could you sit beside her afterwards?", "Did you never resent her for it?", "Why stay on, once he'd gone?", "Were you angry with her, all those years?", "how could you keep working for her after she sent him away"]
    when: [chapter == 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "I'd no right to be angry, and you'll know why some time. We were the only two who missed him. It's hard to give up the one person you needn't explain it to."
    more: "I had a go at it, one winter. I couldn't keep it in."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "I'd told her she was right, so I'd no room to be angry. She never sent him, he went. And we were the only two who missed him. That's what the bench was."
  his_singing:
    asked: ["What songs did Tibor sing?", "Had he a good voice?", "Laszlo says his father sang at dinner", "Was there music in the foundry?", "what did tibor use to sing", "what did he use to sing", "what did he used to sing", "what did tibor used to sing"]
    when: [chapter >= 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed) or flag.laszlo_drawn_out]
    hidden: true
    say: "Hymns, mostly, with other words. You'd to be told which. He sang like a gate, and he could hear a bell was out from across the county. I never understood it."
    more: "The vicar came about it once, and stayed to learn the second verse."
  worn_out_today:
    asked: ["You seem exhausted today, Marcus", "Did you get any rest last night?", "You should go home to bed", "Were you up till dawn?", "you look worn out, did you sleep", "you dont look well today", "are you sleeping at all"]
    when: [chapter == 5]
    say: "I never got to bed. It's not a thing to do in January, at eighty. I'll be all right so long as I don't sit on anything soft."
  named_wrongly:
    asked: ["I accused someone and I feel dreadful", "How do I mend things after the storeroom?", "I've wounded one of the cousins", "I'm no good as a detective", "i've hurt celeste badly, what should i do", "I keep accusing the wrong people.", "i blamed poor ines, what should i do", "how do i mend things with celeste"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "Go and say so, before bed, and leave out your reasons. Then do something dull for them. You were asked for a name with a train waiting; I'd not have done better."
    why: "It's like a broken stem. Tie it the same day and it generally takes."
    versions:
      - when: [flag.twelve_wronged == marcus]
        say: "It was me you named, so I'm not the one to ask. But you've come down the garden, and that's most of it."
  sorry_named_marcus:
    asked: ["I'm sorry I pointed at you over twelve", "Forgive me for calling you a thief", "I shamed you before the children", "I ought not to have said your name in there", "I'm so sorry. i know you didnt take it", "sorry i named you in front of everyone", "im sorry i named you in front of everyone"]
    when: [chapter == 5, chose.naming_twelve.name == marcus]
    hidden: true
    say: "Thank you. It did go in a bit. I'd thought I was past being wondered about. I'll have got over it by the time the bulbs are up."
    versions:
      - when: [variant.twelve == marcus, (flag.twelve_found or played.twelve_returns)]
        say: "You'd nothing to be sorry for. I had it, and that boy was getting the looks."
      - when: [variant.twelve == marcus]
        say: "Don't, caretaker. Not to me. I'd sooner you didn't."
  in_without_key:
    asked: ["How were you inside last night without a key?", "Who let you through the gate?", "Didn't the new lock shut you out?", "Did you climb in?", "how did you get in with no key", "how did you get in last night without a key"]
    when: [chapter == 5, term.new_gate_lock == agreed]
    hidden: true
    say: "I never got in, I only never went out, same as the slugs. It's the one way round that lock. I wish I'd thought of it in December."
  gate_sorry:
    asked: ["I'm sorry you lost your gate key", "It's my fault that you stand in the square at dawn", "Do you hold the lock against me?", "You shouldn't have to ring to come in", "still mad about the gate?", "im sorry you have to wait outside the gate every morning", "im sorry about the lock on the gate", "sorry about the lock", "im sorry about the gate lock", "I'm sorry you've been locked out", "Do you hold the new lock against me?", "I never thought of you coming at five", "You shouldn't have to wait in the square", "sorry about the gate lock", "have you forgiven me for the gate", "are you cross with me about the gate", "have you forgiven me"]
    when: [chapter >= 5, term.new_gate_lock == agreed]
    hidden: true
    say: "I did mind. Fifty years I'd let myself in. I'm not angry, I haven't the knack, but it's good of you to say it. I've got to know the milkman."
    more: "He's a nice man. He thinks I've been locked out by a wife."
    versions:
      - when: [chapter >= 7]
        say: "I've forgiven it. It was cold in January, and I said a few things to the fountain. You wanted a hand up at the table, and you'd not thought who comes first in the morning."
  ines_tonight:
    asked: ["How do I stop Ines selling them?", "What would sway Ines this evening?", "Give me a lever for the book-keeper", "Does Ines truly want them gone?", "got anything i can use on ines"]
    when: [chapter == 5, decision.paintings == none]
    say: "I'd not use anything on her. She doesn't want them sold, she wants not to be frightened. Find her something else that'll pay, and don't leave her the only one minding."
    why: "She's the only one that's been to the bottom of the sum, poor child, and she's to go to bed with it."
  lost_cuttings:
    asked: ["Did your cuttings survive the winter?", "The tearoom took your sunny end", "I saw the washed labels", "What a pity about the plants on the compost", "what happened to your cuttings", "sorry about your cuttings", "how many cuttings have you lost", "im sorry about your cuttings"]
    when: [chapter == 5, decision.vision == tickets]
    hidden: true
    say: "I've lost about half. They don't care for the shady end, and the scones have the other. It's nobody's fault. I've kept the labels; they'll do for something else."
    more: "The red one's pulled through. It would; it's the one I never liked."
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
    why: "He could have stood losing. He'd have liked to be there for it."
  unread_plan:
    asked: ["What was Tibor's plan for the foundry?", "Would his scheme have worked?", "What had he written out to read them?", "Did anyone ever hear his proposal?", "what was in the plan he never got to read", "what was tibors plan", "what was in his plan", "what was in his plan for the foundry", "what was the plan he never got to read them", "what was the plan he never got to read", "what was in tibors plan", "What was in Tibor's plan for the foundry?", "Could he have saved the bells?", "Did anybody ever read his proposal?", "How did he mean to save it?", "What had he written out that night?", "what was in the plan he never got to read them"]
    when: [chapter >= 5, (secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "To start pouring again. Small bells, for schools and ships, and work back up to churches. It wouldn't have paid. But it would only have taken him ten minutes to read out, and they might have let him."
    more: "He'd drawn them all down the margin, smallest first."
  grey_book_seen:
    asked: ["Do you know of a thin grey book?", "Did Odile read a catalogue on the bench?", "Where did she keep that pamphlet?", "Is there anything in print about the painter?", "have you seen a grey book of hers", "have you ever seen her with a gray book", "do you know anything about a grey book", "wheres the owl that minds the grey book", "where did she keep the grey book"]
    when: [chapter == 5]
    say: "She never brought it to the bench. I knew there was something she read, by her eyes after. Ask Felix or Celeste; they followed her about."
    versions:
      - when: [flag.found_catalogue]
        say: "So that's what it was. She never brought it to the bench. I only knew there was something, by her eyes after."
  felix_in_greenhouse:
    asked: ["Does Felix hide in your greenhouse?", "Who polished that upturned pot by sitting on it?", "Why does he go down among the tomatoes?", "Have you seen Felix skulking by the pots?", "did you know felix sits in your greenhouse", "Who uses the upturned pot in your greenhouse?", "Somebody leaves mints among your flowerpots", "Why does Felix go in among the tomatoes?", "Do you overhear him in there?", "whose mints are those under the pot", "who sits on the upturned pot in the greenhouse", "can you hear what felix says in your greenhouse", "what does felix do in your greenhouse"]
    when: [chapter >= 4]
    say: "That pot's Felix's. He comes in and sits when he's run out of face. I find something to do at the far end, and I don't look at what he leaves."
    more: "If the lad has left anything there, I dare say he'd half like it turned up."
  told_him_pipes:
    asked: ["I lied to Laszlo about what was behind the wall", "I feel bad for saying it was plumbing", "Should I tell him the truth after all?", "He believed me about the pipes", "i told laszlo it was pipes and i feel rotten"]
    when: [chapter == 5, flag.told_laszlo_pipes]
    hidden: true
    say: "I expect you do feel it. That's how it starts; it's only to get through the morning. I'd put it right while it's small. I know what they grow to."
    more: "The second's always to cover the first, and you never meant to have either."
  told_him_bells:
    asked: ["I told Laszlo about the bell pictures", "He went silent when he heard", "Did I do right, letting him know?", "He asked whether they were signed", "was i right to tell laszlo about the paintings"]
    when: [chapter == 5, flag.told_laszlo_of_bells]
    hidden: true
    say: "Did you. That was well done. He'll have known straight off. I hope there was somewhere for him to sit."
    more: "It's the first news he's had from this house that didn't come by lawyer."
  loved_the_painter:
    asked: ["Was the painter Odile's lover?", "Was there a romance behind these pictures?", "Were they love letters, of a kind?", "Was T.V. an old flame of hers?", "was odile in love with the painter"]
    when: [chapter == 5]
    hidden: true
    say: "No, not that. She was fond of him, fonder than of either husband, but you've the wrong bed altogether. It's not her who... No. Not that."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed)]
        say: "No, he was her little brother. If anybody was in love with him, it wasn't Odile."
  tin_known:
    asked: ["Did you know about her biscuit tin?", "Had you seen where she kept the invoices?", "It was hidden so near you", "You never noticed her filing those bills?", "did you know there was a tin under the bench", "did you know there was a tin under her end of the bench"]
    when: [chapter == 5, flag.found_invoices]
    hidden: true
    say: "I made a point of not knowing. When she'd something to put away I looked at the leeks. They've had a great deal of looking at, over the years."
  when_i_can:
    asked: ["What did Odile mean by the words in the lid?", "Why could she never look at them?", "\"To be looked at,\" she wrote", "Was she waiting to be ready?", "what do you think she meant by \"when I can\"", "why couldnt odile look at them"]
    when: [chapter >= 5, flag.found_invoices]
    hidden: true
    say: "When she could stand it, I think. She always meant to be up to it next year. I'm the same with the top hedge."
    more: "She did say looked at. She didn't say it had to be her."
  her_voice:
    asked: ["Can you still hear Odile's voice?", "How did she sound?", "I'm starting to forget the way she spoke", "Does her voice stay with you?", "do you still remember what her voice sounded like"]
    when: [chapter >= 5]
    say: "Like a drawer that sticks. I can't get it when I try, but let me put a thing in the wrong place and there it is."
    more: "I leave the rake out, some nights, on purpose."
    versions:
      - when: [mood.marcus == cautious]
        say: "Now and then. She's had a word or two about you."
  night_out_cold:
    asked: ["Why didn't you go home last night?", "What made you stay here in January?", "Weren't you frozen, out till morning?", "Why sit up after the wall came down?", "why did you sit out in the cold all night"]
    when: [chapter == 5, flag.twelve_missing]
    say: "They'd been in the dark so long, and there was only a hole between them and the weather. I didn't like to go home and leave them. It's not sensible."
    more: "I'd do the same for anything just brought out of the dark. You keep the frost off, the first night."
  frames_for_him:
    asked: ["Should the bells have iron frames?", "Would you mind pine round them?", "Bezalel wants to frame the lot", "What would the painter have put them in?"]
    when: [chapter == 5, decision.paintings == none]
    say: "Iron, I'd say. It's a foundry picture. And I think Bezalel's been wanting to do something for them, and he's only the one way of saying things."
  twelve_where:
    asked: ["Where ought number twelve to hang?", "Would you like twelve for yourself?", "What if it went in the office or up the tower?", "Should you have the one with the broom?", "would you like to keep twelve", "do you want to keep the picture", "would you like to have number twelve near you"]
    when: [chapter == 5, (flag.twelve_found or played.twelve_returns), decision.paintings == none]
    hidden: true
    say: "Anywhere I can get to. I don't go in the office, and the tower's beyond my knee. But if one of the children needs it more, I've seen it now."
  bea_hatch:
    asked: ["What did Bea overhear about you?", "She said \"It was Marcus who\" and stopped", "Why did Laszlo break that plate?", "What was \"all quite legal\"?", "bea said it was you who did something, what did she mean", "bea said of course it was marcus who. who what?", "what was bea about to say about you", "bea said your name and then stopped. do you want to tell me?", "what was bea going to say you did", "why was bea's mother sick in the sink", "what was it that was all quite legal"]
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
    more: "We might have put them together, any day. It'd have meant a conversation."

  shed_key_5:
    asked: ["I don't need to search your shed", "Have I lost your good opinion for ever?", "Put that key away, I believe you", "Can we be as we were, after what I said?", "keep the shed key, i don't want to look", "can you ever trust me again"]
    when: [chapter == 5, flag.twelve_wronged == marcus]
    hidden: true
    say: "I'll put it back on its nail, then. I dare say we'll be all right. It's like a trodden plant; it's best not to keep lifting it to see. Come and do the watering, some afternoon."
    more: "I'd have liked you to know without asking. That's all it is."

  they_can_bear_it_5:
    asked: ["The cousins are strong enough for the truth", "They won't stop loving you", "You needn't protect them from it", "They're grown up, they'll understand", "they can take hearing it", "they can stand to hear she was wrong once"]
    when: [chapter == 5, (secret.marcus == confessed and not came_clean.marcus)]
    hidden: true
    say: "I expect they can. It's me I'm not sure of. They've always thought I was just something that grew here. Ask me to come clean, and stop where I can see you, and I'll try."
    more: "They've stood her going. I suppose I'm a smaller thing than that."

  did_she_look_5:
    asked: ["Did Odile ever set eyes on the pictures?", "Had she seen a single one?", "Did she visit them in secret?", "Was she ever tempted to peep?", "did she ever go and look at them"]
    when: [chapter == 5]
    hidden: true
    say: "I don't believe she did. I'd have seen it on her, at six. She'd the look of somebody with a letter in her pocket, all those years, and it never changed to the look of having read it."
    why: "So long as she'd not looked, they might say anything. They might say it was all right."

  laszlo_knows_vote_5:
    asked: ["How much does Laszlo know about that night?", "Was the boy in the house when his father left?", "Has he heard who took the note upstairs?", "What was Laszlo told about the vote?", "does laszlo know about the vote", "does laszlo know you carried the note"]
    when: [chapter == 5, (secret.marcus == confessed or secret.marcus == exposed or came_clean.marcus)]
    hidden: true
    say: "He was ten, and they lived over the forge, so he went with him. He knows there was a vote, as his father told it. Whether he knows whose boots were on the stair, I've never dared find out."
    more: "It's why I go behind the beans when he comes."

  boy_when_he_went_5:
    asked: ["Was Laszlo living here when the family broke up?", "How old was he when they moved away?", "Did the little boy have to leave too?", "Do you remember the day that they went?", "was laszlo here when his father was sent away", "how old was laszlo when his father went"]
    when: [chapter == 5, not (secret.marcus == confessed or secret.marcus == exposed or came_clean.marcus), (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed) or flag.heard_through_hatch]
    hidden: true
    say: "He was here till he was ten, and then they moved, rather quickly. Nobody was sent, exactly. I was in the yard. I'd sooner not do the rest of that one out of doors."

  string_knot_5:
    asked: ["Could you tell whose wrapping was round number twelve?", "The parcel gave somebody away", "Who brought it back, by the look of it?", "Did you know what it was tied up in?", "that was your garden string wasnt it", "whose is the very good coat", "isnt that your cardigan", "whose coat was that round the picture"]
    when: [chapter == 5, played.twelve_returns]
    hidden: true
    say: "It's a grey cardigan, and we've both seen it every day. I'd let her have it back without remark. She's been cold enough."
    versions:
      - when: [variant.twelve == marcus]
        say: "It was my string, and my sacking. New string, too. I could have used something of somebody else's, but I'd not have liked him to go back badly tied."
      - when: [variant.twelve == celeste]
        say: "There's only one very good coat about the place, and it'll be draughty now. She cut up the best thing she had. I'd think of that, and not say anything."

  called_caretaker_5:
    asked: ["Why do you call me \"caretaker\" in that tone?", "You've gone formal with me", "Have I offended you, Marcus?", "You don't look up when I come by", "why have you started calling me caretaker"]
    when: [chapter == 5]
    hidden: true
    say: "It's what I've always called you. But I know what you mean; it can be said two ways. When I've been left a while I draw in, like anything else. It comes right with a bit of attention."

  gate_wait_5:
    asked: ["How long are you kept waiting outside each morning?", "Ring for me, however early it is", "You ought to have a key again", "I hate to think of you in the square in the frost", "you can ring the bell at five, i dont mind getting up", "how long do you stand outside that gate every morning", "you should have your key back and i'll tell them so", "how long do you wait at the gate"]
    when: [chapter == 5, term.new_gate_lock == agreed]
    hidden: true
    say: "Five till about seven. I could ring, I know, and it's good of you, but I've never rung at that gate and I can't seem to start. Don't make a fight of it. They did all four agree, and that's rare."
    why: "It'd make me a visitor. I'd sooner be early."

  his_own_vote_5:
    asked: ["Which side would you have taken, had you been asked?", "Would you have been with the three or the one?", "What was your own view, at the time?", "Did you have a say, back then?", "which way would you have voted back then", "how did you vote"]
    when: [chapter == 5, flag.saw_photograph or (secret.marcus == confessed or secret.marcus == exposed or came_clean.marcus)]
    hidden: true
    say: "I'd no vote. I'd an opinion, and I've been sorry for it longer than you've been here. That's as near as I can go, standing up."
    more: "It's a cheap thing to give, an opinion. You don't see the bill till after."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed or came_clean.marcus)]
        say: "With the three. I as good as did; she asked me, and I told her she was right. I've voted the other way most nights since."

  sisters_after_5:
    asked: ["Who were the other two girls?", "Tell me their names, eldest first", "Are either of them living?", "Did they ever come back from the coast?", "what happened to odiles sisters", "who were odiles sisters", "who was the third sister"]
    when: [chapter == 5]
    hidden: true
    say: "Magda was the eldest, then Ilona, then Odile. The two of them went to the coast, and had all those aunts. Magda died in 2011 and Ilona four years after. They didn't visit."
    more: "They sent cards, with the sea on. She stood them facing the wall."

  how_she_got_them_5:
    asked: ["How did the pictures find their way here?", "Where did she get them from?", "Did he send them to her?", "How did all forty-one come to one house?", "how did odile get hold of them all"]
    when: [chapter == 5]
    hidden: true
    say: "By the carrier, one at a time, in brown paper. I never saw a note with them, so I don't think they were presents. There'll be bills somewhere. She'd not have thrown away anything that had been near him."
    versions:
      - when: [(flag.found_invoices or came_clean.bezalel or secret.bezalel == exposed)]
        say: "She bought them, through agents, so he'd not know. One came most years, by the carrier. I used to see it cross the yard, and go and find something to prune."

  was_she_sorry_5:
    asked: ["Did Odile ever repent of it?", "Did she go on caring for him all her life?", "Did she once say that she wished it undone?", "Was he on her mind at the last?", "did odile ever say she was sorry", "did odile regret it", "did she love him to the end do you think", "did she ever try to say sorry to him"]
    when: [chapter == 5]
    hidden: true
    say: "She never said. But you don't keep a thing that dry for that long if you've stopped caring. I sat next to her fifty years, and I'd say there wasn't an evening it wasn't there between us."
    more: "It sat about where the ashtray went."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed or came_clean.marcus)]
        say: "She wrote \"Sorry\" the once, on the note, and never said it again. She'd no need, to me. She loved him to the last morning, and she'd sooner have died than go first. Well, she did."

  kitchen_well_done_5:
    asked: ["I was proud of you when you told them", "That took courage, about the note", "You got through it beautifully", "Thank you for telling the children", "you did well in that kitchen"]
    when: [chapter == 5, came_clean.marcus]
    hidden: true
    say: "I don't know about well. I got to the end of the row. I kept looking at your coat, and it stayed where it was. I'd not have done it otherwise."
    more: "I went and looked at the compost, after. It seemed very much the same."

  would_he_show_5:
    asked: ["What would the painter have wanted done with them?", "Would he like people to see them?", "Did he paint them to be looked at?", "Would an exhibition have pleased him?", "would tibor want them shown", "what would he want done with them"]
    when: [chapter == 5, decision.paintings == none]
    say: "He'd want them seen. He couldn't mend a gate without fetching you to look. And he'd want them seen here, I think, with the real one outside the door. It's only me that would like them kept quiet."

  painter_like_5:
    asked: ["What kind of man was the one who painted them?", "Describe him to me", "Was he good company?", "What do you remember of him?", "what was the painter like", "what was her brother like"]
    when: [chapter == 5]
    hidden: true
    say: "Tall, and untidy, and never in a room without your knowing. He'd an ear for a bell like nobody else. I'll not do his name for you; I'd sooner you came on it. She kept things in the tower."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed or came_clean.marcus)]
        say: "The youngest, and the noisiest. Tall, untidy, sang flat. He thought everything could be mended if you'd only listen to it long enough. You'd have liked him. Everybody did, that's what made it so hard."
      - when: [(flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
        say: "Tall, and untidy, and never in a room without your knowing. He'd an ear for a bell like nobody else. I thought a great deal of him. The rest wants a shut door."

  why_he_went_5:
    asked: ["What drove the painter away from here?", "What was he to Odile?", "Why did he never come home?", "Was there a falling-out?", "why did he leave", "who was tibor to odile"]
    when: [chapter == 5]
    hidden: true
    say: "He was very near to her, and something was decided, and he couldn't stop here after. There's a stone under the rest, and I can't shift it alone. There's a thing in the tower that would start me; then get me on my own."
    versions:
      - when: [flag.saw_photograph, secret.marcus != confessed, secret.marcus != exposed, not came_clean.marcus]
        say: "He was very near to her, and something was decided, and he couldn't stop here after. You've seen what she wrote on the back. Get me on my own, and put it to me."
      - when: [(secret.marcus == confessed or secret.marcus == exposed or came_clean.marcus)]
        say: "He was her brother, and she outvoted him. They shut the foundry while he was changing his shirt, and he went that night. He'd have come back for one word, and she was waiting for the same one."

  holiday_week_5:
    asked: ["What happened here during my one week away?", "Was I packed off so that the wall could go up?", "How did I never notice that the room had shrunk?", "Nineteen years, and I walked past it", "what went on here while i was on my holiday", "so that's why i got sent on holiday", "nineteen years here and i never noticed ten feet missing", "what did you all get up to while i was on holiday"]
    when: [chapter == 5]
    hidden: true
    say: "I was told to keep to the garden that week, and I kept. There was lime about. When you came back the horses had been moved, and you'd a tan, and you'd no reason to count your steps. Don't feel a fool; she planned it."
    more: "I'd ask in the forge, about the lime."

  dug_up_5:
    asked: ["Is it painful, having the past uncovered?", "This must stir up a great deal for you", "Do you wish that the wall had stayed up?", "How are you bearing the discovery?", "is it hard for you, all this being dug up"]
    when: [chapter == 5]
    say: "It is, a bit. It's like when you move an old shrub, and find how far the roots went. But I'd not have it put back. I'd thought there was nothing of him left, and there's forty-one."
    more: "Some of it's still green, when you scrape it. I'd not expected that."

  tell_the_nephew_5:
    asked: ["Ought Laszlo to be told of the find?", "Should somebody break it to their uncle?", "Has he a right to know about the bells?", "Would you keep it from him?", "should uncle be told", "should laszlo be told about the paintings", "should laszlo be told what we found"]
    when: [chapter == 5]
    hidden: true
    say: "He should be told, and not by a lawyer or the bakery. It'll mean more to him than to anybody living, bar one. He's gone to law, I know. I'd tell him for all that."
    why: "He's found out everything else by not being told."
    versions:
      - when: [flag.told_laszlo_of_bells]
        say: "You've told him, I hear, and I'm glad. Now he wants asking to come and look. That's the harder half, and it's the children's to do."

  spoken_to_laszlo_5:
    asked: ["Have you and Laszlo had a word yet?", "Will you go and see him yourself?", "Are you still dodging him?", "When did you last talk to him?"]
    when: [chapter == 5]
    hidden: true
    say: "Not to call speaking, since he was ten. I've got as far as knowing what I'd say first, which is \"You've grown.\" It's after that I stick."
    more: "He's sixty, so it's safe to say."

  kindness_to_laszlo_5:
    asked: ["How can I be kind to Laszlo on the sly?", "Bea says that he bites if he catches you at it", "I promised to be nice to him", "What would please him without shaming him?", "how do i be nice to laszlo without him noticing"]
    when: [chapter == 5, flag.promised_bea]
    hidden: true
    say: "Ask him something. Which drawer a thing used to live in, or how he does his goose. He can't abide being given anything, but he'd walk a mile to be asked."
    why: "It's visitors that get given things. Anybody who belongs is handed a rake."

  last_casting_5:
    asked: ["Did you see Agnes poured?", "Who cast the last bell?", "Was the painter there when she was made?", "Were you at the foundry for that casting?", "were you there when the last bell was cast", "did tibor cast the cracked bell", "was it tibor who cracked agnes", "were you here when the bell cracked"]
    when: [chapter == 5]
    hidden: true
    say: "She was before my time. They'd stopped pouring when I came, in fifty-nine. That was old Varga's casting, and anybody young enough to paint her later would have been stood on a box, watching. It was nobody's fault."
    more: "They say it made a small noise, in the night, like somebody putting down a cup."

  under_the_bench_5:
    asked: ["Did Odile keep anything beneath the bench?", "Where did she take herself at six?", "Is there a loose stone at her end?", "May I look under your seat?", "where did she go at six every evening", "is there something hidden under your bench"]
    when: [chapter == 5]
    hidden: true
    say: "At six she came to the bench, with me. There's nothing under it but woodlice, that I know of. You're welcome to look, if you put them back."
    versions:
      - when: [at.tin == garden, flag.found_invoices]
        say: "She came to the bench, with me, and you've had what was under it. Fifty years I heard that stone rock, and looked at the leeks."
      - when: [at.tin == garden]
        say: "At six she came to the bench, with me. There's a stone at her end that rocks, and some evenings she'd be a good while doing up her shoe. I looked at the leeks. You needn't."

  jealous_of_him_5:
    asked: ["Did you envy the painter?", "Did you mind how much she cared for him?", "Was he a rival of yours?", "Were you put out by her devotion to him?", "were you jealous of him"]
    when: [chapter == 5]
    hidden: true
    say: "Jealous of him? No. You've got it round the wrong way, but it's kindly meant. I was glad of anybody who thought as much of him as he deserved."
    more: "I did envy the bell a bit."

  kind_or_cruel_5:
    asked: ["Was her secret buying a mercy or a wrong?", "Did it do him good, being deceived?", "Do you approve of what she did for him?", "Was that love, or cowardice?", "was it kind or cruel, buying them all in secret"]
    when: [chapter >= 5, (flag.found_invoices or came_clean.bezalel or secret.bezalel == exposed)]
    hidden: true
    say: "It kept him fed, and it kept him away. If nobody had bought them he might have come home. I think she knew that, some nights. It was the most she could do without doing anything."
    more: "I'd not like to be on the jury. I'd have done the same, and with less money."

  the_boots_5:
    asked: ["How does it feel to be in one of his pictures?", "He remembered you after all", "He even painted your boots", "You weren't left out"]
    when: [chapter == 5, (flag.twelve_found or played.twelve_returns)]
    hidden: true
    say: "I'd thought I would be the first thing he left out. And he's got the left lace, that I always did with string. You'd have to have looked at a person a good while."
    more: "I thought I was the one doing the looking."
    versions:
      - when: [mood.marcus == cautious]
        say: "It's a fair likeness. I'll leave it there."

  on_the_form_5:
    asked: ["Was I wrong to put myself on Dr Amin's form?", "I said that I had moved it out of the damp", "I took the blame for twelve", "Bezalel didn't like my fib"]
    when: [chapter == 5, flag.twelve_covered]
    hidden: true
    say: "It was kindly done. I'd only say that it's how they start, the ones that last. But it's a small one, and you can carry it."
    versions:
      - when: [variant.twelve == marcus]
        say: "You'd no need. I've been sixty-five years without anything written down against me, and I find I was vainer of it than I knew. There'll be leeks on your step."

  six_years_of_him_5:
    asked: ["Could you bring yourself to choose six?", "Would you pick, if Felix can't?", "Which years could he have done without?", "Is it too much to ask you to select them?"]
    when: [chapter == 5, decision.paintings == none]
    say: "I could, if I was asked at the table. It's a beastly thing, but I'd sooner be asked than spared. I'd want the torch, and the door shut."
    more: "I'd not go by the skies. I'd go by how he seemed in himself."

  four_sacks_5:
    asked: ["Weren't you frozen, out all night in sacks?", "You'll catch your death at your age", "Let me get you something hot", "Four sacks is no bedding for January"]
    when: [chapter == 5, flag.twelve_missing]
    say: "It was sharp. But I've been colder for worse reasons, and a sack's warmer than it looks. I'd not say no to tea. Two sugars, and don't tell Mrs Oduya I was out."

  have_i_upset_5:
    asked: ["Are you put out with me, Marcus?", "You've hardly said a word since the wall came down", "Is something the matter between us?", "You seem far away today", "have i done something to upset you", "you've been very quiet since yesterday"]
    when: [chapter == 5]
    hidden: true
    say: "It's chiefly those pictures, caretaker. I go quiet when there's a lot to carry, and it looks the same from outside whoever's done it. If I've been left to myself a bit, well, you're here now."
    why: "There's a voice come up in my head since teatime yesterday, that I'd thought had died back for good."
    versions:
      - when: [flag.twelve_wronged == marcus]
        say: "Well, you did say I'd taken it, with the children there. I'll get over it. The rest is the pictures, and that's nobody's doing."
  painter_fate_5:
    asked: ["Is the man who painted them living?", "Where did the artist end up?", "Could we trace the painter and write to him?", "Is it too late to tell him that they're found?", "where did the painter go when he left", "what became of the man who painted them"]
    when: [chapter == 5]
    hidden: true
    say: "He's dead, some years back. He went north when he left here, and never came home. There's nobody to write to. I've thought of it since yesterday, several times, and had to remember."
    more: "It was a February. I was pruning."
  knew_the_painter_5:
    asked: ["Were you acquainted with the artist?", "Was the painter a friend of yours?", "You knew him, didn't you?", "Did you work alongside T.V.?", "were you and he friends", "did you know the man who painted them"]
    when: [chapter == 5]
    hidden: true
    say: "I knew him. We were lads in that yard together, and he was the best friend I had. That's as far as I can go with it just now. She kept a photograph, up in the tower."
    why: "I've not said so aloud for fifty years. It comes out rusty."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed or came_clean.marcus)]
        say: "I knew Tibor better than I've known anybody. Fifteen years, across that yard, every day. And then fifty of not."
  the_father_5:
    asked: ["Why is Laszlo's father never spoken of?", "There's a silence round that man's dad", "Was Odile secretly the boy's mother?", "Did his father paint the bells?", "why does nobody mention laszlos father", "was T.V. laszlo's father"]
    when: [chapter == 5]
    hidden: true
    say: "He's not Odile's, he's her nephew right enough. His father went away, and she couldn't hear him named, so we none of us did. If you've been looking at those pictures and wondering, I'll not tell you you're wrong."
    why: "It was manners at first. Then it had grown over."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed or came_clean.marcus)]
        say: "He's Tibor's boy. She couldn't hear the name, so nobody said it, and that left the lad with no father to speak of. I've always thought that was the worst of it."
  grave_rotten_5:
    asked: ["I'm ashamed of barring Laszlo from the stone", "Was it wicked to keep him from her grave?", "That telephone call to Laszlo is on my conscience", "Can the ban on the churchyard be undone?", "i told laszlo not to come to the grave and i feel rotten"]
    when: [chapter == 5, flag.laszlo_barred_from_grave]
    hidden: true
    say: "I expect you do. I didn't care for it, and I'll not say I did. It's a hard thing to take a man a message like that. But there's no stone yet, and the ground's slow. There's time to ring him again."
    why: "I know how long a message can last."
  heard_stopcock_5:
    asked: ["Did you hear clanking in the garden overnight?", "Was there a racket behind the greenhouse?", "Could you hear Dex at the stopcock?", "Was it noisy on the bench?", "did you hear dex hammering in the garden last night"]
    when: [chapter == 5, flag.twelve_missing]
    hidden: true
    say: "There was something clanking behind the greenhouse, a good two hours. I took it for the pipes. I didn't go and look. I'd got the sacks just right."
    more: "There was some language with it."
    versions:
      - when: [variant.twelve == marcus, (flag.twelve_found or played.twelve_returns)]
        say: "I didn't, no. I'd have had to be on the bench for that, and you know where I was."
      - when: [variant.twelve == marcus]
        say: "Hammering? (He feels for his string.) I can't say I did. It seemed a very still night, to me."
  bea_always_5:
    asked: ["What was Bea like as a girl?", "Has she always said whatever came into her head?", "Do you remember Aunt Bea when she was small?", "Was she a listener at doors even then?", "was bea always like that"]
    when: [chapter == 5]
    hidden: true
    say: "Just as she is. She was a little round girl under the table, taking it all in, and it'd come out a week later in front of the vicar. There's no harm in her. She's like a water butt; it only wants the tap knocking."
    more: "She knitted me a tie once. I use it for the beans."
  album_folder_5:
    asked: ["Who bent back the pictures in Bea's album?", "Why has every snapshot a crease down one side?", "Somebody's been tucked out of the family photographs", "Was that her mother's doing?", "who folded the photos under in the album"]
    when: [chapter == 5, played.sunday_at_beas]
    hidden: true
    say: "That'll have been Magda, it was her album. They all did it, separately, and none of them knew the others had. There was somebody they couldn't look at and couldn't cut off. I'd sooner not say who, out here."
    why: "It was a family that kept things."
    versions:
      - when: [(flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
        say: "Magda, I should think, it was her album. It's Tibor, under the fold. Odile did the same with hers. None of them could look at him, and none of them could fetch the scissors."
  green_ink_5:
    asked: ["What was the reason for the green ink?", "Did Odile never write in blue?", "How did she come by that colour?", "Why is everything of hers written in green?", "why did she always use green ink"]
    when: [chapter == 5]
    hidden: true
    say: "The foundry had a gallon of it, ordered by mistake, and she'd not see it wasted. By the time it ran out people had learnt to be frightened of it, so she bought more."
    why: "You could tell from across the square that you'd had a letter."
  invoices_hid_5:
    asked: ["Where did Odile put the bills for the pictures?", "Have you any notion where the receipts are?", "Help me find the proof that she paid", "Where did she squirrel her paperwork?", "where would she have hidden the invoices"]
    when: [chapter == 5, not flag.found_invoices]
    hidden: true
    say: "I made a point of not knowing. It'll be somewhere she went anyway; she'd not make a special journey for a bill. Ines watched the post, and Dex knows what he wasn't let mend. Try those two."
    why: "When she'd something to put away, I looked at the leeks."
  no_three_to_one_5:
    asked: ["How do I stop history repeating at the table?", "What if one cousin is left alone against three?", "Could tonight go the way it did for Tibor?", "Must I make sure that nobody's ganged up on?", "should i avoid a three to one tonight"]
    when: [chapter == 5, (secret.marcus == confessed or secret.marcus == exposed or came_clean.marcus), decision.paintings == none]
    hidden: true
    say: "They can't outvote anybody, she saw to that. But three can wear one down, and it feels much the same. Find out who's on their own, and go and stand there. And don't let them start while anyone's out of the room."
    why: "He could have stood losing, if they'd waited for him."
  want_photograph_5:
    asked: ["Would you like to keep the snapshot of you both?", "This picture belongs with you", "Shall I leave the photograph in your shed?", "Have you no likeness of him?", "do you want the photograph i found"]
    when: [chapter == 5, flag.saw_photograph]
    hidden: true
    say: "(His hand starts out, and goes to his pocket instead.) Not just yet. I've never had one, and I'd only wear it out. You hold on to it, it might be wanted for the children. After that I'd not say no."
    more: "Leave it unfolded, if you would."
    versions:
      - when: [came_clean.marcus]
        say: "(His hand starts out, and goes to his pocket instead.) I'd only wear it out. You hold on to it, and let me have a look now and then."
        more: "Leave it unfolded, if you would."
  wrapped_well_5:
    asked: ["You took good care of number twelve", "That was a neat job with the sacking", "I'm grateful that you brought it home", "It came back without a scratch", "thank you for wrapping it so carefully"]
    when: [chapter == 5, played.twelve_returns, variant.twelve == marcus]
    hidden: true
    say: "It was clean sacking, I'd been saving it. I did him as I'd do a fig. You might have said that in front of people, and you've not, and I'm obliged to you."
    why: "I couldn't carry it across the yard bare. It was coming on to freeze."
  what_she_did_5:
    asked: ["What had Odile on her conscience?", "How did she wrong the painter?", "What was she so ashamed of?", "What could be bad enough for a wall?", "what did odile do that she couldn't face"]
    when: [chapter == 5]
    hidden: true
    say: "She was right about something, and it cost her a person. I was there, and I'd a hand in it, so I can't tell hers without telling mine. There's a photograph in the tower. See that, and then put it to me."
    why: "You can get over being wrong. People forgive it."
    versions:
      - when: [flag.saw_photograph, secret.marcus != confessed, secret.marcus != exposed, not came_clean.marcus]
        say: "She was right about something, and it cost her a person. I'd a hand in it, so I can't tell hers without telling mine. You've seen the photograph. Get me on my own, and put it to me."
        why: "You can get over being wrong. People forgive it."
      - when: [(secret.marcus == confessed or secret.marcus == exposed or came_clean.marcus)]
        say: "She called the vote while her brother was upstairs changing his shirt, and sent me up with the answer. He went that night. Every one of those pictures is the yard he wasn't in."
  still_friend_5:
    asked: ["Nothing in your past would turn me against you", "I'll stand by you, whatever Bea meant", "You needn't be afraid of my opinion", "We'll be friends regardless", "whatever you did back then i'm still your friend"]
    when: [chapter == 5]
    hidden: true
    say: "(He winds a bit of string, and unwinds it.) You might wait till you've heard. But thank you. I'll put that somewhere frost-free, and get it out when it's wanted."
    why: "It's a good while since anybody said it in advance."
    versions:
      - when: [(secret.marcus == confessed or secret.marcus == exposed or came_clean.marcus)]
        say: "You've heard it, and you've still come down the garden. I did notice. I'd thought it would be like lifting a slab, and everything running."
  why_not_speak_5:
    asked: ["Why did you say nothing when I named the wrong one?", "You just stood in the doorway", "Couldn't you have stopped me accusing her?", "A word from you would have helped in there", "why didnt you speak up when i named ines"]
    when: [chapter == 5, flag.twelve_settled]
    hidden: true
    say: "I'd nothing to tell you but that I didn't believe it, and by the time I'd got that in order it was over. I was looking at the backs of those pictures, to be honest. I'm sorry. I ought to have coughed."
    why: "I've been late with a word before."
    versions:
      - when: [flag.twelve_wronged == marcus or (flag.twelve_found and variant.twelve != marcus)]
        say: "I'd nothing much to tell, caretaker. If you mean for the boy, when they all looked at him, I ought to have. I'm slow, and it was over."
        why: "I've been late with a word before."
      - when: [variant.twelve == marcus, (flag.twelve_found or played.twelve_returns)]
        say: "Because I had it, and I'm a coward in doorways. I'd my mouth open. That's twice in my life I've stood by and let it land on somebody else."
  made_it_up_5:
    asked: ["Were Odile and Tibor ever reconciled?", "Did the two of them meet again?", "Was there no making peace before he died?", "Did she get to see him at the last?", "did odile ever make it up with her brother"]
    when: [chapter == 5, (flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed)]
    hidden: true
    say: "No. She never saw him again, nor wrote. Each of them was waiting for the other, and they were both very good at it. Then there was a letter from a solicitor, and she came to the bench as usual."
    more: "She didn't say anything was dead, that evening. It's the only time."
  make_easier_5:
    asked: ["What can I do to help you tell them?", "What do you need from me in that kitchen?", "How shall I steady you next time?", "Is there a way that would be less hard?", "how can i make it easier for you"]
    when: [chapter == 5, (secret.marcus == confessed and not came_clean.marcus)]
    hidden: true
    say: "Have me start with him, and not with her. I can talk about him all day. Then don't help me, and don't let me off. Only stop where I can see you."
    why: "Leave me a gap in the hedge and I shall be through it. I've known myself a good while."
  whatever_cross_5:
    asked: ["You won't be blamed for anything in your past", "Whatever it is, the children will forgive you", "No one here would turn on you", "It's safe to tell, you know", "nobody is going to be angry with you, whatever it is"]
    when: [chapter == 5]
    hidden: true
    say: "It's not anger I'm afraid of, I could do with some. It's their looking at me and having to think. I've been a sort of fixture, and I've liked it."
    more: "Get me on my own, and put it to me. I'll not do it by myself."
    versions:
      - when: [came_clean.marcus or secret.marcus == exposed]
        say: "They've had it now, and nobody's thrown anything. I'd have liked a bit of blame, to tell the truth. I'd got a place ready for it."
      - when: [secret.marcus == confessed]
        say: "You've heard it, so that's worth having. But it's not anger I'm afraid of. It's the children looking at me and having to think. I've been a sort of fixture, and I've liked it."
  old_colours_5:
    asked: ["Is that how the yard really looked?", "Has he remembered the place rightly?", "Was the light like that, in those days?", "Did the painter get anything wrong?"]
    when: [chapter == 5]
    say: "He'll have it better than it was. It was black with soot, and there was a heap of slag where the mint is. But there was ten minutes, early, before the forge was lit. I'd thought I was the only one who noticed."
    why: "You don't remember the soot, from a distance."
  crack_left_out_5:
    asked: ["Why did he leave the crack out?", "Agnes is whole in all of them", "Had he forgotten that she was broken?", "What does the perfect bell mean?"]
    when: [chapter == 5]
    say: "He'd not forgotten. He used to put his hand in it, going by. I suppose he wanted to see her once as she was meant."
    why: "He never could leave a thing broken, unless it was his own."
  sledge_sound_5:
    asked: ["Do you wish that Dex had left the wall alone?", "Would you rather they had stayed hidden?", "Are you glad that they're out?", "Was it better not knowing?"]
    when: [chapter == 5]
    say: "I did, till about midnight. Then I thought, they've had no light, and I'd not do that to a geranium. I'm glad. It's only that glad takes it out of you, at eighty."
    more: "I'll thank the boy when I can do it without a fuss."
  pictures_with_birds_5:
    asked: ["Would the bells look well beside her birds?", "Is the east wing the place for them?", "What about hanging them with no fuss?", "Do you favour Dex's idea?"]
    when: [chapter == 5, decision.paintings == none]
    say: "I'd say they'd do well in the one bed. Hers are all looking at something, and it'd be nice if it was that. No poster, and a chair. Somebody'd want to see to the ceiling first."
    why: "They never got to be in a room, at the end. It's the next thing."
  back_in_the_dark_5:
    asked: ["What becomes of the pictures if the vote fails?", "Could they end up behind the wall again?", "Suppose nobody gives way over the bells?", "Is a deadlock so bad, this time?"]
    when: [chapter == 5, decision.paintings == none]
    say: "They'll go back in the hole, with a blanket over. And it's not sealed now, so the damp will find them. I'd sooner see them sold than that, and you know what I think of sold."
    why: "That's how she started. It was only till she'd decided."
