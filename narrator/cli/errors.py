"""How a command starts up and how it fails: one or two lines on stderr, and never a traceback."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

import typer

from narrator.cli.settings import Settings, load_settings
from narrator.content.documents import BadFile
from narrator.content.trouble import Trouble
from narrator.content.user_packs import BadPack
from narrator.content.wording import printable
from narrator.llm.model import Model
from narrator.session.reply import MESSAGES


def warn(*messages: str) -> None:
    for message in messages:
        typer.echo(printable(message), err=True)


def failure(message: str) -> typer.Exit:
    warn(message)
    return typer.Exit(1)


@contextmanager
def errors_reported() -> Iterator[None]:
    try:
        yield
    except BadFile as bad:
        first, *more = bad.problems
        told = MESSAGES("problems", first=first, more=len(more), in_a_pack=isinstance(bad, BadPack))
        raise failure(told) from None
    except Trouble as error:
        raise failure(str(error)) from None
    except BrokenPipeError:
        raise  # Typer leaves quietly, as a reader such as `head` expects
    except OSError as error:
        raise failure(MESSAGES("cannot_print", cause=error.strerror, path=error.filename)) from None


@contextmanager
def every_fault_listed() -> Iterator[None]:
    """Prints all of a bad file's problems on stdout, since stderr gets only the first."""
    try:
        yield
    except BadFile as bad:
        if bad.problems[1:]:
            print(printable(str(bad)), end="\n\n", flush=True)
        raise


@contextmanager
def verifying_on_failure(save: Path) -> Iterator[None]:
    """After an unexpected error, verifies the save, so as to name any step that was altered."""
    try:
        yield
    except (Trouble, OSError, EOFError, typer.Exit):
        raise
    except Exception:
        from narrator.diagnostics.verify import verify

        verify(save)
        raise


@contextmanager
def model_from(flags: Mapping[str, object]) -> Iterator[tuple[Settings, Model | None]]:
    with errors_reported():
        settings = load_settings(**flags)
        for_model = settings.for_model()
        with closing(Model(for_model)) if for_model else nullcontext() as model:
            yield settings, model
