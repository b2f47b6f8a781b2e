"""The options of a benchmark run, and the selection of the regsql checkout to measure."""

import sys
from dataclasses import dataclass
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

REPOSITORY_ROOT = Path(__file__).parents[1]
_MIN_ROW_COUNT = 1_000


class BenchmarkError(Exception):
    """A workload cannot run, or an implementation returned a wrong result."""


@dataclass(frozen=True)
class Config:
    scale: float
    repeats: int
    include_peers: bool
    case_filters: tuple[str, ...]
    seed: int

    def scale_count(self, count: int, minimum: int = _MIN_ROW_COUNT) -> int:
        return max(minimum, round(count * self.scale))

    def includes_case(self, case: str) -> bool:
        return not self.case_filters or any(text in case for text in self.case_filters)


def import_regsql(checkout: Path) -> None:
    """Import `regsql` from `checkout`. Changing `sys.path` would also replace the `benchmarks` and `tests` packages."""
    spec = spec_from_file_location("regsql", checkout / "regsql" / "__init__.py")
    sys.modules["regsql"] = module = module_from_spec(spec)
    spec.loader.exec_module(module)


def get_checkout() -> Path:
    """Return the checkout that was passed to `import_regsql`."""
    return Path(sys.modules["regsql"].__file__).parents[1]
