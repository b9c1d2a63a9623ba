"""Verdicts against labels."""

from collections import Counter
from collections.abc import Sequence

from narrator.diagnostics.cases import WORDS, BonusCase, ProseCase


def report(
    kind: str, cases: Sequence[ProseCase | BonusCase], verdicts: Sequence[bool], model: str
) -> str:
    judged = list(zip(cases, verdicts, strict=True))
    counts = Counter((case.label, verdict) for case, verdict in judged)
    faults = [(case.fault, v) for case, v in judged if isinstance(case, ProseCase) and case.fault]
    totals = Counter(fault for fault, _ in faults)
    return WORDS(
        kind,
        model=model,
        cases=len(cases),
        should_be_yes=counts[True, True] + counts[True, False],
        should_be_no=counts[False, True] + counts[False, False],
        said_yes_rightly=counts[True, True],
        said_no_rightly=counts[False, False],
        by_fault={fault: (faults.count((fault, False)), n) for fault, n in totals.most_common()},
        share=share,
    )


def share(part: int, whole: int) -> str:
    return WORDS("share", part=part, whole=whole)
