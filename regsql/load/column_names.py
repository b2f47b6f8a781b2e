"""Normalize column names so that they are valid and unique in every engine."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain, count

from regsql import limits
from regsql.errors import RegsqlError, format_names, resolve_name, suggest_name
from regsql.load.context import LoadContext


def make_column_names(context: LoadContext, header: Sequence[str]) -> list[str]:
    """Return case-insensitively unique names for `header`. A generated name never collides with a name in `header`."""
    if len(header) + bool(context.options.row_number) > limits.MAX_COLUMNS:
        raise RegsqlError(
            f"{context.source_name} has {len(header):,} columns; a table can have {limits.MAX_COLUMNS:,}, "
            "with any row number. Remove those that the model will not use."
        )
    normalized = [normalize_name(name) for name in header]
    reserved = {name.casefold() for name in normalized}
    names: dict[str, str] = {}
    for position, original in enumerate(normalized, 1):
        stem = (original or f"column_{position}").encode()
        for suffix in chain([""], (f"_{index}" for index in count(2))):
            max_stem_bytes = context.max_name_bytes and context.max_name_bytes - len(suffix)
            name = stem[:max_stem_bytes].decode(errors="ignore") + suffix
            if name.casefold() not in names and (name == original or name.casefold() not in reserved):
                break
        names[name.casefold()] = name
    if renamed := [new for old, new in zip(normalized, names.values(), strict=True) if old and old != new]:
        context.notices.append(f"Names that were repeated or too long have become {format_names(renamed)}.")
    return list(names.values())


def normalize_name(name: str) -> str:
    return unicodedata.normalize("NFC", re.sub(r"[\s\0\ufeff]+", " ", name).strip())


def resolve_text_columns(context: LoadContext, names: Sequence[str]) -> set[str | None]:
    """Return the columns in `names` that --text specifies. Raise `RegsqlError` if --text has an unknown column."""
    for requested in context.options.text:
        if not resolve_name(normalize_name(requested), names):
            raise RegsqlError(f'No column "{requested}" in {context.source_name}. {suggest_name(requested, names)}')
    return {resolve_name(normalize_name(requested), names) for requested in context.options.text}
