"""Confronting someone: what it costs in each band, and what it can buy."""

from kinfolk.actions.verb import Action, Refusal, Verb, is_here, with_each_person
from kinfolk.mechanics import effects, secrets
from kinfolk.mechanics.feelings import feel, upset
from kinfolk.mechanics.lines import recite, speak
from kinfolk.mechanics.presence import attend_to, is_pinned, move, show_change
from kinfolk.mechanics.thread import engage
from kinfolk.mechanics.trust import shift
from kinfolk.mechanics.witnesses import witness
from kinfolk.state.draft import Draft
from kinfolk.state.events import Menu
from kinfolk.state.records import Awaited, Deed
from kinfolk.state.view import View
from kinfolk.story.schema.people import SecretVersion
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import listed


def _check(view: View, action: Action) -> Refusal:
    """With light scaffolding, nobody's secret is charged in company by accident."""
    who = action.person
    if (refusal := is_here(view, action)) or action.choice or not view.story.is_light:
        return refusal
    company = [view.story.name(other) for other in view.people_in(view.here) if other != who]
    if not company or view.state.sitting or view.secret(who) != "suspected":
        return None
    ways = {f"take {who} aside": "aside_first", f"confront {who} openly": "openly"}
    if not view.story.uses.requests:
        del ways[f"take {who} aside"]
    entries = ((line, view.clause(way, **view.naming(who))) for line, way in ways.items())
    return Menu(view.clause("in_earshot", names=listed(company)), tuple(entries))


def confront(draft: Draft, action: Action) -> None:
    who = action.person
    attend_to(draft, who)
    level = draft.rules.bands.band(draft.trust(who))
    secret = draft.hiding(who)
    if not secrets.has_evidence(draft, who) or secrets.has_confessed(draft, who):
        secret = None

    draft.show(secret.charge) if secret else draft.tell_as("paraphrase", "you_confront", who)
    draft.tell(f"confront_{level.confrontation}", who)
    if secret is None:
        speak(draft, who, f"confronted_{level.confrontation}")
    elif draft.chance(f"confession/{who}{draft.moment()}") < level.confession:
        _confess(draft, who, secret)
    else:
        speak(draft, who, "deny")
        draft.tell("no_confession", who)

    least, most = level.confronting
    loss = least + (most - least) * draft.chance(f"confront/{who}{draft.moment()}")
    shift(draft, who, PLAYER, -loss, "confront")
    witness(draft, Deed("confront", PLAYER, who, tick=draft.tick))
    if level.confrontation != "productive":
        upset(draft, who, PLAYER)
    if level.confrontation == "hostile":
        feel(draft, "resentment", who, PLAYER, draft.rules.confronting.resentment)
        _dig_in_or_walk_out(draft, who)


def _confess(draft: Draft, who: str, secret: SecretVersion) -> None:
    draft.state.confessed[who] = draft.tick
    recite(draft, who, "confession", "confession", secret.confession)
    effects.apply(draft, secret.then)
    if deed := secrets.secret_of(draft, who):
        witness(draft, deed, react=False)
    if len(draft.people_in(draft.here)) > 1:
        draft.tell("confessed_in_public", who)
        secrets.expose(draft, PLAYER, who)
    elif who not in draft.state.exposed:
        recite(draft, who, "plea", "plea", secret.plea)
        draft.tell("plea_noted", who)
        engage(draft, who, awaited=Awaited("plea"))


def _dig_in_or_walk_out(draft: Draft, who: str) -> None:
    exits = draft.ways_out(draft.here, who)
    leaves = draft.chance(f"walk out/{who}") < draft.rules.confronting.walk_out
    if not (leaves and exits) or is_pinned(draft, who) or draft.state.sitting:
        draft.tell("digs_in", who)
        return
    room = draft.pick(exits, f"exit/{who}")
    show_change(draft, who)
    draft.tell("walks_out", who, room=draft.story.rooms[room].name)
    move(draft, who, room, quietly=True)
    draft.update_bond(who, pinned_until=draft.tick + 1)


VERBS = (
    Verb(
        name="confront",
        patterns=(
            "confront {person}",
            "confront {person} {choice}",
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
        choices={"openly": ("publicly", "in public", "anyway")},
        check=_check,
        carry_out=confront,
        offers=with_each_person("confront"),
    ),
)
