-- The cube's history leaves the document that changes with each move, for one with a journal.
-- `|| ''` makes text of JSON, as a document is wherever it is kept.
INSERT OR REPLACE INTO states
SELECT 'cube.history', document -> '$.history' FROM states
WHERE key = 'cube' AND iif(json_valid(document), json_type(document, '$.history') = 'object', 0);

UPDATE states SET document = json_remove(document, '$.history')
WHERE key = 'cube' AND iif(json_valid(document), json_type(document, '$.history') = 'object', 0);

UPDATE items SET body = json_set(
    body,
    '$.states."cube.history"', (body ->> '$.states.cube' -> '$.history') || '',
    '$.states.cube', json_remove(body ->> '$.states.cube', '$.history') || ''
)
WHERE kind = 'aside' AND CASE
    WHEN NOT json_valid(body) THEN 0
    WHEN NOT json_valid(body ->> '$.states.cube') THEN 0
    ELSE json_type(body ->> '$.states.cube', '$.history') = 'object'
END;
