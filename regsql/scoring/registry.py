"""Selects a scorer. To add one, implement the interface in a new module and list it in SCORERS."""

from regsql.scoring.base import Scorer
from regsql.scoring.scorer import SqlScorer
from regsql.source.table import Source

# In order of preference. The last scorer supports every model and source.
SCORERS: tuple[type[Scorer], ...] = (SqlScorer,)


def select_scorer(default: Scorer, source: Source) -> Scorer:
    """Returns the first scorer that supports `source`, for the same model as `default`."""
    candidates = (scorer_type(default.engine, default.version, holdout=default.holdout) for scorer_type in SCORERS)
    return next(scorer for scorer in candidates if scorer.supports_source(source))
