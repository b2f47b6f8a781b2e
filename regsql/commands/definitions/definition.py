"""The definition of one model. Each request holds only its non-default options."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import MISSING, dataclass, field, fields
from graphlib import CycleError, TopologicalSorter
from typing import Any

from regsql.errors import RegsqlError, format_names
from regsql.options import FitRequest, is_forecast_request, parse_quantiles

Request = dict[str, Any]
STEP_COMMANDS = ("predict", "evaluate", "explain")


@dataclass(frozen=True)
class Definition:
    fit: Request = field(default_factory=dict)  # of `fit` or `forecast`; empty for an imported or external model
    steps: Mapping[str, Sequence[Request]] = field(default_factory=dict)  # by command

    @property
    def fit_command(self) -> str:
        return "forecast" if is_forecast_request(self.fit) else "fit"

    def iter_requests(self) -> Iterator[Request]:
        yield self.fit
        for verb in STEP_COMMANDS:
            yield from self.steps.get(verb, ())


def get_non_default_options(options: Any) -> Request:
    """Return the non-default fields of the dataclass `options` as TOML values."""
    request: Request = {}
    for each in fields(options):
        default = each.default if each.default_factory is MISSING else each.default_factory()
        if (value := getattr(options, each.name)) != default:
            request[each.name] = list(value) if isinstance(value, tuple) else value
    if isinstance(options, FitRequest) and options.param:
        request["param"] = {name: _parse_number(value) for name, value in options.param.items()}
    if "quantile" in request:
        request["quantile"] = list(parse_quantiles(request["quantile"]))
    return {name: request[name] for name in ("table", "target") if name in request} | request


def _parse_number(value: Any) -> Any:
    """Convert a numeric string from the command line to a number. Return other values unchanged."""
    for kind in (int, float) if isinstance(value, str) else ():
        with suppress(ValueError):
            return kind(value)
    return value


def map_outputs_to_models(definitions: Mapping[str, Definition]) -> dict[str, str]:
    """Map each output table and view to the model that writes it."""
    return {
        request[option]: model
        for model, definition in definitions.items()
        for request in definition.iter_requests()
        for option in ("into", "view")
        if option in request
    }


def sort_topologically(definitions: Mapping[str, Definition]) -> list[str]:
    """Sort the models topologically, so that the producer of an output precedes its consumers."""
    producers = map_outputs_to_models(definitions)
    dependencies = {
        model: {
            producers[request["table"]] for request in definition.iter_requests() if request.get("table") in producers
        }
        - {model}
        for model, definition in definitions.items()
    }
    try:
        return list(TopologicalSorter(dependencies).static_order())
    except CycleError as error:
        raise RegsqlError(
            f"The models {format_names(error.args[1][1:])} read each other's outputs. Remove the cycle."
        ) from None
