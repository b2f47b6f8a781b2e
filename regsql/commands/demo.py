"""The `demo` command: run an example end to end. It modifies only a table, model and report that regsql created."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from sqlalchemy import select

from regsql.catalog.records import find_state
from regsql.catalog.schema import has_schema
from regsql.catalog.tables import run_log
from regsql.catalog.upgrade import ensure_schema
from regsql.commands.examples import EXAMPLES, TABLE_COMMENT, Example, Row
from regsql.commands.fit import fit
from regsql.commands.forecast import forecast
from regsql.commands.report import report
from regsql.engines import Engine, Table
from regsql.errors import RegsqlError
from regsql.options import ForecastOptions
from regsql.report.html_file import ReportPathError, is_report
from regsql.results import Result, RunResult, Section


def demo(engine: Engine, name: str) -> Result:
    example = EXAMPLES[name]
    has_schema(engine)  # Raises first if the schema needs an upgrade.
    table = engine.tables.resolve_name(name)
    hint = "Run the demo in a separate database: regsql demo --db demo.duckdb"
    if engine.tables.has_table(table) and engine.tables.read_comment(table) != TABLE_COMMENT:
        raise RegsqlError(f'The table "{table.name}" exists, and no demo made it. {hint}')
    ensure_schema(engine)
    user_fits = select(run_log.c.run_id).where(
        run_log.c.model == name, run_log.c.command.in_(["fit", "evaluate", "forecast"])
    )
    if find_state(engine, name) and engine.fetch_all(user_fits):
        raise RegsqlError(f'The model "{name}" exists, and no demo made it. {hint}')
    if not engine.tables.has_table(table):
        rows_to_write = example.generate_rows()
        for day in example.replayed_days:
            _write_rows(engine, table, example, [row for row in rows_to_write if row[0] <= day])  # type: ignore[operator]
            _build_model(engine, name, example)
        _write_rows(engine, table, example, rows_to_write)
    fit_result = _build_model(engine, name, example)
    sections = [Section(example.introduction), *fit_result.sections]
    for title, template in example.queries.items():
        rows = engine.fetch_arrow(
            template.format(schema=engine.dialect.quote_name(engine.schema), table=engine.dialect.quote_table(table))
        )
        sections.append(Section(title, rows.column_names, [list(row.values()) for row in rows.to_pylist()]))
    try:
        report_result = report(engine, name, _find_report_path(name))
    except ReportPathError:
        notice = f"The report cannot be written in this directory. Choose a path: regsql report {name} --out FILE"
        return Result(sections=sections, notices=[*fit_result.notices, notice], warnings=fit_result.warnings)
    return Result(
        sections=[*sections, *report_result.sections], notices=fit_result.notices, warnings=fit_result.warnings
    )


def _find_report_path(name: str) -> Path:
    """Return the first report path for `name` that does not exist or contains a previous report."""
    paths = (Path(f"regsql-{name}{f'-{n}' if n > 1 else ''}.html") for n in count(1))
    return next(path for path in paths if not os.path.lexists(path) or is_report(path))


def _build_model(engine: Engine, name: str, example: Example) -> RunResult:
    if isinstance(example.options, ForecastOptions):
        return forecast(engine, name, example.options, command="demo")
    return fit(engine, name, example.options, command="demo")


def _write_rows(engine: Engine, table: Table, example: Example, rows: Sequence[Row]) -> None:
    values = ", ".join(f"({', '.join(map(engine.dialect.format_literal, row))})" for row in rows)
    select = f"SELECT * FROM (VALUES {values}) AS example ({', '.join(example.columns)})"
    with engine.begin_transaction():
        engine.storage.write_table(table, select, TABLE_COMMENT)
