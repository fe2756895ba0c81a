# Ines's secret: its evidence, the journal's questions, and what a confession teaches.

things:
  ledger:
    name: the ledger
    names: [accounts, books]
    at: office
    fixed: Ines would notice within the minute.
    text: Green cloth, and for the last two years kept in Ines's small upright hand. You could read it.
    read: >-
      Everything balances until March, and after March everything is $9,000 short. The gap has been
      carried forward each month, very neatly, as "under review". Cheque 212 is not entered at all.
    then: {flags: {saw_hole: true}}
  stub:
    name: a cheque stub
    names: [cheque, check stub]
    at: office
    when: chapter >= 2
    hidden: In the box labelled WHY, by itself, in an envelope, is a cheque stub.
    text: Number 212, soft with handling. It would bear reading.
    read: >-
      It is pinned to a printer's bill for $1,000, and made out for $10,000. The printer went
      bankrupt in April. The writing is small and upright.
    then: {flags: {saw_stub: true}}

leads:
  - when: [chapter >= 3, flag.saw_hole == false]
    text: Ines shuts the ledger whenever anyone comes into the office.
    do: [go to office, read ledger]
  - when: [chapter >= 2, flag.saw_hole, flag.saw_stub == false]
    text: A cheque is missing from the run in the ledger. The office would bear a search.
    do: [go to office, search]

clues:
  - {when: [flag.saw_hole, secret.ines == hidden], text: "The accounts are $9,000 short."}
  - {when: secret.ines == suspected, text: "A $1,000 bill was paid with a $10,000 cheque, in Ines's writing."}

facts:
  true_accounts: {name: the true accounts, cues: [slip, nearly pays, true|real accounts|figures], text: "The missing $9,000 was one slip of the pen. The gallery itself very nearly pays."}
  night_nurse: {name: what the nurses cost, cues: [nurse*], text: "The missing $9,000 paid for night nurses, so that Odile could die at home. The gallery itself very nearly pays."}
