"""How an instruction ended, and why."""

from enum import StrEnum


class Outcome(StrEnum):
    FINISHED = "finished"
    DECLINED = "declined"
    FAILED = "failed"
    STEP_LIMIT = "step_limit"
    TIME_LIMIT = "time_limit"
    INTERRUPTED = "interrupted"


class Reason(StrEnum):
    NOT_FOUND = "not_found"
    AMBIGUOUS = "ambiguous"
    UNSUPPORTED = "unsupported"
    NO_EFFECT = "no_effect"
    OFF_TARGET = "off_target"


REFUSALS = (Reason.NOT_FOUND, Reason.AMBIGUOUS, Reason.UNSUPPORTED)
"""The reasons for `declined`. The others are for `failed`."""
