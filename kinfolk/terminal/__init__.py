"""The command line, the prompt and the screen. The only package that prints."""
