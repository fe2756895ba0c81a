# What Dex says about the page and the four plans, and what came of the first two councils.
conversation:
  dex_wednesday:
    about: [wednesday_night]
    when: [chapter == 2, not flag.clerk_gone]
    asked: ["Where were you at ten on Wednesday night?", "Where were you on Wednesday?", "Have you got an alibi?", "What were you doing that evening?", "Where were you last night?", "Did you go out on Wednesday?", "Where were you when the page was delivered?", "What were you up to at ten o'clock?", "were you on the roof wednesday night", "were you here drawing on wednesday night? did you hear anybody", "were you at the clerks house wednesday"]
    say: East wing. Sat on top of the stepladder, keeping dead still. Didn't fancy finding the buckets with my feet.
    more: Quite nice, actually. You can hear which drip's which.
    versions:
      - when: [variant.page_sender == dex, flag.page_owned or flag.page_liar_caught]
        say: Not sanding. You know that.
        leads_to: [dex_page]
      - when: variant.page_sender == dex
        say: East wing. Had Gran's old floor sander plugged in, nine till eleven, solid. Wouldn't have heard a bomb.
        more: Doesn't look much different. It's that kind of floor.
        lie:
          disproved_by: [blown_fuse]
          caught: (He looks at the ceiling for a bit.) That'll be why nobody moaned about the noise. All right. I was out. Go on, ask about the page.
          then: {flags: {page_liar_caught: true}}
        leads_to: [dex_page]
    leads_to: [dex_page]
  dex_dark:
    about: [lights_out]
    when: [chapter == 2, not flag.clerk_gone, not flag.page_liar_caught]
    hidden: true
    asked: ["Did the lights go out?", "But the power was off", "There was no electricity", "The whole house was dark", "You can't run a sander in a power cut", "The sander wouldn't have worked"]
    say: "Yeah, whole house. Quarter to ten till half past. Bezalel did the main fuse with that welder. Thought everyone knew."
    then: {learn: blown_fuse}
    versions:
      - when: [variant.page_sender == dex, told.dex.dex_wednesday]
        say: "(He looks at the ceiling for a bit.) He tried the welder, didn't he. Told him it'd blow. All right. I was out. Go on, ask about the page."
        then: {learn: blown_fuse, flags: {page_liar_caught: true}}
        leads_to: [dex_page]
      - when: variant.page_sender == dex
        say: "Lights? Same as usual, weren't they? Why?"
        leads_to: [dex_wednesday]
  dex_page:
    about: [county_page]
    when: chapter == 2
    hidden: true
    asked: ["Did you send the page to the county?", "It was you who sent it, wasn't it?", "You forged the signatures", "Why did you send it?", "Why did you do it?", "What did the page say?", "did you sign for the other three", "did you send that application", "did you send that page to the county", "you send that form?", "it was you who sent the page wasnt it", "did you sign for the others", "did you send in the foundry plan", "could you forge the others signatures", "did you send that page"]
    say: Me, fill in a form nobody was making me? Try someone who likes signing things.
    leads_to: [dex_wednesday]
    versions:
      - when: [variant.page_sender == dex, flag.page_shielded]
        say: (He doesn't look at you.) Didn't ask you to do that. Won't forget it, either.
      - when: [variant.page_sender == dex, flag.page_owned]
        say: Said it once. She keeps looking at me now. It's horrible.
      - when: flag.page_shielded or flag.page_owned
        say: It's sorted, isn't it? Don't need a meeting about it.
      - when: [variant.page_sender == dex, flag.page_liar_caught]
        say: (He mutters it at his boots.) Yeah. Ines's one, the tickets. Copied it out in capitals. I'm not saying that in front of her.
        why: Her light's on at four every morning. I can see it from the roof. Thought if it was just done, she'd go to bed.
        more: Hate the plan. That's not the point.
        then: {flags: {page_confided: true}}
      - when: [variant.page_sender == dex, told.dex.dex_wednesday, not flag.clerk_gone]
        say: "(He doesn't look up.) Told you. Had the sander plugged in. You got some reason I didn't?"
  dex_withdraw:
    about: [withdrawal]
    when: [chapter == 2, variant.page_sender == dex, flag.page_confided, not flag.clerk_gone]
    asked: ["Will you withdraw it?", "Withdraw the page", "Come with me and tell Mrs Abara", "Would you own up to the clerk privately?"]
    say: She'll want it in front of them. I'm not putting my hand up. Look at me long enough when she asks, I might crack.
  dex_pitch:
    about: [proposal]
    when: chapter == 2
    asked: ["What is your plan for the gallery?", "Tell me about your proposal", "What's on your easel?", "how would the foundry work", "whats the furnace plan"]
    say: Light the big furnace. Bezalel shows people how, they pay, they go home with a thing.
    why: It's a foundry, isn't it? Fifty years it's been stood there being a picture hook.
    more: Haven't exactly asked him. He likes it on his own.
  dex_sent_it:
    raised: true
    when: [chapter >= 3, chapter <= 4, variant.page_sender == dex, flag.page_unsolved, not flag.page_confided]
    say: That page for the county. Me. Sent Ines's plan in so she'd get some sleep. Then it cost us the grant and I just stood there. So. Now you know.
  dex_wronged:
    raised: true
    when: [chapter == 3, flag.page_wronged == dex]
    say: Still think I sent that page? Doesn't matter. Just like to know what I'm down for.
  dex_nails:
    raised: true
    when: [chapter == 2, term.one_cheque_book == agreed, flag.clerk_gone]
    say: Put in for some nails nine days ago. Been straightening old ones. Cheers for that.
