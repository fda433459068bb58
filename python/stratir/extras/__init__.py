"""Short ways to write types and the bodies of ops."""
