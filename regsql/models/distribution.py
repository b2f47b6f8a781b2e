"""Histograms of the training inputs, which are the baseline for drift detection."""

from collections.abc import Mapping

from msgspec import field

from regsql.models.record import Record, decode, format_json, parse_json


class Distribution(Record, frozen=True):
    """A numeric input has a bin up to each of `edges`, and one above. A categorical input has a bin for all other
    levels, then one for each of `levels`. The last of `counts` is the number of missing values.
    """

    edges: tuple[float, ...] = field(name="edges")
    levels: tuple[str, ...] = field(name="levels")
    counts: tuple[int, ...] = field(name="counts")


def write_distributions(distributions: Mapping[str, Distribution]) -> str:
    return format_json(dict(distributions))


def read_distributions(text: str) -> dict[str, Distribution]:
    return decode(parse_json(text), dict[str, Distribution])
