# Two things that bar the vault and can still be paid for on the last day: Laszlo, and a small overdraft.

set_pieces:
  different_message:
    title: A Different Message
    cast: [marcus]
    moments:
      step:
        script:
          - It is a mile to Laszlo's, and Marcus does not stop once. The door opens on the chain.
          - marcus: It was me brought the note to your father. I've come to say that she was wrong to send it, and I was wrong to carry it, and she knew, and hadn't the face.
          - The chain comes off. It takes him two tries.
          - laszlo: That's the gardener's opinion. I've waited fifty years, and I'd like it from the house.
          - {laszlo: "You were decent to me this morning, so I'll not ask for the newspaper. A card, in the hall, where people read things. \"Odile Varga wronged her brother.\"", when: flag.laszlo_may_call or flag.laszlo_had_leeks}
          - {laszlo: "Front page of the Observer, over your name. \"Odile Varga wronged her brother.\"", when: not flag.laszlo_may_call and not flag.laszlo_had_leeks}
          - He has a pen. You were hers for nineteen years, and Celeste and Dex will have heard by tea.
        choices:
          sign:
            label: Write it, and sign it
            said: [I'll sign, She did wrong him, "Yes"]
            script:
              - You write it against the door frame. It is true, and your hand behaves as if it were not.
              - laszlo: (He reads it for much longer than it takes.) I thought that I'd want to frame it. Tell them to turn his key. Tell them I said.
              - {text: "You tell him that there was pencil, once, and what it said. He asks you to say the part about the boy again.", when: flag.release_rubbed, then: {flags: {pencil_told: true}}}
              - Marcus takes your arm on the way home. It is uphill, he says.
            then: {flags: {peace_with_laszlo: true, signed_against_odile: true}, trust: {celeste: -0.1, dex: -0.08, marcus: 0.15, felix: 0.06}, because: you put your name to it that Odile was wrong}
          loyal:
            label: Say that you will not put your name against hers
            said: [I can't do that to her, I won't sign, "No"]
            script:
              - laszlo: No. She always could keep staff.
              - He shakes hands with Marcus, though, before he shuts the door.
            then: {trust: {celeste: 0.06, marcus: -0.06}, because: you would not sign against Odile}
        silence:
          script: ["He holds the pen out until his arm is tired. Then he thanks Marcus for calling."]
      in_the_paper:
        when: [flag.signed_against_odile, not flag.laszlo_may_call, not flag.laszlo_had_leeks]
        then: {trust: {celeste: -0.12, dex: -0.08, bezalel: -0.15}, because: you gave the Observer a front page against Odile}

  post_office_book:
    title: In the Red
    when: [chapter == 7, flag.title_safe, knows.final_accounts, fund < 0, fund >= -4000, room.ines == room.player]
    cast: [ines]
    moments:
      savings:
        script:
          - ines: It's under four thousand. It's nothing, it's a boiler. But I won't open that vault on an overdraft, and I've been down the back of everybody.
          - Not everybody. You have four thousand dollars in the Post Office. It took nineteen years, and it is what you were going to be old on.
        choices:
          given:
            label: Put your savings into the fund
            said: [Take my savings, I'll pay it, Use my money]
            script:
              - ines: I can't promise that you'll see it again. I'd like to, and I can't.
              - You say that you know. She changes pens, and does the figure over in black.
            then: {fund: 4000, flags: {savings_given: true}, trust: {ines: 0.1}, because: you put your savings into the fund}
          kept:
            label: Keep your savings
            said: [Keep my money, It's not my debt, "No"]
            script: [You say that it is a pity. It is their building., {ines: "Yes. Well, there's always the bank, and another year."}]
        silence:
          script: ["She blots the red figure, and shuts the book."]
