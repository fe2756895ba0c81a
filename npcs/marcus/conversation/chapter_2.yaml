# What chapter 2 brings, before and after it is decided.
conversation:
  four_plans:
    about: [proposals, vision]
    asked: ["Which plan for the gallery do you like best?", "What do you think the gallery is for?", "What do you make of the four proposals?", "Did they choose the right vision?", "which of the four plans do you like", "which of the four plans would you choose", "which of the four plans would leave you happiest", "which plan do you like best", "which plan would you choose", "which plan do you like"]
    say: It's for coming in out of the rain and finding you've stayed. But they'll each have a plan before long, and I'd not get between them.
    versions:
      - when: [decision.vision == none, chapter == 2]
        say: They're four cuttings off the one plan, and it says, "Please need me." I'd like to see a bit of each got in, if it could be done. Ines has drawn a table where my cuttings are.
        more: You might see what the visitors think. They've been writing it down for years, in the east wing.
      - when: decision.vision == spectacle
        say: Celeste's exhibitions. It's a lot of people in black, but they wipe their feet. It's hard on Dex, who'd other plans for the winter.
      - when: decision.vision == front_room
        say: I like having the town in. I've lost some dahlias to the toddlers, but they were picked with real feeling.
      - when: decision.vision == tickets
        say: I didn't care for the till. She never charged. And I miss the sunny end. But Ines has some colour in her face.
      - when: decision.vision == workshops
        say: It's good to hear more than one hammer. I'd forgotten that was what the place sounded like. Bezalel hadn't, and liked it as it was.
      - when: decision.vision == blend
        say: All four on the one page. I asked Ines for a copy. It's in the greenhouse, where I can see it.
      - when: decision.vision == deadlock
        say: They chose none of them. I'd have liked any one of them better than that.

  county_grant:
    about: [grant, clerk]
    asked: ["What's happening about the county grant?", "Who is the county clerk?", "Can we get more time for the form?"]
    when: chapter >= 2
    say: That's gone to the drains. It's a pity, but we never had it, so it's not left a gap.
    versions:
      - when: [chapter >= 3, flag.extension, flag.has_plan]
        say: "We got it, I hear. Mrs Abara says she found the form on her floor. She's never been known to drop anything, so I'd not mention it."
      - when: [flag.extension, decision.vision == deadlock]
        say: "You got the clerk to wait, and then they'd no page to give her. You did your part."
      - when: [flag.extension]
        say: "Mrs Abara took that page back, I hear, and left the door ajar. That's the clerk. She's never been known to bend, so I'd not mention it."
      - when: [chapter == 2, not flag.clerk_gone]
        say: "It's Mrs Abara has the say, and she'll do nothing till that page is taken back. She's got sisters. She'll tell you what she can."

  wednesday_walker:
    about: [wednesday_night, big_coat]
    asked: ["Did you see anyone out on Wednesday night?", "Who went to the clerk's house?", "What did you see at ten o'clock?", "Where were you on Wednesday?", "did you hear the gate on wednesday night", "did you see anyone go to the postbox on wednesday", "see anyone go out wednesday night", "did you see anyone go out the gate wednesday night", "Who crossed the square on Wednesday evening?", "Was anybody about the night the page went?", "What did you see from your lodgings at ten?", "Did one of the cousins slip out after dark?", "did you see anyone go out wednesday night", "did you see anyone go out on wednesday night", "did you see anyone go out the gate on wednesday", "did you see anyone sneak out the gate wednesday night", "did you see any lights on wednesday night", "did you see anything wednesday night", "did you see anyone leave on wednesday night", "did you hear anybody leave on wednesday night"]
    when: [chapter == 2]
    say: I was at my window. Somebody came over the square before ten in Odile's big coat, the one Celeste's been wearing. It gave me a turn. I'd have seen the face, only just then the gate lamp went out behind them. They never looked round.
    why: The lamp? I couldn't say. Bezalel was working late; he might.
    more: "I'd not hang anyone on a coat. It's on a peg in the passage. I never saw it come back."
    leads_to: [page_advice]
    versions:
      - when: [flag.clerk_gone, flag.page_owned]
        say: "Only Odile's big coat, going over the square before ten on Wednesday, with the gate lamp out behind it. We know now who was inside. I might have told by the walk, if I'd wanted to."
      - when: [flag.clerk_gone]
        say: "Somebody came from our gate before ten on Wednesday, in Odile's big coat, and went over the square. The lamp went out just then, so I'd no face. It's a coat they've all worn."
        more: "That was Bezalel's fuse. Whoever was out wouldn't have known the house was dark."

  page_advice:
    about: [county_page]
    asked: ["What should I do when I know who sent the page?", "Who do you think signed for all four?", "Should I name the sender?", "who sent the page"]
    hidden: true
    when: chapter == 2
    say: Be sure, first. Then I'd ask them why, before the clerk comes. It's a lot of trouble to go to, four signatures, for someone who doesn't care.
    more: Celeste's having a bad day of it, whoever it was.
    leads_to: [wednesday_walker]
    versions:
      - when: flag.page_shielded
        say: I hear it was you. I've known your handwriting nineteen years, so I'll just say that was nicely done, and I'd not make a habit of it.
      - when: flag.page_owned
        say: It's out, and the roof's no worse. I've known people go behind a back for poorer reasons.
      - when: flag.clerk_gone
        say: It's too late for the county. Whoever it was will come and tell you, by and by. It's a heavy sort of thing to keep.

  greenhouse_given:
    raised: true
    when: [chapter == 4, decision.vision == tickets]
    say: A lady asked me to move my cuttings yesterday, as they were spoiling the greenhouse. I said I was sorry. I was, too, that's what vexed me.

  spring_bulbs:
    about: [bulbs, garden]
    asked: ["What bulbs are you putting in?", "Will the bulbs come up in spring?", "Why plant bulbs when the place might be sold?", "did she choose these bulbs", "what came up from her bulbs", "have you planted the bulbs she ordered", "did you plant the bulbs she ordered", "did you get her bulbs in before the frost", "what bulbs are coming up"]
    say: Three hundred, tulips and daffodils mostly. They'll come up whoever owns it. That's what I like about them.
    more: She ordered more every spring, and never remembered. I expect there's some on the way now.
    versions:
      - when: [chapter >= 7]
        say: "None, now. They're all in, and up, tulips and daffodils mostly. They'll come again whoever owns it. That's what I like about them."
        more: "She'd have said I'd put them too close."
      - when: [chapter >= 5, replied.marcus.bulb_colour == tulips]
        say: "All in. I had a look at your tulips, in the pot by the kitchen. I only moved a little soil. I know; it's what she'd have done."
      - when: [chapter >= 5, replied.marcus.bulb_colour == daffodils]
        say: "All in, and your daffodils by the kitchen door have their noses up. I've told them it's too soon."
      - when: [played.parcel]
        say: "There's my three hundred, and the ones she sent for. She ordered those in the spring, when she knew. I've been trying to decide if it was hope or cheek."
        more: "I put her name for them, without thinking. The man never noticed."
