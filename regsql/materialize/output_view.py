"""The SQL and the DDL of a view that --view creates."""

from regsql.catalog.access import list_protected_models
from regsql.catalog.outputs import OutputRecord
from regsql.engines import Engine, Query
from regsql.engines.scoring_views import ViewSource, ViewWriter
from regsql.materialize import ownership
from regsql.models import inputs
from regsql.models.inputs import FeatureType
from regsql.scoring.scorer import SqlScorer, get_passthrough_name
from regsql.source.table import Columns, Source


class _PinnedColumns(Columns):
    """The columns that a view reads, with the same values under any reader's session settings."""

    def __init__(self, writer: ViewWriter, scorer: SqlScorer, source: Source, output: OutputRecord) -> None:
        required = [*output.columns, *scorer.model.used_inputs, *filter(None, [scorer.options.by])]
        names = {source.get_column(name).name for name in required}
        if scorer.model.inflation:
            names |= {column.name for name in scorer.model.inputs if (column := source.find_column(name))}
        derive = {name: sql for name, sql in scorer.options.derive.items() if name in names}
        pinned = writer.pin_source(
            ViewSource(source.table, source.relation, source.stored, names - set(derive), source.where, derive)
        )
        super().__init__(source.dialect, source.name, pinned.relation, source.stored)
        self._writer, self.where = writer, pinned.where
        for name, sql in pinned.derive.items():
            self.add_derived_column(source.get_column(name), sql)

    def read_as(self, name: str, use: FeatureType) -> str:
        if use is not FeatureType.TEXT:
            return super().read_as(name, use)
        column = self.get_column(name)
        return self._writer.pin_text(
            self.get_column_sql(name), column, lambda sql: inputs.build_input_sql(self.dialect, sql, column, use)
        )


def _build_select(writer: ViewWriter, scorer: SqlScorer, source: Source, output: OutputRecord) -> str:
    scorer.check_columns(source)
    columns = _PinnedColumns(writer, scorer, source, output)

    def build_scoring_select(query: Query) -> dict[str, str]:
        return scorer.build_result_columns(columns, query, standalone=True, quantiles=output.quantiles)

    query = columns.build_query()
    scores = writer.add_scores(query, build_scoring_select)
    passthrough_columns = {
        source.dialect.quote_name(get_passthrough_name(name, output.quantiles)): columns.get_column_sql(name)
        for name in output.columns
    }
    select = query.build_select(passthrough_columns | scores)
    return f"SELECT * FROM ({select}) AS {ownership.get_view_signature(scorer.engine)}"


def write_view(scorer: SqlScorer, source: Source, output: OutputRecord, comment: str) -> bool:
    """Creates or replaces the view `output.table`, and returns whether it is a new object, which has no grants.

    PostgreSQL cannot change the names or types of a view's columns in place, so such a view is dropped first.
    """
    engine, view = scorer.engine, output.table
    writer = engine.functions.create_view_writer(view, protected=scorer.version.model in list_protected_models(engine))
    select = _build_select(writer, scorer, source, output)
    exists = engine.tables.has_table(view)
    must_drop = exists and engine.transactional and engine.tables.list_columns(view) != engine.describe_query(select)
    if exists:
        comment = engine.tables.read_comment(view) or comment

    def replace_view() -> None:
        if must_drop:
            engine.storage.drop_view(view)
        writer.write_view(select, comment)

    engine.run_exclusive_ddl(replace_view)
    return must_drop or not exists


def drop_view(engine: Engine, output: OutputRecord) -> None:
    engine.storage.drop_view(output.table)
    drop_helper_objects(engine, output)


def drop_helper_objects(engine: Engine, output: OutputRecord) -> None:
    """Drops the helper functions and stored parameters of a view that no longer exists."""
    engine.functions.create_view_writer(output.table).drop_helper_objects()
