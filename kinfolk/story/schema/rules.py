"""The files in mechanics/: the numbers of the rules, and the stock wording."""

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.story.schema.common import (
    Lines,
    Model,
    Period,
    SomeLines,
)
from kinfolk.story.schema.conversation_rules import ConversationRules
from kinfolk.story.schema.council_rules import (
    Arguments,
    Bargaining,
    Council,
    Debate,
    StandingRules,
    Unaided,
    Voting,
)
from kinfolk.story.schema.hearing_rules import Hearing
from kinfolk.story.schema.mind_rules import DeedKind, Force, MemoryRules, MindRules, Motives
from kinfolk.story.schema.people import Moods
from kinfolk.story.schema.town import TownRules
from kinfolk.story.schema.trust_rules import (
    Bands,
    Confronting,
    Courtesy,
    Crisis,
    Earning,
    Feelings,
    Mediation,
    Neglect,
    Reconciliation,
    Relationships,
    StartingTrust,
    Volatility,
    Wear,
)
from kinfolk.story.schema.verbs import VerbSpec
from kinfolk.story.schema.voice_rules import Act, VoiceRules


class LightScaffolding(Model):
    interrupts_every: Period
    warns_before: Period
    reminded: Period
    reminders: Lines
    phrases: dict[str, SomeLines]


class Rules(Model):
    bands: Bands
    neglect: Neglect
    confronting: Confronting
    crisis: Crisis
    reconciliation: Reconciliation
    starting_trust: StartingTrust
    moods: Moods
    feelings: Feelings
    volatility: Volatility
    relationships: Relationships
    earning: dict[str, Earning]
    wear: Wear
    courtesy: Courtesy
    mediation: Mediation
    deeds: dict[str, DeedKind]
    memory: MemoryRules
    minds: MindRules
    motives: Motives
    force: Force
    voting: Voting
    arguments: Arguments
    bargaining: Bargaining
    debate: Debate
    council: Council
    unaided: Unaided
    standing: StandingRules
    voice: VoiceRules
    hearing: Hearing
    conversation: ConversationRules
    town: TownRules
    verbs: dict[str, VerbSpec]
    acts: dict[str, Act]
    phrases: dict[str, SomeLines]
    light: LightScaffolding
    without: dict[str, dict[str, str]]

    def wordings(self, phrase: str) -> tuple[str, ...]:
        try:
            return self.phrases[phrase]
        except KeyError:
            raise KinfolkError(
                f"There is no stock phrase '{phrase}'. Add it under 'phrases' in the engine's "
                f"mechanics/phrases.yaml.{did_you_mean(phrase, self.phrases)}"
            ) from None
