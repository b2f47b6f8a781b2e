"""Row counts from the engine's EXPLAIN ANALYZE output."""

import json


def count_scanned_rows(engine, sql, tables=("plain_rows", "labelled_rows")):
    """Return the number of rows that `sql` reads from `tables`, by default the stored prediction tables."""
    [(*_, plan)] = engine.fetch_all(f"EXPLAIN (ANALYZE, FORMAT JSON) {sql}")

    def sum_scanned_rows(node):
        if not isinstance(node, dict):
            return sum(map(sum_scanned_rows, node)) if isinstance(node, list) else 0
        table = node.get("Relation Name") or node.get("extra_info", {}).get("Table", "")
        on_postgresql = node.get("Actual Loops", 0) * (
            node.get("Actual Rows", 0)
            + node.get("Rows Removed by Filter", 0)
            + node.get("Rows Removed by Index Recheck", 0)
        )
        node_row_count = on_postgresql + node.get("rows_scanned", 0)
        return node_row_count * table.rpartition(".")[2].startswith(tuple(tables)) + sum(
            map(sum_scanned_rows, node.values())
        )

    return sum_scanned_rows(json.loads(plan) if isinstance(plan, str) else plan)
