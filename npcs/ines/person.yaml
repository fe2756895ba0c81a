# Who Ines is, where she goes, and what she needs. What she says is in lines.yaml, beside this.

name: Ines
names: [inez, inés, accountant]
pronoun: she
code: C3
trust: 0.55
text: Twenty-seven, in Odile's cardigan, with a pencil through her hair and another in reserve. She has not slept properly since about March.
intro: Ines has done the gallery's books for two years, unpaid and unasked. She brought a folder to the funeral.
sketch: exact, dry, superior accountant
persona: You are a cousin, 27, and keep the accounts. You are exact, dry and a little superior, and correct people.
past: [You corrected your teachers, in writing, from the age of seven.]
goal: decisions made by the numbers, and to be proved right
traits: {honesty: 0.8, ambition: 0.6, empathy: 0.3, confrontational: 0.55, conformity: 0.8}
gossip: 0.25
grudges:
  dex: used the 2019 tax return to light a barbecue
  felix: borrowed two hundred dollars for a wreath and sent it in one name

seat:
  starts: {money: 2000, reputation: 15, hours: 40}
  each_chapter: {hours: 10, money: 200, reputation: 1}
  measure: proved_right
  values: {prudence: 1, money: 0.9, odile: 0.3, family: 0.3, work: 0.2, fame: -0.4}

epilogue:
  - when: behind.ines
    text: She was proved right less often than she had budgeted for.
    otherwise: She was proved right, on the whole, and has the dates.
  - when: secret.ines == confessed
    text: Ninety dollars still goes in on the first of each month, and only you know why.
  - when: secret.ines == exposed
    text: Everyone knows about the nought. It turned out to be survivable.

shifts:
  hostile: Ines rules a line under something, and you understand that it is you.
  wary:
    - Ines turns her papers face down as you come near.
    - Ines looks at you as at a figure that may, after all, have been a typing error.
  civil:
    - Ines has taken to calling things "noted".
    - Ines appears to have moved you into a different column.
  warm: Ines takes the pencil out of her hair and lets you see that she has been chewing it.

schedule:
  - {at: "08:00", room: office, doing: adding up a column for the third time, work: true}
  - {at: "11:40", room: storeroom, doing: counting things, work: true}
  - {at: "13:00", room: kitchen, doing: eating a measured sandwich, when: [flag.rule_lunch, crisis == false], firm: true}
  - {at: "14:00", room: office, doing: sorting the floor into years, work: true}
  - {at: "17:20", room: east_wing, doing: checking the drawings against a list, work: true}

needs:
  receipts:
    when: chapter <= 2
    bring: shoebox
    ask: Last year's receipts are in the storeroom, in a shoebox. I've asked Dex four times. I have the dates.
    task: bring her the shoebox from the storeroom
    did: recover last year's receipts
    text: Ines lifts the lid, removes the shoe, and breathes in like someone at the seaside.
    thanks: Asked once, done once. I'd like to put you on a graph.
  calling:
    when: tick >= 16
    daily: true
    room: office
    ask: ["Figures should be called over by two people. I've been doing both voices. The office, when you can.", "I need a second reader in the office. You need only be able to pronounce numbers."]
    task: call over figures with her in the office
    did: call over the figures
    text: You read and she ticks. It is oddly peaceful, like shelling peas. She turns two pages at once when you get to March.
    thanks: ["No discrepancies. No new discrepancies. Thank you.", "You say \"nought\". I appreciate that more than I can conveniently express."]

likes:
  coffee: (She holds it with both hands.) This is the first thing anyone has brought into a room for me that wasn't a bill.
  pen: She did the books with this. Wrongly, but in such a lovely ink. I'll keep it for totals.
  mint: For sleeping, I suppose. Is it so obvious? Thank you.
dislikes:
  champagne: That's an asset. Please put it back where it's listed.
  lilies: They drop pollen on things.

secret:
  names: [mistake, missing money, nine thousand]
  evidence: flag.saw_stub
  fact: lost the missing $9,000 with a slip of the pen
  charge: You ask Ines, as gently as it can be asked, about cheque 212.
  confession: >-
    One nought. I'd been at the hospital all night, and I put one more nought. By the time I saw
    it the printer had gone under. I've let them think it was Odile getting vague. She wasn't
    vague. She was never vague. I've let them think that about her for seven months.
  plea: I'm paying it back at ninety dollars a month. I only need eight years. Will you not tell them?
  then: {learn: true_accounts}
  given_away_by: [true_accounts]
  versions:
    - {when: variant.ines == nurse and false, evidence: tick < 0, fact: x, charge: x, confession: x, plea: x, then: {learn: night_nurse}}

amends:
  - ask: An apology isn't a quantity. The inventory is. There are six hundred and twelve items in the storeroom.
    task: take the storeroom inventory with her
    room: storeroom
    text: In the storeroom you lift, turn over and read out six hundred and twelve things. Around the four hundredth, Ines starts saying please.
    say: (She totals the page.) It agrees. I'm prepared to treat the other matter as written off.
  - ask: This is a repeat item. We'll do the office floor. All of it, by date.
    task: file the office floor
    room: office
    text: In the office you go down through the paper on your knees, a year at a time, until you strike carpet.
    say: It's green. I never knew. Very well; but I'm carrying this one forward.

topics:
  odile: ["She kept the petty cash in a boot. I miss her so much that I've left it there.", "She called me \"the auditor\". I believe it was affectionate. I have no evidence."]
  will: It's perfectly drafted. It's a perfectly drafted machine for never doing anything.
  vault: It isn't on the insurance, so officially I'm not curious.
  gallery: It loses eleven dollars an hour, including while we sleep. I include while we sleep.
  accounts:
    say: They're under review.
    confide: There's a shortfall. You can read the ledger, I shan't stop you. I'd rather like someone to.
  ledger: It's accurate. Everything that's in it is accurate.
  rules:
    say: I'd want only one. No proposal without figures. It would halve the talking and improve the other half.
    then: {flags: {heard_figures: true}}
  family: &laszlo
    say: Laszlo has no claim that I can find. He does know a surprising amount about our meetings. Felix has stopped eating lunch here, incidentally.
    then: {flags: {hint_felix: true}}
  laszlo: *laszlo
  stub: (Her hand goes out for it, and she makes it go back.) That was filed.
  letter: (She reads it, and checks the date.) "They will all be right." That's not possible, but it's nice.
  ines: I'm not cautious. I'm correct early.
  celeste: She rounds up. Everything, always. It must be lovely.
  felix: He owes me three hundred and forty dollars and I'd still rather sit next to him.
  dex: He mended the roof without a single piece of paper. Slate costs money. Where did he get it?
  marcus: He's never once submitted an expense. I find it sinister and I love him.
  bezalel: His dockets are on a spike, in order. He's the only adult here.
