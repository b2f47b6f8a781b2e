"""Setup and hooks for fault injection."""

from tests.support import create_table, make_linear_data

FIT = {"table": "t", "target": "y", "algorithm": "linear"}


def create_scored_model(db, n=200):
    create_table(db, "t", make_linear_data(n))
    create_table(db, "new", make_linear_data(n, start=10**7))
    db.fit("m", **FIT)
    db.predict("m", table="new", into="scored")


def inject_before_call(monkeypatch, owner, name, action):
    """Patch `owner.name` to call `action` once, before its next invocation."""
    original = getattr(owner, name)

    def call_with_hook(*arguments, **options):
        monkeypatch.setattr(owner, name, original)
        action()
        return original(*arguments, **options)

    monkeypatch.setattr(owner, name, call_with_hook)
