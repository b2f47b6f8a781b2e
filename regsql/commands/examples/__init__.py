"""The demo datasets. docs/examples.md gives the origin of their data."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from regsql.options import FitRequest, ForecastOptions

TABLE_COMMENT = "Example data made by regsql demo."
_SALES_DAYS, _SALES_END = 210, date(2025, 6, 29)

Row = tuple[float | str | date, ...]

# The rows published in A. V. Vasiliev's thesis (MIPT, 2009), by descending error: id: (effort levels, prediction).
PUBLISHED_ROWS = {
    97: ((26, 50, 25, 84), 191.25),
    3: ((57, 48, 22, 24), 148.124),
    55: ((2, 43, 15, 30), 92.785),
    78: ((51, 25, 9, 22), 114.784),
    89: ((47, 4, 137, 65), 263.898),
    37: ((103, 10, 29, 56), 209.075),
    50: ((104, 55, 66, 42), 276.942),
}


@dataclass(frozen=True)
class Example:
    introduction: str
    columns: tuple[str, ...]
    generate_rows: Callable[[], Sequence[Row]]
    options: FitRequest | ForecastOptions
    queries: dict[str, str]  # title -> SQL template
    replayed_days: tuple[date, ...] = ()  # the days on which a forecast is issued before the last one


def _generate_loe_rows() -> list[Row]:
    rng, rows = random.Random(2009), list[Row]()
    for key in range(1, 101):
        efforts = (
            PUBLISHED_ROWS[key][0] if key in PUBLISHED_ROWS else tuple(1 + int(140 * rng.random()) for _ in range(4))
        )
        a, b, c, d = sorted(efforts, reverse=True)
        rows.append((key, *efforts, (14 * (a + d) + 6 * (b + c)) // 10))  # fitted to the published rows
    return rows


def _generate_salary_rows() -> list[Row]:
    experience = (2, 2.2, 2.8, 4, 7, 8, 11, 12, 21, 25)
    salary = (7, 8, 11, 15, 22, 29, 37, 45.7, 49, 52)
    return [(key, float(x), float(y)) for key, (x, y) in enumerate(zip(experience, salary, strict=True), 1)]


def _generate_login_rows() -> list[Row]:
    rng = random.Random(15)
    hours = sorted(round(24 * rng.random(), 2) for _ in range(48))
    login_counts = (30 + 120 * math.exp(-(((hour - 13) / 5) ** 2)) + 40 * (rng.random() - 0.5) for hour in hours)
    return [(key, hour, round(logins)) for key, (hour, logins) in enumerate(zip(hours, login_counts, strict=True), 1)]


def _generate_sales_rows() -> list[Row]:
    rng, rows = random.Random(7), list[Row]()
    weekday_factors = (0.8, 0.75, 0.85, 0.95, 1.25, 1.55, 0.85)
    for store, size in {"harbour": 1.0, "station": 1.8, "village": 0.5}.items():
        for product, (base, growth) in {"bread": (120, 0.1), "coffee": (80, 0.5)}.items():
            for index in range(_SALES_DAYS):
                day = _SALES_END - timedelta(_SALES_DAYS - 1 - index)
                mean = size * base * (1 + growth * index / _SALES_DAYS) * weekday_factors[day.weekday()]
                is_power_cut = (store, day) in (("station", _SALES_END - timedelta(1)), ("harbour", date(2025, 4, 11)))
                rows.append((day, store, product, round(mean * rng.gauss(0.3 if is_power_cut else 1, 0.07))))
    return rows


def _build_degree_queries(model: str) -> dict[str, str]:
    title = "Training error falls with every degree; error on unseen rows does not:"
    return {
        title: "SELECT degree, train_rmse, cv_rmse, CASE WHEN chosen THEN 'chosen' END AS note "
        f"FROM {{schema}}.candidates WHERE model = '{model}' AND degree IS NOT NULL ORDER BY degree"
    }


_THESIS_VALUES_SQL = ", ".join(f"({key}, {prediction}e0)" for key, (_, prediction) in PUBLISHED_ROWS.items())
EXAMPLES = {
    "loe": Example(
        "loe: the total cost f of four modules, from their levels of effort, whose order carries no meaning.",
        ("id", "loe1", "loe2", "loe3", "loe4", "f"),
        _generate_loe_rows,
        FitRequest(table="loe", target="f", sorted=("loe1", "loe2", "loe3", "loe4"), algorithm="linear"),
        {
            "The seven published rows, the thesis's worst and then its best, beside this model:": (
                "SELECT t.id, loe1, loe2, loe3, loe4, f, split, predicted_value, abs_error_pct, "
                "100 * ABS(thesis - f) / f AS thesis_error_pct "
                "FROM {schema}.residuals AS r JOIN {table} AS t ON t.id = r.row_id "
                f"JOIN (VALUES {_THESIS_VALUES_SQL}) AS p (id, thesis) ON p.id = t.id "
                "WHERE model = 'loe' ORDER BY thesis_error_pct DESC"
            ),
            "Over all 100 rows (the thesis's worst error was 3.409%):": (
                "SELECT split, COUNT(*) AS n, MAX(abs_error_pct) AS worst_error_pct, "
                "AVG(confidence_pct) AS mean_confidence_pct "
                "FROM {schema}.residuals WHERE model = 'loe' GROUP BY split ORDER BY split DESC"
            ),
        },
    ),
    "salary": Example(
        "salary: ten salaries against years of experience. A line fits them poorly, and a parabola well.",
        ("id", "experience", "salary"),
        _generate_salary_rows,
        FitRequest(table="salary", target="salary", algorithm="polynomial"),
        _build_degree_queries("salary"),
    ),
    "logins": Example(
        "logins: generated data, with a daily hump and noise. More degrees help at first, and then hurt.",
        ("id", "hour", "logins"),
        _generate_login_rows,
        FitRequest(table="logins", target="logins", algorithm="polynomial"),
        _build_degree_queries("logins"),
    ),
    "sales": Example(
        "sales: generated daily sales of two products in three stores, with two power cuts. It was forecast two weeks "
        "ago, a week ago, and now.",
        ("sold_on", "store", "product", "units"),
        _generate_sales_rows,
        ForecastOptions(table="sales", target="units", time="sold_on", by=("store", "product"), horizon=14),
        {
            "The next three days of one series:": (
                "SELECT series, CAST(forecast_time AS DATE) AS day, predicted_value, lower_bound, upper_bound "
                "FROM {schema}.forecasts WHERE model = 'sales' AND series = 'station|coffee' AND horizon <= 3 "
                "ORDER BY horizon"
            ),
            "The errors of the forecasts that were issued earlier, beside repeating the previous week:": (
                "SELECT horizon, n, mae, naive_mae, coverage FROM {schema}.forecast_metrics "
                "WHERE model = 'sales' AND split = 'apply' AND horizon IN (1, 7, 14) ORDER BY horizon"
            ),
            "The most improbable days:": (
                "SELECT series, CAST(forecast_time AS DATE) AS day, actual_value, predicted_value "
                "FROM {schema}.anomalies WHERE model = 'sales' AND p_value < 1e-6 ORDER BY forecast_time, series"
            ),
        },
        (_SALES_END - timedelta(14), _SALES_END - timedelta(7)),
    ),
}
