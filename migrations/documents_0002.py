"""Convert a model definition of regsql 0.1 to a model document of format 1.

This module imports nothing from regsql, so later changes to regsql cannot alter the conversion.
"""

import base64
import json
import struct
from typing import Any

Json = dict[str, Any]


def convert(definition: str, group_weights: list[tuple[str, int, float]]) -> str:
    """Return the JSON document of format 1 for the regsql 0.1 model `definition`.

    `group_weights` has a (segment, position, weight) tuple for each per-segment coefficient of the version.
    """
    old = json.loads(definition)
    choice = old["choice"]
    split = old["split"] | {"unit": "row", "long_keys": False}
    document = {
        "format": 1,
        "model": _model(old["model"], group_weights),
        "choice": {"algorithm": choice["algorithm"], "settings": choice["settings"], "parts": [], **choice["variant"]},
        "options": _options(old["options"]),
        "columns": old["columns"],
        "origin": {"table": old["table"], "split": split, "load_id": old["load_id"]},
    }
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False, allow_nan=False)


def _options(old: Json) -> Json:
    """Return the options `old` in format 1. `no_intercept` is cast to bool: the Python API stored any truthy value."""
    of_inference = {"absorb": [], "robust": False, "cluster": [], "reference": {}, "interact": []}
    return old | {"no_intercept": bool(old["no_intercept"]), "family": "gaussian", "outcomes": []} | of_inference


def _model(old: Json, group_weights: list[tuple[str, int, float]]) -> Json:
    form = dict(old["form"])
    form["kind"] = form.pop("form")
    if form["kind"] == "terms":
        form["groups"] = _groups(group_weights, len(form["weights"])) if old["grouped"] else None
    preparation = old["preparation"]
    if form["kind"] == "kernels":
        form["scales"] = [1.0] * len(preparation["numbers"])
    return {
        "inputs": [{"name": name, **each} for name, each in old["inputs"].items()],
        "preparation": {
            "numbers": preparation["numbers"],
            "levels": preparation["levels"],
            "sorted": [{"input": name, "fill": fill} for name, fill in preparation["sorted_fills"].items()],
        },
        "form": form,
        "target": {"family": "gaussian", "is_yes_no": False, **old["target"]},
        "bounds": old["bounds"] and old["bounds"] | {"log_scale": False, "scores": []},
        "training_mean": old["training_mean"],
    }


def _groups(group_weights: list[tuple[str, int, float]], n_weights: int) -> Json:
    """Return the sorted group names and their base64-encoded weights. A missing coefficient defaults to 0."""
    by_name: dict[str, list[float]] = {}
    for name, position, weight in group_weights:
        by_name.setdefault(name, [0.0] * n_weights)[position] = weight or 0.0
    names = sorted(by_name)
    packed = b"".join(struct.pack(f"<{n_weights}d", *by_name[name]) for name in names)
    return {"names": names, "weights": base64.b64encode(packed).decode()}
