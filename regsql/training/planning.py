"""Resolves a fit request against its source: the role and the feature type of each column."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from regsql.errors import RegsqlError, UsageError, format_names, resolve_name, suggest_name
from regsql.estimators.registry import AUTO, BLEND, GRAM_ALGORITHMS, LEAST_SQUARES, find_estimators, get_parameters
from regsql.models.artifact import Hyperparameters
from regsql.models.family import FAMILIES, GAUSSIAN, LOG, LOGISTIC, Family
from regsql.models.inputs import FeatureType, infer_feature_type
from regsql.options import BaseFitOptions, FitOptions, FitRequest
from regsql.source.class_labels import find_class_labels, find_unknown_label
from regsql.source.numeric_text import classify_numeric_text, require_numeric_columns, sample_distinct_texts
from regsql.source.table import Source
from regsql.training.inference_options import apply_inference_defaults, parse_interaction
from regsql.training.target_type import TargetType, select_default_family


@dataclass(frozen=True)
class TrainingPlan:
    options: FitOptions  # with canonical column names and the default key
    family: Family
    fixed_settings: Hyperparameters  # the validated values of --param
    inputs: dict[str, FeatureType]
    excluded: dict[str, str]  # input name to reason
    notices: list[str]
    # A refit keeps the first fit's feature types, and treats unparsable values as missing.
    is_refit: bool = False
    target_type: TargetType = TargetType.NUMBER  # Resolved with the default family, after the rows are read.
    interactions: Sequence[tuple[str, str]] = ()

    @property
    def column_types(self) -> dict[str, FeatureType]:
        """The feature type of every column that the fit reads."""
        options = self.options
        numeric_columns = {
            name: FeatureType.NUMBER for name in (options.target, options.weight, options.exposure) if name
        }
        group = {options.by: FeatureType.TEXT} if options.by else {}
        return self.inputs | numeric_columns | group

    def exclude_inputs(self, excluded: Mapping[str, str]) -> TrainingPlan:
        """Return the plan without the inputs in `excluded`, which maps each name to a reason."""
        inputs = {name: feature_type for name, feature_type in self.inputs.items() if name not in excluded}
        return replace(self, inputs=inputs, excluded={**self.excluded, **excluded})

    def resolve_target(self, target_type: TargetType, value_range: tuple[float, float]) -> TrainingPlan:
        """Return the plan with `target_type`, and with the default family if none was specified."""
        options, family = self.options, self.family
        if options.family == AUTO:
            allows_any_family = all(
                estimator.supports_family(LOGISTIC) and not estimator.uses_gram_matrix
                for estimator in find_estimators(options.algorithm, {})
            )
            family = select_default_family(target_type, value_range, options, allows_any_family=allows_any_family)
            _check_family(options, family)
        return replace(self, options=replace(options, family=family.name), family=family, target_type=target_type)

    def resolve_time_column(self, time: str) -> TrainingPlan:
        """Return the plan with the detected time column `time`, which may be "none"."""
        options = replace(self.options, time=time)
        notice = f'Rows are treated as a time series ordered by "{time}". If not, use --time none.'
        return replace(self, options=options, notices=[*self.notices, notice] if options.time_column else self.notices)

    @property
    def is_auto(self) -> bool:
        return self.options.algorithm in (AUTO, BLEND)

    @property
    def prediction_range(self) -> tuple[float, float] | None:
        """The range that predictions are clipped to. None for an explicit algorithm or a family with a link."""
        return self.target_type.valid_range if self.is_auto and self.family.is_least_squares else None

    @property
    def uses_gram_matrix(self) -> bool:
        return self.options.algorithm in GRAM_ALGORITHMS


def describe_unparsable_value(example: str) -> str:
    return (
        f'it holds numbers as text, but "{example}" is not one that can be read safely; '
        "convert it with --derive, or name it in --categorical"
    )


def plan_fit(source: Source, request: FitRequest, *, previous_options: FitOptions | None = None) -> TrainingPlan:
    """Validate `request` and resolve it against `source`. `previous_options` belong to the version being replaced."""
    resolved = _resolve_options(source, request)
    target = resolved.target
    previous_labels = previous_options.outcomes if previous_options and previous_options.target == target else ()
    class_labels = find_class_labels(source, target, resolved.positive, previous_labels)
    source.set_class_labels(target, class_labels)
    return _build_plan(source, FitOptions(**vars(resolved), outcomes=class_labels), is_refit=False)


def plan_refit(source: Source, stored_options: FitOptions) -> TrainingPlan:
    """Validate a version's `stored_options` against the current `source`, and keep their class labels."""
    options = _resolve_options(source, stored_options)
    if unexpected_label := find_unknown_label(source, options.target, options.outcomes):
        raise RegsqlError(
            f'"{options.target}" should hold {format_names(options.outcomes)}, but it has "{unexpected_label}" too. '
            "Fix those rows, or fit again and leave them out with --where."
        )
    return _build_plan(source, options, is_refit=True)


def _resolve_options[T: BaseFitOptions](source: Source, options: T) -> T:
    """Validate `options`, and return them with canonical column names, the inference defaults and the default key."""
    options = apply_inference_defaults(options)
    if options.family != AUTO:
        _check_family(options, FAMILIES[options.family])
    _check_algorithm(options)
    _parse_parameters(options.algorithm, options.param)  # A usage error takes precedence over an error in the data.
    resolved = _resolve_column_names(source, options)
    return resolved if options.key else replace(resolved, key=_select_default_key(source, resolved))


def _build_plan(source: Source, options: FitOptions, *, is_refit: bool) -> TrainingPlan:
    family, fixed_settings = FAMILIES.get(options.family, GAUSSIAN), _parse_parameters(options.algorithm, options.param)
    interactions = list(
        {frozenset(pair): pair for pair in (parse_interaction(source, text) for text in options.interact)}.values()
    )
    if interactions and options.algorithm != LEAST_SQUARES:
        options = replace(options, degree=1)
    candidate_inputs = _list_candidate_inputs(source, options, [name for pair in interactions for name in pair])
    inputs, excluded = _infer_input_types(source, options, candidate_inputs, is_refit)
    if invalid_names := [
        name for name in options.log if name != options.target and inputs.get(name) is not FeatureType.NUMBER
    ]:
        raise RegsqlError(
            f"--log names {format_names(invalid_names)}, which is neither a numeric input nor the target."
        )
    notices = [] if options.key else ["There is no key, so rows are not identified. Name one with --key."]
    for name, feature_type in inputs.items():
        if feature_type is FeatureType.NUMBER and infer_feature_type(source.get_column(name).kind) is FeatureType.TEXT:
            notices.append(f'"{name}" is text that holds numbers, and was read as numbers.')
    if options.entity_column:
        options = replace(options, time="none")
    return TrainingPlan(options, family, fixed_settings, inputs, excluded, notices, is_refit, interactions=interactions)


def _check_family(options: BaseFitOptions, family: Family) -> None:
    if not family.is_least_squares and (options.by or options.target in options.log):
        raise UsageError(f"--by and a logged target need least squares, which the {family.name} family is not.")
    if options.exposure and family.link is not LOG:
        raise UsageError(f"--exposure needs the poisson, gamma or tweedie family, not {family.name}.")
    if not all(estimator.supports_family(family) for estimator in find_estimators(options.algorithm, {})):
        raise UsageError(f"{options.algorithm} cannot fit the {family.name} family. Leave --algorithm out.")


def _check_algorithm(options: BaseFitOptions) -> None:
    degree = options.degree or 1
    if options.algorithm == BLEND and (options.degree or options.no_intercept or options.by):
        raise UsageError(f"--degree, --no-intercept and --by need one of: {', '.join(GRAM_ALGORITHMS)}.")
    for estimator in find_estimators(options.algorithm, {}):
        if estimator.fixed_degree not in (None, degree):
            raise UsageError(
                f"--algorithm {options.algorithm} is degree {estimator.fixed_degree}. Use --algorithm polynomial."
            )
        if not estimator.uses_gram_matrix and (degree > 1 or options.no_intercept or options.by):
            raise UsageError(f"--degree, --no-intercept and --by need one of: {', '.join(GRAM_ALGORITHMS)}.")


def _parse_parameters(algorithm: str, raw_parameters: Mapping[str, Any]) -> Hyperparameters:
    allowed, settings = get_parameters(algorithm), {}
    for text, value in raw_parameters.items():
        name = resolve_name(text, allowed)
        if name is None:
            hint = suggest_name(text, allowed) if allowed and algorithm != AUTO else "Name an --algorithm that has it."
            raise UsageError(f'{algorithm} has no parameter "{text}". {hint}')
        settings[name] = allowed[name].parse_value(name, value)
    return settings


def _resolve_column_names[T: BaseFitOptions](source: Source, options: T) -> T:
    for name in options.derive:
        if resolve_name(name, [column.name for column in source.stored]):
            raise RegsqlError(f'--derive {name}: {source.name} already has a column "{name}". Choose another name.')

    def resolve_optional_name(name: str | None) -> str | None:
        return name and source.get_column(name).name

    def resolve_names(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(source.get_column(name).name for name in names)

    return replace(
        source.resolve_selection(replace(options, segment=options.by or options.segment)),
        target=source.get_column(options.target).name,
        weight=resolve_optional_name(options.weight),
        exposure=resolve_optional_name(options.exposure),
        by=resolve_optional_name(options.by),
        entity=resolve_optional_name(options.entity_column) or options.entity,
        segment=resolve_optional_name(options.by or options.segment),
        features=resolve_names(options.features),
        exclude=resolve_names(options.exclude),
        sorted=resolve_names(options.sorted),
        categorical=tuple(dict.fromkeys(resolve_names((*options.categorical, *options.reference)))),
        absorb=tuple(dict.fromkeys(resolve_names(options.absorb))),
        cluster=tuple(dict.fromkeys(resolve_names(options.cluster))),
        reference={source.get_column(name).name: level for name, level in options.reference.items()},
        log=resolve_names(options.log),
    )


def _is_date(source: Source, name: str) -> bool:
    return infer_feature_type(source.get_column(name).kind) is FeatureType.TIME


def _select_default_key(source: Source, options: BaseFitOptions) -> tuple[str, ...]:
    """Return the key inferred from `source`, without redundant date columns, or () if it is not a row identifier."""
    key = options.key
    if set(key) & set(options.features) and not source.is_declared_key(key):
        return ()  # an undeclared key, inferred from its name, that is requested as an input
    if (
        set(key) & set(options.fixed_effect_and_cluster_columns)
        and not source.is_declared_key(key)
        and not source.is_unique(key)
    ):
        return ()  # In panel data, id identifies the entity, not the row.
    # PostgreSQL requires the partition date in the primary key, even if the id alone is unique.
    non_date_key = tuple(name for name in key if not _is_date(source, name))
    return non_date_key if len(non_date_key) == 1 < len(key) and source.is_unique(non_date_key) else key


def _get_column_roles(source: Source, options: FitOptions) -> dict[str, str]:
    """Map each column that cannot be an input to its role. A date column of the key can still be an input."""
    roles = {name: "the key" for name in options.key if not _is_date(source, name)}
    named = ((options.weight, "the weight"), (options.exposure, "the exposure"), (options.by, "the group"))
    roles |= {name: role for name, role in named if name} | dict.fromkeys(options.absorb, "absorbed")
    if options.target in roles:
        raise RegsqlError(f'"{options.target}" cannot be both the target and {roles[options.target]}. Check --key.')
    return roles | {options.target: "the target"}


def _list_candidate_inputs(source: Source, options: FitOptions, interaction_inputs: Sequence[str]) -> list[str]:
    roles = _get_column_roles(source, options)
    named = [*options.features, *options.sorted, *options.categorical, *interaction_inputs]
    for name in named:
        if name in roles or name in options.exclude:
            raise RegsqlError(f'"{name}" is {roles.get(name, "in --exclude")}, so it cannot be an input too.')
    columns = dict.fromkeys([*named, *options.derive] if options.features else source.by_name)
    # Test rows have only unseen entities, so the entity column is uninformative. Cluster columns are identifiers too.
    unnamed_ids = [name for name in (options.entity_column, *options.cluster) if name not in named]
    candidate_inputs = [name for name in columns if name not in (*roles, *options.exclude, *unnamed_ids)]
    max_inputs = source.engine.max_inputs
    if len(candidate_inputs) > max_inputs:
        raise RegsqlError(
            f"{len(candidate_inputs):,} inputs are more than the limit of {max_inputs:,}. Use --features."
        )
    return candidate_inputs


def _infer_input_types(
    source: Source, options: FitOptions, candidate_inputs: list[str], is_refit: bool
) -> tuple[dict[str, FeatureType], dict[str, str]]:
    """Return the feature types of the usable `candidate_inputs`, and the exclusion reasons of the unusable inputs."""
    required_numeric = [name for name in (options.weight, options.exposure, *options.sorted, *options.log) if name]
    if not options.outcomes:
        require_numeric_columns(source, [options.target], "The target")
    require_numeric_columns(source, [name for name in required_numeric if not (is_refit and name in options.features)])
    texts = sample_distinct_texts(source, [name for name in candidate_inputs if name not in options.categorical])
    inputs, excluded = {}, {}
    for name in candidate_inputs:
        column = source.get_column(name)
        feature_type = FeatureType.TEXT if name in options.categorical else infer_feature_type(column.kind)
        numeric_text = name in texts and (is_refit or classify_numeric_text(texts[name], name in required_numeric))
        if feature_type is None:
            excluded[name] = f"its type, {column.type}, is not a number, a text or a time"
        elif isinstance(numeric_text, str):
            excluded[name] = describe_unparsable_value(numeric_text)
        else:
            inputs[name] = FeatureType.NUMBER if numeric_text else feature_type
    return inputs, excluded
