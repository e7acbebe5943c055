"""Each module measures one row of docs/performance.md in `run(stage)`."""
