"""Compiles SQLAlchemy statements for engines that have no SQLAlchemy dialect."""

from typing import Any

from sqlalchemy import ClauseElement
from sqlalchemy.engine import Dialect
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.sql import compiler

Statement = str | ClauseElement
Parameters = list[Any] | dict[str, Any] | None


class _AlwaysQuotePreparer(compiler.IdentifierPreparer):
    def _requires_quotes(self, value: str) -> bool:
        return True


class StandardCompiler(DefaultDialect):
    """A compile-only dialect: standard SQL with qmark parameters."""

    default_paramstyle = "qmark"
    preparer = _AlwaysQuotePreparer
    supports_multivalues_insert = True
    supports_native_boolean = True


def compile_statement(statement: Statement, dialect: Dialect, schema: str) -> tuple[str, Parameters]:
    """Returns the SQL of `statement` and its bound parameters. Tables without a schema are qualified with `schema`."""
    if isinstance(statement, str):
        return statement, None
    compiled = statement.compile(
        dialect=dialect,
        schema_translate_map={None: schema},
        render_schema_translate=True,
        compile_kwargs={"render_postcompile": True},
    )
    if not isinstance(compiled, compiler.SQLCompiler):  # DDL has no bound parameters.
        return str(compiled), [] if dialect.positional else {}
    values = compiled.params
    if compiled.positional:
        return str(compiled), [values[name] for name in compiled.positiontup or ()]
    return str(compiled), values
