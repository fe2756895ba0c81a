# On the last day lost trust is won back by one hard thing, asked once, in place of the usual amends.
# An effect can only add to trust, so the silent moments raise it by steps until it is high.

responses:
  - {verb: [apologise, make amends], noun: celeste, when: [chapter == 7, phase == day, trust.celeste < 0.3, not played.celeste_asks_proof], takes_time: true, text: "You say that you are sorry, and that there is only today left to be it in.", then: {start: celeste_asks_proof}}
  - {verb: [apologise, make amends], noun: felix, when: [chapter == 7, phase == day, trust.felix < 0.3, not played.felix_asks_proof], takes_time: true, text: "You say that you are sorry, and that there is only today left to be it in.", then: {start: felix_asks_proof}}
  - {verb: [apologise, make amends], noun: ines, when: [chapter == 7, phase == day, trust.ines < 0.3, not played.ines_asks_proof], takes_time: true, text: "You say that you are sorry, and that there is only today left to be it in.", then: {start: ines_asks_proof}}
  - {verb: [apologise, make amends], noun: dex, when: [chapter == 7, phase == day, trust.dex < 0.3, not played.dex_asks_proof], takes_time: true, text: "You say that you are sorry, and that there is only today left to be it in.", then: {start: dex_asks_proof}}

set_pieces:
  celeste_asks_proof:
    title: Something You Would Mind
    cast: [celeste]
    moments:
      proof:
        script:
          - celeste: No. You're good at sorry, it's how you get people into rooms. Give me something that you'd mind.
          - She is looking at your top pocket. Everybody knows what is in it. It is the last note that Odile left you, and it says "Milk. And stop hovering."
        choices:
          given:
            label: Give her the note
            said: [Give it to her, Here you are, Take the note]
            script:
              - You have had it by heart since the funeral, and it turns out that that is not the same.
              - celeste: (She reads it, and holds it by the edges.) You do mind. Oh, you really do. I'm going to keep it, you know.
              - She does.
            then: {flags: {gave_odiles_note: true}}
          refused:
            label: Keep it
            said: [No, Not that, Anything else]
            script: &celeste_refused [{celeste: "No. I shouldn't have, either. But then I don't go about being sorry."}]
        silence: {script: *celeste_refused}
      celeste_thaws: {when: [chose.celeste_asks_proof.proof == given, trust.celeste < 0], then: {trust: {celeste: 0.35}, because: you gave her Odile's last note}}
      celeste_warms: {when: [chose.celeste_asks_proof.proof == given, trust.celeste < 0.3], then: {trust: {celeste: 0.3}, because: you gave her Odile's last note}}
      celeste_trusts: {when: [chose.celeste_asks_proof.proof == given, trust.celeste < 0.55], then: {trust: {celeste: 0.25}, because: you gave her Odile's last note}}

  felix_asks_proof:
    title: A Message
    cast: [felix]
    moments:
      proof:
        script:
          - felix: That's quite all r... No. Do you know, it isn't. I've carried messages for six months, and I'd like to send some.
          - felix: Tell Celeste that she interrupts. Tell Ines that I know about the book with my name in. Tell Dex that "mate" isn't a reply. As from yourself, please. That's how I have to.
        choices:
          given:
            label: Carry all three, word for word
            said: [I'll do it, I'll tell them, Yes]
            script:
              - It takes three doors. Celeste interrupts. Ines asks for your source, and you do not give it. Dex says, "All right, mate."
              - felix: Was it horrible? Did they look at you as if you'd thought of it? That's it. That's what it's like. Nobody's ever been before.
            then: {flags: {carried_for_felix: true}, trust: {celeste: -0.06, ines: -0.06, dex: -0.06}, because: you told them home truths on the last day}
          refused:
            label: Say that today is not the day
            said: [No, Not today, Tell them yourself]
            script: &felix_refused [{felix: "No, of course. It never is, I find."}]
        silence: {script: *felix_refused}
      felix_thaws: {when: [chose.felix_asks_proof.proof == given, trust.felix < 0], then: {trust: {felix: 0.35}, because: you carried his messages for once}}
      felix_warms: {when: [chose.felix_asks_proof.proof == given, trust.felix < 0.3], then: {trust: {felix: 0.3}, because: you carried his messages for once}}
      felix_trusts: {when: [chose.felix_asks_proof.proof == given, trust.felix < 0.55], then: {trust: {felix: 0.25}, because: you carried his messages for once}}

  ines_asks_proof:
    title: Discovery
    cast: [ines]
    moments:
      proof:
        script:
          - ines: I can't use that, it isn't evidence. You keep a journal. I'd like to see my page.
          - You know what is on it. It says that she cares for prudence and money, and what she can be got to vote for.
        choices:
          given:
            label: Show her the page
            said: [Show her the journal, Here it is, Let her read it]
            script:
              - She reads it with a ruler. It does not take long.
              - ines: '"Prudence and money." Is that all that I came to?'
              - You say that it was all that you needed, and that you are ashamed of it. She takes out her pen, adds a line, and hands it back. It says "Also swimming."
              - ines: I shall have to tell the others that there are pages. But that one is now correct.
            then: {flags: {showed_ines_page: true}, trust: {celeste: -0.06, felix: -0.06, dex: -0.06}, because: you kept a page on each of them}
          refused:
            label: Say that it is private
            said: [No, It's private, I'd rather not]
            script: &ines_refused [{ines: "Then I shall assume the worst. I'm usually within five per cent."}]
        silence: {script: *ines_refused}
      ines_thaws: {when: [chose.ines_asks_proof.proof == given, trust.ines < 0], then: {trust: {ines: 0.35}, because: you let her correct her page}}
      ines_warms: {when: [chose.ines_asks_proof.proof == given, trust.ines < 0.3], then: {trust: {ines: 0.3}, because: you let her correct her page}}
      ines_trusts: {when: [chose.ines_asks_proof.proof == given, trust.ines < 0.55], then: {trust: {ines: 0.25}, because: you let her correct her page}}

  dex_asks_proof:
    title: The Other End
    cast: [dex]
    moments:
      proof:
        script:
          - dex: Yeah, you say stuff. There's a slate gone on the tower, outside, under the parapet. Wants somebody on a rope.
          - You say that you will hold it.
          - dex: No. Six months you've had the other end of me. I'll hold it.
        choices:
          given:
            label: Go over the parapet
            said: [I'll do it, Give me the rope, Yes]
            script:
              - It is sixty steps down, without the steps. You do the slate with your eyes shut, and say several things that you had not known were in you. The rope does not give an inch. Ines has seen it from the yard, and has the insurance policy in her hand.
              - dex: Slate's upside down. Leave it. You didn't ask if I'd got you.
            then: {flags: {went_on_the_rope: true}, trust: {ines: -0.1}, because: you went off the tower uninsured}
          refused:
            label: Say that you cannot
            said: [No, I can't, It's too high]
            script: &dex_refused [{dex: "No. Well. It's a lot to ask, hanging off somebody."}]
        silence: {script: *dex_refused}
      dex_thaws: {when: [chose.dex_asks_proof.proof == given, trust.dex < 0], then: {trust: {dex: 0.35}, because: you went over the parapet on his rope}}
      dex_warms: {when: [chose.dex_asks_proof.proof == given, trust.dex < 0.3], then: {trust: {dex: 0.3}, because: you went over the parapet on his rope}}
      dex_trusts: {when: [chose.dex_asks_proof.proof == given, trust.dex < 0.55], then: {trust: {dex: 0.25}, because: you went over the parapet on his rope}}

  old_hands_truce:
    title: The Staff
    when: [chapter == 7, hour == 8, not crisis, trust.bezalel < 0.2 or trust.marcus < 0.2]
    room: courtyard
    cast: [marcus, bezalel]
    moments:
      asked:
        script:
          - Marcus and Bezalel are waiting by the bell, side by side, like a deputation.
          - {bezalel: "Been all round those four since the funeral. Forge is ten yards off. Measured it.", when: trust.bezalel < 0.2}
          - {marcus: "You've not had much use for me lately. I don't complain, I only mention it.", when: trust.marcus < 0.2}
          - marcus: It's our last day too, you see, if it goes wrong. We wondered if you'd thought what happens to us.
        choices:
          truth:
            label: Admit that you had not
            said: ["No, I hadn't", I forgot about you, I'm sorry]
            script:
              - You say that they had no votes, and so you had not. It sounds no better in the open air.
              - bezalel: Knew that. Wanted to hear if you did.
          with_them:
            label: Say that if they are turned out, you go too
            said: [I'll go with you, We stand together, I'll resign]
            script:
              - You say it loudly enough for the office window, which shuts.
              - bezalel: Daft. Three of us in a ditch. Heard, though.
            then: {flags: {stood_with_staff: true}, trust: {ines: -0.06}, because: you gave notice on behalf of the staff}
        silence:
          script: [{marcus: "No. Well, you've had a lot on."}]
      truce:
        script:
          - bezalel: No time to be sore today. Locks are oiled. Go and find out what's in those letters.
      bezalel_truce: {when: trust.bezalel < 0, then: {trust: {bezalel: 0.3}, because: &heard you heard the staff out on the last morning}}
      marcus_truce: {when: trust.marcus < 0, then: {trust: {marcus: 0.3}, because: *heard}}
      bezalel_civil: {when: trust.bezalel < 0.3, then: {trust: {bezalel: 0.3}, because: *heard}}
      marcus_civil: {when: trust.marcus < 0.3, then: {trust: {marcus: 0.3}, because: *heard}}
      bezalel_answered: {when: [chose.old_hands_truce.asked != silence, trust.bezalel < 0.55], then: {trust: {bezalel: 0.15}, because: *heard}}
      marcus_answered: {when: [chose.old_hands_truce.asked != silence, trust.marcus < 0.55], then: {trust: {marcus: 0.15}, because: *heard}}
