# Small things that Felix can be asked about what happens in and before chapter 4.

conversation:
  kicked_shin:
    asked: ["How is the leg that I kicked?", "Did I leave a bruise?", "Sorry about the kicking", "Are you limping?", "hows the leg", "hows your leg", "hows your shin", "hows the shin"]
    when: [chapter == 4]
    hidden: true
    say: "Oh, the leg's a small price. I did ask to be kicked whenever I agreed with an aunt, and I'd rather have a bruise than have given away the east wing."
    more: "It works, you know. I felt a yes coming on just now and my shin went first."
  aunts_on_phone:
    asked: ["What do the aunts say when you ring?", "How did the ringing round go?", "Any news from the coast?", "Are the aunts angry with us?", "what did the aunts say", "what did the aunts say on the phone", "what did the aunts say when you rang", "did you ring the aunts yet"]
    when: [chapter == 4]
    say: "Hips, mostly, and whether we're eating. Not one of them sounds like a person who's suing anybody. They say that Laszlo came round, and was so nice, and there was something to sign."
    more: "They were quite different at Christmas, in their cards. Gran kept those."
  family_owed:
    asked: ["Is the family owed something, in your view?", "What's your honest answer to Laszlo's question?", "Do the relations have a point?", "What would you have told him at the table?", "do you think the family is owed something", "do you think theyre owed anything", "what did you want to say before i spilled the gravy", "what would you have said if i hadnt spilled the gravy", "do you think laszlo deserves a share", "should they get a share", "do you think we should give the relatives something", "do you really think we should give them a share"]
    when: [chapter == 4]
    say: "(He checks the door.) I think that we had every summer here and they didn't, and we never wondered why. So something, yes. Not the building. And it's a rotten letter. Was that all right?"
    why: "It's much easier with only one of you looking."
  bea_signed:
    asked: ["Does Bea understand what she put her name to?", "Are the aunts really behind Laszlo?", "Could any of them be talked out of it?", "How did he get them all to sign?", "does aunt bea know her name is on the letter", "did the aunts know their names were on the letter", "does aunt bea even know what she signed", "does aunt bea even know her name is on that letter", "do all 12 really back him", "which aunts can we flip", "did any of those five aunts actually know about the letter"]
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
    asked: ["What about Otto's signature?", "Isn't Otto dead?", "How did a dead man sign?", "A corpse is among the claimants", "is otto even still alive", "is otto even alive", "did you know otto is dead?? his name is on the letter", "did you know otto is dead and still suing us", "who is otto", "who is old otto", "is otto really ringing him up in tears"]
    when: [chapter >= 4]
    say: "Oh, Otto's dead. A year last June, I sent a wreath. He was Bea's brother. I did see his name on the letter, and I thought, how nice that he's getting about, and then I had to sit down."
    why: "I don't like to think how it got there. I expect that Laszlo wanted a round dozen."
  gerald_twins:
    asked: ["Which relatives are after money?", "Is Gerald greedy?", "What would they spend a cheque on?", "Do you get on with the pushy ones?", "do gerald and the twins really want to sue us", "whats cousin whatsit like, gerald"]
    when: [chapter >= 4]
    say: "Gerald's Bea's nephew. He asks what you paid for things, and then tells you what he'd have paid. The twins want a kitchen, and have done for years. They're all very nice. They're the three that I ring last."
  bea_related:
    asked: ["Were you close to Bea as a boy?", "Did Bea bring you up?", "Whose daughter is Bea?", "Is Bea your mum?", "is aunt bea your mother"]
    when: [chapter >= 4]
    say: "Bea's Gran's niece, Magda's girl, so she's a sort of cousin, only she's shaped like an aunt. My mother's Moira, in Canada. I did use to pretend, a bit, when Bea was teaching me to swim."
  dex_forgiven:
    asked: ["Has Dex forgiven you for the lunches?", "How are things between you and Dex now?", "Why do you leave food on the step for him?", "I'm sorry about how it went with Dex", "did dex really forgive you", "i shouldnt have sent you after him", "is dex eating the sandwiches yet"]
    when: [chapter == 4, variant.felix == lunches, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "I don't think he has, quite. He's civil. He passes me things handle first. I'm trying not to ask him, because he'd say yes to make me stop."
    versions:
      - when: [flag.felix_told_sore]
        say: "Not really. I've been leaving sandwiches on the step, and the birds are getting very big. It's nobody's fault but mine. You can't hurry Dex, it's like pulling at a plaster."
        more: "He hasn't gone, though. I look at the bag every morning."
  fond_of_laszlo:
    asked: ["Do you pity Laszlo?", "Is your uncle a lonely man?", "You can't help being fond of him", "He seems sad underneath", "do you still like laszlo", "Do you think Laszlo is just lonely?", "do you feel sorry for laszlo", "do you like your uncle in spite of yourself", "do you think he's lonely", "why do you feel sorry for him", "do you like him"]
    when: [chapter >= 4]
    say: "I do, I can't help it. He lives in a show house, with pretend books, and he's had to get a solicitor to have lunch with his family. I think he's the loneliest person I know. I'd still count the spoons."
    why: "I know what it looks like when somebody's working that hard at a room."
  cardigan_washer:
    asked: ["Who put Odile's cardigan in the wash?", "Was it you who laundered it?", "Ines's cardigan smells of soap now", "Is Ines upset about the cardigan?", "who washed the cardigan", "did you wash the cardigan"]
    when: [chapter >= 4, played.cardigan]
    hidden: true
    say: "Somebody who thought that it would be a nice surprise, I should think, and would now like to die. I'd rather not go into who. Ines keeps smelling the cuff, and saying that it's perfectly all right."
  say_tonight:
    asked: ["What ought I to say at the meeting to reassure her?", "What does she need to hear tonight?", "How can I mend what Laszlo said to her?", "Would you visit Ines if there were no accounts?", "what should i say to celeste tonight", "what should i say about ines tonight", "was celeste invited last christmas", "what did ines mean about the books being somewhere else", "Would you go and see Ines if she didn't do the books?"]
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
    more: "Marcus knows. He goes a particular colour."
  summers_ours:
    asked: ["Why did only you four spend July here?", "Weren't the other children ever invited?", "How come the coast lot missed out?", "It seems unfair that you had all the holidays", "why did you four get every summer here and the others didn't", "why do you think the other relatives never came for summers", "why did you four get the summers and not the others", "why do you think you four had the summers and the others didnt", "why did the other cousins never get summers here", "why do you think the other cousins never got summers here", "why did only you four get summers here", "why did you four get all the summers"]
    when: [chapter >= 4]
    say: "We were her grandchildren, I suppose, and our parents wanted the month off. But there were beds for twenty. Nobody ever said that the others couldn't come. They just weren't thought of, and I was so happy that I never asked."
    more: "Laszlo was a mile away the whole time. He'd have heard us."
  dentist_call:
    asked: ["Who was really on the telephone in the dresser?", "That wasn't the dentist, was it?", "What couldn't you do a fourth of?", "Who writes things down?", "was that laszlo on the phone when you said dentist", "how's the dentist"]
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
  dex_said_sorry:
    asked: ["Does Dex suspect you?", "Did anyone notice that Laszlo knew your tastes?", "You let Dex think the best of you", "The sprouts nearly gave you away", "dex apologised to you and you let him", "do you think dex noticed the thing with the sprouts"]
    when: [chapter == 4, variant.felix == lunches, secret.felix == confessed and not came_clean.felix]
    hidden: true
    say: "I think Dex notices everything, and then decides that it can't be so, because it's me. That's what's killing me. Every time that he's nice I want to go and lie in the road."
    versions:
      - when: [flag.felix_tries]
        say: "He said sorry to me. For half thinking it! And I let him, I think I even said \"Not at all\". So now if he notices anything, sprouts or whatever it is, he'll be ashamed of noticing."
        more: "I will tell him. Only take the cake away from me first."
  crown_childhood:
    asked: ["What did Laszlo talk about at the Crown?", "Did he mention his boyhood over lunch?", "Did he speak of his father to you?", "Did he ever bring up money?", "did laszlo ever talk about his childhood at the crown"]
    when: [chapter == 4, variant.felix == lunches, (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "His father, nearly the whole time. How he sang, and could tell a bell's weight by the sound. Never his name, and never why they went. And not a word about money. I kept waiting."
  fountain_pen:
    asked: ["Who stole Odile's fountain pen?", "Did she accuse you over the pen?", "Her pen was behind the dresser", "Where did her green pen get to?", "who took odile's fountain pen", "who took odiles fountain pen", "were you one of the three she accused over the pen", "her fountain pen turned up, were you one of the three she accused"]
    when: [chapter >= 4]
    hidden: true
    say: "She accused three people, and I was one, and I confessed. I hadn't taken it, she just seemed to want it so. I don't believe that anybody did. Things go down the back of that dresser."
  oduya_buns:
    asked: ["How do we stand with Mrs Oduya over the buns?", "Is the petition up in the bakery?", "Is the baker still hurt?", "Ought we to have paid for nine hundred buns?", "is mrs oduya putting up his petition now", "is mrs oduya upset that i didn't go", "has mrs oduya forgiven us for the buns", "should i go back and pay for the buns", "will mrs oduya stay on our side now", "is she going to put up the petition", "is mrs oduya happy now shes been paid"]
    when: [chapter == 4, decision.fame == shut_gate]
    hidden: true
    say: "She's hurt, and being lovely about it, which is how I'd do it. Nine hundred buns, and Laszlo's the one who offered to pay. I don't think that money would mend it now. I'm buying a great many scones."
    more: "It's his petition that he wants on her counter. I daren't look."
    versions:
      - when: [chose.fame_buns.account == pay]
        say: "Oh, quite forgiven. She counted it twice and tore up his petition, and I had an extra currant this morning. That was you, you angel."
      - when: [chose.fame_buns.account == silence]
        say: "She's paid, and perfectly friendly. It was my cheque, so I'm going the long way round the bank."
      - when: [missed.fame_buns]
        say: "She waited two hours, and now his petition's on the counter, by the scones. She's not cross, she says. It's too late to go, I think. I nearly signed it, just to be pleasant."
  ines_since:
    asked: ["How is Ines with you since the messages?", "Has Ines forgiven you about her card?", "Is Ines talking to you?", "You took away what Ines was leaning on", "has ines spoken to you since"]
    when: [chapter == 4, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "She speaks. She says \"Good morning\", and then she waits, as if I might want to amend it. I took the most from her, and she's made the least fuss. I'd give anything for a fuss."
  had_an_opinion:
    asked: ["What was it like to speak your mind at lunch?", "Well done for standing up to Laszlo", "You were brave over the goose", "You called it a rotten letter", "how did it feel to have an opinion", "how did it feel to say what you really think", "how did it feel having an opinion", "i was proud of you at lunch", "that was brave, what you said at lunch", "you had an opinion! do you need a lie down", "liked that you spoke up", "how does it feel having an opinion", "how'd it feel saying what you think"]
    when: [chapter >= 4, chose.laszlos_lunch.carving == answer]
    hidden: true
    say: "Like missing a stair. Nobody was pleased, not one of them, and I looked round and I was still there. Ines wants to keep it. I've been a bit cross with you, and I'd quite like another."
    more: "Not today. I'll have one in the spring, about something small."
  called_a_prat_4:
    asked: ["Dex gave you a message of your own", "Did you mind being called a prat?", "That was Dex being affectionate", "He said it was from her", "i think dex calling you a prat meant he loves you"]
    when: [chapter >= 4, variant.felix == messages, chose.felix_five_words.taken_back == his]
    hidden: true
    say: "It was affection, wasn't it? I've been through it every way, and I can't make it come out as anything else. It's the only one of the four that really sounded like her."
    more: "I've written it down. Is that pathetic?"
  family_photo:
    asked: ["Were you happy with the photograph for the papers?", "What did your mother say about the picture?", "Did you mind Celeste getting all the press?", "Why did you save the newspaper cuttings?", "did you mind there being no picture of all four of you", "did your mother like the photo", "why did you keep all of celestes cuttings", "did your mum get the photo for her frame?"]
    when: [chapter >= 4]
    hidden: true
    say: "I'd have loved one of all four. There hasn't been one since the paddling pool, and I'd told Mum that there would be. It's quite all right."
    versions:
      - when: [decision.face == all_four]
        say: "Mum's had it framed! We're all looking at different things, and it's the first of the four of us since the paddling pool. I get it out on buses."
      - when: [decision.face == eldest]
        say: "I did mind, a bit. I'd told Mum that we'd all be in it, and she'd bought a frame. But Celeste looked so happy that I cut out all eleven for her. It gave me something to do with the scissors."
  trailer_blab:
    asked: ["Did you spread Celeste's nickname?", "How did Laszlo hear about the Trailer?", "Have you been repeating that joke in town?", "Celeste knows what you all call her", "did you blab the nickname at the bakery", "did you tell the bakery about the trailer", "was it you who spread the trailer thing"]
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
  pitying_celeste:
    asked: ["Celeste can't bear your sympathy", "Stop fussing over Celeste", "How is it, looking after Celeste?", "Keep your head straight when you talk to her", "stop pitying celeste she hates it", "I think she hates being pitied, maybe ease up on the trays", "is celeste a good roommate", "she hates being felt sorry for, you know"]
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
  goodbye_laszlo:
    asked: ["Will anybody see Laszlo off?", "Did you wave to your uncle?", "When is Laszlo leaving?", "Did he get away all right?", "did you say goodbye to laszlo"]
    when: [chapter == 4]
    say: "He goes at five. I'd like to wave, but Celeste will be watching, so I thought that I'd shake a tea towel out of the window, and he could take it how he liked."
    versions:
      - when: [flag.laszlo_gone]
        say: "He's gone. I shook a tea towel out of the window, so that it could be either. I don't think he saw. He was a long time getting through that gate."
  what_id_ask:
    asked: ["What would you ask Laszlo if he came back?", "How would you open the talks?", "What do you want to tell your uncle?", "What good would sitting down do?", "what would you ask him if you sat down together", "What would you say to Laszlo if we all sat down with him?", "How would we get Laszlo to sit down with us after that lunch?", "what would you ask laszlo if you sat down with him"]
    when: [chapter == 4]
    say: "I'd say, \"What was it like here, when you were small?\" And then I'd not say anything, if somebody would hold on to me. He'd be clever for about an hour. It's what comes after that I want."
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
  sticking_up:
    asked: ["Why do you have to defend me?", "Are you sore that I photographed Celeste?", "What have I done that's so uphill?", "Who has been complaining about me?", "why are you having to stick up for me"]
    when: [chapter == 4, flag.portrait_sent]
    hidden: true
    say: "It was taking Celeste's picture for the television people. I say \"the others\", but it's me, really. I thought that you were helping her to leave. I've been sticking up for you to myself."
  grans_coats:
    asked: ["Why give the aunts Odile's coats?", "What keepsake would do for the aunts?", "Would Celeste give up the coats?", "What's this about seven coats?", "whats so special about grans coats", "could you bear to give away her coats", "which coats did you want to send", "which coats would you send the aunts", "what are the coats you want to send the aunts"]
    when: [chapter == 4]
    say: "There are seven good ones, so it's one each, with a note. If we must send a horrid letter, they'd know that it wasn't them we meant. Only they're all that Celeste asked for, and I do know that."
    more: "Or you could ring round and say that it was all your idea. I hate both."
  goose_verdict:
    asked: ["Laszlo's goose was delicious", "Your uncle can certainly cook", "Did you have seconds?", "It's maddening how well he roasts", "that was an annoyingly good goose", "that goose was amazing wasnt it"]
    when: [chapter == 4, played.laszlos_lunch]
    say: "Wasn't it? I tried to leave some, out of loyalty. He must have practised, you know. You don't get a goose like that the first time, and who's he been cooking them for?"
  ines_loans:
    asked: ["Why are you quarrelling with Ines?", "Does Ines really record every loan?", "What have you got against her ledger of debts?", "You and Ines were having words", "why are you picking a fight with ines"]
    when: [chapter >= 4]
    say: "It's the list. She has every cent that I've borrowed since school, with dates. I don't mind owing it. I'd just thought that some of those were presents, and that we were having a nice time."
  ring_round_price:
    asked: ["What would you want me to tell the aunts?", "Why should I take the blame with Bea?", "Would my ringing round help?", "What if I said that suing was my idea?"]
    when: [chapter == 4]
    say: "That you put us up to it, and we only did as we were told. Then they could be cross with you and go on liking us. It's a foul thing to ask. Bea's knitting you a jumper."
  kept_out_fear:
    asked: ["Would you mind being kept out of the talks?", "Celeste doesn't want you in the room", "Could Mr Pell negotiate instead of you?", "Can you be trusted to bargain?"]
    when: [chapter == 4]
    say: "No, absolutely, if it helped. Only Dex has the roof and Ines has the sums, and I'd always thought, when it's people, they'll send for me. I could do sandwiches."
  sunday_promise:
    asked: ["Have you told Bea that we're coming on Sunday?", "Do you want to go to the coast?", "What happens at the family meeting?", "What shall we take to Bea's?"]
    when: [chapter == 4]
    say: "I may have said that we'd come. On Tuesday. I may have chosen everybody's pudding. And we've still got her dish from the funeral, so we could take it back with something in it."
  lock_and_marcus:
    asked: ["Should Dex put a new lock on the gate?", "What about owners' keys only?", "Would Marcus be locked out?", "Dex wants to keep Laszlo out"]
    when: [chapter == 4]
    say: "Marcus comes at five in the morning, and he's let himself in for fifty years. He'd never ring, he'd just stand there with his sandwiches. It's a lot of Marcus to lose for a bit less Laszlo."
  grave_for_all:
    asked: ["Should Laszlo be barred from the grave?", "Celeste wants him away from the stone-setting", "May he visit Odile in the churchyard?", "Who should come when the headstone goes up?"]
    when: [chapter == 4]
    say: "Oh, he must come. It's a grave, it's the one thing that's for everybody. He only got as far as the car park last time, and I should like him to have another go."
  made_a_pudding:
    asked: ["Was I cruel to Laszlo at lunch?", "I'm sorry that I showed him up", "What became of his pudding?", "He deserved it, about Otto", "was i too cruel about the christmas cards"]
    when: [chapter >= 4, flag.laszlo_shamed]
    hidden: true
    say: "It was all true, and you did it beautifully, and I've never felt so ill. He'd made a pudding. I took it out after the ten minutes. It had risen."
  what_he_found:
    asked: ["What do you make of what Laszlo came for?", "He kept that key for fifty years", "Did you know that he lived here as a boy?", "So it was never about the flats"]
    when: [chapter >= 4, flag.laszlo_guess == right]
    hidden: true
    say: "Fifty years, in his waistcoat! And he had to get eleven signatures and a goose before he could come and look. I'd have let him in for nothing. I'd have made a cake."
  practising_hello:
    asked: ["Why did you mind their filming Laszlo?", "He was rehearsing at the gate", "Should that footage have been wiped?", "What did you see on the director's screen?"]
    when: [chapter >= 4, played.fame_villain]
    hidden: true
    say: "He'd done his hair. He tried three hellos, all by himself in the cold, and he picked the worst. You can't put cellos on that. I do it at every gate I come to."

  sprouts_4:
    asked: ["How did Laszlo know what you don't eat?", "That was a lucky guess about your vegetables", "You'd moved them before he spoke", "He seemed to know how you like your gravy", "how did laszlo know about the sprouts", "how did he know about the sprouts", "how did he know about the sprouts felix"]
    when: [chapter == 4, variant.felix == lunches, played.laszlos_lunch]
    hidden: true
    say: "Lots of people don't like sprouts. It's quite a safe guess, I should think, with a face like mine. Is it hot in here?"
    why: "Oh, please, not here. Not in bits."
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "He's watched me leave them three Tuesdays running. And he did it on purpose, at the table, just to show me that he could. I've never been so frightened by a vegetable."
  pudding_out_4:
    asked: ["What became of Laszlo's pudding?", "Is there still something in the bottom oven?", "I hope that his dessert didn't burn", "Can I have some of the pudding?", "did anyone take the pudding out"]
    when: [chapter == 4, flag.laszlo_shamed]
    hidden: true
    say: "I gave it the ten minutes, and took it out. It had risen. It's on the side with a cloth over it, and nobody can eat it, and nobody can throw it away."
    more: "I did think of taking him out a slice. Would that be worse?"
  total_borrowed_4:
    asked: ["What do you owe Ines altogether?", "Have you ever repaid her anything?", "Is the wreath still outstanding?", "How long is your page in her book?", "how much have you borrowed off ines over the years", "did you pay ines back for the wreath"]
    when: [chapter >= 4]
    say: "Three hundred and forty dollars, of which two hundred is the wreath. I haven't paid it back, no. I did once give her twenty, and then had to borrow it to get home."
  never_told_him_4:
    asked: ["Why didn't you answer when Laszlo asked about a message?", "You filled your mouth rather quickly at lunch", "That potato was very well timed", "He wanted to know if she'd thought of him", "why didnt you tell laszlo she asked for him", "he asked if there was a message and you ate a potato", "you went very quiet with that potato, is something weighing on you"]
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
    asked: ["What does Laszlo's petition ask for?", "What were the bakery's customers meant to sign?", "Did you read that paper of his by the scones?", "Why does he want the town's names?", "what was mrs oduyas petition going to say"]
    when: [chapter == 4, decision.fame == shut_gate]
    hidden: true
    say: "That the foundry should be put in responsible hands. It doesn't say whose. It's so nicely worded that I'd got the top off my pen."
    why: "So that he can tell a judge that Lidden's on his side, I suppose."
  without_ines_4:
    asked: ["Would you want Ines here without the books?", "What do you like about Ines herself?", "Tell Ines that you're fond of her", "She thinks that she's only wanted for sums", "what would you miss about ines if she left", "go and tell ines you like her, it's not hard"]
    when: [chapter == 4]
    say: "Oh, but it's Ines! She's the only one who listens to the end of what I say, in case there's a mistake in it. I'd miss that dreadfully. I do tell her, but I tell everybody, so it doesn't go in."
    more: "It would have to be said in front of the others. She believes things that have witnesses."
  trailer_coiner_4:
    asked: ["Who thought of Celeste's nickname?", "Was the Trailer your joke?", "Which of you said it first, about the best bits?", "Where did that name for Celeste begin?", "who came up with calling celeste the trailer"]
    when: [chapter >= 4, (flag.got_at_celeste or played.word_with_celeste)]
    hidden: true
    say: "It wasn't me, I only wish I were that quick. I'd rather not say who, because we've all used it since. It was meant fondly. One does want to see the film."
  swimming_lesson_4:
    asked: ["How did you learn to swim?", "What was Bea like as a teacher?", "Did Bea take you in the sea?", "Tell me about those days at the coast", "tell me about learning to swim with aunt bea"]
    when: [chapter >= 4]
    say: "She stood in the sea in her hat, with one hand under my chin, telling me about a neighbour. Then she needed both hands for the story, and I was swimming. I didn't like to interrupt."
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
  did_she_smile_4:
    asked: ["Was any of what you added in the kitchen true?", "Did Odile really say \"They'll do\"?", "You made up the smile too", "That was one more invention, wasn't it?", "did she actually smile"]
    when: [chapter >= 4, variant.felix == messages, (secret.felix == confessed or secret.felix == exposed or came_clean.felix), flag.felix_tries]
    hidden: true
    private: true
    say: "No. She didn't smile and she didn't say that we'd do. She said her five words and went to sleep with her mouth open. It's just that they were all looking at me, and I'd nothing else on me."
  chair_for_ines_4:
    asked: ["I'm sorry that I made Ines sit down", "The chair was my mistake", "I made it look like bad news and you lost your nerve", "I was too gentle in the kitchen", "i shouldnt have pulled out that chair again"]
    when: [chapter >= 4, variant.felix == messages, chose.felix_five_words.paper == pause]
    hidden: true
    say: "It was so kindly meant, that's what did it. She looked at that chair as if it were a doctor, and I'd have said anything. I do better when nobody's being nice. Isn't that awful?"
  celeste_ran_4:
    asked: ["Why did Celeste bolt down the tower?", "What did you do to make her run?", "Your kindness seemed to frighten her", "She couldn't get away from you fast enough", "why did celeste run from your blanket do you think"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries]
    hidden: true
    say: "I've been over and over it. I only said \"poor old thing\", and she went down those stairs as if I'd lit her. Do you think that it could have been the \"poor\"?"
  met_on_quiet_4:
    asked: ["Have you been seeing Laszlo privately?", "You and your uncle seem well acquainted", "Is this really the first you've seen of him?", "He talks as if he knew you", "have you been meeting him on the quiet"]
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
  my_friday_4:
    asked: ["Where were you on Odile's last Friday?", "Couldn't you have taken Celeste's turn?", "Why was Ines left to do that day alone?", "Were you here the day before she died?", "where were you that friday"]
    when: [chapter >= 4]
    hidden: true
    say: "At home, by the telephone, in case anybody wanted anything. I'd been in on the Thursday, and I wasn't brave enough for twice. If I'd known that Ines was on her own I'd have come. I think I would."
  really_in_tears_4:
    asked: ["Are the relatives truly so distressed?", "Laszlo says that they weep down the telephone", "Is anybody on the coast actually angry with us?", "I don't believe in these sobbing aunts", "are the relatives really ringing him in tears", "are the other relatives really that upset", "does aunt bea really ring him in tears"]
    when: [chapter == 4]
    say: "Bea does cry on the telephone, but it's at things like a nice postman. I don't believe that any of them is upset at all. They were so different at Christmas, and it's all in their cards."
    more: "Gerald might cry, if he thought that he'd missed something."
  keep_at_cost_4:
    asked: ["Is the place worth a court case to you?", "Would you go before a judge to keep it?", "Suppose talking fails, what then?", "How far would you go to hold on to the foundry?", "would you want to keep the place if it meant going to court"]
    when: [chapter == 4]
    say: "I'd want to keep it, yes. It's the only place where we all are. I'd even go to court, if we'd really tried the other thing first, and somebody had explained to Bea that it wasn't her."
  paddling_pool_4:
    asked: ["What's the old photograph of you four as children?", "Who is doing what in the paddling pool?", "Have you still got that snap from when you were small?", "When were you all last in one picture, before this?", "tell me about the paddling pool picture"]
    when: [chapter >= 4]
    hidden: true
    say: "Celeste's standing up in it, being a fountain. Ines has the thermometer, Dex is letting the air out, and I'm outside on the grass, holding everybody's towels. I look so happy."
  soup_day_4:
    asked: ["Did you enjoy the open day?", "Two thousand people came for soup", "Was the open day as you'd imagined?", "That was your idea, and it worked", "was the soup day everything you hoped"]
    when: [chapter >= 4, decision.fame == soup]
    say: "It was better. Two thousand people, and I think I met them all. There was a moment about three when I could see the other three at once, all carrying something, and I had to go and stand in the pantry."
  heron_feelings_4:
    asked: ["How do you feel about what happened to the heron?", "Can you forgive Dex for the drawing?", "Were you shocked when the truth about the bird came out?", "Do you blame Dex?", "are you angry with dex about the heron"]
    when: [chapter >= 4, (came_clean.dex or secret.dex == exposed)]
    hidden: true
    say: "I'm not angry, I did try. I was sad about the bird, and then I thought of him walking past that nail every day since June. I was so afraid that he'd go, afterwards, that I forgot to mind."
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
    asked: ["What has Laszlo had out of you?", "Did you give him a name?", "He wanted to know which of them would sell", "What goes into his little notebook?", "what did you tell him about the others", "did he ask who'd sell", "so which of them did you tell him would sell", "what exactly has he been writing down"]
    when: [chapter == 4, variant.felix == lunches, flag.saw_receipt or flag.hint_felix or (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "(He looks at the door.) I talk to everybody, I can't remember who's had what. Oh, don't. If you've something to say to me, get me by myself and say it, and be cross."
    versions:
      - when: [(secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
        say: "Who's proud, who worries, who's not speaking. He wrote it on the back of things. And he asked who'd sell, and I said that Dex might. It was out before the cheese."
  crown_bill_4:
    asked: ["Was the lunch at the Crown any good?", "I've seen a receipt for two", "Why did you keep the bill from the pub?", "\"Third time lucky\", it says", "whats the pub bill in your coat", "three lunches with laszlo. was the food good at least"]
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
    asked: ["Is Ines all right today?", "Ines has gone very quiet", "Have you noticed how pale Ines is?", "I'm worried about Ines", "does ines seem off to you"]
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
  eleven_tries_4:
    asked: ["Why are there so many drafts on that bag?", "You crossed out Ines's again and again", "There isn't one there for you", "\"Short, rude, no adjectives\"?", "why did ines's one take eleven tries"]
    when: [chapter == 4, variant.felix == messages, flag.saw_chemists_bag, not (secret.felix == confessed or secret.felix == exposed or came_clean.felix)]
    hidden: true
    say: "(His hand goes to his collar.) I'm a slow writer. And there wasn't one for me, I'd have known. Oh, don't do it a bit at a time. Get me alone and accuse me, and you can have all of it."
  greenhouse_pot_4:
    asked: ["Why do you sit in the greenhouse?", "There's a ring of clay on your trousers", "Is that your flowerpot, the polished one?", "Where do you go when you can't face people?", "do you hide in the greenhouse a lot", "you've got flowerpot on your trousers", "why do you hide in the greenhouse with mints"]
    when: [chapter == 4]
    hidden: true
    say: "Oh, is it on me again? I've a pot in there. It's where I go when my face gets tired. Nobody wants anything, except the wren, and I have a mint and come out again."
    more: "I'd rather you didn't tidy under it."
  clip_sorry_4:
    asked: ["I'm sorry that the film of Laszlo was used", "I should have had that footage wiped", "You were right about the cellos", "It was mean to put him on television", "ok maybe i shouldn't have let them use that clip"]
    when: [chapter >= 4, flag.laszlo_filmed]
    hidden: true
    say: "Thank you. It was a lot of money, I do see that. It's only that he'll watch it by himself, and he'll have told people that it's on. You might be nice to him about something else."
  clapped_early_4:
    asked: ["Weren't you too quick to applaud Celeste?", "I don't think that she'd finished, in the hall", "You called her wonderful and she changed course", "What did you make of her speech about the insurers?", "you clapped celeste a bit early i think"]
    when: [chapter == 4, variant.celeste == sponsor, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Was I early? She'd stopped, and there was a sort of gap. I did think that she looked odd, for somebody being clapped. Oh, no. Was there more?"
  camera_voice_4:
    asked: ["Has the television changed you?", "You talk differently when they're filming", "Do you act up for the crew?", "How do you like being in the series?", "have you started doing a voice for the cameras"]
    when: [chapter == 4, decision.fame == cash_in]
    say: "I have got a voice, haven't I? I did ask to be told. It's warmer than mine, and it tilts its head. I used it on the milkman, and he asked if somebody had died."
  knew_the_drawer_4:
    asked: ["Did you see Laszlo go straight to the right drawer?", "He knows his way round this kitchen", "How did he find the carving knife?", "He seemed very much at home at lunch"]
    when: [chapter == 4, played.laszlos_lunch]
    hidden: true
    say: "I did! It took me three summers to find that knife. He never even looked, his hand just went. You don't get that from visiting. I think he's had an awful lot of dinners in there."
  tin_and_tooth_4:
    asked: ["Have you heard what Laszlo dug up?", "There were marbles in it, and a tooth", "His note said that he'd be back on the nineteenth", "Marcus has been rewrapping that tin"]
    when: [chapter >= 4, variant.laszlo_left == tin, flag.laszlo_shown]
    hidden: true
    say: "Oh, don't. \"Back on the nineteenth.\" That's my birthday, not that it's the same one. And Marcus putting it in a clean bag every year, and never saying. I can't go near that corner now."
  little_bed_4:
    asked: ["Have you heard what was over the forge?", "His bed was still made", "Somebody had put clean sheets on for him", "There's a child's room up that ladder"]
    when: [chapter >= 4, variant.laszlo_left == room, flag.laszlo_shown]
    hidden: true
    say: "All those summers we were just across the yard, having a lovely time, and there was a bed made up for somebody. I'd go and see, if it weren't a ladder. I'm rather glad that it is."
  father_story_4:
    asked: ["What did you think of Laszlo's memories at lunch?", "His father used to sing at that table", "Fancy Odile throwing bread", "He said, \"You really don't know\""]
    when: [chapter >= 4, flag.laszlo_drawn_out]
    hidden: true
    say: "I could have listened all day. And then he looked round and saw that we'd never heard of any of it, and offered us pudding. That's what I'd have done. It gave me quite a turn."
  grow_a_spine_4:
    asked: ["Did it hurt when Dex told you to grow a spine?", "I'm sorry that I left you stranded at lunch", "You dodged Laszlo's question", "You looked to me for help and I said nothing"]
    when: [chapter == 4, chose.laszlos_lunch.carving == silence]
    hidden: true
    say: "Oh, he's quite right, I'd love one. I did look at you, but you'd your mouth full. I had an answer, too, that's the silly thing. It came while I was drying up."
  only_flats_4:
    asked: ["Was I wrong to say that he only wants flats?", "Did you see his face after my guess?", "You didn't like my answer to Laszlo", "Is it really about fourteen flats?"]
    when: [chapter == 4, chose.laszlos_lunch.naming == money]
    hidden: true
    say: "I think you were, a bit. He was so relieved, and then it went on, and he wasn't. He'd asked us to guess, you see. People don't do that when it's flats."
  celeste_like_him_4:
    asked: ["Would you ever leave Celeste out at Christmas?", "Is Celeste turning into Laszlo?", "He told her that one year you'd lay one fewer", "Does she take after her uncle?"]
    when: [chapter == 4, played.laszlos_lunch, hardest == celeste]
    hidden: true
    say: "Leave her out? We shouldn't know when to start eating. She does do the hands. But she's gone and believed the rest, and it's no good from me. It needs saying at the table, tonight."
  van_worry_4:
    asked: ["Will the van tempt Dex away?", "Have you seen what Laszlo parked outside?", "It's just the van that Dex has been saving for", "How do we keep Dex out of that driving seat?"]
    when: [chapter == 4]
    hidden: true
    say: "I've been standing between it and the roof, but I'm not wide enough. I don't think that he wants to go. I think he'd like to be asked not to, and we've all been too frightened."
