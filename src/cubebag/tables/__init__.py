"""Live tables: seats, revisions, take-backs, bots' turns and the store. Knows no HTTP."""
