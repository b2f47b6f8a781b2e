"""Finds the requests that must run for the database to match a definition. No request drops an object."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from regsql.commands.definitions.definition import Definition, Request
from regsql.commands.definitions.toml_file import OUTPUT_OPTION_NAMES
from regsql.errors import format_names


@dataclass(frozen=True)
class PendingRequest:
    command: str
    index: int  # among the definition's requests of that command
    request: Request
    reason: str


def iter_pending_requests(requested: Definition, stored: Definition | None) -> Iterator[PendingRequest]:
    stored = stored or Definition()
    # A forecast keeps its output, so the options of the output are compared only if they are requested.
    stored_fit = {
        name: value for name, value in stored.fit.items() if name in requested.fit or name not in OUTPUT_OPTION_NAMES
    }
    if requested.fit and requested.fit != stored_fit:
        changed = [name for name in requested.fit | stored_fit if requested.fit.get(name) != stored_fit.get(name)]
        reason = f"for a change in {format_names(changed)}" if stored_fit else "since it is new"
        yield PendingRequest(requested.fit_command, 0, requested.fit, f"{requested.fit_command}, {reason}")
    for verb, requests in requested.steps.items():
        existing = stored.steps.get(verb, ())
        for number, request in enumerate(requests):
            # A table's last request determines its stored rows, so all of its requests run together.
            table_requests = [each for each in requests if _get_request_target(each) == _get_request_target(request)]
            if not _is_satisfied(
                table_requests, [each for each in existing if _get_request_target(each) == _get_request_target(request)]
            ):
                output_text = "".join(
                    f" {option} {request[option]}" for option in ("into", "view") if option in request
                )
                yield PendingRequest(verb, number, request, f"{verb} {_get_request_target(request)}{output_text}")


def _get_request_target(request: Request) -> str:
    return f"function {request['function']}" if "function" in request else str(request["table"])


def _is_satisfied(requested: Sequence[Request], existing: Sequence[Request]) -> bool:
    if not existing or _get_selection_options(requested[-1]) != _get_selection_options(existing[-1]):
        return False
    outputs = [(option, request) for request in requested for option in ("into", "view") if option in request]
    return all(any(_has_output(each, option, request) for each in existing) for option, request in outputs)


def _get_selection_options(request: Request) -> Request:
    return {name: value for name, value in request.items() if name not in OUTPUT_OPTION_NAMES}


def _has_output(existing: Request, option: str, requested: Request) -> bool:
    """Return whether `existing` matches the output `option`. `columns` and `quantile` are compared if requested."""
    compared = [option, "where", *(name for name in ("columns", "quantile") if name in requested)]
    return all(existing.get(name) == requested.get(name) for name in compared)
