"""Golden model documents from release 0.2.0 round-trip unchanged, and corrupt variants are rejected."""

import base64
import json
import struct
from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from regsql import RegsqlError
from regsql.models.distribution import read_distributions, write_distributions
from regsql.models.document import (
    parse_stored_options,
    parse_stored_request,
    read_document,
    write_document,
    write_options,
    write_request,
)
from regsql.models.record import Record

GOLDEN_TEXTS = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).parents[2].glob("golden/documents/*.json"))
}
ABSENT = object()


def load_golden(name):
    return json.loads(GOLDEN_TEXTS[name])


def iter_key_sets(data):
    """Yield the keys of every JSON object in `data`."""
    if isinstance(data, dict):
        yield set(data)
    for item in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from iter_key_sets(item)


def iter_subclasses(base):
    for subclass in base.__subclasses__():
        yield subclass
        yield from iter_subclasses(subclass)


def format_canonical(text):
    """Normalize key order and number spelling. Unlike a comparison of parsed values, this distinguishes 1 and true."""
    return json.dumps(json.loads(text, parse_int=float), sort_keys=True)


@pytest.mark.parametrize("name", GOLDEN_TEXTS)
@pytest.mark.parametrize(
    ("column", "decode", "encode"),
    [
        ("document", read_document, write_document),
        ("options", parse_stored_options, write_options),
        ("request", parse_stored_request, write_request),
        ("distributions", read_distributions, write_distributions),
    ],
    ids=["document", "options", "request", "distributions"],
)
def test_json_round_trips(name, column, decode, encode):
    text = json.dumps(load_golden(name)[column])
    assert format_canonical(encode(decode(text))) == format_canonical(text)


def test_golden_files_cover_every_model_record():
    key_sets = [keys for name in GOLDEN_TEXTS for keys in iter_key_sets(load_golden(name))]
    records = [record for record in iter_subclasses(Record) if record.__module__.startswith("regsql.models.")]
    assert len(records) > 25
    for record in records:
        stored_keys = set(record.__struct_encode_fields__) - {"parts"}  # A model has either "parts" or "form".
        assert any(stored_keys <= keys for keys in key_sets), record


@pytest.mark.only("duckdb")
@pytest.mark.parametrize("name", GOLDEN_TEXTS)
def test_golden_document_reproduces_recorded_estimates(db, tmp_path, name):
    golden, path = load_golden(name), tmp_path / "model.json"
    summary = {key: [] for key in ("warnings", "coefficients", "statistics", "features", "candidates", "effects")}
    path.write_text(json.dumps({"regsql": "model", **golden["document"], "summary": summary | {"version": [{}]}}))
    db.import_model("m", path, trust_sql=True)
    for inputs, expected in golden["estimates"]:
        estimate = db.predict("m", set=inputs)
        actual = [estimate.predicted_value, estimate.lower_bound, estimate.upper_bound]
        assert actual == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize(
    ("name", "path", "value", "message"),
    [
        ("gamma", "format", 0, "no format 0"),
        ("gamma", "model.training_mean", float("nan"), "not valid JSON"),
        ("gamma", "model.training_mean", 10**400, "out of range"),
        ("gamma", "model.form", ABSENT, '"form" is absent'),
        ("gamma", "model.form.kind", "pickle", "pickle"),
        ("gamma", "model.form.degree", 21, "degree"),
        ("gamma", "model.form.weights", [1], "weights do not match"),
        ("gamma", "model.form.weights.0", "1); --", "weights"),
        ("gamma", "model.target.family", "normal", "not a family"),
        ("gamma", "model.target.family", ABSENT, '"family" is absent'),
        ("gamma", "model.target.scale", 0, "scale"),
        ("gamma", "model.inputs", [], "not an input"),
        ("gamma", "model.bounds.knots", [], "5 knots"),
        ("gamma", "model.widening.correlation", 2, "correlation"),
        ("gamma", "model.widening.missing.other", 1, "not an input"),
        ("gamma", "choice.algorithm", "other", "algorithm is unknown"),
        ("gamma", "options.by", "team", "groups do not match"),
        ("gamma", "options.level", ABSENT, '"level" is absent'),
        ("gamma", "options.where", "x > 1) OR (TRUE", "one SQL expression"),
        ("gamma", "columns.0.kind", "other; --", "kind"),
        ("groups", "model.form.groups.names", ["a"], '"weights" do not match'),
        ("groups", "model.form.groups.weights", "*", "base64"),
        ("groups", "model.widening.borrowed.0.number", 3, "pooled slope is out of range"),
        ("groups", "model.widening.borrowed.0.groups", [], "does not match its groups"),
        ("sorted", "model.preparation.sorted", [], "sorted values"),
        ("interactions", "model.preparation.levels.0.shares", [], "labels do not match"),
        ("interactions", "model.preparation.numbers.-1.factors.0.index", 99, "interaction"),
        ("interactions", "model.preparation.numbers.-1.factors.0.index", -1, "index"),
        ("interactions", "model.preparation.numbers.-1.factors.0", {"index": 0, "label": 9}, "interaction"),
        ("absorbed", "model.preparation.absorbed.0.levels", [], '"effects" do not match'),
        (
            "absorbed",
            "model.preparation.absorbed.0",
            {"input": "shop", "levels": ["a"], "effects": base64.b64encode(struct.pack("<d", float("inf"))).decode()},
            "not finite",
        ),
        ("temporal", "model.preparation.levels.0.category.part", "month; --", "calendar field"),
        ("temporal", "model.inputs.1.window", [0, 1e9], "range of dates"),
        ("temporal", "origin.split.time_window", [1, 0], "range of dates"),
        ("temporal", "origin.holdout_model.form.weights", [], "weights do not match"),
        ("splines", "model.form.bends.0.number", 2, "hinge term"),
        ("splines", "model.form.line.weights", [], "weights do not match"),
        ("tree", "model.preparation.numbers.-1.encoding", [], "encoding"),
        ("tree", "model.form.trees.0.value", [], "incomplete"),
        ("tree", "model.form.trees.0.left.0", 0, "child index"),
        ("tree", "model.form.trees.0.right.0", 1, "two parents"),
        ("tree", "model.form.trees.0.number.0", 3, "feature index"),
        ("tree", "model.form.trees.0.number.0", -2, "feature index"),
        ("kernels", "model.form.weights", [], "do not match their centres"),
        ("kernels", "model.form.centres.0", [1], "does not match the inputs"),
        ("blend", "model.parts.0.form.weights", [], "weights do not match"),
        ("blend", "choice.parts.0.share", ABSENT, '"share" is absent'),
    ],
    ids=lambda value: str(value)[:40] if isinstance(value, str | int) else "",
)
def test_corrupt_document_is_rejected(name, path, value, message):
    document = load_golden(name)["document"]
    *parent_keys, key = (int(key) if key.lstrip("-").isdigit() else key for key in path.split("."))
    parent = reduce(getitem, parent_keys, document)
    if value is ABSENT:
        del parent[key]
    else:
        parent[key] = value
    with pytest.raises(RegsqlError, match=f"^The stored model is damaged: .*{message}"):
        read_document(json.dumps(document))


def test_number_beyond_double_range_is_rejected():
    document = load_golden("gamma")["document"]
    document["model"]["training_mean"] = "placeholder"
    with pytest.raises(RegsqlError, match="is damaged: Number out of range"):
        read_document(json.dumps(document).replace('"placeholder"', "1e999"))


def test_non_finite_number_is_never_written():
    artifact = read_document(json.dumps(load_golden("gamma")["document"]))
    with pytest.raises(ValueError, match="Out of range float"):
        write_document(replace(artifact, model=replace(artifact.model, training_mean=float("nan"))))
