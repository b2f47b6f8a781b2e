"""Documentation coverage, link validity and executable examples."""

import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
import typer

from regsql import limits
from regsql.catalog.schema import PUBLIC_RELATIONS
from regsql.catalog.views import read_column_comments
from regsql.cli import app
from regsql.estimators.registry import ESTIMATORS

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text() for page in PAGES)
BLOCK = re.compile(r"```(console|python)\n(.*?)```", re.S)


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(page.read_text())], ids=lambda page: page.name)
def test_examples_produce_documented_output(page, tmp_path):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("REGSQL_")}
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def run_command(*command):
        process = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert process.returncode == 0, process.stderr
        return process.stdout.splitlines()

    for language, block in BLOCK.findall(page.read_text()):
        if language == "python":
            run_command(sys.executable, "-c", block)
            continue
        for line in filter(None, block.splitlines()):
            if line.startswith("$ "):
                output_lines = run_command("sh", "-c", line[2:])
            else:
                assert line in output_lines


@pytest.mark.parametrize("command", typer.main.get_command(app).commands.values(), ids=lambda command: command.name)
def test_command_examples_and_options_are_documented(command):
    assert f"Example: regsql {command.name}" in command.help and f"regsql {command.name}" in TEXT
    for option in (name for parameter in command.params for name in parameter.opts if name.startswith("--")):
        assert re.search(rf"{option}(?![\w-])", TEXT), option


@pytest.mark.only("duckdb")
def test_views_and_columns_are_documented(db):
    db.init()
    page = (ROOT / "docs/views.md").read_text().replace("\\|", "|").replace("\\*", "*")
    columns = {view: db.show(view).columns for view in PUBLIC_RELATIONS}
    for view, names in columns.items():
        assert re.search(rf"\| `{view}` \|.*\| {', '.join(f'`{name}`' for name in names[1:])} \|", page), view
    assert set(read_column_comments()) == {name for names in columns.values() for name in names}
    for name, description in read_column_comments().items():
        assert f"| `{name}` | {description} |" in page


def test_parameters_and_limits_are_documented():
    assert all(f"`{name}`" in TEXT for estimator in ESTIMATORS for name in estimator.parameters)
    page = (ROOT / "docs/limits.md").read_text()
    # Match entire numbers, so that 20 does not match "20,000". Limits with equal values need one mention each.
    documented = Counter(re.findall(r"\d+(?:[,.]\d+)*", page))
    expected = Counter(f"{value:,}" for name, value in vars(limits).items() if name.isupper())
    assert not expected - documented


def list_anchors(page):
    """Return the anchors that GitHub generates for the headings of the Markdown file `page`."""
    text = re.sub(r"```.*?```", "", page.read_text(), flags=re.S)
    headings = re.findall(r"^#+ (.+)$", text, re.M)
    slugs = Counter(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)
    return {f"{slug}-{index}" if index else slug for slug, count in slugs.items() for index in range(count)}


def test_link_targets_and_anchors_exist():
    for page in PAGES:
        for target in re.findall(r"\]\(([^):#]+)[)#]", page.read_text()):
            assert (page.parent / target).exists(), target
        for target, anchor in re.findall(r"\]\(([^):#]*)#([^)]+)\)", page.read_text()):
            assert anchor in list_anchors(page.parent / target if target else page), f"{page.name}: {target}#{anchor}"
