"""Queries of health checks and warnings."""


def fetch_last_health_check(db):
    return db.show("health")[-1]


def fetch_warning_codes(db):
    return db.show("warnings").column("code")
