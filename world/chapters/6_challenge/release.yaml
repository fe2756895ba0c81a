# Tibor's release. The bell holds either the packet or a label that says where it is.

things:
  tibors_label:
    name: a founder's tag
    names: [tag, zinc tag, tibor's label, tibor's tag]
    at: courtyard
    when: [chapter >= 6, flag.tibor_first == tibors_label]
    hidden: You lie on the cobbles and reach up inside the bell. Wired where the clapper should be is a founder's tag.
    text: Zinc, and scratched all over with a nail. It would bear reading.
    read:
      - '"O. If you have found this you have tried to ring her, so you may have your paper.'
      - {when: flag.tibor_hid == apron, text: 'It is with what I shall not need, now there are no sparks to keep off. T."'}
      - {when: flag.tibor_hid == beam, text: 'It is where she would have gone next, if she had been sound. T."'}
      - {when: flag.tibor_hid == table, text: 'It is under the place where things are really decided. T."'}
    then: {flags: {tibor_label_read: true}}
  deed:
    name: an oilcloth packet
    names: [release, packet, tibor's release]
    at: courtyard
    when: [chapter >= 6, flag.tibor_first != tibors_label or flag.tibor_label_read]
    hidden: You lie on the cobbles and reach up inside the bell. Tied where the clapper should be is an oilcloth packet.
    or_hidden:
      forge: You feel along the old leather apron, an inch at a time. The bib is double, and a founder has sewn it. Between the layers is an oilcloth packet.
      tower: The beam has a groove for every bell that was tested here, and at the end one that was cut and never worn. Pressed into the top of it is an oilcloth packet.
      kitchen: You get under the table and take out the drawer. Tacked to the boards behind it, a foot from where her knees went, is an oilcloth packet.
    text: Fifty years old, and dry as a biscuit. It would bear reading.
    read: >-
      "I give up my quarter, since I am outvoted. T. Varga." It is dated, and witnessed by two
      foundrymen, and would stand up in any court. Underneath, in pencil: "Do not let the boy see
      this. I have told him we were robbed. It is easier for him than that I gave in."
    then: {learn: release}

responses:
  - {verb: [show, give], noun: deed, second: celeste, when: &unsettled (chapter == 6 and decision.summons == none) or (chapter == 7 and not flag.title_safe), text: "Celeste reads it, and kisses it, and hands it back. The whole house will know within the hour.", then: {flags: {release_pinned: true, release_out: true}}}
  - {verb: [show, give], noun: deed, second: felix, when: *unsettled, text: "Felix reads the pencil twice, and hands it back. He will have told the others within the hour, and hate himself.", then: {flags: {release_pinned: true, release_out: true}}}
  - {verb: [show, give], noun: deed, second: ines, when: *unsettled, text: "Ines checks the witnesses, and hands it back. It is material, she says, and she will have to circulate it.", then: {flags: {release_pinned: true, release_out: true}}}
  - {verb: [show, give], noun: deed, second: dex, when: *unsettled, text: "Dex reads it, hands it back, and shouts the gist of it across the yard.", then: {flags: {release_pinned: true, release_out: true}}}
  - {verb: use, noun: deed, when: [chapter == 7, phase == day, knows.release, not flag.title_safe], text: You take it to the telephone., then: {start: packet_last_call}}

set_pieces:
  pells_door:
    title: The Letter Box
    room: square
    moments:
      nothing_to_decide:
        when: not knows.release or flag.release_out
        script:
          - {text: "Ines carries Tibor's release across to Mr Pell's, flat, in both hands. You go along to work the flap.", when: flag.release_out, then: {place: {deed: nowhere}}}
          - {text: "Locking the gate, you see a light on over Mr Pell's. He is going through the foundry's boxes once more, for anything at all with Tibor's name on it.", when: not flag.release_out}
        next: end
      post:
        script:
          - You go out to lock the gate, and keep walking. There is a light on over Mr Pell's, and the packet is still in your coat.
          - {text: "They have staked the building, and he has nothing to show the judge. With this they win, and Laszlo hears it read out. Without it they lose.", when: decision.summons == contest}
          - {text: "With no answer filed, they lose the building. With this, Mr Pell could get that undone, for about eight thousand dollars, and Laszlo would hear it read out.", when: decision.summons == deadlock}
          - {text: "Marcus did not tell you not to. He only asked.", when: flag.release_marcus_asked}
        choices:
          whole:
            label: Put it through the door, pencil and all
            said: [Post it, Give it to Mr Pell, Hand it over]
            when: knows.release
            script: ["The flap is stiff, and you have to push. On the way back you pass the garden wall, and somebody behind it stops watering."]
            then: {flags: {release_out: true}, place: {deed: nowhere}, trust: {marcus: -0.1}, because: you used what Tibor asked to have kept from his son}
          rubbed:
            label: Rub out the pencil, and post the rest
            said: [Erase the pencil, Rub it out first, Only the ink]
            script: ["It comes off with a corner of bread, under the street lamp. Laszlo will learn that his father signed, and nobody will read out that he lied. Nor that he did it for the boy."]
            then: {flags: {release_out: true, release_rubbed: true}, place: {deed: nowhere}}
          keep:
            label: Keep it, and let them lose the case
            said: [Keep it in my coat, Walk away, Go home, Don't post it]
            script: ["You stand there until the light goes out. It is the only thing that Tibor ever asked of this family, and you have just granted it with four other people's roof."]
            then: {flags: {release_withheld: true}, trust: {marcus: 0.15}, because: you kept Tibor's paper from the court}
        silence:
          script: ["The light goes out while you are thinking. You walk home with it still in your coat, and Mr Pell will go to court without it."]
          then: {flags: {release_withheld: true}}

  packet_last_call:
    title: Mr Pell's Number
    when: [chapter == 7, played.verdict_lost or played.verdict_default, knows.release, not flag.release_withheld, not flag.release_out, not flag.title_safe]
    moments:
      ring:
        script:
          - The order is not sealed until tonight. One call would save the building, at eight thousand dollars in costs, and a man who has just been told that his father was robbed would be told the rest.
        choices:
          ring:
            label: Ring Mr Pell
            said: [Call the lawyer, Use it, Save the building]
            when: knows.release
            script: [You dial. It is a short number.]
            then: {flags: {release_out: true}, trust: {marcus: -0.1}, because: you used what Tibor asked to have kept from his son}
          keep:
            label: Leave it in your coat
            said: [Keep it, Don't ring, Let it go]
            script: [You do up the button.]
            then: {flags: {release_withheld: true}}
        silence:
          script: [You fold it along his folds. There is until tonight.]
          then: {flags: {release_withheld: true}}
    then: {place: {deed: player}}

chapters:
  6:
    facts:
      release:
        name: Tibor's release
        cues: [release, tibor signed]
        text: Tibor signed away his quarter the night he left. It would win the case, and he asked that Laszlo never see it.
        source:
          text: You say where it was, and you have to read out the pencil too. At the back of the hall Marcus shuts his eyes.
          then: {flags: {release_out: true}, trust: {marcus: -0.1}, because: you used what Tibor asked to have kept from his son}
    set_pieces:
      the_packet:
        title: One Sheet
        when: knows.release
        moments:
          what_now:
            script:
              - It weighs nothing. It would end the case in a morning and cost them not a brick, and they have been so frightened.
              - It would also be read out in court, pencil and all, to a man of sixty who has built his life on having been robbed. And once Celeste knows that she can win, it will be very hard to get her to do anything else.
            choices:
              pin:
                label: Put it on the fork with the summons, for all four to read
                said: [Show the cousins, Show everyone, Tell them]
                script:
                  - You leave it in the hall long enough. They come one at a time, like deer. Ines photographs both sides. From somewhere overhead comes a sound that you have not heard since the funeral, which is Celeste singing.
                  - Felix reads the pencil twice, and goes and washes up something clean.
                then:
                  flags: {release_pinned: true, release_out: true}
                  trust: {celeste: 0.15, ines: 0.12, dex: 0.08, marcus: -0.1}
                  because: you showed them Tibor's release
              marcus:
                label: Show it only to Marcus
                said: [Take it to Marcus, Ask Marcus]
                then: {start: packet_for_marcus}
              coat:
                label: Put it in your coat, and tell nobody yet
                said: [Keep it, Hide it, Say nothing for now]
                script: ["It goes in the inside pocket. It is their paper and their building, and you have no vote. You can feel the corner of it when you breathe."]
            silence:
              script: ["You fold it along his folds. It can be brought out tonight, or not."]
        then: {place: {deed: player}}
      packet_for_marcus:
        title: His Writing
        room: garden
        cast: [marcus]
        moments:
          reading:
            script:
              - You find him in the garden. He wipes his hands down his trousers twice before he will take it.
              - marcus: He never could do a capital G.
              - He is a long time over the pencil.
              - marcus: I can't tell you not to use it. It's their roof. Only I'd like to have been some use to him once, and I've nothing to do it with but asking you.
              - He gives it back. If it comes out tonight, he will know that you heard him.
        then: {flags: {release_marcus_asked: true}, trust: {marcus: 0.15}, because: you brought him Tibor's writing first}
