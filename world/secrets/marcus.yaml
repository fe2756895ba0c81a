# Marcus's secret: its evidence, what a confession teaches, and his telling it. Its leads are with chapter 5.

things:
  photograph:
    name: a folded photograph
    names: [photo]
    at: tower
    when: chapter >= 5
    hidden: Between the daybed and the wall is a photograph, with one edge folded under.
    text: >-
      Odile at thirty, with her two sisters, in front of the furnace. Unfolded, it has a fourth
      person in it: a young man in a leather apron, with his arm round a young Marcus. On the back
      she has written "Tibor. Three to one."
    then: {flags: {saw_photograph: true}}

clues:
  - {when: secret.marcus == suspected, text: "Odile had a brother, Tibor, folded out of the family photograph. What was three to one, and why is Marcus in it?"}

facts:
  three_to_one: {name: the old vote, cues: [outvoted, old vote], text: "Odile once outvoted her brother Tibor, three to one, and never saw him again. That is why the will is as it is."}

set_pieces:
  marcus_tells:
    title: Three to One
    room: kitchen
    cast: [marcus, celeste, felix, ines, dex]
    moments:
      begin:
        script:
          - Marcus has asked each of them, separately, to come to the kitchen. He stops you just inside the door.
          - {text: They have left as much table between them as there is., when: chapter == 6 or crisis}
          - {marcus: "I gave them ten minutes on earwigs last time. They've come back, which is more than I would.", when: flag.marcus_balked == earwigs}
          - {marcus: "I let her carry the whole of it last time, and her not here to answer. I've not slept.", when: flag.marcus_balked == excused}
          - {marcus: "They've had the bones of it from you. I'd like them to have it from me.", when: secret.marcus == exposed}
          - marcus: Whenever I start with "Your grandmother", they look up, and I can't. And once I'm going, don't help me, and don't let me off. Only stop where I can see you.
          - marcus: Now. Where do I put the spade in?
        choices:
          tibor:
            label: Tell him to start with what Tibor was like
            said: [Start with Tibor, Tell them what he was like]
            script:
              - You say that they have no idea what the man was like.
              - marcus: (He sits down, in what you realise is a particular chair.) She had a brother who sang flat. He could hear that a bell was out from across the county, and he sang like a gate.
              - It goes on for a quarter of an hour. Dex laughs once. By the end they would know him in the street.
          photograph:
            label: Put the photograph on the table, unfolded
            said: [Show them the photograph, Let the picture start it]
            when: has.photograph
            script:
              - You lay it among the mugs, and flatten the fold with your thumb. Celeste gets to it first, and turns it over.
              - celeste: She folded him under. She kept him by her bed, folded under. I'd have liked some warning.
              - marcus: That's Tibor. And that's me, with the hair. Well, I'm in it now.
            then: {trust: {celeste: -0.05}, because: you put that photograph in front of her with no warning}
          odile:
            label: Tell him to go straight to what Odile did
            said: [Start with Odile, Get straight to the point]
            script:
              - You say that it is best got over.
              - marcus: Your grandmother.
              - Four faces come up, with the same chin.
              - marcus: Your grandmother never could get on top of earwigs.
              - He gives them ten minutes on earwigs. They are very nice about it.
            then: {flags: {marcus_balked: earwigs}}
            next: end
        silence:
          script:
            - He waits, and then goes in without it. He says "Your grandmother", and they look up, and he tells them what to do about earwigs.
          then: {flags: {marcus_balked: earwigs}}
          next: end
      the_note:
        script:
          - marcus: He wanted to go on making bells, and his three sisters didn't. It was at this table. He'd gone up to put on a clean shirt to read them his plan, and they voted while he was out of the room.
          - ines: Three to one. That's valid.
          - marcus: Quite valid. He left that night, and she never saw him again. That's why it's all four of you or nothing.
          - dex: Who told him? If he was upstairs.
          - Marcus has got a piece of string out. He winds it round two fingers until the ends go white, and looks for you.
        choices:
          stay:
            label: Meet his eye, and stay where you are
            said: [Look at him, Stay where he can see me, I'm here]
          excuse:
            label: Say that it was Odile's doing, and nobody else's
            said: [It wasn't his fault, Odile was to blame, It doesn't matter who told him]
            script:
              - You say that it hardly matters who took a message. It was Odile who called the vote.
              - marcus: (It is held out to him, and he takes it.) Yes. It was her doing, really. Somebody took a note up. I forget.
              - celeste: So she was simply cruel. I've been copying her since I was eleven, and she was simply cruel.
              - She goes out, and the rest follow, one at a time. Marcus stays, looking at the string.
            then: {flags: {marcus_balked: excused}, trust: {celeste: -0.08, marcus: -0.04}, because: you let Odile carry all the blame for Tibor}
            next: end
          for_him:
            label: Spare him, and say it yourself
            said: [Marcus took the note, It was Marcus who told him]
            script:
              - You say that Marcus carried the note, and had told her that she was right. It takes about four seconds.
              - marcus: I was nearly there. I'd got it in my mouth.
            then: {expose: marcus}
            next: end
        silence: {}
      said:
        script:
          - You do nothing, for what the kitchen clock says is a minute.
          - marcus: I did. She'd asked me the night before, and I told her she was right. He read it, and asked what I thought, and I said it was for the best. He was my friend, and I never said another word to him.
          - Felix opens his mouth to make it better, and shuts it again.
          - ines: Was she right? About the foundry?
          - marcus: To the penny.
          - celeste: So it wasn't that she didn't trust us. The will.
          - marcus: No, my dear. She didn't want any of you to win.
          - Dex gets up, and you think that he is leaving. He fills the kettle, and takes down six cups.
        then: {come_clean: marcus, trust: {marcus: 0.1}, because: you stayed where he could see you}
