"""The `simulate` command."""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import ExitStack, closing

from kinfolk.cli.output_files import check_outputs, write_blueprint, write_report
from kinfolk.errors import KinfolkError
from kinfolk.llm.address import VoiceError
from kinfolk.llm.paced_model import PacedModel
from kinfolk.narration.passage import Passage
from kinfolk.reports.trends import Data, figures
from kinfolk.reports.what_if import what_if
from kinfolk.reports.what_if_text import passages
from kinfolk.simulate import interviews
from kinfolk.simulate.briefs import as_yaml, brief_file, load_brief, presets, stock_town_rules
from kinfolk.story.schema.town import Brief, Shift, TownRules
from kinfolk.terminal.meanwhile import meanwhile
from kinfolk.terminal.plain_screen import PlainScreen
from kinfolk.text.templates import clean, listed
from kinfolk.town.blueprint import blueprint_of, read_change
from kinfolk.town.days import Chooser, Run, Turning, unchanged
from kinfolk.town.society import Society

_MOST_RUNS = 1000


def simulate(options: Namespace) -> int:
    if options.list:
        for name, preset in presets().items():
            print(f"{name:<20}{preset.title}")
        return 0
    _check(options)
    brief, rules = load_brief(options.brief), stock_town_rules()
    with ExitStack() as opened:
        blueprint = blueprint_of(brief, rules)
        injections, forks = (
            [turning(text, blueprint, rules) for text in texts]
            for texts in (options.inject, options.fork)
        )
        model = (
            _model(options, opened)
            if blueprint.unread != brief.unread or options.model or options.minds == "model"
            else None
        )
        blueprint = _drafted(model, brief, rules) or blueprint
        if options.blueprint and (kept := write_blueprint(options.blueprint, as_yaml(blueprint))):
            _aside(
                f"The earlier {options.blueprint} may have been edited, so it is kept as {kept}."
            )
        run = Run(Society(blueprint, rules, options.seed), injections, forks)
        if options.interview:
            interviews.called(run.main, options.interview)
        data = what_if(run, _run_all(run, options, model if options.minds == "model" else None))
        if options.out:
            write_report(options.out, "what_if.html", data)
            _aside(f"Wrote {options.out}.")
        if options.json:
            print(json.dumps(data))
        elif not options.out:
            _show(list(passages(data)))
        if options.interview:
            _interview(run.main, options.interview, model)
    return 0


def _check(options: Namespace) -> None:
    if options.brief is None:
        raise KinfolkError("Name a brief or a preset to simulate. --list names the presets.")
    if not 1 <= options.runs <= _MOST_RUNS:
        raise KinfolkError(f"--runs must be from 1 to {_MOST_RUNS:,}.")
    if options.no_model and options.minds == "model":
        raise KinfolkError("--minds model needs a model, so it cannot go with --no-model.")
    if options.json and (options.interview or options.watch):
        raise KinfolkError(
            "--json prints only the report, so it cannot go with --watch or --interview."
        )
    if options.watch and not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise KinfolkError("--watch needs a terminal.")
    check_outputs(options.out, options.blueprint, brief_file(options.brief))


def turning(text: str, blueprint: Brief, rules: TownRules) -> Turning:
    found = re.fullmatch(r"\s*(\d{1,9})\s*:\s*(\S.*)", text, re.DOTALL)
    if not found:
        raise KinfolkError(f"'{text}' should be DAY:CHANGE, as in 30:price-down.")
    day, words = int(found[1]), clean(found[2]).strip()
    if not 1 <= day <= blueprint.duration_days:
        raise KinfolkError(f"'{text}': the day must be from 1 to {blueprint.duration_days}.")
    shift, unread = read_change(words, rules, bool(blueprint.market))
    if shift == Shift() or unread:
        ready = listed(list(rules.ready_changes), "or")
        raise KinfolkError(
            f"'{(unread or [words])[0]}' could not be read as a change. Reword it, or use {ready}."
        )
    return Turning(day, words, shift)


def _aside(text: str) -> None:
    print(clean(text), file=sys.stderr, flush=True)


def _model(options: Namespace, opened: ExitStack) -> PacedModel | None:
    if options.no_model:
        return None
    from kinfolk.voice.speaker import Voice

    voice = opened.enter_context(closing(Voice(options.model, options.host)))
    notices = voice.take_notices(60)
    if voice.model is None:
        why = (
            re.split(r"\. For live|$", notices[0].removeprefix("Using the written dialogue: "))[0]
            if notices
            else "No model"
        )
        if options.model or options.minds == "model":
            raise KinfolkError(f"{why.rstrip('.')}.")
        _aside(f"{why.rstrip('.')}, so the brief is read by rules alone.")
    return voice.model


def _drafted(model: PacedModel | None, brief: Brief, rules: TownRules) -> Brief | None:
    if model is None or brief.citizens:
        return None
    from kinfolk.simulate.model_blueprint import Drafter

    _aside(f"{model.name} is reading the brief.")
    try:
        return Drafter(model, brief, rules, _aside).blueprint()
    except (VoiceError, TimeoutError) as error:
        _aside(
            f"The model failed ({str(error) or 'it was too slow'}), so the brief is read by "
            "rules alone."
        )
        return None


def _one_seed(run: Run, seed: int, days: int, chooser: Chooser | None = None) -> Data:
    blueprint = run.main.blueprint.model_copy(update={"duration_days": days})
    other = Run(Society(blueprint, run.main.rules, seed), run.injections, run.forks)
    for _ in other.days(chooser):
        pass
    return figures(other) | _control(run, seed, days)


def _control(run: Run, seed: int, days: int) -> Data:
    """How the same seed would have gone with no change, by the rules."""
    blueprint = unchanged(run.main.blueprint).model_copy(update={"duration_days": days})
    other = Run(Society(blueprint, run.main.rules, seed))
    for _ in other.days():
        pass
    return {"unchanged": figures(other)}


def _run_all(run: Run, options: Namespace, model: PacedModel | None) -> list[Data]:
    """The first seed is run here, for its story. The others give only figures, on every core."""
    minds = None
    if model:
        from kinfolk.simulate.townsfolk import ModelMinds

        minds = ModelMinds(model)

    def control() -> Data:
        days = len(run.main.record.actions) or run.main.blueprint.duration_days
        return _control(run, options.seed, days)

    # A run that is watched may be stopped early, so its control has to wait for it.
    controlled = control if options.watch else meanwhile(control)
    if options.watch:
        from kinfolk.terminal.live_run import watch

        watch(run, minds, lambda text: turning(text, run.main.blueprint, run.main.rules))
    else:
        _with_a_bar("Days", run.days(minds), run.main.blueprint.duration_days)
    seeds, days = range(options.seed + 1, options.seed + options.runs), len(run.main.record.actions)
    first, others = figures(run) | controlled(), list[Data]()
    if minds:
        others = [_one_seed(run, seed, days, minds) for seed in seeds]
        _aside(
            f"The model made {len(run.main.record.picks)} "
            f"choices{', and then failed' * minds.has_given_up}; the rules made the rest."
        )
    elif seeds:
        plan = Run(Society(run.main.blueprint, run.main.rules, 0), run.injections, run.forks)
        with ProcessPoolExecutor(min(len(seeds), os.cpu_count() or 1)) as pool:
            futures = [pool.submit(_one_seed, plan, seed, days) for seed in seeds]
            _with_a_bar("Seeds", as_completed(futures), len(futures))
            others = [future.result() for future in futures]
    return [first, *others]


def _with_a_bar(label: str, steps: Iterator[object], total: int) -> None:
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track

        steps = iter(track(steps, label, total, console=Console(stderr=True), transient=True))
    for _ in steps:
        pass


def _show(report: list[Passage]) -> None:
    if sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from kinfolk.terminal.colour_screen import ColourScreen

        show = ColourScreen().show
    else:
        show = PlainScreen().show
    for passage in report:
        show(passage)


def _interview(society: Society, name: str, model: PacedModel | None) -> None:
    """The usual questions first, and then any that are typed or piped in."""
    citizen, is_typed = interviews.called(society, name), sys.stdin.isatty()

    def ask(question: str, echo: bool) -> None:
        topic = interviews.topic_of(question)
        if model and not topic:
            from kinfolk.simulate.townsfolk import topic_of

            topic = topic_of(model, question)
        reply = Passage("speech", interviews.answer(society, citizen, topic), citizen.name)
        _show([*[Passage("prose", f"> {question}")] * echo, reply])

    _show([Passage("heading", f"{citizen.name}, of '{citizen.segment}'")])
    for question in interviews.QUESTIONS:
        ask(question, echo=True)
    try:
        while question := input("Your question (or Enter to stop): " * is_typed).strip()[:2000]:
            ask(question, echo=not is_typed)
    except EOFError:
        print(end="\n" * is_typed)
