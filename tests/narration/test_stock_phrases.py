"""Events are put into words by the stock phrases."""

import pytest

from kinfolk import KinfolkError
from kinfolk.narration.narrator import narrate
from kinfolk.state.events import Told
from staging import endless


def test_a_missing_phrase_is_named_with_the_file_to_add_it_to():
    with pytest.raises(KinfolkError, match=r"'waved_off'.*mechanics/phrases\.yaml"):
        narrate(endless().session.view, (Told("waved_off", {}),), 0)
