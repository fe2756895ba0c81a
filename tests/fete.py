"""A small story with holdouts, terms, set pieces, secrets and variants."""

from staging import Rehearsal, story_from

WORLD = """
    id: fete
    title: The Fete
    start: hall
    fund: 100
    scaffolding: full
    variants: {thief: [ann, bob, cy]}
    rooms:
      hall: {name: the hall, text: Bare., exits: {north: yard}}
      yard: {name: the yard, text: Wet., exits: {south: hall, north: shed}}
      shed: {name: the shed, text: Dark., exits: {south: yard}}
    values:
      thrift: {name: thrift, plea: it is cheap}
      fun: {name: fun, plea: it is fun}
    things:
      ticket:
        name: a pawn ticket
        at: yard
        hidden: It is under a pot.
        or_hidden: {shed: It is on a nail.}
        text: For one cup.
        then: {flags: {saw_ticket: true}}
      almanac: {name: an almanac, at: hall, text: Old., then: {learn: [forecast, rumour]}}
    leads:
      - {when: not flag.saw_ticket, text: "Where is the cup?", do: ["go to {at.ticket}", search]}
    facts:
      forecast: {name: the forecast, text: It will be dry.}
      rumour:
        name: the rumour
        text: The hall is booked.
        source: {text: You say that Cy told you., then: {trust: {cy: -0.1}, because: you named him}}
      cup_price: {name: the price of the cup, text: A cup fetches ten pounds.}
    set_pieces:
      supper:
        title: Supper
        when: flag.hungry
        room: yard
        cast: [ann, bob]
        call: Somebody bangs a pan.
        waits: 3
        missed: {text: They eat without you., then: {flags: {ate: cold}}}
        moments:
          toast:
            script:
              - The soup goes round.
              - {bob: To absent friends., to: ann}
              - {ann: Never mind., when: flag.ate == cold}
            choices:
              drink:
                label: Raise your glass
                said: [Cheers, I drink the toast]
                script: [{ann: (She sighs.) I suppose so.}]
                then: {flags: {ate: well}}
              weather: {label: Mention the forecast, when: knows.forecast, next: end}
            silence: {script: [The toast hangs there.], next: washing_up}
          pudding: {script: [There is even pudding.]}
          washing_up: {script: [You wash up.]}
      owning_up:
        title: The Cup
        cast: [ann, bob, cy]
        moments:
          how:
            choices:
              plainly: {label: Tell him to say it plainly, then: {come_clean: bob}}
              for_him: {label: Say it for him, then: {expose: bob}}
            silence: {script: [He talks about the weather.]}
      afterwards:
        title: Afterwards
        moments:
          door: {choices: {lock: {label: Lock up}}, silence: {}}
    chapters:
      1:
        title: Where
        hardest: [ann, cy]
        motion:
          id: place
          asks: Where is it held?
          moves: 5
          deadlock: {text: Nowhere., record: It was nowhere.}
          terms:
            ceiling:
              name: a ceiling on the spending
              to: ann
              cost: Bob loses his marquee
              said: [We could cap the budget, What if there were a spending limit?]
              loser: bob
              by: {bob: -1}
              script: [{ann: "In writing?"}, {bob: That was my marquee., to: ann}]
              text: The marquee is cancelled.
              then: {fund: 30}
            stewarding:
              name: to do the stewarding
              to: ann
              cost: your morning
              script: [{ann: I shall hold you to it.}]
              owed: {ask: The gate., task: mind the gate, did: there, text: Done., thanks: Ta.}
            band:
              name: a brass band
              to: ann
              cost: more than there is
              script: [{ann: Oh!}]
              then: {fund: -500}
          options:
            green:
              name: the green
              stance: {ann: -0.8, bob: 0.5, cy: 0.4}
              serves: [fun, thrift]
              facts: {forecast: thrift, rumour: thrift, cup_price: thrift}
              holdouts:
                ann:
                  objects: It rained last year.
                  price: Cap what he spends.
                  met_by: [ceiling, stewarding, band, forecast]
              yields: {ann: Then I shall bring an umbrella., bob: A small tent will do.}
              retorts: {ann: {bob: It drizzled.}}
              rebuttals: {rumour: {ann: Halls can be unbooked.}}
              granted: {forecast: {ann: "Dry, you say."}}
              income: 7
              text: The green it is.
              record: It was the green.
              then: {start: afterwards}
      2:
        title: When
        motion:
          id: date
          asks: When is it held?
          deadlock: {text: Never., record: It was never.}
          options:
            june: {name: June, stance: {ann: 1, bob: 1, cy: 1}, text: June., record: It was June.}
    missed:
      - {when: not came_clean.bob, text: Nobody ever heard about the cup from Bob.}
      - {when: term.stewarding == broken, text: The gate went unminded.}
    responses:
      - {verb: smell, then: {flags: {hungry: true}}, text: Soup.}
      - {verb: jump, then: {flags: {worse: true}}, text: Something rattles.}
    endings:
      over: {title: Over, text: It is over.}
"""

VOTER = """
    name: {name}
    code: {code}
    trust: 0.8
    text: A neighbour.
    schedule: [{{at: "08:00", room: {room}, doing: waiting, firm: true}}]
    seat:
      measure: influence
      values: {{thrift: 1, fun: 1}}
      answers: {{fun: I do like a bit of fun.}}
"""

SECRET = """
    secret:
      evidence: flag.saw_ticket
      fact: pawned the cup
      charge: You ask about the cup.
      confession: I pawned it.
      plea: Say nothing.
      then: {learn: cup_price}
      given_away_by: [cup_price, ticket]
      coming_clean: owning_up
      versions:
        - when: flag.worse
          evidence: flag.saw_ticket
          fact: melted the cup
          charge: You ask about the puddle.
          confession: I melted it.
          plea: Say less.
"""


def fete(folder, light=False):
    """Bob, who has the secret, keeps to the shed. The others are in the hall."""
    people = {
        "ann": VOTER.format(name="Ann", code="B", room="hall"),
        "bob": VOTER.format(name="Bob", code="A", room="shed") + SECRET,
        "cy": VOTER.format(name="Cy", code="C", room="hall"),
    }
    world = WORLD.replace("scaffolding: full", "scaffolding: light") if light else WORLD
    return story_from(folder, world, **people)


def play(story, *lines, seed=1):
    game = Rehearsal.new(seed, story)
    for line in lines:
        assert game.do(line).understood, line
    return game


def with_the_confession(story):
    game = play(story)
    for line in (f"go to {game.get('at.ticket')}", "search", "take ticket", "find bob"):
        game.do(line)
    assert "I pawned it" in game.do("confront bob").text
    game.do("promise bob")
    return game
