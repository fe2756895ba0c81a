# What the council has to work with. The chapters themselves are in chapters/.

council_room: hall
council_threshold: all  # the will's one condition
fund: 9000
# The running costs (town.yaml has the takings), and a fire that outlasts the day (but see scenes.yaml).
between_chapters: {fund: -8000, timers: {fire: 48}}

# What an argument can appeal to. How much each cousin cares is under `seat` in npcs/.
# `cues` are words that show it in the player's own argument, written as in mechanics/hearing.yaml.
values:
  money:
    name: money
    names: [profit, cash]
    cues: [pay|pays, profit*, cash, dough, income, revenue, earn*, rich*, sales, bucks, quid, dollars, cheap*, afford*, lucrative, fortune, rake, finances]
    plea: it would pay
  fame:
    name: fame
    names: [glory, recognition]
    cues: [famous, glory, spotlight, publicity, headlines, papers, press, reputation, prestige, renown*, on the map, talk about, talking about, talk of, crowds, attention, celebrity, name for, noticed]
    plea: people would talk about it
  family:
    name: family
    names: [peace, harmony]
    cues: [together, peace*, harmony, squabbl*, arguing, fighting, bicker*, feud*, falling|fall out, get along|on, each other, cousins, closer, rows, quarrel*, united, throats]
    plea: it would keep the family in one piece
  prudence:
    name: prudence
    names: [safety, caution]
    cues: [safe*, careful*, cautio*, sensible, prudent, risk*, secure, steady, responsible, mistakes, surprises, go|goes wrong, protect*, wise*, trouble]
    plea: it is the safe course
  odile:
    name: Odile's wishes
    names: [her wishes]
    cues: [gran, granny, grandma, grandmother, nana, nan, she ... want*|wish*|meant|like*, her ... wish*|memory, old lady|woman]
    plea: it is what she would have wanted
  work:
    name: getting things done
    names: [action, speed]
    cues: [done, quick*, fast*, sorted, efficien*, productive, get on with, get ... moving|going, progress, results, cracking, jobs, sooner, straight away]
    plea: they could start on Monday

house_rules:
  lunch: {name: nobody eats alone, when: [flag.rule_lunch, crisis == false], goodwill: 0.04}
  figures: {name: no proposal without figures, when: flag.rule_figures, needs_evidence: true, evidence: 1.3}
  speak: {name: everyone speaks before a vote, when: flag.rule_speak, all_speak: true, goodwill: 0.03}
