# Small things that Felix can be asked about what happens in and before chapter 7.

conversation:
  allowed_angry:
    asked: ["Are you cross with me, Felix?", "You can shout at me if you like", "I took advantage of your good nature", "Do you resent how I've treated you?", "youre allowed to be angry with me", "are you still angry with me? you're allowed", "are you angry i used you", "how long have you been angry with me", "are you angry with me", "are you still angry with me? its ok if you are", "you're allowed to be angry with me about laszlo", "are you still angry about being pointed at people", "you can be as angry with me as you like", "its ok to be angry with me", "are you still angry about the sandwiches", "go on be properly angry with me, i can take it", "are you angry with me? youre allowed to be", "youre allowed to be cross with me", "youre allowed to be angry with me about the goose", "are you angry with me about laszlo and the goose", "are you still angry with me"]
    when: [chapter == 7]
    say: "I have been, a bit, on and off since about Christmas. You knew I'd say it didn't matter, so it was always my turn. There. Oh, I feel quite sick. Is that it?"
    more: "It's less, now I've said it. Nobody told me that it did that."
    versions:
      - when: [trust.felix < 0.2]
        say: "Yes. I am, actually. I keep waiting for it to turn into being sorry, as it usually does, and it's just staying as it is."
  our_hours:
    asked: ["Did you mind what I told Dex in the kitchen?", "I enjoyed your company as well", "Dex wasn't my only favourite", "I looked forward to our talks", "did it hurt when i said that to dex", "i liked our time too you know", "i liked our time too not just dexs", "i liked our hours too, even the pantry", "did it hurt when i said dex's hours were the best", "i looked forward to your hours too", "those hours with you mattered too, i should have said so", "i liked our hours in the kitchen too", "i looked forward to our time too", "i looked forward to our hours too you know"]
    when: [chapter == 7, chose.the_reckoning.second_pair == to_dex]
    hidden: true
    say: "It did hurt, rather. I'd thought I was the nice part of your day, I'd been taking trouble. So thank you. You needn't say it's equal. I'd just like to be placed."
    why: "I don't mind being a job. I'd only hoped that I was the one you saved till last."
  item_thirty_one:
    asked: ["What was item thirty-one on the bill?", "Why did you ring Mr Pell so often?", "Eleven hours of listening?", "Whom do you telephone when you can't sleep?", "who were you ringing at night, item 31"]
    when: [chapter == 7, flag.bill_read]
    hidden: true
    say: "Mr Pell. Eleven hours, it came to. He's the only person I know who isn't going to pass it on. I didn't realise that he had the clock running, I thought that we were chatting."
    more: "I'd do it again. It's the only time that I've been listened to by somebody qualified."
  never_liked:
    asked: ["What have you only pretended to like?", "Give me another honest opinion", "Is there anything else you can't stand?", "Tell me something you loathe", "what else have you secretly never liked", "what else have you been pretending to like", "what else have you never liked", "what else have you always secretly disliked", "what else do you secretly hate besides the seascapes", "got any more opinions", "what else do you secretly hate", "what else have you secretly always hated", "what else dont you like apart from the seascapes", "what else dont you like apart from seascapes"]
    when: [chapter == 7]
    say: "The seascapes. Bridge. Being called a treasure. And Bea's socks, they've a seam. Oh, it's like pulling a thread, isn't it? Stop me before I get to people."
    more: "The vicar's dog. There, that's nearly people."
  settling_call:
    asked: ["How did the call to Laszlo go?", "What did you two talk about on the telephone?", "Was he surprised that you rang?", "Tell me about settling with your uncle", "what did laszlo say when you rang to settle", "what did he say when he picked up the phone that night"]
    when: [chapter == 7, decision.summons == settle]
    hidden: true
    say: "He picked up on the first ring, and pretended to be out of breath. The money took five minutes. Then it was two hours on who'd died and who'd got the piano. Neither of us could ring off."
    more: "In the end he said that something was boiling over. I don't believe he had anything on."
  wanted_asking:
    asked: ["Were you hoping I'd tell you to stay?", "Please don't move away", "I was wrong to tell you to go", "Forget the coast and stop here", "did you want me to ask you to stay", "you'd be missed and i was a fool not to say so", "dont take the flat", "I only told you to take the flat because I thought you wanted it. I'd miss you a lot.", "did you want me to say youd be missed", "i dont really want you to go to the coast"]
    when: [chapter == 7]
    say: "Oh. That's lovely. Would you say it again when I'm by myself? I've something to show you."
    versions:
      - when: [played.felixs_way_out, flag.felix_tempted]
        say: "That's so kind, and I wish you wouldn't. I do want it, you see, and I've never been able to hold out against being wanted. I could come in on the bus."
      - when: [played.felixs_way_out]
        say: "I was hoping like anything. I'd have gone, too, to oblige. I'd have been there in that flat for years, being obliging. Thank you."
        why: "You can't ask to be missed, can you? They'd only be polite."
  page_last_day:
    asked: ["Was it you who sent the county that page?", "Did you sign for all four in October?", "Own up about the grant form", "Who faked those names, really?", "come on, it's the last day. did you forge the signatures", "was it you who sent the page to the county"]
    when: [chapter == 7]
    say: "It wasn't me, truly. I've felt so guilty about it that I did once check."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_confided]
        say: "It was me, you know it was. I only wanted it to have been agreed. I still can't do Ines's signature without apologising."
      - when: [variant.page_sender == felix]
        say: "(He gives the teapot a quarter turn.) Whoever it was only wanted everybody to have agreed. I should think he's very sorry. Or she."
  knew_of_tower:
    asked: ["Did you know that Celeste slept in the tower?", "When did you find out she had no home?", "Hadn't you guessed about the daybed?", "You usually know where everyone is", "how long had you known celeste was living up there"]
    when: [chapter == 7, variant.celeste == sacked, (came_clean.celeste or secret.celeste == exposed)]
    hidden: true
    say: "I didn't, and I'm so ashamed. I knew that my flowers came back from the Crown. But I can't do the stairs, you see. She picked the one place I'd never hear about."
  comparing_notes:
    asked: ["Whose idea was the meeting in the kitchen?", "How did you four catch me out?", "Have you all been talking about me?", "Who called that ambush?", "who started the comparing notes about me", "whose idea was it to sit me down like that", "was the ambush in the kitchen your idea", "whose idea was it to compare notes on me"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "I think it was me, by accident. I said how nice it was that you always dropped in before a vote, and Ines put down her fork. Then it turned out everybody had a story."
    more: "I did try to stop it. I offered round some biscuits, and they took them and went on."
  tell_laszlo_boots:
    asked: ["Should Laszlo hear who carried the note?", "Ought Marcus to own up to him?", "Does your uncle know about the man on the stairs?", "Is it kinder to leave Laszlo in the dark?", "should laszlo be told it was marcus on the stairs"]
    when: [chapter == 7]
    hidden: true
    say: "I don't know the whole of that, and for once I shan't pretend to. If it's something of Marcus's, it ought to come from Marcus."
    versions:
      - when: [played.different_message, came_clean.marcus or secret.marcus == exposed]
        say: "He's had it, hasn't he? From Marcus, on the step, with you standing by. I'd have said leave it, once. But I've tried making messages nicer, and they only keep."
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "I'd have said leave it, once. But I've tried making messages nicer, and they only keep. It ought to come from Marcus, with somebody standing by."
  your_tea:
    asked: ["Who made my tea in the kitchen?", "That cup was exactly right", "I didn't know anyone had noticed how I like it", "Thank you for the tea earlier", "how did you all know how i take my tea", "was it you who knew how i take my tea", "which of you knew how i take my tea", "who knew how i take my tea", "how did you know how i take my tea", "who knew how i like my tea"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "I poured, but we all knew. That was the funny part. I said how you had it, and the other three said \"Obviously.\" You've been drinking it in front of us for nineteen years."
    why: "You make everybody else's without asking. One does look, to see what you do for yourself."
  all_day_alone:
    asked: ["What would you do with nobody to please?", "How would you fill a day by yourself?", "What's the first thing you'd do alone?", "What are you like when no one's watching?", "what would you do all day where nobody knew you", "whats the first thing you'll do with nobody to please", "what would you do all day on the coast", "what would you do all day on your own", "what would you do all day by the sea"]
    when: [chapter == 7]
    say: "Let the telephone ring. Right to the end, to hear how it stops. Then I might do a jigsaw, or find out that I don't like them. I'm told there's a whole afternoon."
    more: "I might eat something standing up, out of the tin, and not offer it."
  choir_song:
    asked: ["What did the choir sing when you turned them out?", "How did the singers take it?", "I'm sorry about your choir", "Did they really serenade you?", "what did the choir sing to you", "what did the choir sing you", "what song did the choir sing you"]
    when: [chapter == 7, term.may_show == agreed]
    hidden: true
    say: "\"For He's a Jolly Good Fellow.\" In four parts, with their coats on. I'd just told them they couldn't have the hall. I'd have given anything for somebody to throw a hymn book."
    why: "They meant it, that's what was so cruel. There was a descant."
  left_behind:
    asked: ["What if the other three all go?", "Could you stay here on your own?", "Are you afraid of being the last one left?", "Suppose everyone scatters after tonight?", "how would you feel if the other three all left", "what if they all leave", "what will you do if the other three all go"]
    when: [chapter == 7]
    say: "I'd say how marvellous, and see them on to their trains. Then I'd come back and lay four places. If they must, I want Sunday lunch voted on. Not \"when we can\"."
    why: "\"When we can\" is what Mum and Dad said about talking."
  tell_or_i_will:
    asked: ["If you don't confess, I shall do it for you", "I'll expose you at the table", "Own up or else", "Shall I tell your cousins myself?", "tell them before the vote or i will", "shall i tell them the five words for you", "should i just tell them for you"]
    when: [chapter == 7, secret.felix == confessed, not came_clean.felix]
    hidden: true
    private: true
    say: "Please don't. I know I deserve it. But then I'd only have been found out, and I'd so like to have been sorry. Ask me to come clean, and don't look away."
    why: "It's the last thing I've got that I could still do properly."
  still_liked:
    asked: ["Your cousins will love you anyway", "They won't throw you out for it", "You'll be forgiven, you know", "Nobody will stop liking you", "theyll still like you you idiot", "they'll still like you when they know", "they'd still love you if they knew"]
    when: [chapter == 7, (secret.felix == confessed or secret.felix == exposed)]
    hidden: true
    private: true
    say: "Do you think so? They've only ever had the nice one, you see. I've no figures for the other."
    versions:
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "They do seem to. I keep going into rooms to check."
  ask_at_table:
    asked: ["Could you confess at the meeting?", "Is there still time to come clean?", "Shall I give you your cue tonight?", "Would it be easier at the table?", "want me to ask you in front of everyone", "is it too late to tell them before the vote", "last chance, are you telling him before the vote or not", "will you tell him before tonight"]
    when: [chapter == 7, secret.felix == confessed, not came_clean.felix]
    hidden: true
    private: true
    say: "Daylight's better, with tea. At the table I could only do it if I were the last one, and very sure of you, and you asked me straight out. I can't start by myself. I've tried."
    why: "If there's anybody left to go after me, I shall spend my turn being nice about theirs."
  iness_card:
    asked: ["What will you do about Ines's card?", "Does Ines suspect her message?", "She carries those words everywhere", "How can you take it back from her now?", "she laminated it, what now", "do you think ines already knows the card isnt real"]
    when: [chapter == 7, variant.felix == messages, (secret.felix == confessed or secret.felix == exposed)]
    hidden: true
    private: true
    say: "I think she suspects, or she wouldn't take such care of it. She checks everything else. I'll have to tell her, and all of it, with nothing round it. She'd know if I rounded."
    versions:
      - when: [flag.felix_card_kept]
        say: "Nothing. She knows that it was only me, and she's kept it. She changed the initial."
      - when: [(came_clean.felix or secret.felix == exposed)]
        say: "She knows that it was only me, now. I took away the one thing that she hadn't checked. I don't ask what became of the card."
  three_keys:
    asked: ["What if one key won't turn?", "Would three of you be enough for the vault?", "Does it need every single key?", "Suppose somebody holds back at the door?", "what happens if only 3 keys turn", "what if you're the only one who turns a key", "what happens if only three keys turn"]
    when: [chapter == 7]
    say: "It just stays shut, and three people are terribly nice to the fourth. I lie awake being the fourth."
    more: "We could still do another year. It doesn't have to be the door."
  losing_nerve:
    asked: ["Why do you keep losing your nerve?", "What stops you when it comes to it?", "You always back out at the last moment", "Why is the truth so hard to get out?", "why do you bottle it every time"]
    when: [chapter == 7, (secret.felix == confessed or secret.felix == exposed)]
    hidden: true
    private: true
    say: "Their faces. I go in with it all ready, and somebody looks hopeful, and I've said something lovely before I can stop. It's like a sneeze."
    more: "I've thought of doing it with my back turned, at the sink. But I'd see them in the tap."
    versions:
      - when: [came_clean.felix]
        hidden: true
        say: "It was their faces. Somebody looks hopeful, and I've said something lovely before I can stop. But it's out now, and I can't think what to do with the nerve that's left over."
  moving_day:
    asked: ["Do your cousins know about the flat?", "Are you keeping the coast a secret?", "Who else have you shown that key?", "Has the family heard about the seaside?", "have you told the others about the flat"]
    when: [chapter == 7]
    say: "I haven't told them anything, or fixed anything. Me! I've never kept a thing so long, it's like having a stone in my shoe. It all waits on tonight."
    why: "They'd say, \"How lovely, you must.\" I taught them that."
  visiting:
    asked: ["May I visit you on the coast?", "Would you have guests?", "I could come and see the sea from your window", "Is there a chair for me?", "could i come and visit"]
    when: [chapter == 7, played.felixs_way_out]
    say: "If I go, you'd be the first. You could see the sea! You'd have to bring something to sit on, and you mustn't tell me how anybody is."
    more: "I'd meet the bus. No, I wouldn't, I'd let you find it. Oh, I'd meet the bus."
  did_she_believe:
    asked: ["Did Odile think you four would manage?", "Why do you doubt her faith in you?", "She expected more of you than you think", "Did your gran have hopes of you?", "why dont you think she believed in you", "why do you think she never believed in you four", "why don't you believe she thought we'd manage"]
    when: [chapter == 7]
    say: "She put in a clause for when we failed, and it's beautifully drafted. I'd just like one line where she thought we mightn't. She wrote everything in that rule book."
    more: "It's up the tower, so it might as well be in Canada."
  source_pad:
    asked: ["Who has been marking your message pad?", "What's the pad by the kettle for?", "Somebody pencilled a note on your note", "Is that Ines's pencil?", "who wrote \"source?\" on your pad"]
    when: [chapter == 7, played.felix_takes_a_message]
    hidden: true
    say: "That's Ines. I write down just what people said now, and put anything of my own underneath, and she audits it. I was thrilled. It means she's reading them."
  another_year:
    asked: ["What would change in another year?", "Could you face twelve more months?", "Would carrying on be any better?", "Shall we just go round again?", "what would be different about another year", "would another year be bearable if you weren't the go between"]
    when: [chapter == 7, flag.title_safe]
    say: "I'd know what everybody's like, for one thing. And I shouldn't carry messages. If they've something to say they can go up the stairs and say it. I could do a year of that."
    why: "I've noticed that things arrive just as well without me. A bit dented, but they know who they're from."
  cut_toast:
    asked: ["Why did you cut up Odile's toast?", "Did you treat her as if she were failing?", "You thought your gran was getting vague", "She let you fuss over her", "what did you mean about cutting up her toast", "why do you think she let you cut up her toast", "what was that about cutting her toast"]
    when: [chapter == 7, variant.ines == nought, (came_clean.ines or secret.ines == exposed)]
    hidden: true
    say: "We thought she'd muddled the cheque, so I started doing things for her, slowly, in a bright voice. She was as sharp as a pin, and she let me. I keep seeing her look at the toast."
    more: "She ate every soldier. I'd give anything for her to have thrown one."
  you_in_the_book:
    asked: ["Am I in her birthday book?", "What age did Odile think I was?", "Did she get my date right?", "Have you put me in the new diary?", "what year has she got me down as in the birthday book", "how old did you make me in the birthday book", "how old did she make me in the birthday book", "when is my birthday according to your book", "what year did she put for my birthday", "whens my birthday in that book", "how much younger did odile make me in the birthday book", "how old does the birthday book say i am", "what year did she put me down as", "what did she put for me in the birthday book", "what year did she put for me in the birthday book"]
    when: [chapter == 7]
    say: "You're in green, with the family. She's got the year wrong, in your favour, and she never got a figure wrong in her life. I've copied it as it stands."
  which_chair:
    asked: ["Where shall I sit tonight?", "Is there a seat for me at the table?", "Thank you for the chair", "May I really sit down with you?", "which of the twenty chairs should i have"]
    when: [chapter == 7, chose.the_reckoning.wanting == a_chair]
    hidden: true
    say: "Next to me. No, that's greedy. Whichever you like, bar hers, and not the one with the leg. Nineteen years, and we never said \"Do sit down.\" I go hot all over."
    more: "I'll put a cushion on it. No, you'd hate that. I'll put one near it."
  cold_pot:
    asked: ["Why have you let the tea go cold?", "You haven't touched your cup", "That pot has been standing for hours", "Are you off your tea?", "why arent you drinking your tea", "you keep letting your tea go cold", "your teas gone cold", "why do you keep letting the tea go cold", "your tea's gone cold, thats not like you", "your tea's gone cold", "thats the second pot of tea you've let go cold"]
    when: [chapter == 7]
    say: "Have I? So I have. I made it for whoever came in, and they're all off by themselves with envelopes. Then I started thinking, and I'm not used to how long it takes."
  laszlo_to_lunch:
    asked: ["Shall we have Laszlo to lunch?", "Could your uncle come on Sundays?", "Let's lay a place for Laszlo", "Would he come if he were asked?", "can we invite laszlo to sunday lunch", "when are we having laszlo to lunch", "shall we invite laszlo to sunday lunch"]
    when: [chapter == 7]
    say: "Oh, I'd love it. He'd come like a shot, and criticise the gravy. It ought to be from all four of us, though, or it's only me being nice again."
    versions:
      - when: [played.different_message, not flag.peace_with_laszlo]
        say: "I'd love it, but it isn't made up yet, and you can't do that with a joint. He's had it from Marcus. I think he's waiting to have it from the house."
      - when: [not flag.peace_with_laszlo]
        say: "I'd love it, but it isn't made up yet, and you can't do that with a joint. Somebody has to go round first and say what was done to his father."
  three_doors:
    asked: ["I delivered your three messages", "Was it nice to send someone else?", "Is that what being a go-between is like?", "They didn't take your home truths well"]
    when: [chapter == 7, flag.carried_for_felix]
    hidden: true
    say: "I listened from the passage. It was bliss. Did you want to put a nice bit on the end? That's the worst, isn't it, when you can feel the nice bit coming."
    why: "I'd never heard what it sounds like from behind. It's so short, without me in it."
  signed_for_laszlo:
    asked: ["Was I right to sign for Laszlo?", "I put in writing that Odile wronged Tibor", "Marcus and I went round to your uncle", "Have I let your gran down?"]
    when: [chapter == 7, flag.signed_against_odile]
    hidden: true
    say: "I think it's the best message that ever left this house, and I didn't even carry it. Celeste will be livid. I shan't be going round to soften it."
    why: "It says that somebody was wronged, and it doesn't go on to say how well they're looking."
  wound_up:
    asked: ["Do you feel that I pointed you at people?", "Was it hard to speak up in the kitchen?", "You were brave to complain", "You stood up to me today"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "I'd been sick twice beforehand. But I got to the end, and didn't say \"only joking\", and you're still talking to me. I keep taking it out and looking at it."

  wrong_about_flat_7:
    asked: ["I gave you bad advice about the coast", "May I take back what I said about the flat?", "I answered too quickly about your moving", "That wasn't what you hoped to hear, was it?", "i think i said the wrong thing about the flat"]
    when: [chapter == 7, played.felixs_way_out]
    hidden: true
    say: "Oh, how nice, nobody ever comes back for a second go. It wasn't quite what I'd hoped. I do want it, you see, a bit. I'd like to be missed and go anyway. Is that allowed?"
    versions:
      - when: [not flag.felix_tempted, chose.felixs_way_out.advice == stay]
        say: "No, you said exactly the right thing. Please don't improve it, I've been living on it since."
        hidden: true
      - when: [not flag.felix_tempted]
        say: "Oh, would you? I smiled so hard that I've got a headache. I don't want it at all. I only wanted somebody to look stricken."
        hidden: true
      - when: [chose.felixs_way_out.advice == go]
        say: "No, don't take it back. You said that I might find out what I was like. It's the first present I haven't wanted to pass on."
        hidden: true
  three_hours_7:
    asked: ["What went through your head in the empty flat?", "How did you pass that Sunday on the coast?", "Weren't you bored, sitting there?", "What was it like with nobody needing you?", "what did you think about for three hours in that chair"]
    when: [chapter == 7, played.felixs_way_out, flag.felix_tempted]
    hidden: true
    say: "For the first hour, whether everybody was all right. Then the chemist's sign. Then nothing at all, and I thought that I might be ill, and it turned out to be rest."
    more: "About four o'clock I noticed that I don't like the radio on."
  thursdays_7:
    asked: ["Do you enjoy Laszlo's weekly visits?", "What is your uncle like when he comes to the forge?", "Has Thursday become a good day?", "How is our apprentice settling in?", "do you like having laszlo here on thursdays", "how is laszlo on thursdays"]
    when: [chapter == 7, flag.laszlo_home]
    say: "I love it. He comes in at eleven, filthy, and says that he won't stop, and stops. He's hopeless, and he's so happy. I've given him a mug, and he's started looking for it."
    more: "He criticised my sandwiches last week. I nearly cried, it was so like family."
  laszlo_happy_7:
    asked: ["Is Laszlo any happier these days?", "Has your uncle cheered up?", "Did he get what he was after, in the end?", "Does he still seem lonely to you?", "is uncle happier now", "is laszlo happy now", "does laszlo seem happier now"]
    when: [chapter == 7]
    say: "I don't think so. He's got nothing left to write to us about, and he's a mile off with the pretend books. I keep wanting to take him something in foil."
    versions:
      - when: [flag.signed_against_odile]
        say: "It's only been since you went round, but I think he may be. It'll be like getting the feeling back in a foot. I shall give him until tomorrow, and then ring about nothing."
      - when: [flag.laszlo_home]
        say: "I think he is. He doesn't know what to do with it, he keeps looking for the catch. But he's stopped doing his hair before he comes."
      - when: [flag.peace_with_laszlo]
        say: "Happier, I think. He rings up about nothing now, and doesn't say who his solicitor is. It's like watching somebody get the feeling back in a foot."
  excluder_7:
    asked: ["Is Bea still offended with me?", "Why did I get a draught excluder?", "What does Bea mean by sending me that sleeve?", "Am I in the aunt's bad books?", "has bea forgiven me or is the draught excluder a message"]
    when: [chapter == 7, flag.bea_hurt]
    hidden: true
    say: "It's a bit of a message. It was going to be a jumper. But she did finish it, and stuff it, and pay the postage, so I'd say that you're about two-thirds forgiven. Write and say which door."
    more: "Don't lose heart, you'll be a scarf again by Christmas."
    versions:
      - when: [not played.beas_parcel]
        say: "A bit, I think. She never says, she knits it. You'll know when you see what comes in the post."
  your_jumper_7:
    asked: ["How do I look in Bea's knitting?", "Does this pullover suit me?", "What's your honest view of my present?", "Isn't this a fine bit of wool?", "do you like my jumper from bea", "why did bea send me a jumper when you all got socks"]
    when: [chapter == 7, not flag.bea_hurt]
    hidden: true
    say: "It's lovely. No, wait, I'm having opinions. It's very big, and it's the colour of soup, and I'm sick with envy. We only get socks. A jumper means that she worries about you."
    versions:
      - when: [not played.beas_parcel]
        hidden: true
        say: "Has she sent you something? The parcels don't come till ten. I shall say that it's lovely, so you might ask somebody else as well."
  socks_7:
    asked: ["What did Bea send you?", "Have you tried on the new socks?", "Was there a pair for you in the parcel?", "Does the aunt still knit for you all?", "did you get socks from bea", "did you get socks", "are you wearing the dear sirs socks", "did you get your socks from bea"]
    when: [chapter == 7]
    hidden: true
    say: "Socks, a pair each, as ever. I wear mine at once, in case she asks. They've a seam like a kerb, and I shall write tonight and say that they're the best yet."
    versions:
      - when: [not played.beas_parcel]
        hidden: true
        say: "Nothing yet, the parcels come at ten. It'll be socks. I've already written to say that they're the best yet."
      - when: [decision.relatives == fight]
        say: "Socks, a pair each, and the card began \"Dear Sirs\". I wear them anyway. She's cross enough for a solicitor, and she's still turned the heels."
        hidden: true
  passed_over_7:
    asked: ["I'm sorry that I didn't answer you in the kitchen", "You said your piece and I passed you over", "I owed you a reply at that table", "It should have been your turn", "sorry i picked dex at the table", "i skipped you back there, sorry"]
    when: [chapter == 7, played.the_reckoning, chose.the_reckoning.second_pair != to_felix]
    hidden: true
    say: "Oh, it doesn't m... It did a bit. I'd worked up to it all morning, and then it went by like a bus. But you've come back for me. People don't, because I look so comfortable."
  pointed_7:
    asked: ["Do you think that I made use of you?", "I'm sorry I treated you as a messenger", "Was I only ever sending you on errands?", "You were never just a tool to me", "i never meant to just point you at people", "do you really feel i just wind you up and point you", "do you feel used by me"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "You did, a bit, and I loved it, that's the trouble. It was so nice to be the very thing. I'd just like to be come and found, some time, when nobody needs softening."
    more: "This counts. Unless you want something?"
  only_a_year_7:
    asked: ["Why settle for twelve months?", "Why not promise for ever?", "Is a year all that you can manage?", "What makes carrying on easier than the keys?", "why just one more year and not for good", "why carry on a year instead of opening the vault", "would you do one more year", "why only one more year and not for good"]
    when: [chapter == 7, flag.title_safe]
    say: "A year's only a lot of lunches. For good is a promise, and I've made so many, I'd like one to be true. It wants all four of us with nothing up our sleeves."
    versions:
      - when: [came_clean.felix]
        say: "I'd do for good, I think, if the others would. I've nothing left up my sleeve. But a year's what I can ask for without anybody going white."
  trays_7:
    asked: ["Perhaps Celeste would like less fuss", "You're smothering her with kindness", "Stop waiting on your cousin", "She isn't an invalid, Felix", "celeste might not want things on a tray"]
    when: [chapter == 7, flag.celeste_on_sofa]
    hidden: true
    say: "Oh. No, she mightn't, might she? She does shut her eyes when she hears it rattle. I could leave it in the kitchen and let her steal it. She'd like that much better."
    more: "I'll still do the little vase. I'm only human."
  dex_back_7:
    asked: ["Does Dex always come back when he walks off?", "Has he gone for good this time?", "Should I go after him to the bus stop?", "How long will Dex sit out there?", "do you think dex will come back from the square"]
    when: [chapter == 7]
    say: "He always has, touch wood. He sits at the bus stop until he remembers something that he's left unscrewed. Look behind the gate. If the bag's there, so is he, more or less."
    more: "I look about six times a day."
  tell_who_7:
    asked: ["Who will you confide in if I leave?", "Where will your news go without me?", "Could you cope with no caretaker to tell?", "Who gets the gossip after I retire?", "who will you tell things to when im gone", "who will you talk to when im gone"]
    when: [chapter == 7]
    say: "I've been wondering. I suppose that I'd have to tell the person it was about. It seems very drastic. You'd send an address, wouldn't you? I'd only put the headlines."
    more: "I might try Agnes. She's had it all once already."
  sundays_enough_7:
    asked: ["Would a weekly lunch hold the family together?", "Is one meal on Sundays really sufficient?", "Could a roast replace the gallery?", "Why are you so set on Sunday dinner?", "would sunday lunch be enough to keep you together", "would sunday lunches be enough if everyone left", "would you come home for sunday lunch", "would you all really come to lunch every sunday"]
    when: [chapter == 7]
    say: "Not enough, no. But it's a thread, and you can pull people back along a thread. It would have to be voted on, every week, all four. \"When we can\" is how we got down to funerals."
    more: "It would be hard on Dex. It's only a bus ride's worth of string."
  earwigs_7:
    asked: ["Why did Marcus lecture you on earwigs?", "What was the gardener really trying to say?", "Wasn't that an odd talk he gave?", "Did you believe that he'd called you in about pests?", "what was all that about earwigs do you think"]
    when: [chapter == 7, flag.marcus_balked == earwigs]
    hidden: true
    say: "It wasn't earwigs, was it? He said \"Your grandmother\", and I saw him change trains. I know the look, it's mine. I asked a question about flowerpots, to help, and I've felt awful since."
    versions:
      - when: [(came_clean.marcus or secret.marcus == exposed)]
        say: "Well, we know now, poor love. He had Tibor all ready, and we looked up at him. I did try the flowerpots, though, and they work."
        hidden: true
  never_asked_back_7:
    asked: ["Do you still mind that we didn't talk to Laszlo in December?", "Should we have invited him again after the goose?", "You were right about asking your uncle round", "Does it rankle that nobody listened about Laszlo?", "are you still angry we never asked laszlo back", "im sorry we never asked laszlo back after the goose", "im sorry we never asked laszlo back", "you were right, we should have asked laszlo back"]
    when: [chapter == 7, decision.relatives != talk]
    hidden: true
    say: "I do, rather. It was one lunch, and I said that it was fine, and then there was a summons. I'm crosser with me, for the \"fine\". It's nice to be asked about it, even in March."
  odiles_birthday_7:
    asked: ["What date was Odile born?", "Which day is your gran's birthday?", "Is her anniversary coming up?", "How old would she have been this year?", "when is odiles birthday", "when was odiles birthday", "Will you mark Odile's birthday?", "Why keep her date in the new diary?", "Was it sad to copy her name out?", "What shall we do when her day comes round?", "what will you do on odile's birthday", "what was it like writing her birthday in", "did you write odiles birthday in too", "why did you put odiles birthday in the calendar", "what will we do on her birthday"]
    when: [chapter == 7]
    say: "It's in the book, and she'd kill me. She never let it be told, in case of cake. She'd have been eighty-four. I'll burn some toast on the day, and you'll know by the smell."
    more: "She'd have loathed a fuss, so I may have a small one."
  mend_those_two_7:
    asked: ["Can February's quarrel still be patched up?", "How do we get those two speaking?", "Couldn't you carry an olive branch between them?", "Will they sit at opposite ends for ever?", "is there any way to get celeste and dex talking again"]
    when: [chapter == 7, flag.row_hurt, not flag.row_mended]
    hidden: true
    say: "I've tried everything, I've even tried not trying. It was left too long, and it's set. If they both stay, there'll be a day when one of them needs a ladder held. I think that's all there is."
    why: "It has to come from {flag.row_sayer_name}. If I take it across, it's only me again."
    versions:
      - when: [flag.row_sayer == felix]
        say: "I don't know. It was me that said it, and I've never had to be forgiven for anything so large. I left it too long, and it's set."
        why: "It has to come from me, with nothing nice on the end. I get as far as the door."
      - when: [flag.row_hurt == felix]
        say: "I don't know. I'm so good at other people's. I keep saying that it's forgotten, and it was left too long, and it's set."
        why: "It has to come from Ines. I can't very well take it across to myself."
  ines_since_7:
    asked: ["How has Ines been with you since she learned?", "Is she talking to you after the messages?", "Has your cousin said anything about the card?", "Are you forgiven in the office?"]
    when: [chapter == 7, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "She speaks. It's mostly \"Noted.\" But she reads everything that I write down now, and checks it, and I think that may be how she does being friends. I'm not hurrying her."
  card_left_7:
    asked: ["Where should Ines's index card go now?", "Ought I to throw the false message away?", "I've still got what she left on the table", "Do you want that card?", "what shall i do with her card"]
    when: [chapter == 7, variant.felix == messages, (came_clean.felix or secret.felix == exposed)]
    hidden: true
    say: "Oh, don't give it to me. And don't throw it away. Put it somewhere that she could come across it without having to ask. It isn't Gran's, but there's nothing on it that I didn't mean."
    versions:
      - when: [flag.felix_card_kept]
        say: "She's kept it. She changed the initial. I can't think about it for long in public."
        hidden: true
  ines_guessed_7:
    asked: ["Does Ines suspect the messages?", "Has she seen through you?", "Why does she keep asking if it's accurate?", "Surely the auditor has worked it out", "do you think ines has guessed", "do you think ines has already guessed"]
    when: [chapter == 7, variant.felix == messages, secret.felix == confessed, not came_clean.felix]
    hidden: true
    say: "I think that she's very carefully not adding it up. She wants two sources for the milk, and for that she's only ever had me. It's like watching somebody not tread on a stair."
    private: true
  others_hiding_7:
    asked: ["Are your cousins keeping secrets too?", "What haven't the other three said?", "Who else has something on their conscience?", "You must have a theory about the rest of them", "what do you think the others are hiding"]
    when: [chapter == 7]
    say: "I don't know, and I'm trying not to guess, because I'd pass it on. Watch who takes their key out and puts it back. Then get them by themselves, with the door shut."
    versions:
      - when: [came_clean.celeste, came_clean.ines, came_clean.dex]
        say: "Nothing, now, I think. They've all three had their turn. It's so odd, there's nothing to overhear."
  one_question_7:
    asked: ["What would you ask Odile, if you had her back?", "Suppose your gran gave you five minutes?", "Is there something you never got to find out from her?", "What do you wish she had told you?", "if you could ask her one thing what would it be"]
    when: [chapter == 7]
    say: "Whether she'd have liked me if I'd stopped. She always looked as if she were waiting for me to finish being nice. I'd like to know who she thought was coming."
    more: "She'd say, \"Don't be wet.\" But I'd see how long she stayed in the room."
    versions:
      - when: [mood.felix == wary]
        say: "I think I'll keep that for her."
  cheese_trolley_7:
    asked: ["Why did you do the cheese trolley routine?", "You turned your confession into a comic turn", "Must you be funny at a time like that?", "That was no moment for impressions", "the cheese trolley, felix. really"]
    when: [chapter == 7, variant.felix == lunches, (secret.felix == confessed or secret.felix == exposed), played.felix_nice_lunch]
    hidden: true
    say: "I know. I heard myself wheel it in. It was so quiet, and I'd got the blue one all worked out. If I ever start doing a voice again, don't laugh, and don't rescue me."
    why: "While they're laughing, it hasn't happened yet."
    versions:
      - when: [not (flag.felix_tries >= 2)]
        say: "I never got as far as the trolley, did I? I had it waiting in the passage, with the blue one all worked out. If I ever start doing a voice, don't laugh, and don't rescue me."
        why: "While they're laughing, it hasn't happened yet."
  nice_to_chemist_7:
    asked: ["Wouldn't you just befriend everybody on the coast?", "You'd be running the chemist's within a month", "Who would you look after, in a strange town?", "Could you really stay a stranger?", "who would you be nice to at the coast, the chemist?"]
    when: [chapter == 7, played.felixs_way_out]
    hidden: true
    say: "That's the danger. I'd know all about his knees by the weekend. I thought that I might use the side door, and just nod. I've been practising a nod with nothing after it."
  flat_part_time_7:
    asked: ["Couldn't you have the flat and the gallery both?", "What about living on the coast and coming in?", "Would a bolt-hole be enough?", "Need it be one or the other?", "why not have the flat at weekends and stay"]
    when: [chapter == 7, played.felixs_way_out]
    hidden: true
    say: "I could come in on the bus, and go home at night, and carry no more messages. That would do it, I think. It would have to be said at the table. Celeste would have to talk to people herself."
    versions:
      - when: [not flag.felix_tempted]
        say: "I could, but I'd only spend the weekend wondering what you were all having. I don't think it's a flat that I wanted."
        hidden: true
  seascape_test_7:
    asked: ["What have you got against the sea pictures?", "I only said I loved the seascapes to try you", "I don't care for the shipwrecks either", "Why did you keep quiet about those paintings so long?", "i don't really love the seascapes, i was testing you", "why dont you like the seascapes", "what dont you like about the seascapes", "why have you never liked the seascapes"]
    when: [chapter == 7]
    hidden: true
    say: "They're so wet, and everybody in them is having a dreadful time, and nobody's helping. I've thought so since I was nine. Don't agree with me now, whatever you think. I'm holding on to it, and I want it to count."
    why: "She was standing there when I first saw them, and I said \"Lovely.\" It's been too late ever since."
  twenty_chairs_7:
    asked: ["How did nobody think to offer me a seat?", "All those empty places, and I stood", "You notice everyone, and you missed me", "Six months on my feet, Felix", "twenty chairs and it never crossed your mind"]
    when: [chapter == 7, chose.the_reckoning.wanting == a_chair]
    hidden: true
    say: "I know. I know. I offer chairs to people in the street. I think that I had you down as somebody who liked standing, because it saved my finding out. I shall be sorry for years, if that's all right."
    more: "We've twenty. I went and counted, afterwards, to make it worse."
  ask_him_in_7:
    asked: ["Why does nobody invite Laszlo in from his car?", "Have you seen your uncle sitting by the fountain?", "Couldn't you take him out a cup of tea?", "He only wants to be asked through the gate", "laszlo's parked outside most mornings, why not ask him in"]
    when: [chapter == 7, decision.summons == pay_up]
    hidden: true
    say: "I've got as far as the gate with a cup, twice. But we paid him to go away, and if it's me it's only Felix being nice. It wants somebody who was there. I think it wants Marcus."
    versions:
      - when: [flag.peace_with_laszlo]
        say: "I shall, now that somebody's been round. I've had a cup picked out for weeks."
        hidden: true
  lone_hand_7:
    asked: ["What if nobody votes with you tonight?", "Could you keep your hand up alone?", "Would you dare be the odd one out?", "Suppose that the other three disagree with you?", "what if you're the only one who votes to carry on"]
    when: [chapter == 7]
    say: "I'd like to find out. I've never been in a minority, I've always got across in time. I think that I'd keep it up, and go red, and hold the elbow with the other one."
    more: "It wouldn't pass, of course. But it would have been mine."
  first_opinion_7:
    asked: ["How did it feel to hold an opinion?", "Will you say what you think at the council?", "Have you a view of your own ready for this evening?", "You stood your ground with me"]
    when: [chapter == 7]
    say: "Like standing on a chair. I feel sick, and I can see much further. I've one ready for tonight, and I'm not telling anybody, in case I agree with them."
    more: "It's quite a small one. I keep taking the lid off to see if it's alive."
  door_key_7:
    asked: ["Why are you carrying two keys?", "What is written on that luggage label?", "Don't mix up the flat's key with the vault's", "Which pocket is the coast in?"]
    when: [chapter == 7, played.felixs_way_out]
    hidden: true
    say: "Vault on the left, coast on the right. The label just says FELIX, IF YOU LIKE. Nobody's ever put that. I've been walking slightly in circles all week."
  who_goes_after_7:
    asked: ["Who would comfort the loser of a vote?", "What happens to whoever is outvoted?", "Should somebody follow the odd one out?", "Could a majority be made kind?"]
    when: [chapter == 7, knows.three_to_one]
    say: "Somebody would have to go after them. In person, with no note, however far. If that were in the rule I could bear three to one. Otherwise we'd each think that one of the others had gone."

  why_she_ran_7:
    asked: ["Why did Celeste bolt when you were kind to her?", "What was wrong with offering her a blanket?", "Do you know what you did, up the tower?", "She ran from you down sixty steps", "why did celeste run from the blanket, do you know"]
    when: [chapter == 7, variant.celeste == sacked, played.celeste_private_view]
    hidden: true
    say: "I've been over and over it. I only said she must be cold. I think that when I'm sorry for her she can see herself, from outside, looking small. I'd run from that. I just haven't anything else to bring."
    more: "I'm practising not putting my head on one side. Is this straight? It does ache."
    versions:
      - when: [not flag.celeste_tries]
        hidden: true
        say: "She didn't quite, did she? But I could see her wanting to. When I'm sorry for her she can see herself, from outside, looking small. I just haven't anything else to bring."
  dex_plans_7:
    asked: ["Has Dex told you his plans?", "What if Dex goes off on a boat?", "Is Dex staying, do you know?", "There's talk of a barge", "dex is staying, did he tell you", "do you know about dex's boat", "what if dex gets on that barge"]
    when: [chapter == 7]
    say: "He's told me nothing, and I mustn't have it from you, I'd only pass it on. If he stays I shall be unbearable. If he goes, I'll wave, and then be sick. I'd just like to hear it from him, for once, beforehand."
    why: "He's never said goodbye to anywhere. I'd like us to be the first place."
  if_others_stay_7:
    asked: ["Would you stay if the other three did?", "Does it depend on what your cousins do?", "Suppose that nobody else leaves", "Would you be the only one to go?", "if the others stayed would you"]
    when: [chapter == 7]
    say: "Oh, like a shot. I only want to be where they are. I'd just like one of them to have noticed that it was a decision."
    versions:
      - when: [flag.felix_tempted]
        say: "I'd want to belong, still. But if they're all here they'll all have things to tell each other, and it's me on the stairs. I'd stay if I could go home at night, and carry nothing."
  no_more_voices_7:
    asked: ["Will you stop doing Laszlo's voice?", "Promise me, no more impersonations", "Leave out the comic turns tonight", "Say it as yourself this time", "no more laszlo impressions"]
    when: [chapter == 7]
    say: "No. I mean yes, none. I only do him when I don't want to be in the room myself. If you see me reach for a napkin, cough."
    more: "I shan't miss it a bit. Only it's much my best."
  near_bea_7:
    asked: ["Is the flat close to the aunts?", "Whereabouts on the coast is it?", "Wouldn't Bea be round every day?", "You'd have relations on the doorstep", "is the flat anywhere near aunt bea"]
    when: [chapter == 7, played.felixs_way_out]
    say: "It's the same sea, but a good way along, with a change of bus. I looked that up first, isn't that awful? I shan't give Bea the address until I've learned to be out."
  looking_at_sugar_7:
    asked: ["Who was staring at the sugar bowl?", "One of you couldn't meet my eye in the kitchen", "Did you notice somebody go quiet at the table?", "Who looked guilty this afternoon?", "who was looking at the sugar"]
    when: [chapter == 7, played.the_reckoning]
    hidden: true
    say: "I didn't see, and for once I didn't try. If it's somebody with something to say, I'd rather they got there by themselves."
    versions:
      - when: [secret.felix == confessed, not came_clean.felix]
        say: "That was me. It may not have been only me, it's a big bowl. There I was telling you off for using people, and you knowing what you know, and being so good as to drink your tea."
  rest_of_book_7:
    asked: ["Who else is in the birthday book?", "What did Odile write beside the names?", "Is it only family in her book of dates?", "Show me the birthday book", "what else is in her birthday book"]
    when: [chapter == 7]
    say: "Everybody. The postman, the dog, both husbands, ruled through. She's put what they got, so as not to give it twice, and sometimes \"Enough\". All those people she was so rude to, and she knew the day."
    more: "The dog's got more entries than Dad."
  big_coat_who_7:
    asked: ["Who crossed the square in Odile's big coat?", "Whom did Marcus see that Wednesday night?", "Who was wearing her overcoat in October?", "I still wonder about the figure under the gate lamp", "who do you think was in that coat, after all this time"]
    when: [chapter == 7]
    hidden: true
    say: "Not me. And I don't think it was Celeste, she'd have walked slower. Somebody being frightened for us, I suppose. I've decided not to know."
    versions:
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_confided]
        say: "It was me, you know it was. It was hanging in the passage, and I thought I'd feel more like somebody who could decide things. It smelt of her all the way across the square. I'm so sorry."
      - when: [variant.page_sender == felix]
        say: "(He looks at the empty peg.) Somebody who was cold, I expect, and wanted to feel like a person who could decide things. I shouldn't think it fitted."
      - when: [flag.page_owned]
        say: "It was whoever sent the page, and that's been owned up to, so I shan't do it again for them. I only think of poor Marcus, at his window, seeing that coat go by."
  laszlos_work_7:
    asked: ["What is Laszlo working on with Bezalel?", "Has your uncle finished anything yet?", "Have you been shown the nail?", "What comes of all that hammering on Thursdays?", "whats laszlo making in the forge"]
    when: [chapter == 7, flag.laszlo_home]
    say: "A nail. It's taken three Thursdays, and it's bent, and he carries it about in his top pocket. I said it was lovely, and then I said no, it isn't, but I'm so glad, and he liked that better."
  hot_tub_7:
    asked: ["What happened to Gerald's hot tub?", "Was Gerald in it when it burst?", "Why did Bea write about the tub?", "So much for what we paid him", "how did geralds hot tub split"]
    when: [chapter == 7, decision.relatives == buy_off]
    hidden: true
    say: "The frost, I think, and Gerald. Bea doesn't say whether he was in it, but she's pressed very hard with the pen. I've sent a card. I had to start it three times, because of laughing."
    versions:
      - when: [not played.beas_parcel]
        hidden: true
        say: "Has something? I've not heard. Oh, I do hope so. No, I don't. Bea would be sure to write."
  letter_in_vault_7:
    asked: ["Might Odile have left a letter in the vault?", "Could there be a last message behind that door?", "Do you expect more green ink?", "Perhaps she's written to you all", "do you think theres another letter from her in the vault"]
    when: [chapter == 7]
    say: "Oh, I hope so. A real one, that nobody had to carry. I shouldn't think it's long, she never went over the page. Even a label would do, if it was to the four of us."
    why: "You got one, you see. I did look, in case there was another."
  word_to_marcus_7:
    asked: ["What were you saying to Marcus just now?", "Why did you take the gardener aside?", "I saw you murmuring with Marcus", "What do you tell Marcus, to cheer him up?", "what did you whisper to marcus"]
    when: [chapter == 7]
    hidden: true
    say: "Nothing secret. With Marcus it's generally that the garden looks lovely, and that nobody's cross with him. He says \"I dare say.\" I'm not sure which of us it's for."
  laszlo_tonight_7:
    asked: ["Should Laszlo be at the last meeting?", "Can we ask your uncle to the council?", "Will he be there this evening?", "He ought to see how it ends", "could laszlo come tonight"]
    when: [chapter == 7]
    say: "Not to the table, it's only the four. And I can't ask him by myself, it would just be me being nice. If it's been made up, he could come and hear afterwards. I'd go round."
    versions:
      - when: [flag.laszlo_home]
        say: "He's only across the yard. He says he doesn't want a say, just to know about next week. But if it comes to keys, somebody ought to fetch him. He's very good at doorways."
  slate_paid_7:
    asked: ["Have you settled up with Mrs Oduya?", "Do you still owe the bakery?", "How's the bun account?", "It's time that you cleared your slate", "did you ever pay off the bakery slate"]
    when: [chapter == 7]
    say: "Not as such. I went in to pay some off, and she told me about her knee, and I came out with six buns for people. It's gone down a bit since Christmas, though. Or up more slowly."
  gran_of_me_now_7:
    asked: ["Would Odile like the new Felix?", "What would your grandmother make of you these days?", "Do you think that she'd be proud of you?", "She'd hardly know you", "what would gran think of you now"]
    when: [chapter == 7]
    say: "I think she'd say, \"Oh, there you are.\" She always looked as if she were waiting for somebody, when I was being nice. I'd tell her about the seascapes, and we'd have a row. She'd have loved that."
    more: "I'd lose, of course. But she'd have had to put the crossword down."
  gift_or_escape_7:
    asked: ["Is giving it to the town just a way of leaving?", "Are you being generous, or tired?", "Do you truly want Lidden to have it?", "You only want to be rid of the place", "do you really want to give it away or just to get out"]
    when: [chapter == 7, flag.title_safe]
    say: "Both, I think. I do want them to have it, it's where they all got married. And I'd like to sit by Ines at Christmas and not be on a committee with her. It isn't them I want out of."
    why: "I'd like to find out whether we'd still ring each other, with nothing to ring about."
  town_would_do_7:
    asked: ["How would Lidden run the gallery?", "What happens to the building once it's the town's?", "Would there be trustees?", "They'd fill it with jumble sales", "what would the town do with the place"]
    when: [chapter == 7, flag.title_safe]
    say: "There'd be a trust, with strangers on it, and it would be open to everybody. Weddings, the choir, somebody's watercolours. Celeste's quite right about the fountain. But nobody could ever sell it, or sue us."
  celeste_last_word_7:
    asked: ["Could you let Celeste decide what's hung?", "What would it cost you if she kept control of the walls?", "Would you mind her staying on as curator?", "She wants a veto on the pictures", "what if celeste keeps the last word on the pictures"]
    when: [chapter == 7, flag.title_safe]
    say: "I could. It's only that I've as good as promised the sketching club the passage, and Mrs Oduya's done the fountain. It took her a year. I'd have to go and tell her. But if it gets Celeste's hand up, I'll go."
  mend_choir_7:
    asked: ["How can I put things right with the choir?", "I'm sorry that the singers lost the hall", "Do you blame me for May?", "What do we owe the choir?", "how do i make it up to the choir", "are you angry with me about the choir"]
    when: [chapter == 7, term.may_show == agreed]
    say: "I was cross, yes. It was your bargain and my face. You could go to the concert, wherever they've fetched up, and sit near the front, and say it was you. They'd forgive you dreadfully. Then you'd know what it's like."
  eulogy_peace_7:
    asked: ["Can you make peace between Celeste and Ines?", "Will those two ever stop about \"Fifty\"?", "Do something about the funeral quarrel", "They're arguing over the speech again", "can you get celeste and ines to stop about the eulogy"]
    when: [chapter == 7]
    say: "I've been trying since the church. I tell each that the other's sorry, and it holds until they meet. I think I'm going to not, and see what happens. They might have to get to the end of it."
    why: "It isn't the ten years, is it? One was there and one made the speech, and I do feel for both."
  all_right_without_7:
    asked: ["Would you cope if I retired?", "How would you get on with no caretaker?", "Would you miss me, Felix?", "I may go and look at the sea", "will you be all right if i go to the sea", "Will you be all right without me?", "will you miss me if i go to the sea"]
    when: [chapter == 7]
    say: "Of course, you must... No. I'd miss you horribly, and I shouldn't be all right until about June. And then I would be, and you're to go anyway. Send a card. I'll read it to everybody, just as it's written."
    more: "You're the only one I've never had to make things nicer for."
  felix_and_ines_7:
    asked: ["Why can't you and Ines agree?", "What do you and Ines differ over tonight?", "Is Ines against what you want?", "You two are pulling opposite ways", "whats stopping you and ines agreeing"]
    when: [chapter == 7]
    say: "She wants it safe and I want it together, and they keep turning out to be different options. And she's so tired. If somebody found her some evenings, I think she'd want together too. Would you ask her what it would take?"
    more: "We do agree about the biscuits. I go back to that, when it's bad."
  cake_and_tap_7:
    asked: ["Have you got over that try at confessing?", "I'm sorry that I left you in the silence", "Does the seed cake still turn your stomach?", "That was a long quiet, in the kitchen", "are you still feeling sick about the cake", "sorry i left you alone with that dripping tap"]
    when: [chapter == 7, variant.felix == lunches, flag.felix_tries]
    hidden: true
    say: "I still can't look at a seed cake, and I hear that tap in my sleep. But don't be sorry for any quiet you left me in. It's the only thing that's ever nearly worked. It was me that went for a bucket."
    versions:
      - when: [came_clean.felix]
        say: "It's gone off a bit, since I said it. I can be in a room with a cake. And don't be sorry about the quiet, I needed it. It was perfectly horrible, and thank you."
  dex_first_7:
    asked: ["Why not tell Dex on his own?", "Would it be easier without the other two?", "Take Dex aside and say it", "He should hear it before anybody", "could you tell dex first, just the two of you"]
    when: [chapter == 7, variant.felix == lunches, secret.felix == confessed, not came_clean.felix]
    hidden: true
    private: true
    say: "I've tried. He hands me something to hold, and I hold it, and go away. With just the one face I can always find a way to please it. It needs all three, and you, not helping. But I'd say it to him."
  other_peg_7:
    asked: ["What did you mean about the other peg?", "Why did you want to know about Laszlo's hall?", "Were you asking whether he lives alone?", "That was an odd question, about the coat", "why did you ask about the other coat peg"]
    when: [chapter == 7, term.tell_laszlo_yourself == kept]
    hidden: true
    say: "I wanted to know if he had anybody. It's the first thing I look at, in a hall. They put in two pegs, because it's a show house, and I've been hoping all winter that there was something on the second."
  knew_celeste_broke_7:
    asked: ["Had you realised that Celeste had no money?", "What will you say in town about Celeste?", "Did you guess that she'd lost everything?", "Will you gossip about her sacking?", "did you know celeste was broke all along", "what will you tell the bakery about celeste"]
    when: [chapter == 7, variant.celeste == sacked, "(came_clean.celeste or secret.celeste == exposed)"]
    hidden: true
    say: "I'd no idea how bad. I thought that she was just not eating in front of people. And the bakery's getting nothing from me but Venice, since it isn't mine to spread. It's the biggest thing I've ever sat on."
    versions:
      - when: [flag.celeste_town_knows]
        say: "I'd no idea how bad. As for the bakery, they get just what she said they could, and no head on one side. I leave out nothing and I put nothing in. It's awfully short."
  without_pleasing_7:
    asked: ["Who is Felix when he isn't being nice?", "What's left if you stop agreeing?", "What are you really like underneath?", "You might enjoy being difficult", "who would you be if you stopped pleasing everyone"]
    when: [chapter == 7]
    say: "I don't know yet. Somebody who doesn't like seascapes, so far. I think he may be a bit quiet, and rather lazy, and fond of about six people. I'm afraid that nobody would ask him to anything."
    more: "I would like to meet him, though. I've heard so little about him."
    versions:
      - when: [mood.felix == wary]
        say: "This, I should think. How do you like it?"
  head_straight_7:
    asked: ["You kept your head straight with Celeste", "Well done for not pitying her", "You managed not to look sorry for her", "That took some restraint", "well done for not tilting your head"]
    when: [chapter == 7]
    hidden: true
    say: "Did it show? I held on to the back of a chair. It wanted to go over so badly, I've had a crick ever since. But she stayed in the room, so I suppose that's what it's for."
    versions:
      - when: [not flag.celeste_tenant]
        hidden: true
        say: "Did I? I don't think I can have. It goes over by itself whenever anybody's unhappy, and she can't bear it. I am practising."
  hands_up_first_7:
    asked: ["Will you vote before you look round?", "Whose hand will you be watching tonight?", "Can you make up your own mind at the table?", "Don't just follow the others this evening"]
    when: [chapter == 7]
    say: "I'm going to shut my eyes. I've thought it out. I'll put it up or leave it down, and then open them and see who I've upset."
    more: "If I've got it up and we're not voting yet, give it a pull."
  turned_down_note_7:
    asked: ["I'm sorry that I wouldn't carry your messages", "Do you mind that I said not today?", "I should have gone round the three doors for you", "You asked me for one thing and I refused"]
    when: [chapter == 7, chose.felix_asks_proof.proof == refused]
    hidden: true
    say: "I did mind. It's all right to, isn't it? But it was interesting, seeing somebody just say no. You didn't go grey or anything. I've been trying to remember how you did it."
    more: "You looked straight at me, and then you just didn't. Was it the feet? Is it how you stand?"
  winter_cover_7:
    asked: ["Could you mind the hall if Celeste wintered away?", "Would you do the openings without her?", "What if Celeste were in the city half the year?", "You'd have to cover for her"]
    when: [chapter == 7, played.celestes_way_out]
    say: "Is she going somewhere? I could do it. It's only handing things round. But that's all the dark part of the year, and I only like the openings because she's there being awful. I'd say yes, and I'd want it known that I minded."
