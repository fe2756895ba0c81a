# How a model is asked for a line, and what it may not say. docs/voice.md explains each key.

voice:
  first_sentence: 6   # seconds that a line may take to begin
  whole_turn: 12      # seconds for all the lines of a turn
  rest_after: 3       # late replies in a row, after which the model is left alone
  rest_for: 60        # seconds

  # What every prompt opens with. The people in the examples belong to no story.
  task: Reply as the person named, in one short spoken line that answers the words and does what the brackets say. Add no facts.
  examples:
    - {who: "Tom: gruff, tired. Cold.", hears: can i borrow your ladder, does: Refuse., says: "You can't, so stop asking."}
    - {who: "Ann: chatty, kind. Warm.", hears: "who won the cup last year?", does: Say you do not know., says: "I haven't the faintest idea about the cup."}
    - {who: "Joe: proud, formal. Civil.", hears: that speech was really something, does: Take the compliment., says: "How good of you to notice my speech."}
    - {who: "Sue: sharp, sly. Wary.", hears: youre a useless old bat, does: Be offended., says: "Don't you dare call me useless."}

  # A line must have one of the cues that its stance `needs` near its start, and none of its
  # `never`. Cues are written as in hearing.yaml. A slow model has no time for a second try, so it
  # is made to begin with one of the `opens`.
  stances:
    refusing:
      opens: ["I don't want", "I won't", "I'd rather not", "I'm not going to", "No, I don't", "I don't need"]
      needs: &noes ["no", not, never, nothing, none, enough, stop, away, alone, leave, "off", out, keep, save your, spare me, against, doubt, refuse*, disagree*, hardly, unconvinc*]
      never: &ayes [^yes, ^sure, ^of course, ^certainly, ^okay, ^all right, ^alright, ^fine, ^very well, ^absolutely, ^indeed, i agree, i accept, you are right, good point, good idea, fair point, have a point, gladly, happy to, glad, love to, be happy, would love, go ahead, why not, no problem, not a problem, no worries, not mind, do not worry, forgive you, i believe you, i trust you, welcome, count on, i will help, i will do, i will try, i will take, i will consider, i will think, not sorry, i apologi*, not wait, not agree more, no doubt, you can help, need your help, could use]
    rebuffing:
      opens: ["I don't want to talk", "I don't want to hear", "I'm not in the mood", "I don't care", "Leave me alone", "I have nothing to say"]
      needs: *noes
      never: *ayes
    disagreeing:
      opens: ["I don't think", "I doubt", "I'm not convinced", "I don't see", "I don't believe", "I can't agree"]
      needs: *noes
      never: *ayes
    agreeing:
      opens: ["You're right", "I agree", "That's a good", "That's a fair", "I suppose", "Yes, I think", "You have a point"]
      needs: &assent [thank*, kind, good, glad, appreciat*, "yes", right, fair, true, agree*, point, well, fine, okay, alright, welcome, pleasure, forgiv*, forgot*, accept*, nice, lovely, sweet, happy, help*, better, sense, trust, count, hold you, flatter*, do my best, i try, no harm, no trouble, no problem, not mention, worry, sure, suppose, admit, indeed, means a lot, grateful, pleased, proud, like, love, support, in favo*, for it, believe]
      never: &dissent [^no, ^never, ^nonsense, i refuse, i disagree, not agree, not accept, not forgive, not believe, not trust, not need, not want, not care, not convinced, not think, not sure, not know, not see, not like, not your, not be so, do not you, how dare, go away, leave me, but, however, against, you are wrong, no need for, can manage, myself]
    conceding:
      opens: ["That's hard to hear", "I suppose I deserve", "You may have a point", "I'll think about", "I take your point"]
      needs: [hard to hear, deserve, point, think about, fair, right, true, admit, suppose, consider]
      never: [^no, ^never, ^nonsense, how dare, you are wrong, go away, i did, i took, i stole, i was, it was, because, i confess, i lied]
    grateful:
      opens: ["Thank you for", "That's kind of you", "I'm glad you", "I appreciate", "How good of you to", "It's good to hear"]
      needs: *assent
      never: *dissent
    welcoming:
      opens: ["You're welcome", "I'm glad", "It was my pleasure", "I was happy to"]
      needs: *assent
      never: *dissent
    trusting:
      opens: ["I'll hold you to", "I'm counting on you", "I trust you", "I'm glad to hear"]
      needs: *assent
      never: *dissent
    forgiving:
      opens: ["I forgive you", "I accept your", "Thank you for saying", "It's all right", "I appreciate your"]
      needs: [forgiv*, forget, forgot*, accept*, thank*, appreciat*, fine, right, okay, alright, no harm, no hard, worry, understand, happen*, past, behind us, bridge, move on, glad, good, mistakes, again, fresh, all is well]
      never: [^never, not forgive, not accept, not forget, not care, not enough, not good, how dare, go away, leave me, too late, but, sorry, i apologi*, forgive me, my fault, my mistake, i was, i did, i should]
    offended:
      opens: ["How dare you", "Don't you", "I won't stand for", "You have no right to", "Who are you to", "I'm not"]
      needs: ["no", not, never, nothing, dare*, rude, cruel, unkind, hurt*, insult*, offen*, enough, stop, watch, mind your, careful, who are you, who do you, call me, calling me, excuse me, pardon, nonsense, rubbish, ridiculous, absurd, outrag*, wrong, unfair, uncalled, away, out, alone, remember, regret, nerve, cheek, lie, liar, take that back, one to talk]
      never: [^yes, thank*, i agree, i admit, you are right, good point, fair point, have a point, sorry, i apologi*, my fault, forgive me, glad, happy to, appreciat*, not mean, not offended, not be offended, no offen*, no problem, not worry, i did it, i took, i stole, i confess, it was me]
    unknowing:
      opens: ["I don't know", "I have no idea", "I couldn't tell you", "I know nothing about"]
      needs: [not know, no idea, not sure, no clue, not a clue, not got a clue, faintest, foggiest, slightest, not say, not tell, not heard, never heard, know nothing, not recall, not remember, not familiar, not aware, not understand, not follow, beats me, search me, nothing to me, not the one, wrong person, not certain, not mean, not thought, never thought, no notion]
      never: [^yes, ^of course, but, though, although, however, except, because, i think, i believe, i heard, probably, maybe, perhaps, might, i do know]
    demurring:
      opens: ["There's no need to", "You don't have to", "You needn't", "You have nothing to"]
      needs: ["no", not, nothing, what for, for what, whatever for, what are you, what do you, what have i, what did i, why, fine, all right, alright, okay]
      never: [thank you for, could help, you are welcome, my pleasure, forgive you, accepted, i needed, feel better, i am upset, i am sad, not fine, not okay, not all right, i apologi*, i am sorry, go away]
    chatting:
      never: [i will, i shall, i promise, let us, let me, we will, we should, you should, as you wish, go away, leave me]

  # What no line may hold, whatever its stance, unless the model was told it.
  breaks_fiction: [ai, a i, artificial, language model, model, assistant, chatbot, bot, robot, computer, program*, software, roleplay*, role play*, prompt*, instruction*, in character, a character, the player, the user, this story, this game, fiction*, simulat*, virtual, assist you, can i help, may i help, here to help, access to, information, let me know, feel free, the brackets, my training]
  claims: [yesterday, tomorrow, last night, last week, last month, last year, last time, next week, the other day, this morning i, ago, used to, remember when, when i was, told me, i saw, i heard, i hear, i found, i bought, i sold, i made, i went, i met, i had a, i have a, i have got a, i have been, i have just, i just got, i was just, i am working on, there is a, there was a, we have, we had, we agreed, we decided, we voted, we are all, all agree*, signed, it is settled, it is done, here you go, here you are, here is, take this, i will give, i will pay, i will sign, i will vote, i will show, i will get, i will bring, i will fetch, i will tell, i will make, i will call, follow me, come with me, you both, both of you, you all, you two, young man, young lady, sir, madam, ma am, my boy, lad, my son, dollar*, pound*, euro*, cent, cents, hundred*, thousand*, million*, dozen*, three, five, six, seven, eight, nine, ten, twenty, thirty, forty, fifty]

  # After "the", "a", "my" and the like, any other noun must come from the speaker's own world.
  abstractions: >-
    accusation advice affair age air answer apology appreciation argument assistance attempt
    attention attitude behavior behaviour being benefit best bit blame bother break breath burden
    business care case chance change charm chat cheek choice claim clue comfort comment company
    compliment concern conclusion condolence confidence conscience consideration contrary
    conversation cost course courtesy credit criticism curiosity day deal dear decision detail
    difference dignity direction discussion distance doubt duty ear edge effort encouragement end
    energy error evening example excuse experience explanation eye face fact faith fault favor
    favour fear feedback feeling few first flattery fool foot forgiveness friend friendship fun fuss
    future generosity gesture goal good grace gratitude grudge guess habit hand hard harm head health
    heart help honesty honor honour hope humor humour hurry idea idiot impression input insight
    insolence insult intention interest issue job joke joy delight judgement judgment kind kindness knowledge
    last laugh least lesson liar lie life line little look loss lot love loyalty luck manner matter
    meaning memory mess mind minute mistake moment mood morning afternoon mouth name nature need nerve
    news night nonsense nose note notion nuisance observation offence offense offer one opinion
    option other own pain pardon part past patience peace person perspective pity place plan
    pleasure point position praise presence pride problem promise proof proposal question reason
    recognition regret relief remark reputation request respect responsibility rest right risk sake
    same say second sense sentiment service shame shoulder side sight silence situation skill sleep
    smile solution sort sound spirit start stranger subject success suggestion support surprise
    sympathy talent talk task taste temper thank thing thought time tone tongue topic touch trouble
    trust truth try turn type understanding use value view visit voice waste way weather while
    wish word work world worry worst wrong
  qualities: >-
    awful bad best better big bold brilliant busy certain cheap clear clever cold complete cruel dear
    decent different dreadful dull empty entire excellent faintest fair false fine foggiest foolish
    fresh full generous gentle good grand great happy hard harsh heavy high honest horrible huge
    idle important interesting kind little long lovely more most much nasty new next nice odd old
    only own perfect pleasant poor pretty proper quick quiet rare rather real right rough rude sad
    serious sharp silly simple sincere single slightest small solid sound strange strong stupid such
    sweet terrible thoughtful tough true unkind usual valid very warm weak whole wise wonderful worse wrong
