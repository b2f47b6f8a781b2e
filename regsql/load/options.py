"""The options of `load`."""

from collections.abc import Sequence
from dataclasses import dataclass

from regsql.errors import UsageError
from regsql.options import SheetName, check_choice, parse_names

DATE_ORDERS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}


@dataclass(frozen=True, kw_only=True)
class LoadOptions:
    table: str
    replace: bool = False
    append: bool = False
    row_number: str | None = None
    sheet: SheetName | None = None
    encoding: str | None = None
    separator: str | None = None
    header_line: int | None = None  # counted from 1; 0 when there is no header
    decimal: str | None = None
    dates: str | None = None
    text: tuple[str, ...] = ()  # columns to load as text
    null: tuple[str, ...] = ()  # additional missing-value markers

    def __post_init__(self) -> None:
        for name in ("text", "null"):
            object.__setattr__(self, name, tuple(value.strip() for value in parse_names(getattr(self, name))))
        if self.separator in ("tab", r"\t"):
            object.__setattr__(self, "separator", "\t")

        if self.replace and self.append:
            raise UsageError("--replace and --append contradict each other. Give one of them.")
        if self.row_number is not None and not self.row_number.strip():
            raise UsageError("--row-number needs a name for the new column, such as id.")
        if self.separator is not None and (len(self.separator) != 1 or self.separator in '"\r\n\0'):
            raise UsageError(f'--separator is one character other than a quote, or "tab"; not "{self.separator}".')
        if self.header_line is not None and self.header_line < 0:
            raise UsageError("--header-line counts from 1; 0 means that there is no header.")
        check_choice(self.decimal, (".", ","), "--decimal")
        check_choice(self.dates, DATE_ORDERS, "--dates")
        if self.encoding is not None:
            try:
                "".encode(self.encoding)
            except LookupError:
                raise UsageError(f'No encoding "{self.encoding}". Use a name such as utf-8 or cp1250.') from None

    def reject_options(self, option_names: Sequence[str], source_description: str) -> None:
        """Raise `UsageError` if any of `option_names` is set, since this source format ignores it."""
        for name in option_names:
            if getattr(self, name) not in (None, ()):
                raise UsageError(f"--{name.replace('_', '-')} does not apply to {source_description}. Leave it out.")
