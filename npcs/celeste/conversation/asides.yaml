# Small remarks made to Celeste, and questions by the way.

conversation:
  condolence:
    about: [condolence]
    asked: ["I'm sorry for your loss", "My condolences", "So sorry about Odile", "Sorry that your gran died", "You have my sympathy", "Deepest sympathies", "I'm really sorry for your loss.", "im sorry about odile"]
    hidden: true
    say: "Thank you. I've a reply for that, I gave it all through the funeral. I can't seem to do it to you. And you, too. I'm sorry too."
    more: "I keep being told that she had a good innings. She'd have hated to be thought of as playing."

  will_miss:
    about: [goodbyes]
    asked: ["I'll miss you", "It wouldn't be the same without you", "I'd hate to see you go", "Keep in touch", "Don't forget us", "Promise you'll write", "i would miss you very much", "i'd miss you, and i say that as the person who carries things", "I'd miss you if you got on the 7.52.", "i'd miss you", "i'd miss you dreadfully if you went", "I'd miss you if you went"]
    hidden: true
    say: "Would you? Say what, particularly. No, don't. I shall take it upstairs and give it a private view."
    why: "Because you'd get it right, and then I should have to be somebody who'd been noticed."
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "I dare say that you'll manage."

  sit_here:
    about: [company]
    asked: ["Mind if I sit here?", "May I join you?", "Want some company?", "Is this seat taken?", "Am I disturbing you?", "Budge up"]
    hidden: true
    say: "Do. A little to the left, you're in my light. There. Now we're a composition."

  made_tea:
    about: [cuppa]
    asked: ["I made you tea", "I brought you a mug", "The kettle has just boiled", "Here, while it is hot", "Have a biscuit", "Have you eaten?"]
    hidden: true
    say: "How kind. Put it down somewhere near me, and I'll let it go cold while I talk. It's the being brought things that I like."
    why: "Anybody can have tea. It's that somebody thought of one while the kettle was on."

  awkward:
    about: [awkward]
    asked: ["That was awkward", "Well, that went badly", "How embarrassing", "What a scene", "That could have gone better", "You could cut the air with a knife"]
    hidden: true
    say: "Wasn't it? I've had my toes curled for so long that these shoes nearly fit. Go on as if it had been intended. I always do."

  languages:
    about: [languages]
    asked: ["Do you speak other languages?", "Can you speak Hungarian?", "Where does the name Varga come from?", "How's your French?", "Is the family foreign?", "Any Italian?"]
    say: "Restaurant French and ceiling Italian. The name's Hungarian, I'm told, and it's the only word of it that I have. I say it beautifully."
    more: "Grandmother had three words more, and kept them for the range."

  calm_down:
    about: [drama]
    asked: ["Aren't you being dramatic?", "You do exaggerate", "Such theatrics", "Do you ever stop performing?", "Tone it down", "Drama queen"]
    say: "Very likely. I tried being natural once, and people asked if I was ill. There's somebody underneath, but she's much less fun and she wakes at four."
    why: "It was a big house with a deaf man's habits. One had to carry."

  cold_here:
    about: [cold]
    asked: ["It's freezing in here", "Aren't you cold?", "Is the heating on?", "There's a draught", "I can't feel my fingers", "Do you want a blanket?"]
    hidden: true
    say: "Perished. Stand by the range, or go and annoy Bezalel. I stay here because I look better a little blue than in a cardigan."

  wish_luck:
    about: [luck]
    asked: ["Good luck tonight", "Break a leg", "Fingers crossed for the meeting", "Knock them dead", "Hope it goes your way", "Nervous about this evening?"]
    hidden: true
    say: Never wish me luck, darling, I might rely on it. I'm always sick with nerves until I stand up, and then it's the others' turn.
    why: "I mind so much, you see. It has to go somewhere before it can be made into a speech."

  been_crying:
    about: [tears]
    asked: ["Are those tears?", "Your eyes are red", "Do you need a handkerchief?", "Your mascara has run", "Do you ever weep?", "Dry your eyes"]
    hidden: true
    say: It's the dust. When I cry you'll be given notice, and a seat.
    versions:
      - when: [mood.celeste == wary or mood.celeste == hostile]
        say: "No. Was there anything else?"

  take_photo:
    about: [souvenir]
    asked: ["May I have your autograph?", "Sign this for me", "Can we have a selfie?", "Strike a pose", "Say cheese", "Give us a twirl"]
    hidden: true
    say: I thought that nobody would ever ask. Wait until I'm by a window. And keep it somewhere dry, it'll be worth something.

  her_height:
    about: [height]
    asked: ["How tall are you?", "You tower over everyone", "Were you always so lanky?", "Do you bang your head on the beams?", "Where do you get your height?", "Do you mind being tall?"]
    say: Six feet, before shoes. I stooped for one term, and Grandmother asked what I'd dropped.
    more: "She wrote it on the doorpost each July without comment. The last time she had to ask for a stool."

  stairs_remark:
    about: [climb]
    asked: ["Those stairs will kill me", "Let me get my breath", "What a climb", "I'm puffed", "We need a lift", "How do you manage the steps in heels?"]
    hidden: true
    say: The tower's sixty steps, and the trick is to stop at forty and admire something. I've got very fond of that bit of wall.
