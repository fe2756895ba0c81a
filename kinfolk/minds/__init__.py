"""What characters want, and what they do next."""
