"""Write the report atomically, and only to an HTML path, so that no data file is overwritten."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from regsql.atomic_file import write_atomically
from regsql.errors import RegsqlError
from regsql.report.page import SIGNATURE


class ReportPathError(RegsqlError):
    """The report cannot be written to the requested path."""


def is_report(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return SIGNATURE.encode() in file.read(200)
    return False


def write_report(output_path: Path, render_html: Callable[[], str]) -> Path:
    """Write the result of `render_html` to `output_path`. The path is validated first, since rendering is slow."""
    try:
        path = output_path.expanduser().resolve()
        _validate_path(path, output_path)
        with write_atomically(path) as temporary_path:
            temporary_path.write_text(render_html(), encoding="utf-8")
    except OSError as error:
        raise ReportPathError(
            f"Cannot write the report to {output_path}: {error.strerror}. Choose another path."
        ) from None
    return path


def _validate_path(path: Path, requested_path: Path) -> None:
    if not path.parent.is_dir():
        raise ReportPathError(f"There is no directory {path.parent} for the report. Create it or choose another path.")
    if path.exists() and not path.is_file():
        raise ReportPathError(f"{requested_path} is not a file. Give the report a file's name, such as report.html.")
    if path.suffix.lower() not in (".html", ".htm"):
        raise ReportPathError(
            f"{requested_path} is not an HTML page's name. Give the report a name that ends in .html."
        )
