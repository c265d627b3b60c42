"""Tasks on real widget libraries. Each category's folder holds its goals, and an adapter for each library."""
