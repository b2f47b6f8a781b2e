"""Format values as text for the terminal and the HTML report."""

import math
import re
from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from unicodedata import combining, east_asian_width

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MAX_TEXT_LENGTH = 60  # characters
_ALGORITHM_DESCRIPTIONS = {
    "linear": "a straight-line model",
    "polynomial": "a polynomial curve",
    "ridge": "a regression that damps its coefficients",
    "lasso": "a regression that drops weak terms",
    "elastic-net": "a regression that damps its coefficients and drops weak terms",
    "huber": "a regression that resists outliers",
    "splines": "a smooth curve for each input",
    "kernel-ridge": "a smooth surface through similar rows",
    "svm": "a support vector machine",
    "tree": "a decision tree",
    "forest": "a forest of decision trees",
    "boosting": "boosted trees",
    "blend": "a blend of several models",
    "external": "another tool",
}


def format_number(value: float, digits: int = 6) -> str:
    """Format `value` to about `digits` significant digits, with an exponent only outside [1e-4, 1e15)."""
    if value == 0 or not math.isfinite(value) or not 1e-4 <= abs(value) < 1e15:
        return f"{value + 0.0:.{min(digits, 4)}g}"
    text = f"{value:,.{max(0, digits - 1 - math.floor(math.log10(abs(value))))}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def format_percent(value: float) -> str:
    """Format `value` as a percentage, with extra digits above 99.9 to avoid rounding up to 100%."""
    return f"{format_number(value, 5 if 99.9 < value < 100 else 3)}%"


def format_count(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'' if n == 1 else 's'}"


def describe_algorithm(algorithm: str, family: str = "gaussian") -> str:
    """Return a noun phrase for `algorithm` that can follow "predicts with". The default is the algorithm name."""
    if algorithm == "linear" and family != "gaussian":  # The link function is nonlinear.
        return f"a {family if family in ('logistic', 'gamma') else family.title()} regression"
    return _ALGORITHM_DESCRIPTIONS.get(algorithm, algorithm)


def escape_control_characters(text: str) -> str:
    """Escape the control characters in `text`, to prevent terminal escape injection."""
    return _CONTROL_CHARACTERS.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def truncate_text(text: str) -> str:
    return text if len(text) <= _MAX_TEXT_LENGTH else text[: _MAX_TEXT_LENGTH - 1] + "…"


def format_value(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float | Decimal):
        return format_number(float(value))
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return escape_control_characters(str(value))


def format_table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    """Return a header line and one line per row, with text left-aligned and numbers right-aligned."""
    aligned = []
    for i, name in enumerate(columns):
        values = [row[i] for row in rows]
        texts = [escape_control_characters(name), *_format_column(values)]
        max_width = max(map(get_display_width, texts))
        paddings = [" " * (max_width - get_display_width(text)) for text in texts]
        is_numeric = all(value is None or type(value) in (int, float, Decimal) for value in values)
        aligned.append(
            [padding + text if is_numeric else text + padding for padding, text in zip(paddings, texts, strict=True)]
        )
    return ["  ".join(line).rstrip() for line in zip(*aligned, strict=True)]


def _format_column(values: Sequence[object]) -> list[str]:
    """Format `values`. Floats of similar magnitude get the same number of decimals, to align their decimal points."""
    texts = [format_value(value) for value in values]
    magnitudes = [abs(value) for value in values if isinstance(value, float) and value]
    if (
        not magnitudes
        or not all(1e-3 <= magnitude < 1e15 for magnitude in magnitudes)
        or max(magnitudes) > 1e4 * min(magnitudes)
    ):
        return texts
    max_decimals = max(
        len(text.partition(".")[2]) for text, value in zip(texts, values, strict=True) if isinstance(value, float)
    )
    decimals = min(
        max_decimals, max(0, 5 - math.floor(math.log10(max(magnitudes))), 2 - math.floor(math.log10(min(magnitudes))))
    )
    return [
        f"{value:,.{decimals}f}" if isinstance(value, float) else text
        for value, text in zip(values, texts, strict=True)
    ]


def get_display_width(text: str) -> int:
    """Return the number of terminal columns that `text` occupies. A wide East Asian character occupies two."""
    return len(text) if text.isascii() else sum(not combining(c) and 1 + (east_asian_width(c) in "WF") for c in text)
