"""Synthetic datasets with every feature type."""

import numpy as np
import pandas as pd


def make_table(seed, n, teams=("api", "web", "O'Neil")):
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {"id": range(n), "x": rng.normal(size=n), "size": rng.lognormal(size=n), "k": rng.integers(0, 9, n)}
    )
    frame["flag"] = rng.random(n) < 0.4
    frame["team"] = rng.choice(teams, n)
    frame["at"] = pd.Timestamp("2024-01-01") + pd.to_timedelta(rng.integers(0, 60, n), "D")
    frame[["a", "b", "c"]] = rng.normal(size=(n, 3))
    y = (
        20
        + np.sin(2 * frame.x)
        + np.log(frame["size"])
        + frame.flag
        + (frame.team == "web")
        + frame[["a", "b", "c"]].max(axis=1)
    )
    frame = frame.astype({"k": "Int64", "flag": "boolean"})
    for name in frame.columns[1:]:
        frame[name] = frame[name].mask(rng.random(n) < 0.06)
    return frame.assign(y=y + rng.normal(0, 0.2, n))


def resample_target(frame, family):
    rng, mean = np.random.default_rng(0), np.exp(frame.y - 21)
    draws = {
        "gaussian": frame.y + (frame.x > 0) * (frame["size"] > 1),
        "poisson": rng.poisson(mean),
        "gamma": rng.gamma(5, mean),
        "tweedie": rng.poisson(mean) * rng.random(len(frame)),
        "logistic": rng.random(len(frame)) < mean / (1 + mean),
    }
    return frame.assign(y=draws[family])
