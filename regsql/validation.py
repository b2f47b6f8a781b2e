"""Checks the values of the Python API and of TOML files against the annotations of their options."""

import inspect
import reprlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from datetime import date, time
from decimal import Decimal
from functools import wraps
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from typing import Any, Union, get_args, get_origin
from uuid import UUID

import msgspec

from regsql.errors import UsageError, suggest_name
from regsql.options import Assignments, CellValue, Scalar, SheetName


@dataclass(frozen=True)
class _InputType:
    """The values that an option of one declared type accepts."""

    schema: Any
    description: str
    item_description: str = ""
    text_types: tuple[type, ...] = ()  # Python types that are converted to strings


_CELL_TYPES = (date, time, Decimal, UUID)
_ASSIGNMENTS = 'a mapping or "NAME=VALUE" texts'
_INPUT_TYPES: dict[Any, _InputType] = {
    str: _InputType(str, "one text"),
    bool: _InputType(bool, "true or false"),
    int: _InputType(int, "a whole number"),
    float: _InputType(float, "a number"),
    str | Path: _InputType(str, "a path", text_types=(PathLike,)),
    SheetName: _InputType(str, "one text", text_types=(int,)),
    CellValue: _InputType(Scalar, "one text, number, date or Boolean", text_types=_CELL_TYPES),
    tuple[str, ...]: _InputType(str | list[str], "a list or a comma-separated text", "a text", (int, float)),
    tuple[float, ...]: _InputType(str | float | list[str | float], "numbers", "a number", (Decimal,)),
    dict[str, str]: _InputType(str | list[str] | dict[str, str], _ASSIGNMENTS, "a text"),
    dict[str, Scalar]: _InputType(str | list[str] | dict[str, Scalar], _ASSIGNMENTS, "a text or a number", (Decimal,)),
    dict[str, CellValue]: _InputType(str | list[str] | dict[str, Scalar], _ASSIGNMENTS, "one value", _CELL_TYPES),
    Assignments: _InputType(str | list[str] | dict[str, Any], _ASSIGNMENTS, "named by a text"),
}
_HINTS = {
    "table": " Store a data frame with `load` first, and give the table's name.",
    "models": " Give each model as its own argument.",
}


def convert_option(name: str, value: object, annotation: Any, *, from_toml: bool = False) -> Any:
    """Return `value` in built-in types, or raise `UsageError` if it does not match `annotation`."""
    if get_origin(annotation) is Union:
        annotation = Union[tuple(member for member in get_args(annotation) if member is not type(None))]  # noqa: UP007
    expected = _INPUT_TYPES[annotation]
    try:
        return msgspec.convert(value if from_toml else _to_builtins(value, expected), expected.schema)
    except msgspec.ValidationError as error:
        label, value_text = f'"{name}"' if from_toml else f"`{name}`", " ".join(reprlib.repr(value).split())
        type_name = type(value).__name__
        problem = f", not {'an' if type_name[0] in 'aeiouAEIOU' else 'a'} {type_name}: {value_text}"
        if " - at " in str(error):  # msgspec gives a path only for an item of a collection.
            problem = f", but {value_text} has an item that is not {expected.item_description}"
        raise UsageError(f"{label} takes {expected.description}{problem}.{_HINTS.get(name, '')}") from None


def _to_builtins(value: Any, expected: _InputType) -> object:
    """Convert NumPy and pandas values, mappings and iterables to the built-in types that msgspec validates."""
    value = _to_scalar(value, expected.text_types)
    if isinstance(value, str | bytes | bytearray) or not expected.item_description:
        return value
    if hasattr(value, "items") and expected.description == _ASSIGNMENTS:  # A pandas Series is not a Mapping.
        keeps_values = expected is _INPUT_TYPES[Assignments]  # They are parsed later, by the type of their column.
        return {
            _to_scalar(key): item if keeps_values else _to_scalar(item, expected.text_types)
            for key, item in value.items()
        }
    if isinstance(value, Iterable) and not isinstance(value, Mapping):
        return [_to_scalar(item, expected.text_types) for item in value]
    return value


def _to_scalar(value: Any, text_types: tuple[type, ...] = ()) -> Any:
    if getattr(value, "ndim", None) == 0:  # a NumPy scalar
        value = str(value) if value.dtype.kind == "M" else value.item()
    match value:
        case bool():
            return value
        case str():
            return str.__str__(value)
        case Integral():
            value = int(value)
        case Real():
            value = float(value)
    if isinstance(value, text_types):
        return value.__fspath__() if isinstance(value, PathLike) else str(value)
    return value


def convert_options(options: Mapping[str, Any], *option_classes: Any) -> dict[str, Any]:
    """Validate `options` against the fields of the dataclasses `option_classes`. None selects the default."""
    annotations = {field.name: field.type for option_class in option_classes for field in fields(option_class)}
    for name in options.keys() - annotations.keys():
        raise UsageError(f'There is no option "{name}". {suggest_name(name, annotations)}')
    return {
        name: convert_option(name, value, annotations[name]) for name, value in options.items() if value is not None
    }


def build_options[T](option_class: type[T], /, **options: Any) -> T:
    """Create an instance of the dataclass `option_class` from validated `options`."""
    return option_class(**convert_options(options, option_class))


def validate_arguments[**P, R](function: Callable[P, R]) -> Callable[P, R]:
    """Validate each argument of `function` that is not annotated as `Any`. None selects a parameter's default."""

    @wraps(function)
    def call_validated(*args: P.args, **kwargs: P.kwargs) -> R:
        bound = inspect.signature(function).bind(*args, **kwargs)
        for name, value in bound.arguments.items():
            parameter = bound.signature.parameters[name]
            if parameter.annotation in (Any, parameter.empty):
                continue
            if parameter.kind is parameter.VAR_POSITIONAL:
                bound.arguments[name] = tuple(convert_option(name, item, parameter.annotation) for item in value)
            elif value is None and parameter.default is not parameter.empty:
                bound.arguments[name] = parameter.default
            else:
                bound.arguments[name] = convert_option(name, value, parameter.annotation)
        return function(*bound.args, **bound.kwargs)

    return call_validated
