# Mr Pell on himself, the family and the law.

things:
  pell:
    conversation:
      pell_self:
        about: [pell]
        asked: ["Who are you, Mr Pell?", "Tell me about yourself", "How long were you her solicitor?", "What's your job?", "Introduce yourself", "Do you enjoy the law?"]
        say: Pell. Wills, boundaries and the occasional dog. I was Mrs Varga's solicitor for forty years.
        why: I was told young that I had the face for bad news.
        more: I have come to like it. One meets people when they are paying attention.
        leads_to: [pell_wife, pell_odile]
      pell_errand:
        about: [papers, visit]
        asked: ["What brings you here today?", "Why have you come?", "What are those papers?", "How long are you staying?", "What do you want from us?", "Will you be at the meeting tonight?"]
        say: I have brought the papers, and I remain for the day in case anybody should read them. This evening the four must manage without me.
        why: With a solicitor in the room, people say what they are entitled to. It is seldom what they want.
        leads_to: [pell_unanimity]
      pell_wife:
        about: [wife, home]
        asked: ["Are you married?", "How is Mrs Pell?", "Tell me about your wife", "Got a family of your own?", "Where do you live?", "Anyone waiting at home?"]
        say: Mrs Pell is at home, and well, thank you. She knows nothing of my clients' affairs, and is generally right about them.
        more: She put out a second handkerchief for me on the day of the funeral. I said that I should not need it.
        leads_to: [pell_funeral]
      pell_pike:
        about: [pike, hobbies]
        asked: ["What do you do for pleasure?", "Any hobbies?", "Tell me about the stuffed pike", "Do you go fishing?", "Did you catch that fish yourself?", "How do you spend weekends?"]
        say: I have a pike, in a glass case. I have never said that I caught it. I have allowed it to be inferred.
        why: Clients need something to look at while they decide to tell me the truth.
      pell_age:
        about: [retirement, age]
        asked: ["Will you ever retire?", "How old are you?", "Aren't you past it?", "Time to put your feet up", "What is your age?", "Who takes over the practice?"]
        say: I am old enough to have stopped. But I hold a number of wills, and one does not like to leave before the people do.
      pell_hat:
        about: [hat]
        asked: ["Why are you holding your hat?", "You look damp", "Can I take your coat?", "Do sit down", "Would you like some tea?", "Make yourself comfortable"]
        say: You are kind, but I shall do as I am. She never once asked me to put my hat down, and I should not know where it went.
      pell_fees:
        about: [fees, bill]
        asked: ["What do you charge?", "Who pays your bill?", "Is this costing us?", "Are you expensive?", "Lawyers' fees are robbery", "Is the meter running?"]
        say: The estate pays, by the quarter of an hour, itemised. I am not charging for you. I have put you down as waiting.
        more: Somebody must deal with me in future, and will see the items. They might give some thought to who.
      pell_funeral:
        about: [funeral, grave]
        asked: ["Were you at the funeral?", "I saw you crying", "How was the service?", "Where is she buried?", "Will there be a headstone?", "You wept at the graveside"]
        say: I attended. It was very wet, and some of it was me. She is at the top of the churchyard, with no stone as yet.
        why: I had the keys to think of, and was quite all right until they had been handed out.
        more: The smith said "Well." I have heard it put at greater length, but not better.
      pell_death:
        about: [death, last_words]
        asked: ["How did Odile die?", "Were you with her at the end?", "What were her last words?", "When did she pass away?", "Was she ill for long?", "Did she suffer?"]
        say: Her chest. She died asleep, early on the twenty-eighth of September, in her own kitchen. I was not there. For anything further you must apply to the gardener, gently.
        more: She had been advised to stay in hospital. I could have told them about advising her.
        leads_to: [pell_marcus]
      pell_sound_mind:
        about: [sound_mind]
        asked: ["Was she of sound mind?", "Had she gone vague?", "Could the will be contested?", "Is it legally watertight?", "Was the old lady losing her marbles?", "Can anyone overturn it?"]
        say: She went through four hundred and six pages in green ink, and corrected my commas. The will is sound. It is the beneficiaries that I cannot guarantee.
        leads_to: [pell_clause]
      pell_length:
        about: [pages]
        asked: ["Why is the will so long?", "Four hundred pages!", "Did you draft it?", "Must I read the whole thing?", "Who wrote this doorstop?", "Give me the short version"]
        say: "I drew it, and she kept thinking of things. In short: equal shares, all four to agree, and clause nineteen if they cannot. Much of the rest is ladders."
        leads_to: [pell_clause]
      pell_children:
        about: [children, heirs]
        asked: ["Why did her own children not inherit?", "What about the cousins' parents?", "Why leave it to the grandchildren?", "She skipped a generation", "Were her sons and daughters cut out?", "Didn't Judit or Peter want it?"]
        say: Her children were asked, and declined. They live in four different countries, and I have seldom had such prompt replies.
        why: They grew up with her. The grandchildren had her only in July.
      pell_celeste:
        about: [celeste]
        asked: ["What do you think of Celeste?", "Can Celeste be trusted?", "Is the eldest up to it?", "How do I win Celeste over?", "Tell me about Celeste", "Is Celeste hiding something?"]
        say: Miss Celeste enters my office as though it were fuller. I find that she will concede a good deal, provided that nobody is seen to be sorry for her.
      pell_felix:
        about: [felix]
        asked: ["What do you think of Felix?", "Can Felix be trusted?", "Felix seems nice", "How do I win Felix over?", "Tell me about Felix", "Is Felix hiding something?"]
        say: Mr Felix has agreed with everything that I have said, including two alternatives. I should ask him what he thinks before anyone else has spoken.
      pell_ines:
        about: [ines]
        asked: ["What do you think of Ines?", "Can Ines be trusted?", "Ines works too hard", "How do I win Ines over?", "Tell me about Ines", "Is Ines hiding something?"]
        say: Miss Ines would have made a solicitor. Bring her a figure, and let it be correct. She has done the books for two years unpaid, and I can find no record that she was thanked.
      pell_dex:
        about: [dex]
        asked: ["What do you think of Dex?", "Why did Dex miss the reading?", "Will the youngest stick around?", "How do I win Dex over?", "Tell me about Dex", "Is Dex hiding something?"]
        say: Mr Dex did not attend the reading. He has a full quarter nevertheless, and can stop anything by shaking his head. Somebody might tell him that he is wanted, before he finds that out.
      pell_marcus:
        about: [marcus, garden]
        asked: ["What did she leave Marcus?", "Is the gardener provided for?", "Does Marcus have a vote?", "Who gets the bench?", "Tell me about Marcus", "Can the old man keep his garden?"]
        say: He has the use of the garden, and her half of the bench. No vote.
        more: I asked how one was to tell which half. She said that he would know.
      pell_bezalel:
        about: [bezalel, forge]
        asked: ["Is Bezalel in the will?", "Does the smith have a lease?", "Who owns the forge?", "Could they evict the blacksmith?", "Tell me about Bezalel", "What rent does Bezalel pay?"]
        say: He holds the forge on a handshake. I have been trying for thirty years to get it in writing. He looked at my draft, and levelled a bench with it.
      pell_laszlo:
        about: [laszlo, lilies]
        asked: ["Who sent the lilies?", "Tell me about Laszlo", "Is the uncle a threat?", "What does her nephew get?", "Those flowers are horrible", "Do you act for Laszlo?"]
        say: The lilies are from Mr Laszlo Varga, a nephew, who builds flats. He takes nothing under the will, and I do not act for him. He knew very well what she thought of lilies.
        why: It is an old matter, and before my time.
        leads_to: [pell_clause]
      pell_secrets:
        about: [secrets, history]
        asked: ["Did Odile have secrets?", "What aren't you telling me?", "Any skeletons in the cupboard?", "Was there a family feud?", "Off the record, what do you know?", "Why did the foundry close?"]
        say: I know a number of things about this family, old and new, and I was told them because I should not tell you. The privilege outlives the client. I have often wished that it did not.
      pell_ledger:
        about: [ledger, heron]
        asked: ["Is anything missing from the estate?", "The ledger is short", "Where did the nine thousand go?", "What happened to the heron?", "Has someone been stealing?", "Have you checked the inventory?"]
        say: I have listed what I was shown. One heron is said to be out for cleaning, and the books I have from Miss Ines. I am not obliged to be curious, and this week I should prefer not to be.
      pell_selling:
        about: [sale, gallery]
        asked: ["Could they simply sell up?", "What is the building worth?", "Why not take the cash?", "Is the property valuable?", "Would anybody buy this place?", "Put it on the market"]
        say: They may, if all four agree. As a gallery it has never paid. As flats it would pay somebody very well.
        why: It has high ceilings, and is handy for the station.
        more: I should be sorry. That is not advice, and there is no charge.
      pell_chances:
        about: [future, town, lidden]
        asked: ["Do you think they will last?", "What are their chances?", "Is this going to end badly?", "What does the town say?", "Would you bet on them?", "I'm worried they'll fail"]
        say: I understand that Lidden is taking bets. As their solicitor I could not possibly. She thought that they might do it, and I never knew her wrong in a way that I could prove.
        leads_to: [pell_bargaining]
      pell_grief:
        about: [grief]
        asked: ["I miss her", "I can't do this", "It's so quiet without her", "I feel lost", "I'm not up to the job", "This is too much for me"]
        say: I am so sorry. I have a form of words for this, and I find that I cannot use it on you. Has anybody asked how you are?
        replies:
          "yes": Good. I am glad that it was not left to me.
          "no": Then I ask. There is no need to answer. I shall stand here for a moment, as though you were.
      pell_bell:
        about: [agnes, bell]
        asked: ["What does the will say about the bell?", "Can Agnes be sold?", "Why is that bell never rung?", "Who owns Agnes?", "Could we melt it for scrap?", "Tell me about the thing in the courtyard"]
        say: Two tons, cracked, and theirs in equal shares. She would not have it rung, moved or melted. I once asked why, and was shown the door, in some detail.
