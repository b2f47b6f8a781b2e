"""A predictor that is a sum of regression trees."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import field

from regsql.engines import Dialect
from regsql.models.preprocessing import FeatureSqlBuilder, Preprocessor
from regsql.models.record import Record, require

LEAF = -1


class Tree(Record, frozen=True, dict=True):
    """Parallel arrays of nodes, parents first. The left child is selected if the feature is <= the node's `value`."""

    feature_index: tuple[int, ...] = field(name="number")  # LEAF, or the index of the split feature
    value: tuple[float, ...] = field(name="value")  # a leaf's prediction, or the threshold
    left: tuple[int, ...] = field(name="left")
    right: tuple[int, ...] = field(name="right")

    def validate(self) -> None:
        size = len(self.feature_index)
        require(0 < size == len(self.value) == len(self.left) == len(self.right), "a tree is incomplete")
        edges = [
            (node, child)
            for node, feature_index in enumerate(self.feature_index)
            if feature_index != LEAF
            for child in (self.left[node], self.right[node])
        ]
        require(all(node < child < size for node, child in edges), "a child index of a tree is out of range")
        require(len({child for _, child in edges}) == len(edges), "a node of a tree has two parents")

    @cached_property
    def leaf_counts(self) -> list[int]:
        """The number of leaves under each node."""
        leaves = [1] * len(self.feature_index)
        for node in reversed(range(len(leaves))):
            if self.feature_index[node] != LEAF:
                leaves[node] = leaves[self.left[node]] + leaves[self.right[node]]
        return leaves

    def build_sql(self, dialect: Dialect, columns: Mapping[int, str], node: int = 0) -> str:
        # Each nested CASE copies its results, so only the smaller subtree is nested. Features are never NULL.
        branches = []
        while self.feature_index[node] != LEAF:
            smaller, larger = sorted([self.left[node], self.right[node]], key=self.leaf_counts.__getitem__)
            relation = "<=" if smaller == self.left[node] else ">"
            test = f"{columns[self.feature_index[node]]}{relation}{dialect.format_double(self.value[node])}"
            branches.append(f"WHEN {test} THEN {dialect.isolate_expression(self.build_sql(dialect, columns, smaller))}")
            node = larger
        leaf = dialect.format_double(self.value[node])
        return f"CASE {' '.join(branches)} ELSE {leaf} END" if branches else leaf


class TreeEnsemble(Record, frozen=True, tag_field="kind", tag="trees"):
    intercept: float = field(name="base")
    trees: tuple[Tree, ...] = field(name="trees")

    def validate_features(self, preprocessor: Preprocessor) -> None:
        in_range = all(
            min(tree.feature_index) >= LEAF and max(tree.feature_index) < len(preprocessor.numeric_features)
            for tree in self.trees
        )
        require(in_range, "a feature index of a tree is out of range")

    def build_sql(self, features: FeatureSqlBuilder) -> str:
        dialect = features.dialect
        columns = features.bind_features(
            sorted({number for tree in self.trees for number in tree.feature_index} - {LEAF})
        )
        return features.query.build_sum(
            [dialect.format_double(self.intercept), *(tree.build_sql(dialect, columns) for tree in self.trees)]
        )
