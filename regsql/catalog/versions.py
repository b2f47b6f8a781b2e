"""Model version types. To add a type, subclass Version and add it to VERSION_TYPES."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

from regsql.engines import Table
from regsql.errors import RegsqlError
from regsql.models.artifact import ModelArtifact
from regsql.models.bounds import IntervalModel
from regsql.models.forecast import ForecastArtifact
from regsql.models.model import Model
from regsql.models.sentinels import DateRange
from regsql.options import FitOptions

EXTERNAL = "external"  # the algorithm name of external predictions
type Artifact = ModelArtifact | ForecastArtifact


@dataclass(frozen=True)
class Version(ABC):
    """One numbered version of a model. The default implementations are for a version without a model artifact."""

    model: str
    number: int

    # The command that creates such a version, and so resets its error baseline.
    command: ClassVar[str]

    @classmethod
    @abstractmethod
    def from_artifact(cls, model: str, number: int, artifact: Artifact | None) -> Self | None:
        """Returns an instance of this class, or None if `artifact` belongs to another version type."""

    @property
    def training_table(self) -> Table | None:
        """The table in this database that the version was trained on."""
        return None

    @property
    def training_filter(self) -> str | None:
        """The --where condition on `training_table`."""
        return self.options.where if self.options else None

    @property
    def options(self) -> FitOptions | None:
        return None

    @property
    def is_binary(self) -> bool:
        return False

    @property
    def rounding_error(self) -> float:
        return 0

    def require_artifact(self) -> ModelArtifact:
        raise RegsqlError(
            f'"{self.model}" holds predictions made by another tool, so there is no model to apply. '
            "Use `regsql evaluate` for it, or `regsql fit` under another name."
        )

    def list_input_columns(self, table: Table) -> list[str | None]:
        """Returns the columns of `table` that its predictions, or a refit, depend on."""
        return []

    def get_time_window(self, time_column: str | None) -> DateRange | None:
        """Returns the valid date range of `time_column`, or None if unknown. Values outside it are sentinels."""
        return None

    def get_bounds(self, *, holdout: bool) -> IntervalModel | None:
        return None

    def get_set_parameters(self, *, holdout: bool) -> dict[str, object]:
        """Returns the columns of `prediction_sets` from which the views compute intervals and baselines."""
        return {}


@dataclass(frozen=True)
class ExternalVersion(Version):
    """A version that holds external predictions, and no model."""

    command = "evaluate"

    @classmethod
    def from_artifact(cls, model: str, number: int, artifact: Artifact | None) -> Self | None:
        return None if artifact else cls(model, number)


@dataclass(frozen=True)
class ModelVersion(Version):
    """A version that regsql can apply to rows."""

    artifact: ModelArtifact

    @property
    def options(self) -> FitOptions:
        return self.artifact.options

    @property
    def is_binary(self) -> bool:
        return self.artifact.model.target.is_binary

    @property
    def rounding_error(self) -> float:
        return self.artifact.model.error_tolerance

    def require_artifact(self) -> ModelArtifact:
        return self.artifact

    def list_input_columns(self, table: Table) -> list[str | None]:
        return list(self.options.scored_columns)

    def get_bounds(self, *, holdout: bool) -> IntervalModel | None:
        return self._get_model(holdout).bounds

    def get_set_parameters(self, *, holdout: bool) -> dict[str, object]:
        model = self._get_model(holdout)
        parameters = {"training_mean": model.training_mean, "level": self.options.level, "is_yes_no": self.is_binary}
        return {**parameters, **(model.bounds.to_columns() if model.bounds else {})}

    def _get_model(self, holdout: bool) -> Model:
        return (self.artifact.holdout_model if holdout else None) or self.artifact.model


@dataclass(frozen=True)
class ImportedVersion(ModelVersion):
    """An imported model version, which a refresh never refits."""

    command = "import"

    @classmethod
    def from_artifact(cls, model: str, number: int, artifact: Artifact | None) -> Self | None:
        return cls(model, number, artifact) if isinstance(artifact, ModelArtifact) and not artifact.provenance else None


@dataclass(frozen=True)
class TrainedVersion(ModelVersion):
    command = "fit"

    @classmethod
    def from_artifact(cls, model: str, number: int, artifact: Artifact | None) -> Self | None:
        return cls(model, number, artifact) if isinstance(artifact, ModelArtifact) and artifact.provenance else None

    @property
    def training_table(self) -> Table:
        return self.artifact.table

    def list_input_columns(self, table: Table) -> list[str | None]:
        options, split, inputs = self.options, self.artifact.split, super().list_input_columns(table)
        if table != self.training_table:
            return inputs
        return [
            *inputs,
            options.weight,
            options.entity_column,
            *options.cluster,
            *split.hash_columns,
            *split.null_key_fallback_columns,
        ]

    def get_time_window(self, time_column: str | None) -> DateRange | None:
        return self.artifact.split.valid_date_range if self.artifact.split.time == time_column else None


@dataclass(frozen=True)
class ForecastVersion(Version):
    """The definition of a forecast. It has no model that could be applied to rows."""

    artifact: ForecastArtifact
    command = "forecast"

    @classmethod
    def from_artifact(cls, model: str, number: int, artifact: Artifact | None) -> Self | None:
        return cls(model, number, artifact) if isinstance(artifact, ForecastArtifact) else None

    @property
    def training_table(self) -> Table:
        return self.artifact.table

    @property
    def training_filter(self) -> str | None:
        return self.artifact.options.where

    def require_artifact(self) -> ModelArtifact:
        raise RegsqlError(
            f'"{self.model}" is a forecast, which is estimated from whole series and has no formula to apply to rows. '
            f"Read it with `regsql show forecasts --model {self.model}`, or copy its definition with `regsql dump`."
        )

    def get_set_parameters(self, *, holdout: bool) -> dict[str, object]:
        return {"level": self.artifact.options.level, "is_forecast": True}


VERSION_TYPES: tuple[type[Version], ...] = (TrainedVersion, ImportedVersion, ForecastVersion, ExternalVersion)


def create_version(model: str, number: int, artifact: Artifact | None) -> Version:
    candidates = (version_type.from_artifact(model, number, artifact) for version_type in VERSION_TYPES)
    return next(filter(None, candidates))
