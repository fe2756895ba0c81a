"""`uses`: the parts of the engine that a story can do without."""

from kinfolk.story.schema.common import Model


class Uses(Model):
    trust: bool = True
    decay: bool = True
    neglect: bool = True
    crisis: bool = True
    autonomy: bool = True
    stock_talk: bool = True
    courtesies: bool = True
    confronting: bool = True
    favours: bool = True
    gossip: bool = True
    requests: bool = True
    clock: bool = True
    hints: bool = True

    def in_effect(self, has_people: bool) -> "Uses":
        """With nobody to trust the player there is no trust, and so nothing to fade or break."""
        if self.trust and has_people:
            return self
        return self.model_copy(update=dict.fromkeys(("trust", "decay", "neglect", "crisis"), False))
