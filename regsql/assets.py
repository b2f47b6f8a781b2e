"""Locate the top-level `sql/` and `migrations/` directories, which a wheel ships inside the package."""

from pathlib import Path


def get_asset_directory(name: str) -> Path:
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name
