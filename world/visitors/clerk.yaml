# Mrs Abara on herself, the county and the grant.

things:
  clerk:
    conversation:
      clerk_self:
        about: [clerk, job]
        asked: ["What does a county clerk do?", "Who are you?", "Tell me about yourself", "Do you like your work?", "How long have you been with the county?", "Isn't paperwork dull?"]
        say: Mrs Abara. Grants, licences and footpaths. People write down what they want most, in block capitals, and I get to read it. I've never been bored.
        more: Footpaths are the passionate ones.
      clerk_errand:
        about: [visit]
        asked: ["What brings you to the gallery?", "Why are you here?", "What's the problem?", "Is something wrong with our application?", "What do you want from us?", "Why the visit?"]
        say: I've had a page asking for the grant, with four signatures in one pen. I can't pass it, and I can't take another until it's withdrawn.
        why: I could have sent a letter. But you'd have got it after the closing date.
        leads_to: [clerk_when, clerk_withdraw]
      clerk_grant:
        about: [grant_rules]
        asked: ["What is the grant for?", "Who qualifies for funding?", "What does the county look for?", "Are there strings attached?", "What makes a good application?", "Do we deserve the money?"]
        say: It's for a place that knows what it means to be, and can say so on one page. One plan, signed by everybody who owns it. You'd be surprised how that thins them out.
        why: Anybody can fill ten pages. On one you have to leave somebody's idea out, and still get them to sign.
      clerk_drains:
        about: [drainage, rival]
        asked: ["What is the Museum of Drainage like?", "Who are we up against?", "Anyone else applying?", "Tell me about the competition", "Drains, seriously?", "Do our rivals deserve it?"]
        say: The Museum of Drainage. Their form was early, and typed. I've been round twice, and there's a very fair culvert.
        more: I'm not allowed a preference. I merely wouldn't have given up a day to save theirs.
      clerk_bun:
        about: [bun, bakery, mrs_oduya]
        asked: ["Is that bun from the bakery?", "What are you eating?", "Had any lunch?", "Can I get you some tea?", "That looks tasty", "Are you hungry?"]
        say: I have a currant bun from Mrs Oduya's on outside days, and I pay for it myself. I can't accept so much as a cup of tea while you're pending.
        why: I was given a marrow once, and had to declare it.
      clerk_folder:
        about: [folder]
        asked: ["What is in the buff folder?", "Let me have a peek", "Hand over the file", "Why guard that folder?", "Could you leave it lying about?", "Just one glance"]
        say: County papers, and they stay shut. I've been asked more cleverly than that, by a vicar.
        more: He said he only wanted to pray over it.
      clerk_bribe:
        about: [bribe, rules]
        asked: ["Could you bend the rules?", "Can I bribe you?", "Look the other way", "I'll make it worth your while", "Have a heart", "Make an exception for us", "This is petty bureaucracy"]
        say: I've come out in person to a matter that wanted a stamp. This is me bending. I don't go any further.
        why: If I did it for people I liked, it would only ever be people I liked.
      clerk_home:
        about: [home]
        asked: ["Where do you live?", "Are you married?", "Is your house far?", "What do you do of an evening?", "Got any hobbies?", "Any children?"]
        say: I live a quarter of an hour from the square, and I'm in bed by half past nine. The rest I keep off the form. People will bring things to the house as it is.
        why: I was asked about a dropped kerb in the dentist's chair.
      clerk_cousins:
        about: [cousins]
        asked: ["What do you make of the cousins?", "Will the four of them manage?", "Are the Vargas hopeless?", "Do you like the heirs?", "They never stop arguing", "Have you seen worse families?"]
        say: They're still shouting, so I'd not despair. It's when they start sending each other nice cards that it's over.
        why: We send lovely cards, my sisters and I.
        leads_to: [clerk_sisters]
      clerk_suspects:
        about: [celeste, felix, ines, dex]
        asked: ["What is your opinion of Celeste?", "Does Felix strike you as honest?", "Is Ines the type?", "Tell me about Dex", "Which cousin looks shifty?", "Have you a favourite Varga?"]
        say: I can't discuss applicants singly. If I said that one had nice manners you'd go and shake them. Ask where they were on Wednesday.
        why: I've been wrong about nice manners before. I have them myself.
        leads_to: [clerk_when]
      clerk_plans:
        about: [plans, easels]
        asked: ["Which of the four plans is best?", "What should the gallery become?", "How would you vote?", "Have you seen the easels?", "Any advice for tonight?", "Whose scheme would you pick?"]
        say: The one they'll all still own to in February. I've paid out on some lovely plans that had only one person in them.
        more: By February it's raining, and that one person's got a cold.
      clerk_town:
        about: [town, fountain]
        asked: ["What is Lidden like?", "Why is the fountain dry?", "Will the county fix the fountain?", "Do you like this town?", "Any local gossip?", "Will the cinema reopen?"]
        say: Four thousand people, and I've had a complaint from each. The fountain was given in 1902 and stopped in 1903. The matter is in hand.
        more: It's on my desk. It was on the desk when I got the desk.
      clerk_staff:
        about: [marcus, bezalel]
        asked: ["Do you know Marcus?", "Have you met the blacksmith?", "Tell me about Bezalel", "What about the gardener?", "Is the forge licensed?", "Could the staff help?"]
        say: The gardener lifts his cap to me, and the smith returns my envelopes flatter than they went. Neither is an applicant. They might have noticed who was out, though.
        why: People who aren't asked anything see a great deal.
      clerk_you:
        about: [caretaker]
        asked: ["What do you think of me?", "Do you remember me?", "Am I doing this right?", "I'm no detective", "I hate snooping on them", "Why is it up to me?"]
        say: You used to move the bucket so that I could sit down. You'll do. Ask them all the same thing, and don't sound as if it would be the end of the world.
        why: They'll own up to a person who'll still be speaking to them afterwards.
      clerk_pen:
        about: [signatures, pen]
        asked: ["How could you tell that it was one pen?", "Were the signatures good copies?", "What colour was the ink?", "How did you spot it?", "Couldn't they have shared a biro?", "Might all four really have signed?"]
        say: It blots on the same stroke in all four names. And they were in a straight line. Four relations have never signed in a straight line.
        more: Somebody always goes up the side.
      clerk_three:
        about: [three_oclock]
        asked: ["Why must it be three o'clock?", "When is the deadline?", "How long have I got?", "Could you come back tomorrow?", "What's the hurry?", "Will you wait until evening?"]
        say: I ask at three, or sooner if you're ready. I've a footpath to see after that, and it's been waiting since August.
        why: If I said four, you'd all begin at half past three.
        versions:
          - when: flag.clerk_due
            say: It's now, I'm afraid. I've finished the bun.
      clerk_bowls:
        about: [bowls_club]
        asked: ["What happened with the bowls club?", "Why the bowls club?", "Has anybody tried this before?", "Who withdrew whom?", "Tell me the bowling story", "Is there a precedent?"]
        say: The treasurer withdrew the secretary's application, and the secretary withdrew the treasurer. They've a lovely green, and no roof on the pavilion.
        more: They still play. They don't say "Good wood".
      clerk_amount:
        about: [amount]
        asked: ["How much is the grant?", "What's it worth to us?", "Is it a lot of money?", "When would it be paid?", "Could it be split with the other museum?", "Can we have half?"]
        say: Four thousand dollars, to one museum, in one piece. I can't cut it.
        why: It was halved once, before my time, and the county got two halves of a tearoom eleven miles apart.
      clerk_blame:
        about: [suspicion]
        asked: ["They all think that it was Celeste", "Everyone blames the eldest", "Isn't it obviously the bossy one?", "The family has made up its mind", "Is the favourite suspect guilty?", "They have all denied it"]
        say: There's one in every family who gets thought of first. It saves the others a great deal of trouble. I'd want more than that before I said a name.
        why: I was the quiet one, and it was me.
      clerk_margins:
        about: [margins, telephone]
        asked: ["What did you say when Ines rang?", "How did the family find out?", "What about the margins?", "Who telephoned your office?", "Were you surprised by the call?", "How wide should the margins be?"]
        say: She rang about margins, and I said that I'd had theirs already, thank you. An inch all round, since you ask.
        more: I don't go by how people sound on the telephone. Everybody sounds guilty to the county.
      clerk_door:
        about: [front_door]
        asked: ["Why bring it to your own house?", "Why not post it?", "Do people often call at your home?", "How did they know your address?", "Was there an envelope or a stamp?", "Why not hand it in at the office?"]
        say: It came by hand, after dark. The office has a counter, and at a counter you're looked at.
        more: Everybody knows my door. I've had a planning objection left in the milk.
      clerk_motive:
        about: [motive]
        asked: ["Why would anybody sign for all four?", "What was the sender thinking?", "Was it done out of spite?", "Was it selfishness?", "What's the motive?", "Who would do such a thing?"]
        say: People don't generally do it to win. They do it because they can hear the argument coming, and think they could just get round in front of it.
        more: It feels like tidying, at the time.
        leads_to: [clerk_sisters]
      clerk_lose:
        about: [next_year]
        asked: ["Can we apply again next year?", "What if we lose the money?", "Is there an appeal?", "Are there other funds?", "Will this count against us?", "Can I go over your head?"]
        say: You can appeal. It comes to me. Otherwise there's another form next year, and I'll send it, as I always have.
        more: Nothing's held against you. We haven't the shelving.
      clerk_how:
        about: [alibis]
        asked: ["How do I find out which of them it was?", "What should I ask them?", "Where do I begin?", "How do I check an alibi?", "What if they lie to me?", "How would you investigate?"]
        say: Ask all four where they were on Wednesday at ten, and then see who else was there. One of the stories won't bear walking on.
        more: It's how I do footpaths.
