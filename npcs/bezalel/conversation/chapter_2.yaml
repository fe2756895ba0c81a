# What Bezalel knows about Wednesday night, and what the four plans cost him.
conversation:
  bezalel_wednesday:
    about: [wednesday_night, gate_lamp, blown_fuse, fuse, welder]
    when: [chapter == 2]
    asked: ["What happened here on Wednesday night?", "Where were you on Wednesday?", "Was there a power cut?", "Did the lights go out?", "Why was the gate lamp out?", "Did you see anyone leave at ten?", "Where were you last night?", "were you working late on wednesday", "who was in the yard wednesday night", "who left at ten on wednesday", "did you hear anything wednesday around ten", "What did you notice on Wednesday evening?", "Did anybody go out by the gate at ten?", "Were you working late the night the page went?", "Had you company in here that night?", "was anyone in the forge on wednesday night", "see anything that night", "did you hear the gate on wednesday", "hear the gate go on wednesday night?", "hear anyone about late on wednesday?", "did you see anyone go out the gate at ten", "did you hear anybody out late wednesday", "did you hear the gate go on wednesday night"]
    say: Saw nobody. Tried the welder. Quarter to ten. Blew the main fuse, whole house. Had it back by half past.
    why: Borrowed welder. Won't again.
    more: Nobody's mentioned it. Not speaking much, that lot. Anyone who was in would know.
    then: {learn: blown_fuse}
    leads_to: [bezalel_plans]
    versions:
      - when: [flag.clerk_gone]
        say: "Here, alone. Saw nobody. Tried the welder. Quarter to ten, blew the main fuse, whole house. Head in the fuse box till half past."
        why: "Borrowed welder. Won't again."
        more: "Anyone who was in would know it went dark. Anyone who doesn't, wasn't."
  bezalel_page:
    about: [county_page]
    when: [chapter == 2, not flag.clerk_gone]
    asked: ["Who do you think sent the page?", "Who signed for all four?", "Was it Celeste?", "Who do you suspect of writing to the county?", "Any idea who faked the signatures?", "Which of them is lying about the application?"]
    say: Don't guess. Ask each the same thing. Lay them side by side. One won't be square.
    leads_to: [bezalel_wednesday]
    why: "Guess, you go looking for what fits the guess."
  bezalel_plans:
    about: [proposals, workshops, pupils]
    when: [chapter == 2, decision.vision == none]
    asked: ["What do you think of the four plans?", "Would you mind having pupils?", "Do you like Dex's proposal?", "Which proposal is best?", "Which plan would you vote for?", "Is a working foundry a good idea?", "What do you think about Dex's foundry idea?", "do you like dexs foundry plan", "what do you think of dexs foundry idea"]
    say: Boy's is best. Means six strangers in here, breathing. Get letters about it as it is.
    why: Thirty years, nobody's watched me get it wrong.
  bezalel_rent:
    raised: true
    when: [chapter >= 3, chapter <= 4, term.forge_rent == agreed]
    say: Rent's paid. Tenant now. You'll knock.
    more: "Twice. Then wait."
