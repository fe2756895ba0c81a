"""The `experiment` command."""

import json
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from kinfolk.cli.chosen_model import aside, model_if_any
from kinfolk.cli.output_files import check_outputs, check_table, write_report, write_table
from kinfolk.errors import KinfolkError
from kinfolk.experiment.conditions import find_conditions
from kinfolk.experiment.model_labels import label_run
from kinfolk.experiment.model_voters import ModelVoters
from kinfolk.experiment.records import Data
from kinfolk.experiment.tables import csv_of
from kinfolk.experiment.trials import USUAL_RUNS, Trial, by_the_rules, results, trials_of
from kinfolk.llm.address import VoiceError
from kinfolk.llm.paced_model import PacedModel
from kinfolk.reports.experiment_text import passages
from kinfolk.terminal.progress_bar import RunningReport, with_a_bar
from kinfolk.terminal.report_screen import show_report
from kinfolk.terminal.streams import passing_notice


def experiment(options: Namespace, folder: Path) -> int:
    is_a_table = options.out and options.out.suffix.lower() == ".csv"
    _check(options, is_a_table)
    by_model = options.minds == "model"
    runs = (1 if by_model else USUAL_RUNS) if options.runs is None else options.runs
    with passing_notice("Reading the story..."):
        trials = trials_of(find_conditions(folder, options.condition), options.seed, runs)
    with ExitStack() as opened:
        model = model_if_any(options, opened) if by_model or options.label else None
        if model and by_model:
            records = _by_model(model, trials, options.chapters)
        else:
            records = list(with_a_bar(by_the_rules(trials, options.chapters), "Runs", len(trials)))
        data = results(trials, records)
        if model and options.label:
            _label(model, data)
    if is_a_table:
        if kept := write_table(options.out, csv_of(data, options.table or "figures")):
            aside(f"The earlier {options.out} may have been edited, so it is kept as {kept}.")
    elif options.out:
        write_report(options.out, "experiment.html", data)
    if options.out:
        aside(f"Wrote {options.out}.")
    if options.json:
        print(json.dumps(data))
    elif not options.out:
        show_report(passages(data))
    return 0


def _check(options: Namespace, is_a_table: bool) -> None:
    if options.no_model and (options.minds == "model" or options.label):
        raise KinfolkError("--minds model and --label need a model, so cannot go with --no-model.")
    if options.model and not (options.minds == "model" or options.label):
        raise KinfolkError("--model has nothing to do without --minds model or --label.")
    if options.chapters is not None and options.chapters < 1:
        raise KinfolkError("--chapters must be 1 or more.")
    if options.table and not is_a_table:
        raise KinfolkError("--table says what goes in a CSV file, so it needs --out FILE.csv.")
    if is_a_table:
        check_table(options.out)
    elif options.out and options.out.suffix.lower() not in (".html", ".htm", ".json"):
        raise KinfolkError(f"--out must name a .html, .csv or .json file, and not {options.out}.")
    else:
        check_outputs(options.out)


def _by_model(model: PacedModel, trials: list[Trial], chapters: int | None) -> list[Data]:
    records: list[Data] = []
    with RunningReport() as report:
        voters = ModelVoters(
            model, lambda news: report(f"run {len(records) + 1} of {len(trials)}, {news}")
        )
        for trial in trials:
            records.append(voters.play(trial, chapters))
    if voters.has_given_up:
        aside(f"{model.name} kept failing, so the rules made the rest of the choices.")
    return records


def _label(model: PacedModel, data: Data) -> None:
    """If it fails, the runs themselves are not lost."""
    try:
        with RunningReport() as report:
            for condition in data["conditions"].values():
                condition["labels"] = label_run(model, condition["runs"][0], data["people"], report)
    except (VoiceError, TimeoutError) as error:
        aside(f"The labels are not complete: {str(error) or 'the model was too slow.'}")
