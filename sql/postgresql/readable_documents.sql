-- Internal to regsql: the stored models that the reader may apply.
SELECT d.model, d.version, d."position", d.part
FROM {schema}document_parts AS d
WHERE {can_read_version[d]}
UNION ALL
SELECT v.model, v.version, 0, v.redacted_document
FROM {schema}version_rows AS v
WHERE v.redacted_document IS NOT NULL AND NOT v.protected AND v.source_protected IS NOT TRUE
    AND v.model NOT IN (SELECT model FROM {schema}protected_models)
    AND NOT {can_read_version[v]}
