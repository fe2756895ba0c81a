# What the player missed, weightiest first. The first three that hold are told after the epilogues.
# None may give away a secret. Where several cousins fit, one note speaks for them all.

missed:
  - when: ending == four_keys
    text: >-
      Some nights, locking up, you think how easily it might all have been otherwise. Four other
      children might have got off that bus, with the same faces and quite different things to hide.

  - when: ending == estranged
    text: She did tell you not to leave them alone for long. Any one of them might have been brought round, if you had asked how to make amends and then made them.
  - when: [ending != four_keys, ending != sold, not flag.title_safe, not knows.release]
    text: Mr Pell still maintains that Tibor must have signed something. It would have been somewhere that he loved, and it is probably there now.
  - when: [ending != four_keys, not knows.three_to_one]
    text: You never learned why she wanted all four or nothing. Marcus knew. He began to tell you once or twice, you think now, and was waiting to be made to.
  - when: [ending != four_keys, not flag.peace_with_laszlo, played.different_message]
    text: You got as far as Laszlo's step, and he had the pen ready. The vault was never going to open with the family one short.
  - when: [ending != four_keys, not flag.peace_with_laszlo, not played.different_message, flag.laszlo_may_call or flag.laszlo_had_leeks or term.tell_laszlo_yourself == kept]
    text: You made a beginning with Laszlo, and nobody finished it. It wanted Marcus to go round and say what had been done. The vault was never going to open with the family one short.
  - when: [ending != four_keys, not flag.peace_with_laszlo, not played.different_message, not flag.laszlo_may_call, not flag.laszlo_had_leeks, term.tell_laszlo_yourself != kept]
    text: Nobody ever made it up with Laszlo. He is sometimes seen across the square, looking at the gate. The vault was never going to open with the family one short.

  - when: >-
      (not came_clean.celeste and secret.celeste == exposed)
      + (not came_clean.felix and secret.felix == exposed)
      + (not came_clean.ines and secret.ines == exposed)
      + (not came_clean.dex and secret.dex == exposed) >= 2
    text: More than one of them had a secret told for them, by you. It was never the same as their saying it, and they would not have turned a key on it.
  - when:
      - not came_clean.celeste and secret.celeste == exposed
      - >-
        not ((not came_clean.felix and secret.felix == exposed)
        or (not came_clean.ines and secret.ines == exposed)
        or (not came_clean.dex and secret.dex == exposed))
    text: You told Celeste's secret for her. She had been rehearsing it, you heard later, and she would not turn a key until she had been let say it.
  - when:
      - not came_clean.felix and secret.felix == exposed
      - >-
        not ((not came_clean.celeste and secret.celeste == exposed)
        or (not came_clean.ines and secret.ines == exposed)
        or (not came_clean.dex and secret.dex == exposed))
    text: You told on Felix. He says that it is quite forgotten. He never got to be sorry in his own words, and his key stayed on its ribbon.
  - when:
      - not came_clean.ines and secret.ines == exposed
      - >-
        not ((not came_clean.celeste and secret.celeste == exposed)
        or (not came_clean.felix and secret.felix == exposed)
        or (not came_clean.dex and secret.dex == exposed))
    text: You told them about Ines before she could. She has never disputed the facts, and she has never got out her key.
  - when:
      - not came_clean.dex and secret.dex == exposed
      - >-
        not ((not came_clean.celeste and secret.celeste == exposed)
        or (not came_clean.felix and secret.felix == exposed)
        or (not came_clean.ines and secret.ines == exposed))
    text: You said what Dex had done before he could. It might have been mended, with time and an apology. His key is holding a window open somewhere.

  - when: >-
      (not came_clean.celeste and (secret.celeste == hidden or secret.celeste == suspected))
      + (not came_clean.felix and (secret.felix == hidden or secret.felix == suspected))
      + (not came_clean.ines and (secret.ines == hidden or secret.ines == suspected))
      + (not came_clean.dex and (secret.dex == hidden or secret.dex == suspected)) >= 2
    text: At least two of them were carrying something all that winter, and you never got them to put it down. It took the proof, and a quiet room, and their trust. Nobody turns a key with their hands full.
  - when:
      - not came_clean.celeste and (secret.celeste == hidden or secret.celeste == suspected)
      - >-
        not ((not came_clean.felix and (secret.felix == hidden or secret.felix == suspected))
        or (not came_clean.ines and (secret.ines == hidden or secret.ines == suspected))
        or (not came_clean.dex and (secret.dex == hidden or secret.dex == suspected)))
    text: There was something that Celeste never told anyone. It needed the proof, and a quiet room, and her trust. It is why she kept putting her key away.
  - when:
      - not came_clean.felix and (secret.felix == hidden or secret.felix == suspected)
      - >-
        not ((not came_clean.celeste and (secret.celeste == hidden or secret.celeste == suspected))
        or (not came_clean.ines and (secret.ines == hidden or secret.ines == suspected))
        or (not came_clean.dex and (secret.dex == hidden or secret.dex == suspected)))
    text: Felix had done something, and was longing to be caught. You never got it out of him, and he could not have turned his key until somebody did.
  - when:
      - not came_clean.ines and (secret.ines == hidden or secret.ines == suspected)
      - >-
        not ((not came_clean.celeste and (secret.celeste == hidden or secret.celeste == suspected))
        or (not came_clean.felix and (secret.felix == hidden or secret.felix == suspected))
        or (not came_clean.dex and (secret.dex == hidden or secret.dex == suspected)))
    text: Ines went on shutting the ledger when people came in. You never got it out of her, and she never thought herself fit to turn a key.
  - when:
      - not came_clean.dex and (secret.dex == hidden or secret.dex == suspected)
      - >-
        not ((not came_clean.celeste and (secret.celeste == hidden or secret.celeste == suspected))
        or (not came_clean.felix and (secret.felix == hidden or secret.felix == suspected))
        or (not came_clean.ines and (secret.ines == hidden or secret.ines == suspected)))
    text: You never got the truth from Dex about the gap on the east wing wall. He would have lent his key to anyone, sooner than turn it with that unsaid.

  - when: >-
      (not came_clean.celeste and secret.celeste == confessed)
      + (not came_clean.felix and secret.felix == confessed)
      + (not came_clean.ines and secret.ines == confessed)
      + (not came_clean.dex and secret.dex == confessed) >= 2
    text: More than one of them told you the worst, and it went no further. You were a safe place to leave it. But it was each other that they needed to tell, and they might have been brought to come clean.
  - when:
      - not came_clean.celeste and secret.celeste == confessed
      - >-
        not ((not came_clean.felix and secret.felix == confessed)
        or (not came_clean.ines and secret.ines == confessed)
        or (not came_clean.dex and secret.dex == confessed))
    text: Celeste told you, and never told them. The vault was waiting for her to come clean, and she was waiting to be brought to it.
  - when:
      - not came_clean.felix and secret.felix == confessed
      - >-
        not ((not came_clean.celeste and secret.celeste == confessed)
        or (not came_clean.ines and secret.ines == confessed)
        or (not came_clean.dex and secret.dex == confessed))
    text: Felix told you, and never told them. He still thinks that they only like him because he has not come clean. It would have freed his key.
  - when:
      - not came_clean.ines and secret.ines == confessed
      - >-
        not ((not came_clean.celeste and secret.celeste == confessed)
        or (not came_clean.felix and secret.felix == confessed)
        or (not came_clean.dex and secret.dex == confessed))
    text: Ines declared it to you, and never to the owners. Had she been brought to come clean, she could have signed for the vault.
  - when:
      - not came_clean.dex and secret.dex == confessed
      - >-
        not ((not came_clean.celeste and secret.celeste == confessed)
        or (not came_clean.felix and secret.felix == confessed)
        or (not came_clean.ines and secret.ines == confessed))
    text: Dex told you, and never told them. With somebody he trusted at the foot of the ladder he might have come clean, and turned his key.

  - when: [ending != four_keys, ending != sold, flag.title_safe, fund < 0 or term.bank_charge == agreed]
    text: The money had run out before the last night, and Ines would not open a vault on an overdraft. Somewhere back in the winter there was a dull decision that would have paid.
  - when: [ending == going_concern or ending == receivers, decision.future != part, decision.future != deadlock, mean_trust < 0.2 or lowest_trust < -0.35]
    text: You got the vote. But there were people in that house who had stopped trusting you, or each other, and a vote does not mend that.
  - when: [ending != four_keys, flag.title_safe, knows.three_to_one, flag.peace_with_laszlo, fund >= 0, came_clean.celeste, came_clean.felix, came_clean.ines, came_clean.dex]
    text: There was nothing left unsaid, that last night, and all four had their keys on them. Two of them wanted something for it. You have often thought since that it was not so very much.
  - when: [ending != four_keys, missed.the_reckoning]
    text: They put out a chair for you once, in the kitchen. You have sometimes wondered what they were going to ask.
  - when: [chapter >= 5, played.laszlos_lunch, not flag.laszlo_shown]
    text: Laszlo had a key in his waistcoat on the day of the goose, and went home without using it.
