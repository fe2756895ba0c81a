# What everyone can be asked, with a version for each speaker. The lies are in `where`, `history` and
# `lost_earring`. A caught lie is passed over, so the version after it is the truth, and needs no `when`.
# The first `asked` line is the one suggested, so it gives nothing away. A settled question is `hidden`.
conversation:
  where:
    who: &all [ogle, rita, desmond, prewitt]
    about: [alibi, whereabouts]
    asked: ["Where were you at ten past ten?", "Where were you when he died?", "What were you doing this evening?",
            "Do you have an alibi?", "Did you leave your post at any time?",
            "Did you ever stop playing or take a break?", "Have you been away from the piano?",
            "Account for your movements tonight.", "Were you in your seat at 10.10?", "Where were you really?",
            "Were you here all night?", "Where were you at the time of the murder?", "Did you go anywhere?",
            "What were you up to around ten?", "What were you doing between ten and half past?",
            "What were you doing when it happened?", "Did you step out at any point?", "Where were you?",
            "Where were you when it laughed?", "Where were you when he was killed?", "What's your alibi?",
            "Have you left that stool at all?", "Did you get up at all?", "Did you stop playing tonight?",
            "Did you leave your desk at any time?", "Were you at your desk all night?",
            "Were you behind the counter the whole time?", "Did you leave the tea bar?",
            "And where were you at the time.", "So where were you then.",
            "Where were you standing when you heard the laugh?"]
    versions:
      - who: ogle
        say: >-
          On deck by the tea bar, from ten till twenty past, checking the security of the cocoa. The shutter
          was down. I knocked, and I looked through the slats. There was nobody there.
        why: It's on my beat, if you bend the beat.
        more: Then I gave up, and went round by the deck to see what the Sailor had been laughing at.
        then: {learn: [shutter]}
      - who: rita
        say: Behind this counter, from six till they told me. Shutter up, urn on, smiling.
        more: In case of a rush.
        really: Ask the urn.
        lie:
          disproved_by: [shutter]
          even_untold: true
          caught: >-
            (She puts down the cup.) Him and his cocoa. All right. I was in the office, doing the cash box
            with a hairgrip, and that piano going right by my ear. You'd be surprised what I found. You'd be
            surprised what I heard, come to that.
      - who: rita
        say: In the office, ten till twenty past, robbing my husband. Or his estate, towards the end.
        why: There's a train to my sister's on Monday, and they like you to pay.
        more: Round by the deck and in at the coal hatch. I've been got into smaller.
        leads_to: [music, cash]
      - who: desmond
        say: I haven't been off this stool since Monday, or had both hands off the keys. It's rather the idea.
        really: It's on the banner.
        how: Miss Prewitt writes it all down, so it must be so.
        lie:
          disproved_by: [march]
          even_untold: true
          caught: >-
            (He plays very softly.) It's a pianola. There's a lever, and only the one roll. I lay down
            underneath for ten minutes, and it was like warm bread. I'd never have dared, in the ordinary way.
            You haven't asked how I dared.
      - who: desmond
        say: >-
          Under the piano, asleep, while the roll did the Gladiators. Miss Prewitt had gone out at five past,
          you see. I was playing again when she came in at twenty past, with her cuffs wet.
        why: It was the first time all week that nobody was looking.
        more: She thinks I face the front. But I can see her desk in the lid.
        how: I can see her desk in the lid.
        then: {learn: [empty_chair]}
      - who: prewitt
        say: At my desk, six feet behind the competitor. I did not leave it between nine and the alarm.
        how: It is in the log.
        more: Rule 4. An unobserved performance is merely a noise.
        lie:
          disproved_by: [empty_chair]
          even_untold: true
          caught: >-
            (She winds the stopwatch, which is wound.) He could see me in the lid, I suppose. Very well: I was
            absent fifteen minutes, and made up the log from the programme. I went to the arcade. For the air.
      - who: prewitt
        say: In the arcade, for part of the time. I did not look at the floor.
        why: I have said air, and I shall go on saying it.
        more: I was back at ten-twenty. I did not run.
        hidden: true
  arrival:
    who: *all
    about: [arrival]
    asked: ["What time did you get here?", "Why were you here at all?", "When did you arrive?",
            "Why were you on the pier?", "When did you come on duty?", "What brought you here tonight?"]
    versions:
      - who: ogle
        say: >-
          I came down at nine to chain the gate, Sergeant, and found I'd done it from the inside. So I made it a
          patrol.
      - {who: rita, say: "Six o'clock, to see to the urn. If you mean how did I end up here, 1936."}
      - {who: desmond, say: "Monday, a bit before noon. It was a lovely day. I wish I'd looked at it."}
      - {who: prewitt, say: "Eight fifty-eight this morning, as on every morning. The two minutes are my own."}
  stopped:
    who: [ogle, rita, prewitt]
    about: [interruptions]
    asked: ["Did the piano ever stop?", "Did the pianist ever pause?", "Did Desmond stop playing?",
            "Did the music stop at all tonight?", "Was he playing the whole time?", "Did he take a break?",
            "Was there a gap in the music?", "Did Tuckett leave the piano?", "Where was Desmond at ten past ten?",
            "Did it ever go quiet?",
            "Did the music stop at any point while you were out there?"]
    versions:
      - {who: ogle, say: "Not once, Sergeant, all the time I was on deck. I remember hoping."}
      - who: rita
        when: lie.rita.where == caught
        say: It never stopped. It got better, which is more of a worry.
        leads_to: [music]
      - {who: rita, say: "Not since Monday, love. I get it in my fillings."}
      - who: prewitt
        when: lie.prewitt.where == caught
        say: "Not in my presence. I am now obliged to put it that way."
      - {who: prewitt, say: "There has been no cessation. There have been passages that one might mistake for it."}
  present:
    who: *all
    about: [company]
    asked: ["Who was in the pavilion at ten past ten?", "Who was in here at ten past ten?", "Who was in the room?",
            "Who was with you?", "Who else was in here?", "Was anyone else in the room?",
            "Who was in the hall when he died?", "Where was everybody at the time?"]
    versions:
      - who: ogle
        say: >-
          Mr Tuckett and Miss Prewitt in the pavilion, Sergeant, and Mrs Bask at her teas. That's who ought to have
          been where. I was outside.
        leads_to: [where]
      - who: rita
        when: lie.rita.where == caught
        say: Just me and the cash box, and a wall between me and the rest. I can only tell you what I heard.
        leads_to: [music]
      - {who: rita, say: "Desmond and her ladyship out there, I suppose. In here it's only ever me and the cakes."}
      - who: desmond
        when: lie.desmond.where == caught
        say: >-
          Only me, and I'd dropped off. Miss Prewitt went out at five past, and came back at twenty past with wet
          cuffs.
        then: {learn: [empty_chair]}
      - {who: desmond, say: "Me, and Miss Prewitt at her desk. It has to have been. I'm not counting the heron."}
      - who: prewitt
        when: lie.prewitt.where == caught
        say: "In the pavilion, Mr Tuckett. I had thought that he could be left."
      - {who: prewitt, say: "The competitor and myself. It is the minimum."}
  now:
    who: *all
    about: [others, prewitt, rita, desmond, ogle]
    hidden: true
    asked: ["Where is everybody now?", "Where is Miss Prewitt?", "Where's Prewitt?", "Where is Rita?",
            "Where's the widow?", "Where is Desmond?", "Where's the pianist?", "Where's the constable?",
            "Where is Ogle?", "Where is she now?", "Where can I find her?", "Where are the others?",
            "Where are the suspects?"]
    versions:
      - who: ogle
        when: gone.desmond
        say: Mrs Bask's in the tea bar, Sergeant, Miss Prewitt's in the office, and Mr Tuckett's stacked.
      - who: ogle
        say: >-
          Mrs Bask's in the tea bar, Sergeant, and Miss Prewitt's in the office. For Mr Tuckett you go north till it
          hurts.
      - who: rita
        when: gone.desmond
        say: Her ladyship's in the office, the boy's in the arcade, and Desmond's in with the deckchairs, bless him.
      - who: rita
        say: >-
          Her ladyship's in the office, across the pavilion. The boy's in the arcade with Lionel. And that noise is
          Desmond.
      - who: desmond
        say: >-
          Miss Prewitt's been put in the office, and Mrs Bask's with her urn, and the constable's in the arcade. I'm
          here, I'm nearly sure.
      - who: prewitt
        when: gone.desmond
        say: Mrs Bask is in the tea bar and your constable in the arcade. Mr Tuckett is no longer my concern.
      - who: prewitt
        say: >-
          Mrs Bask is in the tea bar and your constable in the arcade. Mr Tuckett is eighteen inches from my left
          ear.
  history:
    who: *all
    about: [acquaintance, past]
    asked: ["How long had you known Bask?", "How did you meet him?", "Had you met him before?",
            "Did you know him well?", "Have you worked with Lionel before?", "Have you and Bask crossed paths before?",
            "You knew him before this week.", "When did you first meet?", "How long were you married?",
            "Did you know the deceased?", "Did you know him?", "How do you know Bask?", "When did you meet him?",
            "Did you know him before Monday?", "How long have you worked for him?", "How long were you together?"]
    versions:
      - {who: ogle, say: "Since Monday. He offered me a complimentary ticket, for sixpence."}
      - who: rita
        say: "Twenty-two years. He came backstage when I was in two halves and proposed to the top."
      - who: desmond
        say: "Since June. I was demonstrating pianos in a shop, and he noticed I didn't go to lunch."
      - who: prewitt
        say: I first met Mr Bask on Monday. I had no dealings with him before, of any kind.
        really: One would remember the shoes.
        lie:
          disproved_by: [cross, same_hand]
          even_untold: true
          caught: >-
            (She squares the blotter.) The receipt is mine. Nobody else at Rhyl would have cancelled the stamp.
            My mother was in a nursing home. The man came down on Sundays, and I looked at the sea. Mr Bask has
            sent for me every season since, and I have certified whatever he liked.
      - who: prewitt
        say: Seven years and three months. Since Rhyl. He called me his little rubber stamp.
        more: Nine records, Sergeant, all in the Yearbook, and not one of them happened.
        hidden: true
  last_seen:
    who: *all
    about: [last_sighting]
    asked: ["When did you last see Bask?", "When did you last see him alive?", "Did you speak to him tonight?",
            "What was the last thing he said to you?", "When did you see him last?", "Did you see Bask tonight?",
            "Who saw him last?", "Did he say anything to you?", "What time did he go past?", "Was he alive at ten?"]
    versions:
      - {who: ogle, say: "Five to ten, going into the arcade. I saw him through the window. He was whistling."}
      - who: rita
        say: >-
          Ten to ten. He helped himself to what he fancied and said he'd a bit of business in the arcade with an
          old friend.
        more: He hadn't any friends. It's what he called people he had something on.
      - who: desmond
        say: "A bit before ten. He stopped by the desk and said 'Five past, then.' I don't think to me."
      - who: prewitt
        say: "He passed through the pavilion at nine fifty-three. That is the last entry I have for him."
        really: I said that it was the last entry.
  death:
    who: *all
    about: [murder, body, death]
    asked: ["What happened to Bask?", "How did he die?", "How was he killed?", "What do we know so far?",
            "What have we got here?", "Fill me in.", "Who's the stiff?", "What killed him?", "Give me the facts.",
            "Who is the deceased?", "Brief me.", "What's the situation?", "What was the cause of death?",
            "So what's all this then?", "What happened?", "Tell me what happened.", "What happened here?",
            "What's going on?", "What happened tonight?", "Tell me about the murder.", "The murder.", "Who died?",
            "What happened to him?", "How was the man killed?", "How was he murdered?", "How was it done?",
            "What have you got?", "What you've got.", "Let's have your report."]
    versions:
      - who: ogle
        say: >-
          Lionel Bask, fifty-six, promoter. One blow from behind with the mallet. He fell against the Sailor
          and set it off, at ten past ten. I found him at twenty-five past, with his pockets turned out and a
          lady's earring beside him.
        more: They left his wallet, Sergeant. Whatever they wanted, it wasn't money.
        how: I looked at my watch when it laughed. I generally do.
        then: {learn: [laugh]}
        leads_to: [where, mallet, suspects]
      - {who: rita, say: "Hit from behind, the boy says. It was always his best side."}
      - {who: desmond, say: "They told me during 'Tea for Two'. I went into the minor. It was all I could do."}
      - {who: prewitt, say: "A single blow, I understand. It does not sound as if it took long."}
  noise:
    who: *all
    about: [noise, sailor, laughing_sailor]
    asked: ["What was that noise at ten past ten?", "Did you hear anything?", "Did you hear the Sailor laugh?",
            "When did he die?", "What was the time of death?", "How do you know the time so exactly?",
            "What set the Sailor off?", "Did you hear a scream?", "Did he cry out?", "How long has he been dead?",
            "What time did he die?", "Do you know what time he died?", "When was he killed?", "When did it happen?",
            "What time was the murder?", "How do you know it was ten past ten?", "What laugh?",
            "What's the Laughing Sailor?", "Why did it laugh?", "How loud is the Sailor?",
            "When?", "How do you know it was ten past?"]
    versions:
      - who: ogle
        say: >-
          The Laughing Sailor went off at ten past ten, Sergeant. You can hear him at the gasworks. There's
          no penny in his box, so that was Mr Bask, landing.
        then: {learn: [laugh]}
        leads_to: [where]
      - who: rita
        when: lie.rita.where == caught
        say: That Sailor, ten past ten. I jumped, and broke the hairgrip. But it was the piano that was peculiar.
        then: {learn: [laugh]}
        leads_to: [music]
      - {who: rita, say: "That Sailor, ten past ten. I thought, somebody's happy.", then: {learn: [laugh]}}
      - {who: desmond, when: lie.desmond.where == caught, say: "I slept through it. I'm told it was very infectious."}
      - who: desmond
        say: Ten past ten, they tell me, and a great laugh. I didn't hear a thing. Isn't that odd?
        why: I expect I was concentrating.
        really: I know it's loud. I must have been somewhere quiet, in myself.
      - who: prewitt
        say: The Sailor laughed at ten past ten, for forty seconds. His head goes right back.
        how: I timed him. As to the head, I assume that it does. You will not build much on a head, Sergeant.
  music:
    who: *all
    about: [music, tune, entry_of_the_gladiators, skaters, waltz]
    asked: ["What was the piano playing at ten past ten?", "What tune was it?",
            "What song was being played when he died?", "What did you hear Desmond play?",
            "What did you hear in the office?", "What were you playing when Bask died?", "What was the music like?",
            "What was funny about the piano?", "What did you hear?", "What could you hear from there?",
            "What was he playing?", "What was he playing then?", "What were you playing when the Sailor went off?",
            "What were you playing when it laughed?", "Which piece was it?", "What was peculiar about it?",
            "What did the piano do?", "What surprised you about what you heard?", "Name the tune.", "What you heard?",
            "What does your log say he was playing at ten past ten?"]
    versions:
      - who: ogle
        say: >-
          I could hear it from the deck, Sergeant, but I couldn't say what. I know the Queen, because people stand
          up.
      - who: rita
        when: lie.rita.where == caught
        say: >-
          Just gone five past, Desmond goes into Entry of the Gladiators. The one for clowns. Ten minutes of
          it, and not one wrong note. He's not hit two right ones together since Wednesday.
        how: I came on to it for six years, in spangles.
        why: Search me. It's not even on the programme.
        then: {learn: [march]}
      - {who: rita, say: "I wasn't listening. I was very busy. Here."}
      - who: desmond
        when: lie.desmond.where == caught
        say: "The Gladiators. I'm told I've never played better."
        hidden: true
      - who: desmond
        say: At ten past ten? Oh, whatever it says in the log. I always agree with the log.
        really: I don't listen, you know. You'd want somebody who was near, and not me.
        why: Well, it was paying attention.
      - who: prewitt
        when: lie.prewitt.where == caught
        say: I am not in a position to say. One cannot hear it from the arcade.
        hidden: true
      - who: prewitt
        say: The Skaters' Waltz, as programmed, with the usual errors.
        really: I am hardly likely to mistake a waltz.
  who_did:
    who: *all
    about: [murderer]
    asked: ["Who do you think killed him?", "Who did it?", "Who is the murderer?", "Do you suspect anyone?",
            "Did he have any enemies?", "Who had reason to hate him?", "Who's your money on?", "What's your theory?",
            "Do you think she killed him?", "Did your husband have enemies?", "Who would want to hurt him?",
            "Who killed him?", "Who do you think did it?", "Whodunnit.", "Who hated him?", "Who wanted him dead?",
            "Any idea who it was?"]
    versions:
      - {who: ogle, say: "I thought it might be a tramp, Sergeant, but he'd have had to swim."}
      - {who: rita, say: "Anyone who'd met him. You're lucky it's the off season."}
      - {who: desmond, say: "There's been a heron in row F since Thursday. I don't say it did it."}
      - {who: prewitt, say: "I do not speculate. I believe that the figures favour wives."}
  guilty:
    who: *all
    about: [guilt]
    asked: ["Did you kill him?", "Did you do it?", "Was it you?", "Did you murder Lionel Bask?",
            "Why did you murder him?", "Did you follow him to the arcade and kill him?", "Are you the murderer?",
            "Did you kill Bask?", "Did you hit him?", "Are you the killer?", "Did you kill your husband?",
            "Are you guilty?"]
    versions:
      - {who: ogle, say: "(He checks his notebook.) No, Sergeant."}
      - {who: rita, say: "With the insurance lapsed? Give me some credit."}
      - {who: desmond, say: "I don't think so. I'd have had to stand up, and I'd remember that."}
      - who: prewitt
        when: lie.prewitt.where == caught and lie.prewitt.history == caught
        say: "If that is a charge, Sergeant, make it in the proper form."
      - {who: prewitt, say: "It is for the claimant to establish a claim. That is Rule 1."}
  victim:
    who: *all
    about: [bask, lionel, victim, husband]
    asked: ["What was Lionel Bask like?", "Did you like him?", "Tell me about the dead man.",
            "How did you get on with him?", "Did you love your husband?", "How did Bask treat you?",
            "Did you and Lionel get along?", "What sort of man was he?", "Did you dislike him?", "Did you hate him?",
            "Was he a good employer?", "What do you think of your boss?", "Did you like working for him?",
            "Tell me about Bask.", "What did you think of Bask?", "Who was Bask?", "What was he like?",
            "Was he a nice man?", "Tell me about your husband."]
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
    about: [motive]
    asked: ["Who gains by his death?", "Who inherits?", "Why would anyone want him dead?", "Did you have a motive?",
            "Do you come into any money?", "So you wanted him dead.", "Who benefits?", "What's the motive?",
            "Why was he killed?", "What do you get out of his death?", "Who gets his money?", "Are you better off now?"]
    versions:
      - who: ogle
        say: "Mrs Bask gets what there is. But it's his pockets I'd think about. Somebody wanted something."
      - who: rita
        say: "I get a van, a banner and what he owes the printer. It's them he had paper on that gain."
      - {who: desmond, say: "Not me. He was to give me a hundred pounds at two o'clock. Oh. Oh, dear."}
      - {who: prewitt, say: "The Association pays my fare, second class, whoever is alive."}
  insurance:
    who: [ogle, rita]
    about: [insurance, will]
    asked: ["Was he insured?", "Did he leave a will?", "Is there life insurance?", "When did the insurance lapse?",
            "What insurance?", "Was there a policy?"]
    versions:
      - {who: ogle, say: "No will, Sergeant, and Mrs Bask says the policy's lapsed. She had the date by heart."}
      - who: rita
        say: >-
          Lapsed in March. He'd been giving the premium to a greyhound. And he'd not make a will, it meant leaving
          something.
  self:
    who: *all
    about: [yourself, job, association, hobb, yearbook, sergeant]
    asked: ["Who are you?", "What is your job here?", "Tell me about yourself.", "What's your name?",
            "What is it you do exactly?", "State your name and occupation.", "Do you like your work?",
            "What are you doing here?", "Are you the pianist?", "Are you the widow?", "What's your first name?",
            "What's your full name?", "What do you do?", "What's your Christian name?", "Who am I talking to?"]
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
            "Was the marriage happy?", "Is the wife a likely one?", "What do you think of the wife?",
            "What's Rita like?", "Do you trust Rita?", "Did Rita do it?", "Who is Rita?"]
    versions:
      - who: ogle
        say: "When I broke it to her, she asked if he'd finished his rock cake, and put it back under the dome."
      - who: desmond
        say: "She does my spout. She's been asking me about trains, which isn't like a happy person."
      - who: prewitt
        say: Twenty-two years of Mr Bask. It is a pity that there is no category. You might ask if they had words.
        leads_to: [row]
  rita_then:
    who: [desmond, prewitt]
    about: [rita]
    hidden: true
    asked: ["Did you see Mrs Bask tonight?", "Did Mrs Bask come through here?", "Where was Rita?",
            "Where was the wife at ten past ten?", "Did Rita leave the tea bar?", "Did Rita go into the arcade?"]
    versions:
      - who: desmond
        say: "She didn't come this way. She says 'Chin up' when she does, and it's been down since half past nine."
      - who: prewitt
        say: >-
          She brought my hot water at nine-thirty, and I did not see her cross the pavilion again. There is also the
          deck.
  on_desmond:
    who: [ogle, rita, prewitt]
    about: [desmond]
    asked: ["What do you make of Desmond?", "Tell me about the pianist.", "Could Tuckett have done it?",
            "Is the pianist honest?", "What's Desmond like?", "Who is Desmond?", "Did the pianist do it?",
            "What's wrong with his hands?", "Do you trust Tuckett?", "Is Desmond all right?"]
    versions:
      - {who: ogle, say: "He told me to mind the heron, Sergeant. I've looked, and I've minded it anyway."}
      - who: rita
        say: That lamb? His fingers won't close. He's had his meals through a spout since Thursday.
        then: {learn: [hands]}
      - {who: prewitt, say: "A willing competitor, and no musician. The two are often found together."}
  on_prewitt:
    who: [ogle, rita, desmond]
    about: [prewitt]
    asked: ["What do you make of Miss Prewitt?", "Tell me about the adjudicator.", "Could Prewitt have done it?",
            "Do you trust Miss Prewitt?", "Did she know Lionel before?", "Who is Miss Prewitt?", "What's Prewitt like?",
            "What do you think of Prewitt?", "Is the adjudicator honest?"]
    versions:
      - {who: ogle, say: "She corrected my notebook, Sergeant. Upside down, from across the room."}
      - who: rita
        say: Brings her own biscuit. Lionel asked for her specially, and he never liked a strict woman.
        more: I mostly stopped in the van with the wages, so I couldn't say where he'd heard of her.
      - who: desmond
        when: lie.desmond.where == caught
        say: She went out at five past ten, and came back at twenty past with wet cuffs. I felt like an orphan.
        then: {learn: [empty_chair]}
      - who: desmond
        say: "She sat six feet behind me all week, until the constable moved her. I've never been so close to anyone."
  her_desk:
    who: [ogle, rita, desmond]
    about: [prewitt]
    hidden: true
    asked: ["Did Miss Prewitt leave her desk?", "Did you hear Miss Prewitt leave?",
            "Was Miss Prewitt here the whole time?", "Where was Prewitt at ten past ten?",
            "Where was Miss Prewitt when he died?", "Did she go out?", "Was she at her desk all night?",
            "Prewitt left her desk, didn't she?", "Was she watching you the whole time?", "Prewitt wasn't there.",
            "Did Prewitt go to the arcade?", "Desmond saw Prewitt leave.",
            "Was the judge here the whole time?"]
    versions:
      - who: ogle
        when: lie.prewitt.where == caught
        say: "In here, Sergeant, by her own account, taking the air. There isn't any."
      - who: ogle
        when: knows.empty_chair
        say: >-
          Out from five past till twenty past, by Mr Tuckett. I should put that to her, Sergeant. I'd do it from the
          door.
      - who: ogle
        say: "She was at her desk when I raised the alarm, Sergeant. Before that, there's only Mr Tuckett could say."
      - {who: rita, say: "I couldn't see, love, and she wears rubber soles. Desmond's the one she sits behind."}
      - who: desmond
        when: lie.desmond.where == caught
        say: She went out at five past ten, the arcade way, and wasn't back till twenty past. Her cuffs were wet.
        then: {learn: [empty_chair]}
      - who: desmond
        say: At her desk, the whole time. She has to have been. If I wasn't watched, I might have done anything.
        really: >-
          I can't tell you about her without telling you about me. And nobody's heard anything about me. Have they?
  first_name:
    who: [ogle, rita, desmond]
    about: [first_name, prewitt]
    hidden: true
    asked: ["What is Miss Prewitt's first name?", "What's Prewitt's Christian name?", "What's her first name?",
            "What's her full name?", "What are Prewitt's initials?", "Is she called Edith?"]
    versions:
      - {who: ogle, say: "Edith, Sergeant. She spelt it for me, and then she spelt 'Sergeant'."}
      - {who: rita, say: "Edith. It's on her biscuit tin. I've never heard anybody risk it."}
      - {who: desmond, say: "I believe it's Edith. I'd always thought of it as Miss."}
  on_ogle:
    who: [rita, desmond, prewitt]
    about: [ogle]
    asked: ["What do you make of Constable Ogle?", "Did you see the constable?", "Is the policeman here often?",
            "Tell me about Ogle.", "Do you know the constable?", "What's the copper like?", "Could Ogle have done it?"]
    versions:
      - {who: rita, say: "Most nights, with his own mug. You could set a trap for him."}
      - {who: desmond, say: "Oh, can you see him too? That's a weight off."}
      - {who: prewitt, say: "He spells 'deceased' with an i and an s, which alters the case.", hidden: true}
  mallet:
    who: *all
    about: [mallet, weapon]
    asked: ["Who could have swung the mallet?", "What was the murder weapon?", "Are there any fingerprints?",
            "Have you touched the hammer?", "Any prints on that thing?", "Do you know how to use a mallet?",
            "How heavy is it?", "What was he hit with?", "Tell me about the weapon.", "Where did the mallet come from?",
            "Whose mallet is it?", "Why is the mallet so clean?", "Could you lift the mallet?", "Any prints?",
            "Who could lift it?", "What's the Try-Your-Strength?"]
    versions:
      - who: ogle
        say: >-
          Off the Try-Your-Strength. Anyone could swing it who could grip it. No prints, because it's been
          washed in the fire bucket. It's a deep bucket, Sergeant. You'd be in past the wrists.
        how: It's the only clean thing on the pier.
        then: {learn: [washed]}
      - {who: rita, say: "It's all in the swing. I've seen a nun ring that bell."}
      - who: desmond
        say: "I can't hold a cup, you know. They only go down now, not round."
        then: {learn: [hands]}
      - {who: prewitt, say: "It is marked fourteen pounds, and cannot be above seven."}
  log_book:
    who: *all
    about: [log]
    asked: ["May I see the official log?", "What does the log say?", "Give me the logbook.",
            "Who keeps a record of the tunes?", "Could I borrow your log?", "Is the log accurate?",
            "Hand over your records.", "What have you written down?", "Is this log right?", "Can I see your log?",
            "Show me the log.", "What's in the log?", "What log?", "Where is the log?", "I'll need that book.",
            "What's on the programme?",
            "Hand over the log book.", "I'd like a look at your log."]
    versions:
      - who: ogle
        say: "That's Miss Prewitt's, Sergeant. Every tune, with the time. I'd love to be able to do that."
      - {who: rita, say: "Her ladyship's. Lionel printed a programme too, and they've stuck to it all week."}
      - who: desmond
        say: "I play what's on the programme and she writes down that I have. It's a kind of marriage."
      - who: prewitt
        when: at.log != prewitt
        say: "I have surrendered it. It is not improved by being asked about."
        hidden: true
      - who: prewitt
        say: (She hands it over.) I have a duplicate. Read it with dry hands.
        then: {place: {log: player}}
  rhyl:
    who: *all
    about: [rhyl, pole]
    asked: ["What do you know about Rhyl?", "What happened at Rhyl?", "Have you ever been to Rhyl?",
            "What happened in 1951?", "Have you been to Wales?", "Tell me about Rhyl.", "What's Rhyl?",
            "Were you at Rhyl?", "What about the pole?", "Who was at Rhyl?"]
    versions:
      - {who: ogle, say: "I've never been abroad, Sergeant. There's a poster of it in the office.", hidden: true}
      - who: rita
        say: Rhyl was Ernie Pocock up a pole, forty days. Came down very well shaved.
        leads_to: [pocock]
      - who: desmond
        say: "He used to say 'Rhyl' sometimes, going past the desk. I thought it was a cough."
        hidden: true
      - who: prewitt
        when: lie.prewitt.history == caught
        say: "I was sent to watch a man sit on a pole for forty days, and for thirty-five of them I did."
        leads_to: [sundays]
      - who: prewitt
        say: "A Mr Pocock sat on a pole there. Anyone may read it in the Yearbook."
        leads_to: [history]
  sundays:
    who: *all
    about: [sundays]
    hidden: true
    asked: ["What went on on Sundays?", "What happened on Sundays?", "What happened on Sundays at Rhyl?",
            "What about Sundays?", "Saying nothing about Sundays?", "Did he come down from the pole?",
            "Where did he go on Sundays?", "What were you keeping quiet about at Rhyl?"]
    versions:
      - {who: ogle, say: "Chapel, Sergeant, as a rule. If it's Sundays at Rhyl, Mrs Bask was there."}
      - who: rita
        say: We put a tarpaulin round the top of the pole, out of respect. And Monday Ernie'd have gravy on his tie.
        leads_to: [pocock]
      - {who: desmond, say: "I'm only booked for two hours of one. I hear they're restful."}
      - who: prewitt
        when: lie.prewitt.history == caught
        say: >-
          He came down at dawn and went to his married sister's, for dinner. Five times. He brought me back some
          crackling.
      - {who: prewitt, say: "The Yearbook records forty consecutive days. It does not distinguish among them."}
  initials:
    who: *all
    about: [receipt]
    when: has.receipt
    asked: ["What do you make of this receipt?", "Who is E. P.?", "What do you know about this receipt?",
            "Are these your initials?", "Who was paid twenty pounds?", "You took a bribe.", "Did you sign this?",
            "Whose initials are those?", "That's you, isn't it, E. P.?", "Did you know about this receipt?",
            "What does the receipt mean?", "Who signed this?", "Is this your receipt?", "Why did he keep it?",
            "Who's EP?", "You're E.P., aren't you?", "What does EP stand for?", "E. P. is Edith Prewitt.",
            "Those are your initials.", "Explain this receipt.", "What's the receipt for?"]
    versions:
      - who: ogle
        when: lie.prewitt.history == caught
        say: "Exhibit A, Sergeant. I've never had one before that was its own signed statement."
        hidden: true
      - who: ogle
        when: knows.same_hand
        say: "Same writing as the log, Sergeant. I should tell her so."
        hidden: true
      - who: ogle
        say: >-
          There's an Edith Prewitt in the office, and an Ernie Pocock on the wall behind her. You'd want a
          sample of somebody's writing, Sergeant.
        leads_to: [writing]
      - who: rita
        when: knows.cross
        say: "Well, it's not Ernie, unless he's been to night school. Who do we know that'd put a stamp on a bribe?"
        hidden: true
      - who: rita
        say: >-
          I only took it because he'd hidden it. It's not Lionel's writing, you can read it. Rhyl, though. That was
          the summer we had a man up a pole.
        leads_to: [rhyl]
      - {who: desmond, say: "Extended Play? No. That's me.", hidden: true}
      - who: prewitt
        when: lie.prewitt.history == caught
        say: "Twenty pounds. I insisted on giving a receipt. It seemed more honest."
        hidden: true
      - who: prewitt
        say: >-
          (She does not need it read to her.) E. P. will be Ernest Pocock, the pole-sitter. He is on the wall behind
          me. I have no monopoly of the alphabet, Sergeant. You must show that he did not write it, or that I did.
        really: Initials are not a signature. Ask somebody who knew the man.
        how: It is a matter of elimination. I have eliminated myself.
  pocock:
    who: *all
    about: [pocock, ernie, ernest]
    asked: ["Who is Ernie Pocock?", "Tell me about the pole-sitter.", "Could Pocock have written it?",
            "Where is Pocock now?", "Could Ernie read and write?", "Could he sign his name?", "Who's Ernie?",
            "Who was up the pole?", "What about Pocock?", "Did Ernie sign it?", "Is E. P. Ernie Pocock?",
            "What became of Ernie?"]
    versions:
      - {who: ogle, say: "Before my time, Sergeant. Mrs Bask did the wages, so she'd know him."}
      - who: rita
        when: has.receipt
        say: >-
          Ernie Pocock, our pole-sitter. Lovely man, he's in a lighthouse now. I used to send his wage slips up in
          the basket and they'd come down with a cross on. He can't write his own name.
        then: {learn: [cross]}
      - {who: rita, say: "Lovely man, no education. He's in a lighthouse now, and finds it roomy."}
      - {who: desmond, say: "Mr Bask used to hold him up to me. Forty days, and he had to be outdoors."}
      - who: prewitt
        when: lie.prewitt.history == caught
        say: "A simple man. He used to wave to me on his way down."
        hidden: true
      - {who: prewitt, say: "Pole, under thirty feet, 1951. It is a category that attracts the unmarried."}
  writing:
    who: [ogle, prewitt]
    about: [writing]
    when: has.receipt
    asked: ["Whose handwriting is on the receipt?", "Compare the receipt with the log.", "This is your writing.",
            "I need a sample of handwriting.", "You wrote this.", "The receipt is in your hand.",
            "Does the writing match?", "Is this your handwriting?", "It's the same handwriting.",
            "The receipt has the same Greek E as your log.", "The writing matches the log.", "Who wrote it?",
            "Look at the E."]
    versions:
      - who: prewitt
        when: lie.prewitt.history == caught
        say: "I know whose it is, Sergeant. I won a prize for it."
        hidden: true
      - who: ogle
        when: has.log
        say: >-
          (He holds the receipt against the log, and breathes.) It's the same, Sergeant. Look at the E, like a
          little toasting fork.
        then: {learn: [same_hand]}
      - who: ogle
        when: lie.prewitt.history == caught
        say: "She's owned to it, Sergeant. I was looking forward to comparing."
        hidden: true
      - {who: ogle, say: "I'd need something to hold it against. Miss Prewitt's been writing in that log all week."}
      - who: prewitt
        when: has.log
        say: >-
          (She looks at her pen, as at an informer.) And I handed you the specimen myself. Yes, it is mine. Twenty
          pounds, for my mother's nursing home, and I have certified whatever Mr Bask liked ever since.
        then: {catch: prewitt.history, learn: [same_hand]}
      - {who: prewitt, say: "A comparison requires two documents. You have one.", leads_to: [log_book]}
  blackmail:
    who: *all
    about: [blackmail]
    asked: ["Did Bask have a hold over anyone?", "Was Bask blackmailing anyone?", "Did he have something on you?",
            "He was blackmailing you.", "So he had you over a barrel.", "What did he want from you?",
            "How long has he been blackmailing you?", "Was he blackmailing you?",
            "Bask was blackmailing you over Rhyl.", "Who did he have paper on?", "What did he have on people?",
            "What do you mean, his pension?", "What bits of paper?", "He made you certify his records."]
    versions:
      - {who: ogle, when: lie.prewitt.history == caught, say: "Seven years of it, Sergeant, and all taken in kind."}
      - who: ogle
        say: "Nobody's complained of it, Sergeant. But then I suppose that's how you know it's going well."
      - who: rita
        say: "He called it keeping in touch. Anything with a name on went in the cash box."
        leads_to: [cash]
      - {who: desmond, say: "He did look for something on me. He said it was like searching a glass of milk."}
      - who: prewitt
        when: lie.prewitt.history == caught
        say: "He never used the word. He sent a card each Easter, with the dates."
      - who: prewitt
        when: has.receipt
        say: >-
          You have a paper with two letters on it. Prove whose hand it is, or whose it cannot be, and then use that
          word.
      - {who: prewitt, say: "That would require a document, and proof of whose it was."}
  cash:
    who: *all
    about: [cash_box, money, takings]
    asked: ["What was in the cash box?", "What became of the takings?", "Who emptied the cash box?",
            "Was any money stolen?", "What did you find?", "What else was in there?", "How much did you take?",
            "Anything besides money?", "What was in the box?", "What was in it?", "Why were you in the office?",
            "What did you find in it?", "What you found?", "What did you take?", "Were you stealing?",
            "What was so surprising?", "What did you find in the office?", "Did you find any papers?",
            "Where is the money now?", "Who broke into the box?",
            "Surprise me."]
    versions:
      - who: ogle
        when: lie.rita.where == caught
        say: "Mrs Bask, Sergeant, by her own account. I can't work out who she's robbed."
        hidden: true
      - {who: ogle, say: "The cash box is empty, Sergeant, and there's half a hairgrip in the lock."}
      - who: rita
        when: has.receipt
        say: "Thirty-one pounds, and it's somewhere you'd need a policewoman. You've had the rest."
        hidden: true
      - who: rita
        when: lie.rita.where == caught
        say: >-
          (She takes a paper from her overall and puts it in your hand.) Thirty-one pounds, which is wages, and that
          receipt, which you can keep. Have a read. It was right at the bottom, in greaseproof. He never kept our
          marriage lines in greaseproof.
        then: {place: {receipt: player}}
        leads_to: [initials, music]
      - {who: rita, say: "(She pats her hair.) Lionel had the only key."}
      - who: desmond
        say: "Were there takings? I'm so glad. I thought those people had come in out of the rain."
      - {who: prewitt, say: "The box was empty when I was put in here. I had the constable initial it."}
  lost_earring:
    who: *all
    about: [earring]
    asked: ["Whose earring was by the body?", "Is that your earring?", "Have you lost an earring?",
            "How did the pearl get into the arcade?", "Who does this earring belong to?",
            "When did you last have the earring on?", "Why lie about the earring?", "Do you recognise this pearl?",
            "Whose earring is it?", "Whose is the earring?", "The earring.", "Is this earring yours?",
            "How did your earring end up next to the body?", "Where's your other earring?",
            "You're missing an earring.", "When did you lose it?", "Where did you find the earring?",
            "Was she wearing both earrings?"]
    versions:
      - who: ogle
        when: lie.rita.lost_earring == caught
        say: "It'd have fallen out when his pockets were done, Sergeant. I'm sorry. I liked it as a clue."
        hidden: true
      - {who: ogle, say: "It was by his hip, Sergeant. Mrs Bask has one just like it. Just the one."}
      - who: rita
        say: Mine. I lost it Tuesday, doing the machines with a duster. It'll have been lying there since.
        really: Find me someone who's seen me in two.
        lie:
          disproved_by: [quarrel]
          even_untold: true
          caught: >-
            She would time it. Yes, I said I'd swing for him. Ten to ten, he leaned over this counter as if he
            was going to kiss me, and had the pearl off my ear, to pawn. It was my mother's. I'd shut my eyes,
            that's what I can't forgive.
      - who: rita
        say: It went into that arcade in his pocket, and I didn't go after it. I'd have looked a fool, in one.
        why: Why just the one? He was saving the other for the gas.
        hidden: true
      - who: desmond
        say: "Mr Bask had something like that when he went by, before ten. He was tossing it, like a half-crown."
      - who: prewitt
        say: >-
          Mrs Bask's. She wore both at nine-thirty, when she brought my hot water. At nine-fifty I heard her tell
          her husband that she would swing for him. I draw no inference. I leave it where you can reach it.
        then: {learn: [quarrel]}
  row:
    who: *all
    about: [quarrel, argument]
    asked: ["Did anyone quarrel with Bask tonight?", "Did you two have a row?", "Did anybody threaten him?",
            "Did you hear an argument?", "Did the Basks argue?", "What exactly did she say to him?",
            "Did you have words?", "Did you argue with him?", "Did you two fight?", "What was the row about?",
            "Did they have a row?", "Who was shouting?", "Did she threaten him?"]
    versions:
      - {who: ogle, say: "I was outside all evening, Sergeant. It was all wind."}
      - who: rita
        when: lie.rita.lost_earring == caught
        say: "I've said I'd swing for him every week since the honeymoon. Trust him to take me up on it."
      - {who: rita, say: "We'd got past rows, love. You need to be listening, for a row."}
      - {who: desmond, say: "There was something from the tea bar, before ten. I played louder. I used to at home."}
      - who: prewitt
        say: >-
          At nine-fifty Mrs Bask said, "I'll swing for you, Lionel." She had worn two earrings at nine-thirty. I
          believe that she now has one.
        then: {learn: [quarrel]}
  attempt:
    who: *all
    about: [record, belgian, untiring]
    asked: ["Tell me about the record attempt.", "How long has the piano been going?", "What is the world record?",
            "How long have you been at it?", "How much longer have you got?", "How many hours is it now?",
            "What record?", "What's the record?", "When does it finish?", "Who is the Belgian?", "When did he start?",
            "Why is he playing the piano?"]
    versions:
      - who: ogle
        say: >-
          A hundred and thirty-four hours, noon Monday to two on Sunday. We've had a letter about it from the
          hotel.
        hidden: true
      - who: rita
        say: "It was to beat a Belgian. We've never met him. He may be perfectly nice."
        hidden: true
      - who: desmond
        say: "A hundred and thirty-four hours, at two o'clock. Then I'm going to lie down for a year."
      - who: prewitt
        say: >-
          A hundred and thirty-four hours, with one hand on the keys and a recognisable air. I have been generous as
          to the air.
        hidden: true
  suspects:
    who: *all
    about: [suspects]
    asked: ["Who else was on the pier?", "Who are the suspects?", "Was there an audience?",
            "Could a stranger have got in?", "Anybody else about tonight?", "Who have we got?",
            "Who are we dealing with?", "Could an outsider have done this?", "Who are the three suspects?",
            "Who's on the pier?", "Who else is here?", "List the suspects.", "Were there any customers?"]
    versions:
      - who: ogle
        say: >-
          Mrs Bask, teas. Mr Tuckett, piano. Miss Prewitt, who judges it. I chained the gate at nine for the
          gale, so it's one of them, Sergeant, or me.
      - {who: rita, say: "In this? The last customer went at eight, and he'd only come about the drains."}
      - {who: desmond, say: "Lots of people, but none of the kind you could arrest."}
      - {who: prewitt, say: "The attendance after eight o'clock was nil."}
  crake:
    who: *all
    about: [crake, superintendent, tide]
    asked: ["What will Superintendent Crake do?", "How long have we got?", "When does the tide go down?",
            "Are you frightened of Crake?", "Who is Crake?", "When does the Superintendent arrive?",
            "What happens at three?", "Why would he arrest the widow?", "When is help coming?"]
    versions:
      - who: ogle
        say: "He'll be over at three, Sergeant. He likes it to be the wife. It saves on petrol."
        hidden: true
      - {who: rita, say: "Three o'clock, and I know what he'll think. I've put a nightie in my bag.", hidden: true}
      - {who: desmond, say: "Is he coming at three? He'll have missed it.", hidden: true}
      - {who: prewitt, say: "Three o'clock. I hear that he is very quick.", hidden: true}
  liar:
    who: [rita, desmond, prewitt]
    about: [lies]
    asked: ["Are you telling me the truth?", "You're lying.", "I don't believe you.", "What are you hiding?",
            "Why did you lie to me?", "Why didn't you say so before?", "That's not true.", "Tell me the truth.",
            "What aren't you telling me?", "Is there anything you want to tell me?", "Liar.", "Stop lying.",
            "You're hiding something.", "What are you keeping from me?", "Why did you lie?"]
    versions:
      - who: rita
        when: lie.rita.where == caught and lie.rita.lost_earring == told
        say: "You've had the office out of me. If it's the earring now, find somebody who's seen me in two."
      - who: rita
        when: lie.rita.where == caught
        say: "I'd thirty-one pounds down my front and a dead husband. What would you say?"
      - who: rita
        when: lie.rita.lost_earring == caught
        say: "You've had the earring out of me. For anything else, bring a witness."
      - {who: rita, say: "Find me somebody who says different, and tell me what they said."}
      - who: desmond
        when: lie.desmond.where == caught
        say: "It's the only thing I've ever nearly done. I didn't want it spoilt."
      - who: desmond
        say: >-
          (He hits a wrong note, among the others.) I'm too tired to be lying very much. Who's been listening to me?
      - who: prewitt
        when: lie.prewitt.where == caught or lie.prewitt.history == caught
        say: "I have amended my statement. It is a recognised procedure."
      - {who: prewitt, say: "Objections must be specific, and supported by a witness or a document."}
  confess:
    who: [rita, desmond, prewitt]
    about: [confession]
    hidden: true
    asked: ["You had better confess.", "Just admit it.", "Admit it.", "Confess.", "Own up.", "Come clean.",
            "The game's up.", "You may as well tell me everything.", "Why don't you just admit it?",
            "Get it off your chest.",
            "I'm arresting you for the murder of Lionel Bask.", "You are under arrest."]
    versions:
      - who: rita
        when: lie.rita.where == caught
        say: I've admitted a cash box. If you want a murder as well, you'll have to go to someone who's got one in.
      - {who: rita, say: "Admit what? You tell me what you've got and who from, and I'll tell you if you're warm."}
      - {who: desmond, when: lie.desmond.where == caught, say: "I've done the pianola. There isn't a second verse."}
      - who: desmond
        say: >-
          I'd love to, it sounds so restful. But you'd have to tell me what you've heard, or I might do the wrong
          one.
      - who: prewitt
        when: lie.prewitt.where == caught and lie.prewitt.history == caught
        say: >-
          I have admitted a walk and a receipt. If you think that they add up, accuse me, and be ready to say what
          puts the mallet in my hand.
      - who: prewitt
        when: lie.prewitt.where == caught
        say: I have admitted a walk. You have not shown that I had any reason to wish the man harm.
      - who: prewitt
        when: lie.prewitt.history == caught
        say: I have admitted 1951. As to tonight, I was at my desk until somebody saw otherwise.
      - {who: prewitt, say: "One does not concede before play has begun. Produce a witness, or a document."}
  feeling:
    who: *all
    about: [health]
    asked: ["How are you bearing up?", "Are you all right?", "You must be tired.", "How do you feel?",
            "How are you holding up?", "You ok?", "How are you?", "You all right, mate?", "How's it going?",
            "You look exhausted."]
    versions:
      - {who: ogle, say: "It's my first, Sergeant. I thought I'd be put off my food, but no."}
      - {who: rita, say: "Like when a generator stops. You hadn't known it was on."}
      - {who: desmond, say: "Marvellous. My feet have gone on ahead."}
      - {who: prewitt, say: "My pulse is sixty-four. It has not been so low for years."}
  thanks:
    who: *all
    asked: ["Thank you.", "Thanks, that's a help.", "Much obliged.", "Thanks.", "Cheers.", "Ta.",
            "Thank you, that's very helpful.", "Thanks, Constable."]
    versions:
      - {who: ogle, say: "(He goes red to the chinstrap.) Sergeant."}
      - {who: rita, say: "There's a saucer for that, by the till."}
      - {who: desmond, say: "Thank you. You've been a wonderful audience."}
      - {who: prewitt, say: "It was not a favour."}
  sorry:
    who: *all
    asked: ["I'm sorry.", "I'm sorry for your loss.", "My condolences.", "I apologise.", "Sorry about your husband.",
            "Sorry.", "I'm sorry about Lionel.", "Sorry to trouble you."]
    versions:
      - {who: ogle, say: "That's all right, Sergeant. I shan't put it down."}
      - {who: rita, say: "Don't, love. If you're nice I'll have to think of something I'll miss."}
      - {who: desmond, say: "So am I. I've been saying it to the composers."}
      - {who: prewitt, say: "Regret does not affect the result."}
  instrument:
    who: *all
    about: [piano]
    asked: ["Tell me about the piano.", "Is there anything odd about the piano?", "Where did the piano come from?",
            "How does this piano work?", "Why is this piano so heavy?", "Why did it take six men?",
            "Why is the piano so deep?", "What's odd about the piano?", "What's inside the piano?",
            "Whose piano is it?", "What kind of piano is that?"]
    versions:
      - who: ogle
        when: lie.desmond.where == caught
        say: "It was the works that took the six men, Sergeant. My auntie's has only got moths."
        hidden: true
      - who: ogle
        say: It took six men to shift, Sergeant, and my auntie's took two.
        why: There must be more in it, Sergeant. It isn't more music.
      - {who: rita, say: "Lionel got it off a skating rink. Funny, because they never had a pianist.", hidden: true}
      - who: desmond
        when: lie.desmond.where == caught
        say: "It's nearly all works. There's just room at the front for me to be wrong in."
        hidden: true
      - who: desmond
        when: knows.march
        say: >-
          (His left knee moves in front of something.) It's only big-boned. You've been talking to Mrs Bask, haven't
          you?
        leads_to: [too_good]
      - who: desmond
        say: "(He moves his left knee in front of something.) It's only big-boned. Has somebody heard it do anything?"
      - {who: prewitt, say: "I inspected the keys on Monday. The Rules are silent as to the inside.", hidden: true}
  pianola:
    who: [ogle, rita, desmond]
    about: [pianola]
    hidden: true
    asked: ["Is it a pianola?", "Can the piano play itself?", "Is that a player piano?", "It plays itself, doesn't it?",
            "This is a pianola, isn't it?", "It's a mechanical piano.", "The piano is automatic.",
            "You cheated, didn't you?", "There's a roll in there.", "The piano was playing by itself.",
            "Why is this piano so deep? Is it a pianola?"]
    versions:
      - who: ogle
        when: lie.desmond.where == caught
        say: "A pianola, Sergeant. I've looked under P, and it doesn't seem to be an offence."
      - {who: ogle, say: "It'd account for the six men, Sergeant. You'd want somebody who'd heard it at it."}
      - who: rita
        when: knows.march
        say: That'd be your Gladiators, then. Go and tell Desmond what I heard, and be gentle.
      - {who: rita, say: "If it is, Lionel never said. I'd have asked what we were feeding Desmond for."}
      - who: desmond
        when: lie.desmond.where == caught
        say: "Yes. It's much better than I am, and it's never once mentioned it."
      - who: desmond
        when: knows.march
        say: >-
          (He stops breathing, but not playing.) Somebody heard, didn't they? It's a pianola. I put the roll on
          and had ten minutes on the floor. I'd never have dared, in the ordinary way.
        then: {catch: desmond.where}
        leads_to: [dared]
      - who: desmond
        say: >-
          (The tune goes round the same corner twice.) What an idea. It would sound quite different, wouldn't it? It
          would sound right. You'd need somebody who'd been close enough to hear that.
        really: I'm not saying no. I'm saying that nobody's heard it.
  wet:
    who: *all
    about: [cuffs, sleeves]
    asked: ["May I see your sleeves?", "Whose cuffs are wet?", "Why are your cuffs turned back?",
            "How did your sleeves get wet?", "Did you wash your hands?", "Was there blood on her?",
            "Your sleeves are damp.", "Why were her cuffs wet?", "Whose sleeves are wet?", "Why are your cuffs wet?",
            "Show me your sleeves.", "Let me see your sleeves.", "Are your sleeves wet?",
            "Did anyone have wet sleeves?", "So the killer has wet sleeves.", "Her cuffs were wet.",
            "Was she wet all over?", "Roll down your cuffs."]
    versions:
      - who: ogle
        when: flag.accused == prewitt
        say: That has the sound of box two, Sergeant. Ask me for the charge sheet, and say it again slowly.
        leads_to: [charge]
        hidden: true
      - who: ogle
        when: knows.empty_chair or knows.damp
        say: Miss Prewitt's cuffs, and the rest of her dry? It doesn't rain like that, Sergeant, not even here.
        hidden: true
      - who: ogle
        say: >-
          I'm wet all over, Sergeant, so that's weather. If it was only the cuffs, I'd wonder what I'd had them
          in.
      - {who: rita, say: "(She holds up two bare forearms.) Short sleeves, love. I've not had a cuff since the war."}
      - who: desmond
        when: lie.desmond.where == caught
        say: >-
          Mine are celluloid. But Miss Prewitt's were wet, at twenty past, and she'd been gone since five past. Only
          the cuffs. She dripped on the log.
        then: {learn: [empty_chair]}
        hidden: true
      - {who: desmond, say: "Mine are celluloid. Mrs Bask wipes them when she does the keys."}
      - who: prewitt
        say: My cuffs are damp. It is a pier, Sergeant.
        then: {learn: [damp]}
        really: You are a good deal wetter, and I have not asked you to account for it.
  bucket:
    who: *all
    about: [bucket, fire_bucket]
    asked: ["What about the fire bucket?", "Who washed the mallet?", "Why is the water pink?", "Was there much blood?",
            "What's in the bucket?", "Tell me about the bucket.", "How deep is the bucket?", "Why wash it?",
            "Is that blood in the water?"]
    versions:
      - who: ogle
        say: >-
          That's where the mallet was washed. I tried it, Sergeant, and you can't reach bottom without wetting
          your sleeves.
        then: {learn: [washed]}
      - {who: rita, say: "If somebody's washed up after themselves, you can rule out the men."}
      - {who: desmond, say: "I have a bucket of my own, but we don't talk about it. There's a screen."}
      - {who: prewitt, say: "It ought to contain sand. I have written to the pier company."}
  seen:
    who: *all
    about: [comings_and_goings]
    asked: ["Did you see anyone go into the arcade?", "Did you notice anything unusual?", "Did anybody come past you?",
            "What did you see?", "Did anyone leave the pavilion?", "Did anyone walk out while you were playing?",
            "Did you see anything?", "Anything suspicious tonight?", "Did you see anyone?",
            "Did anyone go through to the arcade?", "Who went past?", "Did you see the killer?", "Notice anything odd.",
            "Did anyone come in or out?",
            "Did you see it happen?", "What did you see tonight?", "Anything weird happen around ten?"]
    versions:
      - who: ogle
        say: "I had my eye to the tea bar shutter, Sergeant, at the material time. I regret it."
        leads_to: [where]
      - who: rita
        when: lie.rita.where == caught
        say: "The inside of a keyhole. It's what I heard that was funny."
        leads_to: [music]
      - {who: rita, say: "You don't see much from behind an urn, love. Only your own face, wider."}
      - who: desmond
        when: lie.desmond.where == caught
        say: Miss Prewitt, in the lid. Out at five past ten, the arcade way, and back at twenty past with wet cuffs.
        then: {learn: [empty_chair]}
      - {who: desmond, say: "I face the front, you know. It's the safest thing to say."}
      - who: prewitt
        when: lie.prewitt.where == caught
        say: "I met nobody on my way there, and nobody on my way back."
      - {who: prewitt, say: "I watch the hands, Sergeant. A circus might pass."}
  vouch:
    who: [rita, desmond, prewitt]
    about: [witnesses]
    asked: ["Can anyone confirm that?", "Were you alone?", "Who can vouch for you?", "Can you prove it?",
            "Did anyone see you?", "Any witnesses?", "Who can back that up?", "Is there anyone to say you were there?"]
    versions:
      - who: rita
        when: lie.rita.where == caught
        say: "Half a hairgrip. And I can tell you what the piano did, which you can't hear from the arcade."
        leads_to: [music]
      - {who: rita, say: "If I'd had a customer, love, I'd have had him stuffed."}
      - {who: desmond, when: lie.desmond.where == caught, say: "There's a clean patch under the piano, my shape."}
      - {who: desmond, say: "Everyone could hear the piano. And there's a piano, and there's me."}
      - {who: prewitt, when: lie.prewitt.where == caught, say: "There is nobody now in a position to."}
      - {who: prewitt, say: "I am the person who confirms things. There is no provision for a second."}
  appointment:
    who: *all
    about: [appointment, old_friend]
    asked: ["Why was Bask in the arcade?", "Who was he meeting in the arcade?", "Who was the old friend?",
            "What did he mean by five past?", "Did you arrange to meet him?", "What did he say to you at the desk?",
            "What was he doing in here?", "Who was he meeting?", "What old friend?", "What business in the arcade?",
            "Five past what?", "Who did he say that to?", "Why didn't he bring the bag?",
            "Who was he talking to?"]
    versions:
      - who: ogle
        say: "He emptied the machines every night at ten, Sergeant. Only tonight he hadn't brought the bag."
      - {who: rita, say: "He didn't say who. It wasn't a fancy woman, he'd not done his moustache."}
      - who: desmond
        say: "He said 'Five past, then', just behind me. There's only the desk there, and the heron's in front."
      - who: prewitt
        when: lie.prewitt.where == caught and lie.prewitt.history == caught
        say: "He named five past ten. I was punctual. You will make of that what you can."
      - {who: prewitt, say: "I was not his secretary."}
  filey:
    who: *all
    about: [filey, next_season]
    asked: ["What was Bask planning next?", "What is happening at Filey?", "Was there another woman?",
            "Who is Madame Zena?", "Who is in the photograph?", "Did Lionel have a girlfriend?",
            "Was he having an affair?", "Did he have a mistress?", "Who's in the photograph?", "What photograph?",
            "Who's Zena?", "Bury her?", "What do you mean, six feet?", "What's the tube for?",
            "He wanted you for Filey too.", "What was he going to do after the record?"]
    versions:
      - who: ogle
        say: >-
          There's a Madame Zena in his wallet, Sergeant, in a shroud. On the back it says 'Filey, Whitsun, six
          feet'.
      - who: rita
        say: "There's Madame Zena, but he only wanted to bury her. Filey, at Whitsun, thirty days, with a tube."
      - who: desmond
        say: >-
          He was going to bury a lady at Filey. Lying down, in the dark, for a month. Some people get all the
          luck.
      - who: prewitt
        when: lie.prewitt.history == caught
        say: "A burial. The woman is asthmatic, and he proposed to economise on the tube. I was to sign."
      - {who: prewitt, say: "A burial, I believe. The Association discourages them. One cannot see the competitor."}
  debts:
    who: *all
    about: [debts, wages, printer]
    asked: ["Was Bask in debt?", "Did he owe you money?", "Was the show making a profit?", "How much were you paid?",
            "Who pays you now?", "What's in it for you?", "Did he have money troubles?", "Who did he owe?",
            "Was he broke?", "How much did he owe?", "What hundred pounds?"]
    versions:
      - {who: ogle, say: "He owes the printer, the pier company and my mother, Sergeant. She did the banner."}
      - {who: rita, say: "He owed everybody. It was the nearest he had to a circle."}
      - {who: desmond, say: "A hundred pounds at the finish, less meals and wear to the stool."}
      - who: prewitt
        when: lie.prewitt.history == caught
        say: "Nothing after the first twenty pounds. It works out at under three a year."
      - {who: prewitt, say: "An adjudicator may accept nothing from a promoter. Rule 9. It includes tea."}
  future:
    who: *all
    about: [future, sister, kettering, goole]
    asked: ["What will you do now?", "What are your plans after this?", "Were you going to leave him?",
            "Where will you go?", "What now for you?", "Why were you asking about trains?", "Were you leaving him?",
            "Tell me about your sister.", "What's at Goole?"]
    versions:
      - {who: ogle, say: "Type it, Sergeant. That's me till Christmas."}
      - who: rita
        say: "My sister's, at Kettering. I was going Monday anyway. It's as far as you can get from a pier."
      - {who: desmond, say: "I'd like to be somewhere with a carpet, and nobody asking for anything."}
      - {who: prewitt, say: "There is a man balancing at Goole on the ninth. I have not yet bought the ticket."}
  family:
    who: *all
    about: [family, mother]
    asked: ["Have you any family?", "Are you married?", "Do you have children?", "Tell me about your mother.",
            "Any kids?", "Do you have a wife?", "Is your mother alive?", "Who's at home?"]
    versions:
      - {who: ogle, say: "Just Mother, Sergeant. She's keeping a herring warm."}
      - {who: rita, say: "A sister. No children. We had a seal for a bit."}
      - {who: desmond, say: "There's Mother. She came on Tuesday, and asked if I couldn't do it more quietly."}
      - who: prewitt
        say: "I had a mother. She was given six months in 1950, and took five years. I kept the figures."
  gale:
    who: *all
    about: [storm, gale, weather, pier]
    asked: ["Will the pier hold?", "What a filthy night.", "How bad is the storm?", "Can we get ashore or telephone?",
            "Terrible weather.", "Is the pier safe?", "How do we get off the pier?", "Is the phone working?"]
    versions:
      - who: ogle
        say: >-
          Sixty feet gone out of the middle, Sergeant, with the telephone in it. I'm told this end is the good
          end.
      - who: rita
        say: "It did this in 'fifty-three. The ladies' cloakroom came ashore a mile down, with the attendant."
      - {who: desmond, say: "Oh, is it really moving? I've been not mentioning it."}
      - {who: prewitt, say: "Force nine. Under Rule 12 the attempt continues while there is a floor."}
  layout:
    who: [ogle, rita]
    about: [deck, hatch, doors]
    asked: ["How can one get into the arcade?", "Is there another way round?",
            "How did you get into the office unseen?", "What is the coal hatch for?", "How many ways in are there?",
            "How many doors has the arcade?", "How did you get to the office?", "Can you get round by the deck?",
            "Is there a back door?", "Did you go outside?", "Why aren't you wet?"]
    versions:
      - who: ogle
        say: >-
          There's the swing doors from the pavilion, or round outside by the deck, and the office has a coal
          hatch. Anyone who went by the deck would have got it in the face, Sergeant, not just here and there.
      - who: rita
        when: lie.rita.where == caught
        say: "Round the deck in Lionel's oilskin and in at the coal hatch. Knees first, it's a knack."
      - {who: rita, say: "There's the deck goes all round, if you fancy drowning."}
  stands:
    who: [rita, desmond, prewitt]
    about: [verdict]
    asked: ["Will the record still count?", "Who is adjudicating now?", "Will he be disqualified?",
            "Why not stop the attempt?", "What happens to the record now?", "Does the record stand?",
            "Will you get the record?", "Is the record ruined?"]
    versions:
      - {who: rita, say: "It had better count. I'll not tell that lamb he's got to do it again."}
      - who: desmond
        when: lie.desmond.where == caught
        say: "I suppose that depends on what you write down. Could you put 'resting'?"
      - {who: desmond, say: "She's listening through the wall. I can feel it in my neck."}
      - {who: prewitt, when: gone.desmond, say: "He finished at two precisely. The rest is for the Committee."}
      - who: prewitt
        say: >-
          I am adjudicating through the hardboard. A death is not a ground for stopping, unless it is the
          competitor's.
  rest:
    who: [ogle, rita, prewitt]
    about: [deckchair_store]
    when: gone.desmond
    asked: ["Can we wake Desmond?", "Where has Desmond gone?", "Is the pianist still asleep?", "Wake him up.",
            "I need to talk to Desmond.", "When will he wake up?"]
    versions:
      - {who: ogle, say: "In with the deckchairs, Sergeant. I blew my whistle at him and he smiled."}
      - {who: rita, say: "You go near that deckchair store and there'll be two under sheets."}
      - {who: prewitt, say: "The Belgian slept for three days. I should not wait."}
  frauds:
    who: *all
    about: [frauds]
    asked: ["Was Bask an honest man?", "Did Bask fake his records?", "Was the pole-sitting a fraud?", "Was he a crook?",
            "Has he got a criminal record?", "Were the records fixed?", "Was he a con man?", "Did the fasting man eat?"]
    versions:
      - {who: ogle, say: "No convictions, Sergeant. Everything he ever put on had a certificate."}
      - {who: rita, say: "I used to make up the sandwiches for the fasting man. But he always got his certificate."}
      - {who: desmond, say: "He said I was the first one he'd had who actually did it. He seemed put out."}
      - who: prewitt
        when: lie.prewitt.history == caught
        say: "Every one since Rhyl, until this. Mr Tuckett was doing it properly. Nobody had told him."
      - {who: prewitt, say: "His records are certified, Sergeant. That is what true means."}
  age:
    who: *all
    about: [age, gasworks_terrace, penge, harrow]
    asked: ["How old are you?", "Where do you live?", "Where are you from?", "What's your age?", "What's your address?",
            "Where's home?"]
    versions:
      - {who: ogle, say: "Twenty-three, Sergeant, of Gasworks Terrace, throughout."}
      - {who: rita, say: "Forty-four on the posters, and care of the van."}
      - {who: desmond, say: "I was thirty-four on Monday, and lived in Penge."}
      - {who: prewitt, say: "Sixty years and five months. I have a room at Harrow, which I visit."}
  fear:
    who: [rita, desmond, prewitt]
    about: [fear]
    asked: ["What are you afraid of?", "You seem nervous.", "You are under suspicion.", "You could hang for this.",
            "Are you scared?", "You look worried.", "You're a suspect.", "You could go to prison."]
    versions:
      - who: rita
        say: "I've had knives thrown at me by a drunk, love. You keep still and think about your shopping."
      - {who: desmond, say: "Would there be a bed? In the cell? I'm only asking."}
      - {who: prewitt, say: "I have been threatened by a man who ate a bicycle, Sergeant. Proceed."}
  praise:
    who: [ogle, desmond]
    asked: ["Well done.", "Good work.", "You're nearly there.", "You play beautifully.", "Your secret is safe with me.",
            "Good lad.", "Nice playing.", "Keep it up."]
    versions:
      - {who: ogle, say: "Could you say that again in front of the Superintendent, Sergeant?"}
      - {who: desmond, say: "Please don't be kind. It makes me want to lean on something."}
