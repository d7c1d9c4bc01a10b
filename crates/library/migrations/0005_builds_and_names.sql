-- Build ticks were counts by pattern, as `letters/twin`, or for a whole design code. Each becomes a
-- build of a bookcase with an id.
WITH
documents AS (SELECT key, iif(json_valid(document), document, '{}') AS document FROM states),
counts AS (
    SELECT entry.key, entry.value AS done FROM documents, json_each(document) AS entry
    WHERE documents.key = 'bookcase.progress' AND entry.type = 'integer'
),
design(code, ids) AS (
    SELECT coalesce(max(document ->> '$.design.code'), 's-e2b062-FRBLFRBLF'),
        max(document -> '$.design.ids')
    FROM documents WHERE key = 'bookcase'
),
-- The bookcases of the design in progress, which has no count, and of each code that has one.
units AS (
    SELECT done, unit.key AS place, unit.value AS code,
        substr(unit.value, 10) || '/' || row_number() OVER twins AS pattern,
        -- A bookcase has a step for each shelf, and three more.
        length(unit.value) - 6 AS steps,
        sum(length(unit.value) - 6) OVER (PARTITION BY whole, done ORDER BY unit.key) AS reached
    FROM (
        SELECT code AS whole, NULL AS done FROM design
        UNION ALL SELECT key, done FROM counts WHERE key LIKE '_-%'
    ), json_each('[' || replace(json_quote(whole), '_', '","') || ']') AS unit
    WINDOW twins AS (PARTITION BY whole, done, substr(unit.value, 10) ORDER BY unit.key)
),
patterns AS (
    SELECT pattern, max(done) AS done, substr(pattern, 1, instr(pattern, '/') - 1) AS letters
    FROM (
        SELECT key AS pattern, done FROM counts WHERE key LIKE '%/%'
        UNION ALL SELECT pattern, min(steps, done - reached + steps) FROM units
    )
    WHERE done > 0 GROUP BY pattern
),
standing AS (
    SELECT coalesce(ids ->> place, place) AS id, units.code, pattern, place
    FROM units, design WHERE done IS NULL
),
away AS (
    SELECT iif(length(letters) = 9, 's', 't') || '-e2b062-' || letters AS code, pattern, done
    FROM patterns WHERE pattern NOT IN (SELECT pattern FROM standing)
),
-- A pattern that is away comes back on the first bookcase if that is restyled, and as a bookcase
-- of its own from a code or a saved design. The later of two builds is preferred.
builds(age, id, code, done) AS (
    SELECT 0, id, away.code, done FROM away, standing WHERE place = 0 AND away.pattern LIKE '%/1'
    UNION ALL SELECT row_number() OVER (ORDER BY pattern DESC), 8 + (random() & 0x7fffffff), code, done
    FROM away
    UNION ALL SELECT 1e9, id, code, coalesce(done, 0) FROM standing LEFT JOIN patterns USING (pattern)
    UNION ALL SELECT 2e9 + build.key, value ->> 'id', value ->> 'code', value ->> 'done'
    FROM documents, json_each(document, '$.builds') AS build
    WHERE documents.key = 'bookcase.progress' AND build.type = 'object'
)
UPDATE states SET document = (
    SELECT json_object('builds', json_group_array(
        json_object('id', id, 'code', code, 'done', done) ORDER BY age
    )) FROM builds
)
WHERE key = 'bookcase.progress' AND EXISTS (SELECT * FROM counts);

-- A request that waits for a sign-in names what it will publish. A run's scenario goes with it if
-- that is named.
UPDATE states SET document = json_set(
    document,
    '$[1].name', coalesce(
        document ->> '$[1].name',
        (SELECT name FROM items WHERE id = document ->> '$[1].id'),
        ''
    ),
    '$[1].scenarioName', iif(document ->> '$[1].withScenario', coalesce(
        document ->> '$[1].scenarioName',
        (SELECT summary ->> '$.origin.name' FROM items
        WHERE id = document ->> '$[1].id' AND json_valid(summary))
    ), NULL)
)
WHERE key = 'publishing' AND json_valid(document);
