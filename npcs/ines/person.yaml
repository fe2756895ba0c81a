# Who Ines is, where she goes, and what she cares for. Her needs, secret and lines are beside this.

name: Ines
names: [inez, inés, accountant]
pronoun: she
code: C3
trust: 0.55
text:
  - Twenty-seven, in Odile's cardigan, with a pencil through her hair and another in reserve.
  - {when: came_clean.ines, text: She looks as if she might sleep., otherwise: She has not slept properly since about March.}
intro: Ines has done the gallery's books for two years, unpaid. She brought a folder to the funeral.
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
  answers:
    money:
      - Money. Thank you. People say it to me as if it were a rude word, and it's only what the roof is made of.
      - Is that gross or net? No, don't apologise. I'm just pleased to be able to ask.
      - I don't love money, you know. I love not lying awake about it.
    fame:
      - Being talked about is a cost. I've never seen it come in on the other side.
      - I've tried paying the electricity in reputation. They wrote back.
      - So a great many strangers would look at us. And what's the benefit?
    family:
      - I do want us to get on. I'd just like it not to be instead of thinking.
      - That isn't quantifiable. I'm not saying it's nothing.
      - We've been kept together before. It was a caravan, and I have the dates.
    prudence:
      - Somebody else has thought about what could go wrong. It's like hearing English abroad.
      - Yes. The worst case is the only one that I've ever found reliable.
      - Say "safe" again. Nobody says it in this house unless they mean the vault.
    odile:
      - She wanted a great many things, and kept the bills in a boot. But I do hear her, when you say that.
      - Please be careful with that one. I can't check it.
      - Everyone's Odile agrees with them. Mine mostly asks if I've eaten.
    work:
      - Quickly is a speed. It isn't a direction.
      - I like a finished thing as much as anyone. I like it to stay finished.
      - We could start on Monday, yes. It's Tuesday that I'm paid to think about. Not paid.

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

likes:
  coffee: (She holds it with both hands.) This is the first thing anyone has brought into a room for me that wasn't a bill.
  pen: She did the books with this. Wrongly, but in such a lovely ink. I'll keep it for totals.
  mint: For sleeping, I suppose. Is it so obvious? Thank you.
dislikes:
  champagne: That's an asset. Please put it back where it's listed.
  lilies: They drop pollen on things.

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
  gallery: It costs eleven dollars an hour just to stand there, including while we sleep. I include while we sleep.
  rules:
    say: I'd want only one. No proposal without figures. It would halve the talking and improve the other half.
    then: {flags: {heard_figures: true}}
  family: &laszlo Laszlo has sent a calendar every Christmas, with his own flats on it. Nobody ever sent him anything back. I've checked.
  laszlo: *laszlo
  letter: (She reads it, and checks the date.) "They will all be right." That's not possible, but it's nice.
  ines: I'm not cautious. I'm correct early.
  celeste: She rounds up. Everything, always. It must be lovely.
  felix: He owes me three hundred and forty dollars and I'd still rather sit next to him.
  dex: He does in an hour what I'd have spent a week forbidding. I wish he'd write one thing down.
  marcus: He has never once asked to be paid back for anything. I find it sinister and I love him.
  bezalel: His dockets are on a spike, in order. He's the only adult here.
