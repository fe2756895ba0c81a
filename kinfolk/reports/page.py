"""Filling the HTML templates. Everything that goes into one is escaped."""

from functools import partial
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from kinfolk.reports import charts, experiment_text
from kinfolk.reports import what_if_text as text
from kinfolk.text.templates import capital, clean, in_money, listed


def render(template: str, data: dict[str, Any]) -> str:
    return clean(environment(data.get("currency", "")).get_template(template).render(data=data))


def environment(currency: str, *packages: str) -> Environment:
    """`packages` have further templates. One that sets `layout` frames the reports in its own."""
    pages = Environment(
        loader=ChoiceLoader([*map(PackageLoader, ("kinfolk.reports", *packages))]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.globals.update(
        layout="base.html", Frame=charts.Frame, spans=charts.spans, ring=charts.ring
    )
    wording = (text.figure, text.label, text.watched, text.fork_table, text.parting)
    tables = (experiment_text.scope, experiment_text.headline_table, experiment_text.outcome_table)
    pages.globals.update({function.__name__: function for function in (*wording, *tables)})
    pages.filters.update(
        money=partial(in_money, currency),
        capital=capital,
        listed=listed,
        brief=charts.brief,
    )
    return pages
