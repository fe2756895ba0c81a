# Gil Tandy, between broadcasts.

things:
  tv_host:
    conversation:
      gil_programme:
        about: [teatime_live]
        asked: ["What is Teatime Live?", "I've never seen your programme", "Who watches it?", "How many viewers do you get?", "Is it popular?", "What sort of telly is it?"]
        say: A recipe, an animal and somebody real. About two million have it on. I don't say watch. A lot of them are ironing.
        more: We get letters when the recipe's near the animal.
      gil_career:
        about: [career]
        asked: ["How did you get into television?", "How long have you been presenting?", "What was your big break?", "Did you always want this?", "Ever done anything else?", "Tell me about your career"]
        say: Twenty-eight years. I was delivering a sofa to the studio, and I sat on it.
        more: They've changed the sofa.
      gil_home:
        about: [home, wife]
        asked: ["Have you a family?", "Are you married?", "Where do you live?", "Any kids?", "Are you lonely?", "Who do you go home to?"]
        say: I've a lovely home, it's been in a magazine. Mostly I'm in hotels. I like it when they've put my name on the television.
        more: It says "Welcome Mr Tandy". You can leave it on all night.
      gil_tan:
        about: [tan, make_up]
        asked: ["Is that tan real?", "Why are you orange?", "Are you wearing make-up?", "Been on holiday?", "Nice teeth", "How old are you?"]
        say: It's all put on in the van, and it comes off on the pillow. Underneath I'm told I'm about sixty.
        why: Without it I don't show up. They tried once, and people rang in about the sofa.
      gil_face:
        about: [face]
        asked: ["Are you all right, Gil?", "You look exhausted", "Why has your face gone slack?", "Cheer up", "You're different off camera", "Are you asleep?"]
        say: I'm fine, I'm just off. There's about six minutes a day in it now, and I don't like to waste any.
        more: It comes back on by itself when there's a red light. I have to be careful at crossings.
      gil_odile:
        about: [odile, soup]
        asked: ["Did you ever meet Odile?", "Odile turned television down", "What would the old lady say?", "Do you know about the soup?", "Heard of their grandmother?", "Did you know the late owner?"]
        say: Never had the pleasure. She's on a card at the office, from 1988. It says "No", and then it says "Soup".
        more: The crew still talk about it. Nobody remembers what they filmed instead.
      gil_video:
        about: [video]
        asked: ["Why is the video so popular?", "Have you seen the clip?", "Why did it go viral?", "What brings you here?", "What's so funny about it?", "Why us?"]
        say: A man says "Get out", and means it. We all watched it round one desk. None of us had seen anybody mean anything for ages.
        more: Our girl played it again, and somebody went and left her husband.
      gil_fame:
        about: [fame]
        asked: ["What is it like being famous?", "Will the attention last?", "Do people recognise you?", "Does celebrity change people?", "Can I have your autograph?", "Will we be stars?"]
        say: It's like a warm bath, and you never notice who's got the plug. I couldn't tell you how long yours has. Nadia could.
        more: People know they know me. They generally think I did their boiler.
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
        why: That's how I started, and look, there's nobody in here.
      gil_ines:
        about: [ines]
        asked: ["What do you think of Ines?", "Has Ines read the small print?", "Have you met the bookkeeper?", "Tell me about Ines", "Would Ines be on screen?", "Is Ines giving you trouble?"]
        say: Glasses? She looks as if she'd read a thing before signing it. We'd cut to her a lot, not saying anything.
        more: You need one of those. The viewers think it's them.
      gil_dex:
        about: [dex]
        asked: ["What do you think of Dex?", "Have you met Dex?", "Would you film the youngest?", "Tell me about Dex", "Dex hates cameras", "Would Dex be on screen?"]
        say: We've some lovely footage of where he's just been.
        more: A ladder, still rocking. It's very moving, with music.
        versions:
          - when: flag.dex_shone
            say: The one with the rivet! Not a word, and nobody switched over. I don't understand it, and we'd like some more.
          - when: played.forge_live or missed.forge_live
            say: We got him in the line in the end. He looked at the door throughout, so the viewers did too.
      gil_marcus:
        about: [marcus, garden]
        asked: ["Would you film Marcus?", "Have you met the gardener?", "Seen the garden?", "Tell me about Marcus", "Keep off the leeks", "Would Marcus be on screen?"]
        say: I adore a gardener. But he leaves such gaps. We'd be into the weather before he'd got to the verb.
        more: We could have him in the titles, leaning.
      gil_gallery:
        about: [gallery, pictures]
        asked: ["What do you think of the gallery?", "Do you like art?", "Have you looked at the pictures?", "Know where you are?", "How do you find Lidden?", "Seen the bell?"]
        say: It's a hidden gem, in the heart of (he consults his hand) Lidden. I haven't been round. I'd like to, one day, go round something.
        more: I've been to four thousand places, and I could draw you the car parks.
      gil_disaster:
        about: [mishaps]
        asked: ["What if it goes wrong on air?", "Ever had a disaster?", "Do you get nervous?", "Could someone pull the plug?", "What if he swears?", "Worst guest you've had?"]
        say: If it goes wrong I say "Live television!" and they show it again at Christmas. It all runs off the one plug, you know. I try not to think about it.
        more: The worst was a goat. It wasn't anything it did, it was how long it went on.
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
      gil_iron:
        about: [cold_strip, iron]
        asked: ["Why did you pick up the strip of iron?", "You shouldn't have touched that", "Do you know what you were holding?", "That bar mattered to him", "Why fiddle with his things?", "You owe him an apology"]
        when: played.forge_live or missed.forge_live
        say: I always pick something up. It's so that my hands are in it. Was it a special one? It looked like the one that didn't matter.
        more: I could send a signed photograph. No. No, I see that.
        versions:
          - when: flag.strip_broken
            say: It just came in two. I said "Whoops". I've been hearing myself say it ever since, and usually I don't hear any of it.
      gil_silence:
        about: [dead_air]
        asked: ["Why wouldn't he say it for you?", "That was a long silence", "He said you were asked in", "Were you thrown when he dried up?", "Ten seconds of dead air", "Did you mind him not playing along?"]
        when: played.forge_live
        say: He said I'd been asked in. Nobody's ever put it like that. Ten seconds, they tell me. I saw my whole career, and it was mostly sofa.
        more: I'd have got out, you know. I'd have been glad to.
      gil_bill:
        about: [bill]
        asked: ["Must we really pay the bill?", "Sorry about cutting you off", "Are you angry with me?", "Why eight hundred dollars?", "Can you waive the charge?", "What did the viewers get instead?"]
        when: flag.pulled_plug
        say: They got a flan. The bill isn't me, it's a department. I'm not cross at all, I had two minutes to myself.
        more: I'm told the flan did rather well.
      gil_tongs:
        about: [tongs]
        asked: ["Did the tongs hurt your ears?", "Sorry about the clatter", "I knocked them over on purpose", "Did you get your catchphrase?", "Was the crash good television?", "He shouted after all"]
        when: flag.tongs_down
        say: Marvellous! He said it, and things fell over. That's the whole of television. Could you speak up a bit?
        more: If there's a series we'd want you to do that most weeks.
      gil_villa:
        about: [villa]
        asked: ["Is it true about the villa?", "What villa?", "What has Nadia got on you?", "You went pale just then", "Own any property abroad?", "Why did that question scare you?"]
        when: chose.forge_live.the_iron == frost
        say: There's no villa. It's more of a bungalow, and it's hardly on the beach, and I paid the full price. Who's been saying villa?
        more: Did she seem to be writing anything down?
      gil_promise:
        about: [promise]
        asked: ["Are we bound by what I said on air?", "Why put the microphone to me?", "I shouldn't have said that", "Did I do all right at the end?", "Will people hold us to it?", "I had no right to answer"]
        when: flag.promised_on_air
        say: You were the only one not talking, so you looked as if you knew. It isn't binding. It's just that two million people heard.
        more: I said on air once that I liked marzipan. It still comes.
      gil_story:
        about: [nights]
        asked: ["Were you moved by what Bezalel said?", "Did you expect that story?", "He did it so she could sleep", "Was that a real tear?", "People are ringing with money", "Did you get your big moment?"]
        when: flag.smith_told
        say: I forgot to say anything. Twenty-eight years, and I just stood there, listening. They're saying it was my best work.
        more: I don't know who'd do that for me. I've been going through the crew.
      gil_girl:
        about: [headphones, crew]
        asked: ["Who is the girl in headphones?", "Who is really in charge?", "Tell me about your crew", "Who does all the shouting?", "Is she your producer?", "Who talks in your ear?"]
        say: She's in charge. She tells me where I am and when to be sorry. I've had her in my ear for six years.
        more: I took it out once at a wedding, and didn't know when to leave.
      gil_cable:
        about: [cable, van]
        asked: ["Must that cable go across the yard?", "Move your van", "Somebody will trip on that", "Who pays for the electricity?", "What is all this equipment?", "When will you pack up?"]
        say: It all goes back in the van, and you'd never know we'd been, except for the grass. I don't touch it myself. I'm not insured to.
        more: I'm put in last, on top.
      gil_tips:
        about: [nerves]
        asked: ["Any tips for the cousins on camera?", "How should they behave on air?", "What do I do if he freezes?", "Where do we look?", "What should they wear?", "How does one stay calm?"]
        say: Don't look at the red light, and don't wear stripes. If it goes quiet, point at somebody. People will always talk if they're pointed at.
        why: It's being picked. Nobody gets over it.
        versions:
          - when: played.forge_live or missed.forge_live
            say: It's done now, so the tip is not to watch it. I never have.
      gil_horse:
        about: [horse]
        asked: ["Can the horse really count?", "Tell me about tomorrow's horse", "Do you prefer animals?", "How high does it go?", "Is the pony a trick?", "Are we no better than a counting horse?"]
        say: Up to four. So it's much the same item as this, really.
        more: I like the animals. They don't ask afterwards when it's going out.
