"""The auditions for checking and telling. Their cases are in prompts/auditions.yaml."""

from functools import partial

from narrator.content.wording import prompts_yaml
from narrator.llm.auditions import Audition
from narrator.llm.job import Ask, Work
from narrator.llm.requests import ModelFailed
from narrator.narration.cases import case_request
from narrator.narration.read_back import Fault, read_back


def _reads_rightly(case: dict[str, str], ask: Ask) -> bool:
    """A fault must be found as the right kind, or a model that faults everything would pass."""
    asked = case_request(case["kind"], case["facts"])
    faults, _ = read_back(asked.game, asked.beat, (), case["prose"], ask)
    if Fault("unread") in faults:
        raise ModelFailed("unfit")
    kinds = case.get("fault", "").split()
    return any(fault.kind in kinds for fault in faults) if kinds else not faults


def _tells_truly(case: dict[str, str], ask: Ask) -> bool:
    return bool(case_request(case["kind"], case["facts"])(ask).text)


def _checking() -> list[Work[bool]]:
    return [partial(_reads_rightly, case) for case in prompts_yaml("auditions")["checking"]]


def _telling() -> list[Work[bool]]:
    return [partial(_tells_truly, case) for case in prompts_yaml("auditions")["telling"]]


PROSE = (Audition("checking", _checking, 1), Audition("telling", _telling, 1, needs="checking"))
