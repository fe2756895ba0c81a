# What Ines is hiding, in each variant, and what becomes of her.

secret:
  names: [mistake, missing money, nine thousand, extra nought, extra zero]
  evidence: flag.saw_stub
  fact: lost the missing $9,000 with a slip of the pen
  charge: You ask Ines, as gently as it can be asked, about cheque 212.
  confession: >-
    One nought. I'd been at the hospital all night, and I put one more nought. By the time I saw
    it the printer had gone under. I've let them think it was Odile getting vague. She wasn't
    vague. She was never vague. I've let them think that about her since March.
  plea: I'm paying it back at ninety dollars a month. I only need eight years. Will you not tell them?
  then: {learn: true_accounts}
  given_away_by: [true_accounts, stub]
  coming_clean: ines_draft
  versions:
    - when: variant.ines == nurse
      names: [forgery, forged cheque, forged signature, missing money, nine thousand]
      evidence: flag.saw_agency_statement
      fact: forged Odile's signature and spent the missing $9,000 on night nurses
      charge: You ask Ines how long it took her to get the V right.
      confession: >-
        An evening. They told us in March that when it came to it, she couldn't be at home without
        a night nurse, booked and paid for. She said not one cent of the gallery's, she'd die on the
        ward. She made me repeat it back. So I went and got her pen. I told her Mrs Adeyemi came
        free, from the county. She had her own ceiling to look at. And it's the only thing she ever
        asked me to do.
      plea: It's a crime. I've looked up the sentence. And they think I sat up with her, every night, by myself. Will you not tell them?
      then: {learn: night_nurse}
      given_away_by: [night_nurse, agency_statement]
      coming_clean: ines_statement

epilogue:
  - when: [secret.ines == hidden, variant.ines == nought]
    text: Ninety dollars leaves her account on the first of each month. She has never said what for, and she still looks tired.
  - when: [secret.ines == hidden, variant.ines == nurse]
    text: People still tell her how wonderful she was, all those nights. She generally has to go and see to something.
  - when: [secret.ines == suspected, variant.ines == nought]
    text: You never had it from her about cheque 212. She counts the noughts on everything, aloud, even bus tickets.
  - when: [secret.ines == suspected, variant.ines == nurse]
    text: You never had it from her about the fourteen signatures. She will not have green ink in the house.
  - when: [secret.ines == confessed, not came_clean.ines, variant.ines == nought]
    text: She still puts by ninety dollars on the first of each month. When somebody says that Odile got vague at the end, she looks at you, and lets it pass.
  - when: [secret.ines == confessed, not came_clean.ines, variant.ines == nurse]
    text: Every autumn a card comes for her from a Mrs Adeyemi. She brings it to you to read, and takes it away again.
  - when: [secret.ines == confessed, not came_clean.ines, knowers.ines > 0]
    text: You are not the only one who knows. Nobody has had it from her, though, and so nobody can tell her that it is all right.
  - when: [came_clean.ines, secret.ines != exposed, variant.ines == nought]
    text: She told them about the nought herself. She does her first drafts in ink now, so that the crossings-out will show.
  - when: [came_clean.ines, secret.ines != exposed, variant.ines == nurse]
    text: She told them about the nurse herself, and would sign it again. She sleeps until seven.
  - when: [came_clean.ines, flag.ines_wound, variant.ines == nought]
    text: It was a long time before Dex handed her a receipt without counting the noughts at her.
  - when: [came_clean.ines, flag.ines_wound, variant.ines == nurse]
    text: Felix forgave her at once, and it took him about two years.
  - when: [secret.ines == exposed, variant.ines == nought]
    text: It was you who let out the nought. It turned out to be survivable, but she will never now know whether she would have said it herself.
  - when: [secret.ines == exposed, variant.ines == nurse]
    text: It was you who let out the forgery. The word has stuck, and hardly anyone remembers what it bought.
