# What Ines says about the page and the four plans, and what came of the first two councils.
conversation:
  ines_wednesday:
    about: [wednesday_night]
    when: [chapter == 2, not flag.clerk_gone]
    asked: ["Where were you at ten on Wednesday night?", "Where were you on Wednesday?", "Have you got an alibi?", "What were you doing that evening?", "Where were you last night?", "Did you go out on Wednesday?", "Where were you when the page was delivered?", "What were you up to at ten o'clock?", "where were you wednesday at ten", "where were you when the lights went out on wednesday", "got an alibi for wednesday", "where were you when the fuse blew", "what were you working on wednesday at ten", "where were you wednesday night", "did anyone use the office late on wednesday"]
    say: In the office, doing the quarter's figures in my head. It isn't my preferred method.
    more: I was out by forty cents, when I was able to check.
    versions:
      - when: [variant.page_sender == ines, flag.page_owned or flag.page_liar_caught]
        say: Not in the office. I've amended the record.
        leads_to: [ines_page]
      - when: variant.page_sender == ines
        say: In the office, photocopying the insurance. Nine until eleven, without a break. It's a long policy.
        more: Both sides. I can't think why you'd want to know that.
        lie:
          disproved_by: [blown_fuse]
          caught: (She shuts her eyes.) Forty-five minutes. I didn't check. I invented a whole evening and I didn't check it. No, I wasn't there. You had better ask me about the page.
          then: {flags: {page_liar_caught: true}}
        leads_to: [ines_page]
    leads_to: [ines_page]
  ines_dark:
    about: [lights_out]
    when: [chapter == 2, not flag.clerk_gone, not flag.page_liar_caught]
    hidden: true
    asked: ["Did the lights go out?", "But the power was off", "There was no electricity", "The whole house was dark", "You can't photocopy in a power cut", "The photocopier wouldn't have worked"]
    say: "From nine forty-five until ten thirty, throughout the house. Bezalel blew the main fuse. I have made a note for the insurers."
    then: {learn: blown_fuse}
    versions:
      - when: [variant.page_sender == ines, told.ines.ines_wednesday]
        say: "(She shuts her eyes.) Bezalel's welder. He warned me. I invented a whole evening and I didn't check it. No, I wasn't there. You had better ask me about the page."
        then: {learn: blown_fuse, flags: {page_liar_caught: true}}
        leads_to: [ines_page]
      - when: variant.page_sender == ines
        say: "I should have to consult my notes. Why, was there something the matter with them?"
        leads_to: [ines_wednesday]
  ines_page:
    about: [county_page]
    when: chapter == 2
    hidden: true
    asked: ["Did you send the page to the county?", "It was you who sent it, wasn't it?", "You forged the signatures", "Who do you think signed for all four?", "Why did you send it?", "Why did you do it?", "What did the page say?", "did you forge the signatures", "was it you? you'd never risk missing a deadline", "did u send it", "Was it you who sent the page to the county?", "did you put the page through mrs abaras door", "did you sign for the other three", "be honest did you send it", "did you send the page to the county, ines? i only want to understand", "did you send that page because you knew yours was right", "four signatures one pen. was it your pen?", "did you send the page yourself and then ring up about margins", "did you fake the signatures", "did you send it yourself to make the deadline", "was it you who put the page through her door"]
    say: It's a false instrument. I'd rather not speculate. Other people have speculated, and got Celeste.
    leads_to: [ines_wednesday]
    versions:
      - when: [variant.page_sender != ines, flag.clerk_gone, not flag.page_shielded, not flag.page_owned]
        say: "I did not. It's a false instrument, and I had been looking forward to filling in the real one."
      - when: [variant.page_sender == ines, flag.page_shielded]
        say: "(She speaks very low.) I've nowhere to enter what you did. I've had to start a new page."
      - when: [variant.page_sender == ines, flag.page_owned]
        say: "I've made a full statement. I should like not to make it again."
      - when: [flag.page_shielded or flag.page_owned]
        say: "It has been withdrawn. I'm treating the matter as closed, though not as satisfactory."
      - when: [variant.page_sender == ines, flag.page_liar_caught]
        say: "(She hardly moves her lips.) Celeste's plan, without the atrium, and with the sums put right. I sent it. I would rather lose the grant than have her know."
        why: "We weren't going to agree in time, and hers is the one they'd give money to. It's the best one. Don't repeat that."
        more: "I walked round the postbox twice and then took it to the house. I thought it would be less like a crime."
        then: {"flags": {"page_confided": "true"}}
      - when: [variant.page_sender == ines, told.ines.ines_wednesday, not flag.clerk_gone]
        say: "(She straightens something that was straight.) I was photocopying. If you know of any reason why I can't have been, you had better state it."
  ines_withdraw:
    about: [withdrawal]
    when: [chapter == 2, variant.page_sender == ines, flag.page_confided, not flag.clerk_gone]
    asked: ["Will you withdraw it?", "Withdraw the page", "Come with me and tell Mrs Abara", "Would you own up to the clerk privately?"]
    say: It has to be before all four. I've read the notes. I don't think that I can begin unprompted. You might look at me, when she asks, and not leave off.
  ines_pitch:
    about: [proposal]
    when: chapter == 2
    asked: ["What is your plan for the gallery?", "Tell me about your proposal", "What's on your easel?", "tell me about your tearoom", "whats the tea thing"]
    say: Five dollars at the door, and teas in the sunny end of the greenhouse. It breaks even in nineteen months.
    why: Because I'd like there to be a twentieth month.
    more: I haven't found a way of telling Marcus. I've drafted it.
  ines_sent_it:
    raised: true
    when: [chapter >= 3, chapter <= 4, variant.page_sender == ines, flag.page_unsolved, not flag.page_confided]
    say: I have a correction. The page that went to the county was mine. That is, it was Celeste's, and I sent it. I let the grant go sooner than say that hers was best. I thought that one person should have the accurate version.
  ines_wronged:
    raised: true
    when: [chapter == 3, flag.page_wronged == ines]
    say: I've been through everything I did that week, to see what made you think I sent that page. I'd be grateful if you'd just tell me.
    why: "If it was something that I do, I may still be doing it."
  ines_reserve:
    raised: true
    when: [chapter >= 3, chapter <= 4, term.roof_first == agreed]
    say: I used to look at the reserve when I couldn't sleep. You weren't to know that. I go and look at the battens instead.
    why: "It was the one figure that only ever went up."
  ines_locals:
    raised: true
    when: [chapter >= 3, chapter <= 4, term.lidden_free == agreed]
    say: Felix let a party of twenty in free yesterday, as being local. They had a phrase book. That was your amendment.
