"""The shape of a story's files, one module for each folder."""
