"""Datasets: the tables that a model has predictions for. Each run registers one prediction set per dataset."""

from dataclasses import dataclass
from typing import Any

import msgspec
from sqlalchemy import select

from regsql.catalog.records import ModelState
from regsql.catalog.tables import declare_view
from regsql.engines import Engine, Table
from regsql.options import RowSelection

# The JSON state of a source, opaque to everything except the change detector that wrote it.
type ChangeState = dict[str, Any]
_sets = declare_view("readable_sets", "model", "run_id", "definition")


@dataclass(frozen=True)
class Dataset:
    """A prediction set, and the definition that is needed to rebuild it."""

    role: str  # the command that created it: fit, predict, evaluate or forecast
    table: Table
    selection: RowSelection  # `selection.table` is the dataset name.
    actual: str | None = None
    predicted: str | None = None
    outcomes: tuple[str, ...] = ()  # the negative and positive class labels of a non-numeric target
    defaulted: tuple[str, ...] = ()  # the fields of `selection` that the user did not specify
    # The remaining fields describe the rows at the last write.
    set_id: int = 0
    version: int = 0
    row_table: str = ""
    holdout_only: bool = False
    integer_key: bool = False
    load_id: str | None = None
    has_row_hash: bool = False  # whether training rows store a hash of their values, for lack of a stable key
    far_outside: tuple[tuple[str, int], ...] = ()  # inputs, each with its number of rows far outside the training range
    strays: tuple[tuple[str, str], ...] = ()  # (input, example) for numeric inputs with unparsable text
    appended: tuple[int, ...] = ()  # Without transactions, each append has a separate set id. So do issued forecasts.
    fingerprint: ChangeState | None = None
    changed_since_fit: int = 0  # training rows changed since the last refit attempt
    origin_period: int = 0  # the last complete period of a forecast
    latest_period_count: int = 0  # the number of periods in which an anomaly of a forecast raises a warning

    @property
    def set_ids(self) -> tuple[int, ...]:
        return (self.set_id, *self.appended)

    @property
    def name(self) -> str:
        return self.selection.table

    @property
    def key_column(self) -> str:
        return "row_id" if self.integer_key else "row_key"


def read_datasets(engine: Engine, state: ModelState | None) -> list[Dataset]:
    """Returns the datasets of the current run, with the training dataset first."""
    if state is None:
        return []
    rows = engine.fetch_all(select(_sets.c.definition).filter_by(model=state.model, run_id=state.run_id))
    datasets = [msgspec.json.decode(definition, type=Dataset) for (definition,) in rows if definition]
    return sorted(datasets, key=lambda dataset: (dataset.role != "fit", dataset.name))


def serialize_dataset(dataset: Dataset) -> str:
    return msgspec.json.encode(dataset, enc_hook=str).decode()  # SQLAlchemy subclasses str for table names.
