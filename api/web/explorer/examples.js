/**
 * Queries to begin with, by title. `$id` is given the group's latest record.
 * @type {Record<string, string>}
 */
export const EXAMPLES = {
  "The latest records": `{
  records(first: 5) {
    total
    items {
      id
      game
      date
      winners { name }
    }
  }
}`,
  "Replay a record": `query ($id: ID!) {
  record(id: $id) {
    replay(from: 1, to: 5) {
      entry {
        line
        outcomes { text rule }
      }
    }
  }
}`,
  "What if an entry were void?": `query ($id: ID!) {
  record(id: $id) {
    whatIf(edits: [
      { kind: VOID, entry: 1 }
    ]) {
      changes { text }
      conflicts { message }
    }
  }
}`,
  "Audit and verify a record": `query ($id: ID!) {
  record(id: $id) {
    audit {
      waived { entry rule }
      disputes { claim status }
      rulings { reason decision }
    }
  }
  verification(record: $id) {
    ok
    events
  }
}`,
  "Who wins most?": `{
  statistics {
    plays
    players(first: 5) {
      player { name }
      wins
      winRate { value low high }
    }
  }
}`,
  "Add a note to a record": `mutation ($id: ID!) {
  act(
    record: $id
    line: "table note Pizza"
  ) {
    ... on Receipt { entry hash }
    ... on Refusal { message }
  }
}`,
};
