"""Parsing of relation and column references in SQL."""

from regsql.commands.dependencies import parse_references


def test_parse_references_separates_relations_from_columns():
    sql = """SELECT cost, f(a), 'FROM x' FROM (s."T 1" t JOIN u ON t.a = u.a), (SELECT b, c FROM v) q, w -- FROM y
        WHERE d IN (SELECT e FROM z) ORDER BY g, h"""
    references = set(parse_references(sql))
    assert {name for name, is_function in references if not is_function} == {'s."T 1"', "u", "v", "w", "z"}
    assert ("f", True) in references
