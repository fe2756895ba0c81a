"""Confronting someone: what it costs in each band, and what it can buy."""

from kinfolk.actions.verb import Action, Verb, is_here, with_each_person
from kinfolk.mechanics import effects, secrets
from kinfolk.mechanics.feelings import feel, upset
from kinfolk.mechanics.presence import attend_to, is_pinned, move, show_change
from kinfolk.mechanics.speech import recite, speak
from kinfolk.mechanics.trust import band, shift
from kinfolk.mechanics.witnessing import witness
from kinfolk.state.records import Deed
from kinfolk.state.stage import Stage
from kinfolk.story.schema.people import Secret
from kinfolk.story.story import PLAYER


def confront(stage: Stage, action: Action) -> None:
    who = action.person
    attend_to(stage, who)
    level = band(stage.rules, stage.trust(who))
    secret = stage.story.people[who].secret
    if not secrets.has_evidence(stage, who) or secrets.has_confessed(stage, who):
        secret = None

    stage.show(secret.charge) if secret else stage.tell("you_confront", who)
    stage.tell(f"confront_{level.confrontation}", who)
    if secret is None:
        speak(stage, who, f"confronted_{level.confrontation}")
    elif stage.chance(f"confession/{who}{stage.moment()}") < level.confession:
        _confess(stage, who, secret)
    else:
        speak(stage, who, "deny")
        stage.tell("no_confession", who)

    least, most = level.confronting
    loss = least + (most - least) * stage.chance(f"confront/{who}{stage.moment()}")
    shift(stage, who, PLAYER, -loss, "confront")
    witness(stage, Deed("confront", PLAYER, who, tick=stage.tick))
    if level.confrontation != "productive":
        upset(stage, who, PLAYER)
    if level.confrontation == "hostile":
        feel(stage, "resentment", who, PLAYER, stage.rules.confronting.resentment)
        _dig_in_or_walk_out(stage, who)


def _confess(stage: Stage, who: str, secret: Secret) -> None:
    stage.stamp(f"confessed.{who}")
    recite(stage, who, "confession", secret.confession)
    effects.apply(stage, secret.then)
    if deed := secrets.secret_of(stage, who):
        witness(stage, deed, react=False)
    if len(stage.people_in(stage.here)) > 1:
        stage.tell("confessed_in_public", who)
        secrets.expose(stage, PLAYER, who)
    elif f"exposed.{who}" not in stage.state.stamps:
        recite(stage, who, "plea", secret.plea)
        stage.tell("plea_noted", who)


def _dig_in_or_walk_out(stage: Stage, who: str) -> None:
    exits = stage.ways_out(stage.here, who)
    leaves = stage.chance(f"walk out/{who}") < stage.rules.confronting.walk_out
    if not (leaves and exits) or is_pinned(stage, who) or stage.state.council:
        stage.tell("digs_in", who)
        return
    room = stage.pick(exits, f"exit/{who}")
    show_change(stage, who)
    stage.tell("walks_out", who, room=stage.story.rooms[room].name)
    move(stage, who, room, quietly=True)
    stage.update_bond(who, pinned_until=stage.tick + 1)


VERBS = (
    Verb(
        name="confront",
        patterns=(
            "confront {person}",
            "challenge|accuse {person}",
            "confront|challenge|accuse {person} with|about|of|over {ignored}",
            "call {person} out",
            "call out {person}",
            "blame {person}",
            "argue with {person}",
            "have it out with {person}",
        ),
        costly=True,
        help="Always costs trust. With evidence, it may buy the truth.",
        family="People",
        guessable=False,
        check=is_here,
        carry_out=confront,
        offers=with_each_person("confront"),
    ),
)
