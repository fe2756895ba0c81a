# Celeste's secret: its evidence, the journal's questions, and what a confession teaches.

things:
  contract:
    name: a draft contract
    names: [draft, agreement]
    at: hall
    hidden: Tucked behind the largest seascape, where only a tall person would put it, is a draft contract.
    text: Heavy paper, with a lighthouse for a crest. It would bear reading.
    read: >-
      Halloran Mutual is to have "the principal exhibition space, hereafter the Halloran Hall" for
      ten years. Every page is initialled C.V. It is dated two days before the funeral.
    then: {flags: {saw_contract: true}}

leads:
  - when: [flag.hint_hall, flag.saw_contract == false]
    text: Celeste has been measuring the hall for someone. Search it.
    do: [go to hall, search]

clues:
  - {when: secret.celeste == suspected, text: "Celeste has initialled a contract that gives Halloran Mutual the main hall."}

facts:
  halloran: {name: Halloran's offer, cues: [halloran, sponsor*], text: Halloran Mutual will pay handsomely for its name on the hall.}
  last_show: {name: what sank her last show, cues: [last show, sacked], text: "Celeste's last great show drew forty thousand people and still lost money. She knows exactly where it went."}
