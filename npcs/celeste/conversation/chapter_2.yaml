# What Celeste says about the page and the four plans, and what she paid for in the first two councils.
conversation:
  celeste_wednesday:
    about: [wednesday_night]
    when: [chapter == 2]
    asked: ["Where were you at ten on Wednesday night?", "Where were you on Wednesday?", "Have you got an alibi?", "What were you doing that evening?", "Where were you last night?", "Did you go out on Wednesday?", "Where were you when the page was delivered?", "What were you up to at ten o'clock?", "where were u wednesday at 10", "Has anybody seen you on Wednesday evening, to swear to it?", "Account for yourself on the night the page went", "What were you doing when the church struck ten?", "You have no witness for that evening", "can anyone vouch for you on wednesday", "where were you at ten on wednesday", "where were you on wednesday night when the lights went", "got an alibi for wednesday night?", "what were you doing wednesday when the church struck ten", "where were you at ten on wednesday, just so i can stick up for you"]
    say: At a window, and I don't see why I should say which. I have never seen so many stars over that yard. I thought it must be a sign.
    why: Because the others will have said something dull and checkable, and I refuse to compete.
    more: It lasted about three quarters of an hour. Then it was just the yard again.
    really: I know how it sounds. If I'd made it up it would have had people in it.
    leads_to: [celeste_page, her_coat]
  celeste_dark:
    about: [lights_out]
    when: [chapter == 2, not flag.clerk_gone]
    hidden: true
    asked: ["Did the lights go out?", "But the power was off", "There was no electricity", "The whole house was dark"]
    say: Is that what it was? Bezalel did shout something about a fuse. How disappointing. I thought that the stars had come up.
    then: {learn: blown_fuse}
  celeste_page:
    about: [county_page]
    when: chapter == 2
    hidden: true
    asked: ["Did you send the page to the county?", "It was you who sent it, wasn't it?", "You forged the signatures", "Who do you think signed for all four?", "Who went behind the others' backs?", "just between us, was it you", "did you send the page yes or no", "did you send the page or not", "was it you that sent the form thing", "so did you send that page or not", "did you send the page", "did you send that page or not", "was it really not you who sent the page", "just between us, did you forge the signatures", "be honest did you forge the signatures", "just between us did you send that page", "be honest, was it you who forged the signatures"]
    say: No. And what hurts is that I didn't think of it.
    why: They all think so because it showed initiative.
    more: I don't mind really. I've minded since about half past seven, that's all.
    leads_to: [celeste_wednesday]
    versions:
      - {when: flag.page_shielded, say: "You tell me. You sent it, apparently."}
      - {when: [flag.page_owned, variant.page_sender == ines], say: "She sent mine. I've been trying to be furious, and I keep having to go and look at my face."}
      - {when: flag.page_owned, say: "Well, we know now. Nobody has said sorry to me, you'll notice. They've said it near me."}
      - {when: flag.clerk_gone, say: "It wasn't me. I shall be saying that at eighty."}
  celeste_pitch:
    about: [proposal, exhibitions]
    when: chapter == 2
    asked: ["What is your plan for the gallery?", "Tell me about your proposal", "Sell me your idea", "Sum up your scheme briefly", "Give me the short pitch"]
    say: Three shows a year, borrowed from people who'll be flattered. One great thing in that hall, lit properly, and a queue round the fountain.
    why: Because somebody of eleven might come in.
    more: Dex would have to give up his roof for a winter. That isn't on the easel, it spoils the composition.
  celeste_hen:
    raised: true
    when: [chapter == 2, term.egg_timer == agreed, flag.clerk_gone]
    say: I dreamed about that hen of yours. I was accepting a prize, and it went off.
    more: "I was only up to my mother."
  celeste_atrium:
    raised: true
    when: [chapter >= 3, chapter <= 4, term.atrium_cut == agreed]
    say: I've kept the atrium. It's in a drawer. I know it would have leaked; I only wish that it hadn't been you who said so.
    why: "From Ines it's only arithmetic. You had always looked as if you could see it."
  celeste_wronged:
    raised: true
    when: [chapter == 3, flag.page_wronged == celeste]
    say: I keep composing replies, for when you told the county that it was me. They're getting rather good. I may publish.
    more: "The best one is just your name, and a pause."
