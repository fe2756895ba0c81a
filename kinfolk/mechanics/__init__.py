"""The social rules. Their numbers come from the story's mechanics/ folder."""
