"""Builders of input files."""

import io
from datetime import date

MARCH_14 = date(2024, 3, 14)


def build_column_csv(*cells):
    return "x,n\n" + "".join(f'"{cell}",1\n' for cell in cells)


def build_workbook(**sheets):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()
