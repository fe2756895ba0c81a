# The town's numbers, and what its citizens say. docs/town.md tells how a town works. A story may
# change any of these in a mechanics/ folder of its own, by giving just the keys that differ.

town:
  scale: 25          # the population at which the effects below hold as written
  pull: 0.1          # of the way to its resting value that a metric goes each round
  activity: 0.2      # the chance that a citizen acts in a round, before anything stirs them
  whim: 0.3          # the most that chance adds to an option
  persuasion: 0.22   # how far a listener moves toward a speaker, before trust and social_proof
  gradual_days: 30   # the days that a gradual change would take to come in from nothing
  unanimity: {above: 0.85, rounds: 3}  # adoption or churn risk that stays this high is upset
  quiet_rounds: 24   # after which something stirs a stable society
  memory: {core: 4, working: 8, half_life: 45}  # deeds and remarks kept; rounds to fade by half

  # Where the metrics start, and how far each action pushes them.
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

  # Who acts in a round, and what is open to them. A day has three rounds.
  choice:
    unprompted: 0.6             # the share of `activity` that needs nothing to prompt it
    news: 0.5                   # added to that chance for the keenest, while the change is news
    word_of_mouth: 0.2          # added for followers, when everyone is talking
    recent_sale: 0.15           # added for the price-sensitive, when someone near has just bought
    news_half_life: 18          # rounds until a change is half as much news
    tiredness: 0.6              # the appeal that an action loses just after it is taken
    # An opinion runs from -1 to 1. These say how strong it must be before someone may...
    joins_above: 0.4            # join a group, on either side
    proposes_above: 0.35        # call for a boycott or a repeal
    objects_above: 0.1          # protest, defect or abandon
    recommends_above: 0.15      # recommend
    accepts_above: -0.1         # comply or buy
    complies_again_above: 0.15  # comply, after rejecting it
    buys_again_above: 0.1       # buy, after rejecting it

  # An action's appeal is what a citizen feels and wants, less what they fear. Each of those is a sum
  # of weights, and each weight is multiplied by the trait or circumstance that it is written beside:
  #
  #   always        1                                  undecided     1 until they adopt or reject it
  #   opinion       theirs, from -1 to 1               decided       1 once they have
  #   glad, sore    how far it is above or below 0     has_left      1 while they reject it
  #   strength      how far it is from 0               bond          brand_loyalty, or conformity in a society
  #   indifference  1 less its strength                lawlessness   1 less honesty, in a society only
  #   news          1 on the day of a change, fading   hunger        0 when fed, up to 1
  #   fresh_anger   sore, times news                   lock_in       their loyalty points, from 0 to 1
  #   satisfaction  theirs, from -0.5 to 0.5           fancy         the novelty, times novelty_seeking
  #
  #   In a market only: `cost` is the change in price times price_sensitivity, and `extra_cost` is that
  #   for a rise alone. `rival` is a rival's pull, and `rival_saving` is that times price_sensitivity.
  #
  # `tires_for` is the rounds until an action that they took has all its appeal back.
  urges:
    do_nothing: {feel: {indifference: 0.2}, want: {always: 0.16}, tires_for: 0}
    move: {feel: {always: 0.1}, want: {always: 0.24, novelty_seeking: 0.1}, tires_for: 24}
    build: {feel: {glad: 0.2}, want: {ambition: 0.35}, tires_for: 24}
    observe: {feel: {undecided: 0.15}, want: {social_proof: 0.3}, tires_for: 24}
    speak_private: {feel: {strength: 0.3, news: 0.15}, want: {always: 0.15, empathy: 0.15}, tires_for: 24}
    speak_public: {feel: {strength: 0.4, news: 0.2}, want: {honesty: 0.25}, fear: {conformity: 0.1}, tires_for: 24}
    trade: {feel: {always: 0.15, hunger: 1}, want: {ambition: 0.35}, fear: {extra_cost: 0.3}, tires_for: 24}
    join_group: {feel: {strength: 0.4}, want: {social_proof: 0.25}, fear: {always: 0.05}, tires_for: 24}
    vote: {feel: {strength: 0.4}, want: {always: 0.45}, tires_for: 24}
    propose_rule: {feel: {sore: 0.4}, want: {ambition: 0.4}, fear: {conformity: 0.2}, tires_for: 24}
    protest: {feel: {sore: 0.3, fresh_anger: 0.5}, want: {confrontational: 0.35}, fear: {conformity: 0.1, has_left: 0.15}, tires_for: 90}
    comply: {feel: {opinion: 0.45}, want: {always: 0.1, bond: 0.4, undecided: 0.15}, fear: {decided: 0.3}, tires_for: 120}
    defect: {feel: {sore: 0.8}, want: {always: 0.1, rival: 0.2, rival_saving: 0.5, lawlessness: 0.25}, fear: {bond: 0.35, has_left: 0.2, lock_in: 0.1}, tires_for: 90}
    recommend: {feel: {glad: 0.4, satisfaction: 0.2}, want: {always: 0.1, empathy: 0.2}, fear: {always: 0.05}, tires_for: 45}
    purchase: {feel: {opinion: 0.6}, want: {always: 0.4, fancy: 0.3}, fear: {cost: 0.4}, tires_for: 36}
    abandon: {feel: {sore: 0.9}, want: {always: 0.15}, fear: {bond: 0.4, lock_in: 0.1}, tires_for: 24}
    compare: {feel: {news: 0.15}, want: {price_sensitivity: 0.25, rival: 0.3}, fear: {bond: 0.05}, tires_for: 24}

  # What a citizen thinks when left alone: their old habit, and what each part of the change is to
  # them. A key that ends in `_anyone` is the part that everyone feels, whatever their traits.
  opinion:
    habit: 0.05                   # what anyone thought before the change
    habit_loyalty: 0.5            # added by brand_loyalty, in a market
    habit_conformity: 0.25        # added by conformity, in a society
    habit_spread: 0.5             # how widely habits differ by chance
    habit_as_reason: 0.5          # how much habit counts when they say why they think so
    price_curve: 0.7              # below 1, the first few per cent are felt the most
    price_rise: 0.85              # how much a rise hurts
    price_cut: 0.7                # how much a cut pleases
    price_anyone: 0.1
    price_sensitivity: 0.9        # added by that trait
    quality: 0.6                  # how much better or worse quality counts
    stake_anyone: 0.5             # brand_loyalty adds to it
    novelty: 1.4                  # how much newness counts
    novelty_pleases_above: 0.42   # those with less novelty_seeking than this dislike it
    identity_anyone: 0.15
    identity_loyalty: 0.9         # added by brand_loyalty
    burden: 2                     # how much a rule weighs on those whom it burdens
    burden_felt_above: 0.36       # those with less of its trait than this are glad of it
    rival_anyone: 0.15            # price_sensitivity adds to it, and brand_loyalty resists it
    publicity_anyone: 0.2
    publicity_social_proof: 0.55  # added by that trait
    old_option_leaves: 0.45       # the share of a dislike that is left if the old option is kept
    gradual_leaves: 0.85          # and if the change comes gradually
    gradual_start: 0.2            # the share of a gradual change that comes on its first day
    undecided_within: 0.08        # someone whose opinion is this near 0 says that they can't tell yet
    polled_above: 0.15            # a story's newspaper counts a stronger opinion as pleased or sore
    lingers: 0.55                 # in a story, the share of a change of mind left by the next chapter

  # How citizens move each other, and how far they trust each other, from 0 to 1.
  talk:
    audience: 3               # the most who hear something said in public
    observed: 2               # the most whom someone watches
    # The force of these, where plain speech has 1:
    observing: 0.4
    recommending: 2
    replying: 0.5
    whispering: 0.5
    reacts: 0.3               # a listener's chance to reply or whisper, before their traits are added
    gossip: 0.5               # how much social_proof adds to the chance of a whisper
    heeded_untouched: 0.1  # plus their exposure, up to 1: how far talk moves someone
    mild_view: 0.4            # the force of a speaker who hardly cares. A strong opinion adds up to 1
    knowledge_edge: 0.5       # the force that is added by knowing more than the listener
    most_influence: 0.2       # the most that a speaker's influence adds to a listener's trust
    hearsay_keeps: 0.99       # the share of others' persuasion that is left after a day
    neighbours: 3             # each befriends one of the next few in the cast, and one of anyone
    stranger_trust: 0.3
    friend_trust: 0.35        # the least at the start
    friend_trust_spread: 0.4  # the most that chance adds to that
    # What these add to two friends' trust:
    agreement: 0.01
    disagreement: -0.03
    trade: 0.03
    same_group: 0.15
    other_group: -0.15

  # What citizens have. `means` is money in a market and goods in a society. A purchase costs 1.
  holdings:
    comfortable: 10              # the means and the food that everyone starts with
    hungry_below: 5              # in food
    wage: 0.08                   # a day
    upkeep: 0.01                 # the share of their means that the more than comfortable spend a day
    harvest: 0.03                # the share of missing food that a day puts back
    shortage_leaves_food: 0.35   # the share that is left after a shortage
    shortage_leaves_means: 0.85
    trade_gain: 0.2              # the means that each side of a trade gains
    trade_ambition: 0.2          # the most that the more ambitious gains at the other's cost
    trade_food: 0.25             # the share of the gap in their food that the hungrier buys
    food_for_one: 2              # the food that 1 of means buys
    build_means: 0.5             # what building adds
    build_influence: 0.05
    speech_influence: 0.02       # what speaking in public adds
    looking_teaches: 0.1         # the share of what they don't know that observing or comparing teaches
    hearing_teaches: 0.01        # and that listening does
    knowledge_keeps: 0.99        # the share that is left after a day
    experience: 0.3              # how far satisfaction moves to their own view when they adopt or reject
    most_points: 5               # more loyalty points are no harder to walk away from

  # Votes, and what keeps a town from staying all of one mind.
  unrest:
    vote_lasts: 9            # rounds
    between_votes: 60        # rounds
    needs_one_in: 5          # to carry, a majority must also be more than one in this many of everyone
    boycott_hardens: 0.15    # what a boycott that carries takes off its backers' opinion
    repeal_leaves: 0.75      # the share of each burden that is left after a repeal
    crowd: 3                 # when this many in one place agree, someone turns up who does not
    shaken: 2                # this many, or one more, have second thoughts or a grievance, at `scale`
    doubt: 1                 # the share of their good opinion that second thoughts cost. None in a what-if
    grievance: 0.6           # what a grievance takes off their opinion
    lucky_break: 0.25        # what a lucky break adds to opinion
    lucky_break_anyone: 0.5  # the share of that which everyone feels. social_proof adds to it
    stable_above: 0.55       # a society is quiet while its stability is at least this
    quiet_below: 0.3         # and its conflict at most this

  # Where each metric settles. The first key of a metric is its base. Each of the others is a weight
  # for the citizens' mean opinion, soreness, strength of feeling, division, wealth, trust in friends
  # or ease under the burdens, or for the share who have adopted or rejected the change.
  resting:
    stability: 0.55
    stability_opinion: 0.2
    stability_rejected: -0.2
    prosperity: 0.1
    prosperity_wealth: 0.7           # wealth is a half when everyone is comfortable
    trust: 0.1
    trust_friendship: 0.7
    trust_friendless: 0.5            # the trust that someone with no friends counts as having
    freedom: 0.45
    freedom_burden: 0.6
    freedom_least: 0.1               # it settles between these two
    freedom_most: 0.8
    conflict: 0.08
    conflict_division: 0.35
    conflict_soreness: 0.2
    brand_sentiment: 0.5
    brand_sentiment_opinion: 0.35
    purchase_intent: 0.5
    purchase_intent_opinion: 0.3
    purchase_intent_rejected: -0.35  # this one is a share of the rest
    word_of_mouth: 0.04
    word_of_mouth_strength: 0.15
    churn_risk: 0.18
    churn_risk_soreness: 0.35
    churn_risk_rejected: 0.35
    adoption_rate: 0.06
    adoption_rate_adopted: 0.74

  # A trait that a segment does not give is drawn from this range. One that is not here is 0.5.
  usual_traits: {honesty: [0.2, 0.8], ambition: [0.2, 0.8], empathy: [0.2, 0.8], confrontational: [0.2, 0.8], conformity: [0.2, 0.8]}
  unplaced_traits: {conformity: [0.3, 0.7]}  # for a segment that has none of the cues below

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

  # What else a change may be, besides better or worse, which change_words.yaml has.
  readings:
    - {cues: [new, launch*, introduc*, redesign*, rebrand*, revamp*, playful, modern*, reinvent*, app, online, automat*, wireless], change: {novelty: 0.5}}
    - {cues: [logo, rebrand*, renam*, new name, heritage, iconic, signature, original|old recipe|formula, sells out, sold to, takeover, retroactiv*], change: {identity: 0.5}}
    - {cues: [caught, accused, bad review*|press], change: {publicity: -0.5, identity: 0.2}}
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
  unstated_change: 0.2  # the size of a rise, a cut or a rival's undercutting that is given no number
  rival_pull: 0.3       # the pull of any rival, to which its undercutting is added
  # With one of these in its description, a world is a market.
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
      against: ["I stuck up for {brand}, and this isn't it.", "I feel as if a friend had come back from holiday with an accent."]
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
