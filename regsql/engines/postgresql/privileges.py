"""Grants, ownership and row-level security on PostgreSQL."""

from collections.abc import Sequence

from regsql.engines.dialect import Table
from regsql.engines.postgresql.snapshots import LOCKED_RELATIONS_SQL, try_probe
from regsql.engines.postgresql.tables import build_oid_sql
from regsql.engines.privileges import Dependencies, Grant, Privileges
from regsql.errors import RegsqlError

_RELATION, _FUNCTION = "'pg_class'::regclass::oid", "'pg_proc'::regclass::oid"
_USER_FUNCTIONS = "SELECT oid, proname, prosrc FROM pg_proc WHERE oid >= 16384 AND probin IS NULL"
_PRIVILEGES = {"SELECT", "INSERT", "UPDATE", "DELETE", "TRUNCATE", "REFERENCES", "TRIGGER", "MAINTAIN"}


def _build_mention(sql: str, name: str) -> str:
    """Returns a condition that the text `sql` contains `name` at word boundaries, ignoring case and quoting."""
    words, name_words = (f"regexp_replace(' ' || lower({text}) || ' ', '\\W+', ' ', 'g')" for text in (sql, name))
    return f"strpos(lower({sql}), lower(replace({name}, '\"', '\"\"'))) > 0 AND strpos({words}, {name_words}) > 0"


def _build_dependencies(probe_literal: str) -> str:
    """Returns a CTE of the relations locked by the transaction, and their and the probe's transitive dependencies.

    A materialized view depends on the relations of its query, and a partition on its parent, whose policies apply to
    its rows. PostgreSQL records no dependencies for a function body, so every object named in it is treated as one.
    """
    return f"""WITH RECURSIVE used (class_id, object_id) AS (
        SELECT {_RELATION}, relation FROM ({LOCKED_RELATIONS_SQL}) AS locked
        UNION SELECT {_FUNCTION}, oid FROM ({_USER_FUNCTIONS}) AS f WHERE {_build_mention(probe_literal, "proname")}
        UNION SELECT edges.* FROM used CROSS JOIN LATERAL (
            SELECT d.refclassid, d.refobjid
            FROM pg_rewrite AS r JOIN pg_depend AS d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid
            WHERE class_id = {_RELATION} AND r.ev_class = object_id
            UNION ALL SELECT {_RELATION}, inhparent FROM pg_inherits
            WHERE class_id = {_RELATION} AND inhrelid = object_id
            UNION ALL SELECT refclassid, refobjid FROM pg_depend
            WHERE class_id <> {_RELATION} AND classid = class_id AND objid = object_id
            UNION ALL SELECT named.class_id, named.oid FROM pg_proc AS caller JOIN (
                SELECT {_RELATION} AS class_id, oid, relname AS name FROM pg_class
                WHERE oid >= 16384 AND relkind IN ('r', 'p', 'v', 'm')
                UNION ALL SELECT {_FUNCTION}, oid, proname FROM ({_USER_FUNCTIONS}) AS f
            ) AS named ON {_build_mention("caller.prosrc", "named.name")}
            WHERE used.class_id = {_FUNCTION} AND caller.oid = object_id
        ) AS edges
    )"""


class PostgreSQLPrivileges(Privileges):
    supports_grants = True

    def require_role(self, role: str) -> None:
        if role not in self._list_roles():
            raise RegsqlError(f'No role "{role}" in {self.engine.label}. Create it first, with CREATE ROLE.')

    def grant_select(self, role: str, names: Sequence[str]) -> None:
        schema, grantee = self.dialect.quote_name(self.engine.schema), self.dialect.quote_name(role)
        self.engine.execute(f"GRANT USAGE ON SCHEMA {schema} TO {grantee}")
        self.engine.execute(f"GRANT SELECT ON {', '.join(map(self.engine.qualify_internal, names))} TO {grantee}")

    def revoke_select(self, role: str, names: Sequence[str]) -> None:
        granted = [n for n in names if any(g.role == role for g in self.list_grants(Table(self.engine.schema, n)))]
        if granted:  # The owner's privileges are not listed as grants, so they are never revoked.
            relations = ", ".join(map(self.engine.qualify_internal, granted))
            self.engine.execute(f"REVOKE SELECT ON {relations} FROM {self.dialect.quote_name(role)}")

    def can_select(self, name: str, role: str | None = None) -> bool:
        role_sql = self.dialect.quote_text(role) if role else "current_user"
        relation = build_oid_sql(self.dialect, Table(self.engine.schema, name))
        return bool(self.engine.fetch_scalar(f"SELECT has_table_privilege({role_sql}, {relation}, 'SELECT')"))

    def list_grants(self, table: Table) -> list[Grant]:
        relation = build_oid_sql(self.dialect, table)
        rows = self.engine.fetch_all(
            f"""SELECT r.rolname, a.privilege_type, a.is_grantable, lists.attname
            FROM (
                SELECT relacl AS acl, NULL::name AS attname FROM pg_class WHERE oid = {relation}
                UNION ALL SELECT attacl, attname FROM pg_attribute WHERE attrelid = {relation} AND NOT attisdropped
            ) AS lists
            CROSS JOIN aclexplode(acl) AS a LEFT JOIN pg_roles AS r ON r.oid = a.grantee
            WHERE a.grantee <> (SELECT relowner FROM pg_class WHERE oid = {relation})
            ORDER BY 1, 2, 3, 4"""
        )
        return [Grant(*row) for row in rows]

    def restore_grants(self, table: Table, grants: Sequence[Grant]) -> None:
        if not grants:
            return
        roles = {None, *self._list_roles()}
        columns = {None, *(column.name for column in self.engine.tables.list_columns(table))}
        for grant in grants:
            if grant.role in roles and grant.column in columns and grant.privilege in _PRIVILEGES:
                column = f" ({self.dialect.quote_name(grant.column)})" if grant.column else ""
                option = " WITH GRANT OPTION" if grant.grantable else ""
                target = f"{self.dialect.quote_table(table)} TO {self._format_grantee(grant.role)}"
                self.engine.execute(f"GRANT {grant.privilege}{column} ON {target}{option}")

    def revoke_defaults(self, table: Table) -> list[str]:
        rows = self.engine.fetch_all(
            f"""SELECT DISTINCT r.rolname
            FROM pg_class AS c
            JOIN pg_default_acl AS d ON d.defaclobjtype = 'r' AND d.defaclnamespace IN (0, c.relnamespace)
            CROSS JOIN aclexplode(d.defaclacl) AS given
            JOIN aclexplode(c.relacl) AS held ON held.grantee = given.grantee
            LEFT JOIN pg_roles AS r ON r.oid = given.grantee
            WHERE c.oid = {build_oid_sql(self.dialect, table)} AND given.grantee <> c.relowner"""
        )
        for (role,) in rows:
            self.engine.execute(
                f"REVOKE ALL ON {self.dialect.quote_table(table)} FROM {self._format_grantee(role)} CASCADE"
            )
        return [role or "PUBLIC" for (role,) in rows]

    def inspect_probe(self, probe: str, protected_copies: Sequence[Table]) -> Dependencies | None:
        if not try_probe(self.engine, probe):
            return None
        with self.engine.begin_transaction():
            self.engine.execute(probe)
            return self._inspect_locks(probe, protected_copies)

    def track_reads(self) -> None:
        # A parallel worker releases its locks when it exits, before `has_read_protected_rows` can see them.
        self.engine.execute("SET LOCAL max_parallel_workers_per_gather = 0")

    def has_read_protected_rows(self, protected_copies: Sequence[Table]) -> bool:
        return self._inspect_locks("", protected_copies).is_protected

    def _inspect_locks(self, probe: str, protected_copies: Sequence[Table]) -> Dependencies:
        copies = ", ".join(["NULL", *(build_oid_sql(self.dialect, copy) for copy in protected_copies)])
        relations = f"FROM used JOIN pg_class AS t ON class_id = {_RELATION} AND t.oid = object_id"
        functions = f"SELECT FROM used JOIN ({_USER_FUNCTIONS}) AS f ON class_id = {_FUNCTION} AND f.oid = object_id"
        [row] = self.engine.fetch_all(
            f"""{_build_dependencies(self.dialect.quote_text(probe))}
            SELECT
                EXISTS (SELECT {relations} WHERE t.relrowsecurity OR t.oid IN ({copies})) OR (
                    -- What dynamic SQL read for a materialized view is unknown, and may be any protected table.
                    EXISTS ({functions} WHERE prosrc ~* '\\mexecute\\M')
                    AND EXISTS (SELECT {relations} WHERE t.relkind = 'm')
                    AND EXISTS (SELECT FROM pg_class WHERE relrowsecurity)
                ),
                EXISTS ({functions})"""
        )
        return Dependencies(*row)

    def set_security_barrier(self, view: Table) -> None:
        self.engine.execute(f"ALTER VIEW {self.dialect.quote_table(view)} SET (security_barrier = true)")

    def transfer_ownership(self, names: Sequence[str]) -> None:
        # The new owner is the owner of model_state. If that is a superuser, it is the schema's owner, except in
        # public.
        transfers = self.engine.fetch_all(
            f"""SELECT c.oid::regclass::text, owner::regrole::text
            FROM pg_namespace AS n
            JOIN pg_class AS c ON c.relnamespace = n.oid
            JOIN pg_class AS first ON first.relnamespace = n.oid AND first.relname = 'model_state'
            JOIN pg_roles AS maker ON maker.oid = first.relowner
            CROSS JOIN LATERAL (
                SELECT CASE WHEN maker.rolsuper AND n.nspname <> 'public' THEN n.nspowner ELSE maker.oid END AS owner
            ) AS chosen
            WHERE n.nspname = {self.dialect.quote_text(self.engine.schema)}
                AND c.relname IN ({", ".join(map(self.dialect.quote_text, names))}) AND c.relowner <> owner
                AND pg_has_role(c.relowner, 'USAGE') AND pg_has_role(owner, 'MEMBER')"""
        )
        for relation, owner in transfers:
            self.engine.execute(f"ALTER TABLE {relation} OWNER TO {owner}")

    def _list_roles(self) -> set[str]:
        return {name for (name,) in self.engine.fetch_all("SELECT rolname FROM pg_roles")}

    def _format_grantee(self, role: str | None) -> str:
        return "PUBLIC" if role is None else self.dialect.quote_name(role)
