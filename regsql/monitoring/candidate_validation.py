"""Validates a refitted version against the current version, on rows that neither was trained on."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from regsql.catalog.datasets import Dataset
from regsql.catalog.versions import Version
from regsql.engines import Query
from regsql.formatting import format_number
from regsql.models.family import DEGRADATION_RATIO, Family
from regsql.models.formula import MIN_SQUARE_OPERAND, SqlExpression
from regsql.models.inputs import FeatureType
from regsql.models.split import TRAIN
from regsql.scoring.scorer import SqlScorer
from regsql.source.aggregates import compute_aggregates
from regsql.source.split_membership import build_split_code_sql
from regsql.source.table import Source

_MIN_COMPARISON_ROWS = 5
# A loss increase above _STANDARD_ERRORS is significant; _SIGNIFICANTLY_WORSE_RATIO then replaces DEGRADATION_RATIO.
_STANDARD_ERRORS = 2
_SIGNIFICANTLY_WORSE_RATIO = 1.1


@dataclass(frozen=True)
class LossSummary:
    """The mean loss of a family over `n` rows, and its variance."""

    family: Family
    n: int
    mean: float
    variance_of_mean: float

    @property
    def error(self) -> float:
        return self.family.compute_error(self.mean) if self.mean > 2 * MIN_SQUARE_OPERAND**2 else 0

    def is_clearly_worse(self, other: LossSummary, rounding: float) -> bool:
        standard_error = math.sqrt(self.variance_of_mean + other.variance_of_mean)
        significant = self.mean - other.mean > _STANDARD_ERRORS * standard_error
        ratio = _SIGNIFICANTLY_WORSE_RATIO if significant else DEGRADATION_RATIO
        return self.family.is_error_worse(self.error, other.error, ratio=ratio, tolerance=rounding)


class CandidateValidator:
    """Compares a candidate with the current version. For a time series, it compares their holdout models."""

    def __init__(self, source: Source, current_version: Version, stored: Dataset) -> None:
        self._engine, self._source, self._stored = source.engine, source, stored
        self._version, self._holdout_scorer = current_version, SqlScorer(source.engine, current_version, holdout=True)
        self._actual = source.read_as(self._holdout_scorer.options.target, FeatureType.NUMBER)
        self._family, self._rounding = (
            self._holdout_scorer.model.target.family,
            self._holdout_scorer.model.error_tolerance,
        )

    def validate_candidate(self, candidate: Version) -> tuple[str, str]:
        """Returns the outcome for `candidate` (accepted, rejected or ungated), and the reason."""
        scorer = SqlScorer(self._engine, candidate, holdout=True)
        is_test = self._source.build_is_test_sql(scorer.artifact.split)
        found = self._compare_scorers({"old": self._holdout_scorer, "new": scorer}, is_test)
        old, new = found["old"], found["new"]
        if old.n < _MIN_COMPARISON_ROWS:
            return "ungated", f"Only {old.n} rows were unseen by both versions, too few to compare them on."
        reason = (
            f"{self._family.error_name} {format_number(new.error, 4)} against version {self._version.number}'s "
            f"{format_number(old.error, 4)}, on {old.n:,} rows that neither has trained on."
        )
        return "rejected" if new.is_clearly_worse(old, self._rounding) else "accepted", reason

    def _compare_scorers(self, scorers: Mapping[str, SqlScorer], condition: str) -> dict[str, LossSummary]:
        """Returns the loss of each of `scorers` on out-of-sample rows that meet `condition`.

        Uses one scan, or one per scorer if the SQL exceeds 99% of `max_query_chars`.
        """
        query = self._build_unseen_rows_query(condition)
        losses = dict(zip(scorers, self._add_loss_columns(query, list(scorers.values())), strict=True))
        if len(scorers) > 1 and len(query.source) > 0.99 * query.dialect.max_query_chars:
            return {name: self._compare_scorers({name: scorer}, condition)[name] for name, scorer in scorers.items()}
        return self._aggregate_losses(query, losses)

    def _build_unseen_rows_query(self, condition: str) -> Query:
        """Returns the labelled rows that meet `condition` and that the current version was not trained on."""
        query = self._source.build_query()
        split = build_split_code_sql(self._source, query, self._version, self._stored)
        query.add_filter(f"{query.dialect.is_finite(self._actual)} AND {split} <> {TRAIN} AND {condition}")
        return query

    def _add_loss_columns(self, query: Query, scorers: Sequence[SqlScorer]) -> list[str]:
        """Returns a column for each scorer, which holds a row's loss."""
        actual = SqlExpression(self._actual, query.dialect)
        predictions = [
            SqlExpression(scorer.build_prediction_sql(self._source, query), query.dialect) for scorer in scorers
        ]
        return query.add_columns([self._family.loss(actual, predicted).text for predicted in predictions])

    def _aggregate_losses(self, query: Query, losses: Mapping[str, str]) -> dict[str, LossSummary]:
        if self._holdout_scorer.model.is_grouped:
            self._engine.disable_nested_loops()
        functions = ("COUNT", "AVG", "VAR_POP")
        aggregates = {(name, function): f"{function}({sql})" for name, sql in losses.items() for function in functions}
        found = compute_aggregates(self._engine, query, aggregates)
        measured = {}
        for name in losses:
            n, mean, variance = (found[name, function] or 0 for function in functions)
            measured[name] = LossSummary(self._family, n, mean, variance / max(n, 1))
        return measured
