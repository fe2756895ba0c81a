import pytest

from harbour import harbour


@pytest.fixture(scope="session")
def opening(tmp_path_factory):
    return harbour(tmp_path_factory.mktemp("harbour"))


@pytest.fixture
def game(opening):
    return opening.fork()
