"""The `simulate` command."""

import json
import sys
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from kinfolk.cli.chosen_model import aside, model_if_any
from kinfolk.cli.output_files import check_outputs, write_blueprint, write_report
from kinfolk.cli.saves_folder import usual_folder
from kinfolk.errors import KinfolkError
from kinfolk.llm.paced_model import PacedModel
from kinfolk.narration.passage import MARK, Passage
from kinfolk.reports.what_if_text import Data, passages
from kinfolk.simulate import interviews
from kinfolk.simulate.briefs import as_yaml, brief_file, load_brief, presets
from kinfolk.simulate.model_blueprint import blueprint_by_model
from kinfolk.simulate.model_minds import ModelMinds, topic_by_model
from kinfolk.simulate.model_wording import Wording
from kinfolk.simulate.past_runs import PastRuns
from kinfolk.simulate.runs import read_turning
from kinfolk.simulate.seeds import MOST_RUNS
from kinfolk.simulate.what_if import WhatIf
from kinfolk.terminal.progress_bar import with_a_bar
from kinfolk.terminal.reading_questions import settled
from kinfolk.terminal.report_screen import show_report
from kinfolk.text.templates import clean, one_line
from kinfolk.town.society import Society


def simulate(options: Namespace, home: Path | None) -> int:
    past = PastRuns(options.saves or usual_folder(home))
    if options.list:
        for name, preset in presets().items():
            print(f"{name:<20}{preset.title}")
        return 0
    if options.past:
        return _list_past(past)
    _check(options)
    with ExitStack() as opened:
        if options.open is None:
            (what_if, model), data = _from_a_brief(options, opened), None
        else:
            what_if, model, data = _reopened(options, past, opened)
        if options.blueprint and (
            kept := write_blueprint(options.blueprint, as_yaml(what_if.blueprint))
        ):
            aside(f"The earlier {options.blueprint} may have been edited, so it is kept as {kept}.")
        run = what_if.begin()
        if options.interview:
            interviews.called(run.main, options.interview)
        is_new = data is None
        data = data or _report(what_if, options, model)
        if options.out:
            write_report(options.out, "what_if.html", data)
            aside(f"Wrote {options.out}.")
        if options.json:
            print(json.dumps(data))
        elif not options.out:
            show_report(passages(data))
        if is_new and (options.saves or options.open is not None or sys.stdin.isatty()):
            _keep(past, what_if, data, options.open)
        if options.interview:
            _interview(what_if.society, options.interview, model)
    return 0


def _check(options: Namespace) -> None:
    if (options.brief is None) == (options.open is None):
        raise KinfolkError(
            "Give a brief or --open, and not both."
            if options.brief
            else "Name a brief or a preset to simulate. --list names the presets."
        )
    if options.runs is not None and not 1 <= options.runs <= MOST_RUNS:
        raise KinfolkError(f"--runs must be from 1 to {MOST_RUNS:,}.")
    if options.no_model and options.minds == "model":
        raise KinfolkError("--minds model needs a model, so it cannot go with --no-model.")
    if options.json and (options.interview or options.watch or options.ask):
        raise KinfolkError(
            "--json prints only the report, so it cannot go with --watch or --interview, or --ask."
        )
    if options.watch and not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise KinfolkError("--watch needs a terminal.")
    check_outputs(options.out, options.blueprint, options.brief and brief_file(options.brief))


def _list_past(past: PastRuns) -> int:
    for run in past.summaries():
        about = one_line(" | ".join((run["title"], *run["changes"])))
        print(f"{run['id']:>4}  {run['on']:<12}{run['verdict'] or 'none':<9}{about}")
    if not past.numbers():
        print(clean(f"There are no past runs in {past.folder}."))
    return 0


def _from_a_brief(options: Namespace, opened: ExitStack) -> tuple[WhatIf, PacedModel | None]:
    brief = load_brief(options.brief)
    runs = options.runs or (1 if options.minds == "model" else None)
    what_if = WhatIf(brief, seed=options.seed or 0, runs=runs)
    _add_turnings(what_if, options)
    is_needed = bool(options.model) or options.minds == "model"
    model = None
    if is_needed or what_if.blueprint.unread != brief.unread:
        model = model_if_any(
            options, opened, "" if is_needed else "the brief is read by rules alone"
        )
    if model:
        what_if.blueprint = blueprint_by_model(model, brief, what_if.rules, aside)
    is_in_doubt = Path(options.brief).is_file() and not brief.change
    is_attended = sys.stdin.isatty() and sys.stdout.isatty() and not options.json
    would_ask = is_in_doubt and is_attended and not (options.out and what_if.reading)
    if brief.proposed_change and (would_ask if options.ask is None else options.ask):
        what_if.blueprint = settled(what_if.blueprint)
    return what_if, model


def _reopened(
    options: Namespace, past: PastRuns, opened: ExitStack
) -> tuple[WhatIf, PacedModel | None, Data | None]:
    """With its report, unless something is asked for that would alter it."""
    run = past.open(options.open)
    what_if, is_by_model = run.what_if(), options.minds == "model"
    what_if.seed = run.seed if options.seed is None else options.seed
    what_if.runs = options.runs or run.runs
    _add_turnings(what_if, options)
    if options.ask:
        what_if.blueprint = settled(what_if.blueprint)
    model = model_if_any(options, opened) if options.model or is_by_model else None
    is_as_it_was = (what_if.seed, what_if.runs, what_if.blueprint) == (
        run.seed,
        run.runs,
        run.blueprint,
    )
    is_altered = options.fork or options.inject or options.watch or model or not is_as_it_was
    if run.report.get("picks") and not is_by_model and (is_altered or options.interview):
        aside("A model chose for that run's citizens. This time the rules choose.")
    return what_if, model, None if is_altered else run.report


def _add_turnings(what_if: WhatIf, options: Namespace) -> None:
    for turnings, texts in ((what_if.injections, options.inject), (what_if.forks, options.fork)):
        turnings.extend(read_turning(text, what_if.blueprint, what_if.rules) for text in texts)


def _report(what_if: WhatIf, options: Namespace, model: PacedModel | None) -> Data:
    minds = ModelMinds(model) if model and options.minds == "model" else None
    if options.watch:
        from kinfolk.terminal.live_run import watch

        watch(what_if.begin(), minds)
    data = what_if.report(minds, with_a_bar)
    if minds:
        aside(
            f"The model made {len(data['picks'])} "
            f"choices{', and then failed' * minds.has_given_up}; the rules made the rest."
        )
    if model:
        Wording(model, what_if.blueprint).word(data, with_a_bar)
    return data


def _keep(past: PastRuns, what_if: WhatIf, data: Data, parent: int | None) -> None:
    try:
        number = past.keep(what_if, data, parent=parent)
        aside(f"Kept as run {number}. 'simulate --open {number}' shows it again, or forks it.")
    except OSError as error:
        aside(f"The run could not be kept in {past.folder} ({error.strerror}).")


def _interview(society: Society, name: str, model: PacedModel | None) -> None:
    """The usual questions first, and then any that are typed or piped in."""
    citizen, is_typed = interviews.called(society, name), sys.stdin.isatty()
    wording = Wording(model, society.blueprint) if model else None

    def ask(question: str, echo: bool) -> None:
        topic = interviews.topic_of(question) or (topic_by_model(model, question) if model else "")
        answer = interviews.answer(society, citizen, topic)
        if wording and topic in interviews.OF_OPINION:
            worded = wording.in_character(citizen.name, answer, citizen.opinion)
            answer = worded + MARK if worded else answer
        show_report(
            [*[Passage("prose", f"> {question}")] * echo, Passage("speech", answer, citizen.name)]
        )

    show_report([Passage("heading", f"{citizen.name}, of '{citizen.segment}'")])
    for question in interviews.QUESTIONS:
        ask(question, echo=True)
    try:
        while question := input("Your question (or Enter to stop): " * is_typed).strip()[:2000]:
            ask(question, echo=not is_typed)
    except EOFError:
        print(end="\n" * is_typed)
