"""The effects of an absorbed column's levels."""

from functools import cached_property

import numpy as np
from msgspec import field
from numpy.typing import NDArray

from regsql.engines import Dialect
from regsql.models.record import Record, require_doubles


class FixedEffects(Record, frozen=True, dict=True):
    """Offsets to a predictor's output, by level. Their mean is 0, which is also an unseen level's offset."""

    input: str = field(name="input")
    levels: tuple[str, ...] = field(name="levels")
    packed_effects: bytes = field(name="effects")  # a little-endian double for each level

    def validate(self) -> None:
        require_doubles(self.packed_effects, len(self.levels), "effects")

    @cached_property
    def values(self) -> NDArray[np.float64]:
        return np.frombuffer(self.packed_effects, "<f8")

    def get_effect(self, level: str | None) -> float | None:
        return float(self.values[self.levels.index(level)]) if level in self.levels else None

    def build_sql(self, dialect: Dialect, text: str) -> str:
        """Return SQL that looks up the effect of the level `text`, or NULL for an unseen level."""
        return dialect.build_array_lookup(
            f"NULLIF({dialect.build_index_lookup(text, self.levels)}, 0)", [0.0, *self.values.tolist()]
        )
