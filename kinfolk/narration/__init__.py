"""Events and state, put into words."""
