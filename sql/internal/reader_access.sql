-- Internal to regsql: one row with the rights of the role that is reading. Only PostgreSQL limits them.
SELECT TRUE AS is_owner
