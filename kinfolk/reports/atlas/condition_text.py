"""Conditions as a writer would type them."""

from kinfolk.plot.formulas import AllOf, AnyOf, Formula, Test
from kinfolk.story.schema.common import When


def conditions(when: When) -> str:
    texts = [condition.text for condition in when]
    return " and ".join(f"({t})" if " or " in t and len(texts) > 1 else t for t in texts)


def worded(tree: Formula) -> str:
    if isinstance(tree, AllOf | AnyOf):
        words = (worded(p) if isinstance(p, Test) else f"({worded(p)})" for p in tree.parts)
        return (" or " if isinstance(tree, AnyOf) else " and ").join(words)
    if not isinstance(tree, Test) or tree.wanted or " " not in tree.text:
        return str(tree)
    match tree.text.split():
        case [path, "==" | "!=" as sign, value]:
            return f"{path} {'!=' if sign == '==' else '=='} {value}"
    return f"not ({tree.text})"
