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
        more: I have given my successor the key of the pike.
      pell_hat:
        about: [hat]
        asked: ["Why are you holding your hat?", "You look damp", "Can I take your coat?", "Do sit down", "Would you like some tea?", "Make yourself comfortable"]
        say: You are kind, but I shall do as I am. She never once asked me to put my hat down, and I should not know where it went.
        more: It was raining when I set out. It generally is; I think that I am sent for in it.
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
        more: She was right about the commas.
        leads_to: [pell_clause]
      pell_length:
        about: [pages]
        asked: ["Why is the will so long?", "Four hundred pages!", "Did you draft it?", "Must I read the whole thing?", "Who wrote this doorstop?", "Give me the short version"]
        say: "I drew it, and she kept thinking of things. In short: equal shares, all four to agree, and clause nineteen if they cannot. Much of the rest is ladders."
        why: She had once lent one, and wished it never to happen again.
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
        more: If she must lose, let her announce it.
      pell_felix:
        about: [felix]
        asked: ["What do you think of Felix?", "Can Felix be trusted?", "Felix seems nice", "How do I win Felix over?", "Tell me about Felix", "Is Felix hiding something?"]
        say: Mr Felix has agreed with everything that I have said, including two alternatives. I should ask him what he thinks before anyone else has spoken.
        why: Afterwards it is too late. He thinks what they do, and quite sincerely.
      pell_ines:
        about: [ines]
        asked: ["What do you think of Ines?", "Can Ines be trusted?", "Ines works too hard", "How do I win Ines over?", "Tell me about Ines", "Is Ines hiding something?"]
        say: Miss Ines would have made a solicitor. Bring her a figure, and let it be correct. She has done the books for two years unpaid, and I can find no record that she was thanked.
        more: I do not say that it would be well received. I say that it would be filed.
      pell_dex:
        about: [dex]
        asked: ["What do you think of Dex?", "Why did Dex miss the reading?", "Will the youngest stick around?", "How do I win Dex over?", "Tell me about Dex", "Is Dex hiding something?"]
        say: Mr Dex did not attend the reading. He has a full quarter nevertheless, and can stop anything by shaking his head. Somebody might tell him that he is wanted, before he finds that out.
        why: He has been moved on a good deal. Such people like to go just before they are asked.
      pell_marcus:
        about: [marcus, garden]
        asked: ["What did she leave Marcus?", "Is the gardener provided for?", "Does Marcus have a vote?", "Who gets the bench?", "Tell me about Marcus", "Can the old man keep his garden?"]
        say: He has the use of the garden, and her half of the bench. No vote.
        more: I asked how one was to tell which half. She said that he would know.
      pell_bezalel:
        about: [bezalel, forge]
        asked: ["Is Bezalel in the will?", "Does the smith have a lease?", "Who owns the forge?", "Could they evict the blacksmith?", "Tell me about Bezalel", "What rent does Bezalel pay?"]
        say: He holds the forge on a handshake. I have been trying for thirty years to get it in writing. He looked at my draft, and levelled a bench with it.
        more: It is a very level bench.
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
        more: You might try those who were not paid to listen. They are under no such difficulty.
      pell_ledger:
        about: [ledger, heron]
        asked: ["Is anything missing from the estate?", "The ledger is short", "Where did the nine thousand go?", "What happened to the heron?", "Has someone been stealing?", "Have you checked the inventory?"]
        say: I have listed what I was shown. One heron is said to be out for cleaning, and the books I have from Miss Ines. I am not obliged to be curious, and this week I should prefer not to be.
        why: If I knew, I should have to write it down. It is much better that somebody should tell you.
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
        more: Mrs Pell has two dollars on it. I have not asked which way.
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
        more: She did not look at it, you know. She walked round it for fifty years, like a person in a passage.
      pell_other_thing:
        about: [other_thing]
        asked: ["What did she mean, she had tried the other thing?", "What was the other thing?", "Was she outvoted once?", "Had a majority gone wrong for her?", "Why did she ignore your advice?", "Did something happen to make her so set?"]
        say: She did not enlarge, and what I may know I may not say. She had seen a thing decided quickly, I think, and had had leisure to consider it.
        more: It is the only clause in which she altered nothing.
      pell_graveside:
        about: [keys]
        asked: ["Why hand out the keys at the graveside?", "Whose idea were the four keys?", "Is there a spare key?", "What if one loses a key?", "Couldn't the keys have waited?", "Why is there no key for me?"]
        say: She directed it. She said that it was the one place where they could not very well hand them back. There are four, and no spare.
        why: I suggested a fifth, to be kept at my office. She asked who had died and left me anything.
      pell_confidence:
        about: [confidence]
        asked: ["Why tell me at all, if you can't say who?", "Aren't you breaking a confidence?", "You're dropping hints", "Is that discreet of you?", "You want me to find out, don't you?", "Why mention it to me?"]
        say: I have told you nothing. I have remarked on it in your hearing, which is a different branch of the profession.
        why: I can draw up the paper in ten minutes, and I should very much like to be prevented.
      pell_after_four:
        about: [persuading]
        asked: ["Should I tell them that they all asked?", "What do I do now that I know?", "Would it help them to hear it?", "Shall I bring it up tonight?", "Do I keep it to myself?", "Does it mean that none of them wants the place?"]
        when: knows.all_four_asked
        say: I cannot advise you to repeat it. I observe only that each believes the other three to be confident, and that it is a lonely thing to believe.
        more: Not one of them said that they did not want it. I listened for that.
      pell_misprint:
        about: [misprint]
        asked: ["What was the misprint?", "Did Ines really find a mistake?", "Is there an error in the document?", "A typo, in your work?", "Which page was wrong?", "Does a slip of the pen matter?"]
        say: Page three hundred and ninety-one. "Ladder" has three d's. It does not affect the ladder.
        more: Mrs Varga had passed it. I think that she may have left it there to see who would.
      pell_ground_rules:
        about: [ground_rules]
        asked: ["What ground rules would you suggest?", "Should the eldest be in charge?", "Would weekly meetings help?", "Should they have a patch each?", "How ought they to organise themselves?", "Does somebody need to take the chair?"]
        say: Any that all four will keep. A patch each is peaceful, a chair is quick, and a weekly meeting leaves something to show a judge.
        more: I have a professional weakness for the last. I do not have to attend it.
      pell_contact:
        about: [dealings]
        asked: ["Which cousin should deal with you in future?", "Who would you rather work with?", "Whom shall you write to?", "Does it matter who handles the lawyers?", "Would you prefer Ines or Felix?", "Who should be your contact?"]
        say: Miss Ines would read my letters, and Mr Felix would enjoy them. I have never had either, and cannot choose.
        more: Whoever it is will see my bill, and it says who called.
      pell_her_letter:
        about: [green_ink]
        asked: ["Do you know what she wrote to me?", "Did you read her note?", "When did she write it?", "Why always green ink?", "Did she dictate her letters?", "Did she ever talk about me?"]
        say: She never showed me her private letters. She spoke of you as she did of the main beam, seldom, and without any anxiety.
        more: The green was so that nobody could claim to have thought it was from somebody else.
      pell_proxy:
        about: [proxy]
        asked: ["Can one of them vote for another?", "What if Dex doesn't turn up?", "Can a cousin abstain?", "Does silence count as agreement?", "Could they appoint a proxy?", "Could you break a tie?"]
        say: Each must say yes for themselves. An absence is not a yes, nor is a shrug, and I have no casting vote.
        why: She particularly did not want anything settled while somebody was out of the room.
      pell_major:
        about: [major_decision]
        asked: ["What counts as a major decision?", "Must they vote on everything?", "Can they buy a light bulb without a meeting?", "Who decides the small things?", "Where is the line drawn?", "Can I still order coke and mops?"]
        say: Anything that one of them would mind having been done without them. You may go on buying mops.
        more: I offered a figure in dollars. She said that the worst things she knew of had been free.
      pell_rule_book:
        about: [rule_book, tower]
        asked: ["Is her rule book legally binding?", "What about the rules in the tower?", "Must they obey her house rules?", "Can they charge admission?", "Did she leave instructions for running it?", "Are they free to change things?"]
        say: Her rules bind nobody. The four may charge at the door, or paint it, provided that they do it together.
        more: I should not myself care to break one after dark.
