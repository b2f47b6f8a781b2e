"""The estimator interface, and the specifications of the hyperparameters that --param accepts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from regsql.errors import UsageError
from regsql.estimators.candidate import Candidate
from regsql.estimators.coefficients import Coefficients
from regsql.estimators.design import Array, PreparedRows
from regsql.estimators.prepared_data import PreparedData
from regsql.models.artifact import Hyperparameters
from regsql.models.blend import SinglePredictor
from regsql.models.family import Family
from regsql.options import check_choice


@dataclass(frozen=True)
class NumericRange:
    value_type: type[int] | type[float]
    minimum: float
    maximum: float

    def parse_value(self, name: str, value: Any) -> float:
        try:
            number = float(value)
        except TypeError, ValueError:
            number = float("nan")
        if not self.minimum <= number <= self.maximum or self.value_type(number) != number:
            type_description = "a whole number" if self.value_type is int else "a number"
            raise UsageError(
                f'{name} must be {type_description} from {self.minimum:g} to {self.maximum:g}, not "{value}".'
            )
        return self.value_type(number)


@dataclass(frozen=True)
class AllowedValues:
    choices: tuple[str, ...]

    def parse_value(self, name: str, value: Any) -> Any:
        check_choice(value, self.choices, name)
        return value


Parameter = NumericRange | AllowedValues
Parameters = Mapping[str, Parameter]


@dataclass(frozen=True)
class SearchConfig:
    """The constraints of a hyperparameter search."""

    fixed_settings: Hyperparameters  # hyperparameters that are not searched
    is_auto: bool  # under `auto`, infeasible settings are skipped instead of raising an error
    full_scan: bool = True  # compute sufficient statistics on the full table instead of the sample
    use_learner_folds: bool = False  # validate linear models on the same folds as in-memory estimators


@dataclass(frozen=True)
class FitResult:
    """A fitted predictor and the by-products of fitting it."""

    predictor: SinglePredictor
    predict: Callable[[PreparedRows], Array]  # raw predictions for prepared rows, offset included
    n_train: int
    coefficients: Coefficients | None = None
    weighted_mean: float | None = None  # of the training targets; None if the fit does not compute it
    notices: tuple[str, ...] = ()
    # groups × numeric features: the value if constant within the group, else NaN
    group_constants: Array | None = None
    effects: Sequence[Array] = ()  # by absorbed column and level; NaN for a level without an estimate
    n_excluded: int = 0  # training rows excluded as uninformative


@dataclass(frozen=True, kw_only=True)
class Estimator(ABC):
    # An estimator that uses the Gram matrix trains on every row, and supports --degree, --no-intercept and --by.
    uses_gram_matrix: ClassVar[bool] = False

    algorithm: str
    predictor_type: str = "terms"  # "terms", "trees" or "kernels"; selects the preprocessing
    parameters: Mapping[str, Parameter] = field(default_factory=dict)  # the hyperparameters of --param
    fixed_degree: int | None = None  # set if the algorithm name implies a degree

    def matches_settings(self, settings: Hyperparameters) -> bool:
        """Return whether `settings` select this estimator among those that share its algorithm name."""
        return True

    @abstractmethod
    def supports_family(self, family: Family) -> bool: ...

    @abstractmethod
    def search_candidates(self, data: PreparedData, family: Family, search_config: SearchConfig) -> list[Candidate]:
        """Cross-validate the hyperparameter grid and return the candidates."""

    @abstractmethod
    def fit(self, data: PreparedData, family: Family, settings: Hyperparameters) -> FitResult:
        """Fit with `settings` on all training rows, up to the estimator's row limit."""
