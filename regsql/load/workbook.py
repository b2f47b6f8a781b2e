"""Read one sheet of an Excel or OpenDocument workbook. Cells are converted to text and typed like CSV cells."""

import re
from datetime import timedelta
from functools import partial
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from regsql.errors import RegsqlError, format_names, resolve_name, suggest_name
from regsql.load.context import LoadContext, ParsedSource
from regsql.load.delimited import read_rows
from regsql.load.layout import find_header


def read_workbook(context: LoadContext, path: Path) -> ParsedSource:
    context.options.reject_options(["encoding", "separator"], "a workbook")
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as workbook:
            name = _choose_sheet(context, workbook)
            rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
    except CalamineError as error:
        raise RegsqlError(
            f"Cannot read {context.source_name} as a workbook: {error}. Unpack it if it is an archive; "
            "otherwise save it again, without a password."
        ) from None
    context.format_notes.append(f'sheet "{name}"')
    context.separator = "\t"
    context.native_numeric_columns = {
        i for row in rows for i, cell in enumerate(row) if isinstance(cell, float) and cell % 1
    }
    sheet_notices = list(context.notices)
    if any(isinstance(cell, timedelta) for row in rows for cell in row):
        context.notices.append("Durations are read as hours.")
    texts = [(line, [_format_cell(cell) for cell in row]) for line, row in enumerate(rows, 1)]
    try:
        return read_rows(context, texts, *find_header(context, texts), path.with_name("tidy"))
    except RegsqlError as error:
        raise RegsqlError(" ".join([*sheet_notices, str(error)])) from None


def _choose_sheet(context: LoadContext, workbook: CalamineWorkbook) -> str:
    if (requested := context.options.sheet) is not None:
        if not (name := resolve_name(str(requested), workbook.sheet_names)):
            raise RegsqlError(
                f'No sheet "{requested}" in {context.source_name}. {suggest_name(str(requested), workbook.sheet_names)}'
            )
        return name
    visible_sheets = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    read_sheet = partial(workbook.get_sheet_by_name, load_merged_cells=False)
    tables = (sheet.name for sheet in map(read_sheet, visible_sheets) if sheet.height > 1 and sheet.width > 1)
    non_empty_sheets = (sheet.name for sheet in map(read_sheet, visible_sheets) if sheet.height)
    name = next(tables, None) or next(non_empty_sheets, None)
    if not name:
        raise RegsqlError(f"{context.source_name} has no visible, non-empty sheet. Check the file, or give --sheet.")
    if others := [other for other in visible_sheets if other != name]:
        context.notices.append(f'Only the sheet "{name}" was read. --sheet chooses another: {format_names(others)}.')
    return name


def _format_cell(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        # A workbook stores every number as a double, which above 2^53 is not an exact integer.
        return str(int(cell)) if abs(cell) <= 2**53 else f"{cell:.16e}"
    if isinstance(cell, timedelta):
        return f"{cell / timedelta(hours=1):.16e}"
    # OpenDocument returns a duration of a day or more in ISO 8601 format.
    return re.sub(r"^(-?)PT(\d+)H(\d\d)M(\d\d)S$", r"\1\2:\3:\4", cell) if isinstance(cell, str) else str(cell)
