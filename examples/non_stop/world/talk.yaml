# What everyone can be asked, with a version for each speaker. The four lies are in `where` and `history`.
conversation:
  where:
    who: &all [ogle, rita, desmond, prewitt]
    about: [alibi, whereabouts]
    asked: ["Where were you at ten past ten?", "Where were you when he died?",
            "What were you doing this evening?",
            "Do you have an alibi?", "Did you leave your post at any time?",
            "Did you ever stop playing or take a break?", "Have you been away from the piano?"]
    versions:
      - who: ogle
        say: >-
          On deck by the tea bar, from ten till twenty past, checking the security of the cocoa. The shutter
          was down. I knocked, and I looked through the slats. There was nobody there.
        why: It's on my beat, if you bend the beat.
        more: Then I gave up, and went round by the deck to see what the Sailor had been laughing at.
        then: {learn: [shutter]}
      - who: rita
        when: not knows.march
        say: Behind this counter, from six till they told me. Shutter up, urn on, smiling.
        why: In case of a rush.
        really: Ask the urn.
        lie:
          disproved_by: [shutter]
          caught: &rita_owns >-
            (She puts down the cup.) Him and his cocoa. All right. I was in the office, doing the cash box
            with a hairgrip. Thirty-one pounds, and this receipt, which you can have. And here's a funny
            thing. Just gone five past, Desmond goes into Entry of the Gladiators, right by my ear, ten
            minutes of it, and not one wrong note. He's not hit two right ones together since Wednesday.
          then: &rita_gives {learn: [march], place: {receipt: player}}
      - who: rita
        say: In the office, ten till twenty past, robbing my husband. Or his estate, towards the end.
        why: There's a train to my sister's on Monday, and they like you to pay.
        more: I had the Gladiators through the hardboard, note perfect. That was never Desmond's fingers.
      - who: desmond
        when: not knows.empty_chair
        say: At the piano. It's rather the idea. I haven't had both hands off the keys since Monday.
        really: It's on the banner.
        how: Miss Prewitt writes it all down, so it must be so.
        lie:
          disproved_by: [march]
          caught: &desmond_owns >-
            (He plays very softly.) It's a pianola. There's a lever, and only the one roll. I can see her desk
            in the lid, you know, and at five past ten she got up and went out, the arcade way, and I thought,
            just ten minutes. It was like warm bread. The roll woke me, flapping. I was playing again when she
            came in at twenty past. Her cuffs were wet.
          then: {learn: [empty_chair]}
      - who: desmond
        say: Under the piano, asleep, while the roll did the Gladiators. Only because her chair was empty.
        why: It was the first time all week that nobody was looking.
        more: She doesn't know I saw her go. She thinks I face the front.
      - who: prewitt
        when: not flag.went_out
        say: At my desk, six feet behind the competitor. I did not leave it between nine and the alarm.
        how: It is in the log, which you may ask to see.
        why: Rule 4. An unobserved performance is merely a noise.
        lie:
          disproved_by: [empty_chair]
          caught: &desk_owned >-
            (She winds the stopwatch, which is wound.) He could see me in the lid, I suppose. Very well: I was
            absent fifteen minutes, and made up the log from the programme. I went to the arcade. For the air.
          then: &went_out {flags: {went_out: true}}
      - who: prewitt
        say: In the arcade, for part of the time. I did not look at the floor.
        why: I have said air, and I shall go on saying it.
        more: Afterwards I washed my hands. One does.
  # Evidence only catches a lie that has been told. The put_ beats take it from a player who leads with it.
  put_shutter:
    who: [rita]
    about: [shutter]
    hidden: true
    when: knows.shutter
    asked: ["The shutter was down.", "Ogle says the tea bar was closed.", "You were not behind your counter.",
            "The constable knocked and nobody was here."]
    versions:
      - {when: knows.march, say: "I've owned up, love. I was in the office. Don't milk it."}
      - {say: *rita_owns, then: *rita_gives}
  put_march:
    who: [desmond]
    about: [march, pianola]
    hidden: true
    when: knows.march
    asked: ["Rita heard the march played perfectly.", "How did you play without a mistake?", "Is it a pianola?",
            "That wasn't you playing the Gladiators.", "Does the piano play itself?"]
    versions:
      - {when: knows.empty_chair, say: "It was the roll. Ten minutes. I think about them all the time."}
      - {say: *desmond_owns, then: {learn: [empty_chair]}}
  put_chair:
    who: [prewitt]
    about: [empty_chair]
    hidden: true
    when: knows.empty_chair
    asked: ["Desmond saw you leave your desk.", "Your chair was empty.", "You went to the arcade.",
            "The pianist watched you go out.", "You were gone for a quarter of an hour."]
    versions:
      - {when: flag.went_out, say: "I have conceded fifteen minutes. I do not propose to do it again."}
      - {say: *desk_owned, then: *went_out}
  put_log:
    who: [prewitt]
    about: [march]
    hidden: true
    when: knows.march
    asked: ["Rita heard a march, not a waltz.", "Your log is wrong.", "He was playing the Gladiators."]
    versions:
      - {when: flag.went_out, say: "A march? Then the log is in error. I have never had to say that before."}
      - say: (A short pause.) Mrs Bask is not musical. Unless somebody saw my chair empty, the log stands.
  history:
    who: *all
    about: [acquaintance, past]
    asked: ["How long had you known Bask?", "How did you meet him?", "Had you met him before?",
            "Did you know him well?", "Have you worked with Lionel before?"]
    versions:
      - {who: ogle, say: "Since Monday. He offered me a complimentary ticket, for sixpence."}
      - who: rita
        say: "Twenty-two years. He came backstage when I was in two halves and proposed to the top."
      - who: desmond
        say: "Since June. I was demonstrating pianos in a shop, and he noticed I didn't go to lunch."
      - who: prewitt
        when: not flag.bribed
        say: I first met Mr Bask on Monday. I had no dealings with him before, of any kind.
        really: One would remember the shoes.
        lie:
          disproved_by: [receipt]
          caught: &rhyl_owned >-
            (She looks at the receipt, and does not need to read it.) My mother was in a nursing home. The man
            came down on Sundays, and I looked at the sea. Mr Bask has sent for me every season since, and I
            have certified whatever he liked. He told me that he carried it in his breast pocket.
          then: &bribed {flags: {bribed: true}}
      - who: prewitt
        say: Seven years and three months. Since Rhyl. He called me his little rubber stamp.
        more: Nine records, Sergeant, all in the Yearbook, and not one of them happened.
  last_seen:
    who: *all
    about: [last_sighting]
    asked: ["When did you last see Bask?", "When did you last see him alive?", "Did you speak to him tonight?",
            "What was the last thing he said to you?"]
    versions:
      - {who: ogle, say: "Five to ten, going into the arcade to empty the machines. He was whistling."}
      - who: rita
        say: Ten to ten. He had a rock cake and said he'd a bit of business in the arcade with an old friend.
        more: He hadn't any friends. It's what he called people he had something on.
      - who: desmond
        say: "A bit before ten. He stopped by the desk and said 'Five past, then.' I don't think to me."
      - who: prewitt
        say: "He passed through the pavilion at nine fifty-three. That is the last entry I have for him."
  death:
    who: *all
    about: [murder, body, death]
    asked: ["What happened to Bask?", "How did he die?", "How was he killed?", "Who found the body?",
            "What do we know so far?", "What have we got here?"]
    versions:
      - who: ogle
        say: >-
          Lionel Bask, fifty-six, promoter. One blow from behind with the mallet. He fell against the Sailor
          and set
          it off, at ten past ten. I found him at twenty-five past, with his pockets turned out.
        more: They left his wallet, Sergeant. Whatever they wanted, it wasn't money.
        how: I looked at my watch when it laughed. I generally do.
        then: {learn: [laugh]}
        leads_to: [where, suspects]
      - {who: rita, say: "Hit from behind, the boy says. It was always his best side."}
      - {who: desmond, say: "They told me during 'Tea for Two'. I went into the minor. It was all I could do."}
      - {who: prewitt, say: "A single blow, I understand. It does not sound as if it took long."}
  noise:
    who: *all
    about: [noise, sailor, laughing_sailor]
    asked: ["What was that noise at ten past ten?", "Did you hear anything?", "Did you hear the Sailor laugh?",
            "When did he die?", "What was the time of death?"]
    versions:
      - who: ogle
        say: >-
          The Laughing Sailor went off at ten past ten, Sergeant. You can hear him at the gasworks. There's
          no penny
          in his box, so that was Mr Bask, landing.
        then: {learn: [laugh]}
        leads_to: [where]
      - {who: rita, say: "That Sailor, ten past ten. I thought, somebody's happy.", then: {learn: [laugh]}}
      - who: desmond
        say: Ten past ten, they tell me, and a great laugh. I didn't hear a thing. Isn't that odd?
        why: I expect I was concentrating.
      - {who: prewitt, say: "The Sailor laughed at ten past ten, for forty seconds. His head goes right back."}
  music:
    who: *all
    about: [music, tune, entry_of_the_gladiators, skaters, waltz]
    asked: ["What was the piano playing at ten past ten?", "What tune was it?", "Did the music ever stop?",
            "What song was being played when he died?", "What did you hear Desmond play?"]
    versions:
      - who: ogle
        say: "It never stopped, but I couldn't say what. I know the Queen, because people stand up."
      - who: rita
        when: knows.march
        say: Entry of the Gladiators. The one for clowns. Every note in its place, like a machine.
      - {who: rita, say: "I wasn't listening. I was very busy. Here."}
      - {who: desmond, when: knows.empty_chair, say: "The Gladiators. I'm told I've never played better."}
      - {who: desmond, say: "Oh, whatever it says in the log. I always agree with the log."}
      - who: prewitt
        when: flag.went_out
        say: I am not in a position to say. One cannot hear it from the arcade.
      - who: prewitt
        say: The Skaters' Waltz, as programmed, with the usual errors.
        really: I am hardly likely to mistake a waltz.
  who_did:
    who: *all
    about: [murderer]
    asked: ["Who do you think killed him?", "Who did it?", "Who is the murderer?", "Do you suspect anyone?",
            "Did he have any enemies?"]
    versions:
      - {who: ogle, say: "I thought it might be a tramp, Sergeant, but he'd have had to swim."}
      - {who: rita, say: "Anyone who'd met him. You're lucky it's the off season."}
      - {who: desmond, say: "There's been a heron in row F since Thursday. I don't say it did it."}
      - {who: prewitt, say: "I do not speculate. I believe that the figures favour wives."}
  guilty:
    who: *all
    about: [guilt]
    asked: ["Did you kill him?", "Did you do it?", "Was it you?", "Did you murder Lionel Bask?",
            "Why did you murder him?"]
    versions:
      - {who: ogle, say: "(He checks his notebook.) No, Sergeant."}
      - {who: rita, say: "With the insurance lapsed? Give me some credit."}
      - {who: desmond, say: "I don't think so. I'd have had to stand up, and I'd remember that."}
      - who: prewitt
        when: flag.went_out and flag.bribed
        say: "If that is a charge, Sergeant, make it in the proper form."
      - {who: prewitt, say: "It is for the claimant to establish a claim. That is Rule 1."}
  victim:
    who: *all
    about: [bask, lionel, victim, husband]
    asked: ["What was Lionel Bask like?", "Did you like him?", "Tell me about the dead man.",
            "How did you get on with him?", "Did you ever quarrel with him?"]
    versions:
      - who: ogle
        say: "Known to us, Sergeant. He once ran a flea circus with no fleas, and nobody could prove it."
      - who: rita
        say: He could get people to do anything, so long as it was for too long. Look at me.
        more: He never threw away a bit of paper with a name on it. Called it his pension.
      - who: desmond
        say: "He believed in me. He had a hatpin that he believed in me with, about four in the morning."
      - {who: prewitt, say: "He said 'irregardless'. Beyond that I prefer not to go."}
  gains:
    who: *all
    about: [motive, will, insurance]
    asked: ["Who gains by his death?", "Who inherits?", "Why would anyone want him dead?",
            "Was he insured?", "Did you have a motive?"]
    versions:
      - who: ogle
        say: "Mrs Bask gets what there is. But it's his pockets I'd think about. Somebody wanted something."
      - who: rita
        say: "I get a van, a banner and what he owes the printer. It's them he had paper on that gain."
      - {who: desmond, say: "Not me. He was to give me a hundred pounds at two o'clock. Oh. Oh, dear."}
      - {who: prewitt, say: "The Association pays my fare, second class, whoever is alive."}
  self:
    who: *all
    about: [yourself, job, association, hobb, yearbook, sergeant]
    asked: ["Who are you?", "What is your job here?", "Tell me about yourself.", "What's your name?"]
    versions:
      - {who: ogle, say: "Ogle, 114. It's mostly bicycles, as a rule."}
      - {who: rita, say: "Rita Bask. Teas, tickets and telling people he's out. That'll be easier now."}
      - who: desmond
        say: "Tuckett the Untiring. Desmond. I was going to be a concert pianist, and this is a concert."
      - who: prewitt
        say: Edith Prewitt, adjudicator to the Association. People go on, and I see that they do.
        more: I am relieved from four until nine each morning by a Mr Hobb, who is ashore with his chest.
  on_rita:
    who: [ogle, desmond, prewitt]
    about: [rita]
    asked: ["What do you make of Rita?", "Tell me about Mrs Bask.", "Could the widow have done it?",
            "Was the marriage happy?"]
    versions:
      - who: ogle
        say: "When I broke it to her, she asked if he'd had his rock cake, and wrote it off as breakages."
      - who: desmond
        say: "She does my spout. She's been asking me about trains, which isn't like a happy person."
      - {who: prewitt, say: "Twenty-two years of Mr Bask. It is a pity that there is no category."}
  on_desmond:
    who: [ogle, rita, prewitt]
    about: [desmond]
    asked: ["What do you make of Desmond?", "Tell me about the pianist.", "Could Tuckett have done it?"]
    versions:
      - {who: ogle, say: "He told me to mind the heron, Sergeant. I've looked, and I've minded it anyway."}
      - who: rita
        say: That lamb? His fingers won't close. I've been feeding him through a spout since Thursday.
        then: {learn: [hands]}
      - {who: prewitt, say: "An honest competitor, and no musician. The two are often found together."}
  on_prewitt:
    who: [ogle, rita, desmond]
    about: [prewitt]
    asked: ["What do you make of Miss Prewitt?", "Tell me about the adjudicator.", "Could Prewitt have done it?",
            "Did Miss Prewitt leave her desk?"]
    versions:
      - {who: ogle, say: "She corrected my notebook, Sergeant. Upside down, from across the room."}
      - who: rita
        say: Brings her own biscuit. Lionel asked for her specially, and he never liked a strict woman.
        more: I never went on the road with him, so I couldn't say where he'd heard of her.
      - who: desmond
        when: knows.empty_chair
        say: "She went out at five past ten. I've felt like an orphan since."
      - who: desmond
        say: "If she'd gone out, nobody could say I hadn't stopped, could they? So she's always there."
  on_ogle:
    who: [rita, desmond, prewitt]
    about: [ogle]
    asked: ["What do you make of Constable Ogle?", "Did you see the constable?", "Is the policeman here often?"]
    versions:
      - {who: rita, say: "Most nights, with his own mug. You could set a trap for him."}
      - {who: desmond, say: "Oh, can you see him too? That's a weight off."}
      - {who: prewitt, say: "He spells 'deceased' with an i and an s, which alters the case."}
  mallet:
    who: *all
    about: [mallet, weapon]
    asked: ["Who could have swung the mallet?", "What was the murder weapon?", "Are there any fingerprints?",
            "Have you touched the hammer?"]
    versions:
      - who: ogle
        say: >-
          Off the Try-Your-Strength. Anyone could swing it who could grip it. It's been washed in the fire
          bucket.
        more: It's a deep bucket, Sergeant. You'd be in past the wrists.
      - {who: rita, say: "It's all in the swing. I've seen a nun ring that bell."}
      - who: desmond
        say: "I can't hold a cup, you know. They only go down now, not round."
        then: {learn: [hands]}
      - {who: prewitt, say: "It is marked fourteen pounds, and cannot be above seven."}
  log_book:
    who: *all
    about: [log]
    asked: ["May I see the official log?", "What does the log say?", "Give me the logbook.",
            "Who keeps a record of the tunes?"]
    versions:
      - who: ogle
        say: "That's Miss Prewitt's, Sergeant. Every tune, with the time. I'd love to be able to do that."
      - {who: rita, say: "Her ladyship's. Lionel printed a programme too, and they've stuck to it all week."}
      - who: desmond
        say: "I play what's on the programme and she writes down that I have. It's a kind of marriage."
      - who: prewitt
        when: at.log != prewitt
        say: "I have surrendered it. It is not improved by being asked about."
      - who: prewitt
        say: (She hands it over.) I have a duplicate. Read it with dry hands.
        then: {place: {log: player}}
  rhyl:
    who: *all
    about: [rhyl, pole, receipt]
    asked: ["What happened at Rhyl?", "Tell me about the pole-sitter.", "Who is E. P.?",
            "Was Bask blackmailing anyone?", "What is this receipt?", "You took a bribe."]
    versions:
      - who: ogle
        say: "I've never been abroad, Sergeant. If it's initials you want, there's an Edith in the office."
      - who: rita
        say: >-
          Rhyl was a man up a pole, forty days. Came down very well shaved. Lionel did nicely out of
          somebody there.
      - {who: desmond, say: "He used to say 'Rhyl' sometimes, going past the desk. I thought it was a cough."}
      - who: prewitt
        when: flag.bribed
        say: Twenty pounds. I insisted on giving a receipt. It seemed more honest.
      - {who: prewitt, when: has.receipt, say: *rhyl_owned, then: *bribed}
      - who: prewitt
        say: If you have a question about my acquaintance with Mr Bask, put it.
        leads_to: [history]
  cash:
    who: *all
    about: [cash_box, money, takings]
    asked: ["What became of the takings?", "Who emptied the cash box?", "Was any money stolen?"]
    versions:
      - {who: ogle, say: "The cash box is empty, Sergeant, and there's half a hairgrip in the lock."}
      - {who: rita, when: knows.march, say: "It's somewhere you'd need a policewoman. Call it wages."}
      - {who: rita, say: "(She pats her hair.) Lionel had the only key."}
      - who: desmond
        say: "Were there takings? I'm so glad. I thought those people had come in out of the rain."
      - {who: prewitt, say: "The box was empty when I was put in here. I had the constable initial it."}
  attempt:
    who: *all
    about: [record, piano, belgian, untiring]
    asked: ["Tell me about the record attempt.", "How long has the piano been going?",
            "What is the world record?",
            "Is there anything odd about the piano?"]
    versions:
      - who: ogle
        say: >-
          A hundred and thirty-four hours, noon Monday to two on Sunday. It took six men to shift that
          piano.
      - who: rita
        say: "It's to beat a Belgian. Lionel got the piano off a skating rink that never had a pianist."
      - who: desmond
        say: "A hundred and thirty-four hours, at two o'clock. Then I'm going to lie down for a year."
      - who: prewitt
        say: "One hand on the keys at all times, and a recognisable air. I have been generous as to the air."
  suspects:
    who: *all
    about: [suspects, pier, storm]
    asked: ["Who else was on the pier?", "Who are the suspects?", "Did you see anyone?",
            "Could a stranger have got in?"]
    versions:
      - who: ogle
        say: >-
          Mrs Bask, teas. Mr Tuckett, piano. Miss Prewitt, who judges it. I chained the gate at nine for the
          gale, so
          it's one of them, Sergeant, or me.
      - {who: rita, say: "In this? The last customer went at eight, and he'd only come about the drains."}
      - {who: desmond, say: "Lots of people, but none of the kind you could arrest."}
      - {who: prewitt, say: "The attendance after eight o'clock was nil."}
  crake:
    who: *all
    about: [crake, superintendent, tide]
    asked: ["What will Superintendent Crake do?", "How long have we got?", "When does the tide go down?"]
    versions:
      - {who: ogle, say: "He'll be over at three, Sergeant. He likes it to be the wife. It saves on petrol."}
      - {who: rita, say: "Three o'clock, and I know what he'll think. I've put a nightie in my bag."}
      - {who: desmond, say: "Is he coming at three? He'll have missed it."}
      - {who: prewitt, say: "Three o'clock. I hear that he is very quick."}
  liar:
    who: [rita, desmond, prewitt]
    about: [lies]
    asked: ["Are you telling me the truth?", "You're lying.", "I don't believe you.", "What are you hiding?",
            "Why did you lie to me?"]
    versions:
      - who: rita
        when: knows.march
        say: "I'd thirty-one pounds down my front and a dead husband. What would you say?"
      - {who: rita, say: "Find me somebody who says different, and tell me what they said."}
      - who: desmond
        when: knows.empty_chair
        say: "It's the only thing I've ever nearly done. I didn't want it spoilt."
      - {who: desmond, say: "(He hits a wrong note, among the others.) Why? Has somebody heard something?"}
      - who: prewitt
        when: flag.went_out or flag.bribed
        say: "I have amended my statement. It is a recognised procedure."
      - {who: prewitt, say: "Objections must be specific, and supported by a witness or a document."}
  feeling:
    who: *all
    about: [health]
    asked: ["How are you bearing up?", "Are you all right?", "You must be tired.", "How do you feel?"]
    versions:
      - {who: ogle, say: "It's my first, Sergeant. I thought I'd be put off my food, but no."}
      - {who: rita, say: "Like when the fridge stops. You hadn't known it was on."}
      - {who: desmond, say: "Marvellous. My feet have gone on ahead."}
      - {who: prewitt, say: "My pulse is sixty-four. It has not been so low for years."}
  thanks:
    who: *all
    asked: ["Thank you.", "Thanks, that's a help.", "Much obliged."]
    versions:
      - {who: ogle, say: "(He goes red to the chinstrap.) Sergeant."}
      - {who: rita, say: "There's a saucer for that, by the till."}
      - {who: desmond, say: "Thank you. You've been a wonderful audience."}
      - {who: prewitt, say: "It was not a favour."}
  sorry:
    who: *all
    asked: ["I'm sorry.", "I'm sorry for your loss.", "My condolences.", "I apologise."]
    versions:
      - {who: ogle, say: "That's all right, Sergeant. I shan't put it down."}
      - {who: rita, say: "Don't, love. If you're nice I'll have to think of something I'll miss."}
      - {who: desmond, say: "So am I. I've been saying it to the composers."}
      - {who: prewitt, say: "Regret does not affect the result."}
  tea:
    who: [rita]
    about: [tea, cakes]
    asked: ["Any chance of a cup of tea?", "Can I have a rock cake?", "I could do with a hot drink."]
    say: It's been stewing since Monday. Will you risk a cup?
    replies:
      "yes":
        say: (It takes the skin off your teeth.) That's fourpence. I'll put it on the slate.
        then: {add: {cups: 1}}
      "no": You'll go far.
  pockets:
    who: [ogle]
    about: [pockets]
    asked: ["What was in his pockets?", "Was anything taken from the body?", "Had he been robbed?"]
    say: A comb and a full wallet. They'd started with the breast pocket, and torn the lining, looking.
  errand:
    who: [prewitt]
    about: [arcade, execution]
    when: flag.went_out
    asked: ["Why did you go to the arcade?", "What did you do in the arcade?", "Did you meet Bask there?"]
    say: I considered the machines. The Execution is out of order.
  went:
    who: [desmond]
    about: [empty_chair]
    when: knows.empty_chair
    asked: ["Which way did Miss Prewitt go?", "Where did she go to?", "When did she get back?"]
    say: South, to the arcade, like someone going to the dentist. Back at twenty past, like someone who's been.
  cuffs:
    who: [prewitt]
    about: [cuffs]
    asked: ["Why are your cuffs turned back?", "How did your sleeves get wet?", "Did you wash your hands?"]
    say: They are damp. It is a pier, Sergeant.
  heron:
    who: [desmond]
    about: [heron]
    asked: ["What heron?", "Tell me about the bird.", "Are you seeing things?"]
    say: Row F. It doesn't clap, but it's stayed.
  fingers:
    who: [desmond]
    about: [hands]
    asked: ["What has happened to your hands?", "Do your fingers hurt?", "Can you grip anything?"]
    say: They stopped closing on Thursday. I just lower them on to it, like washing.
    then: {learn: [hands]}
  next:
    who: [ogle]
    about: [advice]
    asked: ["What should I do next?", "Any ideas?", "Have I got enough to make an arrest?",
            "What do we need to prove?"]
    versions:
      - when: flag.went_out and flag.bribed
        say: "That's a where and a why, Sergeant. I should accuse her while it's fresh."
      - say: >-
          Magistrates like a where and a why, both out of the party's own mouth. I'd get everyone's story,
          and then
          tell each of them what the others said.
