"""A quicker `dataclasses.replace`. The rules copy their frozen state several times an event."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:  # mypy checks the fields only of the real one
    from dataclasses import replace
else:

    def replace(old, /, **changes):
        """It runs no `__init__` or `__post_init__`, and leaves cached properties behind."""
        kind = type(old)
        fields, values = kind.__dataclass_fields__, old.__dict__
        if len(values) > len(fields):
            values = {name: values[name] for name in fields}
        new = object.__new__(kind)
        new.__dict__.update(values, **changes)
        return new
