# What the council has to work with. The chapters themselves are in chapters/.

council_room: hall
fund: 9000
between_chapters: {fund: -2500, timers: {fire: 27}}

# What an argument can appeal to. How much each cousin cares is under `seat` in npcs/.
values:
  money: {name: money, names: [profit, cash], plea: it would pay}
  fame: {name: fame, names: [glory, recognition], plea: people would talk about it}
  family: {name: family, names: [peace, harmony], plea: it would keep the family in one piece}
  prudence: {name: prudence, names: [safety, caution], plea: it is the safe course}
  odile: {name: Odile's wishes, names: [her wishes], plea: it is what she would have wanted}
  work: {name: getting things done, names: [action, speed], plea: they could start on Monday}

house_rules:
  lunch: {name: nobody eats alone, when: [flag.rule_lunch, crisis == false], goodwill: 0.04}
  figures: {name: no proposal without figures, when: flag.rule_figures, needs_evidence: true, evidence: 1.3}
  speak: {name: everyone speaks before a vote, when: flag.rule_speak, all_speak: true, goodwill: 0.03}

# What a confession gives the player to argue with.
facts:
  halloran: {name: Halloran's offer, text: Halloran Mutual will pay handsomely for its name on the hall.}
  laszlo_lonely: {name: what Laszlo said at lunch, text: "Over three lunches Laszlo never once mentioned money. He talked about his father."}
  true_accounts: {name: the true accounts, text: "The missing $9,000 was one slip of the pen. The gallery itself very nearly pays."}
  heron_price: {name: the price of the heron, text: One small drawing of Odile's paid for a whole corner of the roof.}
  bought_in_secret: {name: how she came by them, text: "Odile bought all forty-one paintings herself, in secret, so that the painter would think he was selling."}
  three_to_one: {name: the old vote, text: "Odile once outvoted her brother Tibor, three to one, and never saw him again. That is why the will is as it is."}
