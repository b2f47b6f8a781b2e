"""sql: compiles a model to a standalone SELECT."""

import re
from contextlib import suppress
from dataclasses import replace

from regsql.catalog.records import resolve_version
from regsql.engines import Column, Engine, Table, get_engine_class
from regsql.errors import DatabaseError, RegsqlError
from regsql.scoring.scorer import SqlScorer
from regsql.source.table import Columns, open_source

_REF = "\0"  # Placeholder for the dbt reference. No identifier or literal can contain NUL.


def build_scoring_sql(engine: Engine, model: str, table: str | None, dialect_name: str | None, ref: str | None) -> str:
    """Returns the scoring SELECT of `model`. With `ref`, it is a dbt model that reads the dbt model `ref`."""
    scorer = SqlScorer(engine, resolve_version(engine, model))
    is_connected_dialect = dialect_name is None or get_engine_class(dialect_name) is type(engine)
    dialect = engine.dialect if is_connected_dialect else get_engine_class(dialect_name or "").dialect
    derive = scorer.options.derive
    source_table = engine.tables.resolve_name(table or ref or "") if table or ref else scorer.artifact.table
    if is_connected_dialect and (table or not ref):
        engine.tables.require_table(source_table)
    columns_by_name = _resolve_columns(scorer, source_table)
    label = engine.tables.format_name(source_table)
    # An unqualified name stays unqualified, since the default schema differs between databases.
    relation = dialect.quote_table(replace(source_table, schema="") if label == source_table.name else source_table)
    if is_connected_dialect and (
        readable := engine.tables.build_readable_relation(source_table)
    ) != dialect.quote_table(source_table):
        relation = readable
    if ref:
        source = scorer.version.training_table  # --derive SQL may reference the training table by name
        relation = f"{_REF} AS {dialect.quote_name((source or source_table).name)}"
    columns = Columns(
        dialect, label, relation, [column for column in columns_by_name.values() if column.name not in derive]
    )
    for name, sql in derive.items():
        columns.add_derived_column(columns_by_name[name], sql)
    select = scorer.build_select(columns, [column.name for column in columns.stored], standalone=True)
    if len(select) > dialect.max_query_chars:
        raise RegsqlError(
            f"The SQL has {len(select):,} characters; the limit on {dialect.name} is {dialect.max_query_chars:,}. "
            "Use `regsql predict --into`, or fit fewer groups or trees."
        )
    version = scorer.version
    text = f"-- regsql model {version.model}, version {version.number} ({scorer.artifact.config.algorithm})\n{select}"
    return _to_dbt_template(text, ref) if ref else text


def _to_dbt_template(sql: str, ref: str) -> str:
    """Escapes Jinja delimiters in `sql`, and replaces the placeholder with a dbt reference to `ref`."""
    return re.sub(r"\{(?=[{%#])", "{{ '{' }}", sql).replace(_REF, f"{{{{ ref({ref!r}) }}}}")


def _resolve_columns(scorer: SqlScorer, table: Table) -> dict[str, Column]:
    """Returns the columns of `table` by name. If it is absent or unreadable, the training columns are assumed."""
    engine, options = scorer.engine, scorer.options
    if engine.tables.has_table(table):
        with suppress(DatabaseError):
            return open_source(engine, table, options=options).by_name
    needed = {*options.key, *scorer.model.used_inputs, options.by}
    return {
        column.name: column
        for column in scorer.artifact.columns
        if column.name in needed or (options.derive and column.name != options.target)
    }
