# Ines's secret in both variants: the evidence, what is overheard, and the journal's questions.

things:
  ledger:
    name: the ledger
    names: [accounts, books]
    at: office
    fixed: Ines would notice within the minute.
    text: Green cloth, and for the last two years kept in Ines's small upright hand. You could read it.
    read:
      - Everything balances until March, and after March everything is $9,000 short.
      - when: came_clean.ines or secret.ines == exposed
        text: The words "under review" have been ruled through, month by month, and each correction is initialled I.V.
        otherwise: The gap has been carried forward each month, very neatly, as "under review". Cheque 212 is not entered at all.
    then: {flags: {saw_hole: true}}
  stub:
    name: a cheque stub
    names: [cheque, check stub]
    at: office
    when: [variant.ines == nought, chapter >= 3 or flag.saw_stub]
    hidden: In the box labelled WHY, by itself, in an envelope, is a cheque stub.
    or_hidden:
      storeroom: One crate has no dust on its lid. Inside, by itself, in an envelope, is a cheque stub.
    text: Number 212, soft with handling. It would bear reading.
    read: >-
      It is pinned to a printer's bill for $1,000, and made out for $10,000. The printer went
      bankrupt in April. The writing is small and upright.
    then: {flags: {saw_stub: true}}
  agency_statement:
    name: an agency's statement
    names: [statement, agency statement, nursing statement, signatures]
    at: kitchen
    when: [variant.ines == nurse, chapter >= 3]
    hidden: Behind the dresser, on the side where the bed stood, somebody has posted a long envelope. It holds a statement of account.
    or_hidden:
      tower: Under the foot of the lectern, folded to look like a wedge, is a statement of account.
    text: One sheet from Evensong Home Care, with green ink showing through from the back. It would bear reading.
    read: >-
      "Sixty nights at $150, Mrs Adeyemi, garden door. Paid in advance by cheque 212, signed O.
      Varga." On the back, Odile has signed her name fourteen times, in a column. The first few are
      small and upright. By the bottom they are perfect.
    then: {flags: {saw_agency_statement: true}}

facts:
  true_accounts: {name: the true accounts, cues: [slip, nearly pays, true|real accounts|figures], text: "The missing $9,000 was one slip of the pen. The gallery itself very nearly pays."}
  night_nurse: {name: what the nurses cost, cues: [nurse*], text: "The missing $9,000 paid for night nurses, so that Odile could die at home. The gallery itself very nearly pays."}

timers:
  ines_settling: {starts: 0}

scenes:
  ines_overheard:
    room: hall
    when: [phase == day, chapter >= 3, room.ines == office, secret.ines == hidden, room.celeste != office, room.felix != office, room.dex != office]
    text:
      - The office door has not quite caught. Ines is on the telephone, too low for anyone who doesn't know where to stand.
      - when: variant.ines == nought
        text: >-
          "I know he's in liquidation. I'm asking where I come in the queue." A pause. "Out of how
          many?" A longer one. "No, don't write to the gallery. It's more of a personal interest."
        otherwise: >-
          "No, we were entirely satisfied. Please thank her. But she mustn't send a card, not to the
          house." A pause. "Did she? What did she say?" Then nothing for so long that you think she
          has rung off. "Yes. That sounds like her."
    then: {flags: {ines_overheard: true}}
  ines_lighter:
    room: office
    when: [phase == day, came_clean.ines, timer.ines_settling == 0, room.ines == office]
    text:
      - when: variant.ines == nought
        text: >-
          There is a rubber on Ines's desk, a new one, with a corner already worn. She sees you
          see it. "I made an error at ten past," she says. "Forty cents. I told the postman." She
          waits a moment. "He didn't know what to do with it either."
        otherwise: >-
          Ines is asleep on the ledger, in broad day, with her mouth open. Somebody has put a
          sleeping bag round her and taken the pencil out of her hair. She wakes, and you watch her
          listen for the kitchen, and remember that she needn't. "How long was I?" she says, and
          then, "No. Don't tell me."

leads:
  - when: [chapter >= 3, secret.ines == hidden, not flag.saw_hole]
    text: What is it that Ines keeps adding up, and why does it never come right?
    hint: The ledger lies on the office desk, and nobody has forbidden you to read it.
    do: [go to office, read ledger]
  - when: [chapter >= 3, variant.ines == nought, flag.saw_hole, secret.ines == hidden]
    text: What was cheque 212 for, and what has become of its stub?
    hint: Ines can't throw paper away. Marcus is up early enough to see where she goes with it.
    do: ["go to {at.stub}", search]
  - when: [chapter >= 3, variant.ines == nurse, flag.saw_hole, secret.ines == hidden]
    text: What was cheque 212 for, and why has Ines never entered it?
    hint: Ines can't throw paper away. Marcus is up early enough to see where she goes with it.
    do: ["go to {at.agency_statement}", search]
  - when: secret.ines == suspected
    text: What would Ines say about cheque 212, if nobody else could hear?
    hint: Take her aside and confront her. She will own up only if she trusts you.
  - when: [secret.ines == confessed, not came_clean.ines, not flag.ines_tries]
    text: Ines has told you. What stops her telling the other three?
    hint: Talk to her alone, about what she fears and whom she dreads. Then 'ask ines to come clean'.
  - when: [secret.ines == confessed, not came_clean.ines, flag.ines_tries]
    text: Ines tried to tell them, and couldn't. What did she need from you?
    hint: Alone, ask her where she would start and what would help. She can be asked to come clean once a day.

clues:
  - {when: [flag.saw_hole, secret.ines == hidden], text: "The accounts have been $9,000 short since March. Cheque 212 is not entered."}
  - {when: [flag.ines_overheard, variant.ines == nought, secret.ines == hidden], text: Ines has a personal interest in somebody's liquidation.}
  - {when: [flag.ines_overheard, variant.ines == nurse, secret.ines == hidden], text: Ines does not want some woman to send a card to the house.}
  - {when: [told.marcus.ines_at_dawn, variant.ines == nought, at.stub == office, secret.ines == hidden], text: Marcus has seen Ines take down the same office box every dawn.}
  - {when: [told.marcus.ines_at_dawn, variant.ines == nought, at.stub == storeroom, secret.ines == hidden], text: Marcus has seen the storeroom bulb lit at dawn.}
  - {when: [told.marcus.ines_at_dawn, variant.ines == nurse, at.agency_statement == kitchen, secret.ines == hidden], text: Marcus has seen Ines at dawn with her arm behind the kitchen dresser.}
  - {when: [told.marcus.ines_at_dawn, variant.ines == nurse, at.agency_statement == tower, secret.ines == hidden], text: "Marcus has seen Ines climb the tower with an envelope, and come down without it."}
  - {when: [variant.ines == nought, secret.ines == suspected], text: "A $1,000 bill was paid with a $10,000 cheque, in Ines's writing."}
  - {when: [variant.ines == nurse, secret.ines == suspected], text: "Cheque 212 bought sixty nights of nursing. Somebody had practised Odile's signature."}
