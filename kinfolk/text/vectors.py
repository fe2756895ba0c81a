"""Word vectors, by which lines that mean much the same can be found. They load on first use.

They are WordLlama's. Its two files are read directly, since importing it changes the logging of the
whole program, and its loader may download.
"""

from collections.abc import Sequence
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from kinfolk.errors import KinfolkError

Vectors = NDArray[np.float32]
SIZE = 256
_loading = Lock()


@lru_cache(maxsize=1)
def _read() -> tuple[Tokenizer, Any]:
    """The table stays on disk, and its rows are read as they are needed."""
    spec = find_spec("wordllama")
    if spec is None or spec.origin is None:
        raise KinfolkError("Kinfolk needs 'wordllama'. The README has the command that sets it up.")
    home = Path(spec.origin).parent
    tokenizer = Tokenizer.from_file(str(home / "tokenizers" / "l2_supercat_tokenizer_config.json"))
    weights = safe_open(home / "weights" / "l2_supercat_256.safetensors", "numpy")
    return tokenizer, weights.get_slice("embedding.weight")  # type: ignore[no-untyped-call]


@lru_cache(maxsize=1 << 14)
def word_vector(word: str) -> Vectors:
    """A word that says little, such as "the", has a short one."""
    with _loading:
        tokenizer, table = _read()
    pieces = tokenizer.encode(word, add_special_tokens=False).ids
    return sum((table[at : at + 1][0] for at in pieces), np.zeros(SIZE, np.float32))


def unit(vectors: Vectors) -> Vectors:
    """Each of length 1, so that a product of two is how alike they are, from -1 to 1."""
    lengths = np.sqrt(np.vecdot(vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, 1e-9), dtype=np.float32)


def meaning(words: Sequence[str]) -> Vectors:
    """Of length 1. It is blind to the order of the words, and all but blind to "not"."""
    return unit(sum(map(word_vector, words), np.zeros(SIZE, np.float32)))
