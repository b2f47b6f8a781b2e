"""The timed functions. Each module imports only the libraries that it needs, because imports add to peak memory."""

import subprocess
from dataclasses import dataclass

MODEL = "m"
OUTPUT_TABLE = "benchmark_output"  # A peer writes id, is_test, y and predicted here; a loader writes the file's rows.


@dataclass(frozen=True)
class Job:
    """A source table with the key column `id` and the target column `y`."""

    url: str
    table: str
    row_count: int
    numeric_columns: tuple[str, ...] = ()
    text_columns: tuple[str, ...] = ()
    is_test_sql: str = "TRUE"

    @property
    def select_sql(self) -> str:
        return f"SELECT *, {self.is_test_sql} AS is_test FROM {self.table}"


def get_engine_name(url: str) -> str:
    return url.partition("://")[0] if "://" in url else "duckdb"


def build_metrics_sql(table: str, predicted: str, actual: str, is_test: str) -> str:
    """Return a query for the prediction count of `table`, and the RMSE and MAE of the rows that satisfy `is_test`."""
    residual = f"CASE WHEN {is_test} THEN {predicted} - {actual} END"
    return (
        "SELECT COUNT(predicted) AS row_count, SQRT(AVG(residual * residual)) AS rmse, AVG(ABS(residual)) AS mae "
        f"FROM (SELECT {predicted} AS predicted, {residual} AS residual FROM {table}) AS residuals"
    )


OUTPUT_METRICS_SQL = build_metrics_sql(OUTPUT_TABLE, "predicted", "y", "is_test")


def write_to_duckdb(connection, select_sql: str) -> None:
    """Write `select_sql` to OUTPUT_TABLE with regsql's settings: no insertion order and no compression."""
    relation = connection.sql(select_sql)
    columns = (
        f'"{name}" {column_type} USING COMPRESSION uncompressed'
        for name, column_type in zip(relation.columns, relation.types, strict=True)
    )
    connection.execute("SET preserve_insertion_order = false")
    connection.execute(f"CREATE TABLE {OUTPUT_TABLE} ({', '.join(columns)})")
    connection.execute(f"INSERT INTO {OUTPUT_TABLE} {select_sql}")


def run_command(job: Job, command: list[str], directory: str | None = None) -> None:
    """Run `command` in `directory`, so that the timing includes process startup and imports."""
    subprocess.run(command, cwd=directory, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
