"""Part of revision 0003: converts the stored options and documents that regsql no longer accepts.

Schemas 0001 and 0002 accepted a SQL fragment with equal counts of unmatched parentheses, such as `a) OR (b`.
Schema 0001 also stored any value for `no_intercept`, and its documents lack the keys "absorbed" and "factors".

Each statement leaves valid data, and the conversion is idempotent. Invalid JSON is skipped.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import sqlalchemy as sa
from alembic import op

type Json = dict[str, Any]
type JsonEditor = Callable[[Json], None]

# A frozen copy of the lexical rules with which regsql validates a fragment at this revision.
_LETTER = r"A-Za-z_\x80-\U0010ffff"
_LINE_COMMENT = r"--[^\n\r]*+"
_CONTINUATION = rf"'(?:[ \t\f\v]|{_LINE_COMMENT})*+[\n\r](?:[ \t\f\v\n\r]|{_LINE_COMMENT})*+'"
_TOKEN = re.compile(
    rf"""
      {_LINE_COMMENT}
    | [Ee]'(?:[^'\\]|\\.|''|{_CONTINUATION})*+'
    | '[^']*'
    | "[^"]*"
    | (?P<tag>\$(?:[{_LETTER}][{_LETTER}0-9]*)?\$).*?(?P=tag)
    | (?P<invalid>[Ee]?'|"|;|\$[{_LETTER}0-9]*\$)
    | (?P<unseparated_number>[0-9][\w.]*+(?=[$']))
    | [{_LETTER}][{_LETTER}0-9$]*
    | [0-9][\w.]*
    | (?P<comment>/\*)
    | .
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_COMMENT_DELIMITER = re.compile(r"/\*|\*/")
_UNICODE_SPACE = re.compile(r"[\xa0\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff]")


def upgrade(schema: str) -> None:
    database = op.get_context().opts["database"]
    if not database.fetch_rows(f"SELECT 1 FROM {database.qualify_name('model_state')} LIMIT 1"):
        return
    convert = partial(convert_fragment, dialect_name=database.dialect_name)

    def convert_fragments(data: Json) -> None:
        for key in data.keys() & {"where", "test_where"}:
            data[key] = data[key] and convert(data[key])
        if "derive" in data:
            data["derive"] = {name: convert(sql) for name, sql in data["derive"].items()}

    def convert_options(options: Json) -> None:
        convert_fragments(options)
        if "no_intercept" in options:
            options["no_intercept"] = bool(options["no_intercept"])

    def convert_document(document: Json) -> None:
        convert_fragments(document["options"])
        if document.get("origin"):
            convert_fragments(document["origin"]["split"])

    # Convert `options` last: its original value determines whether the potentially large document must be read.
    versions = database.build_table("version_rows", "model", "version", "options")
    for model, version, options in database.fetch_rows(sa.select(versions).where(versions.c.options.is_not(None))):
        if _edit_json(options, convert_fragments) != options:
            _edit_document(database, model, version, convert_document)
        if _is_from_schema_0001(options):
            _edit_document(database, model, version, _add_absent_keys)
    json_columns: list[tuple[str, str, JsonEditor]] = [
        ("version_rows", "options", convert_options),
        ("version_rows", "request", convert_options),
        ("prediction_sets", "definition", lambda dataset: convert_fragments(dataset["selection"])),
        ("explained_tables", "definition", convert_fragments),
    ]
    for table_name, column_name, editor in json_columns:
        _convert_column(database, table_name, column_name, partial(_edit_json, editor=editor))
    _convert_column(database, "output_rows", "condition", convert)


def convert_fragment(sql: str, dialect_name: str) -> str:
    """Return a valid fragment that is equivalent to `sql` on `dialect_name`, or `sql` itself if none is found."""
    for fragment in (sql, _normalize_tokens(sql, dialect_name)):
        for candidate in (fragment, f"({fragment}\n)"):
            if _is_accepted(candidate):
                return candidate
    return sql


def _iter_tokens(sql: str, *, nested_comments: bool) -> Iterator[tuple[str | None, slice]]:
    """Yield (kind, span) for each token of `sql`. `kind` is the name of the matching `_TOKEN` group, or None."""
    start = 0
    while token := _TOKEN.match(sql, start):
        kind, end = token.lastgroup, token.end()
        if kind == "comment":
            comment_end = _find_comment_end(sql, end, nested_comments)
            kind, end = (kind, comment_end) if comment_end else ("invalid", len(sql))
        yield kind, slice(start, end)
        start = end


def _find_comment_end(sql: str, offset: int, nested: bool) -> int | None:
    if not nested:
        return end + 2 if (end := sql.find("*/", offset)) >= 0 else None
    depth = 1
    for delimiter in _COMMENT_DELIMITER.finditer(sql, offset):
        depth += 1 if delimiter[0] == "/*" else -1
        if depth == 0:
            return delimiter.end()
    return None


def _is_accepted(sql: str) -> bool:
    for text in {sql, _UNICODE_SPACE.sub(" ", sql)}:
        for nested_comments in (True, False):
            depth = 0
            for kind, span in _iter_tokens(text, nested_comments=nested_comments):
                depth += (text[span] == "(") - (text[span] == ")")
                if depth < 0 or kind in ("invalid", "unseparated_number"):
                    return False
            if depth:
                return False
    return True


def _normalize_tokens(sql: str, dialect_name: str) -> str:
    """Return `sql` without engine-dependent tokens.

    Block comments and Unicode spaces become ASCII spaces, and a space is inserted between a number and a quote.
    """
    text = _UNICODE_SPACE.sub(" ", sql) if dialect_name == "duckdb" else sql
    return "".join(
        " " if kind == "comment" or text[span] == " " else sql[span] + " " * (kind == "unseparated_number")
        for kind, span in _iter_tokens(text, nested_comments=dialect_name != "trino")
    )


def _is_from_schema_0001(options: str) -> bool:
    with suppress(ValueError, TypeError):
        return "family" not in json.loads(options)
    return True  # The document may be intact, although `options` is not.


def _add_absent_keys(document: Json) -> None:
    preparation = document["model"]["preparation"]
    for number in preparation["numbers"]:
        number.setdefault("factors", [])
    # Insert the key first, to minimize the number of changed `document_parts` rows.
    document["model"]["preparation"] = {"absorbed": []} | preparation


def _edit_json(text: str, editor: JsonEditor) -> str:
    """Return the JSON `text` after applying `editor`, or `text` itself if it is unchanged or invalid."""
    serialize = partial(json.dumps, separators=(",", ":"), ensure_ascii=False)
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        data = json.loads(text)
        original = serialize(data)
        editor(data)
        if (edited := serialize(data)) != original:
            return edited
    return text


def _convert_column(database: Any, table_name: str, column_name: str, convert: Callable[[str], str]) -> None:
    table = database.build_table(table_name, column_name)
    column = table.c[column_name]
    for (value,) in database.fetch_rows(sa.select(column).where(column.is_not(None)).distinct()):
        if (converted := convert(value)) != value:
            database.execute(table.update().where(column == value).values({column_name: converted}))


def _edit_document(database: Any, model: str, version: int, editor: JsonEditor) -> None:
    """Apply `editor` to the document of `model` at `version`, updating only the changed parts, in one statement.

    Trino has no transactions, and limits the statement size.
    """
    table = database.build_table("document_parts", "model", "version", "position", "part")
    key = (table.c.model == model) & (table.c.version == version)
    parts = sorted(database.fetch_rows(sa.select(table.c.position, table.c.part).where(key)))
    original = "".join(part for _, part in parts)
    if (text := _edit_json(original, editor)) == original:
        return
    while len(parts) > 1 and text.startswith(parts[0][1]):
        text = text.removeprefix(parts.pop(0)[1])
    while len(parts) > 1 and text.endswith(parts[-1][1]):
        text = text.removesuffix(parts.pop()[1])
    size = len(text) // len(parts) + 1
    new_parts = {position: text[index * size : (index + 1) * size] for index, (position, _) in enumerate(parts)}
    update = table.update().where(key, table.c.position.in_(list(new_parts)))
    database.execute(update.values(part=sa.case(new_parts, value=table.c.position)))
