"""Binds a dataset to its source table, and validates that a version can score it."""

from dataclasses import dataclass, replace

from regsql.catalog.datasets import Dataset
from regsql.catalog.versions import ModelVersion, Version
from regsql.engines import Engine
from regsql.materialize.changes import TrackedColumns
from regsql.materialize.prediction_query import (
    PredictionQuery,
    build_apply_query,
    build_external_query,
    build_training_dataset,
    build_training_query,
    get_tracked_columns,
)
from regsql.scoring.input_profile import InputProfile
from regsql.scoring.out_of_distribution import build_far_out_of_range_sql
from regsql.scoring.scorer import SqlScorer
from regsql.source.class_labels import find_unknown_label
from regsql.source.numeric_text import find_unparsable_values, require_parsable_inputs
from regsql.source.table import Source, open_source, open_training_source


@dataclass(frozen=True)
class BoundDataset:
    """A dataset, its source, and the version that scores it."""

    dataset: Dataset
    source: Source
    version: Version

    @property
    def tracked_columns(self) -> TrackedColumns:
        return get_tracked_columns(self.source, self.version, self.dataset)

    def build_prediction_query(
        self, training_dataset: Dataset | None, *, profile: InputProfile | None = None, subset: Source | None = None
    ) -> PredictionQuery:
        """`training_dataset` is the version's stored training set, if any. `subset` restricts the source's rows."""
        source = subset or self.source
        if self.dataset.role == "evaluate":
            return build_external_query(source, self.version, self.dataset)
        if self.dataset.role == "fit":
            return build_training_query(source, self.version, self.dataset, training_dataset, profile)
        return build_apply_query(source, self.version, self.dataset, training_dataset)

    def filter_far_out_of_range(self) -> Source:
        """Returns the rows in which any input is outside its `extended_range`."""
        source, model = self.source, SqlScorer(self.source.engine, self.version).model
        ranged_inputs = [name for name in model.used_inputs if model.inputs[name].training_range]
        read = model.create_reader(source.dialect, lambda name: source.read_as(name, model.inputs[name].feature_type))
        return source.filter_rows(
            source.dialect.build_disjunction(
                [build_far_out_of_range_sql(model, source.dialect, read, name) for name in ranged_inputs]
            )
        )

    def with_unparsable_values(self) -> BoundDataset:
        """Returns a copy that records the unparsable text in numeric inputs, which is treated as missing."""
        if not isinstance(self.version, ModelVersion):
            return self
        unparsable_values = find_unparsable_values(
            self.source, SqlScorer(self.source.engine, self.version).numeric_inputs
        )
        return replace(
            self, dataset=replace(self.dataset, strays=tuple(unparsable_values.items()))
        ).with_unknown_class_label()

    def with_unknown_class_label(self) -> BoundDataset:
        target = self.dataset.actual or ""
        if unknown_label := find_unknown_label(self.source, target, self.dataset.outcomes):
            return replace(self, dataset=replace(self.dataset, strays=(*self.dataset.strays, (target, unknown_label))))
        return self

    def reject_unparsable_values(self) -> None:
        if isinstance(self.version, ModelVersion):
            require_parsable_inputs(self.source, SqlScorer(self.source.engine, self.version).numeric_inputs)


def bind_training_dataset(
    engine: Engine, version: Version, store: str | None = None, source: Source | None = None
) -> BoundDataset:
    """Binds the training table of `version`. `source` is reused if the run has already opened it."""
    fitted = version.require_artifact()
    if source is None:
        source = open_training_source(engine, fitted.table, fitted.options)
        source.require_rows()
    SqlScorer(engine, version).check_columns(source)
    SqlScorer(engine, version, holdout=True).check_columns(source)
    return BoundDataset(build_training_dataset(source, version, store), source, version)


def bind_dataset(engine: Engine, version: Version, dataset: Dataset) -> BoundDataset:
    """Binds a `dataset` of `predict` or `evaluate` to `version`."""
    where = dataset.selection.where
    if not isinstance(version, ModelVersion):
        source = open_source(engine, dataset.table, where)
        source.require_rows()
        return BoundDataset(dataset, source, version)
    options, is_training_table = version.options, dataset.table == version.training_table
    source = open_source(engine, dataset.table, where, options, with_split=is_training_table)
    SqlScorer(engine, version).check_columns(source)
    # No row needs to match --where, as in an empty queue, but an entirely empty table indicates data loss.
    (open_source(engine, dataset.table) if where else source).require_rows()
    selection = replace(dataset.selection, key=options.key) if is_training_table else dataset.selection
    dataset = replace(dataset, selection=selection, actual=options.target, outcomes=options.outcomes)
    return BoundDataset(dataset, source, version)
