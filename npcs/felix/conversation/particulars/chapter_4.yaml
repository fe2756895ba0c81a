# Small things that Felix can be asked about what happens in and before chapter 4.

conversation:
  kicked_shin:
    asked: ["How is the leg that I kicked?", "Did I leave a bruise?", "Sorry about the kicking", "Are you limping?", "hows the leg", "hows your leg", "hows your shin", "hows the shin", "how's your shin, sorry about the kicking"]
    when: [chapter == 4]
    hidden: true
    say: "Oh, a leg's a small price. I'd far rather be kicked whenever I agree with an aunt than give away the east wing."
    more: "Even the idea works, you know. I feel a yes coming on, and my shin goes first."
  aunts_on_phone:
    asked: ["What do the aunts say when you ring?", "How did the ringing round go?", "Any news from the coast?", "Are the aunts angry with us?", "what did the aunts say", "what did the aunts say on the phone", "what did the aunts say when you rang", "did you ring the aunts yet"]
    when: [chapter == 4]
    say: "Hips, mostly, and whether we're eating. Not one of them sounds like a person who's suing anybody. They say that Laszlo came round, and was so nice, and there was something to sign."
    more: "They were quite different at Christmas, in their cards. Gran kept those."
  family_owed:
    asked: ["Is the family owed something, in your view?", "What's your honest answer to Laszlo's question?", "Do the relations have a point?", "What would you have told him at the table?", "do you think the family is owed something", "do you think theyre owed anything", "what did you want to say before i spilled the gravy", "what would you have said if i hadnt spilled the gravy", "do you think laszlo deserves a share", "should they get a share", "do you think we should give the relatives something", "do you really think we should give them a share", "do you think the relatives deserve something", "do you honestly think the family is owed something"]
    when: [chapter == 4]
    say: "(He checks the door.) I think that we had every summer here and they didn't, and we never wondered why. So something, yes. Not the building. And it's a rotten letter. Was that all right?"
    why: "It's much easier with only one of you looking."
  bea_signed:
    asked: ["Does Bea understand what she put her name to?", "Are the aunts really behind Laszlo?", "Could any of them be talked out of it?", "How did he get them all to sign?", "does aunt bea know her name is on the letter", "did the aunts know their names were on the letter", "does aunt bea even know what she signed", "does aunt bea even know her name is on that letter", "do all 12 really back him", "which aunts can we flip", "did any of those five aunts actually know about the letter", "does bea even know her name is on that letter", "aunt bea wrote that she wants nothing, so why is she on the letter"]
    when: [chapter == 4]
    say: "I shouldn't think that Bea has the least idea. She'd sign anything if it came with a cake, and the others go where Bea goes. It's only Gerald and the twins who'd have read it."
    more: "What they really think is in last year's Christmas cards. Gran asked them outright."
  cards_vs_letter:
    asked: ["Do the cards agree with the letter?", "The aunts told Odile that they wanted nothing", "Are those signatures real?", "What should I do with the Christmas cards?", "do the christmas cards match the signatures on the letter?"]
    when: [chapter == 4]
    hidden: true
    say: "It's their writing, but it doesn't sound a bit like their cards. Gran asked them all about the will last Christmas, and kept the answers. You should read them side by side."
    versions:
      - when: [knows.aunts_letters]
        say: "It's their writing, I know it from the post. It's just that seven of them said the exact opposite at Christmas. Do be gentle with those cards. They'd flatten him, and he'd be so flat."
  otto_dead:
    asked: ["What about Otto's signature?", "Isn't Otto dead?", "How did a dead man sign?", "A corpse is among the claimants", "is otto even still alive", "is otto even alive", "did you know otto is dead?? his name is on the letter", "did you know otto is dead and still suing us", "who is otto", "who is old otto", "is otto really ringing him up in tears", "when did otto die"]
    when: [chapter >= 4]
    say: "Oh, Otto's dead. A year last June, I sent a wreath. He was Bea's brother. I did see his name on the letter, and I thought, how nice that he's getting about, and then I had to sit down."
    why: "I don't like to think how it got there. I expect that Laszlo wanted a round dozen."
  gerald_twins:
    asked: ["Which relatives are after money?", "Is Gerald greedy?", "What would they spend a cheque on?", "Do you get on with the pushy ones?", "do gerald and the twins really want to sue us", "whats cousin whatsit like, gerald", "what are gerald and the twins like", "who are the twins", "who are gerald and the twins"]
    when: [chapter >= 4]
    say: "Gerald's Bea's nephew. He asks what you paid for things, and then tells you what he'd have paid. The twins want a kitchen, and have done for years. They're all very nice. They're the three that I ring last."
    more: "I've admired the plans of the kitchen. It has an island. I did say that it looked lonely."
  bea_related:
    asked: ["Were you close to Bea as a boy?", "Did Bea bring you up?", "Whose daughter is Bea?", "Is Bea your mum?", "is aunt bea your mother"]
    when: [chapter >= 4]
    say: "Bea's Gran's niece, Magda's girl, so she's a sort of cousin, only she's shaped like an aunt. My mother's Moira, in Canada. I did use to pretend, a bit, when Bea was teaching me to swim."
    more: "I told her so, once. She said that I'd have had to share with the wool."
  fond_of_laszlo:
    asked: ["Do you pity Laszlo?", "Is your uncle a lonely man?", "You can't help being fond of him", "He seems sad underneath", "do you still like laszlo", "Do you think Laszlo is just lonely?", "do you feel sorry for laszlo", "do you like your uncle in spite of yourself", "do you think he's lonely", "why do you feel sorry for him", "do you like him", "do you feel sorry for him", "do you like your uncle", "do you think he was just lonely"]
    when: [chapter >= 4]
    say: "I do, I can't help it. He lives in a show house, with pretend books, and he's had to get a solicitor to have lunch with his family. I think he's the loneliest person I know. I'd still count the spoons."
    why: "I know what it looks like when somebody's working that hard at a room."
  cardigan_washer:
    asked: ["Who put Odile's cardigan in the wash?", "Was it you who laundered it?", "Ines's cardigan smells of soap now", "Is Ines upset about the cardigan?", "who washed the cardigan", "did you wash the cardigan"]
    when: [chapter >= 4, played.cardigan]
    hidden: true
    say: "Somebody who thought that it would be a nice surprise, I should think, and would now like to die. I'd rather not go into who. Ines keeps smelling the cuff, and saying that it's perfectly all right."
    why: "It was the last thing in the house that still smelt of cigarettes."
  say_tonight:
    asked: ["What ought I to say at the meeting to reassure her?", "What does she need to hear tonight?", "How can I mend what Laszlo said to her?", "Would you visit Ines if there were no accounts?", "what should i say to celeste tonight", "what should i say about ines tonight", "was celeste invited last christmas", "what did ines mean about the books being somewhere else", "Would you go and see Ines if she didn't do the books?", "i'll bring up the ines thing tonight", "what do you want me to bring up tonight"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "It's Ines. She thinks that if somebody else did the books we'd never knock. Of course I would, I'd come for Ines, only I wasn't quick enough. Say that we'd want her anyway, tonight, with us all there."
    why: "She'll want it confirmed by all parties. As for Celeste, she's never needed asking to anything."
    versions:
      - when: [hardest == celeste]
        say: "It's Celeste. She thinks that she'll end up like him, with no place laid. Nobody did invite her last Christmas, you don't invite the tree. Tell her that she isn't Laszlo, tonight, with us all there."
        why: "It's no good from me. I'd say it to anyone."
  laszlos_side:
    asked: ["Why did Laszlo's family leave?", "Who was Laszlo's father?", "Do your parents ever mention that branch?", "Why is his side never spoken of?", "did anyone ever tell you why laszlos family left", "who is laszlos dad", "what does your mother say about laszlo's side of the family"]
    when: [chapter == 4]
    say: "I don't know, and I know everything. Mum married in, and was never told. I asked Dad once, and he said, \"Ask your grandmother,\" and we both laughed. It's the only subject that the bakery hasn't got."
    more: "Marcus knows. He goes such a colour that I talk about something else."
  summers_ours:
    asked: ["Why did only you four spend July here?", "Weren't the other children ever invited?", "How come the coast lot missed out?", "It seems unfair that you had all the holidays", "why did you four get every summer here and the others didn't", "why do you think the other relatives never came for summers", "why did you four get the summers and not the others", "why do you think you four had the summers and the others didnt", "why did the other cousins never get summers here", "why do you think the other cousins never got summers here", "why did only you four get summers here", "why did you four get all the summers", "why did the other relatives never get summers here", "why did the other side of the family never get summers here", "why do you think the others never got summers here", "why did you four get the summers and the others didnt", "why did only you four get the summers here"]
    when: [chapter >= 4]
    say: "We were her grandchildren, I suppose, and our parents wanted the month off. But there were beds for twenty. Nobody ever said that the others couldn't come. They just weren't thought of, and I was so happy that I never asked."
    more: "Laszlo was a mile away the whole time. He'd have heard us."
  dentist_call:
    asked: ["Who was really on the telephone in the dresser?", "That wasn't the dentist, was it?", "What couldn't you do a fourth of?", "Who writes things down?", "was that laszlo on the phone when you said dentist", "how's the dentist", "that wasnt the dentist on the phone was it", "who was that on the phone", "that wasnt the dentist"]
    when: [chapter == 4, variant.felix == lunches, played.felix_cannot_do_tuesday]
    hidden: true
    say: "It was a sort of dentist. He does get things out of you. Oh, please don't, not in passing."
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "That was Laszlo, wanting a fourth lunch. There were only the three, truly. I said no, and then I said \"Dentist!\" at you, and I've been so ashamed that I've made a real appointment."
  told_about_ines:
    asked: ["Did you talk to Laszlo about the ledger?", "What did you let slip about Ines?", "Did he get the accounts from you?", "Is it your fault that he's after Ines?", "did you tell him anything about ines and the books"]
    when: [chapter == 4, variant.felix == lunches, (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "No figures, I don't know any. I said how hard she works, and that she hadn't looked well since the spring. I meant it as praise. He wrote down \"spring\"."
    why: "He asked how she was. Nobody ever asks me how Ines is, and I had such a lot saved up."
  dex_said_sorry:
    asked: ["Does Dex suspect you?", "Did anyone notice that Laszlo knew your tastes?", "You let Dex think the best of you", "The sprouts nearly gave you away", "dex apologised to you and you let him", "do you think dex noticed the thing with the sprouts", "i think dex knows"]
    when: [chapter == 4, variant.felix == lunches, secret.felix == confessed and not came_clean.felix]
    hidden: true
    say: "I think Dex notices everything, and then decides that it can't be so, because it's me. That's what's killing me. Every time that he's nice I want to go and lie in the road."
    versions:
      - when: [flag.felix_tries]
        say: "He said sorry to me. For half thinking it! And I let him, I think I even said \"Not at all\". So now if he notices anything, sprouts or whatever it is, he'll be ashamed of noticing."
        more: "I will tell him. Only take the cake away from me first."
  crown_childhood:
    asked: ["What did Laszlo talk about at the Crown?", "Did he mention his boyhood over lunch?", "Did he speak of his father to you?", "Did he ever bring up money?", "did laszlo ever talk about his childhood at the crown", "did he ever say who his father was"]
    when: [chapter == 4, variant.felix == lunches, (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "His father, nearly the whole time. How he sang, and could tell a bell's weight by the smell. Never his name, and never why they went. And not a word about money. I kept waiting."
    more: "He'd stop with his fork up, sometimes, as if he'd been called in. I didn't like to chew."
  fountain_pen:
    asked: ["Who stole Odile's fountain pen?", "Did she accuse you over the pen?", "Her pen was behind the dresser", "Where did her green pen get to?", "who took odile's fountain pen", "who took odiles fountain pen", "were you one of the three she accused over the pen", "her fountain pen turned up, were you one of the three she accused", "did you take her fountain pen"]
    when: [chapter >= 4]
    hidden: true
    say: "She accused three people, and I was one, and I confessed. I hadn't taken it, she just seemed to want it so. I don't believe that anybody did. Things go down the back of that dresser."
    more: "She didn't believe me. She said I hadn't the character, and I had to agree."
  oduya_buns:
    asked: ["How do we stand with Mrs Oduya over the buns?", "Is the petition up in the bakery?", "Is the baker still hurt?", "Ought we to have paid for nine hundred buns?", "is mrs oduya putting up his petition now", "is mrs oduya upset that i didn't go", "has mrs oduya forgiven us for the buns", "should i go back and pay for the buns", "will mrs oduya stay on our side now", "is she going to put up the petition", "is mrs oduya happy now shes been paid", "are we friends with mrs oduya again", "is mrs oduya friends with us again", "Is Laszlo's petition in the bakery?", "Could we still settle for the buns?", "Has Mrs Oduya taken his money?", "Can the baker be squared now?", "is it too late to pay for the buns", "has mrs oduya put up the petition"]
    when: [chapter == 4, decision.fame == shut_gate]
    hidden: true
    say: "She's hurt, and being lovely about it, which is how I'd do it. Nine hundred buns, and Laszlo's the one who offered to pay. I don't think that money would mend it now. I'm buying a great many scones."
    more: "It's his petition that he wants on her counter. I daren't look."
    versions:
      - when: [not played.fame_buns, not missed.fame_buns]
        say: "She's hurt, and being lovely about it, which is how I'd do it. Nine hundred buns, and nobody told her that we were shutting. She'll want a word this morning, and I do think that somebody should go."
      - when: [chose.fame_buns.account == pay]
        say: "Oh, quite forgiven. She counted it twice and tore up his petition, and I had an extra currant this morning. That was you, you angel."
      - when: [chose.fame_buns.account == silence]
        say: "She's paid, and we're friends, thank heaven. It was my cheque, so I'm going the long way round the bank."
      - when: [missed.fame_buns]
        say: "She waited two hours, and now his petition's on the counter, by the scones. She's not cross, she says. It's too late to go, I think. I nearly signed it, just to be pleasant."
  ines_since:
    asked: ["How is Ines with you since the messages?", "Has Ines forgiven you about her card?", "Is Ines talking to you?", "You took away what Ines was leaning on", "has ines spoken to you since"]
    when: [chapter == 4, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "She speaks. She says \"Good morning\", and then she waits, as if I might want to amend it. I took the most from her, and she's made the least fuss. I'd give anything for a fuss."
  had_an_opinion:
    asked: ["What was it like to speak your mind at lunch?", "Well done for standing up to Laszlo", "You were brave over the goose", "You called it a rotten letter", "how did it feel to have an opinion", "how did it feel to say what you really think", "how did it feel having an opinion", "i was proud of you at lunch", "that was brave, what you said at lunch", "you had an opinion! do you need a lie down", "liked that you spoke up", "how does it feel having an opinion", "how'd it feel saying what you think", "well done at lunch", "im proud of you for speaking up at lunch", "how did it feel saying what you really think", "you were brave to say what you thought", "how did it feel having an opinion out loud", "what was it like having an opinion"]
    when: [chapter >= 4, chose.laszlos_lunch.carving == answer]
    hidden: true
    say: "Like taking my shoes off in church. Nobody was pleased, not one of them, and I looked round and I was still there. Ines wants to keep it. I've been a bit cross with you, and I'd quite like another."
    more: "Not today, though. I might have one in the spring, something small, if nobody minds."
  trailer_blab:
    asked: ["Did you spread Celeste's nickname?", "How did Laszlo hear about the Trailer?", "Have you been repeating that joke in town?", "Celeste knows what you all call her", "did you blab the nickname at the bakery", "did you tell the bakery about the trailer", "was it you who spread the trailer thing", "was it you who told him about the trailer"]
    when: [chapter >= 4, (flag.got_at_celeste or played.word_with_celeste)]
    hidden: true
    say: "I may have. I didn't make it up, but it was so good, and somebody looked as if they needed cheering. I say things fondly, and then they go on without the fondly. Is she very hurt?"
    more: "I'd give anything to have it back. We only call her that because we're all waiting for the film."
  message_for_laszlo:
    asked: ["Did Odile leave any word for Laszlo?", "Did she mention her nephew at the end?", "Why did you fill your mouth with potato?", "Was he in her last messages?", "was there a message for laszlo", "did odile leave a message for laszlo?", "was there truly no message for laszlo"]
    when: [chapter == 4]
    hidden: true
    say: "Not that I ever heard. I wish that there had been, it would be so nice to have something to give him."
    versions:
      - when: [variant.felix == messages, (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "There was. \"Somebody ask Laszlo to lunch.\" It's the only one that there ever was, and he's come and cooked it himself, and I haven't told him. I could have crawled into the goose."
      - when: [variant.felix == messages]
        say: "(He has gone rather white.) For Laszlo? What a funny thing to ask. She said such a lot. I'd have to think, and I can't think in here, can you?"
  gravy_debt:
    asked: ["You owe me for the gravy", "I got you off the hook at lunch", "Did you see why I upset the gravy boat?", "Repay my rescue with your vote", "i saved you with the gravy so vote with me"]
    when: [chapter == 4, chose.laszlos_lunch.carving == rescue]
    hidden: true
    say: "Oh, I do owe you, you angel, I've never been so glad to see gravy. Ask me for anything. Only if it's writing horrid things to Bea, I'll say yes now and not be able to at eight."
    more: "I was about to agree to something, you know. I could feel it coming up, like a sneeze."
  pitying_celeste:
    asked: ["Celeste can't bear your sympathy", "Stop fussing over Celeste", "How is it, looking after Celeste?", "Keep your head straight when you talk to her", "stop pitying celeste she hates it", "I think she hates being pitied, maybe ease up on the trays", "is celeste a good roommate", "she hates being felt sorry for, you know", "can you try not to tilt your head at her", "try not to do the head tilt at celeste"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries or (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Does she hate it? But I'm only being nice. Oh. Oh, that's what it is, isn't it? I'll try. I don't know what else to do with my face."
    versions:
      - when: [flag.celeste_on_sofa]
        say: "She's no trouble, she folds herself up on the sofa and thanks me, and it's like having a swan in a shoebox. Is it the trays? It's the trays. I could let her get her own toast."
        more: "I could ask her to do the bins. Would she like that?"
  tower_belief:
    asked: ["Do you believe in Celeste's installation?", "What did you make of the hot-water bottle?", "Is Celeste living up there?", "Was that really art in the tower?", "do you believe celeste is really sleeping in the tower", "what did you make of celestes installation"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "She says that it's an installation, so I've told the bakery that it is. It's very good. Only the hot-water bottle was warm, and I keep wanting to take it some soup."
  own_up_too:
    asked: ["Isn't it your turn to come clean?", "When will you tell them the truth?", "If the others can confess, so can you", "You can't put it off for ever", "dex owned up, will you?", "when are you going to tell them the truth"]
    when: [chapter == 4, secret.felix == confessed and not came_clean.felix]
    hidden: true
    say: "I know. I will. I get as far as the pantry, and I think how nicely we're all getting on. Ask me to, properly, and then whatever my face does, don't rescue me."
    why: "It's always such a nice day to spoil. We have so few."
  goodbye_laszlo:
    asked: ["Will anybody see Laszlo off?", "Did you wave to your uncle?", "When is Laszlo leaving?", "Did he get away all right?", "did you say goodbye to laszlo"]
    when: [chapter == 4]
    say: "He goes at five. I'd like to wave, but Celeste will be watching, so I thought that I'd shake a tea towel out of the window, and he could take it how he liked."
    versions:
      - when: [flag.laszlo_gone]
        say: "He's gone, I'm afraid. I shook a tea towel out of the window, so that it could be either. I don't think he saw. He was a long time going."
  what_id_ask:
    asked: ["What would you ask Laszlo if he came back?", "How would you open the talks?", "What do you want to tell your uncle?", "What good would sitting down do?", "what would you ask him if you sat down together", "What would you say to Laszlo if we all sat down with him?", "How would we get Laszlo to sit down with us after that lunch?", "what would you ask laszlo if you sat down with him", "what would you ask him if he did sit down with you", "what would you ask laszlo if he sat down"]
    when: [chapter == 4]
    say: "I'd say, \"What was it like here, when you were small?\" And then I'd not say anything, if somebody would hold on to me. He'd be clever for about an hour. It's what comes after that I want."
    why: "Nobody can keep up being clever about being small."
  stopped_ines_4:
    asked: ["Why didn't you let Ines finish?", "Ines was trying to tell you something", "You toasted her before she'd spoken", "What do you think Ines wanted to say in the kitchen?"]
    when: [chapter == 4, variant.ines == nurse, flag.ines_tries, not (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "Did I stop her? She looked so dreadful, and it was going to be about the nights, and I thought that I'd forgive her quickly, before I heard. I don't think I want to hear about the nights."
    why: "Oh, no reason. I'd have liked to be asked, that's all."
  too_kind:
    asked: ["Your niceness drowns people out", "You forgive people before they've spoken", "Try listening instead of soothing", "Kindness can be a way of shutting people up", "sometimes youre so kind nobody can get a word in"]
    when: [chapter >= 4]
    say: "Oh, I'm so sorry, you're quite right, and how good of you to... I'm doing it now, aren't I? It's that I can see the horrid thing coming, and I think that if I'm quick it needn't land."
    more: "Put your hand up, when I do it. I shall probably shake it, but persevere."
  sticking_up:
    asked: ["Why do you have to defend me?", "Are you sore that I photographed Celeste?", "What have I done that's so uphill?", "Who has been complaining about me?", "why are you having to stick up for me"]
    when: [chapter == 4, flag.portrait_sent]
    hidden: true
    say: "It was taking Celeste's picture for the television people. I say \"the others\", but it's me, really. I thought that you were helping her to leave. I've been sticking up for you to myself."
    more: "I've been very fair. I've nearly won me round."
  grans_coats:
    asked: ["Why give the aunts Odile's coats?", "What keepsake would do for the aunts?", "Would Celeste give up the coats?", "What's this about seven coats?", "whats so special about grans coats", "could you bear to give away her coats", "which coats did you want to send", "which coats would you send the aunts", "what are the coats you want to send the aunts", "would you really give away grans coats", "could you really give away her coats"]
    when: [chapter == 4]
    say: "There are seven good ones, so it's one each, with a note. If we must send a horrid letter, they'd know that it wasn't them we meant. Only they're all that Celeste asked for, and I do know that."
    more: "Or you could ring round and say that it was all your idea. I hate both."
  goose_verdict:
    asked: ["Laszlo's goose was delicious", "Your uncle can certainly cook", "Did you have seconds?", "It's maddening how well he roasts", "that was an annoyingly good goose", "that goose was amazing wasnt it", "the goose was annoyingly good", "that goose was annoyingly good"]
    when: [chapter == 4, played.laszlos_lunch]
    say: "Wasn't it? I tried to leave some, out of loyalty. He must have practised, you know. You don't get a goose like that the first time, and who's he been cooking them for?"
    more: "I had a bit of the crisp skin in the passage. That doesn't count as sides."
  ines_loans:
    asked: ["Why are you quarrelling with Ines?", "Does Ines really record every loan?", "What have you got against her ledger of debts?", "You and Ines were having words", "why are you picking a fight with ines", "What have you and Ines been arguing about?", "Is there trouble between you and Ines?", "I heard raised voices, was that you two?", "Why is she so sharp with you?", "what were you and ines fighting about"]
    when: [chapter >= 4]
    say: "It's the list. She has every cent that I've borrowed since school, with dates. I don't mind owing it. I'd just thought that some of those were presents, and that we were having a nice time."
    more: "There's an ice cream on it from the day I had my tooth out."
    versions:
      - when: [chapter >= 6, flag.row_pair == felix_ines]
        say: "It began with an egg. I offered one, and she said that we were being sued, and by the end there was nobody there to miss. I've thought since that I might have said toast."
  ring_round_price:
    asked: ["What would you want me to tell the aunts?", "Why should I take the blame with Bea?", "Would my ringing round help?", "What if I said that suing was my idea?"]
    when: [chapter == 4]
    say: "That you put us up to it, and we only did as we were told. Then they could be cross with you and go on liking us. It's a foul thing to ask. Bea's knitting you a jumper."
    why: "I can't be disliked by five aunts. I haven't the build."
  kept_out_fear:
    asked: ["Would you mind being kept out of the talks?", "Celeste doesn't want you in the room", "Could Mr Pell negotiate instead of you?", "Can you be trusted to bargain?"]
    when: [chapter == 4]
    say: "No, absolutely, if it helped. Only Dex has the roof and Ines has the sums, and I'd always thought, when it's people, they'll send for me. I could do sandwiches."
    why: "I'd give something away, I know I would. I'd just like to be there when I did."
  sunday_promise:
    asked: ["Have you told Bea that we're coming on Sunday?", "Do you want to go to the coast?", "What happens at the family meeting?", "What shall we take to Bea's?"]
    when: [chapter == 4]
    say: "I may have said that we'd come. On Tuesday. I may have chosen everybody's pudding. And we've still got her dish from the funeral, so we could take it back with something in it."
    why: "She said, \"You will come, won't you?\" It's the \"won't you\" that does it."
  lock_and_marcus:
    asked: ["Should Dex put a new lock on the gate?", "What about owners' keys only?", "Would Marcus be locked out?", "Dex wants to keep Laszlo out"]
    when: [chapter == 4]
    say: "Marcus comes at five in the morning, and he's let himself in since he was a boy. He'd never ring, he'd just stand there with his sandwiches. It's a lot of Marcus to lose for a bit less Laszlo."
    more: "And he'd say what a good lock it was, and I should die."
  grave_for_all:
    asked: ["Should Laszlo be barred from the grave?", "Celeste wants him away from the stone-setting", "May he visit Odile in the churchyard?", "Who should come when the headstone goes up?"]
    when: [chapter == 4]
    say: "Oh, he must come. It's a grave, it's the one thing that's for everybody. He only got as far as the car park last time, and I should like him to have another go."
    why: "If we start saying who's allowed to be sorry, I don't know that we'd all get in."
  made_a_pudding:
    asked: ["Was I cruel to Laszlo at lunch?", "I'm sorry that I showed him up", "What became of his pudding?", "He deserved it, about Otto", "was i too cruel about the christmas cards", "are you angry with me for showing him up", "was i too cruel at lunch", "was i too cruel about otto"]
    when: [chapter >= 4, flag.laszlo_shamed]
    hidden: true
    say: "It was all true, and you did it beautifully, and I've never felt so ill. He'd made a pudding. I took it out after the ten minutes. It had risen."
    why: "He'd come to be horrid, but he'd also got up at five and weighed things."
  what_he_found:
    asked: ["What do you make of what Laszlo came for?", "He kept that key for fifty years", "Did you know that he lived here as a boy?", "So it was never about the flats"]
    when: [chapter >= 4, flag.laszlo_guess == right]
    hidden: true
    say: "Fifty years, in his waistcoat! And he had to get eleven signatures and a goose before he could come and look. I'd have let him in for nothing. I'd have got in a cake."
    why: "I suppose that he thought we'd say no. It's easier to sue people than to ask them."
  practising_hello:
    asked: ["Why did you mind their filming Laszlo?", "He was rehearsing at the gate", "Should that footage have been wiped?", "What did you see on the director's screen?", "why was he practising hello at the gate"]
    when: [chapter >= 4, played.fame_villain]
    hidden: true
    say: "He'd done his hair. He tried three hellos, all by himself in the cold, and he picked the worst. You can't put cellos on that. I do it at every gate I come to."
    more: "The second was quite nice. I wish he'd gone with the second."

  sprouts_4:
    asked: ["How did Laszlo know what you don't eat?", "That was a lucky guess about your vegetables", "You'd moved them before he spoke", "He seemed to know how you like your gravy", "how did laszlo know about the sprouts", "how did he know about the sprouts", "how did he know about the sprouts felix", "he was playing with you about the sprouts"]
    when: [chapter == 4, variant.felix == lunches, played.laszlos_lunch]
    hidden: true
    say: "Lots of people don't like sprouts. It's quite a safe guess, I should think, with a face like mine. Did you try the red cabbage?"
    why: "Oh, please, not here. Not in bits."
    versions:
      - when: [came_clean.felix or secret.felix == exposed]
        say: "He's watched me leave them three Tuesdays running. He doesn't forget a thing like that, he keeps it by him. I've never been so frightened by a vegetable."
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "He's watched me leave them three Tuesdays running. And he did it on purpose, at the table, just to show me that he could. I've never been so frightened by a vegetable."
  pudding_out_4:
    asked: ["What became of Laszlo's pudding?", "Is there still something in the bottom oven?", "I hope that his dessert didn't burn", "Can I have some of the pudding?", "did anyone take the pudding out", "did anyone eat the pudding"]
    when: [chapter == 4, flag.laszlo_shamed]
    hidden: true
    say: "I gave it the ten minutes, and took it out. It had risen. It's on the side with a cloth over it, and nobody can eat it, and nobody can throw it away."
    more: "I did think of taking him out a slice. Would that be worse?"
  never_told_him_4:
    asked: ["Why didn't you answer when Laszlo asked about a message?", "You filled your mouth rather quickly at lunch", "That potato was very well timed", "He wanted to know if she'd thought of him", "why didnt you tell laszlo she asked for him", "he asked if there was a message and you ate a potato", "you went very quiet with that potato, is something weighing on you", "why did you stuff a potato in your mouth"]
    when: [chapter == 4, variant.felix == messages, played.laszlos_lunch]
    hidden: true
    say: "It was a very hot potato. I'd have said something nice, only there wasn't, I mean I couldn't think what there was. He did look so ready for it."
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "I had it right there, five words, and he'd asked for it. But he'd have wanted to know why it had taken since September, while he sat a mile away. So I had the potato."
        more: "It's still his. I've got to give it to him some time."
  buns_sorry_4:
    asked: ["I'm sorry how things went with Mrs Oduya", "I ought to have done better by the bakery", "I feel bad about those nine hundred buns", "That was shabby of me, in the square", "im sorry about mrs oduyas buns"]
    when: [chapter >= 4, played.fame_buns or missed.fame_buns]
    hidden: true
    say: "Oh, thank you. It's her you should say it to, really, only do buy something while you're there. She hired a second oven, you know. She thought that she was helping."
    versions:
      - when: [chose.fame_buns.account == pay]
        say: "But you paid! You were the one good thing in it. I'm only sorry that nobody thought to tell her we were shutting, and I think that nobody was me."
  petition_words_4:
    asked: ["What does Laszlo's petition ask for?", "What were the bakery's customers meant to sign?", "Did you read that paper of his by the scones?", "Why does he want the town's names?", "what was mrs oduyas petition going to say", "what was the petition going to say"]
    when: [chapter == 4, decision.fame == shut_gate]
    hidden: true
    say: "Only that the foundry be put in responsible hands. It's too tactful to say whose. It's so nicely worded that I'd got the top off my pen."
    why: "So that he can tell a judge that Lidden's on his side, I suppose."
  without_ines_4:
    asked: ["Would you want Ines here without the books?", "What do you like about Ines herself?", "Tell Ines that you're fond of her", "She thinks that she's only wanted for sums", "what would you miss about ines if she left", "go and tell ines you like her, it's not hard", "what do you wish youd said to ines", "would you want ines around if she didnt do the books"]
    when: [chapter == 4]
    say: "Oh, but it's Ines! She's the only one who listens to the end of what I say, in case there's a mistake in it. I'd miss that dreadfully. I do tell her, but I tell everybody, so it doesn't go in."
    more: "We'd have to say it in front of the others, though. She can't take a compliment without witnesses."
  trailer_coiner_4:
    asked: ["Who thought of Celeste's nickname?", "Was the Trailer your joke?", "Which of you said it first, about the best bits?", "Where did that name for Celeste begin?", "who came up with calling celeste the trailer", "who came up with the trailer"]
    when: [chapter >= 4, (flag.got_at_celeste or played.word_with_celeste)]
    hidden: true
    say: "It wasn't me, I only wish I were that quick. I'd rather not say who, because we've all used it since. It was meant fondly. One does want to see the film."
    why: "If I tell you, it's theirs. At present it's spread so thin that nobody need feel sick."
  swimming_lesson_4:
    asked: ["How did you learn to swim?", "What was Bea like as a teacher?", "Did Bea take you in the sea?", "Tell me about those days at the coast", "tell me about learning to swim with aunt bea", "where did aunt bea teach you to swim", "How did Bea teach you to swim?", "Were those lessons in the sea?", "Was your aunt a good instructor?", "Did she hold you up in the water?", "tell me about aunt bea teaching you to swim"]
    when: [chapter >= 4]
    say: "Aunt Bea stood in the sea in her hat, holding me by the back of the trunks and telling me about somebody's operation. Then she needed both hands to do the scar, and I was swimming. I didn't like to interrupt."
  dex_on_roof_4:
    asked: ["What was Dex trying to say to you all?", "Why did Dex get everybody together?", "Has Dex something on his mind?", "That wasn't really about repairs, was it?", "what do you think dex was going to tell you all"]
    when: [chapter == 4, flag.dex_tries, not (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I don't know, but it wasn't what he said it was. He'd washed his hands. I think it's something he's done, and I think he believes that we'll send him away for it."
  why_lunch_for_him_4:
    asked: ["Was Odile trying to apologise, with those five words?", "Had she something on her conscience?", "What was she looking at when she took your cuff?", "She must have regretted the rift", "why do you think she wanted laszlo asked to lunch"]
    when: [chapter == 4, variant.felix == messages, (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    private: true
    say: "I think that she was sorry, and lunch was as near as she could get. I don't know what for. She had hold of my cuff so hard, and she was looking at the table, at one particular chair."
    more: "I've laid that place, in my head, a good many times. I give him the good glass."
  did_she_smile_4:
    asked: ["Was any of what you added in the kitchen true?", "Did Odile really say \"They'll do\"?", "You made up the smile too", "That was one more invention, wasn't it?", "did she actually smile", "Did Gran really smile that Thursday?", "You added a smile to the deathbed", "Was that last bit invented too?", "How did she really look at you?", "did odile smile at all, really", "Was it true that Odile smiled?", "How much have you added to her deathbed?", "Her dying speech keeps getting longer", "Did you invent that bit as well?", "did she really smile", "how many last words is she up to now", "why did you tell them she smiled"]
    when: [chapter >= 4, variant.felix == messages, (secret.felix == confessed or secret.felix == exposed or came_clean.felix), flag.felix_tries]
    hidden: true
    private: true
    say: "No. She didn't smile and she didn't say that we'd do. She said her five words and went to sleep with her mouth open. It's just that they were all looking at me, and I'd nothing else on me."
    why: "They looked as if one more sentence would get them through the winter."
  chair_for_ines_4:
    asked: ["I'm sorry that I made Ines sit down", "The chair was my mistake", "I made it look like bad news and you lost your nerve", "I was too gentle in the kitchen", "i shouldnt have pulled out that chair again", "sorry, pulling out that chair was a mistake"]
    when: [chapter >= 4, variant.felix == messages, chose.felix_five_words.paper == pause]
    hidden: true
    say: "It was so kindly meant, that's what did it. She looked at that chair as if it were a doctor, and I'd have said anything. I do better when nobody's being nice. Isn't that awful?"
    more: "It was a good chair. I'd have picked the same one."
  celeste_ran_4:
    asked: ["Why did Celeste bolt down the tower?", "What did you do to make her run?", "Your kindness seemed to frighten her", "She couldn't get away from you fast enough", "why did celeste run from your blanket do you think"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries]
    hidden: true
    say: "I've been over and over it. I only said \"poor old thing\", and she went down those stairs as if I'd lit her. Do you think that it could have been the \"poor\"?"
    more: "It can't have been the \"old\". She's thirty-two."
  met_on_quiet_4:
    asked: ["Have you been seeing Laszlo privately?", "You and your uncle seem well acquainted", "Is this really the first you've seen of him?", "He talks as if he knew you", "have you been meeting him on the quiet", "have you been talking to laszlo behind their backs", "why have you been having lunch with laszlo", "have you been meeting him? i won't be angry", "have you been meeting laszlo in secret"]
    when: [chapter == 4, not (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "Me? One runs into people. It's a small town, and I'm out in it a good deal. I wouldn't call anything that I do seeing."
    versions:
      - when: [variant.felix == messages]
        say: "No, never. I've rather been crossing the road, as a matter of fact. I don't know why. I mean I do, but it isn't that."
  forgiving_celeste_4:
    asked: ["Are you angry about Celeste's secret?", "What did you feel when the truth about Celeste came out?", "Have you let Celeste off?", "Do you think less of Celeste now?", "can you forgive celeste"]
    when: [chapter >= 4, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Oh, I forgave her before she'd finished, and it annoyed her very much. I'm not angry. I only keep thinking of her having that all by herself, and being so bright at breakfast."
    why: "I know what it takes, being bright at breakfast. I'd just thought that hers was free."
  my_friday_4:
    asked: ["Where were you on Odile's last Friday?", "Couldn't you have taken Celeste's turn?", "Why was Ines left to do that day alone?", "Were you here the day before she died?", "where were you that friday", "Did you take a turn at the bedside that day?", "Who sat with her the day before she died?", "Couldn't you have relieved Ines?", "were you there on the friday"]
    when: [chapter >= 2]
    hidden: true
    say: "At home, by the telephone, in case anybody wanted anything. I'd been in on the Thursday, and I wasn't brave enough for twice. If I'd known that Ines was on her own I'd have come. I think I would."
    more: "I did the same corner of the crossword all evening. It never rang."
  really_in_tears_4:
    asked: ["Are the relatives truly so distressed?", "Laszlo says that they weep down the telephone", "Is anybody on the coast actually angry with us?", "I don't believe in these sobbing aunts", "are the relatives really ringing him in tears", "are the other relatives really that upset", "does aunt bea really ring him in tears", "do the aunts really want to sue"]
    when: [chapter == 4]
    say: "Bea does cry on the telephone, but it's at things like a nice postman. I don't believe that any of them is upset at all. They were so different at Christmas, and it's all in their cards."
    more: "Gerald might cry, if he thought that he'd missed something."
  keep_at_cost_4:
    asked: ["Is the place worth a court case to you?", "Would you go before a judge to keep it?", "Suppose talking fails, what then?", "How far would you go to hold on to the foundry?", "would you want to keep the place if it meant going to court"]
    when: [chapter == 4]
    say: "I'd want to keep it, yes. It's the only place where we all are. I'd even go to court, if we'd really tried the other thing first, and somebody had explained to Bea that it wasn't her."
    why: "I've seen what we're like without it. We're a round robin."
  paddling_pool_4:
    asked: ["What's the old photograph of you four as children?", "Who is doing what in the paddling pool?", "Have you still got that snap from when you were small?", "When were you all last in one picture, before this?", "tell me about the paddling pool picture"]
    when: [chapter >= 4]
    hidden: true
    say: "Celeste's standing up in it, being a fountain. Ines has the thermometer, Dex is letting the air out, and I'm outside on the grass, holding everybody's towels. I look so happy."
    more: "Gran took it. You can see her cigarette, in the corner, out of focus."
  soup_day_4:
    asked: ["Did you enjoy the open day?", "Two thousand people came for soup", "Was the open day as you'd imagined?", "That was your idea, and it worked", "was the soup day everything you hoped"]
    when: [chapter >= 4, decision.fame == soup]
    say: "It was better. Two thousand people, and I think I met them all. There was a moment about three when I could see the other three at once, all carrying something, and I ladled a whole bowl into my sleeve."
    more: "I've kept a spoon. Not one of ours, somebody left it."
  heron_feelings_4:
    asked: ["How do you feel about what happened to the heron?", "Can you forgive Dex for the drawing?", "Were you shocked when the truth about the bird came out?", "Do you blame Dex?", "are you angry with dex about the heron"]
    when: [chapter >= 4, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I'm not angry, I did try. I was sad about the bird, and then I thought of him walking past that nail every day since June. I was so afraid that he'd go, afterwards, that I forgot to mind."
    more: "I still say good morning to that bit of wall."
  ring_them_round_4:
    asked: ["Could you win the relatives over by telephone?", "Who among the signatories might back us?", "Which of them do you know best?", "You could talk the aunts out of it", "do you know any of the twelve well enough to ring", "which aunts are on our side", "could you charm twelve relatives at once"]
    when: [chapter == 4]
    say: "I know them all, I do their birthdays. The aunts would be on our side if anybody told them that there were sides. Gerald and the twins I can't shift, it isn't liking they want. And nobody has Laszlo's number."
    why: "He's never been rung, you see. So it's never been written down."
    versions:
      - when: [variant.felix == lunches]
        say: "I know them all, I do their birthdays. The aunts would be on our side if anybody told them that there were sides. Gerald and the twins want cheques. And Laszlo's better at it than I am."
  town_changed_4:
    asked: ["Has fame spoiled Lidden?", "There's a coach bay in the square now", "Do the locals mind all the trippers?", "Have you seen the ironmonger's new mat?", "has the town changed too much with all the coaches"]
    when: [chapter == 4, flag.famous]
    say: "It's a bit painted. There's a bay for coaches, and the Crown does a Smith's Lunch, and I keep saying good morning to people who don't live here. But it's all still underneath. Mrs Oduya's queue is only longer."
  what_he_got_from_me_4:
    asked: ["What has Laszlo had out of you?", "Did you give him a name?", "He wanted to know which of them would sell", "What goes into his little notebook?", "what did you tell him about the others", "did he ask who'd sell", "so which of them did you tell him would sell", "what exactly has he been writing down", "what have you been telling him"]
    when: [chapter == 4, variant.felix == lunches, flag.saw_receipt or flag.hint_felix or (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "(He looks at the door.) I talk to everybody, I can't remember who's had what. Oh, don't. If you've something to say to me, get me by myself and say it, and be cross."
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "Who's proud, who worries, who's not speaking. He wrote it on the back of things. And he asked who'd sell, and I said that Dex might. It was out before the cheese."
  crown_bill_4:
    asked: ["Was the lunch at the Crown any good?", "I've seen a receipt for two", "Why did you keep the bill from the pub?", "\"Third time lucky\", it says", "whats the pub bill in your coat", "three lunches with laszlo. was the food good at least", "i found a bill from the crown in your jacket"]
    when: [chapter == 4, variant.felix == lunches, flag.saw_receipt or (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "(He goes pink.) It's a set lunch, anybody might have had it. I can't do this standing about. If you mean to accuse me, do it properly, somewhere quiet, and I shan't be able to stop you."
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "It was lovely, that's what's so shaming. Soup, a chop and the cheese trolley, three Tuesdays running. I kept the bill because I felt that somebody ought to find it."
  spy_or_guest_4:
    asked: ["Is Laszlo making use of you?", "Are you in his pay?", "Whose side are you really on, his or theirs?", "You've been his informer", "did he give you money", "are you a spy or just incapable of refusing lunch", "he's using you i think"]
    when: [chapter == 4, variant.felix == lunches, flag.saw_receipt or (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "Nobody has ever paid me for anything, you can ask the bakery. I'm not on his side. I just find it very hard when somebody's booked a table. I'm not admitting that anyone has."
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "Not a cent, only the food. And of course he's using me, I could feel it going on. But he was so pleased when I came in. I'd have made a better spy if I'd known that I was one."
  ines_off_4:
    asked: ["Is Ines all right today?", "Ines has gone very quiet", "Have you noticed how pale Ines is?", "I'm worried about Ines", "does ines seem off to you", "why is ines so upset"]
    when: [chapter == 4]
    say: "No, she isn't right. She's had a lawyer's letter and an uncle in one day, and she was tired before. I took her a biscuit, and she thanked me without asking what it cost."
    versions:
      - when: [played.laszlos_lunch, hardest == ines]
        say: "Not since lunch. It was what he said about a proper accountant, and none of us looked up. I think she believes that we'd stop knocking. Somebody ought to say so, tonight."
  tell_before_he_does_4:
    asked: ["Hadn't you better speak up before Laszlo does?", "He could give you away at any moment", "The others should hear about the Crown from you", "How long can you keep those Tuesdays quiet?", "will you tell the rest about the lunches", "you'd better tell the others before laszlo does"]
    when: [chapter == 4, variant.felix == lunches, flag.saw_receipt or (secret.felix == confessed or secret.felix == exposed or came_clean.felix), not (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Tell them what? No, don't say. If there were something, I couldn't begin by myself. Somebody would have to get me alone first, and say it to my face, and not be nice."
    versions:
      - when: [(secret.felix == confessed and not came_clean.felix)]
        say: "I know. He's holding it like a sprout on a fork. Ask me to, properly, and come with me, and I will. I'd so much rather that Dex had it from me."
  gran_on_laszlo_4:
    asked: ["Did Odile ever mention Laszlo to you?", "Was his name allowed in the house?", "What did your gran think of her nephew?", "She must have said something about him", "did gran ever talk about him"]
    when: [chapter == 4]
    hidden: true
    say: "Never, in all those Julys. When his lilies came she took them out to the compost herself, and was gone rather a long time."
    versions:
      - when: [variant.felix == messages, (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "Just the once, and you know when. Twenty-nine years without a word, and then he was the only thing that she had to say."
      - when: [variant.felix == messages]
        say: "Not in all those Julys. Hardly ever, I mean. She wasn't a person who mentioned people. Why, has somebody said that she did?"
  guilty_look_4:
    asked: ["Why did you look so uncomfortable at lunch?", "You went quite pink when he spoke to you", "You couldn't meet Laszlo's eye", "Something had you squirming over the goose", "you looked dead guilty at lunch"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "Did I? It's my ordinary face, I look guilty at customs. And he did ask me what I thought, in front of everybody. You'd have gone a colour."
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "Well, I am. You know what about. It's bad enough when he's a mile off, and there he was with a carving knife, being nice to me."
  greenhouse_pot_4:
    asked: ["Why do you sit in the greenhouse?", "There's a ring of clay on your trousers", "Is that your flowerpot, the polished one?", "Where do you go when you can't face people?", "do you hide in the greenhouse a lot", "you've got flowerpot on your trousers", "why do you hide in the greenhouse with mints", "why is there a flowerpot mark on your trousers"]
    when: [chapter == 4]
    hidden: true
    say: "Oh, is it on me again? I've a pot in there. It's where I go when my face gets tired. Nobody wants anything, except the wren, and I have a mint and come out again."
    more: "You won't tidy under it, will you? Sorry to ask."
  clip_sorry_4:
    asked: ["I'm sorry that the film of Laszlo was used", "I should have had that footage wiped", "You were right about the cellos", "It was mean to put him on television", "ok maybe i shouldn't have let them use that clip"]
    when: [chapter >= 4, flag.laszlo_filmed]
    hidden: true
    say: "Thank you. It was a lot of money, I do see that. It's only that he'll watch it by himself, and he'll have told people that it's on. You might be nice to him about something else."
    why: "He was the only one in it who didn't know that he was being funny."
    versions:
      - when: [missed.fame_villain]
        say: "Thank you. They did him from below, through a railing, and he straightened his tie for it. He'll watch it by himself, and he'll have told people that it's on. You might be nice to him about something else."
        why: "He thought that it was because he was interesting."
  clapped_early_4:
    asked: ["Weren't you too quick to applaud Celeste?", "I don't think that she'd finished, in the hall", "You called her wonderful and she changed course", "What did you make of her speech about the insurers?", "you clapped celeste a bit early i think", "do you believe what celeste said about halloran"]
    when: [chapter == 4, variant.celeste == sponsor, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Was I early? She'd stopped, and there was a sort of gap. I did think that she looked odd, for somebody being clapped. Oh, no. Was there more?"
    why: "I can't leave a gap. It's like seeing a door swing."
  camera_voice_4:
    asked: ["Has the television changed you?", "You talk differently when they're filming", "Do you act up for the crew?", "How do you like being in the series?", "have you started doing a voice for the cameras"]
    when: [chapter == 4, decision.fame == cash_in]
    say: "I have got a voice, haven't I? I did ask to be told. It's warmer than mine, and it tilts its head. I used it on the milkman, and he asked if somebody had died."
  knew_the_drawer_4:
    asked: ["Did you see Laszlo go straight to the right drawer?", "He knows his way round this kitchen", "How did he find the carving knife?", "He seemed very much at home at lunch"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "I did! It took me three summers to find that knife. He never even looked, his hand just went. You don't get that from visiting. I think he's had an awful lot of dinners in there."
    more: "And it sticks, and he lifted it first! It's about the one thing I've never told anybody."
  tin_and_tooth_4:
    asked: ["Have you heard what Laszlo dug up?", "There were marbles in it, and a tooth", "His note said that he'd be back on the nineteenth", "Marcus has been rewrapping that tin"]
    when: [chapter >= 4, variant.laszlo_left == tin, flag.laszlo_shown]
    hidden: true
    say: "Oh, don't. \"Back on the nineteenth.\" That's my birthday, not that it's the same one. And Marcus putting it in a clean bag every year, and never saying. I can't go near that corner now."
    why: "He thought that he was only going for a bit. Somebody must have told him so, nicely."
  little_bed_4:
    asked: ["Have you heard what was over the forge?", "His bed was still made", "Somebody had put clean sheets on for him", "There's a child's room up that ladder"]
    when: [chapter >= 4, variant.laszlo_left == room, flag.laszlo_shown]
    hidden: true
    say: "All those summers we were just across the yard, having a lovely time, and there was a bed made up for somebody. I'd go and see, if it weren't a ladder. I'm rather glad that it is."
    more: "I'd like to take a hot-water bottle up. I know that's no use to anybody."
  father_story_4:
    asked: ["What did you think of Laszlo's memories at lunch?", "His father used to sing at that table", "Fancy Odile throwing bread", "He said, \"You really don't know\""]
    when: [chapter >= 4, flag.laszlo_drawn_out]
    hidden: true
    say: "I could have listened all day. And then he looked round and saw that Gran had never told us any of it, and offered us pudding. That's what I'd have done. It gave me quite a turn."
    why: "It's what you do when you've shown too much. You get behind a jug."
  grow_a_spine_4:
    asked: ["Did it hurt when Dex told you to grow a spine?", "I'm sorry that I left you stranded at lunch", "You dodged Laszlo's question", "You looked to me for help and I said nothing"]
    when: [chapter == 4, chose.laszlos_lunch.carving == silence]
    hidden: true
    say: "Oh, he's quite right, I'd love one. I did look at you, but you'd your mouth full. I had an answer, too, that's the silly thing. It came while I was drying up."
    more: "It was quite a good answer. I told it to the colander."
  only_flats_4:
    asked: ["Was I wrong to say that he only wants flats?", "Did you see his face after my guess?", "You didn't like my answer to Laszlo", "Is it really about fourteen flats?"]
    when: [chapter == 4, chose.laszlos_lunch.naming == money]
    hidden: true
    say: "I think you were, a bit. He was so relieved, and then it went on, and he wasn't. He'd asked us to guess, you see. People don't do that when it's flats."
    more: "He'd have liked to be found out, I think. I know the look from inside."
  celeste_like_him_4:
    asked: ["Would you ever leave Celeste out at Christmas?", "Is Celeste turning into Laszlo?", "He told her that one year you'd lay one fewer", "Does she take after her uncle?"]
    when: [chapter == 4, played.laszlos_lunch, hardest == celeste]
    hidden: true
    say: "Leave her out? We shouldn't know when to start eating. She does do the hands. But she's gone and believed the rest, and it's no good from me. It needs saying at the table, tonight."
    why: "I told her that she was marvellous the day she reversed into the fountain. I've no credit left."
  van_worry_4:
    asked: ["Will the van tempt Dex away?", "Have you seen what Laszlo parked outside?", "It's just the van that Dex has been saving for", "How do we keep Dex out of that driving seat?"]
    when: [chapter == 4]
    hidden: true
    say: "I've been standing between it and the roof, but I'm not wide enough. I don't think that he wants to go. I think he'd like to be asked not to, and we've all been too frightened."
    why: "If you ask him to stay, he might say no, and then we'd know."
    versions:
      - when: [flag.laszlo_gone]
        say: "It's gone, and he hasn't, I've been to look. I don't think that he wants to go. I think he'd like to be asked not to, and we've all been too frightened."
        why: "If you ask him to stay, he might say no, and then we'd know."

  met_before_4:
    asked: ["How well do you know Laszlo?", "Is this your first meeting with your uncle?", "Had you come across him previously?", "You two seem acquainted", "have you met laszlo before today"]
    when: [chapter == 4]
    say: "Hardly at all. I've seen him across things, and he was in the car park at the funeral. It's very odd to have heard a name all your life and then have it turn up with a goose."
    versions:
      - when: [variant.felix == lunches, (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "Three Tuesdays, as you know. Before that he was only a name on some lilies. I keep having to remember not to know how he takes his coffee."
      - when: [variant.felix == lunches]
        say: "Met? Well, it's a small town. One's been in the same rooms. I wouldn't say know, I'd say that I'd recognise the back of his head. Is that the kettle?"
  not_my_father_4:
    asked: ["Are you secretly Laszlo's son?", "Could he be your real father?", "Is he closer kin to you than he lets on?", "You and your uncle look alike", "is laszlo your dad"]
    when: [chapter == 4]
    hidden: true
    say: "Oh, no! Mine's Peter, in Canada, and I've got his knees. Laszlo's only Gran's nephew, so he's Dad's cousin. He has a daughter, abroad. What an exciting idea, though. May I tell people that you asked?"
  his_key_guess_4:
    asked: ["What do you suppose Laszlo's key opens?", "Has he let you see what's in his waistcoat?", "Any theories about that worn key?", "What does he keep thumbing?", "whats the tiny key for do you think", "did laszlo ever show you his little key"]
    when: [chapter == 4]
    say: "I've never been shown it, and I've no idea. He does keep patting that pocket, as you would a dog. Dex had the best look, on the gate. And Marcus would know, only he's gone all busy."
    versions:
      - when: [flag.laszlo_guess == right, variant.laszlo_left == tin]
        say: "A little tin, that he buried when he was ten. He never showed it to me. All that time in his waistcoat, and I thought it was indigestion."
      - when: [flag.laszlo_guess == right, variant.laszlo_left == room]
        say: "His own front door, over the forge. He never showed it to me. All that time in his waistcoat, and I thought it was indigestion."
  otto_himself_4:
    asked: ["What sort of man was Otto?", "Tell me about Bea's late brother", "Were you at his burial?", "Were you fond of poor Otto?", "who was cousin otto", "what was uncle otto like", "what was otto like", "did you go to ottos funeral"]
    when: [chapter >= 4]
    say: "Bea's brother. A very mild man, with a caravan, who said \"Well, there it is\" about most things. He died a year last June. I sent a wreath, and I've always felt that I ought to have gone with it."
    more: "His widow still does the Christmas card. She signs for both, and then crosses him out."
  worried_for_celeste_4:
    asked: ["Is Celeste all right, do you think?", "How could we lift her spirits?", "She seems low to me", "What would do your eldest cousin good?", "can we cheer celeste up somehow"]
    when: [chapter == 4]
    say: "I am worried, she's being so splendid. Don't be sorry for her, I've tried that and it's like stroking a swan. Ask her opinion about something, and argue a bit. And sweet peas, if there are any."
    versions:
      - when: [played.laszlos_lunch, hardest == celeste]
        say: "I am worried. He told her that she'd end like him, and she's believed it. Sweet peas won't do, this time. Somebody has to say tonight, in front of us all, that there'll always be a place laid."
  sunday_dread_4:
    asked: ["What will the family meeting be like?", "Are you nervous about the weekend at Bea's?", "What's planned for the gathering on the coast?", "How do you feel about facing them all?", "whats going to happen on sunday", "are you dreading sunday"]
    when: [chapter == 4]
    say: "It's at Bea's, if we go. Laszlo will make a speech, and there'll be sausage rolls, and everybody I love will be in one room on different sides. I'm dreading it, and I can't wait. I've thought what to wear."
    why: "I shall agree with all of them, and they'll be able to hear each other."
  proposals_post_4:
    asked: ["Has Bezalel replied to his admirers?", "What became of the ladies who want to wed the smith?", "Who deals with his love letters?", "Any romance from the fan mail?", "did bezalel answer any of the marriage proposals"]
    when: [chapter >= 4]
    say: "He hasn't answered one. He said, \"Tell them civil,\" so I've been doing it for him. I'm afraid that I let them down so nicely that two have written again, to me."
  chocolates_4:
    asked: ["Where did the box of chocolates come from?", "Who has had all the soft centres?", "There are only the nasty ones left in the kitchen", "Have you been at Laszlo's sweets?", "who ate all the good chocolates", "who brought the chocolates"]
    when: [chapter == 4]
    say: "Laszlo brought them, with the goose. Nobody's touched them, on principle, and the good ones have gone. I did have one, so that he shouldn't feel snubbed. Then I had one for each of the others."
    more: "I left Ines the coffee cream. She'll have counted."
  ducked_again_4:
    asked: ["Why did you lose your nerve with the others?", "You turned your confession into a turn", "What stopped you telling them about the Crown?", "You funked it, Felix", "why did you duck it again"]
    when: [chapter == 4, variant.felix == lunches, flag.felix_tries, not (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "I know. I had it all ready, and then somebody smiled, and I thought, I'll just keep that going for a second. And then it was over and they'd had a lovely time. Ask me again another day, and don't let me be funny."
    why: "It's the quiet afterwards. I can see it coming, like a step in the dark."
  foot_under_table_4:
    asked: ["Did you press my foot at lunch?", "Somebody trod on me after the gravy", "Was that a thank-you, under the cloth?", "Whose shoe was on mine?", "was that your foot under the table"]
    when: [chapter == 4, chose.laszlos_lunch.carving == rescue]
    hidden: true
    say: "That was me. It was meant to say thank you, and that I'd name a child after you. I'm so glad it was yours, I did one first that I think was Laszlo's."
  crown_garden_4:
    asked: ["Did Laszlo ask about the garden at the Crown?", "Did he let slip what he'd left here?", "Was there any clue over those three meals?", "Which bits of the building did he enquire after?", "at those lunches did he talk about the garden"]
    when: [chapter == 4, variant.felix == lunches, (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    private: true
    say: "He asked whether things had been moved, mostly. I thought that he meant for the flats. He never said that he'd left anything, he'd just go quiet and straighten the cruet."
    versions:
      - when: [variant.laszlo_left == tin]
        say: "He did, now you say. He asked whether Marcus still dug all of it, right to the corners. I thought that he was thinking of drains. He never said why."
  aunt_bea_well_4:
    asked: ["Is Aunt Bea keeping well?", "Any news of Bea?", "How's her health these days?", "What's she up to in the bungalow?", "how is aunt bea"]
    when: [chapter == 4]
    say: "Blooming, thank you. She's got a new carpet and talks about it as if it had married in. She doesn't seem to know that she's at war with us. She asked what size you were."
  pool_photo_where_4:
    asked: ["Who keeps the paddling-pool photograph?", "Could I see the snap of you four as children?", "Where did that old picture end up?", "Is there a copy anywhere?", "who has the paddling pool photo", "wheres that paddling pool picture"]
    when: [chapter >= 4]
    say: "I have, it's on my fridge, under the donkey. I took it out of Gran's drawer to get copies made for everybody, and that was six years ago. Do come round and see it."
  pantry_cake_4:
    asked: ["What became of the cake that I confiscated?", "Did you get it down from the pantry?", "Has anybody eaten your just-in-case cake?", "Is it stale by now?", "is that cake still on the top shelf"]
    when: [chapter == 4, variant.felix == lunches, chose.felix_in_the_pantry.manner == plain]
    hidden: true
    say: "It's still up there. I can't get it, it's above a stepladder. I go in and look at the bottom of the plate sometimes. It's rather steadying."
  van_whose_4:
    asked: ["Who brought the white van?", "Who is Laszlo's driver?", "What's that vehicle in the square for?", "Does the van belong to your uncle?", "who was the man who drove him off", "whose is the white van"]
    when: [chapter == 4]
    say: "It came with Laszlo, and it's for Dex to look at. There's a man who drives it, and I never got his name, which has been bothering me all day. I took him out a tea. He has a sister in Station Road."
  five_aunts_4:
    asked: ["How many aunts are there?", "Which of them was out when you rang?", "Name the ladies on the coast", "Did you get through to them all?", "which aunt didnt pick up", "how many aunts have you got"]
    when: [chapter == 4]
    say: "Five that I ring, counting Bea, though they're none of them aunts, strictly. There's always one out, and it's always the one with the hip, so I don't know how she does it. I talk to her machine. We get on very well."
  behind_storeroom_4:
    asked: ["Is there anything beyond the storeroom's end wall?", "Why does that room stop short?", "Have you wondered about those bricks?", "What's on the other side of the horses?", "whats behind the brick wall in the storeroom"]
    when: [chapter == 4]
    say: "Is there a behind? I've never thought. I always took it for where the room had had enough. Ines says that it doesn't match the plans, and Bezalel's the one for walls, if you can get a word."
  cuttings_4:
    asked: ["Why did you clip Celeste's photographs from the papers?", "Are you keeping a scrapbook for her?", "What were the scissors for?", "That was sweet, saving her cuttings", "why did you cut out all celestes pictures"]
    when: [chapter >= 4, decision.face == eldest]
    hidden: true
    say: "So that she'd have them, and so as to have something to do with my face. I had hoped that it would be all four of us. But she was so happy, and you can't sulk and go round a curve."
  not_asking_4:
    asked: ["Why do people give more when they aren't asked?", "Does a collection bucket really beat tickets?", "Your idea about donations was sound", "How does not charging make money?", "how do people pay more when you dont ask", "you were right about the bucket"]
    when: [chapter == 4]
    say: "Well, if you name a price, they pay it and you're quits. If you don't, they're left feeling that you've been nice, and they can't bear it. It's how I've lived. Ines thinks that it's a sort of fraud."
    versions:
      - when: [decision.fame == soup]
        say: "I was right, wasn't I? I've so seldom had a side to be right on. If you name a price they pay it and you're quits, but give them soup and they can't bear it. Ines was counting until Wednesday."
  haircut_4:
    asked: ["Have you had your hair cut?", "You look very smart round the ears", "Who's your barber?", "Was the trim for the cameras?", "the haircut suits you"]
    when: [chapter == 4]
    say: "Oh, you noticed! It was for the photographers, in case. The barber asked if that was short enough, and I didn't like to stop him, he was telling me about his divorce."
  kitchen_old_door_4:
    asked: ["Where did the blocked doorway in the kitchen lead?", "Was there once another way out by the range?", "Why is that old door filled in?", "Did you know of the walled-up exit?", "where did the bricked up door in the kitchen go"]
    when: [chapter == 4]
    say: "Out to the yard, I suppose, from where it is. It's been bricks all my life, we kept the calendar on it. Marcus would know when it was done."
    versions:
      - when: [flag.laszlo_shamed]
        say: "To the yard, I think. It's been bricks all my life. And he went straight to it with his hand out, didn't he? He must have been quite small, the last time that it opened."
  dex_to_table_4:
    asked: ["How can Dex be brought to sit down with Laszlo?", "What would bring him round to negotiating?", "He won't hear of talks", "Why is your youngest cousin against a parley?", "how do we get dex to talk to laszlo"]
    when: [chapter == 4]
    say: "He can't bear not knowing what a thing's for. If you could tell him what Laszlo's really come about, and not a guess, I think he'd get out a chair. Otherwise he'll want a new lock on the gate, and that's horrid for Marcus."
  mend_with_me_4:
    asked: ["How can I make it up to you, Felix?", "Are you and I all right?", "Have I hurt you?", "I'd like us to be friends again", "what would make things right between us"]
    when: [chapter == 4]
    say: "Oh, there's nothing to make up. Well. If there were, it would be coming and finding me, when you didn't want anything. And sitting through the aunts. It's being an errand that I mind, not that I mind."
    more: "Ten minutes would do. You could look at your watch, I wouldn't see."
  christmas_peace_4:
    asked: ["Could you settle the quarrel about Christmas?", "Will Dex come for the holiday?", "Can you broker something over the twenty-fifth?", "They're at odds about the theme", "can you get celeste and dex to agree on christmas"]
    when: [chapter == 4]
    hidden: true
    say: "I've been going between them. Celeste wants a theme so as not to look at the chair, and Dex wants to be at work so as not to look at the chair. They agree completely. I just can't find a way of telling them that wouldn't start it again."
    more: "I'd thought of putting the tree in it."
  sorry_shamed_4:
    asked: ["I'm sorry that I humiliated your uncle", "I regret reading out those cards", "I know that lunch upset you", "Forgive me for the business with Otto", "i'm sorry i shamed him, i could see you hated it"]
    when: [chapter == 4, flag.laszlo_shamed]
    hidden: true
    say: "Thank you. I did hate it. It was all true, and I kept looking at his napkin. It's really him that you should say it to, but I'm very glad to have had it on the way past."
    more: "He folded it, you know, before he went. In three, like a waiter."
  go_after_him_4:
    asked: ["Ought I to go out to Laszlo?", "Would he accept an apology?", "Somebody should return his dish", "Is it worth trying to mend things with him?", "should i take his roasting tin back to him", "should i go and apologise to your uncle"]
    when: [chapter == 4, flag.laszlo_shamed]
    hidden: true
    say: "Oh, do. He's only got as far as the square. You needn't take anything back, just say something about the pudding. He'll be clever at you, but he'll remember who came."
    versions:
      - when: [flag.laszlo_gone]
        say: "Oh, I wish somebody would. He's left his roasting tin, and I don't believe he's a man who forgets tins. I'll wash it and keep it by the door, so that there's always a reason."
  why_not_you_4:
    asked: ["Why don't you reassure her yourself?", "Couldn't it come from you, Felix?", "Why must I be the one to say it?", "You noticed, so you tell her", "why can't it be you who tells her"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "Because I'd say it to anyone, and she knows. I've told the milkman that we couldn't do without him. It has to be somebody whose nice things are rationed, and then the others can join in."
    more: "I'll be nodding like anything."
  on_your_mind_4:
    asked: ["Is something troubling you, Felix?", "You can confide in me", "Are you in some sort of fix?", "You don't seem yourself", "you look worn out, is something on your mind", "you can tell me if youre in trouble"]
    when: [chapter == 4]
    say: "Me? No. It's only having an uncle in the house. (He folds a tea towel very small.) If there were something, I'd never manage to begin. Somebody would have to find it out, and get me on my own."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "Nothing new. It's all out, I'm quite empty. It's just tiring, having him here and nothing to hide behind. Thank you for asking. I nearly said \"Lovely\"."
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "Only the thing that you know about, and having him in the kitchen with it. I keep thinking that it shows. Thank you. It does help, having one person to look dreadful at."
  other_messages_4:
    asked: ["Whom did Odile leave messages for?", "What were the words that you passed on?", "Tell me what each cousin got", "How many did you take down at the bedside?", "what other messages did you take for her"]
    when: [chapter == 4, variant.felix == messages]
    hidden: true
    say: "There was one each for the other three. Celeste's to move anything she likes, and Dex was nice to hear on the roof, and Ines's is private. That's all. Why, has somebody been asking?"
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "Three that I made up, for Celeste and Ines and Dex. And the one real one, which was about asking Laszlo to lunch. So that's none delivered, really."
  what_row_4:
    asked: ["What was that quarrel about?", "I heard raised voices", "Have you fallen out with one of the others?", "Who started the shouting?", "what was the row in the kitchen about", "what did you and dex fight about"]
    when: [chapter == 4]
    say: "Oh, it wasn't a row, it was more of a draught. It starts with coal, or Christmas, or who said they'd be about, and it's never that really. We've all had a letter and nobody can shout at the letter."
    more: "I agreed with both sides, and I think that's what did it."
  why_talk_4:
    asked: ["Why are you so keen on negotiating?", "What good would a conversation do?", "Why not stand up to him?", "What makes you think that he'd listen?", "why do you want to talk instead of fight"]
    when: [chapter == 4]
    say: "Because nobody ever has. Fifty years, and we don't know what he wants, because we've never tried asking. If we fight we might win, and then we'd still have to see them all at funerals."
    why: "I grew up in a house where people weren't speaking. Nobody won that, either."
  portrait_sore_4:
    asked: ["Do you still mind that I photographed Celeste?", "Are you cross about her screen-test picture?", "I didn't mean to help her leave", "Is the portrait forgiven?", "are you still upset about celestes photo"]
    when: [chapter == 4, flag.portrait_sent]
    hidden: true
    say: "Not really. I was, a bit. I thought that you were helping her pack. But she's still here, and she did look wonderful, and I can't keep it up, I haven't the stamina."
  laszlo_lets_slip_4:
    asked: ["Does Laszlo frighten you?", "Is he as charming as he seems?", "Why does he unsettle everybody so?", "You and he have the same knack"]
    when: [chapter == 4]
    say: "A bit, because I can see how it's done. He finds out what you'd like to hear, just as I do, and then he doesn't say it. It's like meeting oneself with a plan."
    more: "I keep wanting to ask whether he gets tired too."
  if_no_answer_4:
    asked: ["What happens if the letter isn't answered?", "Couldn't we just let it blow over?", "Suppose tonight ends in stalemate", "Is doing nothing so bad?"]
    when: [chapter == 4]
    say: "I'd love to do nothing, it's my best event. But his lawyer would write down that we can't manage, and that's the very words in the will. And it's so rude, not answering. Even I answer."
    why: "Not being answered is the one thing that I've never seen anybody get over."
  scaffold_for_pell_4:
    asked: ["Should Dex lose his scaffolding to pay Mr Pell?", "Is it fair to raid the roof money?", "Would you let him work off a ladder all winter?", "Ines has her eye on the twelve hundred"]
    when: [chapter == 4]
    say: "Oh, don't, I'm sick just thinking of it. Forty feet, in the frost. And he filled in a form for it, he showed me, he'd gone over the pencil in pen. There must be something lower down that we could give up."
  ransom_view_4:
    asked: ["I told Laszlo that he must drop the claim first", "Was it mean to set him a condition?", "I'm using what he wants as a lever", "He can see it once he withdraws"]
    when: [chapter == 4, flag.laszlo_held_to_ransom]
    hidden: true
    say: "Oh. That's very clever. It's just what Gran would have done. Only he's waited fifty years, so he's good at it, and I don't think that we're going to enjoy finding out how good."
    why: "We've left him no nice way to say yes. It'd be a sale, and he'd sooner go without."
