import pytest

from kinfolk.llm.address import VoiceError, address_of


@pytest.mark.parametrize(
    ("given", "url"),
    [
        ("box", "http://box:11434"),
        ("http://box", "http://box:80"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        ("11601", "http://127.0.0.1:11601"),
        (":11601", "http://127.0.0.1:11601"),
        ("::1", "http://[::1]:11434"),
        ("[::]", "http://[::1]:11434"),
        ("[::]:9", "http://[::1]:9"),
        ('"box:9"', "http://box:9"),
        (" 'http://box:9' ", "http://box:9"),
        ("ann:p@ss:w@box:9", "http://box:9"),
        ("HTTP://box:8080/v1", "http://box:8080/v1"),
        ("[::1]:9", "http://[::1]:9"),
        ("https://box/ollama/", "https://box:443/ollama"),
    ],
)
def test_ollama_host_is_honoured(monkeypatch, given, url):
    monkeypatch.setenv("OLLAMA_HOST", given)
    assert address_of(None).url == url


@pytest.mark.parametrize("given", ["box:port", "ftp://box", "http://[broken"])
def test_a_malformed_host_is_named(given):
    with pytest.raises(VoiceError, match="not an address"):
        address_of(given)


def test_a_login_is_kept_and_never_shown():
    address = address_of("https://ann:se%40cret@box")
    assert address.login == ("ann", "se@cret")
    assert "cret" not in repr(address)
    with pytest.raises(VoiceError, match="'box:port' is not"):
        address_of("ann:secret@box:port")
