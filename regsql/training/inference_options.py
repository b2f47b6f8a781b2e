"""Defaults and validation for the inference options: --absorb, --cluster, --robust, --reference and --interact."""

from dataclasses import replace

from regsql.errors import RegsqlError, UsageError
from regsql.estimators.registry import AUTO, GRAM_ALGORITHMS, LEAST_SQUARES, POLYNOMIAL
from regsql.options import BaseFitOptions, FitOptions
from regsql.source.table import Source


def apply_inference_defaults[T: BaseFitOptions](request: T) -> T:
    """Fill the unset options of `request`. Inference defaults to an unpenalised linear fit on all complete rows."""
    options = request
    if request.algorithm == AUTO and (request.is_inferential or request.reference or request.interact):
        options = replace(options, algorithm=POLYNOMIAL if (request.degree or 1) > 1 else LEAST_SQUARES)
    _check_inference_options(options)
    if not request.is_inferential:
        return replace(options, missing=options.missing or "impute")
    return replace(
        options,
        missing=options.missing or "drop",
        test_fraction=options.test_fraction if options.test_where else options.test_fraction or 0,
        time=options.time or "none",
        entity=options.entity or "none",
    )


def describe_inference_defaults(options: FitOptions) -> str | None:
    """Return a description of the method and rows for the resolved `options`, or None if not inferential."""
    if not options.is_inferential:
        return None
    method = "least squares" if options.family == "gaussian" else f"the {options.family} family"
    rows = "complete rows" if options.missing == "drop" else "rows"
    row_description = (
        f"the {rows} that are not held out" if options.test_fraction or options.test_where else f"all {rows}"
    )
    return f"For inference on the coefficients, it was fitted by {method} on {row_description}."


def _check_inference_options(options: BaseFitOptions) -> None:
    algorithm = options.algorithm
    if options.is_inferential:
        option = "--absorb" if options.absorb else "--cluster" if options.cluster else "--robust"
        if algorithm not in (LEAST_SQUARES, POLYNOMIAL):
            problem = "has penalised coefficients" if algorithm in GRAM_ALGORITHMS else "is not least squares"
            raise UsageError(
                f"{option} needs coefficients with standard errors, and {algorithm} {problem}. Leave --algorithm out."
            )
        if algorithm == POLYNOMIAL and not options.degree:
            raise UsageError(f"{option} needs a fixed --degree: a search for one would make the p-values too small.")
        if options.by:
            raise UsageError(f"{option} fits one model, and --by fits many. Use --interact for a slope in each group.")
    if options.absorb and options.no_intercept:
        raise UsageError("Absorbed effects include an intercept. Leave --no-intercept out.")
    if (options.reference or options.interact) and algorithm not in GRAM_ALGORITHMS:
        raise UsageError(
            f"--reference and --interact define the terms of a linear model. Use one of: {', '.join(GRAM_ALGORITHMS)}."
        )
    if options.interact and (options.degree or 1) > 1:
        raise UsageError("--degree already adds all numeric products. With --interact, make a square with --derive.")


def parse_interaction(source: Source, text: str) -> tuple[str, str]:
    """Parse `text` of the form A:B into two column names of `source`. Either name may contain a colon."""
    splits = [
        (text[:index].strip(), text[index + 1 :].strip()) for index, character in enumerate(text) if character == ":"
    ]
    if not splits:
        raise UsageError(f'--interact takes two inputs, as in price:region, not "{text}".')
    names = next((names for names in splits if all(map(source.find_column, names))), splits[0])
    first, second = (source.get_column(name).name for name in names)
    if first == second:
        raise RegsqlError(f"--interact {text} names one input twice. Make a square with --derive.")
    return first, second
