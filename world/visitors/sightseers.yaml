# The sightseers of chapter 3.

things:
  sightseers:
    conversation:
      sightseers_why:
        about: [video, bezalel]
        asked: ["Have you come to see the blacksmith?", "Why are you all here?", "Did you watch the video?", "What do you want?", "Are you fans of Bezalel?", "What's the attraction?"]
        say: We've come to be told to get out. We've all seen it on the telephone, but it's not the same as having it said to you.
        why: Nobody at home says what they mean. It makes a day out.
      sightseers_journey:
        about: [coach, journey]
        asked: ["Have you come far?", "Where are you from?", "Who are you people?", "When does your coach leave?", "How did you get here?", "Staying long?"]
        say: Three hours on the coach, with one stop. We go when the driver's finished his paper. Is there a toilet?
        more: He's on the sport, so it won't be long.
      sightseers_gallery:
        about: [gallery, pictures]
        asked: ["Have you seen the pictures?", "Do you like the gallery?", "Try the bird drawings", "Interested in art?", "Heard of Odile?", "There's more here than the forge"]
        say: Oh, is there pictures? Is he in any of them?
        more: We might look in if it rains.
      sightseers_told:
        about: [get_out]
        asked: ["Has he told you to get out yet?", "Any luck at the forge?", "Did he shout at you?", "Have you had your turn?", "Got what you came for?", "Did he say it?"]
        say: One of ours thinks she got a look. She's having a sit down.
        more: We're not greedy. One between the coach would do.
        versions:
          - when: flag.tongs_down
            say: He said it! We heard it from here! It wasn't to us, but it went through us.
      sightseers_leave:
        about: [gate]
        asked: ["Please go home", "Get out", "Clear off, all of you", "We're closed", "Move along now", "Would you mind leaving?"]
        say: Oh, that's quite good. It's not him, but it's quite good. Could you do it again for my sister?
        why: She had her hood up.
      sightseers_privacy:
        about: [privacy]
        asked: ["He hates being stared at", "Leave the poor man alone", "He only wants to work", "Have you no shame?", "How would you like it?", "Stop gawping through his window"]
        say: We know, it's dreadful. We were just saying, all these people.
        more: We're only looking until they've gone.
      sightseers_odile:
        about: [odile]
        asked: ["Did you know that the owner has just died?", "Who was Mrs Varga?", "This is a house in mourning", "Ever hear of the old lady?", "Their grandmother founded this", "Show some respect"]
        say: Oh, we didn't know. It doesn't say, on the telephone. (Several hoods come down.) Was she the one who taught him?
        more: We'll eat our sandwiches more quietly.
      sightseers_bell:
        about: [agnes, bell]
        asked: ["Have you noticed the bell?", "That's Agnes", "Don't climb on that", "It was a foundry once", "Mind the crack", "Take your flask off her"]
        say: We've been using it as somewhere to meet. Did he break it?
        more: We'll say he did. It's a better story for the way home.
      sightseers_toilet:
        about: [toilet]
        asked: ["Are you looking for the toilet?", "The lavatory is indoors", "Need the loo?", "Is that the queue?", "What are you queuing for?", "There's only one bathroom"]
        say: We've been in a queue for forty minutes, and we're hoping it's either that or him.
        more: It's got past the point where we mind which.
      sightseers_food:
        about: [sandwiches, flask, bakery]
        asked: ["What is in the flasks?", "Have you had lunch?", "Try the bakery", "Are you hungry?", "Fancy some tea?", "Pick up your litter"]
        say: We brought sandwiches for dinner time, and had them before the ring road. Would you like an egg?
        more: There's always an egg left.
      sightseers_souvenir:
        about: [souvenirs, money]
        asked: ["Do you want a souvenir?", "Care to make a donation?", "There's no gift shop", "Will you spend anything?", "Bought a postcard?", "What's that in your pocket?"]
        say: We'd pay anything for a tea towel. As it is we've each had a bit of gravel.
        more: We'll put it back if it's his.
      sightseers_celeste:
        about: [celeste]
        asked: ["Have you met Celeste?", "Who is the tall lady?", "Did Celeste give you a speech?", "Seen the eldest?", "Is Celeste looking after you?", "What do you think of Celeste?"]
        say: The tall one? We took her picture, to be safe. She seemed to be expecting it.
        more: Is she off something?
      sightseers_felix:
        about: [felix]
        asked: ["Have you met Felix?", "Who said you could come?", "What did Felix promise you?", "Did somebody invite you?", "Is Felix looking after you?", "What do you think of Felix?"]
        say: That lovely young man said of course we could. We hadn't asked yet, so we're wondering what.
        more: He's coming to us for Easter. He's going to several of us.
      sightseers_ines:
        about: [ines]
        asked: ["Have you met Ines?", "Who is the one in glasses?", "Has Ines counted you?", "How many of you are there?", "Is Ines looking after you?", "What do you think of Ines?"]
        say: The one with the pencil makes us fifty-three. The driver only brought fifty-one, so he's worried.
        more: She asked us to stand still, and we did try.
      sightseers_dex:
        about: [dex]
        asked: ["Have you met Dex?", "Who is the lad with the ladder?", "Seen the youngest?", "Did Dex speak to you?", "Is Dex looking after you?", "What do you think of Dex?"]
        say: A lad said "Mind out". We got quite excited, but it's not the same word.
        more: He'll be good when he's older.
      sightseers_garden:
        about: [garden, marcus]
        asked: ["Please keep off the garden", "Have you met Marcus?", "Mind the leeks", "Seen the old gardener?", "No taking cuttings", "Who trod on the beds?"]
        say: We wouldn't dream. An old gentleman looked at our feet, and we've felt awful ever since.
        more: He didn't say get out. It was much worse.
      sightseers_tv:
        about: [television, tv_host]
        asked: ["Will you be on television?", "Do you watch Teatime Live?", "Seen Gil Tandy?", "Here for the broadcast?", "Waved at the camera?", "Do you like the presenter?"]
        say: We always have Gil on. We've rung home and told them to look for a blue anorak.
        more: We've most of us got a blue anorak.
        versions:
          - when: flag.pulled_plug
            say: They rang from home to say it went over to a flan. Was that meant?
          - when: flag.smith_told
            say: We heard what he did for the old lady. We don't want telling to get out now. We thought we might just go.
          - when: played.forge_live or missed.forge_live
            say: We were twenty feet away, so we missed it. They've taped it at home.
      sightseers_reporter:
        about: [reporter]
        asked: ["Have you talked to the reporter?", "Seen a woman with a notebook?", "Will you be in the paper?", "Met Nadia Frost?", "Do you read the Post?", "Any journalists about?"]
        say: There was a nice little woman in soft shoes. She never asked us anything, and we told her all about the operation.
        more: We only get the Post for the crossword.
      sightseers_you:
        about: [caretaker]
        asked: ["Do you know who I am?", "I'm the caretaker", "I only work here", "What do you think of me?", "I'm not the one who shouts", "I'm run off my feet"]
        say: You're the coat! Somebody said there was a coat. Would you hold this, and press the big one?
        more: No, that's off. Now you've done your feet.
      sightseers_town:
        about: [town, bet, cousins]
        asked: ["What do you think of Lidden?", "Seen the rest of the town?", "Will you come again?", "Had a bet on the cousins?", "Been to the Crown?", "Enjoying your day out?"]
        say: Is that where this is? A man by the fountain offered us three to one on Christmas. We didn't ask what.
        more: We shan't come again, but we've loved it. Next week it's a horse that can count.
