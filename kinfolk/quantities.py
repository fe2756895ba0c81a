"""The arithmetic that characters and citizens share: keeping within bounds, and fading."""


def clamp(value: float, low: float = -1.0, high: float = 1.0) -> float:
    return low if value <= low else high if value >= high else value


def faded(age: float, half_life: float) -> float:
    """From 1 when something is new, halving toward nothing."""
    return float(0.5 ** (age / half_life))
