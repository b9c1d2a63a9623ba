"""What the commands that write files share: a progress bar, and asking before replacing."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic
from typing import TextIO

import typer

from narrator.cli.errors import failure, model_from
from narrator.content.wording import Wording, printable
from narrator.llm.requests import LOAD_SECONDS
from narrator.publishing.files import WORDS
from narrator.publishing.writer import Progress, Writer

_BETWEEN_REPORTS = 10  # seconds


@contextmanager
def writer_from(flags: Mapping[str, object]) -> Iterator[Writer]:
    with model_from(flags) as (settings, model), ExitStack() as stack:
        writer = Writer(model, settings.style())
        if model:
            model.on_loading = report_loading(sys.stderr)
            writer.progress = stack.enter_context(progress_bar(WORDS("writing")))
        try:
            yield writer
        except KeyboardInterrupt:
            raise failure(WORDS("interrupted", kept=bool(writer.ledger))) from None


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """On a terminal's stderr, from the first report until the last."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        label,
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    bar = progress.Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    )
    task = bar.add_task(label)

    def report(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        (bar.start if done < total else bar.stop)()

    try:
        yield report
    finally:
        bar.stop()


def report_loading(stream: TextIO) -> Callable[[float], None]:
    """Prints a line every few seconds while a model is waited for."""
    due = 0.0

    def report(seconds: float) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + _BETWEEN_REPORTS
            text = Wording("messages/doctor")("loading", seconds=round(seconds), most=LOAD_SECONDS)
            print(text, file=stream, flush=True)

    return report


def may_replace(force: bool) -> Callable[[Sequence[Path]], bool]:
    def ask(paths: Sequence[Path]) -> bool:
        at_keyboard = sys.stdin.isatty() and sys.stderr.isatty()
        question = printable(WORDS("ask_to_replace", paths=paths))
        return force or (at_keyboard and typer.confirm(question, err=True))

    return ask
