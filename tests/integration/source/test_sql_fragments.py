"""A SQL fragment is one expression under the lexical rules of every engine."""

import pytest

from regsql import UsageError
from regsql.options import ExplainOptions, FitRequest, RowSelection
from tests.support import create_table, make_linear_data

# Each is equivalent to x > 10 on DuckDB and PostgreSQL.
VALID_CONDITIONS = [
    "(x > 10) AND ((1 = 1))",
    "x > 10 AND ');' <> 'it''s ('",
    r"x > 10 AND '\' <> ')'",
    r"x > 10 AND 'a' NOT LIKE'\\'",
    r"x > 10 AND E'it\'s );' <> ''",
    "x > 10 AND $$it's );$$ <> $a$ $$ ( $a$",
    "x > 10 -- it's );",
    "x /* it's ); */ > /* a /* b */ c */ 10",
    'x > (SELECT 10 AS ");")',
    "x > (SELECT 10 AS a$b$)",
]


@pytest.mark.parametrize(
    "sql",
    [
        "x > 99) OR (1=1",
        "(x > 1",
        "x > 1; SELECT 1",
        "x = 'a",
        'x = "a',
        "x = $a$ b",
        r"x = E'a\'",
        "x > 1 /* a",
        "x > 1 /*/",
        "x = $$'$$) OR (x = $$'$$",
        "x = $$($$) OR (x = $$)$$",
        "x =\u00a0$$'$$) OR (x =\u00a0$$'$$",
        r"x = E'\'') OR (x = E'\''",
        "x = E'a'\n'\\'') OR (x = E'a'\n'\\''",
        r"x LIKE'\') OR (x LIKE'\'",
        "x$a$) OR (x$a$",
        "x = 1e5$$'$$) OR (x = 1e5$$'$$",
        "x /* /* */ ' */ ) OR ( /* ' */ y",
        "x /* /* */ ) OR ( /* */ -- */\n y",
        "x -- a\r) OR (y",
    ],
)
def test_fragment_with_unbalanced_parentheses_is_rejected(sql):
    for option, create_options in [
        ("--where", lambda: RowSelection(table="t", where=sql)),
        ("--where", lambda: ExplainOptions(table="t", where=sql)),
        ("--test-where", lambda: FitRequest(table="t", target="y", test_where=sql)),
        ("--derive", lambda: FitRequest(table="t", target="y", derive={"d": sql})),
    ]:
        with pytest.raises(UsageError, match=f"^{option} takes one SQL expression"):
            create_options()


@pytest.mark.only("duckdb", "postgresql")
def test_quotes_and_comments_may_contain_brackets(db):
    columns = make_linear_data()
    create_table(db, "t", columns)
    where = "\nAND ".join(VALID_CONDITIONS)
    db.evaluate("m", table="t", predicted="x", actual="y", where=where)
    assert 0 < len(db.show("predictions")) == (columns["x"] > 10).sum() < len(columns["x"])
