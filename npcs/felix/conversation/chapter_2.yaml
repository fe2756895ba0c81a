# What Felix says about the page and the four plans, and what came of the first two councils.
conversation:
  felix_wednesday:
    about: [wednesday_night]
    when: [chapter == 2]
    asked: ["Where were you at ten on Wednesday night?", "Where were you on Wednesday?", "Have you got an alibi?", "What were you doing that evening?", "Where were you last night?", "Did you go out on Wednesday?", "Where were you when the page was delivered?", "What were you up to at ten o'clock?", "what were you doing wednesday night", "where were you wed night", "were you out on wednesday night around ten", "what were you doing wednesday at 10", "How did you spend Wednesday evening?", "Were you indoors the night the page went?", "What's your alibi?", "Can anyone place you at ten that night?", "where were you wednesday when the church struck ten", "did you go out wednesday night", "where were you when the lights went out wednesday", "where were you at ten on wednesday?", "where were you when the church struck ten on wednesday", "where were you when the fuse blew", "were you at the pub wednesday night", "where did you get to on wednesday night", "where were you really on wednesday night"]
    say: In the kitchen, on my knees, going through every drawer for the birthday candles. I found a six.
    more: It didn't last long. It isn't much of a size, a six.
    versions:
      - when: [flag.clerk_gone, variant.page_sender == felix, flag.page_owned or flag.page_liar_caught]
        say: "Walking to Mrs Abara's, on Wednesday, in Gran's coat. There wasn't any toast. I was rather proud of the toast."
      - when: [flag.clerk_gone, variant.page_sender == felix]
        say: "Making toast, I've been saying. In the kitchen, all Wednesday evening. It doesn't matter now, does it? She's gone. Do let's have it not matter."
      - when: [flag.clerk_gone]
        say: "In the kitchen, at ten on Wednesday, on my knees in the dark, hunting for birthday candles. The fuse had gone. It's a feeble alibi, but I'm fond of it."
        more: "I found a six."
      - when: [variant.page_sender == felix, flag.page_owned or flag.page_liar_caught]
        say: "Out, walking. Must I? You know where."
        leads_to: [felix_page]
      - when: [variant.page_sender == felix]
        say: "In the kitchen, making toast. Somebody's left us a toaster, instead of a casserole, and I couldn't stop. Half past nine till nearly eleven."
        more: "I ate it all, so there's no evidence. That's grief, I'm told."
        lie: {"disproved_by": ["blown_fuse"], "caught": "(The smile stays exactly where it is.) Ah. Then it can't have been very good toast. I wasn't in the kitchen. If you're going to ask about the page, do it quietly.", "then": {"flags": {"page_liar_caught": "true"}}}
        leads_to: [felix_page]
    leads_to: [felix_page]
  felix_dark:
    about: [lights_out]
    when: [chapter == 2, not flag.clerk_gone, not flag.page_liar_caught]
    hidden: true
    asked: ["Did the lights go out?", "But the power was off", "There was no electricity", "The whole house was dark", "You can't make toast in a power cut", "The toaster wouldn't have worked"]
    say: "They did, all over the house, from a quarter to ten. Bezalel and some welder. I thought for a moment it was her."
    then: {learn: blown_fuse}
    versions:
      - when: [variant.page_sender == felix, told.felix.felix_wednesday]
        say: "(The smile stays exactly where it is.) Did they go off? Oh, Bezalel's welder. He did say that he might. Then it can't have been very good toast. I wasn't in the kitchen. If you're going to ask about the page, do it quietly."
        then: {learn: blown_fuse, flags: {page_liar_caught: true}}
        leads_to: [felix_page]
      - when: variant.page_sender == felix
        say: "The lights? What has everybody else said?"
        leads_to: [felix_wednesday]
  felix_page:
    about: [county_page]
    when: chapter == 2
    hidden: true
    asked: ["Did you send the page to the county?", "It was you who sent it, wasn't it?", "You forged the signatures", "Who do you think signed for all four?", "Why did you send it?", "Why did you do it?", "What did the page say?", "Is the writing on that form yours?", "Did you fill in the application?", "was it you who signed for everyone", "did you forge the signatures", "was it you that signed for everybody", "did you sign for everyone", "did you sign for the other three", "it was you who sent the page wasnt it", "was it you who signed for everybody"]
    say: Me? I can't send back soup. I'm sure it wasn't Celeste, either. I've been telling everyone how sure I am.
    leads_to: [felix_wednesday]
    versions:
      - when: [variant.page_sender == felix, flag.page_shielded]
        say: (He drops his voice.) I keep wanting to bring you things. I've never been lied for, I'm usually the other end.
      - when: [variant.page_sender == felix, flag.page_owned]
        say: You heard. It's very odd, having been disliked for an afternoon. One goes on breathing.
      - when: flag.page_shielded or flag.page_owned
        say: Well, it's withdrawn. I thought everybody behaved beautifully, considering how they behaved.
      - when: [variant.page_sender == felix, flag.page_liar_caught]
        say: (He says it into your collar.) It's Gran's. I found it in the dresser, filled in and never sent. "It is for anybody who comes in out of the rain." I only added us. I can't say so in front of them, I can't.
        why: Three of us are going to lose tonight. I thought that if it was hers, nobody would.
        more: I did Dex's signature with my left hand. It was better than his.
        then: {flags: {page_confided: true}}
      - when: [variant.page_sender == felix, told.felix.felix_wednesday, not flag.clerk_gone]
        say: "Me? I was making toast, I told you. Unless you know some reason why I couldn't have been. Do you? You look as if you do."
  felix_withdraw:
    about: [withdrawal]
    when: [chapter == 2, variant.page_sender == felix, flag.page_confided, not flag.clerk_gone]
    asked: ["Will you withdraw it?", "Withdraw the page", "Come with me and tell Mrs Abara", "Would you own up to the clerk privately?"]
    say: (He has hold of your cuff.) She'll want it in front of the others, and I can't start. If you looked at me, when she asks, and went on looking, I might. Or somebody else could have sent it.
    why: "I've never begun a sentence that I knew people wouldn't like the end of."
  felix_pitch:
    about: [proposal]
    when: chapter == 2
    asked: ["What is your plan for the gallery?", "Tell me about your proposal", "What's on your easel?", "whats your idea again, the free one", "tell me about your front room idea"]
    say: Let everybody in, for anything. Weddings, toddlers, people who've only come to be warm.
    why: Because it's so quiet here now. Isn't it? I can't be the only one.
    more: Celeste would never have the hall to herself. I've told her that it's the reverse.
  felix_sent_it:
    raised: true
    when: [chapter >= 3, chapter <= 4, variant.page_sender == felix, flag.page_unsolved, not flag.page_confided]
    say: That page for the county. It was me. It was an old one of Gran's, I thought it would save anybody losing. And then I stood there and let four thousand dollars go, so as not to be looked at.
    why: "She asked, and it went quiet, and I waited for somebody braver to have done it."
  felix_wronged:
    raised: true
    when: [chapter == 3, flag.page_wronged == felix]
    say: I'm not at all upset that you thought I sent that page. I've been going round asking people if they'd have thought so too.
    more: "Two said no, which was sweet. One's asked for time."
  felix_and_family:
    raised: true
    when: [chapter == 2, term.and_family == agreed, flag.clerk_gone]
    say: The notepaper's come. I wrote to my mother on it, and she's asked which one I am.
    more: "I've put an arrow on the next one. Only a little one, not to push."
  felix_choir:
    raised: true
    when: [chapter >= 3, chapter <= 4, term.choir_east_wing == agreed]
    say: I told the choir about May. They were so nice. They've been to see the east wing, and they think they can do something with the drips.
