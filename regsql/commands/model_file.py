"""save and import: a fitted model as a portable JSON file."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
import sqlalchemy as sa

from regsql.atomic_file import write_atomically
from regsql.catalog import tables
from regsql.catalog.access import is_saved_as_protected
from regsql.catalog.records import build_model_filter, resolve_version
from regsql.catalog.run import Run, RunStats
from regsql.catalog.upgrade import ensure_schema
from regsql.catalog.versions import Version
from regsql.commands.commit import RESET_BASELINE, commit_run
from regsql.commands.fit import reject_external_model
from regsql.commands.protection import check_version_source
from regsql.commands.rescoring import rebuild_all_sets
from regsql.commands.runner import CommandResult, build_run_probes, execute_run
from regsql.commands.summary import summarize_run
from regsql.engines import Column, Engine, LogicalType, Table
from regsql.errors import ModelWarning, RegsqlError
from regsql.materialize.base import UpdateContext
from regsql.models.artifact import ModelArtifact
from regsql.models.distribution import read_distributions
from regsql.models.document import decode_artifact, encode_artifact, translate_format_errors
from regsql.models.record import parse_json, require
from regsql.results import Result, RunResult, Section
from regsql.source.probes import SourceInspector
from regsql.training.store import append_records, store_model

Records = list[dict[str, Any]]
_FILE_PREFIX = '{"regsql":"model",'
_UNSAVED = ("model", "version", "run_id", "disclosable")
_UNKNOWN_PROTECTION = (
    "The file does not say whether its model was fitted on rows under row-level security, so the model is protected. "
    "To import it as unprotected, save it again with this release."
)
# The summary tables that a file holds in addition to the model document, by JSON key, with their columns.
_SUMMARY_TABLES: dict[str, tuple[sa.Table, Sequence[str]]] = {
    "version": (tables.version_rows, ("n_train", "cv_rmse", "distributions")),
    "warnings": (tables.warning_rows, ("code", "message", "feature")),
} | {
    key: (table, [column.name for column in table.c if column.name not in _UNSAVED])
    for key, table in {
        "coefficients": tables.coefficient_rows,
        "statistics": tables.statistic_rows,
        "features": tables.feature_rows,
        "candidates": tables.candidate_rows,
        "effects": tables.effect_rows,
    }.items()
}


def save(engine: Engine, name: str, out: Path) -> Result:
    version = resolve_version(engine, name)
    # Row-level security may have been enabled since the model's last run.
    is_protected = engine.privileges.supports_grants and check_version_source(
        SourceInspector(engine, version.model), version
    )
    with engine.begin_transaction():
        is_protected = is_protected or is_saved_as_protected(engine, version)
        document = encode_artifact(replace(version.require_artifact(), provenance=None))
        summary = {key: _read_summary_rows(engine, version, *columns) for key, columns in _SUMMARY_TABLES.items()}
    content = {"regsql": "model", "protected": is_protected, **document, "summary": summary}
    text = json.dumps(content, separators=(",", ":"), ensure_ascii=False)
    path = out.expanduser()
    try:
        if path.exists() and not _can_overwrite(path):
            raise RegsqlError(f"{path} is not a model that regsql saved. Move it, or choose another --out.")
        with write_atomically(path) as temporary_path:
            temporary_path.write_text(text + "\n", encoding="utf-8")
    except OSError as error:
        raise RegsqlError(f"Cannot write {path}: {error.strerror}. Check the path.") from None
    return Result(sections=[Section(f"Saved {version.model} version {version.number} to {path}.")])


def _can_overwrite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_FILE_PREFIX)) in (b"", _FILE_PREFIX.encode())


def _read_summary_rows(engine: Engine, version: Version, table: sa.Table, columns: Sequence[str]) -> Records:
    sql_list = ", ".join(map(engine.dialect.quote_name, columns))
    where = f"{build_model_filter(engine, version.model)} AND version = {version.number}" + " AND of_fit" * (
        "of_fit" in table.c
    )
    order = '"position"' if "position" in table.c else "1"
    rows: Records = engine.fetch_arrow(
        f"SELECT {sql_list} FROM {engine.qualify_internal(table.name)} WHERE {where} ORDER BY {order}"
    ).to_pylist()
    return rows


def import_model(engine: Engine, model: str, path: Path, *, trust_sql: bool) -> RunResult:
    fitted, summary, is_protected = read_model_file(engine, path.expanduser(), trust_sql=trust_sql)
    ensure_schema(engine)

    def run_command(run: Run, protected: Collection[Table]) -> CommandResult:
        reject_external_model(run)
        warnings = [ModelWarning(**row) for row in summary["warnings"]]
        extra_values = summary["version"][0] | {"outcome": "imported", "protected": is_protected is not False}
        version = store_model(run, fitted, extra_values, warnings)
        for key in _SUMMARY_TABLES.keys() - {"version", "warnings"}:
            append_records(run, _SUMMARY_TABLES[key][0], version.number, summary[key])
        scored = rebuild_all_sets(UpdateContext.from_run(run), version)
        committed = commit_run(version, scored, protected, pinned=False, health=RESET_BASELINE)
        headline = (
            f"Imported {model} version {version.number}, which predicts {fitted.options.target}. "
            "A refresh rescores with it, and never refits it."
        )
        notices = (_UNKNOWN_PROTECTION,) if is_protected is None and engine.privileges.supports_grants else ()
        return summarize_run(committed, headline, RunStats(notices=notices))

    return execute_run(engine, model, "import", run_command, lambda run: build_run_probes(run, None, fitted.options))


def read_model_file(
    engine: Engine, path: Path, *, trust_sql: bool
) -> tuple[ModelArtifact, dict[str, Records], bool | None]:
    """Returns the artifact, its summary rows, and its `protected` flag, which is None for a release 0.2.0 file."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise RegsqlError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    with translate_format_errors(str(path), "Make it again with `regsql save`."):
        data = parse_json(content)
        require("regsql" in data, "it is not a model that regsql saved")
        fitted = decode_artifact(data)
        is_protected = msgspec.convert(data.get("protected"), bool | None)
        summary = {key: _parse_summary_rows(data["summary"], key) for key in _SUMMARY_TABLES}
        require(len(summary["version"]) == 1, "its summary is incomplete")
        read_distributions(summary["version"][0]["distributions"] or "{}")
    options = fitted.options
    fragments = [f"--derive {name}={sql}" for name, sql in options.derive.items()]
    fragments += [
        f"{option} {sql}" for option, sql in (("--where", options.where), ("--test-where", options.test_where)) if sql
    ]
    if fragments and not trust_sql:
        raise RegsqlError(
            f"{path} holds SQL, which could run with your rights: {'; '.join(fragments)}. "
            "If you trust it, import the file again with --trust-sql."
        )
    # Type names are interpolated into SQL and are engine-specific, so those in the file are never used.
    types = engine.dialect.types
    columns = tuple(
        Column(each.name, types.get(each.kind, types[LogicalType.TEXT]), each.kind) for each in fitted.columns
    )
    return replace(fitted, columns=columns, provenance=None), summary, is_protected


def _parse_summary_rows(summary: dict[str, Any], key: str) -> Records:
    table, columns = _SUMMARY_TABLES[key]
    row_type = msgspec.defstruct("Row", [(str(name), table.c[name].type.python_type | None, None) for name in columns])
    return [msgspec.structs.asdict(row) for row in msgspec.convert(summary[key], list[row_type])]  # type: ignore[valid-type]
