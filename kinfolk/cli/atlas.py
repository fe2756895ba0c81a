"""The `atlas` command."""

from pathlib import Path

from kinfolk.checks.loader import load_story
from kinfolk.cli.output_files import check_outputs, write_report
from kinfolk.errors import KinfolkError
from kinfolk.reports.atlas.sections import sections


def atlas(folder: Path, out: Path) -> int:
    if out.suffix.lower() not in (".html", ".htm"):
        raise KinfolkError(f"--out must name a .html file, and {out} is not one.")
    check_outputs(out)
    write_report(out, "atlas.html", sections(load_story(folder)))
    print(f"Wrote {out}.")
    return 0
