"""PostgreSQL functions, in PL/pgSQL because it caches a large model's plan between calls."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from regsql.engines.dialect import Column, LogicalType, Table
from regsql.engines.functions import FunctionBody, FunctionManager
from regsql.engines.postgresql.expressions import ExpressionTraits, analyze_select
from regsql.engines.postgresql.helpers import HelperFunctions, build_set_clauses
from regsql.engines.postgresql.parameters import (
    PARAMETER_COLUMNS,
    RAISE_MISSING_PARAMETERS,
    ParameterizedDialect,
    delete_parameters,
    has_parameters,
)
from regsql.engines.postgresql.scoring_views import PostgreSQLViewWriter
from regsql.engines.query import format_select_list
from regsql.engines.scoring_views import ViewWriter
from regsql.errors import DatabaseError, RegsqlError

if TYPE_CHECKING:
    from regsql.engines.postgresql.connection import PostgreSQL

_MAX_ARGUMENTS = 100
_SETTINGS = "SET jit = off SET plan_cache_mode = force_generic_plan"


class PostgreSQLFunctions(FunctionManager):
    engine: PostgreSQL

    def read_definitions(self, function: Table) -> list[str]:
        return [
            body
            for (body,) in self.engine.fetch_all(f"SELECT prosrc {self._build_pg_proc_clause(function, 'pg_catalog')}")
        ]

    def create_or_replace(
        self,
        function: Table,
        arguments: Sequence[Column],
        body: FunctionBody,
        comment: str,
        *,
        signature_changed: bool,
        protected: bool,
    ) -> None:
        if len(arguments) > _MAX_ARGUMENTS:
            raise RegsqlError(
                f"The function would have {len(arguments)} arguments, and PostgreSQL allows {_MAX_ARGUMENTS}. "
                "Use --view, or fit on fewer --features."
            )
        name, quote = self.dialect.quote_table(function), self.dialect.quote_name
        sql_list = ", ".join(f"{quote(each.name)} {each.type} DEFAULT NULL" for each in arguments)
        helpers = HelperFunctions(self.engine, function, is_view=False)
        traits = analyze_select(
            self.engine, f"SELECT {format_select_list(body.inputs)} FROM {self.build_null_row(arguments)}"
        )
        if any(each.kind is LogicalType.OTHER or each.type == "money" for each in arguments):
            traits = replace(traits, depends_on_settings=True)  # The model reads such an argument as text.
        if not protected:
            delete_parameters(self.engine, helpers.object_id)
            definition = self._build_definition(f"BEGIN RETURN ({body.build_select(self.dialect)}); END", traits)
        elif traits.depends_on_role:
            definition = self._define_invoker(function, body, helpers, traits)
        else:
            definition = self._define_definer(body, helpers, traits)
        is_new = signature_changed or not self.read_definitions(function)
        callers = self._list_grantees(function) if signature_changed else None
        if signature_changed:
            self.drop_function(function)
        self.engine.execute(f"CREATE OR REPLACE FUNCTION {name}({sql_list}) {definition}")
        helpers.finalize_helpers(
            self.engine.fetch_scalar(f"SELECT proowner::regrole::text {self._build_pg_proc_clause(function)}")
        )
        self.engine.execute(f"SELECT {name}()")  # PL/pgSQL validates the body only when it is called.
        if is_new:
            self.engine.storage.set_comment(function, comment, "FUNCTION")
        if callers is not None:
            self.revoke_all(function)
            for role, grantable in callers:
                self.engine.execute(f"GRANT EXECUTE ON FUNCTION {name} TO {role}{' WITH GRANT OPTION' * grantable}")

    def _build_definition(self, block: str, traits: ExpressionTraits, *, is_definer: bool = False) -> str:
        """Returns the CREATE FUNCTION clauses for the PL/pgSQL `block`, starting at RETURNS."""
        # In a --derive subquery, a table's column takes precedence over an argument, as it does over a source column.
        source = self.dialect.quote_text(f"#variable_conflict use_column\n{block}")
        settings = build_set_clauses(self.engine, is_definer=is_definer, all_settings=traits.depends_on_settings)
        return (
            f"RETURNS double precision LANGUAGE plpgsql {traits.attributes} "
            f"SECURITY {'DEFINER' if is_definer else 'INVOKER'} {_SETTINGS} {settings} AS {source}"
        )

    def _define_definer(
        self, body: FunctionBody, helpers: HelperFunctions, traits: ExpressionTraits, access_check: str = ""
    ) -> str:
        """Returns a SECURITY DEFINER function definition that loads the model's constants once per call."""
        dialect = ParameterizedDialect()
        select = body.build_select(dialect)
        parameters = dialect.save_parameters(self.engine, helpers.object_id, select)
        variables = " ".join(f"{name} {sql_type};" for name, sql_type in PARAMETER_COLUMNS.values())
        block = (
            f"DECLARE {variables}\nBEGIN {access_check}\n"
            f"SELECT {', '.join(parameters.values())} INTO {', '.join(parameters)};\n"
            f"IF _numbers_ IS NULL THEN {RAISE_MISSING_PARAMETERS} END IF;\nRETURN ({select}); END"
        )
        return self._build_definition(block, traits, is_definer=True)

    def _define_invoker(
        self, function: Table, body: FunctionBody, helpers: HelperFunctions, traits: ExpressionTraits
    ) -> str:
        """Returns a SECURITY INVOKER function definition that evaluates --derive and passes the inputs to a helper.

        Grants apply only to `function`, so the helper checks that the session's role has EXECUTE on `function`.
        """
        role = "COALESCE(NULLIF(current_setting('role'), 'none'), session_user)"
        message = self.dialect.quote_text(f"permission denied for function {function.name}")
        pg_proc_clause = self._build_pg_proc_clause(function)
        access_check = (
            f"IF NOT EXISTS (SELECT {pg_proc_clause} AND pg_get_userbyid(proowner) = current_user "
            f"AND has_function_privilege({role}, pg_proc.oid, 'EXECUTE')) "
            f"THEN RAISE insufficient_privilege USING MESSAGE = {message}; END IF;"
        )
        from_arguments = replace(body, inputs={alias: f"${number}" for number, alias in enumerate(body.inputs, 1)})
        helper_traits = replace(traits, attributes="STABLE PARALLEL SAFE")
        definition = self._define_definer(from_arguments, helpers, helper_traits, access_check)
        helper = helpers.create_function(", ".join(body.input_types), definition)
        values = (f"CAST({sql} AS {type_})" for sql, type_ in zip(body.inputs.values(), body.input_types, strict=True))
        call = f"{helper}({', '.join(values)})"
        return self._build_definition(f"BEGIN RETURN (SELECT {call} AS {body.signature}); END", traits)

    def hides_constants(self, function: Table) -> bool:
        return has_parameters(self.engine, HelperFunctions(self.engine, function, is_view=False).object_id)

    def create_view_writer(self, view: Table, *, protected: bool = False) -> ViewWriter:
        return PostgreSQLViewWriter(self.engine, view, protected=protected)

    def drop_helper_objects(self, function: Table) -> None:
        HelperFunctions(self.engine, function, is_view=False).drop_all()

    def revoke_all(self, function: Table) -> None:
        self._revoke_execute(function, [role for role, _ in self._list_grantees(function)])

    def drop_function(self, function: Table) -> None:
        try:
            super().drop_function(function)
        except DatabaseError as error:
            raise RegsqlError(
                f'The function "{function.name}" must be dropped to remove it or change its arguments, which failed: '
                f"{str(error).partition(' HINT:')[0]}. Drop what depends on it, and recreate that afterwards."
            ) from None

    def revoke_default_execute(self, function: Table) -> None:
        by_default = self.engine.fetch_all(
            "SELECT grantee::regrole::text FROM pg_default_acl, aclexplode(defaclacl) "
            "WHERE defaclobjtype = 'f' AND grantee NOT IN (0, defaclrole)"
        )
        held = {role for role, _ in self._list_grantees(function)}
        self._revoke_execute(function, sorted(held & {"PUBLIC", *(role for (role,) in by_default)}))

    def _revoke_execute(self, function: Table, roles: Sequence[str]) -> None:
        if roles:
            self.engine.execute(f"REVOKE ALL ON FUNCTION {self.dialect.quote_table(function)} FROM {', '.join(roles)}")

    def _list_grantees(self, function: Table) -> list[tuple[str, bool]]:
        """Returns (quoted role, grantable) for each role other than the owner that can execute `function`."""
        pg_proc_clause = self._build_pg_proc_clause(function)
        rights = f"SELECT proowner, COALESCE(proacl, acldefault('f', proowner)) AS acl {pg_proc_clause}"
        return self.engine.fetch_all(
            "SELECT CASE WHEN grantee = 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, is_grantable "
            f"FROM ({rights}) AS rights, aclexplode(acl) WHERE grantee <> proowner"
        )

    def _build_pg_proc_clause(self, function: Table, *other_schemas: str) -> str:
        schemas = ", ".join(map(self.dialect.quote_text, (function.schema, *other_schemas)))
        return (
            "FROM pg_proc JOIN pg_namespace AS n ON n.oid = pronamespace "
            f"WHERE nspname IN ({schemas}) AND proname = {self.dialect.quote_text(function.name)}"
        )
