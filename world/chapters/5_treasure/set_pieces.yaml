# The naming of whoever took number twelve. The guilty and the innocent deny it alike,
# unless the hole in their story has already been put to them.

set_pieces:
  naming_twelve:
    title: Number Twelve
    when:
      - chapter == 5
      - flag.twelve_missing
      - >-
        flag.twelve_ready or hour >= 15.3 or (knows.valuation and flag.twelve_pipe and
        told.ines.twelve_night and told.celeste.twelve_night and told.marcus.twelve_night)
    room: storeroom
    cast: [celeste, felix, ines, dex, marcus, bezalel]
    waits: 5
    call: Dr Amin has asked for everybody in the storeroom. She understands that you will have a name for her.
    lead: They are waiting in the storeroom. Whose night does not fit with the others?
    missed:
      text: They have stood about in the storeroom, waiting for you and not looking at each other. In the end somebody looked at Dex, and he walked out.
      then: {flags: {twelve_settled: true}, trust: {dex: -0.08, dex.celeste: -0.05, dex.ines: -0.05}, because: you left him to be suspected}
    then: {flags: {twelve_settled: true}}
    moments:
      name:
        script:
          - They stand among the crates. Marcus has come as far as the door. Between eleven and thirteen there is a clean oblong in the dust.
          - appraiser: The smith and Mr Felix had each other in view all night, which I gather neither enjoyed. That leaves four.
          - celeste: I'm not accusing anybody. I only say that some of us know where to borrow a van.
          - dex: Go on, then. Say it.
          - {appraiser: I would rather the caretaker said it.}
        choices:
          celeste:
            label: Name Celeste
            said: [It was Celeste, Celeste took it, Celeste is lying, Celeste would have seen Felix in the yard from the tower window, Celeste never heard Felix talking to the bell]
            script:
              - You say that you think Celeste has it.
              - {celeste: "I? Hide a thing? I've never had a sandwich without announcing it.", when: not (flag.twelve_put and variant.twelve == celeste)}
              - {celeste: "Do go on. I should like to hear how I did it.", when: [flag.twelve_put, variant.twelve == celeste]}
          ines:
            label: Name Ines
            said: [It was Ines, Ines took it, Ines is lying, Ines could not have read under the desk lamp with the power off, Ines was not in the office because the lights were out]
            script:
              - You say that you think Ines has it.
              - {ines: "(She has gone white round the mouth.) I sign out the stamps. I sign them out to myself.", when: not (flag.twelve_put and variant.twelve == ines)}
              - {ines: "(She nods, very slightly.) The rest of it, please. In order.", when: [flag.twelve_put, variant.twelve == ines]}
          dex:
            label: Name Dex
            said: [It was Dex, Dex took it, Dex is lying, Dex was seen running with something under his arm]
            script:
              - You say that you think Dex has it.
              - dex: (He nods several times.) Yeah. No, course. Who else would it be?
          marcus:
            label: Name Marcus
            said: [It was Marcus, Marcus took it, Marcus is lying, Marcus could not have heard a wren with that hammering, Marcus was not on the garden bench or he would have heard the stopcock]
            script:
              - You say that you think Marcus has it. Felix laughs, and stops.
              - {marcus: "I've been sixty-five years about this place, and not had so much as a pear without asking.", when: not (flag.twelve_put and variant.twelve == marcus)}
              - {marcus: "(He has his cap off already.) Go on, caretaker.", when: [flag.twelve_put, variant.twelve == marcus]}
        silence:
          script:
            - You say that you don't know. Nobody looks at Dex, so carefully that he goes red.
            - {dex: Cheers., then: {trust: {dex: -0.05}, because: you left him to be suspected}}
          next: empty_handed
      press:
        script:
          - It is very quiet.
          - {text: You could still be wrong., when: not flag.twelve_put}
        choices:
          proof:
            label: Take their story apart in front of everyone
            said: [Your story doesn't hold up, You lied about last night, I can prove it, The power was off so you could not read by the lamp, You would have heard Dex hammering the stopcock, You would have seen Felix in the yard]
            when: knows.dex_ran or flag.twelve_pipe or flag.twelve_put
            script:
              - {text: "You say that nobody reads under a desk lamp with the power off.", when: [chose.naming_twelve.name == ines, variant.twelve == ines, flag.twelve_pipe or flag.twelve_put]}
              - {text: "You say that nobody hears a wren turn over while Dex is beating a stopcock with a hammer.", when: [chose.naming_twelve.name == marcus, variant.twelve == marcus, flag.twelve_pipe or flag.twelve_put]}
              - {text: "You say that from the tower window it would be hard to miss Felix, addressing the bell for an hour and a half.", when: [chose.naming_twelve.name == celeste, variant.twelve == celeste]}
              - {text: "You go through the night hour by hour. It is mostly bluff, but you do not stop.", when: [chose.naming_twelve.name == variant.twelve, variant.twelve != celeste, not flag.twelve_pipe, not flag.twelve_put]}
              - when: chose.naming_twelve.name == variant.twelve
                dex: (He breathes out.) Thank you. Out loud and everything.
                then: {flags: {twelve_found: true}, trust: {dex: 0.12, bezalel: 0.06}, because: you proved who had taken number twelve}
              - {text: "You go through the night hour by hour, looking for the hole. About halfway you hear that there isn't one, and so does everybody else.", when: chose.naming_twelve.name != variant.twelve}
              - {celeste: "I was where I said. I tell the truth so seldom, and look what I get.", when: [chose.naming_twelve.name == celeste, variant.twelve != celeste], then: {flags: {twelve_wronged: celeste}, trust: {celeste: -0.2}, because: you called her a thief in front of everyone}}
              - {ines: "(She is turning out her pockets on to a crate.) Go on. I'd like it checked.", when: [chose.naming_twelve.name == ines, variant.twelve != ines], then: {flags: {twelve_wronged: ines}, trust: {ines: -0.2}, because: you called her a thief in front of everyone}}
              - {marcus: "I'll bring you the key of the shed, caretaker. You'll want to look.", when: [chose.naming_twelve.name == marcus, variant.twelve != marcus], then: {flags: {twelve_wronged: marcus}, trust: {marcus: -0.2}, because: you called him a thief in front of everyone}}
              - {dex: "It was a stopcock key. I burst a pipe. I was up all night keeping the water off them. I thought you were the one who wouldn't.", when: chose.naming_twelve.name == dex, then: {flags: {twelve_wronged: dex}, trust: {dex: -0.22}, because: you called him a thief in front of everyone}}
          gently:
            label: Say that nobody is in trouble, and ask why
            said: [Nobody is angry with you, Just tell us why, "Why did you take it?"]
            script:
              - You say that it has not been stolen, only taken somewhere, and that you would like to know what it was needed for.
              - when: chose.naming_twelve.name == variant.twelve
                dex: That's nice. If it was me we'd have had the police.
                then: {flags: {twelve_found: true}, trust: {dex: -0.04, felix: 0.06}, because: you were gentle over number twelve}
              - {celeste: "Don't be kind to me. I haven't got it, and now they'll always think I had.", when: [chose.naming_twelve.name == celeste, variant.twelve != celeste], then: {flags: {twelve_wronged: celeste}, trust: {celeste: -0.1}, because: you thought that she had taken number twelve}}
              - {ines: "You're forgiving me. I haven't done it, and you've already forgiven me.", when: [chose.naming_twelve.name == ines, variant.twelve != ines], then: {flags: {twelve_wronged: ines}, trust: {ines: -0.1}, because: you thought that she had taken number twelve}}
              - {marcus: "That's nicely put. I'm sorry I can't oblige. I've not been able to get past this door.", when: [chose.naming_twelve.name == marcus, variant.twelve != marcus], then: {flags: {twelve_wronged: marcus}, trust: {marcus: -0.1}, because: you thought that he had taken number twelve}}
              - {dex: "Haven't got it. That's the voice they used at college, that is.", when: chose.naming_twelve.name == dex, then: {flags: {twelve_wronged: dex}, trust: {dex: -0.12}, because: you thought that he had taken number twelve}}
          withdraw:
            label: Take it back
            said: [I'm sorry I spoke, I must be mistaken]
            script:
              - You say that you spoke too soon, and are sorry.
              - {bezalel: "Strike or don't.", then: {trust: {bezalel: -0.04}, because: you named someone and took it back}}
        silence:
          script:
            - You let the silence run, to see who will break it. Nobody does, and Dr Amin looks at her watch.
      owned:
        when: flag.twelve_found
        script:
          - {ines: "It's in my car. With the seat belt on.", when: variant.twelve == ines}
          - {marcus: "It's in the potting shed, on the chair. I'll not be long.", when: variant.twelve == marcus}
          - {celeste: "Oh, stop. It's in with my coats.", when: variant.twelve == celeste}
          - It is fetched, and stood on a crate. The bell, early on a summer morning. A girl is leaning out of the tower, shouting, and a boy with a broom is looking up.
          - {ines: "That's her. I sat with her that last week, and since then I can only get the last face. I try for the others and it's always that one, with the tube. And there she was, yelling.", when: variant.twelve == ines}
          - {ines: "I only meant to learn it. Then I went to sleep. Five hours. I couldn't see how to give that back.", when: variant.twelve == ines}
          - {marcus: "That's me, with the broom. I came when there was nobody about, and I went along the row, and there I was.", when: variant.twelve == marcus}
          - {marcus: "I'd thought I would be the first thing he left out. He's even done the boots. I didn't want it looked at by someone who was working out a price.", when: variant.twelve == marcus}
          - {celeste: "I saw it for one second, by torchlight, and I knew. And I didn't think of a headline. I didn't think of me at all. It has never happened before.", when: variant.twelve == celeste}
          - {celeste: "She said I had an eye, and I've been pretending ever since, and it turns out I have. I wanted one night before I started turning it into a poster.", when: variant.twelve == celeste}
          - appraiser: My form has a box for whether any item has been out of the store, and with whom. It stays with the picture for good. What shall I put?
        choices:
          truth:
            label: Have her write down what happened
            said: [Put the truth, Write the name down]
            script:
              - You say that enough has been walled up in this room. She writes the name, and asks how it is spelled.
              - {bezalel: Square., then: {trust: {bezalel: 0.08, dex: 0.06}, because: you had the truth written down}}
              - {ines: "It's correct. I'd have put it myself. For good, did you say?", when: variant.twelve == ines, then: {trust: {ines: -0.06}, because: you had her name put on the form}}
              - {marcus: "Well. I'll be on the back of it as well as the front.", when: variant.twelve == marcus, then: {trust: {marcus: -0.04}, because: you had his name put on the form}}
              - {celeste: "Every dealer in the country will read that. I did want to be known.", when: variant.twelve == celeste, then: {trust: {celeste: -0.06}, because: you had her name put on the form}}
          cover:
            label: Say that you moved it yourself, out of the damp
            said: [Put my name, I moved it, I'll take the blame]
            script:
              - You say that you moved it, because of the damp, and forgot. Dr Amin looks round the driest room in the county, and writes "Caretaker".
              - {bezalel: "Wasn't damp.", then: {flags: {twelve_covered: true}, trust: {bezalel: -0.06}, because: you put a lie on the appraiser's form}}
              - {ines: "(Her voice goes.) That's a false entry. Nobody's ever made one for me.", when: variant.twelve == ines, then: {trust: {ines: 0.15}, because: you took the blame for number twelve}}
              - {marcus: "You'd no need to do that. I'll not say I wish you hadn't.", when: variant.twelve == marcus, then: {trust: {marcus: 0.15, ines: -0.05}, because: you put your own name on the form}}
              - {celeste: "(She opens her mouth, and for once lets somebody else have the credit.) Thank you.", when: variant.twelve == celeste, then: {trust: {celeste: 0.15, ines: -0.05}, because: you put your own name on the form}}
        silence:
          script: [Nobody helps her. After a time she writes "With family".]
        next: end
      empty_handed:
        script:
          - appraiser: Forty, then. I am sorry. I should have liked to see it.
          - They go out by both doors. One of them has had a worse five minutes than the rest.
