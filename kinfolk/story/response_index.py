"""A story's responses, sorted by the verbs that they may fit."""

from zlib import crc32

from kinfolk.story.schema.verbs import ANY_VERB, Response
from kinfolk.story.schema.world import World


def is_for_any_verb(world: World, response: Response) -> bool:
    return ANY_VERB in response.verb and ANY_VERB not in world.verbs


def by_verb(world: World) -> dict[str, list[tuple[str, Response]]]:
    """In the order written, with those for any verb among each verb's own."""
    keyed = [(_key(response), response) for response in world.responses]
    verbs = dict.fromkeys(verb for response in world.responses for verb in response.verb)
    return {
        verb: [(key, r) for key, r in keyed if verb in r.verb or is_for_any_verb(world, r)]
        for verb in verbs
    }


def _key(response: Response) -> str:
    """It stays the same when others are added to the story, since saves hold it."""
    conditions = ["".join(condition.text.lower().split()) for condition in response.when]
    about = repr((response.verb, response.noun, response.second, conditions))
    if response.room or response.after:
        about += repr((sorted(response.room), response.after))
    if response.but:
        about += repr(sorted(response.but))
    return str(crc32(about.encode()))
