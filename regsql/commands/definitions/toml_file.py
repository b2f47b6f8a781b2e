"""Definitions as TOML. A model is a table of `fit` or `forecast` options, with an array for each other command."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

import tomli_w

from regsql.commands.definitions.definition import STEP_COMMANDS, Definition, Request, get_non_default_options
from regsql.errors import DatabaseError, RegsqlError, UsageError, format_names, suggest_name
from regsql.options import ExplainOptions, FitRequest, ForecastOptions, OutputOptions, RowSelection, is_forecast_request
from regsql.validation import build_options, convert_option

_OPTION_TYPES = {
    each.name: each.type for kind in (FitRequest, OutputOptions, ExplainOptions) for each in fields(kind)
} | dict.fromkeys(["function", "predicted", "actual"], str)
_FORECAST_OPTION_TYPES = {each.name: each.type for each in fields(ForecastOptions)}
_OPTION_CLASSES: dict[str, Any] = {"fit": FitRequest, "forecast": ForecastOptions, "explain": ExplainOptions}
_SELECTION_OPTION_NAMES = [each.name for each in fields(RowSelection)]
OUTPUT_OPTION_NAMES = [each.name for each in fields(OutputOptions)]
_ALLOWED_OPTIONS = {
    "fit": [each.name for each in fields(FitRequest)],
    "forecast": list(_FORECAST_OPTION_TYPES),
    "predict": [*_SELECTION_OPTION_NAMES, *OUTPUT_OPTION_NAMES, "function"],
    "evaluate": [*_SELECTION_OPTION_NAMES, "predicted", "actual"],
    "explain": [each.name for each in fields(ExplainOptions)],
}
_REQUIRED_OPTIONS = {
    "fit": ("table", "target"),
    "forecast": ("table", "target", "time", "horizon"),
    "predict": ("table",),
    "evaluate": ("table", "predicted", "actual"),
    "explain": ("table",),
}


def write_definitions(definitions: Mapping[str, Definition]) -> str:
    blocks = []
    for model, definition in definitions.items():
        blocks.append(f"[{format_table_header(model)}]\n{_format_request(definition.fit)}")
        blocks += [
            f"[[{format_table_header(model)}.{verb}]]\n{_format_request(each)}"
            for verb, steps in definition.steps.items()
            for each in steps
        ]
    return "\n".join(blocks)


def format_table_header(model: str) -> str:
    return f"models.{_format_key(model)}"


def _format_key(name: str) -> str:
    return tomli_w.dumps({name: 0}).removesuffix(" = 0\n")


def _format_request(request: Request) -> str:
    """Format `request` with one line for each option, so that diffs are minimal."""
    flat = {_format_key(name): value for name, value in request.items() if not isinstance(value, dict)}
    for name, values in request.items():
        flat |= (
            {f"{name}.{_format_key(key)}": value for key, value in values.items()} if isinstance(values, dict) else {}
        )
    return "".join(f"{key} = {_format_value(value)}\n" for key, value in flat.items())


def _format_value(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_format_value, value))}]"
    return tomli_w.dumps({"key": value}).removeprefix("key = ").rstrip("\n")


def read_definitions(path: Path) -> dict[str, Definition]:
    try:
        content = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise RegsqlError(f"Cannot read {path}: {error.strerror}. `regsql dump > {path}` makes such a file.") from None
    except UnicodeDecodeError:
        raise RegsqlError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise RegsqlError(f"{path} is not valid TOML: {error}. Fix that line.") from None
    models = content.pop("models", {})
    if content or not isinstance(models, dict):
        raise RegsqlError(
            f"{path} has {format_names(content or ['models'])} at its top. Start each model with [models.NAME]."
        )
    return {model: _parse_definition(path, model, table) for model, table in models.items()}


@contextmanager
def add_error_location(path: Path, model: str, command: str = "fit", index: int = 0) -> Iterator[None]:
    """Prefix an error with its file, line and table header. `index` selects a request of `command`."""
    try:
        yield
    except DatabaseError:
        raise
    except RegsqlError as error:
        name = format_table_header(model) if command not in STEP_COMMANDS else f"{format_table_header(model)}.{command}"
        lines = path.read_text(encoding="utf-8-sig").splitlines()
        found = [
            line_number
            for line_number, line in enumerate(lines, 1)
            if re.match(rf"\s*\[+\s*{re.escape(name)}\s*\]", line)
        ]
        line = f", line {found[index]}" if index < len(found) else ""
        raise RegsqlError(f"{path}{line}, in [{name}]: {error}") from None


def _parse_definition(path: Path, model: str, table: Any) -> Definition:
    with add_error_location(path, model):
        if not isinstance(table, dict):
            raise UsageError("A model is a table of options. Start it with [models.NAME].")
        given = {verb: table.pop(verb) for verb in STEP_COMMANDS if verb in table}
        for verb in (verb for verb, steps in given.items() if not isinstance(steps, list)):
            raise UsageError(f"Start each {verb} with double brackets: [[{format_table_header(model)}.{verb}]].")
        fit = _parse_request("forecast" if is_forecast_request(table) else "fit", table) if table else {}
        if is_forecast_request(fit) and given:
            raise UsageError(f"A forecast takes no {next(iter(given))}. Write it to a table with its option into.")
    steps: dict[str, list[Request]] = {verb: [] for verb in given}
    for verb, requests in given.items():
        for number, request in enumerate(requests):
            with add_error_location(path, model, verb, number):
                steps[verb].append(_parse_request(verb, request))
    return Definition(fit, steps)


def _parse_request(command: str, table: Any) -> Request:
    """Validate one request, and normalize it for comparison with a stored definition."""
    if not isinstance(table, dict):
        raise UsageError(f"Each {command} is a table of options.")
    given = {name.replace("-", "_"): value for name, value in table.items()}
    for name, value in given.items():
        if name not in _ALLOWED_OPTIONS[command]:
            raise UsageError(
                f'{command} has no option "{name}". {suggest_name(name, [*_ALLOWED_OPTIONS[command], *STEP_COMMANDS])}'
            )
        convert_option(
            name, value, (_FORECAST_OPTION_TYPES if command == "forecast" else _OPTION_TYPES)[name], from_toml=True
        )
    if "function" in given:
        if len(given) > 1:
            raise UsageError('"function" takes no other option. Move them to a separate predict.')
        return given
    if missing_names := [name for name in _REQUIRED_OPTIONS[command] if name not in given]:
        raise UsageError(f"{command} needs {format_names(missing_names)}. Add it.")
    if command in _OPTION_CLASSES:
        return get_non_default_options(build_options(_OPTION_CLASSES[command], **given))
    selection, outputs = split_request(given)
    return (
        get_non_default_options(selection)
        | get_non_default_options(outputs)
        | {name: given[name] for name in _REQUIRED_OPTIONS[command]}
    )


def split_request(request: Request) -> tuple[RowSelection, OutputOptions]:
    selection = build_options(RowSelection, **{name: request.get(name) for name in _SELECTION_OPTION_NAMES})
    return selection, build_options(OutputOptions, **{name: request.get(name) for name in OUTPUT_OPTION_NAMES})
