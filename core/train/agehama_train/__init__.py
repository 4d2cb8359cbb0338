"""Distils a small KataGo-format network from a larger one's labels."""
