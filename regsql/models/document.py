"""A model artifact as one self-contained JSON document. Nothing in a document is executed.

The model's classes are the schema (see record.py). The records here cover only the parts whose stored layout differs
from their Python layout. A change to a stored key needs a new FORMAT, and a migration that converts the documents.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType, field
from msgspec.structs import astuple

from regsql.engines import Column, LogicalType, Table
from regsql.errors import RegsqlError, UsageError
from regsql.models.artifact import EstimatorConfig, ModelArtifact, PreprocessingVariant, TrainingProvenance
from regsql.models.blend import Blend, BlendComponent, SinglePredictor
from regsql.models.bounds import IntervalModel
from regsql.models.forecast import FORECAST, ForecastArtifact
from regsql.models.inflation import IntervalInflation
from regsql.models.model import InputSpec, Model, Predictor
from regsql.models.preprocessing import Preprocessor
from regsql.models.record import ModelFormatError, Record, decode, encode, format_json, parse_json, require
from regsql.models.split import Split
from regsql.models.target import TargetTransform
from regsql.options import ALGORITHMS, FitOptions, FitRequest, ForecastOptions, Scalar, is_forecast_request

FORMAT_VERSION = 1
_RESTORE_HINT = "Restore it from a backup, or drop the model and fit it again."


class _NamedInput(InputSpec, frozen=True, kw_only=True):
    name: str = field(name="name")


class _StoredModel(Record, frozen=True, kw_only=True):
    """A blend has the key "parts". Any other model has "preparation" and "form"."""

    inputs: tuple[_NamedInput, ...] = field(name="inputs")
    preparation: Preprocessor | UnsetType = field(name="preparation", default=UNSET)
    form: SinglePredictor | UnsetType = field(name="form", default=UNSET)
    parts: tuple[BlendComponent, ...] | UnsetType = field(name="parts", default=UNSET)
    target: TargetTransform = field(name="target")
    bounds: IntervalModel | None = field(name="bounds", default=None)
    widening: IntervalInflation | None = field(name="widening", default=None)
    training_mean: float = field(name="training_mean")


class _StoredConfig(Record, frozen=True):
    """An `EstimatorConfig`. Only a blend's components have a weight."""

    algorithm: str = field(name="algorithm")
    hyperparameters: dict[str, Scalar] = field(name="settings")
    logged: bool = field(name="logged")
    clipped: bool = field(name="clipped")
    components: tuple[_StoredComponentConfig, ...] = field(name="parts")


class _StoredComponentConfig(_StoredConfig, frozen=True):
    weight: float = field(name="share")


class _StoredColumn(Record, frozen=True):
    name: str = field(name="name")
    sql_type: str = field(name="type")
    logical_type: LogicalType = field(name="kind")


class _StoredTable(Record, frozen=True):
    schema: str = field(name="schema")
    name: str = field(name="name")
    catalog: str | None = field(name="catalog", default=None)


class _StoredProvenance(Record, frozen=True):
    table: _StoredTable = field(name="table")
    split: Split = field(name="split")
    load_id: str | None = field(name="load_id", default=None)
    holdout_model: _StoredModel | None = field(name="holdout_model", default=None)


class _Header(Record, frozen=True):
    format_version: int = field(name="format")


class _Document(_Header, frozen=True):
    model: _StoredModel = field(name="model")
    config: _StoredConfig = field(name="choice")
    options: FitOptions = field(name="options")  # Its keys are the public option names.
    columns: tuple[_StoredColumn, ...] = field(name="columns")
    provenance: _StoredProvenance | None = field(name="origin", default=None)


def write_document(artifact: ModelArtifact) -> str:
    return format_json(encode_artifact(artifact))


def write_forecast_document(artifact: ForecastArtifact) -> str:
    return format_json({"format": FORMAT_VERSION, FORECAST: artifact})


def read_document(text: str) -> ModelArtifact | ForecastArtifact:
    with translate_format_errors("The stored model", _RESTORE_HINT):
        data = parse_json(text)
        return msgspec.convert(data[FORECAST], ForecastArtifact) if FORECAST in data else decode_artifact(data)


def write_options(options: FitOptions | ForecastOptions) -> str:
    """Return the JSON that the `versions` view shows as `options`."""
    return format_json(options)


def write_request(request: FitRequest) -> str:
    """Return the JSON of the column `request`, which has the same keys as `options`."""
    return format_json(encode(request) | {"outcomes": []})


def parse_stored_options(text: str) -> FitOptions:
    """Parse the column `options` of a version. Absent options take their default values."""
    with translate_format_errors("The stored model", _RESTORE_HINT):
        return msgspec.convert(parse_json(text), FitOptions)


def parse_forecast_options(text: str) -> ForecastOptions:
    with translate_format_errors("The stored forecast", _RESTORE_HINT):
        return msgspec.convert(parse_json(text), ForecastOptions)


def parse_stored_request(text: str) -> FitRequest | ForecastOptions:
    """Parse the column `request` of a version. Absent options take their default values."""
    with translate_format_errors("The stored model", _RESTORE_HINT):
        data = parse_json(text)
        return parse_forecast_options(text) if is_forecast_request(data) else msgspec.convert(data, FitRequest)


@contextmanager
def translate_format_errors(subject: str, hint: str) -> Iterator[None]:
    """Translate any error that decoding raises into one `RegsqlError` that names `subject` and ends with `hint`."""
    try:
        yield
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError, UsageError) as error:
        problem = re.sub(r"^Object missing required field `(\w+)`", r'"\1" is absent', str(error).rstrip("."))
        if isinstance(error, KeyError):
            problem = f'"{error.args[0]}" is absent'
        elif isinstance(error, msgspec.DecodeError) and not isinstance(error, msgspec.ValidationError):
            problem = "it is not valid JSON"
        raise RegsqlError(f"{subject} is damaged: {problem}. {hint}") from None


def encode_artifact(artifact: ModelArtifact) -> dict[str, Any]:
    """Return the document of `artifact` in the built-in types of JSON."""
    provenance = None
    if origin := artifact.provenance:
        table = _StoredTable(origin.table.schema, origin.table.name, origin.table.catalog)
        holdout_model = _encode_model(origin.holdout_model) if origin.holdout_model else None
        provenance = _StoredProvenance(table, origin.split, origin.load_id, holdout_model)
    columns = tuple(_StoredColumn(column.name, column.type, column.kind) for column in artifact.columns)
    model, config = _encode_model(artifact.model), _encode_config(artifact.config)
    return dict(encode(_Document(FORMAT_VERSION, model, config, artifact.options, columns, provenance)))


def decode_artifact(data: Mapping[str, Any]) -> ModelArtifact:
    """Validate and convert the result of `parse_json`. Must be called within `translate_format_errors`."""
    version = decode(data, _Header).format_version
    if version > FORMAT_VERSION:
        raise RegsqlError(
            f"The stored model has format {version}, and this regsql reads format {FORMAT_VERSION}. "
            "Upgrade it with: pip install --upgrade regsql"
        )
    require(version == FORMAT_VERSION, f"there is no format {version}")
    document = decode(data, _Document)
    model, origin = _decode_model(document.model), None
    require(model.is_grouped == bool(document.options.by), 'its groups do not match the option "by"')
    if stored := document.provenance:
        holdout_model = _decode_model(stored.holdout_model) if stored.holdout_model else None
        origin = TrainingProvenance(Table(*astuple(stored.table)), stored.split, stored.load_id, holdout_model)
    columns = tuple(Column(*astuple(column)) for column in document.columns)
    return ModelArtifact(model, _decode_config(document.config), document.options, columns, origin)


def _encode_model(model: Model) -> _StoredModel:
    return _StoredModel(
        inputs=tuple(_NamedInput(*astuple(spec), name=name) for name, spec in model.inputs.items()),
        preparation=UNSET if isinstance(model.predictor, Blend) else model.preprocessor,
        form=UNSET if isinstance(model.predictor, Blend) else model.predictor,
        parts=model.predictor.components if isinstance(model.predictor, Blend) else UNSET,
        target=model.target,
        bounds=model.bounds,
        widening=model.inflation,
        training_mean=model.training_mean,
    )


def _decode_model(stored: _StoredModel) -> Model:
    predictor: Predictor
    if stored.parts:
        predictor = Blend(stored.parts)
        preprocessor = predictor.preprocessor
    elif stored.preparation and stored.form:
        preprocessor, predictor = stored.preparation, stored.form
        predictor.validate_features(preprocessor)
    else:
        raise ModelFormatError(f'"{"form" if stored.preparation else "preparation"}" is absent')
    inputs = {spec.name: InputSpec(*astuple(spec)[:-1]) for spec in stored.inputs}
    preprocessor.validate_inputs(inputs)
    if stored.widening:
        stored.widening.validate_inputs(inputs, preprocessor)
    return Model(inputs, preprocessor, predictor, stored.target, stored.training_mean, stored.bounds, stored.widening)


def _encode_config(config: EstimatorConfig) -> _StoredConfig:
    components = tuple(
        _StoredComponentConfig(*astuple(_encode_config(component)), weight=weight)  # type: ignore[misc]
        for weight, component in config.components
    )
    return _StoredConfig(
        config.algorithm, config.hyperparameters, config.variant.logged, config.variant.clipped, components
    )


def _decode_config(stored: _StoredConfig) -> EstimatorConfig:
    require(stored.algorithm in ALGORITHMS, "its algorithm is unknown")
    components = tuple((component.weight, _decode_config(component)) for component in stored.components)
    return EstimatorConfig(
        stored.algorithm, stored.hyperparameters, PreprocessingVariant(stored.logged, stored.clipped), components
    )
