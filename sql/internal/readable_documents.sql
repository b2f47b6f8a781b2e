-- Internal to regsql: the stored models that the reader may apply. Only PostgreSQL limits them.
SELECT model, version, "position", part
FROM {schema}document_parts
