"""The `serve` command."""

import secrets
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from platform import node

from kinfolk.cli.saves_folder import usual_folder
from kinfolk.story.story import Story
from kinfolk.story.story_files import bundled_folder
from kinfolk.terminal.streams import passing_notice
from kinfolk.web import server
from kinfolk.web.games import Games
from kinfolk.web.settings import Settings

_EVERY_ADDRESS = ("0.0.0.0", "::")


def serve(options: Namespace, story: Story, home: Path | None) -> int:
    address = options.listen or "127.0.0.1"
    settings = Settings(
        story,
        options.story or home or bundled_folder(),
        options.saves or usual_folder(home),
        options.no_model,
        options.model,
        options.host,
        options.minds == "model",
        secrets.token_urlsafe(24) if options.listen else "",
    )
    with server.bound(address, options.port) as listener:
        games = Games(settings)
        with passing_notice("Starting..."):
            games.warm_up()
        if options.new or options.seed is not None or options.load is not None:
            games.start(options.seed, load=options.load)
        name = (
            node() if address in _EVERY_ADDRESS else f"[{address}]" if ":" in address else address
        )
        link = f"http://{name}:{listener.getsockname()[1]}/"
        link += f"?token={settings.token}" * bool(settings.token)

        def ready() -> None:
            print(f"{story.world.title} is at {link} (Ctrl-C stops it).", flush=True)
            if settings.token:
                print(
                    "Whoever has that link can play, and delete saves. It is not encrypted.",
                    flush=True,
                )
            if not options.no_browser:
                threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

        with suppress(KeyboardInterrupt):
            server.run(games, listener, ready)
    return 0
