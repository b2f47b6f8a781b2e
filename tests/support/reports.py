"""Report generation and HTML parsing."""

import json
import random
import re
from html import unescape
from pathlib import Path

import pyarrow as pa
import pytest

duckdb_only = pytest.mark.only("duckdb")


class Page:
    def __init__(self, path):
        self.html = Path(path).read_text(encoding="utf-8").split("<main>")[1].split("</main>")[0]
        displayed = re.sub(r'<div class="grid[^>]* hidden>.*?</table>', "", self.html, flags=re.S)
        self.panels = dict(re.findall(r'<section data-panel="(.*?)">(.*?)</section>', displayed, re.S))

    def get_texts(self, panel, tag):
        return [
            strip_html(matches) for matches in re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", self.panels[panel], re.S)
        ]

    def get_rows(self, panel):
        headings, cells = list(dict.fromkeys(self.get_texts(panel, "th"))), self.get_texts(panel, "td")
        return [dict(zip(headings, cells[i:], strict=False)) for i in range(0, len(cells), len(headings))]

    def get_tiles(self):
        return dict(zip(self.get_texts("verdict", "dt"), self.get_texts("verdict", "dd")[::2], strict=True))

    def get_verdict(self):
        [label] = self.get_texts("verdict", "h2")
        return label

    def get_warnings(self):
        return " ".join(self.get_texts("verdict", "li"))

    def get_series(self, panel, name="dots"):
        """Return the data source columns of each glyph called `name` in `panel`."""
        matches = []

        def collect_models(model):
            if model.get("name") == "GlyphRenderer" and model.get("attributes", {}).get("name") == name:
                source = model["attributes"]["data_source"]
                matches.append(dict(source["attributes"]["data"]["entries"]))
            return model

        for item in re.findall(r'application/json">(.*?)</script>', self.panels[panel]):
            json.loads(item, object_hook=collect_models)
        return matches


def strip_html(html):
    return unescape(re.sub(r"<.*?>", "", html)).strip()


def parse_number(displayed):
    return float(re.sub("[,%]", "", displayed))


def render_report(db, model="m"):
    db.report(model, out="page.html")
    return Page("page.html")


def make_sales(n=300, start=1, shift=0.0):
    """Return `n` rows with y = 100 + 3x + noise, plus 20 in the north region. Row 7 is an outlier."""
    rng, keys = random.Random(start), range(start, start + n)
    x = [round(rng.uniform(0, 50), 3) for _ in keys]
    region = [rng.choice(["north", "south", "west"]) for _ in keys]
    y = [100 + 3 * a + 20 * (r == "north") + rng.gauss(shift, 2) for a, r in zip(x, region, strict=True)]
    y = [actual - 40 * (key == 7) for key, actual in zip(keys, y, strict=True)]
    return pa.table({"id": keys, "x": x, "region": region, "y": y})


def fit_sales(db, table=None, **options):
    db.load(make_sales() if table is None else table, table="sales")
    return db.fit("m", table="sales", target="y", **{"algorithm": "linear"} | options)
