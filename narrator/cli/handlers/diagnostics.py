"""The work of `doctor`, `eval` and `verify`."""

import json
import sys
from pathlib import Path

from narrator.cli.errors import errors_reported, failure, model_from
from narrator.cli.handlers.play import find_save
from narrator.cli.progress import report_loading
from narrator.cli.settings import config_file
from narrator.content.wording import Wording, printable
from narrator.diagnostics import cases, scores
from narrator.diagnostics import verify as verifying
from narrator.diagnostics.cases import WORDS, CannotScore
from narrator.diagnostics.doctor import examine
from narrator.journal.folder import saves_folder


def doctor(**flags: str | None) -> None:
    with model_from(flags) as (settings, model):
        shown = Wording("messages/doctor")(
            "settings",
            file=config_file(),
            has_file=config_file().is_file(),
            saves=saves_folder(),
            style=settings.style(),
            voice=settings.voice,
            model=model and model.settings,
        )
        print(printable(shown), end="\n\n" if model else "\n", flush=True)
        if model is None:
            return
        model.on_loading = report_loading(sys.stdout)
        for finding in examine(model, settings.style().voice_for()):
            if finding.fatal:
                raise failure(finding.text)
            print(printable(finding.text), flush=True)


def evaluate(kind: str, path: Path, as_json: bool, **flags: str | None) -> None:
    if kind == "sentences":
        from narrator.cli.handlers import sentences  # the others need no game

        sentences.evaluate(path, as_json, flags)
        return
    with model_from(flags) as (_, model):
        if model:
            model.on_loading = report_loading(sys.stderr)
        read: list[cases.ProseCase | cases.BonusCase]
        if kind == "prose":
            passages = cases.read_cases(path, cases.ProseCase)
            read, verdicts = [*passages], cases.prose_verdicts(passages, model)
        elif model:
            contests = cases.read_cases(path, cases.BonusCase)
            read, verdicts = [*contests], cases.bonus_verdicts(contests, model)
        else:
            raise CannotScore(WORDS("needs_a_model"))
        if as_json:
            for number, (case, verdict) in enumerate(zip(read, verdicts, strict=True), 1):
                name = number if case.id == "" else case.id
                print(json.dumps({"id": name, "verdict": verdict}), flush=True)
        elif unlabelled := [case for case in read if case.label is None]:
            raise CannotScore(WORDS("no_labels", id=unlabelled[0].id))
        else:
            name = model.settings.name if model else ""
            print(printable(scores.report(kind, read, list(verdicts), name)))


def verify(name: str) -> None:
    with errors_reported():
        path = find_save(name)
        print(printable(verifying.WORDS("verified", path=path, found=verifying.verify(path))))
