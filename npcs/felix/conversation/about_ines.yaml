# What Felix has noticed of Ines's secret.

conversation:
  ines_last_spring:
    about: [march, cheque, nights]
    asked: ["Has Ines seemed odd to you since the spring?", "Why does Ines hate the word March?", "Did you help Ines when Odile was ill?", "did ines seem different after march"]
    when: [chapter >= 2, secret.ines == hidden or secret.ines == suspected]
    versions:
      - when: variant.ines == nought
        say: She crosses the road at the old printer's. It's boarded up, it can't hurt her. And when I said poor Gran must have muddled the cheques, she didn't correct me. It's the only time she ever hasn't.
        more: I felt quite neglected.
      - say: She did every night with Gran, you know, and did the books all day, and never once yawned. I don't know how. And there were always two cups on the rack in the morning. Gran was on a beaker by then.
        more: I did offer. It wasn't a good time. It's fine.
