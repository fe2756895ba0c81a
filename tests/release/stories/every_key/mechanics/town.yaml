# The town's numbers, and what its citizens say. docs/town.md explains them.

town:
  scale: 25          # the population at which the effects below hold as written
  pull: 0.1          # of the way to its resting value that a metric goes each round
  activity: 0.2      # the chance that a citizen acts in a round, before anything stirs them
  whim: 0.3          # the most that chance adds to an option
  persuasion: 0.22   # how far a listener moves toward a speaker, before trust and social_proof
  gradual_days: 30
  unanimity: {above: 0.85, rounds: 3}
  quiet_rounds: 24   # after which something stirs a stable society
  memory: {core: 4, working: 8, half_life: 45}

  starts: {stability: 0.5, prosperity: 0.5, trust: 0.5, freedom: 0.5, conflict: 0.2, brand_sentiment: 0.5, purchase_intent: 0.5, word_of_mouth: 0, churn_risk: 0.2, adoption_rate: 0}

  market_effects:
    recommend: {brand_sentiment: 0.01, purchase_intent: 0.02, word_of_mouth: 0.03, churn_risk: -0.01, adoption_rate: 0.01}
    purchase: {brand_sentiment: 0.02, purchase_intent: 0.01, word_of_mouth: 0.01, churn_risk: -0.02, adoption_rate: 0.03}
    abandon: {brand_sentiment: -0.05, purchase_intent: -0.03, word_of_mouth: 0.02, churn_risk: 0.05, adoption_rate: -0.02}
    compare: {word_of_mouth: 0.02}
    protest: {brand_sentiment: -0.03, purchase_intent: -0.02, word_of_mouth: 0.03, churn_risk: 0.03, adoption_rate: -0.01}
    comply: {brand_sentiment: 0.01, purchase_intent: 0.01, churn_risk: -0.01, adoption_rate: 0.02}
    defect: {brand_sentiment: -0.04, purchase_intent: -0.02, word_of_mouth: 0.01, churn_risk: 0.04, adoption_rate: -0.02}

  social_effects:
    speak_public: {freedom: 0.004}
    speak_private: {trust: 0.003}
    trade: {prosperity: 0.005, trust: 0.002}
    join_group: {trust: 0.01, conflict: 0.01}
    propose_rule: {freedom: 0.01, conflict: 0.01}
    vote: {stability: 0.003, freedom: 0.003}
    protest: {stability: -0.015, conflict: 0.02, freedom: 0.003}
    comply: {stability: 0.01, conflict: -0.004}
    defect: {stability: -0.02, trust: -0.015, conflict: 0.02}
    build: {prosperity: 0.01}

  # `cues` are words in a segment's name or description that mark it as one of these.
  segments:
    loyalist:
      cues: [loyal*, devoted, faithful, regular*, diehard*, long time|term|standing, lifelong, traditional*, every day|week, daily]
      traits: {brand_loyalty: [0.8, 1.0], price_sensitivity: [0.1, 0.3], social_proof: [0.3, 0.5], novelty_seeking: [0.2, 0.4]}
      role: a regular
      belief: They have never let me down.
      goal: things to stay as good as they were
    first_time_buyer:
      cues: [first time*, newcomer*, new, prospect*, young, tourist*, trial]
      traits: {brand_loyalty: [0.1, 0.3], price_sensitivity: [0.5, 0.7], social_proof: [0.6, 0.8], novelty_seeking: [0.4, 0.6]}
      role: a newcomer
      belief: I go by what people tell me.
      goal: not to make a silly mistake
    enthusiast:
      cues: [enthusiast*, early adopter*, influencer*, fan, fans, tech*, trend*, reviewer*, hobbyist*, creator*]
      traits: {brand_loyalty: [0.4, 0.6], price_sensitivity: [0.2, 0.4], social_proof: [0.2, 0.4], novelty_seeking: [0.8, 1.0]}
      role: an enthusiast
      belief: The next one is always better.
      goal: to have tried it first
    luxury_buyer:
      cues: [luxury, premium, wealthy, affluent, rich, status, collector*, executive*, high end]
      traits: {brand_loyalty: [0.5, 0.7], price_sensitivity: [0.0, 0.2], social_proof: [0.5, 0.7], novelty_seeking: [0.3, 0.5]}
      role: a big spender
      belief: You get what you pay for, and people notice.
      goal: the best, and to be seen with it
    skeptic:
      cues: [skeptic*, sceptic*, cynic*, critic*, doubt*, rival*, competitor*, budget, bargain*, price sensitive|conscious, thrifty, student*, low income, cheap*]
      traits: {brand_loyalty: [0.0, 0.2], price_sensitivity: [0.6, 0.8], social_proof: [0.4, 0.6], novelty_seeking: [0.1, 0.3]}
      role: a hard customer
      belief: There is always a catch.
      goal: not to be had
    casual_observer:
      cues: [casual*, indifferent, occasional*, observer*, passer*, passing, commuter*, light user*, general public]
      traits: {brand_loyalty: [0.1, 0.3], price_sensitivity: [0.4, 0.6], social_proof: [0.7, 0.9], novelty_seeking: [0.3, 0.5]}
      role: a passer-by
      belief: One is much like another.
      goal: not to have to think about it

  # The cast when a brief names no segments. A society's own segments are matched to the second lot.
  mixed_market: {Loyalists: loyalist, Skeptics: skeptic, Newcomers: first_time_buyer, Influencers: enthusiast, "Rivals' customers": skeptic, The indifferent: casual_observer}
  mixed_society:
    Upholders:
      cues: [uphold*, elder*, official*, police, guard*, priest*, law abiding, conservative*, traditional*]
      traits: {conformity: [0.7, 1.0], confrontational: [0.1, 0.4], honesty: [0.5, 0.9]}
      role: a keeper of minutes
      belief: Somebody has to go first in obeying.
      goal: everyone to know where they stand
    Strivers:
      cues: [striv*, ambitious, merchant*, trader*, entrepreneur*, landlord*, owner*, climber*]
      traits: {ambition: [0.7, 1.0], honesty: [0.2, 0.6], empathy: [0.1, 0.5]}
      role: a dealer in this and that
      belief: Every rule has a door in the back.
      goal: a bigger house than the neighbour's
    Carers:
      cues: [carer*, caring, nurse*, parent*, teacher*, healer*, doctor*, gentle, kind]
      traits: {empathy: [0.7, 1.0], confrontational: [0.0, 0.4], ambition: [0.1, 0.5]}
      role: the one who is sent for
      belief: I look at who it falls on.
      goal: nobody to be left out in the cold
    Rebels:
      cues: [rebel*, radical*, activist*, dissident*, outlaw*, teenager*, artist*, free spirit*]
      traits: {conformity: [0.0, 0.3], confrontational: [0.6, 1.0]}
      role: a writer on walls
      belief: Nobody asked me.
      goal: to be let alone, loudly
    Bystanders:
      cues: [bystander*, follower*, ordinary, quiet, apathetic]
      traits: {ambition: [0.1, 0.4], social_proof: [0.7, 0.9]}
      role: a leaner on gates
      belief: I'll do what the street does.
      goal: a quiet life

  ready_changes:
    price-up: {price: 0.2}
    price-down: {price: -0.2}
    rival-launch: {rival: 0.5}
    gradual-rollout: {gradual: true}
    keep-old-option: {keep_old: true}
    endorsement: {publicity: 0.4}
    criticism: {publicity: -0.4}

  # How a change is read with no model. Prices and percentages are read as well.
  readings:
    - {cues: [new, launch*, introduc*, redesign*, rebrand*, revamp*, playful, modern*, reinvent*, app, online, automat*, wireless], change: {novelty: 0.5}}
    - {cues: [logo, rebrand*, renam*, new name, heritage, iconic, signature, original recipe, tradition*, sells out, sold to, takeover], change: {identity: 0.5}}
    - {cues: [advert*, ads, remov*, loses, drops, discontinu*, smaller, shrink*, fewer, slower, worse, cheaper ingredients|materials|parts, paywall*], change: {quality: -0.25}}
    - {cues: [improv*, better, faster, upgrad*, longer, bigger, free delivery|shipping, extra, more features|choice], change: {quality: 0.3}}
    - {cues: [scandal*, fraud, caught, recall*, lawsuit, leak*, accused, critic*, bad review*|press], change: {publicity: -0.5, identity: 0.2}}
    - {cues: [endors*, award*, celebrity, rave*, goes viral], change: {publicity: 0.4}}
    - {cues: [gradual*, phased, phase in, slowly, in stages], change: {gradual: true}}
    - {cues: [keep* ... old, old ... available|stays|remains, optional, opt out, grandfather*], change: {keep_old: true}}
  # A burden weighs on those who have much of the trait. Below zero, on those who have little.
  rule_readings:
    - {cues: [lie, lies, lying, truth, honest*], change: {burdens: {honesty: -0.7, empathy: 0.3}}}
    - {cues: [property, ownership, owns, own, common, shared, wealth, tax*, ration*], change: {burdens: {ambition: 0.8}}}
    - {cues: [armed, weapon*, gun*, duel*], change: {burdens: {confrontational: -0.7, empathy: 0.4}}}
    - {cues: [surveillance, watched, recorded, camera*, monitored, curfew*, ban*, forbidden, censor*], change: {burdens: {conformity: -0.7, honesty: -0.3}}}
    - {cues: [vote*, referend*, assembly, democra*, meeting*], change: {burdens: {confrontational: -0.3}}}
    - {cues: [phone*, internet, screens, technology], change: {burdens: {novelty_seeking: 0.7, social_proof: 0.3}}}
    - {cues: [merit*, ranked, exam*, score*, compet*], change: {burdens: {ambition: -0.8}}}
    - {cues: [anonym*, mask*, no names], change: {burdens: {honesty: 0.3, conformity: 0.3}}}
  market_cues: [customer*, brand, company, shop*, store, product*, subscri*, price*, buyer*, market, sells, business]

  places:
    market: {the high street: public, the shop: commerce, the cafe: social, the customers' forum: governance, home: residential}
    society: {the green: public, the market: commerce, the inn: social, the meeting house: governance, home: residential}
  resources:         # names only: what each does goes by its place in the list
    market: [money, influence, satisfaction, information, loyalty points]
    society: [food, goods, influence, knowledge]
  first_names: Ada Amir Bea Bram Carla Chidi Dora Eli Esme Farid Gus Hana Ivo Jun Kasia Lena Milo Nadia Omar Petra Quentin Rosa Sami Tess Uma Viktor Wanda Xavi Yara Zeke
  last_names: Abara Bell Costa Doyle Eng Falk Gill Haas Ito Joshi Kerr Lund Mora Nagy Okoro Pike Rahman Soto Tran Vogel Webb Young Zamora

  # What weighs on a citizen, in words, and what they say of it. {brand} is the thing that changed.
  drivers:
    price:
      liked: the lower price
      disliked: the price
      for: ["At that price I'd be silly not to.", "It's come down. I checked twice.", "I can have {brand} and the bus fare now."]
      against: ["I did the sum for a year of it, and had to sit down.", "Same thing, more money. I must be missing the clever part.", "I like {brand}. I like eating more."]
    quality:
      liked: what they get for it
      disliked: getting less
      for: ["It's just better. I hate it when that's all there is to say.", "Somebody at {brand} has actually tried using it."]
      against: ["They've taken out the part I came for.", "It used to just work. Now there's a knack."]
    stake:
      liked: how well it fits their day
      disliked: how badly it fits their day
      for: ["It might have been done with me in mind.", "That's ten minutes of my morning back."]
      against: ["It's all very well for some. What am I supposed to do?", "Whoever thought of it has never stood behind me in the queue."]
    novelty:
      liked: its newness
      disliked: having to get used to it
      for: ["At last, something I haven't seen before.", "I was there the first morning. I've told everyone."]
      against: ["I'd only just got used to the last one.", "Nobody asked for it. I've asked around."]
    identity:
      liked: what it stands for
      disliked: the loss of what it stood for
      for: ["It's still {brand} underneath."]
      against: ["That isn't the {brand} I stuck up for.", "I feel as if a friend had come back from holiday with an accent."]
    rival:
      liked: having stayed
      disliked: the pull of a rival
      for: ["I looked at the other lot, and came home."]
      against: ["The other one does nearly everything, and I keep the difference.", "My sister switched, and nothing happened to her."]
    publicity:
      liked: the good press
      disliked: the bad press
      for: ["It was in the paper, so I had another look.", "Even the people who like nothing like it."]
      against: ["After what came out, I carry it with the label turned in.", "I've read about {brand}. I wish I hadn't."]
    burden:
      liked: how well the rules suit them
      disliked: the weight of the rules
      for: ["I was living like this anyway. It's nice to have company.", "People complain, but they sleep."]
      against: ["It was written by somebody who'll never feel it.", "I keep the rule. I'd like it known that I hate it."]
    habit:
      liked: old loyalty
      disliked: never having cared for it
      for: ["They've been good to me for years. I can give them this one.", "I've always gone with {brand}, and I'm too old to compare things."]
      against: ["I never saw what the fuss was.", "I'd only come out of habit, and I've lost the habit."]
    others:
      liked: what others said for it
      disliked: what others said against it
      for: ["Everyone I know seems pleased, so I suppose I am.", "I wasn't sure, and then three people told me."]
      against: ["I didn't mind until I heard everybody else minding.", "Nobody I know has a good word for it."]
  undecided: ["I'll see how it goes.", "Has something changed?", "Ask me in a month."]
