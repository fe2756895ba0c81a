# What chapter 2 brings, before and after it is decided.
conversation:
  four_plans:
    about: [proposals, vision]
    asked: ["Which plan for the gallery do you like best?", "What do you think the gallery is for?", "What do you make of the four proposals?", "Did they choose the right vision?"]
    say: It's for coming in out of the rain and finding you've stayed. But they'll each have a plan before long, and I'd not get between them.
    versions:
      - when: [decision.vision == none, chapter == 2]
        say: They're all the same plan. Each one says, "Please need me." I'd like to see a bit of each got in, if it could be done.
        more: You might see what the visitors think. They've been writing it down for years, in the east wing.
      - when: decision.vision == spectacle
        say: Celeste's exhibitions. It's a lot of people in black, but they wipe their feet. That cheque came very quick, I thought.
      - when: decision.vision == front_room
        say: I like having the town in. I've lost some dahlias to the toddlers, but they were picked with real feeling.
      - when: decision.vision == tickets
        say: I didn't care for the till. She never charged. But Ines has some colour in her face, and I'd pay five dollars for that.
      - when: decision.vision == workshops
        say: It's good to hear more than one hammer. I'd forgotten that was what the place sounded like.
      - when: decision.vision == blend
        say: All four on the one page. I asked Ines for a copy. It's in the greenhouse, where I can see it.
      - when: decision.vision == deadlock
        say: They chose none of them. I dust the easels when I'm passing.

  county_grant:
    about: [grant, clerk]
    asked: ["What's happening about the county grant?", "Who is the county clerk?", "Can we get more time for the form?"]
    when: chapter >= 2
    say: That went with the four o'clock post. It's a pity, but we never had it, so it's not left a gap.
    versions:
      - when: [flag.extension, decision.vision == deadlock]
        say: You got the clerk to wait, and then they'd no page to give her. You did your part.
      - when: flag.extension
        say: You got round Mrs Abara, I hear. That's the clerk. She's never been known to bend, so I'd not mention it.
      - when: [chapter == 2, hour < 16]
        say: It goes at four, unless the clerk's spoken to. That's Mrs Abara. She has her bun by the fountain, and she's got sisters, so tell her the truth.

  spring_bulbs:
    about: [bulbs, garden]
    asked: ["What bulbs are you putting in?", "Will the bulbs come up in spring?", "Why plant bulbs when the place might be sold?"]
    say: Three hundred, tulips and daffodils mostly. They'll come up whoever owns it. That's what I like about them.
    more: She ordered more every spring, and never remembered. I expect there's some on the way now.
    versions:
      - when: [chapter >= 5, replied.marcus.bulb_colour == tulips]
        say: All in. I had a look at your tulips, in the pot by the kitchen. I only moved a little soil. I know; it's what she'd have done.
      - when: [chapter >= 5, replied.marcus.bulb_colour == daffodils]
        say: All in, and your daffodils by the kitchen door have their noses up. I've told them it's too soon.
      - when: played.parcel
        say: There's my three hundred, and the ones she sent for. She ordered those in the spring, when she knew. I've been trying to decide if it was hope or cheek.
        more: I signed her name, by mistake. The man didn't notice.
