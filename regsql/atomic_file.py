"""Atomic file writes."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield an empty temporary file in the directory of `path`. On success it replaces `path`, with the same mode."""
    temporary_path = path.with_name(f".regsql-{uuid.uuid4().hex}.tmp")
    temporary_path.touch()
    try:
        if path.exists():
            shutil.copymode(path, temporary_path)
        yield temporary_path
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)
