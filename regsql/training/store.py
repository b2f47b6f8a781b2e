"""Storage of a model version, with its document, coefficients, features, candidates and warnings."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import sqlalchemy as sa

from regsql.catalog import tables
from regsql.catalog.activation import record_warnings
from regsql.catalog.records import get_next_version
from regsql.catalog.run import Run, RunStats, get_utc_now
from regsql.catalog.versions import EXTERNAL, ExternalVersion, Version, create_version
from regsql.engines import Table
from regsql.errors import ModelWarning
from regsql.models.artifact import ModelArtifact
from regsql.models.distribution import write_distributions
from regsql.models.document import write_document, write_options
from regsql.models.model import Model
from regsql.scoring.scorer import get_holdout_version
from regsql.source.arrow_conversion import from_numpy, from_values, take_strings
from regsql.source.split_membership import compute_hash_sample, compute_split_checksums
from regsql.source.table import Source
from regsql.training.pipeline import TrainingResult
from regsql.training.summary import FitSummary

_PART_CHARS = 200_000  # After quote escaping, a document part is within Trino's statement length limit.


def store_version(run: Run, trained: TrainingResult, source: Source, request: str | None) -> Version:
    """Store `trained` as the next version and return that version. `request` is the unresolved options as JSON."""
    fitted, summary = trained.artifact, trained.summary
    training_checksum, test_checksum = compute_split_checksums(source, fitted) or (None, None)
    extra_values = {
        "n_train": summary.n_train,
        "cv_rmse": summary.cv_rmse,
        "outcome": "fitted",
        "request": request,
        "training_checksum": training_checksum,
        "test_checksum": test_checksum,
        "hash_sample": compute_hash_sample(source),
        "distributions": write_distributions(summary.distributions),
    }
    version = store_model(run, fitted, extra_values, summary.warnings)
    number, scale = version.number, fitted.model.target.coefficient_scale
    run.insert_rows(tables.feature_rows, number, summary.features)
    run.insert_rows(tables.candidate_rows, number, summary.candidates)
    append_records(run, tables.effect_rows, number, summary.effects)
    append_arrow_rows(run, tables.coefficient_rows, number, summary.coefficients, scale=scale)
    append_arrow_rows(
        run, tables.coefficient_rows, get_holdout_version(number), summary.holdout_coefficients, scale=scale
    )
    append_arrow_rows(run, tables.statistic_rows, number, summary.statistics)
    return version


def store_model(
    run: Run, fitted: ModelArtifact, extra_values: Mapping[str, object], warnings: Sequence[ModelWarning]
) -> Version:
    """Insert the next version's row with `extra_values`, its document, fixed effects and `warnings`.

    Return the new version.
    """
    number, document = get_next_version(run.engine, run.model), write_document(fitted)
    row = {
        "algorithm": fitted.config.algorithm,
        "family": fitted.model.target.family.name,
        "settings": fitted.config.format_hyperparameters(),
        "source": fitted.options.table,
        "target": fitted.options.target,
        "options": write_options(fitted.options),
        "created_at": get_utc_now(),
        "protected": False,  # Set to True before the run commits if the source is protected.
        "notes": "\n".join(warning.message for warning in warnings) or None,
    }
    run.insert_rows(tables.version_rows, number, [{**row, **extra_values}])
    for position, start in enumerate(range(0, len(document), _PART_CHARS)):
        part = document[start : start + _PART_CHARS]
        run.insert_rows(tables.document_parts, number, [{"position": position, "part": part}])
    record_warnings(run.engine, run.model, number, run.id, warnings, from_training=True)
    _store_effects(run, number, fitted, fitted.model)
    if fitted.holdout_model:
        _store_effects(run, get_holdout_version(number), fitted, fitted.holdout_model)
    return create_version(run.model, number, fitted)


def _store_effects(run: Run, number: int, fitted: ModelArtifact, model: Model) -> None:
    for effects in model.preprocessor.fixed_effects:
        is_integer, order = effects.input in fitted.integer_columns, np.arange(len(effects.levels))
        columns = {"level": take_strings(effects.levels, order), "effect": from_numpy(effects.values)}
        columns |= {"level_id": columns["level"].cast(pa.int64())} if is_integer else {}
        rows = pa.Table.from_arrays(list(columns.values()), names=list(columns))
        append_arrow_rows(run, tables.level_rows, number, rows, feature=effects.input)


def append_records(run: Run, table: sa.Table, number: int, records: Sequence[Mapping[str, Any]]) -> None:
    """Append `records` to `table`. All records must have the same keys, and values that match the column types."""
    if records:
        columns = {
            name: from_values([each[name] for each in records], table.c[name].type.python_type) for name in records[0]
        }
        append_arrow_rows(run, table, number, pa.Table.from_arrays(list(columns.values()), names=list(columns)))


def append_arrow_rows(run: Run, table: sa.Table, number: int, rows: pa.Table | None, **texts: str) -> None:
    """Append `rows` to `table` through Arrow, since 100,000 groups or levels exceed the statement size limit."""
    if rows is None:
        return
    zeros = np.zeros(len(rows), dtype=np.int64)
    for name, text in {"model": run.model, **texts}.items():
        rows = rows.append_column(name, take_strings([text], zeros))
    for name, value in {"version": number, "run_id": run.id}.items():
        rows = rows.append_column(name, from_numpy(zeros + value))
    run.engine.storage.append_rows(Table(run.engine.schema, table.name), rows.to_reader())


def build_run_stats(summary: FitSummary) -> RunStats:
    return RunStats(summary.rows_read, summary.rows_skipped, 0, tuple(summary.notices), tuple(summary.warnings))


def record_validation(run: Run, version: Version, outcome: str, reason: str) -> None:
    stored = tables.version_rows.update().filter_by(model=run.model, version=version.number)
    run.engine.execute(stored.values(outcome=outcome, reason=reason))


def store_external_version(run: Run, source: str, target: str) -> Version:
    row = {"algorithm": EXTERNAL, "source": source, "target": target, "created_at": get_utc_now(), "outcome": "fitted"}
    run.insert_rows(tables.version_rows, 1, [row | {"protected": False}])
    return ExternalVersion(run.model, 1)
