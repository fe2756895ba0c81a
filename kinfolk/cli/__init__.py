"""The command line: arguments and exit statuses, with one module for each command."""
