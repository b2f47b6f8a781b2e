"""Reads model state and versions from the catalog."""

from dataclasses import dataclass, fields

from sqlalchemy import select

from regsql.catalog.tables import declare_view, metric_rows, version_rows
from regsql.catalog.versions import EXTERNAL, ExternalVersion, Version, create_version
from regsql.engines import Engine
from regsql.errors import RegsqlError, suggest_name
from regsql.models.distribution import Distribution, read_distributions
from regsql.models.document import read_document

_MIN_RELIABLE_TEST_ROWS = 100

_documents = declare_view("readable_documents", "model", "version", "position", "part")
_versions = declare_view("versions", "model", "version", "algorithm")


@dataclass(frozen=True)
class ModelState:
    """A model's row in `model_state`."""

    model: str
    version: int
    run_id: int
    metrics_run_id: int | None  # lags `run_id` until the post-activation steps are complete
    fence: int  # Fencing token: a run that takes over changes it, so that the stale run's activation fails.
    pinned: bool
    status: str
    standard_run_id: int  # the last `fit` or `promote` run, which set the error baseline
    expected_rmse: float | None  # None until the metrics of `standard_run_id` are recorded


_states = declare_view("readable_states", *(field.name for field in fields(ModelState)))


class NotGrantedError(RegsqlError):
    """The connected role may read a model's summaries, but not the model itself."""


def build_model_filter(engine: Engine, model: str) -> str:
    """Returns a SQL condition that selects the rows of `model`."""
    return f"model = {engine.dialect.quote_text(model)}"


def list_model_names(engine: Engine) -> list[str]:
    return sorted({name for (name,) in engine.fetch_all(select(_states.c.model))})


def find_state(engine: Engine, model: str) -> ModelState | None:
    rows = engine.fetch_dicts(select(_states).filter_by(model=model))
    if len(rows) > 1:
        raise RegsqlError(
            f'The schema "{engine.schema}" has {len(rows)} states of "{model}", as after a backup is restored twice. '
            "Drop the schema and restore it once, or drop the model and fit it again."
        )
    return ModelState(**rows[0]) if rows else None


def read_state(engine: Engine, model: str) -> ModelState:
    if not (state := find_state(engine, model)):
        raise RegsqlError(f'No model "{model}". {suggest_name(model, list_model_names(engine))}')
    return state


def read_version(engine: Engine, model: str, number: int) -> Version:
    parts = select(_documents.c.position, _documents.c.part).filter_by(model=model, version=number)
    if document := "".join(part for _, part in sorted(engine.fetch_all(parts))):
        try:
            return create_version(model, number, read_document(document))
        except RegsqlError as error:
            raise RegsqlError(f'Cannot read version {number} of "{model}". {error}') from None
    algorithm = engine.fetch_scalar(select(_versions.c.algorithm).filter_by(model=model, version=number))
    if algorithm is None:
        raise RegsqlError(f'"{model}" has no version {number}. List them with: regsql show versions --model {model}')
    if algorithm == EXTERNAL:
        return ExternalVersion(model, number)
    if engine.privileges.can_select("document_parts"):
        raise RegsqlError(f'The stored document of version {number} of "{model}" is missing. Fit the model again.')
    raise NotGrantedError(
        f'This role may read only the summaries of "{model}", and the model itself can hold values from its rows. '
        f"Its owner can allow that with: regsql grant ROLE --model {model}"
    )


def list_version_numbers(engine: Engine, model: str) -> list[int]:
    return [number for (number,) in engine.fetch_all(select(version_rows.c.version).filter_by(model=model))]


def get_next_version(engine: Engine, model: str) -> int:
    return max(list_version_numbers(engine, model), default=0) + 1


def read_current_version(engine: Engine, model: str) -> Version:
    return read_version(engine, model, read_state(engine, model).version)


def resolve_version(engine: Engine, name: str) -> Version:
    """Parses `name` as MODEL or MODEL@VERSION. A model whose full name equals `name` takes precedence."""
    model, at, number = name.rpartition("@")
    if not (at and number.isdecimal() and len(number) < 10) or find_state(engine, name):
        return read_current_version(engine, name)
    read_state(engine, model)
    return read_version(engine, model, int(number))


def read_cv_rmse(engine: Engine, model: str, number: int) -> float | None:
    cv_rmse: float | None = engine.fetch_scalar(select(version_rows.c.cv_rmse).filter_by(model=model, version=number))
    return cv_rmse


def read_expected_rmse(engine: Engine, version: Version) -> float | None:
    """Returns the first recorded test RMSE of `version`, or else its cross-validated RMSE.

    With fewer than `_MIN_RELIABLE_TEST_ROWS` test rows, returns the larger of the two, to avoid an underestimate.
    """
    row_filter = {"model": version.model, "version": version.number}
    cv_rmse = read_cv_rmse(engine, version.model, version.number)
    tests = select(metric_rows.c.n, metric_rows.c.rmse).filter_by(**row_filter, split="test")
    for n, test_rmse in engine.fetch_all(tests.order_by(metric_rows.c.run_id).limit(1)):
        return float(test_rmse if n >= _MIN_RELIABLE_TEST_ROWS else max(test_rmse, cv_rmse or 0))
    return cv_rmse


def read_request(engine: Engine, model: str, number: int) -> str | None:
    """Returns the user-specified options of version `number` of `model` as JSON, or None for an imported version."""
    request: str | None = engine.fetch_scalar(select(version_rows.c.request).filter_by(model=model, version=number))
    return request


def read_training_distributions(engine: Engine, version: Version) -> dict[str, Distribution]:
    row_filter = {"model": version.model, "version": version.number}
    return read_distributions(engine.fetch_scalar(select(version_rows.c.distributions).filter_by(**row_filter)) or "{}")


def read_split_checksums(engine: Engine, version: Version) -> tuple[str, str] | None:
    """Returns the training and test checksums of the split of `version`, or None if none were stored."""
    columns = version_rows.c
    row_filter = {"model": version.model, "version": version.number}
    [(training, test)] = engine.fetch_all(
        select(columns.training_checksum, columns.test_checksum).filter_by(**row_filter)
    )
    return None if training is None else (training, test)
