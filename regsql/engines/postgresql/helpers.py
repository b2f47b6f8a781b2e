"""The helper functions and the stored parameters of one managed function or view."""

from regsql.engines.connection import Engine, compute_short_hash
from regsql.engines.dialect import Table
from regsql.engines.postgresql.parameters import delete_parameters

# The settings that can change the value of an expression, besides search_path.
_VALUE_SETTINGS = ("TimeZone", "DateStyle", "IntervalStyle", "extra_float_digits", "standard_conforming_strings")
# Each SET clause adds per-call overhead, and a locale may be missing on the server where a dump is restored.
_RARE_SETTINGS = ("bytea_output", "lc_monetary", "lc_numeric", "lc_time", "default_text_search_config")


def build_set_clauses(engine: Engine, *, is_definer: bool = False, all_settings: bool = True) -> str:
    """Returns the SET clauses that give a function the settings under which regsql computes the stored rows."""
    schemas = ["pg_catalog"] if is_definer else engine.fetch_scalar("SELECT current_schemas(false)::text[]")
    search_path = ", ".join([*map(engine.dialect.quote_name, schemas), "pg_temp"])
    names = (*_VALUE_SETTINGS, *_RARE_SETTINGS) if all_settings else _VALUE_SETTINGS
    return " ".join([f"SET search_path = {search_path}", *(f"SET {name} FROM CURRENT" for name in names)])


class HelperFunctions:
    """Manages the helper functions of `parent`. Each is in the schema of `parent`, with the prefix `object_id`."""

    def __init__(self, engine: Engine, parent: Table, *, is_view: bool) -> None:
        self._engine, self._schema = engine, parent.schema
        self._label = f"{'view' if is_view else 'function'} {engine.dialect.quote_table(parent)}"
        self.object_id = f"regsql_{compute_short_hash(f'{engine.schema} {self._label}')}"
        self._created: set[str] = set()

    def create_function(self, arguments: str, definition: str) -> str:
        """Creates a function that PUBLIC may call, and returns its name. `definition` starts at RETURNS."""
        engine, name = self._engine, f"{self.object_id}_{compute_short_hash(arguments + definition)}"
        function = engine.dialect.quote_table(Table(self._schema, name))
        if name not in self._created:
            comment = engine.dialect.quote_text(f"Part of the {self._label}, by regsql.")
            engine.execute(
                f"CREATE OR REPLACE FUNCTION {function}({arguments}) {definition}; "
                f"GRANT EXECUTE ON FUNCTION {function}({arguments}) TO PUBLIC; "
                f"COMMENT ON FUNCTION {function}({arguments}) IS {comment}"
            )
            self._created.add(name)
        return function

    def finalize_helpers(self, owner: str) -> None:
        """Transfers the new helpers to `owner` (the parent's), and drops the helpers of the previous definition."""
        for name, signature, current_owner in self._list_functions("TRUE"):
            if name in self._created and current_owner != owner:
                self._engine.execute(f"ALTER FUNCTION {signature} OWNER TO {owner}")
        self._drop_unused_functions()

    def drop_all(self) -> None:
        self._drop_unused_functions()
        delete_parameters(self._engine, self.object_id)

    def _drop_unused_functions(self) -> None:
        # A view that a user has renamed still depends on its helpers.
        is_unused = "NOT EXISTS (SELECT FROM pg_depend WHERE refclassid = 'pg_proc'::regclass AND refobjid = p.oid)"
        for name, signature, _ in self._list_functions(is_unused):
            if name not in self._created:
                self._engine.execute(f"DROP FUNCTION {signature}")

    def _list_functions(self, condition: str) -> list[tuple[str, str, str]]:
        text = self._engine.dialect.quote_text
        return self._engine.fetch_all(
            "SELECT proname, p.oid::regprocedure::text, proowner::regrole::text "
            f"FROM pg_proc AS p JOIN pg_namespace AS n ON n.oid = pronamespace WHERE nspname = {text(self._schema)} "
            f"AND proname ~ '^{self.object_id}_[0-9a-f]+$' AND pg_has_role(proowner, 'USAGE') AND {condition}"
        )
