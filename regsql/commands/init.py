"""init: create or upgrade the schema."""

from sqlalchemy import select

from regsql.catalog import activation, schema
from regsql.catalog.access import list_protected_models
from regsql.catalog.records import list_model_names, read_cv_rmse, read_state
from regsql.catalog.run import lock_model
from regsql.catalog.tables import metric_rows, warning_rows
from regsql.catalog.upgrade import upgrade_schema
from regsql.commands.grant import lock_grants, update_protection
from regsql.engines import Engine
from regsql.errors import format_names
from regsql.monitoring.assessment import assess_metrics
from regsql.results import Result, Section


def init(engine: Engine) -> Result:
    previous_revision, latest = upgrade_schema(engine), schema.list_revisions()[-1]
    with lock_grants(engine):
        previously_protected = list_protected_models(engine, include_unclassified=False)
        notices = update_protection(engine)
        if newly_protected := [name for name in list_protected_models(engine) if name not in previously_protected]:
            notices.append(
                "These models read protected rows, or were imported with no record of their source, and are now "
                f"protected: {format_names(newly_protected)}. To share one, run: regsql grant ROLE --model M"
            )
    if previous_revision is None:
        status_text = "was created at"
    elif previous_revision == latest:
        status_text = "is up to date, at"
    else:
        status_text = f"was upgraded from {previous_revision} to"
    # Schema 0001 stored no warnings. Later schemas store warnings that cannot be recomputed from metrics.
    if previous_revision == "0001":
        for model in list_model_names(engine):
            _recompute_warnings(engine, model)
    sentence = f'The schema "{engine.schema}" in {engine.label} {status_text} version {latest}.'
    return Result(sections=[Section(sentence)], notices=notices)


def _recompute_warnings(engine: Engine, model: str) -> None:
    """Recomputes the warnings of `model` from its stored metrics, with this release's rules."""
    with lock_model(engine, model), engine.begin_transaction():
        state = read_state(engine, model)
        if state.metrics_run_id != state.run_id:
            return
        run_key = {"model": model, "run_id": state.run_id}
        metrics = engine.fetch_dicts(select(metric_rows).filter_by(**run_key))
        cv_rmse = read_cv_rmse(engine, model, state.version)
        degraded = [warning for warning in activation.read_warnings(engine, model) if warning.code == "degraded"]
        warnings = [*degraded, *assess_metrics(engine, model, metrics, cv_rmse).warnings]
        engine.execute(warning_rows.delete().filter_by(**run_key, of_fit=False))
        activation.record_warnings(engine, model, state.version, state.run_id, warnings, from_training=False)
