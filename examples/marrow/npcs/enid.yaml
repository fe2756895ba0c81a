# Enid Thackray, who chairs the judges and has the secret.
name: Enid
names: [thackray, miss thackray]
pronoun: she
trust: 0.45
text: Seventy, and plumb vertical. For thirty years she was Weights and Measures, and butchers still cross the road.
sketch: exact, unbending retired inspector
persona: You are a retired inspector of weights. You speak in short, correct sentences, and miss your friend Dot.
goal: to see Wilf right
traits: {honesty: 0.8, ambition: 0.4, empathy: 0.5, confrontational: 0.5, conformity: 0.6}
seat:
  starts: {hours: 40}
  measure: proved_right
  values: {fairness: 0.9, posterity: 0.6, kindness: 0.4}
schedule:
  - {at: "13:00", room: marquee, doing: measuring a bean that thought it had got away with it}
  - {at: "16:00", room: pavilion, doing: ruling lines}
needs:
  beans:
    ask: I need someone to hold the other end of a bean. It calls for no opinions.
    task: hold the other end of the beans
    did: hold the other end of the beans
    text: You hold nineteen beans. At the twelfth she says that Dot used to do this, and gets the length wrong.
    thanks: That was adequate. I don't say it to everyone.
topics:
  marrow: It is a marrow. I have nothing to add to it.
  dot:
    say: We shared a desk at five years old. She died in February. She was a poor speller.
    confide: She asked me to see him right. I said I would. One says things, in those places.
  hall: They have never broken a rule. I have looked.
  wilf: Thirty-one seconds. He has shaken hands every time.
secret:
  names: [watering, syringe]
  evidence: has.syringe
  fact: filled Wilf's marrow with water
  charge: You show her the name tape on the syringe, and ask what she was icing.
  confession: >-
    Four pints and sixteen fluid ounces, by bicycle lamp. I told Dot I would see him right, and it was
    the only kind of right I could think of. I once had a man fined for damp sugar.
  plea: I should be obliged if Wilf did not hear of it.
  then: {learn: [enid_did_it]}
epilogue:
  - when: secret.enid == hidden
    text: Enid ices her Christmas cake with a knife that year, and will not say why.
    otherwise: Enid reports herself to the committee in writing. As its secretary, she acknowledges receipt.
shifts:
  civil: [Enid is merely correct with you now., Enid resumes knowing your name.]
  warm: [Enid unbends by about two degrees., Enid unbends by about two degrees.]
lines:
  talk: ["That is not a pound of tomatoes. I can hear that it isn't.", "Your armband is upside down.", "People say 'about a foot'. About!"]
  praised: ["That is roughly accurate.", "I don't take compliments during judging."]
  thanked: ["It was in the schedule."]
  comforted: ["It is the onions. Kindly stand in front of me for a moment."]
  insulted: ["I have been called that by a fishmonger, and he got six months."]
  apology: ["Noted, and struck out."]
  shrug: ["That is outside my remit.", "I do not guess."]
  deny: ["That is an allegation. Come back when it is a finding."]
  odd_job: ["(You sharpen her pencils.) Nearly level."]
  persuaded: ["That is correct. How tiresome.", "I have checked it twice, and it is still true."]
  unmoved: ["Short weight, steward.", "I heard you. It came to nothing."]
  pledged: ["You have my word. It has been tested."]
  deflect: ["That is not before the judges.", "Put it in writing, steward.", "I shall treat that as a late entry."]
  acknowledge: ["Noted.", "I shall not minute that.", "So you say."]
  refers: ["That is {friend}'s department.", "Apply to {friend}.", "Ask {friend}, and allow for error."]
  steers: ["I am prepared to discuss {subject}.", "You may ask about {subject}.", "There remains {subject}."]
  asks_back: ["Be exact.", "That could mean two things. Choose.", "Again, with the units."]
  no_reason: ["The judges do not give reasons.", "It is so. That is generally enough."]
  no_more: ["That is the full measure.", "There is no more. I have looked."]
  sure: ["To the ounce.", "I do not say things twice for pleasure."]
  greeted: ["Steward.", "Good afternoon. It is just after."]
  farewell: ["Walk. Do not run.", "That will be all."]
conversation:
  career:
    about: [weights_and_measures, work]
    asked: ["What did you do at Weights and Measures?", "What was your job?", "Are you retired?", "Why are butchers afraid of you?", Tell me about your career, "Did you like being an inspector?", "How did you earn a living?", "What did you use to do?"]
    say: For thirty years I went into shops and found out whether a pound was a pound. It was not. I retired with two hundred and six convictions and a clock, which gains.
    why: People who are given short weight are seldom the ones who can spare it.
    more: It is the thumb, with butchers. I can still see one through a wall.
    leads_to: [exactness]
  exactness:
    about: [exactness]
    asked: ["Why must everything be so exact?", "Does an ounce really matter?", It's only a village show, "Can't you bend a rule?", You're very strict, "Isn't near enough good enough?"]
    say: If it does not matter, there is no point in winning it. People have been up since May for this. The least one can do is be accurate at them.
    more: I have always thought of it as a form of affection. It has not been taken so.
  age:
    about: [age, childhood]
    asked: ["What age are you?", "Were you born in the village?", "Where were you brought up?", "What were you like as a girl?", "Have you always lived here?", "Where did you go to school?"]
    say: I am seventy. I was born over the post office, at seven pounds two, and went to the village school, where I was ruler monitor.
    more: I have since had those scales out. It was seven pounds one.
  marriage:
    about: [marriage, family]
    asked: ["Did you ever marry?", "Have you any family?", "Is there a Mr Thackray?", "Do you live alone?", "Any children?", "Were you ever in love?"]
    say: I am Miss Thackray, and I live by myself. There was a surveyor once. He said that he would be about ten minutes.
    why: He was twenty-five.
    more: I had Dot on Thursdays. One does not need a great many people, if they are the right one.
  evenings:
    about: [hobbies, bicycle]
    asked: ["What do you do in your spare time?", "Any hobbies?", "Do you bake?", "Do you ride a bicycle?", "How do you relax?", "Have you a garden of your own?"]
    say: I bicycle, I grow a level lawn, and I make one cake a year, at Christmas. I do not relax. I have tried it, and it is only sitting down with nothing to show.
    more: Everything I own is labelled. It saves discussion.
  friendship:
    about: [friendship, school]
    asked: ["How did you and Dot become friends?", "What was Dot like?", "Were you close to Mrs Garside?", Tell me a story about Dot, "How long did you know Wilf's wife?", "What did you two do together?"]
    say: We were put at one desk, aged five. I ruled a line down it, and she put a snail on the line. That was the arrangement for sixty-five years.
    why: She was never once accurate, and things came up for her regardless.
    more: She measured in handfuls. I had her hand calibrated, in the end, so that I could follow her recipes.
    leads_to: [missing_dot, dots_death]
  missing_dot:
    about: [grief]
    asked: ["Do you miss Dot?", I'm sorry about your friend, "Is it lonely with Dot gone?", "Is this show hard for you?", You must be grieving, "How have you been since February?"]
    say: I am perfectly well. It is the first show without her, and there is more room in the marquee.
    confide: I keep noticing things that are wrong, and saving them for Thursday.
    more: That will do, steward.
  dots_death:
    about: [hospital, promise]
    asked: ["How did Dot die?", "Were you with her at the end?", "Did you visit her in hospital?", "What was the last thing Dot said?", "Did she ask anything of you?", "Was it a long illness?"]
    say: In February, in hospital, after five weeks. I visited from two until four. We talked chiefly about the food.
    confide: In February, in hospital. On the last visit she asked me to see him right. She did not say in what units.
    more: I have gone over it a good deal.
  wilf_seconds:
    about: [second_place]
    asked: ["Why does Wilf always come second?", "Does Wilf deserve the cup?", "How close has he come?", "Has Garside ever won?", "Do you feel sorry for him?", "Were all those defeats fair?"]
    say: He has been second thirty-one times, and it was correct every time. Once it was by three ounces. I read it out myself, with Dot in the front row.
    why: The Hall has a boiler. Wilf has an eiderdown.
    more: She never mentioned it. I should have preferred her to.
  the_weight:
    about: [weight, scales]
    asked: ["What does Wilf's marrow weigh?", "Are the scales accurate?", "Who did the weighing?", "Is it really sixty-one pounds?", "Could there be a mistake in the figure?", "How heavy is the Hall's?"]
    say: Sixty-one pounds, to the Hall's fifty-eight. I weighed both, and the scales are perfect. That is what was on them.
    really: I have chosen my words.
    versions:
      - when: decision.doubt == tap
        say: Fifty-five pounds, to the Hall's fifty-eight. The scales were right on both occasions. They can only weigh what they are given.
  who_watered:
    about: [culprit, puddle]
    when: knows.slosh
    asked: ["Who put the water in the marrow?", "Has somebody cheated?", "Did Wilf tamper with it?", "Whom do you suspect?", "Why does it slosh?", "What caused the puddle?"]
    say: It was not Wilf. I wish that understood. Beyond that I do not propose to speculate.
    how: I know his character. Kindly move, you are in my light.
    versions:
      - when: secret.enid == confessed or secret.enid == exposed
        say: You know perfectly well that I did. I had not allowed for seepage.
        leads_to: [remorse]
  thursday:
    about: [thursday]
    asked: ["Where were you on Thursday night?", "Were you out late this week?", "Why was your bicycle at the store?", "What were you doing at midnight?", "Have you an alibi?", "Are you hiding something?"]
    say: I was attending to a matter connected with the show. I am its secretary. There are a great many matters.
    really: Every word of that is true.
    versions:
      - when: secret.enid == confessed or secret.enid == exposed
        say: On Thursday I was on my knees, with an icing syringe. It holds four fluid ounces. You may work out the rest; I had time to.
  remorse:
    about: [remorse]
    when: secret.enid == confessed or secret.enid == exposed
    asked: ["Are you sorry you did it?", "How do you feel now it's out?", You did it out of love, "Will you own up to Wilf?", "What would Dot say about the syringe?", "Will you resign?"]
    say: It was a false measure, and I gave it. Dot would have laughed until she had to be thumped. Do you think that I ought to resign?
    why: I wanted to read out his name first. Only once.
    replies:
      "yes": So do I. I shall finish the day, since nobody else can work the scales.
      "no": That is lenient, and wrong. Thank you.
  rules:
    about: [rules, schedule]
    asked: ["What do the show rules say?", "Who wrote the schedule?", "Is there a procedure for a doubtful vegetable?", "Where can I read the regulations?", "What is Rule Nine?", "Can an entry be disqualified?"]
    say: The schedule is in the pavilion, and provides for everything. I drafted it. You will find it quicker to read than to ask me, as I do the subsections.
    versions:
      - when: knows.rule_nine
        say: Under Rule Nine a doubtful vegetable may be tapped in private, and nobody is named. Under Rule Thirty we may found a class. I drafted both, in happier times.
        why: I thought that somebody might one day do something foolish, and be otherwise of good character.
  judging:
    about: [judging, meeting]
    asked: ["How do the judges decide?", "When is the meeting?", "Why must it be unanimous?", "What if you three disagree?", "Who is in the chair?", "Where do the judges sit?"]
    say: We sit at six, in the pavilion, and I take the chair. All three must agree, or nothing is decided. You may speak, from the stool.
    why: It was by majority until the year of the leeks. There are families who still use different buses.
  the_show:
    about: [show, classes]
    asked: ["Tell me about the show", "How many classes are there?", "How long have you been judging?", "Why does the marrow class matter so much?", "What else is being exhibited?", "Do you enjoy show weekend?"]
    say: There are forty classes. Thirty-nine are matters of opinion. Class 12 is decided by gravity, and is the only one that I have ever enjoyed.
    more: I have been judging since before the bypass, and have not been offered a bribe since the first year.
  sponge:
    about: [sponge, jam]
    asked: ["Why was the sponge disqualified?", "What's wrong with bought jam?", "Who baked that cake?", "How could you tell it was from a shop?", "Why so many pages on preserves?", "May I eat the Victoria sandwich?"]
    say: The jam was bought. The pips were evenly distributed. I shall not name the exhibitor, who is helping with the teas and has her coat on.
    more: You may eat it. It has no standing.
  village:
    about: [village, nether_skelby, upper_skelby]
    asked: ["What is Nether Skelby like?", "Do you like the village?", "How many people live here?", "What about Upper Skelby?", "Do the locals gossip?", "Is it a friendly place?"]
    say: Nether Skelby has four hundred and six inhabitants, all of whom know. It does not matter what. Upper Skelby is eleven feet higher and has never got over it.
    more: The signpost says two miles. I have written.
  on_aubrey:
    about: [aubrey]
    asked: ["What do you think of the Canon?", "Is Aubrey a good judge?", "Do you get on with the vicar?", "Can Aubrey be trusted?", "How do I persuade Aubrey?", Aubrey dithers]
    say: He is a good man and no judge. He will agree to whatever hurts nobody, so you had better show him that it does not. He sees more than is convenient, even without his spectacles.
    more: We have had to order the commendation cards by the gross.
  on_priya:
    about: [priya]
    asked: ["What do you think of Priya?", "Is the vet any good as a judge?", "Do you get on with Miss Raman?", "How do I persuade Priya?", "Why is a vet judging vegetables?", Priya is very blunt]
    say: She signed the wrong sheet, but she signed it, so she is a judge. She says what she finds, and will listen to evidence. I approve of her. This year I could have done with somebody stupider.
    why: I have nothing to add to that.
  the_cup:
    about: [cup, store]
    asked: ["Where is the cup kept?", "What does the winner get?", "What's in the store?", "Who has the key to the green door?", "Is there prize money?", "May I see the trophy?"]
    say: The winner has the cup for a year, and his name on the board. It is kept in the store, which is locked. There is nothing else in there but a roller, and no reason to go in.
    really: It is a very ordinary roller.
    versions:
      - when: has.syringe or secret.enid == confessed or secret.enid == exposed
        say: The winner has the cup for a year. It is in the store, with which I gather you are familiar.
  persuading:
    about: [persuasion]
    asked: ["What would change your mind?", "How can I convince you?", "What matters most to you?", "What sort of argument do you listen to?", "Would you settle for a compromise?", "What is the right thing to do here?"]
    say: Bring me a fact, and the rule that it comes under. Show me that it is fair, and that it will still look so in twenty years. Do not tell me how anybody feels. I know how they feel.
    leads_to: [rules]
  new_class:
    about: [new_class, seed]
    when: knows.last_jar
    asked: ["Could there be a class for Dot's seed?", "Did you know there is only one jar left?", "How do we keep her strain going?", "What if everybody grew her marrow?", "Can the judges add a forty-first class?", Her variety will die out]
    say: One jar. I had not been told that. Rule Thirty would permit a class, but he would have to come second first, and I am not sure that I can read it out again.
    more: She spelt it "marow". On forty labels.
    versions:
      - when: secret.enid == confessed
        say: Rule Thirty permits it. It had not occurred to me that one might see him right without his winning. Propose it properly, with the jar.
  stewarding:
    about: [steward, armband]
    asked: ["What does a steward do?", "Am I doing this properly?", "Why was I chosen?", "What do you think of me?", "What are my duties?", "Have you any advice for me?"]
    say: A steward fetches, holds and notices. You were chosen in your absence, and have so far been present, which is an improvement. Let us see. What would you say this pencil measures?
    replies:
      guess:
        said: [Six inches, About five inches, Seven inches, Fifteen centimetres]
        say: It is five and three-eighths. But you committed yourself.
      measure:
        said: [I'd have to measure it, I don't know, I don't guess, Lend me a ruler]
        say: That is the correct answer. Nobody has given it since 1994.
  pencil_again:
    raised: true
    when: [chapter == 2, replied.enid.stewarding == measure]
    say: You would not guess at my pencil yesterday. I have put you down for next year.
