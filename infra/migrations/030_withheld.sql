-- An imported bundle gives only the hashes of dealt games that were still going on. They hold
-- those events' places in the log until a later bundle brings the events themselves.
CREATE TABLE withheld (
    group_id uuid NOT NULL,
    stream uuid NOT NULL,
    position bigint NOT NULL,
    version integer NOT NULL,
    hash bytea NOT NULL,
    log_hash bytea NOT NULL,
    PRIMARY KEY (group_id, position)
);
