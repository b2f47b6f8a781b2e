"""The Python API raises `UsageError` naming a wrongly typed argument, and accepts NumPy, pandas and path values."""

import inspect
from dataclasses import fields
from datetime import date
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import regsql
from regsql import UsageError
from regsql.load.options import LoadOptions
from regsql.options import FitRequest, ForecastOptions, OutputOptions, RefreshOptions, RowSelection
from regsql.validation import build_options
from tests.support import create_table, make_linear_data

REQUIRED_ARGUMENTS = {
    "demo": {},
    "load": {"source": "data.csv", "table": "t"},
    "fit": {"model": "m", "table": "t", "target": "y"},
    "forecast": {"model": "m", "table": "t", "target": "y", "time": "day", "horizon": 1},
    "predict": {"model": "m", "table": "t"},
    "explain": {"model": "m", "table": "t"},
    "compare": {"first": "a", "second": "b"},
    "dump": {},
    "apply": {},
    "save": {"model": "m", "out": "m.json"},
    "import_model": {"model": "m", "file": "m.json"},
    "rename": {"old": "a", "new": "b"},
    "evaluate": {"model": "m", "table": "t", "predicted": "x", "actual": "y"},
    "refresh": {},
    "promote": {"model": "m", "version": 1},
    "drop": {"model": "m"},
    "grant": {"role": "r"},
    "revoke": {"role": "r"},
    "export": {"directory": "out"},
    "report": {"out": "report.html"},
    "sql": {"model": "m"},
    "show": {},
    "query": {"sql": "SELECT 1"},
    "stream_view": {},
    "stream_query": {"sql": "SELECT 1"},
}
OPTION_CLASSES = {
    "load": [LoadOptions],
    "fit": [FitRequest],
    "forecast": [ForecastOptions],
    "predict": [RowSelection, OutputOptions],
    "evaluate": [RowSelection],
    "refresh": [RefreshOptions],
}


@pytest.fixture
def call_method(tmp_path, monkeypatch):
    """Return a function that calls an API method. Afterwards, assert that no call created a file."""
    monkeypatch.chdir(tmp_path)
    with regsql.connect("unused.duckdb") as database:
        yield lambda method, *args, **options: getattr(database, method)(*args, **REQUIRED_ARGUMENTS[method] | options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "method", [name for name in vars(regsql.Database) if name[0] != "_" and name not in ("close", "init")]
)
def test_every_parameter_is_validated(call_method, method):
    parameters = inspect.signature(getattr(regsql.Database, method)).parameters
    names = {*parameters, *(field.name for item in OPTION_CLASSES.get(method, ()) for field in fields(item))}
    for name in names - {"self", "source", "options", "models"}:
        for value in (object(), b"text", [[]]):
            with pytest.raises(UsageError, match=f"^`{name}` takes "):
                call_method(method, **{name: value})
    if "models" in parameters:
        with pytest.raises(UsageError, match=r"`models` takes one text, not a list: \['a'\].*its own argument"):
            call_method(method, ["a"])


@pytest.mark.parametrize(
    ("method", "options", "message"),
    [
        ("fit", {"robust": "false"}, "`robust` takes true or false, not a str: 'false'."),
        ("fit", {"no_intercept": 1}, "`no_intercept` takes true or false, not an int: 1."),
        ("fit", {"degree": True}, "`degree` takes a whole number, not a bool: True."),
        ("fit", {"seed": np.True_}, "`seed` takes a whole number, not a bool: np.True_."),
        ("fit", {"level": True}, "`level` takes a number, not a bool: True."),
        ("fit", {"where": 5}, "`where` takes one text, not an int: 5."),
        ("fit", {"features": True}, "`features` takes a list or a comma-separated text, not a bool: True."),
        ("fit", {"features": ["x", None]}, "['x', None] has an item that is not a text."),
        ("fit", {"derive": {"d": 5}}, "{'d': 5} has an item that is not a text."),
        ("fit", {"model": None}, "`model` takes one text, not a NoneType: None."),
        ("fit", {"table": pd.DataFrame({"x": [1]})}, "Store a data frame with `load` first"),
        ("load", {"replace": "no"}, "`replace` takes true or false, not a str: 'no'."),
        ("refresh", {"force": "false"}, "`force` takes true or false, not a str: 'false'."),
        ("refresh", {"verify": "false"}, "`verify` takes true or false, not a str: 'false'."),
        ("grant", {"summaries": "no"}, "`summaries` takes true or false, not a str: 'no'."),
        ("import_model", {"trust_sql": "false"}, "`trust_sql` takes true or false, not a str: 'false'."),
        ("apply", {"check": ""}, "`check` takes true or false, not a str: ''."),
        ("explain", {"top": 2.5}, "`top` takes a whole number, not a float: 2.5."),
        ("promote", {"version": 1.9}, "`version` takes a whole number, not a float: 1.9."),
        ("predict", {"quantile": True}, "`quantile` takes numbers, not a bool: True."),
        ("show", {"limit": True}, "`limit` takes a whole number, not a bool: True."),
        ("show", {"limit": -1}, "--limit must be at least 0, not -1."),
    ],
)
def test_error_names_option_type_and_value(call_method, method, options, message):
    with pytest.raises(UsageError) as error:
        call_method(method, **options)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("name", "value"), [("db", 0), ("db", b"x"), ("schema", 0), ("wait", "5"), ("wait", True), ("wait", float("nan"))]
)
def test_connect_validates_arguments(name, value):
    with pytest.raises(UsageError, match=rf"^(`|--){name}"):
        regsql.connect(**{name: value})


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        *[
            ("features", value, ("x", "z"))
            for value in ("x, z", np.array(["x", "z"]), pd.Index(["x", "z"]), pd.Series(["x", "z"]), iter("xz"))
        ],
        ("features", {"x": 1}.keys(), ("x",)),
        ("features", [0, np.int64(1)], ("0", "1")),
        ("degree", np.int32(2), 2),
        ("robust", np.False_, False),
        ("robust", None, False),
        ("level", np.float32(0.5), 0.5),
        ("by", np.str_("team"), "team"),
        ("positive", np.True_, "True"),
        ("positive", 1, "1"),
        ("param", pd.Series({"alpha": 2}), {"alpha": 2}),
        ("param", ["alpha=2"], {"alpha": "2"}),
        ("reference", {"day": date(2024, 1, 2), "size": np.int64(3)}, {"day": "2024-01-02", "size": "3"}),
    ],
)
def test_equivalent_values_become_builtins(name, value, expected):
    assert repr(getattr(build_options(FitRequest, table="t", target="y", **{name: value}), name)) == repr(expected)


@pytest.mark.only("duckdb")
def test_commands_accept_numpy_pandas_and_path_values(db, tmp_path):
    create_table(db, "t", make_linear_data())
    db.fit(np.str_("m"), table="t", target="y", algorithm="linear", seed=np.int64(1), features=pd.Index(["x", "z"]))
    estimate = db.predict("m", set=pd.Series({"x": 1.0, "z": None}), quantile=np.array([0.5]), columns=[])
    assert estimate.predicted_value == db.predict("m", set="x=1").predicted_value
    assert db.explain("m", row=np.int64(1), top=np.int64(1)).contributions == db.explain("m", row="1").contributions
    assert db.promote("m", np.int64(1)).version == 1
    assert len(db.show("predictions", limit=np.int64(3))) == 3
    db.refresh(force=np.False_, export=tmp_path / "views")
    assert list(Path(tmp_path / "views").glob("*.parquet"))
