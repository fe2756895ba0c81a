"""What-ifs: briefs, runs with their forks, findings and interviews. No player is involved."""
