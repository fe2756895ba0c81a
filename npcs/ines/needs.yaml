# What Ines asks of the player. Calling over the figures takes a different form on most days.

needs:
  receipts:
    when: chapter == 1
    bring: shoebox
    ask: Last year's receipts are in the storeroom, in a shoebox. I've asked Dex four times. I have the dates.
    task: bring her the shoebox from the storeroom
    did: recover last year's receipts
    text: Ines lifts the lid, removes the shoe, and breathes in like someone at the seaside.
    thanks: Asked once, done once. I'd like to put you on a graph.
  calling:
    when: [chapter == 1, tick >= 16]
    daily: true
    room: office
    ask: Figures should be called over by two people. I've been doing both voices. The office, when you can.
    task: call over figures with her in the office
    did: call over the figures
    text:
      - You read and she ticks. It is oddly peaceful, like shelling peas.
      - {when: secret.ines == hidden or secret.ines == suspected, text: She turns two pages at once when you get to March.}
    thanks: You say "nought". I appreciate that more than I can conveniently express.
  calling_funeral:
    when: [chapter == 2, tick >= 16]
    daily: true
    room: office
    ask: The undertaker's bill has come. I've started it three times. Would you read it to me, in the office?
    task: read her the undertaker's bill in the office
    did: get through the undertaker's bill
    text: You read out oak, brass, and four men at so much a man. She ticks each one. At "Gown, not required, own cardigan" she says that it was the other cardigan, and asks for that line again.
    thanks: It's correct. I'd been hoping that there was something to dispute.
  calling_policy:
    when: [chapter == 5, tick >= 16]
    daily: true
    room: office
    ask: I have to read the insurance policy, and I oughtn't to be alone. The office, when you can.
    task: read the insurance policy with her in the office
    did: get through the insurance policy
    text: You take a clause each. The gallery is covered against riot, aircraft and escaped cattle. By the exclusions you are both doing voices, and she has to take off her glasses.
    thanks: That wasn't laughing, it was a reaction to the drafting. Same time next year?
  calling_nothing:
    when: [chapter == 6, tick >= 16]
    daily: true
    room: office
    ask: I've a column that needs calling over. It doesn't, really. I'd like to hear somebody say something that isn't about anybody.
    task: call over figures with her in the office
    did: call over a column that was already right
    text: It is the gas bills for 2011. You read them slowly. She does not tick, and about August you notice that she hasn't a pencil.
    thanks: They were very steady, that year. Thank you.
  calling_swap:
    when: [chapter == 7, tick >= 16]
    daily: true
    room: office
    ask: One more calling-over, in the office. I thought that this time I might read, and you could tick.
    task: tick the figures while she reads, in the office
    did: by taking the pencil for once
    text: She gives you the pencil out of her hair. She reads well, with her feet on a box, and does not once lean over to see what you are doing.
    thanks: I'm not going to check those. I want you to know what that's costing me.
