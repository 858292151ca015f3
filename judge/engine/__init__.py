"""Plans cases, runs a solution under one pinned convention, and alone decides a verdict."""
