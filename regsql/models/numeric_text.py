"""The grammar of numeric strings, used by `load` to parse files and by models to parse text columns."""

import re

from regsql.engines import Dialect, LogicalType

CURRENCIES = "$€£¥₽₹₩₪₺₴"
# For numeric and date columns only: in a text column, NA may be a valid value (North America).
MISSING_VALUE_MARKERS = (
    *("na", "n/a", "n.a.", "<na>", "nan", "nat", "null", "(null)", "none", r"\n", "?", ".", "..", "-", "--", "–", "—"),
    *("#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"),
)
SPACES = " \xa0\u2009\u202f"
_APOSTROPHES = "'’"
_MINUSES = "-−–"
_INFINITY = "[Ii][Nn][Ff](?:[Ii][Nn][Ii][Tt][Yy])?"
# Casting a number outside a double's range raises an error on the server engines.
_OUT_OF_RANGE = f"{_INFINITY}|[eE][-+]?(?:2[5-9]|[3-9][0-9])[0-9]|(?:[0-9][^0-9]?){{58}}"


def _build_character_class(characters: str, dialect: Dialect) -> str:
    """Return a regex character class of `characters` that the database's encoding, such as LATIN1, can represent."""
    return f"[{''.join(filter(dialect.can_encode, characters))}]"


def build_number_pattern(decimal: str, dialect: Dialect | None = None) -> str:
    """Return a regular expression that is portable across Python and all engines. `decimal` is "." or ","."""
    dialect = dialect or Dialect()
    space, currency = _build_character_class(SPACES, dialect), _build_character_class(CURRENCIES, dialect)
    sign = _build_character_class(f"{_MINUSES}+", dialect)
    separators = ("," if decimal == "." else r"\.", space, _build_character_class(_APOSTROPHES, dialect))
    groupings = [f"[1-9][0-9]{{0,2}}(?:{separator}[0-9]{{3}})+" for separator in separators]
    fraction = f"[{decimal}][0-9]+"
    ungrouped = [f"[0-9]+(?:{fraction})?", fraction]
    if decimal == ".":
        groupings.append("[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}")  # lakhs and crores
        ungrouped.append(r"[0-9]+\.")
    magnitude = f"(?:(?:{'|'.join(ungrouped)})(?:[eE][-+]?[0-9]{{1,3}})?|(?:{'|'.join(groupings)})(?:{fraction})?)"
    amount = f"(?:{currency}{space}*{magnitude}|{magnitude}(?:{space}?(?:{currency}|%))?)"
    return rf"{sign}?(?:{amount}|{_INFINITY})|{currency}{space}?{sign}{magnitude}|{amount}-|\({amount}\)"


def is_number(text: str) -> bool:
    """Return whether a model parses `text` as a number."""
    return bool(re.fullmatch(_anchor_pattern(build_number_pattern(".")), text))


def build_normalized_number_sql(dialect: Dialect, text: str, decimal: str) -> str:
    """Return SQL that normalizes `text` to a numeric literal, or NULL if it is unparsable."""
    plain = f"^-?[0-9]+(?:[{decimal}][0-9]+)?$"
    separators = _build_character_class(SPACES + _APOSTROPHES + ("," if decimal == "." else "."), dialect)
    unsigned = dialect.remove_regex(text, f"^[^0-9Ii{decimal}]+|[^0-9FfYy{decimal}]+$|{separators}")
    is_negative = dialect.match_regex(text, f"^[^0-9]*{_build_character_class(f'{_MINUSES}(', dialect)}|- *$")
    is_number = _build_is_number_sql(dialect, text, decimal)
    literal = (
        f"CASE WHEN {dialect.match_regex(text, plain)} THEN {text} "
        f"WHEN {is_number} THEN CASE WHEN {is_negative} THEN '-' ELSE '' END || {unsigned} END"
    )
    return literal if decimal == "." else f"REPLACE({literal}, ',', '.')"


def build_parse_number_sql(dialect: Dialect, text: str) -> str:
    """Return SQL that parses `text` as a double with "." as decimal separator, or NULL if it is unparsable."""
    value = dialect.cast_to(build_normalized_number_sql(dialect, text, "."), LogicalType.NUMBER)
    return f"CASE WHEN NOT {dialect.match_regex(text, _OUT_OF_RANGE)} THEN {value} END"


def build_unparsable_example_sql(dialect: Dialect, text: str) -> str:
    """Return an aggregate for one value of `text` that is neither a number nor a missing-value marker."""
    return f"MIN(CASE WHEN {build_is_unparsable_sql(dialect, text)} THEN {text} END)"


def build_is_unparsable_sql(dialect: Dialect, text: str) -> str:
    markers = ", ".join(
        dialect.quote_text(marker) for marker in ("", *MISSING_VALUE_MARKERS) if dialect.can_encode(marker)
    )
    return f"NOT {_build_is_number_sql(dialect, text, '.')} AND LOWER(TRIM({text})) NOT IN ({markers})"


def _build_is_number_sql(dialect: Dialect, text: str, decimal: str) -> str:
    return dialect.match_regex(text, _anchor_pattern(build_number_pattern(decimal, dialect)))


def _anchor_pattern(pattern: str) -> str:
    return f"^ *(?:{pattern}) *$"
