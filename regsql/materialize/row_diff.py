"""Computes the difference between stored rows and recomputed rows."""

from collections.abc import Mapping, Sequence

from regsql.engines import Column, Engine


def create_keyed_diff(
    engine: Engine,
    name: str,
    stored: str,
    recomputed: str,
    key: str,
    compared: Sequence[Column],
    old: Mapping[str, str],
) -> str:
    """Returns a FROM clause with one row for each unique `key` that differs between `stored` and `recomputed`.

    It has the recomputed columns, `_key_`, `_is_new_`, `_is_deleted_`, and the stored columns in `old` by alias.
    """
    dialect = engine.dialect
    names = [dialect.quote_name(column.name) for column in compared]
    differs = [
        f"{dialect.to_comparable(f'f.{name}', column)} IS DISTINCT FROM {dialect.to_comparable(f's.{name}', column)}"
        for name, column in zip(names, compared, strict=True)
    ]
    kept = "".join(f", s.{column} AS {alias}" for alias, column in old.items())
    select = f"""SELECT f.*, COALESCE(_fresh_key_, _stored_key_) AS _key_,
            _stored_key_ IS NULL AS _is_new_, _fresh_key_ IS NULL AS _is_deleted_{kept}
        FROM (SELECT {key} AS _fresh_key_, * FROM ({recomputed}) AS fresh) AS f
        FULL JOIN (SELECT {key} AS _stored_key_, * FROM ({stored}) AS stored) AS s ON _fresh_key_ = _stored_key_
        WHERE _stored_key_ IS NULL OR _fresh_key_ IS NULL OR {dialect.build_disjunction(differs)}"""
    engine.disable_nested_loops()
    return engine.storage.create_temp_table(name, select)


def create_multiset_diff(engine: Engine, name: str, stored: str, recomputed: str, columns: Sequence[str]) -> str:
    """Returns a FROM clause with the rows whose counts differ. `_surplus_` is `recomputed` minus `stored`."""
    sql_list = ", ".join(columns)
    signed_rows = (
        f"SELECT {sql_list}, 1 AS sign FROM ({recomputed}) AS fresh "
        f"UNION ALL SELECT {sql_list}, -1 FROM ({stored}) AS stored"
    )
    select = f"""SELECT {sql_list}, SUM(sign) AS _surplus_
        FROM (
            {signed_rows}
        ) AS signed
        GROUP BY {sql_list} HAVING SUM(sign) <> 0"""
    engine.disable_nested_loops()
    return engine.storage.create_temp_table(name, select)
