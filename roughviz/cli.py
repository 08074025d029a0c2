"""The command line. Answers go to standard output, and remarks on the reading to standard error."""

from __future__ import annotations

import io
import json
import re
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import roughviz as rv
from roughviz.model.progress import watched_by
from roughviz.model.words import listing, quoted

if TYPE_CHECKING:
    from roughviz.io.draft import Draft

# Help must not wait for the package to load, so the choices are spelled out here, and the work imports what it needs.
CHOICES = {
    "consensus": ("median", "majority"),
    "similarity": ("hellinger", "earth-mover"),
    "preserve": ("relation", "positive-region", "discernibility", "assignment", "distribution", "max-distribution"),
    "search": ("backward", "forward", "core-first", "genetic", "blocks", "fuzzy-entropy"),
}
Command = Callable[..., None]
_TABLE_SUFFIXES = re.compile(r"\.(toml|csv|tsv|txt|data|xlsx?|ods|arff|tab|dat|isf|d)", re.IGNORECASE)
_LAYOUT = ("id", "attribute", "value", "pool", "counts", "rater_rows", "object_first", "multi", "decimal", "missing")
"""The reading options that also hold for a file of new objects."""


def _repeated(flag: str, metavar: str, help_: str) -> Callable[[Command], Command]:
    return click.option(flag, metavar=metavar, multiple=True, help=f"{help_} May be repeated.")


_READING = [
    click.option("--id", metavar="COL", help="The column that names the objects. Rows that share it are pooled."),
    click.option("--fill-down", is_flag=True, help="A blank id is the one above it."),
    click.option("--decision", metavar="COL", help="The decision column."),
    click.option(
        "--consensus", type=click.Choice(CHOICES["consensus"]), help="For a decision that the raters disagree on."
    ),
    _repeated("--ignore", "COL", "Leave out a column."),
    _repeated("--use", "COL", "Make a column an attribute, whatever was guessed."),
    _repeated("--pool", "NAME", "Pool the columns whose names start so."),
    _repeated("--counts", "NAME", 'The columns whose names start so count the raters of each value; "" for all.'),
    click.option("--attribute", metavar="COL", help="In a long table, the column that names the attributes."),
    click.option("--value", metavar="COL", help="In a long table, the column of values."),
    click.option("--rater-rows", is_flag=True, help="Each row is a rater. Headers repeat, or look like sweet_A."),
    click.option("--object-first", is_flag=True, help="With --rater-rows: headers look like A_sweet."),
    _repeated("--multi", "COL", "A column with several choices in a cell."),
    _repeated("--text", "COL", "Take a column's values just as they are written."),
    _repeated("--numbers", "COL", "A column of numbers with leading zeros."),
    click.option("--decimal", metavar="MARK", help='The decimal mark: "." or ",".'),
    _repeated("--missing", "MARK", 'A mark for a missing value; "" for empty cells only.'),
    click.option("--header/--no-header", default=None, help="Whether a row names the columns."),
    click.option("--header-line", type=click.IntRange(1), metavar="N", help="The line that names the columns."),
    _repeated("--set-aside", "LINES", "Lines that are no data, such as 7 or 7-11."),
    _repeated("--bring-back", "LINES", "Lines that are data, whatever was guessed."),
    _repeated("--leave-out", "COL=VALUE", "Leave out the rows that hold a value. With no COL, leave out an object."),
    click.option("--sheet", metavar="NAME", help="The workbook's sheet."),
    click.option("--encoding", metavar="NAME", help="The text's encoding."),
    click.option("--separator", metavar="MARK", help="comma, semicolon, tab, bar or space."),
    click.option("--similarity", type=click.Choice(CHOICES["similarity"]), help="How two cells are compared."),
    click.option("--bins", metavar="8,4,2", help="Equal-width scales for numbers. raw,4,2 keeps the raw values first."),
]
_ANALYSIS = [
    click.option("--save", metavar="FILE.toml", help="Save the system, with the settings of this analysis."),
    click.option(
        "--alpha", type=float, metavar="A", help="The threshold, in (0, 1]. Default: the system's own, else 0.5."
    ),
    click.option("--preserve", type=click.Choice(CHOICES["preserve"]), help="What a reduct must preserve."),
    click.option("--search", type=click.Choice(CHOICES["search"]), help="How to find a reduct. Default: backward."),
    click.option("--keep", type=float, metavar="SHARE", help="Keep only this share of the pairs apart."),
    click.option("--seed", type=click.IntRange(0), metavar="N", help="For the genetic search and the advice."),
    click.option("--all", "all_", is_flag=True, help="List all reducts."),
    click.option("--combinations", is_flag=True, help="List the optimal combinations of scales."),
    click.option("--alpha-map", is_flag=True, help="Give the answer for every α."),
    click.option("--recommend", is_flag=True, help="Advise on the similarity, α, attributes and scales."),
    click.option("--rules", is_flag=True, help="List the rules that LEM2 gives."),
    click.option("--predict", metavar="FILE", help="Let those rules decide on the new objects in a file."),
    click.option("--possible", is_flag=True, help="Use possible rules, not certain ones."),
    click.option("--cuts", is_flag=True, help="Let rules cut numbers anywhere (MLEM2)."),
    click.option("--json", "as_json", is_flag=True, help="Print one JSON object."),
]


def _with(options: Sequence[Callable[[Command], Command]]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(rv.__version__, prog_name="roughviz")
@click.pass_context
def commands(context: click.Context) -> None:
    """See how rough sets work. With no command, open the app."""
    if context.invoked_subcommand is None:
        context.invoke(app, source=None)
    elif context.invoked_subcommand != "app":
        context.with_resource(watched_by(_progress()))


@commands.command()
@click.argument("source", required=False)
@click.option("--port", type=click.IntRange(1, 65535), metavar="N", help="Default: 8501, or the next free one.")
@click.option("--host", default="127.0.0.1", metavar="ADDRESS", help="Serve a room from this address of the machine.")
@_repeated("--public-host", "NAME", "A name that visitors reach the app by, as behind a proxy.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@_with(_READING)
def app(
    source: str | None, port: int | None, host: str, public_host: Sequence[str], no_browser: bool, **reading: Any
) -> None:
    """Open the app. SOURCE is an example's name, or a file or folder to list beside the examples."""
    from roughviz.ui.server import serve

    shelf: dict[str, Draft] = {}
    if source and Path(source).is_dir():
        for path in sorted(Path(source).iterdir()):
            if _TABLE_SUFFIXES.fullmatch(path.suffix) and not path.name.startswith((".", "~$")):
                try:
                    shelf[path.name] = _checked_draft(path, reading)
                except rv.RoughvizError as error:
                    click.echo(f"Not listed, {path.name}: {error}", err=True)
        if not shelf:
            raise rv.RoughvizError(f"The folder {source} holds no table or system file that can be read.")
    elif source:
        shelf[Path(source).name] = _checked_draft(_source(source), reading)
    if shelf:
        click.echo(f"Listing {listing(shelf, 30)}.", err=True)
    serve(shelf, host, port, public_host or (), open_browser=not no_browser)


@commands.command()
@click.argument("source")
@_with(_READING + _ANALYSIS)
def analyze(source: str, **options: Any) -> None:
    """Find the optimal scale and a reduct. SOURCE is a file or an example's name."""
    _answer(_result(source, options), options)


@commands.command()
@click.argument("source")
@click.option("--output", required=True, metavar="FILE.html", help="Where to write the report.")
@_with(_READING + _ANALYSIS)
def report(source: str, output: str, **options: Any) -> None:
    """Write one HTML file that works offline and prints."""
    result = _result(source, options)
    html = rv.report(
        result,
        combinations=options["combinations"],
        with_alpha_map=options["alpha_map"],
        possible=options["possible"],
        cuts=options["cuts"],
    )
    rv.write_report(html, output)
    click.echo(f"Wrote {output}.", err=True)
    _answer(result, options)


def _source(source: str) -> Path | rv.System:
    if source in rv.EXAMPLES and not Path(source).is_file():
        return rv.example(source)
    if not Path(source).expanduser().exists():
        raise rv.RoughvizError(
            f"{quoted(source)} is neither a file nor an example. The examples: {listing(rv.EXAMPLES, 20)}."
        )
    return Path(source)


def _checked_draft(source: Path | rv.System, options: dict[str, Any]) -> Draft:
    from roughviz.io.load import draft_of

    draft = draft_of(source, **_reading_options(options))
    draft.system  # noqa: B018 (reading it is the check)
    return draft


def _reading_options(options: dict[str, Any]) -> dict[str, Any]:
    from roughviz.io.options import Options

    given = {
        name: options[name] for name in (*vars(Options()), "bins", "similarity") if options.get(name) not in (None, ())
    }
    leave_out: dict[str, list[str]] = {}
    for column, _, value in (wanted.rpartition("=") for wanted in given.pop("leave_out", ())):
        leave_out.setdefault(column, []).append(value)
    return given | {"leave_out": leave_out}


def _result(source: str, options: dict[str, Any]) -> rv.Result:
    from roughviz.model.system import check_share

    for name, flag in (("alpha", "α (--alpha)"), ("keep", "--keep")):
        if options[name] is not None:
            check_share(options[name], flag)
    system = rv.load(_source(source), **_reading_options(options))
    if (options["keep"] or system.keep) < 1 and (options["all_"] or options["alpha_map"]):
        raise rv.RoughvizError("All reducts and the α map are defined with no loss only, so they need --keep 1.")
    result = rv.analyze(system, *(options[name] for name in ("alpha", "preserve", "search", "keep", "seed")))
    if options["save"]:
        rv.save(result.with_settings, options["save"])
        click.echo(f"Saved {options['save']}.", err=True)
    return result


def _answer(result: rv.Result, options: dict[str, Any]) -> None:
    from roughviz.export.answers import Answers

    answers = Answers.of(result, options["all_"], options["combinations"], options["alpha_map"], options["recommend"])
    if options["rules"] or options["predict"]:
        rules = rv.lem2(result.system, result.alpha, options["possible"], options["cuts"])
        if options["rules"]:
            answers.add_rules(rules)
        if options["predict"]:
            layout = {name: value for name, value in _reading_options(options).items() if name in _LAYOUT}
            answers.add_predictions(rules.predict(Path(options["predict"]), **layout))
    click.echo(json.dumps(answers.values) if options["as_json"] else "\n".join(answers.lines))


def _progress() -> Callable[[object, float], None]:
    """A line on standard error every two seconds, so that quick work stays quiet."""
    last = time.monotonic()

    def show(doing: object, done: float) -> None:
        nonlocal last
        if time.monotonic() - last > 2:
            last = time.monotonic()
            click.echo(f"{doing}: {done:.0%}", err=True)

    return show


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Not every console can show α, and on Windows a pipe would not get UTF-8.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        commands(arguments, prog_name="roughviz")
    except rv.RoughvizError as error:
        click.echo(str(error), err=True)
        sys.exit(2)
