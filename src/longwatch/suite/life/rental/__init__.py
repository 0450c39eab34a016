"""Finding, renting and leaving a home."""
