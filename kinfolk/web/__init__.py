"""Playing, what-ifs and experiments in a browser, and the API under them."""
