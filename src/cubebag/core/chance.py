"""Where randomness comes from."""

from random import Random

from cubebag.core.errors import BadSetup, quoted


def stream(purpose: str, seed: int | None) -> Random:
    """A generator for one purpose. Streams from one seed are unrelated: text seeds are hashed."""
    if seed is None:
        return Random()
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise BadSetup(f"A seed must be a whole number, not {quoted(seed)}.")
    return Random(f"{purpose}/{int(seed):x}")
