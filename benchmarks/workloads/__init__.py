"""The workload registry. A workload is a generator function that takes a `Config` and an engine name.

It yields a `Measurement` for each case and implementation. An end-to-end job fits on the training rows, writes a
prediction for every row to the same database, and computes the test RMSE and MAE.
"""

from dataclasses import dataclass

ENGINES = ("duckdb", "postgresql", "trino")
DEFAULT_ENGINES = ("duckdb", "postgresql")


@dataclass(frozen=True)
class Workload:
    function: str  # "module:name" in this package, imported only when the workload runs
    description: str
    engines: tuple[str, ...] = ("duckdb",)


DEFAULT_WORKLOADS = {
    "default-fit": Workload("fitting:measure_default_fit", "Fit without options, 1M × 10, nonlinear", DEFAULT_ENGINES),
    "auto-accuracy": Workload("accuracy:measure_auto_accuracy", "RMSE and time of auto and CatBoost on 33 datasets"),
    "forecast-accuracy": Workload("forecasting:measure_accuracy", "MASE and coverage on M3, tourism and M4 hourly"),
    "forecast-speed": Workload("forecasting:measure_speed", "The whole job on M3 and tourism, beside AutoETS"),
    "forecast-scale": Workload("forecasting:measure_scale", "10,000 and 100,000 daily series of one year"),
    "batch-score": Workload("scoring:measure_batch_score", "predict --into, default model, 1M rows", DEFAULT_ENGINES),
    "function-call": Workload("scoring:measure_function_call", "Latency of one --function call", DEFAULT_ENGINES),
    "linear": Workload("fitting:measure_linear", "Linear fit, 10M × 20"),
    "linear-shapes": Workload("fitting:measure_linear_shapes", "Linear fits: narrow, wide, text features, grouped"),
    "linear-postgresql": Workload("fitting:measure_linear_postgresql", "Linear fit, 2M × 10", ("postgresql",)),
    "refresh": Workload("refresh:measure_appends", "30 refreshes, each after appending 0.5%", DEFAULT_ENGINES),
    "fixed-effects": Workload("fitting:measure_fixed_effects", "Two-way fixed effects, clustered errors, 5M × 4"),
}
WORKLOADS = DEFAULT_WORKLOADS | {
    "linear-many-groups": Workload("fitting:measure_many_groups", "Linear fit, 5M × 4 in 100,000 groups"),
    "linear-memory-limit": Workload("fitting:measure_memory_limit", "Linear fit, 100M × 4, memory_limit 512 MB"),
    "linear-trino": Workload("fitting:measure_linear_trino", "Linear fits, 20M × 4 and 10M × 4", ("trino",)),
    "ridge-search": Workload("fitting:measure_ridge_search", "Search over degree and penalty, 1M × 4"),
    "startup": Workload("fitting:measure_startup", "Command-line fit of 1,000 rows, including imports"),
    "tree-score": Workload("scoring:measure_tree_score", "Score 1M × 10 with 100 trees"),
    "explain": Workload("scoring:measure_explain", "explain --table, boosted model, 100,000 rows"),
    "load-csv": Workload("commands:measure_csv_load", "Load 1 GB of CSV", DEFAULT_ENGINES),
    "commands": Workload("commands:measure_commands", "Every command and algorithm once, by API and CLI", ENGINES),
    "many-models": Workload("commands:measure_many_models", "View latency with 100 stored models", DEFAULT_ENGINES),
    "refresh-updates": Workload("refresh:measure_updates", "10 refreshes with appends and updates", DEFAULT_ENGINES),
    "refresh-text-key": Workload("refresh:measure_text_key", "10 refreshes with a text key", DEFAULT_ENGINES),
    "refresh-wal": Workload("refresh:measure_wal", "WAL volume of a refresh, and key lookup latency", ("postgresql",)),
    "refresh-storage": Workload(
        "refresh:measure_storage", "Size and view latency after 365 refreshes", DEFAULT_ENGINES
    ),
    "drift-detection": Workload("monitoring:measure_detection", "Detection delay of the degraded and drift warnings"),
    "false-alarms": Workload("monitoring:measure_false_alarms", "Warning rates in 1,000 refreshes without a fault"),
    "forecast-anomalies": Workload("forecasting:measure_anomalies", "False alarms and detection on generated series"),
    "sklearn-accuracy": Workload("accuracy:measure_sklearn_accuracy", "auto against scikit-learn's defaults", ENGINES),
    "nist-precision": Workload("accuracy:measure_nist_precision", "Correct digits on the NIST datasets", ENGINES),
    "calibration": Workload("calibration:measure_auto", "Validity of RMSE, intervals and p-values under auto"),
    "calibration-linear": Workload("calibration:measure_linear", "The same with --algorithm linear"),
}
