"""Validate that the SQL in --where, --test-where or --derive cannot escape its enclosing parentheses."""

import re

from regsql.errors import UsageError

_LETTER = r"A-Za-z_\x80-\U0010ffff"
_LINE_COMMENT = r"--[^\n\r]*+"
# PostgreSQL and DuckDB concatenate literals separated by a newline, using the escape syntax of the first literal.
_CONTINUATION = rf"'(?:[ \t\f\v]|{_LINE_COMMENT})*+[\n\r](?:[ \t\f\v\n\r]|{_LINE_COMMENT})*+'"
# Escape strings and dollar quotes are syntax errors on Trino, so it never executes their contents.
_TOKEN = re.compile(
    rf"""
      {_LINE_COMMENT}
    | [Ee]'(?:[^'\\]|\\.|''|{_CONTINUATION})*+'
    | '[^']*'
    | "[^"]*"
    | (?P<tag>\$(?:[{_LETTER}][{_LETTER}0-9]*)?\$).*?(?P=tag)
    | (?P<invalid>[Ee]?'|"|;|\$[{_LETTER}0-9]*\$|[0-9][\w.]*+[$'])  # Engines differ on where such a number ends.
    | [{_LETTER}][{_LETTER}0-9$]*
    | [0-9][\w.]*
    | /\*
    | .
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_COMMENT_DELIMITER = re.compile(r"/\*|\*/")
# DuckDB tokenizes these characters as whitespace, and PostgreSQL as identifier characters.
_UNICODE_SPACE = re.compile(r"[\xa0\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]")


def check_fragment(sql: str | None, option: str) -> None:
    """Raise `UsageError` unless `sql` is one expression under the lexical rules of every engine."""
    variants = {sql, _UNICODE_SPACE.sub(" ", sql)} if sql else ()
    # Comments nest on PostgreSQL and DuckDB, but not on Trino.
    if not all(_is_enclosed(text, nested_comments=nested) for text in variants for nested in (True, False)):
        raise UsageError(
            f"{option} takes one SQL expression, with balanced brackets and no semicolon. "
            "Close each bracket, quote and comment after opening it."
        )


def _is_enclosed(sql: str, *, nested_comments: bool) -> bool:
    """Return whether `sql` has balanced parentheses, terminated quotes and comments, and no semicolon token."""
    offset: int | None = 0
    depth = 0
    while offset is not None and (token := _TOKEN.match(sql, offset)):
        depth += (token[0] == "(") - (token[0] == ")")
        if depth < 0 or token["invalid"]:
            return False
        offset = _find_comment_end(sql, token.end(), nested_comments) if token[0] == "/*" else token.end()
    return offset is not None and depth == 0


def _find_comment_end(sql: str, offset: int, nested: bool) -> int | None:
    """Return the offset after the block comment whose body starts at `offset`, or None if it is unterminated."""
    if not nested:
        return end + 2 if (end := sql.find("*/", offset)) >= 0 else None
    depth = 1
    for delimiter in _COMMENT_DELIMITER.finditer(sql, offset):
        depth += 1 if delimiter[0] == "/*" else -1
        if depth == 0:
            return delimiter.end()
    return None
