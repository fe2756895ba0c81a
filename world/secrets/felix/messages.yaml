# Felix takes back the three messages. The danger is one more kindness, and everyone loses something.
# `felix_ready` counts the sound advice that he was given, and `felix_tries` his failures.

set_pieces:
  felix_in_the_greenhouse:
    title: The Greenhouse
    room: garden
    cast: [felix]
    then: {start: felix_five_words}
    moments:
      start:
        script:
          - text: Felix takes you into the greenhouse and slides the door to. He sits on the pot where he wrote them.
            when: not flag.felix_tries
          - felix: I've never taken a present back. Is there a way that it's done? What do I say first?
            when: not flag.felix_tries
          - text: He is on the pot before you have shut the door. He does not look as if he has slept.
            when: flag.felix_tries
          - felix: I went in to take back three, and came out having done a fourth. She's got more to say dead than she ever had. What do I say first?
            when: flag.felix_tries == 1
          - felix: If this goes on she'll have left a novel. Please. What do I say first?
            when: flag.felix_tries >= 2
        then: {flags: {felix_ready: 0, felix_told_sore: false}}
        choices:
          love:
            label: Begin with how much she did love them
            said: [Tell them she loved them, Soften it first]
            script:
              - You say that they will need something to hold on to first.
              - felix: Yes. Yes, I can do that. I can think of all sorts of things that she probably felt.
          words:
            label: Begin with the five words that she really said
            said: [Give them the real message, Start with what she said about Laszlo]
            script:
              - You say that he was given a message, and has not yet delivered it.
              - felix: Just as it is? With nothing round it? I've never carried one all the way up the stairs.
            then: {add: {felix_ready: 1}}
          sorry:
            label: Begin with how wretched he has been
            said: [Say how sorry you are, Tell them how bad you feel]
            script:
              - You say that they should see what it has cost him.
              - felix: I could cry. I mean that I could, it's only just under the surface. And then they'd have to look after me.
        silence:
          script:
            - felix: I'll open my mouth and see who comes out.
      spare:
        script:
          - felix: I did wonder about leaving Ines hers. Two out of three. She's the only one it's holding up.
            when: not flag.felix_tries
          - felix: You saw her face. Couldn't I leave her just the one?
            when: flag.felix_tries
        choices:
          all:
            label: Take back all three
            said: [All three, Ines too]
            script:
              - You say that she would check.
              - felix: She would. And then she'd know I'd thought she couldn't stand it.
            then: {add: {felix_ready: 1}}
          gist:
            label: Say that hers was the gist, at least
            said: [Say it was the gist, Tell her it was nearly right]
            script:
              - You say that there is room between a quotation and a lie.
              - felix: There is. I've lived there for years.
          spare:
            label: Let Ines keep hers
            said: [Leave Ines hers, Spare Ines]
            script:
              - You say that it does nobody any harm where it is.
              - felix: Oh, thank you. Oh, I wish you hadn't said that.
        silence:
          script:
            - felix: I'll decide when I see her. That always goes well.

  felix_five_words:
    title: Five Words
    room: kitchen
    cast: [felix, celeste, ines, dex]
    moments:
      paper:
        script:
          - text: With company in the house, you first clear the room and stand a chair against each door.
            when: chapter == 3 or chapter == 4
          - text: They would not have come for each other today. You say that it is about Odile, and they come.
            when: crisis or chapter == 6
          - text: He has asked for the kitchen, because it is where the bed was. Nobody ever stands on that part of the floor. He stands on it.
            when: not flag.felix_tries
          - dex: Remembered some more, have you?
            when: flag.felix_tries
          - felix: It's about what she said, on the Thursday. There was something that I didn't pass on. She said, "Somebody ask Laszlo to lunch."
            when: [chose.felix_in_the_greenhouse.start == words, not flag.felix_tries]
          - felix: No. Yes. Five words, and I want to get them exactly. "Somebody ask Laszlo to lunch."
            when: [chose.felix_in_the_greenhouse.start == words, flag.felix_tries]
          - felix: It's about what she said, on the Thursday. And I want you to remember, whatever happens, that she adored you.
            when: chose.felix_in_the_greenhouse.start == love
          - felix: (He is crying already.) It's about what she said, on the Thursday. I've been so unhappy.
            when: chose.felix_in_the_greenhouse.start == sorry
          - felix: It's about the Thursday. It's more of a footnote, really.
            when: chose.felix_in_the_greenhouse.start == silence
          - text: Ines has taken something out of the cardigan. It is an index card, gone soft as cloth. She does not need to look at it.
            when: not flag.felix_tries
          - ines: If you're correcting the record, I have mine here. "Tell Ines I've checked, and it's all right." That part's accurate. Isn't it?
            when: not flag.felix_tries
          - text: Ines has the card out already. She has had it laminated.
            when: flag.felix_tries
          - ines: This is more than one amendment, Felix. I need to know that the original stands.
            when: flag.felix_tries
          - You see him see her. You see the kind thing arrive in his mouth, whole, with a ribbon on.
        choices:
          meant:
            label: Tell Ines that it is what Odile would have said
            said: [She would have said it, It's what Odile felt]
            script:
              - You say that you knew Odile for nineteen years, and it is just what she would have said.
              - ines: Would have.
              - It is not how he was to have got there, but there is no way back from the tense.
            then: {trust: {ines: -0.08}, because: you tried to tell her what Odile would have said, flags: {felix_told_sore: true}}
          for_him:
            label: Say it for him, and take it out of his hands for good
            said: [Felix made the messages up, I'll tell them myself]
            script:
              - You say that Odile sent no messages to any of them, and that Felix wrote all three in the greenhouse.
              - Ines looks at the card, and turns it over, in case there is anything on the back.
              - felix: I wanted to say why. There was a why.
              - celeste: I expect there was.
              - Nobody asks for it.
            then: {expose: [felix], trust: {ines.felix: -0.1}, because: she had to hear it from the caretaker, flags: {felix_said_for: true}}
            next: end
          who:
            label: Ask Felix who it was that checked
            when: told.felix.where_they_came_from or told.felix.what_would_help
            said: [Who checked Felix?, Whose words were they?]
            script:
              - You ask him, quite conversationally, who it was that checked.
              - He shuts his mouth on the kind thing, and you watch him swallow it.
          pause:
            label: Suggest that Ines sit down first
            said: [Sit down Ines, Get her a chair]
            script:
              - You pull out a chair for her. She looks at it as people look at a doctor's box of tissues, and Felix cannot bear it.
        silence:
          script:
            - You leave him to it. But this is not a silence. It is a person asking him for something.
      another:
        when: flag.felix_ready == 0 or chose.felix_five_words.paper == silence or chose.felix_five_words.paper == pause
        script:
          - text: He gets as far as the breath. But he came in meaning to be gentle, and he has nothing else with him.
            when: chose.felix_five_words.paper == who or chose.felix_five_words.paper == meant
          - felix: Word for word! Of course it is. I only meant that there was a bit more. She said, "They'll do." All of you. She said, "They'll do."
            when: not flag.felix_tries
          - text: Celeste turns to the window. Dex says "Huh," and has to go and look in a cupboard. Ines adds it to the card.
            when: not flag.felix_tries
          - felix: It stands. It all stands. I only wanted to say that she smiled.
            when: flag.felix_tries
          - dex: Did she? Doesn't sound like her.
            when: flag.felix_tries
          - They thank him, one after another. He gets it all, and stands there holding it.
          - felix: (He says it to your sleeve.) Another day. I'm sorry. She had it in her pocket.
        then: {add: {felix_tries: 1}, trust: {felix: -0.04}, because: you let him make up another}
        next: end
      taken_back:
        script:
          - felix: She didn't say them. Not any of them. She said to ask Laszlo to lunch, and went to sleep, and I went and sat in the greenhouse and wrote you one each.
          - felix: Nor "They'll do." That was me as well.
            when: flag.felix_tries
          - felix: Though yours was very nearly, Ines. Yours was more or less.
            when: chose.felix_in_the_greenhouse.spare != all
          - ines: Don't round it. Don't you dare round it for me.
            when: chose.felix_in_the_greenhouse.spare != all
            then: {trust: {ines.felix: -0.15}, because: he tried to spare her, flags: {felix_told_sore: true}}
          - celeste: And you buttered us first. I've been moving things, Felix. I thought I was allowed.
            when: chose.felix_in_the_greenhouse.start != words
            then: {trust: {celeste.felix: -0.12}, because: he softened them up before he told them, flags: {felix_told_sore: true}}
          - celeste: '"Move anything she likes." I did think it was unlike her. I thought dying had improved her.'
            when: chose.felix_in_the_greenhouse.start == words
          - dex: So she didn't like hearing me on the roof.
          - felix: I do. It means you haven't gone. And I did check, Ines. I looked in every night that week, and you'd be asleep in the chair. I don't know anything about sums. I meant you.
            when: chose.felix_five_words.paper == who
          - felix: I don't know. She never said.
            when: chose.felix_five_words.paper != who
          - ines: I thought it meant that she knew about the money. I thought I'd been let off.
            when: came_clean.ines
          - ines: I had been relying on it. For a reason that I can't go into.
            when: not came_clean.ines
          - She lays the card on the table and lines it up with the edge. They have lost her twice now, and nobody knows whose turn it is to speak.
        then:
          come_clean: [felix]
          timers: {felix_settling: 14, house_recovering: 40}
          trust: {felix: 0.15}
          because: you stood by him while he took back the messages
          reputation: {felix: -2}
        choices:
          errand:
            label: Remind them that there is still one real message
            said: [What about Laszlo?, She did ask for one thing]
            script:
              - You say that she did ask for something.
              - celeste: Laszlo. Her last wish, and it's catering.
                when: chapter <= 3
              - celeste: And he's been sending us lawyers, while that sat in a greenhouse.
                when: chapter >= 4
              - dex: It's her, though. That one's definitely her.
              - It is, and they all hear it. Somebody nearly laughs. Felix has been moved on from, which he tells you later was quite right.
            then: {trust: {dex: 0.05, felix: -0.04}, because: you turned them to what Odile really asked}
          his:
            label: Ask Felix what message he gave himself
            said: [What was yours?, Did she leave one for you?]
            script:
              - You ask what his own had been.
              - felix: Oh, I didn't do me one. I'd have known.
              - dex: (He thinks about it for a good while.) Tell Felix he's a prat. There. That's from her.
                when: trust.dex.felix >= 0.2
              - dex: Good.
                when: trust.dex.felix < 0.2
              - celeste: I wasn't ready to be sorry for him. You might have let us have an hour.
            then: {trust: {dex.felix: 0.06, celeste: -0.05}, because: you made them think of Felix}
        silence:
          script:
            - You let it be as bad as it is. After a time the range ticks, and Dex blows his nose on a dust sheet.
      card:
        script:
          - text: Ines takes the pencil out of her hair. She strikes out the O. at the foot of the card, writes F., and initials the change. Then she puts it back in the cardigan.
            when: [chose.felix_five_words.paper == who, chose.felix_in_the_greenhouse.spare == all]
            then: {trust: {ines.felix: 0.08}, because: he put his own name to it, flags: {felix_card_kept: true}}
          - ines: It's worth a great deal less. I'm keeping it at the lower valuation.
            when: flag.felix_card_kept
          - text: Ines leaves the card where it is. It has been told, and it counts; but you are the one who clears the table, and you do not know where to put it.
            when: not flag.felix_card_kept
        then: {trust: {ines: -0.05}, because: you knew what her card was worth and let her carry it}

scenes:
  felix_takes_a_message:
    when: [variant.felix == messages, came_clean.felix, played.felix_five_words, timer.felix_settling == 0, room.felix == kitchen, phase == day]
    room: kitchen
    text:
      - >-
        Felix has started a pad by the kettle, for messages. The top one says, "Ironmonger rang. He
        says you are a pack of thieves." Under it he has put "He sounded fond of us," and crossed it
        out, and under that, "I am fond of us. F."
      - when: flag.felix_card_kept
        text: Somebody has ticked it, in pencil.
        otherwise: Somebody has written "Source?" beside it, in pencil.
