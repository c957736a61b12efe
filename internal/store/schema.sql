-- The schema of store.db.

-- The last "run", the "published" files' checksums, the review's "threshold", the parents "held" by accepted facts,
-- and the paths "given" to any run.
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
) WITHOUT ROWID;

-- Each input, its state, and any problem.
CREATE TABLE documents (
    number       INTEGER PRIMARY KEY,
    state        TEXT NOT NULL, -- read, duplicate, skipped or pending
    id           TEXT NOT NULL,
    source       TEXT NOT NULL,
    title        TEXT NOT NULL,
    url          TEXT NOT NULL,
    words        INTEGER NOT NULL,
    problem      TEXT NOT NULL,
    observations INTEGER NOT NULL, -- a number in the table observations, or 0
    source_hash  BLOB NOT NULL,
    reading_hash BLOB NOT NULL,
    text_hash    BLOB NOT NULL
);

-- What each text says, in a private binary form.
CREATE TABLE observations (
    number    INTEGER PRIMARY KEY,
    sentences BLOB NOT NULL
);

-- Every IRI that has been in a module.
CREATE TABLE minted (
    key TEXT PRIMARY KEY,
    iri TEXT NOT NULL
) WITHOUT ROWID;

-- The facts' terms and ancestors.
CREATE TABLE terms (
    iri        TEXT NOT NULL,
    label      TEXT NOT NULL,
    individual INTEGER NOT NULL,
    concept    INTEGER NOT NULL,
    new        INTEGER NOT NULL,
    sense      TEXT NOT NULL,
    synonyms   TEXT NOT NULL, -- JSON
    parents    TEXT NOT NULL, -- JSON
    definition TEXT NOT NULL
);

-- The rules that judged the facts.
CREATE TABLE rules (
    id        TEXT NOT NULL,
    clause    TEXT NOT NULL,
    words     TEXT NOT NULL,
    positives INTEGER NOT NULL,
    negatives INTEGER NOT NULL,
    mentions  INTEGER NOT NULL
);

-- The facts as weighed, without decisions.
CREATE TABLE facts (
    rank          INTEGER PRIMARY KEY, -- from 1, best first
    id            TEXT NOT NULL,
    kind          TEXT NOT NULL,
    subject       TEXT NOT NULL,
    predicate     TEXT NOT NULL,
    object        TEXT NOT NULL,
    subject_iri   TEXT NOT NULL,
    predicate_iri TEXT NOT NULL,
    object_iri    TEXT NOT NULL,
    probability   REAL NOT NULL,
    status        TEXT NOT NULL,
    mentions      INTEGER NOT NULL,
    annotation    INTEGER NOT NULL,
    ancestors     TEXT NOT NULL, -- JSON
    reason        TEXT NOT NULL, -- JSON
    evidence      TEXT NOT NULL, -- JSON
    details       TEXT NOT NULL  -- JSON
);

-- A packed copy of the result for quick starts, and the ontology.
CREATE TABLE parts (
    kind   TEXT NOT NULL, -- terms, heads or ontology
    packed BLOB NOT NULL
);

-- Verdicts, with their corrections, author and date.
CREATE TABLE decisions (
    id            TEXT PRIMARY KEY,
    verdict       TEXT NOT NULL, -- accept, reject or reject term
    kind          TEXT NOT NULL, -- the fact as it was proposed
    subject       TEXT NOT NULL,
    predicate     TEXT NOT NULL,
    object        TEXT NOT NULL,
    rename        TEXT NOT NULL, -- its corrections, each of which may be empty
    move_to       TEXT NOT NULL,
    merge_with    TEXT NOT NULL,
    switch_to     TEXT NOT NULL,
    map_to        TEXT NOT NULL,
    reword        TEXT NOT NULL,
    subject_iri   TEXT NOT NULL,
    predicate_iri TEXT NOT NULL,
    object_iri    TEXT NOT NULL,
    author        TEXT NOT NULL,
    date          TEXT NOT NULL  -- RFC 3339, in UTC
) WITHOUT ROWID;

-- Accepted facts and their terms' parents, for runs that lack them.
CREATE TABLE kept (
    id   TEXT PRIMARY KEY,
    fact TEXT NOT NULL -- JSON: the fact and its two terms
);

-- A large step's changes to decisions, kept, minted and "held", in a private binary form, until they are entered there.
CREATE TABLE pending (
    number INTEGER PRIMARY KEY,
    packed BLOB NOT NULL
);

-- The steps that can be taken back.
CREATE TABLE undo (
    step        INTEGER PRIMARY KEY,
    description TEXT NOT NULL,
    ids         TEXT NOT NULL, -- JSON: the facts that the step decided
    replaced    TEXT NOT NULL, -- JSON: the decisions that they had before
    besides     TEXT NOT NULL  -- JSON: the threshold or rules that the step replaced
);

-- An assistant's, until they are confirmed.
CREATE TABLE suggestions (
    id         TEXT PRIMARY KEY,
    author     TEXT NOT NULL,
    date       TEXT NOT NULL, -- RFC 3339, in UTC
    fact       TEXT NOT NULL, -- its id
    statement  TEXT NOT NULL, -- that fact in words
    verdict    TEXT NOT NULL,
    rename     TEXT NOT NULL, -- these four may be empty
    move_to    TEXT NOT NULL,
    merge_with TEXT NOT NULL,
    definition TEXT NOT NULL,
    reason     TEXT NOT NULL
);
