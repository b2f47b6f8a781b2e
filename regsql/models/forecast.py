"""A forecast's document. It has the definition only: the parameters are estimated again at every origin."""

from dataclasses import dataclass, replace

from regsql.engines import Table
from regsql.options import ForecastOptions

FORECAST = "forecast"  # the algorithm name, the dataset role, and the key of the document


@dataclass(frozen=True)
class ForecastArtifact:
    options: ForecastOptions  # resolved, and without `into` and `quantile`
    table: Table
    week_offset_days: int
    track_set_id: int  # the set of issued forecasts, which versions with the same series share

    def has_same_series(self, other: ForecastArtifact) -> bool:
        """Returns whether both define the same actual values, so that their issued forecasts are comparable."""
        method = {
            name: getattr(other.options, name) for name in ("table", "horizon", "features", "holidays", "level", "fill")
        }
        return replace(self, options=replace(self.options, **method), track_set_id=other.track_set_id) == other
