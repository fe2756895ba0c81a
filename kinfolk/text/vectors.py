"""Word vectors, by which lines that mean much the same can be found. They load on first use.

They are WordLlama's. Its two files are read directly, since importing it changes the logging of the
whole program, and its loader may download.
"""

from collections.abc import Sequence
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from kinfolk.errors import KinfolkError

Vectors = NDArray[np.float32]
SIZE = 256
_loading = Lock()


@lru_cache(maxsize=1)
def _read() -> tuple[Tokenizer, NDArray[np.float16]]:
    spec = find_spec("wordllama")
    if spec is None or spec.origin is None:
        raise KinfolkError("Kinfolk needs 'wordllama'. The README has the command that sets it up.")
    home = Path(spec.origin).parent
    tokenizer = Tokenizer.from_file(str(home / "tokenizers" / "l2_supercat_tokenizer_config.json"))
    return tokenizer, load_file(home / "weights" / "l2_supercat_256.safetensors")[
        "embedding.weight"
    ]


@lru_cache(maxsize=1 << 14)
def word_vector(word: str) -> Vectors:
    """A word that says little, such as "the", has a short one."""
    with _loading:
        tokenizer, table = _read()
    pieces = tokenizer.encode(word, add_special_tokens=False).ids
    return np.asarray(table[pieces].sum(axis=0, dtype=np.float32))


def unit(vectors: Vectors) -> Vectors:
    """Each of length 1, so that a product of two is how alike they are, from -1 to 1."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), dtype=np.float32)


def meaning(words: Sequence[str]) -> Vectors:
    """Of length 1. It is blind to the order of the words, and all but blind to "not"."""
    return unit(sum(map(word_vector, words), np.zeros(SIZE, np.float32)))
