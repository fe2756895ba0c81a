# Celeste's secret in each variant, and what becomes of it. Its scenes are in world/secrets/celeste/.

secret:
  names: [sponsor, halloran, halloran mutual, sponsorship]
  evidence: flag.saw_contract
  fact: promised the main hall to a sponsor without asking the others
  charge: You ask Celeste how she means to break it to the others that they are standing in the Halloran Hall.
  confession: >-
    I said yes at a lunch. She was dying, and the bank had rung, and a man offered me sixty
    thousand dollars and asked if I could speak for the family. Nobody had ever asked me that. I
    heard myself say that I could.
  plea: Give me time to make it look like their idea. Please. I don't say please, you'll have noticed.
  then: {learn: halloran}
  given_away_by: [halloran, contract]
  coming_clean: celeste_behind_agnes
  versions:
    - when: variant.celeste == sacked
      names: [sacking, dismissal, lost job]
      evidence: flag.saw_marchmont_badge
      fact: got the sack in February, and took to sleeping in the tower
      charge: You ask Celeste whether she is warm enough, up there at night.
      confession: >-
        No. It was called Deluge. Forty thousand people came, and it lost more than any show they'd
        ever had, and in February a man walked me to the lift. I went on getting dressed. The flat went
        in the summer. When they rang to say that she'd died, I was in a launderette, and do you know
        what I thought? Before anything else? I thought, there's a daybed.
      plea: I'm the one who got away and did well. It's all I've ever been for. Don't take it off them.
      then: {learn: last_show}
      given_away_by: [last_show, marchmont_badge]
      coming_clean: celeste_thirtieth_step

epilogue:
  - when: [variant.celeste == sponsor, secret.celeste == hidden, knowers.celeste == 0]
    text: There is a man whose calls she takes outside. You never found out what she had told him.
  - when: [variant.celeste == sacked, secret.celeste == hidden, knowers.celeste == 0]
    text: She never did say how the Marchmont had spared her so long, and you never asked why the tower smelled of toast.
  - when: [variant.celeste == sponsor, secret.celeste == suspected]
    text: You read the contract, and never had the truth of it from her. She looks at you sometimes as if you were about to speak.
  - when: [variant.celeste == sacked, secret.celeste == suspected]
    text: You found the sleeping bag, and never had the truth of it from her. She still speaks of the Marchmont as "we".
  - when: [variant.celeste == sponsor, secret.celeste == confessed, not came_clean.celeste, knowers.celeste == 0]
    text: She has never told the others about Halloran, and neither have you.
  - when: [variant.celeste == sacked, secret.celeste == confessed, not came_clean.celeste, knowers.celeste == 0]
    text: The others still think that she gave up a great career for them. Only you know about the launderette.
  - when: [secret.celeste == confessed or secret.celeste == hidden, not came_clean.celeste, knowers.celeste > 0]
    text: Her secret got about, as they do, without her ever standing up and saying it. She is not sure who knows, and is brilliant at all of them in case.
  - when: [variant.celeste == sponsor, came_clean.celeste]
    text: She told them about Halloran herself. It is the shortest speech that she ever made, and the only one that anybody can quote.
  - when: [flag.celeste_friday_found, ending != estranged]
    text: Ines has never mentioned the Friday again, and gives her the train times unasked.
  - when: [variant.celeste == sacked, came_clean.celeste]
    text: She told them about the Marchmont herself. She can now say "when I was sacked" in quite an ordinary voice, and rather often does.
  - when: flag.celeste_tenant
    text: She has kept the rent book.
  - when: flag.celeste_on_sofa
    text: She has not sat on a sofa of Felix's since she got off that one.
  - when: [variant.celeste == sponsor, secret.celeste == exposed, not came_clean.celeste]
    text: She still goes red at the sight of a lighthouse.
  - when: [variant.celeste == sacked, secret.celeste == exposed, not came_clean.celeste]
    text: It was through you that the sacking came out. People were very kind, and she has not got over it.
  - when: flag.celeste_said_for
    text: She maintains that she was just about to say it.
  - when: term.odiles_coats == agreed
    text: At family funerals she goes and stands behind whichever aunt is wearing one of the coats.
  - when: [term.test_cancelled == agreed, term.odiles_coats != agreed]
    text: She will not have the television on when it is about pictures.
  - when: flag.twelve_wronged == celeste
    text: She introduces you to people as the one who thought she was a thief.
