"""Shared fixtures. A test that requests `database`, `engine` or `db` is parametrized over the engines."""

import os
import re
import shutil
import uuid
import zlib
from collections import defaultdict
from contextlib import nullcontext
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import pytest

from regsql.engines import ConnectionConfig, open_engine
from regsql.forecasting import backtests
from regsql.materialize.changes import checksums
from regsql.training import sampling
from tests.support import PASSWORD, DatabaseFixture, pgbouncer, postgres
from tests.support.dependencies import skip_unless_ci


def pytest_addoption(parser):
    parser.addoption("--trino", action="store_true", help="run the tests marked trino, on a Trino cluster alone")
    parser.addoption("--pooler", choices=pgbouncer.MODES, help="run PostgreSQL's tests alone, through PgBouncer")
    parser.addoption("--once", action="store_true", help="run each test on one engine, as those marked once are")
    parser.addoption("--fast", action="store_true", help="run unit tests and one case of each integration test")
    parser.addoption("--skip-fast", action="store_true", help="skip the tests that --fast selects")


def pytest_generate_tests(metafunc):
    if "database" in metafunc.fixturenames:
        engines = ["trino"] if metafunc.config.getoption("trino") else ["duckdb", "postgresql"]
        if only := metafunc.definition.get_closest_marker("only"):
            engines = list(only.args)
        metafunc.parametrize("database", engines, indirect=True)


def get_engine(item):
    return item.callspec.params.get("database") if hasattr(item, "callspec") else None


def select_first_cases(items):
    return [next(cases) for _, cases in groupby(items, key=lambda item: item.function)]


def select_fast_suite(items):
    """Return the unit tests and the first case of each integration test, without those marked slow."""
    tiers = defaultdict(list)
    for item in items:
        if not item.get_closest_marker("slow"):
            tiers[item.path.relative_to(Path(__file__).parent).parts[0]].append(item)
    return {*tiers["unit"], *select_first_cases(tiers["integration"])}


def pytest_collection_modifyitems(config, items):
    def is_selected(item):
        engine = get_engine(item)
        if config.getoption("trino"):
            return engine == "trino" and item.get_closest_marker("trino")
        if config.getoption("pooler"):
            return engine == "postgresql" and not item.get_closest_marker("direct")
        return engine != "trino"

    # Group the items of a `once` test that differ only by engine.
    variants = defaultdict(list)
    for item in filter(is_selected, items):
        is_once = hasattr(item, "callspec") and (config.getoption("once") or item.get_closest_marker("once"))
        name = re.sub("duckdb|postgresql", "", item.nodeid) if is_once else item.nodeid
        variants[name].append(item)
    # A hash of the node ID selects the engine, so the choice does not depend on which other tests are collected.
    items[:] = [runs[zlib.crc32(name.encode()) % len(runs)] for name, runs in variants.items()]
    if config.getoption("fast") or config.getoption("skip_fast"):
        fast_suite = select_fast_suite(items)
        items[:] = [item for item in items if (item in fast_suite) == config.getoption("fast")]


@pytest.fixture(scope="session")
def postgres_server():
    if not postgres.find_bin_directory():
        skip_unless_ci("PostgreSQL's initdb was not found, so the tests on PostgreSQL were skipped")
    with postgres.run_server("fsync=off") as url:
        yield url


def needs_schema_template(request):
    """Return whether the test's database is cloned from a template, which is faster than running the migrations."""
    return "db" in request.fixturenames and not request.node.get_closest_marker("without_schema")


def initialize_schema(database):
    with database.connect() as db:
        db.init()
    return database


@pytest.fixture(scope="session")
def duckdb_template(tmp_path_factory):
    return initialize_schema(DatabaseFixture("duckdb", str(tmp_path_factory.mktemp("template") / "test.duckdb"))).url


@pytest.fixture
def duckdb_database(request, tmp_path):
    path = tmp_path / "test.duckdb"
    if needs_schema_template(request):
        shutil.copy(request.getfixturevalue("duckdb_template"), path)
    return DatabaseFixture("duckdb", str(path))


@pytest.fixture(scope="session")
def postgresql_template(postgres_server):
    DatabaseFixture("postgresql", f"{postgres_server}/postgres").run_outside_transaction("CREATE DATABASE with_schema")
    initialize_schema(DatabaseFixture("postgresql", f"{postgres_server}/with_schema"))
    return "with_schema"


@pytest.fixture(scope="session")
def postgres_url(postgres_server, pytestconfig):
    """Yield the URL that tests connect to: the PostgreSQL server, or PgBouncer with --pooler."""
    mode = pytestconfig.getoption("pooler")
    with pgbouncer.run_pooler(postgres_server, mode) if mode else nullcontext(postgres_server) as url:
        yield url


@pytest.fixture
def postgresql_database(request, postgres_server, postgres_url):
    name = f"test_{uuid.uuid4().hex}"
    admin = DatabaseFixture("postgresql", f"{postgres_server}/postgres")
    template = request.getfixturevalue("postgresql_template") if needs_schema_template(request) else "template1"
    admin.run_outside_transaction(f"CREATE DATABASE {name} TEMPLATE {template}")
    yield DatabaseFixture("postgresql", f"{postgres_url}/{name}")
    admin.run_outside_transaction(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def create_role(database):
    """Return a factory that creates a PostgreSQL role and returns its name and a `DatabaseFixture` for it."""

    def create_login_role():
        name = f"Role {uuid.uuid4().hex[:8]}"
        database.execute_sql(f"CREATE ROLE \"{name}\" LOGIN PASSWORD '{PASSWORD}'")
        return name, replace(database, url=database.url.replace("postgres@", f"{name.replace(' ', '%20')}:{PASSWORD}@"))

    return create_login_role


@pytest.fixture(scope="session")
def trino_cluster():
    from tests.support import trino

    # For thousands of small queries, JIT optimization of generated code costs more time than it saves.
    with trino.run_cluster("-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m") as cluster:
        initialize_schema(DatabaseFixture("trino", cluster.url))
        shutil.copytree(cluster.directory / "lake", cluster.directory / "empty")
        yield cluster


@pytest.fixture
def trino_database(trino_cluster):
    """Create a default schema, and restore the regsql schema from a file snapshot, which is faster than migrating."""
    trino_cluster.remove_schemas("regsql")
    shutil.copytree(trino_cluster.directory / "empty", trino_cluster.directory / "lake", dirs_exist_ok=True)
    name = f"test_{uuid.uuid4().hex}"
    database = DatabaseFixture("trino", f"{trino_cluster.url}/{name}")
    database.execute_sql(f"CREATE SCHEMA {name}")
    return database


@pytest.fixture
def force_sampling(monkeypatch):
    """Lower the sampling thresholds, so that tables over 1,000 rows are sampled and aggregated by a scan."""
    monkeypatch.setattr(sampling, "_MAX_UNSAMPLED_ROWS", 1000)
    monkeypatch.setattr(sampling, "_SAMPLE_ROWS", {True: 800, False: 800})


@pytest.fixture
def force_large_table(monkeypatch):
    """Lower the small-table threshold to 1,000 rows, so that a refresh does not refit on every change."""
    monkeypatch.setattr(checksums, "LARGE_TABLE_ROWS", 1000)


@pytest.fixture
def database(request, tmp_path, monkeypatch):
    """Return a test database with no user tables."""
    monkeypatch.chdir(tmp_path)
    return request.getfixturevalue(f"{request.param}_database")


@pytest.fixture
def engine(database):
    instance = open_engine(ConnectionConfig(database.url, database.schema, 5), "create")
    yield instance
    instance.close()


@pytest.fixture
def db(database):
    with database.connect() as connection:
        yield connection


@pytest.fixture(scope="session")
def reference_data():
    """Return the directory of public datasets, which are not in the repository."""
    if not (directory := os.environ.get("REGSQL_REFERENCE_DATA")):
        skip_unless_ci("REGSQL_REFERENCE_DATA is not set, so the tests on NIST and real data were skipped")
    return Path(directory)


@pytest.fixture
def limit_backtests(monkeypatch):
    """Use the minimum number of backtests, which shortens a test that does not measure accuracy."""
    monkeypatch.setattr(backtests, "_MAX_BACKTESTS", backtests._MIN_BACKTESTS)
