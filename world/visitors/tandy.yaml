# Gil Tandy, between broadcasts.

things:
  tv_host:
    conversation:
      gil_programme:
        about: [teatime_live]
        asked: ["What is Teatime Live?", "I've never seen your programme", "Who watches it?", "How many viewers do you get?", "Is it popular?", "What sort of telly is it?"]
        say: A recipe, an animal and somebody real. About two million have it on. I don't say watch. A lot of them are ironing.
      gil_career:
        about: [career]
        asked: ["How did you get into television?", "How long have you been presenting?", "What was your big break?", "Did you always want this?", "Ever done anything else?", "Tell me about your career"]
        say: Twenty-eight years. I was delivering a sofa to the studio, and I sat on it.
        more: They've changed the sofa.
      gil_home:
        about: [home, wife]
        asked: ["Have you a family?", "Are you married?", "Where do you live?", "Any kids?", "Are you lonely?", "Who do you go home to?"]
        say: I've a lovely home, it's been in a magazine. Mostly I'm in hotels. I like it when they've put my name on the television.
      gil_tan:
        about: [tan, make_up]
        asked: ["Is that tan real?", "Why are you orange?", "Are you wearing make-up?", "Been on holiday?", "Nice teeth", "How old are you?"]
        say: It's all put on in the van, and it comes off on the pillow. Underneath I'm told I'm about sixty.
      gil_face:
        about: [face]
        asked: ["Are you all right, Gil?", "You look exhausted", "Why has your face gone slack?", "Cheer up", "You're different off camera", "Are you asleep?"]
        say: I'm fine, I'm just off. There's about six minutes a day in it now, and I don't like to waste any.
      gil_odile:
        about: [odile, soup]
        asked: ["Did you ever meet Odile?", "Odile turned television down", "What would the old lady say?", "Do you know about the soup?", "Heard of their grandmother?", "Did you know the late owner?"]
        say: Never had the pleasure. She's on a card at the office, from 1988. It says "No", and then it says "Soup".
        more: The crew still talk about it. Nobody remembers what they filmed instead.
      gil_video:
        about: [video]
        asked: ["Why is the video so popular?", "Have you seen the clip?", "Why did it go viral?", "What brings you here?", "What's so funny about it?", "Why us?"]
        say: A man says "Get out", and means it. We all watched it round one desk. None of us had seen anybody mean anything for ages.
      gil_fame:
        about: [fame]
        asked: ["What is it like being famous?", "Will the attention last?", "Do people recognise you?", "Does celebrity change people?", "Can I have your autograph?", "Will we be stars?"]
        say: It's like a warm bath, and you never notice who's got the plug. I couldn't tell you how long yours has. Nadia could.
        leads_to: [on_frost]
      gil_catch:
        about: [catch, cameras]
        asked: ["What is the catch?", "Will you make fools of us?", "Who controls the editing?", "Can we trust your crew?", "Would the cameras be everywhere?", "Is it all faked?"]
        say: We never put in anything you didn't do. We only leave out the parts where you made it up afterwards.
        why: There's no picture in it. It's generally just somebody bringing somebody a tea.
        leads_to: [the_offer]
      gil_felix:
        about: [felix]
        asked: ["What do you think of Felix?", "Did Felix book you?", "Who invited you?", "What did Felix promise?", "Tell me about Felix", "Who said you could film?"]
        say: Felix! He said yes before our girl had finished saying who she was. He could do my job. Do look after him.
      gil_ines:
        about: [ines]
        asked: ["What do you think of Ines?", "Has Ines read the small print?", "Have you met the bookkeeper?", "Tell me about Ines", "Would Ines be on screen?", "Is Ines giving you trouble?"]
        say: Glasses? She looks as if she'd read a thing before signing it. We'd cut to her a lot, not saying anything.
      gil_dex:
        about: [dex]
        asked: ["What do you think of Dex?", "Have you met Dex?", "Would you film the youngest?", "Tell me about Dex", "Dex hates cameras", "Would Dex be on screen?"]
        say: We've some lovely footage of where he's just been.
      gil_marcus:
        about: [marcus, garden]
        asked: ["Would you film Marcus?", "Have you met the gardener?", "Seen the garden?", "Tell me about Marcus", "Keep off the leeks", "Would Marcus be on screen?"]
        say: I adore a gardener. But he leaves such gaps. We'd be into the weather before he'd got to the verb.
      gil_gallery:
        about: [gallery, pictures]
        asked: ["What do you think of the gallery?", "Do you like art?", "Have you looked at the pictures?", "Know where you are?", "How do you find Lidden?", "Seen the bell?"]
        say: It's a hidden gem, in the heart of (he consults his hand) Lidden. I haven't been round. I'd like to, one day, go round something.
      gil_disaster:
        about: [mishaps]
        asked: ["What if it goes wrong on air?", "Ever had a disaster?", "Do you get nervous?", "Could someone pull the plug?", "What if he swears?", "Worst guest you've had?"]
        say: If it goes wrong I say "Live television!" and they show it again at Christmas. It all runs off the one plug, you know. I try not to think about it.
        versions:
          - when: flag.pulled_plug
            say: It went dark, and I heard a bird. They will show it again at Christmas, what there is of it.
      gil_you:
        about: [caretaker]
        asked: ["Could I be on television?", "What do you think of me?", "I'm the caretaker", "Do you need anything?", "Keep me out of shot", "Where should I stand?"]
        say: You're perfect, you're just where I'd put you, a bit behind something. Do you watch us at all?
        replies:
          "yes": Bless you. What am I like?
          "no": No. Well, you've got things to do.
