# Celeste tells them about Halloran. The danger is that she sells it to them instead.
# `celeste_ready` counts the sound advice that she was given, and `celeste_tries` her failures.

set_pieces:
  celeste_behind_agnes:
    title: Behind Agnes
    room: courtyard
    cast: [celeste]
    then: {start: celeste_halloran_hall}
    moments:
      opening:
        script:
          - text: Celeste takes you round behind the bell, where the family has always gone to be sick. She has made cards.
            when: not flag.celeste_tries
          - celeste: I've three openings, and they're all marvellous, which I know is a bad sign. You choose.
            when: not flag.celeste_tries
          - text: Behind the bell again. She has no cards this time, only something in biro on her wrist.
            when: flag.celeste_tries
          - celeste: I went in there to confess, and came out with a round of applause. So now there are two lies, and the second was better. Where do I start?
            when: flag.celeste_tries == 1
          - celeste: I've now not told them {flag.celeste_tries} times. It's practically a season. Where do I start?
            when: flag.celeste_tries >= 2
        then: {flags: {celeste_ready: 0}}
        choices:
          figure:
            label: Start with the sixty thousand dollars
            said: [Lead with the money, Give them the good news first]
            script:
              - You say that it is a great deal of money, and they may as well hear that first.
              - celeste: (She grows about an inch.) It is, isn't it? It really is.
          spoke:
            label: Start with having spoken for them
            said: [Say that you spoke for the family, Lead with what you did]
            script:
              - You say that it was not the hall that she gave away so much as three other people's yes.
              - celeste: That isn't an opening. There's nowhere to go from it but down.
              - She says it over to herself, all the same.
            then: {add: {celeste_ready: 1}}
          bank:
            label: Start with the bank, and how frightened she was
            said: [Explain about the bank, Tell them you were frightened]
            script:
              - You say that they ought to know what she was up against.
              - celeste: Context. Yes. One woman, alone, while the rest of them did nothing. Oh, I can do that.
        silence:
          script:
            - celeste: No, you're right. I'll see how the room feels.
      friday:
        script:
          - celeste: And then there's which day the lunch was. It's in the preamble, in quite small type. Need I go into that?
            when: not flag.celeste_tries
          - celeste: (She turns her wrist over. It says FRIDAY?) And this?
            when: flag.celeste_tries
        choices:
          leave:
            label: Leave the day out; it would only hurt Ines
            said: [Leave it out, Don't mention the day]
            script:
              - You say that one confession is enough for a day.
              - celeste: Bless you. Nobody reads a preamble.
          later:
            label: Save it for a letter, when things are calmer
            said: [Write to Ines afterwards, Tell her later]
            script:
              - You suggest a letter, in a week or so.
              - celeste: On the good paper. Yes. I'm so much sorrier in writing.
          declare:
            label: Tell Ines the day, before she reads it
            said: [Tell Ines about the Friday, Say which day it was]
            script:
              - You say that it had better come from her.
              - celeste: (She rests her forehead on two tons of bronze.) I did think you'd say that. I'd hoped you were less use.
            then: {add: {celeste_ready: 1}}
        silence:
          script:
            - celeste: I'll take that as a no.

  celeste_halloran_hall:
    title: The Halloran Hall
    room: hall
    cast: [celeste, felix, ines, dex]
    moments:
      pitch:
        script:
          - text: With company in the house, you first clear the room and stand a chair against each door.
            when: chapter == 3 or chapter == 4
          - text: You fetch the others one at a time. They come because it is you who asks, and leave empty chairs between them.
            when: crisis or chapter == 6
          - text: You fetch the others. Dex brings what he was doing. Celeste stands under the crane, where the light is best.
            when: [not crisis, chapter != 6, not flag.celeste_tries]
          - ines: Is this the insurance people again? I've been waiting for something in writing.
            when: flag.celeste_tries
          - celeste: I told somebody that I could speak for all of you. A man from Halloran Mutual. There was a sum of money.
            when: chose.celeste_behind_agnes.opening == spoke
          - celeste: Sixty thousand dollars. Just hold that in your minds. It's to do with Halloran Mutual.
            when: chose.celeste_behind_agnes.opening == figure
          - celeste: When she was dying the bank rang, and none of you was doing anything about it. So I saw Halloran Mutual.
            when: chose.celeste_behind_agnes.opening == bank
          - celeste: I want to say a few words about Halloran Mutual, and about courage.
            when: chose.celeste_behind_agnes.opening == silence
          - felix: You went and found us money? By yourself, with all that going on? Celeste, that's rather wonderful.
            when: not flag.celeste_tries
          - dex: I've been thinking about that, since. Fair play. I didn't know you did anything.
            when: flag.celeste_tries
          - text: She had been ready for anything but that. They are looking at her just as she has always wanted, and you watch it reach her spine.
            when: not flag.celeste_tries
          - text: It is the nicest thing that he has ever said to her. Her hands start to come up, and frame the room.
            when: flag.celeste_tries
          - celeste: Well, nothing's been promised, of course. But imagine. Imagine coming in at that door, ten years from now, and the first thing you see...
            when: not flag.celeste_tries
          - celeste: And that's only the beginning, Dex. Imagine what you could do with a proper workshop. Imagine a whole wall of drawers...
            when: flag.celeste_tries
        choices:
          back:
            label: Help her along, and let her work round to it
            said: [Go on Celeste, It is a good offer]
            script:
              - You say that it does sound a handsome offer. She gives you one look, as from the rail of a departing ship.
          shorter:
            label: Say "Shorter"
            when: told.celeste.what_would_help
            said: [Shorter, Make it shorter]
            script:
              - '"Shorter," you say. You had not meant to do the voice. Celeste''s hands stop in the air.'
          corner:
            label: Ask her, in front of them, whose initials are on it
            said: [Whose initials are on the contract?, Have you signed anything?]
            script:
              - You ask whether anything has been initialled. It is a prosecutor's question, and everyone hears that you know the answer.
            then: {trust: {celeste: -0.08}, because: you cross-examined her in front of the others}
          for_her:
            label: Say it for her, and take it out of her hands for good
            said: [She has already promised them the hall, I'll tell them myself]
            script:
              - You tell them that she promised Halloran the hall before the funeral, for ten years, in all their names.
              - dex: That true?
                to: celeste
              - celeste: (Her hands are still up. She does not seem to know how to get them down.) I was coming to it. I really think I was.
              - Nobody will ever know, now. That includes her.
            then: {expose: [celeste], flags: {celeste_said_for: true}}
            next: end
        silence:
          script:
            - You leave it to her. She gets as far as the atrium.
      sold:
        when: flag.celeste_ready == 0 or chose.celeste_halloran_hall.pitch == silence or chose.celeste_halloran_hall.pitch == back
        script:
          - text: For a moment you think that it has worked. But she has nothing ready to say instead, and the pitch is right there.
            when: chose.celeste_halloran_hall.pitch == shorter or chose.celeste_halloran_hall.pitch == corner
          - celeste: Not a word on paper. All that I really told him was that I'd have to ask my cousins.
            when: not flag.celeste_tries
          - ines: That was correct of you. I'd assumed something worse. I apologise.
            to: celeste
            when: not flag.celeste_tries
          - celeste: So it's all just as I said before, only more so. I wanted you to feel consulted.
            when: flag.celeste_tries
          - ines: You keep calling us in to say that you haven't done anything. I've begun a list of the dates.
            to: celeste
            when: flag.celeste_tries
          - Felix claps. On her way past, Celeste stops by you, still smiling for them.
          - celeste: (She does not move her lips.) Not today. Ask me another day. Don't let me be good at it.
            when: not flag.celeste_tries
          - celeste: (She says it through the smile.) I heard it happening. I stood there and listened to it. Another day.
            when: flag.celeste_tries
        then: {add: {celeste_tries: 1}, trust: {celeste: -0.04}, because: you let her turn it into a speech}
        next: end
      clause:
        script:
          - celeste: I promised him this room. Ten years, with his name on it. I said you'd all agreed, and I initialled every page. I liked being asked.
          - dex: So when we sat here and voted for your exhibitions, that was what? A bit of theatre?
            when: decision.vision == spectacle
          - dex: I've been up a ladder in here for a bloke called Halloran.
            when: decision.vision != spectacle
          - dex: And you led with how it was good for us. You always do. It's like being sold a van.
            when: chose.celeste_behind_agnes.opening != spoke
            then: {trust: {dex.celeste: -0.12}, because: she dressed it up before she owned it}
          - felix: I'd heard there was something. I didn't know it would be so plain, from you.
            when: [knowers.celeste >= 5, not flag.celeste_tries]
          - felix: I'd take back "wonderful", only I've never seen you finish a sentence so early.
            when: [knowers.celeste < 5, not flag.celeste_tries]
          - ines: I apologised to you, last time. I'd like it back.
            when: flag.celeste_tries
          - Celeste has a copy in her bag. Ines reads it from the back, where they keep the teeth.
          - ines: Clause fourteen. We can have the ten years and the name struck out for two thousand dollars. Whose?
        then: {come_clean: [celeste], timers: {celeste_settling: 14, house_recovering: 40}, trust: {celeste: 0.15}, because: you stood by her while she told them about Halloran, reputation: {celeste: -2}}
        choices:
          gallery:
            label: Say that the gallery should pay; she did it for the gallery
            when: fund >= 2000
            said: [The gallery should pay, Take it out of the fund]
            script:
              - You say that she was trying to keep the doors open, and the doors can pay.
              - dex: That's a lot of slate, for a lunch.
            then: {fund: -2000, trust: {dex: -0.06, ines: -0.04}, because: you had the gallery pay for Celeste's lunch, flags: {halloran_paid_by: gallery}}
          hers:
            label: Say that it is Celeste's bill
            said: [Celeste should pay, It is her bill]
            script:
              - You say that the initials are hers. Celeste opens her mouth, shuts it, and takes off her watch to see what make it is.
            then: {money: {celeste: -2000}, trust: {celeste: -0.04, ines: 0.04}, because: you said that the bill was Celeste's, flags: {halloran_paid_by: celeste}}
        silence:
          script:
            - celeste: Mine. Obviously mine. I was only leaving a gap in case anyone wanted to argue.
          then: {money: {celeste: -2000}, flags: {halloran_paid_by: celeste}}
      declared:
        when: chose.celeste_behind_agnes.friday == declare
        script:
          - Ines turns to the front page. Celeste puts her hand flat on it.
          - celeste: The lunch was the Friday. There was nothing wrong with the trains. You sat with her all day, on no sleep, because I was having turbot, and by the time I came she was asleep.
            to: ines
          - ines: (She takes the pencil out of her hair, and puts it back.) I know there was nothing wrong with them. I looked it up at the time.
          - ines: I've had something of my own to declare, so I know what that cost. She asked if you were coming. I said that it was the signals.
            when: came_clean.ines
          - ines: I'm still extremely angry. But I've been waiting for that entry, and now I can close the page.
            when: [not came_clean.ines, trust.ines.celeste < 0.2]
          - ines: She asked if you were coming. I said that it was the signals. So we've both told that one.
            when: [not came_clean.ines, trust.ines.celeste >= 0.2]
          - Celeste sits down, in the first chair that comes, without looking to see where the light is.
        then: {trust: {ines.celeste: 0.1, celeste.ines: 0.1}, because: the Friday was owned up to}
        next: end
      found:
        script:
          - Ines turns to the front page, and reads the preamble. She is the only person in the world who does.
          - ines: '"Further to our luncheon of Friday." You rang on the Friday. You said that the trains were off.'
            to: celeste
          - celeste: I was going to put that in a letter.
            when: chose.celeste_behind_agnes.friday == later
          - celeste: Ines.
            when: chose.celeste_behind_agnes.friday != later
          - ines: I'd done four nights, and I did your day as well. She kept asking what time it was. You've just stood there and been brave, and you'd still have let me find it.
          - She squares the pages and hands them back. It has been told, and it counts. It will be a long while before Ines thinks so.
        then: {trust: {ines.celeste: -0.2}, because: she had to find the Friday for herself, flags: {celeste_friday_found: true}}

scenes:
  celeste_must_ask:
    when: [variant.celeste == sponsor, came_clean.celeste, timer.celeste_settling == 0, played.celeste_halloran_hall, room.celeste == hall, phase == day]
    room: hall
    text:
      - >-
        A woman from the flower club has cornered Celeste, and wants the hall for one afternoon in
        June. "But of course," says Celeste, "you must have it for the whole," and stops, with her eyes
        shut. "I shall have to ask the others." The woman says that it is only dahlias. "I know," says
        Celeste. "Isn't it ghastly?" She writes it on her wrist, and the woman goes.
      - when: flag.celeste_friday_found
        text: She will put it to Ines in a note. They do most things by note now.
        otherwise: Under it you can still read ASK INES, and a tick.
