"""A model artifact: the model with its estimator configuration and training provenance."""

from dataclasses import dataclass
from typing import Any

from regsql.engines import Column, LogicalType, Table
from regsql.errors import RegsqlError
from regsql.models.model import Model
from regsql.models.split import Split
from regsql.options import FitOptions

Hyperparameters = dict[str, Any]


@dataclass(frozen=True)
class PreprocessingVariant:
    """Preprocessing that `auto` tries in addition to the requested options."""

    logged: bool = False
    clipped: bool = False


@dataclass(frozen=True)
class EstimatorConfig:
    """An algorithm and its hyperparameters. A search selects one, and a refresh reuses it."""

    algorithm: str
    hyperparameters: Hyperparameters
    variant: PreprocessingVariant
    components: tuple[tuple[float, EstimatorConfig], ...] = ()  # a blend's components, each with its weight

    def format_summary(self) -> str:
        """Format the algorithm and its hyperparameters, or a blend's weight for each algorithm."""
        weights: dict[str, list[float]] = {}
        for weight, part in self.components:
            weights.setdefault(part.algorithm, []).append(weight)
        summary = " + ".join(
            f"{sum(each):.0%} {algorithm}" + (f" in {len(each)} settings" if len(each) > 1 else "")
            for algorithm, each in weights.items()
        )
        return summary or f"{self.algorithm}, {self.format_hyperparameters()}"

    def format_hyperparameters(self) -> str:
        """Format the hyperparameters for display."""
        if self.components:
            return " + ".join(
                f"{weight:.0%} {part.algorithm} ({part.format_hyperparameters()})" for weight, part in self.components
            )
        parts = [
            f"{name}={value:g}" if isinstance(value, float) else f"{name}={value}"
            for name, value in self.hyperparameters.items()
        ]
        if self.variant.logged:
            parts.append("logged")
        if self.variant.clipped:
            parts.append("clipped")
        return ", ".join(parts)


@dataclass(frozen=True)
class TrainingProvenance:
    """The training table and its split. Not required for scoring other tables."""

    table: Table
    split: Split
    load_id: str | None  # set when the key is a loaded file's row number
    # With a temporal split, the model trained without the test rows. The final model is trained on all rows.
    holdout_model: Model | None = None


@dataclass(frozen=True)
class ModelArtifact:
    """A model with the metadata required for scoring and, if `provenance` is set, for refitting."""

    model: Model
    config: EstimatorConfig
    options: FitOptions
    columns: tuple[Column, ...]  # the source's columns, whose types determine how --set values are parsed
    provenance: TrainingProvenance | None

    def require_provenance(self) -> TrainingProvenance:
        if self.provenance is None:
            raise RegsqlError("This model does not say which table it was fitted on. Name a --table, or fit it here.")
        return self.provenance

    @property
    def integer_columns(self) -> set[str]:
        return {column.name for column in self.columns if column.kind is LogicalType.INTEGER}

    @property
    def holdout_model(self) -> Model | None:
        return self.provenance.holdout_model if self.provenance else None

    @property
    def table(self) -> Table:
        return self.require_provenance().table

    @property
    def split(self) -> Split:
        return self.require_provenance().split

    @property
    def load_id(self) -> str | None:
        return self.require_provenance().load_id
