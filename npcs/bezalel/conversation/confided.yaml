# What he will say once the wall is known to be his.

conversation:
  why_she_bought:
    about: [buying]
    when: secret.bezalel == confessed or secret.bezalel == exposed
    private: true
    asked: ["Why did Odile buy all his pictures?", "What did she want with them?", "Was it guilt?", "why go through nine agents", "Why not just send him money?", "Why let him think he was selling?", "why did she do it do you think"]
    say: So he'd eat, and think he'd earned it. Nine agents, nine names. He'd not have taken it from her.
    why: Owed him something. Never said what. Didn't ask.
    more: Cheaper to say sorry. She priced both.
    leads_to: [did_she_look, building_it]

  building_it:
    about: [bricklaying]
    when: secret.bezalel == confessed or secret.bezalel == exposed
    private: true
    asked: ["How did you put the wall up without my noticing?", "Was that why I was sent on holiday?", "When did you lay the bricks?", "how long did the bricklaying take", "Where did a smith learn masonry?", "Did anybody help you build it?", "how long did it take you to build the wall", "how long did the wall take you", "how long did that wall take you", "how long did the wall take", "how did you lay nine hundred bricks in a week"]
    say: Seventeen years back. Your holiday. That's what it was for. One week, alone. Nine hundred old bricks, lime.
    why: You'd have noticed. You notice.
    more: Came back, you looked at it. Said nothing. Worst minute of my life.
    leads_to: [sorry_for_it, parcels]

  parcels:
    about: [parcels, dehumidifier]
    when: [secret.bezalel == confessed or secret.bezalel == exposed or (chapter >= 5 and flag.saw_docket)]
    private: true
    asked: ["How did new pictures get in behind the bricks?", "Who took in the parcels?", "How did you keep them dry?", "did you go in there afterwards", "When did the parcels stop?", "How were later paintings added?", "Some are newer than the wall", "Did somebody open it up each year?", "How do you get a canvas through brick?", "how did the new paintings get in once it was bricked up", "how did you get new pictures in once the wall was up", "how did the new ones get in after you bricked it up"]
    say: Parcel came, six bricks out. Picture in. Six back. Dehumidifier, piped to the drain. Then no more parcels. Seven years ago, about.
    why: "He'd died. She didn't say. Came and stood at the wall."
    more: Not a spot on one of them.
    leads_to: [did_she_look]
    versions:
      - when: [secret.bezalel == hidden or secret.bezalel == suspected]
        say: "Lime mortar. Soft. Bricks come out, if a man knows which. Speaking generally."

  why_he_kept_it:
    about: [promise]
    when: secret.bezalel == confessed or secret.bezalel == exposed
    private: true
    asked: ["Why did you keep her secret so long?", "Why not tell after she died?", "Was it hard to stay silent?", "you could have told me", "Did you ever nearly let it slip?", "Why did she trust you with it?", "why did you keep quiet all this time"]
    say: Gave my word. She didn't put an end date. Silent's easy. Walking past it wasn't.
    why: Picked for it. Don't leak.
    more: Nearly told you once. You were looking for the draught.
    leads_to: [telling_them]

  sorry_for_it:
    about: [conscience]
    when: secret.bezalel == confessed or secret.bezalel == exposed
    private: true
    asked: ["Was she right to hide the pictures?", "Do you regret building the wall?", "Wasn't it cruel to deceive the painter?", "the whole thing was daft", "Would you do it again?", "Do you feel guilty about bricking them up?", "why did you tell her it was daft"]
    say: Daft. Told her. Man died thinking nine people loved his work. It was one. Can't decide if that's less.
    why: Not me, then some builder. Bodge. Damp in.
    more: Do it again. Argue longer.
    leads_to: [painters_name]

  painters_name:
    about: [painter]
    when: secret.bezalel == confessed or secret.bezalel == exposed
    private: true
    asked: ["Did she tell you who painted them?", "Did you know the artist's name?", "Did you guess who he was?", "who is T.V.", "What did she say about the man?", "Did Marcus know about the wall?"]
    say: Never told me. T.V., in the corner. Somebody who knew that bell. Gardener saw parcels come. Never asked where they went.
    why: Had the V. Could have added it up. Didn't.
    versions:
      - when: chapter >= 6 or flag.found_catalogue
        say: Never told me. Tibor. Learned it when you did. Gardener saw the parcels, no more.
        why: Had the V all along. Chose not to add it up.

  telling_them:
    about: [owning_up]
    when: secret.bezalel == confessed or secret.bezalel == exposed
    private: true
    asked: ["Should the cousins know that it was you?", "How do you feel now it's off your chest?", "Are you angry that I found out?", "is it a relief", "Do the others know about your part?", "Your secret's safe with me", "The four should be told why she bought them", "Will you explain it to the grandchildren?", "They deserve her reasons before they vote", "Don't they have a right to the story?", "i think the cousins ought to know why she bought them", "dont the cousins deserve to know how she got them"]
    say: "They should, once the wall's down. From me. Not you. Ask me to come clean, and fetch them. Be short."
    why: My word. I do the breaking.
    versions:
      - when: came_clean.bezalel
        say: Told them. Went on a bit. Lighter.
        why: Their grandmother. Their wall.
      - when: secret.bezalel == exposed
        say: They know. Not from me. Seventeen years, and you spent it in a sentence.
        why: Would have said it. Given time.
