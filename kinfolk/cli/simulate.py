"""The `simulate` command."""

import json
import os
import sys
from argparse import Namespace
from contextlib import ExitStack

from kinfolk.cli.output_files import check_outputs, write_blueprint, write_report
from kinfolk.errors import KinfolkError
from kinfolk.llm.address import VoiceError
from kinfolk.llm.model_selection import opened_model
from kinfolk.llm.paced_model import PacedModel
from kinfolk.narration.passage import Passage
from kinfolk.reports.what_if_text import Data, passages
from kinfolk.simulate import interviews
from kinfolk.simulate.briefs import as_yaml, brief_file, load_brief, presets, stock_town_rules
from kinfolk.simulate.findings import what_if
from kinfolk.simulate.model_blueprint import blueprint_by_model
from kinfolk.simulate.model_minds import ModelMinds, topic_by_model
from kinfolk.simulate.runs import Run, read_turning
from kinfolk.simulate.seeds import MOST_RUNS, run_seeds
from kinfolk.terminal.plain_screen import PlainScreen
from kinfolk.terminal.progress_bar import with_a_bar
from kinfolk.text.templates import clean, one_line
from kinfolk.town.blueprint import blueprint_of
from kinfolk.town.society import Society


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
            [read_turning(text, blueprint, rules) for text in texts]
            for texts in (options.inject, options.fork)
        )
        model = (
            _model(options, opened)
            if blueprint.unread != brief.unread or options.model or options.minds == "model"
            else None
        )
        if model:
            blueprint = blueprint_by_model(model, brief, rules, _aside)
        if options.blueprint and (kept := write_blueprint(options.blueprint, as_yaml(blueprint))):
            _aside(
                f"The earlier {options.blueprint} may have been edited, so it is kept as {kept}."
            )
        run = Run(Society(blueprint, rules, options.seed), injections, forks)
        if options.interview:
            interviews.called(run.main, options.interview)
        data = _report(run, options, model)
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
    if not 1 <= options.runs <= MOST_RUNS:
        raise KinfolkError(f"--runs must be from 1 to {MOST_RUNS:,}.")
    if options.no_model and options.minds == "model":
        raise KinfolkError("--minds model needs a model, so it cannot go with --no-model.")
    if options.json and (options.interview or options.watch):
        raise KinfolkError(
            "--json prints only the report, so it cannot go with --watch or --interview."
        )
    if options.watch and not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise KinfolkError("--watch needs a terminal.")
    check_outputs(options.out, options.blueprint, brief_file(options.brief))


def _aside(text: str) -> None:
    print(clean(text), file=sys.stderr, flush=True)


def _model(options: Namespace, opened: ExitStack) -> PacedModel | None:
    if options.no_model:
        return None
    try:
        return opened.enter_context(opened_model(options.host, options.model))
    except VoiceError as error:
        why = one_line(str(error)).rstrip(".")
        if options.model or options.minds == "model":
            raise KinfolkError(f"{why}.") from error
        _aside(f"{why}, so the brief is read by rules alone.")
        return None


def _report(run: Run, options: Namespace, model: PacedModel | None) -> Data:
    minds = ModelMinds(model) if model and options.minds == "model" else None
    if options.watch:
        from kinfolk.terminal.live_run import watch

        watch(run, minds)
    seeds = run_seeds(run, options.runs, minds, with_a_bar)
    if minds:
        _aside(
            f"The model made {len(run.main.record.picks)} "
            f"choices{', and then failed' * minds.has_given_up}; the rules made the rest."
        )
    return what_if(run, seeds)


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
        topic = interviews.topic_of(question) or (topic_by_model(model, question) if model else "")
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
