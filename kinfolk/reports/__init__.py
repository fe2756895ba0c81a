"""From recorded turns and runs to comparisons, HTML and JSON."""
