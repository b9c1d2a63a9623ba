"""How a command starts up and how it fails: one or two lines on stderr, and never a traceback."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import typer

from narrator.cli.settings import Settings, SettingsError, load_settings
from narrator.content.documents import BadFile
from narrator.content.wording import printable
from narrator.journal.file import SaveError
from narrator.llm.model import Model
from narrator.table.reply import MESSAGES


def failure(message: str) -> typer.Exit:
    typer.echo(printable(message), err=True)
    return typer.Exit(1)


@contextmanager
def model_from(flags: Mapping[str, object]) -> Iterator[tuple[Settings, Model | None]]:
    model = None
    try:
        settings = load_settings(**flags)
        if for_model := settings.for_model():
            model = Model(for_model)
        yield settings, model
    except BadFile as bad:
        raise failure(
            MESSAGES("problems", first=bad.problems[0], more=len(bad.problems) - 1)
        ) from None
    except (SaveError, SettingsError) as error:
        raise failure(str(error)) from None
    except BrokenPipeError:
        raise  # Typer leaves quietly, as a reader such as `head` expects
    except OSError as error:
        raise failure(MESSAGES("cannot_print", cause=error.strerror)) from None
    finally:
        if model:
            model.close()
