# Small things that Felix can be asked about what happens in and before chapter 4.

conversation:
  kicked_shin:
    asked: ["How is the leg that I kicked?", "Did I leave a bruise?", "Sorry about the kicking", "Are you limping?", "hows the leg", "hows your leg", "hows your shin"]
    when: [chapter == 4]
    hidden: true
    say: "Oh, the leg's a small price. I did ask to be kicked whenever I agreed with an aunt, and I'd rather have a bruise than have given away the east wing."
    more: "It works, you know. I felt a yes coming on just now and my shin went first."
  aunts_on_phone:
    asked: ["What do the aunts say when you ring?", "How did the ringing round go?", "Any news from the coast?", "Are the aunts angry with us?", "what did the aunts say", "what did the aunts say on the phone"]
    when: [chapter == 4]
    say: "Hips, mostly, and whether we're eating. Not one of them sounds like a person who's suing anybody. They say that Laszlo came round, and was so nice, and there was something to sign."
    more: "They were quite different at Christmas, in their cards. Gran kept those."
  family_owed:
    asked: ["Is the family owed something, in your view?", "What's your honest answer to Laszlo's question?", "Do the relations have a point?", "What would you have told him at the table?", "do you think the family is owed something", "do you think theyre owed anything", "what did you want to say before i spilled the gravy", "what would you have said if i hadnt spilled the gravy"]
    when: [chapter == 4]
    say: "(He checks the door.) I think that we had every summer here and they didn't, and we never wondered why. So something, yes. Not the building. And it's a rotten letter. Was that all right?"
    why: "It's much easier with only one of you looking."
  bea_signed:
    asked: ["Does Bea understand what she put her name to?", "Are the aunts really behind Laszlo?", "Could any of them be talked out of it?", "How did he get them all to sign?", "does aunt bea know her name is on the letter", "did the aunts know their names were on the letter", "does aunt bea even know what she signed", "does aunt bea even know her name is on that letter", "do all 12 really back him", "which aunts can we flip"]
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
    asked: ["What about Otto's signature?", "Isn't Otto dead?", "How did a dead man sign?", "A corpse is among the claimants", "is otto even still alive", "is otto even alive", "did you know otto is dead?? his name is on the letter", "did you know otto is dead and still suing us"]
    when: [chapter >= 4]
    say: "Oh, Otto's dead. A year last June, I sent a wreath. He was Bea's brother. I did see his name on the letter, and I thought, how nice that he's getting about, and then I had to sit down."
    why: "I don't like to think how it got there. I expect that Laszlo wanted a round dozen."
  gerald_twins:
    asked: ["Which relatives are after money?", "Is Gerald greedy?", "What would they spend a cheque on?", "Do you get on with the pushy ones?"]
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
    asked: ["Do you pity Laszlo?", "Is your uncle a lonely man?", "You can't help being fond of him", "He seems sad underneath", "do you still like laszlo", "Do you think Laszlo is just lonely?", "do you feel sorry for laszlo", "do you like your uncle in spite of yourself", "do you think he's lonely"]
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
    asked: ["Why did only you four spend July here?", "Weren't the other children ever invited?", "How come the coast lot missed out?", "It seems unfair that you had all the holidays", "why did you four get every summer here and the others didn't", "why do you think the other relatives never came for summers", "why did you four get the summers and not the others", "why do you think you four had the summers and the others didnt", "why did the other cousins never get summers here"]
    when: [chapter >= 4]
    say: "We were her grandchildren, I suppose, and our parents wanted the month off. But there were beds for twenty. Nobody ever said that the others couldn't come. They just weren't thought of, and I was so happy that I never asked."
    more: "Laszlo was a mile away the whole time. He'd have heard us."
  dentist_call:
    asked: ["Who was really on the telephone in the dresser?", "That wasn't the dentist, was it?", "What couldn't you do a fourth of?", "Who writes things down?", "was that laszlo on the phone when you said dentist"]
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
    asked: ["Who stole Odile's fountain pen?", "Did she accuse you over the pen?", "Her pen was behind the dresser", "Where did her green pen get to?", "who took odile's fountain pen"]
    when: [chapter >= 4]
    hidden: true
    say: "She accused three people, and I was one, and I confessed. I hadn't taken it, she just seemed to want it so. I don't believe that anybody did. Things go down the back of that dresser."
  oduya_buns:
    asked: ["How do we stand with Mrs Oduya over the buns?", "Is the petition up in the bakery?", "Is the baker still hurt?", "Ought we to have paid for nine hundred buns?", "is mrs oduya putting up his petition now", "is mrs oduya upset that i didn't go", "has mrs oduya forgiven us for the buns", "should i go back and pay for the buns"]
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
    asked: ["What was it like to speak your mind at lunch?", "Well done for standing up to Laszlo", "You were brave over the goose", "You called it a rotten letter", "how did it feel to have an opinion", "how did it feel to say what you really think", "how did it feel having an opinion", "i was proud of you at lunch"]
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
    asked: ["Were you happy with the photograph for the papers?", "What did your mother say about the picture?", "Did you mind Celeste getting all the press?", "Why did you save the newspaper cuttings?", "did you mind there being no picture of all four of you", "did your mother like the photo", "why did you keep all of celestes cuttings"]
    when: [chapter >= 4]
    hidden: true
    say: "I'd have loved one of all four. There hasn't been one since the paddling pool, and I'd told Mum that there would be. It's quite all right."
    versions:
      - when: [decision.face == all_four]
        say: "Mum's had it framed! We're all looking at different things, and it's the first of the four of us since the paddling pool. I get it out on buses."
      - when: [decision.face == eldest]
        say: "I did mind, a bit. I'd told Mum that we'd all be in it, and she'd bought a frame. But Celeste looked so happy that I cut out all eleven for her. It gave me something to do with the scissors."
  trailer_blab:
    asked: ["Did you spread Celeste's nickname?", "How did Laszlo hear about the Trailer?", "Have you been repeating that joke in town?", "Celeste knows what you all call her", "did you blab the nickname at the bakery", "did you tell the bakery about the trailer"]
    when: [chapter >= 4, (flag.got_at_celeste or played.word_with_celeste)]
    hidden: true
    say: "I may have. I didn't make it up, but it was so good, and somebody looked as if they needed cheering. I say things fondly, and then they go on without the fondly. Is she very hurt?"
    more: "I'd give anything to have it back. We only call her that because we're all waiting for the film."
  message_for_laszlo:
    asked: ["Did Odile leave any word for Laszlo?", "Did she mention her nephew at the end?", "Why did you fill your mouth with potato?", "Was he in her last messages?", "was there a message for laszlo"]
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
    asked: ["Celeste can't bear your sympathy", "Stop fussing over Celeste", "How is it, looking after Celeste?", "Keep your head straight when you talk to her", "stop pitying celeste she hates it", "I think she hates being pitied, maybe ease up on the trays", "is celeste a good roommate"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries or (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "Does she hate it? But I'm only being nice. Oh. Oh, that's what it is, isn't it? I'll try. I don't know what else to do with my face."
    versions:
      - when: [flag.celeste_on_sofa]
        say: "She's no trouble, she folds herself up on the sofa and thanks me, and it's like having a swan in a shoebox. Is it the trays? It's the trays. I could let her get her own toast."
        more: "I could ask her to do the bins. Would she like that?"
  tower_belief:
    asked: ["Do you believe in Celeste's installation?", "What did you make of the hot-water bottle?", "Is Celeste living up there?", "Was that really art in the tower?", "do you believe celeste is really sleeping in the tower"]
    when: [chapter == 4, variant.celeste == sacked, flag.celeste_tries, not (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "She says that it's an installation, so I've told the bakery that it is. It's very good. Only the hot-water bottle was warm, and I keep wanting to take it some soup."
  own_up_too:
    asked: ["Isn't it your turn to come clean?", "When will you tell them the truth?", "If the others can confess, so can you", "You can't put it off for ever", "dex owned up, will you?"]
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
    asked: ["What would you ask Laszlo if he came back?", "How would you open the talks?", "What do you want to tell your uncle?", "What good would sitting down do?", "what would you ask him if you sat down together", "What would you say to Laszlo if we all sat down with him?"]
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
    asked: ["Why give the aunts Odile's coats?", "What keepsake would do for the aunts?", "Would Celeste give up the coats?", "What's this about seven coats?", "whats so special about grans coats"]
    when: [chapter == 4]
    say: "There are seven good ones, so it's one each, with a note. If we must send a horrid letter, they'd know that it wasn't them we meant. Only they're all that Celeste asked for, and I do know that."
    more: "Or you could ring round and say that it was all your idea. I hate both."
  goose_verdict:
    asked: ["Laszlo's goose was delicious", "Your uncle can certainly cook", "Did you have seconds?", "It's maddening how well he roasts", "that was an annoyingly good goose"]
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
    asked: ["Was I cruel to Laszlo at lunch?", "I'm sorry that I showed him up", "What became of his pudding?", "He deserved it, about Otto"]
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
