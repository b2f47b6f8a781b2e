"""Size limits. docs/limits.md gives the reason for each."""

MAX_COLUMNS = 1_500
MAX_TERMS = 2_000
MAX_DEGREE = 20
MAX_SORTED_COLUMNS = 20
MAX_ONE_HOT_LEVELS = 250
MAX_LEVELS = 20_000
MAX_GROUPS = 100_000
MAX_GROUP_TERMS = 40
MAX_GROUP_SUMS = 10_000_000  # groups × terms²
MAX_ABSORBED_LEVELS = 2_000_000  # per column; also the maximum number of clusters
MAX_LEVEL_SUMS = 100_000_000  # levels × terms
MAX_LEAVES = 50_000
MAX_EXPLAINED_INPUTS = 200
MAX_TRAINING_ROWS = 1_000_000
MAX_TRAINING_CELLS = 50_000_000
MAX_SERIES = 2_000_000
MAX_PERIODS = 100_000
MAX_HORIZON = 2_000
MAX_REGRESSORS = 50
MAX_SERIES_CELLS = 1_000_000_000  # series × periods × (1 + regressors)

# Default sizes, at which a model's SQL plans in about a second and stays within every engine's limit.
DEFAULT_LEAVES = 10_000
DEFAULT_KERNEL_CELLS = 14_000  # centres × inputs
DEFAULT_BLEND_LEAVES = 16_000
