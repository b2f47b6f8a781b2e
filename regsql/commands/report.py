"""report: one self-contained HTML page, for one model or all models."""

from contextlib import suppress
from pathlib import Path

from sqlalchemy import select

from regsql.catalog.datasets import read_datasets
from regsql.catalog.records import ModelState, NotGrantedError, read_state, read_version
from regsql.catalog.schema import SUPPORT_RELATIONS
from regsql.catalog.tables import declare_view
from regsql.catalog.versions import ModelVersion
from regsql.engines import Engine
from regsql.errors import RegsqlError, suggest_name
from regsql.formatting import format_count
from regsql.options import RowSelection
from regsql.report import html_file, page
from regsql.report.context import ReportContext
from regsql.results import Result, Section
from regsql.scoring.scorer import SqlScorer
from regsql.source.table import Source, open_source

_MODELS = declare_view("models", "model")


def report(engine: Engine, model: str | None, out: Path) -> Result:
    models = _select_models(engine, model)
    # A role that was granted the public views manually, not by `regsql grant`, cannot read SUPPORT_RELATIONS.
    has_only_views = not all(map(engine.privileges.can_select, SUPPORT_RELATIONS))
    # Open the sources before the transaction, because a query error on an invalid source would abort it.
    sources = {} if has_only_views else {name: _open_readable_sources(engine, name) for name in models}

    def build_context(name: str) -> ReportContext:
        return ReportContext(engine, name) if has_only_views else _build_report_context(engine, name, sources[name])

    def render_page() -> str:
        with engine.begin_transaction():
            chapters = [page.build_model_section(build_context(name), len(models)) for name in models]
            summary = page.build_overview_panel(engine, chapters) if model is None else None
        return page.render_page(chapters, summary)

    path = html_file.write_report(out, render_page)
    return Result(sections=[Section(f"Wrote the report on {model or format_count(len(models), 'model')} to {path}")])


def _select_models(engine: Engine, model: str | None) -> list[str]:
    known = sorted({name for (name,) in engine.fetch_all(select(_MODELS.c.model))})
    if model is None and not known:
        raise RegsqlError("There are no models to report on. Make one with `regsql fit`, or try `regsql demo`.")
    if model is not None and model not in known:
        raise RegsqlError(f'No model "{model}". {suggest_name(model, known)}')
    return known if model is None else [model]


def _build_report_context(engine: Engine, model: str, sources: dict[RowSelection, Source]) -> ReportContext:
    state = read_state(engine, model)
    version, datasets = _read_model_version(engine, state), read_datasets(engine, state)
    if version is None:
        return ReportContext(engine, model, None, None, datasets, sources)
    return ReportContext(engine, model, version.artifact, SqlScorer(engine, version), datasets, sources)


def _read_model_version(engine: Engine, state: ModelState) -> ModelVersion | None:
    """Returns the current version, or None if it is external or the role can read only the summaries."""
    with suppress(NotGrantedError):
        if isinstance(version := read_version(engine, state.model, state.version), ModelVersion):
            return version
    return None


def _open_readable_sources(engine: Engine, model: str) -> dict[RowSelection, Source]:
    """Opens the sources of the datasets of `model`, skipping any that is dropped, altered or not readable."""
    state = read_state(engine, model)
    version = _read_model_version(engine, state)
    sources = {}
    for dataset in read_datasets(engine, state):
        with suppress(RegsqlError):
            source = open_source(engine, dataset.table, dataset.selection.where, version.options if version else None)
            source.set_class_labels(dataset.actual, dataset.outcomes)
            source.require_rows()
            sources[dataset.selection] = source
    return sources
