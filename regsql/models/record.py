"""The base class of all JSON-serialized records, with its encoder and its validating decoder."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import Annotated, Any

import msgspec
import numpy as np

Index = Annotated[int, msgspec.Meta(ge=0)]


class ModelFormatError(ValueError):
    """A stored value is absent or violates an invariant."""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ModelFormatError(problem)


def require_doubles(packed: bytes, count: int, key: str) -> None:
    """Require that `packed`, which is stored under `key`, holds `count` finite little-endian doubles."""
    require(len(packed) == 8 * count, f'"{key}" do not match their names')
    require(np.isfinite(np.frombuffer(packed, "<f8")).all(), f'"{key}" has a number that is not finite')


class _RecordMeta(msgspec.StructMeta):
    def __init__(cls, *args: Any, **config: Any) -> None:
        """Register the fields with `dataclasses`, so that `replace` copies records and dataclasses alike."""
        cls.__doc__ = cls.__doc__ or cls.__name__  # The default docstring would evaluate forward references.
        dataclass(cls, init=False, repr=False, eq=False, match_args=False)  # type: ignore[arg-type]


class Record(msgspec.Struct, frozen=True, metaclass=_RecordMeta):
    """An immutable value that is its own JSON schema.

    Each field declares its JSON key with `field(name=...)`, so renaming the attribute preserves the stored format.
    """

    def validate(self) -> None:
        """Raise `ModelFormatError` if the fields are inconsistent. `decode` calls this, innermost record first."""


def encode(value: object) -> Any:
    """Convert `value` to the built-in types of JSON. Bytes become Base64."""
    return msgspec.to_builtins(value, enc_hook=np.generic.item)


def format_json(value: object) -> str:
    """Serialize `value`. A non-finite number raises `ValueError`, whereas msgspec's encoder would write null."""
    return json.dumps(encode(value), separators=(",", ":"), ensure_ascii=False, allow_nan=False)


def parse_json(content: str | bytes) -> dict[str, Any]:
    """Parse a JSON object. Raises `msgspec.DecodeError` for NaN, infinity or a number outside a double's range."""
    text = content if isinstance(content, str) else content.decode(json.detect_encoding(content))
    return msgspec.json.decode(text, type=dict[str, Any])


def decode[T](data: Mapping[str, Any], schema: type[T]) -> T:
    """Convert the result of `parse_json` to `schema`, and validate every record in it."""
    value = msgspec.convert(data, schema)
    _validate_records(value, data)
    return value


def _validate_records(value: Any, data: Any) -> None:
    """Validate each record in `value`. Raises `ModelFormatError` if `data` lacks a non-optional field's key."""
    if is_dataclass(value):
        names = [each.name for each in fields(value)]
        for name, key in zip(names, getattr(value, "__struct_encode_fields__", names), strict=True):
            if key in data:
                _validate_records(getattr(value, name), data[key])
            else:
                require(getattr(value, name) in (None, msgspec.UNSET), f'"{key}" is absent')
        if isinstance(value, Record):
            value.validate()
    elif isinstance(value, dict):
        for key, item in value.items():
            _validate_records(item, data[key])
    elif isinstance(value, tuple) and value and is_dataclass(value[0]):
        for item, item_data in zip(value, data, strict=True):
            _validate_records(item, item_data)
