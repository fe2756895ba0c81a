"""What-ifs: briefs, a model's reading of them, and interviews. No player is involved."""
