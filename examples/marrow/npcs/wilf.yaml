# Wilf Garside, who grew the marrow and has no vote.
name: Wilf
names: [garside, mr garside]
pronoun: he
trust: 0.4
text: Eighty-four, in a collar and tie, with string round his knees. He has the stillness of a man used to watching things get bigger.
sketch: terse, widowed Yorkshire gardener
persona: You are a widower who grows your late wife's marrows. You use few words, and cannot stand pity.
schedule:
  - {at: "13:00", room: allotment, doing: weeding where there are no weeds, firm: true}
needs:
  flask:
    ask: There's two cups in this flask. I can't get the knack of making less.
    task: have a cup of tea from his flask
    did: share his flask
    text: You stand by the second deckchair until he says, "Well, it's not a shrine." The tea has somebody else's sugar in it.
    thanks: Aye, well. That's that drunk.
topics:
  marrow:
    say: >-
      Fifty-five pound, that marrow. I've had my arms round it every night since June. Somebody's been
      sorry for me, and I'd sooner be beat. I only wanted folk to see what she'd bred.
    then: {learn: [wilf_knows]}
  dot:
    say: She did the breeding. Went round at dawn with a paintbrush, marrying them. I only carried.
    confide: I tell the marrow what's been on the news. It's not the same. It doesn't interrupt.
  hall: Good grower, Pell. It's easy, with a boiler.
  jar: That's the lot. It'll keep five year, and I doubt I shall.
lines:
  talk: ["Wants rain.", "Slugs have had a good year. I'm glad somebody has.", "You're stood on a radish."]
  praised: ["It's mostly muck.", "Give over."]
  thanked: ["Aye."]
  comforted: ["I've had eleven casseroles. But go on."]
  insulted: ["I've had blight. You'll have to do better than that."]
  apology: ["It'll rot down."]
  shrug: ["Dot would've known.", "Can you grow it? Well, then."]
  odd_job: ["(You carry the can.) Not on the leaves. Would you like it in your ear?"]
  deflect: ["Happen.", "That's as may be.", "I'll leave that in the ground."]
  acknowledge: ["Aye.", "Well.", "(He moves a stone an inch with his boot.)"]
  refers: ["Ask {friend}.", "That's {friend}'s row, not mine.", "{friend} likes talking."]
  steers: ["You can ask about {subject}.", "There's {subject}, if you must have something.", "I'll do {subject}. Briefly."]
  asks_back: ["You what?", "Say it plain.", "Which?"]
  no_reason: ["Because it is.", "Never asked it."]
  no_more: ["That's the lot.", "I've said more than I did all August."]
  sure: ["I said, didn't I?", "I don't say things for the exercise."]
  greeted: ["Now then.", "Steward."]
  farewell: ["Mind the radish.", "Shut the gate."]
conversation:
  age:
    about: [age, health]
    asked: ["What age are you?", "How's your health?", "Are you keeping well?", "Isn't this heavy work at your age?", "Have you seen a doctor?", "How's your back?"]
    say: Eighty-four. Everything works, only not on the same day.
    more: Doctor says take it easy. I've seen his beans.
  work:
    about: [work, railway]
    asked: ["What did you do for a living?", "What was your job?", "Have you always been a gardener?", "When did you retire?", "Do you have a pension?", "What was your trade?"]
    say: Railway. Forty year, signal box. Pension does me.
    why: It were quiet, and you could keep tomatoes in it.
    more: They shut the line a fortnight before anybody told me. Best crop I had.
  childhood:
    about: [childhood, village, filey]
    asked: ["Have you always lived in Nether Skelby?", "Were you born round here?", "What's the village like?", "Have you ever travelled?", "What were you like as a lad?", "Do you take holidays?"]
    say: Born here. It's all right. Clay, mostly. Went to Filey once.
    why: You can't go away in summer, and there's no point in winter.
    more: Sandy. You'd get carrots.
  courting:
    about: [courting, marriage]
    asked: ["How did you meet Dot?", "How long were you married?", "How did you propose?", "Was it a happy marriage?", Tell me about your wedding, "Did you love her?"]
    say: She leaned over that fence and said I'd planted them too close. I had. Forty-six year, we were wed.
    confide: She leaned over that fence and said I'd planted them too close. Forty-six year, we were wed. I never got used to it. I'd see her coming down the path and think, that's for me.
    more: I never asked her. She said we might as well share a shed.
    leads_to: [missing_her]
  missing_her:
    about: [grief]
    asked: ["Do you miss her?", I'm sorry about your wife, "Are you lonely?", "How are you managing on your own?", "Is it hard without Dot?", "Have you anyone to talk to?"]
    say: I manage.
    confide: It's worst when summat comes up. I turn round to say.
    more: Don't put your head on one side. Canon does that.
  her_death:
    about: [february]
    asked: ["When did Dot die?", "What illness took her?", "Were you with her at the end?", "What were her last words?", "Was she ill long?", "Do you visit the grave?"]
    say: February. Hospital. It weren't long. I go up Sundays.
    confide: February. I were there. She said not to sow before May, and I said I never do, and she said I did once. That were it.
    more: I waited till May.
  children:
    about: [children, family]
    asked: ["Have you any children?", "Is there any family?", "Who will you leave things to?", "Any grandchildren?", "Does anybody look in on you?", "Have you relations nearby?"]
    say: None. It didn't take. There's me and the cat.
    more: She said we'd have only overwatered them.
  growing:
    about: [growing, muck]
    asked: ["How do you grow a giant marrow?", "What's your secret?", "What do you feed it?", "Any gardening tips?", "Why the eiderdown?", "How much watering does it take?"]
    say: Muck. One fruit to a plant. Water at the root, eiderdown on cold nights. Then stop there.
    why: They know if you go home.
    more: It's nine parts seed. Rest is sitting.
    leads_to: [strain]
  strain:
    about: [strain, kink]
    asked: ["How did Dot breed the strain?", "Why is there a kink at the stalk?", "What's special about her variety?", "What was the paintbrush for?", "Where did the seed come from?", "Has the breed got a name?"]
    say: Forty year, picking the best and crossing it, with a paintbrush. Kink came in the third year and she kept it. It's not got a name. It's just hers.
    why: Said it looked as if it were about to ask summat.
    more: No heat, and it'll get within three pound of a boiler. That's breeding.
  seconds:
    about: [second_place]
    asked: ["Do you mind always coming second?", "Why do you keep entering?", "Thirty-one years without a win?", "Doesn't losing hurt?", "What's the closest you've come?", "Are you bitter?"]
    say: Thirty-one times. It were lighter. There's nowt to mind.
    why: Second's on the same trestle. Folk have to walk past it.
    more: She kept the cards. They're stopping a draught.
  winning:
    about: [cup, winning]
    asked: ["Do you want the cup?", "Would you like to win?", "What would first prize mean to you?", "What are you hoping for this weekend?", "What should the judges do?", "Will you come to the presentation?"]
    say: I'd take it if it were mine. It's not the cup I come for. Ask me about the marrow, if you want it straight.
    versions:
      - when: knows.wilf_knows
        say: Not that road. Give it to the Hall, they've a shelf. I'd like hers to be grown, that's all.
        why: You can't sow a cup.
  who_watered:
    about: [culprit]
    when: knows.slosh or knows.wilf_knows
    asked: ["Who do you think watered it?", "Did you cheat?", "Did you put the water in?", "Are you angry with whoever did it?", "Do you want the culprit named?", "Whom do you suspect?"]
    say: It weren't me. I've a notion who, and I'll keep it. They meant well. It's a terrible thing, that.
    how: Hole were dead centre.
    more: I'd not have them shown up. They've lost her and all.
  on_enid:
    about: [enid]
    asked: ["What do you think of Enid?", "Do you get on with Miss Thackray?", "Was Enid close to Dot?", "Does Enid visit you?", "Has Enid been fair to you?", "Do you resent her weighing?"]
    say: She had Dot before I did. Read me out second every year and never once softened it. I've always thought a lot of her for that.
    more: She's not been down since February. Gets as far as the gate and oils it.
  on_aubrey:
    about: [aubrey]
    asked: ["What do you think of the Canon?", "Are you a churchgoer?", "Does the vicar call on you?", "Have you any faith in God?", "Is Aubrey a good man?", "Are you religious?"]
    say: He's all right. Comes and stands. I give him a lettuce so he can go. I'm not church, but summat makes them come up.
    more: He did her nicely. Didn't go on.
  on_priya:
    about: [priya]
    asked: ["What do you think of Priya?", "Is the vet any good?", "Do you trust the new judge?", "Do you like Miss Raman?", "Does Priya know her vegetables?", "Is the young lass fair?"]
    say: Knows nowt about veg. Says so. She'll do.
    more: Thinks I don't know it's me she's looking at.
  cat:
    about: [cat]
    asked: ["How is Dot's cat?", "Why do you take it to the vet every week?", "Have you any pets?", "What's the cat called?", "Is your moggy poorly?", "Do you like animals?"]
    say: He's called Cat. Hers. He sits looking at the door, so I have him seen to.
    why: There must be summat they can give you for it.
  boiler:
    about: [boiler, rivalry]
    asked: ["Is it fair that the Hall has a boiler?", "Do you hate your rival?", "Would you like a heated greenhouse?", "What do you make of their entry?", "Are you and Pell on speaking terms?", "Could you beat them with heat?"]
    say: It's in the rules. Pell's all right; we nod. His is a good marrow. It's just never been out.
    more: He asked her for seed once. She said when he'd turned the boiler off.
  shed:
    about: [shed, allotment]
    asked: ["Did you build the shed?", "How long have you had the allotment?", "Why is it made of doors?", "What else do you grow?", "What's the hollow in the straw?", "Why the bottles along the path?"]
    say: Had this plot sixty year. Shed's doors, from when they pulled down the railway cottages. Rest is beans, radish, and where the marrow were.
    more: Fourteen were ours. I still wipe my feet.
  deckchair:
    about: [deckchairs]
    asked: ["Why are there two deckchairs?", "May I sit down?", "Whose is the other chair?", "Do you sit out here at night?", "Mind if I join you?", "Is that seat Dot's?"]
    say: One's hers. It wants airing. Sit in it if you like, it's only canvas.
    why: Looks daft with one.
  casseroles:
    about: [casseroles, pity]
    asked: ["Are you eating properly?", "Who brings the casseroles?", "Have the neighbours been kind?", "Can you cook?", "Why do you hate being pitied?", Everybody feels for you]
    say: Eleven casseroles. I can cook. They leave them on the step and creep off, like I were a hedgehog.
    why: Once they're sorry for you, they stop telling you when you're wrong.
    more: Nobody's said a word against my onions since February. They're shocking.
  giving_up:
    about: [next_year, canes]
    asked: ["Will you grow another next year?", "Are you giving up the allotment?", "Why are you getting rid of your tools?", "What are your plans?", "Is this your last show?", "Who gets your canes?"]
    say: We'll see Saturday out first.
    versions:
      - when: chapter == 2
        say: I'm done. Canes are going, and the hoe. I can grow it, but I can't breed it, and it wants somebody who'll be here.
        why: It'll go back to being a marrow, else.
        more: There's a jar on the path. You can look. Don't shake it.
  sharing_seed:
    about: [new_class, seed]
    when: knows.last_jar
    asked: ["Would you share Dot's seed?", "What if the whole village grew it?", "How about a class in her name?", "Could I have a few to sow?", "Would you judge her marrows?", "Shall we hand out packets?"]
    say: (He looks at the jar for some time.) They'd plant them too close. Somebody'd have to go round and tell them.
    more: I'm not saying no. It's for the judges.
    really: I've said. Don't make a meal of it.
  string_knees:
    about: [string, tie]
    asked: ["Why the string round your knees?", "Do you always garden in a tie?", You look very smart, "What's the twine on your trousers for?", "Is that your best collar?", "Why so dressed up?"]
    say: Tie's for the show. String's for rats.
    why: You only need it to happen once.
  stewarding:
    about: [steward]
    asked: ["What do you think of me?", "Have you any advice for a steward?", "Am I in your way?", "Do you mind me asking questions?", "Am I doing this properly?", "Could I learn to grow things?"]
    say: You've come down, any road. Most just look over the hedge. Do you grow owt?
    replies:
      "yes":
        said: [A few tomatoes, I have a garden, A bit]
        say: Too close together, I expect.
      "no":
        said: [Nothing, I kill everything, I haven't got a garden]
        say: No bad habits, then.
  pot_for_you:
    raised: true
    when: [chapter == 2, replied.wilf.stewarding == no]
    say: You said you grew nowt. Start with radish. Three week, and if it fails you've only lost a radish.
