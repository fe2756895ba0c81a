# What Marcus has noticed of Ines's secret.

conversation:
  ines_at_dawn:
    about: [dawn, ledger, cheque]
    asked: ["What does Ines do so early in the morning?", "Have you seen Ines hide anything?", "Do you know anything about the missing cheque?", "Noticed Ines acting oddly?", Ines creeps about before anyone's up, "What's Ines up to at dawn?"]
    when: [chapter >= 3, secret.ines == hidden]
    raised: true
    versions:
      - when: [variant.ines == nought, at.stub == storeroom]
        say: The storeroom bulb's been on when I come at five. It's Ines. She lifts the lid of the one crate, and looks in, and puts it back. I had a hen like that, with a china egg.
        more: They're saying Odile lost that money. Odile never lost a hairpin.
      - when: variant.ines == nought
        say: I can see in at the office when I come at five. Ines takes down the one box, and looks in, and puts it back. Every morning. I had a hen like that, with a china egg.
        more: They're saying Odile lost that money. Odile never lost a hairpin.
      - when: at.agency_statement == tower
        say: I saw Ines go up the tower at five one morning with a long envelope, and come down without it. She doesn't care for stairs. It put me in mind of the bicycle.
        more: &bicycle There was a tyre mark by the kitchen step, most mornings, those last weeks. I know whose bicycle, and so did Odile. What I never knew was who paid for it to come. I used to rake it over; it seemed to be what was wanted.
      - say: I came on Ines at five one morning with her arm down behind the kitchen dresser. She said she was measuring it. It put me in mind of the bicycle.
        more: *bicycle
