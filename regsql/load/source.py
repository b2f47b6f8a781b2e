"""Open the source of a load, detect its format, and dispatch to the reader for that format."""

import codecs
import gzip
import os
import re
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import duckdb

from regsql.errors import RegsqlError, suggest_name
from regsql.load.context import LoadContext, ParsedSource
from regsql.load.delimited import BLOCK_SIZE, read_blocks, read_delimited_file
from regsql.load.structured import read_data_frame, read_json, read_parquet

# The leading bytes of file formats that `load` does not support.
_UNSUPPORTED_SIGNATURES = {
    "an ARFF file": rb"(?i)(\xef\xbb\xbf)?(\s|%[^\n]*\n)*@relation\s",
    "a Stata file": rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01",
    "an SPSS file": rb"(?s)\$FL[23]@|.{0,200}SPSS PORT FILE",
    "a SAS file": rb"\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}LIB",
    "an R data file": rb"(RDX[23]\n)?X\n\0\0\0",
    "a document, not a table": rb"(?i)(\xef\xbb\xbf|\xff\xfe)?[\s\0]*<\0?([?!]|h\0?t\0?m\0?l|t\0?a\0?b\0?l)|%PDF-",
}
_JSON_START = re.compile(r'\ufeff?((#|//|```).*\n)*\s*(\[\s*)?\{\s*["}]')
_WORD_SEPARATOR = re.compile(rb"[\t-?]")  # white space, digits and punctuation


def describe_source(source: object) -> str:
    if isinstance(source, str | os.PathLike):
        return "standard input" if source == "-" else os.fsdecode(source)
    return "the data frame"


@contextmanager
def open_source(context: LoadContext, source: object) -> Iterator[ParsedSource]:
    """Parse `source` and yield the result, which can be queried on `context.connection` until the block exits."""
    with tempfile.TemporaryDirectory(prefix="regsql-") as directory, ExitStack() as cleanup:
        try:
            if isinstance(source, str | os.PathLike):
                yield _read_file(context, _stage_input(source, Path(directory) / "input"))
            else:
                yield read_data_frame(context, source, cleanup)
        except UnicodeError:
            raise RegsqlError(
                f"{context.source_name} is not all {context.encoding} text. Name its encoding with --encoding or, "
                "if its parts differ in encoding, save each as UTF-8."
            ) from None
        # While rows stream to a server, DuckDB's errors arrive through Arrow, as OSError.
        except (duckdb.Error, OSError, EOFError, zlib.error) as error:
            reason = getattr(error, "strerror", None) or re.split(r"\n\n|\nLINE |\nOriginal Line|\nTry ", str(error))[0]
            reason = re.sub(
                re.escape(directory) + r"[\w./\\]*", lambda _: context.source_name, " ".join(reason.split())
            )
            raise RegsqlError(
                f"Cannot read {context.source_name}: {reason[:400].rstrip('.')}. Check the file."
            ) from None


def _stage_input(source: str | os.PathLike[str], path: Path) -> Path:
    """Link or copy `source` to `path`, so that it can be read twice and DuckDB cannot treat its name as a glob."""
    if source == "-":
        return _write_blocks(iter(lambda: sys.stdin.buffer.read(BLOCK_SIZE), b""), path)
    if not (source_path := Path(source).expanduser()).exists():
        hint = suggest_name(source_path.name, (entry.name for entry in source_path.parent.glob("*")))
        raise RegsqlError(f'No file "{source}". {hint if hint.endswith("?") else "Check the path."}')
    if not source_path.is_file() or os.name != "posix":
        return _write_blocks(read_blocks(source_path), path)
    path.symlink_to(source_path.absolute())
    return path


def _write_blocks(chunks: Iterable[bytes], path: Path) -> Path:
    with path.open("wb") as output:
        output.writelines(chunks)
    return path


def _read_file(context: LoadContext, path: Path) -> ParsedSource:
    """Parse `path`, detecting its format from the first bytes.

    Extensions are unreliable, and standard input has none.
    """
    first_block = next(read_blocks(path), b"")
    if first_block.startswith(b"\x1f\x8b"):
        with gzip.open(path) as compressed:
            return _read_file(
                context, _write_blocks(iter(lambda: compressed.read(BLOCK_SIZE), b""), Path(f"{path}_unpacked"))
            )
    if re.match(b"PAR1[\x15\x19]", first_block):
        return read_parquet(context, path)
    if first_block.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from regsql.load.workbook import read_workbook

        return read_workbook(context, path)
    for name, signature in _UNSUPPORTED_SIGNATURES.items():
        if re.match(signature, first_block):
            raise RegsqlError(f"{context.source_name} is {name}. Save its data as CSV, and load that.")
    encoding = context.options.encoding or _detect_encoding(context, path)
    text = first_block.decode(encoding or "ascii", errors="replace")
    if not encoding or "\0" in re.split("[\r\n]", text)[0].strip("\0"):
        raise RegsqlError(
            f"{context.source_name} is not CSV, a workbook, Parquet or JSON. Save its data as CSV or, if it is text, "
            "name its --encoding, such as utf-16-le."
        )
    context.encoding = codecs.lookup(encoding).name.removesuffix("-sig")
    context.format_notes.append(context.encoding)
    is_json = _JSON_START.match(text)
    # DuckDB rejects a BOM in JSON.
    if context.encoding != "utf-8" or (is_json and first_block.startswith(codecs.BOM_UTF8)):
        chunks = (chunk.removeprefix("\ufeff") for chunk in codecs.iterdecode(read_blocks(path), encoding))
        path = _write_blocks(map(str.encode, chunks), path.with_name("decoded"))
    return read_json(context, path) if is_json else read_delimited_file(context, path)


def _detect_encoding(context: LoadContext, path: Path) -> str | None:
    """Detect the encoding of `path` from its first non-ASCII words only, since ASCII text would dilute the evidence."""
    if not (block := next((block for block in read_blocks(path) if not block.isascii()), b"")):
        return "utf-8"
    import chardet

    words = b"\n".join(dict.fromkeys(word for word in _WORD_SEPARATOR.split(block) if not word.isascii()))
    encoding = chardet.detect(words, prefer_superset=True, encoding_era=chardet.EncodingEra.MODERN_WEB)["encoding"]
    if encoding and not encoding.lower().startswith("utf"):
        preview = " ".join(words.decode(encoding, errors="replace").split("\n")[:3])[:60]
        context.notices.append(f'The text is read as {encoding}. If "{preview}" looks wrong, give --encoding.')
    return encoding
