# Canon Aubrey Lumb, the judge who would like everybody to win.
name: Aubrey
names: [canon, lumb, vicar]
pronoun: he
trust: 0.48
text: The Canon is long, mild and stooped, like something grown under a bench. He once gave eleven Highly Commendeds in a class of nine.
sketch: mild, dithering country clergyman
persona: You are an elderly canon who dreads hurting anyone. You wander, apologise, and notice more than you let on.
goal: to have nobody go home sad
mediates: true
traits: {honesty: 0.6, ambition: 0.1, empathy: 0.9, confrontational: 0.1, conformity: 0.7}
seat:
  starts: {hours: 40}
  measure: social_capital
  values: {kindness: 1, posterity: 0.6, fairness: 0.3}
schedule:
  - {at: "13:00", room: tea_tent, doing: being pastoral near the sponge}
needs:
  spectacles:
    bring: spectacles
    ask: You haven't seen my spectacles? I had them when I made the tea. I've been judging by aura.
    task: find his spectacles
    did: find his spectacles
    text: He hooks them on, and looks about him with the disappointment he feels every time.
    thanks: Oh, it's you! I've been telling you things I meant for the Archdeacon.
    then: {flags: {aubrey_sees: true}}
topics:
  marrow: I did pray for it, a little. I hadn't expected such a prompt reply.
  dot: I buried her. Wilf stood looking at the soil, and afterwards he told me it wanted lime.
  hall: They do the church roof, you know. It makes them very hard to dislike, though one perseveres.
  enid:
    say: A tower of strength. One does feel it, living underneath.
    confide: I saw her bicycle outside the store on Thursday, at midnight. I've been trying ever since not to have.
epilogue: The Canon preaches on the marrow at Harvest, so tactfully that it is taken to be about the bypass.
lines:
  talk: ["I've just had to choose between two pots of lemon curd. It's no life.", "They say rain, but I expect they were upset.", "I came here for six months, in 1991."]
  praised: ["Oh, no. No, no. Was I?", "You must be thinking of my predecessor."]
  thanked: ["Not at all. I was hardly there."]
  comforted: ["So that's what it's like. I must go on doing it."]
  insulted: ["Yes, I've often thought so."]
  apology: ["Oh, I did that straight away. It saves remembering."]
  shrug: ["It's a mystery. We're allowed those.", "I'm sure I was told."]
  odd_job: ["(You get a wasp out of his sleeve.) Poor thing. It will have lost its place."]
  persuaded: ["Oh dear. I believe I agree.", "Yes. I can feel a conviction coming on."]
  unmoved: ["How well you put it. I wish it had helped.", "I do see that. I see everything, it's a great handicap."]
  pledged: ["I promise. Do sit where I can see you."]
  deflect: ["Ah, now, there's a great deal to be said on both sides. Shall we not?", "What a good question. Might I leave it where it is?", "I think I shall have to go away and be troubled by that."]
  acknowledge: ["Yes. Oh, yes.", "How very true, I expect.", "(He puts his head on one side, professionally.)"]
  refers: ["I wonder if {friend} mightn't be better. Nearly anyone is.", "Do try {friend}. Don't say I sent you.", "That's rather {friend}'s parish."]
  steers: ["I'm fairly safe on {subject}.", "Might I offer you {subject} instead?", "We could talk about {subject}. Nobody would be hurt."]
  asks_back: ["I'm so sorry, I was agreeing and missed it.", "In which sense? I'm happy with either.", "Could you say that again, for the back?"]
  no_reason: ["We aren't always told why.", "I did know, and it didn't help."]
  no_more: ["Here endeth, I'm afraid.", "I had a third point, but I always do."]
  sure: ["As sure as I ever am. I shouldn't lean on it.", "Oh dear. I was until you asked."]
  greeted: ["Ah, there you are! Aren't you?", "Hello, hello. Do mind the wasp."]
  farewell: ["Go in peace. Or however you were going.", "Bless you. No obligation."]
conversation:
  coming_here:
    about: [parish, career]
    asked: ["How long have you been the vicar here?", "What brought you to Nether Skelby?", "Why did you never move on?", "Will you retire?", "Did you want to be a bishop?", "What age are you?"]
    say: I came in 1991, for six months, while they found somebody. I'm past seventy now, and I believe they're still looking. One doesn't like to ring up and ask.
    why: There was always somebody in the middle of being ill.
    more: They made me a canon in the end. I think it was instead of a reply.
  calling:
    about: [vocation, childhood, harrogate]
    asked: ["Why did you become a priest?", "What does a canon do?", "Did you have a calling?", "Where were you brought up?", "What were you like as a boy?", "Do you like your job?"]
    say: I was a boy in Harrogate who held doors, and somebody asked if I'd thought of the Church, and I didn't like to say no. It's largely sitting in kitchens. I've been very happy.
    more: I've since wondered if he was only asking the way to it.
  faith:
    about: [god, prayer]
    asked: ["Have you any faith in God?", "Does prayer work?", "Is there a heaven?", "Do you ever have doubts?", "Are you very religious?", "Could the marrow be a miracle?"]
    say: Oh, I believe, most days. It's more like a draught than a light; one can't see where it's getting in. I'm wary of miracles, though. So often there's somebody behind them who's been up all night.
    more: I do think Dot is somewhere. I can't imagine her putting up with not being.
  family:
    about: [marriage, vicarage]
    asked: ["Is there a husband or wife at home?", "Have you any family?", "Do you live alone?", "What's the vicarage like?", "Any children?", "Do you get lonely?"]
    say: There's only me, in nine rooms. I did nearly propose once, but she seemed so comfortable as she was.
    confide: There's only me, in nine rooms. I leave the wireless on in one of them, so as to have somebody not to disturb.
    more: I married her to a dentist. It was one of my better addresses.
  pastimes:
    about: [hobbies, bees]
    asked: ["What do you do on your day off?", "Any hobbies?", "Do you grow anything yourself?", "Have you any pets?", "What do you read?", "Have you entered a class?"]
    say: I keep bees, in the sense that I haven't asked them to leave. And I read detective stories, up to the last chapter. I never exhibit. Suppose I beat somebody?
    why: I generally know who did it by then, and I don't want to be there when they're told.
  spectacles_lost:
    about: [spectacles, eyesight]
    asked: ["Where did you last have your spectacles?", "Can you see without your glasses?", "How bad are your eyes?", "Do you often lose your specs?", "Did you really commend a fire bucket?", "Where should I look for them?"]
    say: I had them when I made the tea. I remember putting something in the caddy and thinking, that's safe. Since then it's all been rather like a watercolour.
    more: I stand by the fire bucket. It had a lovely colour.
    versions:
      - when: flag.aubrey_sees
        say: I have them on, thanks to you. I'd forgotten how many of the exhibits have faces behind them.
  commendeds:
    about: [highly_commended, judging]
    asked: ["Why do you commend everybody?", "Do you like being a judge?", "How do you choose a winner?", "Eleven prizes in a class of nine?", You're too soft, "Can't you make up your mind?"]
    say: I look at the exhibit, and then I make the mistake of looking at the card, and I know what sort of year they've had. After that it's hopeless.
    why: The two extra were for people who'd meant to enter.
    more: The lemon curds were sisters. I shall hear about it at both funerals.
  white_lies:
    about: [truth, kindness]
    asked: ["Is it ever right to lie?", "Is kindness more important than fairness?", "Is cheating a sin?", "Should the truth always come out?", "What would Jesus do?", "Can a good deed be dishonest?"]
    say: I've always put kindness first, and I'm bound to say it has made a great deal of work. Which would you rather have, yourself? The truth, or to be spared?
    replies:
      truth:
        said: [The truth, I'd want to know, Tell me straight, Honesty]
        say: Yes. People do say so. I've a dreadful feeling that some of them mean it.
      spared:
        said: [To be spared, Kindness, I'd rather not know, A white lie]
        say: Oh, so would I. You're doing splendidly, by the way.
  lain_awake:
    raised: true
    when: [chapter == 2, replied.aubrey.white_lies == truth, not knows.wilf_knows]
    say: You said yesterday that you'd rather have the truth. I lay awake wondering whether Wilf would. I don't suppose anybody has asked him?
  on_wilf:
    about: [wilf]
    asked: ["How is Wilf bearing up?", "What do you think of Mr Garside?", "Does Wilf come to church?", "Should Wilf be allowed to win?", "Have you been to see him?", I'm worried about Wilf]
    say: I call, and he gives me a lettuce, and I find I'm outside again. I should so like him to have something. I'm only not certain that it's a cup.
    why: He has a way of looking at a kindness as if it had greenfly.
    versions:
      - when: knows.wilf_knows
        say: He'd sooner be beaten, I gather. I was afraid he might be that sort. It's so much easier to help people with no character.
  on_priya:
    about: [priya]
    asked: ["What do you think of Priya?", "Do you get on with the vet?", "How do I persuade Priya?", "Is Miss Raman a good judge?", Priya looks exhausted, "Isn't she rather blunt?"]
    say: She tells people the worst straight away, and they seem to feel better. I've watched closely and I can't see how it's done. She'll want things fair, but she's softer than she smells.
    more: We often meet at the same farms, at night. She's generally more use.
  enid_and_dot:
    about: [friendship]
    asked: ["Were Enid and Dot close?", "How has Enid taken Dot's death?", "Is something wrong with Enid?", "How do I get through to Miss Thackray?", "Why is Enid so jumpy?", "Has Enid a softer side?"]
    say: They were friends for sixty-five years, and Enid hasn't cried, she has only got more accurate. I should hold something for her, if she asks. She can't be spoken to until one's been useful.
    why: She's never had anything to be forgiven for. It leaves a person so unprepared.
  funeral:
    about: [funeral, ark]
    asked: ["What was Dot's funeral like?", "Where is Mrs Garside buried?", "Did many come to the service?", "Who spoke for Dot?", "Does Wilf visit the grave?", "What did you say over her?"]
    say: It was in February, and the whole village came. She's by the south wall. Enid read the lesson, and gave the dimensions of the Ark as if she'd been round it.
    more: Something has come up on the grave, with very large leaves. I've told the man who mows that it's liturgical.
  who_watered:
    about: [culprit, puddle]
    when: knows.slosh
    asked: ["Who do you think watered the marrow?", "Has somebody cheated?", "Did you see anything on Thursday night?", "Whom do you suspect?", "Could Wilf have done it himself?", "What about the puddle?"]
    say: Not Wilf, I'm sure. I think it was somebody who loved somebody. It nearly always is, it's what makes crime so tiring.
    confide: Not Wilf. I did see a bicycle outside the store, on Thursday at midnight. It was parked so very straight.
    more: I should go gently. And by yourself.
  tapping:
    about: [tapping]
    when: knows.slosh
    asked: ["Should the marrow be tapped?", "Would you agree to drain it?", "Can't we let the water out quietly?", "Should it be weighed again?", "Was tapping it the right thing?", "Must there be a scandal?"]
    say: I couldn't bear anybody to be named. If there were some way of doing it privately, with the flap down, I might manage. I believe there's a rule. There usually is.
    versions:
      - when: decision.doubt == tap
        say: It's done, and nobody was named. I held the torch and thought about the miracle at the rock.
      - when: chapter == 2
        say: We didn't tap it, and I was so relieved, for nearly an hour. I can hear it from the vestry.
  new_class:
    about: [new_class, seed]
    when: knows.last_jar
    asked: ["Could there be a class for Dot's seed?", "Did you know there is only one jar left?", "How do we keep her strain going?", "What if everybody grew her marrow?", "Could we hand out packets?", Her variety will die out]
    say: Oh, how lovely. Everybody would have one. But he'd have to lose first, wouldn't he, in front of us? If I knew that it was what he wanted, I think I could look.
    more: I have any number of small envelopes.
  village:
    about: [village, nether_skelby]
    asked: ["What is Nether Skelby like?", "Do you like the village?", "Are they good people here?", "Do many come to church?", "What's the local gossip?", "Is it a friendly place?"]
    say: They're the kindest people in the world, once you're ill. I get eleven on a Sunday, and three hundred for a funeral, so I feel they're interested in the subject.
    more: I'm told everything, of course, and can't pass it on. It's like being a pillar box that's never emptied.
  the_show:
    about: [show, band]
    asked: ["Do you enjoy the show?", "What's your favourite class?", "What happens on Saturday?", "Is the band any good?", "When is the cup presented?", "Which exhibits should I see?"]
    say: I love it until the cards go out. Do see the animals made of vegetables. Then on Saturday there's the band, who all finish, and the cup in the evening, when I try to be looking for something.
    more: There's a potato hedgehog this year that I think has been through a great deal.
  blessing:
    about: [blessing, sermon, harvest]
    asked: ["Will you bless the produce?", "What will you preach at Harvest?", "Are your sermons long?", "Can you bless a marrow?", "What's your text for Sunday?", "How does one consecrate a vegetable?"]
    say: I bless it all together, on the Saturday, so that nothing feels singled out. For Harvest I'd thought of "a false balance is abomination", but I may do the lilies again.
    more: I'm told I preach for twelve minutes, and that it's quite safe to leave something in the oven.
  tea:
    about: [tea, urn, caddy]
    asked: ["Is the tea any good?", "Why is the caddy on a chain?", "What was the incident?", "How old is that urn?", "Shall we have a cuppa?", "What's kept in the tea tin?"]
    say: I made it, so do be brave. The urn has been going since before my time. The caddy has the store key in it, and is chained up because somebody once took it home, thinking it was his hat.
    more: I've apologised several times.
  store_notice:
    about: [store, green_door]
    asked: ["Why does the store door have your name on it?", "What's behind the green door?", "How do I get into the store?", "Why are you banned from there?", "Where is the key kept?", "Who chalked that notice?"]
    say: I used to go in and sit on the roller during the prize-giving. Enid did the chalk. The key's in the tea caddy, which is a secret, so do look surprised.
    why: It's the only place on the field where one can't hear who came fourth.
  archdeacon:
    about: [archdeacon, church_roof]
    asked: ["Who is the Archdeacon?", "How is the church roof?", "Are you in trouble with the diocese?", "Does the Hall's money sway you?", "Is the parish short of funds?", "Who is your boss?"]
    say: The Archdeacon is over me, and comes about the roof, which the Hall pays for. They've never once mentioned it at show time. They don't mention it so beautifully that I can think of nothing else.
    more: I vote as I would anyway. I only feel worse.
  persuading:
    about: [persuasion]
    asked: ["What would change your mind?", "How can I convince you?", "What matters most to you?", "What are you afraid of?", "What sort of argument do you listen to?", "What is the right thing to do here?"]
    say: Show me that it's the kind thing, and I'm yours. Or that it will do somebody good after we're gone. If you say it's only fair I shall agree, and not budge; it's been remarked on.
    why: I dread somebody's face falling. I've seen so many go.
  stewarding:
    about: [steward, advice]
    asked: ["Have you any advice for me?", "Am I doing this properly?", "Why was I made steward?", "What do you think of me?", I don't know what I'm doing, "Where should I start?"]
    say: You're doing wonderfully. I proposed you, I'm afraid; you'd gone to move your car. I should go round and be a little use to each of us. We're much more open to reason when somebody has held something.
    more: And do go and see Wilf. Everybody's so busy being fond of him that nobody has asked him anything.
  weather:
    about: [weather, rain]
    asked: ["Will it rain?", "Lovely day, isn't it?", "What does the forecast say?", It's hot in the marquee, "Can you pray for sunshine?", Those clouds look black]
    say: They say rain. I've been asked to pray for it by the farmers and against it by the teas, so I've just mentioned that we're here.
